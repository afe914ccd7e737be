//! Writes an asciinema cast, version 2.

use std::io::Write;

use serde_json::json;

use super::frames::{self, FrameMoment, FrameTrigger};
use super::styling::Clip;
use crate::cancel::Progress;
use crate::error::Result;
use crate::program::render::{Face, Paint, ThemeName, Tint};
use crate::replay::Replay;
use crate::text::numbers::seconds;

const LEAD_IN_MS: u32 = 500;
const STATUS_WIDTH: usize = 44;

fn paint(moment: &FrameMoment, level: &str) -> String {
    let timeline = moment.timeline;
    let outcome = if moment.lasts_ms.is_none() { timeline.outcome().name() } else { "" };
    let mut text = format!(
        "\x1b[?25l\x1b[H\x1b[0m {level}  mines {}  {} s  {outcome}\x1b[K",
        timeline.mines_left(),
        seconds(moment.time_ms)
    );
    let palette = ThemeName::Dark.palette().map(Paint::index);
    for &cell in &moment.touched {
        let (look, shade) = (moment.scene().look(cell), usize::from((cell.row + cell.col) % 2));
        let Tint { glyph, ground: bg } =
            if look.has_cursor { palette.cursor } else { palette.tile(look, shade) };
        // The ground says what these are. Their signs are for those who copy the text.
        let fg = if matches!(look.face, Face::Covered | Face::Open(0)) { bg } else { glyph };
        text += &format!(
            "\x1b[{};{}H\x1b[1;38;5;{fg};48;5;{bg}m{} ",
            cell.row + 3,
            2 * cell.col + 2,
            look.face.ascii()
        );
    }
    text + "\x1b[0m"
}

pub(crate) fn write(replay: &Replay, clip: Clip, progress: Progress) -> Result<Vec<u8>> {
    frames::check_size(replay, "a cast")?;
    let shape = replay.header.rules.shape;
    let (width, height) = ((2 * shape.size.width() + 2).max(STATUS_WIDTH), shape.size.height() + 3);
    let mut out = Vec::new();
    writeln!(
        out,
        "{}",
        json!({"version": 2, "width": width, "height": height, "title": format!("minetape: {shape}"), "idle_time_limit": 2})
    )?;
    let mut clock_ms = 0_u64;
    frames::for_each(replay, clip, LEAD_IN_MS, FrameTrigger::Nothing, progress, |moment| {
        writeln!(
            out,
            "{}",
            json!([clock_ms as f64 / 1000.0, "o", paint(&moment, &shape.to_string())])
        )?;
        clock_ms += u64::from(moment.lasts_ms.unwrap_or(LEAD_IN_MS));
        Ok(())
    })?;
    writeln!(
        out,
        "{}",
        json!([clock_ms as f64 / 1000.0, "o", format!("\x1b[{height};1H\x1b[?25h")])
    )?;
    Ok(out)
}
