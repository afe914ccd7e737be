//! Explanations.

use super::screens::LOSE;
use super::*;
use crate::program::settings::Context;

#[test]
fn help_explains_the_rules_and_the_terms() {
    let mut rig = Rig::expert();
    insta::assert_snapshot!("rules", rig.keys("? right").text());
    rig.click_on("Terms").find("The fewest digs that clear a board");
}

#[test]
fn any_cell_can_be_asked_about_by_key_or_by_mouse() {
    let mut rig = Rig::expert();
    rig.keys(LOSE).keys("v home right").menu("Ask about").find("could go either way");
    rig.keys("left down down down").find("✹  is a mine");
    insta::assert_snapshot!("step", rig.keys("Y").text());
    rig.keys("esc right").find("2/3");
    let corner = rig.board_area().as_position();
    rig.mouse(MouseEventKind::Down(MouseButton::Left), corner.into());
    rig.find("could go either way");
}

#[test]
fn a_chord_over_a_wrong_flag_leads_back_to_the_flag() {
    let mut rig = Rig::on("*.. ... ..*");
    rig.keys("h space k l f j h space v end").find("It was a chord over a wrong");
    rig.find("flag, placed at move 2");
    rig.keys("y").find("✗");
    rig.keys("y").find("This flag was the guess that lost");
    rig.find("Why move 2?");
}

#[test]
fn y_explains_the_selected_move_on_the_board_before_it_and_esc_closes_that_first() {
    let mut rig = Rig::expert();
    let selected = rig.keys(LOSE).keys("v end").frame();
    let (board, frame) = (rig.keys("y").board_area(), rig.frame());
    assert!(board.positions().all(|at| frame[at].symbol() != "X"), "the mine is yet to go off");
    for words in ["Why move 3?", "Before move 3", "● ○", "the move"] {
        rig.find(words);
    }
    assert_eq!(rig.keys("esc").frame(), selected);
}

#[test]
fn a_why_that_was_opened_from_the_result_closes_straight_to_it() {
    let mut rig = Rig::expert();
    let result = rig.keys(LOSE).frame();
    rig.keys("y").find("A blunder");
    assert_eq!(rig.keys("y y esc").frame(), result);
}

#[test]
fn the_why_of_a_win_starts_at_its_first_guess_and_goes_from_guess_to_guess() {
    let mut rig = Rig::on("*.*.*.*");
    let result = rig.keys("space h h space L h space").frame();
    rig.keys("y").find("Why move 2?");
    rig.keys("]").find("Why move 3?");
    rig.keys("]").find("Why move 2?");
    assert_eq!(rig.keys("esc").frame(), result);
}

#[test]
fn the_why_of_a_win_without_a_guess_is_its_replay() {
    let mut rig = Rig::on("*....");
    rig.keys("space y").find("No guess was made after the search for an opening.");
    assert_eq!(rig.app.context(), Some(Context::Replay));
}

#[test]
fn a_step_from_the_why_of_a_result_leads_into_the_replay() {
    let mut rig = Rig::expert();
    let result = rig.keys(LOSE).frame();
    let replay = rig.keys("v end left").frame();
    assert_eq!(rig.keys("esc y").app.context(), Some(Context::Why));
    assert_eq!(rig.keys("left").frame(), replay);
    assert_eq!(rig.keys("esc").frame(), result);
}

#[test]
fn a_hint_on_a_wrong_flag_says_to_take_it_off() {
    let mut rig = Rig::on(".*.. .*.. ....");
    rig.keys("l space j h h f y y").find("Take the flag off");
    rig.keys("space").find("Press f to take it off");
}

#[test]
fn a_click_on_an_explanation_goes_on_with_it() {
    let mut rig = Rig::expert();
    rig.keys("space y y").click_on("y more").find("Look at");
    rig.keys(LOSE).keys("y").click_on("A blunder").find("○ ●");
}

#[test]
fn the_first_dig_is_not_explained_as_a_guess() {
    let mut rig = Rig::expert();
    rig.keys(LOSE).keys("v home right y").find("Nothing was open yet");
}

#[test]
fn a_low_window_still_shows_the_whole_explanation() {
    let mut rig = Rig::on("..*.. ..... ..*..");
    rig.keys("space h h space l l k space y");
    for height in 14..30 {
        rig.app.resize(80, height);
        rig.find("y more");
    }
}

#[test]
fn the_why_of_a_blunder_starts_with_its_proof_and_can_take_it_back() {
    let mut rig = Rig::expert();
    rig.keys(LOSE).keys("y").find("A blunder · Finding a mine");
    assert!(!rig.text().contains("had to be a mine"));
    rig.keys("u").find("Move taken back");
    assert_eq!(rig.app.context(), Some(Context::Play));
}

#[test]
fn the_why_of_a_win_takes_nothing_back() {
    let mut rig = Rig::on("*.*.*.*");
    rig.keys("space h h space L h space y u").find("Undo works from the result");
}
