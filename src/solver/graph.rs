//! Every way to fill one tangle, as paths through layers of states.
//!
//! A layer decides one group. A state is what the half-finished numbers still need, so fillings
//! that agree on that merge, and nothing is enumerated.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::frontier::{Clue, Group};
use super::weight::{Split, Weight};

/// Four bits for each half-finished number.
type Needs = u128;
/// Up to this many states in a layer, searching them beats hashing.
const FEW_STATES: usize = 12;
/// Work is counted in units of about eight bytes held.
const EDGE_WORK: usize = 4;

/// The ways to put `mines` in a group of `size`, as `CHOOSE[size][mines]`.
const CHOOSE: [[f64; 9]; 9] = {
    let (mut table, mut size) = ([[0.0; 9]; 9], 0);
    while size < 9 {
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

/// A state's counts, one for each number of mines on the way to it, start at `offset`.
#[derive(Clone, Copy)]
struct Node {
    fewest: u32,
    most: u32,
    offset: u32,
}

impl Node {
    fn len(self) -> usize {
        (self.most + 1 - self.fewest) as usize
    }
}

struct Layer {
    edges: Range<usize>,
    size: u8,
}

pub(crate) enum Unbuilt {
    NoFilling,
    OverBudget,
}

pub(crate) struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    layers: Vec<Layer>,
    count_len: usize,
}

/// What deciding one group does to a state.
struct Transition {
    /// The needs of the numbers that this group is the first to touch.
    opened: Needs,
    /// A 1 in the place of each number that it touches.
    ones: Needs,
    /// For each of those, its place and how many of its cells come later.
    touched: [(u8, u8); 8],
    len: usize,
}

/// Gives each half-finished number a place in the state.
struct Slots {
    free: u32,
    /// For each clue, its place and its undecided cells.
    clues: Vec<(u8, u8)>,
}

impl Slots {
    fn step(&mut self, clues: &[Clue], group: &Group) -> Option<Transition> {
        let mut step = Transition { opened: 0, ones: 0, touched: [(0, 0); 8], len: 0 };
        let mut freed = 0;
        for clue in group.clues() {
            let (place, left) = &mut self.clues[clue];
            if *left == clues[clue].room {
                *place = (self.free != 0).then(|| self.free.trailing_zeros() as u8)?;
                self.free &= self.free - 1;
                step.opened |= Needs::from(clues[clue].need) << (4 * *place);
            }
            *left -= group.size;
            freed |= u32::from(*left == 0) << *place;
            step.ones |= 1 << (4 * *place);
            step.touched[step.len] = (*place, *left);
            step.len += 1;
        }
        self.free |= freed;
        Some(step)
    }
}

impl Graph {
    /// Takes the work that it does, and that counting will do, from `budget`.
    pub(crate) fn build(
        clues: &[Clue],
        groups: &[Group],
        budget: &mut usize,
    ) -> Result<Self, Unbuilt> {
        let mut places =
            Slots { free: u32::MAX, clues: clues.iter().map(|clue| (0, clue.room)).collect() };
        let (mut edges, mut layers) =
            (Vec::with_capacity(8 * groups.len()), Vec::with_capacity(groups.len()));
        let (mut states, mut next): (Vec<Needs>, Vec<Needs>) = (vec![0], Vec::with_capacity(16));
        let mut index: FxHashMap<Needs, u32> = FxHashMap::default();
        let mut first_node = 0;
        for group in groups {
            let step = places.step(clues, group).ok_or(Unbuilt::OverBudget)?;
            let (first_edge, first_next) = (edges.len(), first_node + states.len() as u32);
            for (from, state) in (first_node..).zip(&states) {
                let state = state + step.opened;
                let (mut fewest, mut most) = (0, group.size);
                for &(place, later) in &step.touched[..step.len] {
                    let need = (state >> (4 * place)) as u8 & 15;
                    (fewest, most) = (fewest.max(need.saturating_sub(later)), most.min(need));
                }
                for mines in fewest..most + 1 {
                    let reached = state - step.ones * Needs::from(mines);
                    let position = match states.len() <= FEW_STATES {
                        true => {
                            next.iter().position(|&known| known == reached).unwrap_or(next.len())
                        }
                        false => *index.entry(reached).or_insert(next.len() as u32) as usize,
                    };
                    if position == next.len() {
                        next.push(reached);
                    }
                    edges.push(Edge { from, to: first_next + position as u32, mines });
                }
                if edges.len() * EDGE_WORK > *budget {
                    *budget = 0;
                    return Err(Unbuilt::OverBudget);
                }
            }
            if next.is_empty() {
                return Err(Unbuilt::NoFilling);
            }
            layers.push(Layer { edges: first_edge..edges.len(), size: group.size });
            first_node = first_next;
            std::mem::swap(&mut states, &mut next);
            next.clear();
            index.clear();
        }
        *budget -= edges.len() * EDGE_WORK;
        let graph = Self::without_dead_ends(edges, layers, first_node as usize + 1);
        *budget = budget.checked_sub(graph.count_len).ok_or(Unbuilt::OverBudget)?;
        Ok(graph)
    }

    /// The last node is the only state of the last layer, in which every number is satisfied.
    fn without_dead_ends(mut edges: Vec<Edge>, mut layers: Vec<Layer>, node_count: usize) -> Self {
        let mut alive = vec![false; node_count];
        alive[node_count - 1] = true;
        edges.iter().rev().for_each(|edge| alive[edge.from as usize] |= alive[edge.to as usize]);
        let mut nodes = vec![Node { fewest: u32::MAX, most: 0, offset: 0 }; node_count];
        nodes[0].fewest = 0;
        let mut kept = 0;
        for layer in &mut layers {
            let first = kept;
            for at in layer.edges.clone() {
                let edge = edges[at];
                if alive[edge.to as usize] {
                    let (from, to) = (nodes[edge.from as usize], &mut nodes[edge.to as usize]);
                    to.fewest = to.fewest.min(from.fewest + u32::from(edge.mines));
                    to.most = to.most.max(from.most + u32::from(edge.mines));
                    edges[kept] = edge;
                    kept += 1;
                }
            }
            layer.edges = first..kept;
        }
        edges.truncate(kept);
        let mut count_len = 0;
        for (node, alive) in nodes.iter_mut().zip(alive) {
            node.offset = count_len as u32;
            count_len += if alive { node.len() } else { 0 };
        }
        Self { nodes, edges, layers, count_len }
    }

    /// The fewest mines that the tangle can hold, and how many different totals lie from there to the most.
    pub(crate) fn span(&self) -> (usize, usize) {
        self.nodes.last().map_or((0, 1), |end| (end.fewest as usize, end.len()))
    }

    /// Where an edge's counts start at each end, and how many there are.
    fn ends(&self, edge: Edge) -> (usize, usize, usize) {
        let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
        (
            from.offset as usize,
            (to.offset + from.fewest + u32::from(edge.mines) - to.fewest) as usize,
            from.len(),
        )
    }

    /// Counts the ways to reach each state. The last [`Self::span`] counts are the whole tangle's.
    pub(crate) fn forwards<W: Weight>(&self) -> Vec<W> {
        let mut counts = vec![W::ZERO; self.count_len];
        counts[0] = W::of(1.0);
        for layer in &self.layers {
            for &edge in &self.edges[layer.edges.clone()] {
                let ways = W::of(CHOOSE[usize::from(layer.size)][usize::from(edge.mines)]);
                let (from, to, len) = self.ends(edge);
                let (earlier, later) = counts.split_at_mut(to);
                later[..len]
                    .iter_mut()
                    .zip(&earlier[from..from + len])
                    .for_each(|(sum, &count)| *sum += count * ways);
            }
        }
        counts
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
            let mut through = [W::ZERO; 9];
            for edges in self.edges[layer.edges.clone()].chunk_by(|a, b| a.from == b.from) {
                let (from, _, len) = self.ends(edges[0]);
                onward.clear();
                onward.resize(len, W::ZERO);
                for &edge in edges {
                    let ways = W::of(CHOOSE[usize::from(layer.size)][usize::from(edge.mines)]);
                    let to = self.ends(edge).1;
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
