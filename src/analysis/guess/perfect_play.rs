//! Counts the layouts that perfect play wins, by searching every line of play.
//!
//! A dig is of interest only if it wins more than some `floor`. So a count of wins is exact if it
//! is above the floor that it was asked with, and otherwise is only an upper bound.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::cell_bits::{CellBits, cells_in, doubtful_cells, times_safe};
use crate::board::scramble;
use crate::budget::Budget;

/// The fixed cost of a pass over some layouts, in layouts.
const PASS_COST: usize = 8;
/// A search asks whether it is cancelled at one in this many digs.
const DIGS_PER_CHECK: usize = 256;
/// The most positions to remember: as many as fit a table of 2^21 entries, which takes 36 MB.
const MOST_REMEMBERED: usize = 1_800_000;

/// How a cell lies among the others.
pub(super) struct Surroundings {
    pub neighbours: CellBits,
    /// The cells with which it shares a number that was open before the search.
    pub sharing_a_number: CellBits,
}

#[derive(Clone, Copy)]
enum Wins {
    Exactly(u32),
    AtMost(u32),
}

/// Layouts that no safe cell tells apart, so that a guess is needed.
struct DigOutcome<'a> {
    layouts: &'a [CellBits],
    doubtful: CellBits,
    key: u64,
    /// An upper bound on the wins.
    most_wins: usize,
}

/// What may follow a dig.
struct DigOutcomes<'a> {
    /// Those that are still to be searched.
    open: Vec<DigOutcome<'a>>,
    /// An upper bound on the dig's wins, which falls as more is known.
    most_wins: usize,
    floor: usize,
}

pub(super) struct PerfectPlay<'a> {
    cells: Vec<Surroundings>,
    memo: FxHashMap<u64, Wins>,
    budget: Budget<'a>,
    digs: usize,
}

impl<'a> PerfectPlay<'a> {
    pub(super) fn new(cells: Vec<Surroundings>, budget: Budget<'a>) -> Self {
        Self { cells, memo: FxHashMap::default(), budget, digs: 0 }
    }

    /// The most wins, and the cell that gets them if they are more than both `floor` and one. Of
    /// equal cells it takes the safest, and then the first. `None` if the search has to stop.
    pub(super) fn best_dig(
        &mut self,
        layouts: &[CellBits],
        floor: usize,
    ) -> Option<(usize, Option<usize>)> {
        self.charge(layouts);
        let mut most_wins = times_safe(layouts);
        let (mut most, mut best) = (1, None);
        let mut digs: Vec<usize> = cells_in(doubtful_cells(layouts)).collect();
        digs.sort_by_key(|&cell| Reverse(most_wins[cell]));
        for cell in digs {
            if most_wins[cell] <= most || !self.can_tell(layouts, cell) {
                continue;
            }
            if most_wins[cell] <= floor {
                most = most_wins[cell];
                continue;
            }
            let floor = floor.max(most);
            let wins = self.wins_by_digging(layouts, cell, floor)?;
            if wins > floor {
                best = Some(cell);
            }
            most = most.max(wins);
            // Any other dig could follow this one, so it can do better only where this is a mine.
            let fatal: Vec<CellBits> =
                layouts.iter().copied().filter(|mines| mines >> cell & 1 == 1).collect();
            for (most_wins, spared) in most_wins.iter_mut().zip(times_safe(&fatal)) {
                *most_wins = (wins + spared).min(*most_wins);
            }
        }
        Some((most, best))
    }

    /// How many of `layouts` are won by digging `cell`. `None` if the search has to stop.
    pub(super) fn wins_by_digging(
        &mut self,
        layouts: &[CellBits],
        cell: usize,
        floor: usize,
    ) -> Option<usize> {
        self.charge(layouts);
        let is_cancelled = self.digs.is_multiple_of(DIGS_PER_CHECK) && self.budget.is_cancelled();
        self.digs += 1;
        if is_cancelled || self.budget.is_overspent() {
            return None;
        }
        let mut survived = layouts.to_vec();
        survived.retain(|mines| mines >> cell & 1 == 0);
        let mut outcomes = DigOutcomes { open: Vec::new(), most_wins: survived.len(), floor };
        self.dig_safe_cells(&mut survived, doubtful_cells(layouts), &mut outcomes);

        let DigOutcomes { mut open, mut most_wins, .. } = outcomes;
        // The losses in the small outcomes are cheap to find, and raise the floor for the large.
        open.sort_by_key(|outcome| outcome.layouts.len());
        for outcome in open {
            if most_wins <= floor {
                break;
            }
            let elsewhere = most_wins - outcome.most_wins;
            most_wins = elsewhere + self.wins(&outcome, floor.saturating_sub(elsewhere))?;
        }
        Some(most_wins)
    }

