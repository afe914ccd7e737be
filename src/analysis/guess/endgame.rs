//! With few layouts left, every line of play can be searched for the dig that wins most of them.
//!
//! A dig is of interest only if it wins more than some `floor`. So a count of wins is exact if it
//! is above the floor that it was asked with, and otherwise is only an upper bound.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::advantage::Chances;
use super::layouts::{CellBits, Layouts, MOST_CELLS, around};
use super::stuck_position::StuckPosition;
use crate::board::SeededRng;
use crate::budget::Budget;
use crate::solver::Spot;

/// What the bot's search may cost. Past it, the search gives up.
const BOT_SEARCH_WORK: usize = 6_000_000;
const WORK_PER_LAYOUT: usize = 3;
/// A search asks whether it is cancelled at one in this many digs.
const DIGS_PER_CHECK: usize = 1024;
/// The fixed cost of examining a position, in layouts.
const POSITION_COST: usize = 8;

/// What a cell shows, as the bit of that number. A mine has no bit.
type NumberBit = u16;
const MINE: NumberBit = 0;

struct EndgameLayout {
    mines: CellBits,
    shows: [NumberBit; MOST_CELLS],
    /// A random hash. The sum of these is the memo key of a set of layouts.
    key: u64,
}

#[derive(Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

pub(super) struct Endgame<'a> {
    spots: Vec<Spot>,
    layouts: Vec<EndgameLayout>,
    search: EndgameSearch<'a>,
}

impl<'a> Endgame<'a> {
    /// A search as deep as the bot's.
    pub(super) fn new(position: &StuckPosition<'a>, layouts: Layouts) -> Self {
        Self::within(position, layouts, BOT_SEARCH_WORK)
    }

    /// A search that may cost `work` in all.
    pub(super) fn within(
        position: &StuckPosition<'a>,
        Layouts { spots, mines }: Layouts,
        work: usize,
    ) -> Self {
        let neighbours: Vec<CellBits> =
            spots.iter().map(|&spot| around(position.logic, &spots, spot)).collect();
        let mut dice = SeededRng::new(0);
        let layout = |mines: CellBits| {
            let mut shows = [MINE; MOST_CELLS];
            for (cell, around) in neighbours.iter().enumerate() {
                if mines >> cell & 1 == 0 {
                    shows[cell] = 1 << (mines & around).count_ones();
                }
            }
            EndgameLayout { mines, shows, key: dice.below(usize::MAX) as u64 }
        };
        let search = EndgameSearch {
            cells: spots.len(),
            memo: FxHashMap::default(),
            budget: position.budget.part(work),
            digs: 0,
        };
        Self { layouts: mines.into_iter().map(layout).collect(), spots, search }
    }

    /// The dig that wins most, and its chance of winning. `None` if the budget runs out.
    pub(super) fn best_dig(&mut self) -> Option<(Spot, f64)> {
        let mut layouts: Vec<&EndgameLayout> = self.layouts.iter().collect();
        let survey = CellStatistics::of(&layouts);
        let (wins, best) = self.search.best(&mut layouts, &survey, 0)?;
        // If no dig wins more than one layout, any will do, and the safest lasts longest.
        let safest = || (0..self.spots.len()).min_by_key(|&cell| Reverse(survey.survivors[cell]));
        best.or_else(safest).map(|cell| (self.spots[cell], wins as f64 / layouts.len() as f64))
    }

    /// The chance of winning by digging `spot`, and playing perfectly from there.
    pub(super) fn chance_from(&mut self, spot: Spot) -> Option<f64> {
        let cell = self.spots.iter().position(|&known| known == spot)?;
        let mut layouts: Vec<&EndgameLayout> = self.layouts.iter().collect();
        let wins = self.search.wins_by_digging(&mut layouts, cell, 0)?;
        Some(wins as f64 / layouts.len() as f64)
    }

    pub(super) fn compare(&mut self, preferred: Spot, other: Spot) -> Option<Chances> {
        Some(Chances { preferred: self.chance_from(preferred)?, other: self.chance_from(other)? })
    }
}

/// For each cell, the numbers that it can show and in how many of the layouts it is safe.
struct CellStatistics {
    numbers: [NumberBit; MOST_CELLS],
    survivors: [u16; MOST_CELLS],
}

