//! One game's value for every row of the table of measures.

mod costly;
mod table;
mod zini;

use std::cmp::Ordering;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::Shape;
use crate::game::Counts;
use crate::replay::{Replay, Timeline};
use crate::text::numbers::{or_dash, rate, seconds, share};
pub(super) use costly::Costly;
pub(super) use table::Better;
pub use table::Measure;
use table::{Computation, MEASURES, MeasureRow, MeasureVisibility, ROWS, Unit};

impl Measure {
    /// The measures that a list of games shows unasked.
    pub(crate) const IN_LISTS: [Self; 3] = [Self::Time, Self::Bbbv, Self::BbbvPerSecond];

    /// Every measure that this release knows.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        MEASURES.iter().copied()
    }

    /// Its field in the program's JSON, such as `bbbv_per_second`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// What players call it, such as `3BV/s`.
    pub fn label(self) -> &'static str {
        self.row().label
    }

    /// The title of its column in a list of games.
    pub(crate) fn heading(self) -> &'static str {
        if self == Self::Bbbv { "3BV" } else { self.label() }
    }

    /// Every name by which a search or a sort takes it, in either case.
    pub(crate) fn typed_names(self) -> impl Iterator<Item = &'static str> {
        let others: &[&str] = match self {
            Self::BbbvSolved => &["3bv_solved"],
            Self::BbbvPerSecond => &["speed", "3bv_per_second"],
            Self::Efficiency => &["ioe"],
            Self::Correctness => &["corr"],
            Self::Throughput => &["thrp"],
            Self::EstimatedTime => &["estimated_time"],
            _ => &[],
        };
        [self.name(), self.heading()].into_iter().chain(others.iter().copied())
    }

    pub(crate) fn row(self) -> &'static MeasureRow {
        &ROWS[self as usize]
    }

    /// The measures in the panel beside a board, unless the settings pick others: only what
    /// the Windows game shows.
    pub(crate) fn in_default_panel() -> impl Iterator<Item = Self> + Clone {
        [Self::Time].into_iter()
    }

    /// The measures that sum a game up in its report.
    pub(crate) fn in_summary() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|measure| {
            matches!(
                measure.row().shown,
                MeasureVisibility::Summary | MeasureVisibility::SummaryAndAtLength(_)
            )
        })
    }

    /// The measures that get a line of their own in `info`.
    pub(crate) fn in_info() -> impl Iterator<Item = Self> {
        Self::all().filter(|measure| !matches!(measure.row().shown, MeasureVisibility::InPassing))
    }

    /// The measures by which one game is better than another.
    pub(crate) fn sortable() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|measure| measure.row().better.is_some())
    }

    /// The sortable measures that have records, and a column in the saved games.
    pub(crate) fn comparable() -> impl Iterator<Item = Self> + Clone {
        Self::in_summary().filter(|measure| measure.row().better.is_some())
    }

    /// Whether the measure is slow to compute, so that lists and the index leave it out.
    pub(crate) fn is_costly(self) -> bool {
        matches!(self.row().source, Computation::Costly(_))
    }

    /// Puts the better game first, and one without a value last.
    pub(crate) fn compare(self, a: &Measures, b: &Measures) -> Ordering {
        match (a.get(self), b.get(self), self.row().better) {
            (Some(a), Some(b), Some(Better::Higher)) => b.total_cmp(&a),
            (Some(a), Some(b), _) => a.total_cmp(&b),
            (a, b, _) => a.is_none().cmp(&b.is_none()),
        }
    }
}

/// A game's value for each [`Measure`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measures {
    pub(super) counted: Counted,
    /// The slow measures. `None` where 3BV is undefined, and in lists.
    pub(super) costly: Option<Arc<Costly>>,
}

/// The stored values, kept apart from [`Measures`] so that the index's encoding is not public API.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Counted {
    /// The values by row of the table. Only measures counted from the game itself have one.
    rows: [Option<u32>; ROWS.len()],
    shape: Shape,
    /// The bits of the path's length, since a float cannot be `Eq`.
    path_bits: Option<u64>,
}

impl Counted {
    fn new(replay: &Replay, counts: &Counts, path_length: Option<f64>) -> Self {
        let count = |row: usize| match ROWS[row].source {
            Computation::Game(compute) => compute(replay, counts),
            Computation::Formula(_) | Computation::Costly(_) => None,
        };
        Self {
            rows: std::array::from_fn(count),
            shape: replay.header.rules.shape,
            path_bits: path_length.map(f64::to_bits),
        }
    }
}

