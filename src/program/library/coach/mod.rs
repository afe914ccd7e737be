//! What holds a player back, from their latest games on one level.

mod costs;
mod findings;
mod tables;
#[cfg(test)]
mod test_player;
#[cfg(test)]
mod tests;
mod weakness;

use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use costs::{LossCost, TimeCost};
use findings::Finding;
pub(crate) use tables::Table;
pub(crate) use weakness::{Practice, Weakness};

use super::analysis_cache::{Reading, SimulationLimit, poor_guesses, reflects_skill, study};
use super::own_games::OwnGame;
use super::{Entry, Home, LevelKey, OwnNames, Selection};
use crate::analysis::Pattern;
use crate::board::{Cell, Level, Shape};
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::game::Outcome;
use crate::report::{DeadClick, GameAnalysis, LossCause, Summary, Unranked};
use crate::text::numbers::{count, nearest_tenth};

/// Whether the coach reads a game. On a board that is known, guesses and waits mean nothing.
fn is_coached(game: &Summary) -> bool {
    let is_known_board = matches!(
        game.standing.reason(),
        Some(Unranked::Race | Unranked::TakenOver | Unranked::Repeated)
    );
    reflects_skill(game) && !is_known_board
}

/// Which games to coach on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CoachScope {
    pub selection: Selection,
    /// How many of the latest games to analyse.
    pub games: usize,
    /// How many games before those to compare them with.
    pub earlier_games: usize,
    pub simulation: SimulationLimit,
}

impl CoachScope {
    pub(crate) const USUAL_GAMES: usize = 100;

    /// The default scope, which is small enough for a quick answer.
    pub(crate) fn usual(selection: Selection) -> Self {
        let games = Self::USUAL_GAMES;
        Self { selection, games, earlier_games: games, simulation: SimulationLimit::Skipped }
    }

    /// The level of the latest game that the coach reads, on `shape` if there is one.
    pub(crate) fn latest_level(
        entries: &[Entry],
        me: &OwnNames,
        shape: Option<Shape>,
    ) -> Option<LevelKey> {
        let fits = |game: &Summary| is_coached(game) && shape.is_none_or(|it| it == game.shape);
        me.games(entries).find(|(_, game)| fits(game)).map(|(_, game)| LevelKey::of(game))
    }

    /// The standard levels on which there is a game that the coach reads.
    pub(crate) fn levels_played(entries: &[Entry], me: &OwnNames) -> Vec<Level> {
        let is_played =
            |level: &Level| Self::latest_level(entries, me, Some(level.shape())).is_some();
        Level::ALL.into_iter().filter(is_played).collect()
    }
}

/// A game with its move-by-move analysis.
struct AnalysedGame<'a> {
    path: PathBuf,
    game: &'a Summary,
    study: GameAnalysis,
}

impl AnalysedGame<'_> {
    fn moment(&self, step: usize, pattern: Option<Pattern>) -> Evidence {
        Evidence { pattern, ..Evidence::new(&self.path, self.game, step) }
    }
}

/// A move in one of the player's games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Evidence {
    pub path: PathBuf,
    pub identity: u64,
    pub date: String,
    /// From 1. For dead clicks, it is the move that they follow.
    pub step: usize,
    /// What it took to see the right move, where that is known.
    pub pattern: Option<Pattern>,
    /// For cleanup, the cell that the move left behind.
    pub cell: Option<Cell>,
}

