//! The table of bests, as Records and `stats` both show it.

use super::{BestBy, GameCount, LevelRecords, Mean, RUNS, WinHistory};
use crate::analysis::Verdict::{Blunder, ForcedGuess, NeedlessGuess};
use crate::board::Level;
use crate::game::Kind;
use crate::report::Measure;
use crate::text::numbers::{count, or_dash, seconds, share};

/// The times in seconds that players count their wins under.
const ROUND_SECONDS: [u32; 30] = [
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80, 90, 100, 120, 150, 200,
    250, 300, 400, 500, 1000,
];
const ROUND_TIMES_SHOWN: usize = 3;
/// The measures of a level's quickest win that follow its date. Only tournament players get the last.
const MEASURES: [Measure; 3] = [Measure::Bbbv, Measure::BbbvPerSecond, Measure::Stnb];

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
    has_tournament_games: bool,
}

/// `2 under 50 s, 14 under 60 s`: the wins under the first few round times that add any.
fn wins_under(progress: &WinHistory) -> Vec<String> {
    let mut counts = Vec::from_iter(ROUND_SECONDS.into_iter().map(|limit| {
        (limit, progress.wins.iter().filter(|win| win.time_ms < limit * 1000).count())
    }));
    counts.dedup_by_key(|&mut (_, wins)| wins);
    let shown = counts.into_iter().filter(|&(_, wins)| wins > 0).take(ROUND_TIMES_SHOWN);
    shown.map(|(limit, wins)| format!("{wins} under {limit} s")).collect()
}

impl LevelRecords {
    /// The level's totals, each a label and its figures. Those that would say nothing are left out.
    pub(crate) fn totals(&self) -> Vec<(&'static str, String)> {
        let progress = &self.progress;
        let win_rate = self.win_rate().map(|rate| {
            let boards = count(self.attempts as usize, "new board");
            format!("{} of {boards} played here", share(Some(rate)))
        });
        let streak = (self.best_streak > 1)
            .then(|| format!("{}, at best {}", self.streak, self.best_streak));
        let losses = [ForcedGuess, NeedlessGuess, Blunder]
            .into_iter()
            .filter(|&verdict| self.lost_by(verdict) > 0)
            .map(|verdict| count(self.lost_by(verdict) as usize, verdict.label()));
        let means = RUNS.into_iter().filter_map(|length| {
            let mean_ms = Mean::of(progress.best_run(length)?).time_ms()?;
            Some(format!("{} s over {length} wins", seconds(mean_ms)))
        });
        let quick_wins = (progress.wins.len() > 1).then(|| wins_under(progress).join(", "));
        let in_full =
            |games: GameCount| if games.begun() > 0 { games.in_full() } else { String::new() };
        let mut totals = vec![
            ("imported", in_full(self.imported)),
            ("played here", in_full(self.played_here)),
            ("win rate", win_rate.unwrap_or_default()),
            ("streak", streak.unwrap_or_default()),
            ("lost on", Vec::from_iter(losses).join(", ")),
            ("wins", quick_wins.unwrap_or_default()),
            ("best mean", Vec::from_iter(means).join(", ")),
        ];
        totals.retain(|(_, figures)| !figures.is_empty());
        totals
    }

    /// The level's name, with `tournament` if it is that kind.
    pub(crate) fn title(&self) -> String {
        format!("{}{}", self.name, if self.is_tournament { ", tournament" } else { "" })
    }
}

/// The three ordinary levels' best times together. Beginner is 8x8 if that has a best.
fn sum<'a>(levels: &[&LevelRecords]) -> Option<BestsRow<'a>> {
    let best_ms = |wanted: Level| {
        let level = levels
            .iter()
            .find(|it| (it.key.shape, it.key.kind) == (wanted.shape(), Kind::default()));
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
}

impl<'a> BestsTable<'a> {
    pub(crate) fn of(levels: &'a [LevelRecords]) -> Self {
        let (tournament, casual): (Vec<_>, Vec<_>) =
            levels.iter().partition(|level| level.is_tournament);
        let has_tournament_games = !tournament.is_empty();
        let casual_title = if has_tournament_games { "Casual" } else { "" };
        let mut rows = Vec::new();
        for (title, levels) in [("Tournament", tournament), (casual_title, casual)] {
            if levels.is_empty() {
                continue;
            }
            rows.extend((!rows.is_empty()).then_some(BestsRow::Blank));
            rows.push(BestsRow::Titles(title));
            let (standard, custom): (Vec<_>, Vec<_>) =
                levels.into_iter().partition(|level| level.key.shape.level().is_some());
            rows.extend(standard.iter().copied().map(BestsRow::Level));
            rows.extend(sum(&standard));
            rows.extend(custom.into_iter().map(BestsRow::Level));
        }
        Self { rows, has_tournament_games }
    }

    /// The levels, from the top row down.
    pub(crate) fn levels(&self) -> Vec<&'a LevelRecords> {
        let level = |row: &BestsRow<'a>| match *row {
            BestsRow::Level(level) => Some(level),
            _ => None,
        };
        self.rows.iter().filter_map(level).collect()
    }

    /// A row as text. All of a level's row is about its quickest win.
    pub(crate) fn line(&self, row: &BestsRow) -> String {
        let (time, date, figures) = match row {
            BestsRow::Titles(_) => {
                ("best time".into(), "date".into(), MEASURES.map(|it| it.heading().to_owned()))
            }
            BestsRow::Level(level) => match level.progress.best(BestBy::Time).first() {
                Some(best) => (
                    best.game.measures.text(Measure::Time),
                    or_dash(best.game.started.map(|at| at.date_naive())),
                    MEASURES.map(|measure| best.game.measures.text(measure)),
                ),
                None => ("none yet".into(), String::new(), Default::default()),
            },
            BestsRow::Sum { time_ms, .. } => (seconds(*time_ms), String::new(), Default::default()),
            BestsRow::Blank => return String::new(),
        };
        let name_width = self.rows.iter().map(|row| row.name().len()).max().unwrap_or(0);
        let mut line = format!("{:name_width$} {time:>10}   {date:10}", row.name());
        for figure in &figures[..MEASURES.len() - usize::from(!self.has_tournament_games)] {
            line += &format!(" {figure:>7}");
        }
        line
    }

    /// A level's bests other than its time, each with its text. A lone win has none.
    pub(crate) fn other_bests(&self, level: &LevelRecords) -> Vec<(BestBy, String)> {
        let mut rankings = vec![BestBy::Speed, BestBy::Efficiency, BestBy::NoFlagTime];
        rankings.extend(self.has_tournament_games.then_some(BestBy::Stnb));
        let with_text = |ranking: BestBy| {
            let (best, measure) = (level.progress.best(ranking).first()?, ranking.measure());
            let figure = best.game.measures.text(measure);
            let text = match ranking {
                BestBy::NoFlagTime => format!("no flags {figure} s"),
                _ => format!("{} {figure}", measure.label()),
            };
            Some((ranking, text))
        };
        match level.progress.wins.len() {
            0 | 1 => Vec::new(),
            _ => rankings.into_iter().filter_map(with_text).collect(),
        }
    }
}
