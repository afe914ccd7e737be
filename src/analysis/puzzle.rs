//! A position with a task, and the judging of an answer.

use serde::Deserialize;

use super::review::targets;
use super::steps::shapes_on;
use super::{Advice, Pattern, Question, Topic};
use crate::board::{Cell, Patch, Tile, View};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::{Action, Event, Game, Outcome};
use crate::replay::{Move, Replay};
use crate::solver::{Content, Logic, Odds, solve};

/// A guess may be this much riskier than the safest.
const GUESS_TOLERANCE: f64 = 0.02;
/// The cells shown around the numbers that the answer needs: their neighbours, and two more so as
/// not to give it away.
const CROP_MARGIN: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Task {
    /// Just read; there is nothing to answer.
    Look,
    Dig,
    Flag,
    Chord,
    /// Win by safe moves, and by the safest guess where there is none.
    Clear,
    Guess,
}

impl Task {
    pub(crate) fn prompt(self) -> &'static str {
        match self {
            Self::Look => "",
            Self::Dig => "Open a cell that is certainly safe.",
            Self::Flag => "Flag a cell that is certainly a mine.",
            Self::Chord => "Chord a number that has all its flags.",
            Self::Clear => "Clear the board. A slip costs nothing here.",
            Self::Guess => "No cell is safe. Open one with the least risk.",
        }
    }
}

/// How the player dealt with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleAnswer {
    Right(Cell),
    Wrong(Cell),
    GivenUp,
    Skipped,
}

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    /// A game that has reached the position.
    position: Replay,
    odds: Odds,
    pub task: Task,
    /// The cell that the puzzle was made for.
    pub solution: Option<Cell>,
    /// The hardest pattern on the way to that cell.
    pub pattern: Option<Pattern>,
    /// The part of the board that matters.
    pub crop: Patch,
}

impl Puzzle {
    /// Creates a puzzle that shows the whole board.
    pub(crate) fn new(position: Replay, task: Task, solution: Option<Cell>) -> Result<Self> {
        let odds = solve(position.view(), position.header.rules.shape.mines)?;
        Ok(Self {
            crop: Patch::whole(position.view().size()),
            position,
            odds,
            task,
            solution,
            pattern: None,
        })
    }

    /// Creates a puzzle to dig a safe cell, cropped to the part that `advice` needs.
    pub(super) fn cropped(position: Replay, advice: &Advice) -> Result<Self> {
        let size = position.view().size();
        let numbers =
            advice.steps().iter().flat_map(|step| &step.numbers).map(|number| number.cell);
        let crop = match advice.pattern() {
            Some(Pattern::MineCount) => Patch::whole(size),
            _ => Patch::around(numbers, CROP_MARGIN, size),
        };
        Ok(Self {
            crop,
            pattern: advice.pattern(),
            ..Self::new(position, Task::Dig, Some(advice.cell))?
        })
    }

    /// Creates a puzzle to dig a safe cell near `near`, from a position with a player's flags.
    pub(super) fn from_game(position: Replay, near: Cell) -> Result<Self> {
        let advice = Advice::what_to_play(position.game().position(), near, &Budget::unlimited())?;
        Self::among_marks(position, &advice)
    }

    fn among_marks(mut position: Replay, advice: &Advice) -> Result<Self> {
        position.log(position.time_ms(), Event::QuestionMarks(false))?;
        let mut puzzle = Self::cropped(position, advice)?;
        // A mark that the numbers do not prove would either mislead or give the answer away.
        for cell in puzzle.view().size().cells() {
            let is_marked = matches!(puzzle.view().tile(cell), Tile::Flag | Tile::Question);
            if is_marked && puzzle.odds.chance(cell) != Some(1.0) {
                puzzle.play(Action::Flag, cell)?;
            }
        }
        Ok(puzzle)
    }

