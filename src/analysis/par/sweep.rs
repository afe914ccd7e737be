//! Decides the candidates one by one, keeping every state that could still lead to the best game.

use super::chains::{ChainSets, Links, STRENGTH_OF_A_BIT, Successors};
use super::dominance::{Rivals, StateSummary};
use super::schedule::ChordDecision;
use crate::board::Cell;
use crate::budget::Budget;
use crate::error::Result;

/// The states that a turn may keep once the budget is spent. They nearly always find the best game.
const STATES_OVER_BUDGET: usize = 500;
/// The work of making and sorting a state, and of holding one against a batch of rivals.
const STATE_WORK: usize = 20;
const LOOK_WORK: usize = 4;

#[derive(Clone, Copy)]
struct SweepState {
    /// The clicks so far, less the units solved.
    cost: i32,
    /// The open mines that are flagged, and the open units that are still to be solved. Each could
    /// make a later chord one click cheaper.
    assets: u64,
    chains: u32,
    /// The index in the history of this state's latest chord, if any.
    last_chord: Option<u32>,
    /// Whether the state chords the current candidate, which is not in the history yet.
    chords_now: bool,
}

impl SweepState {
    /// This state's lead over `other`, less a click for each asset that it lacks.
    fn lead_over(&self, other: &Self) -> i32 {
        other.cost - self.cost - (other.assets & !self.assets).count_ones() as i32
    }
}

pub(super) struct Swept {
    pub chords: Vec<Cell>,
    /// Whether no state had to be dropped for the budget.
    pub exact: bool,
}

pub(super) fn sweep(turns: &[ChordDecision], most_states: usize, budget: &Budget) -> Result<Swept> {
    let mut sweep = ParSweep::new();
    // Each chord, with the one before it.
    let mut history: Vec<(Cell, Option<u32>)> = Vec::new();
    let mut exact = true;
    for turn in turns {
        budget.check_cancelled()?;
        sweep.branch(turn);
        sweep.drop_dominated(budget);
        let room =
            if budget.is_spent() { most_states.min(STATES_OVER_BUDGET) } else { most_states };
        if sweep.states.len() > room {
            sweep.keep_the_likeliest(room);
            exact = false;
        }
        for state in sweep.states.iter_mut().filter(|state| state.chords_now) {
            history.push((turn.cell, state.last_chord));
            state.last_chord = Some(history.len() as u32 - 1);
            state.chords_now = false;
        }
    }
    let best = sweep.states.iter().min_by_key(|state| state.cost);
    let mut next = best.and_then(|state| state.last_chord);
    let mut chords = Vec::new();
    while let Some(place) = next {
        let (chord, earlier) = history[place as usize];
        chords.push(chord);
        next = earlier;
    }
    Ok(Swept { chords, exact })
}

/// The states of one turn. The other lists are kept only so that a turn need not allocate.
#[derive(Default)]
struct ParSweep {
    states: Vec<SweepState>,
    sets: ChainSets,
    links: Links,
    branches: Vec<SweepState>,
    earlier_sets: ChainSets,

    ranking: Vec<u64>,
    rivals: Rivals,
}

impl ParSweep {
    fn new() -> Self {
        let mut sweep = Self::default();
        let chains = sweep.sets.id_of([]);
        sweep.states.push(SweepState {
            cost: 0,
            assets: 0,
            chains,
            last_chord: None,
            chords_now: false,
        });
        sweep
    }

    /// Each state without the turn's chord and with it, unless one of the two beats the other.
    fn branch(&mut self, turn: &ChordDecision) {
        self.links.enter(turn);
        std::mem::swap(&mut self.sets, &mut self.earlier_sets);
        self.sets.clear();
        self.branches.clear();
        let mut known = vec![None; self.earlier_sets.len()];
        for &state in &self.states {
            let next = known[state.chains as usize].get_or_insert_with(|| {
                Successors::of(
                    self.earlier_sets.get(state.chains),
                    turn,
                    &mut self.sets,
                    &self.links,
                )
            });
            let assets = state.assets | turn.fresh_units;
            let skipped =
                SweepState { assets: assets & !turn.closed, chains: next.skipped, ..state };
            let flags = (turn.mines & !assets).count_ones() as i32;
            let solved = (turn.units & assets).count_ones() as i32;
            // The chord, and a dig to begin its chain, which then serves those that it joins.
            let clicks = 2 - next.joined + flags;
            let chorded = SweepState {
                cost: state.cost + clicks - solved,
                assets: (assets | turn.mines) & !turn.units & !turn.closed,
                chains: next.chorded,
                chords_now: true,
                ..state
            };
            if skipped.lead_over(&chorded) >= next.chording_may_save {
                self.branches.push(skipped);
            } else if chorded.lead_over(&skipped) >= next.skipping_may_save {
                self.branches.push(chorded);
            } else {
                self.branches.extend([skipped, chorded]);
            }
        }
    }

    /// Drops each branch that another matches or beats, whatever is chorded later.
    fn drop_dominated(&mut self, budget: &Budget) {
        let sets = &self.sets;
        let cheapest = self.branches.iter().map(|state| state.cost).min().unwrap_or(0);
        // Those that are likely to beat others come first. Sorting bare numbers is the quickest.
        self.ranking.clear();
        for (place, state) in (0..).zip(&self.branches) {
            let strength =
                state.assets.count_ones() * STRENGTH_OF_A_BIT + sets.strength(state.chains);
            let merit =
                ((state.cost - cheapest) as u32) << u16::BITS | u32::from(!(strength as u16));
            self.ranking.push(u64::from(merit) << u32::BITS | place);
        }
        self.ranking.sort_unstable();

        self.states.clear();
        self.rivals.clear();
        for &rank in &self.ranking {
            let state = self.branches[rank as u32 as usize];
            let chains = sets.get(state.chains);
            let beats = |place: usize| {
                let rival = &self.states[place];
                let lead = rival.lead_over(&state);
                state.chains == rival.chains
                    || self.links.may_save(chains, sets.get(rival.chains), lead + 1) <= lead
            };
            let outline = StateSummary { cost: state.cost, assets: state.assets, chains };
            if !self.rivals.any(outline, beats) {
                self.rivals.push(outline);
                self.states.push(state);
            }
        }
        let looks = std::mem::take(&mut self.rivals.looks);
        budget.spend(STATE_WORK * self.branches.len() + LOOK_WORK * looks);
    }

    fn keep_the_likeliest(&mut self, room: usize) {
        // An asset or a chain is worth about half a click.
        self.states.sort_by_key(|state| {
            2 * state.cost
                - state.assets.count_ones() as i32
                - self.sets.get(state.chains).len() as i32
        });
        self.states.truncate(room);
    }
}
