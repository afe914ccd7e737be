//! Every layout of a few unknown cells, listed one by one.

use super::cell_bits::{CellBits, MOST_CELLS};
use super::stuck_position::StuckPosition;
use crate::budget::Budget;
use crate::solver::{Logic, Spot};

/// The most layouts that the bot and a review search. More would slow them, and win hardly more.
pub(super) const FEW_LAYOUTS: usize = 1000;
/// The most cell assignments to try while listing layouts, or else so many for each one allowed.
const LISTING_WORK: usize = 2_000_000;
const LISTING_WORK_PER_LAYOUT: usize = 200;
/// The tolerance for treating a sum of chances as a whole number.
const NEARLY_WHOLE: f64 = 1e-6;

/// All the layouts of some cells, each equally likely.
pub(super) struct Layouts {
    pub spots: Vec<Spot>,
    pub mines: Vec<CellBits>,
}

impl Layouts {
    /// Lists the layouts of the whole board, if they are few.
    pub(super) fn of_ending(position: &StuckPosition) -> Option<Self> {
        Self::of_ending_up_to(position, FEW_LAYOUTS)
    }

    /// Lists the layouts of the whole board, if there are no more than `most`.
    pub(super) fn of_ending_up_to(position: &StuckPosition, most: usize) -> Option<Self> {
        let count = position.estimate.ln_layouts.exp().round();
        if !position.estimate.exact || count > most as f64 {
            return None;
        }
        let mut spots = position.regions().concat();
        spots.sort_by_key(|&spot| position.is_interior(spot));
        Self::list(position, spots, Some(position.logic.mines_left() as usize), most)
    }

    /// Lists the layouts of one of [`StuckPosition::regions`], if all hold the same number of
    /// mines, so that the region can be played on its own.
    pub(super) fn of_isolated(position: &StuckPosition, region: &[Spot]) -> Option<Self> {
        let mean: f64 = region.iter().map(|&spot| position.risk(spot)).sum();
        if (mean - mean.round()).abs() > NEARLY_WHOLE
            || region.iter().any(|&spot| position.is_interior(spot))
        {
            return None;
        }
        Self::list(position, region.to_vec(), None, FEW_LAYOUTS).filter(|layouts| {
            layouts.mines.iter().all(|mines| f64::from(mines.count_ones()) == mean.round())
        })
    }

    fn list(
        position: &StuckPosition,
        spots: Vec<Spot>,
        mine_count: Option<usize>,
        most: usize,
    ) -> Option<Self> {
        if spots.len() > MOST_CELLS {
            return None;
        }
        let logic = position.logic;
        let quotas_of = |(index, &spot): (usize, &Spot)| {
            let quota = |cells: CellBits, need: usize| Quota {
                cells,
                need: need as u32,
                room_after: (cells >> index >> 1).count_ones(),
            };
            let numbers = logic.around(spot).into_iter().filter(|&next| logic.is_unfinished(next));
            let all = CellBits::MAX >> (MOST_CELLS - spots.len());
            numbers
                .map(|number| quota(around(logic, &spots, number), logic.need(number).into()))
                .chain(mine_count.map(|mines| quota(all, mines)))
                .collect()
        };
        let quotas: Vec<Vec<Quota>> = spots.iter().enumerate().map(quotas_of).collect();
        let budget = position.budget.part(LISTING_WORK.max(most * LISTING_WORK_PER_LAYOUT));
        let mut lister = Lister { quotas: &quotas, found: Vec::new(), most, budget };
        lister.decide(0, 0)?;
        Some(Self { spots, mines: lister.found })
    }
}

/// The set of `spots` that touch `centre`.
pub(super) fn around(logic: &Logic, spots: &[Spot], centre: Spot) -> CellBits {
    let index_of = |next: &Spot| spots.iter().position(|spot| spot == next);
    logic.around(centre).iter().filter_map(index_of).fold(0, |cells, index| cells | 1 << index)
}

/// A constraint on one cell, from a number or from the mine count.
struct Quota {
    cells: CellBits,
    need: u32,
    /// How many of `cells` come after the constrained cell in the search order.
    room_after: u32,
}

struct Lister<'a> {
    /// For each cell, its constraints.
    quotas: &'a [Vec<Quota>],
    found: Vec<CellBits>,
    /// The listing fails if it finds more layouts than this.
    most: usize,
    budget: Budget<'a>,
}

impl Lister<'_> {
    /// Tries the cell at `index` both ways, given the `mines` before it.
    fn decide(&mut self, index: usize, mines: CellBits) -> Option<()> {
        if self.budget.is_spent() {
            return None;
        }
        self.budget.spend(1);
        let Some(quotas) = self.quotas.get(index) else {
            self.found.push(mines);
            return (self.found.len() <= self.most).then_some(());
        };
        let (mut can_be_safe, mut can_be_mine) = (true, true);
        for quota in quotas {
            let lacking = quota.need - (quota.cells & mines).count_ones();
            can_be_safe &= lacking <= quota.room_after;
            can_be_mine &= lacking > 0;
        }
        if can_be_safe {
            self.decide(index + 1, mines)?;
        }
        if can_be_mine {
            self.decide(index + 1, mines | 1 << index)?;
        }
        Some(())
    }
}
