//! Other programs' replays. Each parser yields only a header and mouse events; the one mouse state
//! machine turns those into our events, and our engine plays them.

mod avf;
mod bytes;
mod evf;
pub(super) mod evfs;
mod mode;
mod mvf;
mod punished_guess;
mod rawvf;
mod rmv;
#[cfg(any(test, feature = "harness"))]
pub(crate) mod samples;

use std::sync::Arc;

pub(crate) use avf::read as avf;
pub(crate) use bytes::Bytes;
use chrono::{DateTime, FixedOffset, NaiveDate, NaiveDateTime};
pub(crate) use evf::{CONVERTED as EVF_CONVERTED, read as evf};
pub(crate) use mode::GameMode;
pub(crate) use mvf::read as mvf;
pub(crate) use rawvf::{NAMES as RAWVF_NAMES, looks_like_rawvf, read as rawvf};
pub(crate) use rmv::read as rmv;

use super::Format;
use crate::board::Layout;
use crate::error::{Error, Result};
use crate::game::{Action, Buttons, Event, Gesture, HeldButtons, Rules};
use crate::replay::{
    CellPixels, Header, MAX_EVENTS, MAX_SAMPLES, PathSample, Pixel, PointerPath, Replay,
    too_many_events,
};
use crate::text::user_text::clean_name;

/// The side of a square in pixels, unless a file says otherwise.
pub(crate) const SQUARE: i32 = 16;

/// The gestures in the order of their RMV and EVF codes, from 1.
pub(crate) const GESTURES: [Gesture; 9] = [
    Gesture::Move,
    Gesture::LeftDown,
    Gesture::LeftUp,
    Gesture::RightDown,
    Gesture::RightUp,
    Gesture::MiddleDown,
    Gesture::MiddleUp,
    Gesture::EarlyFlag,
    Gesture::BothDown,
];

/// What the player did, in the terms of other programs' files.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RecordedInput {
    Mouse(Gesture),
    SwitchQuestionMarks,
}

impl From<Gesture> for RecordedInput {
    fn from(gesture: Gesture) -> Self {
        Self::Mouse(gesture)
    }
}

#[derive(Clone, Copy)]
struct RecordedMouse {
    time_ms: u32,
    input: RecordedInput,
    x: i32,
    y: i32,
}

impl RecordedMouse {
    fn at(self) -> Pixel {
        Pixel { x: self.x, y: self.y }
    }
}

/// When a game began, as its file tells it.
#[derive(Clone, Copy)]
enum RecordedStart {
    Instant(DateTime<FixedOffset>),
    /// A clock's reading, in a zone that is not recorded.
    LocalTime(NaiveDateTime),
}

pub(crate) struct Recording {
    layout: Layout,
    square: i32,
    question_marks: bool,
    /// A left click on an open cell chords.
    left_click_chords: bool,
    player: Option<String>,
    started: Option<RecordedStart>,
    mode: GameMode,
    /// The game's time as the file states it. A game that was abandoned has no event to end it.
    stated_time_ms: Option<u32>,
    /// Whether the file's time starts before the game's clock does.
    clock_starts_at_first_dig: bool,
    /// The error to report if the events do not finish the game.
    if_unfinished: Option<Error>,
    events: Vec<RecordedMouse>,
}

fn other_rules(format: &str, rules: &str) -> Error {
    Error::refused(format_args!(
        "this {format} game was played under rules that minetape does not have: {rules}"
    ))
}

fn wall_clock(
    year: u32,
    [month, day]: [u32; 2],
    [hour, minute, second]: [u32; 3],
) -> Option<NaiveDateTime> {
    let date = NaiveDate::from_ymd_opt(year.try_into().ok()?, month, day)?;
    date.and_hms_opt(hour, minute, second)
}

/// Writers that know no date put 0.
fn unix_micros(micros: u64) -> Option<DateTime<FixedOffset>> {
    Some(
        DateTime::from_timestamp_micros(micros.try_into().ok().filter(|&micros| micros > 0)?)?
            .fixed_offset(),
    )
}

impl Recording {
    fn new(layout: Layout) -> Self {
        Self {
            layout,
            square: SQUARE,
            question_marks: false,
            left_click_chords: false,
            player: None,
            started: None,
            mode: GameMode::CLASSIC,
            stated_time_ms: None,
            clock_starts_at_first_dig: false,
            if_unfinished: None,
            events: Vec::new(),
        }
    }

    #[inline]
    fn push(
        &mut self,
        time_ms: u32,
        input: impl Into<RecordedInput>,
        x: i32,
        y: i32,
    ) -> Result<()> {
        if self.events.len() == MAX_EVENTS {
            return Err(too_many_events());
        }
        self.events.push(RecordedMouse { time_ms, input: input.into(), x, y });
        Ok(())
    }

