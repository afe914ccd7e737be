//! Records: the coach, the bests and the progress, under one filter.

mod bests_tab;
mod coach;
mod coach_tab;
mod evidence;
mod filter;
mod progress_tab;

use std::time::Duration;

use bests_tab::{BestsClick, BestsTab};
use coach::Coach;
use crossterm::event::MouseEventKind;
use filter::FilterOptions;
use ratatui::layout::{Margin, Rect};

use super::{DialogAnswer, Env, ReplayScreen, Request, Screen, ScreenEvent, claim};
use crate::error::Result;
use crate::program::library::{FlagUse, LevelRecords, OwnNames, Period, Selection, records_of};
use crate::program::settings::{Command, Context, RecordsCommand};
use crate::program::tui::background::job::Latest;
use crate::program::tui::background::library_copy::Games;
use crate::program::tui::drawing::canvas::{Canvas, Target, below, centred, row};
use crate::program::tui::widgets::{Direction, draw_header_with_tabs};
use crate::text::numbers::count;

const WIDEST: u16 = 140;
const HIGHEST: u16 = 44;
/// How often the coach's progress is shown.
const PROGRESS_TICK: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tab {
    Coach,
    Bests,
    Progress,
}

impl Tab {
    const ALL: [Self; 3] = [Self::Coach, Self::Bests, Self::Progress];

    fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    fn name(self) -> &'static str {
        match self {
            Self::Coach => "Coach",
            Self::Bests => "Bests",
            Self::Progress => "Progress",
        }
    }
}

/// The library, and whose games in it count.
#[derive(Clone, PartialEq)]
struct RecordsSource {
    games: Games,
    names: Vec<String>,
}

impl RecordsSource {
    fn me(&self) -> OwnNames {
        OwnNames(self.names.clone())
    }
}

#[derive(Default)]
pub(crate) struct Records {
    choices: Latest<RecordsSource, FilterOptions>,
    /// The filter that the player chose. Until then, all games of the usual level are shown.
    chosen: Option<Selection>,
    levels: Latest<(RecordsSource, Period, FlagUse), Vec<LevelRecords>>,
    coach: Coach,
    /// The tab that the player turned to.
    chosen_tab: Option<Tab>,
    /// The index of the selected item in the tab.
    selected: usize,
}

impl Records {
    pub(super) const TITLE: &str = "Best times and coach";

    /// The screen opens on the coach only once that has enough games to advise.
    fn tab(&self) -> Tab {
        let can_advise = self.choices.get().is_some_and(|choices| choices.has_enough_to_coach);
        self.chosen_tab.unwrap_or(if can_advise { Tab::Coach } else { Tab::Bests })
    }

    fn selection(&self) -> Option<Selection> {
        let choices = self.choices.get()?;
        match self.chosen {
            Some(chosen) if choices.place_of(chosen.level).is_some() => Some(chosen),
            _ => choices.usual_level.map(|level| Selection {
                prefers_tournament: choices.is_latest_win_tournament,
                ..Selection::whole(level)
            }),
        }
    }

    fn choose(&mut self, selection: Selection) {
        self.chosen = Some(selection);
        self.selected = 0;
    }

    fn levels(&self) -> &[LevelRecords] {
        self.levels.get().map_or(&[], Vec::as_slice)
    }

    /// The selected level, of the preferred kind. The charts take the other if only that has wins.
    fn level(&self) -> Option<&LevelRecords> {
        let Selection { level: key, prefers_tournament, .. } = self.selection()?;
        let can_show = |it: &LevelRecords| self.tab() == Tab::Bests || !it.progress.wins.is_empty();
        let kinds = self.levels().iter().filter(|it| it.key == key);
        kinds.max_by_key(|it| (can_show(it), it.is_tournament == prefers_tournament))
    }

