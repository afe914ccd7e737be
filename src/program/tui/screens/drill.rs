//! Practice: one puzzle after another, chosen for this player.

use std::sync::Arc;
use std::time::Duration;

use super::puzzle_board::{PuzzleBoard, PuzzleEvent};
use super::{Request, Screen, ScreenEvent};
use crate::analysis::{Pattern, Puzzle, PuzzleAnswer};
use crate::error::Result;
use crate::program::play::{Dealt, Drills, Stopwatch};
use crate::program::settings::Context;
use crate::program::tui::background::job::Job;
use crate::program::tui::background::library_copy::Games;
use crate::program::tui::drawing::canvas::Canvas;
use crate::program::tui::screens::Env;
use crate::program::tui::widgets::draw_header;
use crate::text::numbers::{or_dash, tenths};

pub(crate) struct Drill {
    only: Option<Pattern>,
    /// Whether the drill has started. It waits for the library to load.
    has_begun: bool,
    dealing: Option<Dealing>,
    round: Option<Round>,
    solved: usize,
    answered: usize,
}

/// The job that makes the next puzzle. Gives `None` once a weakness has no more example moves.
type Dealing = Job<Result<Option<Round>>>;

struct Round {
    drills: Arc<Drills>,
    /// Its place among the moments of a finding, if the drill is of those.
    place: Option<usize>,
    dealt: Dealt,
    board: PuzzleBoard,
    /// Times the puzzle while it is in view and unanswered.
    clock: Stopwatch,
}

impl Round {
    fn new(drills: Arc<Drills>, (dealt, puzzle): (Dealt, Puzzle)) -> Self {
        let prompt = puzzle.task.prompt().to_owned();
        let board = PuzzleBoard::new(puzzle, prompt);
        Self { drills, place: None, dealt, board, clock: Stopwatch::default() }
    }
}

fn deal(drills: Arc<Drills>, env: &Env) -> Dealing {
    let seed = env.seed();
    env.jobs.ask(move |cancelled| {
        drills.deal(seed, cancelled).map(|deal| Some(Round::new(drills, deal)))
    })
}

fn deal_moment(drills: Arc<Drills>, from: usize, env: &Env) -> Dealing {
    env.jobs.ask(move |_| {
        let found = drills.moment_from(from);
        Ok(found.map(|(place, deal)| Round { place: Some(place), ..Round::new(drills, deal) }))
    })
}

impl Drill {
    pub(crate) fn new(only: Option<Pattern>) -> Self {
        Self { only, has_begun: false, dealing: None, round: None, solved: 0, answered: 0 }
    }

    /// A drill that goes through the example moves of one weakness in turn.
    pub(crate) fn of_moments(drills: Drills, env: &Env) -> Self {
        Self {
            has_begun: true,
            dealing: Some(deal_moment(Arc::new(drills), 0, env)),
            ..Self::new(None)
        }
    }

    fn begin(&mut self, games: Games, env: &Env) {
        let (home, me, only, seed) = (env.home.clone(), env.me(), self.only, env.seed());
        self.has_begun = true;
        self.dealing = Some(env.jobs.ask(move |cancelled| {
            let drills = Arc::new(Drills::gather(&home, &games, &me, only, cancelled)?);
            drills.deal(seed, cancelled).map(|deal| Some(Round::new(drills, deal)))
        }));
    }

    fn finish(&self, env: &mut Env) {
        env.request(Ok(Request::Close));
        env.say(match &self.round {
            Some(round) => format!(
                "That was the last moment. You solved {} of {}.",
                self.solved,
                round.drills.moment_count()
            ),
            None => "No moment of it stands out.".to_owned(),
        });
    }

    /// Hands input to the puzzle, unless the next is on its way, and does what comes of it.
    fn take(
        &mut self,
        env: &Env,
        input: impl FnOnce(&mut PuzzleBoard) -> Result<PuzzleEvent>,
    ) -> Result<Request> {
        let Some(Round { drills, place, dealt, board, clock }) =
            self.round.as_mut().filter(|_| self.dealing.is_none())
        else {
            return Ok(Request::Nothing);
        };
        match input(board)? {
            PuzzleEvent::Nothing => {}
            PuzzleEvent::Answered(answer) => {
                let answer = if board.was_hinted { PuzzleAnswer::GivenUp } else { answer };
                drills.answer(dealt, answer);
                clock.stop(env.now);
                self.answered += 1;
                self.solved += usize::from(matches!(answer, PuzzleAnswer::Right(_)));
            }
            PuzzleEvent::Onward | PuzzleEvent::Skipped => {
                if board.answer.is_none() {
                    drills.answer(
                        dealt,
                        if board.was_hinted {
                            PuzzleAnswer::GivenUp
                        } else {
                            PuzzleAnswer::Skipped
                        },
                    );
                }
                self.dealing = Some(match *place {
                    Some(place) => deal_moment(Arc::clone(drills), place + 1, env),
                    None => deal(Arc::clone(drills), env),
                });
            }
        }
        Ok(Request::Nothing)
    }

    fn start_clock(&mut self, env: &Env) {
        if let Some(round) = self.round.as_mut().filter(|round| round.board.answer.is_none()) {
            round.clock.start(env.now);
        }
    }
}

impl Screen for Drill {
    fn context(&self) -> Context {
        Context::Puzzle
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        let Some(round) = &self.round else {
            return draw_header(canvas, "Drill", "looking through your games...", &[]);
        };
        let place =
            round.place.map(|place| format!("{} of {}", place + 1, round.drills.moment_count()));
        draw_header(canvas, "Drill", &round.dealt.caption, place.as_slice());
        let grade = round.dealt.pattern.map_or(0, Pattern::grade);
        let stars = (1..=Pattern::HIGHEST_GRADE).map(|star| if star <= grade { '★' } else { '·' });
        let time = round.board.answer.map(|_| tenths(round.clock.read_ms(env.now)));
        let mut figures = vec![
            ("difficulty", stars.collect()),
            ("solved", format!("{}/{}", self.solved, self.answered)),
            ("time", or_dash(time)),
        ];
        figures.extend(round.dealt.in_game_ms.map(|ms| ("in the game", tenths(ms))));
        round.board.draw(canvas, env, &figures);
        let is_last = round.place.is_some_and(|place| place + 1 == round.drills.moment_count());
        canvas.key_bar = round.board.bar(if is_last { "finish" } else { "next" });
    }

    fn tick(&mut self, env: &mut Env) -> Option<Duration> {
        if !self.has_begun
            && let Some(games) = env.library.current()
        {
            self.begin(games, env);
        }
        if let Some(round) = self.dealing.as_ref().and_then(|job| job.arrivals().next()) {
            self.dealing = None;
            match round {
                Ok(Some(round)) => {
                    self.round = Some(round);
                    self.start_clock(env);
                }
                Ok(None) => self.finish(env),
                Err(error) => env.show_error(&error),
            }
        }
        if let Some(round) = &mut self.round {
            round.board.tick(env);
        }
        None
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        match event {
            ScreenEvent::Command(command) => {
                return self.take(env, |board| board.perform(command.try_into()?, env));
            }
            ScreenEvent::Mouse(mouse) => return self.take(env, |board| board.mouse(mouse, env)),
            ScreenEvent::Shown => self.start_clock(env),
            ScreenEvent::Hidden => {
                if let Some(round) = &mut self.round {
                    round.clock.stop(env.now);
                }
            }
            _ => return Ok(Request::Ignored),
        }
        Ok(Request::Nothing)
    }
}
