//! The coach, the bests and the charts.

use chrono::TimeDelta;

use super::*;
use crate::board::{Cell, Layout, Size};
use crate::game::Action::{Dig, Flag};

impl Rig {
    /// Ada's games, one a day. She is slow at a 1-2-1, though less so each day, and she loses every
    /// third game on it.
    pub(super) fn with_a_history(self) -> Self {
        for day in 0..18_u32 {
            // Each board is a new one, with the two mines of a 1-2-1 in a column of its own.
            let col = 2 + day as u16;
            let mines = [Cell::new(0, col), Cell::new(2, col), Cell::new(0, 25)];
            let mut game = Replay::new(Layout::new(Size::new(26, 3).unwrap(), mines).unwrap());
            game.header.origin.given = false;
            game.header.id = Some(day.into());
            game.header.player = Some("Ada".into());
            game.header.started = Some(self.now.wall - TimeDelta::days((30 - day).into()));
            let last_row = if day % 3 == 2 { 0 } else { 1 };
            for (time_ms, row, col) in [(0, 0, 0), (300, 0, 0), (600, 2, 25)] {
                game.play(time_ms, Dig, Cell::new(row, col)).unwrap();
            }
            game.play(9000 - 200 * day + day % 4 * 500, Dig, Cell::new(last_row, col)).unwrap();
            store::record(&self.home, &game).unwrap();
        }
        self
    }
}

fn records() -> Rig {
    let mut rig = Rig::expert().with_a_history();
    rig.menu("Best times and coach");
    rig
}

#[test]
fn a_finding_opens_its_moments_from_game_to_game_and_its_practice() {
    let mut rig = records();
    insta::assert_snapshot!("coach", rig.text());
    rig.keys("enter").find("1-2-1: 1 of 12");
    rig.find("You waited 9.3 s here.");
    rig.keys("] ]").find("1-2-1: 3 of 12");
    rig.keys("[ [ [").find("1-2-1: 12 of 12");
    rig.keys("esc esc t").find("1-2-1, in your game of");
    rig.keys("esc down down enter").find("dead clicks: 1 of 12");
    rig.find("Then 1 dead click");
    rig.keys("esc t").find("No exercise trains this");
}

fn with_one_game_on_another_level() -> Rig {
    let rig = Rig::expert().with_a_history();
    let mut game = crate::testing::played("...*....", &[(Dig, 0, 0), (Dig, 0, 7)]);
    game.header.origin.given = false;
    (game.header.id, game.header.player) = (Some(99), Some("Ada".into()));
    game.header.started = Some(rig.now.wall);
    store::record(&rig.home, &game).unwrap();
    rig
}

#[test]
fn one_game_on_another_level_does_not_draw_the_coach_there() {
    let mut rig = with_one_game_on_another_level();
    rig.menu("Best times and coach").find("Your last 12 wins");
    rig.keys("left").find("Your last win took");
}

#[test]
fn idle_flags_are_practised_against_par() {
    let mut rig = Rig::expert();
    let mut game = Replay::new(crate::testing::layout("...*...."));
    game.header.origin.given = false;
    (game.header.id, game.header.player) = (Some(1), Some("Ada".into()));
    game.header.started = Some(rig.now.wall);
    for (time_ms, action, col) in [(0, Dig, 0), (300, Flag, 3), (900, Dig, 7)] {
        game.play(time_ms, action, Cell::new(0, col)).unwrap();
    }
    store::record(&rig.home, &game).unwrap();
    rig.menu("Best times and coach")
        .keys("tab tab")
        .click_on("idle flags")
        .keys("esc t")
        .find("to race par");
}

#[test]
fn the_drill_on_a_finding_counts_its_moments_and_ends() {
    let mut rig = records();
    rig.keys("t").find("1 of 12");
    rig.find("in the game");
    rig.find("9.3");
    for place in 2..=12 {
        rig.menu("Skip").find(&format!("{place} of 12"));
    }
    rig.menu("Skip").find("You solved 0 of 12");
    rig.find("Your last 12 wins");
}

#[test]
fn saved_games_are_filtered_by_year_as_records_are() {
    let mut rig = records();
    rig.keys("esc").menu("Saved games").keys("/").click_on(" 2026 ").keys("enter").find("18 games");
    rig.keys("/ 2 0 2 6 - 1 1 enter").find("6 games");
    rig.keys("/").paste("custom won time < 7 nf").keys("enter").find("3 games");
    rig.keys("/").paste("won tim<7").keys("enter").find("`tim` is no measure");
}

#[test]
fn the_tabs_share_one_filter() {
    let mut rig = records();
    insta::assert_snapshot!("bests", rig.keys("tab").text());
    rig.keys("/").click_on("30 days").click_on("with flags").keys("enter").find("No games fit");
    rig.keys("/").click_on("no flags").keys("enter").find("11 won of 17");
    rig.keys("tab").find("★ best so far in this period");
    rig.keys("tab").find("Your last 11 wins");
}

#[test]
fn a_point_of_a_chart_opens_its_game() {
    let mut rig = records();
    insta::assert_snapshot!("progress", rig.keys("tab tab").text());
    rig.keys("[").find("◎ 6.60 s");
    rig.keys("enter").find("won in 6.60");
    rig.keys("esc").click_on("◎").find("won in 6.60");
}

#[test]
fn every_lesson_that_the_coach_names_exists() {
    use crate::program::library::{Practice, Weakness};
    use crate::report::LossCause::{PoorGuess, WrongFlag};
    for cause in [PoorGuess, WrongFlag] {
        let practice = Weakness::Loss(cause).practice();
        assert!(
            crate::program::play::Lesson::all()
                .any(|it| practice == Some(Practice::Lesson(it.name())))
        );
    }
}

#[test]
fn the_level_that_is_selected_in_bests_is_that_of_every_tab() {
    let mut rig = with_one_game_on_another_level();
    rig.menu("Best times").keys("tab right enter").find("won in 5.80");
    rig.keys("esc up").find("1 won of 1");
    rig.keys("tab").find("◂ 8x1/1 ▸");
    rig.keys("tab tab").click_on("26x3/3").keys("tab").find("◂ 26x3/3 ▸");
}

#[test]
fn the_longest_term_of_the_help_has_a_gap_after_it() {
    Rig::expert().keys("?").click_on("Terms").find("Best quarter Your wins");
}
