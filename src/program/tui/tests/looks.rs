//! Motion, the size of tiles, and the colours of the board.

use std::io;

use ratatui::style::Color;

use super::screens::{LOSE, ROOMS, WIN};
use super::*;
use crate::program::render::Extent;
use crate::program::tui::drawing::tile_size::PixelScreen;
use crate::program::tui::terminal::{Painter, PictureFormat, Protocol};
use crate::program::tui::theme::ColourDepth;

impl Rig {
    /// Starts again under these settings, with a game that is dealt by `plan`.
    pub(super) fn under(settings: &str, plan: Plan) -> Self {
        let mut rig = Self::new(plan.clone());
        let (settings, theme) = (Settings::parse(settings).unwrap(), Theme::new(ThemeName::Dark));
        let env = Env::new(rig.home.clone(), settings, theme, rig.now, Jobs::AtOnce);
        rig.app = App::new(env, FirstScreen::Play(Session::new(&rig.home, plan, None)));
        rig.app.resize(80, 24);
        rig
    }
}

fn plan(level: Level) -> Plan {
    Plan::new(Rules::standard(level.shape()), 3)
}

#[test]
fn a_ripple_changes_no_character_and_then_stops() {
    let (mut moving, mut still) = (Rig::under("", plan(Level::Expert)), Rig::expert());
    for rig in [&mut moving, &mut still] {
        rig.keys("space").wait(100);
    }
    assert_eq!(moving.text(), still.text());
    assert_ne!(moving.frame(), still.frame());
    moving.wait(200);
    assert_eq!(moving.frame(), still.frame());
    assert_eq!(moving.app.tick(moving.now), Some(Duration::from_millis(700)));
}

#[test]
fn a_loss_shows_the_fatal_mine_and_then_the_others_unless_a_key_cuts_it_short() {
    let mines = |rig: &mut Rig| rig.text().matches('✹').count();
    let mut rig = Rig::under("", plan(Level::Expert));
    assert_eq!(mines(rig.keys(LOSE)), 0);
    rig.find("X");
    rig.wait(300);
    assert!((1..98).contains(&mines(&mut rig)));
    assert_eq!(mines(rig.keys("z")), 98);
    assert_eq!(rig.app.tick(rig.now), None);
}

#[test]
fn a_win_sweeps_its_flags_in_and_a_record_is_celebrated_once() {
    let mut rooms = plan(Level::Beginner);
    rooms.fix(layout(ROOMS).into());
    let mut rig = Rig::under("", rooms);
    let before = rig.keys(WIN).frame();
    rig.wait(500);
    rig.wait(200);
    let lit = rig.frame();
    rig.wait(1300);
    let after = rig.frame();
    assert!(before != after && lit != after);
    assert_eq!(rig.app.tick(rig.now), None);
}

#[test]
fn a_fixed_size_holds_on_every_level_that_fits() {
    for (level, window, tile) in [
        (Level::Beginner, (200, 55), (4, 2)),
        (Level::Expert, (200, 55), (4, 2)),
        (Level::Expert, (80, 24), (2, 1)),
    ] {
        let mut rig = Rig::under("tile_size = 32", plan(level));
        rig.app.resize(window.0, window.1);
        let (area, size) = (rig.board_area(), level.shape().size);
        assert_eq!((area.width / size.width() as u16, area.height / size.height() as u16), tile);
    }
    for wrong in ["0", "-3", "999", "'big'", "true"] {
        assert!(
            Settings::parse(&format!("tile_size = {wrong}"))
                .unwrap_err()
                .to_string()
                .contains("auto")
        );
    }
}

#[test]
fn a_number_turns_grey_once_it_has_nothing_left_to_tell() {
    let mut rooms = plan(Level::Beginner);
    rooms.fix(layout(".*. .*.").into());
    let mut rig = Rig::under("dim_finished = true", rooms);
    rig.app.resize(40, 10);
    rig.keys("h space k space l f");
    let area = rig.board_area();
    let colour = |rig: &mut Rig| {
        let frame = rig.frame();
        area.positions().map(|at| &frame[at]).find(|cell| cell.symbol() == "2").unwrap().fg
    };
    let palette = Theme::new(ThemeName::Dark).palette();
    assert_eq!(colour(&mut rig), palette.numbers[1]);
    assert_eq!(colour(rig.keys("j f")), palette.line);
}

