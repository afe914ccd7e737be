//! Writes EVF 4, keeping to the part of it that ms_toollib, the reference reader, can open.

use super::PROGRAM;
use super::gestures::{QuestionMarks, strokes};
use crate::error::{Error, Result};
use crate::formats::community::{EVF_CONVERTED, GESTURES, GameMode};
use crate::formats::mbf::byte_sides;
use crate::game::{Action, Outcome};
use crate::replay::{CellPixels, Move, Pixel, Replay};

const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const WAIT: u8 = 255;

/// The path's own square, if its side fits a byte and a step across the board fits an `i16`.
fn square(replay: &Replay, longer_side: u8) -> CellPixels {
    let own = replay.path.square();
    let fits =
        own.side() <= u8::MAX.into() && own.side() * u32::from(longer_side) <= i16::MAX as u32;
    if fits { own } else { CellPixels::default() }
}

pub(crate) fn write(replay: &Replay) -> Result<Vec<u8>> {
    let layout = replay.laid_layout()?;
    let [width, height] = byte_sides(layout, "EVF")?;
    let square = square(replay, width.max(height));
    let strokes = strokes(replay, "EVF", QuestionMarks::LeftOut, square)?;
    let time_ms = strokes
        .last()
        .filter(|_| replay.game().first_dig().is_some())
        .ok_or_else(|| Error::refused("EVF cannot hold a game without a dig"))?
        .time_ms;
    let header = &replay.header;

    let is_flag = |made: &Move| made.action == Action::Flag;
    let flagged = replay.timeline().moves().iter().any(is_flag);
    // The bits "official" and "fair" stay clear: they vouch for checks against cheating.
    let result = if replay.outcome() == Outcome::Won { WON } else { 0 };
    let summary = result | if flagged { 0 } else { NO_FLAGS };
    // EVF stores only absolute times. Marking the file as converted says that its time is local.
    let (summary, converter) = match header.local_time {
        true => (summary | EVF_CONVERTED, format!("{PROGRAM}\0utf-8\0")),
        false => (summary, String::new()),
    };
    let start = header.started.and_then(|at| u64::try_from(at.timestamp_micros()).ok());
    let mut out = vec![4, summary, 0, height, width];
    out.extend((layout.shape().mines as u16).to_be_bytes());
    out.push(square.side() as u8);
    out.extend(GameMode::of_game(replay).code.to_be_bytes());
    out.extend((replay.game().counts().score.map_or(0, |score| score.bbbv) as u16).to_be_bytes());
    out.extend(time_ms.to_be_bytes());
    out.extend(b"XX");
    out.extend(
        [start, start.map(|start| start + u64::from(time_ms) * 1000)]
            .into_iter()
            .flat_map(|micros| micros.unwrap_or(0).to_be_bytes()),
    );
    // Then no competition, no unique id, and a device id of length 0.
    out.extend(
        format!("{PROGRAM}\0{converter}{}\0\0\0\0\0", header.player.as_deref().unwrap_or_default())
            .bytes(),
    );
    out.extend(layout.bitmap());
    // No custom statistics.
    out.extend([0, 0]);

    let (mut clock, mut pointer) = (0, (0, 0));
    for stroke in strokes {
        while stroke.time_ms - clock > u8::MAX.into() {
            let wait = u16::try_from(stroke.time_ms - clock).unwrap_or(u16::MAX);
            out.push(WAIT);
            out.extend(wait.to_be_bytes());
            clock += u32::from(wait);
        }
        let code =
            GESTURES.iter().position(|&gesture| stroke.input == gesture.into()).unwrap_or(0) + 1;
        let Pixel { x, y } = stroke.pixel(layout.size(), square);
        out.extend([code as u8, (stroke.time_ms - clock) as u8]);
        out.extend(
            [x - pointer.0, y - pointer.1].into_iter().flat_map(|step| (step as i16).to_be_bytes()),
        );
        (clock, pointer) = (stroke.time_ms, (x, y));
    }
    // The end, and a checksum of length 0.
    out.extend([0, 0, 0]);
    Ok(out)
}
