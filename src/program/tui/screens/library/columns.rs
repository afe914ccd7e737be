//! The list's columns, and which of them a window has room for.

use ratatui::text::{Line, Span};

use crate::program::library::{Entry, GameQuery, SortOrder};
use crate::program::tui::drawing::canvas::width;
use crate::program::tui::theme::Theme;
use crate::report::{Measure, Summary};

/// Expert, at a column a cell, with its border.
pub(super) const PREVIEW_WIDTH: u16 = 32;
/// The list keeps at least this much room beside a preview.
const LEAST_BESIDE_PREVIEW: u16 = 76;
/// A longer name shows whole only if there is room to spare.
const SHORT_NAME: u16 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ListColumn {
    /// A star, a note and a branch.
    Marks,
    Date,
    Name,
    Level,
    Result,
    Measure(Measure),
    Player,
}

impl ListColumn {
    /// Every column, from left to right.
    fn all() -> impl Iterator<Item = Self> {
        let measures = Measure::all().map(Self::Measure);
        [Self::Marks, Self::Date, Self::Name, Self::Level, Self::Result]
            .into_iter()
            .chain(measures)
            .chain([Self::Player])
    }

    pub(super) fn of_order(order: SortOrder) -> Self {
        match order {
            SortOrder::Newest | SortOrder::Oldest => Self::Date,
            SortOrder::Level => Self::Level,
            SortOrder::Result => Self::Result,
            SortOrder::Best(measure) => Self::Measure(measure),
            SortOrder::Player => Self::Player,
        }
    }

    /// What a click on its title sorts by, as a place in [`SortOrder::all`].
    pub(super) fn order_after(self, current: SortOrder) -> Option<SortOrder> {
        SortOrder::all().find(|&order| Self::of_order(order) == self && order != current)
    }

    /// The width that it needs for `entries`, which is 0 if it has nothing to show.
    fn least_width(self, entries: &[&Entry]) -> u16 {
        match self {
            Self::Marks => 2,
            Self::Date => 16,
            Self::Name => match widest(entries, name_of) {
                0 => 0,
                _ => SHORT_NAME,
            },
            Self::Level => widest(entries, |entry| Some(entry.summary()?.level())).max(12),
            Self::Result => {
                let text = |entry: &Entry| entry.summary().map(|it| result_of(it).concat());
                widest(entries, text).max(10)
            }
            Self::Measure(Measure::Bbbv) => 4,
            Self::Measure(Measure::Time | Measure::Rqp | Measure::BbbvSolved) => 7,
            Self::Measure(measure) => width(measure.heading()).max(6),
            Self::Player => 12,
        }
    }

    pub(super) fn title(self) -> Line<'static> {
        match self {
            Self::Marks => Line::default(),
            Self::Result => Line::raw("result"),
            Self::Date => Line::raw("date"),
            Self::Name => Line::raw("name"),
            Self::Level => Line::raw("level"),
            Self::Measure(measure) => Line::raw(measure.heading()).right_aligned(),
            Self::Player => Line::raw("player"),
        }
    }

    pub(super) fn cell(self, entry: &Entry, theme: Theme) -> Line<'static> {
        let Some(game) = entry.summary() else {
            return match self {
                Self::Marks => Line::styled("!", theme.bad()),
                Self::Name => Line::raw(entry.name()),
                Self::Level => Line::styled("damaged", theme.bad()),
                _ => Line::default(),
            };
        };
        match self {
            Self::Marks => {
                let marks = [(game.starred, '★'), (!game.notes.is_empty(), '¶')];
                Line::styled(
                    String::from_iter(marks.map(|(holds, mark)| if holds { mark } else { ' ' })),
                    theme.warn(),
                )
            }
            Self::Date => Line::styled(game.date(), theme.dim()),
            Self::Name => Line::styled(entry.title().unwrap_or_default(), theme.strong()),
            Self::Level => Line::raw(game.level()),
            Self::Result => {
                let [outcome, kind] = result_of(game);
                Line::from_iter([
                    Span::styled(outcome, theme.outcome(game.outcome)),
                    Span::styled(kind, theme.dim()),
                ])
            }
            Self::Measure(measure) => {
                Line::raw(game.shown_measures().text(measure)).right_aligned()
            }
            Self::Player => Line::raw(game.player.clone().unwrap_or_default()),
        }
    }
}

fn name_of(entry: &Entry) -> Option<String> {
    if entry.summary().is_some() { entry.title() } else { Some(entry.name()) }
}

/// `won` and `, race`: the outcome, and what keeps the game out of its heading's count.
fn result_of(game: &Summary) -> [String; 2] {
    let kind = game.kind_of_repeat().map(|kind| format!(", {kind}"));
    [game.outcome.name().to_owned(), kind.unwrap_or_default()]
}

fn widest(entries: &[&Entry], text: fn(&Entry) -> Option<String>) -> u16 {
    entries.iter().filter_map(|entry| Some(width(&text(entry)?))).max().unwrap_or(0)
}

/// The columns on show, from left to right, with their widths.
pub(super) struct Columns {
    pub shown: Vec<(ListColumn, u16)>,
}

/// The room that some columns take, with a gap between each and the next.
fn room_for(widths: impl Iterator<Item = u16>) -> u16 {
    widths.map(|width| width + 1).sum::<u16>().saturating_sub(1)
}

impl Columns {
    /// The columns for a page of `entries`. Those that `query` asks about are the last to go.
    pub(super) fn fitting(room: u16, query: &GameQuery, entries: &[&Entry]) -> Self {
        use ListColumn::{Date, Level, Marks, Name, Player, Result};
        let beside_preview = room.saturating_sub(PREVIEW_WIDTH + 1);
        let room = if beside_preview >= LEAST_BESIDE_PREVIEW { beside_preview } else { room };
        let mut wanted = vec![ListColumn::of_order(query.order)];
        wanted.extend(query.measures().map(ListColumn::Measure));
        wanted.extend([Marks, Level, Result, ListColumn::Measure(Measure::Time), Name, Date]);
        wanted.extend(Measure::IN_LISTS.map(ListColumn::Measure));
        wanted.push(Player);
        wanted.extend(Measure::comparable().map(ListColumn::Measure));

        let mut shown = Vec::from_iter(ListColumn::all().map(|it| (it, it.least_width(entries))));
        let needed = loop {
            shown.retain(|(column, width)| *width > 0 && wanted.contains(column));
            let needed = room_for(shown.iter().map(|&(_, width)| width));
            if needed <= room || wanted.len() == 1 {
                break needed;
            }
            wanted.pop();
        };
        if let Some((_, width)) = shown.iter_mut().find(|(column, _)| *column == Name) {
            *width = widest(entries, name_of).clamp(*width, *width + room.saturating_sub(needed));
        }
        Self { shown }
    }

    pub(super) fn width(&self) -> u16 {
        room_for(self.shown.iter().map(|&(_, width)| width))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_column_of_the_order_shows_at_every_width() {
        for (room, order) in
            (24..220).flat_map(|room| SortOrder::all().map(move |order| (room, order)))
        {
            let columns = Columns::fitting(room, &GameQuery { order, ..GameQuery::default() }, &[]);
            let has_it =
                columns.shown.iter().any(|&(column, _)| column == ListColumn::of_order(order));
            assert!(has_it && columns.width() <= room, "{order:?} in {room}");
        }
    }
}