#[test]
fn with_24_bit_colour_a_covered_tile_has_its_colour_in_pixels() {
    let mut rig = Rig::expert();
    rig.app.set_theme(Theme { depth: ColourDepth::True, ..Theme::new(ThemeName::Dark) });
    let ([red, green, blue], corner) = (
        crate::program::render::Paints::of(ThemeName::Dark).covered[0],
        rig.board_area().as_position(),
    );
    assert_eq!(rig.frame()[corner].bg, Color::Rgb(red, green, blue));
}

#[test]
fn the_replay_plays_the_same_motion() {
    let mut rig = Rig::under("", plan(Level::Expert));
    rig.keys(LOSE).keys("v").wait(60_000);
    assert_eq!(rig.text().matches('✹').count(), 0);
    rig.wait(700);
    assert_eq!((rig.text().matches('✹').count(), rig.app.tick(rig.now)), (98, None));
}

/// What a step of the cursor may send, so that play is quick over a slow link.
const MOST_BYTES: usize = 400;

/// The dearest step of a walk over covered and open cells, once each of its tiles has been seen.
fn dearest_step(rig: &mut Rig, painter: &mut Painter<io::Sink>) -> usize {
    let mut step = |key| {
        // No time passes, or a tick of the clock would be counted too.
        rig.app.handle(&Event::Key(crossterm::event::KeyCode::Char(key).into()), rig.now);
        painter.paint(rig.app.draw()).unwrap()
    };
    let mut walk = || "hhhhkklllljj".chars().map(&mut step).max().unwrap();
    walk();
    walk()
}

#[test]
fn a_step_is_cheap_in_text_and_kitty_at_every_tile_size() {
    let character = Extent { width: 10, height: 20 };
    for (columns, rows) in [(24, 16), (34, 16), (80, 24), (120, 40), (200, 70)] {
        let mut rig = Rig::new(Plan::new(Rules::standard(Level::Beginner.shape()), 3));
        rig.app.resize(columns, rows);
        rig.keys("space");
        for name in [ThemeName::Dark, ThemeName::Classic, ThemeName::Mono] {
            rig.app.set_theme(Theme { depth: ColourDepth::True, ..Theme::new(name) });
            let bytes = dearest_step(&mut rig, &mut Painter::new(io::sink()));
            assert!((1..MOST_BYTES).contains(&bytes), "{name:?} {columns}x{rows}: {bytes}");
        }
        let mut painter = Painter::new(io::sink());
        painter.set_format(Some(PictureFormat { protocol: Protocol::Kitty, character }));
        rig.app.set_pixels(Some(PixelScreen { character, mouse_reports_pixels: true }));
        let bytes = dearest_step(&mut rig, &mut painter);
        assert!((1..MOST_BYTES).contains(&bytes), "kitty {columns}x{rows}: {bytes}");
    }
}

#[test]
fn a_large_classic_tile_has_thin_edges_and_its_cursor_fills_it() {
    let (mut rig, theme) = (Rig::new(plan(Level::Beginner)), Theme::new(ThemeName::Classic));
    rig.app.set_theme(theme);
    let (area, frame) = (rig.board_area(), rig.frame());
    let cells = || area.positions().map(|at| &frame[at]);
    assert!(cells().all(|cell| " ▕▸◂".contains(cell.symbol())));
    assert_eq!(cells().filter(|cell| cell.bg == theme.palette().cursor.ground).count(), 4 * 2);
}

#[test]
fn the_replay_tints_a_small_opening_but_not_a_large_one() {
    let fresh = Theme::new(ThemeName::Dark).palette().fresh;
    for (mut rig, keys, is_tinted) in
        [(Rig::on(ROOMS), "h h space", true), (Rig::new(plan(Level::Beginner)), "space", false)]
    {
        let area = rig.keys(keys).keys("v end").board_area();
        let frame = rig.frame();
        assert_eq!(area.positions().any(|at| frame[at].bg == fresh), is_tinted);
    }
}
