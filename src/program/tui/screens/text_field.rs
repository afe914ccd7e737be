//! A line of text that is being typed, with its cursor.

use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Span;
use tui_input::{Input, InputRequest};

use crate::error::{Error, Result};
use crate::program::settings::Key;
use crate::program::tui::drawing::canvas::{Canvas, Target, row, width};
use crate::program::tui::widgets::{Glyph, glyphs};
use crate::text::numbers::count;
use crate::text::user_text::{clean_lines, is_unprintable};

/// A one-line text input. Typing replaces its initial suggestion, and editing keeps it.
pub(crate) struct TextField {
    input: Input,
    most_chars: usize,
    suggested: bool,
    /// The character at the left edge, as last drawn. The text stays still while the cursor is in view.
    scrolled: std::cell::Cell<usize>,
}

fn request_of(key: Key) -> Option<InputRequest> {
    use InputRequest::*;
    use KeyCode::{Backspace, Char, Delete, End, Home, Left, Right};
    const CTRL: KeyModifiers = KeyModifiers::CONTROL;
    const ALT: KeyModifiers = KeyModifiers::ALT;
    Some(match (key.code, key.modifiers) {
        (Left, CTRL | ALT) | (Char('b'), ALT) => GoToPrevWord,
        (Right, CTRL | ALT) | (Char('f'), ALT) => GoToNextWord,
        (Backspace, CTRL | ALT) | (Char('w'), CTRL) => DeletePrevWord,
        (Delete, CTRL | ALT) | (Char('d'), ALT) => DeleteNextWord,
        (Left, _) | (Char('b'), CTRL) => GoToPrevChar,
        (Right, _) | (Char('f'), CTRL) => GoToNextChar,
        (Home, _) | (Char('a'), CTRL) => GoToStart,
        (End, _) | (Char('e'), CTRL) => GoToEnd,
        (Backspace, _) | (Char('h'), CTRL) => DeletePrevChar,
        (Delete, _) | (Char('d'), CTRL) => DeleteNextChar,
        (Char('u'), CTRL) => DeleteFromStart,
        (Char('k'), CTRL) => DeleteTillEnd,
        _ => return None,
    })
}

impl TextField {
    pub(crate) fn suggesting(text: impl Into<String>, most_chars: usize) -> Self {
        let input = Input::new(text.into());
        Self { input, most_chars, suggested: true, scrolled: 0.into() }
    }

    pub(crate) fn text(&self) -> &str {
        self.input.value()
    }

    /// Whether the text is still the suggestion, which typing replaces.
    pub(crate) fn is_suggestion(&self) -> bool {
        self.suggested
    }

    /// Takes the whole of `text`, or none of it.
    pub(crate) fn insert(&mut self, text: &str) -> Result<()> {
        // Words on two lines must not run together.
        let line = text.trim_end_matches(['\r', '\n']).replace(['\r', '\n', '\t'], " ");
        self.insert_clean(&line.replace(is_unprintable, ""))
    }

    /// As [`Self::insert`], keeping the line breaks.
    pub(crate) fn insert_lines(&mut self, text: &str) -> Result<()> {
        self.insert_clean(&clean_lines(text))
    }

    fn insert_clean(&mut self, text: &str) -> Result<()> {
        let (kept, cursor) = if self.suggested { ("", 0) } else { (self.text(), self.cursor()) };
        let added = text.chars().count();
        let room = self.most_chars.saturating_sub(kept.chars().count());
        if added > room {
            return Err(Error::refused(format_args!(
                "Nothing was pasted: it has {}, and there is room for {room}",
                count(added, "character")
            )));
        }
        let (before, after) = (kept.chars().take(cursor), kept.chars().skip(cursor));
        let value = before.chain(text.chars()).chain(after).collect();
        self.input = Input::new(value).with_cursor(cursor + added);
        self.suggested = false;
        Ok(())
    }

    /// True if the key is one that types or edits.
    pub(crate) fn edit(&mut self, key: Key) -> bool {
        match (key.typed(), request_of(key)) {
            // A full field ignores the key, which whoever types can see.
            (Some(c), _) => drop(self.insert(&c.to_string())),
            (None, Some(request)) => self.perform(request),
            (None, None) => return false,
        }
        true
    }

    pub(crate) fn put_cursor(&mut self, place: usize) {
        self.perform(InputRequest::SetCursor(place));
    }

    pub(crate) fn go_to_end(&mut self) {
        self.perform(InputRequest::GoToEnd);
    }

    fn perform(&mut self, request: InputRequest) {
        self.input.handle(request);
        self.suggested = false;
    }

    /// The cursor's position, in characters from the start.
    pub(crate) fn cursor(&self) -> usize {
        self.input.cursor()
    }

    /// The text, and then room for the cursor.
    pub(crate) fn glyphs(&self) -> Vec<Glyph<'_>> {
        glyphs(self.text()).chain([(self.text().chars().count(), " ")]).collect()
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, glyphs) = (canvas.theme, self.glyphs());
        let index_of = |wanted: usize| glyphs.partition_point(|&(place, _)| place <= wanted) - 1;
        let first_to_show = |last: usize| {
            let widths = glyphs[..=last].iter().rev().map(|(_, glyph)| width(glyph));
            let fitting = widths.scan(area.width, |room, width| {
                *room = room.checked_sub(width)?;
                Some(())
            });
            last + 1 - fitting.count().max(1)
        };
        let (cursor, end) = (index_of(self.input.cursor()), glyphs.len() - 1);
        let first = index_of(self.scrolled.get())
            .min(first_to_show(end))
            .clamp(first_to_show(cursor), cursor);
        self.scrolled.set(glyphs[first].0);

        let mut room = row(area, 0);
        canvas.hot(room, Target::Text(glyphs[end].0));
        for (index, &(place, glyph)) in glyphs.iter().enumerate().skip(first) {
            let style = match index {
                _ if index == cursor => theme.text().add_modifier(Modifier::REVERSED),
                _ if self.suggested => theme.selected(),
                _ => theme.strong(),
            };
            if width(glyph) > room.width {
                return canvas.hot(room, Target::Text(place));
            }
            room = canvas.button(room, Span::styled(glyph, style), Target::Text(place));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paste_goes_in_whole_or_not_at_all() {
        let mut field = TextField::suggesting("old", 5);
        let error = field.insert("abcdef").unwrap_err().to_string();
        assert_eq!(error, "Nothing was pasted: it has 6 characters, and there is room for 5");
        assert_eq!(field.text(), "old");
        field.insert("a\t王\n").unwrap();
        assert!(field.insert_lines("xyz").is_err());
        assert_eq!(field.text(), "a 王");
    }

    #[test]
    fn keys_edit_at_the_cursor() {
        for (keys, expected) in [
            ("x", "x"),
            ("left x", "my old 王xe\u{301}"),
            ("home x ctrl-e y", "xmy old 王e\u{301}y"),
            ("backspace", "my old 王"),
            ("ctrl-a delete right delete", "yold 王e\u{301}"),
            ("home ctrl-right ctrl-k", "my "),
            ("home alt-f ctrl-u", "old 王e\u{301}"),
            ("left left ctrl-w", "my 王e\u{301}"),
            ("left left ctrl-left alt-d", "my 王e\u{301}"),
            ("end a b c d", "my old 王e\u{301}ab"),
        ] {
            let mut field = TextField::suggesting("my old 王e\u{301}", 12);
            assert!(keys.split(' ').all(|key| field.edit(key.parse().unwrap())));
            assert_eq!(field.text(), expected, "{keys}");
        }
    }
}
