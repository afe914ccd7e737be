//! A scene as sprites in their places. The terminal's pixels and the GIF are both made from one.

use super::image::{Extent, Image, PixelRect, opaque};
use super::{Look, Paints, Scene, Sprite, Sprites, ThemeName};
use crate::board::Cell;
use crate::game::Point;

/// Which cells a picture shows, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Framing {
    /// The size of the whole picture. What the tiles do not cover is background.
    pub extent: Extent,
    /// The background's width at the left and height at the top.
    pub margin: Extent,
    pub tile: Extent,
    /// The cell at the top left.
    pub origin: Cell,
    pub rows: u16,
    pub cols: u16,
}

/// A sprite, and the pixels that it takes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Placed {
    pub sprite: Sprite,
    pub region: PixelRect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    pub theme: ThemeName,
    pub framing: Framing,
    /// The tiles in reading order.
    looks: Vec<Look>,
    /// What lies over the tiles, from the bottom up. It may stick out of the picture.
    pub floating: Vec<Placed>,
}

/// A pointer takes the place of the cursor.
fn under_the_pointer(scene: Scene) -> Scene {
    if scene.pointer.is_some() { scene.with_cursor(None) } else { scene }
}

impl Picture {
    pub(crate) fn of(scene: Scene, framing: Framing, theme: ThemeName) -> Self {
        let Framing { origin, rows, cols, .. } = framing;
        let cells = (0..rows).flat_map(|row| {
            (0..cols).map(move |col| Cell::new(origin.row + row, origin.col + col))
        });
        let tiles = under_the_pointer(scene);
        let looks = cells.map(|cell| tiles.look(cell)).collect();
        Self { theme, framing, looks, floating: Vec::new() }.with_pointer_of(scene)
    }

    /// A picture with no tiles. It shares the sprites of pictures whose tiles have the size `tile`.
    pub(crate) fn blank(extent: Extent, tile: Extent, theme: ThemeName) -> Self {
        let (margin, origin) = (Extent::square(0), Cell::default());
        let framing = Framing { extent, margin, tile, origin, rows: 0, cols: 0 };
        Self { theme, framing, looks: Vec::new(), floating: Vec::new() }
    }

    /// Adds one tile, as large as fits.
    pub(crate) fn add_sample(&mut self, look: Look) {
        let side = self.framing.extent.shorter_side();
        let region = PixelRect::at(0, 0, Extent::square(side));
        self.floating.push(Placed { sprite: Sprite::Sample { look, side }, region });
    }

    /// The picture of `scene`, in which only the `touched` cells can differ from this one's.
    /// They must be in view.
    pub(crate) fn updated(&self, scene: Scene, touched: &[Cell]) -> Self {
        let Framing { origin, cols, .. } = self.framing;
        let (tiles, mut looks) = (under_the_pointer(scene), self.looks.clone());
        for &cell in touched {
            let (row, col) = (cell.row - origin.row, cell.col - origin.col);
            looks[usize::from(row) * usize::from(cols) + usize::from(col)] = tiles.look(cell);
        }
        Self { looks, floating: Vec::new(), ..*self }.with_pointer_of(scene)
    }

    fn with_pointer_of(mut self, scene: Scene) -> Self {
        for (number, &point) in scene.trail.iter().enumerate() {
            let boldness = number * usize::from(Sprite::BOLDEST_DOT + 1) / scene.trail.len();
            self.float(Sprite::TrailDot(boldness as u8), point);
        }
        if let Some(pointer) = scene.pointer {
            self.float(Sprite::Pointer(pointer.held), pointer.at);
        }
        self
    }

    fn float(&mut self, sprite: Sprite, point: Point) {
        let Framing { margin, tile, origin, .. } = self.framing;
        let pixel = |place: f32, first: u16, side: u16, margin: u16| {
            // Through `i16`, so that a point far off the board cannot overflow.
            i32::from(((place - f32::from(first)) * f32::from(side)) as i16) + i32::from(margin)
                - sprite.hotspot(tile)
        };
        let (left, top) = (
            pixel(point.x, origin.col, tile.width, margin.width),
            pixel(point.y, origin.row, tile.height, margin.height),
        );
        let region = PixelRect::at(left, top, sprite.extent(tile));
        if region.intersection(self.whole()).is_some() {
            self.floating.push(Placed { sprite, region });
        }
    }

    pub(crate) fn whole(&self) -> PixelRect {
        PixelRect::at(0, 0, self.framing.extent)
    }

