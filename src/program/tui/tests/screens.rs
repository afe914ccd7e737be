use ratatui::style::Color;

use super::*;
use crate::board::{Shape, Size};
use crate::report::Measure;

/// On [`Rig::expert`]: an opening, a wrong flag, and a mine.
pub(super) const LOSE: &str = "space l l l l k f J k H h space";

#[test]
fn playing_screens() {
    let mut rig = Rig::expert();
    insta::assert_snapshot!("new_game", rig.text());
    insta::assert_snapshot!("paused", rig.keys("space p").text());
    insta::assert_snapshot!("lost", Rig::expert().keys(LOSE).text());
    insta::assert_snapshot!("won", Rig::on(ROOMS).keys(WIN).text());
}

#[test]
fn overlays() {
    let mut rig = Rig::expert();
    insta::assert_snapshot!("help", rig.keys("?").text());
    insta::assert_snapshot!("menu", rig.keys("esc m").text());
    insta::assert_snapshot!(
        "custom_board",
        rig.keys("enter").click_on("Custom").keys("down 5 down 5").text()
    );
    insta::assert_snapshot!("save", rig.keys("esc space ctrl-s a").text());
}

#[test]
fn watching_screens() {
    let mut rig = Rig::expert();
    insta::assert_snapshot!("watching", rig.keys(LOSE).keys("v home right x").text());
    insta::assert_snapshot!("go_to_move", rig.keys("g 9 enter").text());
    insta::assert_snapshot!("library", rig.keys("esc q m").click_on("Saved games").text());
}

#[test]
fn cramped_and_roomy_screens() {
    let mut rig = Rig::new(Plan::new(
        Rules::standard(Shape { size: Size::new(100, 100).unwrap(), mines: 1500 }),
        1,
    ));
    rig.app.resize(40, 14);
    insta::assert_snapshot!("scrolling", rig.keys("space L J").text());
    let mut rig = Rig::expert();
    rig.app.resize(200, 55);
    assert_eq!(rig.board_area().as_size(), (30 * 6, 16 * 3).into());
}

#[test]
fn the_clock_stands_still_under_a_pause_or_a_menu() {
    let mut rig = Rig::on(ROOMS);
    for (cover, uncover) in [("space p", "p"), ("m", "esc")] {
        assert!(!rig.keys(cover).text().contains('■'));
        rig.wait(60_000);
        rig.keys(uncover);
    }
    rig.keys("k space");
    assert_eq!(rig.library()[0].measures.time_ms(), 1000);
}

#[test]
fn stepping_back_gives_the_frames_that_stepping_forwards_gave() {
    let mut rig = Rig::expert();
    rig.keys(LOSE).keys("v home");
    let forwards: Vec<_> = (0..3).map(|_| (rig.frame(), rig.keys("right").frame()).0).collect();
    for frame in forwards.iter().rev() {
        assert_eq!(&rig.keys("left").frame(), frame);
    }
    let end = rig.keys("end").frame();
    rig.keys("home space").wait(60_000);
    assert_eq!(rig.frame(), end);
}

#[test]
fn the_timeline_follows_a_drag() {
    let mut rig = Rig::expert();
    let (x, y) = rig.keys(LOSE).keys("v home").find("●");
    rig.mouse(MouseEventKind::Down(MouseButton::Left), (x, y));
    rig.mouse(MouseEventKind::Drag(MouseButton::Left), (79, 3));
    rig.find("3/3");
}

#[test]
fn a_held_button_shows_its_cell_and_digs_only_on_release() {
    let mut rig = Rig::expert();
    let at = rig.board_area().as_position().into();
    rig.mouse(MouseEventKind::Down(MouseButton::Left), at);
    assert_eq!(
        (rig.frame()[at].symbol(), rig.frame()[at].bg, rig.library().len()),
        ("·", Color::Indexed(235), 0)
    );
    rig.mouse(MouseEventKind::Up(MouseButton::Left), at);
    assert_eq!(rig.library().len(), 1);
}

#[test]
fn digging_an_unfinished_board_again_counts_as_a_hint_but_a_slip_does_not() {
    let mut rig = Rig::expert();
    rig.keys("space r u").wait(1);
    assert!(!rig.library()[0].hinted);
    rig.keys("r r space").wait(1);
    let hinted: Vec<_> =
        rig.library().iter().map(|game| (game.standing.is_attempt(), game.hinted)).collect();
    assert_eq!(hinted, [(false, false), (true, true)]);
}

#[test]
fn looking_under_an_unfinished_game_counts_as_a_hint() {
    let plan = Plan::new(Rules::standard(Level::Expert.shape()), 3);
    let mut rig = Rig::under("animations = false\nmeasures = ['bbbv_solved']", plan);
    let bbbv = |rig: &mut Rig| {
        rig.text().split_whitespace().skip_while(|&word| word != "3BV").nth(1).map(str::to_owned)
    };
    assert_eq!(bbbv(rig.keys("space v end")).as_deref(), Some("-"));
    assert!(!rig.library()[0].hinted);
    assert!(rig.keys("x x").text().matches('✹').count() >= 99);
    assert_eq!(bbbv(&mut rig).as_deref(), Some("1/146"));
    assert!(rig.library()[0].hinted);
}

