//! Groups games into play periods: runs of games with no gap of 30 minutes. Sums up the day.

use chrono::{DateTime, FixedOffset, TimeDelta};

use super::{Entry, GameCount, OwnNames};
use crate::game::Rules;
use crate::report::Summary;
use crate::text::numbers::seconds;

const GAP: TimeDelta = TimeDelta::minutes(30);

/// Whether `moment` is less than a gap after the end of `game`.
fn follows(moment: DateTime<FixedOffset>, game: &Summary) -> bool {
    let clock = TimeDelta::milliseconds(game.measures.time_ms().into());
    game.start_on_this_clock().is_some_and(|started| moment - started < clock + GAP)
}

/// Whether two games that are adjacent in time, in either order, are in one play period. All
/// undated games form one period.
pub(crate) fn in_same_play_period(one: &Summary, other: &Summary) -> bool {
    match (one.start_on_this_clock(), other.start_on_this_clock()) {
        (Some(first), Some(second)) => follows(first, other) && follows(second, one),
        (first, second) => first == second,
    }
}

/// `3 won of 14, best 61.24`, for the day of `now`. The best is among the games under `rules`.
pub(crate) fn day_summary(
    library: &[Entry],
    me: &OwnNames,
    rules: Rules,
    now: DateTime<FixedOffset>,
) -> Option<String> {
    let is_of_today = |game: &Summary| {
        let started = game.start_on_this_clock();
        started.is_some_and(|at| at.with_timezone(now.offset()).date_naive() == now.date_naive())
    };
    let (mut games, mut best_ms) = (GameCount::default(), None::<u32>);
    for (_, game) in me.games(library).filter(|(_, game)| is_of_today(game)) {
        games.add(game);
        let is_alike = (game.shape, game.kind) == (rules.shape, rules.kind)
            && game.is_tournament() == rules.why_casual().is_none();
        if is_alike && game.can_be_a_best() {
            best_ms = Some(game.measures.time_ms().min(best_ms.unwrap_or(u32::MAX)));
        }
    }
    let best = best_ms.map(|ms| format!(", best {}", seconds(ms))).unwrap_or_default();
    (games.played > 0).then(|| format!("{games}{best}"))
}
