//! A GIF's 256 colours.

use rustc_hash::FxHashMap;

use crate::program::render::{Rgb, Rgba};

/// Stands for a pixel that is as in the frame before.
pub(super) const UNCHANGED: u8 = 0;
/// Colours nearer than this, in squared steps, share an entry.
const NEAR: u32 = 110;

pub(super) struct ColourTable {
    colours: Vec<Rgb>,
    nearest: FxHashMap<Rgba, u8>,
}

impl ColourTable {
    /// Keeps the commonest of these pixels' colours exactly, and enough of the rest.
    pub(super) fn for_pixels(pixels: impl Iterator<Item = Rgba>) -> Self {
        let mut counts: FxHashMap<Rgb, usize> = FxHashMap::default();
        pixels
            .for_each(|[red, green, blue, _]| *counts.entry([red, green, blue]).or_default() += 1);
        let mut by_count: Vec<_> = counts.into_iter().collect();
        by_count.sort_unstable_by_key(|&(colour, count)| (std::cmp::Reverse(count), colour));
        let mut colours = vec![Rgb::default()];
        for (colour, _) in by_count {
            if colours.len() <= u8::MAX.into()
                && colours[1..].iter().all(|&kept| distance(kept, colour) > NEAR)
            {
                colours.push(colour);
            }
        }
        Self { colours, nearest: FxHashMap::default() }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    /// Sets each of `indices` to the entry nearest to its pixel.
    pub(super) fn look_up(&mut self, pixels: &[Rgba], mut indices: &mut [u8]) {
        for alike in pixels.chunk_by(Rgba::eq) {
            let done;
            (done, indices) = indices.split_at_mut(alike.len());
            done.fill(self.index_of(alike[0]));
        }
    }

    fn index_of(&mut self, pixel: Rgba) -> u8 {
        *self.nearest.entry(pixel).or_insert_with(|| {
            let distances =
                self.colours.iter().map(|&colour| distance(colour, [pixel[0], pixel[1], pixel[2]]));
            distances.zip(0..=u8::MAX).skip(1).min().map_or(UNCHANGED, |(_, index)| index)
        })
    }
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    (0..3).map(|channel| u32::from(a[channel].abs_diff(b[channel])).pow(2)).sum()
}
