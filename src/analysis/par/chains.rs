//! The chains that can still grow, each known only by the undecided candidates that it links to.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::bits::for_each_place;
use super::schedule::{ChordDecision, Reach};
use crate::solver::set_bits;

/// The sorting weight of a reachable candidate or an asset. It outweighs a set's count of chains.
pub(super) const STRENGTH_OF_A_BIT: u32 = 8;
/// More clicks than any state leads by.
const UNBOUNDED: i32 = 1 << 20;

/// The sets of chains that the states of one turn have. Many states share each.
#[derive(Default)]
pub(super) struct ChainSets {
    /// The chains of all the sets, one set after another.
    chains: Vec<Reach>,
    sets: Vec<ChainSet>,
    /// Set ids by hash. A set whose hash collides gets a new id each time, which is harmless.
    ids: FxHashMap<u64, u32>,
}

struct ChainSet {
    chains: Range<usize>,
    strength: u32,
}

impl ChainSets {
    pub(super) fn clear(&mut self) {
        self.chains.clear();
        self.sets.clear();
        self.ids.clear();
    }

    pub(super) fn id_of(&mut self, chains: impl IntoIterator<Item = Reach>) -> u32 {
        let start = self.chains.len();
        self.chains.extend(chains.into_iter().filter(|&reach| reach != 0));
        self.chains[start..].sort_unstable();
        let wanted = &self.chains[start..];
        let new_id = self.sets.len() as u32;
        let id = *self.ids.entry(FxBuildHasher.hash_one(wanted)).or_insert(new_id);
        if id != new_id && self.get(id) == wanted {
            self.chains.truncate(start);
            return id;
        }
        let reach = wanted.iter().fold(0, |all, reach| all | reach);
        let strength = STRENGTH_OF_A_BIT * reach.count_ones() + wanted.len() as u32;
        self.sets.push(ChainSet { chains: start..self.chains.len(), strength });
        new_id
    }

    pub(super) fn get(&self, id: u32) -> &[Reach] {
        &self.chains[self.sets[id as usize].chains.clone()]
    }

    /// A sort key that is greater for a set that reaches more candidates, or as many by more
    /// chains.
    pub(super) fn strength(&self, id: u32) -> u32 {
        self.sets[id as usize].strength
    }

    pub(super) fn len(&self) -> usize {
        self.sets.len()
    }
}

/// The sets of chains that result from skipping a candidate and from chording it.
#[derive(Clone, Copy)]
pub(super) struct Successors {
    pub skipped: u32,
    pub chorded: u32,
    /// How many chains the chord joins.
    pub joined: i32,
    /// The most clicks that each choice's chains can still save over the other's.
    pub chording_may_save: i32,
    pub skipping_may_save: i32,
}

impl Successors {
    pub(super) fn of(
        chains: &[Reach],
        turn: &ChordDecision,
        next: &mut ChainSets,
        links: &Links,
    ) -> Self {
        let passed_by = chains.iter().map(|reach| reach & !turn.own);
        let skipped = next.id_of(passed_by.chain(turn.fresh_openings.iter().copied()));
        let touching = chains.iter().filter(|&reach| reach & turn.own != 0);
        let joined = (touching.clone().count() + turn.fresh_openings.len()) as i32;
        let grown = touching.fold(turn.links, |all, reach| all | reach) & !turn.own;
        let apart = chains.iter().copied().filter(|reach| reach & turn.own == 0);
        let chorded = next.id_of(apart.chain([grown]));
        let [with, without] = [chorded, skipped].map(|id| next.get(id));
        Self {
            skipped,
            chorded,
            joined,
            chording_may_save: links.may_save(with, without, UNBOUNDED),
            skipping_may_save: links.may_save(without, with, UNBOUNDED),
        }
    }
}

/// Which undecided candidates are linked to one another, by bit.
pub(super) struct Links([Reach; Reach::BITS as usize]);

impl Default for Links {
    fn default() -> Self {
        Self([0; Reach::BITS as usize])
    }
}

impl Links {
    pub(super) fn enter(&mut self, turn: &ChordDecision) {
        for &(place, linked) in &turn.entering {
            let bit = 1 << place;
            for_each_place(self.0[place as usize], |former| self.0[former] &= !bit);
            for_each_place(linked, |other| self.0[other] |= bit);
            self.0[place as usize] = linked;
        }
    }

    /// An upper bound on the chains that can form within `reach`, by a greedy clique cover. The
    /// count stops at `limit`.
    fn most_chains_in(&self, mut reach: Reach, limit: i32) -> i32 {
        let mut groups = 0;
        while reach != 0 && groups < limit {
            groups += 1;
            let mut may_join = reach;
            while may_join != 0 {
                let member = may_join.trailing_zeros();
                reach &= !(1 << member);
                may_join &= self.0[member as usize];
            }
        }
        groups
    }

    /// The most clicks that the chains `theirs` can yet save over the chains `ours`. The count
    /// stops at `limit`.
    ///
    /// Each later joining of two chains saves a dig. Several chains that reach as much as one can
    /// make all its joins, so each of ours stands in for a part of one of theirs.
    pub(super) fn may_save(&self, theirs: &[Reach], ours: &[Reach], limit: i32) -> i32 {
        if theirs.len().max(ours.len()) >= u64::BITS as usize {
            return limit;
        }
        // These are bit sets of indexes into the two lists.
        let mut free = (1_u64 << ours.len()) - 1;
        let mut unmatched = 0_u64;
        for (place, &their) in theirs.iter().enumerate() {
            match set_bits(free).find(|&our| their & !ours[our] == 0) {
                Some(our) => free &= !(1 << our),
                None => unmatched |= 1 << place,
            }
        }
        let mut saved = 0;
        for place in set_bits(unmatched) {
            let mut lacking = theirs[place];
            for our in set_bits(free) {
                if lacking & ours[our] != 0 {
                    lacking &= !ours[our];
                    free &= !(1 << our);
                }
            }
            // A chain that stands in for a second one saves one dig less.
            saved += match self.most_chains_in(lacking, (limit - saved).max(2)) {
                2.. if ours.iter().any(|our| lacking & !our == 0) => 1,
                chains => chains,
            };
            if saved >= limit {
                break;
            }
        }
        saved
    }
}
