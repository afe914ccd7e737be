//! Decides the candidates one by one, keeping every state that could still lead to the best game.

use std::cmp::Reverse;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::chains::{ChainSets, Links, Successors};
use super::rivals::{Outline, Rivals, folded};
use super::schedule::{Reach, Turn};
use crate::board::Cell;
use crate::cancel::{self, Cancelled};
use crate::error::Result;

/// A state is held against this many of the cheapest.
const RIVALS: usize = 2048;

#[derive(Clone, Copy)]
struct State {
    /// The clicks so far, less the units solved.
    cost: i32,
    /// The open mines that are flagged, and the open units that are still to be solved. Each could
    /// make a later chord one click cheaper.
    assets: u64,
    chains: u32,
    /// Its latest chord in the history, if it has one.
    last_chord: Option<u32>,
    /// It chords this turn, which the history does not have yet.
    chords_now: bool,
}

pub(super) struct Swept {
    pub chords: Vec<Cell>,
    /// No state had to be cut for the budget.
    pub exact: bool,
}

pub(super) fn sweep(turns: &[Turn], max_states: usize, cancelled: Cancelled) -> Result<Swept> {
    let (mut sets, mut links) = (ChainSets::default(), Links::new());
    let chains = sets.id_of([]);
    let mut states =
        vec![State { cost: 0, assets: 0, chains, last_chord: None, chords_now: false }];
    // Each chord, with the one before it.
    let mut history: Vec<(Cell, Option<u32>)> = Vec::new();
    let mut exact = true;
    for turn in turns {
        cancel::check(cancelled)?;
        links.enter(turn);
        (states, sets) = branch(&states, &sets, turn);
        states = unbeaten(states, &sets, &links);
        if states.len() > max_states {
            // An asset or a chain is worth about half a click.
            states.sort_by_key(|state| {
                2 * state.cost
                    - state.assets.count_ones() as i32
                    - sets.get(state.chains).len() as i32
            });
            states.truncate(max_states);
            exact = false;
        }
        for state in states.iter_mut().filter(|state| state.chords_now) {
            history.push((turn.cell, state.last_chord));
            (state.last_chord, state.chords_now) = (Some(history.len() as u32 - 1), false);
        }
    }
    let best = states.iter().min_by_key(|state| state.cost).and_then(|state| state.last_chord);
    let chords = std::iter::successors(best, |&chord| history[chord as usize].1);
    Ok(Swept { chords: chords.map(|chord| history[chord as usize].0).collect(), exact })
}

/// Each state without the turn's chord, and with it.
fn branch(states: &[State], sets: &ChainSets, turn: &Turn) -> (Vec<State>, ChainSets) {
    let (mut next, mut next_sets) = (Vec::with_capacity(2 * states.len()), ChainSets::default());
    let mut successors = vec![None; sets.len()];
    for &state in states {
        let Successors { skipped, chorded, joined } = *successors[state.chains as usize]
            .get_or_insert_with(|| Successors::of(sets.get(state.chains), turn, &mut next_sets));
        let assets = state.assets | turn.fresh_units;
        next.push(State { assets: assets & !turn.closed, chains: skipped, ..state });
        let (flags, solved) =
            ((turn.mines & !assets).count_ones(), (turn.units & assets).count_ones());
        // The chord, and a dig to begin its chain, which then serves those that it joins.
        let clicks = 2 - joined + flags as i32;
        next.push(State {
            cost: state.cost + clicks - solved as i32,
            assets: (assets | turn.mines) & !turn.units & !turn.closed,
            chains: chorded,
            chords_now: true,
            ..state
        });
    }
    (next, next_sets)
}

/// Drops each state that another does as well as, whatever is chorded later.
fn unbeaten(mut states: Vec<State>, sets: &ChainSets, links: &Links) -> Vec<State> {
    let reaches: Vec<Reach> = (0..sets.len() as u32)
        .map(|id| sets.get(id).iter().fold(0, |all, reach| all | reach))
        .collect();
    // Those that are likely to beat others come first.
    states.sort_by_cached_key(|state| {
        let reach = reaches[state.chains as usize];
        (
            state.cost,
            Reverse(state.assets.count_ones() + reach.count_ones()),
            Reverse(sets.get(state.chains).len()),
        )
    });
    let beats = |rival: &State, state: &State| {
        // Each asset that the rival lacks may cost it a click.
        let lead = state.cost - rival.cost - (state.assets & !rival.assets).count_ones() as i32;
        lead >= 0
            && (state.chains == rival.chains
                || links.save_at_most(lead, sets.get(state.chains), sets.get(rival.chains)))
    };
    let (mut kept, mut rivals) = (Vec::with_capacity(states.len()), Rivals::default());
    let mut seen = FxHashSet::with_capacity_and_hasher(states.len(), FxBuildHasher);
    for state in states {
        let outline = Outline {
            cost: state.cost,
            assets: folded(state.assets.into()),
            reach: folded(reaches[state.chains as usize]),
            chains: sets.get(state.chains).len() as i32,
        };
        if seen.insert((state.assets, state.chains))
            && !rivals.any(outline, |rival| beats(&kept[rival], &state))
        {
            if kept.len() < RIVALS {
                rivals.push(outline);
            }
            kept.push(state);
        }
    }
    kept
}
