//! What there is to explain about a position.

use crate::analysis::{
    Advice, Naming, PlayedMove, Review, Role, Slide, Verdict, WrongFlag, targets, unavoidable_slide,
};
use crate::board::{Cell, Position};
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::replay::{Move, Timeline};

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
    /// The next move is a guess or a blunder.
    Risk(Move, Verdict),
    /// The next move is an unavoidable guess, though other cells are safe.
    Unavoidable(Move),
    /// The next move chords over this flag.
    Chord(WrongFlag),
    /// The next move places a flag that a chord will later trust.
    WrongFlag(Cell),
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
    /// What is wrong or risky in move `step`, counted from 1.
    pub(crate) fn raised_by(step: usize, timeline: &Timeline, review: &Review) -> Option<Self> {
        let placed = review.wrong_flags(review.last_step()).iter().find(|flag| flag.placed == step);
        let risk = || {
            let judged = review.at(step).filter(|judged| judged.verdict.is_risky())?;
            let made = timeline.moves()[step - 1];
            Some(if judged.was_taken_early() {
                Self::Unavoidable(made)
            } else {
                Self::Risk(made, judged.verdict)
            })
        };
        let chord = review.wrong_flags(step).first().copied().map(Self::Chord);
        placed.map(|flag| Self::WrongFlag(flag.cell)).or(chord).or_else(risk)
    }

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
            Self::Risk(made, verdict) => {
                Advice::on_move(position, made, verdict, cancelled)?.slides(Naming::Drawn)
            }
            Self::Unavoidable(made) => {
                vec![unavoidable_slide(position, &targets(position.view(), made))?]
            }
            Self::Chord(flag) => {
                let slide = Slide::new(
                    "A wrong flag",
                    "The crossed flag is on a safe cell, so the chord digs a mine. Go to when it was placed:",
                );
                // The second slide is never shown: going on to it jumps to the flag's move.
                vec![slide.with([(flag.cell, Role::WrongFlag)]); 2]
            }
            Self::WrongFlag(cell) => Advice::on_cell(position, cell, cancelled)?
                .about_a_wrong_flag()
                .slides(Naming::Drawn),
        })
    }
}
