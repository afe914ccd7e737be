//! How a player's ranked wins on one level have gone over time.

use std::collections::BTreeMap;
use std::path::PathBuf;

use chrono::{DateTime, FixedOffset};

use super::Entry;
use crate::report::{Measure, Summary};

const RECORDS_KEPT: usize = 5;
const RECENT_WINS: usize = 100;

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub path: PathBuf,
    pub game: Summary,
}

/// A list of best games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ranking {
    Time,
    Speed,
    NoFlagTime,
    Efficiency,
}

impl Ranking {
    pub(crate) const ALL: [Self; 4] = [Self::Time, Self::Speed, Self::NoFlagTime, Self::Efficiency];

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Time => "Best times",
            Self::Speed => "Best 3BV/s",
            Self::NoFlagTime => "Best without flags",
            Self::Efficiency => "Best efficiency",
        }
    }

    fn measure(self) -> Measure {
        match self {
            Self::Time | Self::NoFlagTime => Measure::Time,
            Self::Speed => Measure::BbbvPerSecond,
            Self::Efficiency => Measure::Efficiency,
        }
    }

    fn admits(self, game: &Summary) -> bool {
        let has_no_flags = game.measures.get(Measure::NoFlags) == Some(1.0);
        game.measures.get(self.measure()).is_some() && (has_no_flags || self != Self::NoFlagTime)
    }
}

#[derive(Clone, Copy, Debug)]
struct Win {
    started: Option<DateTime<FixedOffset>>,
    time_ms: f64,
    bbbv: f64,
}

/// Some wins taken together.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mean {
    pub wins: u32,
    total_ms: f64,
    total_bbbv: f64,
}

impl Mean {
    fn add(&mut self, win: &Win) {
        self.wins += 1;
        self.total_ms += win.time_ms;
        self.total_bbbv += win.bbbv;
    }

    pub(crate) fn time_ms(&self) -> Option<u32> {
        (self.wins > 0).then(|| (self.total_ms / f64::from(self.wins)) as u32)
    }

    pub(crate) fn speed(&self) -> Option<f64> {
        (self.total_ms > 0.0).then(|| self.total_bbbv * 1000.0 / self.total_ms)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    /// The best few for each of [`Ranking::ALL`], the best first.
    bests: [Vec<Record>; Ranking::ALL.len()],
    /// Each win that was the best time when it was played, the oldest first.
    pub history: Vec<Record>,
    wins: Vec<Win>,
}

impl Progress {
    /// Wins must come oldest first. Of two equal games, the earlier stays ahead.
    pub(super) fn count(&mut self, entry: &Entry, game: &Summary) {
        let record = || Record { path: entry.path.clone(), game: game.clone() };
        for ranking in Ranking::ALL.into_iter().filter(|ranking| ranking.admits(game)) {
            let best = &mut self.bests[ranking as usize];
            let place = best.partition_point(|held| {
                ranking.measure().compare(&held.game.measures, &game.measures).is_le()
            });
            if place < RECORDS_KEPT {
                best.insert(place, record());
                best.truncate(RECORDS_KEPT);
            }
            self.history.extend((place == 0 && ranking == Ranking::Time).then(record));
        }
        let bbbv = game.measures.get(Measure::BbbvSolved).unwrap_or(0.0);
        self.wins.push(Win {
            started: game.started,
            time_ms: game.measures.time_ms().into(),
            bbbv,
        });
    }

    pub(crate) fn best(&self, ranking: Ranking) -> &[Record] {
        &self.bests[ranking as usize]
    }

    /// The last hundred wins, or as many as there are.
    pub(crate) fn recent(&self) -> Mean {
        let mut mean = Mean::default();
        self.wins.iter().rev().take(RECENT_WINS).for_each(|win| mean.add(win));
        mean
    }

    fn dated(&self) -> impl DoubleEndedIterator<Item = (DateTime<FixedOffset>, &Win)> {
        self.wins.iter().filter_map(|win| Some((win.started?, win)))
    }

    /// By month, such as `2026-12`.
    pub(crate) fn months(&self) -> BTreeMap<String, Mean> {
        let mut months = BTreeMap::<_, Mean>::new();
        self.dated().for_each(|(started, win)| {
            months.entry(started.format("%Y-%m").to_string()).or_default().add(win)
        });
        months
    }

    /// The starts of the first and the last dated win.
    pub(crate) fn span(&self) -> Option<[DateTime<FixedOffset>; 2]> {
        Some([self.dated().next()?.0, self.dated().next_back()?.0])
    }

    /// The span cut into equal stretches of time, some of which may be empty.
    pub(crate) fn trend(&self, stretches: usize) -> Vec<Mean> {
        let mut means = vec![Mean::default(); stretches];
        let Some([first, last]) = self.span().filter(|_| stretches > 0) else { return means };
        let length = (last - first).as_seconds_f64().max(1.0);
        for (started, win) in self.dated() {
            let place = (started - first).as_seconds_f64() / length * stretches as f64;
            means[(place as usize).min(stretches - 1)].add(win);
        }
        means
    }
}
