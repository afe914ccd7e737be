//! The one box in which the saved games are searched, filtered and sorted.

use crate::error::Result;
use crate::program::library::{Entry, GameQuery, Period, SortOrder};
use crate::program::tui::screens::form::{Control, Form, FormModel, FormRow};
use crate::program::tui::screens::text_field::TextField;
use crate::program::tui::screens::{DialogAnswer, Env, Request, Screen};

const LONGEST_SEARCH: usize = 500;

#[derive(Clone, Copy, PartialEq)]
enum FindField {
    Search,
    Period,
    Order,
}

struct FindForm {
    words: TextField,
    query: GameQuery,
    periods: Vec<Period>,
}

pub(super) fn find_dialog(query: &GameQuery, entries: &[Entry], env: &Env) -> impl Screen + use<> {
    let games = entries.iter().filter_map(Entry::summary);
    let model = FindForm {
        words: TextField::suggesting(query.search.to_string(), LONGEST_SEARCH),
        query: query.clone(),
        periods: Period::choices(games, env.now.wall.date_naive()),
    };
    Form::new(model, FindField::Search)
}

/// What sets a list apart from that of all games, the newest first.
pub(super) fn in_words(query: &GameQuery) -> Vec<String> {
    let parts = [
        Some(query.search.to_string()).filter(|typed| !typed.is_empty()),
        (query.period != Period::AllTime).then(|| query.period.label()),
        (query.order != SortOrder::Newest).then(|| format!("by {}", query.order.label())),
    ];
    parts.into_iter().flatten().collect()
}

fn place_of<T: PartialEq>(value: T, values: impl IntoIterator<Item = T>) -> usize {
    values.into_iter().position(|other| other == value).unwrap_or(0)
}

impl FormModel for FindForm {
    type Id = FindField;
    const TITLE: &'static str = "Find";
    const BUTTON: &'static str = "Show";

    fn rows(&self, _: &Env) -> Vec<FormRow<'_, FindField>> {
        let query = &self.query;
        vec![
            FormRow::new(
                FindField::Search,
                "Search",
                Control::Text(&self.words),
                "A name, note or date, or: expert won time<60 bbbv>=150 nf",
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
            FindField::Search => {}
            FindField::Period => self.query.period = self.periods[place],
            FindField::Order => self.query.order = SortOrder::all().nth(place).unwrap_or_default(),
        }
        Ok(Request::Nothing)
    }

    fn text(&mut self, id: FindField) -> Option<&mut TextField> {
        (id == FindField::Search).then_some(&mut self.words)
    }

    fn submit(&mut self, _: &mut Env) -> Result<Request> {
        let search = self.words.text().parse()?;
        Ok(Request::Tell(DialogAnswer::Query(GameQuery { search, ..self.query.clone() })))
    }
}
