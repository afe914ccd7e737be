//! A box of labelled rows, each with a choice, a number or some text.

use crossterm::event::{KeyCode, MouseEventKind};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::text_field::TextField;
use super::{Env, Request, Screen, ScreenEvent};
use crate::error::{Error, Result};
use crate::program::settings::{Command, Context, DialogCommand, Key};
use crate::program::tui::drawing::canvas::{
    Canvas, ControlPart, Target, below, columns, row, width,
};
use crate::program::tui::drawing::tile_size::TileSize;

const WIDTH: u16 = 76;
const LABEL_WIDTH: u16 = 15;
/// Stands before the chosen option, as on a radio button.
const CHOSEN: char = '●';
/// What a number's buttons add. The 0 is the number itself.
const STEPS: [isize; 5] = [-10, -1, 0, 1, 10];

pub(super) enum Control<'a> {
    Options {
        names: Vec<String>,
        chosen: usize,
    },
    Number(&'a TextField),
    Text(&'a TextField),
    /// A row that opens another dialog.
    Link(String),
}

impl Control<'_> {
    pub(super) fn options(names: impl IntoIterator<Item = impl ToString>, chosen: usize) -> Self {
        Self::Options { names: names.into_iter().map(|name| name.to_string()).collect(), chosen }
    }
}

pub(super) struct FormRow<'a, Id> {
    pub id: Id,
    pub label: String,
    pub control: Control<'a>,
    pub help: String,
}

impl<'a, Id> FormRow<'a, Id> {
    pub(super) fn new(id: Id, label: &str, control: Control<'a>, help: impl Into<String>) -> Self {
        Self { id, label: label.to_owned(), control, help: help.into() }
    }
}

/// What a form asks, and what comes of the answers.
pub(super) trait FormModel {
    type Id: Copy + PartialEq;
    const TITLE: &'static str;
    /// The label of the button that Enter presses.
    const BUTTON: &'static str;
    /// Whether every row shows its help. Otherwise only the focused row does.
    const EXPLAINS_EVERY_ROW: bool = false;

    fn rows(&self, env: &Env) -> Vec<FormRow<'_, Self::Id>>;

    /// Takes the option at `place`, or follows a link.
    fn choose(&mut self, id: Self::Id, place: usize, env: &mut Env) -> Result<Request>;

    fn text(&mut self, id: Self::Id) -> Option<&mut TextField>;

    /// The row that takes what is typed or pasted, and the focus with it.
    fn row_for_typing(&self, focus: Self::Id) -> Self::Id {
        focus
    }

    fn number(&mut self, _id: Self::Id) -> Option<&mut TextField> {
        None
    }

    fn step(&mut self, _id: Self::Id, _by: isize) {}

    fn submit(&mut self, env: &mut Env) -> Result<Request>;

    /// Draws a sample of what the focused row chooses, somewhere in `rows`.
    fn draw_sample(&self, _focus: Self::Id, _canvas: &mut Canvas, _rows: Rect) {}

    /// What is wrong with the choices, given the tiles of any board behind the box.
    fn warning(&self, _tile: Option<TileSize>, _env: &Env) -> Option<String> {
        None
    }

    /// Called when the box is closed or covered.
    fn leave(&mut self, _env: &mut Env) {}
}

pub(super) struct Form<M: FormModel> {
    /// The most lines that the rows have taken so far.
    most_lines: std::cell::Cell<u16>,
    model: M,
    focus: M::Id,
    error: Option<Error>,
}

impl<M: FormModel> Form<M> {
    pub(super) fn new(model: M, focus: M::Id) -> Self {
        Self { most_lines: 0.into(), model, focus, error: None }
    }

    fn place_of_focus(&self, rows: &[FormRow<M::Id>]) -> usize {
        rows.iter().position(|row| row.id == self.focus).unwrap_or(0)
    }

