//! The order in which to take a tangle's groups. Work grows exponentially with the numbers that
//! are half finished at once, so on a hard tangle the order decides everything.

use super::Logic;
use super::frontier::{Clue, Group};
use super::weight::power_of_two;
use crate::budget::Budget;

/// A tangle with fewer groups is cheap in any order.
const FEWEST_GROUPS: usize = 12;
/// Below this many states a group, a search would cost more than it could save.
const CHEAP: f64 = 12.0;
/// Roughly how many states take as long to count as one group takes in one greedy walk.
const WALK_COST: f64 = 6.0;
/// The cost of one group in one greedy walk, in units of the work budget.
const WALK_WORK: usize = 60;
const MOST_WALKED_GROUPS: usize = 30_000;
/// The first walk and both sweeps are tried on a tangle of any size.
const FEWEST_ATTEMPTS: usize = 3;
/// A prime, so that successive walks start far apart.
const START_STRIDE: usize = 7919;
/// Beyond this many half-finished numbers a walk is hopeless.
const WIDEST: usize = 40;

/// A base-2 logarithm, in sixteenths. It is an integer so that every platform picks the same order.
type Log = i32;
const LOG_OF_TWO: Log = 16;
/// The logarithms of 1 to 5.
const LOGS: [Log; 5] = [0, 16, 25, 32, 37];
/// Keeps a sum of costs within `f64`.
const MOST_DOUBLINGS: i32 = 900;

/// The logarithm of how many values a number's need can have once `done` of its cells are decided.
fn freedom(clue: Clue, done: u8) -> Log {
    let spare_values = done.min(clue.room - done).min(clue.need).min(clue.room - clue.need);
    LOGS[usize::from(spare_values)]
}

/// About the number that has this logarithm: exact at powers of two, and linear between them.
fn antilog(log: Log) -> f64 {
    let (doublings, rest) = (log / LOG_OF_TWO, log % LOG_OF_TWO);
    let fraction = f64::from(rest) / f64::from(LOG_OF_TWO);
    (1.0 + fraction) * power_of_two(doublings.min(MOST_DOUBLINGS) as u32)
}

/// Decides a group, and tells by how much the logarithm of the number of states grows.
fn decide(clues: &[Clue], group: &Group, done: &mut [u8]) -> Log {
    let mut growth = 0;
    for clue in group.clues() {
        growth -= freedom(clues[clue], done[clue]);
        done[clue] += group.size;
        growth += freedom(clues[clue], done[clue]);
    }
    growth
}

fn take_back(group: &Group, done: &mut [u8]) {
    group.clues().for_each(|clue| done[clue] -= group.size);
}

/// An upper bound on the states that this order needs.
fn cost<'a>(clues: &[Clue], groups: impl Iterator<Item = &'a Group>) -> f64 {
    let mut done = vec![0; clues.len()];
    let (mut log_of_states, mut states) = (0, 0.0);
    for group in groups {
        log_of_states += decide(clues, group, &mut done);
        states += antilog(log_of_states);
    }
    states
}

/// Puts `groups` in the cheapest order found, searching for as long as that pays.
pub(crate) fn improve(logic: &Logic, clues: &[Clue], groups: &mut [Group], budget: &Budget) {
    let count = groups.len();
    if count < FEWEST_GROUPS {
        return;
    }
    let mut best_cost = cost(clues, groups.iter());
    if best_cost < CHEAP * count as f64 {
        return;
    }
    let mut best: Vec<usize> = (0..count).collect();
    let walker = Walker::new(clues, groups);
    for attempt in 0..(MOST_WALKED_GROUPS / count).max(FEWEST_ATTEMPTS) {
        budget.spend(WALK_WORK * count);
        let order = match attempt {
            // The last clue of a breadth-first search is at an end of the tangle.
            0 => walker.walk(clues.len() - 1, attempt),
            1 => Some(sweep(logic, groups, SweepOrder::ByColumn)),
            2 => Some(sweep(logic, groups, SweepOrder::ByRow)),
            _ => walker.walk(attempt * START_STRIDE % clues.len(), attempt),
        };
        if let Some(order) = order {
            let order_cost = cost(clues, order.iter().map(|&group| &groups[group]));
            if order_cost < best_cost {
                (best_cost, best) = (order_cost, order);
            }
        }
        if best_cost < (CHEAP + WALK_COST * attempt as f64) * count as f64 {
            break;
        }
    }
    let ordered: Vec<Group> = best.into_iter().map(|group| groups[group]).collect();
    groups.copy_from_slice(&ordered);
}

#[derive(Clone, Copy)]
enum SweepOrder {
    ByColumn,
    ByRow,
}

fn sweep(logic: &Logic, groups: &[Group], direction: SweepOrder) -> Vec<usize> {
    let position = |spot| {
        let cell = logic.cell(spot);
        match direction {
            SweepOrder::ByColumn => (cell.col, cell.row),
            SweepOrder::ByRow => (cell.row, cell.col),
        }
    };
    let mut order: Vec<usize> = (0..groups.len()).collect();
    order.sort_by_cached_key(|&group| groups[group].cells().map(position).min());
    order
}

/// A small penalty on a number, which sends each attempt a different way at close choices.
/// Numbers that joined the walk later have a higher `rank`.
fn handicap(clue: usize, rank: usize, attempt: usize) -> Log {
    const RANK_WEIGHTS: usize = 4;
    // Any small primes would scatter as well.
    const NOISE_FACTOR: usize = 31;
    const NOISE_OFFSET: usize = 7;
    const NOISE_LEVELS: usize = 11;
    let noise = (clue * NOISE_FACTOR + NOISE_OFFSET) * attempt % NOISE_LEVELS;
    (rank * (attempt % RANK_WEIGHTS) + noise) as Log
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

    /// What deciding these groups would add to the logarithm of the number of states.
    /// It leaves `done` as it was.
    fn growth(&self, groups: impl Iterator<Item = usize> + Clone, done: &mut [u8]) -> Log {
        let mut growth = 0;
        for group in groups.clone() {
            growth += decide(self.clues, &self.groups[group], done);
        }
        groups.for_each(|group| take_back(&self.groups[group], done));
        growth
    }

    /// From `start`, keeps finishing the number that leaves the fewest states.
    fn walk(&self, start: usize, attempt: usize) -> Option<Vec<usize>> {
        let (mut done, mut taken) = (vec![0; self.clues.len()], vec![false; self.groups.len()]);
        let mut order = Vec::with_capacity(self.groups.len());
        let mut open = vec![start];
        while !open.is_empty() {
            let groups_left =
                |clue: usize| self.groups_of[clue].iter().copied().filter(|&group| !taken[group]);
            let score = |&(rank, &clue): &(usize, &usize)| {
                self.growth(groups_left(clue), &mut done) + handicap(clue, rank, attempt)
            };
            let (_, &next) = open.iter().enumerate().min_by_key(score)?;
            let mut left: Vec<usize> = groups_left(next).collect();
            left.sort_by_cached_key(|&group| self.growth(std::iter::once(group), &mut done));
            for group in left {
                open.extend(
                    self.groups[group].clues().filter(|&clue| done[clue] == 0 && clue != start),
                );
                decide(self.clues, &self.groups[group], &mut done);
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
