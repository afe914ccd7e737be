//! The one table of measures. Panels, `info`, JSON, CSV, sorting, records and the index all read it.

use super::Measures;
use crate::game::Counts;
use crate::number_text::count;
use crate::replay::Replay;

pub(crate) struct MeasureRow {
    /// Its field in JSON and its column in CSV, and so a promise.
    pub name: &'static str,
    pub label: &'static str,
    pub unit: Unit,
    /// Games can be sorted and ranked by a measure that has a better way.
    pub better: Option<Better>,
    /// Such a measure is not shown for a game that can still be played on.
    pub gives_board_away: bool,
    pub shown: Shown,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Count,
    /// A count that is shown against another: `96/212`.
    CountOutOf(Measure),
    Milliseconds,
    PerSecond,
    /// A ratio that is shown in percent.
    Ratio,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Better {
    Lower,
    Higher,
}

/// Where people see a measure. Scripts get them all.
#[derive(Clone, Copy)]
pub(crate) enum Shown {
    /// In the panel beside the board, and on a line of `info`.
    Panel,
    /// The same, but `info` has room to say more.
    PanelAndAtLength(fn(&Measures) -> Option<String>),
    /// Only as a part of another's text.
    InPassing,
}

/// How a measure is computed, which also says what it costs.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    /// From the game as far as the counts go. That takes reading its file, so the index keeps it.
    Game(fn(&Replay, &Counts) -> Option<u32>),
    /// From other measures, at no cost.
    Formula(fn(&Measures) -> Option<f64>),
}

macro_rules! measure_table {
    ($($(#[$doc:meta])* $measure:ident => $row:expr,)*) => {
        /// A figure by which players compare games. Later releases add more.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Measure { $($(#[$doc])* $measure),* }

        pub(super) const MEASURES: &[Measure] = &[$(Measure::$measure),*];
        pub(super) const ROWS: &[MeasureRow] = &[$($row),*];
    };
}

// Panels and `info` show measures in this order.
measure_table! {
    /// Clicks that changed the board.
    Moves => plain_count("moves", "moves", |_, counts| counts.moves.try_into().ok()),
    /// The game's clock, in milliseconds.
    Time => MeasureRow {
        unit: Unit::Milliseconds,
        better: Some(Better::Lower),
        shown: Shown::PanelAndAtLength(|game| Some(format!("{} s", game.text(Measure::Time)))),
        ..plain_count("time_ms", "time", |_, counts| Some(counts.time_ms))
    },
    /// The board's 3BV: the fewest digs that clear it.
    Bbbv => board_count("bbbv", "total 3BV", |_, counts| Some(counts.score?.bbbv)),
    /// How much of the 3BV is cleared.
    BbbvSolved => MeasureRow {
        unit: Unit::CountOutOf(Measure::Bbbv),
        shown: Shown::PanelAndAtLength(bbbv_and_its_parts),
        ..board_count("bbbv_solved", "3BV", |_, counts| Some(counts.score?.solved))
    },
    /// Connected groups of blanks.
    Openings => board_count("openings", "openings", |_, counts| Some(counts.score?.openings)),
    /// Connected groups of numbers that touch no blank.
    Islands => board_count("islands", "islands", |_, counts| Some(counts.score?.islands)),
    /// Digs, wasted ones included.
    LeftClicks => plain_count("left_clicks", "left", |_, counts| Some(counts.clicks.left)),
    /// Flag clicks, wasted ones included.
    RightClicks => plain_count("right_clicks", "right", |_, counts| Some(counts.clicks.right)),
    /// Chords, wasted ones included.
    ChordClicks => plain_count("chord_clicks", "chord", |_, counts| Some(counts.clicks.chord)),
    /// Solved 3BV a second.
    BbbvPerSecond => MeasureRow {
        name: "bbbv_per_second",
        label: "3BV/s",
        unit: Unit::PerSecond,
        better: Some(Better::Higher),
        gives_board_away: true,
        shown: Shown::Panel,
        source: Source::Formula(|game| {
            ratio(game.get(Measure::BbbvSolved)? * 1000.0, game.get(Measure::Time)?)
        }),
    },
    /// Clicks of all three kinds.
    Clicks => MeasureRow {
        better: Some(Better::Lower),
        shown: Shown::PanelAndAtLength(clicks_by_kind),
        ..plain_count("clicks", "clicks", |_, counts| Some(counts.clicks.total()))
    },
    /// Solved 3BV a click, also called IOE.
    Efficiency => MeasureRow {
        name: "efficiency",
        label: "efficiency",
        unit: Unit::Ratio,
        better: Some(Better::Higher),
        gives_board_away: true,
        shown: Shown::Panel,
        source: Source::Formula(|game| {
            ratio(game.get(Measure::BbbvSolved)?, game.get(Measure::Clicks)?)
        }),
    },
}

const fn plain_count(
    name: &'static str,
    label: &'static str,
    compute: fn(&Replay, &Counts) -> Option<u32>,
) -> MeasureRow {
    MeasureRow {
        name,
        label,
        unit: Unit::Count,
        better: None,
        gives_board_away: false,
        shown: Shown::InPassing,
        source: Source::Game(compute),
    }
}

/// A count that tells something of the layout.
const fn board_count(
    name: &'static str,
    label: &'static str,
    compute: fn(&Replay, &Counts) -> Option<u32>,
) -> MeasureRow {
    MeasureRow { gives_board_away: true, ..plain_count(name, label, compute) }
}

fn ratio(numerator: f64, denominator: f64) -> Option<f64> {
    (denominator > 0.0).then(|| numerator / denominator)
}

fn bbbv_and_its_parts(game: &Measures) -> Option<String> {
    let openings = count(game.get(Measure::Openings)? as usize, "opening");
    let islands = count(game.get(Measure::Islands)? as usize, "island");
    Some(format!("{} ({openings}, {islands})", game.text(Measure::BbbvSolved)))
}

fn clicks_by_kind(game: &Measures) -> Option<String> {
    let kinds = [Measure::LeftClicks, Measure::RightClicks, Measure::ChordClicks];
    Some(kinds.map(|kind| format!("{} {}", game.text(kind), kind.label())).join(", "))
}