impl Measures {
    /// The measures at the timeline's step, with the clock at `time_ms`. The slow ones are left
    /// out.
    pub(crate) fn at(replay: &Replay, timeline: &Timeline, time_ms: u32) -> Self {
        let counts = Counts { time_ms, ..timeline.counts_at(timeline.step()) };
        Self {
            counted: Counted::new(replay, &counts, timeline.path_length_at(time_ms)),
            costly: None,
        }
    }

    /// The measures that may be shown during play, with the clock at `time_ms`. Their cost does not
    /// grow with the board.
    pub(crate) fn in_play(replay: &Replay, time_ms: u32) -> Self {
        let (moves, clicks) = (replay.game().moves(), replay.game().clicks());
        let counts = Counts { time_ms, moves, clicks, effective: Default::default(), score: None };
        Self { counted: Counted::new(replay, &counts, replay.path_length()), costly: None }
            .without_spoilers()
    }

    /// As [`Self::at`], but keeping this whole game's slow measures.
    pub(crate) fn so_far(&self, replay: &Replay, timeline: &Timeline, time_ms: u32) -> Self {
        Self { costly: self.costly.clone(), ..Self::at(replay, timeline, time_ms) }
    }

    /// A copy without the slow measures, as lists and the index keep it.
    pub(crate) fn without_the_costly(&self) -> Self {
        Self { counted: self.counted, costly: None }
    }

    /// `None` where it is undefined, such as a speed at time 0.
    ///
    /// The two ZiNis are worked out when they are first asked for.
    pub fn get(&self, measure: Measure) -> Option<f64> {
        match measure.row().source {
            Computation::Game(_) => self.counted.rows[measure as usize].map(f64::from),
            Computation::Formula(compute) => compute(self),
            Computation::Costly(compute) => {
                Some(self.costly.as_ref()?.get(measure, compute).into())
            }
        }
    }

    /// The value as the program shows it, such as `47.21` or `96/212`, or a dash.
    pub fn text(&self, measure: Measure) -> String {
        let value = self.get(measure);
        match measure.row().unit {
            Unit::Count => or_dash(value),
            Unit::CountOutOf(whole) => {
                or_dash(value.map(|part| format!("{part}/{}", self.text(whole))))
            }
            Unit::Milliseconds => or_dash(value.map(|ms| seconds(ms as u32))),
            Unit::Decimal => rate(value),
            Unit::Pixels => or_dash(value.map(f64::round)),
            Unit::YesOrNo => or_dash(value.map(|value| if value > 0.0 { "yes" } else { "no" })),
            Unit::Ratio => share(value),
        }
    }

    /// The value for a line of its own.
    pub(crate) fn long_text(&self, measure: Measure) -> String {
        let at_length = match measure.row().shown {
            MeasureVisibility::SummaryAndAtLength(describe) => describe(self),
            MeasureVisibility::Summary
            | MeasureVisibility::OnRequest
            | MeasureVisibility::InPassing => None,
        };
        at_length.unwrap_or_else(|| self.text(measure))
    }

    /// The label and the text of each chosen measure.
    pub(crate) fn panel(&self, chosen: &[Measure]) -> impl Iterator<Item = (&'static str, String)> {
        chosen.iter().map(|&measure| (measure.label(), self.text(measure)))
    }

    /// The measure's value in JSON, where counts are integers.
    pub(crate) fn json(&self, measure: Measure) -> serde_json::Value {
        let (row, value) = (measure.row(), self.get(measure));
        match row.source {
            _ if row.unit == Unit::YesOrNo => value.map(|value| value > 0.0).into(),
            Computation::Game(_) | Computation::Costly(_) => value.map(|whole| whole as u32).into(),
            Computation::Formula(_) => value.into(),
        }
    }

    /// These measures, less all that would tell a player something of the layout.
    pub(crate) fn without_spoilers(&self) -> Self {
        let kept = |row: usize| self.counted.rows[row].filter(|_| !ROWS[row].gives_board_away);
        Self { counted: Counted { rows: std::array::from_fn(kept), ..self.counted }, costly: None }
    }

    pub(crate) fn time_ms(&self) -> u32 {
        self.counted.rows[Measure::Time as usize].unwrap_or(0)
    }
}

