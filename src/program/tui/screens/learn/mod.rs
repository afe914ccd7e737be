//! Learn: a path of stages, each with a lesson, a drill and a whole board.

mod path;
mod render;

use std::time::Duration;

use crossterm::event::MouseEventKind;
use path::{Activity, PathButton, PathRow, path_rows};

use super::{Drill, Env, LessonScreen, Request, Screen, ScreenEvent};
use crate::analysis::{Pattern, Topic};
use crate::error::Result;
use crate::program::play::{Drills, Lesson};
use crate::program::settings::{Context, DialogCommand};
use crate::program::tui::background::job::Job;
use crate::program::tui::drawing::canvas::{Canvas, Target};

pub(crate) struct LearnScreen {
    rows: Vec<PathRow>,
    /// The row and column of the selected button.
    selected: (usize, usize),
    gathering: Option<Job<Result<Drills>>>,
    /// The positions from the player's games, once they are found.
    gathered: Option<Drills>,
}

impl LearnScreen {
    /// Selects what comes after the furthest part that is done.
    pub(crate) fn new(env: &Env) -> Self {
        let rows = path_rows(&env.home, None);
        let is_begun = |row: &PathRow| row.buttons.iter().any(|it| it.is_done == Some(true));
        let furthest = rows.iter().rposition(is_begun).unwrap_or(0);
        let mut screen = Self { rows, selected: (0, 0), gathering: None, gathered: None };
        screen.select_next_from(furthest);
        screen
    }

    /// Opens a lesson over the path, to which it leads back.
    pub(crate) fn open_lesson(lesson: Lesson, env: &mut Env) -> Request {
        Self::open_at(env, |activity| matches!(activity, Activity::Lesson(it) if *it == lesson));
        Request::open(LessonScreen::new(lesson, env))
    }

    /// Opens the drill on a pattern, or the mixed one, over the path.
    pub(crate) fn open_drill(only: Option<Pattern>, env: &mut Env) -> Request {
        Self::open_at(env, |activity| match (activity, only) {
            (Activity::Drill(topics), Some(pattern)) => *topics == [Topic::Pattern(pattern)],
            (Activity::MixedDrill, None) => true,
            _ => false,
        });
        Request::open(Drill::new(only))
    }

    fn open_at(env: &mut Env, is_wanted: impl Fn(&Activity) -> bool) {
        let mut screen = Self::new(env);
        let wanted = screen.places().find(|&at| is_wanted(&screen.button(at).activity));
        screen.selected = wanted.unwrap_or(screen.selected);
        env.request(Ok(Request::open(screen)));
    }

    /// The row and column of each button. A [`Target::Row`] is an index into these.
    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(row, it)| (0..it.buttons.len()).map(move |column| (row, column)))
    }

    fn button(&self, (row, column): (usize, usize)) -> &PathButton {
        &self.rows[row].buttons[column]
    }

    fn select(&mut self, row: usize, column: usize) {
        self.selected = (row, column.min(self.rows[row].buttons.len() - 1));
    }

    fn select_button(&mut self, index: usize) {
        let place = self.places().nth(index);
        self.selected = place.unwrap_or(self.selected);
    }

    fn select_next_from(&mut self, row: usize) {
        let mut rows = (row..self.rows.len()).chain(0..row);
        let next = rows.find_map(|row| Some((row, self.rows[row].next_part()?)));
        self.selected = next.unwrap_or(self.selected);
    }

    /// Reads the progress again, and moves on from a part that has just been done.
    fn refresh(&mut self, env: &Env) {
        let was_to_do = self.button(self.selected).is_done == Some(false);
        let (row, column) = self.selected;
        let rows = path_rows(&env.home, self.gathered.as_ref());
        // The lists come and go, which moves the rows under them.
        let same_row = rows.iter().position(|new| new.title == self.rows[row].title);
        self.rows = rows;
        self.select(same_row.unwrap_or(row.min(self.rows.len() - 1)), column);
        if was_to_do && self.button(self.selected).is_done == Some(true) {
            self.select_next_from(self.selected.0);
        }
    }

    fn start(&self, env: &Env) -> Request {
        match self.button(self.selected).activity.clone() {
            Activity::Lesson(lesson) => Request::open(LessonScreen::new(lesson, env)),
            Activity::Drill(topics) => {
                Request::open(Drill::of(Drills::on_topics(&env.home, topics), env))
            }
            Activity::Board(lesson) => Request::open(LessonScreen::whole_board(lesson, env)),
            Activity::List(drills) => Request::open(Drill::of_moments(drills, env)),
            Activity::MixedDrill => Request::open(Drill::new(None)),
            Activity::Game => Request::ToGame,
        }
    }

    fn perform(&mut self, command: DialogCommand, env: &Env) -> Result<Request> {
        let ((row, column), count) = (self.selected, self.rows.len());
        match command {
            DialogCommand::Previous => self.select((row + count - 1) % count, column),
            DialogCommand::Next => self.select((row + 1) % count, column),
            DialogCommand::ListLeft => self.select(row, column.saturating_sub(1)),
            DialogCommand::ListRight => self.select(row, column + 1),
            DialogCommand::Choose => return Ok(self.start(env)),
        }
        Ok(Request::Nothing)
    }
}

impl Screen for LearnScreen {
    fn context(&self) -> Context {
        Context::Learn
    }

    fn render(&self, canvas: &mut Canvas, _: &Env) {
        self.draw(canvas);
    }

    fn tick(&mut self, env: &mut Env) -> Option<Duration> {
        if self.gathering.is_none()
            && let Some(games) = env.library.current()
        {
            let (home, me) = (env.home.clone(), env.me());
            let gather =
                env.jobs.ask(move |cancel| Drills::gather(&home, &games, &me, None, cancel));
            self.gathering = Some(gather);
        }
        let gathered = self.gathering.as_ref()?.arrivals().next()?;
        self.gathered = gathered.inspect_err(|error| env.show_error(error)).ok();
        self.refresh(env);
        None
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        match event {
            ScreenEvent::Command(command) => return self.perform(command.try_into()?, env),
            ScreenEvent::Click(Target::Row(index)) => {
                self.select_button(index);
                return Ok(self.start(env));
            }
            ScreenEvent::Mouse(mouse) => match (mouse.kind, env.hotspots.at(mouse.position)) {
                (MouseEventKind::ScrollUp, _) => return self.perform(DialogCommand::Previous, env),
                (MouseEventKind::ScrollDown, _) => return self.perform(DialogCommand::Next, env),
                (MouseEventKind::Moved, Some(Target::Row(index))) => self.select_button(index),
                _ => return Ok(Request::Ignored),
            },
            ScreenEvent::Shown => self.refresh(env),
            _ => return Ok(Request::Ignored),
        }
        Ok(Request::Nothing)
    }
}
