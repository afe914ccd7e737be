//! Makes puzzles that need one idea, by playing random boards until it comes up.

use super::steps::shapes_on;
use super::{Advice, Pattern, ProofStep, Puzzle, Task, Topic};
use crate::board::{Cell, FirstDig, Layout, Level, SeededRng, Shape, Size, Tile, deal};
use crate::budget::Budget;
use crate::cancel::{self, Cancelled, NO_PROGRESS};
use crate::error::{Error, Result};
use crate::game::Action;
use crate::replay::Replay;
use crate::solver::{CellKnowledge, Content, Logic, deal_no_guess, solve};

pub(super) const BOARDS_TRIED: u64 = 20_000;
const EXPERT_BOARDS_TRIED: u64 = 100;
/// A guess is a puzzle only if at most one in this many covered cells is as good.
const GUESS_RARITY: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Difficulty {
    /// A small board, with the plain mines flagged, and the pattern in its plainest form.
    Easy,
    /// A larger board.
    Medium,
    /// No flags, and a pattern that is taught after reduction may be reduced.
    Hard,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    fn shape(self, topic: Topic) -> Result<Shape> {
        // These topics involve the whole board, which must then be small.
        let is_whole = matches!(topic, Topic::Guess | Topic::Pattern(Pattern::MineCount));
        let (width, height, mines) = match (self, is_whole) {
            (Self::Easy, true) => (6, 5, 5),
            (Self::Medium, true) | (Self::Easy, false) => (8, 6, 9),
            (Self::Hard, true) => (9, 8, 13),
            (Self::Medium | Self::Hard, false) => (12, 10, 24),
        };
        Shape::new(Size::new(width, height)?, mines)
    }
}

/// A board that is being played one number at a time.
#[derive(Clone)]
pub(super) struct SingleNumberGame {
    pub layout: Layout,
    pub game: Replay,
    pub logic: Logic,
    pub last_dig: Cell,
}

impl SingleNumberGame {
    pub(super) fn new(layout: Layout, start: Cell) -> Self {
        let mut logic = Logic::new(layout.size(), layout.shape().mines);
        logic.settle(logic.spot(start), Content::Safe);
        Self { game: Replay::new(layout.clone()), layout, logic, last_dig: start }
    }

    /// A random board, whose first dig will be an opening.
    pub(super) fn dealt(shape: Shape, dice: &mut SeededRng) -> Self {
        let start = shape.size.cell(dice.below(shape.size.area()));
        Self::new(deal(shape, start, FirstDig::Opening, dice.below(usize::MAX) as u64), start)
    }

    /// Digs one cell that single numbers prove safe. False if there is none, or the game is over.
    pub(super) fn dig_one(&mut self) -> Result<bool> {
        let Some(spot) = self.logic.take_safe().filter(|_| !self.game.outcome().is_over()) else {
            return Ok(false);
        };
        self.last_dig = self.logic.cell(spot);
        self.game.play(0, Action::Dig, self.last_dig)?;
        self.logic.open(spot, self.layout.number(self.last_dig).unwrap_or(0));
        self.logic.deduce_from_single_numbers()?;
        Ok(true)
    }

    /// Digs until single numbers prove no more. False if that ended the game.
    pub(super) fn dig_until_stuck(&mut self) -> Result<bool> {
        while self.dig_one()? {}
        Ok(!self.game.outcome().is_over())
    }

    /// The position, with flags on the mines that single numbers prove.
    fn flagged(&self) -> Result<Replay> {
        let mut game = self.game.clone();
        for spot in self.logic.all(CellKnowledge::Mine) {
            game.play(0, Action::Flag, self.logic.cell(spot))?;
        }
        Ok(game)
    }

    fn shown_at(&self, difficulty: Difficulty) -> Result<Replay> {
        if difficulty == Difficulty::Hard { Ok(self.game.clone()) } else { self.flagged() }
    }

    /// Plays on to the first stuck position that makes a puzzle, using the layout to pass the
    /// others.
    fn find(
        &mut self,
        topic: Topic,
        difficulty: Difficulty,
        dice: &mut SeededRng,
    ) -> Result<Option<Puzzle>> {
        while self.dig_until_stuck()? {
            let (view, mines) = (self.game.view(), self.layout.shape().mines);
            let safe: Vec<Cell> = solve(view, mines)?.safe().collect();
            let found = if topic == Topic::Guess {
                self.guess(&safe)?
            } else {
                self.needing(topic, difficulty, &safe)?
            };
            if found.is_some() {
                return Ok(found);
            }
            let is_next = |&cell: &Cell| {
                view.tile(cell) == Tile::Covered
                    && !self.layout.is_mine(cell)
                    && view.touches_a_number(cell)
            };
            let next: Vec<Cell> =
                if safe.is_empty() { view.size().cells().filter(is_next).collect() } else { safe };
            let Some(&cell) = next.get(dice.below(next.len())) else { break };
            self.logic.settle(self.logic.spot(cell), Content::Safe);
        }
        Ok(None)
    }

