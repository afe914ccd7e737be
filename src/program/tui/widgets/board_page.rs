//! The layout of every screen with a board: counters over it, a side panel and a caption.
//!
//! The board takes its room first, from the window alone. So it has the same tiles and the same
//! rows on every screen, and is off centre only for a side panel.

use ratatui::layout::{Margin, Rect, Size as Characters};
use ratatui::text::{Line, Span};

use super::board::draw_edges;
use super::rulers::{column_labels, row_labels};
use crate::board::Size;
use crate::program::tui::drawing::canvas::{Canvas, below, centred, columns, row, width};
use crate::program::tui::drawing::tile_size::TileSize;
use crate::program::tui::drawing::viewport::{Scroll, Viewport};

/// The columns left of the board, for a row's number and a gap.
const RULER_WIDTH: u16 = 3;
const FIGURES_WIDTH: u16 = 16;
/// The narrowest window that keeps room for a side panel.
const SIDE_FROM_WIDTH: u16 = 56;
/// The fewest rows of a side panel, however short the board is.
const LOWEST_SIDE: u16 = 16;
const WIDEST_SIDE: u16 = 40;
const WIDEST_GAP: u16 = 4;
/// The least width of what goes below the board, where the window allows.
const FOOTER_WIDTH: u16 = 78;
const CAPTION_ROWS: u16 = 3;
/// The rows that a slide needs under a board: its heading, and three for its sentences.
pub(crate) const SLIDE_ROWS: u16 = 4;
/// A row along the board's edge, the replay's buttons and a caption.
const ROOMY_FOOTER_ROWS: u16 = 2 + CAPTION_ROWS;
/// The columns that each counter takes at its end of their row.
const COUNTER_WIDTH: u16 = 11;
const MOST_COUNTER_ROWS: u16 = 3;

/// What a screen wants beside its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    /// A panel of this width, if the whole board leaves room for it.
    IfRoom(u16),
    /// A panel of up to this width, for which a wide board scrolls.
    Needed(u16),
}

impl Side {
    /// The width of a result and of a list of moves, so that the board has one place for both.
    pub(crate) const PANEL_WIDTH: u16 = 27;
    pub(crate) const FIGURES: Self = Self::Needed(FIGURES_WIDTH + 2);
    pub(crate) const FIGURES_IF_ROOM: Self = Self::IfRoom(FIGURES_WIDTH);
    pub(crate) const LIST: Self = Self::Needed(Self::PANEL_WIDTH);
}

pub(crate) struct BoardPage {
    pub viewport: Viewport,
    pub counters: Rect,
    /// Empty if there is no room for it.
    pub side: Rect,
    /// The row along the bottom of the board. Empty if the footer cannot spare it.
    pub edge: Rect,
    pub footer: Rect,
}

/// The part of the board that shows, with the largest tiles that leave room for a caption.
fn fit_board(room: Rect, size: Size, scroll: Scroll, side: Side, canvas: &Canvas) -> Viewport {
    let beside = if room.width < SIDE_FROM_WIDTH { 2 } else { RULER_WIDTH + 1 + FIGURES_WIDTH };
    // A puzzle is read as much as played: under it go its dotted edge and a whole slide.
    let under =
        if matches!(scroll, Scroll::Cropped { .. }) { 1 + SLIDE_ROWS } else { CAPTION_ROWS };
    let rows = room.height.saturating_sub(1 + under.min(room.height / 4));
    let inside = Characters::new(room.width.saturating_sub(beside), rows);
    let extent = scroll.extent(size);
    let tile = TileSize::for_play(extent, inside, canvas.medium(), canvas.tile_side);
    // A board that scrolls down gives up a row to say so.
    let is_too_high = usize::from(tile.fitting(inside).height) < extent.height();
    let height = rows.saturating_sub(is_too_high.into());
    let width =
        if matches!(side, Side::Needed(_)) { inside.width } else { room.width.saturating_sub(2) };
    Viewport::new(Rect { width, height, ..room }, size, tile, scroll)
}

/// How many of `spare` rows the counters take. They are never higher than a tile, and in text their
/// digits are the font's, like the board's.
fn counter_rows(tile: TileSize, spare: u16) -> u16 {
    match tile {
        TileSize::Text(_) => 1,
        TileSize::Pixels { .. } => (tile.pitch().1 as u16).min(spare).clamp(1, MOST_COUNTER_ROWS),
    }
}

/// The board's first column, and the first column and the width of the side panel.
fn share_columns(window: u16, board: u16, side: Side) -> (u16, u16, u16) {
    let spare = window.saturating_sub(board);
    let (wanted, margin) = match side {
        Side::IfRoom(wanted) if spare >= wanted + WIDEST_GAP => (wanted, 1),
        Side::Needed(wanted) if spare > RULER_WIDTH + FIGURES_WIDTH => (wanted, RULER_WIDTH),
        _ => return (spare / 2, 0, 0),
    };
    let left = (spare / 2).min(spare.saturating_sub(WIDEST_GAP + wanted + 1)).max(margin);
    let right = spare - left;
    let least_gap = if right > FIGURES_WIDTH.min(wanted) + 2 { 2 } else { 1 };
    let gap = right.saturating_sub(wanted + 1).clamp(least_gap, WIDEST_GAP);
    // The window's last column stays empty, so beside Expert in 80 columns a panel has only 15.
    (left, left + board + gap, (right - gap - 1).min(WIDEST_SIDE))
}

