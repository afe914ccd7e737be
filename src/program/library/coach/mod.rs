//! What holds a player back, from their latest games on one level.

mod costs;
mod findings;
mod peers;
mod tables;
#[cfg(test)]
mod test_player;
#[cfg(test)]
mod tests;
mod trend;
mod weakness;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use costs::{LossCost, TimeCost};
use findings::{FEWEST_GAMES, Finding};
pub(crate) use peers::PeerTable;
use peers::{Peers, PlayerProfile};
pub(crate) use tables::Table;
pub(crate) use weakness::{Practice, Weakness};

use super::analysis_cache::{Reading, SimulationLimit, poor_guesses, reflects_skill, study};
use super::own_games::OwnGame;
use super::records::records_among;
use super::{Entry, FlagUse, Home, LevelKey, OwnNames, Selection};
use crate::analysis::Pattern;
use crate::board::{Cell, Level, Shape};
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::game::{Kind, Outcome};
use crate::report::{DeadClick, GameAnalysis, LossCause, Summary};
use crate::text::numbers::{count, nearest_tenth, seconds, share};

/// Whether the coach reads a game. On a board that is known, guesses and waits mean nothing.
fn is_coached(game: &Summary) -> bool {
    reflects_skill(game) && game.is_counted()
}

/// Which games to coach on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CoachScope {
    pub selection: Selection,
    /// How many of the latest wins to analyse for time, and of the games played here for losses.
    pub games: usize,
    /// How many wins before those to compare them with.
    pub earlier_games: usize,
    pub simulation: SimulationLimit,
}

impl CoachScope {
    pub(crate) const USUAL_GAMES: usize = 100;

    /// The scope of a first answer, which compares with no earlier wins.
    pub(crate) fn quick(selection: Selection) -> Self {
        Self { earlier_games: 0, ..Self::usual(selection) }
    }

    pub(crate) fn usual(selection: Selection) -> Self {
        let games = Self::USUAL_GAMES;
        Self { selection, games, earlier_games: games, simulation: SimulationLimit::Skipped }
    }

    /// The level played last among those with enough games for advice, or else the one with the
    /// most. It is on `shape`, if there is one.
    pub(crate) fn usual_level(
        entries: &[Entry],
        me: &OwnNames,
        shape: Option<Shape>,
    ) -> Option<LevelKey> {
        let fits = |game: &Summary| is_coached(game) && shape.is_none_or(|it| it == game.shape);
        let mut levels = BTreeMap::new();
        for (age, (_, game)) in me.games(entries).filter(|(_, game)| fits(game)).enumerate() {
            let (games, _) = levels.entry(LevelKey::of(game)).or_insert((0, Reverse(age)));
            *games = FEWEST_GAMES.min(*games + 1);
        }
        levels.into_iter().max_by_key(|&(_, rank)| rank).map(|(level, _)| level)
    }

    pub(crate) fn has_enough_games(entries: &[Entry], me: &OwnNames, level: LevelKey) -> bool {
        let is_read =
            |game: &Summary| is_coached(game) && (game.outcome == Outcome::Won || !game.imported);
        let games = me.games(entries).filter(|(_, it)| LevelKey::of(it) == level && is_read(it));
        games.take(FEWEST_GAMES).count() == FEWEST_GAMES
    }

