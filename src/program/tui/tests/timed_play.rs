//! Playing for time: tournament rules, the level keys, the clock, live counters and restarts.

use super::*;
use crate::board::{Cell, FirstDig};
use crate::program::play::NextGame;

impl Rig {
    pub(super) fn tournament(level: Level) -> Self {
        Self::new(Plan::new(
            Rules { first_dig: FirstDig::Safe, ..Rules::standard(level.shape()) },
            3,
        ))
    }

    fn rules(&self) -> Rules {
        self.app.session().unwrap().replay().header.rules
    }

    fn next_start(&self, settings: &str) -> NextGame {
        NextGame::new(&Settings::parse(settings).unwrap(), &self.home)
    }

    /// Clicks on the safe cells, or else the mines, in reading order until the game is over.
    pub(super) fn finish(&mut self, on_mines: bool) -> &mut Self {
        let layout = self.app.session().unwrap().game().layout().unwrap().clone();
        let (area, size) = (self.board_area(), layout.size());
        let (across, down) = (area.width / size.width() as u16, area.height / size.height() as u16);
        for (row, col) in
            (0..size.height()).flat_map(|row| (0..size.width()).map(move |col| (row, col)))
        {
            let (game, cell) = (self.app.session().unwrap().game(), Cell::new(row as _, col as _));
            if !game.outcome().is_over()
                && layout.is_mine(cell) == on_mines
                && game.view().tile(cell).is_diggable()
            {
                self.wait(130);
                self.click_at((area.x + col as u16 * across, area.y + row as u16 * down));
            }
        }
        self
    }

    pub(super) fn click_at(&mut self, at: (u16, u16)) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), at);
        self.mouse(MouseEventKind::Up(MouseButton::Left), at);
    }
}

#[test]
fn a_late_click_presses_no_button_of_the_result() {
    let mut rig = Rig::expert();
    let button = rig.keys("space").finish(true).find("New game");
    rig.wait(200);
    rig.click_at(button);
    rig.find("Lost after");
    rig.wait(300);
    rig.frame();
    rig.click_at(button);
    assert!(!rig.app.session().unwrap().has_begun());
}

#[test]
fn expert_has_its_counters_and_stays_put_for_its_result() {
    let mut rig = Rig::tournament(Level::Expert);
    rig.keys("space L L f K f").wait(500);
    insta::assert_snapshot!("tournament", rig.text());
    let board = rig.board_area();
    assert_eq!(rig.finish(true).board_area(), board);
    for words in ["3BV ", "3BV/s ", "efficiency ", "clicks/s"] {
        rig.find(words);
    }
}

#[test]
fn every_way_of_pausing_ends_the_tournament_standing_and_says_so() {
    for (pause, go_on) in [("p", "p"), ("m", "esc"), ("?", "esc"), ("ctrl-s", "esc")] {
        let mut rig = Rig::tournament(Level::Beginner);
        rig.keys("space").find("tournament rules");
        rig.keys(pause).keys(go_on).find("Not a tournament game: it was paused.");
        rig.finish(false).find("Not a tournament game");
        assert!(!rig.library()[0].is_tournament());
    }
    let mut rig = Rig::tournament(Level::Beginner);
    rig.keys("space m").find("paused: not a tournament game");
}

#[test]
fn a_casual_game_has_no_word_of_tournaments() {
    let mut rig = Rig::expert();
    let screen = rig.keys("space p p").text();
    assert!(!screen.contains("ournament") && !screen.contains("clicks"), "{screen}");
}

#[test]
fn tournament_rules_are_chosen_remembered_and_left_in_new_game() {
    let mut rig = Rig::expert();
    rig.menu("New game...").click_on("tournament").keys("enter").find("tournament rules");
    assert_eq!(rig.next_start("").rules.why_casual(), None);
    rig.menu("New game...").click_on("Custom").click_on("+10").keys("enter").find("standard size");
    rig.click_on("classic").keys("enter");
    assert_eq!(
        [rig.rules(), rig.next_start("").rules].map(|rules| rules.first_dig),
        [FirstDig::Opening; 2]
    );
    let by_setting = rig.next_start("tournament = true\nno_guess = true\nlevel = 'expert'");
    assert_eq!(by_setting.rules.why_casual(), None);
}

#[test]
fn digits_deal_the_levels_and_beginner_is_the_last_one_played() {
    let mut rig = Rig::expert();
    assert_eq!(rig.keys("1").rules().shape, Level::Beginner.shape());
    rig.menu("New game...").click_on("8x8").click_on("strict").keys("right enter");
    for (key, level) in [("2", Level::Intermediate), ("1", Level::Beginner8), ("3", Level::Expert)]
    {
        let rules = rig.keys("space").keys(key).rules();
        assert_eq!((rules.shape, rules.why_casual()), (level.shape(), None));
    }
    assert_eq!(rig.next_start("").beginner, Level::Beginner8.shape());
}

#[test]
fn the_clock_and_the_measures_are_chosen_in_settings() {
    let mut rig = Rig::expert();
    rig.menu("Settings").click_on("hundredths").click_on("nothing more").click_on("clicks/s");
    rig.keys("esc").click_on("time ▸").click_on("STNB");
    insta::assert_snapshot!("measures", rig.text());
    rig.keys("esc esc space").wait(1230);
    rig.find("1.23 s");
    rig.find("clicks/s     0.8");
    rig.menu("Settings").click_on("hidden").keys("esc").find("--- s");
    rig.finish(true).find("STNB");
    assert!(!rig.text().contains("--- s"));
}

#[test]
fn false_starts_are_all_saved_without_reading_the_library_again() {
    let mut rig = Rig::expert();
    for _ in 0..3 {
        rig.keys("space n space").finish(true).keys("n");
    }
    // Every scan that finds a new game writes the index.
    assert!(!rig.home.data_file("index.cache").exists());
    rig.keys("space").wait(6000);
    rig.keys("n").find("today: 0 won of 1");
    assert_eq!(rig.library().len(), 7);
}
