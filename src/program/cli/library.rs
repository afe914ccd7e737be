//! `list`: the games in the library.

use std::fmt::Alignment;
use std::io::{self, IsTerminal, Write};

use csv::Terminator;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::args::ListArgs;
use super::game_fields::GameFields;
use super::output::{Console, warn};
use crate::board::Level;
use crate::cancel::NEVER;
use crate::error::{Error, Result};
use crate::program::library::{Entry, GameQuery, Home, Period, scan};
use crate::report::{Measure, Summary};
use crate::text::user_text::printable;

const GAP: &str = "  ";

pub(crate) fn list(args: &ListArgs, console: &mut Console) -> Result<()> {
    let query = GameQuery {
        shape: args.level.map(Level::shape),
        outcome: args.result.map(|wanted| wanted.0),
        starred: args.starred,
        period: args.since.map_or(Period::AllTime, Period::Since),
        player: args.player.clone(),
        search: args.search.as_deref().unwrap_or_default().parse()?,
        order: args.sort,
    };
    let entries = scan(&Home::find()?, NEVER)?;
    entries.iter().for_each(|entry| warn(entry.contents.as_ref().err()));
    let chosen = query.select(&entries).into_iter().map(|index| &entries[index]);
    let mut games = chosen.clone().filter_map(|entry| {
        let contents = entry.contents.as_ref().ok()?;
        Some(GameFields { path: &entry.path, format: contents.format, game: &contents.game })
    });
    if args.output.json {
        games.try_for_each(|game| console.json(&game))
    } else if args.excel {
        // Without a byte order mark, Excel reads the file in the computer's own code page.
        write!(console, "\u{feff}")?;
        write_csv(games, Terminator::CRLF, console)
    } else if args.csv {
        write_csv(games, Terminator::Any(b'\n'), console)
    } else {
        write_table(&Vec::from_iter(chosen), &query, console)
    }
}

/// Escapes text that a spreadsheet would run as a formula. Some split at semicolons, even in
/// quotes.
fn escape_formula(text: &str) -> String {
    let part = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    printable(&text.split(';').map(part).collect::<Vec<_>>().join(";"))
}

fn write_csv<'a>(
    games: impl Iterator<Item = GameFields<'a>>,
    line_end: Terminator,
    console: &mut Console,
) -> Result<()> {
    let field = |value: Value| match value {
        Value::Null => String::new(),
        Value::String(text) => escape_formula(&text),
        other => other.to_string(),
    };
    let mut writer = csv::WriterBuilder::new().terminator(line_end).from_writer(Vec::new());
    writer.write_record(GameFields::names()).map_err(Error::refused)?;
    for game in games {
        writer.write_record(game.values().map(field)).map_err(Error::refused)?;
    }
    Ok(console.write_all(&writer.into_inner().map_err(Error::refused)?)?)
}

/// A column of the table, with its heading as the first of its cells.
struct TableColumn {
    cells: Vec<String>,
    alignment: Alignment,
    width: usize,
}

impl TableColumn {
    /// `None` if no game has anything to put in it.
    fn of(
        heading: &str,
        alignment: Alignment,
        entries: &[&Entry],
        text: impl Fn(&Entry) -> Option<String>,
    ) -> Option<Self> {
        let texts = entries.iter().map(|entry| printable(&text(entry).unwrap_or_default()));
        let cells = Vec::from_iter([heading.to_owned()].into_iter().chain(texts));
        let width = cells.iter().map(|cell| cell.width()).max().unwrap_or(0);
        cells[1..].iter().any(|cell| !cell.is_empty()).then_some(Self { cells, alignment, width })
    }

    fn padded(&self, row: usize) -> String {
        // `format!` pads by characters, and a Chinese one takes two columns.
        let (text, padding) = (&self.cells[row], " ".repeat(self.width - self.cells[row].width()));
        match self.alignment {
            Alignment::Right => format!("{padding}{text}"),
            _ => format!("{text}{padding}"),
        }
    }
}

/// The table's lines. The player and the file are left out if they would not fit in `room` columns.
fn table(entries: &[&Entry], query: &GameQuery, room: usize) -> Vec<String> {
    let words = |heading, text: fn(&Entry) -> Option<String>| {
        TableColumn::of(heading, Alignment::Left, entries, text)
    };
    let figures = |measure: Measure| {
        let text = |entry: &Entry| Some(entry.summary()?.shown_measures().text(measure));
        TableColumn::of(measure.heading(), Alignment::Right, entries, text)
    };
    let is_shown = |measure: &Measure| {
        Measure::IN_LISTS.into_iter().chain(query.measures()).any(|it| it == *measure)
    };
    let first = [
        words("date", |entry| Some(entry.summary().map_or("damaged".into(), Summary::date))),
        words("level", |entry| Some(entry.summary()?.level())),
        words("result", |entry| Some(entry.summary()?.outcome.name().to_owned())),
    ];
    let mut columns = Vec::from_iter(first.into_iter().flatten());
    columns.extend(Measure::all().filter(is_shown).filter_map(figures));
    columns.extend(words("name", |entry| {
        entry.title().or(entry.summary()?.kind_of_repeat().map(String::from))
    }));
    let last = [
        words("player", |entry| entry.summary()?.player.clone()),
        words("file", |entry| Some(entry.path.to_string_lossy().into_owned())),
    ];
    for column in last.into_iter().flatten() {
        if columns.iter().chain([&column]).map(|it| it.width + GAP.len()).sum::<usize>() <= room {
            columns.push(column);
        }
    }
    let sign = |entry: &&Entry| match entry.summary() {
        None => '!',
        Some(game) if game.starred => '*',
        Some(_) => ' ',
    };
    let line = |(row, sign)| {
        let cells = Vec::from_iter(columns.iter().map(|column| column.padded(row)));
        format!("{sign} {}", cells.join(GAP)).trim_end().to_owned()
    };
    [' '].into_iter().chain(entries.iter().map(sign)).enumerate().map(line).collect()
}

fn write_table(entries: &[&Entry], query: &GameQuery, console: &mut Console) -> Result<()> {
    if entries.is_empty() {
        return Ok(writeln!(console, "No games.")?);
    }
    let window =
        io::stdout().is_terminal().then(crossterm::terminal::size).and_then(io::Result::ok);
    let lines = table(entries, query, window.map_or(usize::MAX, |(columns, _)| columns.into()));
    lines.iter().try_for_each(|line| writeln!(console, "{line}"))?;
    if !lines[0].ends_with("file") {
        writeln!(console, "For the files too, widen the window or use `minetape list | more`.")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action::Dig;
    use crate::program::library::store;

    #[test]
    fn the_file_shows_only_where_it_fits() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        store::record(&home, &crate::testing::played("..*", &[(Dig, 0, 0)])).unwrap();
        let entries = scan(&home, NEVER).unwrap();
        let lines = |room| table(&Vec::from_iter(&entries), &GameQuery::default(), room);
        let whole = lines(usize::MAX).remove(1);
        assert!(whole.ends_with(".mtape"));
        assert_eq!(lines(whole.width())[1], whole);
        assert!(lines(whole.width() - 1)[0].ends_with("3BV/s"));
    }
}
