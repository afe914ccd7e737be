//! What the Safety lens explains at a moment of a replay.

use super::lens::Showing;
use crate::analysis::{Advice, Naming, Role, Slide, Verdict, WrongFlag, targets};
use crate::board::{Cell, View};
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::replay::{Move, Timeline};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Question {
    /// Whoever is watching has asked about it.
    Cell(Cell),
    /// The next move is a guess or a blunder.
    Risk(Move, Verdict),
    /// The next move chords over this flag.
    Chord(WrongFlag),
    /// The next move places a flag that a chord will later trust.
    WrongFlag(Cell),
}

impl Question {
    /// Reasons are only for a player who has stopped to read.
    pub(super) fn of(showing: Showing) -> Option<Self> {
        let (timeline, review) = (&showing.playback.timeline, showing.report.review());
        if showing.playback.is_playing() || timeline.outcome().is_over() {
            return None;
        }
        if let Some(cell) = showing.asked {
            return (!timeline.view().tile(cell).is_dug()).then_some(Self::Cell(cell));
        }
        let next = timeline.step() + 1;
        let placed = review.wrong_flags(review.moves.len()).iter().find(|flag| flag.placed == next);
        let risk = || {
            let judged = review.at(next).filter(|judged| judged.verdict.is_risky())?;
            Some(Self::Risk(timeline.moves()[next - 1], judged.verdict))
        };
        let chord = review.wrong_flags(next).first().copied().map(Self::Chord);
        placed.map(|flag| Self::WrongFlag(flag.cell)).or(chord).or_else(risk)
    }

    /// The covered cell that the next move acts on.
    pub(super) fn next_cell(timeline: &Timeline) -> Option<Cell> {
        let &coming = timeline.moves().get(timeline.step())?;
        Some(targets(timeline.view(), coming).first().copied().unwrap_or(coming.cell))
    }

    pub(super) fn slides(
        self,
        view: &View,
        mines: usize,
        cancelled: Cancelled,
    ) -> Result<Vec<Slide>> {
        Ok(match self {
            Self::Cell(cell) => {
                Advice::on_cell(view, mines, cell, cancelled)?.slides(Naming::Drawn)
            }
            Self::Risk(made, verdict) => {
                Advice::on_move(view, mines, made, verdict, cancelled)?.slides(Naming::Drawn)
            }
            Self::Chord(flag) => {
                let slide = Slide::new(
                    "A wrong flag",
                    "The crossed flag is on a safe cell, so the chord digs a mine. Go to when it was placed:",
                );
                // The second slide is never shown: going on to it jumps to the flag's move.
                vec![slide.with([(flag.cell, Role::WrongFlag)]); 2]
            }
            Self::WrongFlag(cell) => {
                let mut slides =
                    Advice::on_cell(view, mines, cell, cancelled)?.slides(Naming::Drawn);
                slides[0].text.insert_str(0, "This flag is the real mistake. ");
                slides
            }
        })
    }
}
