//! Which causes of lost time and lost games deserve advice, and the words of that advice.

use std::cmp::Reverse;

use super::peers::Peers;
use super::{Coaching, LossCost, TimeCost, Weakness};
use crate::analysis::Pattern;
use crate::report::{Account, DeadClick, LossCause, TimeAccount};
use crate::text::numbers::{count, nearest_tenth, share};

const MOST_FINDINGS: usize = 3;
pub(super) const FEWEST_GAMES: usize = 10;
const FEWEST_WINS: usize = 5;
const TENTH_MS: u32 = 100;
/// A difference from the peers is not worth words if it is less than this share of a game.
const LEAST_DIFFERENCE: f64 = 0.01;
/// Without peers, a use of time gets no advice if its avoidable part is less than this share of a game.
const LEAST_AVOIDABLE: f64 = 0.04;
/// A use of time gets no advice if it occurs in less than this share of the wins.
const LEAST_SPREAD: f64 = 0.25;
/// A cause of losses gets no advice if it ended fewer games than this, or too small a share.
const FEWEST_LOSSES: usize = 3;
const LEAST_LOSS_SHARE: f64 = 0.04;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub weakness: Weakness,
    /// What the weakness costs, and what there is to gain. The figures come from the tables.
    pub claim: String,
    /// What to do about the weakness.
    pub remedy: String,
    /// Whether the weakness has improved, if there are enough games to tell.
    pub progress: Option<String>,
}

impl Finding {
    pub(crate) fn text(&self) -> String {
        let sentences = [&self.claim, &self.remedy].into_iter().chain(&self.progress);
        Vec::from_iter(sentences.map(String::as_str)).join(" ")
    }
}

/// Chooses the advice. Losses come first for a player who mostly loses, and time otherwise. The
/// last place goes to the other kind, if it has any advice.
pub(super) fn advise(coaching: &Coaching) -> Vec<Finding> {
    if coaching.games < FEWEST_GAMES {
        return Vec::new();
    }
    let (on_time, on_losses) = (on_time(coaching), on_losses(coaching));
    let (mut advice, others) =
        if coaching.mostly_loses() { (on_losses, on_time) } else { (on_time, on_losses) };
    let spare = advice.split_off(advice.len().min(MOST_FINDINGS - 1));
    for finding in others.into_iter().chain(spare) {
        let is_said = advice.iter().any(|said| said.weakness.name() == finding.weakness.name());
        if !is_said && advice.len() < MOST_FINDINGS {
            advice.push(finding);
        }
    }
    advice
}

pub(super) fn why_none(coaching: &Coaching) -> String {
    if coaching.games < FEWEST_GAMES {
        let more = count(FEWEST_GAMES - coaching.games, "more game");
        format!("Your games are too few for advice: finish {more} on this level.")
    } else if coaching.wins < FEWEST_WINS {
        "No mistake of yours stands out, and there are too few wins for advice on speed.".to_owned()
    } else if coaching.peers.is_some() {
        "Nothing stands out: you share out your time much as faster players do.".to_owned()
    } else {
        "Nothing that you could help stands out.".to_owned()
    }
}

fn on_time(coaching: &Coaching) -> Vec<Finding> {
    if coaching.wins < FEWEST_WINS {
        return Vec::new();
    }
    let mean_ms = f64::from(coaching.mean_time_ms.unwrap_or(0));
    let mut costs = Vec::from_iter(&coaching.time);
    costs.retain(|cost| cost.wins as f64 >= coaching.wins as f64 * LEAST_SPREAD);
    if let Some(peers) = &coaching.peers {
        let excess = |cost: &TimeCost| clear_excess(cost, mean_ms, peers);
        costs.retain(|cost| excess(cost) > 0.0 && cost.ms > peers.ms(cost.account));
        costs.sort_by(|a, b| excess(b).total_cmp(&excess(a)));
    } else {
        costs.retain(|cost| f64::from(cost.avoidable_ms) > mean_ms * LEAST_AVOIDABLE);
        costs.sort_by_key(|cost| Reverse(cost.ms.saturating_sub(cost.best_ms.unwrap_or(0))));
    }
    costs.into_iter().map(|cost| time_finding(cost, coaching)).collect()
}

/// How much larger a share of the player's time `cost` takes than of their peers'. It is 0 for a
/// difference within the peers' own spread.
fn clear_excess(cost: &TimeCost, mean_ms: f64, peers: &Peers) -> f64 {
    let theirs = peers.share(cost.account);
    let excess = f64::from(cost.ms) / mean_ms - theirs.usual;
    if excess.abs() > theirs.spread.max(LEAST_DIFFERENCE) { excess } else { 0.0 }
}

/// The account in which the player is furthest ahead of their peers, in share and in seconds.
pub(super) fn strong_point(coaching: &Coaching) -> Option<String> {
    if coaching.games < FEWEST_GAMES || coaching.wins < FEWEST_WINS {
        return None;
    }
    let (peers, mean_ms) = (coaching.peers.as_ref()?, f64::from(coaching.mean_time_ms?));
    let lead_ms = |cost: &&TimeCost| peers.ms(cost.account).saturating_sub(cost.ms);
    let strong = coaching.time.iter().filter(|cost| clear_excess(cost, mean_ms, peers) < 0.0);
    let best = strong.max_by_key(lead_ms).filter(|cost| lead_ms(cost) >= TENTH_MS)?;
    Some(format!(
        "Your strong point: {} s less on {} than faster players.",
        nearest_tenth(lead_ms(&best)),
        activity(best.account)
    ))
}

