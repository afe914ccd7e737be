//! The board stays where it is, and a second click acts on nothing that has just appeared.

use super::screens::{LOSE, ROOMS};
use super::*;
use crate::board::FirstDig;

impl Rig {
    fn double_click_on(&mut self, text: &str) -> &mut Self {
        self.wait(500);
        let (column, row) = self.find(text);
        self.click_at((column, row));
        self.wait(300);
        self.click_at((column + 1, row));
        self
    }

    fn has_begun(&self) -> bool {
        self.app.session().unwrap().has_begun()
    }
}

#[test]
fn the_board_and_the_face_stay_put_when_a_game_ends() {
    for level in [Level::Beginner, Level::Intermediate, Level::Expert] {
        for first_dig in [FirstDig::Opening, FirstDig::Safe] {
            let plan = Plan::new(Rules { first_dig, ..Rules::standard(level.shape()) }, 3);
            let (mut playing, mut ended) = (Rig::new(plan.clone()), Rig::new(plan));
            ended.keys("space").finish(true).find("Lost after");
            for (width, height) in [(64, 16), (70, 24), (80, 24), (90, 20), (120, 30), (200, 55)] {
                playing.app.resize(width, height);
                ended.app.resize(width, height);
                assert_eq!(playing.board_area(), ended.board_area(), "{level:?} {width}");
                assert_eq!(playing.find("•‿•"), ended.find("x_x"), "{level:?} {width}");
            }
        }
    }
}

#[test]
fn a_double_click_on_a_button_a_row_or_a_paused_board_acts_once() {
    let routes: [(&str, &str); 6] = [
        (LOSE, "Undo, and play on"),
        ("m", "Settings"),
        ("m", "Saved games"),
        ("m enter", "  Play  "),
        ("space ctrl-s", "Save to a file"),
        ("space home p", "Paused"),
    ];
    for (keys, label) in routes {
        let (mut once, mut twice) = (Rig::expert(), Rig::expert());
        once.keys(keys).wait(500);
        let at = once.find(label);
        once.click_at(at);
        once.wait(300);
        twice.keys(keys).double_click_on(label);
        let clicks = |rig: &Rig| rig.app.session().unwrap().game().clicks().total();
        assert_eq!((clicks(&twice), twice.app.context()), (clicks(&once), once.app.context()));
        assert_eq!(twice.text().lines().nth(22), once.text().lines().nth(22), "{label}");
    }
}

#[test]
fn a_double_click_on_a_folder_enters_that_one_only() {
    let mut rig = Rig::expert();
    std::fs::create_dir_all(rig.file("games/inner")).unwrap();
    rig.keys("ctrl-o").double_click_on("games/").find("inner/");
}

#[test]
fn a_dig_just_under_the_face_follows_a_restart_at_once() {
    let mut rig = Rig::expert();
    let (column, row) = rig.keys("space").find("•‿•");
    rig.click_at((column, row));
    assert!(!rig.has_begun());
    rig.click_at((column, row + 1));
    assert!(rig.has_begun());
}

#[test]
fn a_button_that_stays_takes_every_click() {
    let mut rig = Rig::on(ROOMS);
    rig.keys(super::screens::WIN).keys("v home").double_click_on("▸   ▸|").find("2/3");
}