    /// The Bests tab, if it is on show.
    fn bests(&self) -> Option<BestsTab<'_>> {
        match self.tab() {
            Tab::Bests => BestsTab::new(self.levels(), self.level()),
            Tab::Coach | Tab::Progress => None,
        }
    }

    /// The filter with this level and kind in place of its own.
    fn selection_of(&self, level: &LevelRecords) -> Option<Selection> {
        let prefers_tournament = level.is_tournament;
        Some(Selection { level: level.key, prefers_tournament, ..self.selection()? })
    }

    fn click(&mut self, target: usize, env: &mut Env) -> Result<Request> {
        match self.bests().map(|bests| bests.clicked(target)) {
            Some(BestsClick::OtherLevel(level)) => {
                if let Some(selection) = self.selection_of(level) {
                    self.choose(selection);
                }
                return Ok(Request::Nothing);
            }
            Some(BestsClick::Item(item)) => self.select(item),
            None => self.select(target),
        }
        self.open_selected(env)
    }

    fn item_count(&self) -> usize {
        match (self.tab(), self.level()) {
            (Tab::Coach, _) => self.coach.items().len(),
            (Tab::Bests, _) => self.bests().map_or(0, |bests| bests.games().len()),
            (Tab::Progress, Some(level)) => level.progress.wins.len(),
            (Tab::Progress, None) => 0,
        }
    }

    fn select(&mut self, item: usize) {
        self.selected = item.min(self.item_count().saturating_sub(1));
    }

    fn open_selected(&self, env: &mut Env) -> Result<Request> {
        let path = match (self.tab(), self.level()) {
            (Tab::Coach, _) => return self.coach.show_evidence(self.selected, env),
            (Tab::Bests, _) => self.bests().and_then(|it| it.games().get(self.selected).copied()),
            (Tab::Progress, Some(level)) => {
                progress_tab::win(&level.progress, self.selected).map(|win| win.path.as_path())
            }
            (Tab::Progress, None) => None,
        };
        match path {
            Some(path) => ReplayScreen::of_file(path, env).map(Request::open),
            None => Ok(Request::Nothing),
        }
    }

    /// Moves the selection up or down.
    fn change_row(&mut self, by: isize) {
        if let Some(bests) = self.bests() {
            if let Some(beside) = bests.level_beside(by).and_then(|it| self.selection_of(it)) {
                self.choose(beside);
            }
            return;
        }
        let item = self.selected.checked_add_signed(by);
        self.selected = item.filter(|&item| item < self.item_count()).unwrap_or(self.selected);
    }

    /// Moves through the selected level's bests, and elsewhere to another level.
    fn move_sideways(&mut self, by: isize) {
        if self.tab() == Tab::Bests {
            return self.select(self.selected.saturating_add_signed(by));
        }
        if let (Some(choices), Some(selection)) = (self.choices.get(), self.selection()) {
            self.choose(Selection {
                level: choices.level_beside(selection.level, by),
                ..selection
            });
        }
    }

    fn other_games(&self) -> usize {
        self.choices.get().map_or(0, |choices| choices.other_games)
    }

    fn draw_empty(&self, canvas: &mut Canvas, area: Rect, env: &Env) {
        if self.choices.get().is_none() || env.library.whole().is_none() {
            return canvas.line(area, "Reading your games...");
        }
        if self.other_games() == 0 {
            return canvas.line(area, "No games of yours yet.");
        }
        let games = count(self.other_games(), "game");
        canvas.line(area, format!("No games of yours yet, but {games} under other names."));
        canvas.buttons(row(area, 2), [("Say which are my names", Target::Command(Command::Claim))]);
    }

    fn key_bar(&self, env: &Env) -> Vec<(Command, &'static str)> {
        if self.selection().is_none() {
            let has_others = self.other_games() > 0;
            return Vec::from_iter(has_others.then_some((Command::Choose, "claim")));
        }
        let mut bar = match self.tab() {
            Tab::Coach => {
                let practice =
                    self.coach.practice(self.selected).map(|label| (Command::Try, label));
                [(Command::Choose, "show me")].into_iter().chain(practice).collect()
            }
            Tab::Bests => vec![(Command::Choose, "watch")],
            Tab::Progress => {
                vec![
                    (Command::Choose, "watch"),
                    (Command::Next, "move"),
                    (Command::PreviousMoment, "best"),
                ]
            }
        };
        bar.extend([(Command::NextTab, self.tab().next().name()), (Command::Search, "filter")]);
        bar.retain(|&(command, _)| self.can_do(command, env));
        bar
    }

    fn perform(&mut self, command: RecordsCommand, env: &mut Env) -> Result<Request> {
        match command {
            RecordsCommand::Choose if self.selection().is_none() && self.other_games() > 0 => {
                return claim::menu(env).map(Request::open);
            }
            RecordsCommand::Claim => return claim::menu(env).map(Request::open),
            RecordsCommand::Choose => return self.open_selected(env),
            RecordsCommand::Try if self.tab() == Tab::Coach => {
                return self.coach.practise(self.selected, env);
            }
            RecordsCommand::Search => {
                if let (Some(choices), Some(selection)) = (self.choices.get(), self.selection()) {
                    return Ok(Request::open(choices.dialog(selection)));
                }
            }
            RecordsCommand::Next => self.change_row(1),
            RecordsCommand::Previous => self.change_row(-1),
            RecordsCommand::NextMoment => self.go_to_best(Direction::Forwards),
            RecordsCommand::PreviousMoment => self.go_to_best(Direction::Backwards),
            RecordsCommand::NextTab => self.turn_to(self.tab().next()),
            RecordsCommand::ListRight => self.move_sideways(1),
            RecordsCommand::ListLeft => self.move_sideways(-1),
            RecordsCommand::Try => {}
        }
        Ok(Request::Nothing)
    }

    fn turn_to(&mut self, tab: Tab) {
        self.chosen_tab = Some(tab);
        self.selected = 0;
    }

    fn go_to_best(&mut self, direction: Direction) {
        if let (Tab::Progress, Some(level)) = (self.tab(), self.level()) {
            self.selected = progress_tab::best_beside(&level.progress, self.selected, direction);
        }
    }
}

