//! The answer to a question about a position: what to play, why a move was wrong, or what a cell is.

mod wording;

use std::collections::{BTreeMap, BTreeSet};

use super::doubt::Doubt;
use super::guess::{GuessComparison, Payoff, best_guess};
use super::mine_share::MineShare;
use super::proof::Claim;
use super::review::targets;
use super::steps::{self, ProofStep, Slide};
use super::{Pattern, Verdict};
use crate::board::{Cell, Position, Tile, View};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Action;
use crate::replay::Move;
use crate::solver::{CellKnowledge, Content};

#[derive(Clone, Debug)]
pub(crate) struct Advice {
    /// The cell that the advice is about.
    pub cell: Cell,
    /// The chance of a mine in `cell`.
    pub risk: f64,
    /// Cells that need no explaining: rightly flagged, or just shown.
    granted: BTreeSet<Cell>,
    /// Flags that the proof may not take as known.
    doubted: Vec<Cell>,
    /// The proof that is shown, once [`Self::explained`] has found one.
    shortest: Option<Vec<ProofStep>>,
    /// Why a guess is a good one, once [`Self::explained`] has found out.
    merit: Option<GuessMerit>,
    flag: Flag,
    basis: AdviceBasis,
}

/// The state of the flag on the cell that the advice is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flag {
    Absent,
    Standing,
    /// A wrong flag that made a chord hit a mine.
    Fatal,
}

#[derive(Clone, Debug)]
enum AdviceBasis {
    Proof(Vec<ProofStep>),
    BestGuess {
        is_exact: bool,
    },
    /// The best guess, beside the one that was played.
    ComparedGuess(GuessComparison),
    Doubt(Doubt),
}

#[derive(Clone, Debug)]
enum GuessMerit {
    Payoff(Payoff),
    Share(MineShare),
}

impl Advice {
    fn new(view: &View, cell: Cell, risk: f64, basis: AdviceBasis) -> Self {
        Self {
            flag: if view.tile(cell) == Tile::Flag { Flag::Standing } else { Flag::Absent },
            cell,
            risk,
            granted: match &basis {
                AdviceBasis::Proof(steps) => steps::flagged(steps, view),
                _ => BTreeSet::new(),
            },
            doubted: Vec::new(),
            shortest: None,
            merit: None,
            basis,
        }
    }

    pub(super) fn proving(position: &Position, claim: Claim, budget: &Budget) -> Self {
        let steps = steps::prove(position, claim, budget);
        Self::new(position.view(), claim.cell, claim.content.chance(), AdviceBasis::Proof(steps))
    }

    /// The easiest safe cell near `near`, or else the best guess.
    pub(crate) fn what_to_play(position: &Position, near: Cell, budget: &Budget) -> Result<Self> {
        Self::safe_or_guess(position, near, budget, |safe| {
            steps::prove_easiest(position, safe, budget)
        })
    }

    /// What a player who asks for a hint is told: the nearest flag that is provably wrong, or else
    /// what to play.
    pub(crate) fn hint(position: &Position, near: Cell, budget: &Budget) -> Result<Self> {
        let advice = Self::safe_or_guess(position, near, budget, |safe| {
            match safe.iter().find(|&&cell| position.view().tile(cell) == Tile::Flag) {
                Some(&flag) => Some((flag, steps::prove(position, Claim::safe(flag), budget))),
                None => steps::prove_easiest(position, safe, budget),
            }
        })?;
        advice.explained(position, budget)
    }

    /// `prove` chooses among the safe cells, which it is given with the nearest first.
    fn safe_or_guess(
        position: &Position,
        near: Cell,
        budget: &Budget,
        prove: impl FnOnce(&[Cell]) -> Option<(Cell, Vec<ProofStep>)>,
    ) -> Result<Self> {
        let (logic, estimate) = position.solved(budget)?;
        let mut safe: Vec<Cell> =
            logic.all(CellKnowledge::Safe).map(|spot| logic.cell(spot)).collect();
        safe.sort_by_key(|cell| cell.distance(near));
        if let Some((cell, steps)) = prove(&safe) {
            return Ok(Self::new(position.view(), cell, 0.0, AdviceBasis::Proof(steps)));
        }
        let spot = best_guess(&logic, &estimate, budget)
            .ok_or_else(|| Error::refused("no cell is left to dig"))?;
        let basis = AdviceBasis::BestGuess { is_exact: estimate.exact };
        Ok(Self::new(position.view(), logic.cell(spot), estimate.chance(&logic, spot), basis))
    }

    /// The safe cell nearest to `played` among the easy ones, or else the best guess.
    pub(super) fn instead_of(position: &Position, played: Cell, budget: &Budget) -> Result<Self> {
        Self::safe_or_guess(position, played, budget, |safe| {
            steps::prove_nearest(position, safe, played, budget)
        })
    }

    /// Why a risky move was a blunder, or what could have been played in its place.
    pub(crate) fn on_move(
        position: &Position,
        made: Move,
        verdict: Verdict,
        budget: &Budget,
    ) -> Result<Self> {
        if verdict == Verdict::ForcedGuess
            && let Some(advice) = Self::on_guess(position, made, budget)?
        {
            return Ok(advice);
        }
        if verdict != Verdict::Blunder {
            return Self::instead_of(position, made.cell, budget);
        }
        if made.action == Action::Chord {
            return Err(Error::refused("a chord that opens a mine is explained by its wrong flag"));
        }
        Ok(Self::proving(position, Claim::mine(made.cell), budget))
    }

