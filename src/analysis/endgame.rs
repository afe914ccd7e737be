//! With few layouts left, every line of play can be searched for the dig that wins most of them.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::solver::{Estimate, Known, Logic, Spot};

const MOST_LAYOUTS: f64 = 1500.0;
/// In layouts looked at. Past it, the search gives up and the ordinary guess is used.
const BUDGET: usize = 20_000_000;

/// A bit for each unknown cell.
type Cells = u128;

/// The dig with the best chance of winning the game, if that is within reach.
pub(crate) fn best_dig(logic: &Logic, estimate: &Estimate) -> Option<Spot> {
    if !estimate.exact
        || estimate.ln_layouts > MOST_LAYOUTS.ln()
        || logic.unknown_left() > Cells::BITS as usize
    {
        return None;
    }
    let spots: Vec<Spot> = logic.all(Known::Unknown).collect();
    let around = |spot: Spot| {
        logic
            .around(spot)
            .iter()
            .filter_map(|next| spots.binary_search(next).ok())
            .fold(0, |mask, bit| mask | 1 << bit)
    };
    let mut rules: Vec<(Cells, u32)> =
        logic.unfinished().map(|number| (around(number), logic.need(number).into())).collect();
    rules.push(((0..spots.len()).fold(0, |mask, bit| mask | 1 << bit), logic.mines_left() as u32));

    let mut search = Search {
        neighbours: spots.iter().map(|&spot| around(spot)).collect(),
        memo: FxHashMap::default(),
        budget: BUDGET,
    };
    let mut layouts = Vec::new();
    search.enumerate(&rules, 0, 0, &mut layouts)?;
    layouts.sort_unstable();
    search.best(&layouts)?.1.map(|bit| spots[bit])
}

struct Search {
    neighbours: Vec<Cells>,
    memo: FxHashMap<Vec<Cells>, usize>,
    budget: usize,
}

impl Search {
    /// Lists the layouts in which each rule's cells hold its number of mines.
    fn enumerate(
        &mut self,
        rules: &[(Cells, u32)],
        decided: Cells,
        mines: Cells,
        layouts: &mut Vec<Cells>,
    ) -> Option<()> {
        self.budget = self.budget.checked_sub(rules.len())?;
        let mut tightest: Option<(u32, Cells)> = None;
        for &(cells, need) in rules {
            let (placed, open) = ((cells & mines).count_ones(), cells & !decided);
            if placed > need || placed + open.count_ones() < need {
                return Some(());
            }
            let slack =
                (need - placed).min(placed + open.count_ones() - need) * 16 + open.count_ones();
            if open != 0 && tightest.is_none_or(|(least, _)| slack < least) {
                tightest = Some((slack, open));
            }
        }
        let Some((_, open)) = tightest else {
            layouts.push(mines);
            return Some(());
        };
        let cell = 1 << open.trailing_zeros();
        self.enumerate(rules, decided | cell, mines, layouts)?;
        self.enumerate(rules, decided | cell, mines | cell, layouts)
    }

    /// The layouts in which `bit` is safe, divided by the number that it would show.
    fn split(&self, layouts: &[Cells], bit: usize) -> Vec<Vec<Cells>> {
        let mut parts = vec![Vec::new(); 9];
        for &layout in layouts.iter().filter(|&layout| layout >> bit & 1 == 0) {
            parts[(layout & self.neighbours[bit]).count_ones() as usize].push(layout);
        }
        parts.retain(|part| !part.is_empty());
        parts
    }

    /// How many of `layouts` perfect play wins.
    fn wins(&mut self, layouts: Vec<Cells>) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        if let Some(&wins) = self.memo.get(&layouts) {
            return Some(wins);
        }
        let (wins, _) = self.best(&layouts)?;
        self.memo.insert(layouts, wins);
        Some(wins)
    }

    fn best(&mut self, layouts: &[Cells]) -> Option<(usize, Option<usize>)> {
        self.budget = self.budget.checked_sub(layouts.len() * self.neighbours.len())?;
        let (ever, always) = layouts
            .iter()
            .fold((0, Cells::MAX), |(ever, always), layout| (ever | layout, always & layout));
        let shown = |layout: Cells, bit: usize| (layout & self.neighbours[bit]).count_ones();
        let tells = |bit: usize| {
            self.neighbours[bit] & ever & !always != 0
                && layouts.iter().any(|&layout| shown(layout, bit) != shown(layouts[0], bit))
        };
        // A safe cell that tells something costs nothing, so no other dig need be tried.
        let mut digs: Vec<(Reverse<usize>, usize)> = match (0..self.neighbours.len())
            .find(|&bit| ever >> bit & 1 == 0 && tells(bit))
        {
            Some(bit) => vec![(Reverse(layouts.len()), bit)],
            None => (0..self.neighbours.len())
                .filter(|bit| (ever & !always) >> bit & 1 == 1)
                .map(|bit| {
                    (Reverse(layouts.iter().filter(|&layout| layout >> bit & 1 == 0).count()), bit)
                })
                .collect(),
        };
        digs.sort_unstable();
        let mut best = (0, None);
        for (Reverse(survivors), bit) in digs {
            // Lowered as each part turns out to hold losses.
            let mut hope = survivors;
            if hope <= best.0 {
                break;
            }
            for part in self.split(layouts, bit) {
                if hope > best.0 {
                    hope -= part.len() - self.wins(part)?;
                }
            }
            if hope > best.0 {
                best = (hope, Some(bit));
            }
        }
        Some(best)
    }
}
