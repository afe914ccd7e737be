//! The box in which a note is read in full, written and removed.

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::text_field::TextField;
use super::{DialogAnswer, Request, Screen, ScreenEvent};
use crate::error::{Error, Result};
use crate::program::play::GuardedGame;
use crate::program::settings::{Command, Context};
use crate::program::tui::drawing::canvas::{Canvas, Target, below};
use crate::program::tui::screens::Env;
use crate::program::tui::widgets::{Glyph, wrap};
use crate::replay::{LONGEST_NOTE, StepNote};

const WIDTH: u16 = 76;
const ERROR_ROWS: u16 = 2;
/// The editor's capacity: more than a note holds, so that a long paste can be cut down by hand.
const ROOM: usize = 2 * LONGEST_NOTE;

pub(super) struct NoteEditor {
    game: GuardedGame,
    step: usize,
    field: TextField,
    error: Option<Error>,
    /// The text's width as last drawn.
    width: Cell<u16>,
    first_row: Cell<usize>,
}

impl NoteEditor {
    /// The note after move `step`, which is saved to wherever the game came from.
    pub(super) fn on_game(game: GuardedGame, step: usize) -> Self {
        let text = game.notes().get(&step).cloned().unwrap_or_default();
        let mut field = TextField::suggesting(text, ROOM);
        field.go_to_end();
        Self { game, step, field, error: None, width: WIDTH.into(), first_row: 0.into() }
    }

    /// The note as it was when the box opened.
    fn saved(&self) -> &str {
        self.game.notes().get(&self.step).map_or("", String::as_str)
    }

    fn save(&self, text: String, env: &mut Env) -> Result<Request> {
        if text == self.saved() {
            return Ok(Request::Close);
        }
        let note = StepNote { step: self.step, text };
        if env.live.is(&self.game) {
            env.live.session.write_note(&note, env.library.so_far())?;
            let noted = self.game.with_notes(env.live.session.replay().notes());
            return Ok(close_with(noted, &note, env));
        }
        let noted = self.game.keep_note(&note, &env.home, env.library.so_far())?;
        if let Some(path) = noted.file() {
            let name = path.file_name().unwrap_or_default().display();
            if noted.source != self.game.source {
                env.say(format!("That file cannot hold notes. Yours is in Saved games, as {name}"));
            } else if !env.home.holds(path) {
                env.say(format!("Written into {name}"));
            }
        }
        Ok(close_with(noted, &note, env))
    }

    /// Saves the note. If that fails, the dialog stays open with the text in it.
    fn submit(&mut self, text: String, env: &mut Env) -> Request {
        self.save(text, env).unwrap_or_else(|error| {
            self.error = Some(error);
            Request::Nothing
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
        self.field.put_cursor(place);
    }

    fn draw_text(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, (rows, cursor_row, cursor_column)) = (canvas.theme, self.rows());
        let lowest = (cursor_row + 1).saturating_sub(area.height.max(1).into());
        self.first_row.set(self.first_row.get().clamp(lowest, cursor_row));
        let shown = rows.iter().enumerate().skip(self.first_row.get());
        for (mut room, (number, glyphs)) in area.rows().zip(shown) {
            canvas.hot(room, Target::Text(glyphs[glyphs.len() - 1].0));
            for (column, &(place, glyph)) in glyphs.iter().enumerate() {
                let style = if (number, column) == (cursor_row, cursor_column) {
                    theme.text().add_modifier(Modifier::REVERSED)
                } else {
                    theme.strong()
                };
                let glyph = if glyph == "\n" { " " } else { glyph };
                room = canvas.button(room, Span::styled(glyph, style), Target::Text(place));
            }
        }
    }

    fn draw_footer(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, length) = (canvas.theme, self.field.text().chars().count());
        if let Some(error) = &self.error {
            return canvas.paragraph(area, Span::styled(error.to_string(), theme.bad()));
        }
        let style = if length > LONGEST_NOTE { theme.bad() } else { theme.dim() };
        canvas.line(area, Line::styled(format!("{length}/{LONGEST_NOTE}"), style).right_aligned());
        let remove = (!self.saved().is_empty()).then_some(("Remove", Target::RemoveNote));
        let buttons = [
            ("Save", Target::Command(Command::Choose)),
            ("Cancel", Target::Command(Command::Close)),
        ];
        canvas.buttons(area, buttons.into_iter().chain(remove));
    }
}

/// `noted` is the game as its file has it, now that `note` is saved.
fn close_with(noted: GuardedGame, note: &StepNote, env: &mut Env) -> Request {
    let kept = noted.notes().get(&note.step);
    if kept.is_some_and(|kept| kept.len() > note.text.len()) {
        env.say("Another window wrote a note here meanwhile, and that is kept too.");
    }
    Request::Tell(DialogAnswer::Annotated(noted))
}

impl Screen for NoteEditor {
    fn context(&self) -> Context {
        Context::Dialog
    }

    fn render(&self, canvas: &mut Canvas, _: &Env) {
        let title = match self.step {
            0 => "Note on the game".to_owned(),
            step => format!("Note after move {step}"),
        };
        let rows = self.rows().0.len() as u16;
        let footer_rows = if self.error.is_some() { ERROR_ROWS } else { 1 };
        let inside = canvas.low_dialog(&title, WIDTH, rows + footer_rows);
        if self.field.text() != self.saved() {
            // A stray click must not throw away what has been typed.
            canvas.hot(canvas.buffer.area, Target::Nothing);
        }
        self.width.set(inside.width);
        let text = Rect { height: inside.height.saturating_sub(footer_rows), ..inside };
        self.draw_text(canvas, text);
        self.draw_footer(canvas, below(inside, text.height));
        canvas.key_bar = vec![(Command::Choose, "save")];
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        match event {
            ScreenEvent::Command(Command::Choose) => {
                return Ok(self.submit(self.field.text().to_owned(), env));
            }
            ScreenEvent::Command(Command::Previous) => self.move_by_rows(-1),
            ScreenEvent::Command(Command::Next) => self.move_by_rows(1),
            ScreenEvent::Key(key) => {
                self.error = None;
                return Ok(Request::taken(self.field.edit(key)));
            }
            ScreenEvent::Paste(text) => self.error = self.field.insert_lines(text).err(),
            ScreenEvent::Click(Target::Text(place)) => self.field.put_cursor(place),
            ScreenEvent::Click(Target::RemoveNote) => return Ok(self.submit(String::new(), env)),
            _ => return Ok(Request::Ignored),
        }
        Ok(Request::Nothing)
    }
}
