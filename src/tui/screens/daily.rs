//! The menu of daily boards: today's, earlier ones, and how each went.

use std::iter::successors;
use std::sync::Arc;

use chrono::NaiveDate;

use super::menu::{Item, Menu};
use super::prompt::Prompt;
use super::{Nav, Screen};
use crate::board::Level;
use crate::error::{Error, Result};
use crate::library::{Dailies, Me, scan};
use crate::replay::Plan;
use crate::settings::{Command, Context};
use crate::tui::canvas::Canvas;
use crate::tui::env::Env;
use crate::tui::job::Latest;
use crate::tui::mouse::Mouse;

const DAYS_LISTED: usize = 7;
/// Kept free for a result, so that the box does not grow when the library has been read.
const RESULT_WIDTH: usize = 18;

pub(super) struct DailyMenu {
    menu: Menu,
    dailies: Latest<(), Arc<Dailies>>,
    shows_results: bool,
}

fn start(date: NaiveDate, dailies: &Dailies, env: &mut Env) -> Result<Nav> {
    let plan = Plan::daily_up_to(env.now.utc_date(), env.settings.rules(), Level::DAILY, date)?;
    dailies.reminder(&plan.header()).into_iter().for_each(|reminder| env.say(reminder));
    Ok(Nav::start(env.session(plan)))
}

fn date_prompt(dailies: Arc<Dailies>, today: NaiveDate) -> Prompt {
    let advice = "Year, month and day. Only a board solved on its own day adds to the streak.";
    Prompt::new("Daily board of", advice, today.to_string(), move |typed, env| {
        let date =
            typed.parse().map_err(|_| Error::argument(format_args!("type a date like {today}")))?;
        start(date, &dailies, env)
    })
}

fn menu_of(dailies: &Arc<Dailies>, today: NaiveDate) -> Menu {
    let day = |date: NaiveDate| {
        let label = if date == today { "%Y-%m-%d, today" } else { "%Y-%m-%d, %A" };
        let result = dailies.result(date, Level::DAILY.shape()).unwrap_or_default();
        let dailies = Arc::clone(dailies);
        Item::new(date.format(label).to_string(), move |env| start(date, &dailies, env))
            .detail(move |_| format!("{result:>RESULT_WIDTH$}"))
    };
    let title = dailies.streak_in_words(today).unwrap_or_else(|| "Daily board".to_owned());
    let days = successors(Some(today), NaiveDate::pred_opt).take(DAYS_LISTED).map(day);
    let dailies = Arc::clone(dailies);
    let other = Item::new("Another date", move |_| {
        Ok(Nav::replace(date_prompt(Arc::clone(&dailies), today)))
    });
    Menu::new(title, days.chain([other.starting_group()]).collect())
}

impl DailyMenu {
    pub(super) fn new(env: &Env) -> Self {
        let menu = menu_of(&Arc::default(), env.now.utc_date());
        Self { menu, dailies: Latest::default(), shows_results: false }
    }
}

impl Screen for DailyMenu {
    fn context(&self) -> Context {
        self.menu.context()
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        self.menu.render(canvas, env);
    }

    fn bar(&self) -> Vec<(Command, &'static str)> {
        self.menu.bar()
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Nav> {
        self.menu.command(command, env)
    }

    fn click(&mut self, item: usize, env: &mut Env) -> Result<Nav> {
        self.menu.click(item, env)
    }

    fn mouse(&mut self, mouse: Mouse, env: &mut Env) -> Result<Nav> {
        self.menu.mouse(mouse, env)
    }

    fn tick(&mut self, env: &mut Env) {
        self.dailies.want(Some(()), &env.jobs, |()| {
            let (home, me) = (env.home.clone(), Me(env.settings.own_names()));
            move |cancelled| Ok(Arc::new(Dailies::of(&scan(&home, cancelled)?, &me)))
        });
        if let Some(dailies) = self.dailies.get().filter(|_| !self.shows_results) {
            self.menu = menu_of(dailies, env.now.utc_date()).selecting(self.menu.selected());
            self.shows_results = true;
        }
    }
}
