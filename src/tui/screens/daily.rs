//! The menu of daily boards: today's, earlier ones, and how each went.

use std::iter::successors;

use chrono::NaiveDate;

use super::Request;
use super::menu::{Item, Menu};
use super::prompt::Prompt;
use crate::board::Level;
use crate::error::{Error, Result};
use crate::library::Dailies;
use crate::replay::Plan;
use crate::tui::screens::Env;

const DAYS_LISTED: usize = 7;

fn start(date: NaiveDate, env: &Env) -> Result<Request> {
    let plan = Plan::daily_up_to(env.now.utc_date(), env.settings.rules(), Level::DAILY, date)?;
    Ok(Request::start(env.session(plan)))
}

fn date_prompt(today: NaiveDate) -> Prompt {
    let advice = "Year, month and day. Only a board solved on its own day adds to the streak.";
    Prompt::new("Daily board of", advice, today.to_string(), move |typed, env| {
        let date =
            typed.parse().map_err(|_| Error::argument(format_args!("type a date like {today}")))?;
        start(date, env)
    })
}

pub(super) fn daily_menu(env: &Env) -> Menu {
    let (dailies, today) = (Dailies::of(env.library.so_far(), &env.me()), env.now.utc_date());
    let day = |date: NaiveDate| {
        let label = if date == today { "%Y-%m-%d, today" } else { "%Y-%m-%d, %A" };
        let result = dailies.result(date, Level::DAILY.shape()).unwrap_or_default();
        Item::new(date.format(label).to_string(), move |env| start(date, env))
            .detail(move |_| result.clone())
    };
    let title = dailies.streak_in_words(today).unwrap_or_else(|| "Daily board".to_owned());
    let days = successors(Some(today), NaiveDate::pred_opt).take(DAYS_LISTED).map(day);
    let other = Item::new("Another date", move |_| Ok(Request::replace(date_prompt(today))));
    Menu::new(title, days.chain([other.starting_group()]).collect())
}
