//! `list`: the games in the library.

use std::fmt::Alignment;
use std::io::Write;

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
use crate::report::Measure;
use crate::text::numbers::or_dash;
use crate::text::user_text::printable;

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
        write_table(chosen, console)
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

/// The table's columns, before the file: each one's heading and alignment.
const COLUMNS: [(&str, Alignment); 8] = [
    ("date", Alignment::Left),
    ("name", Alignment::Left),
    ("level", Alignment::Left),
    ("result", Alignment::Left),
    ("time", Alignment::Right),
    ("3BV", Alignment::Right),
    ("3BV/s", Alignment::Right),
    ("player", Alignment::Left),
];

struct TableRow {
    /// `*` for a starred game, and `!` for a damaged file.
    sign: char,
    cells: [String; COLUMNS.len()],
    file: String,
}

impl TableRow {
    fn of(entry: &Entry) -> Self {
        let file = printable(&entry.path.to_string_lossy());
        let Some(game) = entry.summary() else {
            let cells = ["damaged", "", "", "", "", "", "", ""].map(str::to_owned);
            return Self { sign: '!', cells, file };
        };
        let cells = [
            game.date(),
            or_dash(game.name.as_ref()),
            game.level(),
            game.outcome.name().to_owned(),
            game.measures.text(Measure::Time),
            game.shown_measures().text(Measure::Bbbv),
            game.shown_measures().text(Measure::BbbvPerSecond),
            or_dash(game.player.as_ref()),
        ];
        let sign = if game.starred { '*' } else { ' ' };
        Self { sign, cells: cells.map(|text| printable(&text)), file }
    }
}

/// Writes a table in which each column is as wide as its widest text.
fn write_table<'a>(entries: impl Iterator<Item = &'a Entry>, console: &mut Console) -> Result<()> {
    let cells = COLUMNS.map(|(heading, _)| heading.to_owned());
    let headings = TableRow { sign: ' ', cells, file: "file".to_owned() };
    let rows = Vec::from_iter([headings].into_iter().chain(entries.map(TableRow::of)));
    let widths: [usize; COLUMNS.len()] = std::array::from_fn(|column| {
        rows.iter().map(|row| row.cells[column].width()).max().unwrap_or(0)
    });
    for row in &rows {
        write!(console, "{} ", row.sign)?;
        for ((text, width), (_, alignment)) in row.cells.iter().zip(widths).zip(COLUMNS) {
            // `format!` pads by characters, and a Chinese one takes two columns.
            let padding = " ".repeat(width - text.width());
            match alignment {
                Alignment::Right => write!(console, "{padding}{text}  ")?,
                _ => write!(console, "{text}{padding}  ")?,
            }
        }
        writeln!(console, "{}", row.file)?;
    }
    Ok(())
}
