//! The filter that all the tabs share: level, period, and flags or none.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::error::Result;
use crate::program::library::{CoachScope, Entry, FlagUse, LevelKey, OwnNames, Period, Selection};
use crate::program::settings::Command;
use crate::program::tui::drawing::canvas::{Canvas, Target};
use crate::program::tui::screens::form::{Control, Form, FormModel, FormRow};
use crate::program::tui::screens::text_field::TextField;
use crate::program::tui::screens::{DialogAnswer, Env, Request, Screen};

/// What there is to choose from in a library.
#[derive(Clone)]
pub(super) struct FilterOptions {
    /// The levels, each with its name.
    levels: Vec<(LevelKey, String)>,
    periods: Vec<Period>,
    pub latest_level: Option<LevelKey>,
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
        Self {
            levels: levels.into_iter().collect(),
            periods: Period::choices(me.games(entries).map(|(_, game)| game), today),
            latest_level: CoachScope::latest_level(entries, me, None).or(of_any_game),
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

    /// Draws the filter in one row.
    pub(super) fn draw(&self, canvas: &mut Canvas, mut room: Rect, selection: Selection) {
        let theme = canvas.theme;
        let name = self.place_of(selection.level).map_or("", |place| &self.levels[place].1);
        let rest = format!("  {} · {}", selection.period.label(), selection.flags.label());
        let parts = [
            (Span::styled("◂ ", theme.accent()), Command::ListLeft),
            (Span::styled(name, theme.strong()), Command::Search),
            (Span::styled(" ▸", theme.accent()), Command::ListRight),
            (Span::styled(rest, theme.dim()), Command::Search),
        ];
        for (span, command) in parts {
            room = canvas.button(room, span, Target::Command(command));
        }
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
        vec![
            FormRow::new(FilterField::Level, "Level", level, ""),
            FormRow::new(
                FilterField::Period,
                "Period",
                period,
                "The coach reads its last 100 games.",
            ),
            FormRow::new(FilterField::Flags, "Flags", flags, ""),
        ]
    }

    fn choose(&mut self, id: FilterField, place: usize, _: &mut Env) -> Result<Request> {
        match id {
            FilterField::Level => (self.selection.level, _) = self.choices.levels[place],
            FilterField::Period => self.selection.period = self.choices.periods[place],
            FilterField::Flags => self.selection.flags = FlagUse::ALL[place],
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
