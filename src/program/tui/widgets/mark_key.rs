//! The key to the marks of a slide.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::text_tile::{INLINE, tile_span};
use crate::analysis::Slide;
use crate::board::View;
use crate::program::render::key_of;
use crate::program::tui::drawing::canvas::{Canvas, columns, row, width};

const SAMPLE_WIDTH: u16 = INLINE.width;
/// The columns between two entries in one row.
const GAP: u16 = 2;

/// An entry to a row if `area` has the rows for that, and otherwise side by side.
/// Returns how many rows it took.
pub(crate) fn draw_mark_key(canvas: &mut Canvas, area: Rect, slide: &Slide, view: &View) -> u16 {
    let entries = key_of(slide, view);
    let is_a_column = entries.len() <= usize::from(area.height);
    let tile = canvas.board.as_ref().map(|board| board.picture.framing.tile);
    let (mut line, mut taken) = (0, 0);
    for entry in entries {
        let wanted = SAMPLE_WIDTH + 1 + width(entry.meaning);
        if taken > 0 && (is_a_column || taken + wanted > area.width) {
            line += 1;
            taken = 0;
        }
        if line >= area.height || wanted > area.width {
            break;
        }
        let room = columns(row(area, line), taken, wanted);
        match tile.and_then(|tile| canvas.inset(columns(room, 0, SAMPLE_WIDTH), tile)) {
            Some(picture) => picture.add_sample(entry.look),
            None => canvas.line(room, tile_span(entry.look, canvas.theme)),
        }
        let words = Span::styled(format!(" {}", entry.meaning), canvas.theme.text());
        canvas.line(columns(room, SAMPLE_WIDTH, wanted), words);
        taken += wanted + GAP;
    }
    line + 1
}
