//! The search of endings against a plain one, on positions large enough to fall into regions.

use std::collections::HashMap;

use proptest::prelude::*;

use super::endgame::Endgame;
use super::layouts::{Layouts, around};
use super::stuck_position::StuckPosition;
use super::tests::solved;
use crate::board::{Layout, Tile, View};
use crate::budget::Budget;
use crate::testing::seeded;

/// Tries every dig that splits the layouts or risks some, with no bounds and no regions.
struct PlainSearch {
    neighbours: Vec<u64>,
    known: HashMap<Vec<u64>, usize>,
}

impl PlainSearch {
    fn parts(&self, layouts: &[u64], cell: usize) -> [Vec<u64>; 9] {
        let mut parts = [const { Vec::new() }; 9];
        for &mines in layouts.iter().filter(|&mines| mines >> cell & 1 == 0) {
            parts[(mines & self.neighbours[cell]).count_ones() as usize].push(mines);
        }
        parts
    }

    fn wins_by_digging(&mut self, layouts: &[u64], cell: usize) -> usize {
        self.parts(layouts, cell).into_iter().map(|part| self.wins(part)).sum()
    }

    fn wins(&mut self, layouts: Vec<u64>) -> usize {
        if layouts.len() <= 1 {
            return layouts.len();
        }
        if let Some(&wins) = self.known.get(&layouts) {
            return wins;
        }
        let mut most = 0;
        for cell in 0..self.neighbours.len() {
            if !self.parts(&layouts, cell).contains(&layouts) {
                most = most.max(self.wins_by_digging(&layouts, cell));
            }
        }
        self.known.insert(layouts, most);
        most
    }
}

/// A long, narrow board with some cells open, once every safe cell is dug.
fn stuck_on_a_strip() -> impl Strategy<Value = (View, usize)> {
    let cells = prop::collection::vec((prop::bool::weighted(0.3), prop::bool::weighted(0.4)), 30);
    (cells, 2..=3_usize).prop_filter_map("has too few layouts or too many", |(cells, height)| {
        let signs: Vec<char> =
            cells.iter().map(|&(mine, _)| if mine { '*' } else { '.' }).collect();
        let rows: Vec<String> = signs.chunks(signs.len() / height).map(String::from_iter).collect();
        let layout: Layout = rows.join("\n").parse().ok()?;
        let (mut view, mines) = (View::covered(layout.size()), layout.shape().mines);
        let shown = layout.size().cells().zip(cells).filter(|&(_, (mine, open))| open && !mine);
        let mut safe: Vec<_> = shown.map(|(cell, _)| cell).collect();
        while !safe.is_empty() {
            for cell in safe {
                view.set(cell, Tile::Open(layout.number(cell)?));
            }
            safe = crate::solve(&view, mines).unwrap().safe().collect();
        }
        let layouts = solved(&view, mines).1.ln_layouts.exp();
        (12.0..60.0).contains(&layouts).then_some((view, mines))
    })
}

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn every_dig_wins_as_many_layouts_as_a_plain_search_finds((view, mines) in stuck_on_a_strip()) {
        let (logic, estimate) = solved(&view, mines);
        let budget = Budget::unlimited();
        let position = StuckPosition::new(&logic, &estimate, &budget);
        let Layouts { spots, mines: layouts } = Layouts::of_ending(&position).unwrap();
        let neighbours = spots.iter().map(|&spot| around(&logic, &spots, spot)).collect();
        let mut plain = PlainSearch { neighbours, known: HashMap::new() };
        let chance = |wins: usize| wins as f64 / layouts.len() as f64;

        let mut endgame = Endgame::new(&position, Layouts::of_ending(&position).unwrap());
        let (best, win) = endgame.best_dig().unwrap();
        prop_assert_eq!(win, chance(plain.wins(layouts.clone())));
        prop_assert_eq!(endgame.chance_from(best), Some(win));
        for (cell, &spot) in spots.iter().enumerate() {
            prop_assert_eq!(endgame.chance_from(spot), Some(chance(plain.wins_by_digging(&layouts, cell))));
        }
    }
}
