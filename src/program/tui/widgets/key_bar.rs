//! The bottom row: the few keys that matter here, each of which can be clicked.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::program::settings::{Command, Context, Keymap};
use crate::program::tui::drawing::canvas::{Canvas, Target, below, button_face, columns};
use crate::program::tui::theme::Theme;

const GAP: u16 = 2;

/// `items` come in order of importance; those that do not fit are left to the help.
/// `exits` always show.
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
    let cost = |(_, line): &(Command, Line)| line.width() + usize::from(GAP);
    let exits: Vec<_> = exits.iter().map(button).collect();
    let mut used: usize = exits.iter().map(cost).sum();
    let fitting = items.iter().map(button).take_while(|item| {
        used += cost(item);
        used <= usize::from(area.width)
    });
    let shown: Vec<_> = fitting.chain(exits).collect();
    let total: usize = shown.iter().map(cost).sum();
    let mut room =
        columns(area, usize::from(area.width).saturating_sub(total) as u16 / 2 + 1, u16::MAX);
    for (command, line) in shown {
        room = columns(canvas.button(room, line, Target::Command(command)), GAP, u16::MAX);
    }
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
        ("right", _) => "→".to_owned(),
        ("down", "move") => "↑↓".to_owned(),
        ("down", _) => "↓".to_owned(),
        (name, _) => name.to_owned(),
    };
    let spans = [Span::styled(key, theme.accent()), Span::styled(format!(" {label}"), theme.dim())];
    (command, Line::from_iter(spans))
}
