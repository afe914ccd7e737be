//! A list of things to choose from.

use std::ops::Range;

use crossterm::event::MouseEventKind;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::{Request, Screen, ScreenEvent};
use crate::error::Result;
use crate::program::settings::{Command, Context, DialogCommand};
use crate::program::tui::drawing::canvas::{Canvas, Target, columns, width};
use crate::program::tui::screens::Env;

const FIRST_COLUMN_WIDTH: u16 = 36;

type MenuAction = Box<dyn Fn(&mut Env) -> Result<Request>>;

pub(crate) struct MenuItem {
    label: String,
    detail: Box<dyn Fn(&Env) -> String>,
    choose: MenuAction,
    starts_group: bool,
    starts_column: bool,
}

impl MenuItem {
    pub(crate) fn new(
        label: impl Into<String>,
        choose: impl Fn(&mut Env) -> Result<Request> + 'static,
    ) -> Self {
        Self {
            label: label.into(),
            detail: Box::new(|_| String::new()),
            choose: Box::new(choose),
            starts_group: false,
            starts_column: false,
        }
    }

    pub(crate) fn detail(self, detail: impl Fn(&Env) -> String + 'static) -> Self {
        Self { detail: Box::new(detail), ..self }
    }

    /// Makes this item start the second column, or in a narrow window a new group.
    pub(crate) fn starting_column(self) -> Self {
        Self { starts_column: true, starts_group: true, ..self }
    }

    pub(crate) fn starting_group(self) -> Self {
        Self { starts_group: true, ..self }
    }
}

pub(crate) struct Menu {
    title: String,
    items: Vec<MenuItem>,
    selected: usize,
}

impl Menu {
    pub(crate) fn new(title: impl Into<String>, items: Vec<MenuItem>) -> Self {
        Self { title: title.into(), items, selected: 0 }
    }

    /// Where the second column starts, if there is one.
    fn split(&self) -> Option<usize> {
        self.items.iter().position(|item| item.starts_column).filter(|&split| split > 0)
    }

    /// The items that have these numbers, with `None` for the gap before a group.
    fn lines(&self, numbers: Range<usize>) -> Vec<Option<usize>> {
        let mut lines = Vec::new();
        for number in numbers {
            if self.items[number].starts_group && !lines.is_empty() {
                lines.push(None);
            }
            lines.push(Some(number));
        }
        lines
    }

    fn width_of(&self, lines: &[Option<usize>], env: &Env) -> u16 {
        let items = lines.iter().flatten().map(|&number| &self.items[number]);
        items
            .map(|item| {
                width(&item.label).saturating_add(width(&(item.detail)(env))).saturating_add(6)
            })
            .max()
            .unwrap_or(0)
    }

    fn draw_column(&self, canvas: &mut Canvas, area: Rect, lines: &[Option<usize>], env: &Env) {
        let theme = canvas.theme;
        let selected_line = lines.iter().position(|&line| line == Some(self.selected)).unwrap_or(0);
        let first = (selected_line + 1).saturating_sub(area.height.into());
        for (area, &line) in area.rows().zip(&lines[first..]) {
            let Some(number) = line else { continue };
            let (item, is_selected) = (&self.items[number], number == self.selected);
            canvas.line(
                area.inner(Margin::new(1, 0)),
                Line::from(Span::styled((item.detail)(env), theme.dim())).right_aligned(),
            );
            canvas.line(area, format!("{} {}", if is_selected { '▸' } else { ' ' }, item.label));
            if is_selected {
                canvas.buffer.set_style(area, theme.selected());
            }
            canvas.hot(area, Target::Row(number));
        }
    }

    pub(crate) fn selecting(self, selected: usize) -> Self {
        Self { selected, ..self }
    }

    fn perform(&mut self, command: DialogCommand, env: &mut Env) -> Result<Request> {
        let count = self.items.len();
        let column = match self.split() {
            Some(split) if self.selected < split => 0..split,
            Some(split) => split..count,
            None => 0..count,
        };
        match command {
            DialogCommand::Previous => {
                self.selected =
                    if self.selected == column.start { column.end - 1 } else { self.selected - 1 }
            }
            DialogCommand::Next => {
                self.selected =
                    if self.selected + 1 == column.end { column.start } else { self.selected + 1 }
            }
            DialogCommand::ListLeft | DialogCommand::ListRight => {
                if let Some(split) = self.split() {
                    self.selected = match self.selected.checked_sub(split) {
                        Some(line) => line.min(split - 1),
                        None => (split + self.selected).min(count - 1),
                    };
                }
            }
            DialogCommand::Choose => return (self.items[self.selected].choose)(env),
        }
        Ok(Request::Nothing)
    }
}

impl Screen for Menu {
    fn context(&self) -> Context {
        Context::Dialog
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        let count = self.items.len();
        let split = self.split().unwrap_or(count);
        let mut sides = [self.lines(0..split), self.lines(split..count)];
        if sides.iter().map(|lines| usize::from(self.width_of(lines, env))).sum::<usize>() + 4
            > canvas.body().width.into()
        {
            sides = [self.lines(0..count), Vec::new()];
        }
        let [left, right] = sides.each_ref().map(|lines| self.width_of(lines, env));
        // A menu of two columns keeps its second in one place, whatever the first holds.
        let has_two = !sides[1].is_empty();
        let left = left
            .max(if has_two { FIRST_COLUMN_WIDTH } else { 0 })
            .max((width(&self.title) + 2).saturating_sub(right));
        let (width, height) =
            (left.saturating_add(right), sides[0].len().max(sides[1].len()).min(1000) as u16);
        let inside = if has_two {
            canvas.high_dialog(&self.title, width, height)
        } else {
            canvas.dialog(&self.title, width, height)
        };
        let first = columns(inside, 0, left - u16::from(has_two));
        self.draw_column(canvas, first, &sides[0], env);
        for line in columns(inside, first.width, has_two.into()).rows() {
            canvas.line(line, Span::styled("│", canvas.theme.line()));
        }
        self.draw_column(canvas, columns(inside, left, right), &sides[1], env);
        canvas.key_bar = vec![(Command::Choose, "choose")];
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        match event {
            ScreenEvent::Command(command) => self.perform(command.try_into()?, env),
            ScreenEvent::Click(Target::Row(row)) => {
                self.selected = row.min(self.items.len() - 1);
                self.perform(DialogCommand::Choose, env)
            }
            ScreenEvent::Mouse(mouse) => match (mouse.kind, env.hotspots.at(mouse.position)) {
                (MouseEventKind::ScrollUp, _) => self.perform(DialogCommand::Previous, env),
                (MouseEventKind::ScrollDown, _) => self.perform(DialogCommand::Next, env),
                (MouseEventKind::Moved, Some(Target::Row(row))) => {
                    self.selected = row.min(self.items.len() - 1);
                    Ok(Request::Nothing)
                }
                _ => Ok(Request::Ignored),
            },
            _ => Ok(Request::Ignored),
        }
    }
}
