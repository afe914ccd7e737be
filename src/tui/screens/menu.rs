//! A list of things to choose from.

use crossterm::event::MouseEventKind;
use ratatui::layout::Margin;
use ratatui::text::{Line, Span};

use super::{Request, Screen};
use crate::error::Result;
use crate::settings::{Command, Context};
use crate::tui::canvas::{Canvas, Target, row, width};
use crate::tui::mouse::Mouse;
use crate::tui::screens::Env;

type Choice = Box<dyn Fn(&mut Env) -> Result<Request>>;

pub(crate) struct Item {
    label: String,
    detail: Box<dyn Fn(&Env) -> String>,
    choose: Choice,
    starts_group: bool,
}

impl Item {
    pub(crate) fn new(
        label: impl Into<String>,
        choose: impl Fn(&mut Env) -> Result<Request> + 'static,
    ) -> Self {
        Self {
            label: label.into(),
            detail: Box::new(|_| String::new()),
            choose: Box::new(choose),
            starts_group: false,
        }
    }

    pub(crate) fn detail(self, detail: impl Fn(&Env) -> String + 'static) -> Self {
        Self { detail: Box::new(detail), ..self }
    }

    pub(crate) fn starting_group(self) -> Self {
        Self { starts_group: true, ..self }
    }
}

pub(crate) struct Menu {
    title: String,
    items: Vec<Item>,
    selected: usize,
}

impl Menu {
    pub(crate) fn new(title: impl Into<String>, items: Vec<Item>) -> Self {
        Self { title: title.into(), items, selected: 0 }
    }

    pub(crate) fn selecting(self, selected: usize) -> Self {
        Self { selected, ..self }
    }
}

impl Screen for Menu {
    fn context(&self) -> Context {
        Context::Menu
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        let theme = canvas.theme;
        let mut rows = Vec::new();
        for (number, item) in self.items.iter().enumerate() {
            rows.extend(item.starts_group.then_some(None));
            rows.push(Some((number, item.label.as_str(), (item.detail)(env))));
        }
        let widest =
            rows.iter().flatten().map(|(_, label, detail)| width(label) + width(detail) + 7).max();
        let inside = canvas.dialog(
            &self.title,
            widest.unwrap_or(0).max(width(&self.title) + 2),
            rows.len().min(1000) as u16,
        );
        let selected_row = rows
            .iter()
            .position(|row| matches!(row, Some((number, ..)) if *number == self.selected));
        let first = (selected_row.unwrap_or(0) + 1).saturating_sub(inside.height.into());
        for (place, entry) in (0..inside.height).zip(&rows[first..]) {
            let Some((number, label, detail)) = entry else { continue };
            let area = row(inside, place);
            let is_selected = *number == self.selected;
            canvas.line(
                area.inner(Margin::new(1, 0)),
                Line::from(Span::styled(detail, theme.dim())).right_aligned(),
            );
            canvas.line(area, format!("{} {label}", if is_selected { '▸' } else { ' ' }));
            if is_selected {
                canvas.buffer.set_style(area, theme.selected());
            }
            canvas.hot(area, Target::Item(*number));
        }
    }

    fn bar(&self, _: &Env) -> Vec<(Command, &'static str)> {
        vec![(Command::Choose, "choose")]
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Request> {
        let count = self.items.len();
        match command {
            Command::Previous => self.selected = (self.selected + count - 1) % count,
            Command::Next => self.selected = (self.selected + 1) % count,
            Command::Choose => return (self.items[self.selected].choose)(env),
            _ => {}
        }
        Ok(Request::Nothing)
    }

    fn click(&mut self, item: usize, env: &mut Env) -> Result<Request> {
        self.selected = item.min(self.items.len() - 1);
        self.command(Command::Choose, env)
    }

    fn mouse(&mut self, mouse: Mouse, env: &mut Env) -> Result<Request> {
        match (mouse.kind, env.hotspots.at(mouse.position)) {
            (MouseEventKind::ScrollUp, _) => return self.command(Command::Previous, env),
            (MouseEventKind::ScrollDown, _) => return self.command(Command::Next, env),
            (MouseEventKind::Moved, Some(Target::Item(item))) => {
                self.selected = item.min(self.items.len() - 1)
            }
            _ => {}
        }
        Ok(Request::Nothing)
    }
}
