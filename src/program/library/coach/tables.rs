//! The coach's tables of time and losses as text, for the screen and the command line.

use super::{Coaching, TimeCost, Weakness};
use crate::report::{Account, TimeAccount};
use crate::text::numbers::seconds;

/// An activity gets no row of its own if it takes less than one part in this many of a win.
const SMALLEST_ROW_DIVISOR: u32 = 200;

pub(crate) struct Table {
    /// The table's heading, as wide as the widest row.
    pub title: String,
    pub rows: Vec<CoachRow>,
}

pub(crate) struct CoachRow {
    pub text: String,
    /// The row's weakness. `None` if its example moves have nothing to teach.
    pub weakness: Option<Weakness>,
    pub bar: Option<TimeBar>,
}

/// A row's time, in shares of the longest row.
#[derive(Clone, Copy)]
pub(crate) struct TimeBar {
    pub whole: f64,
    /// The part that the peers, or the player's best quarter, spend too.
    pub matched: f64,
}

impl Coaching {
    /// The tables that have rows, the more important first.
    pub(crate) fn tables(&self) -> Vec<Table> {
        let mut tables = vec![self.time_table(), self.losses_table()];
        if self.mostly_loses() {
            tables.reverse();
        }
        tables.retain(|table| !table.rows.is_empty());
        tables
    }

    fn time_table(&self) -> Table {
        let Some(longest) = self.time.first() else {
            return Table { title: String::new(), rows: Vec::new() };
        };
        let model_ms = |cost: &TimeCost| match &self.peers {
            Some(peers) => Some(peers.ms(cost.account)),
            None => cost.best_ms,
        };
        let model = if self.peers.is_some() { "faster players" } else { "best quarter" };
        let model_width = model_ms(longest).map_or(0, |_| model.len() + 2);
        let earlier_width = longest.earlier_ms.map_or(0, |_| "  earlier".len());
        // A column that has no figures has no width.
        let line = |label: &str, [yours, model, earlier]: [&str; 3]| {
            format!(
                "{label:18}{yours:>7}{model:>model_width$.model_width$}{earlier:>earlier_width$.earlier_width$}"
            )
        };
        let title = line("Seconds in a win", ["you", model, "earlier"]);
        let part = |ms: u32| f64::from(ms) / f64::from(longest.ms.max(1));
        let row = |cost: &TimeCost| {
            let figures = [Some(cost.ms), model_ms(cost), cost.earlier_ms];
            let [yours, model, earlier] = figures.map(|ms| ms.map(seconds).unwrap_or_default());
            let matched_ms = model_ms(cost).unwrap_or(cost.ms).min(cost.ms);
            CoachRow {
                text: line(&format!("  {}", cost.account.label()), [&yours, &model, &earlier]),
                weakness: (cost.account != TimeAccount::Clicks(Account::Useful))
                    .then_some(Weakness::Time(cost.account)),
                bar: Some(TimeBar { whole: part(cost.ms), matched: part(matched_ms) }),
            }
        };
        let least_ms = self.mean_time_ms.unwrap_or(0) / SMALLEST_ROW_DIVISOR;
        let (shown, trifles) =
            self.time.split_at(self.time.partition_point(|cost| cost.ms >= least_ms));
        let mut rows: Vec<CoachRow> = shown.iter().map(row).collect();
        let time = seconds(trifles.iter().map(|cost| cost.ms).sum());
        if time != seconds(0) {
            rows.push(CoachRow {
                text: line("  the rest", [&time, "", ""]).trim_end().to_owned(),
                weakness: None,
                bar: None,
            });
        }
        Table { title, rows }
    }

    fn losses_table(&self) -> Table {
        let rows = self.losses.iter().map(|cost| CoachRow {
            text: format!("  {:18}{:>4}", cost.cause.label(), cost.games),
            weakness: Some(Weakness::Loss(cost.cause)),
            bar: None,
        });
        Table { title: format!("{:19}games", "Lost to"), rows: rows.collect() }
    }
}
