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
    /// For a row of time, its share of the longest.
    pub bar: Option<f64>,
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
        let title = time_line(
            "A win",
            "seconds",
            "times",
            longest.best_ms.and(Some("best quarter")),
            longest.earlier_ms.and(Some("earlier")),
        );
        let row = |cost: &TimeCost| CoachRow {
            text: time_line(
                &format!("  {}", cost.account.label()),
                &seconds(cost.ms),
                &format!("{:.1}", cost.count),
                cost.best_ms.map(seconds).as_deref(),
                cost.earlier_ms.map(seconds).as_deref(),
            ),
            weakness: (cost.account != TimeAccount::Clicks(Account::Useful))
                .then_some(Weakness::Time(cost.account)),
            bar: Some(f64::from(cost.ms) / f64::from(longest.ms.max(1))),
        };
        let least_ms = self.mean_time_ms.unwrap_or(0) / SMALLEST_ROW_DIVISOR;
        let (shown, trifles) =
            self.time.split_at(self.time.partition_point(|cost| cost.ms >= least_ms));
        let mut rows: Vec<CoachRow> = shown.iter().map(row).collect();
        if !trifles.is_empty() {
            let time = seconds(trifles.iter().map(|cost| cost.ms).sum());
            rows.push(CoachRow {
                text: time_line("  the rest", &time, "", None, None),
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

/// A column that has no figures takes no room.
fn time_line(
    label: &str,
    time: &str,
    times: &str,
    best: Option<&str>,
    earlier: Option<&str>,
) -> String {
    let best = best.map(|best| format!("{best:>14}")).unwrap_or_default();
    let earlier = earlier.map(|earlier| format!("{earlier:>9}")).unwrap_or_default();
    format!("{label:15}{time:>8}{times:>7}{best}{earlier}")
}
