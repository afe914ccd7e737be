//! Writes an animated GIF, in which each frame holds only what has changed.

mod differ;
mod palette;

use differ::Differ;
use gif::{Encoder, Frame, Repeat};
use palette::ColourTable;
use rayon::prelude::*;

use super::frames::{self, FrameMoment, FrameTrigger, SHORTEST_FRAME_MS};
use super::headed_picture::COUNTERS_HEIGHT;
use super::headed_picture::{Clock, HeadedPicture, Heading, framing};
use super::styling::Styling;
use crate::board::Size;
use crate::cancel::Progress;
use crate::error::{Error, Result};
use crate::game::HeldButtons;
use crate::program::render::{
    Face, Framing, Image, Look, Paints, Picture, Sign, Sprite, Sprites, ThemeName, opaque, trail,
};
use crate::replay::Replay;

const THEME: ThemeName = ThemeName::Dark;
const LEAD_IN_MS: u32 = 700;
const LAST_FRAME_MS: u32 = 3000;
/// The longest pause that a GIF keeps, on the game's clock.
const LONGEST_WAIT_MS: u32 = 1000;
/// Frames are compressed side by side, once they have this many pixels between them.
const BATCH_PIXELS: usize = 16 << 20;

pub(crate) fn write(replay: &Replay, styling: &Styling, progress: Progress) -> Result<Vec<u8>> {
    frames::check_size(replay, "a GIF")?;
    let size = replay.view().size();
    let framing = framing(size, tile_side(size));
    let mut heading = Heading::new(replay, framing, THEME);
    let mut sprites = Sprites::new(THEME, framing.tile);
    let colours = colour_table(&mut sprites, heading.sample());
    let mut encoder =
        Encoder::new(Vec::new(), framing.extent.width, framing.extent.height, colours.bytes())
            .map_err(Error::refused)?;
    encoder.set_repeat(Repeat::Infinite).map_err(Error::refused)?;

    let mut differ = Differ::new(framing.extent, sprites, colours);
    let mut last: Option<HeadedPicture> = None;
    let mut batch = Vec::new();
    let motion = if styling.trail { FrameTrigger::PointerAndTrail } else { FrameTrigger::Pointer };
    let longest_ms = styling.clip.speed.watching_ms(LONGEST_WAIT_MS).max(SHORTEST_FRAME_MS);
    frames::for_each(replay, styling.clip, LEAD_IN_MS, motion, progress, |moment| {
        let (clock, lasts_ms) = match moment.lasts_ms {
            Some(ms) if last.is_none() => (Clock::Running(moment.time_ms), ms),
            Some(ms) => (Clock::Running(moment.time_ms), ms.min(longest_ms)),
            None => (Clock::Stopped(moment.time_ms), LAST_FRAME_MS),
        };
        let board = board(&moment, last.as_ref().map(|last| &last.board), framing, styling);
        let picture = heading.over(board, moment.timeline, clock);
        let changes = match &last {
            Some(last) => picture.changes_since(last),
            None => vec![picture.board.whole()],
        };
        batch.push(Frame { delay: (lasts_ms / 10) as u16, ..differ.frame_for(&picture, &changes) });
        last = Some(picture);
        if batch.iter().map(|frame| frame.buffer.len()).sum::<usize>() >= BATCH_PIXELS {
            write_frames(std::mem::take(&mut batch), &mut encoder)?;
        }
        Ok(())
    })?;
    write_frames(batch, &mut encoder)?;
    encoder.into_inner().map_err(Error::refused)
}

fn write_frames(mut frames: Vec<Frame>, encoder: &mut Encoder<Vec<u8>>) -> Result<()> {
    frames.par_iter_mut().for_each(Frame::make_lzw_pre_encoded);
    frames.iter().try_for_each(|it| encoder.write_lzw_pre_encoded_frame(it)).map_err(Error::refused)
}

fn tile_side(size: Size) -> u16 {
    match size.width().max(size.height()) {
        ..=16 => 32,
        17..=40 => 24,
        _ => 16,
    }
}

fn board(
    moment: &FrameMoment,
    before: Option<&Picture>,
    framing: Framing,
    styling: &Styling,
) -> Picture {
    let is_playing = moment.lasts_ms.is_some();
    let pointer = moment.timeline.fine_pointer_at(moment.time_ms).filter(|_| is_playing);
    let trail = if styling.trail && is_playing {
        trail(moment.timeline, moment.time_ms)
    } else {
        Vec::new()
    };
    let scene = moment.scene().with_pointer(pointer, &trail);
    match before {
        Some(before) => before.updated(scene, &moment.touched),
        None => Picture::of(scene, framing, THEME),
    }
}

fn colour_table(sprites: &mut Sprites, words: Image) -> ColourTable {
    let faces =
        [Face::Covered, Face::Flag, Face::Question, Face::Mine, Face::Exploded, Face::WrongFlag];
    let tiles = faces
        .into_iter()
        .chain((0..=8).map(Face::Open))
        .map(|face| Sprite::Tile(Look::plain(face)));
    let others = [
        Sprite::Pointer(HeldButtons { middle: true, ..HeldButtons::default() }),
        Sprite::Sign { sign: Sign::Digit('8'), height: COUNTERS_HEIGHT },
        Sprite::Sign { sign: Sign::Flag, height: COUNTERS_HEIGHT },
    ];
    let samples = tiles.chain(others).map(|sprite| sprites.get(sprite).clone()).chain([words]);
    ColourTable::for_pixels(samples.flat_map(|sample| {
        let mut on_page = Image::filled(sample.extent, opaque(Paints::of(THEME).page));
        on_page.overlay(&sample, 0, 0);
        on_page.pixels
    }))
}
