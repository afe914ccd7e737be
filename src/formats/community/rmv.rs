//! RMV 1 and 2: Viennasweeper.

use super::{Bytes, GESTURES, Mode, Recording, unix_micros};
use crate::error::Result;
use crate::formats::text::legacy;
use crate::game::Gesture;

/// Version 1 counts pixels from the window's corner, not the board's.
const V1_ORIGIN: (i32, i32) = (12, 56);

pub(crate) fn read(data: &[u8]) -> Result<Recording> {
    let mut bytes = Bytes::new("RMV", data);
    if bytes.take(4)? != b"*rmv" {
        return Err(bytes.fault_back(4, "it does not start with *rmv"));
    }
    let is_v2 = match bytes.u16()? {
        version @ (1 | 2) => version == 2,
        version => {
            return Err(bytes.fault_back(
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

    let started = unix_micros(u64::from(board.u32()?) * 1_000_000);
    let mut recording =
        Recording { started, ..Recording::new(board.board(|col, row| (row, col))?) };
    let [marks, _, mode, _] = properties.array()?;
    recording.question_marks = marks != 0;
    recording.mode = Mode::of_code(mode.into(), "RMV")?;
    let is_utf8 = is_v2 || properties.rest().first() == Some(&1);
    if is_v2 {
        let [_, _, square] = properties.array()?;
        recording.square = Some(square.into())
            .filter(|&square| square > 0)
            .ok_or_else(|| properties.fault_back(1, "the square size is 0"))?;
    }
    recording.player = name(player).map(|name| {
        if is_utf8 { String::from_utf8_lossy(name) } else { legacy(name) }.into_owned()
    });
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
    while !bytes.rest().is_empty() {
        let (gesture, (time_ms, x, y)) = match (bytes.u8()?, last) {
            (code @ 1..=7, _) => {
                let (time_ms, _held) = (bytes.u24()?, bytes.u8()?);
                (
                    GESTURES[usize::from(code - 1)],
                    (time_ms, bytes.i16()? - left, bytes.i16()? - top),
                )
            }
            (28, Some((time_ms, x, y))) if is_v2 => {
                let [wait, step] = bytes.array()?;
                let [dx, dy] = [step, step << 4].map(|nibble| i32::from(nibble as i8 >> 4));
                (Gesture::Move, (time_ms.saturating_add(wait.into()), x + dx, y + dy))
            }
            (code @ (0 | 9..=14 | 18..=27), _) => {
                bytes.take(if code == 0 { 4 } else { 2 })?;
                continue;
            }
            (15..=17, _) => break,
            (code, _) => {
                return Err(bytes.fault_back(1, format_args!("there is no event {code} here")));
            }
        };
        if last.replace((time_ms, x, y)).is_none() {
            // The first press is not recorded.
            recording.push(time_ms, Gesture::LeftDown, x, y)?;
        }
        recording.push(time_ms, gesture, x, y)?;
    }
    Ok(())
}
