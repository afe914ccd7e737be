//! The form for a custom board.

use crossterm::event::KeyCode;
use ratatui::text::Span;

use super::text_field::TextField;
use super::{Request, Screen};
use crate::board::{Level, Shape, Size};
use crate::error::{Error, Result};
use crate::library::LastUsed;
use crate::settings::{Command, Context, Key};
use crate::tui::canvas::{Canvas, Target, below, row};
use crate::tui::screens::Env;

const LABELS: [&str; 3] = ["Width", "Height", "Mines"];
/// What each field's buttons add. The 0 is the field itself.
const BUTTONS: [isize; 5] = [-10, -1, 0, 1, 10];
const MOST_DIGITS: usize = 7;

pub(crate) struct CustomBoard {
    fields: [TextField; 3],
    focus: usize,
}

fn field_showing(value: usize) -> TextField {
    TextField::suggesting(value.to_string(), MOST_DIGITS)
}

impl CustomBoard {
    pub(crate) fn new(env: &Env) -> Self {
        let shape = LastUsed::load(&env.home).last_shape.unwrap_or(Level::Expert.shape());
        Self { fields: <[usize; 3]>::from(shape).map(field_showing), focus: 0 }
    }

    fn value(&self, field: usize) -> usize {
        self.fields[field].text().parse().unwrap_or(0)
    }

    fn shape(&self) -> Result<Shape> {
        if let Some(empty) = self.fields.iter().position(|field| field.text().is_empty()) {
            return Err(Error::argument(format_args!("{} needs a number", LABELS[empty])));
        }
        Shape::new(Size::new(self.value(0), self.value(1))?, self.value(2))
    }

    fn nudge(&mut self, by: isize) {
        self.fields[self.focus] = field_showing(self.value(self.focus).saturating_add_signed(by));
    }

    fn focus_on(&mut self, field: usize) {
        self.focus = field % LABELS.len();
        self.nudge(0);
    }
}

impl Screen for CustomBoard {
    fn context(&self) -> Context {
        Context::Menu
    }

    fn render(&self, canvas: &mut Canvas, _: &Env) {
        let theme = canvas.theme;
        let inside = canvas.dialog("Custom board", 38, 6);
        for (number, (label, field)) in LABELS.iter().zip(&self.fields).enumerate() {
            let focused = number == self.focus;
            let item = |button: usize| Target::Item(number * BUTTONS.len() + button);
            let label = format!("{} {label:7}", if focused { '▸' } else { ' ' });
            let mut room =
                canvas.button(row(inside, number as u16), label, item(BUTTONS.len() / 2));
            for (button, by) in BUTTONS.into_iter().enumerate() {
                let span = match by {
                    0 => Span::styled(
                        format!(" {:>MOST_DIGITS$} ", field.text()),
                        if focused { theme.selected() } else { theme.strong() },
                    ),
                    _ => Span::styled(format!(" {by:+} "), theme.accent()),
                };
                room = canvas.button(room, span, item(button));
            }
        }
        let remark = match self.shape() {
            Ok(shape) => Span::styled(
                format!(
                    "{:.1}% mines; Expert has 20.6%",
                    100.0 * shape.mines as f64 / shape.size.area() as f64
                ),
                theme.dim(),
            ),
            Err(error) => Span::styled(error.to_string(), theme.bad()),
        };
        canvas.paragraph(below(inside, 4), remark);
    }

    fn bar(&self, _: &Env) -> Vec<(Command, &'static str)> {
        vec![(Command::Choose, "play"), (Command::Next, "next field")]
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Request> {
        match (command, self.shape()) {
            (Command::Previous, _) => self.focus_on(self.focus + LABELS.len() - 1),
            (Command::Next, _) => self.focus_on(self.focus + 1),
            (Command::Choose, Ok(shape)) => return Ok(Request::start_level(shape, env)),
            _ => {}
        }
        Ok(Request::Nothing)
    }

    fn click(&mut self, item: usize, _: &mut Env) -> Result<Request> {
        self.focus_on(item / BUTTONS.len());
        self.nudge(BUTTONS[item % BUTTONS.len()]);
        Ok(Request::Nothing)
    }

    fn edit(&mut self, key: Key) -> bool {
        match key.code {
            KeyCode::Tab if key.modifiers.is_empty() => self.focus_on(self.focus + 1),
            KeyCode::Tab => self.focus_on(self.focus + LABELS.len() - 1),
            KeyCode::Left => self.nudge(-1),
            KeyCode::Right => self.nudge(1),
            _ if key.typed().is_some_and(|c| !c.is_ascii_digit()) => return false,
            _ => {
                // The arrows change the number, so these fields show no cursor: it stays at the end.
                let taken = self.fields[self.focus].edit(key);
                if taken {
                    self.fields[self.focus].go_to_end();
                }
                return taken;
            }
        }
        true
    }
}
