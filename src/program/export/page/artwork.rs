//! The pictures of the tiles that a page uses, and of the pointer, and its colours.

use rustc_hash::FxHashMap;

use crate::game::HeldButtons;
use crate::program::render::{Look, Paints, Sprite, ThemeName, css_colour};

/// A cell's place in reading order, and the number of a tile.
pub(super) type PlacedTile = (usize, usize);

#[derive(Default)]
pub(super) struct Artwork {
    looks: Vec<Look>,
    numbers: FxHashMap<Look, usize>,
}

impl Artwork {
    /// The number by which the page knows `look`.
    pub(super) fn tile(&mut self, look: Look) -> usize {
        *self.numbers.entry(look).or_insert_with(|| {
            self.looks.push(look);
            self.looks.len() - 1
        })
    }

    pub(super) fn svg(&self) -> String {
        let tiles = self.looks.iter().enumerate().map(|(number, &look)| {
            let (face, picture) = (look.face.ascii(), Sprite::Tile(look).svg());
            let class = if look.is_played { " class=\"played\"" } else { "" };
            format!("<g id=\"tile-{number}\" data-face=\"{face}\"{class}>{picture}</g>\n")
        });
        let all_held = HeldButtons { left: true, right: true, middle: true };
        let pointers = (0..=all_held.bits()).map(|bits| {
            let picture = Sprite::Pointer(HeldButtons::from_bits(bits)).svg();
            format!("<g id=\"pointer-{bits}\">{picture}</g>\n")
        });
        tiles.chain(pointers).collect()
    }
}

/// The palette's colours, as the properties that `page.css` uses.
pub(super) fn colours() -> String {
    let [light, dark] = [ThemeName::Light, ThemeName::Dark].map(Paints::of).map(|it| {
        [
            ("board", it.page),
            ("text", it.text),
            ("dim", it.dim),
            ("accent", it.accent),
            ("good", it.good),
            ("warn", it.warn),
            ("bad", it.bad),
            ("written", it.rival),
        ]
    });
    let properties: String = std::iter::zip(light, dark)
        .map(|((name, light), (_, dark))| format!("--{name}:{};", css_colour(light, dark)))
        .collect();
    format!(":root{{{properties}}}\n")
}
