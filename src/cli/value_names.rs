//! What the choices of the layers below are called on the command line.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::board::{FirstDig, Level};
use crate::formats::{Export, Format};
use crate::game::Outcome;
use crate::library::SortOrder;
use crate::render::ThemeName;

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

value_names!(Level, Level::ALL, |level| match level {
    Level::Beginner => "beginner".into(),
    Level::Intermediate => "intermediate".into(),
    Level::Expert => "expert".into(),
});

value_names!(FirstDig, [FirstDig::Opening, FirstDig::Safe], |rule| match rule {
    FirstDig::Opening => PossibleValue::new("opening").help("The first dig opens an area"),
    FirstDig::Safe => PossibleValue::new("safe").help("The first dig is merely safe"),
});

value_names!(Format, Format::ALL, |format| {
    PossibleValue::new(format.extensions()[0]).aliases(&format.extensions()[1..])
});

value_names!(Export, Export::ALL, |export| export.extension().into());

value_names!(ThemeName, ThemeName::ALL, |theme| match theme {
    ThemeName::ColourBlind => PossibleValue::new(theme.label()).alias("color-blind"),
    ThemeName::Mono => PossibleValue::new(theme.label()).alias("monochrome"),
    _ => theme.label().into(),
});

/// [`Outcome`] is public, and clap is to be no part of the crate's interface.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OutcomeArg(pub Outcome);

value_names!(
    OutcomeArg,
    [OutcomeArg(Outcome::Won), OutcomeArg(Outcome::Lost), OutcomeArg(Outcome::Unfinished)],
    |OutcomeArg(outcome)| outcome.name().into()
);

value_names!(SortOrder, SortOrder::ALL, |order| [
    "date", "oldest", "level", "result", "time", "speed", "player"
][order as usize]
    .into());
