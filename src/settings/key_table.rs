//! The one key table. Dispatch, the key bar, the help and the settings all read it.

/// The kind of screen on which a key is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Play,
    /// The playing screen, once its game is over.
    Ended,
    Replay,
    Position,
    Library,
    Records,
    Drill,
    Report,
    /// One that is only read.
    Page,
    Menu,
}

use Context::*;

const EVERYWHERE: &[Context] =
    &[Play, Ended, Replay, Position, Library, Records, Drill, Report, Page, Menu];
const BOARDS: &[Context] = &[Play, Ended, Drill];
const DIGGING: &[Context] = &[Play, Drill];
const GAMES: &[Context] = &[Play, Ended];
const LISTS: &[Context] = &[Library, Records, Report, Menu];

pub(crate) struct KeyRow {
    pub command: Command,
    /// Its name in the settings.
    pub name: &'static str,
    pub contexts: &'static [Context],
    pub default_keys: &'static str,
    pub help: &'static str,
    /// Other words, for the screens on which it does something else.
    help_elsewhere: &'static [(Context, &'static str)],
}

macro_rules! key_table {
    ($($command:ident $name:literal $contexts:expr, $keys:literal $help:literal $(, $screen:ident $words:literal)*;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Command { $($command),* }

        /// In the order of [`Command`], which is the order of the help.
        pub(crate) const TABLE: &[KeyRow] = &[$(
            KeyRow { command: Command::$command, name: $name, contexts: $contexts, default_keys: $keys, help: $help, help_elsewhere: &[$(($screen, $words)),*] }
        ),*];
    };
}

key_table! {
    Left "left" BOARDS, "left h a" "move left";
    Down "down" BOARDS, "down j s" "move down";
    Up "up" BOARDS, "up k w" "move up";
    Right "right" BOARDS, "right l d" "move right";
    LeapLeft "leap_left" BOARDS, "H A shift-left" "five cells left";
    LeapDown "leap_down" BOARDS, "J S shift-down" "five cells down";
    LeapUp "leap_up" BOARDS, "K W shift-up" "five cells up";
    LeapRight "leap_right" BOARDS, "L D shift-right" "five cells right";
    RowStart "row_start" BOARDS, "home 0" "start of the row";
    RowEnd "row_end" BOARDS, "end $" "end of the row";
    PageUp "page_up" &[Play, Ended, Library], "pageup" "a screen up";
    PageDown "page_down" &[Play, Ended, Library], "pagedown" "a screen down";
    NextCovered "next_covered" DIGGING, "] e" "next covered cell";
    PreviousCovered "previous_covered" DIGGING, "[ E" "previous covered cell";
    Dig "dig" DIGGING, "space enter" "dig; on a number, chord", Drill "answer; then the next one";
    Flag "flag" DIGGING, "f" "flag";
    FlagMode "flag_mode" &[Play], "tab" "left button digs or flags";
    Hint "hint" BOARDS, "i" "hint, in stages; no record", Drill "hint, in stages", Ended "why the game was lost";
    Learn "learn" GAMES, "t" "lessons";
    Skip "skip" &[Drill], "n" "skip this one";
    Pause "pause" &[Play], "p" "pause";
    NewGame "new_game" GAMES, "n f2" "new game";
    SameBoard "same_board" GAMES, "r" "the same board again";
    Undo "undo" &[Play, Ended, Library], "u" "undo new game, or delete";
    WatchGame "watch" GAMES, "v" "watch this game";
    Why "why" &[Ended], "y" "the report on this game";
    Retry "retry" &[Ended], "b" "try the fatal move again";
    SaveCopy "save_copy" GAMES, "ctrl-s" "save a named copy";
    Share "share" &[Ended], "e" "share: a page, a GIF...";
    CopyResult "copy_result" &[Ended], "c" "copy the result and board";

    PlayPause "play_pause" &[Replay], "space" "play or pause";
    StepOn "step_forward" &[Replay, Position], "right l d" "a move forwards";
    StepBack "step_back" &[Replay, Position], "left h a" "a move backwards";
    JumpOn "jump_forward" &[Replay, Position], "down j pagedown" "ten moves forwards";
    JumpBack "jump_back" &[Replay, Position], "up k pageup" "ten moves backwards";
    First "first" &[Replay, Library], "home" "to the start";
    Last "last" &[Replay, Library], "end" "to the end";
    GoTo "go_to" &[Replay], "g" "go to a move by number";
    Faster "faster" &[Replay], "+ =" "faster";
    Slower "slower" &[Replay], "- _" "slower";
    SkipIdle "skip_idle" &[Replay], "i" "skip idle time";
    Mines "mines" &[Replay], "x" "show the mines";
    Odds "odds" &[Replay, Position], "o" "the odds, or par";
    NextReason "next_reason" &[Replay, Position, Drill], "y" "why: the next step";
    PreviousReason "previous_reason" &[Replay, Position, Drill], "Y" "why: the step before";
    Ask "ask" &[Replay, Position, Drill], "c" "ask about a cell";
    Trail "trail" &[Replay], "p" "show the pointer's trail";
    OpenReport "report" &[Replay], "s" "the report";
    NextLens "next_lens" &[Replay], "tab" "the next lens";
    NextRisk "next_risk" &[Replay, Position], "n ]" "next guess, wait or waste";
    PreviousRisk "previous_risk" &[Replay, Position], "N [" "the one before";
    WriteNote "write_note" &[Replay, Library], "w" "write or read a note", Library "a note on the game";
    NextNote "next_note" &[Replay], "W" "the next note";
    Export "export" &[Replay, Library], "e" "share: a page, a GIF...";
    TakeOver "take_over" &[Replay], "t" "try it from here";
    Race "race" &[Replay, Library], "r" "race this game's ghost";

    Continue "continue" &[Library], "c" "continue this game";
    Compare "compare" &[Library], "v" "compare two games";
    Star "star" &[Library], "s" "star";
    Rename "rename" &[Library], "n f2" "rename";
    Delete "delete" &[Library], "d delete" "delete";
    FilterLevel "filter_level" &[Library], "l" "filter by level";
    FilterResult "filter_result" &[Library], "f" "filter by result or star";
    FilterDate "filter_date" &[Library], "t" "filter by date";
    FilterPlayer "filter_player" &[Library], "p" "filter by player";
    Search "search" &[Library], "/" "search notes and names";
    Sort "sort" &[Library], "o" "choose the order";
    NextPage "next_page" &[Records], "p" "next page";
    Claim "claim" &[Records], "c" "claim other names as yours";
    NextLevel "next_level" &[Records], "right l tab" "next level";
    PreviousLevel "previous_level" &[Records], "left h" "previous level";

    WatchPar "watch_par" &[Report], "p" "watch par play this board";
    RacePar "race_par" &[Report], "r" "race par";
    Previous "previous" LISTS, "up k" "up the list";
    Next "next" LISTS, "down j" "down the list";
    Choose "choose" LISTS, "enter space" "open";

    OpenMenu "menu" &[Play, Ended, Replay, Position, Library, Records, Drill, Report, Page], "m" "menu";
    Help "help" EVERYWHERE, "? f1" "this help";
    Back "back" EVERYWHERE, "q" "back, or quit";
    Close "close" &[Menu], "esc" "close";
    Repaint "repaint" EVERYWHERE, "ctrl-l" "draw the screen afresh";
    Quit "quit" EVERYWHERE, "ctrl-c" "quit";
    Suspend "suspend" EVERYWHERE, "ctrl-z" "suspend";
}

impl Command {
    pub(crate) fn row(self) -> &'static KeyRow {
        &TABLE[self as usize]
    }

    /// What it does on a screen of this kind.
    pub(crate) fn help(self, context: Context) -> &'static str {
        let row = self.row();
        let own = row.help_elsewhere.iter().find(|&&(screen, _)| screen == context);
        own.map_or(row.help, |&(_, words)| words)
    }
}
