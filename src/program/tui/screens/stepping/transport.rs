//! The row under the board: the buttons that play and step, the speed and the timeline.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use crate::program::settings::Command;
use crate::program::tui::drawing::canvas::{Canvas, Target, button_style, columns, width};
use crate::program::tui::widgets::TimeBar;

/// The width of the speed with its two buttons.
const SPEED_WIDTH: u16 = 10;

/// The label of the play key. Both words have one width, so that nothing beside them moves.
pub(crate) fn play_or_pause(is_playing: bool) -> &'static str {
    if is_playing { "pause" } else { "play " }
}

/// The row's contents. Each part has one place on every screen, so a second click hits the same.
pub(crate) struct Transport<'a> {
    pub is_playing: bool,
    /// `None` on a screen that cannot change the speed.
    pub speed: Option<f64>,
    pub bar: TimeBar<'a>,
    pub step: usize,
    pub last_step: usize,
}

impl Transport<'_> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (style, strong) = (button_style(canvas.theme), canvas.theme.strong());
        let buttons = [
            ("|◂", Command::First),
            ("◂", Command::StepBack),
            (play_or_pause(self.is_playing), Command::PlayPause),
            ("▸", Command::StepOn),
            ("▸|", Command::Last),
        ];
        let mut room = area;
        for (face, command) in buttons {
            let face = Span::styled(format!(" {face} "), style);
            room = columns(canvas.button(room, face, Target::Command(command)), 1, u16::MAX);
        }
        if let Some(speed) = self.speed {
            draw_speed(canvas, room, speed);
        }
        let Self { step, last_step, .. } = self;
        let position =
            format!(" {step:>digits$}/{last_step}", digits = last_step.to_string().len());
        let [track, end] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(width(&position))])
                .areas(columns(room, SPEED_WIDTH, u16::MAX));
        self.bar.draw(canvas, track);
        canvas.button(end, Span::styled(position, strong), Target::Command(Command::GoTo));
    }
}

fn draw_speed(canvas: &mut Canvas, mut room: Rect, speed: f64) {
    let theme = canvas.theme;
    let speed = format!("{:^5}", format!("{speed}x"));
    for (span, command) in [
        (Span::styled(" -", theme.accent()), Command::Slower),
        (Span::styled(speed, theme.strong()), Command::Faster),
        (Span::styled("+ ", theme.accent()), Command::Faster),
    ] {
        room = canvas.button(room, span, Target::Command(command));
    }
}
