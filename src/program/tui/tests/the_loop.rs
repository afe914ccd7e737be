//! Play, see the result, ask why, try it, play again; and back again by Esc.

use super::screens::{LOSE, ROOMS, WIN};
use super::*;
use crate::board::{Cell, Tile};

#[test]
fn esc_leads_from_everything_back_to_the_result_as_it_was() {
    let mut rig = Rig::expert();
    let result = rig.keys(LOSE).text();
    for (there, back) in [
        ("v", "esc"),
        ("i", "esc"),
        ("i enter", "esc esc esc"),
        ("y", "esc esc"),
        ("v r space", "esc esc"),
        ("v r space r space", "q q"),
    ] {
        assert_ne!(rig.keys(there).text(), result, "{there}");
        let after = rig.keys(back).text();
        assert!(after.lines().skip(1).eq(result.lines().skip(1)), "{there}\n{after}");
        assert_eq!(rig.app.take_task(), None, "{there}");
    }
}

#[test]
fn a_race_from_a_first_screen_goes_back_to_it() {
    let mut rig = Rig::on(ROOMS);
    let file = rig.keys(WIN).app.session().unwrap().library_file().unwrap().to_owned();
    rig.restart(FirstScreen::Replay(
        crate::program::play::GuardedGame::load(&file).unwrap(),
        Some(2),
    ));
    let replay = rig.text();
    assert_eq!(rig.keys("r space q").text(), replay);
    assert_eq!(rig.keys("esc").app.take_task(), None);
    assert!(rig.keys("q").app.take_task().is_some());
}

#[test]
fn a_hint_that_costs_a_record_is_asked_for_twice() {
    let mut rig = Rig::expert();
    rig.keys("space y").find("Press y again for a hint");
    rig.keys("home f y").wait(20_000);
    assert!(!rig.keys("y").library()[0].hinted);
    assert!(rig.keys("y").library()[0].hinted);
}

#[test]
fn space_obeys_flag_mode() {
    let mut rig = Rig::on(ROOMS);
    rig.keys("space tab k space");
    assert_eq!(rig.app.session().unwrap().game().view().tile(Cell::new(0, 2)), Tile::Flag);
}

#[test]
fn a_win_is_placed_among_the_players_own() {
    let mut rig = Rig::on(ROOMS);
    for (layout, wait_ms) in
        [("..*.. ..... ..*..", 0), ("..*.. ..... .*...", 4000), (".*... ..... ..*..", 1000)]
    {
        let mut plan = Plan::new(Rules::standard(Level::Beginner.shape()), 0);
        plan.fix(crate::testing::layout(layout).into());
        let mines = plan.layout.clone().unwrap();
        let mut session = Session::new(&rig.home, plan, Some("Ada".into()));
        for cell in mines.size().cells().filter(|&cell| !mines.is_mine(cell)) {
            session.click_now(crate::Action::Dig, Some(cell), rig.now).unwrap();
            rig.wait(if cell == Cell::default() { 1000 + wait_ms } else { 0 });
        }
    }
    let games = crate::program::library::scan(&rig.home, NEVER).unwrap();
    let placing = crate::program::library::placing(
        &games,
        &crate::program::library::OwnNames(vec!["Ada".into()]),
        games[0].summary().unwrap().identity,
    );
    assert_eq!(placing.as_deref(), Some("Your 2nd best of 3, and 1.0 s under your average."));
}

#[test]
fn settings_say_when_a_tile_size_cannot_be_had() {
    use crate::program::render::Extent;
    use crate::program::tui::drawing::tile_size::PixelScreen;

    let plain = Rig::expert().menu("Settings").text();
    assert!(["Tile size", "sixel", "Other names"].iter().all(|row| !plain.contains(row)));
    let mut rig =
        Rig::under("tile_size = 48", Plan::new(Rules::standard(Level::Expert.shape()), 3));
    rig.menu("Settings").find("Tile size 48 cannot be had here: a text board's tiles are whole");
    let character = Extent { width: 9, height: 18 };
    rig.app.set_pixels(Some(PixelScreen { character, mouse_reports_pixels: true }));
    rig.find("Tile size 48 cannot be had here: this board gets");
    rig.app.resize(200, 60);
    assert!(!rig.text().contains("cannot be had"));
}

