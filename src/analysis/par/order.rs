//! An order of the candidates that keeps few things open at once, since the sweep's states
//! multiply with each.

use super::candidates::Candidate;

/// How many places a candidate may move at a time.
const STRIDE: usize = 12;
const ROUNDS: usize = 3;

/// Each of the `groups` is open from its first candidate to its last. The order aims at the least
/// sum, over its places, of `growth` to the power of the groups that are open there.
pub(super) fn narrow(candidates: &[Candidate], groups: &[&[usize]], growth: f64) -> Vec<usize> {
    let mut groups_of = vec![Vec::new(); candidates.len()];
    for (group, members) in groups.iter().enumerate().filter(|(_, members)| members.len() > 1) {
        members.iter().for_each(|&member| groups_of[member].push(group));
    }
    let costs = std::iter::successors(Some(1.0), |cost| Some(cost * growth))
        .take(groups.len() + 1)
        .collect();
    let mut front = Front { groups, groups_of, costs, passed: vec![0; groups.len()], open: 0 };

    let directions = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
    let by_columns = directions.map(|(across, down)| (0, across, down));
    let by_rows = directions.map(|(across, down)| (1, across, down));
    let scans = by_columns.into_iter().chain(by_rows).map(|(major, across, down)| {
        let mut order: Vec<usize> = (0..candidates.len()).collect();
        order.sort_by_key(|&index| {
            let cell = candidates[index].cell;
            let place = [i32::from(cell.col) * across, i32::from(cell.row) * down];
            (place[major], place[1 - major])
        });
        (front.cost_of(&order), order)
    });
    let mut order =
        scans.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, order)| order).unwrap_or_default();
    // The cost is the same from either end, so this moves candidates both later and earlier.
    for _ in 0..2 * ROUNDS {
        front.put_off_where_cheaper(&mut order);
        order.reverse();
    }
    order
}

/// The boundary between the candidates that are passed and those that are not.
struct Front<'a> {
    groups: &'a [&'a [usize]],
    groups_of: Vec<Vec<usize>>,
    /// By the number of open groups.
    costs: Vec<f64>,
    /// By group, how many of its members are passed.
    passed: Vec<usize>,
    open: usize,
}

impl Front<'_> {
    /// Passes a candidate, or with -1 takes that back, and gives the cost of the new boundary.
    fn shift(&mut self, candidate: usize, by: isize) -> f64 {
        for &group in &self.groups_of[candidate] {
            let is_open = |passed| usize::from(passed > 0 && passed < self.groups[group].len());
            let before = self.passed[group];
            self.passed[group] = before.wrapping_add_signed(by);
            self.open = self.open + is_open(self.passed[group]) - is_open(before);
        }
        self.costs[self.open]
    }

    fn cost_of(&mut self, order: &[usize]) -> f64 {
        self.passed.fill(0);
        order.iter().map(|&candidate| self.shift(candidate, 1)).sum()
    }

    /// Passes these candidates and takes them back, and gives the cost after each.
    fn try_out(&mut self, run: &[usize]) -> [f64; STRIDE + 1] {
        let mut costs = [0.0; STRIDE + 1];
        for (cost, &candidate) in costs.iter_mut().zip(run) {
            *cost = self.shift(candidate, 1);
        }
        for &candidate in run {
            self.shift(candidate, -1);
        }
        costs
    }

    fn put_off_where_cheaper(&mut self, order: &mut [usize]) {
        self.passed.fill(0);
        for first in 0..order.len() {
            let end = order.len().min(first + STRIDE + 1);
            let run = &mut order[first..end];
            let (as_it_is, put_off) = (self.try_out(run), self.try_out(&run[1..]));
            let (mut saved, mut most_saved, mut best_place) = (0.0, 0.0, 0);
            for place in 1..run.len() {
                saved += as_it_is[place - 1] - put_off[place - 1];
                if saved >= most_saved {
                    (most_saved, best_place) = (saved, place);
                }
            }
            run[..=best_place].rotate_left(1);
            self.shift(run[0], 1);
        }
    }
}
