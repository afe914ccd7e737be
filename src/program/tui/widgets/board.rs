//! The one board widget.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::text_board;
use crate::board::Cell;
use crate::program::render::{Picture, Scene};
use crate::program::tui::drawing::canvas::{Canvas, width};
use crate::program::tui::drawing::frame::BoardPicture;
use crate::program::tui::drawing::tile_size::TileSize;
use crate::program::tui::drawing::viewport::{Scroll, Viewport};

pub(crate) fn draw_board(canvas: &mut Canvas, viewport: &Viewport, scene: Scene) {
    if let Some(framing) = viewport.framing() {
        let picture = Picture::of(scene, framing, canvas.theme.name);
        *canvas.board = Some(BoardPicture { area: viewport.area, picture, covered: Vec::new() });
    } else if let TileSize::Text(tile) = viewport.tile {
        text_board::draw(canvas, viewport, tile, scene);
    }
}

/// Marks each edge beyond which the board goes on. A board that scrolls also says which part shows.
pub(crate) fn draw_edges(canvas: &mut Canvas, viewport: &Viewport, scroll: Scroll) {
    let Viewport { area, origin, size, rows, cols, .. } = *viewport;
    let is_cropped = matches!(scroll, Scroll::Cropped { .. });
    let style = canvas.theme.dim();
    let beside = |x| Rect { x, width: 1, ..area };
    let along = |y| Rect { y, height: 1, ..area };
    let edges = [
        (origin.col > 0, beside(area.x.saturating_sub(1)), ':'),
        (usize::from(origin.col + cols) < size.width(), beside(area.right()), ':'),
        (origin.row > 0 && is_cropped, along(area.y.saturating_sub(1)), '·'),
        (usize::from(origin.row + rows) < size.height(), along(area.bottom()), '·'),
    ];
    for (_, edge, glyph) in edges.into_iter().filter(|&(goes_on, ..)| goes_on) {
        canvas.fill(edge, glyph, style);
    }
    if !is_cropped && !viewport.shows_all() {
        let Cell { row: top, col: left } = origin;
        let place =
            format!(" rows {}-{}, columns {}-{} ", top + 1, top + rows, left + 1, left + cols);
        if width(&place) <= area.width {
            canvas.line(along(area.bottom()), Line::from(Span::styled(place, style)).centered());
        }
    }
}