    fn attempt(&mut self, act: impl FnOnce(&mut M) -> Result<Request>) -> Request {
        act(&mut self.model).unwrap_or_else(|error| {
            self.error = Some(error);
            Request::Nothing
        })
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, row: &FormRow<M::Id>, number: usize) {
        let (theme, is_focused) = (canvas.theme, row.id == self.focus);
        let target = |part| Target::Control { row: number, part };
        let option = |place| target(ControlPart::Option(place));
        let label = format!("{} {}", if is_focused { '▸' } else { ' ' }, row.label);
        canvas.line(
            area,
            Span::styled(label, if is_focused { theme.accent() } else { theme.text() }),
        );
        canvas.hot(area, target(ControlPart::Label));
        let chosen_style = if is_focused { theme.selected() } else { theme.strong() };
        let mut room = columns(area, LABEL_WIDTH, u16::MAX);
        match &row.control {
            Control::Options { names, chosen }
                if names
                    .iter()
                    .map(|name| width(name).saturating_add(2))
                    .fold(0, u16::saturating_add)
                    > room.width =>
            {
                room = canvas.button(
                    room,
                    Span::styled(" ◂ ", theme.accent()),
                    option((chosen + names.len() - 1) % names.len()),
                );
                room = canvas.button(
                    room,
                    Span::styled(" ▸ ", theme.accent()),
                    option((chosen + 1) % names.len()),
                );
                canvas.button(
                    room,
                    Span::styled(format!("{CHOSEN}{} ", names[*chosen]), chosen_style),
                    option((chosen + 1) % names.len()),
                );
            }
            Control::Options { names, chosen } => {
                for (place, name) in names.iter().enumerate() {
                    let span = if place == *chosen {
                        Span::styled(format!("{CHOSEN}{name} "), chosen_style)
                    } else {
                        Span::styled(format!(" {name} "), theme.dim())
                    };
                    room = canvas.button(room, span, option(place));
                }
            }
            Control::Number(field) => {
                for by in STEPS {
                    let span = match by {
                        0 => Span::styled(format!(" {:>4} ", field.text()), chosen_style),
                        _ => Span::styled(format!(" {by:+} "), theme.accent()),
                    };
                    room = canvas.button(room, span, target(ControlPart::Add(by)));
                }
            }
            Control::Text(field) if is_focused => field.draw(canvas, columns(room, 1, u16::MAX)),
            Control::Text(field) => {
                canvas.line(
                    columns(room, 1, u16::MAX),
                    Span::styled(
                        if field.text().is_empty() { "-" } else { field.text() },
                        theme.strong(),
                    ),
                );
            }
            Control::Link(text) => {
                canvas.button(room, Span::styled(format!(" {text} ▸"), chosen_style), option(0));
            }
        }
    }

    fn perform(&mut self, command: DialogCommand, env: &mut Env) -> Request {
        self.error = None;
        let rows = self.model.rows(env);
        let focus = self.place_of_focus(&rows);
        let round = |place: usize, by: isize, count: usize| {
            (place + count).saturating_add_signed(by) % count
        };
        let by = if matches!(command, DialogCommand::Previous | DialogCommand::ListLeft) {
            -1
        } else {
            1
        };
        let part = match (command, &rows[focus].control) {
            (DialogCommand::Previous | DialogCommand::Next, _) => {
                self.focus = rows[round(focus, by, rows.len())].id;
                return Request::Nothing;
            }
            (DialogCommand::Choose | DialogCommand::ListRight, Control::Link(_)) => {
                ControlPart::Option(0)
            }
            (DialogCommand::Choose, _) => return self.submit(env),
            (DialogCommand::ListLeft | DialogCommand::ListRight, control) => match control {
                Control::Options { names, chosen } => {
                    ControlPart::Option(round(*chosen, by, names.len()))
                }
                Control::Number(_) => ControlPart::Add(by),
                Control::Text(_) | Control::Link(_) => ControlPart::Label,
            },
        };
        self.operate(focus, part, env)
    }

    fn operate(&mut self, row: usize, part: ControlPart, env: &mut Env) -> Request {
        self.error = None;
        let Some(id) = self.model.rows(env).get(row).map(|row| row.id) else {
            return Request::Nothing;
        };
        self.focus = id;
        match part {
            ControlPart::Label => {}
            ControlPart::Option(place) => {
                return self.attempt(|model| model.choose(id, place, env));
            }
            ControlPart::Add(by) => self.model.step(id, by),
        }
        Request::Nothing
    }

    fn submit(&mut self, env: &mut Env) -> Request {
        self.error = None;
        self.attempt(|model| model.submit(env))
    }

