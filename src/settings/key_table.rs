//! The one key table. Dispatch, the key bar, the help and the settings all read it.

/// The kind of screen on which a key is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Play,
    /// The playing screen, once its game is over.
    Ended,
    Replay,
    Analysis,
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
    &[Play, Ended, Replay, Analysis, Library, Records, Drill, Report, Page, Menu];
const PAGES: &[Context] = &[Play, Ended, Replay, Analysis, Library, Records, Drill, Report, Page];
const BOARDS: &[Context] = &[Play, Ended, Analysis, Drill];
const DIGGING: &[Context] = &[Play, Drill];
const GAMES: &[Context] = &[Play, Ended];
/// Those that are about one game, which need not be the one in play.
const ON_A_GAME: &[Context] = &[Ended, Replay, Library, Report];
const ON_ANY_GAME: &[Context] = &[Play, Ended, Replay, Library, Report];
const STEPPING: &[Context] = &[Replay];
const STUDYING: &[Context] = &[Replay, Analysis];
const LISTS: &[Context] = &[Library, Records, Report, Menu];

/// Where a command is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Listing {
    InHelp,
    /// And in the help, if it has a key.
    InMenu,
    /// It is a short cut to something that another command leads to, for those who give it a key.
    Unlisted,
}

pub(crate) struct KeyRow {
    pub command: Command,
    /// Its name in the settings.
    pub name: &'static str,
    pub contexts: &'static [Context],
    pub default_keys: &'static str,
    pub listing: Listing,
    pub help: &'static str,
    /// Its words on the screens where other ones fit better.
    help_elsewhere: &'static [(Context, &'static str)],
}

