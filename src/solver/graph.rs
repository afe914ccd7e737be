//! Counts the layouts of one frontier component, as paths through layers of states.
//!
//! A layer decides one group. A state is what the half-finished numbers still need, so partial
//! layouts that agree on that merge, and nothing is enumerated.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::bits::set_bits;
use super::frontier::{Clue, Group};
use super::neighbour_set::NEIGHBOURS;
use super::weight::{Split, Weight, pick};
use crate::board::SeededRng;
use crate::budget::Budget;

/// A state: what each half-finished number still needs, in a slot of [`SLOT_BITS`] each.
type Needs = u128;
const SLOT_BITS: u8 = 4;
const SLOT_MASK: u8 = (1 << SLOT_BITS) - 1;
/// A bit for each of the 32 slots.
type SlotSet = u32;
const EVERY_SLOT: SlotSet = !0;
/// A group holds from 0 to 8 mines.
const MINE_COUNTS: usize = NEIGHBOURS + 1;
/// Room for the edges of an ordinary tangle, so that their list seldom has to grow.
const USUAL_EDGES_PER_GROUP: usize = 8;
/// Up to this many states in a layer, searching them beats hashing.
const FEW_STATES: usize = 12;
/// Work is counted in units of about eight bytes held.
const EDGE_WORK: usize = 4;

/// The ways to put `mines` in a group of `size`, as `CHOOSE[size][mines]`.
const CHOOSE: [[f64; MINE_COUNTS]; MINE_COUNTS] = {
    let (mut table, mut size) = ([[0.0; MINE_COUNTS]; MINE_COUNTS], 0);
    while size < MINE_COUNTS {
        table[size][0] = 1.0;
        let mut mines = 1;
        while mines <= size {
            table[size][mines] = table[size - 1][mines - 1] + table[size - 1][mines];
            mines += 1;
        }
        size += 1;
    }
    table
};

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    mines: u8,
}

/// The totals of mines with which a state can be reached.
#[derive(Clone, Copy)]
struct Totals {
    fewest: u32,
    most: u32,
}

impl Totals {
    const NO_MINES: Self = Self { fewest: 0, most: 0 };

    fn len(self) -> usize {
        (self.most + 1 - self.fewest) as usize
    }

    fn plus(self, mines: u8) -> Self {
        Self { fewest: self.fewest + u32::from(mines), most: self.most + u32::from(mines) }
    }

    fn union(self, other: Self) -> Self {
        Self { fewest: self.fewest.min(other.fewest), most: self.most.max(other.most) }
    }
}

/// A state. Its counts, one for each of its totals, start at `offset`.
#[derive(Clone, Copy)]
struct Node {
    totals: Totals,
    offset: u32,
}

/// Where the counts that an edge carries start at each of its ends, and how many there are.
struct Ends {
    from: usize,
    to: usize,
    len: usize,
}

struct Layer {
    edges: Range<usize>,
    size: u8,
}

pub(crate) enum GraphError {
    NoFilling,
    OverBudget,
}

pub(crate) struct CountingGraph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    layers: Vec<Layer>,
    count_len: usize,
}

/// Where a number's need is kept, and how many of its cells are not yet decided.
#[derive(Clone, Copy, Default)]
struct Slot {
    index: u8,
    undecided: u8,
}

impl Slot {
    /// A state with `need` in this slot, and nothing in the others.
    fn holding(self, need: u8) -> Needs {
        Needs::from(need) << (SLOT_BITS * self.index)
    }

    fn need_in(self, state: Needs) -> u8 {
        (state >> (SLOT_BITS * self.index)) as u8 & SLOT_MASK
    }
}

/// What deciding one group does to a state.
#[derive(Default)]
struct Transition {
    /// The needs of the numbers that this group is the first to touch.
    opened: Needs,
    /// What one mine takes from the state: 1 for each number that the group touches.
    one_mine: Needs,
    /// The slots of those numbers, once the group is decided.
    touched: [Slot; NEIGHBOURS],
    touched_count: usize,
}

impl Transition {
    /// How many mines the group can hold without giving a number too many, or leaving it too few.
    fn mine_counts(&self, state: Needs, group_size: u8) -> Range<u8> {
        let (mut fewest, mut most) = (0, group_size);
        for slot in &self.touched[..self.touched_count] {
            let need = slot.need_in(state);
            fewest = fewest.max(need.saturating_sub(slot.undecided));
            most = most.min(need);
        }
        fewest..most + 1
    }
}

/// Lends each number a slot for as long as it is half finished.
struct Slots {
    free: SlotSet,
    of_clue: Vec<Slot>,
}

