//! The Save and Open dialogs, and the colour of notices.

use std::fs;
use std::path::PathBuf;

use super::screens::{ROOMS, WIN};
use super::*;
use crate::game::Outcome;
use crate::program::tui::screens::as_typed;

impl Rig {
    pub(super) fn file(&self, name: &str) -> PathBuf {
        name.split('/').fold(self._folder.path().to_owned(), |path, part| path.join(part))
    }

    fn typing(&mut self, text: &str) -> &mut Self {
        self.app.handle(&Event::Paste(text.into()), self.now);
        self
    }

    fn shows_in_red(&mut self, text: &str) -> bool {
        let at = self.find(text);
        Some(self.frame()[at].fg) == Theme::new(ThemeName::Dark).bad().fg
    }
}

/// A game after one move, beside an empty folder `games`.
fn begun() -> Rig {
    let mut rig = Rig::on(ROOMS);
    fs::create_dir(rig.file("games")).unwrap();
    rig.keys("space");
    rig
}

const REST_OF_WIN: &str = "h h space L space";

#[test]
fn a_path_writes_the_file_that_is_shown_and_the_game_goes_on_in_it() {
    for (typed, written) in [
        ("my.mtape", "my.mtape"),
        ("games/my", "games/my.mtape"),
        ("'games/../v1.2 x.MTAPE'", "v1.2 x.MTAPE"),
        ("games/", "games/2026-12-25_18-04-00_5x3-2.mtape"),
    ] {
        let mut rig = begun();
        let file = rig.file(written);
        rig.keys("ctrl-s").typing(typed).find(&as_typed(&file));
        rig.keys("enter").find("Saved");
        assert_eq!(Replay::load(&file).unwrap().game().moves(), 1);
        rig.keys(REST_OF_WIN);
        assert_eq!(Replay::load(&file).unwrap().outcome(), Outcome::Won);
        let chosen_name = file.file_stem().unwrap().to_str().filter(|_| typed != "games/");
        assert_eq!(rig.library()[0].name.as_deref(), chosen_name);
        // Saving again has nothing to ask.
        rig.keys("ctrl-s enter").find(&format!("Saved {}", as_typed(&file)));
    }
}

#[test]
fn a_file_is_saved_opened_and_finished_by_mouse_alone() {
    let mut rig = begun();
    rig.click_on("menu")
        .click_on("Save...")
        .click_on("Save to a file")
        .click_on("games/")
        .click_on("..  up");
    rig.click_on("games/").click_on("  Save  ").find("Saved");
    let file = rig.file("games/2026-12-25_18-04-00_5x3-2.mtape");
    rig.click_on("menu").click_on("Open...").click_on("2026-12-25_18");
    rig.click_on("Go on playing").keys(REST_OF_WIN);
    assert_eq!(Replay::load(file).unwrap().outcome(), Outcome::Won);
    assert_eq!(rig.library().len(), 1);
}

#[test]
fn an_older_copy_of_the_game_in_play_catches_up_and_goes_on() {
    let mut rig = begun();
    let copy = rig.file("copy.mtape");
    fs::copy(rig.app.session().unwrap().library_file().unwrap(), &copy).unwrap();
    rig.keys("h h space ctrl-o c o tab enter").find("Unfinished, after 1 move");
    rig.keys("enter L space");
    assert_eq!(Replay::load(copy).unwrap().outcome(), Outcome::Won);
    assert!(matches!(&rig.library()[..], [game] if game.standing.is_ranked()));
}

#[test]
fn tab_completes_as_far_as_the_names_agree() {
    let mut rig = begun();
    fs::create_dir(rig.file("gala")).unwrap();
    rig.keys("ctrl-s . / G tab").find("> ./ga ");
    rig.keys("m tab x enter");
    assert!(rig.file("games/x.mtape").is_file());
}

#[test]
fn a_long_folder_scrolls_by_key_and_by_click() {
    let mut rig = begun();
    (10..40).for_each(|number| fs::create_dir(rig.file(&format!("games/d{number}"))).unwrap());
    assert!(!rig.keys("ctrl-o").click_on("games/").text().contains("d20/"));
    rig.click_on("↓ more").find("d20/");
    let last = as_typed(&rig.file("games/d39"));
    rig.keys("pagedown pagedown pagedown pagedown enter").find(&last);
}

#[test]
fn a_bad_path_is_explained_and_stays_in_the_field() {
    let mut rig = begun();
    rig.keys("ctrl-s").typing("nowhere/x").keys("enter").find("> nowhere/x");
    assert!(rig.shows_in_red("Cannot save: no such folder"));
    rig.keys("esc ctrl-o x enter").find("Cannot open: ");
}

