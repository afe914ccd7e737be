//! The screens, driven without a terminal and with time as an argument.

use std::time::Duration;

use crossterm::event::{Event, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::app::App;
use super::keys::Key;
use super::{Env, Opening, Settings, ThemeName};
use crate::board::{Level, Shape, Size};
use crate::game::Rules;
use crate::library::{Home, Now, Session};
use crate::replay::Plan;
use crate::testing::layout;

struct Rig {
    app: App,
    now: Now,
    home: Home,
    _folder: tempfile::TempDir,
}

impl Rig {
    fn new(plan: Plan) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        let now =
            Now { steady: Duration::ZERO, wall: "2026-12-25T18:04:00+01:00".parse().unwrap() };
        let settings = Settings::parse("player = 'Ada'\nascii = false").unwrap();
        let session = Session::new(&home, plan, settings.player());
        let mut app = App::new(
            Env::new(home.clone(), settings, now, Some(ThemeName::Dark), false),
            Opening::Play(session),
            None,
        );
        app.resize(80, 24);
        Self { app, now, home, _folder: folder }
    }

    fn expert() -> Self {
        Self::new(Plan::new(Rules::standard(Level::Expert.shape()), 3))
    }

    fn on(rows: &str) -> Self {
        let mut plan = Plan::new(Rules::standard(Level::Beginner.shape()), 0);
        plan.fix(layout(rows).into());
        Self::new(plan)
    }

    fn wait(&mut self, ms: u64) {
        self.now.steady += Duration::from_millis(ms);
        self.now.wall += Duration::from_millis(ms);
        self.app.tick(self.now);
    }

    /// Presses each key a quarter of a second after the one before.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ').map(|name| name.parse::<Key>().unwrap()) {
            self.wait(250);
            self.app.handle(&Event::Key(KeyEvent::new(key.code, key.modifiers)), self.now);
        }
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) {
        self.app.handle(
            &Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }),
            self.now,
        );
    }

    fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.text();
        let found = (0..)
            .zip(screen.lines())
            .find_map(|(y, line)| Some((line[..line.find(text)?].chars().count() as u16, y)));
        found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    fn click_on(&mut self, text: &str) -> &mut Self {
        let at = self.find(text);
        self.mouse(MouseEventKind::Down(MouseButton::Left), at);
        self.mouse(MouseEventKind::Up(MouseButton::Left), at);
        self
    }

    fn frame(&mut self) -> Buffer {
        self.app.tick(self.now);
        self.app.draw().clone()
    }

    fn text(&mut self) -> String {
        let frame = self.frame();
        let line = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned()
        };
        frame.content.chunks(frame.area.width.into()).map(line).collect::<Vec<_>>().join("\n")
    }

    fn library(&self) -> Vec<crate::library::Summary> {
        crate::library::scan(&self.home, |_| ())
            .unwrap()
            .into_iter()
            .map(|entry| entry.game.unwrap())
            .collect()
    }
}

/// On [`Rig::expert`]: an opening, a wrong flag, and a mine.
const LOSE: &str = "space l l l l k f J k H h space";

#[test]
fn playing_screens() {
    let mut rig = Rig::expert();
    insta::assert_snapshot!("new_game", rig.text());
    insta::assert_snapshot!("paused", rig.keys("space p").text());
    insta::assert_snapshot!("lost", Rig::expert().keys(LOSE).text());
    insta::assert_snapshot!(
        "won",
        Rig::on("..*.. ..... ..*..").keys("space h h space L space").text()
    );
}

#[test]
fn overlays() {
    let mut rig = Rig::expert();
    insta::assert_snapshot!("help", rig.keys("?").text());
    insta::assert_snapshot!("menu", rig.keys("esc m").text());
    insta::assert_snapshot!("custom_board", rig.click_on("Custom").keys("5 tab 5").text());
    insta::assert_snapshot!(
        "save_a_copy",
        rig.keys("esc space ctrl-s backspace ctrl-u enter").text()
    );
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
    let ((left, top), (right, bottom)) = (rig.find("╭"), rig.find("╯"));
    assert_eq!((right - left - 1, bottom - top - 1), (30 * 6, 16 * 3));
}

#[test]
fn the_clock_stands_still_under_a_pause_or_a_menu() {
    let mut rig = Rig::on("..*.. ..... ..*..");
    for (cover, uncover) in [("space p", "p"), ("m", "esc")] {
        assert!(!rig.keys(cover).text().contains('■'));
        rig.wait(60_000);
        rig.keys(uncover);
    }
    rig.keys("k space");
    assert_eq!(rig.library()[0].measures.time_ms, 1000);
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
    let at = rig.find("■");
    rig.mouse(MouseEventKind::Down(MouseButton::Left), at);
    assert_eq!(
        (rig.frame()[at].symbol(), rig.frame()[at].bg, rig.library().len()),
        ("·", Color::Indexed(235), 0)
    );
    rig.mouse(MouseEventKind::Up(MouseButton::Left), at);
    assert_eq!(rig.library().len(), 1);
}

#[test]
fn looking_under_an_unfinished_game_counts_as_a_hint() {
    let mut rig = Rig::expert();
    assert!(!rig.keys("space v").text().contains("1/1 "));
    assert!(!rig.library()[0].hinted);
    assert!(rig.keys("x").text().matches('●').count() >= 99);
    assert!(rig.library()[0].hinted);
}

#[test]
fn review_screens() {
    let mut rig = Rig::expert();
    insta::assert_snapshot!("why", rig.keys(LOSE).keys("y").text());
    insta::assert_snapshot!("odds", rig.keys("home right o").text());
    rig.keys("n").find("Next: dig");
}

#[test]
fn a_hint_shows_its_proof_until_the_next_move_and_is_recorded() {
    let mut rig = Rig::expert();
    insta::assert_snapshot!("hint", rig.keys("space i").text());
    let at = rig.find("✓");
    assert_eq!(rig.frame()[at].bg, Color::Indexed(77));
    assert!(!rig.click_on("✓").text().contains("is safe"));
    assert!(rig.library()[0].hinted && rig.library()[0].moves == 2);
}

#[test]
fn a_no_guess_board_played_again_marks_its_start() {
    let mut rig = Rig::expert();
    rig.keys("m").click_on("No-guess").click_on("30x16").keys("H H K space J");
    rig.keys("r").find("◎");
    rig.keys("space");
    let games = rig.library();
    assert!(
        games.len() == 2
            && games.iter().all(|game| game.no_guess)
            && games[0].measures.score == games[1].measures.score
    );
}
