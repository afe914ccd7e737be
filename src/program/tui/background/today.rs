//! The day's count of games, which outlives each game's screen so that a restart need not count again.

use chrono::NaiveDate;

use super::job::{Jobs, Latest};
use super::library_copy::Games;
use crate::game::Rules;
use crate::program::library::{OwnNames, day_summary};
use crate::program::play::Now;

#[derive(Default)]
pub(crate) struct Today(Latest<(Games, Vec<String>, Rules, NaiveDate), Option<String>>);

impl Today {
    pub(crate) fn tick(
        &mut self,
        games: Option<Games>,
        me: OwnNames,
        rules: Rules,
        now: Now,
        jobs: &Jobs,
    ) {
        let question = games.map(|games| (games, me.0.clone(), rules, now.wall.date_naive()));
        self.0.want(question, jobs, |(games, ..)| {
            let games = games.clone();
            move |_| Ok(day_summary(&games, &me, rules, now.wall))
        });
    }

    pub(crate) fn in_words(&self) -> Option<String> {
        Some(format!("today: {}", self.0.get()?.as_ref()?))
    }
}
