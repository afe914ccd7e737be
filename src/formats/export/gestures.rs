//! Our events as the mouse events that other programs expect.

use crate::board::{Cell, Flood, Size, Tile};
use crate::error::{Error, Result};
use crate::formats::community::{RecordedInput, SQUARE};
use crate::game::{Action, Event, Gesture};
use crate::replay::{MAX_EVENTS, Replay, too_many_events};

#[derive(Clone, Copy)]
pub(crate) struct Stroke {
    pub time_ms: u32,
    pub input: RecordedInput,
    pub cell: Option<Cell>,
}

impl Stroke {
    /// The centre of the square, or the one point that stands for outside.
    pub(crate) fn pixel(&self, size: Size) -> (i32, i32) {
        let centre = |place: u16| i32::from(place) * SQUARE + SQUARE / 2;
        self.cell.map_or((size.width() as i32 * SQUARE, size.height() as i32 * SQUARE), |cell| {
            (centre(cell.col), centre(cell.row))
        })
    }
}

/// What a format does with question marks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum QuestionMarks {
    Kept,
    /// A `?` is written as a covered cell.
    LeftOut,
}

/// The first dig, and all before it, is at time 0.
pub(crate) fn strokes(
    replay: &Replay,
    format: &str,
    question_marks: QuestionMarks,
) -> Result<Vec<Stroke>> {
    if replay.header.rules.flood != Flood::Eight {
        return Err(Error::refused(format_args!(
            "{format} cannot hold a game under the four-way flood"
        )));
    }
    let (mut strokes, mut begun, mut marks) =
        (Vec::new(), false, replay.header.rules.question_marks);
    let mut flags = 0;
    replay.refold(|timed, game, moved| {
        let clears_question_mark =
            |cell: Cell| game.view().tile(cell) == Tile::Covered && game.flags() == flags;
        let (gestures, cell): (&[Gesture], _) = match timed.event {
            Event::QuestionMarks(on)
                if question_marks == QuestionMarks::Kept
                    && on != std::mem::replace(&mut marks, on) =>
            {
                strokes.push(Stroke {
                    time_ms: if begun { timed.time_ms } else { 0 },
                    input: RecordedInput::SwitchQuestionMarks,
                    cell: None,
                });
                return;
            }
            Event::Click(Action::Flag, Some(cell))
                if question_marks == QuestionMarks::LeftOut && clears_question_mark(cell) =>
            {
                (&[], None)
            }
            Event::Click(Action::Flag, cell) if begun || moved => {
                (&[Gesture::RightDown, Gesture::RightUp], cell)
            }
            Event::Click(Action::Dig, cell) if begun || moved => {
                (&[Gesture::LeftDown, Gesture::LeftUp], cell)
            }
            Event::Click(Action::Chord, cell @ Some(_)) if begun => {
                (&[Gesture::MiddleDown, Gesture::MiddleUp], cell)
            }
            Event::Cursor(cell) if begun => (&[Gesture::Move], cell),
            _ => (&[], None),
        };
        let time_ms = if begun { timed.time_ms } else { 0 };
        strokes.extend(gestures.iter().map(|&gesture| Stroke {
            time_ms,
            input: gesture.into(),
            cell,
        }));
        (begun, flags) = (game.first_dig().is_some(), game.flags());
    });
    // An unfinished game's time is that of its last event.
    if !replay.outcome().is_over()
        && strokes.last().is_some_and(|last| last.time_ms < replay.time_ms())
    {
        strokes.push(Stroke {
            time_ms: replay.time_ms(),
            input: Gesture::Move.into(),
            cell: replay.game().cursor(),
        });
    }
    if strokes.len() > MAX_EVENTS { Err(too_many_events()) } else { Ok(strokes) }
}
