//! The analysis board.

use super::*;
use crate::formats::text::PositionText;
use crate::game::Outcome;
use crate::program::tui::screens::TerminalTask;

const ENDING: &str = "1### #### ####";

impl Rig {
    fn analysing(rows: &str, mines: Option<usize>) -> Self {
        let mut rig = Self::expert();
        rig.restart(analysing(rows, mines));
        rig
    }

    /// The position as it is shared, with spaces between its lines.
    fn position(&mut self) -> String {
        self.keys("e").click_on("Copy as text");
        let Some(TerminalTask::Copy(text)) = self.app.take_task() else {
            panic!("nothing is copied")
        };
        text.trim().replace('\n', " ")
    }

    pub(super) fn paste(&mut self, text: &str) -> &mut Self {
        self.app.handle(&Event::Paste(text.to_owned()), self.now);
        self
    }
}

/// Lost at move 2, on a poor guess at r2c2.
fn lost() -> Rig {
    let mut rig = Rig::on(".... .*.. ...*");
    rig.keys("K H space j l space").find("Lost");
    rig
}

#[test]
fn a_loss_is_tried_from_before_the_fatal_move_and_esc_returns() {
    let mut rig = lost();
    let result = rig.text();
    insta::assert_snapshot!(rig.keys("t").text());
    rig.keys("space").find("A mine!");
    assert_eq!(rig.keys("u ] space").position(), "4x3x2 1#10 ##21 ####");
    assert_eq!(rig.keys("u").position(), "4x3x2 1### #### ####");
    assert_eq!(rig.keys("ctrl-r").position(), "4x3x2 1#10 ##21 ####");
    assert_eq!(rig.keys("esc").text(), result);
    assert_eq!(rig.library().len(), 1);
}

#[test]
fn a_try_from_the_replay_returns_to_the_same_move() {
    let mut rig = lost();
    let replay = rig.keys("v home right").text();
    rig.keys("t").find("after move 1");
    assert_eq!(rig.keys("f esc").text(), replay);
}

#[test]
fn a_long_try_is_kept_once_as_a_branch_that_is_not_studied() {
    let mut rig = lost();
    rig.keys("t f f f f f f f f f f m esc").wait(5000);
    rig.keys("f f space esc").find("Your try is in Saved games.");
    let library = rig.library();
    let branches: Vec<_> = library.iter().filter(|game| game.is_branch).collect();
    assert_eq!((library.len(), branches.len()), (2, 1));
    assert_eq!(branches[0].outcome, Outcome::Lost);
    assert!(!branches[0].standing.is_ranked() && !branches[0].is_worth_analysing());
    rig.menu("Saved games").click_on("show 1 false").find("Saved games  2 games");
    rig.find("a try");
    rig.menu("Best times").find("0 won of 0, besides 1 false start");
}

#[test]
fn a_second_long_try_does_not_replace_the_first() {
    let mut rig = lost();
    let ten = |key: &str| [key; 10].join(" ");
    rig.keys("t").keys(&ten("f")).keys(&ten("u")).keys("up").keys(&ten("f")).keys("esc");
    assert_eq!(rig.library().iter().filter(|game| game.is_branch).count(), 2);
}

#[test]
fn trying_an_unfinished_game_is_a_hint_in_it() {
    let mut rig = Rig::on(".... .*.. ...*");
    rig.keys("K H space").menu("Saved games").keys("t");
    assert!(!rig.app.session().unwrap().game().hinted());
    rig.keys("t").has_title("Analysis");
    assert!(rig.app.session().unwrap().game().hinted());
}

#[test]
fn on_a_bare_position_the_player_or_a_drawn_layout_answers_a_dig() {
    let mut rig = Rig::analysing(ENDING, Some(2));
    insta::assert_snapshot!(rig.keys("] space").text());
    assert_eq!(rig.keys("1").position(), "4x3x2 1##1 #### ####");
    assert_eq!(rig.keys("u space").click_on("a mine  ").position(), "4x3x2 1##X #### ####");
    rig.keys("u space space").find("on random mines");
    let drawn = PositionText::read(&rig.position().replace(' ', "\n")).unwrap();
    assert!(
        drawn.view.tile(crate::Cell::new(0, 3)).is_dug() && crate::solve(&drawn.view, 2).is_ok()
    );
}

#[test]
fn a_safe_cell_is_explained_without_a_mine_count() {
    let mut rig = Rig::analysing("### 121", None);
    rig.find("1 cell is safe");
    rig.keys("]").find("1-2-1");
    rig.keys("esc").find("1 cell is safe");
}

#[test]
fn a_corner_is_typed_row_by_row_and_a_clash_loses_nothing() {
    let mut rig = Rig::expert();
    rig.menu("Analysis board").click_on("size").paste("5x3").keys("enter");
    rig.keys("0 1 f enter 1 2 space 3 backspace enter");
    assert_eq!(rig.position(), "01F## 12### #####");
    insta::assert_snapshot!(rig.keys("4").text());
    assert_eq!(rig.position(), "01F## 12### 4####");
    rig.keys("u").click_on("mines").keys("1 enter").find("the mine count.");
    rig.click_on("whole").click_on("On the left").find("cut off");
    rig.find("wall");
    rig.keys("esc").find("unused");
    assert_eq!(rig.position(), "#01F## #12### ######");
}

