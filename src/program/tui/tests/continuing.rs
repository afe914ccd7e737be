//! Going on with a game, and playing a board again.

use super::screens::{ROOMS, WIN};
use super::*;
use crate::game::Difficulty;
use crate::program::play::GuardedGame;

#[test]
fn the_replay_of_an_unfinished_file_offers_to_go_on_and_the_game_stays_ranked() {
    let mut rig = Rig::expert();
    rig.keys("space home f ctrl-s").paste("half.mtape").keys("enter");
    let file = rig.file("half.mtape");
    rig.restart(FirstScreen::Replay(GuardedGame::load(&file).unwrap(), None));
    rig.click_on("p go on playing").keys("space f");
    assert_eq!(Replay::load(file).unwrap().game().moves(), 3);
    assert!(matches!(&rig.library()[..], [game] if game.standing.is_ranked()));
    assert!(!Rig::on(ROOMS).keys(WIN).keys("v").text().contains("o on playing"));
}

#[test]
fn open_finds_a_saved_game_by_its_name() {
    let mut rig = Rig::on(ROOMS);
    rig.keys("space ctrl-s H a l f enter n ctrl-o h a l f enter").click_on("Go on playing");
    assert_eq!(rig.app.session().unwrap().replay().name(), Some("Half"));
}

#[test]
fn a_typed_name_is_carried_to_the_file() {
    let mut rig = Rig::on(ROOMS);
    rig.keys(WIN).click_on("Save...").paste("my first win").find("Enter gives the game this name");
    rig.click_on("Save to a file...").click_on("  Save  ");
    assert!(rig.file("my first win.mtape").is_file());
}

#[test]
fn daily_goes_on_with_an_unfinished_attempt_but_not_with_a_lost_one() {
    let mut rig = Rig::expert();
    let moves_after_choosing = |rig: &mut Rig| {
        rig.menu("New game...").click_on("Daily").keys("enter");
        rig.app.session().unwrap().game().moves()
    };
    assert_eq!(moves_after_choosing(&mut rig), 0);
    assert_eq!(moves_after_choosing(rig.keys("space")), 1);
    assert_eq!(moves_after_choosing(rig.keys("n")), 1);
    assert_eq!(moves_after_choosing(rig.keys("space").finish(true)), 0);
}

#[test]
fn undo_keeps_the_grade() {
    let mut rules = Rules::standard(Level::Beginner.shape());
    (rules.kind.no_guess, rules.kind.difficulty) = (true, Difficulty::Medium);
    let mut rig = Rig::new(Plan::new(rules, 3));
    rig.find("Graded medium: several moves");
    rig.keys("space").finish(true).keys("u").find("after undo, medium");
    assert!(rig.library().iter().all(|game| game.kind.difficulty == Difficulty::Medium));
}

#[test]
fn a_try_from_before_the_first_dig_has_no_grade() {
    let mut rules = Rules::standard(Level::Beginner.shape());
    (rules.kind.no_guess, rules.kind.difficulty) = (true, Difficulty::Medium);
    let mut rig = Rig::new(Plan::new(rules, 3));
    rig.keys("f l space").finish(true).keys("v home right t f f f f f f f f f f esc");
    let tries = rig.library().into_iter().filter(|game| game.is_branch);
    assert_eq!(Vec::from_iter(tries.map(|game| game.kind.difficulty)), [Difficulty::Any]);
}

#[test]
fn a_race_names_the_time_to_beat_and_its_face_and_button_restart_it() {
    let mut rig = Rig::tournament(Level::Beginner);
    rig.keys("space").finish(false);
    let time = crate::text::numbers::seconds(rig.app.session().unwrap().game().time_ms());
    rig.keys("v r");
    for restart in ["x_x", "Race again"] {
        rig.keys("space").finish(true).click_on(restart).find(&format!("race against {time} s"));
        assert!(!rig.app.session().unwrap().has_begun());
    }
    rig.keys("n").find("tournament rules");
}

#[test]
fn a_code_is_typed_as_soon_as_code_is_chosen_and_a_start_that_needs_no_guess_is_told() {
    for (rows, needs_no_guess) in [("*.... ..... .....", true), ("*..... ......", false)] {
        let code = crate::formats::board_code::write(&layout(rows));
        let keys = Vec::from_iter(code.chars().map(String::from)).join(" ");
        let mut rig = Rig::expert();
        rig.keys("space m enter up right right").keys(&keys).keys("enter").find("Open the ◎");
        rig.find("return to the game that you left");
        assert_eq!(rig.text().contains("needs no guess"), needs_no_guess, "{rows}");
    }
}

#[test]
fn the_first_click_on_a_waiting_game_acts_only_if_its_board_is_in_view() {
    for (keys, moves) in [("space", 1), ("space y y", 2)] {
        let mut rig = Rig::expert();
        let corner = rig.keys(keys).board_area();
        rig.restart(FirstScreen::Learn(None));
        let settings = Settings::parse("").unwrap();
        let resumed = crate::program::play::Resumed::last_or_new(&rig.home, &settings);
        rig.restart(FirstScreen::Play(resumed.session));
        assert_eq!(rig.text().contains("Click to go on"), moves == 1);
        rig.click_at((corner.x + 2, corner.y + 1));
        assert_eq!(rig.app.session().unwrap().game().moves(), moves);
    }
}

#[test]
fn undo_keeps_a_hint() {
    let mut rig = Rig::expert();
    rig.keys("space y y").finish(true).keys("u").find("after undo");
    assert!(matches!(&rig.library()[..], [one, other] if one.hinted && other.hinted));
}
