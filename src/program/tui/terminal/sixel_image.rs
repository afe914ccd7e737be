//! One image as sixels: bands of six rows, each painted colour by colour.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

use crate::program::render::{Extent, Image, Rgba};

pub(super) const MOST_COLOURS: u16 = 256;
const BAND: usize = 6;
/// The sixel with no pixel set. The others follow it.
const BLANK: u8 = b'?';
/// A shorter run takes no more bytes when it is spelled out.
const SHORTEST_RUN: usize = 4;

/// Uses no more than `registers` colours.
pub(super) fn encode(out: &mut Vec<u8>, image: &Image, registers: u16) -> io::Result<()> {
    let Extent { width, height } = image.extent;
    let (palette, indices) = index_colours(&image.pixels, registers.clamp(2, MOST_COLOURS).into());
    // The second 1 leaves unset pixels alone: the last band may reach below the image.
    write!(out, "\x1bP0;1;0q\"1;1;{width};{height}")?;
    for (register, colour) in palette.iter().enumerate() {
        let [red, green, blue, _] = colour.map(|channel| (u16::from(channel) * 100 + 127) / 255);
        write!(out, "#{register};2;{red};{green};{blue}")?;
    }
    let width = usize::from(width);
    // For each colour, its sixels in this band, as far as its last pixel.
    let mut lines = vec![Vec::new(); palette.len()];
    for (number, band) in indices.chunks(width * BAND).enumerate() {
        if number > 0 {
            out.push(b'-');
        }
        for (bit, row) in band.chunks(width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(u8::eq) {
                let (line, end) = (&mut lines[usize::from(run[0])], x + run.len());
                line.resize(line.len().max(end), 0_u8);
                line[x..end].iter_mut().for_each(|sixel| *sixel |= 1 << bit);
                x = end;
            }
        }
        for (register, line) in lines.iter_mut().enumerate().filter(|(_, line)| !line.is_empty()) {
            push_number(out, b'#', register);
            for run in line.chunk_by(u8::eq) {
                if run.len() < SHORTEST_RUN {
                    out.extend(run.iter().map(|sixel| BLANK + sixel));
                } else {
                    push_number(out, b'!', run.len());
                    out.push(BLANK + run[0]);
                }
            }
            out.push(b'$');
            line.clear();
        }
    }
    out.write_all(b"\x1b\\")
}

/// `write!` would take most of the time of a large image.
fn push_number(out: &mut Vec<u8>, sign: u8, number: usize) {
    out.push(sign);
    let places = (0..=number.checked_ilog10().unwrap_or(0)).rev();
    out.extend(places.map(|place| b'0' + (number / 10_usize.pow(place) % 10) as u8));
}

/// A palette of at most `most` colours, and each pixel's place in it.
fn index_colours(pixels: &[Rgba], most: usize) -> (Vec<Rgba>, Vec<u8>) {
    let runs: Vec<_> = pixels.chunk_by(Rgba::eq).map(|run| (run[0], run.len())).collect();
    let mut counts = FxHashMap::default();
    runs.iter().for_each(|&(colour, length)| *counts.entry(colour).or_default() += length as u64);
    let (palette, nearest) = choose_palette(counts, most);
    let mut indices = Vec::with_capacity(pixels.len());
    runs.iter()
        .for_each(|(colour, length)| indices.resize(indices.len() + length, nearest[colour]));
    (palette, indices)
}

/// Takes, again and again, the colour whose absence shows most. So a rare but vivid digit gets a
/// register before a common shade of grey does. Also returns the entry that stands for each colour.
fn choose_palette(counts: FxHashMap<Rgba, u64>, most: usize) -> (Vec<Rgba>, FxHashMap<Rgba, u8>) {
    struct PaletteCandidate {
        colour: Rgba,
        pixels: u64,
        nearest: u8,
        distance: u32,
    }
    let mut candidates: Vec<_> = counts
        .into_iter()
        .map(|(colour, pixels)| PaletteCandidate { colour, pixels, nearest: 0, distance: u32::MAX })
        .collect();
    let mut palette = Vec::new();
    for index in (0..=u8::MAX).take(most) {
        let missing = candidates.iter().filter(|candidate| candidate.distance > 0);
        let worst = missing
            .map(|candidate| (candidate.pixels * u64::from(candidate.distance), candidate.colour))
            .max();
        let Some((_, chosen)) = worst else { break };
        palette.push(chosen);
        for candidate in &mut candidates {
            let distance =
                (0..4).map(|at| u32::from(chosen[at].abs_diff(candidate.colour[at])).pow(2)).sum();
            if distance < candidate.distance {
                (candidate.nearest, candidate.distance) = (index, distance);
            }
        }
    }
    (
        palette,
        candidates.into_iter().map(|candidate| (candidate.colour, candidate.nearest)).collect(),
    )
}
