//! Unavoidable guesses and fair games on the screen.

use super::*;
use crate::board::{Shape, Size};
use crate::game::{Assist, Difficulty, Guesses, Kind};
use crate::report::GameAnalysis;

const FAIR: Kind = Kind {
    no_guess: false,
    guesses: Guesses::Fair,
    difficulty: Difficulty::Any,
    assist: Assist::Off,
};

fn rule(rig: &Rig) -> Guesses {
    rig.app.session().unwrap().game().rules().kind.guesses
}

#[test]
fn the_review_shows_a_sealed_coin_toss_and_makes_no_drill_of_it() {
    let mut rig = Rig::on("..*. ....");
    rig.keys("left left space right right up space i enter");
    rig.find("needs one mine in ∘◇ or in ∘");
    rig.find("no other cell does, so it will always be a 50/50");
    let text = rig.keys("esc left o").text();
    assert!(text.contains("=  pure chance") && text.matches("50=").count() == 2, "{text}");
    assert_eq!(GameAnalysis::of(rig.app.session().unwrap().replay(), NEVER).unwrap().misses, []);
}

#[test]
fn the_screen_says_when_a_guess_was_forgiven() {
    let shape = Shape::new(Size::new(3, 3).unwrap(), 4).unwrap();
    let mut told = Vec::new();
    for seed in 0..8 {
        let rules = Rules { kind: FAIR, ..Rules::standard(shape) };
        let plan = Plan::new(rules, seed);
        let was_mined = plan.lay(shape.size.centre()).unwrap().is_mine(shape.size.cell(1));
        told.push(Rig::new(plan).keys("space up space").text().contains("Forgiven"));
        assert_eq!(told.last(), Some(&was_mined));
    }
    assert!(told.contains(&true) && told.contains(&false));
}

#[test]
fn the_dialog_chooses_the_rule_and_only_the_same_board_goes_without_it() {
    let mut rig = Rig::expert();
    rig.menu("New game").click_on("strict").click_on("Intermediate").keys("enter");
    assert_eq!(rule(&rig), Guesses::Strict);
    assert_eq!(rule(rig.keys("space r")), Guesses::Luck);
    assert_eq!(rule(rig.keys("n")), Guesses::Strict);
    rig.restart(FirstScreen::Learn(None));
    rig.click_on("Play a game").menu("New game").find("●strict");
}