    /// `None` if a cell was safe, the odds are not exact, or the move is a chord of several cells.
    fn on_guess(position: &Position, made: Move, budget: &Budget) -> Result<Option<Self>> {
        let [played] = targets(position.view(), made)[..] else { return Ok(None) };
        let (logic, estimate) = position.solved(budget)?;
        Ok(GuessComparison::of(&logic, &estimate, logic.spot(played), budget).map(|compared| {
            let (cell, risk) = compared.bot;
            Self::new(position.view(), cell, risk, AdviceBasis::ComparedGuess(compared))
        }))
    }

    /// Why a covered cell is safe, why it is a mine, or how it could be either.
    pub(crate) fn on_cell(position: &Position, cell: Cell, budget: &Budget) -> Result<Self> {
        let odds = position.odds_within(budget)?;
        let chance = odds.chance(cell).ok_or_else(|| {
            Error::argument(format_args!("{cell} is open already; ask about a covered cell"))
        })?;
        Ok(match Content::of_chance(chance) {
            Some(content) => Self::proving(position, Claim { cell, content }, budget),
            None => Self::new(
                position.view(),
                cell,
                chance,
                AdviceBasis::Doubt(Doubt::of(position, cell, &odds, budget)),
            ),
        })
    }

    /// Marks the flag on the advised cell as the mistake that lost the game.
    pub(crate) fn about_a_wrong_flag(self) -> Self {
        Self { flag: Flag::Fatal, ..self }
    }

    /// Adds the simulated win chances of the best guess and of the one played.
    pub(crate) fn about_a_poor_guess(
        mut self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Self> {
        if let AdviceBasis::ComparedGuess(compared) = &mut self.basis {
            *compared = compared.simulated(position, budget)?;
        }
        Ok(self)
    }

    /// Whether the guess that was played is the solver's, or as good.
    pub(super) fn finds_the_played_guess_as_good(&self) -> bool {
        matches!(&self.basis, AdviceBasis::ComparedGuess(compared) if compared.is_no_better())
    }

    /// Whether the solver gave up on the cell, which may be certain after all.
    pub(super) fn is_undecided(&self) -> bool {
        matches!(&self.basis, AdviceBasis::Doubt(doubt) if !doubt.is_exact)
    }

    /// Treats the cells that `slides` have already shown to be certain as known.
    pub(super) fn following(mut self, slides: &[Slide]) -> Self {
        self.granted.extend(slides.iter().flat_map(Slide::certain_cells));
        self
    }

    /// Takes none of `flags` as known, so that they cannot prove each other in a circle.
    pub(super) fn doubting(mut self, flags: &[Cell]) -> Self {
        self.granted.retain(|cell| !flags.contains(cell));
        Self { doubted: flags.to_vec(), ..self }
    }

    /// Makes the advice ready for a reader: finds the shortest proof, or what a guess has for it.
    pub(crate) fn explained(mut self, position: &Position, budget: &Budget) -> Result<Self> {
        let goal = self.cell;
        if matches!(self.basis, AdviceBasis::Doubt(_)) || self.outline().is_one_plain_step() {
            return Ok(self);
        }
        let (logic, estimate) = position.solved(budget)?;
        let AdviceBasis::Proof(simplest) = &self.basis else {
            let compared = match &self.basis {
                AdviceBasis::ComparedGuess(compared) => Some(*compared),
                _ => None,
            };
            let is_about_risk = compared.is_some_and(|it| it.is_about_risk());
            self.merit = match MineShare::of(&logic, &estimate, position.view(), goal, budget) {
                None => None,
                Some(_) if self.finds_the_played_guess_as_good() => None,
                Some(share) if is_about_risk || share.is_fifty_fifty() => {
                    Some(GuessMerit::Share(share))
                }
                Some(_) => {
                    let played = compared.map(|it| it.played.0);
                    Payoff::of(&logic, &estimate, logic.spot(goal), played, budget)
                        .map(GuessMerit::Payoff)
                }
            };
            return Ok(self);
        };
        let truth = |cell| match logic.known(logic.spot(cell)) {
            CellKnowledge::Mine => Some(Content::Mine),
            CellKnowledge::Safe => Some(Content::Safe),
            _ => None,
        };
        let mines = logic.all(CellKnowledge::Mine).map(|spot| logic.cell(spot));
        self.granted.extend(mines.filter(|&cell| position.view().tile(cell) == Tile::Flag));
        self.granted.retain(|cell| *cell != goal && !self.doubted.contains(cell));
        let granted: BTreeMap<Cell, Content> =
            self.granted.iter().filter_map(|&cell| Some((cell, truth(cell)?))).collect();
        self.shortest = steps::shortest_proof(position, goal, simplest, &granted, &truth, budget);
        Ok(self)
    }

    /// The steps of the proof by the simplest patterns, which takes no flag on trust. Empty unless
    /// the cell is certain.
    pub(crate) fn steps(&self) -> &[ProofStep] {
        match &self.basis {
            AdviceBasis::Proof(steps) => steps,
            _ => &[],
        }
    }

    /// The hardest pattern among its steps.
    pub(crate) fn pattern(&self) -> Option<Pattern> {
        steps::hardest(self.steps()).map(|step| step.pattern)
    }
}
