//! Records, progress and patterns.

mod render;

use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Drill, ReplayScreen, Request, Screen};
use crate::error::Result;
use crate::library::{LevelRecords, Me, Ranking, Record, pattern_table, records};
use crate::report::PatternTally;
use crate::settings::{Command, Context};
use crate::tui::canvas::Canvas;
use crate::tui::job::{Job, Latest};
use crate::tui::library_copy::Games;
use crate::tui::screens::Env;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Bests,
    Progress,
    Patterns,
}

impl Page {
    /// Their tabs come first, and those of the levels after them.
    const ALL: [(Self, &str); 3] =
        [(Self::Bests, "Bests"), (Self::Progress, "Progress"), (Self::Patterns, "Patterns")];
}

struct Scanned {
    levels: Vec<LevelRecords>,
    /// The names in the library that are or could be claimed, each with its number of games.
    other_names: Vec<(String, usize)>,
}

enum Tallying {
    Percent(usize),
    Done(Result<PatternTally>),
}

#[derive(Default)]
pub(crate) struct Records {
    /// For these games, and these names of the player.
    scanned: Latest<(Games, Vec<String>), Scanned>,
    /// Started only when its page is opened, since it reads every game.
    tallying: Option<Job<Tallying>>,
    percent_tallied: usize,
    patterns: Option<PatternTally>,
    page: Page,
    level: usize,
    /// Among the games, or the patterns, on the page.
    selected: usize,
}

impl Records {
    fn levels(&self) -> &[LevelRecords] {
        self.scanned.get().map_or(&[], |scanned| &scanned.levels)
    }

    fn other_names(&self) -> &[(String, usize)] {
        self.scanned.get().map_or(&[], |scanned| &scanned.other_names)
    }

    /// The games on the page.
    fn listed(&self) -> Vec<&Record> {
        match (self.page, self.levels().get(self.level)) {
            (Page::Bests, Some(level)) => {
                Ranking::ALL.into_iter().flat_map(|ranking| level.progress.best(ranking)).collect()
            }
            (Page::Progress, Some(level)) => level.progress.history.iter().rev().collect(),
            _ => Vec::new(),
        }
    }

    fn item_count(&self) -> usize {
        match (self.page, &self.patterns) {
            (Page::Patterns, Some(patterns)) => patterns.0.len(),
            _ => self.listed().len(),
        }
    }

    fn select_first(&mut self) {
        let patterns = self.patterns.as_ref().filter(|_| self.page == Page::Patterns);
        self.selected = patterns
            .and_then(|table| table.0.keys().position(|&pattern| Some(pattern) == table.weakest()))
            .unwrap_or(0);
    }

    fn open_selected(&self, env: &mut Env) -> Result<Request> {
        if self.page == Page::Patterns {
            let pattern =
                self.patterns.as_ref().and_then(|table| table.0.keys().nth(self.selected));
            return Ok(pattern
                .map_or(Request::Nothing, |&pattern| Request::open(Drill::new(Some(pattern)))));
        }
        self.listed().get(self.selected).map_or(Ok(Request::Nothing), |record| {
            ReplayScreen::of_file(&record.path, env).map(Request::open)
        })
    }

    fn start_tallying(env: &Env) -> Job<Tallying> {
        let (home, me, games) = (env.home.clone(), env.me(), env.library.so_far().clone());
        env.jobs.spawn(move |job| {
            let (cancelled, reported) = (|| job.is_cancelled(), AtomicUsize::new(0));
            let progress = |done: usize, total: usize| {
                let percent = 100 * done / total;
                if reported.fetch_max(percent, Ordering::Relaxed) < percent {
                    job.report(Tallying::Percent(percent));
                }
            };
            job.report(Tallying::Done(pattern_table(&home, &games, &me, &progress, &cancelled)));
        })
    }
}

impl Screen for Records {
    fn context(&self) -> Context {
        Context::Records
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        self.draw(canvas, env);
    }

    fn bar(&self, _: &Env) -> Vec<(Command, &'static str)> {
        let claim = (!self.other_names().is_empty()).then_some((Command::Claim, "my names"));
        let own = match self.page {
            _ if self.levels().is_empty() => Vec::new(),
            Page::Patterns => vec![(Command::NextTab, "page"), (Command::Choose, "drill")],
            _ => vec![
                (Command::NextTab, "page"),
                (Command::ListRight, "level"),
                (Command::Choose, "watch"),
            ],
        };
        own.into_iter().chain(claim).collect()
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Request> {
        let (levels, pages) = (self.levels().len().max(1), Page::ALL.len());
        match command {
            Command::Choose => return self.open_selected(env),
            Command::Claim => return super::claim::menu(env).map(Request::open),
            Command::Next => {
                self.selected = (self.selected + 1).min(self.item_count().saturating_sub(1))
            }
            Command::Previous => self.selected = self.selected.saturating_sub(1),
            Command::NextTab => self.click_tab((self.page as usize + 1) % pages),
            Command::ListRight => self.click_tab(pages + (self.level + 1) % levels),
            Command::ListLeft => self.click_tab(pages + (self.level + levels - 1) % levels),
            _ => {}
        }
        Ok(Request::Nothing)
    }

    fn click(&mut self, item: usize, env: &mut Env) -> Result<Request> {
        self.selected = item;
        self.open_selected(env)
    }

    fn click_tab(&mut self, tab: usize) {
        match Page::ALL.get(tab) {
            Some(&(page, _)) => self.page = page,
            None => self.level = tab - Page::ALL.len(),
        }
        self.select_first();
    }

    fn tick(&mut self, env: &mut Env) {
        let question = env.library.whole().map(|games| (games, env.settings.own_names()));
        let mut is_news = self.scanned.get().is_none();
        self.scanned.want(question, &env.jobs, |(games, _)| {
            let (games, me, before_claims) =
                (games.clone(), env.me(), Me(env.settings.given_names()));
            self.tallying = None;
            is_news = true;
            move |_| {
                Ok(Scanned {
                    levels: records(&games, &me),
                    other_names: before_claims.strangers(&games),
                })
            }
        });
        if is_news {
            self.level = (0..self.levels().len())
                .max_by_key(|&level| self.levels()[level].games)
                .unwrap_or(0);
        }
        if self.page == Page::Patterns && self.tallying.is_none() {
            self.tallying = Some(Self::start_tallying(env));
        }
        match self.tallying.as_ref().and_then(|job| job.arrivals().last()) {
            Some(Tallying::Percent(percent)) => self.percent_tallied = percent,
            Some(Tallying::Done(table)) => {
                self.patterns =
                    Some(table.inspect_err(|error| env.complain(error)).unwrap_or_default());
                self.select_first();
            }
            None => {}
        }
    }
}
