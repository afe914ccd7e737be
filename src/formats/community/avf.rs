//! AVF: Minesweeper Arbiter, and FreeSweeper's variant.

use chrono::{NaiveDateTime, TimeDelta};

use super::{Bytes, GameMode, RecordedMouse, RecordedStart, Recording, wall_clock};
use crate::board::{Level, Shape};
use crate::error::Result;
use crate::formats::text::utf8_or_legacy;
use crate::game::Gesture;
use crate::replay::{MAX_EVENTS, too_many_events};

const FREESWEEPER: u8 = 0;
const MARKS_ON: u8 = 17;
const RECORD_LEN: usize = 8;

/// The gesture for each event code.
static GESTURE_OF: [Option<Gesture>; 256] = {
    let mut table = [None; 256];
    let mut code = 0;
    while code < table.len() {
        table[code] = match code {
            1 => Some(Gesture::Move),
            3 => Some(Gesture::LeftDown),
            5 | 21 => Some(Gesture::LeftUp),
            9 => Some(Gesture::RightDown),
            17 | 145 => Some(Gesture::RightUp),
            33 => Some(Gesture::MiddleDown),
            65 | 193 => Some(Gesture::MiddleUp),
            11 => Some(Gesture::ShiftDown),
            _ => None,
        };
        code += 1;
    }
    table
};

pub(crate) fn read(data: &[u8]) -> Result<Recording> {
    let mut bytes = Bytes::new("AVF", data);
    let [version, _, mode_bits, _, _, level] = bytes.array()?;
    let shape = match level {
        3 => Level::Beginner8.shape(),
        4 => Level::Intermediate.shape(),
        5 => Level::Expert.shape(),
        6 => {
            let [width, height] = bytes.array()?.map(|side| usize::from(side) + 1);
            Shape { size: bytes.size(width, height)?, mines: bytes.u16()?.into() }
        }
        _ => return Err(bytes.error_in_last(1, format_args!("there is no level {level}"))),
    };
    let mut recording =
        Recording::new(bytes.mines(shape.size, shape.mines, |row, col| (row - 1, col - 1))?);

    skip_to(&mut bytes, "its summary", |next| matches!(next, [b'[', b'0'..=b'3', b'|']))?;
    recording.question_marks = data[bytes.at - 2] == MARKS_ON;
    let summary = bytes.at;
    skip_to(&mut bytes, "the end of its summary", |next| next[0] == b']')?;
    recording.started = start_time(&String::from_utf8_lossy(&data[summary..bytes.at]))
        .map(RecordedStart::LocalTime);

    bytes.at += 1;
    skip_to(&mut bytes, "its events", |next| matches!(next, [_, 0 | 1, 1]))?;
    read_events(&mut bytes, &mut recording)?;
    skip_to(&mut bytes, "its checksum", |next| next == b"cs=")?;
    bytes.at += 3;
    if version == FREESWEEPER {
        recording.mode = GameMode::of_freesweeper_bits(mode_bits);
        let thousandths = bytes.take(recording.events.len())?;
        recording
            .events
            .iter_mut()
            .zip(thousandths)
            .for_each(|(mouse, byte)| mouse.time_ms += u32::from(byte & 15));
    }
    bytes.take(17)?;
    recording.player = player(bytes.rest());
    Ok(recording)
}

fn skip_to(bytes: &mut Bytes, what: &str, is_there: impl Fn(&[u8]) -> bool) -> Result<()> {
    let distance = bytes.rest().windows(3).position(is_there);
    bytes.at += distance.ok_or_else(|| bytes.fault(format_args!("the file ends before {what}")))?;
    Ok(())
}

fn read_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<()> {
    let (records, _) = bytes.rest().as_chunks::<RECORD_LEN>();
    let has_time = |&&[_, _, seconds_low, _, _, _, seconds_high, _]: &&[u8; RECORD_LEN]| {
        seconds_low | seconds_high != 0
    };
    let records = &records[..records.iter().take_while(has_time).count()];
    if records.len() > MAX_EVENTS {
        return Err(too_many_events());
    }
    // Checking them all first leaves a loop that cannot fail, and so is quicker.
    if let Some(place) =
        records.iter().position(|&[code, ..]| GESTURE_OF[usize::from(code)].is_none())
    {
        bytes.at += place * RECORD_LEN;
        return Err(bytes.fault(format_args!("there is no event {}", records[place][0])));
    }
    recording.events.extend(records.iter().map(event));
    bytes.at += records.len() * RECORD_LEN;
    // The record with no time, which closes the list.
    bytes.take(RECORD_LEN).map(drop)
}

fn event(record: &[u8; RECORD_LEN]) -> RecordedMouse {
    let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] = *record;
    let seconds = u32::from(u16::from_be_bytes([seconds_high, seconds_low])) - 1;
    RecordedMouse {
        time_ms: seconds * 1000 + u32::from(hundredths) * 10,
        input: GESTURE_OF[usize::from(code)].unwrap_or(Gesture::Move).into(),
        x: i16::from_be_bytes([x_high, x_low]).into(),
        y: i16::from_be_bytes([y_high, y_low]).into(),
    }
}

/// The summary's first date.
fn start_time(summary: &str) -> Option<NaiveDateTime> {
    timestamp(summary.split('|').find(|field| field.contains(':'))?)
}

/// `day.month.year.h:m:s:f`, where the last three digits are milliseconds.
pub(super) fn timestamp(text: &str) -> Option<NaiveDateTime> {
    let numbers: Vec<u32> = text
        .split(['.', ':'])
        .take(8)
        .map(|number| number.trim().parse().ok())
        .collect::<Option<_>>()?;
    let [day, month, year, hour, minute, second, fraction] = numbers[..] else { return None };
    wall_clock(year, [month, day], [hour, minute, second])?
        .checked_add_signed(TimeDelta::milliseconds((fraction % 1000).into()))
}

/// Reads the player's name from the footer's last line but one. The last names the program.
fn player(footer: &[u8]) -> Option<String> {
    let line = footer.trim_ascii_end().rsplit(|&byte| byte == b'\r').nth(1)?;
    Some(utf8_or_legacy(line).into_owned())
        .filter(|name| !name.starts_with("RealTime:") && !name.starts_with("Skin:"))
}
