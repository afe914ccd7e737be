//! Starting on another screen than a game's.

use super::*;
use crate::program::play::GuardedGame;

#[test]
fn a_step_of_an_unfinished_game_is_withheld_until_the_hint_is_paid() {
    let mut rig = Rig::expert();
    rig.keys("space home f K f");
    let file = rig.app.session().unwrap().library_file().unwrap().to_owned();
    let mut watch_from = |step| {
        rig.restart(FirstScreen::Replay(GuardedGame::load(&file).unwrap(), step));
        rig.text()
    };
    assert_eq!(watch_from(None), watch_from(Some(2)));
    rig.keys("space").wait(5000);
    rig.keys("x").find("2/3");
    assert!(rig.library()[0].hinted);
}

#[test]
fn the_help_of_a_drill_has_its_words() {
    let mut rig = Rig::expert();
    assert!(rig.keys("?").text().contains("try moves"));
    rig.restart(FirstScreen::Drill(None));
    let help = rig.keys("?").text();
    assert!(
        help.contains("then the next one")
            && !help.contains("try moves")
            && !help.contains("chord")
    );
}

#[test]
fn a_look_under_a_game_in_the_trash_counts_once_it_is_put_back() {
    let mut rig = Rig::expert();
    let file = rig.keys("space").app.session().unwrap().library_file().unwrap().to_owned();
    rig.keys("n");
    let trashed = crate::program::library::manage::delete(&rig.home, &file).unwrap();
    let in_trash = rig.home.data_file("trash").join(file.file_name().unwrap());
    rig.restart(FirstScreen::Replay(GuardedGame::load(&in_trash).unwrap(), None));
    assert!(!rig.keys("x").text().contains('✹'));
    rig.keys("space x").find("✹");
    crate::program::library::manage::restore(&rig.home, &trashed).unwrap();
    assert!(rig.library()[0].hinted);
}

#[test]
fn a_board_that_the_player_did_not_choose_leaves_the_next_game_as_it_was() {
    let rules = |rig: &Rig| rig.app.session().unwrap().replay().header.rules;
    let routes: [fn(&mut Rig) -> &mut Rig; 4] = [
        |rig| rig.menu("New game").click_on("Daily").keys("enter space"),
        |rig| rig.menu("New game").click_on("Daily").keys("enter space r"),
        |rig| rig.menu("New game").click_on("Code").paste("?b=43&m=g08").keys("enter"),
        |rig| rig.menu("Saved games").keys("/").paste("Lovelace").keys("enter r"),
    ];
    for route in routes {
        let mut rig = Rig::expert().with_samples();
        let chosen = rules(&rig);
        assert_ne!(rules(route(&mut rig)).shape, chosen.shape, "{}", rig.text());
        assert_eq!(rules(rig.keys("n")), chosen);
    }
}