impl BoardPage {
    /// Lays the screen out, and marks the edges beyond which the board goes on.
    pub(crate) fn lay_out(canvas: &mut Canvas, size: Size, scroll: Scroll, side: Side) -> Self {
        let room = below(canvas.body(), 1);
        let mut viewport = fit_board(room, size, scroll, side, canvas);
        let board = viewport.area.as_size();
        let upper_rows =
            board.height.max(LOWEST_SIDE.min(room.height.saturating_sub(1 + ROOMY_FOOTER_ROWS)));
        let spare_rows = room.height.saturating_sub(upper_rows + ROOMY_FOOTER_ROWS);
        let counter_rows = counter_rows(viewport.tile, spare_rows);
        let top = room.y + counter_rows + spare_rows.saturating_sub(counter_rows) / 2;
        let (left, side_left, side_width) = share_columns(room.width, board.width, side);
        (viewport.area.x, viewport.area.y) = (left, top);
        canvas.hotspots.viewport = Some(viewport);

        let from_top = below(room, top - room.y);
        let under = below(from_top, board.height);
        let has_edge = under.height >= ROOMY_FOOTER_ROWS || !viewport.shows_all();
        let edge = Rect { height: under.height.min(has_edge.into()), ..under };
        draw_edges(canvas, &viewport, scroll);
        let side_rows = if side_width == 0 { board.height } else { upper_rows };
        let side = Rect { height: side_rows, ..columns(from_top, side_left, side_width) };
        let content = viewport.area.union(if side.is_empty() { viewport.area } else { side });
        let across = |rows: Rect, around: Rect, least: u16| {
            let rows = rows.inner(Margin::new(1, 0));
            let width = around.width.max(least);
            Rect { x: around.x.saturating_sub((width - around.width) / 2), width, ..rows }
                .clamp(rows)
        };
        let counters = Rect { y: top - counter_rows, height: counter_rows, ..room };
        Self {
            viewport,
            counters: across(counters, viewport.area, 2 * COUNTER_WIDTH),
            side,
            edge,
            footer: across(below(from_top, side_rows + edge.height), content, FOOTER_WIDTH),
        }
    }

    /// Divides the side panel into the figures, the notes and the rest.
    pub(crate) fn split_side(&self, figure_rows: u16, note_rows: u16) -> [Rect; 3] {
        let top = |area: Rect, rows: u16| Rect { height: rows.min(area.height), ..area };
        let after = |area: Rect, rows: u16| below(area, rows + u16::from(rows > 0));
        let figures = top(columns(self.side, 0, FIGURES_WIDTH), figure_rows);
        let rest = after(self.side, figure_rows);
        [figures, top(rest, note_rows), after(rest, note_rows)]
    }

    /// Centres the lines under the board, or as near to that as the longest allows.
    pub(crate) fn centred_caption(&self, canvas: &mut Canvas, lines: Vec<Line>) {
        let board = self.viewport.area;
        let longest = lines.iter().map(Line::width).max().unwrap_or(0);
        let room = Rect { x: 1, width: canvas.body().width.saturating_sub(2), ..self.footer };
        let width = longest.min(room.width.into()) as u16;
        let x = (board.x + board.width / 2).saturating_sub(width / 2);
        let area = Rect { x, width, ..room }.clamp(room);
        canvas.paragraph(area, Vec::from_iter(lines.into_iter().map(Line::centered)));
    }

    /// Numbers the rows and columns where there is room, for sentences that name cells.
    pub(crate) fn draw_rulers(&self, canvas: &mut Canvas) {
        let (viewport, style) = (&self.viewport, canvas.theme.dim());
        if !viewport.shows_all() || self.edge.is_empty() || viewport.area.x < RULER_WIDTH {
            return;
        }
        for (x, col) in column_labels(viewport) {
            canvas.line(columns(self.edge, x, 3), Span::styled((col + 1).to_string(), style));
        }
        for (y, row) in row_labels(viewport) {
            let place = Rect::new(viewport.area.x - RULER_WIDTH, y, RULER_WIDTH - 1, 1);
            canvas.line(place, Line::styled((row + 1).to_string(), style).right_aligned());
        }
    }

    /// Writes a few words about the cell that is pointed at: between the counters if they fit,
    /// else after them, else in their place.
    pub(crate) fn label(&self, canvas: &mut Canvas, text: &str) {
        let counters = row(self.counters, self.counters.height.saturating_sub(1));
        let whole = Rect { x: 0, width: canvas.body().width, ..counters };
        let after = columns(whole, self.side.x.max(counters.right() + 2), u16::MAX);
        let place =
            if width(text) + 2 * COUNTER_WIDTH <= counters.width && self.counters.height == 1 {
                centred(counters, width(text), 1)
            } else if width(text) <= after.width {
                after
            } else {
                canvas.clear(self.counters);
                centred(whole, width(text), 1)
            };
        canvas.line(place, Span::styled(text, canvas.theme.strong()));
    }

    /// Writes labelled figures down `area`. With no side panel, the first two go in the header.
    pub(crate) fn write_figures(canvas: &mut Canvas, area: Rect, figures: &[(&str, String)]) {
        let theme = canvas.theme;
        if area.is_empty() {
            let brief: String =
                figures.iter().take(2).map(|(label, value)| format!(" {label} {value} ")).collect();
            canvas.line(
                canvas.body(),
                Line::from(Span::styled(brief, theme.strong())).right_aligned(),
            );
        }
        for (line, (label, value)) in area.rows().zip(figures) {
            canvas.line(line, Span::styled(*label, theme.dim()));
            canvas.line(line, Line::from(Span::styled(value, theme.strong())).right_aligned());
        }
    }
}
