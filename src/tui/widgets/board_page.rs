//! The layout that every screen with a board shares: the board, a side panel and a caption.
//!
//! The board is as large on one such screen as on another, so it does not jump between them.

use ratatui::layout::{Margin, Rect, Size as Characters};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::{draw_border, draw_cropped_border};
use crate::board::{Cell, Size};
use crate::tui::canvas::{Canvas, below, centred, columns, row};
use crate::tui::tile_size::{Medium, TileSize};
use crate::tui::viewport::{Scroll, Viewport};

const BORDERS: u16 = 2;
const FIGURES_WIDTH: u16 = 16;
/// A side with room for a caption, or for two columns of figures.
const WIDE_SIDE: u16 = 38;
/// A narrower window has no side at all.
const SIDE_FROM_WIDTH: u16 = 56;
/// A side in which a list of moves has room for its remarks.
const ROOMY_SIDE: u16 = 29;
/// How far tiles may shrink to make room for that.
const LEAST_SHARE_OF_A_TILE: f32 = 0.9;
const TRANSPORT_ROWS: u16 = 1;
const CAPTION_ROWS_BESIDE: u16 = 8;
/// What a side needs apart from its figures, if it is to hold the caption too.
const ROWS_UNDER_FIGURES: u16 = 10;
/// Screens with no more figures than this are all laid out alike.
const USUAL_FIGURE_ROWS: u16 = 11;
/// The least width of what goes below the board, where the window allows.
const FOOTER_WIDTH: u16 = 80;
/// The rows that a side is given, however low the board is.
const LOWEST_SIDE: u16 = 14;
const LOWEST_SIDE_WITH_LIST: u16 = 28;
const NOTES_ROWS: u16 = 5;

/// What the side of a screen holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    /// The figures and some notes. The board stays near the middle of the window.
    Figures,
    /// A list too, which takes all the room there is. Such a page has a transport row.
    FiguresAndList,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CaptionPlace {
    Below { rows: u16 },
    Beside,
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
    caption_place: CaptionPlace,
}

