//! Practice: one puzzle after another, chosen for this player.

use std::sync::Arc;
use std::time::Duration;

use super::puzzle_board::{PuzzleBoard, PuzzleEvent};
use super::{Request, Screen, ScreenEvent};
use crate::analysis::{Pattern, Puzzle, PuzzleAnswer, Topic};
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
    /// Whether it closes once its topics are passed, as a stage's drill does the first time.
    ends_when_passed: bool,
}

/// The job that makes the next puzzle. Gives `None` at the end of a list.
type Dealing = Job<Result<Option<Round>>>;

struct Round {
    drills: Arc<Drills>,
    /// Its place in the list, if the drill has one.
    place: Option<usize>,
    dealt: Dealt,
    /// See [`Drills::progress`].
    progress: Option<(u32, u32)>,
    /// Whether the schedule has the result. A second try does not change it.
    is_scored: bool,
    board: PuzzleBoard,
    /// Times the puzzle while it is in view and unanswered.
    clock: Stopwatch,
}

impl Round {
    fn new(drills: Arc<Drills>, (dealt, puzzle): (Dealt, Puzzle)) -> Self {
        let prompt = puzzle.task.prompt().to_owned();
        let board = PuzzleBoard::new(puzzle, prompt);
        let (progress, clock) = (drills.progress(), Stopwatch::default());
        Self { drills, place: None, dealt, progress, is_scored: false, board, clock }
    }

    /// Tells the schedule of the answer, and returns whether it counts as solved.
    fn score(&mut self, answer: PuzzleAnswer) -> bool {
        let answer = if self.board.was_hinted { PuzzleAnswer::GivenUp } else { answer };
        self.drills.answer(&self.dealt, answer);
        self.progress = self.drills.progress();
        self.is_scored = true;
        matches!(answer, PuzzleAnswer::Right(_))
    }

    fn is_passed(&self) -> bool {
        self.progress.is_some_and(|(streak, needed)| streak == needed)
    }
}

fn deal(drills: Arc<Drills>, env: &Env) -> Dealing {
    let seed = env.seed();
    env.jobs.ask(move |cancelled| {
        drills.deal(seed, cancelled).map(|deal| Some(Round::new(drills, deal)))
    })
}

fn deal_listed(drills: Arc<Drills>, from: usize, env: &Env) -> Dealing {
    let seed = env.seed();
    env.jobs.ask(move |cancelled| {
        let found = drills.listed_from(from, seed, cancelled);
        Ok(found.map(|(place, deal)| Round { place: Some(place), ..Round::new(drills, deal) }))
    })
}

impl Drill {
    pub(crate) fn new(only: Option<Pattern>) -> Self {
        Self {
            only,
            has_begun: false,
            dealing: None,
            round: None,
            solved: 0,
            answered: 0,
            ends_when_passed: false,
        }
    }

    /// A drill whose puzzles are gathered already.
    pub(super) fn of(drills: Drills, env: &Env) -> Self {
        Self {
            has_begun: true,
            ends_when_passed: drills.progress().is_some_and(|(streak, needed)| streak < needed),
            dealing: Some(deal(Arc::new(drills), env)),
            ..Self::new(None)
        }
    }

    /// A drill that goes once through the puzzles that `drills` lists.
    pub(crate) fn of_moments(drills: Drills, env: &Env) -> Self {
        Self {
            has_begun: true,
            dealing: Some(deal_listed(Arc::new(drills), 0, env)),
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
                "That was the last one. You solved {} of {}.",
                self.solved,
                round.drills.listed_count()
            ),
            None => "There is no position to practise.".to_owned(),
        });
    }

    /// Hands input to the puzzle, unless the next is on its way, and does what comes of it.
    fn take(
        &mut self,
        env: &mut Env,
        input: impl FnOnce(&mut PuzzleBoard, &Env) -> Result<PuzzleEvent>,
    ) -> Result<Request> {
        let Some(round) = self.round.as_mut().filter(|_| self.dealing.is_none()) else {
            return Ok(Request::Nothing);
        };
        match input(&mut round.board, env)? {
            PuzzleEvent::Answered(answer) if !round.is_scored => {
                round.clock.stop(env.now);
                self.answered += 1;
                self.solved += usize::from(round.score(answer));
            }
            PuzzleEvent::Nothing | PuzzleEvent::Answered(_) => {}
            PuzzleEvent::Onward if self.ends_when_passed && round.is_passed() => {
                env.say("You have passed this drill.");
                return Ok(Request::Close);
            }
            PuzzleEvent::Onward | PuzzleEvent::Skipped => {
                if !round.is_scored {
                    round.score(PuzzleAnswer::Skipped);
                }
                let drills = Arc::clone(&round.drills);
                self.dealing = Some(match round.place {
                    Some(place) => deal_listed(drills, place + 1, env),
                    None => deal(drills, env),
                });
            }
        }
        Ok(Request::Nothing)
    }

    fn start_clock(&mut self, env: &Env) {
        if let Some(round) = self.round.as_mut().filter(|round| !round.is_scored) {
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
            return draw_header(canvas, "Drill", "finding a position...", &[]);
        };
        let place =
            round.place.map(|place| format!("{} of {}", place + 1, round.drills.listed_count()));
        draw_header(canvas, "Drill", &round.dealt.caption, place.as_slice());
        let grade = round.dealt.topic.map_or(0, Topic::grade);
        let stars = (1..=Pattern::HIGHEST_GRADE).map(|star| if star <= grade { '★' } else { '·' });
        let time = round.is_scored.then(|| tenths(round.clock.read_ms(env.now)));
        let mut figures = vec![
            ("difficulty", stars.collect()),
            ("solved", format!("{}/{}", self.solved, self.answered)),
            ("time", or_dash(time)),
        ];
        figures.extend(round.progress.map(|(streak, of)| ("in a row", format!("{streak}/{of}"))));
        figures.extend(round.dealt.in_game_ms.map(|ms| ("in the game", tenths(ms))));
        let is_last = round.place.is_some_and(|place| place + 1 == round.drills.listed_count())
            || self.ends_when_passed && round.is_passed();
        round.board.draw(canvas, env, &figures, if is_last { "finish" } else { "next" });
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
                return self.take(env, |board, env| board.perform(command.try_into()?, env));
            }
            ScreenEvent::Mouse(mouse) => {
                return self.take(env, |board, env| board.mouse(mouse, env));
            }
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