#[test]
fn review_screens() {
    let mut rig = Rig::expert();
    insta::assert_snapshot!("why", rig.keys(LOSE).keys("i enter").text());
    insta::assert_snapshot!("odds", rig.keys("home right o").text());
    rig.keys("]").find("Why move 3?");
}

#[test]
fn a_hint_shows_its_proof_until_the_next_move_and_is_recorded() {
    let mut rig = Rig::expert();
    assert!(
        rig.keys("space y y").text().contains("cells is certainly safe")
            && !rig.text().contains('✓')
    );
    assert!(rig.keys("y").text().contains("Look at") && !rig.text().contains('✓'));
    assert!(rig.keys("y").text().contains('✹') && !rig.text().contains('✓'));
    insta::assert_snapshot!("hint", rig.keys("y").text());
    let at = rig.find("✓");
    assert_eq!(rig.frame()[at].bg, Theme::new(ThemeName::Dark).palette().safe.ground);
    assert!(!rig.click_on("✓").text().contains("is safe"));
    assert!(rig.library()[0].hinted && rig.library()[0].measures.get(Measure::Moves) == Some(2.0));
}

#[test]
fn a_no_guess_board_played_again_marks_its_start() {
    let mut rig = Rig::expert();
    rig.menu("New game").click_on("no guessing").keys("enter H H K space J");
    rig.keys("r").find("◎");
    rig.keys("space");
    let games = rig.library();
    assert!(
        games.len() == 2
            && games.iter().all(|game| game.kind.no_guess)
            && games[0].measures.get(Measure::BbbvSolved)
                == games[1].measures.get(Measure::BbbvSolved)
            && games[0].measures.get(Measure::Bbbv) == games[1].measures.get(Measure::Bbbv)
    );
}

pub(super) const ROOMS: &str = "..*.. ..... ..*..";
/// On [`ROOMS`].
pub(super) const WIN: &str = "space h h space L space";

#[test]
fn practice_screens() {
    let mut rig = Rig::on(ROOMS);
    rig.keys(WIN).find("Your first 5x3/2 record!");
    insta::assert_snapshot!("records", rig.keys("m").click_on("Best times and coach").text());
    rig.keys("enter").find("won in 1.25");
    insta::assert_snapshot!("race", rig.keys("r space k").text());
    insta::assert_snapshot!("export", rig.keys("v e").text());
}

#[test]
fn a_race_shows_the_lead_and_names_the_winner() {
    let mut rig = Rig::on(ROOMS);
    rig.keys(WIN).keys("v r H space space").find("ahead    0.5 s");
    rig.wait(3000);
    rig.find("behind   2.0 s");
    rig.app.resize(120, 30);
    rig.keys("L space").find("The ghost was 2.50 s faster.");
    assert_eq!(
        rig.library().iter().map(|game| game.standing.is_attempt()).collect::<Vec<_>>(),
        [false, true]
    );
}

#[test]
fn the_library_stars_renames_filters_deletes_and_undoes() {
    let mut rig = Rig::on(ROOMS);
    rig.keys(WIN).keys("r k space m").click_on("Saved games").click_on("1 false start");
    rig.keys("down * ctrl-s o l d enter").find("old");
    assert!(!rig.keys("/ l o s t enter").text().contains("old"));
    rig.keys("delete").find("No game passes");
    assert_eq!(rig.library().len(), 1);
    rig.keys("u").find("lost");
    assert_eq!(rig.library().len(), 2);
}

#[test]
fn a_game_that_was_given_up_continues_from_the_library() {
    let mut rig = Rig::on(ROOMS);
    rig.keys("space n m")
        .click_on("Saved games")
        .click_on("false start")
        .keys("enter space h h space L space")
        .find("Won in");
    assert_eq!(rig.library().len(), 1);
}

#[test]
fn a_wall_clock_that_jumps_changes_no_time_and_loses_no_game() {
    let mut rig = Rig::on(ROOMS);
    let start = rig.now.wall;
    rig.keys("space h h").now.wall -= Duration::from_secs(86_400);
    rig.keys("space L").now.wall += Duration::from_secs(10 * 86_400);
    rig.keys("space r").now.wall = start;
    rig.keys("space q");
    let games = rig.library();
    assert_eq!((games.len(), games[0].started), (2, games[1].started));
    assert_eq!(games.iter().map(|game| game.measures.time_ms()).max(), Some(1250));
}

#[test]
fn the_clock_runs_while_the_game_in_play_is_watched() {
    let mut rig = Rig::on(ROOMS);
    rig.keys("space p v end").wait(60_000);
    rig.keys("q k space");
    assert_eq!(rig.library()[0].measures.time_ms(), 61_250);
}

#[test]
fn a_saved_unfinished_game_shows_nothing_until_a_hint_is_paid() {
    let mut rig = Rig::expert();
    rig.keys("space n m").click_on("Saved games").click_on("false start").app.resize(120, 30);
    rig.find("Paused");
    rig.keys("v end x").find("0/1");
    assert!(!rig.library()[0].hinted);
    rig.keys("space").find("1/1");
    assert!(rig.library()[0].hinted);
}

