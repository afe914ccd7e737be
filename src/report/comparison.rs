//! Two games side by side.

use std::cmp::Ordering;

use super::measures::Better;
use super::{Measure, Measures, Pace};
use crate::board::{Cell, Size};
use crate::game::Outcome;
use crate::replay::Replay;
use crate::text::numbers::{or_dash, seconds};

/// The shares of the 3BV at which times are compared.
const SPLITS: [f64; 4] = [0.25, 0.5, 0.75, 1.0];
/// In reading order.
pub(crate) const REGIONS: [&str; 9] = [
    "top left",
    "top",
    "top right",
    "left",
    "middle",
    "right",
    "bottom left",
    "bottom",
    "bottom right",
];
const MEASURES: [Measure; 8] = [
    Measure::Time,
    Measure::BbbvSolved,
    Measure::BbbvPerSecond,
    Measure::Clicks,
    Measure::Efficiency,
    Measure::Correctness,
    Measure::Throughput,
    Measure::Path,
];

pub(crate) struct ComparedGame {
    /// Who played it, when, and how it ended.
    pub title: String,
    is_won: bool,
    pub measures: Measures,
    pub pace: Pace,
    /// The time that went on the moves in each of [`REGIONS`].
    pub region_ms: [u32; REGIONS.len()],
}

impl ComparedGame {
    fn of(replay: &Replay) -> Self {
        let (timeline, header) = (replay.timeline(), &replay.header);
        let mut region_ms = [0; REGIONS.len()];
        for pair in timeline.moves().windows(2) {
            region_ms[region_of(pair[1].cell, replay.view().size())] +=
                pair[1].time_ms - pair[0].time_ms;
        }
        let date = header.started.map(|at| at.format("%Y-%m-%d %H:%M").to_string());
        let title: Vec<String> =
            [header.rules.shape.to_string(), replay.outcome().name().to_owned()]
                .into_iter()
                .chain(header.player.clone())
                .chain(date)
                .collect();
        Self {
            title: title.join(", "),
            is_won: replay.outcome() == Outcome::Won,
            measures: replay.measures(),
            pace: Pace::of(&timeline),
            region_ms,
        }
    }

    pub(crate) fn splits_ms(&self) -> [Option<u32>; SPLITS.len()] {
        SPLITS.map(|share| self.pace.split_ms(share))
    }
}

fn region_of(cell: Cell, size: Size) -> usize {
    usize::from(cell.row) * 3 / size.height() * 3 + usize::from(cell.col) * 3 / size.width()
}

pub(crate) struct ComparedRow {
    pub label: String,
    pub values: [String; 2],
    /// `Less` if the first game did better.
    pub order: Ordering,
}

pub(crate) struct Comparison {
    pub games: [ComparedGame; 2],
    pub is_same_board: bool,
}

impl Comparison {
    pub(crate) fn of(a: &Replay, b: &Replay) -> Self {
        Self { games: [a, b].map(ComparedGame::of), is_same_board: a.layout() == b.layout() }
    }

    /// The measures, and then the splits.
    pub(crate) fn rows(&self) -> Vec<ComparedRow> {
        let [a, b] = &self.games;
        let measures = MEASURES.map(|measure| ComparedRow {
            label: measure.label().to_owned(),
            values: [a, b].map(|game| game.measures.text(measure)),
            // A game that was lost early has the lower time and fewer clicks, but is no better.
            order: match measure.row().better {
                Some(Better::Lower) if !(a.is_won && b.is_won) => Ordering::Equal,
                Some(_) => measure.compare(&a.measures, &b.measures),
                None => Ordering::Equal,
            },
        });
        let splits = SPLITS.map(|share| {
            let times = [a, b].map(|game| game.pace.split_ms(share));
            ComparedRow {
                label: format!("at {}%", share * 100.0),
                values: times.map(|ms| or_dash(ms.map(seconds))),
                order: (times[0].is_none(), times[0]).cmp(&(times[1].is_none(), times[1])),
            }
        });
        measures.into_iter().chain(splits).collect()
    }

    /// For each of [`REGIONS`], which game was quicker there and by how much: `A 1.20`.
    pub(crate) fn gains(&self) -> Option<Vec<String>> {
        let gain = |region: usize| match self.games.each_ref().map(|game| game.region_ms[region]) {
            [a, b] if a.abs_diff(b) < 10 => "level".to_owned(),
            [a, b] => format!("{} {}", if a < b { 'A' } else { 'B' }, seconds(a.abs_diff(b))),
        };
        self.is_same_board.then(|| (0..REGIONS.len()).map(gain).collect())
    }
}
