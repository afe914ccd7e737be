//! What can be asked about a position, and the one function that answers with slides.

use super::steps::steady_marks;
use super::{Advice, Naming, PlayedMove, Slide};
use crate::board::{Cell, Position};
use crate::budget::Budget;
use crate::error::Result;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Question {
    /// Why was this move right, risky or wrong? It is asked of the position before the move.
    Move(PlayedMove),
    /// Is this cell safe, a mine or uncertain?
    Cell(Cell),
    /// What is best to play, near this cell?
    WhatToPlay(Cell),
    /// What to play near this cell, given away in stages.
    HintNear(Cell),
    /// What this cell is, given away in stages.
    HintOn(Cell),
}

/// The slides that answer `question`, to be drawn on `position`.
pub(crate) fn explain(
    question: Question,
    position: &Position,
    budget: &Budget,
) -> Result<Vec<Slide>> {
    let view = position.view();
    let on_cell = |cell| Advice::on_cell(position, cell, budget)?.explained(position, budget);
    let mut slides = match question {
        Question::Move(played) => played.slides(position, budget)?,
        Question::Cell(cell) => on_cell(cell)?.slides(Naming::Drawn),
        Question::WhatToPlay(near) => Advice::hint(position, near, budget)?.slides(Naming::Drawn),
        Question::HintNear(near) => Advice::hint(position, near, budget)?.slides_in_stages(view),
        Question::HintOn(cell) => on_cell(cell)?.slides_in_stages(view),
    };
    steady_marks(&mut slides, view);
    Ok(slides)
}