impl CellStatistics {
    fn of(layouts: &[&EndgameLayout]) -> Self {
        let (mut numbers, mut survivors) = ([MINE; MOST_CELLS], [0; MOST_CELLS]);
        for layout in layouts {
            for cell in 0..MOST_CELLS {
                numbers[cell] |= layout.shows[cell];
                survivors[cell] += u16::from(layout.shows[cell] != MINE);
            }
        }
        Self { numbers, survivors }
    }

    /// Whether `cell` can show more than one number. Digging any other cell gives no information.
    fn tells(&self, cell: usize) -> bool {
        self.numbers[cell] != MINE && !self.numbers[cell].is_power_of_two()
    }
}

struct EndgameSearch<'a> {
    cells: usize,
    memo: FxHashMap<u64, Wins>,
    budget: Budget<'a>,
    digs: usize,
}

impl EndgameSearch<'_> {
    /// Charges the budget for a dig on this many layouts. `None` if the search has to stop.
    fn spend(&mut self, layouts: usize) -> Option<()> {
        self.budget.spend((layouts + POSITION_COST) * WORK_PER_LAYOUT);
        self.digs += 1;
        let is_cancelled = self.digs.is_multiple_of(DIGS_PER_CHECK) && self.budget.is_cancelled();
        if is_cancelled || self.budget.is_overspent() { None } else { Some(()) }
    }

    /// How many of `layouts` perfect play wins.
    fn wins(&mut self, layouts: &mut [&EndgameLayout], floor: usize) -> Option<usize> {
        if layouts.len() <= floor.max(1) {
            return Some(layouts.len());
        }
        let key = layouts.iter().fold(0, |sum: u64, layout| sum.wrapping_add(layout.key));
        match self.memo.get(&key) {
            Some(&Wins::Exactly(wins)) => return Some(wins),
            Some(&Wins::AtMost(wins)) if wins <= floor => return Some(wins),
            _ => {}
        }
        let (wins, _) = self.best(layouts, &CellStatistics::of(layouts), floor)?;
        self.memo.insert(key, if wins > floor { Wins::Exactly(wins) } else { Wins::AtMost(wins) });
        Some(wins)
    }

    /// The most wins, and the cell that gets them if they are more than both `floor` and one.
    fn best(
        &mut self,
        layouts: &mut [&EndgameLayout],
        survey: &CellStatistics,
        floor: usize,
    ) -> Option<(usize, Option<usize>)> {
        let survivors = |cell: usize| usize::from(survey.survivors[cell]);
        let telling = (0..self.cells).filter(|&cell| survey.tells(cell));
        // A safe cell that tells something costs nothing, so no other dig need be tried.
        if let Some(cell) = telling.clone().find(|&cell| survivors(cell) == layouts.len()) {
            return Some((self.wins_by_digging(layouts, cell, floor)?, Some(cell)));
        }
        let (mut most, mut best) = (floor.max(1), None);
        let mut digs: Vec<usize> = telling.filter(|&cell| survivors(cell) > most).collect();
        digs.sort_by_key(|&cell| Reverse(survivors(cell)));
        let mut tried: CellBits = 0;
        for cell in digs {
            if survivors(cell) <= most {
                break;
            }
            // Skip a cell if one already tried is safe whenever this one is: it cannot be better.
            let lived = layouts.iter().filter(|layout| layout.shows[cell] != MINE);
            if tried & !lived.fold(0, |mined, layout| mined | layout.mines) != 0 {
                continue;
            }
            tried |= 1 << cell;
            let wins = self.wins_by_digging(layouts, cell, most)?;
            if wins > most {
                (most, best) = (wins, Some(cell));
            }
        }
        Some((most, best))
    }

    fn wins_by_digging(
        &mut self,
        layouts: &mut [&EndgameLayout],
        cell: usize,
        floor: usize,
    ) -> Option<usize> {
        self.spend(layouts.len())?;
        layouts.sort_unstable_by_key(|layout| layout.shows[cell]);
        let mut parts: Vec<&mut [&EndgameLayout]> = layouts
            .chunk_by_mut(|a, b| a.shows[cell] == b.shows[cell])
            .filter(|part| part[0].shows[cell] != MINE)
            .collect();
        // The losses in the small parts are cheap to find, and raise the floor for the large.
        parts.sort_by_key(|part| part.len());
        let mut hope: usize = parts.iter().map(|part| part.len()).sum();
        for part in parts {
            let elsewhere = hope - part.len();
            hope = elsewhere + self.wins(part, floor.saturating_sub(elsewhere))?;
            if hope <= floor {
                break;
            }
        }
        Some(hope)
    }
}
