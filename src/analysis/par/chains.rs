//! The chains that can still grow, each known only by the undecided candidates that it links to.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::schedule::{Reach, Turn};

/// The sets of chains that the states of one turn have. Many states share each.
#[derive(Default)]
pub(super) struct ChainSets {
    sets: Vec<Rc<[Reach]>>,
    ids: FxHashMap<Rc<[Reach]>, u32>,
    /// The set being looked up, so that only a new one allocates.
    wanted: Vec<Reach>,
}

impl ChainSets {
    pub(super) fn id_of(&mut self, chains: impl IntoIterator<Item = Reach>) -> u32 {
        self.wanted.clear();
        self.wanted.extend(chains.into_iter().filter(|&reach| reach != 0));
        self.wanted.sort_unstable();
        if let Some(&id) = self.ids.get(&self.wanted[..]) {
            return id;
        }
        let (set, id) = (Rc::from(&self.wanted[..]), self.sets.len() as u32);
        self.ids.insert(Rc::clone(&set), id);
        self.sets.push(set);
        id
    }

    pub(super) fn get(&self, id: u32) -> &[Reach] {
        &self.sets[id as usize]
    }

    pub(super) fn len(&self) -> usize {
        self.sets.len()
    }
}

/// What a turn makes of a set of chains, either way.
#[derive(Clone, Copy)]
pub(super) struct Successors {
    pub skipped: u32,
    pub chorded: u32,
    /// How many chains the chord joins.
    pub joined: i32,
}

impl Successors {
    pub(super) fn of(chains: &[Reach], turn: &Turn, next: &mut ChainSets) -> Self {
        let passed_by = chains.iter().map(|reach| reach & !turn.own);
        let skipped = next.id_of(passed_by.chain(turn.fresh_openings.iter().copied()));
        let touching = chains.iter().filter(|&reach| reach & turn.own != 0);
        let joined = (touching.clone().count() + turn.fresh_openings.len()) as i32;
        let grown = touching.fold(turn.links, |all, reach| all | reach) & !turn.own;
        let apart = chains.iter().copied().filter(|reach| reach & turn.own == 0);
        Self { skipped, chorded: next.id_of(apart.chain([grown])), joined }
    }
}

/// Which undecided candidates are linked to one another, by bit.
pub(super) struct Links([Reach; Reach::BITS as usize]);

impl Links {
    pub(super) fn new() -> Self {
        Self([0; Reach::BITS as usize])
    }

    pub(super) fn enter(&mut self, turn: &Turn) {
        for &(place, linked) in &turn.entering {
            for (other, links) in self.0.iter_mut().enumerate() {
                *links = *links & !(1 << place) | (linked >> other & 1) << place;
            }
            self.0[place as usize] = linked;
        }
    }

    /// No more chains than this can form among `reach`: it is covered by so many groups, in each
    /// of which all are linked. The count stops at `limit`.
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

    /// Whether the chains `theirs` can yet save no more than `lead` clicks over the chains `ours`.
    pub(super) fn save_at_most(&self, mut lead: i32, theirs: &[Reach], ours: &[Reach]) -> bool {
        // Each chain of ours stands in for one of theirs. For another, it saves one dig less.
        let mut taken: u128 = 0;
        for &their in theirs {
            let (mut least, mut stand_in) = (lead + 1, 0);
            for (place, &our) in ours.iter().enumerate().filter(|&(_, our)| our & their != 0) {
                let bit = 1_u128.checked_shl(place as u32).unwrap_or(0);
                let shared = i32::from(!taken & bit == 0);
                let lacking = shared + self.most_chains_in(their & !our, least);
                if lacking < least {
                    (least, stand_in) = (lacking, bit);
                }
            }
            let alone = if least == 0 { 1 } else { self.most_chains_in(their, least + 1) };
            if least < alone {
                taken |= stand_in;
            }
            lead -= least.min(alone);
            if lead < 0 {
                return false;
            }
        }
        true
    }
}