    /// Whether the focused field took the key.
    fn edit(&mut self, key: Key) -> bool {
        self.error = None;
        if key.typed().is_some() {
            self.focus = self.model.row_for_typing(self.focus);
        }
        if let Some(field) = self.model.text(self.focus) {
            return field.edit(key);
        }
        let is_digit = key.typed().is_some_and(|c| c.is_ascii_digit() || c == '-');
        let Some(field) = self.model.number(self.focus) else { return false };
        let is_taken = (is_digit || key.code == KeyCode::Backspace) && field.edit(key);
        if is_taken {
            field.go_to_end();
        }
        is_taken
    }

    fn paste(&mut self, text: &str) {
        self.focus = self.model.row_for_typing(self.focus);
        if let Some(field) = self.model.text(self.focus) {
            self.error = field.insert(text).err();
        } else if let Some(field) = self.model.number(self.focus) {
            self.error = field.insert(text).err();
        }
    }
}

impl<M: FormModel> Screen for Form<M> {
    fn context(&self) -> Context {
        Context::Dialog
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        let (theme, rows) = (canvas.theme, self.model.rows(env));
        let focus = self.place_of_focus(&rows);
        // Each line is a row's control, or else its help.
        let mut lines = Vec::new();
        for (number, row) in rows.iter().enumerate() {
            lines.push((number, true));
            if M::EXPLAINS_EVERY_ROW && !row.help.is_empty() {
                lines.push((number, false));
            }
        }
        let warning = self.model.warning(canvas.hotspots.viewport.map(|board| board.tile), env);
        // The box never shrinks and its top stays, so that nothing moves from under the mouse.
        self.most_lines.set(self.most_lines.get().max(lines.len() as u16));
        let inside = canvas.high_dialog(M::TITLE, WIDTH, self.most_lines.get() + 3);
        let room = inside.height.saturating_sub(3).max(1);
        let focused_line = lines.iter().rposition(|&(number, _)| number == focus).unwrap_or(0);
        let first = (focused_line + 1).saturating_sub(room.into());
        for (place, &(number, is_control)) in (0..room).zip(&lines[first..]) {
            if is_control {
                self.draw_row(canvas, row(inside, place), &rows[number], number);
            } else {
                canvas.line(
                    columns(row(inside, place), LABEL_WIDTH + 1, u16::MAX),
                    Span::styled(&rows[number].help, theme.dim()),
                );
            }
        }
        self.model.draw_sample(self.focus, canvas, Rect { height: room, ..inside });
        let foot = below(inside, room);
        if let Some(warning) = warning.filter(|_| self.error.is_none()) {
            canvas.line(foot, Span::styled(warning, theme.warn()));
        }
        match &self.error {
            Some(error) => canvas.paragraph(
                Rect { height: foot.height.min(2), ..foot },
                Span::styled(
                    error.to_string(),
                    if error.is_failure() { theme.bad() } else { theme.accent() },
                ),
            ),
            None if M::EXPLAINS_EVERY_ROW => {}
            None => canvas.line(row(foot, 1), Span::styled(&rows[focus].help, theme.dim())),
        }
        canvas.buttons(row(foot, 2), [(M::BUTTON, Target::Submit)]);
        canvas.key_bar = vec![
            (Command::Next, "next row"),
            (Command::ListRight, "change"),
            (Command::Choose, M::BUTTON),
        ];
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        match event {
            ScreenEvent::Command(command) => return Ok(self.perform(command.try_into()?, env)),
            ScreenEvent::Key(key) => return Ok(Request::taken(self.edit(key))),
            ScreenEvent::Paste(text) => self.paste(text),
            ScreenEvent::Click(Target::Submit) => return Ok(self.submit(env)),
            ScreenEvent::Click(Target::Control { row, part }) => {
                return Ok(self.operate(row, part, env));
            }
            ScreenEvent::Click(Target::Text(place)) => {
                if let Some(field) = self.model.text(self.focus) {
                    field.put_cursor(place);
                }
            }
            ScreenEvent::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollUp => {
                return Ok(self.perform(DialogCommand::Previous, env));
            }
            ScreenEvent::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollDown => {
                return Ok(self.perform(DialogCommand::Next, env));
            }
            ScreenEvent::Hidden => self.model.leave(env),
            _ => return Ok(Request::Ignored),
        }
        Ok(Request::Nothing)
    }
}
