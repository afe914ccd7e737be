//! Practice: one puzzle after another, chosen for this player.

use std::sync::Arc;

use super::puzzle_board::{PuzzleBoard, Turn};
use super::{Request, Screen};
use crate::analysis::{Answer, Pattern, Puzzle};
use crate::error::Result;
use crate::number_text::{or_dash, tenths};
use crate::play::{Dealt, Drills, Stopwatch};
use crate::settings::{Command, Context};
use crate::tui::canvas::Canvas;
use crate::tui::job::Job;
use crate::tui::library_copy::Games;
use crate::tui::mouse::Mouse;
use crate::tui::screens::Env;
use crate::tui::widgets::draw_header;

pub(crate) struct Drill {
    only: Option<Pattern>,
    /// It waits for the library.
    has_begun: bool,
    dealing: Option<Job<Result<Round>>>,
    round: Option<Round>,
    solved: usize,
    answered: usize,
}

struct Round {
    drills: Arc<Drills>,
    dealt: Dealt,
    board: PuzzleBoard,
    /// It runs while the puzzle is in view and unanswered.
    clock: Stopwatch,
}

impl Round {
    fn new(drills: Arc<Drills>, (dealt, puzzle): (Dealt, Puzzle)) -> Self {
        let prompt = puzzle.task.prompt().to_owned();
        let board = PuzzleBoard::new(puzzle, prompt);
        Self { drills, dealt, board, clock: Stopwatch::default() }
    }
}

fn deal(drills: Arc<Drills>, env: &Env) -> Job<Result<Round>> {
    let seed = env.seed();
    env.jobs.ask(move |cancelled| drills.deal(seed, cancelled).map(|deal| Round::new(drills, deal)))
}

impl Drill {
    pub(crate) fn new(only: Option<Pattern>) -> Self {
        Self { only, has_begun: false, dealing: None, round: None, solved: 0, answered: 0 }
    }

    /// With puzzles that have been chosen already.
    pub(crate) fn with(drills: Drills, env: &Env) -> Self {
        Self { has_begun: true, dealing: Some(deal(Arc::new(drills), env)), ..Self::new(None) }
    }

    fn begin(&mut self, games: Games, env: &Env) {
        let (home, me, only, seed) = (env.home.clone(), env.me(), self.only, env.seed());
        self.has_begun = true;
        self.dealing = Some(env.jobs.ask(move |cancelled| {
            let drills = Arc::new(Drills::gather(&home, &games, &me, only, cancelled)?);
            drills.deal(seed, cancelled).map(|deal| Round::new(drills, deal))
        }));
    }

    /// Hands input to the puzzle, unless the next is on its way, and does what comes of it.
    fn take(
        &mut self,
        env: &Env,
        input: impl FnOnce(&mut PuzzleBoard) -> Result<Turn>,
    ) -> Result<Request> {
        let Some(Round { drills, dealt, board, clock }) =
            self.round.as_mut().filter(|_| self.dealing.is_none())
        else {
            return Ok(Request::Nothing);
        };
        match input(board)? {
            Turn::Nothing => {}
            Turn::Answered(answer) => {
                let answer = if board.was_hinted { Answer::GivenUp } else { answer };
                drills.answer(dealt, answer);
                clock.stop(env.now);
                self.answered += 1;
                self.solved += usize::from(matches!(answer, Answer::Right(_)));
            }
            Turn::Onward => {
                if board.answer.is_none() {
                    drills.answer(
                        dealt,
                        if board.was_hinted { Answer::GivenUp } else { Answer::Skipped },
                    );
                }
                self.dealing = Some(deal(Arc::clone(drills), env));
            }
        }
        Ok(Request::Nothing)
    }
}

impl Screen for Drill {
    fn context(&self) -> Context {
        Context::Drill
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        let Some(round) = &self.round else {
            return draw_header(canvas, "Drill", "looking through your games...", &[]);
        };
        draw_header(canvas, "Drill", &round.dealt.caption, &[]);
        let grade = round.dealt.pattern.map_or(0, Pattern::grade);
        let stars = (1..=Pattern::HIGHEST_GRADE).map(|star| if star <= grade { '★' } else { '·' });
        let time = round.board.answer.map(|_| tenths(round.clock.read_ms(env.now)));
        let figures = [
            ("difficulty", stars.collect()),
            ("solved", format!("{}/{}", self.solved, self.answered)),
            ("time", or_dash(time)),
        ];
        round.board.draw(canvas, env, &figures);
    }

    fn bar(&self, _: &Env) -> Vec<(Command, &'static str)> {
        self.round.as_ref().map(|round| round.board.bar("next")).unwrap_or_default()
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Request> {
        self.take(env, |board| {
            if command == Command::Skip { Ok(Turn::Onward) } else { board.command(command, env) }
        })
    }

    fn mouse(&mut self, mouse: Mouse, env: &mut Env) -> Result<Request> {
        self.take(env, |board| board.mouse(mouse, env))
    }

    fn hide(&mut self, env: &mut Env) {
        if let Some(round) = &mut self.round {
            round.clock.stop(env.now);
        }
    }

    fn show(&mut self, env: &mut Env) {
        if let Some(round) = self.round.as_mut().filter(|round| round.board.answer.is_none()) {
            round.clock.start(env.now);
        }
    }

    fn tick(&mut self, env: &mut Env) {
        if !self.has_begun
            && let Some(games) = env.library.current()
        {
            self.begin(games, env);
        }
        if let Some(round) = self.dealing.as_ref().and_then(|job| job.arrivals().next()) {
            self.dealing = None;
            match round {
                Ok(round) => {
                    self.round = Some(round);
                    self.show(env);
                }
                Err(error) => env.complain(&error),
            }
        }
        if let Some(round) = &mut self.round {
            round.board.tick(env);
        }
    }
}
