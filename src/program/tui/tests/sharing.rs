//! Notes, board codes, the daily boards and positions.

use std::fs;

use super::*;
use crate::Replay;
use crate::program::tui::screens::CopyResult;

const TWO_ROOMS: &str = "..*.. ..... ..*..";
const WIN: &str = "space left left space right right right right space";

impl Rig {
    fn pasting(&mut self, text: &str) -> &mut Self {
        self.app.handle(&Event::Paste(text.to_owned()), self.now);
        self
    }

    fn copied(&mut self) -> Option<String> {
        match self.app.take_task()? {
            crate::program::tui::screens::TerminalTask::Copy(text) => Some(text),
            other => panic!("{other:?}"),
        }
    }

    fn saved_notes(&self) -> Vec<Vec<(usize, String)>> {
        self.library().into_iter().map(|game| game.notes.into_iter().collect()).collect()
    }
}

fn note(step: usize, text: &str) -> (usize, String) {
    (step, text.to_owned())
}

#[test]
fn a_note_on_the_game_in_play_is_saved_and_the_game_goes_on() {
    let mut rig = Rig::on(TWO_ROOMS);
    rig.keys("space v end c").pasting("two\nlines\x1b").keys("enter");
    assert_eq!(rig.saved_notes(), [[note(1, "two\nlines")]]);
    assert!(rig.text().contains("¶ After move 1: two lines"));
    // Saved games opens the very file that the game has locked.
    rig.keys("q m").click_on("Saved games").keys("v space home c x enter q q");
    rig.keys("left left space right right right right space");
    assert!(rig.text().contains("Won in"));
    assert_eq!(rig.saved_notes(), [[note(0, "x"), note(1, "two\nlines")]]);
}

#[test]
fn a_note_follows_a_finished_game_that_was_renamed_or_deleted() {
    let mut rig = Rig::on(TWO_ROOMS);
    let file = rig.keys(WIN).app.session().unwrap().library_file().unwrap().to_owned();
    let renamed = file.with_file_name("best.mtape");
    fs::rename(&file, &renamed).unwrap();
    rig.keys("m esc v end c a enter");
    assert_eq!(Replay::load(&renamed).unwrap().notes()[&3], "a");
    fs::remove_file(renamed).unwrap();
    rig.keys("left c b enter");
    assert_eq!(rig.saved_notes(), [[note(2, "b"), note(3, "a")]]);
}

#[test]
fn a_note_is_found_reached_and_removed() {
    let mut rig = Rig::on(TWO_ROOMS);
    rig.keys(WIN).keys("n m").click_on("Saved games").keys("enter home right c");
    rig.pasting(&"Look left. ".repeat(200)).keys("enter");
    assert!(rig.text().contains("up to 2000 characters"));
    rig.keys("ctrl-u").pasting(&"Look left. ".repeat(30)).keys("enter home right");
    insta::assert_snapshot!(rig.text());
    assert!(rig.keys("q / x y enter").text().contains("No game passes"));
    assert!(rig.keys("/").pasting("LEFT look").keys("enter").text().contains("¶ Look left."));
    rig.keys("enter home right c").click_on("Remove");
    assert_eq!(rig.saved_notes(), [[]]);
}

#[test]
fn a_copied_result_can_be_pasted_into_the_menu() {
    let mut rig = Rig::on(TWO_ROOMS);
    rig.keys(WIN).keys("e").click_on("Board code");
    let copied = rig.copied().unwrap();
    assert!(!rig.text().contains("Copied"));
    rig.app.report_copy(CopyResult::Copied);
    insta::assert_snapshot!(rig.text());
    rig.keys("esc").menu("New game").click_on("Code").pasting(&copied).keys("enter space");
    let game = rig.app.session().unwrap().replay();
    assert_eq!((game.layout(), game.header.origin.given), (Some(&layout(TWO_ROOMS)), true));
}