    /// The position after `step` moves. If the next move was right, the puzzle is to find it.
    pub(crate) fn cut_from(replay: &Replay, step: usize) -> Result<Self> {
        let position = replay.start_through(step, replay.header.clone())?;
        let Some(&made) = replay.timeline().moves().get(step) else {
            return Self::from_game(position, Cell::default());
        };
        let (cells, task, content) = match made.action {
            Action::Flag if position.view().tile(made.cell).is_diggable() => {
                (vec![made.cell], Task::Flag, Content::Mine)
            }
            _ => (targets(position.view(), made), Task::Dig, Content::Safe),
        };
        let ask = |cell| Advice::on_cell(position.game().position(), cell, &Budget::unlimited());
        let answers = cells.into_iter().map(ask).collect::<Result<Vec<_>>>()?;
        let was_right = answers.iter().all(|advice| advice.risk == content.chance());
        match answers.iter().max_by_key(|advice| advice.pattern()) {
            Some(hardest) if was_right => {
                Ok(Self { task, ..Self::among_marks(position, hardest)? })
            }
            _ => Self::from_game(position, made.cell),
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.position.game()
    }

    pub(crate) fn view(&self) -> &View {
        self.position.view()
    }

    pub(crate) fn odds(&self) -> &Odds {
        &self.odds
    }

    pub(crate) fn is_about_a_guess(&self) -> bool {
        let chance = self.solution.and_then(|cell| self.odds.chance(cell));
        self.asks_for_a_guess() || chance.is_some_and(|chance| Content::of_chance(chance).is_none())
    }

    pub(crate) fn asks_for_a_guess(&self) -> bool {
        self.task == Task::Guess || self.task == Task::Clear && self.odds.safe().next().is_none()
    }

    /// The question that gives a hint. On a whole board it is about the idea that is taught first.
    pub(crate) fn hint(&self, near: Cell) -> Question {
        let cell = self.solution.or_else(|| self.cell_by_the_earliest_shape());
        cell.map_or(Question::HintNear(near), Question::HintOn)
    }

    /// `None` while a single number shows a safe cell.
    fn cell_by_the_earliest_shape(&self) -> Option<Cell> {
        let mut logic = Logic::of(self.view(), self.game().rules().shape.mines);
        if logic.deduce_from_single_numbers().is_err() || logic.has_safe() {
            return None;
        }
        let mut steps = shapes_on(self.view());
        steps.sort_by_key(|step| Topic::of(step).place());
        let mut cells = steps.iter().flat_map(|step| step.settles()).map(|(cell, _)| cell);
        cells.find(|&cell| self.view().tile(cell).is_diggable())
    }

    fn play(&mut self, action: Action, cell: Cell) -> Result<()> {
        self.position.play(self.position.time_ms(), action, cell).map(drop)
    }

    pub(crate) fn lowest_risk(&self) -> f64 {
        self.view().size().cells().filter_map(|cell| self.odds.chance(cell)).fold(1.0, f64::min)
    }

    /// Whether a guess on `cell` is as good as any.
    pub(super) fn is_safest(&self, cell: Cell) -> bool {
        self.odds.chance(cell).is_some_and(|chance| chance <= self.lowest_risk() + GUESS_TOLERANCE)
    }

    /// Fails with the reason if a chord on a number would do nothing for want of the right flags.
    fn check_flags_round(&self, cell: Cell) -> Result<()> {
        let view = self.view();
        let flags = view.covered_around(cell).filter(|&next| view.tile(next) == Tile::Flag).count();
        match view.tile(cell) {
            Tile::Open(number) if usize::from(number) != flags => Err(Error::advice(format_args!(
                "A number opens its neighbours once it has all its flags. This {number} has {flags}."
            ))),
            _ => Ok(()),
        }
    }

    /// Judges a click, if it is an answer. A wrong one changes nothing.
    pub(crate) fn attempt(&mut self, action: Action, cell: Cell) -> Result<Option<PuzzleAnswer>> {
        let judged = |is_right: bool| {
            Some(if is_right { PuzzleAnswer::Right(cell) } else { PuzzleAnswer::Wrong(cell) })
        };
        let mut digs = targets(self.view(), Move::new(0, action, cell));
        digs.retain(|&dug| self.view().tile(dug).is_diggable());
        let is_a_guess = self.asks_for_a_guess();
        let unproved = digs.iter().copied().find(|&dug| match is_a_guess {
            true => action == Action::Chord || !self.is_safest(dug),
            false => self.odds.chance(dug) != Some(0.0),
        });
        Ok(match (self.task, action, digs.first()) {
            (Task::Look, ..) => None,
            (Task::Flag, Action::Flag, _) if self.view().tile(cell).is_diggable() => {
                let is_mine = self.odds.chance(cell) == Some(1.0);
                if is_mine {
                    self.play(action, cell)?;
                }
                judged(is_mine)
            }
            (Task::Flag, Action::Dig | Action::Chord, _) => {
                return Err(Error::refused(
                    "This one asks for a flag: right-click the mine, or use the flag key",
                ));
            }
            (Task::Chord, Action::Dig, Some(_)) => {
                return Err(Error::refused(
                    "That opens one cell. To chord, choose the number itself",
                ));
            }
            (Task::Flag, ..) => None,
            (_, Action::Flag, _) => self.play(action, cell).map(|()| None)?,
            (_, _, None) => self.check_flags_round(cell).map(|()| None)?,
            _ if unproved.is_some() => unproved.map(PuzzleAnswer::Wrong),
            (Task::Dig | Task::Guess, _, Some(&dug)) => Some(PuzzleAnswer::Right(dug)),
            (Task::Chord | Task::Clear, ..) => {
                self.play(action, cell)?;
                self.odds = solve(self.view(), self.game().rules().shape.mines)?;
                judged(true)
                    .filter(|_| self.task == Task::Chord || self.position.outcome() == Outcome::Won)
            }
        })
    }
}
