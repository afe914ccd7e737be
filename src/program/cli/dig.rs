//! `dig`: one dig on a board of letters.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::args::DigArgs;
use super::output::{Console, warn, write_json_line};
use super::requests::{self, RequestInput};
use crate::board::Flood;
use crate::error::{Error, InFile, Result};
use crate::formats::text::{LETTERS, TextBoard, dig_board};
use crate::formats::{BoundedList, json_fault};

/// A row and a column as typed, from 1.
type Typed = Option<[i64; 2]>;

#[derive(Deserialize)]
struct DigRequest {
    board: BoundedList<BoundedList<char>>,
    click: Option<[i64; 2]>,
}

pub(crate) fn dig(args: &DigArgs, console: &mut Console) -> Result<()> {
    let (typed, path) = operands(&args.operands)?;
    let flood = args.flood.unwrap_or_default();
    match requests::open(&path)? {
        RequestInput::Json(objects) => objects.answer(&path, console, |request| {
            let mut json = Vec::new();
            write_json_line(&mut json, &answer(request, typed, flood)?)?;
            Ok(json)
        }),
        RequestInput::Text(text)
            if text.contains("[[")
                || text.trim_start().starts_with('[')
                || assigned(&text, "board").is_some() =>
        {
            console.json(&answer(exercise(&text).in_file(&path)?, typed, flood)?)
        }
        RequestInput::Text(text) => {
            let board = TextBoard::read(&text, &[LETTERS]).in_file(&path)?;
            warn(board.warning.clone().map(|warning| warning.in_file(&path)).as_ref());
            let [row, col] = typed.ok_or_else(no_cell)?;
            let cell = board.size.typed(row, col)?;
            Ok(dig_board(board, cell, flood)?
                .iter()
                .try_for_each(|row| writeln!(console, "{row}"))?)
        }
    }
}

fn no_cell() -> Error {
    Error::argument("say which cell to dig: minetape dig ROW COL [FILE], or a `click` in the input")
}

fn operands(words: &[OsString]) -> Result<(Typed, PathBuf)> {
    let number = |word: &OsString| {
        word.to_str().and_then(|word| word.parse().ok()).ok_or_else(|| {
            Error::argument(format_args!("ROW and COL are whole numbers, not `{}`", word.display()))
        })
    };
    match words {
        [] => Ok((None, "-".into())),
        [file] if number(file).is_ok() && !Path::new(file).exists() => Err(no_cell()),
        [file] => Ok((None, file.into())),
        [row, col, file @ ..] => {
            Ok((Some([number(row)?, number(col)?]), file.first().map_or("-".into(), PathBuf::from)))
        }
    }
}

fn answer(request: DigRequest, typed: Typed, flood: Flood) -> Result<Vec<Vec<char>>> {
    let rows: Vec<String> = request.board.0.iter().map(|row| String::from_iter(&row.0)).collect();
    let board = TextBoard::from_rows(&rows, LETTERS)?;
    let cell = match (typed, request.click) {
        (Some([row, col]), _) => board.size.typed(row, col)?,
        (None, Some([row, col])) => board.size.find(row, col).ok_or_else(|| {
            Error::data(format_args!(
                "the click [{row}, {col}] is off the {} board; it counts from 0",
                board.size
            ))
        })?,
        (None, None) => return Err(no_cell()),
    };
    Ok(dig_board(board, cell, flood)?.iter().map(|row| row.chars().collect()).collect())
}

/// Reads `board = [["E","M"]], click = [0,0]` in any kind of quotes, or the bare list of lists.
fn exercise(text: &str) -> Result<DigRequest> {
    let text = text.replace(['\'', '‘', '’', '“', '”'], "\"").replace('\u{a0}', " ");
    let board = assigned(&text, "board").or_else(|| text.find('[')).unwrap_or(0);
    let click = assigned(&text, "click").map(|at| value_at(&text, at)).transpose()?;
    Ok(DigRequest { board: value_at(&text, board)?, click })
}

/// Where the list that is assigned to `name` begins.
fn assigned(text: &str, name: &str) -> Option<usize> {
    text.match_indices(name).find_map(|(at, _)| {
        let value = text[at + name.len()..].trim_start().strip_prefix(['=', ':'])?.trim_start();
        value.starts_with('[').then_some(text.len() - value.len())
    })
}

fn value_at<T: DeserializeOwned>(text: &str, at: usize) -> Result<T> {
    T::deserialize(&mut serde_json::Deserializer::from_str(&text[at..])).map_err(|error| {
        json_fault(&error)
            .at(format_args!("line {}", text[..at].matches('\n').count() + error.line()))
    })
}
