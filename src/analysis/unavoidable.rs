//! Guesses that no play elsewhere can ever inform.
//!
//! A region of uncertain cells is sealed if it holds the same number of mines in every layout that
//! fits, and adds the same to the number of every cell outside it. Nothing outside then depends on
//! how its mines lie.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::board::{Cell, Position};
use crate::budget::Budget;
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::solver::{CellKnowledge, Content, ESTIMATE_WORK, Estimate, Logic, Spot};

/// A region that passes any of these limits is not called sealed.
const MOST_CELLS: usize = 20;
const MOST_ARRANGEMENTS: usize = 4096;
const MOST_SOLVER_CALLS: usize = 16;
const MOST_WORK: usize = 2 * ESTIMATE_WORK;
const CELLS_COPIED_PER_UNIT: usize = 8;

/// How many cells of one position are examined for the odds overlay, and with how much work in all.
const MOST_CELLS_EXAMINED: usize = 20_000;
const OVERLAY_WORK: usize = 4 * ESTIMATE_WORK;

/// A sum of chances this near to a whole number is taken for it, until that is checked.
const ROUNDING: f64 = 1e-6;

/// A bit for each cell of a region.
type CellSet = u32;

/// Some of a region's cells, which a number outside it counts together.
#[derive(Clone, Copy, Default)]
struct Share {
    cells: CellSet,
    mean_mines: f64,
}

impl Share {
    fn add(&mut self, place: usize, chance: f64) {
        self.cells |= 1 << place;
        self.mean_mines += chance;
    }

    /// Whether the mine count could be constant, which requires its mean to be a whole number.
    fn may_be_fixed(self) -> bool {
        (self.mean_mines - self.mean_mines.round()).abs() < ROUNDING
    }

    fn mines_in(self, arrangement: CellSet) -> u32 {
        (self.cells & arrangement).count_ones()
    }

    fn is_at_its_mean_in(self, arrangement: CellSet) -> bool {
        self.mines_in(arrangement) == self.mean_mines.round() as u32
    }
}

/// An open number, or the mine count: `need` of its `room` uncertain cells are mines.
struct Limit {
    share: Share,
    need: u32,
    room: u32,
}

impl Limit {
    fn allows(&self, arrangement: CellSet, decided: CellSet) -> bool {
        let mines = self.share.mines_in(arrangement);
        let undecided = self.room - (self.share.cells & decided).count_ones();
        mines <= self.need && self.need <= mines + undecided
    }
}

/// Uncertain cells, and what each cell outside that could show a number sees of them.
#[derive(Default)]
struct UncertainRegion {
    spots: Vec<Spot>,
    whole: Share,
    observers: BTreeMap<Spot, Share>,
}

impl UncertainRegion {
    fn keeps_its_counts_in(&self, arrangement: CellSet) -> bool {
        let mut shares = self.observers.values().chain([&self.whole]);
        shares.all(|share| share.is_at_its_mean_in(arrangement))
    }
}

/// Finds the sealed regions of one position.
pub(super) struct SealedRegions<'a> {
    logic: &'a Logic,
    frontier: FxHashMap<Spot, f64>,
    interior_chance: f64,
    is_exact: bool,
    budget: &'a Budget<'a>,
}

impl<'a> SealedRegions<'a> {
    /// Prepares the search. `logic` must have learnt the certainties of `estimate`.
    pub(super) fn new(logic: &'a Logic, estimate: &Estimate, budget: &'a Budget) -> Self {
        Self {
            logic,
            frontier: estimate.frontier.iter().copied().collect(),
            interior_chance: estimate.interior.unwrap_or(0.0),
            is_exact: estimate.exact,
            budget,
        }
    }

    pub(super) fn chance(&self, spot: Spot) -> f64 {
        self.frontier.get(&spot).copied().unwrap_or(self.interior_chance)
    }

    /// The cells of a sealed region that holds `spot`.
    pub(super) fn around(&self, spot: Spot) -> Option<Vec<Spot>> {
        self.sealed_around(spot).map(|region| region.spots)
    }

