//! The one box in which the saved games are searched, filtered and sorted.

use std::collections::BTreeSet;

use crate::board::Shape;
use crate::error::Result;
use crate::game::Outcome;
use crate::library::{Entry, Period, Query, SortOrder};
use crate::tui::screens::form::{Control, Form, Model, Row};
use crate::tui::screens::text_field::TextField;
use crate::tui::screens::{Env, Message, Request, Screen};

const LONGEST_SEARCH: usize = 500;
const RESULTS: [(&str, Option<Outcome>); 4] = [
    ("all", None),
    ("won", Some(Outcome::Won)),
    ("lost", Some(Outcome::Lost)),
    ("unfinished", Some(Outcome::Unfinished)),
];

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Words,
    Level,
    Result,
    Star,
    Period,
    Player,
    Order,
}

struct Find {
    words: TextField,
    query: Query,
    /// The shapes that the library has. The first entry of each list is `None`, for all.
    shapes: Vec<Option<Shape>>,
    players: Vec<Option<String>>,
    periods: Vec<Period>,
}

pub(super) fn find_dialog(query: &Query, entries: &[Entry], env: &Env) -> impl Screen + use<> {
    let games = || entries.iter().filter_map(Entry::summary);
    let shapes: BTreeSet<_> = games()
        .map(|game| (game.shape.level().is_none(), game.shape.size.area(), game.shape))
        .collect();
    let players: BTreeSet<_> = games().map(|game| game.player.as_ref()).chain([None]).collect();
    let model = Find {
        words: TextField::suggesting(query.search.clone().unwrap_or_default(), LONGEST_SEARCH),
        query: query.clone(),
        shapes: [None]
            .into_iter()
            .chain(shapes.into_iter().map(|(.., shape)| Some(shape)))
            .collect(),
        players: players.into_iter().map(Option::<&String>::cloned).collect(),
        periods: Period::choices(games(), env.now.wall.date_naive()),
    };
    Form::new(model, Id::Words)
}

/// What sets a list apart from that of all games, the newest first.
pub(super) fn in_words(query: &Query) -> Vec<String> {
    let parts = [
        query.search.as_ref().map(|words| format!("\"{words}\"")),
        query.shape.map(|shape| shape.to_string()),
        query.outcome.map(|outcome| outcome.name().to_owned()),
        query.starred.then(|| "starred".to_owned()),
        (query.period != Period::AllTime).then(|| query.period.label()),
        query.player.clone(),
        (query.order != SortOrder::Newest).then(|| format!("by {}", query.order.label())),
    ];
    parts.into_iter().flatten().collect()
}

fn place_of<T: PartialEq>(value: T, values: impl IntoIterator<Item = T>) -> usize {
    values.into_iter().position(|other| other == value).unwrap_or(0)
}

fn or_all<T: ToString + PartialEq>(values: &[Option<T>], chosen: &Option<T>) -> Control<'static> {
    Control::options(
        values.iter().map(|value| value.as_ref().map_or("all".to_owned(), T::to_string)),
        place_of(chosen, values),
    )
}

impl Model for Find {
    type Id = Id;
    const TITLE: &'static str = "Find";
    const BUTTON: &'static str = "Show";

    fn rows(&self, _: &Env) -> Vec<Row<'_, Id>> {
        let query = &self.query;
        vec![
            Row::new(
                Id::Words,
                "Words",
                Control::Text(&self.words),
                "A name, note or player, a time, or a date: 2022-06.",
            ),
            Row::new(Id::Level, "Level", or_all(&self.shapes, &query.shape), ""),
            Row::new(
                Id::Result,
                "Result",
                Control::options(
                    RESULTS.map(|(name, _)| name),
                    place_of(query.outcome, RESULTS.map(|(_, outcome)| outcome)),
                ),
                "",
            ),
            Row::new(
                Id::Star,
                "Star",
                Control::options(["all", "starred"], query.starred.into()),
                "",
            ),
            Row::new(
                Id::Period,
                "Period",
                Control::options(
                    self.periods.iter().map(|period| period.label()),
                    place_of(&query.period, &self.periods),
                ),
                "",
            ),
            Row::new(Id::Player, "Player", or_all(&self.players, &query.player), ""),
            Row::new(
                Id::Order,
                "Order",
                Control::options(
                    SortOrder::all().map(SortOrder::label),
                    place_of(query.order, SortOrder::all()),
                ),
                "A click on a column's title sorts by it too.",
            ),
        ]
    }

    fn choose(&mut self, id: Id, place: usize, _: &mut Env) -> Result<Request> {
        match id {
            Id::Words => {}
            Id::Level => self.query.shape = self.shapes[place],
            Id::Result => self.query.outcome = RESULTS[place].1,
            Id::Star => self.query.starred = place == 1,
            Id::Period => self.query.period = self.periods[place],
            Id::Player => self.query.player.clone_from(&self.players[place]),
            Id::Order => self.query.order = SortOrder::all().nth(place).unwrap_or_default(),
        }
        Ok(Request::Nothing)
    }

    fn text(&mut self, id: Id) -> Option<&mut TextField> {
        (id == Id::Words).then_some(&mut self.words)
    }

    fn submit(&mut self, _: &mut Env) -> Result<Request> {
        let words = self.words.text().trim();
        let search = (!words.is_empty()).then(|| words.to_owned());
        Ok(Request::Tell(Message::Query(Query { search, ..self.query.clone() })))
    }
}
