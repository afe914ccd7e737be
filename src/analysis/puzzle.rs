//! Positions in which the task is to find a safe cell.

use super::Review;
use crate::board::{Cell, Level, Tile, View};
use crate::cancel::{Cancelled, UNWATCHED};
use crate::error::{Error, Result};
use crate::game::{Action, Event, Game};
use crate::replay::Replay;
use crate::solver::{Content, Effort, Known, Logic, deal_no_guess, solve};

/// Mistakes in a row tend to be the same mistake, so only the last few of a game are taken.
const PUZZLES_PER_GAME: usize = 3;
const BOARDS_TRIED: u64 = 100;
const LARGEST_AREA: usize = 2500;

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    /// A game that has reached the position.
    position: Replay,
    /// Where the player was looking.
    pub focus: Cell,
    pub safe: Vec<Cell>,
}

impl Puzzle {
    fn new(mut position: Replay, focus: Cell) -> Result<Self> {
        position.log(position.time_ms(), Event::QuestionMarks(false))?;
        let odds = solve(position.view(), position.header.rules.shape.mines)?;
        let mut puzzle = Self { position, focus, safe: odds.safe().collect() };
        // A mark that the numbers do not prove would either mislead or give the answer away.
        for cell in puzzle.view().size().cells() {
            let is_marked = matches!(puzzle.view().tile(cell), Tile::Flag | Tile::Question);
            if is_marked && odds.chance(cell) != Some(1.0) {
                puzzle.toggle_flag(cell)?;
            }
        }
        Ok(puzzle)
    }

    pub(crate) fn game(&self) -> &Game {
        self.position.game()
    }

    pub(crate) fn view(&self) -> &View {
        self.position.view()
    }

    pub(crate) fn toggle_flag(&mut self, cell: Cell) -> Result<()> {
        self.position.play(self.position.time_ms(), Action::Flag, cell).map(drop)
    }

    /// The steps after which the player guessed or blundered though a cell was safe, the last first.
    pub(crate) fn steps_of(replay: &Replay, cancelled: Cancelled) -> Result<Vec<usize>> {
        if !replay.outcome().is_over() || replay.view().size().area() > LARGEST_AREA {
            return Ok(Vec::new());
        }
        let review = Review::of(replay, &mut replay.timeline(), cancelled)?;
        let missed =
            review.risky().rev().filter(|(_, judged)| judged.safe_cells > 0 && judged.exact);
        Ok(missed.map(|(step, _)| step - 1).take(PUZZLES_PER_GAME).collect())
    }

    pub(crate) fn cut_from(replay: &Replay, step: usize) -> Result<Self> {
        let focus = replay.timeline().moves().get(step).map(|made| made.cell).unwrap_or_default();
        Self::new(replay.start_through(step, replay.header.clone())?, focus)
    }

    /// Plays a no-guess board one number at a time, up to where that is not enough.
    pub(crate) fn made_by_bot(seed: u64) -> Result<Self> {
        let shape = Level::Expert.shape();
        for attempt in 0..BOARDS_TRIED {
            let mut focus = shape.size.centre();
            let layout = deal_no_guess(
                shape,
                focus,
                seed.wrapping_mul(BOARDS_TRIED).wrapping_add(attempt),
                UNWATCHED,
            )?;
            let (mut game, mut logic) =
                (Replay::new(layout.clone()), Logic::new(shape.size, shape.mines));
            logic.settle(logic.spot(focus), Content::Safe);
            while let Some(spot) = logic.take_safe().filter(|_| !game.outcome().is_over()) {
                focus = logic.cell(spot);
                game.play(0, Action::Dig, focus)?;
                logic.open(spot, layout.number(focus).unwrap_or(0));
                logic.deduce_singly()?;
            }
            if game.outcome().is_over() {
                continue;
            }
            for spot in logic.all(Known::Mine) {
                game.play(0, Action::Flag, logic.cell(spot))?;
            }
            if logic.estimate(Effort::FULL)?.lowest(&logic) == 0.0 {
                return Self::new(game, focus);
            }
        }
        Err(Error::refused("the bot found no position to practise on"))
    }
}
