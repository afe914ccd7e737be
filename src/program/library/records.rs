//! One player's records and trends, level by level.

use std::collections::BTreeMap;

use super::{BestBy, Entry, FlagUse, GameCount, LevelKey, OwnNames, Period, WinHistory};
use crate::analysis::Verdict;
use crate::game::Outcome;
use crate::report::{Measure, Summary};

#[derive(Clone, Debug)]
pub(crate) struct LevelRecords {
    pub name: String,
    pub name_in_json: String,
    pub key: LevelKey,
    pub is_tournament: bool,
    pub games: GameCount,
    /// The two parts of `games`.
    pub(super) imported: GameCount,
    pub(super) played_here: GameCount,
    /// Games on a new board that are over or given up, and the ranked wins among them.
    pub(super) attempts: u32,
    ranked_wins: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub progress: WinHistory,
    /// Losses by the verdict on the fatal move.
    pub losses: BTreeMap<Verdict, u32>,
}

impl LevelRecords {
    fn new(game: &Summary, is_tournament: bool) -> Self {
        Self {
            name: game.level(),
            name_in_json: game.level_in_json(),
            key: LevelKey::of(game),
            is_tournament,
            games: GameCount::default(),
            imported: GameCount::default(),
            played_here: GameCount::default(),
            attempts: 0,
            ranked_wins: 0,
            streak: 0,
            best_streak: 0,
            progress: WinHistory::default(),
            losses: BTreeMap::new(),
        }
    }

    /// The share of attempts won. Only new boards count, so winning a board lost before does not.
    pub(crate) fn win_rate(&self) -> Option<f64> {
        (self.attempts > 0).then(|| f64::from(self.ranked_wins) / f64::from(self.attempts))
    }

    pub(crate) fn lost_by(&self, verdict: Verdict) -> u32 {
        self.losses.get(&verdict).copied().unwrap_or(0)
    }

    fn count_game(&mut self, game: &Summary) {
        self.games.add(game);
        let part = if game.imported { &mut self.imported } else { &mut self.played_here };
        part.add(game);
        if let Some(verdict) = game.fatal_verdict {
            *self.losses.entry(verdict).or_default() += 1;
        }
    }

    /// Adds an attempt to the counts. Attempts must come oldest first.
    fn count_attempt(&mut self, game: &Summary) {
        self.attempts += 1;
        if game.is_ranked_win() {
            self.ranked_wins += 1;
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        } else if game.outcome != Outcome::Won {
            self.streak = 0;
        }
    }
}

pub(crate) fn records(entries: &[Entry], me: &OwnNames) -> Vec<LevelRecords> {
    records_among(entries, me, |_| true)
}

/// The player's records on every level, within a period and a use of flags.
pub(crate) fn records_of(
    entries: &[Entry],
    me: &OwnNames,
    period: Period,
    flags: FlagUse,
) -> Vec<LevelRecords> {
    records_among(entries, me, |game| period.holds(game) && flags.fits(game))
}

fn level_of<'a>(
    levels: &'a mut BTreeMap<(LevelKey, bool), LevelRecords>,
    game: &Summary,
    is_tournament: bool,
) -> &'a mut LevelRecords {
    let key = (LevelKey::of(game), is_tournament);
    levels.entry(key).or_insert_with(|| LevelRecords::new(game, is_tournament))
}

pub(super) fn records_among(
    entries: &[Entry],
    me: &OwnNames,
    counts: impl Fn(&Summary) -> bool,
) -> Vec<LevelRecords> {
    let latest = me.games(entries).next().map(|(entry, _)| &entry.path);
    let mut levels = BTreeMap::new();
    for (entry, game) in
        me.games(entries).rev().filter(|(_, game)| game.is_counted() && counts(game))
    {
        let level = level_of(&mut levels, game, game.is_tournament());
        level.count_game(game);
        if game.can_be_a_best() {
            level.progress.count(entry, game);
        }
        let is_latest = Some(&entry.path) == latest;
        let is_still_in_play = is_latest && !game.outcome.is_over() && !game.given_up;
        // People keep their wins and not their losses, so imports would flatter rates and streaks.
        if game.standing.is_attempt() && !game.imported && !is_still_in_play {
            // An attempt stays with the rules that it began under, or a pause would save a streak.
            level_of(&mut levels, game, game.has_tournament_rules).count_attempt(game);
        }
    }
    levels.into_values().collect()
}

/// What to tell the player if the game with this identity holds a record.
pub(crate) fn celebration(levels: &[LevelRecords], identity: u64) -> Option<String> {
    let has_tournament_games = levels.iter().any(|level| level.is_tournament);
    levels.iter().find_map(|level| {
        let leads = |ranking| {
            level
                .progress
                .best(ranking)
                .first()
                .is_some_and(|record| record.game.identity == identity)
        };
        let kind = match (level.is_tournament, has_tournament_games) {
            (true, _) => "tournament ",
            (false, true) => "casual ",
            (false, false) => "",
        };
        if !leads(BestBy::Time) {
            return leads(BestBy::Speed).then(|| format!("New {kind}best 3BV/s!"));
        }
        let Some(beaten) = level.progress.best(BestBy::Time).get(1) else {
            return Some(format!("Your first {kind}{} record!", level.name));
        };
        let also = if leads(BestBy::Speed) { " and 3BV/s" } else { "" };
        Some(format!(
            "New {kind}best time{also}, beating {} s!",
            beaten.game.measures.text(Measure::Time)
        ))
    })
}