/// Where the caption goes so that the tiles are largest, and the room that this leaves the board.
fn arrange(
    room: Rect,
    size: Size,
    medium: Medium,
    may_go_beside: bool,
) -> (CaptionPlace, Rect, TileSize) {
    let with = |place: CaptionPlace, side: u16| {
        let footer = if let CaptionPlace::Below { rows } = place { rows } else { 0 };
        let inside = Characters::new(
            room.width.saturating_sub(BORDERS + side),
            room.height.saturating_sub(BORDERS + TRANSPORT_ROWS + footer),
        );
        (place, Rect::from((room.as_position(), inside)), TileSize::for_play(size, inside, medium))
    };
    // A wide window fits the same words in fewer rows.
    let rows = if room.width >= 2 * FOOTER_WIDTH { 2 } else { 3 };
    let under = CaptionPlace::Below { rows: rows.min(room.height / 4) };
    let tight = with(under, if room.width < SIDE_FROM_WIDTH { 0 } else { FIGURES_WIDTH + 1 });
    let gain = |(_, inside, tile): (CaptionPlace, Rect, TileSize)| {
        let fits = Viewport::new(inside, size, tile, Scroll::From(Cell::default())).shows_all();
        if fits { tile.pitch().0 / tight.2.pitch().0 } else { 0.0 }
    };
    let (beside, roomy) = (with(CaptionPlace::Beside, WIDE_SIDE), with(under, ROOMY_SIDE));
    if gain(beside) > 1.0 && may_go_beside {
        beside
    } else if gain(roomy) >= LEAST_SHARE_OF_A_TILE {
        roomy
    } else {
        tight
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
        // Puzzles differ in size, and their words must not jump about from one to the next.
        let may_go_beside = !matches!(scroll, Scroll::Cropped { .. })
            && room.height >= figure_rows.max(USUAL_FIGURE_ROWS) + ROWS_UNDER_FIGURES;
        let (caption_place, inside, tile) =
            arrange(room, scroll.extent(size), canvas.medium(), may_go_beside);
        let mut viewport = Viewport::new(inside, size, tile, scroll);
        let board = viewport.area.as_size();
        let board = Characters::new(board.width + BORDERS, board.height + BORDERS);
        let (wanted_side, footer_rows, lowest) = match (caption_place, side) {
            (CaptionPlace::Beside, _) => (WIDE_SIDE, 0, LOWEST_SIDE + CAPTION_ROWS_BESIDE),
            (CaptionPlace::Below { rows }, _) if room.width < SIDE_FROM_WIDTH => (0, rows, 0),
            (CaptionPlace::Below { rows }, Side::Figures) => (FIGURES_WIDTH + 2, rows, LOWEST_SIDE),
            (CaptionPlace::Below { rows }, Side::FiguresAndList) => {
                (WIDE_SIDE, rows, LOWEST_SIDE_WITH_LIST)
            }
        };
        let footer_rows = footer_rows + TRANSPORT_ROWS;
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
        (viewport.area.x, viewport.area.y) = (whole.x + 1, whole.y + 1);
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
            let (beside, offer_rows) = (below(beside, 1), if is_wide { 1 } else { 2 });
            let height = beside.height.saturating_sub(offer_rows + 1);
            (Rect { height, ..beside }, below(beside, height + 1))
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
        let (caption, list) = match (caption_place, side) {
            (CaptionPlace::Beside, Side::Figures) => (rest, Rect::ZERO),
            (CaptionPlace::Beside, _) => (
                Rect { height: CAPTION_ROWS_BESIDE.min(rest.height), ..rest },
                below(rest, CAPTION_ROWS_BESIDE),
            ),
            (CaptionPlace::Below { .. }, Side::Figures) => (footer, Rect::ZERO),
            (CaptionPlace::Below { .. }, _) => (below(footer, TRANSPORT_ROWS), rest),
        };
        if (caption_place, side) == (CaptionPlace::Beside, Side::FiguresAndList) {
            canvas.hotspots.notice = Some(caption);
        }
        Self {
            viewport,
            figures,
            notes,
            list,
            offers,
            transport: row(footer, 0),
            caption,
            caption_place,
        }
    }

    /// Writes the caption. Below the board its lines are centred on it.
    pub(crate) fn centred_caption(&self, canvas: &mut Canvas, lines: Vec<Line>) {
        let place = |line| {
            if self.caption_place == CaptionPlace::Beside { line } else { Line::centered(line) }
        };
        canvas.paragraph(self.caption, lines.into_iter().map(place).collect::<Vec<_>>());
    }

    /// Numbers the rows and columns on the border, for sentences that name cells.
    pub(crate) fn number_border(&self, canvas: &mut Canvas) {
        let (viewport, style) = (&self.viewport, canvas.theme.dim());
        let is_roomy = viewport.tile.pitch().0 >= 3.0;
        let is_numbered = |place: u16| is_roomy || (place + 1).is_multiple_of(5);
        for cell in viewport.cells().filter(|_| viewport.shows_all()) {
            let middle = viewport.middle_of(cell);
            if cell.row == 0 && is_numbered(cell.col) {
                canvas.line(
                    Rect::new(middle.x, viewport.area.y - 1, 3, 1),
                    Span::styled((cell.col + 1).to_string(), style),
                );
            }
            if cell.col == 0 && is_numbered(cell.row) {
                // A second digit goes inwards if it would otherwise touch the side.
                let is_tight = cell.row >= 9 && self.figures.x == viewport.area.right() + 2;
                canvas.line(
                    Rect::new(viewport.area.right() - u16::from(is_tight), middle.y, 2, 1),
                    Span::styled((cell.row + 1).to_string(), style),
                );
            }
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
