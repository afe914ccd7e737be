//! Where each key and click goes.

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEventKind};

use super::double_click::LeftPress;
use super::{App, LONGEST_PASTE};
use crate::error::Error;
use crate::program::play::Now;
use crate::program::settings::{AppCommand, Command, Context, Key, PageCommand};
use crate::program::tui::drawing::canvas::Target;
use crate::program::tui::input::mouse::Mouse;
use crate::program::tui::screens::{
    Help, Request, ScreenEvent, TerminalTask, main_menu, new_game_dialog, open_dialog,
};

impl App {
    pub(crate) fn handle(&mut self, event: &Event, now: Now) {
        if let Event::Mouse(mouse) = *event {
            return self.handle_mouse(mouse.into(), now);
        }
        self.catch_up(now);
        match *event {
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            Event::Key(key) if self.too_small => self.handle_key_while_hidden(key.into()),
            Event::Key(key) => self.key(key.into()),
            Event::Paste(ref text) if text.len() > LONGEST_PASTE => {
                self.env.show_error(&Error::refused(format_args!(
                    "Nothing was pasted: it is larger than the limit of {} MiB",
                    LONGEST_PASTE >> 20
                )));
            }
            Event::Paste(ref text) if !self.too_small => {
                self.env.notice = None;
                self.send(ScreenEvent::Paste(text));
            }
            Event::Resize(width, height) => self.resize(width, height),
            _ => {}
        }
        self.stale = true;
    }

    /// Whether the screen in front may take a paste.
    pub(crate) fn takes_text(&self) -> bool {
        let context = self.screens.top().map(|screen| screen.context());
        matches!(context, Some(Context::Dialog | Context::Analysis))
    }

    pub(crate) fn handle_mouse(&mut self, mouse: Mouse, now: Now) {
        self.catch_up(now);
        self.mouse(mouse);
        self.stale |= mouse.kind != MouseEventKind::Moved || !self.env.is_mouse_in_use;
        self.env.is_mouse_in_use |= !self.too_small;
    }

    /// Ticks and redraws if needed, so that input meets the current layout even between two frames.
    fn catch_up(&mut self, now: Now) {
        self.tick(now);
        if self.stale {
            self.draw();
        }
    }

    fn key(&mut self, key: Key) {
        let Some(context) = self.screens.top().map(|screen| screen.context()) else { return };
        self.env.notice = None;
        self.env.is_mouse_in_use = false;
        self.last_press = None;
        if !self.send(ScreenEvent::Key(key))
            && let Some(command) = self.env.settings.keymap.command(context, key)
        {
            self.command(command);
            self.warn_of_caps_lock(context, key);
        }
    }

    /// Handles a key while the screens are hidden. Only keys that give the terminal back work.
    fn handle_key_while_hidden(&mut self, key: Key) {
        let Some(screen) = self.screens.top() else { return };
        match self.env.settings.keymap.command(screen.context(), key) {
            Some(command @ (Command::Quit | Command::Suspend | Command::Repaint)) => {
                self.command(command)
            }
            Some(Command::Back) if self.screens.is_at_first_screen() => self.command(Command::Quit),
            _ => {}
        }
    }

    fn warn_of_caps_lock(&mut self, context: Context, key: Key) {
        if !self.warned_of_caps_lock
            && self.env.notice.is_none()
            && let Some((capital, command)) =
                self.env.settings.keymap.caps_lock_conflict(context, key)
        {
            self.warned_of_caps_lock = true;
            let help = command.help(context);
            self.env.say(format!("Is Caps Lock on? Some capitals differ: {capital} is {help}."));
        }
    }

    fn mouse(&mut self, mouse: Mouse) {
        let dropped = self.dropped_presses.before(mouse, self.env.now.steady);
        if self.too_small {
            return;
        }
        if let Some(button) = dropped {
            self.route_mouse(Mouse { kind: MouseEventKind::Down(button), ..mouse });
        }
        self.route_mouse(mouse);
        self.advise_on_flagging(mouse);
    }

    fn route_mouse(&mut self, mouse: Mouse) {
        let Some(context) = self.screens.top().map(|screen| screen.context()) else { return };
        let target = self.env.hotspots.at(mouse.position);
        let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
        if is_click {
            let (position, at) = (mouse.position, self.env.now.steady);
            let press = LeftPress { position, at, target, context };
            if let Some(first) = self.last_press
                && press.is_stray_after(&first, self.env.hotspots.at(first.position))
            {
                return;
            }
            self.last_press = Some(press);
        }
        if matches!(mouse.kind, MouseEventKind::Down(_)) {
            self.env.notice = None;
        }
        match target {
            Some(Target::Command(command)) if is_click => self.command(command),
            Some(target) if is_click => _ = self.send(ScreenEvent::Click(target)),
            _ => _ = self.send(ScreenEvent::Mouse(mouse)),
        }
    }

    pub(super) fn command(&mut self, command: Command) {
        let (Ok(common), Some(screen)) = (AppCommand::try_from(command), self.screens.top()) else {
            self.send(ScreenEvent::Command(command));
            return;
        };
        let (env, is_first) = (&mut self.env, self.screens.is_at_first_screen());
        let is_dialog = screen.context() == Context::Dialog;
        let request = match common {
            AppCommand::Quit => Request::Terminal(TerminalTask::Quit),
            AppCommand::Suspend => Request::Terminal(TerminalTask::Suspend),
            AppCommand::Repaint => Request::Terminal(TerminalTask::Repaint),
            // Closing the first screen quits, which Esc does only for a dialog.
            AppCommand::Back if is_first => Request::Close,
            AppCommand::Close | AppCommand::Help if is_dialog => Request::Close,
            AppCommand::Back | AppCommand::Close => {
                let stays = self.send(ScreenEvent::Back) || is_first;
                if stays { Request::Nothing } else { Request::Close }
            }
            AppCommand::Help => Request::open(Help::new(screen, env)),
            AppCommand::Page(PageCommand::OpenMenu) => {
                // Every screen that shows the library is reached through the menu.
                env.library.look_for_other_windows_games();
                Request::open(main_menu(screen, env))
            }
            AppCommand::Page(PageCommand::NewGame) => {
                Request::start(env.session(env.next_game.plan()))
            }
            AppCommand::Page(PageCommand::ChooseGame) => Request::open(new_game_dialog(env)),
            AppCommand::Page(PageCommand::OpenFile) => {
                // Continuing a file needs the library as it is now.
                env.library.look_for_other_windows_games();
                Request::open(open_dialog(screen.context(), env))
            }
        };
        self.submit(Ok(request));
    }
}
