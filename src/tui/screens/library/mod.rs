//! The list of saved games.

use ratatui::text::Span;

use super::{Nav, Screen, Source, Watch};
use crate::error::Result;
use crate::formats;
use crate::library::{Entry, scan};
use crate::tui::canvas::{Canvas, Target, below, row};
use crate::tui::env::Env;
use crate::tui::job::Job;
use crate::tui::keys::{Command, Context};
use crate::tui::widgets::draw_header;
use crate::words::{count, seconds};

pub struct Library {
    scan: Job<Result<Vec<Entry>>>,
    entries: Vec<Entry>,
    selected: usize,
}

impl Library {
    pub fn new(env: &Env) -> Self {
        let home = env.home.clone();
        let scan =
            env.spawn(move |job| job.report(scan(&home, |early| job.report(Ok(early.to_vec())))));
        Self { scan, entries: Vec::new(), selected: 0 }
    }
}

impl Screen for Library {
    fn context(&self) -> Context {
        Context::Library
    }

    fn render(&self, canvas: &mut Canvas, _: &Env) {
        draw_header(canvas, "Saved games", &count(self.entries.len(), "game"), "");
        let area = below(canvas.body(), 2);
        canvas.hotspots.list_rows = area.height.into();
        let first = self.selected - self.selected % usize::from(area.height);
        for (place, (number, entry)) in
            (0..area.height).zip(self.entries.iter().enumerate().skip(first))
        {
            let text = match &entry.game {
                Ok(game) => format!(
                    " {}  {:16}{:11}{:>8} ",
                    game.date(),
                    game.level(),
                    game.outcome.name(),
                    seconds(game.measures.time_ms)
                ),
                Err(_) => format!(" {}  damaged ", entry.name()),
            };
            let style =
                if number == self.selected { canvas.theme.selected() } else { canvas.theme.text() };
            canvas.button(row(area, place), Span::styled(text, style), Target::Item(number));
        }
    }

    fn bar(&self) -> Vec<(Command, &'static str)> {
        vec![(Command::Choose, "watch")]
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Nav> {
        let page = env.hotspots.list_rows;
        let wanted = match (command, self.entries.get(self.selected)) {
            (Command::Choose, Some(entry)) => {
                let replay = formats::load(&entry.path, None)?.replay;
                return Ok(Nav::open(Watch::new(replay, Source::File(entry.path.clone()), env)));
            }
            (Command::Previous, _) => self.selected.saturating_sub(1),
            (Command::Next, _) => self.selected + 1,
            (Command::PageUp, _) => self.selected.saturating_sub(page),
            (Command::PageDown, _) => self.selected + page,
            (Command::First, _) => 0,
            (Command::Last, _) => usize::MAX,
            _ => self.selected,
        };
        self.selected = wanted.min(self.entries.len().saturating_sub(1));
        Ok(Nav::Stay)
    }

    fn click(&mut self, item: usize, env: &mut Env) -> Result<Nav> {
        self.selected = item;
        self.command(Command::Choose, env)
    }

    fn tick(&mut self, env: &mut Env) {
        match self.scan.arrivals().last() {
            Some(Ok(entries)) => self.entries = entries,
            Some(Err(error)) => env.complain(&error),
            None => {}
        }
    }
}
