//! EVF 0 to 4: Metasweeper.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::{Bytes, GESTURES, GameMode, RecordedStart, Recording, unix_micros};
use crate::board::Layout;
use crate::error::Result;
use crate::formats::text::utf8_or_legacy;
use crate::game::Gesture;

/// Set in a file that was made from one of another format.
pub(crate) const CONVERTED: u8 = 0x08;

pub(crate) fn read(data: &[u8]) -> Result<Recording> {
    let mut bytes = Bytes::new("EVF", data);
    let version = bytes.u8()?;
    if version > 4 {
        return Err(bytes.error_in_last(
            1,
            format_args!("version {version} is unknown; minetape reads 0 to 4"),
        ));
    }
    let summary = bytes.u8()?;
    // The settings' question mark bit is read both ways by other programs, so marks stay off.
    bytes.take(usize::from(version >= 3))?;
    let [height, width] = bytes.array()?;
    let size = bytes.size(width.into(), height.into())?;
    let (mines, square) = (bytes.u16()?, bytes.u8()?);
    if square == 0 {
        return Err(bytes.error_in_last(1, "the square size is 0"));
    }
    let (mode, _bbbv) = (bytes.u16()?, bytes.u16()?);
    let time_ms = if version == 4 { bytes.u32()? } else { bytes.u24()? };
    let (player, start_micros) = if version == 4 {
        v4_names(&mut bytes, summary)?
    } else {
        early_names(&mut bytes, version)?
    };

    let bitmap = bytes.take(size.area().div_ceil(8))?;
    let layout = Layout::from_bitmap(size, bitmap);
    if layout.shape().mines != usize::from(mines) {
        return Err(bytes.error_in_last(
            bitmap.len(),
            format_args!("the board has {} mines, not the {mines} declared", layout.shape().mines),
        ));
    }
    // The formats that get converted mostly have no zone, and EVF has no way to leave it out.
    let is_converted = version == 4 && summary & CONVERTED != 0;
    let started = start_micros.and_then(unix_micros).map(|at| match is_converted {
        true => RecordedStart::LocalTime(at.naive_utc()),
        false => RecordedStart::Instant(at),
    });
    let mut recording = Recording {
        square: square.into(),
        player: Some(player.into_owned()),
        started,
        mode: GameMode::of_code(mode, "EVF")?,
        stated_time_ms: Some(time_ms),
        clock_starts_at_first_dig: true,
        ..Recording::new(layout)
    };
    if version == 4 {
        v4_events(&mut bytes, &mut recording)?
    } else {
        early_events(&mut bytes, &mut recording)?
    }
    Ok(recording)
}

fn skip_texts(bytes: &mut Bytes, count: usize) -> Result<()> {
    (0..count).try_for_each(|_| bytes.str0().map(drop))
}

/// The player, and the start in Unix microseconds.
type Names<'a> = (Cow<'a, str>, Option<u64>);

fn early_names<'a>(bytes: &mut Bytes<'a>, version: u8) -> Result<Names<'a>> {
    let (_program, player, _competition, _id) =
        (bytes.str0()?, bytes.str0()?, bytes.str0()?, bytes.str0()?);
    let start = str::from_utf8(bytes.str0()?).ok().and_then(|text| text.parse().ok());
    skip_texts(bytes, if version >= 2 { 3 } else { 2 })?;
    // A file that was converted may have kept another format's code page.
    Ok((utf8_or_legacy(player), start))
}

fn v4_names<'a>(bytes: &mut Bytes<'a>, summary: u8) -> Result<Names<'a>> {
    let (_country, start, _end) =
        (bytes.take(2)?, u64::from_be_bytes(bytes.array()?), bytes.take(8)?);
    let _program = bytes.str0()?;
    let mut encoding = UTF_8;
    if summary & CONVERTED != 0 {
        let _converter = bytes.str0()?;
        encoding = Encoding::for_label(bytes.str0()?).unwrap_or(UTF_8);
    }
    // Some converters state the original's encoding and still write UTF-8.
    let name = bytes.str0()?;
    let player = str::from_utf8(name).map_or_else(|_| encoding.decode(name).0, Cow::Borrowed);
    skip_texts(bytes, 2)?;
    let device_id = bytes.u16()?;
    bytes.take(device_id.into())?;
    Ok((player, Some(start)))
}

/// Which of the left, right and middle buttons are down, for the codes that toggle one.
#[derive(Default)]
struct Held([bool; 3]);

impl Held {
    /// The gesture of a mouse code, from 1 to 12.
    fn gesture(&mut self, code: u8) -> Gesture {
        let code = match usize::from(code) {
            toggle @ 10.. => 2 + 2 * (toggle - 10) + usize::from(self.0[toggle - 10]),
            code => code,
        };
        match code {
            2..=7 => self.0[code / 2 - 1] = code % 2 == 0,
            9 => self.0[..2].fill(true),
            _ => {}
        }
        GESTURES[code - 1]
    }
}

fn early_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<()> {
    let mut held = Held::default();
    loop {
        match bytes.u8()? {
            0 => return bytes.take(32).map(drop),
            255 => return Ok(()),
            code @ 1..=12 => recording.push(
                bytes.u24()?,
                held.gesture(code),
                bytes.u16()?.into(),
                bytes.u16()?.into(),
            )?,
            code => return Err(bytes.error_in_last(1, format_args!("there is no event {code}"))),
        }
    }
}

fn v4_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<()> {
    let statistics = bytes.u16()?;
    skip_texts(bytes, statistics.into())?;
    let (mut held, mut time_ms, mut x, mut y) = (Held::default(), 0_u32, 0_i32, 0_i32);
    loop {
        let code = bytes.u8()?;
        let wait = match code {
            0 => {
                let checksum = bytes.u16()?;
                return bytes.take(checksum.into()).map(drop);
            }
            255 => bytes.u16()?,
            1..=12 | 81..=83 | 99..=121 | 200 | 201 => bytes.u8()?.into(),
            _ => return Err(bytes.error_in_last(1, format_args!("there is no event {code}"))),
        };
        time_ms =
            time_ms.checked_add(wait.into()).ok_or_else(|| bytes.fault("the clock overflows"))?;
        match code {
            1..=12 => {
                (x, y) = (x.saturating_add(bytes.i16()?), y.saturating_add(bytes.i16()?));
                recording.push(time_ms, held.gesture(code), x, y)?;
            }
            100..=121 => _ = bytes.take(2)?,
            200 => _ = bytes.take(10)?,
            201 => _ = (bytes.u16()?, bytes.str0()?),
            _ => {}
        }
    }
}
