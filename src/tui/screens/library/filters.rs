//! The menus that sort and filter the saved games.

use std::collections::BTreeSet;

use chrono::Days;

use crate::game::Outcome;
use crate::library::{Entry, Query, SortOrder};
use crate::settings::Command;
use crate::tui::screens::Env;
use crate::tui::screens::menu::{Item, Menu};
use crate::tui::screens::prompt::Prompt;
use crate::tui::screens::{Message, Request};

/// Each filter's command and name, and its value if it is set.
pub(crate) fn settings(query: &Query) -> [(Command, &'static str, Option<String>); 6] {
    let result = query.outcome.map(Outcome::name).or(query.starred.then_some("starred"));
    [
        (Command::FilterLevel, "level", query.shape.map(|shape| shape.to_string())),
        (Command::FilterResult, "result", result.map(str::to_owned)),
        (Command::FilterDate, "date", query.since.map(|since| format!("since {since}"))),
        (Command::FilterPlayer, "player", query.player.clone()),
        (Command::Search, "search", query.search.clone()),
        (
            Command::Sort,
            "order",
            (query.order != SortOrder::Newest).then(|| format!("by {}", query.order.label())),
        ),
    ]
}

pub(crate) fn search_prompt(query: &Query) -> Prompt {
    let advice = "Words in a game's notes, player or name. With none, every game shows.";
    let base = query.clone();
    Prompt::new("Search", advice, query.search.clone().unwrap_or_default(), move |words, _| {
        let search = (!words.is_empty()).then(|| words.to_owned());
        Ok(Request::Tell(Message::Query(Query { search, ..base.clone() })))
    })
}

/// The menu for `command`, if that is one of the filters.
pub(crate) fn picker(
    command: Command,
    query: &Query,
    entries: &[Entry],
    env: &Env,
) -> Option<Menu> {
    let games = || entries.iter().filter_map(Entry::summary);
    let base = query.clone();
    let or_all = |value: Option<String>| value.unwrap_or_else(|| "all".to_owned());
    let (title, choices): (_, Vec<(String, Query)>) = match command {
        Command::FilterLevel => {
            let shapes: BTreeSet<_> = games()
                .map(|game| Some((game.shape.size.area(), game.shape)))
                .chain([None])
                .collect();
            let shapes = shapes.into_iter().map(|found| found.map(|(_, shape)| shape));
            (
                "Level",
                shapes
                    .map(|shape| {
                        (
                            or_all(shape.map(|shape| shape.to_string())),
                            Query { shape, ..base.clone() },
                        )
                    })
                    .collect(),
            )
        }
        Command::FilterResult => {
            let outcomes =
                [None, Some(Outcome::Won), Some(Outcome::Lost), Some(Outcome::Unfinished)];
            let choice = |outcome: Option<Outcome>| {
                (
                    or_all(outcome.map(|outcome| outcome.name().to_owned())),
                    Query { outcome, starred: false, ..base.clone() },
                )
            };
            (
                "Result",
                outcomes
                    .map(choice)
                    .into_iter()
                    .chain([(
                        "starred".to_owned(),
                        Query { outcome: None, starred: true, ..base.clone() },
                    )])
                    .collect(),
            )
        }
        Command::FilterDate => {
            let periods = [
                ("all", None),
                ("today", Some(0)),
                ("the last 7 days", Some(6)),
                ("the last 30 days", Some(29)),
                ("the last year", Some(364)),
            ];
            let since =
                |days: Option<u64>| env.now.wall.date_naive().checked_sub_days(Days::new(days?));
            (
                "Date",
                periods
                    .map(|(name, days)| {
                        (name.to_owned(), Query { since: since(days), ..base.clone() })
                    })
                    .into(),
            )
        }
        Command::FilterPlayer => {
            let players: BTreeSet<_> =
                games().map(|game| game.player.as_ref()).chain([None]).collect();
            (
                "Player",
                players
                    .into_iter()
                    .map(|player| {
                        (or_all(player.cloned()), Query { player: player.cloned(), ..base.clone() })
                    })
                    .collect(),
            )
        }
        Command::Sort => (
            "Order",
            SortOrder::all()
                .map(|order| (order.label().to_owned(), Query { order, ..base.clone() }))
                .collect(),
        ),
        _ => return None,
    };
    let selected = choices.iter().position(|(_, choice)| choice == query).unwrap_or(0);
    let items = choices.into_iter().map(|(name, choice)| {
        Item::new(name, move |_| Ok(Request::Tell(Message::Query(choice.clone()))))
    });
    Some(Menu::new(title, items.collect()).selecting(selected))
}
