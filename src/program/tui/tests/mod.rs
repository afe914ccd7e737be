//! The screens, driven without a terminal and with time as an argument.

mod analysis;
mod coaching;
mod continuing;
mod double_clicks;
mod exports;
mod fair_play;
mod grades;
mod input;
mod learning;
mod library_columns;
mod looks;
mod monkey;
mod prompts;
mod records;
mod saving;
mod screens;
mod sharing;
mod slides;
mod starting;
mod stepping;
mod teaching;
mod terminals;
mod the_loop;
mod timed_play;

use std::time::Duration;

use crossterm::event::{Event, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::FirstScreen;
use super::app::App;
use super::screens::Env;
use crate::board::Level;
use crate::cancel::NEVER;
use crate::game::Rules;
use crate::program::library::Home;
use crate::program::library::store;
use crate::program::play::{Now, Session};
use crate::program::render::ThemeName;
use crate::program::settings::{Key, Settings};
use crate::program::tui::background::job::Jobs;
use crate::program::tui::theme::Theme;
use crate::replay::{Plan, Replay};
use crate::testing::layout;

/// The analysis board, on rows that have spaces between them.
fn analysing(rows: &str, mines: Option<usize>) -> FirstScreen {
    let sketch = crate::board::Sketch::whole(rows.replace(' ', "\n").parse().unwrap(), mines);
    FirstScreen::Analysis(Box::new(super::AnalysisScreen::of_sketch(sketch).unwrap()))
}

struct Rig {
    app: App,
    now: Now,
    home: Home,
    /// The row and the time of the last [`Self::click_on`].
    last_click: Option<(u16, Duration)>,
    _folder: tempfile::TempDir,
}

impl Rig {
    fn new(plan: Plan) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        let now =
            Now { steady: Duration::ZERO, wall: "2026-12-25T18:04:00+01:00".parse().unwrap() };
        let settings = Settings::parse("player = 'Ada'\nanimations = false").unwrap();
        let session = Session::new(&home, plan, settings.player());
        let mut env =
            Env::new(home.clone(), settings, Theme::new(ThemeName::Dark), now, Jobs::AtOnce);
        env.folder = folder.path().to_owned();
        let mut app = App::new(env, FirstScreen::Play(session));
        app.resize(80, 24);
        app.read_library();
        Self { app, now, home, last_click: None, _folder: folder }
    }

    fn expert() -> Self {
        Self::new(Plan::new(Rules::standard(Level::Expert.shape()), 3))
    }

    fn on(rows: &str) -> Self {
        let mut plan = Plan::new(Rules::standard(Level::Beginner.shape()), 0);
        plan.fix(layout(rows).into());
        Self::new(plan)
    }

    /// In the library: the sample that was lost, and a game of somebody else's.
    fn with_samples(self) -> Self {
        let lost = Replay::from_bytes(include_bytes!("../../../../replays/expert-lost.mtape"), "")
            .unwrap();
        let mut won =
            Replay::from_bytes(include_bytes!("../../../../replays/beginner-won.mtape"), "")
                .unwrap();
        (won.header.origin, won.header.player) =
            (Default::default(), Some("A. Lovelace".to_owned()));
        for game in [lost, won] {
            store::record(&self.home, &game).unwrap();
        }
        self
    }

    fn restart(&mut self, first_screen: FirstScreen) {
        let theme = Theme::new(ThemeName::Dark);
        let env = Env::new(
            self.home.clone(),
            Settings::parse("").unwrap(),
            theme,
            self.now,
            Jobs::AtOnce,
        );
        self.app = App::new(env, first_screen);
        self.app.resize(80, 24);
        self.app.read_library();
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

    #[track_caller]
    fn has_title(&mut self, title: &str) {
        assert_eq!(self.find(title), (1, 0));
    }

    /// Where the board was drawn.
    fn board_area(&mut self) -> Rect {
        self.frame();
        self.app.viewport().unwrap().area
    }

    fn click_on(&mut self, text: &str) -> &mut Self {
        // A player reads a result before choosing one of its buttons.
        if self.app.context() == Some(crate::program::settings::Context::Ended) {
            self.wait(500);
        }
        let at = self.find(text);
        // Two choices in one place are no double click.
        if self.last_click == Some((at.1, self.now.steady)) {
            self.wait(500);
        }
        self.last_click = Some((at.1, self.now.steady));
        self.mouse(MouseEventKind::Down(MouseButton::Left), at);
        self.mouse(MouseEventKind::Up(MouseButton::Left), at);
        self
    }

    /// Chooses from the menu.
    fn menu(&mut self, item: &str) -> &mut Self {
        self.keys("m").click_on(item)
    }

    fn frame(&mut self) -> Buffer {
        self.app.tick(self.now);
        self.app.draw().text.clone()
    }

    fn text(&mut self) -> String {
        let frame = self.frame();
        let line = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned()
        };
        frame.content.chunks(frame.area.width.into()).map(line).collect::<Vec<_>>().join("\n")
    }

    fn library(&self) -> Vec<crate::report::Summary> {
        crate::program::library::scan(&self.home, NEVER)
            .unwrap()
            .into_iter()
            .map(|entry| entry.contents.unwrap().game)
            .collect()
    }
}
