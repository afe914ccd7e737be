//! The layout that every screen with a board shares: the board, a side panel and a caption.
//!
//! The board is as large on one such screen as on another, so it does not jump between them.

use ratatui::layout::{Margin, Rect, Size as Characters};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::{draw_border, draw_cropped_border};
use super::rulers::{column_labels, row_labels};
use super::scoreboard::{LARGE_ROWS, LARGE_WIDTH};
use crate::board::Size;
use crate::program::tui::drawing::canvas::{Canvas, below, centred, columns, row};
use crate::program::tui::drawing::tile_size::TileSize;
use crate::program::tui::drawing::viewport::{Scroll, Viewport};

const BORDERS: u16 = 2;
const FIGURES_WIDTH: u16 = 16;
/// The narrowest window that has a side panel.
const SIDE_FROM_WIDTH: u16 = 56;
/// The side panel width at which a list of moves has room for its remarks.
const ROOMY_SIDE: u16 = 29;
/// How far tiles may shrink to make room for a side panel of [`ROOMY_SIDE`].
const LEAST_SHARE_OF_A_TILE: f32 = 0.8;
const TRANSPORT_ROWS: u16 = 1;
/// The least width of what goes below the board, where the window allows.
const FOOTER_WIDTH: u16 = 80;
/// The fewest rows of a side panel, however short the board is.
const LOWEST_SIDE: u16 = 14;
const LOWEST_SIDE_WITH_LIST: u16 = 28;
/// The greatest width of a side panel. A list's rows would not fill more.
const WIDEST_SIDE: u16 = 48;
/// From this height on, a side panel has blank rows round its list.
const PADDED_SIDE_ROWS: u16 = 24;
const CAPTION_ROWS: u16 = 3;
/// The height from which the scoreboard may be large. In less, it would dwarf the board.
const TALL_ROOM: u16 = 26;
const MOST_CAPTION_ROWS: u16 = 5;
const LEAST_SCOREBOARD_WIDTH: u16 = 22;
const NOTES_ROWS: u16 = 5;

/// What the side of a screen holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    /// The figures and some notes. The board stays near the middle of the window.
    Figures,
    /// A list too, which takes all the room there is. Such a page has a transport row.
    FiguresAndList,
}

pub(crate) struct BoardPage {
    pub viewport: Viewport,
    /// Empty in a narrow window, as are the notes and the list.
    pub figures: Rect,
    pub notes: Rect,
    pub list: Rect,
    /// Under the list, for things to do with the whole game.
    pub offers: Rect,
    pub transport: Rect,
    pub caption: Rect,
}

/// The part of the board that shows. Its tiles are as large as leaves room for a caption, and
/// shrink a little for a wide side or a large scoreboard.
fn arrange(room: Rect, size: Size, scroll: Scroll, canvas: &Canvas) -> Viewport {
    let leaving = |side: u16, rows: u16| {
        let inside = Characters::new(
            room.width.saturating_sub(BORDERS + side),
            room.height.saturating_sub(BORDERS + rows),
        );
        let tile =
            TileSize::for_play(scroll.extent(size), inside, canvas.medium(), canvas.tile_side);
        Viewport::new(Rect::from((room.as_position(), inside)), size, tile, scroll)
    };
    // A wide window fits the same words in fewer rows.
    let caption_rows = if room.width >= 2 * FOOTER_WIDTH { 2 } else { CAPTION_ROWS };
    let few_rows = TRANSPORT_ROWS + caption_rows.min(room.height / 4);
    let narrow = if room.width < SIDE_FROM_WIDTH { 0 } else { FIGURES_WIDTH + 1 };
    let tight = leaving(narrow, few_rows);
    let is_large_enough = |viewport: &Viewport| {
        let extent = scroll.extent(size);
        let shows_all = usize::from(viewport.cols) == extent.width()
            && usize::from(viewport.rows) == extent.height();
        let ((width, _), (tight_width, _)) = (viewport.tile.pitch(), tight.tile.pitch());
        let least_share = if canvas.tile_side.is_some() { 1.0 } else { LEAST_SHARE_OF_A_TILE };
        shows_all && width >= least_share * tight_width
    };
    let many_rows = if room.height >= TALL_ROOM { CAPTION_ROWS + LARGE_ROWS } else { few_rows };
    let wishes = [(ROOMY_SIDE, many_rows), (narrow, many_rows), (ROOMY_SIDE, few_rows)];
    wishes
        .into_iter()
        .map(|(side, rows)| leaving(side, rows))
        .find(is_large_enough)
        .unwrap_or(tight)
}

