//! A board in characters: each tile's face, and the edges between tiles.

use ratatui::layout::Position;
use ratatui::style::Modifier;

use super::text_tile::{LargeGlyph, TextTile};
use crate::render::Scene;
use crate::tui::canvas::Canvas;
use crate::tui::tile_size::TextSide;
use crate::tui::viewport::Viewport;

/// By which quarters are filled: 1 top left, 2 top right, 4 bottom left and 8 bottom right.
const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// Where a row or a column of characters lies among the tiles.
#[derive(Clone, Copy)]
struct Slice {
    /// The tiles that its two halves belong to, counted from the first in view.
    halves: [Option<u16>; 2],
    /// Whether it is the last of a tile that shares no edge.
    is_last: bool,
}

impl Slice {
    fn at(offset: u16, side: TextSide, count: u16) -> Self {
        let (tile, within) = (offset / side.characters, offset % side.characters);
        let this = (tile < count).then_some(tile);
        let before = if side.shares_edges && within == 0 { tile.checked_sub(1) } else { this };
        Self {
            halves: [before, this],
            is_last: !side.shares_edges && within + 1 == side.characters,
        }
    }

    fn is_edge(self) -> bool {
        self.halves[0] != self.halves[1]
    }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    viewport: &Viewport,
    (across, down): (TextSide, TextSide),
    scene: Scene,
) {
    let theme = canvas.theme;
    let tiles: Vec<TextTile> = viewport
        .cells()
        .map(|cell| TextTile::of(scene.look(cell), cell, across.characters, theme))
        .collect();
    let tile_at = |row: Option<u16>, col: Option<u16>| {
        Some(&tiles[usize::from(row?) * usize::from(viewport.cols) + usize::from(col?)])
    };
    let columns: Vec<Slice> =
        (0..viewport.area.width).map(|x| Slice::at(x, across, viewport.cols)).collect();
    for y in 0..viewport.area.height {
        let row = Slice::at(y, down, viewport.rows);
        for (x, &col) in (viewport.area.x..).zip(&columns) {
            let at = Position::new(x, viewport.area.y + y);
            match tile_at(row.halves[0], col.halves[0]) {
                Some(tile) if !theme.can_rule_tiles() => {
                    draw_plain_ground(canvas, at, tile, (col, across), (row, down))
                }
                Some(tile) if !row.is_edge() && !col.is_edge() => {
                    draw_ruled_ground(canvas, at, tile, col, row, across)
                }
                _ => {
                    let quarters = [(0, 0), (0, 1), (1, 0), (1, 1)]
                        .map(|(r, c)| tile_at(row.halves[r], col.halves[c]));
                    draw_shared_edge(canvas, at, quarters, col, row, across);
                }
            }
        }
    }
    for (cell, tile) in viewport.cells().zip(&tiles) {
        draw_face(canvas, viewport.middle_of(cell), tile, (across, down));
        if scene.trail.iter().any(|point| point.cell(viewport.size) == Some(cell)) {
            draw_trail(canvas, viewport.middle_of(cell), tile);
        }
    }
}

/// A side of even length gives up its last character as a gap, which puts the glyph in the middle.
fn draw_plain_ground(
    canvas: &mut Canvas,
    at: Position,
    tile: &TextTile,
    (col, across): (Slice, TextSide),
    (row, down): (Slice, TextSide),
) {
    let theme = canvas.theme;
    // Monochrome has no chessboard, so all its large tiles need gaps.
    let has_gap = |side: TextSide| {
        down.characters > 1 && (side.characters.is_multiple_of(2) || theme.is_mono())
    };
    if (col.is_last && has_gap(across)) || (row.is_last && has_gap(down)) {
        return;
    }
    let reversed = tile.emphasis & Modifier::REVERSED;
    let is_shaded =
        theme.is_mono() && tile.rule.is_some() && down.characters > 1 && reversed.is_empty();
    let glyph = if is_shaded { '░' } else { ' ' };
    canvas.put(at.x, at.y, glyph, theme.on(tile.colour, tile.ground).add_modifier(reversed));
}