#[test]
fn a_write_that_fails_after_encoding_keeps_the_dialog() {
    let mut rig = Rig::on(ROOMS);
    let too_long = format!("{}.json", "x".repeat(300));
    rig.keys(WIN).keys("ctrl-s").typing(&too_long).keys("enter").find("x.json");
    assert!(rig.shows_in_red("Cannot save: "));
}

#[test]
fn a_file_is_replaced_only_after_asking() {
    let mut rig = begun();
    let file = rig.file("old.mtape");
    fs::write(&file, "precious").unwrap();
    rig.keys("ctrl-s").typing("old.mtape").keys("enter").find("old.mtape exists");
    rig.keys("enter").find("> old.mtape");
    assert_eq!(fs::read(&file).unwrap(), b"precious");
    rig.keys("enter").click_on("Replace it").find("Saved");
    assert_eq!(Replay::load(&file).unwrap().game().moves(), 1);
}

#[test]
fn a_name_that_ends_in_an_extension_gets_no_second_one() {
    let mut rig = Rig::expert();
    let mut game = crate::testing::played(ROOMS, &[(crate::Action::Dig, 0, 0)]);
    game.set_name("my.mtape");
    store::record(&rig.home, &game).unwrap();
    rig.menu("Saved games").keys("e").click_on("Other formats").click_on("minetape file");
    rig.keys("enter");
    assert!(rig.file("my.mtape").is_file());
}

#[test]
fn a_position_opens_from_any_screen_and_is_saved_as_text() {
    let mut rig = begun();
    fs::write(rig.file("p.txt"), "3x2x2\nHHH\n121\n").unwrap();
    rig.menu("Best times and coach").keys("ctrl-o").click_on("p.txt").has_title("Analysis");
    rig.keys("ctrl-s q enter");
    assert!(fs::read_to_string(rig.file("q.txt")).unwrap().contains("121"));
}

#[test]
fn a_refusal_in_which_nothing_failed_is_not_red() {
    let mut rig = Rig::expert();
    assert!(!rig.keys("ctrl-s").shows_in_red("open a cell first"));
    assert!(!rig.keys("u").shows_in_red("nothing to undo"));
    assert!(!rig.keys("space y").shows_in_red("again for a hint"));
    assert!(!rig.menu("Analysis board").keys("u").shows_in_red("nothing to undo"));
    assert!(rig.typing("hello").shows_in_red("That is no position"));
}

#[test]
fn the_menu_opens_on_new_game_everywhere() {
    for screen in ["Saved games", "Best times and coach", "Analysis board", "Learn"] {
        begun().menu(screen).keys("m").find("▸ New game");
    }
}

#[test]
fn the_daily_board_has_a_level_of_its_own() {
    let mut rig = begun();
    rig.menu("New game").click_on("Daily").click_on("Expert").keys("enter");
    let header = &rig.app.session().unwrap().replay().header;
    assert_eq!(header.rules.shape, Level::Expert.shape());
    assert_eq!(header.origin.daily, "2026-12-25".parse().ok());
}

#[test]
fn a_copy_of_the_game_in_play_with_a_note_of_its_own_is_still_that_game() {
    let mut rig = begun();
    let mut copy = rig.app.session().unwrap().replay().clone();
    copy.set_note(1, "mine").unwrap();
    copy.save(rig.file("copy.mtape")).unwrap();
    rig.keys("ctrl-o c o tab enter enter").keys(REST_OF_WIN);
    assert!(matches!(&rig.library()[..], [game] if game.is_ranked_win() && game.notes.len() == 1));
}

#[test]
fn undo_leaves_a_file_to_which_the_lost_game_was_saved() {
    let mut rig = begun();
    rig.keys("k space ctrl-s").typing("loss.mtape").keys("enter u").find("after undo");
    assert_eq!(Replay::load(rig.file("loss.mtape")).unwrap().outcome(), Outcome::Lost);
}

#[test]
fn an_empty_box_leads_to_a_file_unless_there_is_a_name_to_take_away() {
    let mut rig = begun();
    rig.keys("ctrl-s a enter ctrl-s ctrl-u").find("Enter takes the game's name away");
    assert_eq!(rig.keys("enter").library()[0].name, None);
    rig.app.resize(200, 24);
    rig.keys("ctrl-s enter x enter").find("x.mtape, and kept up to date as you play");
    rig.keys("ctrl-o x tab enter").find("updates the file, if yours");
    rig.keys("enter").keys(REST_OF_WIN).keys("ctrl-s enter").find("x.mtape");
    assert!(!rig.text().contains("up to date"));
}