    fn tile(&self, row: u16, col: u16) -> Placed {
        let Framing { margin, tile, cols, .. } = self.framing;
        let left = i32::from(margin.width) + i32::from(col) * i32::from(tile.width);
        let top = i32::from(margin.height) + i32::from(row) * i32::from(tile.height);
        let look = self.looks[usize::from(row) * usize::from(cols) + usize::from(col)];
        Placed { sprite: Sprite::Tile(look), region: PixelRect::at(left, top, tile) }
    }

    /// The tiles that reach into `region`, in reading order.
    pub(crate) fn tiles_in(&self, region: PixelRect) -> impl Iterator<Item = Placed> {
        let Framing { margin, tile, rows, cols, .. } = self.framing;
        let span = |from: i32, to: i32, margin: u16, side: u16, count: u16| {
            let place = |pixel: i32| {
                ((pixel - i32::from(margin)) / i32::from(side)).clamp(0, count.into()) as u16
            };
            place(from)..place(to + i32::from(side) - 1)
        };
        let across = span(region.left, region.right, margin.width, tile.width, cols);
        let down = span(region.top, region.bottom, margin.height, tile.height, rows);
        down.flat_map(move |row| across.clone().map(move |col| self.tile(row, col)))
    }

    /// The parts of this picture that may differ from `earlier`. They may overlap.
    pub(crate) fn changes_since(&self, earlier: &Self) -> Vec<PixelRect> {
        let unscrolled = Framing { origin: earlier.framing.origin, ..self.framing };
        if self.theme != earlier.theme || unscrolled != earlier.framing {
            return vec![self.whole()];
        }
        let cols = usize::from(self.framing.cols);
        let changed = self
            .looks
            .iter()
            .zip(&earlier.looks)
            .enumerate()
            .filter(|(_, (now, then))| now != then);
        let tiles = changed.map(|(at, _)| self.tile((at / cols) as u16, (at % cols) as u16));
        let come = self.floating.iter().filter(|placed| !earlier.floating.contains(placed));
        let gone = earlier.floating.iter().filter(|placed| !self.floating.contains(placed));
        let all = tiles.chain(come.chain(gone).copied());
        all.filter_map(|placed| placed.region.intersection(self.whole())).collect()
    }

    /// The opaque pixels of `region`. `sprites` is replaced if it does not suit this picture.
    pub(crate) fn paint(&self, region: PixelRect, sprites: &mut Sprites) -> Image {
        if (sprites.theme, sprites.tile) != (self.theme, self.framing.tile) {
            *sprites = Sprites::new(self.theme, self.framing.tile);
        }
        let mut image = Image::filled(region.extent(), opaque(Paints::of(self.theme).page));
        for Placed { sprite, region: place } in self.tiles_in(region) {
            image.paste(sprites.get(sprite), place.left - region.left, place.top - region.top);
        }
        for &Placed { sprite, region: place } in &self.floating {
            image.overlay(sprites.get(sprite), place.left - region.left, place.top - region.top);
        }
        image
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Pointer;
    use crate::testing::{any_replay, seeded};

    proptest! {
        #![proptest_config(seeded(24))]
        #[test]
        fn painting_the_changes_gives_what_painting_afresh_does(replay in any_replay(), x in -2.0..12.0_f32) {
            let (mut timeline, size, tile) = (replay.timeline(), replay.view().size(), Extent { width: 5, height: 6 });
            let (rows, cols) = (size.height() as u16, size.width() as u16);
            let extent = Extent { width: cols * tile.width + 5, height: rows * tile.height + 3 };
            let framing = Framing { extent, margin: Extent::square(2), tile, origin: Cell::default(), rows, cols };
            let mut sprites = Sprites::new(ThemeName::Dark, tile);
            let [before, after] = [1, 4].map(|step| {
                timeline.seek(step);
                let at = Point { x, y: step as f32 };
                let trail = [Point { x: at.x - 1.0, ..at }];
                let scene = Scene::of_step(&timeline).with_pointer(Some(Pointer { at, ..Pointer::default() }), &trail);
                Picture::of(scene, framing, ThemeName::Dark)
            });
            let mut image = before.paint(before.whole(), &mut sprites);
            for region in after.changes_since(&before) {
                image.overlay(&after.paint(region, &mut sprites), region.left, region.top);
            }
            prop_assert!(image == after.paint(after.whole(), &mut sprites));
        }
    }
}
