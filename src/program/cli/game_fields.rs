//! A game's facts and measures under the names that scripts rely on, for JSON and CSV alike.

use std::path::Path;
use std::sync::LazyLock;

use chrono::SecondsFormat;
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::formats::Format;
use crate::game::Difficulty;
use crate::report::{Measure, Summary};

/// Spreadsheets know columns by position, so these keep their places and any others follow.
const FIRST_COLUMNS: &str = "file,format,width,height,mines,outcome,moves,time_ms,bbbv,bbbv_solved,openings,islands,\
left_clicks,right_clicks,chord_clicks,bbbv_per_second,efficiency,player,started,flood,no_guess,hinted,bot,starred";

/// A game as it stands in a file.
#[derive(Clone, Copy)]
pub(crate) struct GameFields<'a> {
    pub path: &'a Path,
    pub format: Format,
    pub game: &'a Summary,
}

type FieldGetter = fn(GameFields) -> Value;

/// The fields that are not measures.
const FACTS: &[(&str, FieldGetter)] = &[
    ("file", |of| of.path.to_string_lossy().into()),
    ("format", |of| of.format.name().into()),
    ("width", |of| of.game.shape.size.width().into()),
    ("height", |of| of.game.shape.size.height().into()),
    ("mines", |of| of.game.shape.mines.into()),
    ("outcome", |of| of.game.outcome.name().into()),
    ("player", |of| of.game.player.clone().into()),
    ("started", |of| {
        of.game
            .start_on_this_clock()
            .map(|at| at.to_rfc3339_opts(SecondsFormat::AutoSi, false))
            .into()
    }),
    ("flood", |of| of.game.flood_ways.into()),
    ("no_guess", |of| of.game.kind.no_guess.into()),
    ("hinted", |of| of.game.hinted.into()),
    ("bot", |of| of.game.bot.into()),
    ("starred", |of| of.game.starred.into()),
    ("ranked", |of| of.game.standing.is_ranked().into()),
    ("guesses", |of| of.game.kind.guesses.name().into()),
];

/// Their columns come after those of the measures. A new one goes at the end.
const LATER_FACTS: &[(&str, FieldGetter)] = &[
    ("name", |of| of.game.name.clone().into()),
    ("false_start", |of| of.game.is_false_start().into()),
    ("branch", |of| of.game.is_branch.into()),
    ("paused", |of| of.game.was_paused.into()),
    ("assisted", |of| of.game.kind.assist.is_on().into()),
    ("difficulty", |of| of.game.kind.difficulty.grade().map(Difficulty::name).into()),
    ("local_time", |of| of.game.local_time.into()),
    ("tournament", |of| of.game.is_tournament().into()),
];

#[derive(Clone, Copy)]
enum CsvColumn {
    Fact(FieldGetter),
    Measure(Measure),
}

static COLUMNS: LazyLock<Vec<(&str, CsvColumn)>> = LazyLock::new(|| {
    let facts = FACTS.iter().map(|&(name, fact)| (name, CsvColumn::Fact(fact)));
    let listed = Measure::all().filter(|measure| !measure.is_costly());
    let measures = listed.map(|measure| (measure.name(), CsvColumn::Measure(measure)));
    let mut columns: Vec<_> = facts.chain(measures).collect();
    columns.sort_by_key(|&(name, _)| {
        FIRST_COLUMNS.split(',').take_while(|&first| first != name).count()
    });
    columns.extend(LATER_FACTS.iter().map(|&(name, fact)| (name, CsvColumn::Fact(fact))));
    columns
});

impl GameFields<'_> {
    pub(crate) fn names() -> impl Iterator<Item = &'static str> {
        COLUMNS.iter().map(|&(name, _)| name)
    }

    /// In the order of [`Self::names`].
    pub(crate) fn values(self) -> impl Iterator<Item = Value> {
        COLUMNS.iter().map(move |&(_, column)| match column {
            CsvColumn::Fact(fact) => fact(self),
            CsvColumn::Measure(measure) => self.game.measures.json(measure),
        })
    }
}

impl Serialize for GameFields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Self::names().zip(self.values()))
    }
}
