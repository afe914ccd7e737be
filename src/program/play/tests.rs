//! Saving a game to a file, continuing that file, and undoing a loss.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::*;
use crate::board::Cell;
use crate::files::IfExists;
use crate::game::{Action, Outcome, Rules};
use crate::program::library::{Destination, Entry, Home, OwnNames, annotate, records, scan};
use crate::program::settings::Settings;
use crate::replay::{Header, Replay};
use crate::testing::layout;

fn at_minute(minute: u32) -> Now {
    Now { steady: Duration::ZERO, wall: format!("2026-12-25T18:{minute:02}:00Z").parse().unwrap() }
}

struct Player {
    home: Home,
    file: PathBuf,
    _folder: tempfile::TempDir,
}

impl Player {
    /// A ranked game with one dig, saved to a file. Its mine is at the top left.
    fn with_a_saved_game() -> (Self, Session) {
        let folder = tempfile::tempdir().unwrap();
        let (home, file) = (Home::at(&folder.path().join("home")), folder.path().join("my.mtape"));
        let layout = layout("*.. ...");
        let mut header = Header::anonymous(Rules::standard(layout.shape()));
        header.id = Some(7);
        let mut session =
            Session::continuing(&home, Replay::on_layout(header, layout.into()), None);
        dig(&mut session, 0, 1);
        session.save_to(to(&file)).unwrap();
        (Self { home, file, _folder: folder }, session)
    }

    fn library(&self) -> Vec<Entry> {
        scan(&self.home, crate::cancel::NEVER).unwrap()
    }

    fn open(&self) -> Resumed {
        Resumed::file(&self.home, &self.library(), &self.file, None, None, at_minute(0)).unwrap()
    }

    fn start(&self) -> Session {
        Resumed::last_or_new(&self.home, &Settings::parse("").unwrap()).session
    }

    /// The games, wins and win rate in the records.
    fn records(&self) -> (usize, usize, Option<f64>) {
        let level = records(&self.library(), &OwnNames(Vec::new())).remove(0);
        (level.games.begun(), level.games.won, level.win_rate())
    }
}

fn to(path: &Path) -> Destination {
    Destination::new(path, IfExists::Refuse, None).unwrap()
}

fn dig(session: &mut Session, row: u16, col: u16) {
    session.unpause(at_minute(0));
    session.click_now(Action::Dig, Some(Cell::new(row, col)), at_minute(0)).unwrap();
}

fn win(session: &mut Session) {
    dig(session, 1, 0);
    dig(session, 0, 2);
    assert_eq!(session.game().outcome(), Outcome::Won);
}

fn moves_in(path: &Path) -> usize {
    Replay::load(path).unwrap().game().moves()
}

#[test]
fn a_save_that_fails_leaves_the_earlier_file_being_recorded() {
    let (player, mut session) = Player::with_a_saved_game();
    let taken = player.file.with_file_name("taken.mtape");
    let destination = to(&taken);
    fs::write(&taken, "other").unwrap();
    assert!(session.save_to(destination).is_err() && session.save_problem().is_none());
    dig(&mut session, 1, 0);
    assert_eq!((moves_in(&player.file), fs::read(&taken).unwrap()), (2, b"other".into()));
}

#[test]
fn a_file_that_is_behind_catches_up_and_keeps_its_notes() {
    let (player, session) = Player::with_a_saved_game();
    drop(session);
    dig(&mut player.start(), 1, 0);
    annotate::edit_file(&player.home, &player.file, |game| game.set_note(1, "mine")).unwrap();

    let Resumed { mut session, warning } = player.open();
    assert_eq!((warning, moves_in(&player.file)), (None, 2));
    assert!(session.awaits_player() && session.hides_its_board());
    win(&mut session);
    let saved = Replay::load(&player.file).unwrap();
    assert_eq!((saved.outcome(), saved.notes()[&1].as_str()), (Outcome::Won, "mine"));
    assert_eq!((player.library().len(), player.records()), (1, (1, 1, Some(1.0))));
}

#[test]
fn a_file_that_is_ahead_brings_the_library_up_to_date_and_sheds_no_hint() {
    let (player, mut session) = Player::with_a_saved_game();
    let original = session.library_file().unwrap().to_owned();
    let early = fs::read(&original).unwrap();
    dig(&mut session, 1, 0);
    drop(session);
    fs::write(&original, early).unwrap();
    player.start().take_hint(at_minute(0));

    let Resumed { session, warning } = player.open();
    assert_eq!((warning, moves_in(&original), player.library().len()), (None, 2, 1));
    assert!(session.game().hinted() && !session.hides_its_board());
}

#[test]
fn a_read_only_file_stays_as_it_is_and_its_game_goes_on() {
    let (player, session) = Player::with_a_saved_game();
    drop(session);
    let mut permissions = fs::metadata(&player.file).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&player.file, permissions).unwrap();

    let Resumed { mut session, warning } = player.open();
    assert!(warning.unwrap().to_string().contains("read-only"));
    win(&mut session);
    assert_eq!((moves_in(&player.file), player.records()), (1, (1, 1, Some(1.0))));
}

#[test]
fn a_file_of_the_game_in_play_joins_it() {
    let (player, session) = Player::with_a_saved_game();
    drop(session);
    let mut live = LiveGame::new(player.start());
    assert_eq!(live.continue_in(&player.file), Some(Ok(())));
    assert_eq!(live.continue_in(&player.file), Some(Ok(())));
    dig(&mut live.session, 1, 0);
    assert_eq!((moves_in(&player.file), player.library().len()), (2, 1));
}

#[test]
fn any_number_of_undos_leave_one_loss_and_one_more_row() {
    let (player, mut session) = Player::with_a_saved_game();
    for minute in 1..=3 {
        dig(&mut session, 0, 0);
        session = session.undo_loss(&player.home, at_minute(minute)).unwrap();
        assert_eq!((moves_in(&player.file), player.library().len()), (1, 2));
    }
    drop(session);
    assert_eq!(player.start().replay().tags(), ["after undo"]);
    let Resumed { mut session, warning } = player.open();
    win(&mut session);
    assert_eq!((warning, Replay::load(&player.file).unwrap().outcome()), (None, Outcome::Won));
    assert_eq!((player.library().len(), player.records()), (2, (1, 0, Some(0.0))));
}

#[test]
fn an_undo_leaves_a_file_that_was_changed_since_the_loss() {
    let (player, mut session) = Player::with_a_saved_game();
    dig(&mut session, 0, 0);
    annotate::edit_file(&player.home, &player.file, |game| game.set_note(2, "ouch")).unwrap();
    let undone = session.undo_loss(&player.home, at_minute(1)).unwrap();
    assert_eq!(Replay::load(&player.file).unwrap().notes()[&2], "ouch");
    assert_eq!(undone.files().count(), 2);
}

#[test]
fn the_game_that_resumes_by_itself_goes_on_in_its_file_too() {
    let (player, session) = Player::with_a_saved_game();
    drop(session);
    let mut session = player.start();
    session.unpause(at_minute(0));
    dig(&mut session, 1, 0);
    assert_eq!(Replay::load(&player.file).unwrap().game().moves(), 2);
}

#[test]
fn a_game_that_was_opened_resumes_at_the_next_start_though_it_had_been_given_up() {
    let (player, mut session) = Player::with_a_saved_game();
    let plan = session.plan_again().unwrap();
    Session::new(&player.home, plan, None).succeed(&mut session, at_minute(0));
    assert!(!player.start().has_begun());
    drop(player.open());
    assert!(player.start().has_begun());
}
