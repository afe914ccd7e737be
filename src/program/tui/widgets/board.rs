//! The one board widget.

use ratatui::layout::Margin;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::text_board;
use crate::board::Cell;
use crate::program::render::{Picture, Scene};
use crate::program::tui::drawing::canvas::{Canvas, row};
use crate::program::tui::drawing::frame::BoardPicture;
use crate::program::tui::drawing::tile_size::TileSize;
use crate::program::tui::drawing::viewport::Viewport;

pub(crate) fn draw_board(canvas: &mut Canvas, viewport: &Viewport, scene: Scene) {
    if let Some(framing) = viewport.framing() {
        let picture = Picture::of(scene, framing, canvas.theme.name);
        *canvas.board = Some(BoardPicture { area: viewport.area, picture, covered: Vec::new() });
    } else if let TileSize::Text(tile) = viewport.tile {
        text_board::draw(canvas, viewport, tile, scene);
    }
}

/// Draws the board's border. If the board scrolls, the border shows where the window is.
pub(crate) fn draw_border(canvas: &mut Canvas, viewport: &Viewport, style: Style) {
    let border = viewport.area.outer(Margin::new(1, 1));
    canvas.frame(border, style);
    if viewport.shows_all() {
        return;
    }
    let thumb = |first: u16, shown: u16, side: usize, track: u16| {
        let scaled = |cells: u16| (usize::from(cells) * usize::from(track) / side) as u16;
        let end = scaled(first + shown).max(scaled(first) + 1);
        if usize::from(shown) < side { scaled(first)..end } else { 0..0 }
    };
    let accent = canvas.theme.accent();
    for x in thumb(viewport.origin.col, viewport.cols, viewport.size.width(), viewport.area.width) {
        canvas.put(viewport.area.x + x, viewport.area.bottom(), '━', accent);
    }
    for y in thumb(viewport.origin.row, viewport.rows, viewport.size.height(), viewport.area.height)
    {
        canvas.put(viewport.area.right(), viewport.area.y + y, '┃', accent);
    }
    let Cell { row: top, col: left } = viewport.origin;
    let place = format!(
        " rows {}-{}, columns {}-{} ",
        top + 1,
        top + viewport.rows,
        left + 1,
        left + viewport.cols
    );
    let title = row(border, 0).inner(Margin::new(1, 0));
    canvas.line(title, Line::from(Span::styled(place, canvas.theme.dim())).centered());
}

/// Draws the border of a part of a board. It is dotted on each side where the board goes on.
pub(super) fn draw_cropped_border(canvas: &mut Canvas, viewport: &Viewport, style: Style) {
    let Viewport { area, origin, size, rows, cols, .. } = *viewport;
    canvas.frame(area.outer(Margin::new(1, 1)), style);
    let style = canvas.theme.dim();
    let (above, under) = (origin.row > 0, usize::from(origin.row + rows) < size.height());
    let (before, after) = (origin.col > 0, usize::from(origin.col + cols) < size.width());
    for (_, y) in [(above, area.y - 1), (under, area.bottom())].into_iter().filter(|side| side.0) {
        (area.left()..area.right()).for_each(|x| canvas.put(x, y, '·', style));
    }
    for (_, x) in [(before, area.x - 1), (after, area.right())].into_iter().filter(|side| side.0) {
        (area.top()..area.bottom()).for_each(|y| canvas.put(x, y, ':', style));
    }
}
