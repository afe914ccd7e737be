//! Some terminals keep the clicks that flag. The player is told once what to do about that.

use crossterm::event::{KeyModifiers, MouseButton, MouseEventKind};

use super::App;
use crate::program::library::LastUsed;
use crate::program::settings::{Command, Context};
use crate::program::tui::input::mouse::Mouse;
use crate::program::tui::theme::TerminalProgram;

impl App {
    /// How to flag in this terminal, if that is not as everywhere else. Each line fits the help.
    pub(super) fn flag_advice(&self) -> Option<[String; 3]> {
        let key = self.env.key(Command::FlagMode);
        let use_flag_mode = format!("Press {key} to switch clicks between dig and flag.");
        let lines = match self.env.look.program? {
            TerminalProgram::ITerm2 => [
                &use_flag_mode,
                "iTerm2 keeps the right button until you tick",
                "Settings, Pointer, \"Right click reported to apps\".",
            ],
            TerminalProgram::VsCode => [
                &use_flag_mode,
                "VS Code keeps the right button until you set",
                "terminal.integrated.rightClickBehavior to \"nothing\".",
            ],
            TerminalProgram::Zellij => [
                "Flag with the right button.",
                "Zellij also selects panes on an Alt-click, until you set",
                "advanced_mouse_actions false.",
            ],
        };
        Some(lines.map(str::to_owned))
    }

    /// Gives the advice after the first click of a game that shows a need for it.
    pub(super) fn advise_on_flagging(&mut self, mouse: Mouse) {
        let Some(program) = self.env.look.program else { return };
        if self.settled_flag_advice {
            return;
        }
        let is_click = mouse.kind == MouseEventKind::Up(MouseButton::Left);
        let is_needed = match program {
            TerminalProgram::Zellij => is_click && mouse.modifiers.contains(KeyModifiers::ALT),
            _ if mouse.kind == MouseEventKind::Down(MouseButton::Right) => {
                // The setting has been changed already.
                self.settled_flag_advice = true;
                false
            }
            TerminalProgram::ITerm2 | TerminalProgram::VsCode => is_click,
        };
        let is_playing = self.screens.top().is_some_and(|screen| screen.context() == Context::Play)
            && self.env.live.session.has_begun();
        if !is_needed || !is_playing || self.env.notice.is_some() {
            return;
        }
        self.settled_flag_advice = true;
        let mut is_news = false;
        LastUsed::update(&self.env.home, |last| {
            is_news = last.advised_terminals.insert(program.name().to_owned());
        });
        if is_news && let Some(advice) = self.flag_advice() {
            self.env.say(advice.join(" "));
        }
    }
}
