//! A box that asks for a line of text.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::text_field::TextField;
use super::{Request, Screen, ScreenEvent};
use crate::error::{Error, Result};
use crate::program::settings::{Command, Context};
use crate::program::tui::drawing::canvas::{Canvas, Target, below, columns, row};
use crate::program::tui::screens::Env;

/// The longest text that a prompt takes.
const LONGEST: usize = 16_384;

type Submit = Box<dyn Fn(&str, &mut Env) -> Result<Request>>;

pub(crate) struct Prompt {
    title: &'static str,
    advice: String,
    field: TextField,
    submit: Submit,
    error: Option<Error>,
}

impl Prompt {
    pub(crate) fn new(
        title: &'static str,
        advice: impl Into<String>,
        suggestion: impl Into<String>,
        submit: impl Fn(&str, &mut Env) -> Result<Request> + 'static,
    ) -> Self {
        Self {
            title,
            advice: advice.into(),
            field: TextField::suggesting(suggestion, LONGEST),
            submit: Box::new(submit),
            error: None,
        }
    }
}

impl Screen for Prompt {
    fn context(&self) -> Context {
        Context::Dialog
    }

    fn render(&self, canvas: &mut Canvas, _: &Env) {
        let theme = canvas.theme;
        let inside = canvas.dialog(self.title, 60, 5);
        canvas.line(inside, Span::styled("> ", theme.accent()));
        self.field.draw(canvas, columns(inside, 2, inside.width));
        let remark = match &self.error {
            Some(error) => Span::styled(error.to_string(), theme.bad()),
            None => Span::styled(&self.advice, theme.dim()),
        };
        canvas.paragraph(Rect { height: 3, ..below(inside, 1) }.intersection(inside), remark);
        canvas.buttons(
            row(inside, 4),
            [("OK", Target::Command(Command::Choose)), ("Cancel", Target::Command(Command::Close))],
        );
        canvas.key_bar = vec![(Command::Choose, "OK")];
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        match event {
            ScreenEvent::Command(Command::Choose) => {
                match (self.submit)(self.field.text().trim(), env) {
                    Ok(request) => return Ok(request),
                    Err(error) => self.error = Some(error),
                }
            }
            ScreenEvent::Key(key) => {
                self.error = None;
                return Ok(Request::taken(self.field.edit(key)));
            }
            ScreenEvent::Paste(text) => self.error = self.field.insert(text).err(),
            ScreenEvent::Click(Target::Text(place)) => self.field.put_cursor(place),
            _ => return Ok(Request::Ignored),
        }
        Ok(Request::Nothing)
    }
}
