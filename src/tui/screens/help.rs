//! The keys of the screen below, from the live key table. Clicking a row does what it says.

use crossterm::event::MouseEventKind;
use ratatui::text::{Line, Span};

use super::{Nav, Note, Screen};
use crate::error::Result;
use crate::settings::{Command, Context, Keymap};
use crate::tui::canvas::{Canvas, Target, columns, row};
use crate::tui::env::Env;
use crate::tui::mouse::Mouse;

const COLUMN_WIDTH: u16 = 38;
const KEYS_WIDTH: usize = 12;

pub(crate) struct Help {
    topic: Context,
    commands: Vec<Command>,
    scrolled: usize,
}

impl Help {
    pub(crate) fn new(topic: Context) -> Self {
        Self { topic, commands: Keymap::commands(topic).collect(), scrolled: 0 }
    }

    fn mouse_help(&self) -> &'static str {
        match self.topic {
            Context::Play => {
                "Mouse: left digs, right flags; middle, both, or left on a number chords."
            }
            Context::Watch => "Mouse: click or drag the timeline; the wheel steps.",
            Context::Drill => "Mouse: left answers, right flags.",
            _ => "Mouse: click anything that shows a key, the rows above too.",
        }
    }

    fn scroll(&mut self, by: isize, env: &Env) {
        let hidden = self.commands.len().saturating_sub(env.hotspots.list_rows);
        self.scrolled = self.scrolled.saturating_add_signed(by).min(hidden);
    }
}

impl Screen for Help {
    fn context(&self) -> Context {
        Context::Menu
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        let theme = canvas.theme;
        let across = if canvas.body().width >= 2 * COLUMN_WIDTH + 4 { 2 } else { 1 };
        let inside = canvas.dialog(
            "Keys",
            across * COLUMN_WIDTH,
            (self.commands.len() as u16).div_ceil(across) + 2,
        );
        let rows = inside.height.saturating_sub(2).max(1);
        canvas.hotspots.list_rows = usize::from(rows * across);
        let first =
            self.scrolled.min(self.commands.len().saturating_sub(canvas.hotspots.list_rows));
        for (place, (item, &command)) in
            (0..rows * across).zip(self.commands.iter().enumerate().skip(first))
        {
            let mut keys = String::new();
            for key in env.settings.keymap.keys(command).iter().map(ToString::to_string) {
                if keys.is_empty() || keys.len() + key.len() < KEYS_WIDTH {
                    keys += &(key + " ");
                }
            }
            let line = Line::from(vec![
                Span::styled(format!("{keys:KEYS_WIDTH$}"), theme.accent()),
                Span::raw(command.help(self.topic)),
            ]);
            canvas.button(
                columns(row(inside, place % rows), place / rows * COLUMN_WIDTH, COLUMN_WIDTH),
                line,
                Target::Item(item),
            );
        }
        let more = first + canvas.hotspots.list_rows < self.commands.len();
        let footnote = if more { "↓ more" } else { self.mouse_help() };
        canvas.line(row(inside, rows + 1), Span::styled(footnote, theme.dim()));
    }

    fn bar(&self) -> Vec<(Command, &'static str)> {
        Vec::new()
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Nav> {
        match command {
            Command::Previous => self.scroll(-1, env),
            Command::Next => self.scroll(1, env),
            _ => return Ok(Nav::Close),
        }
        Ok(Nav::Stay)
    }

    fn click(&mut self, item: usize, _: &mut Env) -> Result<Nav> {
        Ok(self.commands.get(item).map_or(Nav::Stay, |&command| Nav::Tell(Note::Command(command))))
    }

    fn mouse(&mut self, mouse: Mouse, env: &mut Env) -> Result<Nav> {
        match mouse.kind {
            MouseEventKind::ScrollUp => self.scroll(-1, env),
            MouseEventKind::ScrollDown => self.scroll(1, env),
            _ => {}
        }
        Ok(Nav::Stay)
    }
}
