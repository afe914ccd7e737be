//! A box that asks for a line of text.

use crossterm::event::{KeyCode, KeyModifiers};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::{Nav, Screen};
use crate::error::{Error, Result};
use crate::settings::{Command, Context, Key};
use crate::tui::canvas::{Canvas, below, tail};
use crate::tui::env::Env;
use crate::user_text::is_unprintable;

const LONGEST: usize = 4096;

/// Text being typed. The suggestion that it starts with is replaced by typing, or kept by editing.
pub(crate) struct Field {
    pub text: String,
    suggested: bool,
}

impl Field {
    pub(crate) fn suggesting(text: impl Into<String>) -> Self {
        Self { text: text.into(), suggested: true }
    }

    pub(crate) fn insert(&mut self, text: &str) {
        if std::mem::take(&mut self.suggested) {
            self.text.clear();
        }
        let room = LONGEST.saturating_sub(self.text.len());
        self.text.extend(text.chars().filter(|&c| !is_unprintable(c)).take(room));
    }

    pub(crate) fn edit(&mut self, key: Key) -> bool {
        match (key.typed(), key.code, key.modifiers) {
            (Some(c), ..) => self.insert(&c.to_string()),
            (_, KeyCode::Backspace, _) | (_, KeyCode::Char('h'), KeyModifiers::CONTROL) => {
                _ = self.text.pop()
            }
            (_, KeyCode::Char('u'), KeyModifiers::CONTROL) => self.text.clear(),
            (_, KeyCode::Right | KeyCode::End, _) => {}
            _ => return false,
        }
        self.suggested = false;
        true
    }
}

type Submit = Box<dyn Fn(&str, &mut Env) -> Result<Nav>>;

pub(crate) struct Prompt {
    title: &'static str,
    advice: String,
    field: Field,
    submit: Submit,
    error: Option<Error>,
}

impl Prompt {
    pub(crate) fn new(
        title: &'static str,
        advice: impl Into<String>,
        suggestion: impl Into<String>,
        submit: impl Fn(&str, &mut Env) -> Result<Nav> + 'static,
    ) -> Self {
        Self {
            title,
            advice: advice.into(),
            field: Field::suggesting(suggestion),
            submit: Box::new(submit),
            error: None,
        }
    }
}

impl Screen for Prompt {
    fn context(&self) -> Context {
        Context::Menu
    }

    fn render(&self, canvas: &mut Canvas, _: &Env) {
        let theme = canvas.theme;
        let inside = canvas.dialog(self.title, 60, 4);
        let style = if self.field.suggested { theme.selected() } else { theme.strong() };
        let text = Span::styled(tail(&self.field.text, inside.width.saturating_sub(3)), style);
        let caret = Span::styled(" ", theme.text().add_modifier(Modifier::REVERSED));
        canvas.line(inside, Line::from(vec![Span::styled("> ", theme.accent()), text, caret]));
        let remark = match &self.error {
            Some(error) => Span::styled(error.to_string(), theme.bad()),
            None => Span::styled(&self.advice, theme.dim()),
        };
        canvas.paragraph(below(inside, 2), remark);
    }

    fn bar(&self) -> Vec<(Command, &'static str)> {
        vec![(Command::Choose, "OK")]
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Nav> {
        if command != Command::Choose {
            return Ok(Nav::Stay);
        }
        Ok((self.submit)(self.field.text.trim(), env).unwrap_or_else(|error| {
            self.error = Some(error);
            Nav::Stay
        }))
    }

    fn edit(&mut self, key: Key) -> bool {
        self.error = None;
        self.field.edit(key)
    }

    fn paste(&mut self, text: &str) {
        self.field.insert(text);
    }
}