    fn sealed_around(&self, spot: Spot) -> Option<UncertainRegion> {
        if !self.is_exact || self.logic.known(spot) != CellKnowledge::Unknown {
            return None;
        }
        self.grow(spot).filter(|region| self.is_sealed(region))
    }

    /// The mines of each way to fill the sealed region that holds `spot`. All are equally likely.
    pub(super) fn ways_around(&self, spot: Spot) -> Option<Vec<Vec<Spot>>> {
        let region = self.sealed_around(spot)?;
        let mut ways = arrangements(region.spots.len(), &self.limits(&region))?;
        ways.retain(|&way| region.keeps_its_counts_in(way));
        let mines = |way: CellSet| {
            let mined = region.spots.iter().enumerate().filter(|(place, _)| way & 1 << place != 0);
            mined.map(|(_, &spot)| spot).collect()
        };
        Some(ways.into_iter().map(mines).collect())
    }

    /// Grows a region from `start` until none of its mine counts is sure to vary.
    fn grow(&self, start: Spot) -> Option<UncertainRegion> {
        let (mut region, mut joining) = (UncertainRegion::default(), vec![start]);
        while !joining.is_empty() {
            if region.spots.len() + joining.len() > MOST_CELLS {
                return None;
            }
            joining.into_iter().for_each(|spot| self.add(&mut region, spot));
            joining = self.missing_from(&region)?;
        }
        Some(region)
    }

    fn add(&self, region: &mut UncertainRegion, spot: Spot) {
        let (place, chance) = (region.spots.len(), self.chance(spot));
        region.spots.push(spot);
        region.whole.add(place, chance);
        region.observers.remove(&spot);
        for next in self.logic.around(spot) {
            let can_show_a_number = match self.logic.known(next) {
                CellKnowledge::Open => self.logic.is_unfinished(next),
                CellKnowledge::Mine => false,
                CellKnowledge::Safe | CellKnowledge::Unknown => true,
            };
            if can_show_a_number && !region.spots.contains(&next) {
                region.observers.entry(next).or_default().add(place, chance);
            }
        }
    }

    /// The next cells that the region cannot be sealed without. `None` if nothing would seal it.
    fn missing_from(&self, region: &UncertainRegion) -> Option<Vec<Spot>> {
        let logic = self.logic;
        let is_outside = |spot: &Spot| !region.spots.contains(spot);
        let informed = |known: CellKnowledge| {
            let varying = region.observers.iter().filter(|(_, share)| !share.may_be_fixed());
            varying.map(|(&spot, _)| spot).filter(move |&spot| logic.known(spot) == known)
        };

        // The smallest number first: a coin toss may lie wholly within a larger one.
        let cells_of = |number| logic.unknown_around(number).filter(is_outside);
        if let Some(number) =
            informed(CellKnowledge::Open).min_by_key(|&number| cells_of(number).count())
        {
            return Some(cells_of(number).collect());
        }
        if informed(CellKnowledge::Safe).next().is_some() {
            return None;
        }
        if let Some(spot) = informed(CellKnowledge::Unknown).next() {
            return Some(vec![spot]);
        }
        if region.whole.may_be_fixed() {
            return Some(Vec::new());
        }
        (logic.unknown_left() <= MOST_CELLS)
            .then(|| logic.all(CellKnowledge::Unknown).filter(is_outside).collect())
    }

    /// Whether no layout fits an arrangement in which a count is off its mean.
    fn is_sealed(&self, region: &UncertainRegion) -> bool {
        let limits = self.limits(region);
        let Some(arrangements) = arrangements(region.spots.len(), &limits) else { return false };

        // Arrangements that give every limit the same count fit, or fail to fit, together.
        let mut tried = BTreeSet::new();
        let budget = self.budget.part(MOST_WORK);
        for arrangement in arrangements {
            if region.keeps_its_counts_in(arrangement) {
                continue;
            }
            let counts: Vec<u32> =
                limits.iter().map(|limit| limit.share.mines_in(arrangement)).collect();
            if tried.insert(counts)
                && (tried.len() > MOST_SOLVER_CALLS
                    || budget.is_spent()
                    || self.may_fit(region, arrangement, &budget))
            {
                return false;
            }
        }
        true
    }

