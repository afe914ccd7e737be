//! The filter that all the tabs share: level, period and use of flags.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::error::Result;
use crate::program::library::{
    CoachScope, Entry, FlagUse, LevelKey, LevelRecords, OwnNames, Period, Selection,
};
use crate::program::settings::Command;
use crate::program::tui::drawing::canvas::{Canvas, Target, columns};
use crate::program::tui::screens::form::{Control, Form, FormModel, FormRow};
use crate::program::tui::screens::text_field::TextField;
use crate::program::tui::screens::{DialogAnswer, Env, Request, Screen};

const KINDS: [&str; 2] = ["casual", "tournament"];

/// What there is to choose from in a library.
#[derive(Clone)]
pub(super) struct FilterOptions {
    /// The levels, each with its name.
    levels: Vec<(LevelKey, String)>,
    periods: Vec<Period>,
    pub usual_level: Option<LevelKey>,
    pub has_enough_to_coach: bool,
    has_tournament_games: bool,
    pub is_latest_win_tournament: bool,
    /// How many games are under names that the player has not claimed.
    pub other_games: usize,
}

impl FilterOptions {
    pub(super) fn of(entries: &[Entry], me: &OwnNames, today: NaiveDate) -> Self {
        let mut levels = BTreeMap::new();
        for (_, game) in me.games(entries) {
            levels.entry(LevelKey::of(game)).or_insert_with(|| game.level());
        }
        let of_any_game = me.games(entries).next().map(|(_, game)| LevelKey::of(game));
        let latest_win = me.games(entries).find(|(_, game)| game.can_be_a_best());
        let usual_level = CoachScope::usual_level(entries, me, None);
        Self {
            levels: levels.into_iter().collect(),
            periods: Period::choices(me.games(entries).map(|(_, game)| game), today),
            usual_level: usual_level.or(of_any_game),
            has_enough_to_coach: usual_level
                .is_some_and(|level| CoachScope::has_enough_games(entries, me, level)),
            has_tournament_games: me.games(entries).any(|(_, game)| game.is_tournament()),
            is_latest_win_tournament: latest_win.is_some_and(|(_, game)| game.is_tournament()),
            other_games: me.other_players(entries).iter().map(|(_, games)| games).sum(),
        }
    }

    pub(super) fn place_of(&self, level: LevelKey) -> Option<usize> {
        self.levels.iter().position(|&(other, _)| other == level)
    }

    /// The level that is `by` places on, going round.
    pub(super) fn level_beside(&self, level: LevelKey, by: isize) -> LevelKey {
        let Some(place) = self.place_of(level) else { return level };
        let beside = (place as isize + by).rem_euclid(self.levels.len() as isize);
        let (level, _) = self.levels[beside as usize];
        level
    }

    /// Draws the level between its arrows, and returns the room after it.
    pub(super) fn draw_level(
        &self,
        canvas: &mut Canvas,
        mut room: Rect,
        selection: Selection,
    ) -> Rect {
        let theme = canvas.theme;
        let name = self.place_of(selection.level).map_or("", |place| &self.levels[place].1);
        let parts = [
            (Span::styled("◂ ", theme.accent()), Command::ListLeft),
            (Span::styled(name, theme.strong()), Command::Search),
            (Span::styled(" ▸", theme.accent()), Command::ListRight),
        ];
        for (span, command) in parts {
            room = canvas.button(room, span, Target::Command(command));
        }
        columns(room, 2, u16::MAX)
    }

    /// Draws the rest of the filter, with the kind of the level that is charted.
    pub(super) fn draw_rest(
        &self,
        canvas: &mut Canvas,
        room: Rect,
        selection: Selection,
        charted: Option<&LevelRecords>,
    ) {
        let mut text = format!("{} · {}", selection.period.label(), selection.flags.label());
        if let Some(level) = charted
            && self.has_tournament_games
        {
            text = format!("{text} · {}", KINDS[usize::from(level.is_tournament)]);
        }
        let text = Span::styled(text, canvas.theme.dim());
        canvas.button(room, text, Target::Command(Command::Search));
    }

    pub(super) fn dialog(&self, selection: Selection) -> impl Screen + use<> {
        Form::new(Filter { choices: self.clone(), selection }, FilterField::Level)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum FilterField {
    Level,
    Period,
    Flags,
    Kind,
}

struct Filter {
    choices: FilterOptions,
    selection: Selection,
}

impl FormModel for Filter {
    type Id = FilterField;
    const TITLE: &'static str = "Filter";
    const BUTTON: &'static str = "Show";

    fn rows(&self, _: &Env) -> Vec<FormRow<'_, FilterField>> {
        let (FilterOptions { levels, periods, .. }, selection) = (&self.choices, self.selection);
        let level = Control::options(
            levels.iter().map(|(_, name)| name),
            self.choices.place_of(selection.level).unwrap_or(0),
        );
        let period = Control::options(
            periods.iter().map(|period| period.label()),
            periods.iter().position(|&period| period == selection.period).unwrap_or(0),
        );
        let flags = Control::options(FlagUse::ALL.map(FlagUse::label), selection.flags as usize);
        let mut rows = vec![
            FormRow::new(FilterField::Level, "Level", level, ""),
            FormRow::new(
                FilterField::Period,
                "Period",
                period,
                "The coach reads its last 100 wins.",
            ),
            FormRow::new(FilterField::Flags, "Flags", flags, ""),
        ];
        if self.choices.has_tournament_games {
            let kinds = Control::options(KINDS, selection.prefers_tournament.into());
            let help = "For a level that has wins of both kinds.";
            rows.push(FormRow::new(FilterField::Kind, "Charts", kinds, help));
        }
        rows
    }

    fn choose(&mut self, id: FilterField, place: usize, _: &mut Env) -> Result<Request> {
        match id {
            FilterField::Level => (self.selection.level, _) = self.choices.levels[place],
            FilterField::Period => self.selection.period = self.choices.periods[place],
            FilterField::Flags => self.selection.flags = FlagUse::ALL[place],
            FilterField::Kind => self.selection.prefers_tournament = place == 1,
        }
        Ok(Request::Nothing)
    }

    fn text(&mut self, _: FilterField) -> Option<&mut TextField> {
        None
    }

    fn submit(&mut self, _: &mut Env) -> Result<Request> {
        Ok(Request::Tell(DialogAnswer::Selection(self.selection)))
    }
}