impl Slots {
    fn new(clues: &[Clue]) -> Self {
        let untouched = |clue: &Clue| Slot { undecided: clue.room, ..Slot::default() };
        Self { free: EVERY_SLOT, of_clue: clues.iter().map(untouched).collect() }
    }

    /// `None` if there are more half-finished numbers than slots.
    fn decide(&mut self, clues: &[Clue], group: &Group) -> Option<Transition> {
        let mut transition = Transition::default();
        let mut freed: SlotSet = 0;
        for clue in group.clues() {
            let slot = &mut self.of_clue[clue];
            if slot.undecided == clues[clue].room {
                slot.index = set_bits(self.free.into()).next()? as u8;
                self.free &= !(1 << slot.index);
                transition.opened |= slot.holding(clues[clue].need);
            }
            slot.undecided -= group.size;
            freed |= SlotSet::from(slot.undecided == 0) << slot.index;
            transition.one_mine |= slot.holding(1);
            transition.touched[transition.touched_count] = *slot;
            transition.touched_count += 1;
        }
        self.free |= freed;
        Some(transition)
    }
}

impl CountingGraph {
    /// Builds a component's graph, charging `budget` for that and for the counting to come.
    pub(crate) fn build(
        clues: &[Clue],
        groups: &[Group],
        budget: &Budget,
    ) -> Result<Self, GraphError> {
        let mut slots = Slots::new(clues);
        let (mut edges, mut layers) = (
            Vec::with_capacity(USUAL_EDGES_PER_GROUP * groups.len()),
            Vec::with_capacity(groups.len()),
        );
        let (mut states, mut next): (Vec<Needs>, Vec<Needs>) =
            (vec![0], Vec::with_capacity(FEW_STATES));
        let mut index: FxHashMap<Needs, u32> = FxHashMap::default();
        let mut first_node = 0;
        for group in groups {
            let transition = slots.decide(clues, group).ok_or(GraphError::OverBudget)?;
            let (first_edge, first_next) = (edges.len(), first_node + states.len() as u32);
            for (from, state) in (first_node..).zip(&states) {
                let state = state + transition.opened;
                for mines in transition.mine_counts(state, group.size) {
                    let reached = state - transition.one_mine * Needs::from(mines);
                    let position = if states.len() <= FEW_STATES {
                        next.iter().position(|&known| known == reached).unwrap_or(next.len())
                    } else {
                        *index.entry(reached).or_insert(next.len() as u32) as usize
                    };
                    if position == next.len() {
                        next.push(reached);
                    }
                    edges.push(Edge { from, to: first_next + position as u32, mines });
                }
                if edges.len() * EDGE_WORK > budget.left() {
                    budget.spend(budget.left());
                    return Err(GraphError::OverBudget);
                }
            }
            if next.is_empty() {
                return Err(GraphError::NoFilling);
            }
            layers.push(Layer { edges: first_edge..edges.len(), size: group.size });
            first_node = first_next;
            std::mem::swap(&mut states, &mut next);
            next.clear();
            index.clear();
        }
        budget.spend(edges.len() * EDGE_WORK);
        let graph = Self::without_dead_ends(edges, layers, first_node as usize + 1);
        if graph.count_len > budget.left() {
            return Err(GraphError::OverBudget);
        }
        budget.spend(graph.count_len);
        Ok(graph)
    }

    /// Builds the graph from the edges that lead to the last node, where every number is satisfied.
    fn without_dead_ends(mut edges: Vec<Edge>, mut layers: Vec<Layer>, node_count: usize) -> Self {
        let mut alive = vec![false; node_count];
        alive[node_count - 1] = true;
        edges.iter().rev().for_each(|edge| alive[edge.from as usize] |= alive[edge.to as usize]);
        let mut reached: Vec<Option<Totals>> = vec![None; node_count];
        reached[0] = Some(Totals::NO_MINES);
        let mut kept = 0;
        for layer in &mut layers {
            let first = kept;
            for at in layer.edges.clone() {
                let edge = edges[at];
                if alive[edge.to as usize]
                    && let Some(from) = reached[edge.from as usize]
                {
                    let (arriving, to) = (from.plus(edge.mines), &mut reached[edge.to as usize]);
                    *to = Some(to.map_or(arriving, |others| others.union(arriving)));
                    edges[kept] = edge;
                    kept += 1;
                }
            }
            layer.edges = first..kept;
        }
        edges.truncate(kept);
        let mut count_len = 0;
        let nodes = reached.into_iter().map(|totals| {
            let offset = count_len as u32;
            count_len += totals.map_or(0, Totals::len);
            // No edge is left at a dead end, so its node is never read.
            Node { totals: totals.unwrap_or(Totals::NO_MINES), offset }
        });
        Self { nodes: nodes.collect(), edges, layers, count_len }
    }