/// A game in play: the board in the middle, with nothing beside it.
pub(crate) struct PlayPage {
    pub viewport: Viewport,
    pub scoreboard: Rect,
    pub caption: Rect,
}

impl PlayPage {
    /// Lays the screen out and draws the board's border.
    pub(crate) fn lay_out(canvas: &mut Canvas, size: Size, scroll: Scroll, border: Style) -> Self {
        let room = below(canvas.body(), 1);
        let mut viewport = arrange(room, size, scroll, canvas);
        if !viewport.shows_all() {
            let inside = Rect { width: room.width.saturating_sub(BORDERS), ..viewport.area };
            viewport = Viewport::new(inside, size, viewport.tile, scroll);
        }
        let (width, height) = (viewport.area.width + BORDERS, viewport.area.height + BORDERS);
        let caption_rows = room.height.saturating_sub(height + 1).min(CAPTION_ROWS);
        let has_room = room.height >= TALL_ROOM.max(height + caption_rows + LARGE_ROWS)
            && canvas.theme.can_shape_tiles();
        let score_rows = if has_room { LARGE_ROWS } else { 1 };
        let whole = centred(room, width, score_rows + height + caption_rows);
        viewport.area.x = whole.x + 1;
        viewport.area.y = whole.y + score_rows + 1;
        draw_border(canvas, &viewport, border);
        canvas.hotspots.viewport = Some(viewport);
        let across = Rect { y: whole.y, height: whole.height, ..room };
        let least_width = if has_room { LARGE_WIDTH } else { LEAST_SCOREBOARD_WIDTH };
        let caption = below(across, score_rows + height).inner(Margin::new(1, 0));
        Self {
            viewport,
            scoreboard: centred(
                Rect { height: score_rows, ..across },
                width.max(least_width),
                score_rows,
            ),
            caption,
        }
    }
}