impl Evidence {
    pub(crate) fn new(path: &Path, game: &Summary, step: usize) -> Self {
        let path = path.to_owned();
        Self { path, identity: game.identity, date: game.date(), step, pattern: None, cell: None }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Coaching {
    pub games: usize,
    /// The date of the earliest game.
    since: Option<NaiveDate>,
    pub wins: usize,
    commonest_dead_click: Option<DeadClick>,
    pub mean_time_ms: Option<u32>,
    /// Time per win by activity, the costliest first. The entries add up to the mean time.
    pub time: Vec<TimeCost>,
    /// Losses by cause, the commonest first.
    pub losses: Vec<LossCost>,
    /// How many losses are on forced guesses that have not been simulated.
    pub unweighed: usize,
    pub advice: Vec<Finding>,
    /// Moves that took a risk though a cell was safe, the latest first.
    pub misses: Vec<Evidence>,
}

impl Coaching {
    pub(crate) const CAVEAT: &str =
        "Causes are inferred. Races, repeats and unfinished games are left out.";

    /// Analyses the player's games. Reads only those in scope, however many the library has.
    pub(crate) fn ask(
        home: &Home,
        entries: &[Entry],
        me: &OwnNames,
        brief: CoachScope,
        progress: Reading,
        cancelled: Cancelled,
    ) -> Result<Self> {
        let selection = brief.selection;
        let is_in_period = |(_, game): &OwnGame| selection.period.holds(game);
        let mut alike = me
            .games(entries)
            .filter(|(_, game)| selection.is_like(game) && is_coached(game))
            .skip_while(|game| !is_in_period(game))
            .peekable();
        let mut games = Vec::new();
        while games.len() < brief.games
            && let Some(game) = alike.next_if(is_in_period)
        {
            games.push(game);
        }
        let recent_games = games.len();
        let earlier = alike.take(brief.earlier_games);
        games.extend(earlier.filter(|(_, game)| game.outcome == Outcome::Won));

        let mut studies = study(home, &games, progress, cancelled)?;
        simulate_guesses(home, &games, &mut studies, brief.simulation, progress, cancelled)?;
        let mut studied = games.into_iter().zip(studies).map(|((entry, game), study)| {
            Some(AnalysedGame { path: entry.path.clone(), game, study: study? })
        });
        let recent: Vec<AnalysedGame> = studied.by_ref().take(recent_games).flatten().collect();
        Ok(Self::of(&recent, &Vec::from_iter(studied.flatten())))
    }

    /// `recent` has the latest first.
    fn of(recent: &[AnalysedGame], earlier_wins: &[AnalysedGame]) -> Self {
        let wins: Vec<&AnalysedGame> =
            recent.iter().filter(|studied| studied.game.outcome == Outcome::Won).collect();
        let mut misses = Vec::new();
        for studied in recent {
            let missed = studied.study.misses.iter();
            misses.extend(missed.map(|miss| studied.moment(miss.step, miss.pattern)));
        }
        let mut coaching = Self {
            games: recent.len(),
            since: recent.last().and_then(|studied| Some(studied.game.started?.date_naive())),
            wins: wins.len(),
            commonest_dead_click: DeadClick::commonest(
                wins.iter().map(|win| &win.study.dead_clicks),
            ),
            mean_time_ms: costs::mean_time_ms(&wins),
            time: costs::of_time(&wins, &Vec::from_iter(earlier_wins)),
            losses: costs::of_losses(recent),
            unweighed: recent.iter().filter(|studied| studied.study.is_worth_simulating).count(),
            advice: Vec::new(),
            misses,
        };
        coaching.advice = findings::advise(&coaching);
        coaching
    }

    /// Whether the losses matter more than the seconds.
    fn mostly_loses(&self) -> bool {
        self.wins * 2 < self.games
    }

    /// `Your last 100 games, since 2022-06-01: 31 won, in 64.6 s on average.`
    pub(crate) fn headline(&self) -> String {
        let since = self.since.map(|day| format!(", since {day}")).unwrap_or_default();
        let games = count(self.games, "game") + &since;
        match self.mean_time_ms {
            _ if self.games == 0 => "No finished games to go by.".to_owned(),
            Some(mean_ms) => {
                format!(
                    "Your last {games}: {} won, in {} s on average.",
                    self.wins,
                    nearest_tenth(mean_ms)
                )
            }
            None => format!("Your last {games}: none won."),
        }
    }

    /// Why there is no advice, if there is none.
    pub(crate) fn why_no_advice(&self) -> Option<String> {
        self.advice.is_empty().then(|| findings::why_none(self))
    }

    /// Every cause of lost time or lost games, the most important first.
    pub(crate) fn weaknesses(&self) -> Vec<Weakness> {
        let time = self.time.iter().map(|cost| Weakness::Time(cost.account));
        let losses = self.losses.iter().map(|cost| Weakness::Loss(cost.cause));
        if self.mostly_loses() {
            losses.chain(time).collect()
        } else {
            time.chain(losses).collect()
        }
    }

    /// The worst moves for `weakness`, each from a different game.
    pub(crate) fn evidence(&self, weakness: Weakness) -> &[Evidence] {
        let found = match weakness {
            Weakness::Time(account) => {
                self.time.iter().find(|cost| cost.account == account).map(|cost| &cost.evidence)
            }
            Weakness::Loss(cause) => {
                self.losses.iter().find(|cost| cost.cause == cause).map(|cost| &cost.evidence)
            }
        };
        found.map_or(&[], Vec::as_slice)
    }
}

/// Simulates the fatal guesses of `games`, and marks in `studies` which were poor, not unlucky.
fn simulate_guesses(
    home: &Home,
    games: &[OwnGame],
    studies: &mut [Option<GameAnalysis>],
    simulation: SimulationLimit,
    progress: Reading,
    cancelled: Cancelled,
) -> Result<()> {
    let (mut guessed, mut unweighed) = (Vec::new(), Vec::new());
    for (&game, study) in games.iter().zip(studies) {
        if let Some(study) = study
            && study.is_worth_simulating
        {
            guessed.push(game);
            unweighed.push(study);
        }
    }
    let verdicts = poor_guesses(home, &guessed, simulation, progress, cancelled)?;
    for (study, verdict) in unweighed.into_iter().zip(verdicts) {
        study.is_worth_simulating = verdict.is_none();
        study.loss = Some(match verdict {
            Some(true) => LossCause::PoorGuess,
            Some(false) => LossCause::Luck,
            None => LossCause::ForcedGuess,
        });
    }
    Ok(())
}
