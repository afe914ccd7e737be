//! The one key table. Dispatch, the key bar, the help and the settings all read it.

use super::Context;

/// Where a command is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OfferedIn {
    InHelp,
    /// In the menu, and in the help if the command has a key.
    InMenu,
    /// Reached by a click on the playing screen, and in the help only if it is given a key.
    Unlisted,
}

pub(crate) struct KeyRow {
    pub command: Command,
    /// The command's name in the settings.
    pub name: &'static str,
    pub default_keys: &'static str,
    pub listing: OfferedIn,
    pub help: &'static str,
    /// Other help texts, for the screens where they fit better.
    help_elsewhere: &'static [(Context, &'static str)],
}

macro_rules! key_table {
    ($($command:ident $name:literal $keys:literal $listing:ident $help:literal $(, $screen:ident $words:literal)*;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Command { $($command),* }

        /// In the order of [`Command`], which is the order of the help and the menu.
        pub(crate) const TABLE: &[KeyRow] = &[$(KeyRow {
            command: Command::$command,
            name: $name,
            default_keys: $keys,
            listing: OfferedIn::$listing,
            help: $help,
            help_elsewhere: &[$((Context::$screen, $words)),*],
        }),*];
    };
}

key_table! {
    Left "left" "left h a" InHelp "move left";
    Down "down" "down j s" InHelp "move down";
    Up "up" "up k w" InHelp "move up";
    Right "right" "right l d" InHelp "move right";
    LeapLeft "leap_left" "H A shift-left" InHelp "five cells left";
    LeapDown "leap_down" "J S shift-down" InHelp "five cells down";
    LeapUp "leap_up" "K W shift-up" InHelp "five cells up";
    LeapRight "leap_right" "L D shift-right" InHelp "five cells right";
    RowStart "row_start" "home 0" InHelp "start of the row";
    RowEnd "row_end" "end $" InHelp "end of the row";
    StepBack "step_back" "left h a" InHelp "a move backwards";
    StepOn "step_forward" "right l d" InHelp "a move forwards";
    JumpBack "jump_back" "pageup" InHelp "ten moves backwards";
    JumpOn "jump_forward" "pagedown" InHelp "ten moves forwards";
    Previous "previous" "up k w" InHelp "up the list", Replay "the move above", Why "the move above";
    Next "next" "down j s" InHelp "down the list", Replay "the move below", Why "the move below";
    ListLeft "previous_level" "left h a" InHelp "the one to the left";
    ListRight "next_level" "right l d" InHelp "the one to the right";
    PageUp "page_up" "pageup" InHelp "a screen up";
    PageDown "page_down" "pagedown" InHelp "a screen down";
    First "first" "home" InHelp "to the start";
    Last "last" "end" InHelp "to the end";
    NextCovered "next_covered" "]" InHelp "next covered cell";
    PreviousCovered "previous_covered" "[" InHelp "previous covered cell";
    NextMoment "next_risk" "]" InHelp "next moment worth a look", Analysis "next safe cell, or guess", Records "in Progress, the next best time";
    PreviousMoment "previous_risk" "[" InHelp "the moment before", Analysis "the one before", Records "the best time before";

    Dig "dig" "space enter" InHelp "open a cell, or chord", Puzzle "answer; then the next one";
    PlayPause "play_pause" "space enter" InHelp "play or pause";
    Choose "choose" "enter space" InHelp "open";
    Flag "flag" "f" InHelp "flag";
    FlagMode "flag_mode" "tab" InMenu "dig mode or flag mode";
    NextTab "next_lens" "tab" InHelp "the next tab";

    Skip "skip" "" InMenu "skip this one";
    Ask "ask" "" InMenu "ask about a cell";
    Trail "trail" "" InMenu "the pointer's trail";
    SkipIdle "skip_idle" "" InMenu "skip idle time";
    SetSize "set_size" "" InMenu "set the size";
    SetMines "set_mines" "" InMenu "set the mine count";
    SetEdges "set_edges" "" InMenu "set which sides are cut off";
    ClearBoard "clear_board" "" InMenu "clear the board";
    Compare "compare" "" InMenu "compare with another game";
    FalseStarts "false_starts" "" InMenu "show or hide false starts";
    Claim "claim" "" InMenu "claim other names as yours";
    WatchPar "watch_par" "" InMenu "watch par play this board";
    RacePar "race_par" "" InMenu "race par, the fewest clicks";

    Why "hint" "y" InMenu "why", Play "a hint", Puzzle "a hint; then why";
    PreviousReason "previous_reason" "Y" InHelp "why: a step back";
    View "watch" "v" InMenu "watch the replay";
    Try "take_over" "t" InMenu "try moves", Records "practise it";
    Report "report" "i" InMenu "the report";
    NewGame "new_game" "n f2" InHelp "new game";
    Beginner "beginner" "1" InHelp "new Beginner game";
    Intermediate "intermediate" "2" InHelp "new Intermediate game";
    Expert "expert" "3" InHelp "new Expert game";
    Again "same_board" "r" InMenu "play this board again", Replay "race this game", Why "race this game", Library "race this game", Report "race this game";
    Share "share" "e" InMenu "share";
    WriteNote "write_note" "c" InMenu "a note";
    Save "rename" "ctrl-s" InHelp "save";
    OpenFile "open_file" "ctrl-o" InHelp "open a file";
    Pause "pause" "p" InHelp "pause", Replay "go on, if unfinished";
    Undo "undo" "u" InMenu "undo", Play "undo a loss or a new game";
    Redo "redo" "ctrl-r" InMenu "redo";
    Odds "odds" "o" InMenu "the odds";
    Mines "mines" "x" InMenu "show the mines";
    GoTo "go_to" "g" InMenu "go to a move";
    Faster "faster" "+ =" InHelp "faster";
    Slower "slower" "- _" InHelp "slower";
    Search "search" "/" InMenu "find and filter", Records "filter";
    Star "star" "*" InMenu "star";
    Delete "delete" "delete" InMenu "delete";

    ChooseGame "choose_game" "" Unlisted "choose a new game";
    Learn "learn" "" Unlisted "learn";

    OpenMenu "menu" "m" InHelp "menu";
    Help "help" "? f1" InHelp "this help";
    Close "close" "esc" InHelp "back";
    Back "back" "q" InHelp "back, or quit";
    Repaint "repaint" "ctrl-l" InHelp "draw the screen afresh";
    Quit "quit" "ctrl-c" InHelp "quit";
    Suspend "suspend" "ctrl-z" InHelp "suspend";
}

impl Command {
    pub(crate) fn row(self) -> &'static KeyRow {
        &TABLE[self as usize]
    }

    /// The command's help text on a screen of this kind.
    pub(crate) fn help(self, context: Context) -> &'static str {
        let row = self.row();
        let own = row.help_elsewhere.iter().find(|&&(screen, _)| screen == context);
        own.map_or(row.help, |&(_, words)| words)
    }
}
