//! The chance of a mine in every cell that the simple rules leave unknown.

use super::combine::{self, Interior};
use super::frontier::{Frontier, FrontierComponent};
use super::graph::{CountingGraph, GraphError};
use super::weight::{MOST_CELLS_FOR_F64, Weight, Wide, uncertain};
use super::{CellKnowledge, Content, Impossible, Logic, Spot, group_order};
use crate::budget::Budget;

/// The most that one estimate may spend, whatever its budget. That bounds its memory too, at about
/// eight bytes a unit.
pub(crate) const ESTIMATE_WORK: usize = 16_000_000;
/// The effort per group allowed after the budget is spent, so that one huge component spoils no
/// other.
const WORK_PER_GROUP: usize = 200;
/// The cost of gathering a group and reporting its chance. It is charged to the job's budget
/// only.
const OVERHEAD_PER_GROUP: usize = 16;
/// The most groups of one component that get the `PER_GROUP` allowance.
const MOST_FUNDED_GROUPS: usize = 100;
/// Joining tangles holds no memory, so this many of its multiplications make one unit.
const PRODUCTS_PER_UNIT: usize = 4;

/// How often the chances around each number of an abandoned tangle are scaled.
const SCALING_ROUNDS: usize = 12;
/// A scaled chance stays this far from a certainty.
const LEAST_DOUBT: f64 = 1e-3;

/// The mine chances of the unknown cells. One is exactly 0 or 1 only if certain, even when not
/// `exact`.
#[derive(Clone, Debug)]
pub(crate) struct Estimate {
    /// The unknown cells that touch a number.
    pub frontier: Vec<(Spot, f64)>,
    /// The chance for each of the other unknown cells, if there are any.
    pub interior: Option<f64>,
    /// Whether the chances are exact, which they never are without a mine count.
    pub exact: bool,
    /// The logarithm of the number of layouts. It is NaN past the budget. Without a mine
    /// count each layout is weighed by its likelihood, and only ratios mean anything.
    pub ln_layouts: f64,
    /// The work of counting, without the overhead.
    pub spent: usize,
}

/// Called between the parts of the work. Its error ends the work.
type CancelCheck<'a, E> = &'a dyn Fn() -> Result<(), E>;

/// The frontier, with the counting graph of each component that the budget allowed.
pub(super) struct FrontierGraphs {
    pub frontier: Frontier,
    pub solved: Vec<(FrontierComponent, CountingGraph)>,
    pub abandoned: Vec<FrontierComponent>,
    /// What counting may cost, and what the graphs have cost.
    allowed: usize,
    spent: usize,
}

impl FrontierGraphs {
    pub(super) fn of<E: From<Impossible>>(
        logic: &mut Logic,
        budget: &Budget,
        checkpoint: CancelCheck<E>,
    ) -> Result<Self, E> {
        let allowed = budget.left().min(ESTIMATE_WORK);
        logic.deduce()?;
        checkpoint()?;
        let mut frontier = Frontier::of(logic);
        budget.spend(logic.spot_count() / 4 + OVERHEAD_PER_GROUP * frontier.groups.len());
        let (mut solved, mut abandoned, mut spent) = (Vec::new(), Vec::new(), 0);
        // Wide counts take twice the memory.
        let total = if logic.unknown_left() > MOST_CELLS_FOR_F64 { allowed / 2 } else { allowed };
        for tangle in std::mem::take(&mut frontier.tangles) {
            checkpoint()?;
            let (clues, groups) = (
                &frontier.clues[tangle.clues.clone()],
                &mut frontier.groups[tangle.groups.clone()],
            );
            if spent < total {
                group_order::improve(logic, clues, groups, budget);
            }
            let least = WORK_PER_GROUP * groups.len().min(MOST_FUNDED_GROUPS);
            let share = budget.part(total.saturating_sub(spent).max(least));
            match CountingGraph::build(clues, groups, &share) {
                Ok(graph) => solved.push((tangle, graph)),
                Err(GraphError::OverBudget) => abandoned.push(tangle),
                Err(GraphError::NoFilling) => {
                    return Err(Impossible::Around(logic.cell(clues[0].spot)).into());
                }
            }
            spent += share.spent();
        }
        Ok(Self { frontier, solved, abandoned, allowed, spent })
    }

