//! The order in which the sweep decides the candidates, and the bits that stand for what is open.
//!
//! A mine or a unit has a bit from the first candidate that touches it to the last. A candidate has
//! a bit from the first that links to it until its own turn. Then the bits are used again.

use rustc_hash::FxHashMap;

use super::candidates::ChordCandidate;
use crate::board::Cell;

/// A set of undecided candidates.
pub(super) type Reach = u128;

/// The decision on one candidate.
pub(super) struct ChordDecision {
    pub cell: Cell,
    pub mines: u64,
    pub units: u64,
    /// Those of the units that no earlier candidate touches.
    pub fresh_units: u64,
    /// The mines and units that no later candidate touches.
    pub closed: u64,
    /// This candidate's bit, or 0 if no earlier candidate links to it.
    pub own: Reach,
    /// The later candidates that it links to.
    pub links: Reach,
    /// The later borders of each opening that no earlier candidate touches. An opening is a chain
    /// of its own from then on, whose dig the 3BV has paid for.
    pub fresh_openings: Vec<Reach>,
    /// Each candidate that gets a bit now, with those that have one and are linked to it.
    pub entering: Vec<(u32, Reach)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum ScheduleItem {
    Mine(u32),
    Unit(u32),
    Opening(u32),
}

fn items(candidate: &ChordCandidate) -> impl Iterator<Item = ScheduleItem> {
    let mines = candidate.mines.iter().copied().map(ScheduleItem::Mine);
    let unit = |&unit: &u32| {
        if candidate.openings.contains(&unit) {
            ScheduleItem::Opening(unit)
        } else {
            ScheduleItem::Unit(unit)
        }
    };
    mines.chain(candidate.units.iter().map(unit))
}

/// Orders the candidates and assigns their bits. `None` if too many bits are needed at once.
pub(super) fn schedule(candidates: &[ChordCandidate]) -> Option<Vec<ChordDecision>> {
    let mut touchers: FxHashMap<ScheduleItem, Vec<usize>> = FxHashMap::default();
    for (index, candidate) in candidates.iter().enumerate() {
        items(candidate).for_each(|item| touchers.entry(item).or_default().push(index));
    }
    // An opening is one chain however many candidates border it, so it widens the sweep little.
    let shared = touchers
        .iter()
        .filter(|(item, all)| all.len() > 1 && !matches!(item, ScheduleItem::Opening(_)));
    let groups: Vec<&[usize]> = shared.map(|(_, all)| all.as_slice()).collect();
    let order = super::order::narrow(candidates, &groups);

    let mut waiting: FxHashMap<ScheduleItem, usize> =
        touchers.iter().map(|(&item, all)| (item, all.len())).collect();
    let mut item_bits: FxHashMap<ScheduleItem, u64> = FxHashMap::default();
    let mut candidate_bits: Vec<Reach> = vec![0; candidates.len()];
    let mut is_decided = vec![false; candidates.len()];
    let (mut items_in_use, mut candidates_in_use): (u64, Reach) = (0, 0);
    let mut turns = Vec::new();
    for index in order {
        let candidate = &candidates[index];
        let own = std::mem::take(&mut candidate_bits[index]);
        is_decided[index] = true;
        let mut turn = ChordDecision {
            cell: candidate.cell,
            mines: 0,
            units: 0,
            fresh_units: 0,
            closed: 0,
            own,
            links: 0,
            fresh_openings: Vec::new(),
            entering: Vec::new(),
        };
        for item in items(candidate).filter(|item| !matches!(item, ScheduleItem::Opening(_))) {
            let known = item_bits.get(&item).copied();
            let bit = known.or(1_u64.checked_shl(items_in_use.trailing_ones()))?;
            item_bits.insert(item, bit);
            items_in_use |= bit;
            match item {
                ScheduleItem::Mine(_) => turn.mines |= bit,
                _ if known.is_some() => turn.units |= bit,
                _ => turn.fresh_units |= bit,
            }
            let left = waiting.get_mut(&item)?;
            *left -= 1;
            if *left == 0 {
                turn.closed |= bit;
            }
        }
        turn.units |= turn.fresh_units;
        for &link in candidate.links.iter().filter(|&&link| !is_decided[link]) {
            if candidate_bits[link] == 0 {
                let place = candidates_in_use.trailing_ones();
                candidate_bits[link] = Reach::checked_shl(1, place)?;
                candidates_in_use |= candidate_bits[link];
                let linked = candidates[link].links.iter().map(|&other| candidate_bits[other]);
                turn.entering.push((place, linked.fold(0, |all, bit| all | bit)));
            }
            turn.links |= candidate_bits[link];
        }
        for opening in candidate.openings.iter().map(|&unit| ScheduleItem::Opening(unit)) {
            if waiting.remove(&opening).is_some() {
                let borders = touchers[&opening].iter().map(|&border| candidate_bits[border]);
                turn.fresh_openings.push(borders.fold(0, |all, bit| all | bit));
            }
        }
        items_in_use &= !turn.closed;
        candidates_in_use &= !own;
        turns.push(turn);
    }
    Some(turns)
}
