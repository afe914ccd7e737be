//! A slide's words, laid out in the same way on every screen: a heading, and a sentence to a row.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board_page::{BoardPage, SLIDE_ROWS};
use super::key_bar::key_button;
use super::text_tile::tile_span;
use super::wrap::wrap;
use crate::analysis::{Piece, Slide};
use crate::board::View;
use crate::program::render::Scene;
use crate::program::settings::{Command, Context, Keymap};
use crate::program::tui::drawing::canvas::{Canvas, Target, columns, row};
use crate::program::tui::theme::Theme;

/// The least and the most columns of a slide that stands beside a board.
const NARROWEST_BESIDE: u16 = 18;
const WIDEST_BESIDE: u16 = 40;
/// Of more slides than this, the place is written as a figure.
const MOST_DOTS: usize = 5;

#[derive(Default)]
pub(crate) struct SlideText {
    pub heading: Span<'static>,
    /// Each but the last ends in a full stop and a space.
    pub sentences: Vec<Line<'static>>,
    /// Lines that follow the sentences.
    pub notes: Vec<Line<'static>>,
    /// Which slide it is, from 0, and of how many.
    pub place: (usize, usize),
    /// The way on, and its label. A click anywhere on the slide takes it.
    pub button: Option<(Command, &'static str)>,
}

/// Where slides go: under the board, or beside it if only there is room.
pub(crate) fn slide_area(canvas: &Canvas, page: &BoardPage) -> Rect {
    let (body, board) = (canvas.body(), page.viewport.area);
    let x = if page.side.is_empty() { board.right() + 2 } else { page.side.x };
    let width = body.width.saturating_sub(x + 1).min(WIDEST_BESIDE);
    if page.footer.height >= SLIDE_ROWS || width < NARROWEST_BESIDE {
        return page.footer;
    }
    Rect::new(x, board.y, width, body.bottom().saturating_sub(board.y))
}

impl SlideText {
    /// The words of `slide`, with its tiles drawn as they are on `view`.
    pub(crate) fn of(slide: &Slide, view: &View, theme: Theme) -> Self {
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
        let heading = Span::styled(slide.title.clone(), theme.accent());
        Self { heading, sentences, ..Self::default() }
    }

    /// Draws all of it. If `area` is too low, it grows upwards. Returns the rows that are left over.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        keymap: &Keymap,
        context: Context,
    ) -> Rect {
        let controls = self.controls(keymap, context, canvas.theme);
        let rows = self.rows(area, controls.width());
        let lacking = (rows.len() as u16).saturating_sub(area.height);
        let top = area.y.saturating_sub(lacking);
        (area.y, area.height) = (top, area.bottom() - top);
        canvas.clear(area);
        canvas.line(area, controls.right_aligned());
        let used = Rect { height: area.height.min(rows.len() as u16), ..area };
        for (number, line) in (0..).zip(rows) {
            canvas.line(columns(row(area, number), 0, line.width() as u16), line);
        }
        if let Some((command, _)) = self.button {
            canvas.hot(area, Target::Command(command));
        }
        Rect { y: used.bottom(), height: area.height - used.height, ..area }
    }

    /// The place among the slides and the button, for the right end of the first row.
    fn controls(&self, keymap: &Keymap, context: Context, theme: Theme) -> Line<'static> {
        let progress = match self.place {
            (_, ..=1) => String::new(),
            (place, slides @ ..=MOST_DOTS) => {
                (0..slides).map(|dot| if dot == place { "● " } else { "○ " }).collect()
            }
            (place, slides) => format!("{}/{slides} ", place + 1),
        };
        let mut controls = Line::from(Span::styled(progress, theme.dim()));
        if let Some((command, label)) = self.button {
            let key = keymap.keys(context, command).next().map(|key| key.to_string());
            let face = key_button(&key.unwrap_or_default(), 0, label, theme);
            controls.extend(face.spans.into_iter().map(|span| span.patch_style(face.style)));
        }
        controls
    }

    /// The most open layout that fits `area`, or else the closest.
    fn rows(&self, area: Rect, controls_width: usize) -> Vec<Line<'static>> {
        let mut head = vec![Line::from(self.heading.clone())];
        if head[0].width() + controls_width >= area.width.into() && controls_width > 0 {
            head.insert(0, Line::default());
        }
        if self.heading.content.is_empty() && controls_width == 0 {
            head.clear();
        }
        let apart = Vec::from_iter(self.sentences.iter().map(standing_alone));
        let mut layouts = Vec::new();
        // Where most sentences take several rows, only a gap shows where each begins.
        if area.width <= WIDEST_BESIDE {
            layouts.push(apart.iter().flat_map(|line| [Line::default(), line.clone()]).collect());
        }
        layouts.push(apart);
        layouts.push(vec![Line::from_iter(self.sentences.iter().flatten().cloned())]);
        let mut rows = Vec::new();
        for sentences in &layouts {
            let lines = head.iter().chain(sentences).chain(&self.notes);
            rows = lines.flat_map(|line| wrapped(line, area.width)).collect();
            if rows.len() <= area.height.into() {
                break;
            }
        }
        rows
    }
}

/// A sentence for a row of its own, where a full stop would look like a part of the tile before it.
fn standing_alone(sentence: &Line<'static>) -> Line<'static> {
    let mut line = sentence.clone();
    line.spans.pop_if(|span| span.content == ". ");
    if let Some(last) = line.spans.last_mut() {
        last.content = last.content.trim_end_matches(' ').to_owned().into();
    }
    line
}

/// The rows of `line`, of which there is at least one.
fn wrapped(line: &Line, columns: u16) -> Vec<Line<'static>> {
    let glyphs = Vec::from_iter(line.styled_graphemes(Style::default()));
    let rows = wrap(glyphs.iter().map(|glyph| glyph.symbol).enumerate(), columns);
    let span =
        |(place, symbol): (usize, &str)| Span::styled(symbol.to_owned(), glyphs[place].style);
    let mut rows = Vec::from_iter(rows.into_iter().map(|row| row.into_iter().map(span).collect()));
    rows.resize(rows.len().max(1), Line::default());
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::render::ThemeName;

    #[test]
    fn sentences_close_up_as_the_room_shrinks_and_none_is_lost() {
        let (view, theme) = ("#1".parse().unwrap(), Theme::new(ThemeName::Dark));
        let text = SlideText::of(&Slide::new("Title", "One. Two."), &view, theme);
        let written = |height| {
            let rows = text.rows(Rect::new(0, 0, 30, height), 0);
            Vec::from_iter(rows.iter().map(Line::to_string)).join("|")
        };
        assert_eq!(written(5), "Title||One.||Two.");
        assert_eq!(written(3), "Title|One.|Two.");
        assert_eq!([written(2), written(1)], ["Title|One. Two."; 2]);
    }
}