    /// Counts the layouts. Abandoned components count as interior, which only admits more layouts,
    /// so certainties stay true.
    fn count<W: Weight, E: From<Impossible>>(
        &self,
        logic: &Logic,
        budget: &Budget,
        checkpoint: CancelCheck<E>,
    ) -> Result<Estimate, E> {
        let groups = |tangle: &FrontierComponent| &self.frontier.groups[tangle.groups.clone()];
        let cells: usize = self
            .solved
            .iter()
            .flat_map(|(tangle, _)| groups(tangle))
            .map(|group| usize::from(group.size))
            .sum();
        let fewest: usize = self.solved.iter().map(|(_, graph)| graph.fewest_mines()).sum();
        let spread: usize = self.solved.iter().map(|(_, graph)| graph.total_count() - 1).sum();
        let (free_cells, spare_mines) =
            (logic.unknown_left() - cells, logic.mines_left() - fewest as isize);
        let interior = match usize::try_from(spare_mines) {
            _ if !logic.is_counted() => None,
            Ok(mines) if mines <= free_cells + spread => {
                Some(Interior { cells: free_cells, mines })
            }
            _ => return Err(Impossible::MineCount.into()),
        };

        let mut counts: Vec<Vec<W>> = Vec::with_capacity(self.solved.len());
        for (_, graph) in &self.solved {
            checkpoint()?;
            counts.push(graph.forwards());
        }
        checkpoint()?;
        let totals: Vec<&[W]> = self
            .solved
            .iter()
            .zip(&counts)
            .map(|((_, graph), counts)| &counts[counts.len() - graph.total_count()..])
            .collect();
        let mines = interior.map_or(0, |interior| interior.mines);
        let joining = spread.saturating_mul(spread.min(mines)) / PRODUCTS_PER_UNIT;
        let joins_exactly = interior.is_some()
            && (joining <= self.allowed || logic.unknown_left() <= MOST_CELLS_FOR_F64);
        let combined = match interior {
            Some(interior) if joins_exactly => {
                budget.spend(joining);
                combine::exactly(&totals, interior)?
            }
            Some(interior) => combine::roughly(&totals, interior),
            None => combine::by_density(&totals, free_cells, spare_mines),
        };

        let mut frontier = Vec::with_capacity(cells);
        for (((tangle, graph), counts), outside) in
            self.solved.iter().zip(counts).zip(&combined.outside)
        {
            checkpoint()?;
            graph.backwards(counts, outside, |group, chance| {
                frontier.extend(groups(tangle)[group].cells().map(|spot| (spot, chance)))
            });
        }
        let mut estimate = Estimate {
            frontier,
            interior: (free_cells > 0).then_some(combined.interior_chance),
            exact: joins_exactly && self.abandoned.is_empty(),
            ln_layouts: match combined.ln_layouts {
                Some(ln_layouts) if self.abandoned.is_empty() => ln_layouts,
                _ => f64::NAN,
            },
            spent: self.spent
                + self.frontier.groups.len()
                + if joins_exactly { joining } else { 0 },
        };
        if !self.abandoned.is_empty() {
            checkpoint()?;
            self.guess_abandoned(logic, free_cells, &mut estimate);
        }
        Ok(estimate)
    }

