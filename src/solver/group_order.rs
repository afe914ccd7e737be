//! The order in which to take a tangle's groups. Work grows exponentially with the numbers that
//! are half finished at once, so on a hard tangle the order decides everything.

use super::Logic;
use super::frontier::{Clue, Group};

/// Below this many states a group, a search would cost more than it could save.
const CHEAP: f64 = 12.0;
/// Roughly how many states take as long to count as one group takes in one greedy walk.
const WALK_COST: f64 = 6.0;
const MOST_WALKED_GROUPS: usize = 30_000;
/// Beyond this many half-finished numbers a walk is hopeless.
const WIDEST: usize = 40;
/// 16 x log2 of 1 to 5. Integers, so that every platform picks the same order.
const BITS: [i32; 5] = [0, 16, 25, 32, 37];

/// How many values a number's need can have, less one, once `done` of its cells are decided.
fn freedom(clue: Clue, done: u8) -> usize {
    done.min(clue.room - done).min(clue.need).min(clue.room - clue.need).into()
}

/// An upper bound on the states that this order needs.
fn cost<'a>(clues: &[Clue], groups: impl Iterator<Item = &'a Group>) -> f64 {
    let mut done = vec![0; clues.len()];
    let mut bits = 0;
    let states = groups.map(|group| {
        for clue in group.clues() {
            bits -= BITS[freedom(clues[clue], done[clue])];
            done[clue] += group.size;
            bits += BITS[freedom(clues[clue], done[clue])];
        }
        f64::from(16 + bits % 16) / 16.0
            * f64::from_bits((1023 + (bits / 16).min(900) as u64) << 52)
    });
    states.sum()
}

/// Puts `groups` in the cheapest order found, searching for as long as that pays.
pub(crate) fn improve(logic: &Logic, clues: &[Clue], groups: &mut [Group]) {
    let count = groups.len();
    if count < 12 {
        return;
    }
    let mut best_cost = cost(clues, groups.iter());
    if best_cost < CHEAP * count as f64 {
        return;
    }
    let mut best: Vec<usize> = (0..count).collect();
    let walker = Walker::new(clues, groups);
    for attempt in 0..(MOST_WALKED_GROUPS / count).max(3) {
        let order = match attempt {
            // The last clue of a breadth-first search is at an end of the tangle.
            0 => walker.walk(clues.len() - 1, 0),
            1 | 2 => Some(sweep(logic, groups, attempt == 1)),
            _ => walker.walk(attempt * 7919 % clues.len(), attempt),
        };
        if let Some((order_cost, order)) =
            order.map(|order| (cost(clues, order.iter().map(|&group| &groups[group])), order))
            && order_cost < best_cost
        {
            (best_cost, best) = (order_cost, order);
        }
        if best_cost < (CHEAP + WALK_COST * attempt as f64) * count as f64 {
            break;
        }
    }
    let ordered: Vec<Group> = best.into_iter().map(|group| groups[group]).collect();
    groups.copy_from_slice(&ordered);
}

/// Column by column, or row by row.
fn sweep(logic: &Logic, groups: &[Group], by_column: bool) -> Vec<usize> {
    let mut order: Vec<usize> = (0..groups.len()).collect();
    order.sort_by_cached_key(|&group| {
        groups[group]
            .cells()
            .map(|spot| logic.cell(spot))
            .map(|cell| if by_column { (cell.col, cell.row) } else { (cell.row, cell.col) })
            .min()
    });
    order
}

struct Walker<'a> {
    clues: &'a [Clue],
    groups: &'a [Group],
    groups_of: Vec<Vec<usize>>,
}

impl<'a> Walker<'a> {
    fn new(clues: &'a [Clue], groups: &'a [Group]) -> Self {
        let mut groups_of = vec![Vec::new(); clues.len()];
        for (index, group) in groups.iter().enumerate() {
            group.clues().for_each(|clue| groups_of[clue].push(index));
        }
        Self { clues, groups, groups_of }
    }

    /// Decides a group, or with a negative `sign` takes that back. Returns the change in bits.
    fn shift(&self, group: usize, sign: i8, done: &mut [u8]) -> i32 {
        let change = |clue: usize| {
            let before = BITS[freedom(self.clues[clue], done[clue])];
            done[clue] = done[clue].wrapping_add_signed(sign * self.groups[group].size as i8);
            BITS[freedom(self.clues[clue], done[clue])] - before
        };
        self.groups[group].clues().map(change).sum()
    }

    /// From `start`, keeps finishing the number that leaves the fewest states. `variation` shifts
    /// close choices, and how strongly the oldest number is preferred.
    fn walk(&self, start: usize, variation: usize) -> Option<Vec<usize>> {
        let (mut done, mut taken) = (vec![0; self.clues.len()], vec![false; self.groups.len()]);
        let mut order = Vec::with_capacity(self.groups.len());
        let mut open = vec![start];
        while !open.is_empty() {
            let score = |(age, &clue): (usize, &usize)| {
                let left = || self.groups_of[clue].iter().filter(|&&group| !taken[group]);
                let growth: i32 = left().map(|&group| self.shift(group, 1, &mut done)).sum();
                left().for_each(|&group| _ = self.shift(group, -1, &mut done));
                (
                    growth + (age * (variation % 4) + (clue * 31 + 7) * variation % 11) as i32,
                    age,
                    clue,
                )
            };
            let (.., next) = open.iter().enumerate().map(score).min()?;
            let mut left: Vec<usize> =
                self.groups_of[next].iter().copied().filter(|&group| !taken[group]).collect();
            left.sort_by_cached_key(|&group| {
                (self.shift(group, 1, &mut done), self.shift(group, -1, &mut done))
            });
            for group in left {
                open.extend(
                    self.groups[group].clues().filter(|&clue| done[clue] == 0 && clue != start),
                );
                self.shift(group, 1, &mut done);
                taken[group] = true;
                order.push(group);
            }
            open.retain(|&clue| done[clue] < self.clues[clue].room);
            if open.len() > WIDEST {
                return None;
            }
        }
        Some(order)
    }
}
