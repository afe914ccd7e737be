//! The table of bests, as Records and `stats` both show it.

use super::{BestBy, LevelRecords, WinHistory};
use crate::board::Level;
use crate::game::Kind;
use crate::report::Measure;
use crate::text::numbers::{or_dash, seconds};

/// The times in seconds that players count their wins under.
const ROUND_SECONDS: [u32; 30] = [
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80, 90, 100, 120, 150, 200,
    250, 300, 400, 500, 1000,
];
const ROUND_TIMES_SHOWN: usize = 3;
const TITLES: [&str; 5] = ["wins", "time", "3BV", "3BV/s", "STNB"];
const WIDTHS: [usize; TITLES.len()] = [5, 8, 4, 6, 7];
/// The ranking whose best game each column shows.
const RANKINGS: [Option<BestBy>; TITLES.len()] =
    [None, Some(BestBy::Time), None, Some(BestBy::Speed), Some(BestBy::Stnb)];

pub(crate) enum BestsRow<'a> {
    /// The columns' titles, after the kind of game if the player has tournament games.
    Titles(&'static str),
    Level(&'a LevelRecords),
    Sum {
        name: &'static str,
        time_ms: u32,
    },
    Blank,
}

pub(crate) struct BestsTable<'a> {
    pub rows: Vec<BestsRow<'a>>,
}

/// ` 50s: 2    60s: 14`: the wins under the first few round times that have any.
fn wins_under(progress: &WinHistory) -> String {
    let counts = ROUND_SECONDS.into_iter().map(|limit| {
        (limit, progress.wins.iter().filter(|win| win.time_ms < limit * 1000).count())
    });
    let shown = counts.filter(|&(_, wins)| wins > 0).take(ROUND_TIMES_SHOWN);
    shown.map(|(limit, wins)| format!("{limit:>3}s: {wins:<4}")).collect::<Vec<_>>().concat()
}

/// The three ordinary levels' best times together. Beginner is 8x8 if that has a best.
fn sum<'a>(levels: &[&LevelRecords]) -> Option<BestsRow<'a>> {
    let best_ms = |wanted: Level| {
        let level =
            levels.iter().find(|it| (it.shape, it.kind) == (wanted.shape(), Kind::default()));
        let time_ms = level?.progress.best(BestBy::Time).first()?.game.measures.time_ms();
        // In whole hundredths, so that the column adds up.
        Some(time_ms - time_ms % 10)
    };
    let (small, usual) = (best_ms(Level::Beginner8), best_ms(Level::Beginner));
    let time_ms = small
        .or(usual)?
        .saturating_add(best_ms(Level::Intermediate)?)
        .saturating_add(best_ms(Level::Expert)?);
    let name = if small.and(usual).is_some() { "Sum with 8x8" } else { "Sum" };
    Some(BestsRow::Sum { name, time_ms })
}

impl BestsRow<'_> {
    fn name(&self) -> &str {
        match self {
            Self::Titles(name) | Self::Sum { name, .. } => name,
            Self::Level(level) => &level.name,
            Self::Blank => "",
        }
    }

    fn figures(&self) -> [String; TITLES.len()] {
        match self {
            Self::Titles(_) => TITLES.map(str::to_owned),
            Self::Level(LevelRecords { progress, .. }) => {
                let quickest = progress.best(BestBy::Time).first();
                [
                    progress.wins.len().to_string(),
                    progress.best_text(BestBy::Time),
                    or_dash(quickest.map(|best| best.game.measures.text(Measure::Bbbv))),
                    progress.best_text(BestBy::Speed),
                    progress.best_text(BestBy::Stnb),
                ]
            }
            Self::Sum { time_ms, .. } => ["", &seconds(*time_ms), "", "", ""].map(str::to_owned),
            Self::Blank => Default::default(),
        }
    }
}

impl<'a> BestsTable<'a> {
    pub(crate) const NOTE: &'static str =
        "The best 3BV/s and the best STNB can be from other games than the best time.";

    pub(crate) fn of(levels: &'a [LevelRecords]) -> Self {
        let (tournament, casual): (Vec<_>, Vec<_>) =
            levels.iter().partition(|level| level.is_tournament);
        let casual_title = if tournament.is_empty() { "" } else { "Casual" };
        let mut rows = Vec::new();
        for (title, levels) in [("Tournament", tournament), (casual_title, casual)] {
            if levels.is_empty() {
                continue;
            }
            rows.extend((!rows.is_empty()).then_some(BestsRow::Blank));
            rows.push(BestsRow::Titles(title));
            let (standard, custom): (Vec<_>, Vec<_>) =
                levels.into_iter().partition(|level| level.shape.level().is_some());
            rows.extend(standard.iter().copied().map(BestsRow::Level));
            rows.extend(sum(&standard));
            rows.extend(custom.into_iter().map(BestsRow::Level));
        }
        Self { rows }
    }

    /// The padded cells of a row, each with the ranking whose best game it shows.
    pub(crate) fn cells(&self, row: &BestsRow) -> Vec<(String, Option<BestBy>)> {
        let name_width = self.rows.iter().map(|row| row.name().len()).max().unwrap_or(0);
        let mut cells = vec![(format!("{:name_width$}", row.name()), None)];
        for ((text, width), ranking) in row.figures().into_iter().zip(WIDTHS).zip(RANKINGS) {
            cells.push((format!(" {text:>0$}", width - 1), ranking));
        }
        match row {
            BestsRow::Titles(_) => cells.push(("   wins under".to_owned(), None)),
            BestsRow::Level(level) => {
                cells.push((format!("  {}", wins_under(&level.progress)), None));
            }
            BestsRow::Sum { .. } | BestsRow::Blank => {}
        }
        cells
    }
}
