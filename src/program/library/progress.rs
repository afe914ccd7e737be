//! How a player's ranked wins on one level have gone over time.

use std::collections::BTreeMap;
use std::path::PathBuf;

use chrono::{DateTime, FixedOffset};

use super::{Entry, FlagUse};
use crate::report::{Measure, Summary};

const RECORDS_KEPT: usize = 5;
const RECENT_WINS: usize = 100;
/// How many wins in a row make the means that players keep records of.
pub(crate) const RUNS: [usize; 2] = [5, 12];

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub path: PathBuf,
    pub game: Summary,
}

/// A list of best games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BestBy {
    Time,
    Speed,
    NoFlagTime,
    Efficiency,
    Stnb,
}

impl BestBy {
    const ALL: [Self; 5] =
        [Self::Time, Self::Speed, Self::NoFlagTime, Self::Efficiency, Self::Stnb];

    pub(crate) fn measure(self) -> Measure {
        match self {
            Self::Time | Self::NoFlagTime => Measure::Time,
            Self::Speed => Measure::BbbvPerSecond,
            Self::Efficiency => Measure::Efficiency,
            Self::Stnb => Measure::Stnb,
        }
    }

    fn admits(self, game: &Summary) -> bool {
        let applies = match self {
            Self::NoFlagTime => FlagUse::Without.fits(game),
            Self::Stnb => game.shape.level().is_some(),
            Self::Time | Self::Speed | Self::Efficiency => true,
        };
        applies && game.measures.get(self.measure()).is_some()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Win {
    pub path: PathBuf,
    pub started: Option<DateTime<FixedOffset>>,
    pub time_ms: u32,
    pub bbbv: u32,
    /// Whether it was the best time when it was played.
    pub was_best: bool,
}

/// Averages over a group of wins.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mean {
    pub wins: u32,
    total_ms: f64,
    total_bbbv: f64,
}

impl Mean {
    pub(crate) fn of(wins: &[Win]) -> Self {
        let mut mean = Self::default();
        for win in wins {
            mean.add(win);
        }
        mean
    }

    fn add(&mut self, win: &Win) {
        self.wins += 1;
        self.total_ms += f64::from(win.time_ms);
        self.total_bbbv += f64::from(win.bbbv);
    }

    pub(crate) fn time_ms(&self) -> Option<u32> {
        (self.wins > 0).then(|| (self.total_ms / f64::from(self.wins)) as u32)
    }

    pub(crate) fn speed(&self) -> Option<f64> {
        (self.total_ms > 0.0).then(|| self.total_bbbv * 1000.0 / self.total_ms)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct WinHistory {
    /// The best few wins for each ranking, the best first.
    bests: [Vec<Record>; BestBy::ALL.len()],
    /// Each win that was the best time when it was played, the oldest first.
    pub history: Vec<Record>,
    /// The ranked wins, the oldest first.
    pub wins: Vec<Win>,
}

impl WinHistory {
    /// Adds a win. Wins must come oldest first; of two equal games, the earlier stays ahead.
    pub(super) fn count(&mut self, entry: &Entry, game: &Summary) {
        let record = || Record { path: entry.path.clone(), game: game.clone() };
        let mut was_best = false;
        for ranking in BestBy::ALL.into_iter().filter(|ranking| ranking.admits(game)) {
            let best = &mut self.bests[ranking as usize];
            let place = best.partition_point(|held| {
                ranking.measure().compare(&held.game.measures, &game.measures).is_le()
            });
            if place < RECORDS_KEPT {
                best.insert(place, record());
                best.truncate(RECORDS_KEPT);
            }
            was_best |= place == 0 && ranking == BestBy::Time;
        }
        self.history.extend(was_best.then(record));
        self.wins.push(Win {
            path: entry.path.clone(),
            started: game.start_on_this_clock(),
            time_ms: game.measures.time_ms(),
            bbbv: game.measures.get(Measure::BbbvSolved).unwrap_or(0.0) as u32,
            was_best,
        });
    }

    pub(crate) fn best(&self, ranking: BestBy) -> &[Record] {
        &self.bests[ranking as usize]
    }

    /// The last hundred wins, or as many as there are.
    pub(crate) fn recent(&self) -> Mean {
        Mean::of(&self.wins[self.wins.len().saturating_sub(RECENT_WINS)..])
    }

    /// The quickest `length` wins in a row, if there are that many. Losses do not break a run.
    pub(crate) fn best_run(&self, length: usize) -> Option<&[Win]> {
        let total_ms = |run: &&[Win]| run.iter().map(|win| u64::from(win.time_ms)).sum::<u64>();
        self.wins.windows(length).min_by_key(total_ms)
    }

    /// The quickest win for each 3BV, the lowest 3BV first.
    pub(crate) fn best_by_bbbv(&self) -> Vec<&Win> {
        let mut bests = BTreeMap::new();
        for win in &self.wins {
            let best = bests.entry(win.bbbv).or_insert(win);
            if win.time_ms < best.time_ms {
                *best = win;
            }
        }
        bests.into_values().collect()
    }

    /// By month, such as `2026-12`.
    pub(crate) fn months(&self) -> BTreeMap<String, Mean> {
        let mut months = BTreeMap::<_, Mean>::new();
        for win in &self.wins {
            if let Some(started) = win.started {
                months.entry(started.format("%Y-%m").to_string()).or_default().add(win);
            }
        }
        months
    }
}
