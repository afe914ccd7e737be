//! Which commands each screen has. A screen matches on its own set, so it cannot forget one.

use super::{Command, Context};
use crate::error::Error;

impl Context {
    pub(crate) fn has(self, command: Command) -> bool {
        if let Ok(common) = AppCommand::try_from(command) {
            return self != Self::Dialog || !matches!(common, AppCommand::Page(_));
        }
        match self {
            Self::Play => PlayCommand::try_from(command).is_ok(),
            Self::Ended => EndedCommand::try_from(command).is_ok(),
            Self::Replay => ReplayCommand::try_from(command).is_ok(),
            Self::Why => WhyCommand::try_from(command).is_ok(),
            Self::Analysis => AnalysisCommand::try_from(command).is_ok(),
            Self::Library => LibraryCommand::try_from(command).is_ok(),
            Self::Records => RecordsCommand::try_from(command).is_ok(),
            Self::Puzzle => PuzzleCommand::try_from(command).is_ok(),
            Self::Report => ReportCommand::try_from(command).is_ok(),
            Self::Page => false,
            Self::Learn | Self::Dialog => DialogCommand::try_from(command).is_ok(),
        }
    }
}

/// A command was given on a screen that does not have it.
#[derive(Debug)]
pub(crate) struct NotOnThisScreen;

impl From<NotOnThisScreen> for Error {
    fn from(_: NotOnThisScreen) -> Self {
        Self::refused("That cannot be done on this screen")
    }
}

/// Defines an enum of some of the [`Command`]s, and of whole other sets after `with`.
macro_rules! command_set {
    ($(#[$doc:meta])* $set:ident { $($command:ident),* $(,)? } $(with $group:ident($inner:ident))*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $set { $($command,)* $($group($inner),)* }

        impl From<$set> for Command {
            fn from(command: $set) -> Self {
                match command {
                    $($set::$command => Self::$command,)*
                    $($set::$group(inner) => inner.into(),)*
                }
            }
        }

        impl TryFrom<Command> for $set {
            type Error = NotOnThisScreen;

            fn try_from(command: Command) -> Result<Self, NotOnThisScreen> {
                match command {
                    $(Command::$command => Ok(Self::$command),)*
                    _ => Err(NotOnThisScreen)$(.or_else(|_| command.try_into().map(Self::$group)))*,
                }
            }
        }
    };
}

command_set! {
    /// Commands that no screen sees, since they mean the same on all.
    AppCommand { Help, Close, Back, Repaint, Quit, Suspend } with Page(PageCommand)
}

command_set! {
    /// The app's commands that a dialog does not have.
    PageCommand { OpenMenu, NewGame, ChooseGame, OpenFile }
}

command_set! {
    /// Moving the cursor on a board.
    CursorCommand {
        Left, Down, Up, Right, LeapLeft, LeapDown, LeapUp, LeapRight, RowStart, RowEnd, PageUp,
        PageDown,
    }
}

command_set! {
    /// What can be done with a whole game, in the same way wherever it is met.
    GameCommand { Why, View, Try, Report, Again, Share, WriteNote, Save }
}

command_set! {
    /// Dealing a game on a standard level.
    LevelCommand { Beginner, Intermediate, Expert }
}

command_set! {
    PlayCommand {
        Dig, Flag, FlagMode, NextCovered, PreviousCovered, Why, PreviousReason, Pause, Undo, Learn,
        View, Try, Again, Share, Save,
    } with Cursor(CursorCommand) with Level(LevelCommand)
}

command_set! {
    EndedCommand { Undo, Mines, Learn } with Cursor(CursorCommand) with Game(GameCommand)
    with Level(LevelCommand)
}

command_set! {
    ReplayCommand {
        PlayPause, StepBack, StepOn, Previous, Next, JumpBack, JumpOn, First, Last, GoTo,
        Faster, Slower, SkipIdle, Pause,
        NextMoment, PreviousMoment, NextTab, Trail, Odds, Mines, Ask, Why, Try, Report, Again,
        Share, WriteNote, Save,
    }
}

command_set! {
    WhyCommand {
        Why, PreviousReason, Odds, Ask, NextMoment, PreviousMoment, PlayPause, StepBack, StepOn,
        Previous, Next,
        JumpBack, JumpOn, First, Last, GoTo, NextTab, Mines, Try, Report, Again, Share, WriteNote,
        Save, Undo,
    }
}

command_set! {
    AnalysisCommand {
        Dig, Flag, Undo, Redo, NextTab, NextMoment, PreviousMoment, Odds, Mines, Ask, Why,
        PreviousReason, SetSize, SetMines, SetEdges, ClearBoard, Share, Save,
    } with Cursor(CursorCommand)
}

command_set! {
    LibraryCommand {
        Previous, Next, PageUp, PageDown, First, Last, Choose, Search, FalseStarts, Compare, Star,
        Delete, Undo,
    } with Game(GameCommand)
}

command_set! {
    RecordsCommand {
        Previous, Next, ListLeft, ListRight, NextMoment, PreviousMoment, NextTab, Choose, Try,
        Search, Claim,
    }
}

command_set! {
    PuzzleCommand {
        Dig, Flag, NextCovered, PreviousCovered, Skip, Ask, Why, PreviousReason,
    } with Cursor(CursorCommand)
}

command_set! {
    ReportCommand {
        Previous, Next, Choose, WatchPar, RacePar, Why, View, Try, Again, Share, WriteNote, Save,
    }
}

command_set! {
    DialogCommand { Previous, Next, ListLeft, ListRight, Choose }
}
