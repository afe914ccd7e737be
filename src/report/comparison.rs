//! Two games side by side.

use super::{Measure, Measures, Pace};
use crate::board::{Cell, Size};
use crate::number_text::{or_dash, seconds};
use crate::replay::Replay;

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

pub(crate) struct Comparison {
    pub games: [ComparedGame; 2],
    pub is_same_board: bool,
}

impl Comparison {
    pub(crate) fn of(a: &Replay, b: &Replay) -> Self {
        Self { games: [a, b].map(ComparedGame::of), is_same_board: a.layout() == b.layout() }
    }

    /// A label, and each game's value: the measures, and then the splits.
    pub(crate) fn rows(&self) -> Vec<(String, [String; 2])> {
        let measures = MEASURES.map(|measure| {
            (
                measure.label().to_owned(),
                self.games.each_ref().map(|game| game.measures.text(measure)),
            )
        });
        let splits = SPLITS.map(|share| {
            let label = format!("at {}%", share * 100.0);
            (
                label,
                self.games.each_ref().map(|game| or_dash(game.pace.split_ms(share).map(seconds))),
            )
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
