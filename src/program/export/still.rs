//! Writes one step of a game as a PNG.

use super::frames;
use super::headed_picture::{Clock, Heading, MARGIN, framing};
use super::styling::{Overlay, Styling};
use crate::board::{Cell, Size};
use crate::error::{Error, Result};
use crate::program::render::{
    Extent, Framing, Image, Mark, Picture, Scene, Sprites, ThemeName, trail,
};
use crate::replay::{Replay, Timeline};

pub(super) fn write(replay: &Replay, styling: &Styling) -> Result<Vec<u8>> {
    frames::check_size(replay, "a PNG")?;
    let step = styling.step.unwrap_or(replay.game().moves());
    replay.check_step(step)?;
    let mut timeline = replay.timeline();
    timeline.seek(step);
    let overlay = styling.overlay.clone().unwrap_or_else(|| last_move_marked(&timeline));

    let mark = |cell| overlay.marks.get(&cell).copied();
    let trail = if styling.trail { trail(&timeline, overlay.time_ms) } else { Vec::new() };
    let scene = Scene::of_step(&timeline)
        .with_marks(&mark)
        .with_cursor(overlay.cursor)
        .with_pointer(overlay.pointer, &trail);
    let scene = if overlay.shows_mines { scene.with_mines() } else { scene };

    let framing = framing(scene.size(), tile_side(scene.size()));
    let board = Picture::of(scene, framing, overlay.theme);
    let mut heading = Heading::new(replay, framing, overlay.theme);
    let picture = heading.over(board, &timeline, Clock::Stopped(overlay.time_ms));
    let image =
        picture.paint(picture.board.whole(), &mut Sprites::new(overlay.theme, framing.tile));
    encode(&image).map_err(Error::refused)
}

/// A board that belongs to no game, and so has no heading.
pub(crate) fn position_png(scene: Scene, theme: ThemeName) -> Result<Vec<u8>> {
    let size = scene.size();
    frames::check_board_size(size, "a PNG")?;
    let (side, rows, cols) = (tile_side(size), size.height() as u16, size.width() as u16);
    let framing = Framing {
        extent: Extent { width: cols * side + 2 * MARGIN, height: rows * side + 2 * MARGIN },
        margin: Extent::square(MARGIN),
        tile: Extent::square(side),
        origin: Cell::default(),
        rows,
        cols,
    };
    let picture = Picture::of(scene, framing, theme);
    encode(&picture.paint(picture.whole(), &mut Sprites::new(theme, framing.tile)))
        .map_err(Error::refused)
}

/// Larger than a GIF's tiles, so that odds and letters can be read.
fn tile_side(size: Size) -> u16 {
    match size.width().max(size.height()) {
        ..=16 => 48,
        17..=40 => 32,
        _ => 24,
    }
}

fn last_move_marked(timeline: &Timeline) -> Overlay {
    let changed = timeline.changed_by(timeline.step()).filter(|_| !timeline.outcome().is_over());
    Overlay {
        theme: ThemeName::Dark,
        time_ms: timeline.time_of(timeline.step()),
        marks: changed.map(|(cell, _)| (cell, Mark::Fresh)).collect(),
        cursor: None,
        pointer: None,
        shows_mines: false,
    }
}

fn encode(image: &Image) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut file, image.extent.width.into(), image.extent.height.into());
    encoder.set_color(png::ColorType::Rgb);
    // Tiles repeat exactly, which a filter would hide from the compressor.
    encoder.set_filter(png::Filter::NoFilter);
    let rgb: Vec<u8> =
        image.pixels.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(file)
}
