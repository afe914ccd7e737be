//! Which rows and columns of a board are numbered, and where.

use crate::board::Cell;
use crate::program::tui::drawing::tile_size::TileSize;
use crate::program::tui::drawing::viewport::Viewport;

/// Tiles of fewer characters across have only the first and every fifth numbered.
const ROOMY_TILE: f32 = 3.0;
/// How far a row's number may be from the middle of its tiles, as a share of their height or of
/// two lines, if that is more.
const LEEWAY: f32 = 0.15;

fn is_numbered(place: u16, viewport: &Viewport) -> bool {
    let (width, _) = viewport.tile.pitch();
    width >= ROOMY_TILE || place == 0 || (place + 1).is_multiple_of(5)
}

/// Where each label starts on the screen, with its column.
pub(super) fn column_labels(viewport: &Viewport) -> Vec<(u16, u16)> {
    let label = |col: u16| {
        let cell = Cell::new(0, col);
        let (middle, _) = viewport.exact_middle_of(cell);
        let digits = (col + 1).to_string().len() as f32;
        match viewport.tile {
            TileSize::Text(_) => (viewport.middle_of(cell).x, col),
            TileSize::Pixels { .. } => ((middle - digits / 2.0).round() as u16, col),
        }
    };
    (0..viewport.cols).filter(|&col| is_numbered(col, viewport)).map(label).collect()
}

/// Each label's line on the screen, with its row. Where tiles are no whole number of lines high,
/// only the rows that happen to be level with a line are numbered.
pub(super) fn row_labels(viewport: &Viewport) -> Vec<(u16, u16)> {
    let (_, height) = viewport.tile.pitch();
    let mut labels: Vec<(u16, u16)> = Vec::new();
    for row in 0..viewport.rows {
        let cell = Cell::new(row, 0);
        let (line, (_, middle)) = (viewport.middle_of(cell).y, viewport.exact_middle_of(cell));
        let is_level = (f32::from(line) + 0.5 - middle).abs() <= LEEWAY * height.max(2.0);
        let is_clear = labels.last().is_none_or(|&(above, _)| line > above + 2);
        let shows =
            if height.fract() == 0.0 { is_numbered(row, viewport) } else { is_level && is_clear };
        if shows {
            labels.push((line, row));
        }
    }
    labels
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Rect;

    use super::*;
    use crate::board::Size;
    use crate::program::render::Extent;
    use crate::program::tui::drawing::viewport::Scroll;

    #[test]
    fn tiles_of_a_line_and_two_thirds_have_every_third_row_numbered() {
        let character = Extent { width: 9, height: 18 };
        let tile = TileSize::Pixels { tile: Extent::square(30), character };
        let (area, size) = (Rect::new(0, 0, 30, 15), Size::new(9, 9).unwrap());
        let viewport = Viewport::new(area, size, tile, Scroll::From(Cell::default()));
        assert_eq!(row_labels(&viewport), [(2, 1), (7, 4), (12, 7)]);
    }
}