    /// The standard levels on which there is a game that the coach reads.
    pub(crate) fn levels_played(entries: &[Entry], me: &OwnNames) -> Vec<Level> {
        let is_played =
            |level: &Level| Self::usual_level(entries, me, Some(level.shape())).is_some();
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

/// The win rate of Bests, under the rules that the player used last.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WinRateHere {
    pub share: f64,
    /// `tournament ` or `casual `, if the player has games of both kinds.
    kind: &'static str,
}

impl WinRateHere {
    fn of(entries: &[Entry], me: &OwnNames, selection: Selection) -> Option<Self> {
        let counts = |game: &Summary| {
            !game.imported && selection.is_like(game) && selection.period.holds(game)
        };
        let (_, latest) = me.games(entries).find(|(_, game)| counts(game))?;
        let mut kinds = records_among(entries, me, counts);
        kinds.retain(|level| level.win_rate().is_some());
        let level =
            kinds.iter().max_by_key(|level| level.is_tournament == latest.has_tournament_rules)?;
        let kind = match (kinds.len(), level.is_tournament) {
            (1, _) => "",
            (_, true) => "tournament ",
            (_, false) => "casual ",
        };
        Some(Self { share: level.win_rate()?, kind })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Coaching {
    /// The wins and the losses that were analysed.
    pub games: usize,
    /// How many finished games played here the losses are among.
    played: usize,
    pub win_rate: Option<WinRateHere>,
    /// The date of the earliest win.
    since: Option<NaiveDate>,
    pub wins: usize,
    commonest_dead_click: Option<DeadClick>,
    pub mean_time_ms: Option<u32>,
    /// `None` without a win on an ordinary standard level.
    profile: Option<PlayerProfile>,
    pub peers: Option<Peers>,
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
        let alike = || {
            me.games(entries)
                .filter(|(_, game)| selection.is_like(game) && is_coached(game))
                .skip_while(|game| !is_in_period(game))
        };
        // People keep their wins and not their losses, so imports say nothing of how often they lose.
        let here = alike().take_while(is_in_period).filter(|(_, game)| !game.imported);
        let played: Vec<OwnGame> = here.take(brief.games).collect();
        let mut wins = alike().filter(|(_, game)| game.outcome == Outcome::Won).peekable();
        let mut games = Vec::new();
        while games.len() < brief.games
            && let Some(game) = wins.next_if(is_in_period)
        {
            games.push(game);
        }
        games.extend(played.iter().filter(|(_, game)| game.outcome == Outcome::Lost));
        games.sort_by_key(|(_, game)| Reverse(game.start_on_this_clock()));
        let recent_games = games.len();
        games.extend(wins.take(brief.earlier_games));

        let mut studies = study(home, &games, progress, cancelled)?;
        simulate_guesses(home, &games, &mut studies, brief.simulation, progress, cancelled)?;
        let mut studied = games.into_iter().zip(studies).map(|((entry, game), study)| {
            Some(AnalysedGame { path: entry.path.clone(), game, study: study? })
        });
        let recent: Vec<AnalysedGame> = studied.by_ref().take(recent_games).flatten().collect();
        let played = Vec::from_iter(played.into_iter().map(|(_, game)| game));
        let coaching = Self::of(&recent, &Vec::from_iter(studied.flatten()), &played);
        Ok(Self { win_rate: WinRateHere::of(entries, me, selection), ..coaching })
    }

    /// Each list has the latest first. The losses in `recent` are those among `played`.
    fn of(recent: &[AnalysedGame], earlier_wins: &[AnalysedGame], played: &[&Summary]) -> Self {
        let wins: Vec<&AnalysedGame> =
            recent.iter().filter(|studied| studied.game.outcome == Outcome::Won).collect();
        let mut misses = Vec::new();
        for studied in recent {
            let missed = studied.study.misses.iter();
            misses.extend(missed.map(|miss| studied.moment(miss.step, miss.pattern)));
        }
        let mut coaching = Self {
            games: recent.len(),
            played: played.len(),
            win_rate: None,
            profile: profile(&wins),
            peers: None,
            since: wins.last().and_then(|studied| Some(studied.game.started?.date_naive())),
            wins: wins.len(),
            commonest_dead_click: DeadClick::commonest(
                wins.iter().map(|win| &win.study.dead_clicks),
            ),
            mean_time_ms: costs::mean_time_ms(&wins),
            time: costs::of_time(&wins, &Vec::from_iter(earlier_wins)),
            losses: costs::of_losses(recent, played),
            unweighed: recent.iter().filter(|studied| studied.study.is_worth_simulating).count(),
            advice: Vec::new(),
            misses,
        };
        coaching.compare_with(&PeerTable::built_in());
        coaching
    }

    /// Finds the player's peers in `table`, and chooses the advice.
    pub(crate) fn compare_with(&mut self, table: &PeerTable) {
        self.peers = self.profile.and_then(|player| table.peers_of(player));
        self.advice = findings::advise(self);
    }

    /// Whether the losses matter more than the seconds.
    fn mostly_loses(&self) -> bool {
        (self.games - self.wins) * 2 > self.played
    }

    /// `Your last 100 wins, since 2022-06-01, took 64.6 s on average.`
    pub(crate) fn headline(&self) -> String {
        let since = self.since.map(|day| format!(", since {day},")).unwrap_or_default();
        match self.mean_time_ms {
            _ if self.games == 0 => "No finished games to go by.".to_owned(),
            Some(ms) if self.wins == 1 => format!("Your last win took {} s.", seconds(ms)),
            Some(mean_ms) => format!(
                "Your last {}{since} took {} s on average.",
                count(self.wins, "win"),
                nearest_tenth(mean_ms)
            ),
            None => format!("No win in your last {}.", count(self.played, "finished game")),
        }
    }

    /// The win rate and the player's strong point, as far as they are known.
    pub(crate) fn remarks(&self) -> Vec<String> {
        let win_rate = self.win_rate.map(|rate| {
            format!(
                "You win {} of the {}games that you start here.",
                share(Some(rate.share)),
                rate.kind
            )
        });
        win_rate.into_iter().chain(findings::strong_point(self)).collect()
    }

    /// The line under the tables.
    pub(crate) fn footnote(&self) -> String {
        match &self.peers {
            Some(peers) => format!(
                "Faster players take {} s on boards like yours. Causes are inferred.",
                nearest_tenth(peers.mean_time_ms)
            ),
            None => {
                "Causes are inferred. Races, repeats and unfinished games are left out.".to_owned()
            }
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

fn profile(wins: &[&AnalysedGame]) -> Option<PlayerProfile> {
    let example = wins.first().filter(|win| win.game.kind == Kind::default())?.game;
    Some(PlayerProfile {
        level: example.shape.level()?,
        no_flags: wins.iter().filter(|win| FlagUse::Without.fits(win.game)).count() * 2
            > wins.len(),
        mean_time_ms: costs::mean_time_ms(wins)?,
        mean_bbbv: costs::mean_bbbv(wins)?,
    })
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