impl Replay {
    /// The game's 3BV, speed, clicks and other measures, after its last event.
    ///
    /// ```
    /// use minetape::{Action, Cell, Measure, Replay};
    ///
    /// let mut game = Replay::new("..*..".parse()?);
    /// game.play(0, Action::Dig, Cell::new(0, 0))?;
    /// game.play(500, Action::Dig, Cell::new(0, 4))?;
    /// assert_eq!(game.measures().get(Measure::Bbbv), Some(2.0));
    /// assert_eq!(game.measures().text(Measure::BbbvPerSecond), "4.00");
    /// # Ok::<(), minetape::Error>(())
    /// ```
    pub fn measures(&self) -> Measures {
        let counts = self.game().counts();
        let layout = self.game().layout().filter(|_| counts.score.is_some());
        Measures {
            counted: Counted::new(self, &counts, self.path_length()),
            costly: layout.map(|layout| Arc::new(Costly::new(Arc::clone(layout)))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action::{Chord, Dig, Flag};
    use crate::replay::{PathSample, Pixel};
    use crate::testing::played;

    #[test]
    fn rates_are_undefined_where_they_would_divide_by_zero() {
        assert_eq!(played("..", &[]).measures().get(Measure::Efficiency), None);
        let measures = played("..", &[(Dig, 0, 0)]).measures();
        assert_eq!(
            [Measure::BbbvPerSecond, Measure::Efficiency].map(|rate| measures.get(rate)),
            [None, Some(1.0)]
        );
    }

    #[test]
    fn a_secret_board_hides_exactly_the_measures_that_the_table_names() {
        let mut game = played("..*..*.", &[(Dig, 0, 0), (Dig, 0, 3)]);
        game.path.push(PathSample::default());
        let secret = game.measures().without_spoilers();
        for measure in Measure::all() {
            assert_eq!(
                secret.get(measure).is_none(),
                measure.row().gives_board_away,
                "{measure:?}"
            );
        }
    }

    #[test]
    fn only_a_mines_first_flag_is_effective_and_a_fatal_dig_is_not() {
        let effective = |clicks: &[_]| {
            let measures = played("*..*. .....", clicks).measures();
            [Measure::EffectiveClicks, Measure::NoFlags].map(|measure| measures.text(measure))
        };
        let (dig, right_flag, wrong_flag) = ((Dig, 1, 0), (Flag, 0, 0), (Flag, 0, 1));
        assert_eq!(effective(&[dig, wrong_flag, (Dig, 0, 3)]), ["1", "yes"]);
        assert_eq!(effective(&[dig, wrong_flag, (Chord, 1, 0)]), ["2", "yes"]);
        assert_eq!(effective(&[dig, right_flag, right_flag, right_flag]), ["2", "no"]);
        assert_eq!(effective(&[right_flag, dig]), ["2", "no"]);
        assert_eq!(effective(&[right_flag, right_flag, dig]), ["1", "yes"]);
    }

    #[test]
    fn the_measures_so_far_grow_to_those_of_the_game() {
        let mut game = played("..*..", &[(Dig, 0, 0), (Flag, 0, 2), (Dig, 0, 4)]);
        for (time_ms, x, y) in [(0, 0, 0), (100, 3, 4), (500, 30, -9), (800, 73, 4)] {
            game.path.push(PathSample { time_ms, at: Pixel { x, y }, ..PathSample::default() });
        }
        let (whole, mut timeline) = (game.measures(), game.timeline());
        timeline.seek(1);
        let early = whole.so_far(&game, &timeline, 200);
        let shown = [Measure::Path, Measure::EstimatedTime, Measure::NoFlags, Measure::Zini];
        assert_eq!(shown.map(|measure| early.text(measure)), ["5", "0.40", "yes", "2"]);
        assert_eq!(shown.map(|measure| whole.text(measure)), ["75", "0.80", "no", "2"]);
        timeline.seek(3);
        assert_eq!(whole.so_far(&game, &timeline, 800), whole);
    }

    #[test]
    fn every_label_and_line_of_help_fits_the_help_page() {
        for row in ROWS {
            assert!(row.label.len() < 12 && (1..=62).contains(&row.help.len()), "{}", row.name);
        }
    }

    #[test]
    fn the_manual_defines_every_measure() {
        let manual = include_str!("../../../docs/rules.md");
        for measure in Measure::all() {
            assert!(
                manual.contains(&format!("`{}`", measure.name())),
                "docs/rules.md lacks {measure:?}"
            );
        }
    }
}
