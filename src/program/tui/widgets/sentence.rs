//! A slide's text, with its tiles drawn as they are on the board.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::text_tile::tile_span;
use crate::analysis::{Piece, Role, Slide};
use crate::board::{Cell, View};
use crate::program::render::{Face, Look, Mark, Scene};
use crate::program::tui::theme::Theme;

/// The most columns that a row can lose to a word that goes on the next.
const LONGEST_WORD: usize = 10;

/// The text of `slide`, which is drawn on `view`, a sentence at a time.
fn sentences(slide: &Slide, view: &View, theme: Theme) -> Vec<Line<'static>> {
    let scene = Scene::of_view(view).with_slide(Some(slide));
    let (mut sentences, mut sentence) = (Vec::new(), Line::default());
    for piece in slide.pieces(view) {
        match piece {
            Piece::Tile(cell) => sentence.push_span(tile_span(scene.look(cell), theme)),
            Piece::Words(words) => {
                for part in words.split_inclusive(". ") {
                    sentence.push_span(Span::styled(part.to_owned(), theme.text()));
                    if part.ends_with(". ") {
                        sentences.push(std::mem::take(&mut sentence));
                    }
                }
            }
        }
    }
    sentences.push(sentence);
    sentences
}

/// The whole text of `slide`, to run on in a paragraph.
pub(crate) fn sentence_spans(slide: &Slide, view: &View, theme: Theme) -> Vec<Span<'static>> {
    sentences(slide, view, theme).into_iter().flat_map(|sentence| sentence.spans).collect()
}

/// The text of `slide` with a row for each sentence, or running on if `room` is too small for that.
/// `None` if it may not fit even so.
pub(crate) fn sentence_rows(
    slide: &Slide,
    view: &View,
    theme: Theme,
    room: Rect,
) -> Option<Vec<Line<'static>>> {
    let mut rows = sentences(slide, view, theme);
    for row in &mut rows {
        // A full stop would look like a part of the tile before it.
        row.spans.pop_if(|span| span.content == ". ");
        if let Some(last) = row.spans.last_mut() {
            last.content = last.content.trim_end_matches(' ').to_owned().into();
        }
    }
    let (width, height) = (usize::from(room.width), usize::from(room.height));
    if rows.len() <= height && rows.iter().all(|row| row.width() <= width) {
        return Some(rows);
    }
    let line = Line::from(sentence_spans(slide, view, theme));
    fits(&line, room).then(|| vec![line])
}

/// Whether `line` is sure to fit when it is wrapped.
fn fits(line: &Line, room: Rect) -> bool {
    let lost = LONGEST_WORD * usize::from(room.height.saturating_sub(1));
    line.width() + lost <= room.area() as usize
}

/// The title, text and `place` of `slide`, running on. The title gives up the room that the text
/// needs: first what the slide finds, and then the verdict before that.
pub(crate) fn headed_sentences(
    slide: &Slide,
    view: &View,
    theme: Theme,
    place: String,
    room: Rect,
) -> Line<'static> {
    let mut text = sentence_spans(slide, view, theme);
    text.push(Span::styled(place, theme.dim()));
    let headed = |title: &str| {
        let heading = vec![Span::styled(title.to_owned(), theme.accent()), Span::raw(" · ")];
        Line::from([heading, text.clone()].concat())
    };
    let verdict = slide.title.split_once(" · ").map(|(verdict, _)| verdict);
    let mut lines = [slide.title.as_str()].into_iter().chain(verdict).map(headed);
    lines.find(|line| fits(line, room)).unwrap_or_else(|| Line::from(text.clone()))
}

/// The sign of the played cell, which can join any other mark, and what it means.
pub(crate) fn played_key(theme: Theme) -> [Span<'static>; 2] {
    let played = Look { is_played: true, ..Look::plain(Face::Covered) };
    [tile_span(played, theme), Span::styled(" the move", theme.dim())]
}

/// What it means that a flag has the sign of an unknown cell, if one on `slide` does.
pub(crate) fn doubted_flag_key(slide: &Slide, view: &View, theme: Theme) -> Option<Line<'static>> {
    let scene = Scene::of_view(view).with_slide(Some(slide));
    let needs_a_key = |cell: &Cell| slide.roles.get(cell) != Some(&Role::UnprovedFlag);
    let mut looks = slide.cells().filter(needs_a_key).map(|cell| scene.look(cell));
    let flag = looks.find(|look| {
        look.face == Face::Flag && !look.is_played && look.mark.is_some_and(Mark::doubts_a_flag)
    })?;
    let words = " has a flag, which this step does not rely on.";
    Some(Line::from(vec![tile_span(flag, theme), Span::styled(words, theme.dim())]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::render::ThemeName;

    #[test]
    fn a_flag_that_a_chord_trusted_is_not_said_to_play_no_part() {
        let (view, theme) = ("F1".parse().unwrap(), Theme::new(ThemeName::Dark));
        let has_a_key = |role| {
            let slide = Slide::new("", "").with([(Cell::new(0, 0), role)]);
            doubted_flag_key(&slide, &view, theme).is_some()
        };
        assert_eq!([Role::Shared, Role::UnprovedFlag].map(has_a_key), [true, false]);
    }

    #[test]
    fn a_title_gives_way_to_a_long_text() {
        let (view, theme) = ("#1".parse().unwrap(), Theme::new(ThemeName::Dark));
        let written = |text: &str| {
            let slide = Slide::new("Safe · Finding a mine", text);
            headed_sentences(&slide, &view, theme, String::new(), Rect::new(0, 0, 30, 1))
                .to_string()
        };
        assert_eq!(written("Short."), "Safe · Finding a mine · Short.");
        assert_eq!(written("A longer text."), "Safe · A longer text.");
        assert_eq!(written("A text that takes every place."), "A text that takes every place.");
    }
}
