//! What there is to explain about a position.

use crate::analysis::{Advice, Naming, PlayedMove, Review, Slide};
use crate::board::{Cell, Position};
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::replay::Timeline;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Question {
    /// Why this move? It is asked of the position before the move.
    Move(PlayedMove),
    /// Whoever is watching has asked about it.
    Cell(Cell),
    /// What is best here, near this cell?
    WhatToPlay(Cell),
    /// The same, given away in stages.
    HintNear(Cell),
    /// What this cell is, given away in stages.
    HintOn(Cell),
}

/// The slides for "why move `step`?", counted from 1; none if there is no such move.
/// `timeline` is left before the move, which is the board that they are drawn on.
pub(crate) fn explain_move(
    step: usize,
    timeline: &mut Timeline,
    review: &Review,
    cancelled: Cancelled,
) -> Result<Vec<Slide>> {
    let Some(played) = PlayedMove::of(step, timeline.moves(), review) else {
        return Ok(Vec::new());
    };
    timeline.seek(step - 1);
    Question::Move(played).slides(timeline.position(), cancelled)
}

impl Question {
    pub(crate) fn slides(self, position: &Position, cancelled: Cancelled) -> Result<Vec<Slide>> {
        Ok(match self {
            Self::Move(played) => played.slides(position, cancelled)?,
            Self::Cell(cell) => Advice::on_cell(position, cell, cancelled)?.slides(Naming::Drawn),
            Self::WhatToPlay(near) => {
                Advice::what_to_play(position, near, cancelled)?.slides(Naming::Drawn)
            }
            Self::HintNear(near) => {
                Advice::what_to_play(position, near, cancelled)?.slides_in_stages(position.view())
            }
            Self::HintOn(cell) => {
                Advice::on_cell(position, cell, cancelled)?.slides_in_stages(position.view())
            }
        })
    }
}