/// A character in which several tiles meet.
fn draw_shared_edge(
    canvas: &mut Canvas,
    at: Position,
    quarters: [Option<&TextTile>; 4],
    col: Slice,
    row: Slice,
    across: TextSide,
) {
    let theme = canvas.theme;
    // Half a character of open ground surrounds the board.
    let grounds = quarters.map(|tile| tile.map_or(theme.palette().open[0], |tile| tile.ground));
    let first = commonest(grounds.into_iter()).unwrap_or_default();
    if let Some(second) = commonest(grounds.into_iter().filter(|&ground| ground != first)) {
        // A character has only two colours. Where more meet, the outline of the covered tiles counts.
        let is_raised =
            |quarter: &usize| quarters[*quarter].is_some_and(|tile| tile.rule.is_some());
        // A mark may lose a corner, but must not spill into its neighbour.
        let palette = theme.palette();
        let ground_of = |wants_raised: bool, unmarked: [u8; 2]| {
            let side = (0..4).filter(|quarter| is_raised(quarter) == wants_raised);
            let side = side.map(|quarter| grounds[quarter]);
            side.clone().find(|ground| unmarked.contains(ground)).or_else(|| commonest(side))
        };
        let (raised, flat) = (ground_of(true, palette.covered), ground_of(false, palette.open));
        let (filled, style): ([bool; 4], _) =
            match raised.zip(flat).filter(|(raised, flat)| raised != flat) {
                Some((raised, flat)) => {
                    ([0, 1, 2, 3].map(|quarter| is_raised(&quarter)), theme.on(raised, flat))
                }
                None => (grounds.map(|ground| ground == second), theme.on(second, first)),
            };
        let index: usize = (0..4).map(|quarter| usize::from(filled[quarter]) << quarter).sum();
        return canvas.put(at.x, at.y, QUADRANTS[index], style);
    }
    match quarters[0] {
        Some(tile) => draw_ruled_ground(canvas, at, tile, col, row, across),
        None => canvas.put(at.x, at.y, ' ', theme.on(theme.palette().rule, first)),
    }
}

/// A character whose ground is all that of `tile`.
fn draw_ruled_ground(
    canvas: &mut Canvas,
    at: Position,
    tile: &TextTile,
    col: Slice,
    row: Slice,
    across: TextSide,
) {
    let theme = canvas.theme;
    let Some(rule) = tile.rule.filter(|_| across.characters > 1) else {
        return canvas.put(at.x, at.y, ' ', theme.on(theme.palette().rule, tile.ground));
    };
    let glyph = match (col.is_edge(), row.is_edge()) {
        (true, true) => '┼',
        (true, false) => '│',
        (false, true) => '─',
        (false, false) if col.is_last => '▕',
        (false, false) => ' ',
    };
    // A glyph would break the line under a tile of one row, and leave a stray dash.
    let has_glyph = tile.glyph != '■' || tile.has_cursor;
    let is_underlined = row.is_last && !(has_glyph && across.characters <= 3);
    let underline = if is_underlined { Modifier::UNDERLINED } else { Modifier::empty() };
    canvas.put(at.x, at.y, glyph, theme.on(rule, tile.ground).add_modifier(underline));
}

fn commonest(colours: impl Iterator<Item = u8> + Clone) -> Option<u8> {
    colours.clone().max_by_key(|&colour| colours.clone().filter(|&other| other == colour).count())
}

fn draw_face(
    canvas: &mut Canvas,
    middle: Position,
    tile: &TextTile,
    (across, down): (TextSide, TextSide),
) {
    let (theme, Position { x, y }) = (canvas.theme, middle);
    let unruled = |colour| theme.on(colour, tile.ground).remove_modifier(Modifier::UNDERLINED);
    let style = unruled(tile.colour).add_modifier(tile.emphasis);
    let is_patterned = if theme.is_mono() {
        down.characters > 1
    } else {
        theme.can_rule_tiles() && down.characters == 1 && across.characters > 1
    };
    let is_large = down.characters >= 3 && theme.can_rule_tiles();
    let large = LargeGlyph::of(tile.glyph).filter(|_| is_large && !tile.shows_a_risk());
    match &large {
        Some(large) => draw_large(canvas, middle, large, tile),
        // Its ground says that a tile is covered, and the glyph would only break the line round it.
        None if tile.glyph == '■' && is_patterned => {}
        None => canvas.put(x, y, tile.glyph, style),
    }
    let reach = if large.is_some() { 2 } else { 1 };
    if let Some(beside) = tile.beside.filter(|_| across.characters > 1) {
        canvas.put(x + reach, y, beside, style);
    }
    if tile.has_cursor {
        let style = unruled(theme.palette().ink).add_modifier(tile.emphasis - Modifier::UNDERLINED);
        match (across.characters, tile.beside) {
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

fn draw_large(canvas: &mut Canvas, middle: Position, large: &LargeGlyph, tile: &TextTile) {
    let theme = canvas.theme;
    for (y, row) in (middle.y - 1..).zip(large.rows) {
        for (x, part) in (middle.x - 1..).zip(row.chars()).filter(|&(_, part)| part != ' ') {
            let colour = if large.inked.contains(part) { theme.palette().ink } else { tile.colour };
            canvas.put(
                x,
                y,
                part,
                theme.on(colour, tile.ground).remove_modifier(Modifier::UNDERLINED),
            );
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
        let colour = if tile.rule.is_some() { palette.ink } else { palette.warn };
        canvas.put(x, middle.y, '∘', canvas.theme.on(colour, tile.ground));
    }
}
