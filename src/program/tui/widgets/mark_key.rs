//! The key to the marks of a slide.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::text_board::draw_sample;
use crate::analysis::Slide;
use crate::board::View;
use crate::program::render::key_of;
use crate::program::tui::drawing::canvas::{Canvas, columns, row, width};

const SAMPLE_WIDTH: u16 = 2;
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
            None => draw_sample(canvas, room.as_position(), SAMPLE_WIDTH, entry.look),
        }
        let words = Span::styled(format!(" {}", entry.meaning), canvas.theme.text());
        canvas.line(columns(room, SAMPLE_WIDTH, wanted), words);
        taken += wanted + GAP;
    }
    line + 1
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;

    use super::*;
    use crate::program::render::ThemeName;
    use crate::program::tui::drawing::frame::Frame;
    use crate::program::tui::theme::Theme;
    use crate::testing::looks_to_tell_apart;

    #[test]
    fn the_cursor_the_played_cell_a_subject_and_a_flag_differ_by_their_glyphs_alone() {
        for (name, columns) in ThemeName::ALL.into_iter().flat_map(|name| [(name, 2), (name, 3)]) {
            let glyphs = looks_to_tell_apart().map(|look| {
                let area = Rect::new(0, 0, columns, 1);
                let mut frame = Frame { text: Buffer::empty(area), ..Frame::default() };
                let mut canvas = Canvas::new(&mut frame, Theme::new(name), None);
                draw_sample(&mut canvas, area.as_position(), columns, look);
                String::from_iter(frame.text.content.iter().map(|cell| cell.symbol()))
            });
            for (place, tile) in glyphs.iter().enumerate() {
                assert!(!glyphs[..place].contains(tile), "{name:?}: {glyphs:?}");
            }
        }
    }
}
