//! The one box in which the saved games are searched, filtered and sorted.

use std::collections::BTreeSet;

use crate::board::Shape;
use crate::error::Result;
use crate::game::Outcome;
use crate::program::library::{Entry, GameQuery, Period, SortOrder};
use crate::program::tui::screens::form::{Control, Form, FormModel, FormRow};
use crate::program::tui::screens::text_field::TextField;
use crate::program::tui::screens::{DialogAnswer, Env, Request, Screen};

const LONGEST_SEARCH: usize = 500;
const RESULTS: [(&str, Option<Outcome>); 4] = [
    ("all", None),
    ("won", Some(Outcome::Won)),
    ("lost", Some(Outcome::Lost)),
    ("unfinished", Some(Outcome::Unfinished)),
];

#[derive(Clone, Copy, PartialEq)]
enum FindField {
    Words,
    Level,
    Result,
    Star,
    Period,
    Player,
    Order,
}

struct FindForm {
    words: TextField,
    query: GameQuery,
    /// The shapes that the library has. The first entry of each list is `None`, for all.
    shapes: Vec<Option<Shape>>,
    players: Vec<Option<String>>,
    periods: Vec<Period>,
}

pub(super) fn find_dialog(query: &GameQuery, entries: &[Entry], env: &Env) -> impl Screen + use<> {
    let games = || entries.iter().filter_map(Entry::summary);
    let shapes: BTreeSet<_> = games()
        .map(|game| (game.shape.level().is_none(), game.shape.size.area(), game.shape))
        .collect();
    let players: BTreeSet<_> = games().map(|game| game.player.as_ref()).chain([None]).collect();
    let model = FindForm {
        words: TextField::suggesting(query.search.clone().unwrap_or_default(), LONGEST_SEARCH),
        query: query.clone(),
        shapes: [None]
            .into_iter()
            .chain(shapes.into_iter().map(|(.., shape)| Some(shape)))
            .collect(),
        players: players.into_iter().map(Option::<&String>::cloned).collect(),
        periods: Period::choices(games(), env.now.wall.date_naive()),
    };
    Form::new(model, FindField::Words)
}

/// What sets a list apart from that of all games, the newest first.
pub(super) fn in_words(query: &GameQuery) -> Vec<String> {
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

impl FormModel for FindForm {
    type Id = FindField;
    const TITLE: &'static str = "Find";
    const BUTTON: &'static str = "Show";

    fn rows(&self, _: &Env) -> Vec<FormRow<'_, FindField>> {
        let query = &self.query;
        vec![
            FormRow::new(
                FindField::Words,
                "Words",
                Control::Text(&self.words),
                "A name, note or player, a time, or a date: 2022-06.",
            ),
            FormRow::new(FindField::Level, "Level", or_all(&self.shapes, &query.shape), ""),
            FormRow::new(
                FindField::Result,
                "Result",
                Control::options(
                    RESULTS.map(|(name, _)| name),
                    place_of(query.outcome, RESULTS.map(|(_, outcome)| outcome)),
                ),
                "",
            ),
            FormRow::new(
                FindField::Star,
                "Star",
                Control::options(["all", "starred"], query.starred.into()),
                "",
            ),
            FormRow::new(
                FindField::Period,
                "Period",
                Control::options(
                    self.periods.iter().map(|period| period.label()),
                    place_of(&query.period, &self.periods),
                ),
                "",
            ),
            FormRow::new(FindField::Player, "Player", or_all(&self.players, &query.player), ""),
            FormRow::new(
                FindField::Order,
                "Order",
                Control::options(
                    SortOrder::all().map(SortOrder::label),
                    place_of(query.order, SortOrder::all()),
                ),
                "A click on a column's title sorts by it too.",
            ),
        ]
    }

    fn choose(&mut self, id: FindField, place: usize, _: &mut Env) -> Result<Request> {
        match id {
            FindField::Words => {}
            FindField::Level => self.query.shape = self.shapes[place],
            FindField::Result => self.query.outcome = RESULTS[place].1,
            FindField::Star => self.query.starred = place == 1,
            FindField::Period => self.query.period = self.periods[place],
            FindField::Player => self.query.player.clone_from(&self.players[place]),
            FindField::Order => self.query.order = SortOrder::all().nth(place).unwrap_or_default(),
        }
        Ok(Request::Nothing)
    }

    fn text(&mut self, id: FindField) -> Option<&mut TextField> {
        (id == FindField::Words).then_some(&mut self.words)
    }

    fn submit(&mut self, _: &mut Env) -> Result<Request> {
        let words = self.words.text().trim();
        let search = (!words.is_empty()).then(|| words.to_owned());
        Ok(Request::Tell(DialogAnswer::Query(GameQuery { search, ..self.query.clone() })))
    }
}