#[test]
fn an_expert_code_that_is_selected_by_hand_gives_the_board_and_its_start() {
    for width in [80, 50] {
        let mut rig = Rig::expert().with_samples();
        rig.menu("Saved games").keys("/").pasting("expert").keys("enter e").click_on("Board code");
        let sent = crate::formats::Given::pasted(&rig.copied().unwrap()).unwrap().unwrap();
        rig.app.report_copy(CopyResult::LeftToTerminal);
        rig.app.resize(width, 24);
        let screen = rig.text();
        let rows = screen.lines().skip_while(|row| !row.starts_with("minetape Expert"));
        let selected = Vec::from_iter(rows.take_while(|row| !row.is_empty())).join("\n");
        rig.app.resize(80, 24);
        rig.keys("esc").menu("New game").click_on("Code").pasting(&selected).keys("enter");
        let plan = rig.app.session().unwrap().plan_again().unwrap();
        assert_eq!(plan.layout.as_deref(), Some(&sent.layout), "{screen}");
        assert_eq!(plan.origin.start, sent.start);
    }
}

#[test]
fn a_code_that_does_not_fit_is_not_offered_for_selection() {
    let rows = vec![".".repeat(100); 100].join(" ");
    let mut rig = Rig::on(&rows.replacen('.', "*", 1));
    rig.keys("space e").click_on("Board code");
    rig.app.report_copy(CopyResult::LeftToTerminal);
    rig.find("share` prints it");
    assert!(!rig.text().contains("select it"));
}

#[test]
fn a_position_is_called_copied_only_when_that_is_known() {
    let mut rig = Rig::expert();
    rig.menu("Analysis board");
    assert!(rig.app.takes_text());
    for (result, words) in
        [(CopyResult::LeftToTerminal, "was asked to copy"), (CopyResult::Copied, "Copied.")]
    {
        rig.keys("e").click_on("Copy as text");
        assert!(!rig.text().contains("Copied"));
        rig.app.report_copy(result);
        rig.find(words);
    }
    assert!(!rig.keys("q").app.takes_text());
}

#[test]
fn the_daily_menu_tells_the_streak_and_what_is_solved() {
    let mut rig = Rig::expert();
    rig.menu("New game").click_on("Daily").keys("enter");
    let plan = rig.app.session().unwrap().plan_again().unwrap();
    let layout = plan.layout.clone().unwrap();
    let mut session = Session::new(&rig.home, plan, Some("Ada".to_owned()));
    let safe_cells = layout.size().cells().filter(|&cell| !layout.is_mine(cell));
    for cell in [crate::Cell::default()].into_iter().chain(safe_cells) {
        session.click_now(crate::Action::Dig, Some(cell), rig.now).unwrap();
    }
    insta::assert_snapshot!(rig.menu("New game").click_on("Daily").text());
    assert!(rig.keys("enter").text().contains("already solved"));
    rig.menu("New game").click_on("Daily").keys("down down").pasting("2026-12-26");
    assert!(rig.keys("enter").text().contains("not out yet"));
    rig.keys("left left enter");
    let origin = &rig.app.session().unwrap().replay().header.origin;
    assert_eq!(origin.daily, "2026-12-24".parse().ok());
}

#[test]
fn a_stray_click_keeps_a_typed_note_and_saved_games_takes_one_on_the_game() {
    let mut rig = Rig::on(TWO_ROOMS);
    rig.keys(WIN).keys("m").click_on("Saved games").keys("c o h").click_on("Saved games");
    rig.click_on("Save ").find("¶ oh");
    assert_eq!(rig.saved_notes(), [[note(0, "oh")]]);
}

#[test]
fn a_daily_result_can_be_pasted_into_the_menu_too() {
    let mut rig = Rig::expert();
    let message = "minetape daily: won\nPlay it with minetape play --daily --date 2026-12-20 --level beginner";
    rig.menu("New game").click_on("Code").pasting(message).keys("enter");
    let header = &rig.app.session().unwrap().replay().header;
    assert_eq!(
        (header.origin.daily, header.rules.shape),
        ("2026-12-20".parse().ok(), Level::Beginner.shape())
    );
}

#[test]
fn whoever_opens_a_game_with_a_note_is_led_to_it() {
    let mut rig = Rig::on(TWO_ROOMS);
    rig.keys(WIN).keys("v home right c o h enter end");
    rig.app.resize(160, 45);
    rig.find("¶ note");
    rig.keys("]").find("After move 1: oh");
}