    /// A puzzle whose answer takes the topic and nothing else, with no easier answer in sight.
    fn needing(
        &self,
        topic: Topic,
        difficulty: Difficulty,
        safe: &[Cell],
    ) -> Result<Option<Puzzle>> {
        let view = self.game.view();
        let is_the_topic = |step: &ProofStep| {
            Topic::of(step) == topic && (difficulty == Difficulty::Hard || is_as_taught(step))
        };
        // Most positions are turned down here, which is far quicker than explaining their cells.
        let is_promising = match topic {
            Topic::Pattern(Pattern::Chain | Pattern::MineCount) => {
                let mut paired = self.logic.clone();
                paired.deduce()?;
                !paired.has_safe()
            }
            _ => shapes_on(view).iter().any(is_the_topic),
        };
        if !is_promising {
            return Ok(None);
        }
        let proofs = safe
            .iter()
            .map(|&cell| Advice::on_cell(self.game.game().position(), cell, &Budget::unlimited()))
            .collect::<Result<Vec<_>>>()?;
        let fits = |advice: &&Advice| {
            let mut harder = advice.steps().iter().filter(|step| !step.pattern.needs_one_number());
            matches!((harder.next(), harder.next()), (Some(step), None) if is_the_topic(step))
        };
        let Some(advice) = proofs.iter().filter(fits).min_by_key(|advice| advice.steps().len())
        else {
            return Ok(None);
        };
        let mut puzzle = Puzzle::cropped(self.shown_at(difficulty)?, advice)?;
        let is_a_way_round = |other: &Advice| {
            puzzle.crop.contains(other.cell)
                && !other.steps().iter().any(|step| Topic::of(step) == topic)
        };
        if proofs.iter().any(is_a_way_round) {
            return Ok(None);
        }
        // A 1-2 finds a mine. The safe cell that follows is for the hardest puzzles.
        if topic == Topic::Pattern(Pattern::OneTwo) && difficulty != Difficulty::Hard {
            let step = advice.steps().iter().find(|step| is_the_topic(step));
            puzzle.solution = step.and_then(|step| step.mined.first().copied());
            puzzle.task = Task::Flag;
        }
        Ok(Some(puzzle))
    }

    pub(super) fn guess(&self, safe: &[Cell]) -> Result<Option<Puzzle>> {
        if !safe.is_empty() {
            return Ok(None);
        }
        let mut puzzle = Puzzle::new(self.flagged()?, Task::Guess, None)?;
        let covered: Vec<Cell> = self
            .layout
            .size()
            .cells()
            .filter(|&cell| puzzle.view().tile(cell).is_diggable())
            .collect();
        let safest: Vec<Cell> =
            covered.iter().copied().filter(|&cell| puzzle.is_safest(cell)).collect();
        puzzle.solution =
            safest.first().copied().filter(|_| safest.len() * GUESS_RARITY <= covered.len());
        Ok(puzzle.solution.map(|_| puzzle))
    }

    /// A puzzle that one number solves, on the board as the first dig leaves it.
    fn opening(&mut self, task: Task, difficulty: Difficulty) -> Result<Option<Puzzle>> {
        self.game.play(0, Action::Dig, self.last_dig)?;
        self.logic = Logic::of(self.game.view(), self.layout.shape().mines);
        self.logic.deduce_from_single_numbers()?;
        let wanted = if task == Task::Flag { CellKnowledge::Mine } else { CellKnowledge::Safe };
        let Some(spot) = self.logic.all(wanted).next().filter(|_| !self.game.outcome().is_over())
        else {
            return Ok(None);
        };
        let (position, pattern) = match task {
            Task::Flag => (self.game.clone(), Pattern::AllMines),
            Task::Chord => (self.flagged()?, Pattern::Satisfied),
            _ => (self.shown_at(difficulty)?, Pattern::Satisfied),
        };
        let mut puzzle = Puzzle::new(position, task, Some(self.logic.cell(spot)))?;
        puzzle.pattern = Some(pattern);
        Ok(Some(puzzle))
    }
}

/// Whether a step has the plain form that the first page of its lesson shows.
fn is_as_taught(step: &ProofStep) -> bool {
    let has_its_shape = match (step.pattern, &step.numbers[..]) {
        (Pattern::OneTwo, _) => step.mined.len() == 1,
        (Pattern::Triangle, [first, second]) => {
            first.unknown.iter().filter(|cell| second.unknown.contains(cell)).count() == 3
        }
        _ => true,
    };
    has_its_shape && (!step.is_reduced() || Topic::of(step) == Topic::Reduction)
}

impl Puzzle {
    /// Generates a puzzle on `topic`. The same arguments give the same puzzle.
    pub(crate) fn on(
        topic: Topic,
        difficulty: Difficulty,
        seed: u64,
        cancelled: Cancelled,
    ) -> Result<Self> {
        let (shape, mut dice) = (difficulty.shape(topic)?, SeededRng::new(seed));
        for _ in 0..BOARDS_TRIED {
            cancel::check(cancelled)?;
            let mut play = SingleNumberGame::dealt(shape, &mut dice);
            let found = match topic {
                Topic::Pattern(Pattern::AllMines) => play.opening(Task::Flag, difficulty)?,
                Topic::Pattern(Pattern::Satisfied) => play.opening(Task::Dig, difficulty)?,
                Topic::Chord => play.opening(Task::Chord, difficulty)?,
                _ => play.find(topic, difficulty, &mut dice)?,
            };
            if let Some(puzzle) = found {
                return Ok(puzzle);
            }
        }
        Err(no_position())
    }

    /// The position that a `bot-SEED` card in `drills.json` stands for: a no-guess Expert board,
    /// played one number at a time up to where that is not enough.
    pub(crate) fn on_expert(seed: u64) -> Result<Self> {
        let shape = Level::Expert.shape();
        for attempt in 0..EXPERT_BOARDS_TRIED {
            let (start, seed) =
                (shape.size.centre(), seed.wrapping_mul(EXPERT_BOARDS_TRIED).wrapping_add(attempt));
            let mut play =
                SingleNumberGame::new(deal_no_guess(shape, start, seed, NO_PROGRESS)?, start);
            if play.dig_until_stuck()? {
                let position = play.flagged()?;
                if play.logic.estimate(&Budget::unlimited())?.lowest(&play.logic) == 0.0 {
                    return Self::from_game(position, play.last_dig);
                }
            }
        }
        Err(no_position())
    }
}

pub(super) fn no_position() -> Error {
    Error::refused("no position to practise on was found")
}
