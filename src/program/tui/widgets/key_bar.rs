//! The bottom row: the few keys that matter here, each of which can be clicked.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use crate::program::settings::{Command, Context, Keymap};
use crate::program::tui::drawing::canvas::{
    Canvas, Target, below, button_face, button_style, columns,
};
use crate::program::tui::theme::Theme;

const GAP: u16 = 2;

/// The width of the last exit, `esc back` or `q quit`, so that those before it do not move.
const LAST_EXIT_WIDTH: u16 = 8;

/// `items` come in order of importance; those that do not fit are left to the help.
/// `exits` always show, and have the same place on every screen: the right end.
pub(crate) fn draw_key_bar(
    canvas: &mut Canvas,
    keymap: &Keymap,
    context: Context,
    items: &[(Command, &str)],
    exits: &[(Command, &str)],
) {
    let theme = canvas.theme;
    let area = below(canvas.buffer.area, canvas.body().height);
    let button = |item| button(item, keymap, context, theme);
    let mut room = area.inner(Margin::new(1, 0));
    for (place, (command, line)) in exits.iter().rev().map(button).enumerate() {
        let width = (line.width() as u16).max(if place == 0 { LAST_EXIT_WIDTH } else { 0 });
        let start = room.width.saturating_sub(width);
        canvas.button(columns(room, start, width), line, Target::Command(command));
        room.width = start.saturating_sub(GAP);
    }
    draw_keys(canvas, room, keymap, context, items);
}

/// Keys that do not belong in the bar, from the left of `area` and on into its next rows.
pub(crate) fn draw_keys(
    canvas: &mut Canvas,
    area: Rect,
    keymap: &Keymap,
    context: Context,
    items: &[(Command, &str)],
) {
    let (mut rows, mut room) = (area.rows(), Rect::ZERO);
    for item in items {
        let (command, line) = button(item, keymap, context, canvas.theme);
        if line.width() > usize::from(room.width) {
            let Some(next) = rows.next() else { return };
            room = next;
        }
        room = columns(canvas.button(room, line, Target::Command(command)), GAP, u16::MAX);
    }
}

fn button(
    &(command, label): &(Command, &str),
    keymap: &Keymap,
    context: Context,
    theme: Theme,
) -> (Command, Line<'static>) {
    let Some(key) = keymap.keys(context, command).next() else {
        return (command, button_face(label, theme));
    };
    let key = match (key.to_string().as_str(), label) {
        ("left", "move") => "←↑↓→".to_owned(),
        ("left", _) => "←".to_owned(),
        ("right", "step") => "← →".to_owned(),
        ("right", _) => "→".to_owned(),
        ("down", "move") => "↑↓".to_owned(),
        ("down", _) => "↓".to_owned(),
        (name, _) => name.to_owned(),
    };
    let spans = [Span::styled(key, theme.accent()), Span::styled(format!(" {label}"), theme.dim())];
    (command, Line::from_iter(spans))
}

/// The face of a button that has a key, which is padded to `key_width`.
pub(crate) fn key_button(key: &str, key_width: usize, label: &str, theme: Theme) -> Line<'static> {
    let key = Span::styled(format!(" {key:key_width$} "), Modifier::BOLD);
    Line::from(vec![key, Span::raw(format!("{label} "))]).style(button_style(theme))
}