#[test]
fn a_drag_paints_every_cell_on_its_way_and_is_undone_as_one() {
    let mut rig = Rig::analysing("##### #####", None);
    let board = rig.board_area();
    rig.mouse(MouseEventKind::Down(MouseButton::Left), (board.left(), board.top()));
    rig.mouse(MouseEventKind::Drag(MouseButton::Left), (board.right() - 1, board.top()));
    rig.mouse(MouseEventKind::Up(MouseButton::Left), (board.right() - 1, board.top()));
    assert_eq!(rig.position(), "00000 #####");
    assert_eq!(rig.keys("u").position(), "##### #####");
}

#[test]
fn a_position_is_pasted_saved_and_opened_again() {
    let mut rig = Rig::expert();
    rig.menu("Analysis board").paste("hello").find("That is no position");
    rig.paste("3x2x2\nHHH\n121\n").keys("e").click_on("Text file").keys("enter");
    rig.keys("e").click_on("Picture").keys("enter");
    assert!(
        std::fs::read(rig._folder.path().join("position.png")).unwrap().starts_with(b"\x89PNG")
    );
    assert_eq!(rig.click_on("Clear").position(), "3x2x2 ### ###");
    assert_eq!(
        rig.click_on("Open...").paste("position.txt").keys("enter").position(),
        "3x2x2 ### 121"
    );
}

#[test]
fn a_position_that_was_entered_is_still_there_in_a_later_run() {
    let mut rig = Rig::analysing(ENDING, Some(2));
    let entered = rig.keys("tab 1 * f").position();
    rig.keys("n").find("Click any cell");
    rig.restart(FirstScreen::Drill(None));
    assert_eq!(rig.menu("Analysis board").position(), entered);
}

impl Rig {
    /// What the menu's analysis board opens on after a kill.
    fn stored_position(&mut self) -> String {
        self.frame();
        self.restart(FirstScreen::Drill(None));
        self.menu("Analysis board").position()
    }
}

#[test]
fn numbers_from_random_mines_are_never_stored() {
    let on_random_mines = || {
        let mut rig = Rig::analysing("#### #### ####", Some(2));
        rig.keys("1 tab ] space space").find("on random mines");
        rig
    };
    assert_eq!(on_random_mines().keys("m esc").stored_position(), "4x3x2 1### #### ####");
    assert_eq!(on_random_mines().keys("tab J H 0").stored_position(), "4x3x2 1### #### 0###");
    let mut rig = on_random_mines();
    rig.keys("tab").click_on("size").paste("4x2").keys("enter");
    assert_eq!(rig.stored_position(), "1### ####");
}

#[test]
fn only_entering_another_position_or_clearing_it_replaces_the_stored_one() {
    let mut rig = Rig::analysing("#### ####", Some(2));
    let stored = rig.keys("1 2").stored_position();
    assert_eq!(stored, "4x2x2 12## ####");
    for keys in ["1 u m esc", "1 m esc u", "1 backspace", "f", "tab space space m esc"] {
        rig.restart(analysing("### ###", Some(1)));
        assert_eq!(rig.keys(keys).stored_position(), stored, "{keys}");
    }
    rig.restart(analysing(ENDING, Some(2)));
    assert_eq!(rig.keys("tab").click_on("Clear").stored_position(), stored);
    assert_eq!(rig.keys("tab").click_on("Clear").keys("u").stored_position(), stored);
    assert!(!rig.keys("tab").click_on("Clear").stored_position().contains("12"));
}

#[test]
fn the_result_of_a_loss_says_when_its_guess_was_poor() {
    lost().find("You had to guess, but");
}

#[test]
fn guesses_among_too_many_cells_to_search_are_played_out() {
    let rows = format!("1########{}", " #########".repeat(7));
    Rig::analysing(&rows, Some(2)).find("by the solver's play on");
}

#[test]
fn the_help_lists_no_command_for_a_key_that_types() {
    let mut rig = Rig::analysing(ENDING, Some(3));
    let lists_them = |rig: &mut Rig| {
        let help = rig.keys("?").text();
        rig.keys("esc");
        ["home 0", "open a cell"].map(|entry| help.contains(entry))
    };
    assert_eq!(lists_them(&mut rig), [true; 2]);
    assert_eq!(lists_them(rig.keys("tab")), [false; 2]);
}

#[test]
fn the_key_to_the_odds_has_only_the_marks_that_are_on_the_board() {
    let entries = |rows: &str| {
        let screen = Rig::analysing(rows, None).text();
        ["▲", "estimated risks", "✓  safe", "✹  mine"].map(|entry| screen.contains(entry))
    };
    assert_eq!(entries("00000 11211 #####"), [false, false, true, true]);
    // Large tiles have percentages, which need no key.
    assert_eq!(entries("1# ##"), [false, true, false, false]);
    assert_eq!(entries(&format!("1#{}", " ##".repeat(15))), [true, false, false, false]);
}
