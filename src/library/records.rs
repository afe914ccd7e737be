//! One player's records and trends, level by level.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use chrono::Datelike;

use super::Entry;
use crate::analysis::Verdict;
use crate::board::Shape;
use crate::game::Outcome;
use crate::report::Summary;

const RECORDS_KEPT: usize = 5;

/// The names under which the player's own games are stored.
#[derive(Clone, Debug)]
pub(crate) struct Me(pub Vec<String>);

impl Me {
    pub(crate) fn played(&self, game: &Summary) -> bool {
        !game.bot && game.player.as_ref().map_or(!game.imported, |player| self.0.contains(player))
    }

    /// The player's own games among `entries`, in the same order.
    pub(crate) fn games<'a>(
        &self,
        entries: &'a [Entry],
    ) -> impl DoubleEndedIterator<Item = (&'a Entry, &'a Summary)> {
        entries
            .iter()
            .filter_map(|entry| Some((entry, entry.summary().filter(|game| self.played(game))?)))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub path: PathBuf,
    pub game: Summary,
}

/// The ranked wins of one calendar month.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Month {
    pub wins: u32,
    total_ms: f64,
    total_bbbv: f64,
}

impl Month {
    pub(crate) fn mean_time_ms(&self) -> u32 {
        (self.total_ms / f64::from(self.wins)) as u32
    }

    pub(crate) fn speed(&self) -> Option<f64> {
        (self.total_ms > 0.0).then(|| self.total_bbbv * 1000.0 / self.total_ms)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct LevelRecords {
    pub name: String,
    pub shape: Shape,
    pub no_guess: bool,
    pub games: u32,
    pub won: u32,
    /// Games on a new board that are over or given up, and the ranked wins among them.
    attempts: u32,
    ranked_wins: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_times: Vec<Record>,
    pub best_speeds: Vec<Record>,
    /// By year and month.
    pub months: BTreeMap<(i32, u32), Month>,
    /// Losses by the verdict on the fatal move.
    pub losses: BTreeMap<Verdict, u32>,
}

impl LevelRecords {
    fn new(game: &Summary) -> Self {
        Self {
            name: game.level(),
            shape: game.shape,
            no_guess: game.no_guess,
            games: 0,
            won: 0,
            attempts: 0,
            ranked_wins: 0,
            streak: 0,
            best_streak: 0,
            best_times: Vec::new(),
            best_speeds: Vec::new(),
            months: BTreeMap::new(),
            losses: BTreeMap::new(),
        }
    }

    /// On new boards only: winning a board that was lost before does not mend it.
    pub(crate) fn win_rate(&self) -> Option<f64> {
        (self.attempts > 0).then(|| f64::from(self.ranked_wins) / f64::from(self.attempts))
    }

    pub(crate) fn lost_by(&self, verdict: Verdict) -> u32 {
        self.losses.get(&verdict).copied().unwrap_or(0)
    }

    /// Games come oldest first. The one still in hand breaks no streak.
    fn add(&mut self, entry: &Entry, game: &Summary, is_in_hand: bool) {
        self.games += 1;
        self.won += u32::from(game.outcome == Outcome::Won);
        if let Some(verdict) = game.fatal_verdict {
            *self.losses.entry(verdict).or_default() += 1;
        }
        self.attempts += u32::from(game.fresh && !is_in_hand);
        if game.fresh && game.outcome != Outcome::Won && !is_in_hand {
            self.streak = 0;
        }
        if !game.is_ranked_win() {
            return;
        }
        self.ranked_wins += 1;
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        rank(&mut self.best_times, entry, game, |other| {
            other.measures.time_ms <= game.measures.time_ms
        });
        if game.speed().is_some() {
            rank(&mut self.best_speeds, entry, game, |other| other.speed() >= game.speed());
        }
        if let Some(started) = game.started {
            let month = self.months.entry((started.year(), started.month())).or_default();
            month.wins += 1;
            month.total_ms += f64::from(game.measures.time_ms);
            month.total_bbbv += game.measures.score.map_or(0.0, |score| score.solved.into());
        }
    }
}

fn rank(
    records: &mut Vec<Record>,
    entry: &Entry,
    game: &Summary,
    stays_ahead: impl Fn(&Summary) -> bool,
) {
    let place = records.partition_point(|record| stays_ahead(&record.game));
    if place < RECORDS_KEPT {
        records.insert(place, Record { path: entry.path.clone(), game: game.clone() });
        records.truncate(RECORDS_KEPT);
    }
}

/// The player's games, oldest first. Of several files that hold one game, the longest stands for it.
fn own_games<'a>(entries: &'a [Entry], me: &Me) -> Vec<(&'a Entry, &'a Summary)> {
    let mut games: Vec<_> = me.games(entries).rev().collect();
    let keys: [fn(&Summary) -> u64; 2] = [|game| game.fingerprint, Summary::identity];
    for key in keys {
        let mut fullest = HashMap::new();
        // A native file knows of hints, which an export may have lost.
        let fullness = |game: &Summary| (game.moves, !game.imported);
        for (_, game) in &games {
            fullest
                .entry(key(game))
                .and_modify(|best| *best = fullness(game).max(*best))
                .or_insert(fullness(game));
        }
        games.retain(|(_, game)| {
            fullest.get(&key(game)) == Some(&fullness(game)) && fullest.remove(&key(game)).is_some()
        });
    }
    games
}

/// The standard levels first, each before its no-guess twin; then other boards, by size.
pub(crate) fn records(entries: &[Entry], me: &Me) -> Vec<LevelRecords> {
    let games = own_games(entries, me);
    let mut levels = BTreeMap::new();
    for (number, &(entry, game)) in (1..).zip(&games) {
        let is_custom = game.shape.level().is_none() && game.shape != Shape::TOURNAMENT_BEGINNER;
        let is_in_hand = number == games.len() && !game.outcome.is_over() && !game.given_up;
        let key = (is_custom, game.shape.size.area(), game.shape, game.no_guess);
        levels.entry(key).or_insert_with(|| LevelRecords::new(game)).add(entry, game, is_in_hand);
    }
    levels.into_values().collect()
}

/// What to tell the player if the game with this id holds a record.
pub(crate) fn celebration(levels: &[LevelRecords], id: u64) -> Option<String> {
    levels.iter().find_map(|level| {
        let leads = |records: &[Record]| records.first().is_some_and(|record| record.game.id == id);
        let beaten = level
            .best_times
            .get(1)
            .map(|record| crate::number_text::seconds(record.game.measures.time_ms));
        match (leads(&level.best_times), leads(&level.best_speeds), beaten) {
            (true, _, None) => Some(format!("Your first {} record!", level.name)),
            (true, true, Some(beaten)) => {
                Some(format!("New best time and 3BV/s, beating {beaten} s!"))
            }
            (true, false, Some(beaten)) => Some(format!("New best time, beating {beaten} s!")),
            (false, true, _) => Some("New best 3BV/s!".to_owned()),
            (false, false, _) => None,
        }
    })
}
