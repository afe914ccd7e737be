//! The box in which a note is read in full, written and removed.

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::text_field::TextField;
use super::{Nav, Screen};
use crate::error::{Error, Result};
use crate::replay::{LONGEST_NOTE, StepNote};
use crate::settings::{Command, Context, Key};
use crate::tui::canvas::{Canvas, Target, below, row};
use crate::tui::env::Env;
use crate::tui::widgets::{Glyph, wrap};

const WIDTH: u16 = 64;
const FEWEST_ROWS: usize = 3;
/// A gap, and two rows for advice or an error.
const FOOTER_ROWS: u16 = 3;
/// More than a note holds, so that a long paste can be cut down by hand.
const ROOM: usize = 2 * LONGEST_NOTE;
/// The items before it are places in the text.
const REMOVE_BUTTON: usize = ROOM + 1;

type Save = Box<dyn Fn(StepNote, &mut Env) -> Result<Nav>>;

pub(super) struct NoteEditor {
    step: usize,
    field: TextField,
    had_note: bool,
    save: Save,
    error: Option<Error>,
    /// As last drawn.
    width: Cell<u16>,
    first_row: Cell<usize>,
}

impl NoteEditor {
    /// If `save` fails, the box stays open with the text in it.
    pub(super) fn new(
        note: StepNote,
        save: impl Fn(StepNote, &mut Env) -> Result<Nav> + 'static,
    ) -> Self {
        let had_note = !note.text.is_empty();
        let mut field = TextField::suggesting(note.text, ROOM);
        field.go_to_end();
        Self {
            step: note.step,
            field,
            had_note,
            save: Box::new(save),
            error: None,
            width: WIDTH.into(),
            first_row: 0.into(),
        }
    }

    fn submit(&mut self, text: String, env: &mut Env) -> Nav {
        (self.save)(StepNote { step: self.step, text }, env).unwrap_or_else(|error| {
            self.error = Some(error);
            Nav::Stay
        })
    }

    /// The text in rows, and the cursor's row and place in that row.
    fn rows(&self) -> (Vec<Vec<Glyph<'_>>>, usize, usize) {
        let (rows, cursor) = (wrap(self.field.glyphs(), self.width.get()), self.field.cursor());
        let row = rows.iter().rposition(|row| row[0].0 <= cursor).unwrap_or(0);
        let column = rows[row].iter().rposition(|&(place, _)| place <= cursor).unwrap_or(0);
        (rows, row, column)
    }

    fn move_by_rows(&mut self, by: isize) {
        let (rows, row, column) = self.rows();
        let Some(row) = row.checked_add_signed(by).and_then(|row| rows.get(row)) else { return };
        let (place, _) = row[column.min(row.len() - 1)];
        self.field.click(place);
    }

    fn draw_text(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, (rows, cursor_row, cursor_column)) = (canvas.theme, self.rows());
        let lowest = (cursor_row + 1).saturating_sub(area.height.max(1).into());
        self.first_row.set(self.first_row.get().clamp(lowest, cursor_row));
        let shown = rows.iter().enumerate().skip(self.first_row.get());
        for (mut room, (number, glyphs)) in area.rows().zip(shown) {
            canvas.hot(room, Target::Item(glyphs[glyphs.len() - 1].0));
            for (column, &(place, glyph)) in glyphs.iter().enumerate() {
                let style = if (number, column) == (cursor_row, cursor_column) {
                    theme.text().add_modifier(Modifier::REVERSED)
                } else {
                    theme.strong()
                };
                let glyph = if glyph == "\n" { " " } else { glyph };
                room = canvas.button(room, Span::styled(glyph, style), Target::Item(place));
            }
        }
    }

    fn draw_footer(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, length) = (canvas.theme, self.field.text().chars().count());
        if let Some(error) = &self.error {
            return canvas.paragraph(below(area, 1), Span::styled(error.to_string(), theme.bad()));
        }
        let style = if length > LONGEST_NOTE { theme.bad() } else { theme.dim() };
        let last_row = row(area, FOOTER_ROWS - 1);
        let length = Line::styled(format!("{length}/{LONGEST_NOTE}"), style);
        canvas.line(last_row, length.right_aligned());
        if self.had_note {
            let remove = Span::styled("Remove", theme.accent());
            let rest = canvas.button(last_row, remove, Target::Item(REMOVE_BUTTON));
            canvas.line(rest, Span::styled(" it, or save it empty.", theme.dim()));
        }
    }
}

impl Screen for NoteEditor {
    fn context(&self) -> Context {
        Context::Menu
    }

    fn render(&self, canvas: &mut Canvas, _: &Env) {
        let title = match self.step {
            0 => "Note on the game".to_owned(),
            step => format!("Note on move {step}"),
        };
        let rows = self.rows().0.len().max(FEWEST_ROWS) as u16;
        let inside = canvas.dialog(&title, WIDTH, rows + FOOTER_ROWS);
        self.width.set(inside.width);
        let text = Rect { height: inside.height.saturating_sub(FOOTER_ROWS), ..inside };
        self.draw_text(canvas, text);
        self.draw_footer(canvas, below(inside, text.height));
    }

    fn bar(&self) -> Vec<(Command, &'static str)> {
        vec![(Command::Choose, "save")]
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Nav> {
        match command {
            Command::Choose => return Ok(self.submit(self.field.text().to_owned(), env)),
            Command::Previous => self.move_by_rows(-1),
            Command::Next => self.move_by_rows(1),
            _ => {}
        }
        Ok(Nav::Stay)
    }

    fn click(&mut self, item: usize, env: &mut Env) -> Result<Nav> {
        if item == REMOVE_BUTTON {
            return Ok(self.submit(String::new(), env));
        }
        self.field.click(item);
        Ok(Nav::Stay)
    }

    fn edit(&mut self, key: Key) -> bool {
        self.error = None;
        self.field.edit(key)
    }

    fn paste(&mut self, text: &str) {
        self.field.insert_lines(text);
    }
}
