//! The list of saved games.

use super::screens::{ROOMS, WIN};
use super::*;

fn titles(rig: &mut Rig) -> String {
    let text = rig.text();
    let line = text.lines().nth(2).unwrap();
    Vec::from_iter(line.split('╭').next().unwrap().split_whitespace()).join(" ")
}

#[test]
fn the_column_of_the_order_shows_and_a_wide_window_has_a_preview() {
    let mut rig = Rig::on(ROOMS);
    rig.keys(WIN).menu("Saved games");
    assert_eq!(titles(&mut rig), "date level result time 3BV 3BV/s player");
    rig.click_on("time").find("by time");
    assert_eq!(titles(&mut rig), "date level result time 3BV 3BV/s player");
    rig.keys("/").paste("ioe>0.5 left>1").keys("enter");
    assert_eq!(titles(&mut rig), "date level result time 3BV left efficiency");
    rig.app.resize(120, 36);
    rig.find("3BV 3/3");
}

#[test]
fn an_empty_list_says_how_to_fill_it() {
    Rig::expert().menu("Saved games").find("minetape import FOLDER");
}

#[test]
fn games_are_grouped_by_sitting_and_repeats_are_kept_but_not_counted() {
    let mut rig = Rig::on(ROOMS);
    rig.keys(WIN).wait(31 * 60_000);
    rig.keys("r space r space r").keys(WIN).wait(29 * 60_000);
    rig.keys("r").keys(WIN).find("today: 1 won of 1");
    insta::assert_snapshot!("sittings", rig.menu("Saved games").text());
    rig.click_on("show 2 false starts").find("unfinished, repeat");
    rig.menu("Best times").find("played here 1 won of 1");
    rig.keys("esc");
    assert_eq!(rig.library().len(), 5);
    rig.keys("esc").wait(6 * 60 * 60_000);
    assert!(!rig.keys("r").keys(WIN).text().contains("today:"));
}

#[test]
fn a_name_is_shown_found_and_suggested_for_a_file() {
    for keys in ["space", WIN] {
        let mut rig = Rig::on(ROOMS);
        rig.keys(keys).keys("ctrl-s x enter ctrl-s a | b : space 王 enter n");
        assert_eq!(rig.library()[0].name.as_deref(), Some("a|b: 王"));
        rig.menu("Saved games").keys("/ B : enter").find("a|b:");
        rig.keys("e").click_on("Web page").find("> a b ");
        rig.keys("esc v").has_title("a|b:");
    }
}

#[test]
fn a_file_from_elsewhere_opens_by_mouse_and_joins_the_library_when_named() {
    let mut rig = Rig::expert();
    let folder = rig._folder.path().join("sent");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(
        folder.join("theirs.mtape"),
        include_bytes!("../../../../replays/beginner-won.mtape"),
    )
    .unwrap();
    rig.menu("Saved games")
        .click_on("open a file")
        .click_on("sent/")
        .click_on("theirs.mtape")
        .find("won in");
    rig.keys("ctrl-s o k enter esc").find("Saved games  1 game");
    assert_eq!(rig.library()[0].name.as_deref(), Some("ok"));
}

#[test]
fn a_game_after_an_undo_has_one_name_and_counts_nowhere() {
    let mut rig = Rig::on(ROOMS);
    rig.keys("space h h space l l k").wait(6000);
    rig.keys("space u j L space").find("after undo");
    rig.find("today: 0 won of 1");
    rig.menu("Saved games").find(": 0 won of 1");
    rig.find("won, after undo");
    rig.menu("Best times").find("0 won of 1");
}

#[test]
fn a_long_level_shows_whole_and_in_words() {
    let mut rig = Rig::expert();
    let mut game = crate::testing::played("..*", &[(crate::game::Action::Dig, 0, 0)]);
    game.header.rules.kind.no_guess = true;
    game.header.rules.kind.difficulty = crate::game::Difficulty::Evil;
    store::record(&rig.home, &game).unwrap();
    rig.menu("Saved games").find("3x1/1 no-guess evil won");
}
