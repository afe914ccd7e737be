//! Grades and assists on the screen.

use super::*;
use crate::game::{Assist, Difficulty, Kind, Outcome};
use crate::report::{Standing, Unranked};

#[test]
fn the_dialog_deals_an_easy_board_that_the_assist_clears() {
    let mut rig = Rig::expert();
    rig.menu("New game").click_on("no guessing").click_on("easy").click_on("obvious").keys("enter");
    assert!(rig.text().contains("sets no record"), "{}", rig.text());
    rig.keys("space");
    let game = &rig.library()[0];
    assert_eq!((game.outcome, game.kind.difficulty), (Outcome::Won, Difficulty::Easy));
    assert_eq!(game.standing, Standing::Unranked(Unranked::Assisted));
    let text = rig.keys("v end").text();
    assert!(text.contains(", by the assist"), "{text}");
}

#[test]
fn the_report_times_a_stall_and_the_replay_stops_at_it() {
    let mut plan = Plan::new(Rules::standard(crate::board::Level::Beginner.shape()), 0);
    plan.fix(crate::testing::layout("*.* ... ...").into());
    plan.rules.kind = Kind { no_guess: true, assist: Assist::Flags, ..Kind::default() };
    let mut rig = Rig::new(plan);
    rig.keys("down space up up").wait(4000);
    let text = rig.keys("space i").text();
    assert!(text.contains("1 pair stall took 4."), "{text}");
    let text = rig.keys("esc v home ]").text();
    assert!(text.contains("s on a pair stall.") && text.contains("Why move 2?"), "{text}");
}
