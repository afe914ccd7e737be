//! RMV 1 and 2: Viennasweeper.

use super::{Bytes, GESTURES, GameMode, RecordedStart, Recording, unix_micros};
use crate::error::Result;
use crate::formats::text::{legacy, utf8_or_legacy};
use crate::game::Gesture;
use crate::replay::MAX_EVENTS;

/// Version 1 counts pixels from the window's corner, not the board's.
const V1_ORIGIN: (i32, i32) = (12, 56);

pub(crate) fn read(data: &[u8]) -> Result<Recording> {
    let mut bytes = Bytes::new("RMV", data);
    if bytes.take(4)? != b"*rmv" {
        return Err(bytes.error_in_last(4, "it does not start with *rmv"));
    }
    let is_v2 = match bytes.u16()? {
        version @ (1 | 2) => version == 2,
        version => {
            return Err(bytes.error_in_last(
                2,
                format_args!("version {version} is unknown; minetape reads 1 and 2"),
            ));
        }
    };
    bytes.take(if is_v2 { 6 } else { 4 })?;
    // The widths of the sections' lengths: result, program, player, board, pre-flags, properties,
    // extensions, events and checksum. A section that this version lacks has none.
    let widths = if is_v2 { [0, 2, 2, 2, 2, 2, 2, 4, 2] } else { [2, 2, 2, 2, 2, 2, 0, 4, 2] };
    let mut lengths = [0; 9];
    for (length, width) in lengths.iter_mut().zip(widths) {
        *length =
            bytes.take(width)?.iter().fold(0, |length, &byte| length << 8 | usize::from(byte));
    }
    let [_, _, player, board, early_flags, properties, _, events, checksum] =
        lengths.map(|length| bytes.section(length));
    let (player, mut board, early_flags, mut properties, events, _) =
        (player?, board?, early_flags?, properties?, events?, checksum?);

    let started = unix_micros(u64::from(board.u32()?) * 1_000_000).map(RecordedStart::Instant);
    let mut recording =
        Recording { started, ..Recording::new(board.board(|col, row| (row, col))?) };
    let [marks, _, mode, _] = properties.array()?;
    recording.question_marks = marks != 0;
    recording.mode = GameMode::of_code(mode.into(), "RMV")?;
    let is_utf8 = is_v2 || properties.rest().first() == Some(&1);
    if is_v2 {
        let [_, _, square] = properties.array()?;
        recording.square = Some(square.into())
            .filter(|&square| square > 0)
            .ok_or_else(|| properties.error_in_last(1, "the square size is 0"))?;
    }
    // Real files claim UTF-8 for a name that is not.
    recording.player = name(player)
        .map(|name| if is_utf8 { utf8_or_legacy(name) } else { legacy(name) }.into_owned());
    read_early_flags(early_flags, &mut recording)?;
    read_events(events, is_v2, &mut recording)?;
    Ok(recording)
}

/// The name, or else the nickname. Any tail of the section may be absent.
fn name(mut player: Bytes<'_>) -> Option<&[u8]> {
    let count = player.u16().ok()?;
    (0..count.min(2)).map_while(|_| player.str8().ok()).find(|name| !name.is_empty())
}

fn read_early_flags(mut bytes: Bytes, recording: &mut Recording) -> Result<()> {
    let count = if bytes.rest().is_empty() { 0 } else { bytes.u16()? };
    for _ in 0..count {
        let [x, y] = bytes.array()?.map(|place| i32::from(place) * recording.square);
        recording.push(0, Gesture::EarlyFlag, x, y)?;
    }
    Ok(())
}

fn read_events(mut bytes: Bytes, is_v2: bool, recording: &mut Recording) -> Result<()> {
    let (left, top) = if is_v2 { (0, 0) } else { V1_ORIGIN };
    let mut last: Option<(u32, i32, i32)> = None;
    let mut rest = bytes.rest();
    recording.events.reserve(MAX_EVENTS.min(rest.len() / if is_v2 { 3 } else { 9 }));
    loop {
        let (gesture, time_ms, x, y);
        match (rest, last) {
            (
                [
                    code @ 1..=7,
                    t_high,
                    t_middle,
                    t_low,
                    _held,
                    x_high,
                    x_low,
                    y_high,
                    y_low,
                    later @ ..,
                ],
                _,
            ) => {
                gesture = GESTURES[usize::from(code - 1)];
                time_ms = u32::from_be_bytes([0, *t_high, *t_middle, *t_low]);
                x = i32::from(i16::from_be_bytes([*x_high, *x_low])) - left;
                y = i32::from(i16::from_be_bytes([*y_high, *y_low])) - top;
                rest = later;
            }
            ([28, wait, step, later @ ..], Some((last_ms, last_x, last_y))) if is_v2 => {
                gesture = Gesture::Move;
                time_ms = last_ms.saturating_add(u32::from(*wait));
                x = last_x + i32::from(*step as i8 >> 4);
                y = last_y + i32::from((step << 4) as i8 >> 4);
                rest = later;
            }
            ([0, _, _, _, _, later @ ..] | [9..=14 | 18..=27, _, _, later @ ..], _) => {
                rest = later;
                continue;
            }
            ([] | [15..=17, ..], _) => break,
            ([code, ..], _) => {
                bytes.at += bytes.rest().len() - rest.len();
                let is_known = *code <= 7
                    || (9..=27).contains(code)
                    || (*code == 28 && is_v2 && last.is_some());
                return Err(if is_known {
                    bytes.fault("the data ends too soon")
                } else {
                    bytes.fault(format_args!("there is no event {code} here"))
                });
            }
        }
        if last.replace((time_ms, x, y)).is_none() {
            // The first press is not recorded.
            recording.push(time_ms, Gesture::LeftDown, x, y)?;
        }
        recording.push(time_ms, gesture, x, y)?;
    }
    Ok(())
}
