//! The list's columns, and which of them a window has room for.

use ratatui::text::Line;

use crate::game::Outcome;
use crate::program::library::{Entry, SortOrder};
use crate::program::tui::drawing::canvas::width;
use crate::program::tui::theme::Theme;
use crate::report::Measure;
use crate::text::numbers::share;

/// Expert, at a column a cell, with its border.
pub(super) const PREVIEW_WIDTH: u16 = 32;
/// How much wider the column of names gets, if there is room to spare.
const NAME_GROWTH: u16 = 32;
/// The measures that matter more than the player: the first few of the table that rank games.
const MAIN_MEASURES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ListColumn {
    /// A star, a note and a branch.
    Marks,
    Date,
    Name,
    Level,
    Result,
    /// The whole board's 3BV.
    Bbbv,
    Measure(Measure),
    Player,
}

impl ListColumn {
    /// The columns that are dropped only to make room for the sort column.
    const BASIC: [Self; 5] =
        [Self::Marks, Self::Level, Self::Result, Self::Measure(Measure::Time), Self::Name];

    /// Every column, from left to right.
    fn all() -> impl Iterator<Item = Self> {
        let measures = Measure::sortable().map(Self::Measure);
        [Self::Marks, Self::Date, Self::Name, Self::Level, Self::Result, Self::Bbbv]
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

    fn least_width(self) -> u16 {
        match self {
            Self::Marks => 2,
            Self::Date => 16,
            Self::Name => 16,
            Self::Level => 15,
            Self::Result => 10,
            Self::Bbbv => 4,
            Self::Measure(Measure::Time | Measure::Rqp) => 7,
            Self::Measure(measure) => width(measure.label()).max(6),
            Self::Player => 12,
        }
    }

    pub(super) fn title(self) -> Line<'static> {
        match self {
            Self::Marks => Line::default(),
            Self::Result => Line::raw("result"),
            Self::Bbbv => Line::raw("3BV").right_aligned(),
            Self::Date => Line::raw("date"),
            Self::Name => Line::raw("name"),
            Self::Level => Line::raw("level"),
            Self::Measure(measure) => Line::raw(measure.label()).right_aligned(),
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
            Self::Name => match entry.title() {
                None if game.is_branch => Line::styled("a try", theme.dim()),
                title => Line::styled(title.unwrap_or_default(), theme.strong()),
            },
            Self::Level => Line::raw(game.level()),
            Self::Result => {
                let text = match game.outcome {
                    Outcome::Lost => format!("lost {}", share(Some(game.share_open))),
                    outcome => outcome.name().to_owned(),
                };
                Line::styled(text, theme.outcome(game.outcome))
            }
            Self::Bbbv => Line::raw(game.shown_measures().text(Measure::Bbbv)).right_aligned(),
            Self::Measure(measure) => {
                Line::raw(game.shown_measures().text(measure)).right_aligned()
            }
            Self::Player => Line::raw(game.player.clone().unwrap_or_default()),
        }
    }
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
    /// The column of the order and the basic ones come first, then the preview, then the rest.
    pub(super) fn fitting(room: u16, order: SortOrder) -> Self {
        let least_room = |chosen: &[ListColumn]| {
            room_for(
                ListColumn::all()
                    .filter(|column| chosen.contains(column))
                    .map(ListColumn::least_width),
            )
        };
        let mut wanted = vec![ListColumn::of_order(order)];
        wanted.extend(ListColumn::BASIC);
        wanted.push(ListColumn::Date);
        let beside_preview = room.saturating_sub(PREVIEW_WIDTH + 1);
        let room = if least_room(&wanted) <= beside_preview { beside_preview } else { room };

        wanted.extend(Measure::comparable().take(MAIN_MEASURES).map(ListColumn::Measure));
        wanted.extend([ListColumn::Bbbv, ListColumn::Player]);
        // The other measures show only while the list is sorted by them.
        wanted.extend(Measure::comparable().map(ListColumn::Measure));
        while wanted.len() > 1 && least_room(&wanted) > room {
            wanted.pop();
        }
        let growth = room.saturating_sub(least_room(&wanted)).min(NAME_GROWTH);
        let with_width = |column: ListColumn| {
            (column, column.least_width() + if column == ListColumn::Name { growth } else { 0 })
        };
        let chosen = ListColumn::all().filter(|column| wanted.contains(column));
        Self { shown: chosen.map(with_width).collect() }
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
            let columns = Columns::fitting(room, order);
            let has_it =
                columns.shown.iter().any(|&(column, _)| column == ListColumn::of_order(order));
            assert!(has_it && columns.width() <= room, "{order:?} in {room}");
        }
    }
}