    pub(crate) fn play(self, format: Format) -> Result<Replay> {
        let size = self.layout.size();
        let rules = Rules {
            first_dig: self.mode.first_dig,
            question_marks: self.question_marks,
            ..Rules::standard(self.layout.shape())
        };
        let mut header = Header::anonymous(rules);
        header.player = self.player.as_deref().and_then(clean_name);
        header.started = self.started.and_then(|started| match started {
            RecordedStart::Instant(at) => Header::start_time(at),
            RecordedStart::LocalTime(clock) => Header::start_time(clock.and_utc().fixed_offset()),
        });
        header.local_time =
            header.started.is_some() && matches!(self.started, Some(RecordedStart::LocalTime(_)));
        header.origin.given = self.mode.given;
        header.rules.kind.no_guess = self.mode.no_guess;
        header.origin.imported = Some(format.name().to_owned());
        let mut replay = Replay::on_layout(header, Arc::new(self.layout));

        let (mut buttons, mut time_ms) = (Buttons::default(), 0);
        let mut clock_start = (!self.clock_starts_at_first_dig).then_some(0);
        let square = CellPixels::new(self.square.unsigned_abs()).unwrap_or_default();
        let mut held = HeldButtons::default();
        let mut samples = Vec::with_capacity(self.events.len().min(MAX_SAMPLES));
        let mut rest = &self.events[..];
        while let Some(mouse) = rest.split_off_first() {
            // Some files step back by a tick; a game's clock cannot.
            time_ms =
                clock_start.map_or(0, |start| mouse.time_ms.saturating_sub(start)).max(time_ms);
            let at = mouse.at();
            let cell = square.cell(at, size);
            if let RecordedInput::Mouse(gesture) = mouse.input {
                // The path begins with the release that makes the first dig.
                if replay.game().first_dig().is_none() {
                    samples.clear();
                }
                held.follow(gesture);
                samples.push(PathSample { time_ms, at, held });
            }
            let event = match mouse.input {
                RecordedInput::SwitchQuestionMarks => {
                    Some(Event::QuestionMarks(!replay.game().rules().question_marks))
                }
                RecordedInput::Mouse(gesture) => match buttons.feed(gesture, cell, replay.view()) {
                    Some((Action::Dig, Some(at)))
                        if self.left_click_chords && replay.view().tile(at).is_dug() =>
                    {
                        Some(Event::Click(Action::Chord, cell))
                    }
                    Some((action, cell)) => Some(Event::Click(action, cell)),
                    None if cell != replay.game().cursor() => Some(Event::Cursor(cell)),
                    None => None,
                },
            };
            if let Some(event) = event {
                replay.log(time_ms, event)?;
            }
            if replay.outcome().is_over() {
                break;
            }
            clock_start = clock_start.or(replay.game().first_dig().map(|_| mouse.time_ms));

            // Most events only move the mouse within its cell, which is nothing to the game.
            let game = replay.game();
            if let (Some(start), Some(cursor), Some(_)) =
                (clock_start, game.cursor(), game.first_dig())
            {
                let stays = |mouse: &&RecordedMouse| {
                    mouse.input == Gesture::Move.into() && square.is_in_cell(mouse.at(), cursor)
                };
                let (within, later) = rest.split_at(rest.iter().take_while(stays).count());
                samples.extend(within.iter().map(|mouse| {
                    time_ms = time_ms.max(mouse.time_ms.saturating_sub(start));
                    PathSample { time_ms, at: mouse.at(), held }
                }));
                rest = later;
            }
        }
        if self.mode.punishes_guesses {
            replay = punished_guess::restore_level(replay)?;
        }
        if !replay.outcome().is_over() {
            self.if_unfinished.map_or(Ok(()), Err)?;
            let stated = self.stated_time_ms.filter(|_| replay.game().first_dig().is_some());
            replay.log(stated.unwrap_or(time_ms).max(time_ms), Event::Pause)?;
        }
        if replay.game().first_dig().is_some() {
            replay.path = PointerPath::new(square, samples);
        }
        replay.header.id = Some(replay.fingerprint());
        Ok(replay)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_event_after_the_limit_is_refused_with_the_limit() {
        let mut recording = Recording::new(crate::testing::layout(".*"));
        recording.push(0, Gesture::Move, 0, 0).unwrap();
        recording.events = recording.events.repeat(MAX_EVENTS - 1);
        recording.push(0, Gesture::Move, 0, 0).unwrap();
        let refusal = recording.push(0, Gesture::Move, 0, 0).unwrap_err().to_string();
        assert!(refusal.contains("limit of 5 million events"), "{refusal}");
    }
}
