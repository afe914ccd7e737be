//! The bottom row: the few keys that matter here, each of which can be clicked.

use ratatui::text::{Line, Span};

use crate::settings::{Command, Keymap};
use crate::tui::canvas::{Canvas, Target, below, columns};

const GAP: u16 = 2;

/// `items` come in order of importance; those that do not fit are left to the help.
/// `exits` always show.
pub(crate) fn draw_key_bar(
    canvas: &mut Canvas,
    keymap: &Keymap,
    items: &[(Command, &str)],
    exits: &[(Command, &str)],
) {
    let theme = canvas.theme;
    let area = below(canvas.buffer.area, canvas.body().height);
    let button = |&(command, label): &(Command, &str)| {
        let key = match keymap.name(command).as_str() {
            "left" => "←".to_owned(),
            "right" => "→".to_owned(),
            name => name.to_owned(),
        };
        (
            command,
            Line::from(vec![
                Span::styled(key, theme.accent()),
                Span::styled(format!(" {label}"), theme.dim()),
            ]),
        )
    };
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