impl BoardPage {
    /// Lays the screen out and draws the board's border. `figure_rows` is the most that will show.
    pub(crate) fn lay_out(
        canvas: &mut Canvas,
        size: Size,
        scroll: Scroll,
        side: Side,
        figure_rows: u16,
        border: Style,
    ) -> Self {
        let room = below(canvas.body(), 1);
        let mut viewport = arrange(room, size, scroll, canvas);
        let rows = room
            .height
            .saturating_sub(viewport.area.height + BORDERS + TRANSPORT_ROWS)
            .min(MOST_CAPTION_ROWS);
        let board = viewport.area.as_size();
        let board = Characters::new(board.width + BORDERS, board.height + BORDERS);
        let (wanted_side, lowest) = match side {
            _ if room.width < SIDE_FROM_WIDTH => (0, 0),
            Side::Figures => (FIGURES_WIDTH + 2, LOWEST_SIDE),
            Side::FiguresAndList if board.width >= FOOTER_WIDTH => (WIDEST_SIDE, room.height),
            Side::FiguresAndList => (WIDEST_SIDE, LOWEST_SIDE_WITH_LIST),
        };
        let footer_rows = rows + TRANSPORT_ROWS;
        let side_width = wanted_side.min(room.width.saturating_sub(board.width));
        // Under a wide board the footer is wide enough, and the side can run down beside it.
        let footer_is_under_board = board.width >= FOOTER_WIDTH;
        let lowest =
            if footer_is_under_board { lowest.saturating_sub(footer_rows) } else { lowest };
        let whole = centred(room, board.width + side_width, board.height.max(lowest) + footer_rows);
        let upper_rows = whole.height.saturating_sub(footer_rows);

        let (footer, side_rows) = if footer_is_under_board {
            (
                Rect {
                    y: whole.y + board.height,
                    width: board.width,
                    height: footer_rows,
                    ..whole
                },
                whole.height,
            )
        } else {
            let row = Rect { y: whole.y + upper_rows, height: footer_rows, ..room };
            (centred(row, whole.width.max(FOOTER_WIDTH), footer_rows), upper_rows)
        };
        viewport.area.x = whole.x + 1;
        viewport.area.y = whole.y + 1;
        match scroll {
            Scroll::Cropped { .. } => draw_cropped_border(canvas, &viewport, border),
            _ => draw_border(canvas, &viewport, border),
        }
        canvas.hotspots.viewport = Some(viewport);

        let gap = side_width.saturating_sub(FIGURES_WIDTH).min(2);
        let beside = columns(
            Rect { height: side_rows, ..whole },
            board.width + gap,
            (side_width - gap).saturating_sub(1).max(FIGURES_WIDTH),
        );
        let is_wide = beside.width > 2 * FIGURES_WIDTH;
        let (beside, offers) = if side == Side::FiguresAndList {
            let blank_rows = u16::from(beside.height >= PADDED_SIDE_ROWS);
            let (beside, offer_rows) = (below(beside, blank_rows), if is_wide { 1 } else { 2 });
            let height = beside.height.saturating_sub(offer_rows + blank_rows);
            (Rect { height, ..beside }, below(beside, height + blank_rows))
        } else {
            (beside, Rect::ZERO)
        };
        let figures =
            Rect { height: figure_rows.min(beside.height), ..columns(beside, 0, FIGURES_WIDTH) };
        let (notes, rest) = if is_wide {
            let notes = columns(beside, FIGURES_WIDTH + 3, beside.width);
            (Rect { height: figures.height, ..notes }, below(beside, figure_rows + 1))
        } else if side == Side::Figures {
            (below(beside, figure_rows + 1), Rect::ZERO)
        } else {
            let under = below(beside, figure_rows + 1);
            (Rect { height: NOTES_ROWS.min(under.height), ..under }, below(under, NOTES_ROWS))
        };
        let footer = footer.inner(Margin::new(1, 0));
        let (caption, list) = match side {
            Side::Figures => (footer, Rect::ZERO),
            Side::FiguresAndList => (below(footer, TRANSPORT_ROWS), rest),
        };
        Self { viewport, figures, notes, list, offers, transport: row(footer, 0), caption }
    }

    pub(crate) fn centred_caption(&self, canvas: &mut Canvas, lines: Vec<Line>) {
        canvas.paragraph(self.caption, Vec::from_iter(lines.into_iter().map(Line::centered)));
    }

    /// Numbers the rows and columns on the border, for sentences that name cells.
    pub(crate) fn number_border(&self, canvas: &mut Canvas) {
        let (viewport, style) = (&self.viewport, canvas.theme.dim());
        if !viewport.shows_all() {
            return;
        }
        for (x, col) in column_labels(viewport) {
            let place = Rect::new(x, viewport.area.y - 1, 3, 1);
            canvas.line(place, Span::styled((col + 1).to_string(), style));
        }
        for (y, row) in row_labels(viewport) {
            // A second digit goes inwards if it would otherwise touch the side.
            let is_tight = row >= 9 && self.figures.x == viewport.area.right() + 2;
            let place = Rect::new(viewport.area.right() - u16::from(is_tight), y, 2, 1);
            canvas.line(place, Span::styled((row + 1).to_string(), style));
        }
    }

    /// Writes a few words into the bottom of the board's border.
    pub(crate) fn label_border(&self, canvas: &mut Canvas, text: &str) {
        let area = self.viewport.area;
        let label = Line::styled(format!(" {text} "), canvas.theme.strong());
        canvas.line(
            centred(Rect { y: area.bottom(), height: 1, ..area }, label.width() as u16, 1),
            label,
        );
    }

    /// Writes labelled figures down `area`. With no room for them, the first two go in the header.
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
