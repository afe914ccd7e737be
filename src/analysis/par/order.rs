//! An order of the candidates that keeps few things open at once, since the sweep's states
//! multiply with each.

use std::ops::Range;

use super::candidates::ChordCandidate;

/// How many places a candidate may move at a time.
const STRIDE: usize = 24;
/// How fast the states multiply with each group that is open. Found by trial.
const GROWTH: f64 = 1.2;
/// How many of the best orders are improved, round by round.
const SURVIVORS: [usize; 3] = [4, 2, 1];
/// The weights of a candidate's column and row in the first orders: straight, and then slanted.
const SCANS: [(i32, i32); 8] =
    [(32, 1), (32, -1), (1, 32), (-1, 32), (2, 1), (2, -1), (1, 1), (1, -1)];

/// Each of the `groups` has several candidates, and is open from the first to the last. The order
/// aims at the least sum, over its places, of [`GROWTH`] to the power of the groups that are open.
pub(super) fn narrow(candidates: &[ChordCandidate], groups: &[&[usize]]) -> Vec<usize> {
    let mut groups_of = vec![Vec::new(); candidates.len()];
    for &group in groups {
        for &member in group {
            groups_of[member].push(group);
        }
    }
    let powers = std::iter::successors(Some(1.0), |cost| Some(cost * GROWTH));
    let costs: Vec<f64> = powers.take(groups.len() + 1).collect();

    let mut lines = Vec::from(SCANS.map(|weights| Line::new(scan(candidates, weights), groups)));
    for survivors in SURVIVORS {
        lines.sort_by(|a, b| a.cost(&costs).total_cmp(&b.cost(&costs)));
        lines.truncate(survivors);
        for line in &mut lines {
            // The cost is the same from either end, so this moves candidates both later and earlier.
            for _ in 0..2 {
                line.put_off_where_cheaper(&groups_of, &costs);
                line.reverse();
            }
        }
    }
    lines.swap_remove(0).order
}

fn scan(candidates: &[ChordCandidate], (across, down): (i32, i32)) -> Vec<usize> {
    let mut order: Vec<usize> = (0..candidates.len()).collect();
    order.sort_by_key(|&index| {
        let cell = candidates[index].cell;
        i32::from(cell.col) * across + i32::from(cell.row) * down
    });
    order
}

/// An order of the candidates, indexed so that the saving from moving one is quick to compute.
struct Line {
    order: Vec<usize>,
    /// Each candidate's index in `order`.
    places: Vec<usize>,
    /// How many groups are open before each place, and after the last.
    open: Vec<i32>,
}

impl Line {
    fn new(order: Vec<usize>, groups: &[&[usize]]) -> Self {
        let mut line = Self { places: vec![0; order.len()], open: vec![0; order.len() + 1], order };
        line.note_places(0..line.order.len());
        for group in groups {
            let (first, last) = line.span(group.iter().copied());
            line.open[first + 1] += 1;
            line.open[last + 1] -= 1;
        }
        for place in 1..line.open.len() {
            line.open[place] += line.open[place - 1];
        }
        line
    }

    fn note_places(&mut self, places: Range<usize>) {
        for place in places {
            self.places[self.order[place]] = place;
        }
    }

    /// The first and the last place of these candidates.
    fn span(&self, candidates: impl Iterator<Item = usize>) -> (usize, usize) {
        let places = candidates.map(|candidate| self.places[candidate]);
        places.fold((usize::MAX, 0), |(first, last), place| (first.min(place), last.max(place)))
    }

    fn cost(&self, costs: &[f64]) -> f64 {
        self.open.iter().map(|&open| costs[open as usize]).sum()
    }

    fn reverse(&mut self) {
        self.order.reverse();
        self.open.reverse();
        self.note_places(0..self.order.len());
    }

    fn put_off_where_cheaper(&mut self, groups_of: &[Vec<&[usize]>], costs: &[f64]) {
        for from in (0..self.order.len()).rev() {
            let candidate = self.order[from];
            // Putting it off closes its groups, but for those of which another member is passed by
            // then; and it keeps open those of which all the others are.
            let groups = &groups_of[candidate];
            let mut reopened = [0; STRIDE + 2];
            for group in groups {
                let (first, last) =
                    self.span(group.iter().copied().filter(|&other| other != candidate));
                for end in [first, last] {
                    reopened[end.saturating_sub(from).min(STRIDE + 1)] += 1;
                }
            }
            let mut change = reopened[0] - groups.len() as i32;
            let mut open = [0; STRIDE + 1];
            let mut saved = 0.0;
            let mut most_saved = 0.0;
            let mut best = 0;
            for by in 1..=STRIDE.min(self.order.len() - 1 - from) {
                change += reopened[by];
                open[by] = self.open[from + by + 1] + change;
                saved += costs[self.open[from + by] as usize] - costs[open[by] as usize];
                if saved >= most_saved {
                    most_saved = saved;
                    best = by;
                }
            }
            self.order[from..=from + best].rotate_left(1);
            self.open[from + 1..=from + best].copy_from_slice(&open[1..=best]);
            self.note_places(from..from + best + 1);
        }
    }
}