#[test]
fn a_copy_of_an_unfinished_game_is_free_but_an_export_is_not() {
    let mut rig = Rig::expert();
    rig.keys("space ctrl-s c . m t a p e enter").find("Saved");
    assert!(!rig.library()[0].hinted);
    rig.keys("ctrl-s c . j s o n enter").find("would set no");
    rig.keys("enter").find("Saved");
    assert!(rig.library()[0].hinted);
}

#[test]
fn a_new_game_after_a_race_keeps_the_promise_of_the_last_deal() {
    let mut rig = Rig::expert();
    let mut import = crate::testing::played(ROOMS, &[(crate::Action::Dig, 0, 0)]);
    import.header.rules.first_dig = crate::FirstDig::Safe;
    crate::program::library::store::record(&rig.home, &import).unwrap();
    rig.keys("m").click_on("Saved games").keys("r").find("ghost");
    assert_eq!(
        rig.keys("n").app.session().unwrap().game().rules().first_dig,
        crate::FirstDig::Opening
    );
}

#[test]
fn a_board_keeps_its_tiles_and_rows_from_play_to_the_result_the_replay_why_and_try() {
    for level in Level::ALL {
        for (width, height) in [(80, 24), (120, 30), (200, 50)] {
            let mut rig = Rig::new(Plan::new(Rules::standard(level.shape()), 3));
            rig.app.resize(width, height);
            let in_play = Rect { x: 0, ..rig.keys("space").board_area() };
            rig.keys("home");
            for _ in 0..8 {
                rig.keys("space right space down");
            }
            rig.find("Lost after");
            for key in ["x", "v", "y", "t"] {
                let board = Rect { x: 0, ..rig.keys(key).board_area() };
                assert_eq!(board, in_play, "{level:?} at {width}x{height}, after {key}");
            }
        }
    }
}

#[test]
fn at_80_by_24_beginner_has_large_tiles_and_expert_fits() {
    let mut beginner = Rig::new(Plan::new(Rules::standard(Level::Beginner.shape()), 3));
    assert_eq!(beginner.board_area(), Rect::new(12, 2, 9 * 4, 9 * 2));
    assert_eq!(Rig::expert().board_area(), Rect::new(10, 2, 30 * 2, 16));
}

#[test]
fn the_menu_and_the_help_have_one_place_on_every_screen() {
    let mut rig = Rig::expert();
    let place = rig.find("m menu  ? help");
    for keys in [LOSE, "v", "y", "t"] {
        assert_eq!(rig.keys(keys).find("m menu  ? help"), place, "after {keys}");
    }
}

#[test]
fn the_cursor_goes_with_the_mouse_and_returns_with_a_key() {
    let mut rig = Rig::expert();
    let with_cursor = rig.frame();
    rig.mouse(MouseEventKind::Moved, (0, 5));
    assert_ne!(rig.frame(), with_cursor);
    assert_eq!(rig.keys("left right").frame(), with_cursor);
}

#[test]
fn the_replay_lists_its_moves_and_names_the_cell_that_is_pointed_at() {
    let mut rig = Rig::expert();
    rig.keys(LOSE).keys("v home").find("→ step");
    rig.app.resize(120, 36);
    rig.click_on("flag").find("2/3");
    let board = rig.keys("o").board_area();
    rig.mouse(MouseEventKind::Moved, (board.x + 1 + 3 * 13, board.y + 11));
    rig.find("row 12, column 14: a mine");
}

#[test]
fn the_face_deals_a_new_game_and_the_end_offers_naming_and_sharing() {
    let mut rig = Rig::expert();
    rig.keys(LOSE).menu("Share").find("Share as");
    rig.keys("esc").click_on("ctrl-s Save").find("Save to a file...");
    rig.keys("esc").click_on("x_x").find("Click any cell");
}

#[test]
fn odds_stay_apart_and_hide_no_flag_in_any_repertoire() {
    use crate::program::tui::theme::GlyphSet;
    for repertoire in [GlyphSet::Unicode, GlyphSet::Ascii] {
        let mut rig = Rig::expert();
        rig.keys(LOSE).keys("v end left left right o");
        rig.app.set_theme(Theme { repertoire, ..Theme::new(ThemeName::Mono) });
        let text = rig.text();
        let rows: Vec<String> = text
            .lines()
            .skip(2)
            .take(16)
            .map(|line| line.chars().skip(1).take(60).collect())
            .collect();
        let longest_number = rows
            .iter()
            .flat_map(|row| row.split(|c: char| !c.is_ascii_digit()))
            .map(str::len)
            .max();
        // One figure's two digits, and no neighbour's with them.
        assert_eq!(longest_number, Some(2), "{text}");
        assert_eq!(rows.concat().matches(['⚑', 'F']).count(), 1, "{text}");
    }
}

#[test]
fn only_a_part_of_an_absurdly_large_window_is_used() {
    let mut rig = Rig::expert();
    rig.app.resize(9999, 9999);
    assert_eq!(rig.frame().area, Rect::new(0, 0, 1000, 400));
}