/// What the time goes on, as part of a sentence.
fn activity(account: TimeAccount) -> String {
    match account {
        TimeAccount::Clicks(Account::NoGain) => "clicks with no 3BV".to_owned(),
        TimeAccount::Clicks(Account::FlagTakenBack) => "flags taken back".to_owned(),
        TimeAccount::Guess => "guesses".to_owned(),
        TimeAccount::Pattern(pattern) => pattern.phrase().to_string(),
        _ => account.label(),
    }
}

fn time_finding(cost: &TimeCost, coaching: &Coaching) -> Finding {
    let (activity, yours) = (activity(cost.account), nearest_tenth(cost.ms));
    let claim = match (&coaching.peers, cost.best_ms) {
        (Some(peers), _) => format!(
            "You spend {yours} s a game on {activity}; faster players spend {} s.",
            nearest_tenth(peers.ms(cost.account))
        ),
        (None, Some(best_ms)) => format!(
            "You spend {yours} s a game on {activity}, and {} s in your best quarter.",
            nearest_tenth(best_ms)
        ),
        (None, None) => format!("You spend {yours} s a game on {activity}."),
    };
    let progress = cost.trend.map(|trend| {
        let [latest, before] = [trend.latest, trend.before].map(|ms| nearest_tenth(ms as u32));
        let wins = trend.latest_games;
        format!("{}: {latest} s in your last {wins} wins, {before} s before.", trend.verdict())
    });
    let remedy = time_remedy(cost, coaching);
    Finding { weakness: Weakness::Time(cost.account), claim, remedy, progress }
}

fn time_remedy(cost: &TimeCost, coaching: &Coaching) -> String {
    match cost.account {
        TimeAccount::Clicks(Account::Useful) => {
            "Even easy clicks come slowly: keep the hand loose and its moves short."
        }
        TimeAccount::Clicks(Account::NoGain) => {
            "Of several safe cells, first dig the one most likely to open an area."
        }
        TimeAccount::Clicks(Account::Dead) => {
            coaching.commonest_dead_click.map_or("They change nothing.", DeadClick::remedy)
        }
        TimeAccount::Clicks(Account::IdleFlag) => {
            "No chord used them: flag a mine only when you will chord beside it."
        }
        TimeAccount::Clicks(Account::FlagTakenBack) => "Place a flag only once a number proves it.",
        TimeAccount::Hesitation => {
            "You seem to stop beside easy moves: read the next number as you click."
        }
        TimeAccount::Travel => {
            "Work along one edge, and pick the next place before you finish this one."
        }
        TimeAccount::Cleanup => {
            "You go back for cells left behind: finish a place before you leave it."
        }
        TimeAccount::Guess => {
            "Once you see that a guess is forced, take it: the odds will not change."
        }
        TimeAccount::Pattern(pattern) => pattern.help(),
    }
    .to_owned()
}

fn on_losses(coaching: &Coaching) -> Vec<Finding> {
    let matters = |cost: &&LossCost| {
        cost.games >= FEWEST_LOSSES
            && cost.games as f64 >= coaching.played as f64 * LEAST_LOSS_SHARE
    };
    let costs = coaching.losses.iter().filter(matters);
    costs.filter_map(|cost| loss_finding(cost, coaching)).collect()
}

fn loss_finding(cost: &LossCost, coaching: &Coaching) -> Option<Finding> {
    let (subject, remedy) = match cost.cause {
        LossCause::Luck | LossCause::ForcedGuess => return None,
        LossCause::PoorGuess => (
            "Poor guesses".to_owned(),
            "You had to guess, but a clearly better cell was there: compare first.",
        ),
        LossCause::WrongFlag => (
            "Wrong flags".to_owned(),
            "You trusted a flag on a safe cell: flag only what a number proves.",
        ),
        LossCause::Slip => (
            "Slips".to_owned(),
            "The hand seems to outrun the eye: land on the cell before you click.",
        ),
        LossCause::Missed(Pattern::Satisfied) => (
            "Needless guesses".to_owned(),
            "A single number showed a safe cell: look round before you guess.",
        ),
        LossCause::Missed(Pattern::AllMines) => {
            ("Digging a plain mine".to_owned(), Pattern::AllMines.help())
        }
        LossCause::Missed(pattern) => (format!("Missing {}", pattern.phrase()), pattern.help()),
    };
    let claim =
        format!("{subject} ended {} of your last {} finished games.", cost.games, coaching.played);
    let progress = cost.trend.map(|trend| {
        let [latest, before] = [trend.latest, trend.before].map(|part| share(Some(part)));
        let games = trend.latest_games;
        format!("{}: {latest} of the last {games}, {before} before.", trend.verdict())
    });
    let (weakness, remedy) = (Weakness::Loss(cost.cause), remedy.to_owned());
    Some(Finding { weakness, claim, remedy, progress })
}