    /// Splits `layouts` by what the safe cells among `covered` show, until a guess is needed.
    fn dig_safe_cells<'l>(
        &self,
        layouts: &'l mut [CellBits],
        mut covered: CellBits,
        outcomes: &mut DigOutcomes<'l>,
    ) {
        if layouts.len() <= 1 || outcomes.most_wins <= outcomes.floor {
            return;
        }
        self.charge(layouts);
        let doubtful = doubtful_cells(layouts);
        covered &= doubtful | !layouts[0];
        for cell in cells_in(covered & !doubtful) {
            covered &= !(1 << cell);
            let around = self.cells[cell].neighbours & doubtful;
            if around != 0 && self.can_tell(layouts, cell) {
                let mut rest = layouts;
                while !rest.is_empty() {
                    let alike = gather_alike(rest, around);
                    let (part, others) = rest.split_at_mut(alike);
                    self.dig_safe_cells(part, covered, outcomes);
                    rest = others;
                }
                return;
            }
        }
        if layouts.len() == 2 {
            // A coin toss needs no search.
            outcomes.most_wins -= 1;
            return;
        }
        let outcome = self.outcome(layouts, doubtful);
        outcomes.most_wins -= layouts.len() - outcome.most_wins;
        outcomes.open.push(outcome);
    }

    /// Bounds the wins by what is remembered, or else by the safest guess that tells something.
    fn outcome<'l>(&self, layouts: &'l [CellBits], doubtful: CellBits) -> DigOutcome<'l> {
        let key = key_of(layouts, doubtful);
        let most_wins = match self.memo.get(&key) {
            Some(&(Wins::Exactly(wins) | Wins::AtMost(wins))) => wins as usize,
            None => {
                self.charge(layouts);
                let safe = times_safe(layouts);
                cells_in(doubtful).fold(1, |most, cell| {
                    if safe[cell] > most && self.can_tell(layouts, cell) {
                        safe[cell]
                    } else {
                        most
                    }
                })
            }
        };
        DigOutcome { layouts, doubtful, key, most_wins }
    }

    /// How many of an outcome's layouts perfect play wins.
    fn wins(&mut self, outcome: &DigOutcome, floor: usize) -> Option<usize> {
        // A guess that tells something wins two layouts at least, so a bound of two is exact.
        if outcome.most_wins <= floor.max(2) {
            return Some(outcome.most_wins);
        }
        match self.memo.get(&outcome.key) {
            Some(&Wins::Exactly(wins)) => return Some(wins as usize),
            Some(&Wins::AtMost(wins)) if wins as usize <= floor => return Some(wins as usize),
            _ => {}
        }
        let wins = match self.isolated_region(outcome) {
            Some(region) => self.wins_apart(outcome, region, floor)?,
            None => self.best_dig(outcome.layouts, floor)?.0,
        };
        let wins = wins.min(outcome.most_wins);
        if self.memo.len() >= MOST_REMEMBERED {
            self.memo.clear();
        }
        let known = if wins > floor { Wins::Exactly } else { Wins::AtMost };
        self.memo.insert(outcome.key, known(wins as u32));
        Some(wins)
    }

    /// An isolated `region` and the rest are separate games, so their wins multiply.
    fn wins_apart(
        &mut self,
        outcome: &DigOutcome,
        region: CellBits,
        floor: usize,
    ) -> Option<usize> {
        self.charge(outcome.layouts);
        let first = outcome.layouts[0];
        let mut games = [region, outcome.doubtful & !region].map(|cells| {
            let mut layouts = outcome.layouts.to_vec();
            layouts.retain(|mines| (mines ^ first) & !cells == 0);
            (layouts, cells)
        });
        games.sort_by_key(|(layouts, _)| layouts.len());
        let [small, large] = games.each_ref().map(|(layouts, cells)| self.outcome(layouts, *cells));
        let small_wins = self.wins(&small, 0)?;
        Some(small_wins * self.wins(&large, floor / small_wins)?)
    }

    /// Some of the doubtful cells, which always hold the same number of mines, and neither touch
    /// the others nor share a number with them.
    fn isolated_region(&self, outcome: &DigOutcome) -> Option<CellBits> {
        let DigOutcome { layouts, doubtful, .. } = *outcome;
        let safe = !doubtful & !layouts[0];
        let mut left = doubtful;
        while left != 0 {
            let (mut region, mut added) = (0, 1 << left.trailing_zeros());
            while added != 0 {
                region |= added;
                let (mut reached, mut touched) = (0, 0);
                for cell in cells_in(added) {
                    touched |= self.cells[cell].neighbours;
                    reached |= self.cells[cell].sharing_a_number;
                }
                for number in cells_in(touched & safe) {
                    reached |= self.cells[number].neighbours;
                }
                added = (reached | touched) & doubtful & !region;
            }
            if region != doubtful && !count_varies(layouts.iter().copied(), region) {
                return Some(region);
            }
            left &= !region;
        }
        None
    }

    /// Whether `cell` can show more than one number. Digging any other cell gives no information.
    fn can_tell(&self, layouts: &[CellBits], cell: usize) -> bool {
        let survived = layouts.iter().copied().filter(|mines| mines >> cell & 1 == 0);
        count_varies(survived, self.cells[cell].neighbours)
    }

    fn charge(&self, layouts: &[CellBits]) {
        self.budget.spend(layouts.len() + PASS_COST);
    }
}

/// Whether the layouts differ in how many mines they have in `cells`.
fn count_varies(layouts: impl Iterator<Item = CellBits>, cells: CellBits) -> bool {
    let mut counts = layouts.map(|mines| (mines & cells).count_ones());
    counts.next().is_some_and(|first| counts.any(|count| count != first))
}

/// Moves to the front the layouts with as many mines in `cells` as the first, and counts them.
fn gather_alike(layouts: &mut [CellBits], cells: CellBits) -> usize {
    let count = (layouts[0] & cells).count_ones();
    let mut alike = 1;
    for index in 1..layouts.len() {
        // Swapping every layout is faster than a branch that cannot be predicted.
        let is_alike = (layouts[index] & cells).count_ones() == count;
        layouts.swap(alike, index);
        alike += usize::from(is_alike);
    }
    alike
}

/// A hash of the layouts, in any order. It leaves out the settled cells, so positions that differ
/// only in those are searched once.
fn key_of(layouts: &[CellBits], doubtful: CellBits) -> u64 {
    layouts.iter().fold(0, |sum, mines| sum.wrapping_add(scramble(mines & doubtful)))
}
