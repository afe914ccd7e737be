//! A stage's lesson, which is its pages and then practice, or its whole board.

use std::time::Duration;

use super::puzzle_board::{PuzzleBoard, PuzzleEvent};
use super::{Request, Screen, ScreenEvent};
use crate::error::Result;
use crate::program::play::{Course, Exercise, Lesson, LessonText};
use crate::program::settings::{Command, Context};
use crate::program::tui::background::job::Job;
use crate::program::tui::drawing::canvas::Canvas;
use crate::program::tui::screens::Env;
use crate::program::tui::widgets::draw_header;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Material {
    Lesson,
    Board,
}

pub(crate) struct LessonScreen {
    lesson: Lesson,
    material: Material,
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
        Self::of(lesson, Material::Lesson, env)
    }

    pub(super) fn whole_board(lesson: Lesson, env: &Env) -> Self {
        Self::of(lesson, Material::Board, env)
    }

    fn of(lesson: Lesson, material: Material, env: &Env) -> Self {
        let mut screen = Self {
            lesson,
            material,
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
        self.making = Some(match self.material {
            Material::Lesson => {
                env.jobs.ask(move |cancelled| contents?.exercise(number, seed, cancelled))
            }
            Material::Board => env.jobs.ask(move |cancelled| contents?.board(seed, cancelled)),
        });
    }

    fn count(&self) -> usize {
        match self.material {
            Material::Lesson => self.contents.as_ref().map_or(0, LessonText::exercise_count),
            Material::Board => 1,
        }
    }

    fn is_at_last(&self) -> bool {
        self.number + 1 >= self.count()
    }

    fn go_on(&mut self, env: &mut Env) -> Request {
        if !self.is_at_last() {
            self.number += 1;
            self.make(env);
            return Request::Nothing;
        }
        self.finish(env);
        Request::Close
    }

    fn finish(&self, env: &mut Env) {
        if self.has_answered {
            env.is_newcomer = false;
            match self.material {
                Material::Lesson => Course::finish(&env.home, self.lesson),
                Material::Board => Course::clear_board(&env.home, self.lesson),
            }
        }
    }

    /// Hands input to the puzzle, unless the next is on its way.
    fn take(
        &mut self,
        env: &mut Env,
        input: impl FnOnce(&mut PuzzleBoard, &Env) -> Result<PuzzleEvent>,
    ) -> Result<Request> {
        let Some(board) = self.board.as_mut().filter(|_| self.making.is_none()) else {
            return Ok(Request::Nothing);
        };
        match input(board, env)? {
            PuzzleEvent::Onward | PuzzleEvent::Skipped => return Ok(self.go_on(env)),
            PuzzleEvent::Answered(_) if !board.was_missed() => {
                self.has_answered = true;
                // Leaving with Esc from here must not lose it.
                if self.is_at_last() {
                    self.finish(env);
                }
            }
            PuzzleEvent::Answered(_) | PuzzleEvent::Nothing => {}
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
            if self.material == Material::Lesson { "Lesson" } else { "Board" },
            self.contents.as_ref().map_or("", |contents| &contents.title),
            &[],
        );
        if let Some(board) = &self.board {
            let onward = if self.is_at_last() { "finish" } else { "next" };
            let part = ("part", format!("{}/{}", self.number + 1, self.count()));
            board.draw(canvas, env, Some(part).filter(|_| self.count() > 1).as_slice(), onward);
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
            ScreenEvent::Command(command) => {
                self.take(env, |board, env| board.perform(command.try_into()?, env))
            }
            ScreenEvent::Mouse(mouse) => self.take(env, |board, env| board.mouse(mouse, env)),
            _ => Ok(Request::Ignored),
        }
    }
}
