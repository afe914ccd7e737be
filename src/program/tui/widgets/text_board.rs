//! A board in characters. Each belongs to one tile, so a click in it cannot be misread.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Modifier;

use super::text_tile::{LargeGlyph, TextTile};
use crate::board::Cell;
use crate::program::render::{Look, Scene};
use crate::program::tui::drawing::canvas::{Canvas, row};
use crate::program::tui::drawing::viewport::Viewport;

/// A large glyph takes three rows, and the gap part of a fourth.
const ROWS_FOR_A_LARGE_GLYPH: u16 = 4;

pub(super) fn draw(canvas: &mut Canvas, viewport: &Viewport, size: Size, scene: Scene) {
    for cell in viewport.cells() {
        let tile = TextTile::of(scene.look(cell), cell, size, canvas.theme);
        let corner = Position::new(
            viewport.area.x + (cell.col - viewport.origin.col) * size.width,
            viewport.area.y + (cell.row - viewport.origin.row) * size.height,
        );
        let middle = viewport.middle_of(cell);
        draw_ground(canvas, Rect::from((corner, size)), &tile);
        draw_face(canvas, middle, &tile, size);
        if scene.trail.iter().any(|point| point.cell(viewport.size) == Some(cell)) {
            draw_trail(canvas, middle, &tile);
        }
    }
}

/// A tile of several rows leaves a gap to its right and under it.
fn draw_ground(canvas: &mut Canvas, area: Rect, tile: &TextTile) {
    let theme = canvas.theme;
    let reversed = tile.emphasis & Modifier::REVERSED;
    let ground = theme.on(tile.colour, tile.ground).add_modifier(reversed);
    if area.height == 1 {
        return canvas.fill(area, ' ', ground);
    }
    let gap = theme.palette().open[0];
    let face = Rect { width: area.width - 1, height: area.height - 1, ..area };
    let is_shaded = theme.is_mono() && !tile.is_open && reversed.is_empty();
    canvas.fill(area, ' ', theme.on(gap, gap));
    canvas.fill(face, if is_shaded { '░' } else { ' ' }, ground);
    if theme.can_shape_tiles() && tile.ground != gap {
        // The glyph is the gap, so a font whose blocks fall short leaves no seam inside the tile.
        let foot = Rect { width: face.width, ..row(area, face.height) };
        canvas.fill(foot, '▄', theme.on(gap, tile.ground));
    }
}

fn draw_face(canvas: &mut Canvas, middle: Position, tile: &TextTile, size: Size) {
    let (theme, Position { x, y }) = (canvas.theme, middle);
    let style = theme.on(tile.colour, tile.ground).add_modifier(tile.emphasis);
    let is_large =
        size.height >= ROWS_FOR_A_LARGE_GLYPH && theme.can_shape_tiles() && !tile.shows_a_risk();
    let large = if is_large { LargeGlyph::of(tile.glyph) } else { None };
    let ground_says_covered =
        if theme.is_mono() { size.height > 1 } else { theme.can_shape_tiles() };
    match &large {
        Some(large) => draw_large(canvas, middle, large, tile),
        None if tile.glyph == '■' && ground_says_covered => {}
        None => canvas.put(x, y, tile.glyph, style),
    }
    let reach = if large.is_some() { 2 } else { 1 };
    if let Some(beside) = tile.beside
        && size.width > 1
    {
        canvas.put(x + reach, y, beside, style);
    }
    if tile.is_played {
        draw_ring(canvas, middle, tile, size.width, reach);
    }
    if tile.has_cursor {
        let style = theme
            .on(theme.palette().ink, tile.ground)
            .add_modifier(tile.emphasis - Modifier::UNDERLINED);
        match (size.width, tile.beside) {
            (1, _) | (2, Some(_)) => {}
            (2, None) => canvas.put(x + 1, y, '◂', style),
            (_, Some(_)) => canvas.put(x - reach, y, '[', style),
            (_, None) => {
                canvas.put(x - reach, y, '[', style);
                canvas.put(x + reach, y, ']', style);
            }
        }
    }
}

/// Round brackets, as many as there is room for. What stands beside the glyph keeps its place.
fn draw_ring(canvas: &mut Canvas, middle: Position, tile: &TextTile, columns: u16, reach: u16) {
    let (theme, Position { x, y }) = (canvas.theme, middle);
    let emphasis = Modifier::BOLD | (tile.emphasis & Modifier::REVERSED);
    let style = theme.on(theme.palette().ink, theme.palette().played).add_modifier(emphasis);
    if columns > 2 {
        canvas.put(x - reach, y, '(', style);
    } else if tile.glyph == ' ' {
        canvas.put(x, y, '(', style);
    }
    if columns > 1 {
        canvas.put(x + reach, y, tile.beside.unwrap_or(')'), style);
    }
}

/// One tile as a key to the marks shows it: in a row of `columns` characters, from `corner`.
pub(super) fn draw_sample(canvas: &mut Canvas, corner: Position, columns: u16, look: Look) {
    let size = Size::new(columns, 1);
    let tile = TextTile::of(look, Cell::default(), size, canvas.theme);
    draw_ground(canvas, Rect::from((corner, size)), &tile);
    draw_face(canvas, Position::new(corner.x + (columns - 1) / 2, corner.y), &tile, size);
}

fn draw_large(canvas: &mut Canvas, middle: Position, large: &LargeGlyph, tile: &TextTile) {
    let theme = canvas.theme;
    for (y, row) in (middle.y - 1..).zip(large.rows) {
        for (x, part) in (middle.x - 1..).zip(row.chars()).filter(|&(_, part)| part != ' ') {
            let colour = if large.inked.contains(part) { theme.palette().ink } else { tile.colour };
            canvas.put(x, y, part, theme.on(colour, tile.ground));
        }
    }
    if tile.emphasis.contains(Modifier::UNDERLINED) {
        canvas.put(middle.x - 2, middle.y - 1, '▪', theme.on(tile.colour, tile.ground));
    }
}

fn draw_trail(canvas: &mut Canvas, middle: Position, tile: &TextTile) {
    if tile.beside.is_none() && !tile.has_cursor {
        let x = if matches!(tile.glyph, '■' | ' ' | '·') { middle.x } else { middle.x + 1 };
        let palette = canvas.theme.palette();
        let colour = if tile.is_open { palette.warn } else { palette.ink };
        canvas.put(x, middle.y, '∘', canvas.theme.on(colour, tile.ground));
    }
}
