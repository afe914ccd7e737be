//! A board in characters. Each belongs to one tile, so a click in it cannot be misread.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Modifier;

use super::text_tile::TextTile;
use crate::program::render::Scene;
use crate::program::tui::drawing::canvas::{Canvas, columns, row};
use crate::program::tui::drawing::viewport::Viewport;
use crate::program::tui::theme::{ColourDepth, Theme};

pub(super) fn draw(canvas: &mut Canvas, viewport: &Viewport, size: Size, scene: Scene) {
    let is_bevelled = canvas.theme.palette().is_bevelled && canvas.theme.can_shape_tiles();
    for cell in viewport.cells() {
        let look = scene.look(cell);
        let mut tile = TextTile::of(look, cell, size, canvas.theme);
        let corner = Position::new(
            viewport.area.x + (cell.col - viewport.origin.col) * size.width,
            viewport.area.y + (cell.row - viewport.origin.row) * size.height,
        );
        let area = Rect::from((corner, size));
        if !is_bevelled {
            draw_ground(canvas, area, &tile);
        } else if tile.is_open || look.has_cursor {
            canvas.fill(area, ' ', tile.ground_style(canvas.theme));
        } else {
            draw_thin_bevel(canvas, area, &tile);
        }
        if scene.trail.iter().any(|point| point.cell(viewport.size) == Some(cell)) {
            add_trail(&mut tile, size, canvas.theme);
        }
        draw_glyphs(canvas, viewport.middle_of(cell), &tile);
    }
}

/// A tile of several rows leaves a gap to its right and under it.
fn draw_ground(canvas: &mut Canvas, area: Rect, tile: &TextTile) {
    let (theme, palette) = (canvas.theme, canvas.theme.palette());
    let reversed = tile.emphasis & Modifier::REVERSED;
    let ground = tile.ground_style(theme);
    if area.height == 1 {
        return canvas.fill(area, ' ', ground);
    }
    // With eight colours, a light page has the grey of a covered tile.
    let gap = if theme.depth == ColourDepth::Basic { palette.open } else { palette.page };
    let face = Rect { width: area.width - 1, height: area.height - 1, ..area };
    let is_shaded = theme.is_mono() && !tile.is_open && reversed.is_empty();
    canvas.fill(area, ' ', theme.on(gap, gap));
    canvas.fill(face, if is_shaded { '░' } else { ' ' }, ground);
    if theme.can_shape_tiles() {
        // The glyph is the gap, so a font whose blocks fall short leaves no seam inside the tile.
        let foot = Rect { width: face.width, ..row(area, face.height) };
        let style = theme.on(gap, tile.tint.ground);
        canvas.fill(foot, '▄', style);
        if face.height > 1 {
            // With one glyph colour along the row, a step of the cursor sends fewer escape codes.
            canvas.fill(row(face, 0), ' ', style.remove_modifier(Modifier::BOLD));
        }
    }
}

/// A covered tile that touches its neighbours. Half blocks would be twice as thick along the
/// bottom as up the side, so its edges are thin lines.
fn draw_thin_bevel(canvas: &mut Canvas, area: Rect, tile: &TextTile) {
    let theme = canvas.theme;
    let [_, shade] = theme.palette().bevel;
    let shaded = theme.on(shade, tile.tint.ground);
    canvas.fill(area, ' ', shaded);
    // The lower edge is an underline, which needs no character of its own but would mark a glyph.
    if area.height > 1 || tile.is_blank() {
        canvas.fill(row(area, area.height - 1), ' ', shaded.add_modifier(Modifier::UNDERLINED));
    }
    canvas.fill(columns(area, area.width - 1, 1), '▕', shaded);
}

fn draw_glyphs(canvas: &mut Canvas, Position { x, y }: Position, tile: &TextTile) {
    let style = tile.style(canvas.theme).remove_modifier(!tile.emphasis);
    if let Some(before) = tile.before {
        canvas.put(x - 1, y, before, style);
    }
    if tile.glyph != ' ' || tile.after.is_some() {
        canvas.put(x, y, tile.glyph, style);
    }
    if let Some(after) = tile.after {
        canvas.put(x + 1, y, after, style);
    }
}

fn add_trail(tile: &mut TextTile, size: Size, theme: Theme) {
    if tile.after.is_none() && tile.is_blank() {
        tile.glyph = '∘';
        if !tile.is_open {
            tile.tint.glyph = theme.palette().on_covered;
        }
    } else if size.width > 1 {
        tile.after.get_or_insert('∘');
    }
}