#[test]
fn settings_are_written_beside_the_players_comments_and_other_windows_changes() {
    let mut rig = Rig::on(ROOMS);
    rig.menu("Settings");
    insta::assert_snapshot!("settings", rig.text());
    let theirs =
        "# Mine\nplayer = 'Ada'\ntheme = 'dark' # why not\nlevel = 'expert'\n[keys]\nflag = 'z'\n";
    std::fs::write(rig.home.config_file(), theirs).unwrap();
    rig.click_on("light").click_on("Your name").keys("B o enter");
    let written = std::fs::read_to_string(rig.home.config_file()).unwrap();
    let expected = "# Mine\nplayer = \"Bo\"\ntheme = \"light\" # why not\nlevel = 'expert'\naliases = [\"Ada\"]\n[keys]\nflag = 'z'\n";
    assert_eq!(written, expected);
    rig.menu("Settings").click_on("auto");
    let written = std::fs::read_to_string(rig.home.config_file()).unwrap();
    assert_eq!(written, expected.replace("light", "auto"));
}

#[test]
fn a_left_click_on_a_number_can_be_kept_from_chording() {
    let mut rig = Rig::on(".*..* ..... ....* *.*.*");

    rig.menu("Settings")
        .keys("down down down down down down down down left esc home k k space l f");
    let board = rig.board_area();
    for kind in [MouseEventKind::Down(MouseButton::Left), MouseEventKind::Up(MouseButton::Left)] {
        rig.mouse(kind, (board.x, board.y));
    }
    assert_eq!(rig.app.session().unwrap().game().moves(), 2);
    assert_eq!(rig.keys("space").app.session().unwrap().game().moves(), 3);
}

#[test]
fn a_warning_holds_for_one_game_and_settings_leave_an_untouched_name_alone() {
    let mut rig = Rig::expert();
    rig.keys("space home f f f n home space end f f f n").menu("Saved games").keys("i down i");
    assert_eq!(rig.library().iter().map(|game| game.hinted).collect::<Vec<_>>(), [false, false]);
    rig.menu("Settings");
    std::fs::write(rig.home.config_file(), "player = 'Bo'\n").unwrap();
    rig.click_on("light").keys("esc");
    assert!(std::fs::read_to_string(rig.home.config_file()).unwrap().contains("'Bo'"));
}

#[test]
fn undo_after_a_loss_plays_on_and_a_second_press_gives_nothing_up() {
    let mut rig = Rig::on(ROOMS);
    rig.keys("space k space").click_on("Undo, and play on").find("after undo");
    rig.app.resize(120, 30);
    rig.keys("u").find("nothing to undo");
    rig.keys("j h h space L space").find("It sets no record: a move was taken");
    assert_eq!(rig.library().len(), 2);
}

#[test]
fn a_resumed_game_waits_for_a_key_which_digs_nothing_on_a_hidden_board() {
    let mut rig = Rig::expert();
    rig.keys("space home");
    rig.restart(FirstScreen::Learn(None));
    let settings = Settings::parse("").unwrap();
    let resumed = crate::program::play::Resumed::last_or_new(&rig.home, &settings);
    rig.restart(FirstScreen::Play(resumed.session));
    rig.wait(5000);
    rig.find("Paused");
    rig.keys("f").wait(1000);
    let session = rig.app.session().unwrap();
    assert_eq!(session.game().moves(), 1);
    assert!((1000..2000).contains(&session.time_ms(rig.now)));
}

#[test]
fn a_lost_no_guess_board_shows_its_other_mines_only_when_asked() {
    let mut rules = Rules::standard(Level::Beginner.shape());
    rules.kind.no_guess = true;
    let mut rig = Rig::new(Plan::new(rules, 3));
    rig.keys("space home k k k k");
    let layout = rig.app.session().unwrap().replay().laid_layout().unwrap().clone();
    let mine = layout.size().cells().find(|&cell| layout.is_mine(cell)).unwrap();
    rig.keys(&("j ".repeat(mine.row.into()) + &"l ".repeat(mine.col.into()) + "space"));
    rig.wait(5000);
    let hidden = rig.text();
    assert!(hidden.contains("x shows the mines"), "{hidden}");
    assert_ne!(rig.keys("x").text(), hidden);
    assert_eq!(rig.keys("x").text(), hidden);
}
