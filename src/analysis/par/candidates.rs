//! The numbers that may be worth chording. Those that an optimal game can do without are pruned.

use rustc_hash::FxHashMap;

use crate::board::Cell;

#[derive(Clone, Debug)]
pub(super) struct ChordCandidate {
    pub cell: Cell,
    /// The mines that its chord needs flagged, and the units that it solves, by any fixed ids.
    pub mines: Vec<u32>,
    pub units: Vec<u32>,
    /// Those of the units that are openings.
    pub openings: Vec<u32>,
    /// The candidates that its chord opens: its neighbours, and the borders of its openings.
    pub links: Vec<usize>,
}

/// Prunes candidates until no more can be dropped, and renumbers the links.
pub(super) fn worthwhile(candidates: Vec<ChordCandidate>) -> Vec<ChordCandidate> {
    let count = candidates.len();
    let mut linked = vec![false; count * count];
    for (from, candidate) in candidates.iter().enumerate() {
        candidate.links.iter().for_each(|&to| linked[from * count + to] = true);
    }
    let mut needing: FxHashMap<u32, u8> = FxHashMap::default();
    for &mine in candidates.iter().flat_map(|candidate| &candidate.mines) {
        *needing.entry(mine).or_default() += 1;
    }
    let mut field = Field { candidates, linked, needing, is_kept: vec![true; count] };
    while field.drop_some() {}

    let kept: Vec<usize> = (0..count).filter(|&index| field.is_kept[index]).collect();
    let renumbered = |&index: &usize| {
        let mut candidate = field.candidates[index].clone();
        for link in &mut candidate.links {
            *link = kept.partition_point(|other| other < link);
        }
        candidate
    };
    kept.iter().map(renumbered).collect()
}

struct Field {
    /// The candidates, with links only to those that are kept.
    candidates: Vec<ChordCandidate>,
    /// The adjacency matrix of the candidates.
    linked: Vec<bool>,
    /// For each mine, how many kept candidates need it flagged.
    needing: FxHashMap<u32, u8>,
    is_kept: Vec<bool>,
}

impl Field {
    fn are_linked(&self, a: usize, b: usize) -> bool {
        self.linked[a * self.candidates.len() + b]
    }

    fn drop_some(&mut self) -> bool {
        let mut dropped = false;
        for index in 0..self.candidates.len() {
            if self.is_kept[index] && (self.is_dominated(index) || !self.may_pay(index)) {
                self.is_kept[index] = false;
                dropped = true;
                for &mine in &self.candidates[index].mines {
                    self.needing.entry(mine).and_modify(|count| *count -= 1);
                }
                for link in std::mem::take(&mut self.candidates[index].links) {
                    self.candidates[link].links.retain(|&other| other != index);
                }
            }
        }
        dropped
    }

    /// Whether a linked candidate does all that this one does, with no other flags.
    fn is_dominated(&self, index: usize) -> bool {
        let this = &self.candidates[index];
        this.links.iter().any(|&link| {
            let other = &self.candidates[link];
            this.units.iter().all(|unit| other.units.contains(unit))
                && other.mines.iter().all(|mine| this.mines.contains(mine))
                && this.links.iter().all(|&third| third == link || self.are_linked(link, third))
        })
    }

    /// Whether adding this chord to some set of others could save a click.
    fn may_pay(&self, index: usize) -> bool {
        let this = &self.candidates[index];
        let own_mines = this.mines.iter().filter(|mine| self.needing[mine] == 1).count();
        // The chord costs a dig, itself and the flags that only it needs.
        self.gains_more_than(2 + own_mines, &this.units, &this.links)
    }

    /// A chord gains a click for each of its `units` that no other solves, and one for each chain
    /// that it joins. This tries every set of `links` that could belong to different chains.
    fn gains_more_than(&self, cost: usize, units: &[u32], links: &[usize]) -> bool {
        if units.len() > cost {
            return true;
        }
        links.iter().enumerate().any(|(place, &link)| {
            let Some(cost) = cost.checked_sub(1) else { return true };
            let solved = &self.candidates[link].units;
            let units: Vec<u32> =
                units.iter().copied().filter(|unit| !solved.contains(unit)).collect();
            let apart =
                links[place + 1..].iter().copied().filter(|&other| !self.are_linked(link, other));
            self.gains_more_than(cost, &units, &apart.collect::<Vec<_>>())
        })
    }
}
