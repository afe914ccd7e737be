//! What the choices of the layers below are called on the command line.

use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::analysis::Pattern;
use crate::board::{FirstDig, Level};
use crate::formats::Format;
use crate::game::{Assist, Difficulty, Guesses, Outcome};
use crate::program::export::Export;
use crate::program::library::SortOrder;
use crate::program::play::Lesson;
use crate::program::render::ThemeName;
use crate::program::settings::Graphics;
use crate::report::Measure;

/// Gives clap the values of a type, and the name of each.
macro_rules! value_names {
    ($type:ty, $values:expr, $name:expr) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &$values
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                let name: fn(Self) -> PossibleValue = $name;
                Some(name(*self))
            }
        }
    };
}

value_names!(Level, Level::ALL, |level| level.keyword().into());

value_names!(FirstDig, [FirstDig::Opening, FirstDig::Safe], |rule| match rule {
    FirstDig::Opening => PossibleValue::new("opening").help("The first dig opens an area"),
    FirstDig::Safe => PossibleValue::new("safe").help("The first dig is merely safe"),
});

value_names!(Guesses, Guesses::ALL, |rule| PossibleValue::new(rule.name()).help(rule.help()));

value_names!(Difficulty, Difficulty::ALL, |rule| PossibleValue::new(rule.name()).help(rule.help()));

value_names!(Assist, Assist::ALL, |rule| PossibleValue::new(rule.name()).help(rule.help()));

value_names!(Format, Format::ALL, |format| {
    PossibleValue::new(format.extensions()[0]).aliases(&format.extensions()[1..])
});

value_names!(Export, Export::ALL, |export| export.extension().into());

value_names!(ThemeName, ThemeName::ALL, |theme| theme.label().into());

value_names!(Graphics, Graphics::ALL, |graphics| graphics.label().into());

/// Wraps [`Outcome`], which is public, to keep clap out of the crate's interface.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OutcomeArg(pub Outcome);

value_names!(
    OutcomeArg,
    [OutcomeArg(Outcome::Won), OutcomeArg(Outcome::Lost), OutcomeArg(Outcome::Unfinished)],
    |OutcomeArg(outcome)| outcome.name().into()
);

/// Wraps [`Pattern`], which is public, to keep clap out of the crate's interface.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PatternArg(pub Pattern);

static PATTERNS: LazyLock<Vec<PatternArg>> =
    LazyLock::new(|| Pattern::ALL.iter().copied().map(PatternArg).collect());
value_names!(PatternArg, PATTERNS, |PatternArg(pattern)| PossibleValue::new(pattern.name())
    .help(pattern.help()));

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| Lesson::all().collect());
value_names!(Lesson, LESSONS, |lesson| lesson.name().into());

static SORT_ORDERS: LazyLock<Vec<SortOrder>> = LazyLock::new(|| {
    let unranked = Measure::all().filter(|it| !it.is_costly() && it.row().better.is_none());
    SortOrder::all().chain(unranked.map(SortOrder::Best)).collect()
});

value_names!(SortOrder, SORT_ORDERS, |order| match order {
    SortOrder::Newest => PossibleValue::new("date").help("The newest first"),
    SortOrder::Oldest => PossibleValue::new("oldest").help("The oldest first"),
    SortOrder::Level => PossibleValue::new("level").help("The smallest board first"),
    SortOrder::Result => PossibleValue::new("result").help("Won, lost, then unfinished"),
    SortOrder::Player => PossibleValue::new("player").help("By name"),
    SortOrder::Best(measure) => {
        let name = match measure {
            Measure::Time => "time",
            Measure::BbbvPerSecond => "speed",
            _ => measure.name(),
        };
        PossibleValue::new(name)
            .aliases(measure.typed_names())
            .help(format!("Wins first, and the best {} first", measure.label()))
            .hide(measure.row().better.is_none())
    }
});