    fn totals(&self) -> Totals {
        self.nodes.last().map_or(Totals::NO_MINES, |end| end.totals)
    }

    /// The fewest mines that the tangle can hold.
    pub(crate) fn fewest_mines(&self) -> usize {
        self.totals().fewest as usize
    }

    /// How many totals lie from the fewest mines to the most.
    pub(crate) fn total_count(&self) -> usize {
        self.totals().len()
    }

    fn ends(&self, edge: Edge) -> Ends {
        let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
        let skipped = from.totals.plus(edge.mines).fewest - to.totals.fewest;
        Ends {
            from: from.offset as usize,
            to: (to.offset + skipped) as usize,
            len: from.totals.len(),
        }
    }

    /// Counts the ways to reach each state. The last [`Self::total_count`] are the whole tangle's.
    pub(crate) fn forwards<W: Weight>(&self) -> Vec<W> {
        let mut counts = vec![W::ZERO; self.count_len];
        counts[0] = W::of(1.0);
        for layer in &self.layers {
            for &edge in &self.edges[layer.edges.clone()] {
                let ways = W::of(CHOOSE[usize::from(layer.size)][usize::from(edge.mines)]);
                let Ends { from, to, len } = self.ends(edge);
                let (earlier, later) = counts.split_at_mut(to);
                later[..len]
                    .iter_mut()
                    .zip(&earlier[from..from + len])
                    .for_each(|(sum, &count)| *sum += count * ways);
            }
        }
        counts
    }

    /// Draws the mines of each group, in a filling that has `extra` beyond the fewest. It walks
    /// back from the end, by the `counts` of [`Self::forwards`].
    pub(crate) fn draw<W: Weight>(
        &self,
        counts: &[W],
        extra: usize,
        dice: &mut SeededRng,
    ) -> Vec<u8> {
        let mut count_at = self.count_len - self.total_count() + extra;
        let mut mines = vec![0; self.layers.len()];
        for (group, layer) in self.layers.iter().enumerate().rev() {
            let count_before = |edge: Edge| {
                let Ends { from, to, len } = self.ends(edge);
                (to..to + len).contains(&count_at).then(|| from + count_at - to)
            };
            let edges = &self.edges[layer.edges.clone()];
            let ways_in: Vec<(u8, usize)> =
                edges.iter().filter_map(|&edge| Some((edge.mines, count_before(edge)?))).collect();
            let weight = |&(mines, before): &(u8, usize)| {
                counts[before] * W::of(CHOOSE[usize::from(layer.size)][usize::from(mines)])
            };
            (mines[group], count_at) = ways_in[pick(ways_in.iter().map(weight), dice)];
        }
        mines
    }

    /// Given the ways to fill the rest of the board for each total in this tangle, reports the
    /// chance of a mine for each group.
    ///
    /// Each state's counts of ways in are replaced, once used, by its counts of ways on.
    pub(crate) fn backwards<W: Weight>(
        &self,
        mut counts: Vec<W>,
        outside: &[W],
        mut report: impl FnMut(usize, f64),
    ) {
        counts[self.count_len - outside.len()..].copy_from_slice(outside);
        let mut onward = Vec::new();
        for (group, layer) in self.layers.iter().enumerate().rev() {
            let mut through = [W::ZERO; MINE_COUNTS];
            for edges in self.edges[layer.edges.clone()].chunk_by(|a, b| a.from == b.from) {
                let Ends { from, len, .. } = self.ends(edges[0]);
                onward.clear();
                onward.resize(len, W::ZERO);
                for &edge in edges {
                    let ways = W::of(CHOOSE[usize::from(layer.size)][usize::from(edge.mines)]);
                    let to = self.ends(edge).to;
                    let mut layouts = W::ZERO;
                    for ((sum, &way_in), &way_on) in
                        onward.iter_mut().zip(&counts[from..from + len]).zip(&counts[to..to + len])
                    {
                        *sum += way_on * ways;
                        layouts += way_in * way_on;
                    }
                    through[usize::from(edge.mines)] += layouts * ways;
                }
                counts[from..from + len].copy_from_slice(&onward);
            }
            let mut split = Split::NONE;
            (0..=layer.size.into())
                .for_each(|mines| split.add(through[mines], mines, layer.size.into()));
            report(group, split.chance());
        }
    }
}
