//! The screens, and how one leads to another.

mod analysis;
mod claim;
mod compare;
mod continue_game;
mod drill;
mod env;
mod export;
mod file_dialog;
mod form;
mod game_actions;
mod help;
mod help_pages;
mod learn;
mod lesson;
mod library;
mod main_menu;
mod measure_menu;
mod menu;
mod new_game;
mod note_editor;
mod odds_key;
mod open_file;
mod play;
mod prompt;
mod puzzle_board;
mod records;
mod replay;
mod settings;
mod share;
mod stepping;
mod text_field;
mod why;

use std::path::PathBuf;
use std::time::Duration;

pub(crate) use analysis::AnalysisScreen;
pub(crate) use drill::Drill;
pub(crate) use env::Env;
#[cfg(test)]
pub(super) use file_dialog::as_typed;
pub(crate) use game_actions::act_on_game;
pub(crate) use help::Help;
pub(crate) use learn::LearnScreen;
pub(crate) use lesson::LessonScreen;
pub(crate) use main_menu::main_menu;
pub(crate) use new_game::new_game_dialog;
pub(crate) use open_file::open_dialog;
pub(crate) use play::Play;
pub(crate) use replay::ReplayScreen;

use super::drawing::canvas::{Canvas, Target};
use crate::board::Sketch;
use crate::error::Result;
use crate::program::library::{GameQuery, Selection};
use crate::program::play::{Ghost, GuardedGame, Session};
use crate::program::settings::{Command, Context, GameCommand, Key};
use crate::program::tui::input::mouse::Mouse;
use crate::report::Moment;

/// What a screen can ask for.
pub(crate) enum Request {
    Nothing,
    /// The event was not for this screen. A key then goes to the key table, and Back closes it.
    Ignored,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Close,
    /// Close, and hand something to the screen below.
    Tell(DialogAnswer),
    /// Perform the request, and then send the message to whichever screen is in front.
    Then(Box<Request>, DialogAnswer),
    /// Close everything above the game in play. If there is none, resume or deal one.
    ToGame,
    /// Close everything, and play this game in place of the current one.
    Start(Box<(Session, Option<Ghost>)>),
    /// Run a command on a game, in the same way from every screen.
    OnGame(GameCommand, GuardedGame),
    /// Close, and open the replay of this game.
    WatchInstead(GuardedGame),
    Terminal(TerminalTask),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TerminalTask {
    Quit,
    Suspend,
    Repaint,
    Copy(String),
}

/// What is known after a [`TerminalTask::Copy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CopyResult {
    /// The system's clipboard took the text.
    Copied,
    /// The same under X11, where only a clipboard manager keeps it once the program has ended.
    CopiedWhileRunning,
    /// Only the terminal was asked, which may ignore that.
    LeftToTerminal,
}

impl CopyResult {
    /// What to tell the player, if the text is known to be on the clipboard.
    pub(crate) fn confirmation(self) -> Option<&'static str> {
        match self {
            Self::Copied => Some("Copied."),
            Self::CopiedWhileRunning => {
                Some("Copied. Paste it before you quit: some desktops forget it then.")
            }
            Self::LeftToTerminal => None,
        }
    }
}

pub(crate) enum DialogAnswer {
    Command(Command),
    Step(usize),
    Moment(Moment),
    Query(GameQuery),
    /// What the analysis board is to show.
    Sketch(Sketch),
    Selection(Selection),
    /// The player agrees that this file be replaced.
    ReplaceFile(PathBuf),
    /// The game on show, with its new notes or name.
    Annotated(GuardedGame),
    /// Where a why screen was when it closed, for the replay.
    Selected(Box<why::Selected>),
}

impl Request {
    pub(crate) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub(crate) fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    /// The answer to an event that a screen may or may not have had a use for.
    pub(crate) fn taken(was_taken: bool) -> Self {
        if was_taken { Self::Nothing } else { Self::Ignored }
    }

    pub(crate) fn then(self, message: DialogAnswer) -> Self {
        Self::Then(Box::new(self), message)
    }

    pub(crate) fn start(session: Session) -> Self {
        Self::Start(Box::new((session, None)))
    }
}

/// What happens to the screen in front.
pub(crate) enum ScreenEvent<'a> {
    /// A key, which a text field may take before the key table sees it.
    Key(Key),
    /// One of the commands of the screen's [`Context`].
    Command(Command),
    /// Close whatever is open within the screen.
    Back,
    /// A left click on something that the screen drew.
    Click(Target),
    /// Any other use of the mouse.
    Mouse(Mouse),
    Paste(&'a str),
    CopyEnded(CopyResult),
    /// The answer of a dialog that has just closed.
    Message(DialogAnswer),
    /// The screen has come to the front, perhaps for the first time.
    Shown,
    /// Another screen, or the shell, covers it.
    Hidden,
}

pub(crate) trait Screen {
    fn context(&self) -> Context;

    fn render(&self, canvas: &mut Canvas, env: &Env);

    /// Handles an event. An error is shown to the player, and the screen stays open.
    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request>;

    /// Lets time pass, and takes in the results of jobs. Returns how long the screen will then stay
    /// as it is if nothing happens; `None` for ever.
    fn tick(&mut self, _env: &mut Env) -> Option<Duration> {
        None
    }

    /// Whether the menu should offer a command of its context just now.
    fn can_do(&self, _command: Command, _env: &Env) -> bool {
        true
    }

    /// Whether `key` is typed just now, so that the help must not list it for a command.
    fn is_typed(&self, _key: Key) -> bool {
        false
    }

    /// Whether the copy of the library has to be kept up to date for it.
    fn needs_library(&self, _env: &Env) -> bool {
        true
    }

    /// Whether it shows the board of the game in play, whose clock must then run.
    fn shows_game_in_play(&self, _env: &Env) -> bool {
        false
    }

    /// The paths that the next input could read or write, so that random input can be kept from them.
    #[cfg(test)]
    fn chosen_paths(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    #[cfg(test)]
    fn type_name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}
