//! The frame that every screen with a board shares: header, board, side panel and footer.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::draw_border;
use crate::board::Size;
use crate::tui::canvas::{Canvas, below, centred, columns, row};
use crate::tui::tile_size::TileSize;
use crate::tui::viewport::{Scroll, Viewport};

/// With Expert and its border, this fills 80 columns.
const PANEL_WIDTH: u16 = 18;
const PANEL_FROM_WIDTH: u16 = 56;
const FOOTER_WIDTH: u16 = 80;

pub(crate) struct BoardPage {
    pub viewport: Viewport,
    /// Empty in a narrow window.
    pub panel: Rect,
    pub footer: Rect,
}

impl BoardPage {
    /// Lays the screen out and draws the board's border.
    pub(crate) fn lay_out(
        canvas: &mut Canvas,
        size: Size,
        scroll: Scroll,
        footer_rows: u16,
        border: Style,
    ) -> Self {
        let room = below(canvas.body(), 1);
        let footer_rows = footer_rows.min(room.height / 3);
        let panel_width = if room.width >= PANEL_FROM_WIDTH { PANEL_WIDTH } else { 0 };
        let inside = Rect {
            width: room.width - panel_width - 2,
            height: room.height - footer_rows - 2,
            ..room
        };
        let mut viewport = Viewport::new(
            inside,
            size,
            TileSize::for_play(size, inside.as_size(), canvas.medium()),
            scroll,
        );
        // A low board still leaves the panel its rows.
        let height = (viewport.area.height + 2).max(12).min(room.height - footer_rows);
        let whole = centred(room, viewport.area.width + 2 + panel_width, height + footer_rows);
        (viewport.area.x, viewport.area.y) = (whole.x + 1, whole.y + 1);
        let beside = columns(Rect { height, ..whole }, viewport.area.width + 2, panel_width);
        let footer = centred(
            Rect { y: whole.y + height, height: footer_rows, ..room },
            whole.width.max(FOOTER_WIDTH),
            footer_rows,
        );
        draw_border(canvas, &viewport, border);
        canvas.hotspots.viewport = Some(viewport);
        Self {
            viewport,
            panel: columns(below(beside, 1), 2, PANEL_WIDTH - 2),
            footer: footer.inner(Margin::new(1, 0)),
        }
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
                canvas.line(
                    Rect::new(viewport.area.right(), middle.y, 2, 1),
                    Span::styled((cell.row + 1).to_string(), style),
                );
            }
        }
    }

    /// Writes labelled figures down the panel. With no panel, the first two go in the header.
    pub(crate) fn figures(&self, canvas: &mut Canvas, figures: &[(&str, String)]) -> Rect {
        let theme = canvas.theme;
        if self.panel.is_empty() {
            let brief: String =
                figures.iter().take(2).map(|(label, value)| format!(" {label} {value} ")).collect();
            canvas.line(
                canvas.body(),
                Line::from(Span::styled(brief, theme.strong())).right_aligned(),
            );
        }
        for (number, (label, value)) in (0..).zip(figures) {
            let area = row(self.panel, number);
            canvas.line(area, Span::styled(*label, theme.dim()));
            canvas.line(area, Line::from(Span::styled(value, theme.strong())).right_aligned());
        }
        below(self.panel, figures.len() as u16 + 1)
    }
}

/// The top row: the program's name, a title and its details, and on the right as many remarks as fit.
pub(crate) fn draw_header(canvas: &mut Canvas, title: &str, details: &str, remarks: &[String]) {
    let (theme, area) = (canvas.theme, canvas.body().inner(Margin::new(1, 0)));
    let left = Line::from(vec![
        Span::styled("minetape  ", theme.accent()),
        Span::styled(title, theme.strong()),
        Span::styled(format!("  {details}"), theme.dim()),
    ]);
    let right = |shown: usize| {
        Line::from(Span::styled(remarks[..shown].join("  "), theme.dim())).right_aligned()
    };
    let fitting = (1..=remarks.len())
        .rev()
        .map(right)
        .find(|right| left.width() + right.width() < usize::from(area.width));
    canvas.line(area, fitting.unwrap_or_default());
    canvas.line(area, left);
}