    /// Scales the chances around each number in turn until they about add up to it.
    fn guess_abandoned(&self, logic: &Logic, pooled: usize, estimate: &mut Estimate) {
        let prior = estimate.interior.unwrap_or(0.0);
        if prior == 0.0 || prior == 1.0 {
            return;
        }
        let mut chances = vec![prior; logic.spot_count()];
        for clue in (0..SCALING_ROUNDS)
            .flat_map(|_| &self.abandoned)
            .flat_map(|tangle| &self.frontier.clues[tangle.clues.clone()])
        {
            let sum: f64 = logic.unknown_around(clue.spot).map(|spot| chances[spot]).sum();
            let (up, down) = (
                f64::from(clue.need) / sum,
                f64::from(clue.room - clue.need) / (f64::from(clue.room) - sum),
            );
            for spot in logic.unknown_around(clue.spot) {
                chances[spot] = (chances[spot] * up
                    / (chances[spot] * up + (1.0 - chances[spot]) * down))
                    .clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT);
            }
        }
        let groups =
            self.abandoned.iter().flat_map(|tangle| &self.frontier.groups[tangle.groups.clone()]);
        let guessed: Vec<(Spot, f64)> =
            groups.flat_map(|group| group.cells()).map(|spot| (spot, chances[spot])).collect();
        let mines = prior * pooled as f64 - guessed.iter().map(|(_, chance)| chance).sum::<f64>();
        estimate.interior =
            (pooled > guessed.len()).then(|| uncertain(mines / (pooled - guessed.len()) as f64));
        estimate.frontier.extend(guessed);
    }
}

impl Logic {
    /// Applies the simple rules, then counts the layouts of what they leave, as far as what is left
    /// of `budget` allows.
    pub(crate) fn estimate(&mut self, budget: &Budget) -> Result<Estimate, Impossible> {
        self.estimate_with_checkpoints(budget, &|| Ok(()))
    }

    /// As [`Self::estimate`], but calls `checkpoint` between tangles and between phases.
    pub(super) fn estimate_with_checkpoints<E: From<Impossible>>(
        &mut self,
        budget: &Budget,
        checkpoint: CancelCheck<E>,
    ) -> Result<Estimate, E> {
        let untangled = FrontierGraphs::of(self, budget, checkpoint)?;
        // Layout counts that are weighted by likelihood can underflow an `f64`.
        if self.is_counted() && self.unknown_left() <= MOST_CELLS_FOR_F64 {
            untangled.count::<f64, E>(self, budget, checkpoint)
        } else {
            untangled.count::<Wide, E>(self, budget, checkpoint)
        }
    }

    /// Whether the numbers are shown to contradict one another, whatever the mine count.
    pub(crate) fn contradicts_itself(&mut self, budget: &Budget) -> bool {
        self.contradiction(budget).is_some()
    }

    pub(super) fn contradiction(&mut self, budget: &Budget) -> Option<Impossible> {
        FrontierGraphs::of(self, budget, &|| Ok(())).err()
    }

    /// Settles the cells of which `estimate` is certain.
    pub(crate) fn learn(&mut self, estimate: &Estimate) {
        let is_certain = |chance: f64| chance == 0.0 || chance == 1.0;
        let interior: Vec<(Spot, f64)> = match estimate.interior {
            Some(chance) if is_certain(chance) => {
                self.interior().map(|spot| (spot, chance)).collect()
            }
            _ => Vec::new(),
        };
        for &(spot, chance) in
            estimate.frontier.iter().filter(|(_, chance)| is_certain(*chance)).chain(&interior)
        {
            self.settle(spot, if chance == 1.0 { Content::Mine } else { Content::Safe });
        }
    }

    /// The unknown cells that touch no number.
    pub(crate) fn interior(&self) -> impl Iterator<Item = Spot> + '_ {
        self.all(CellKnowledge::Unknown).filter(|&spot| !self.touches_number(spot))
    }
}

impl Estimate {
    /// The chance of a mine at a covered spot.
    pub(crate) fn chance(&self, logic: &Logic, spot: Spot) -> f64 {
        match logic.known(spot) {
            CellKnowledge::Mine => 1.0,
            CellKnowledge::Safe | CellKnowledge::Open => 0.0,
            CellKnowledge::Unknown => self
                .frontier
                .iter()
                .find(|(at, _)| *at == spot)
                .map(|&(_, chance)| chance)
                .or(self.interior)
                .unwrap_or(0.0),
        }
    }

    /// The lowest chance among the covered cells.
    pub(crate) fn lowest(&self, logic: &Logic) -> f64 {
        let chances = self.frontier.iter().map(|&(_, chance)| chance).chain(self.interior);
        if logic.has_safe() { 0.0 } else { chances.fold(1.0, f64::min) }
    }
}
