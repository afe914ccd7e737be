//! The report, the Time and Clicks lenses, comparing, and records.

use super::screens::{LOSE, ROOMS, WIN};
use super::*;

#[test]
fn the_report_leads_to_the_fatal_move_and_to_par() {
    let mut rig = Rig::on(ROOMS);
    rig.keys("space h h space l l k space i").find("move 3    Blunder");
    rig.keys("enter").find("A blunder");
    assert!(!rig.keys("i").text().contains("Par is"));
    let par = rig.menu("Watch par").keys("end").text();
    assert!(
        par.contains("par: 3 clicks") && par.contains("3/3") && !par.contains("against"),
        "{par}"
    );
    rig.keys("q").menu("Race par").find("which wins in 3 clicks");
    rig.keys("space space").find("clicks 2, par 3");
}

#[test]
fn a_race_against_par_ends_by_comparing_the_clicks() {
    let mut rig = Rig::on(ROOMS);
    rig.keys(WIN).keys("i").click_on("race par");
    rig.app.resize(120, 30);
    rig.keys("space K H space L space j h h space").find("clicks, against a par of 3.");
}

#[test]
fn a_clean_win_has_a_report_against_ones_best() {
    let mut rig = Rig::on(ROOMS);
    rig.keys(WIN).keys("r space h h").wait(3000);
    insta::assert_snapshot!("report_won", rig.keys("space L space i").text());
    rig.find("3.00 s off your best, 1.25 s");
    rig.click_on("move 2").find("3.75 s on the mine count");
}

#[test]
fn each_lens_has_its_own_stops() {
    let mut rig = Rig::expert().with_samples();
    rig.keys("m").click_on("Saved games").keys("/ e x p e r t enter enter");
    rig.keys("home tab ]").find("0.60 s on a pair stall.");
    insta::assert_snapshot!("time_lens", rig.keys("esc").text());
    insta::assert_snapshot!("clicks_lens", rig.keys("tab ] ]").text());
    rig.keys("o").find("Par knows where the mines are");
    insta::assert_snapshot!("report", rig.keys("i").text());
}

#[test]
fn a_dead_click_shows_though_it_is_no_move() {
    let mut rig = Rig::expert();
    rig.keys("space space").keys(LOSE).keys("v home tab tab ]").find("Then 2 dead clicks");
}

#[test]
fn two_saved_games_are_compared() {
    let mut rig = Rig::on(ROOMS);
    rig.keys(WIN).keys("r space L space H space m").click_on("Saved games");
    rig.menu("Compare").find("choose a game to compare with A");
    assert!(!rig.keys("esc").text().contains("compare with A"));
    insta::assert_snapshot!("compare", rig.menu("Compare").keys("down enter").text());
}

#[test]
fn an_empty_records_offers_to_claim_other_names() {
    let mut rig = Rig::expert().with_samples();
    std::fs::write(rig.home.config_file(), "# Mine\n").unwrap();
    rig.menu("Best times and coach").find("2 games under other names");
    rig.keys("enter enter").find("best time");
    rig.keys("tab tab").find("too few for advice");
    let config = std::fs::read_to_string(rig.home.config_file()).unwrap();
    assert!(config.contains("# Mine") && config.contains("A. Lovelace"), "{config}");
}

#[test]
fn a_note_is_still_there_after_a_visit_to_the_report() {
    let mut rig = Rig::on(ROOMS);
    rig.keys("space h h space l l k space i enter c o h enter esc enter esc")
        .find("After move 3: oh");
}

#[test]
fn one_key_shows_why_a_game_was_lost() {
    let mut rig = Rig::on(ROOMS);
    rig.keys("space h h space l l k space").click_on("Why?").find("A blunder");
    rig.keys("i").find("Worth a look");
}

#[test]
fn a_claim_can_be_taken_back() {
    let mut rig = Rig::expert().with_samples();
    rig.menu("Best times and coach")
        .click_on("my names")
        .click_on("A. Lovelace")
        .click_on("scripted sample");
    rig.click_on("A. Lovelace");
    let config = std::fs::read_to_string(rig.home.config_file()).unwrap();
    assert!(config.contains("scripted sample") && !config.contains("Lovelace"), "{config}");
}

#[test]
fn the_fatal_mine_keeps_its_colour_after_a_long_wait() {
    let mut rig = Rig::on(ROOMS);
    rig.keys("space h f f f f h space l l k").wait(9000);
    rig.keys("space v end").app.resize(50, 14);
    let at = rig.find("X");
    let blast = rig.frame()[at].bg;
    assert_eq!(rig.keys("tab").frame()[at].bg, blast);
}

#[test]
fn evidence_of_cleanup_shows_the_cell_as_it_was_left() {
    use crate::game::Action::{Dig, Flag};
    let mut rig = Rig::expert();
    let mut game = crate::testing::played(
        ".*........*. ............ ............",
        &[(Dig, 2, 5), (Flag, 0, 1), (Dig, 0, 11)],
    );
    game.play(6000, Dig, crate::board::Cell::new(0, 0)).unwrap();
    game.header.origin.given = false;
    game.header.started = Some(rig.now.wall);
    game.header.player = Some("Ada".into());
    store::record(&rig.home, &game).unwrap();
    rig.menu("Best times and coach").keys("tab tab enter").find("cleanup: 1 of 1");
    rig.find("You left r1c1 behind here.");
    rig.find("Before move 3");
}
