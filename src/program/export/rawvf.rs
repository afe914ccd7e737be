//! Writes RAWVF.

use std::io::Write;

use super::PROGRAM;
use super::gestures::{QuestionMarks, strokes};
use crate::board::Level;
use crate::error::Result;
use crate::formats::community::{GameMode, RAWVF_NAMES, SQUARE};
use crate::replay::{CellPixels, Pixel, Replay};
use crate::text::numbers::or_dash;

fn seconds(time_ms: u32) -> String {
    format!("{}.{:03}", time_ms / 1000, time_ms % 1000)
}

pub(crate) fn write(replay: &Replay) -> Result<Vec<u8>> {
    // Other programs ignore `SquareSize`.
    let square = CellPixels::default();
    let strokes = strokes(replay, "RAWVF", QuestionMarks::Kept, square)?;
    let (header, shape) = (&replay.header, replay.header.rules.shape);
    // Other programs' Beginner is 8x8.
    let level = match shape.level() {
        Some(Level::Beginner8) => "Beginner",
        Some(level @ (Level::Intermediate | Level::Expert)) => level.name(),

        _ => "Custom",
    };
    let mut out = Vec::new();
    writeln!(out, "RawVF_Version: Rev6\nProgram: {PROGRAM}")?;
    header.player.iter().try_for_each(|player| writeln!(out, "Player: {player}"))?;
    match header.started {
        Some(at) if header.local_time => writeln!(out, "Timestamp: {}", at.format("%FT%T%.3f"))?,
        Some(at) => writeln!(out, "Timestamp: {}", at.to_rfc3339())?,
        None => {}
    }
    writeln!(
        out,
        "Level: {level}\nWidth: {}\nHeight: {}\nMines: {}",
        shape.size.width(),
        shape.size.height(),
        shape.mines
    )?;
    writeln!(out, "Marks: {}", if header.rules.question_marks { "On" } else { "Off" })?;
    writeln!(out, "Mode: {}", GameMode::of_game(replay).rawvf_name())?;
    writeln!(out, "Time: {}", seconds(strokes.last().map_or(0, |last| last.time_ms)))?;
    if replay.outcome().is_over() {
        writeln!(out, "Status: {}", replay.outcome().name())?;
    }
    writeln!(out, "BBBV: {}", or_dash(replay.game().counts().score.map(|score| score.bbbv)))?;
    writeln!(
        out,
        "Board:\n{}\nEvents:",
        replay.laid_layout()?.rows().join("\n").replace('.', "0")
    )?;
    for stroke in strokes {
        let name = RAWVF_NAMES
            .iter()
            .find(|(_, input)| *input == stroke.input)
            .map_or("mv", |(name, _)| name);
        let Pixel { x, y } = stroke.pixel(shape.size, square);
        writeln!(
            out,
            "{} {name} {} {} ({x} {y})",
            seconds(stroke.time_ms),
            x / SQUARE + 1,
            y / SQUARE + 1
        )?;
    }
    Ok(out)
}
