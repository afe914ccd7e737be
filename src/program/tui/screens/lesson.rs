//! The list of lessons, and one lesson: its pages, and then practice.

use std::time::Duration;

use crossterm::event::MouseEventKind;

use super::menu::{Menu, MenuItem};
use super::puzzle_board::{PuzzleBoard, PuzzleEvent};
use super::{Request, Screen, ScreenEvent};
use crate::error::Result;
use crate::program::play::{Course, Exercise, Lesson, LessonText};
use crate::program::settings::{Command, Context};
use crate::program::tui::background::job::Job;
use crate::program::tui::drawing::canvas::Canvas;
use crate::program::tui::screens::Env;
use crate::program::tui::widgets::draw_header;

/// The first lesson that is not finished is selected.
pub(crate) fn lesson_menu(env: &Env) -> Menu {
    let course = Course::load(&env.home);
    let item = |(number, lesson): (usize, Lesson)| {
        let title =
            lesson.contents().map_or_else(|error| error.to_string(), |contents| contents.title);
        let is_finished = course.has_finished(lesson);
        MenuItem::new(format!("{number:>2}  {title}"), move |env| {
            Ok(Request::replace(LessonScreen::new(lesson, env)))
        })
        .detail(move |_| if is_finished { "✓ done" } else { "" }.to_owned())
    };
    let play = MenuItem::new("Play a game", |_| Ok(Request::ToGame)).starting_group();
    let items = (1..).zip(Lesson::all()).map(item).chain([play]).collect();
    let next = Lesson::all().position(|lesson| !course.has_finished(lesson));
    Menu::new("Lessons", items).selecting(next.unwrap_or(0))
}

pub(crate) struct LessonScreen {
    lesson: Lesson,
    contents: Result<LessonText>,
    /// The index of the exercise that is shown or being made.
    number: usize,
    making: Option<Job<Result<Exercise>>>,
    board: Option<PuzzleBoard>,
    /// Whether any exercise was answered. A lesson in which all were skipped is not finished.
    has_answered: bool,
}

impl LessonScreen {
    pub(crate) fn new(lesson: Lesson, env: &Env) -> Self {
        let mut screen = Self {
            lesson,
            contents: lesson.contents(),
            number: 0,
            making: None,
            board: None,
            has_answered: false,
        };
        screen.make(env);
        screen
    }

    fn make(&mut self, env: &Env) {
        let (contents, number, seed) = (self.contents.clone(), self.number, env.seed());
        self.making =
            Some(env.jobs.ask(move |cancelled| contents?.exercise(number, seed, cancelled)));
    }

    fn count(&self) -> usize {
        self.contents.as_ref().map_or(0, LessonText::exercise_count)
    }

    fn go_on(&mut self, env: &mut Env) -> Request {
        if self.number + 1 < self.count() {
            self.number += 1;
            self.make(env);
            return Request::Nothing;
        }
        if self.has_answered {
            Course::finish(&env.home, self.lesson);
            env.is_newcomer = false;
            env.say(match self.lesson.next() {
                Some(_) => "Lesson finished. Take the next, or play a game.",
                None => "That was the last lesson. Drills, in the menu, keep the patterns fresh.",
            });
        }
        Request::replace(lesson_menu(env))
    }

    /// Hands input to the puzzle, unless the next is on its way. A wrong answer is tried again.
    fn take(
        &mut self,
        env: &mut Env,
        input: impl FnOnce(&mut PuzzleBoard, &Env) -> Result<PuzzleEvent>,
    ) -> Result<Request> {
        let Some(board) = self.board.as_mut().filter(|_| self.making.is_none()) else {
            return Ok(Request::Nothing);
        };
        match input(board, env)? {
            PuzzleEvent::Onward if board.was_missed() => board.try_again(),
            PuzzleEvent::Onward | PuzzleEvent::Skipped => return Ok(self.go_on(env)),
            PuzzleEvent::Answered(_) => self.has_answered |= !board.was_missed(),
            PuzzleEvent::Nothing => {}
        }
        Ok(Request::Nothing)
    }
}

impl Screen for LessonScreen {
    fn context(&self) -> Context {
        Context::Puzzle
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        draw_header(
            canvas,
            "Lesson",
            self.contents.as_ref().map_or("", |contents| &contents.title),
            &[],
        );
        if let Some(board) = &self.board {
            canvas.key_bar = board.bar(if board.was_missed() { "try again" } else { "next" });
            board.draw(canvas, env, &[("part", format!("{}/{}", self.number + 1, self.count()))]);
        }
    }

    fn tick(&mut self, env: &mut Env) -> Option<Duration> {
        if let Some(exercise) = self.making.as_ref().and_then(|job| job.arrivals().next()) {
            self.making = None;
            let exercise = exercise.inspect_err(|error| env.show_error(error)).ok();
            self.board =
                exercise.map(|Exercise { puzzle, intro }| PuzzleBoard::introduced(puzzle, intro));
        }
        self.board.iter_mut().for_each(|board| board.tick(env));
        None
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        match event {
            // Even an exercise that could not be made can be skipped.
            ScreenEvent::Command(Command::Skip) => Ok(self.go_on(env)),
            ScreenEvent::Command(command) => self.take(env, |board, env| {
                if command == Command::Flag {
                    board.try_again();
                }
                board.perform(command.try_into()?, env)
            }),
            ScreenEvent::Mouse(mouse) => self.take(env, |board, env| {
                if matches!(mouse.kind, MouseEventKind::Down(_)) {
                    board.try_again();
                }
                board.mouse(mouse, env)
            }),
            _ => Ok(Request::Ignored),
        }
    }
}