impl Screen for Records {
    fn context(&self) -> Context {
        Context::Records
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        canvas.key_bar = self.key_bar(env);
        let player = env.settings.player().unwrap_or_default();
        let tabs = Tab::ALL.map(Tab::name);
        draw_header_with_tabs(canvas, Self::TITLE, &player, &[], &tabs, self.tab() as usize);
        let area = centred(below(canvas.body(), 1), WIDEST, HIGHEST).inner(Margin::new(1, 0));
        let (Some(choices), Some(selection)) = (self.choices.get(), self.selection()) else {
            return self.draw_empty(canvas, below(area, 1), env);
        };
        let mut room = area;
        if self.tab() != Tab::Bests {
            room = choices.draw_level(canvas, room, selection);
        }
        let charted = self.level().filter(|_| self.tab() == Tab::Progress);
        choices.draw_rest(canvas, room, selection, charted);
        let area = below(area, 2);
        if let Some(bests) = self.bests() {
            return bests.draw(canvas, area, self.selected);
        }
        match (self.tab(), self.levels.get(), self.level()) {
            (_, Some(_), None) => canvas.line(area, "No games fit this filter."),
            (Tab::Coach, ..) => coach_tab::draw(canvas, area, &self.coach, self.selected),
            (_, None, _) | (Tab::Bests, ..) => canvas.line(area, "Reading your games..."),
            (Tab::Progress, _, Some(level)) => {
                progress_tab::draw(canvas, area, &level.progress, selection.period, self.selected);
            }
        }
    }

    fn can_do(&self, command: Command, _: &Env) -> bool {
        match command {
            Command::Claim => self.other_games() > 0,
            Command::Search => self.selection().is_some(),
            Command::Try => self.tab() == Tab::Coach && self.item_count() > 0,
            Command::Next if self.tab() == Tab::Bests => true,
            Command::Choose | Command::Next | Command::PreviousMoment => self.item_count() > 0,
            _ => true,
        }
    }

    fn tick(&mut self, env: &mut Env) -> Option<Duration> {
        // The coach needs only the latest games, so it does not wait for the whole library.
        let source =
            RecordsSource { games: env.library.so_far().clone(), names: env.settings.own_names() };
        self.choices.want(Some(source.clone()), &env.jobs, |source| {
            let (source, today) = (source.clone(), env.now.wall.date_naive());
            move |_| Ok(FilterOptions::of(&source.games, &source.me(), today))
        });
        let question = self.selection().map(|selection| (source, selection));
        let filter = question.clone().map(|(source, it)| (source, it.period, it.flags));
        self.levels.want(env.library.whole().and(filter), &env.jobs, |filter| {
            let (source, period, flags) = filter.clone();
            move |_| Ok(records_of(&source.games, &source.me(), period, flags))
        });
        self.coach.follow(question, env);
        (self.tab() == Tab::Coach && self.coach.is_reading()).then_some(PROGRESS_TICK)
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        match event {
            ScreenEvent::Command(command) => return self.perform(command.try_into()?, env),
            ScreenEvent::Click(Target::Tab(tab)) => self.turn_to(Tab::ALL[tab]),
            ScreenEvent::Click(Target::Row(row)) => return self.click(row, env),
            ScreenEvent::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollUp => {
                return self.perform(RecordsCommand::Previous, env);
            }
            ScreenEvent::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollDown => {
                return self.perform(RecordsCommand::Next, env);
            }
            ScreenEvent::Message(DialogAnswer::Selection(selection)) => self.choose(selection),
            ScreenEvent::Hidden => self.coach.stop_racing(),
            _ => return Ok(Request::Ignored),
        }
        Ok(Request::Nothing)
    }
}