macro_rules! key_table {
    ($($command:ident $name:literal $contexts:expr, $keys:literal $listing:ident $help:literal $(, $screen:ident $words:literal)*;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Command { $($command),* }

        /// In the order of [`Command`], which is the order of the help and the menu.
        pub(crate) const TABLE: &[KeyRow] = &[$(KeyRow {
            command: Command::$command,
            name: $name,
            contexts: $contexts,
            default_keys: $keys,
            listing: Listing::$listing,
            help: $help,
            help_elsewhere: &[$(($screen, $words)),*],
        }),*];
    };
}

key_table! {
    Left "left" BOARDS, "left h a" InHelp "move left";
    Down "down" BOARDS, "down j s" InHelp "move down";
    Up "up" BOARDS, "up k w" InHelp "move up";
    Right "right" BOARDS, "right l d" InHelp "move right";
    LeapLeft "leap_left" BOARDS, "H A shift-left" InHelp "five cells left";
    LeapDown "leap_down" BOARDS, "J S shift-down" InHelp "five cells down";
    LeapUp "leap_up" BOARDS, "K W shift-up" InHelp "five cells up";
    LeapRight "leap_right" BOARDS, "L D shift-right" InHelp "five cells right";
    RowStart "row_start" BOARDS, "home 0" InHelp "start of the row";
    RowEnd "row_end" BOARDS, "end $" InHelp "end of the row";
    StepBack "step_back" STEPPING, "left h a" InHelp "a move backwards";
    StepOn "step_forward" STEPPING, "right l d" InHelp "a move forwards";
    JumpBack "jump_back" STEPPING, "up k w pageup" InHelp "ten moves backwards";
    JumpOn "jump_forward" STEPPING, "down j s pagedown" InHelp "ten moves forwards";
    Previous "previous" LISTS, "up k w" InHelp "up the list";
    Next "next" LISTS, "down j s" InHelp "down the list";
    ListLeft "previous_level" &[Records, Menu], "left h a" InHelp "the one to the left";
    ListRight "next_level" &[Records, Menu], "right l d" InHelp "the one to the right";
    PageUp "page_up" &[Play, Ended, Analysis, Library], "pageup" InHelp "a screen up";
    PageDown "page_down" &[Play, Ended, Analysis, Library], "pagedown" InHelp "a screen down";
    First "first" &[Replay, Library], "home" InHelp "to the start";
    Last "last" &[Replay, Library], "end" InHelp "to the end";
    NextCovered "next_covered" DIGGING, "]" InHelp "next covered cell";
    PreviousCovered "previous_covered" DIGGING, "[" InHelp "previous covered cell";
    NextMoment "next_risk" &[Replay, Analysis, Records], "]" InHelp "next moment worth a look", Analysis "next safe cell, or guess", Records "in Progress, the next best time";
    PreviousMoment "previous_risk" &[Replay, Analysis, Records], "[" InHelp "the moment before", Analysis "the one before", Records "the best time before";

    Dig "dig" &[Play, Analysis, Drill], "space enter" InHelp "dig; on a number, chord", Drill "answer; then the next one";
    PlayPause "play_pause" &[Replay], "space enter" InHelp "play or pause";
    Choose "choose" LISTS, "enter space" InHelp "open";
    Flag "flag" &[Play, Analysis, Drill], "f" InHelp "flag";
    FlagMode "flag_mode" &[Play], "tab" InMenu "dig mode or flag mode";
    NextTab "next_lens" &[Replay, Analysis, Records], "tab" InHelp "the next tab";

    Skip "skip" &[Drill], "" InMenu "skip this one";
    Ask "ask" &[Replay, Analysis, Drill], "" InMenu "ask about a cell";
    Trail "trail" &[Replay], "" InMenu "the pointer's trail";
    SkipIdle "skip_idle" &[Replay], "" InMenu "skip idle time";
    SetSize "set_size" &[Analysis], "" InMenu "set the size";
    SetMines "set_mines" &[Analysis], "" InMenu "set the mine count";
    SetEdges "set_edges" &[Analysis], "" InMenu "say where the board goes on";
    ClearBoard "clear_board" &[Analysis], "" InMenu "clear the board";
    Compare "compare" &[Library], "" InMenu "compare with another game";
    OpenFile "open_file" &[Analysis, Library], "" InMenu "open a file from elsewhere";
    FalseStarts "false_starts" &[Library], "" InMenu "show or hide false starts";
    Claim "claim" &[Records], "" InMenu "claim other names as yours";
    WatchPar "watch_par" &[Report], "" InMenu "watch par play this board";
    RacePar "race_par" &[Report], "" InMenu "race par";

    Why "hint" &[Play, Ended, Replay, Analysis, Library, Drill, Report], "y" InMenu "why", Play "a hint; costs a record", Drill "a hint; then why";
    PreviousReason "previous_reason" &[Play, Replay, Analysis, Drill], "Y" InHelp "why: a step back";
    View "watch" &[Play, Ended, Library, Report], "v" InMenu "view the replay";
    Try "take_over" &[Play, Ended, Replay, Library, Report, Records], "t" InMenu "try it", Play "try it; costs a record", Records "practise it";
    Report "report" &[Ended, Replay, Library], "i" InMenu "the report";
    NewGame "new_game" PAGES, "n f2" InHelp "new game";
    Again "same_board" ON_ANY_GAME, "r" InMenu "play this board again", Replay "race this game", Library "race this game", Report "race this game";
    Share "share" &[Play, Ended, Replay, Analysis, Library, Report], "e" InMenu "share, or save a copy";
    WriteNote "write_note" ON_A_GAME, "c" InMenu "a note";
    Name "rename" ON_ANY_GAME, "ctrl-s" InMenu "name this game";
    Pause "pause" &[Play], "p" InHelp "pause";
    Undo "undo" &[Play, Ended, Analysis, Library], "u" InMenu "undo", Play "back to the game before", Ended "back to the game before";
    Redo "redo" &[Analysis], "ctrl-r" InMenu "redo";
    Odds "odds" STUDYING, "o" InMenu "the odds";
    Mines "mines" STUDYING, "x" InMenu "show the mines";
    GoTo "go_to" &[Replay], "g" InMenu "go to a move";
    Faster "faster" &[Replay], "+ =" InHelp "faster";
    Slower "slower" &[Replay], "- _" InHelp "slower";
    Search "search" &[Library, Records], "/" InMenu "find and filter", Records "filter";
    Star "star" &[Library], "*" InMenu "star";
    Delete "delete" &[Library], "delete" InMenu "delete";

    ChooseGame "choose_game" PAGES, "" Unlisted "choose a new game";
    Learn "learn" GAMES, "" Unlisted "lessons";
    SaveCopy "save_copy" GAMES, "" Unlisted "save a copy elsewhere";
    CopyResult "copy_result" &[Ended], "" Unlisted "copy the result and board";
    NextNote "next_note" &[Replay], "" Unlisted "the next note";
    Continue "continue" &[Library], "" Unlisted "continue this game";
    FilterLevel "filter_level" &[Library], "" Unlisted "filter by level";
    FilterResult "filter_result" &[Library], "" Unlisted "filter by result or star";
    FilterDate "filter_date" &[Library], "" Unlisted "filter by date";
    FilterPlayer "filter_player" &[Library], "" Unlisted "filter by player";
    Sort "sort" &[Library], "" Unlisted "choose the order";

    OpenMenu "menu" PAGES, "m" InHelp "menu";
    Help "help" EVERYWHERE, "? f1" InHelp "this help";
    Close "close" EVERYWHERE, "esc" InHelp "back";
    Back "back" EVERYWHERE, "q" InHelp "back, or quit";
    Repaint "repaint" EVERYWHERE, "ctrl-l" InHelp "draw the screen afresh";
    Quit "quit" EVERYWHERE, "ctrl-c" InHelp "quit";
    Suspend "suspend" EVERYWHERE, "ctrl-z" InHelp "suspend";
}

/// Names in the settings that speak of fewer screens than their command has. A key that is given
/// to one overrules the defaults there alone, so two such names can have the same key.
pub(super) const NARROWER_NAMES: &[(&str, Command, &[Context])] = &[
    ("hint", Command::Why, &[Play, Ended, Drill]),
    ("next_reason", Command::Why, &[Replay, Analysis, Drill]),
    ("previous_reason", Command::PreviousReason, &[Replay, Analysis, Drill]),
    ("next_risk", Command::NextMoment, STUDYING),
    ("previous_risk", Command::PreviousMoment, STUDYING),
    ("watch", Command::View, GAMES),
    ("take_over", Command::Try, &[Replay]),
    ("retry", Command::Try, &[Ended]),
    ("report", Command::Report, &[Replay]),
    ("why", Command::Report, &[Ended]),
    ("new_game", Command::NewGame, GAMES),
    ("same_board", Command::Again, GAMES),
    ("race", Command::Again, &[Replay, Library]),
    ("share", Command::Share, &[Ended]),
    ("export", Command::Share, &[Replay, Library]),
    ("write_note", Command::WriteNote, &[Replay, Library]),
    ("rename", Command::Name, &[Library]),
    ("search", Command::Search, &[Library]),
    ("next_lens", Command::NextTab, &[Replay]),
    ("next_page", Command::NextTab, &[Records]),
    ("previous_level", Command::ListLeft, &[Records]),
    ("next_level", Command::ListRight, &[Records]),
    ("close", Command::Close, &[Menu]),
];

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
