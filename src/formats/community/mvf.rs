//! MVF: Minesweeper Clone 0.96 and earlier, 0.97, 2006 and 2007.

use super::{Bytes, GameMode, RecordedStart, Recording, wall_clock};
use crate::error::Result;
use crate::formats::text::utf8_or_legacy;
use crate::game::{Gesture, HeldButtons};
use crate::replay::MAX_EVENTS;

/// The state of the mouse, which is what every MVF record holds.
#[derive(Clone, Copy, Default)]
struct Sample {
    time_ms: u32,
    held: HeldButtons,
    x: i32,
    y: i32,
}

impl Sample {
    /// Emits the events that lead from this state to `next`.
    #[inline]
    fn advance(&mut self, next: Self, recording: &mut Recording) -> Result<()> {
        let before = std::mem::replace(self, next);
        if (before.x, before.y) != (next.x, next.y) {
            recording.push(next.time_ms, Gesture::Move, next.x, next.y)?;
        }
        if before.held != next.held {
            for gesture in before.held.gestures_to(next.held) {
                recording.push(next.time_ms, gesture, next.x, next.y)?;
            }
        }
        Ok(())
    }
}

pub(crate) fn read(data: &[u8]) -> Result<Recording> {
    let mut bytes = Bytes::new("MVF", data);
    let (body, is_097) = match (data, data.get(27)) {
        ([0x11, 0x4d, ..], Some(b'5' | b'8')) => (74, true),
        ([0x11, 0x4d, ..], Some(b'6' | b'7') | None) => (71, false),
        ([0x11, 0x4d, ..], _) => {
            bytes.at = 27;
            return Err(bytes.fault("this release of Minesweeper Clone is unknown"));
        }
        ([0, 0, ..], _) => (7, true),
        _ => return read_096(bytes),
    };
    bytes.take(body)?;
    read_shuffled(bytes, is_097)
}

fn read_shuffled(mut bytes: Bytes, is_097: bool) -> Result<Recording> {
    let started = {
        let (date, year, time) = (bytes.array()?, bytes.u16()?, bytes.array()?);
        wall_clock(year.into(), date.map(u32::from), time.map(u32::from))
            .map(RecordedStart::LocalTime)
    };
    let [_level, mode] = bytes.array()?;
    let mode = GameMode::of_mvf_code(mode)?;
    bytes.take(if is_097 { 13 } else { 3 })?;
    let question_marks = bytes.u8()? != 0;
    let layout = bytes.board(|col, row| (row - 1, col - 1))?;
    let player = Some(utf8_or_legacy(bytes.str8()?).into_owned());
    let mut recording =
        Recording { started, question_marks, player, mode, ..Recording::new(layout) };

    let len = if is_097 { 5 } else { 6 };
    let plain_bits = unshuffling_tables(&shuffle(bytes.u16()?, len));
    let count = bytes.u24()? as usize;
    let mut state = Sample::default();
    let records = bytes.take(count * len)?;
    // A record gives about one event, and seldom two.
    recording.events.reserve(MAX_EVENTS.min(count + count / 4));
    for record in records.chunks_exact(len) {
        let plain = record
            .iter()
            .zip(&plain_bits)
            .fold(0, |plain, (&byte, table)| plain | table[usize::from(byte)]);
        let field = |first: u32, bits: u32| (plain >> first & ((1 << bits) - 1)) as u32;
        let (y, x, time_ms) = match is_097 {
            true => {
                (field(3, 9) as i32, field(12, 9) as i32, field(21, 7) * 10 + field(28, 10) * 1000)
            }
            false => (field(3, 11) as i32 - 32, field(14, 11) as i32 - 32, field(25, 22)),
        };
        let held = HeldButtons {
            left: field(2, 1) == 1,
            right: field(0, 1) == 1,
            middle: field(1, 1) == 1,
        };
        state.advance(Sample { time_ms, held, x, y }, &mut recording)?;
    }
    Ok(recording)
}

/// For each plain bit of a record of `len` bytes, the stored bit that holds it.
pub(super) fn shuffle(key: u16, len: usize) -> Vec<usize> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let values =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits = |value: &f64| {
        format!("{:08}", (value.abs() * 1e8).round() as u32).into_bytes().into_iter().take(8)
    };
    let digits: Vec<u8> = values[..len].iter().flat_map(digits).collect();
    let mut positions: Vec<usize> = (0..digits.len()).collect();
    positions.sort_by_key(|&position| digits[position]);
    positions
}

/// For each byte of a record and each of its values, the plain bits that it stands for.
fn unshuffling_tables(shuffle: &[usize]) -> Vec<[u64; 256]> {
    let mut tables = vec![[0; 256]; shuffle.len() / 8];
    for (plain, stored) in shuffle.iter().enumerate() {
        tables[stored / 8][1 << (stored % 8)] = 1 << plain;
    }
    for table in &mut tables {
        // A value's bits are those of its lowest bit and of the rest, which are both known by now.
        for byte in 1..table.len() {
            let rest = byte & (byte - 1);
            table[byte] = table[byte - rest] | table[rest];
        }
    }
    tables
}

fn read_096(mut bytes: Bytes) -> Result<Recording> {
    let mut recording = Recording::new(bytes.board(|col, row| (row, col))?);
    let [marks, _] = bytes.array()?;
    recording.question_marks = marks != 0;

    let rest = bytes.rest();
    let from_end = |back: usize| rest.len().checked_sub(back).map_or(b'0', |at| rest[at]);
    let trailer_len = match () {
        () if !from_end(1).is_ascii_digit() && !from_end(22).is_ascii_digit() => 125,
        () if (11..=13).all(|back| from_end(back) == b' ') => 113,
        () => 13,
    };
    let records = bytes.take(rest.len().saturating_sub(trailer_len))?;
    let end_ms = u32::from(bytes.u16()?) * 1000 + u32::from(bytes.u8()?) * 10;
    if trailer_len > 13 {
        recording.player = Some(utf8_or_legacy(bytes.take(100)?).into_owned());
    }

    // There is no count, and stray bytes follow the last record.
    let mut state = Sample::default();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in records.as_chunks().0 {
        let time_ms = u32::from(seconds) * 1000 + u32::from(hundredths) * 10;
        if time_ms < state.time_ms || time_ms > end_ms {
            break;
        }
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|pair| u16::from_be_bytes(pair).into());
        let held = HeldButtons {
            left: buttons & 1 != 0,
            right: buttons & 4 != 0,
            middle: buttons & 2 != 0,
        };
        state.advance(Sample { time_ms, held, x, y }, &mut recording)?;
    }
    state.advance(Sample { held: HeldButtons::default(), ..state }, &mut recording)?;
    // With no signature and no count, this is the only sign of a cut or foreign file.
    let cut = bytes.fault("the records end before the game does");
    if end_ms - state.time_ms > 2000 {
        return Err(cut);
    }
    recording.if_unfinished = Some(cut);
    Ok(recording)
}