    fn limits(&self, region: &UncertainRegion) -> Vec<Limit> {
        let logic = self.logic;
        let numbers = region.observers.iter().filter(|(spot, _)| logic.is_unfinished(**spot));
        let mine_count = Limit {
            share: region.whole,
            need: logic.mines_left() as u32,
            room: logic.unknown_left() as u32,
        };
        numbers
            .map(|(&number, &share)| Limit {
                share,
                need: logic.need(number).into(),
                room: logic.unknown_around(number).count() as u32,
            })
            .chain([mine_count])
            .collect()
    }

    fn may_fit(&self, region: &UncertainRegion, arrangement: CellSet, budget: &Budget) -> bool {
        budget.spend(self.logic.size().area() / CELLS_COPIED_PER_UNIT);
        let mut supposed = self.logic.clone();
        for (place, &spot) in region.spots.iter().enumerate() {
            let is_mine = arrangement & 1 << place != 0;
            supposed.settle(spot, if is_mine { Content::Mine } else { Content::Safe });
        }
        supposed.estimate(&budget.part(ESTIMATE_WORK)).is_ok()
    }
}

/// Every set of mines among `cells` cells that each limit allows, unless there are too many.
fn arrangements(cells: usize, limits: &[Limit]) -> Option<Vec<CellSet>> {
    let (mut arrangements, mut decided) = (vec![0], 0);
    for cell in (0..cells).map(|place| 1 << place) {
        decided |= cell;
        arrangements = arrangements
            .into_iter()
            .flat_map(|so_far| [so_far, so_far | cell])
            .filter(|&mines| limits.iter().all(|limit| limit.allows(mines, decided)))
            .collect();
        if arrangements.len() > MOST_ARRANGEMENTS {
            return None;
        }
    }
    Some(arrangements)
}

/// The cells on which a guess would be unavoidable.
pub(crate) fn unavoidable_cells(
    position: &Position,
    cancelled: Cancelled,
) -> Result<BTreeSet<Cell>> {
    let budget = &Budget::for_area(OVERLAY_WORK, position.view().size().area()).unless(cancelled);
    let (logic, estimate) = position.solved(budget)?;
    let regions = SealedRegions::new(&logic, &estimate, budget);
    // Cells that touch no number can trade mines, so a sealed region holds all of them or none.
    let interior = logic.interior().take(MOST_CELLS);
    let mut cells = BTreeSet::new();
    for spot in
        interior.chain(estimate.frontier.iter().map(|&(spot, _)| spot)).take(MOST_CELLS_EXAMINED)
    {
        budget.check_cancelled()?;
        if budget.is_spent() {
            break;
        }
        if !cells.contains(&logic.cell(spot)) {
            cells.extend(regions.around(spot).into_iter().flatten().map(|it| logic.cell(it)));
        }
    }
    Ok(cells)
}

#[cfg(test)]
mod tests {
    use proptest::strategy::{Strategy, ValueTree};
    use proptest::test_runner::TestRunner;

    use super::*;
    use crate::board::View;
    use crate::cancel::NEVER;
    use crate::testing::{any_position, layouts_fitting, seeded};

    /// The view, with `=` on each unavoidable guess.
    fn marked(rows: &str, mines: usize) -> String {
        let view: View = rows.replace(' ', "\n").parse().unwrap();
        let mut rows = view.rows();
        for Cell { row, col } in
            unavoidable_cells(&crate::testing::position(view, mines), NEVER).unwrap()
        {
            rows[usize::from(row)].replace_range(usize::from(col)..=usize::from(col), "=");
        }
        rows.join(" ")
    }

    #[test]
    fn the_shapes_that_players_know_are_found() {
        for (rows, mines, expected) in [
            // Safe cells that see both halves of a coin toss tell nothing.
            ("01## 01##", 1, "01=# 01=#"),
            ("1## 1## ###", 2, "1## 1## ###"),
            // The left pair lies within two larger numbers. A safe cell will settle the right one.
            ("1#2# 3#4# XXX#", 5, "1=2# 3=4# XXX#"),
            // The mine count rules out the arrangement that has one mine.
            ("##1 ##2 12X", 3, "==1 ==2 12X"),
            // Only the mine count ties these two cells.
            ("##101##", 3, "=#101#="),
        ] {
            assert_eq!(marked(rows, mines), expected);
        }
    }

