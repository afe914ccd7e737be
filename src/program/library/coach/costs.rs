//! Totals of time and losses by cause, over many games.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::trend::{CostTrend, LATEST_GAMES};
use super::{AnalysedGame, Evidence, Weakness};
use crate::report::{LossCause, Measure, Spent, Summary, TimeAccount};

const MOST_EVIDENCE: usize = 12;
/// The best wins are one in this many.
const QUARTER: usize = 4;

/// The time per win that goes on one kind of activity.
#[derive(Clone, Debug)]
pub(crate) struct TimeCost {
    pub account: TimeAccount,
    pub ms: u32,
    pub count: f64,
    /// The time in the quarter of the wins with the best 3BV/s, scaled to the mean 3BV of all wins.
    pub best_ms: Option<u32>,
    pub earlier_ms: Option<u32>,
    pub(super) trend: Option<CostTrend>,
    pub(super) avoidable_ms: u32,
    /// How many wins spent any time on this activity.
    pub(super) wins: usize,
    /// Example moves, the worst first.
    pub(super) evidence: Vec<Evidence>,
}

#[derive(Clone, Debug)]
pub(crate) struct LossCost {
    pub cause: LossCause,
    pub games: usize,
    /// Of the share of finished games that it ended.
    pub(super) trend: Option<CostTrend>,
    /// The moves that lost, the latest first.
    pub(super) evidence: Vec<Evidence>,
}

pub(super) fn mean_time_ms(wins: &[&AnalysedGame]) -> Option<u32> {
    let total: u64 = wins.iter().map(|win| u64::from(win.game.measures.time_ms())).sum();
    total.checked_div(wins.len() as u64).map(|mean| mean as u32)
}

fn spent(win: &AnalysedGame, account: TimeAccount) -> Option<Spent> {
    win.study.time.iter().copied().find(|spent| spent.account == account)
}

/// The mean over `wins` of one figure of an account.
fn mean(wins: &[&AnalysedGame], account: TimeAccount, figure: fn(Spent) -> u32) -> f64 {
    let figures = wins.iter().filter_map(|win| spent(win, account)).map(figure);
    figures.map(u64::from).sum::<u64>() as f64 / wins.len() as f64
}

pub(super) fn mean_bbbv(wins: &[&AnalysedGame]) -> Option<f64> {
    let total: Option<f64> = wins.iter().map(|win| win.game.measures.get(Measure::Bbbv)).sum();
    Some(total? / wins.len() as f64).filter(|&mean| mean > 0.0)
}

pub(super) fn of_time(wins: &[&AnalysedGame], earlier_wins: &[&AnalysedGame]) -> Vec<TimeCost> {
    let mut best = wins.to_vec();
    best.sort_by(|a, b| Measure::BbbvPerSecond.compare(&a.game.measures, &b.game.measures));
    best.truncate(wins.len() / QUARTER);
    let best_scale = mean_bbbv(wins).zip(mean_bbbv(&best)).map(|(all, best)| all / best);

    let accounts: BTreeSet<TimeAccount> =
        wins.iter().flat_map(|win| &win.study.time).map(|spent| spent.account).collect();
    let mean_ms = |wins: &[&AnalysedGame], account| mean(wins, account, |spent| spent.ms);
    let exact_ms: Vec<f64> = accounts.iter().map(|&account| mean_ms(wins, account)).collect();
    let rounded_ms = round_to_total(&exact_ms, mean_time_ms(wins).unwrap_or(0));
    let cost = |(account, ms)| TimeCost {
        account,
        ms,
        count: mean(wins, account, |spent| spent.count),
        best_ms: best_scale.map(|scale| (mean_ms(&best, account) * scale).round() as u32),
        earlier_ms: (!earlier_wins.is_empty())
            .then(|| mean_ms(earlier_wins, account).round() as u32),
        trend: CostTrend::of(&Vec::from_iter(
            wins.iter().chain(earlier_wins).map(|&win| mean_ms(&[win], account)),
        )),
        avoidable_ms: mean(wins, account, |spent| spent.avoidable_ms) as u32,
        wins: wins.iter().filter_map(|win| spent(win, account)).filter(|it| it.count > 0).count(),
        evidence: worst_moments(wins, account),
    };
    let mut costs: Vec<TimeCost> = accounts.into_iter().zip(rounded_ms).map(cost).collect();
    costs.sort_by_key(|cost| Reverse(cost.ms));
    costs
}

/// Rounds each part up or down so that they add up to `total`: those nearest to the next go up.
fn round_to_total(parts: &[f64], total: u32) -> Vec<u32> {
    let mut rounded: Vec<u32> = parts.iter().map(|&part| part as u32).collect();
    let short = rounded.iter().fold(total, |left, &part| left.saturating_sub(part));
    let mut places: Vec<usize> = (0..parts.len()).collect();
    places.sort_by(|&a, &b| parts[b].fract().total_cmp(&parts[a].fract()));
    for place in places.into_iter().take(short as usize) {
        rounded[place] += 1;
    }
    rounded
}

fn worst_moments(wins: &[&AnalysedGame], account: TimeAccount) -> Vec<Evidence> {
    let mut worst: Vec<(&AnalysedGame, Spent)> =
        wins.iter().filter_map(|&win| Some((win, spent(win, account)?))).collect();
    worst.retain(|(_, spent)| spent.worst_ms > 0);
    // Old games would show a player who has since changed.
    worst.truncate(LATEST_GAMES);
    worst.sort_by_key(|(_, spent)| Reverse((spent.worst_ms, spent.ms)));
    worst.truncate(MOST_EVIDENCE);
    let pattern = Weakness::Time(account).pattern();
    let evidence = |(win, spent): (&AnalysedGame, Spent)| match spent.left_behind {
        Some(left) => Evidence { cell: Some(left.cell), ..win.moment(left.step as usize, None) },
        None => win.moment(spent.worst_step, pattern),
    };
    worst.into_iter().map(evidence).collect()
}

pub(super) fn of_losses(games: &[AnalysedGame], played: &[&Summary]) -> Vec<LossCost> {
    let causes: BTreeMap<u64, LossCause> =
        games.iter().filter_map(|it| Some((it.game.identity, it.study.loss?))).collect();
    let trend = |cause| {
        let ended = played.iter().map(|game| causes.get(&game.identity) == Some(&cause));
        CostTrend::of(&Vec::from_iter(ended.map(f64::from)))
    };
    let mut costs = BTreeMap::new();
    for studied in games {
        let Some(cause) = studied.study.loss else { continue };
        let cost = costs.entry(cause).or_insert_with(|| LossCost {
            cause,
            games: 0,
            trend: trend(cause),
            evidence: Vec::new(),
        });
        cost.games += 1;
        if cost.evidence.len() < MOST_EVIDENCE {
            let fatal_step = studied.game.measures.get(Measure::Moves).unwrap_or(1.0) as usize;
            cost.evidence.push(studied.moment(fatal_step, Weakness::Loss(cause).pattern()));
        }
    }
    let mut costs: Vec<LossCost> = costs.into_values().collect();
    costs.sort_by_key(|cost| Reverse(cost.games));
    costs
}
