//! The one table of measures. Panels, `info`, JSON, CSV, sorting, records and the index all read it.

use super::{Measures, zini};
use crate::board::{Layout, Level, Shape};
use crate::game::Counts;
use crate::replay::Replay;
use crate::text::numbers::count;

pub(crate) struct MeasureRow {
    /// The JSON field and CSV column. Scripts depend on it, so it must not change.
    pub name: &'static str,
    pub label: &'static str,
    /// One line of the help.
    pub help: &'static str,
    pub unit: Unit,
    /// Whether higher or lower is better. Games can be sorted only by a measure that says.
    pub better: Option<Better>,
    /// Whether the measure reveals something of the layout, and so is hidden while play can go on.
    pub gives_board_away: bool,
    pub shown: MeasureVisibility,
    pub source: Computation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Count,
    /// A count that is shown against another: `96/212`.
    CountOutOf(Measure),
    Milliseconds,
    /// Shown to two decimals.
    Decimal,
    /// Shown to the nearest whole number.
    Pixels,
    /// 1 or 0, and in JSON true or false.
    YesOrNo,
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
pub(crate) enum MeasureVisibility {
    /// In the summary of a game, and on a line of `info`.
    Summary,
    /// In the summary, and with a longer text on a line of `info`.
    SummaryAndAtLength(fn(&Measures) -> Option<String>),
    /// On a line of `info`, and in the panel if the settings ask for it.
    OnRequest,
    /// Only within another measure's text.
    InPassing,
}

/// How a measure is computed, which also says what it costs.
#[derive(Clone, Copy)]
pub(crate) enum Computation {
    /// Counted from the game. That takes reading its file, so the index keeps the value.
    Game(fn(&Replay, &Counts) -> Option<u32>),
    /// Computed from other measures, at no cost.
    Formula(fn(&Measures) -> Option<f64>),
    /// Found by a search of the board, when first asked for. Lists and the index leave it out.
    Costly(fn(&Layout) -> u32),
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
    Moves => plain_count(
        "moves",
        "moves",
        "Clicks that changed the board.",
        |_, counts| counts.moves.try_into().ok(),
    ),
    /// The game's clock, in milliseconds.
    Time => MeasureRow {
        unit: Unit::Milliseconds,
        better: Some(Better::Lower),
        shown: MeasureVisibility::SummaryAndAtLength(|game| Some(format!("{} s", game.text(Measure::Time)))),
        ..plain_count(
            "time_ms",
            "time",
            "Seconds since the first dig.",
            |_, counts| Some(counts.time_ms),
        )
    },
    /// The board's 3BV: the fewest digs that clear it.
    Bbbv => board_count(
        "bbbv",
        "total 3BV",
        "The fewest digs that clear the board: how much work it is.",
        |_, counts| Some(counts.score?.bbbv),
    ),
    /// How much of the 3BV is cleared.
    BbbvSolved => MeasureRow {
        unit: Unit::CountOutOf(Measure::Bbbv),
        shown: MeasureVisibility::SummaryAndAtLength(bbbv_and_its_parts),
        ..board_count(
            "bbbv_solved",
            "3BV",
            "How much of that work is done.",
            |_, counts| Some(counts.score?.solved),
        )
    },
    /// Connected groups of blanks.
    Openings => board_count(
        "openings",
        "openings",
        "Patches of blanks. One dig opens each.",
        |_, counts| Some(counts.score?.openings),
    ),
    /// Connected groups of numbers that touch no blank.
    Islands => board_count(
        "islands",
        "islands",
        "Groups of numbers that touch no blank.",
        |_, counts| Some(counts.score?.islands),
    ),
    /// Digs, wasted ones included.
    LeftClicks => plain_count(
        "left_clicks",
        "left",
        "Digs, wasted ones included.",
        |_, counts| Some(counts.clicks.left),
    ),
    /// Flag clicks, wasted ones included.
    RightClicks => plain_count(
        "right_clicks",
        "right",
        "Flag clicks, wasted ones included.",
        |_, counts| Some(counts.clicks.right),
    ),
    /// Chords, wasted ones included.
    ChordClicks => plain_count(
        "chord_clicks",
        "chord",
        "Chords, wasted ones included.",
        |_, counts| Some(counts.clicks.chord),
    ),
    /// Solved 3BV a second.
    BbbvPerSecond => MeasureRow {
        name: "bbbv_per_second",
        label: "3BV/s",
        help: "Speed: solved 3BV a second.",
        unit: Unit::Decimal,
        better: Some(Better::Higher),
        gives_board_away: true,
        shown: MeasureVisibility::Summary,
        source: Computation::Formula(|game| {
            ratio(game.get(Measure::BbbvSolved)? * 1000.0, game.get(Measure::Time)?)
        }),
    },
    /// Clicks of all three kinds.
    Clicks => MeasureRow {
        better: Some(Better::Lower),
        shown: MeasureVisibility::SummaryAndAtLength(clicks_by_kind),
        ..plain_count(
            "clicks",
            "clicks",
            "Left, right and chord clicks together.",
            |_, counts| Some(counts.clicks.total()),
        )
    },
    /// Solved 3BV a click, also called IOE.
    Efficiency => MeasureRow {
        name: "efficiency",
        label: "efficiency",
        help: "Solved 3BV a click (IOE): correctness times throughput.",
        unit: Unit::Ratio,
        better: Some(Better::Higher),
        gives_board_away: true,
        shown: MeasureVisibility::Summary,
        source: Computation::Formula(|game| {
            ratio(game.get(Measure::BbbvSolved)?, game.get(Measure::Clicks)?)
        }),
    },
    /// Digs that opened a safe cell, first flags on mines, and chords that opened anything.
    EffectiveClicks => MeasureRow {
        name: "effective_clicks",
        label: "effective",
        help: "Clicks that opened something, and each mine's first flag.",
        unit: Unit::Count,
        better: None,
        gives_board_away: true,
        shown: MeasureVisibility::OnRequest,
        source: Computation::Game(|_, counts| Some(counts.effective.total())),
    },
    /// The share of the clicks that were effective.
    Correctness => MeasureRow {
        name: "correctness",
        label: "correctness",
        help: "The share of your clicks that were effective (Corr).",
        unit: Unit::Ratio,
        better: Some(Better::Higher),
        gives_board_away: true,
        shown: MeasureVisibility::OnRequest,
        source: Computation::Formula(|game| {
            ratio(game.get(Measure::EffectiveClicks)?, game.get(Measure::Clicks)?)
        }),
    },
    /// Solved 3BV an effective click.
    Throughput => MeasureRow {
        name: "throughput",
        label: "throughput",
        help: "Solved 3BV an effective click (Thrp). Good chords raise it.",
        unit: Unit::Ratio,
        better: Some(Better::Higher),
        gives_board_away: true,
        shown: MeasureVisibility::OnRequest,
        source: Computation::Formula(|game| {
            ratio(game.get(Measure::BbbvSolved)?, game.get(Measure::EffectiveClicks)?)
        }),
    },
    /// The milliseconds that the whole board would take at this pace.
    EstimatedTime => MeasureRow {
        name: "estimated_time_ms",
        label: "est. time",
        help: "What the whole board would take at this pace.",
        unit: Unit::Milliseconds,
        better: Some(Better::Lower),
        gives_board_away: true,
        shown: MeasureVisibility::OnRequest,
        source: Computation::Game(|_, counts| estimated_time_ms(counts)),
    },
    /// 1 if no mine was ever flagged, and otherwise 0.
    NoFlags => MeasureRow {
        name: "no_flags",
        label: "no flags",
        help: "No mine was ever flagged (NF). A wrong flag does not count.",
        unit: Unit::YesOrNo,
        better: None,
        gives_board_away: true,
        shown: MeasureVisibility::OnRequest,
        source: Computation::Game(|_, counts| Some(u32::from(counts.effective.right == 0))),
    },
    /// A score that compares across the standard levels. It is 0 on other boards.
    Stnb => MeasureRow {
        name: "stnb",
        label: "STNB",
        help: "A score that compares across the levels. Higher is better.",
        unit: Unit::Decimal,
        better: Some(Better::Higher),
        gives_board_away: true,
        shown: MeasureVisibility::OnRequest,
        source: Computation::Formula(stnb),
    },
    /// Seconds squared, over solved 3BV.
    Rqp => MeasureRow {
        name: "rqp",
        label: "RQP",
        help: "Time over 3BV/s. Lower is better.",
        unit: Unit::Decimal,
        better: Some(Better::Lower),
        gives_board_away: true,
        shown: MeasureVisibility::OnRequest,
        source: Computation::Formula(|game| time_to_the_power_over_solved(game, 2.0)),
    },
    /// Seconds to the power 1.7, over solved 3BV.
    Qg => MeasureRow {
        name: "qg",
        label: "QG",
        help: "Time to the power 1.7, over solved 3BV. Lower is better.",
        unit: Unit::Decimal,
        better: Some(Better::Lower),
        gives_board_away: true,
        shown: MeasureVisibility::OnRequest,
        source: Computation::Formula(|game| time_to_the_power_over_solved(game, QG_POWER)),
    },
    /// How far the mouse went over the board, at 16 pixels a cell.
    Path => MeasureRow {
        name: "path",
        label: "path",
        help: "How far the mouse went over the board, at 16 pixels a cell.",
        unit: Unit::Pixels,
        better: Some(Better::Lower),
        gives_board_away: false,
        shown: MeasureVisibility::OnRequest,
        source: Computation::Formula(|game| game.counted.path_bits.map(f64::from_bits)),
    },
    /// The clicks of a greedy player who knows the mines, and may flag and chord.
    Zini => MeasureRow {
        name: "zini",
        label: "ZiNi",
        help: "The clicks of a greedy chorder who knows where the mines are.",
        unit: Unit::Count,
        better: None,
        gives_board_away: true,
        shown: MeasureVisibility::OnRequest,
        source: Computation::Costly(zini::greedy),
    },
    /// The clicks of a greedy player who knows the mines, digs the openings first and chords only
    /// open numbers.
    HumanZini => MeasureRow {
        name: "human_zini",
        label: "human ZiNi",
        help: "The same, with openings first and chords on open cells only.",
        unit: Unit::Count,
        better: None,
        gives_board_away: true,
        shown: MeasureVisibility::OnRequest,
        source: Computation::Costly(zini::human),
    },
}

impl Measure {
    /// Whether the measure is shown in percent.
    pub(crate) fn is_ratio(self) -> bool {
        self.row().unit == Unit::Ratio
    }
}

const QG_POWER: f64 = 1.7;

const fn plain_count(
    name: &'static str,
    label: &'static str,
    help: &'static str,
    compute: fn(&Replay, &Counts) -> Option<u32>,
) -> MeasureRow {
    MeasureRow {
        name,
        label,
        help,
        unit: Unit::Count,
        better: None,
        gives_board_away: false,
        shown: MeasureVisibility::InPassing,
        source: Computation::Game(compute),
    }
}

/// A count that tells something of the layout.
const fn board_count(
    name: &'static str,
    label: &'static str,
    help: &'static str,
    compute: fn(&Replay, &Counts) -> Option<u32>,
) -> MeasureRow {
    MeasureRow { gives_board_away: true, ..plain_count(name, label, help, compute) }
}

fn ratio(numerator: f64, denominator: f64) -> Option<f64> {
    (denominator > 0.0).then(|| numerator / denominator)
}

fn estimated_time_ms(counts: &Counts) -> Option<u32> {
    let score = counts.score?;
    let whole = ratio(f64::from(counts.time_ms) * f64::from(score.bbbv), score.solved.into())?;
    u32::try_from(whole.round() as u64).ok()
}

fn time_to_the_power_over_solved(game: &Measures, power: f64) -> Option<f64> {
    ratio((game.get(Measure::Time)? / 1000.0).powf(power), game.get(Measure::BbbvSolved)?)
}

fn stnb(game: &Measures) -> Option<f64> {
    let (solved, bbbv) = (game.get(Measure::BbbvSolved)?, game.get(Measure::Bbbv)?);
    match stnb_scale(game.counted.shape) {
        Some(scale) if solved > 0.0 => {
            ratio(scale * (solved / bbbv).sqrt(), game.get(Measure::Qg)?)
        }
        _ => Some(0.0),
    }
}

/// A level's STNB constant, from ms_toollib. That has none for 9x9, which uses LlamaSweeper's.
fn stnb_scale(shape: Shape) -> Option<f64> {
    match shape.level() {
        Some(Level::Beginner) => Some(47.299),
        Some(Level::Intermediate) => Some(162.0),
        Some(Level::Expert) => Some(435.0),
        Some(Level::Beginner8) => Some(36.0),
        None => None,
    }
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
