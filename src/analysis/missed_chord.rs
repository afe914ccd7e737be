//! Where a chord would have done the work of several digs.

use rustc_hash::FxHashMap;

use crate::board::{Cell, Shape, Tile};
use crate::cancel::{self, Cancelled};
use crate::error::Result;
use crate::game::Action;
use crate::replay::Timeline;
use crate::solver::{CellKnowledge, Logic};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MissedChord {
    /// The first of the digs, from 1.
    pub step: usize,
    pub number: Cell,
    pub digs: Vec<Cell>,
    /// The flags that the chord would have needed first.
    pub flags: Vec<Cell>,
}

impl MissedChord {
    pub(crate) fn saved(&self) -> usize {
        self.digs.len().saturating_sub(self.flags.len() + 1)
    }
}

/// Finds the chords that would have saved clicks. Only those whose mines could be known count, and
/// no dig counts twice. Moves `timeline` to its end.
pub(crate) fn missed_chords(
    timeline: &mut Timeline,
    shape: Shape,
    cancelled: Cancelled,
) -> Result<Vec<MissedChord>> {
    let digs = (1..)
        .zip(timeline.moves())
        .filter(|(_, made)| made.action == Action::Dig && !made.assisted);
    let mut unclaimed: FxHashMap<Cell, usize> =
        digs.map(|(step, made)| (made.cell, step)).collect();
    let (mut logic, mut missed) = (Logic::new(shape.size, shape.mines), Vec::new());
    timeline.seek(0);
    for step in 1..=timeline.moves().len() {
        cancel::check(cancelled)?;
        logic.deduce()?;
        let (view, cell) = (timeline.view(), timeline.moves()[step - 1].cell);
        let is_mine = |cell: &Cell| logic.known(logic.spot(*cell)) == CellKnowledge::Mine;
        let chord = |number: Cell| {
            let mines = view.covered_around(number).filter(is_mine);
            (view.tile(number) == Tile::Open(mines.count() as u8)).then(|| MissedChord {
                step,
                number,
                digs: view
                    .covered_around(number)
                    .filter(|next| unclaimed.contains_key(next))
                    .collect(),
                flags: view
                    .covered_around(number)
                    .filter(|next| is_mine(next) && view.tile(*next) != Tile::Flag)
                    .collect(),
            })
        };
        let numbers = shape
            .size
            .neighbours(cell)
            .filter(|&next| unclaimed.get(&cell) == Some(&step) && view.tile(next).is_dug());
        if let Some(best) =
            numbers.filter_map(chord).max_by_key(MissedChord::saved).filter(|best| best.saved() > 0)
        {
            for dig in &best.digs {
                unclaimed.remove(dig);
            }
            missed.push(best);
        }
        timeline.seek(step);
        logic.observe(timeline.changed_by(step));
    }
    Ok(missed)
}