    fn number_at(cell: Cell, mines: &[Cell]) -> Option<usize> {
        let touching = mines.iter().filter(|mine| mine.distance(cell) == 1).count();
        (!mines.contains(&cell)).then_some(touching)
    }

    /// Digs the cells of `elsewhere` in every order and with every result, guesses included.
    /// After each dig, each arrangement of `region` has to be as likely as it was.
    fn assert_uninformed(layouts: &[Vec<Cell>], region: &[Cell], elsewhere: &[Cell]) {
        let tally = |layouts: &[Vec<Cell>]| {
            let mut tally = BTreeMap::<Vec<bool>, usize>::new();
            for mines in layouts {
                *tally
                    .entry(region.iter().map(|cell| mines.contains(cell)).collect())
                    .or_default() += 1;
            }
            tally
        };
        let before = tally(layouts);
        for (place, &dug) in elsewhere.iter().enumerate() {
            let mut results = BTreeMap::<usize, Vec<Vec<Cell>>>::new();
            for mines in layouts {
                if let Some(number) = number_at(dug, mines) {
                    results.entry(number).or_default().push(mines.clone());
                }
            }
            for left in results.values() {
                let after = tally(left);
                for (arrangement, times) in &before {
                    let now = after.get(arrangement).unwrap_or(&0);
                    assert_eq!(
                        now * layouts.len(),
                        times * left.len(),
                        "{dug} tells of {region:?}"
                    );
                }
                // The order of digs makes no difference to what they show.
                assert_uninformed(left, region, &elsewhere[place + 1..]);
            }
        }
    }

    #[test]
    fn no_play_elsewhere_informs_an_unavoidable_guess() {
        let (mut runner, positions) = (TestRunner::new(seeded(1)), any_position());
        let (mut with_play_elsewhere, mut with_a_guess_elsewhere) = (0, 0);
        for _ in 0..1500 {
            let (layout, view) = positions.new_tree(&mut runner).unwrap().current();
            let mines = layout.shape().mines;
            let budget = &Budget::unlimited();
            let (logic, estimate) =
                crate::testing::position(view.clone(), mines).solved(budget).unwrap();
            let regions = SealedRegions::new(&logic, &estimate, budget);
            let sealed: BTreeSet<BTreeSet<Cell>> = logic
                .all(CellKnowledge::Unknown)
                .filter_map(|spot| regions.around(spot))
                .map(|spots| spots.into_iter().map(|spot| logic.cell(spot)).collect())
                .collect();
            for region in sealed {
                let is_elsewhere =
                    |cell: &Cell| !view.tile(*cell).is_dug() && !region.contains(cell);
                let elsewhere: Vec<Cell> = view.size().cells().filter(is_elsewhere).collect();
                let layouts = layouts_fitting(&view, Some(mines), |_| true);
                for cell in &region {
                    assert!(layouts.iter().any(|mines| mines.contains(cell)), "{cell} is safe");
                }
                let mined = |mines: &Vec<Cell>| {
                    BTreeSet::from_iter(mines.iter().copied().filter(|it| region.contains(it)))
                };
                let spot = logic.spot(*region.first().unwrap());
                if regions.around(spot).is_some_and(|spots| spots.len() == region.len()) {
                    let cells = |way: Vec<Spot>| way.into_iter().map(|it| logic.cell(it)).collect();
                    let ways = regions.ways_around(spot).unwrap().into_iter().map(cells);
                    assert_eq!(BTreeSet::from_iter(ways), layouts.iter().map(mined).collect());
                }
                with_play_elsewhere += usize::from(logic.has_safe());
                with_a_guess_elsewhere += usize::from(region.len() < logic.unknown_left());
                assert_uninformed(&layouts, &Vec::from_iter(region), &elsewhere);
            }
        }
        assert!(
            with_play_elsewhere > 30 && with_a_guess_elsewhere > 10,
            "{with_play_elsewhere} {with_a_guess_elsewhere}"
        );
    }
}
