//! `solve`: the odds of a position.

use std::io::{self, Write};

use serde::Deserialize;

use super::args::SolveArgs;
use super::odds_json::append_odds_fields;
use super::output::{Console, warn, write_json};
use super::requests::{self, Input};
use super::step_fields::StepFields;
use crate::analysis::Advice;
use crate::board::{Cell, Position, View};
use crate::cancel::NEVER;
use crate::error::{Error, InFile, Result};
use crate::formats::BoundedList;
use crate::formats::text::{PositionText, TextBoard, VIEW};
use crate::number_text::percent;
use crate::solver::{self, Odds};

#[derive(Deserialize)]
struct SolveRequest {
    mines: Option<usize>,
    rows: BoundedList<String>,
    why: Option<[i64; 2]>,
}

pub(crate) fn solve(args: &SolveArgs, console: &mut Console) -> Result<()> {
    match requests::open(&args.file)? {
        Input::Json(objects) => objects.answer(&args.file, console, |request: SolveRequest| {
            let view = TextBoard::from_rows(&request.rows.0, VIEW)?.view();
            let mines = mine_count(args.mines.or(request.mines), &view)?;
            let off_board = |[row, col]: [i64; 2]| {
                Error::data(format_args!(
                    "`why` [{row}, {col}] is off the {} board; it counts from 0",
                    view.size()
                ))
            };
            let requested = request
                .why
                .map(|why| view.size().find(why[0], why[1]).ok_or_else(|| off_board(why)));
            json_line(&view, mines, asked(args, &view)?.or(requested.transpose()?))
        }),
        Input::Text(text) => {
            let PositionText { view, mines, warning } =
                PositionText::read(&text).in_file(&args.file)?;
            warn(warning.map(|warning| warning.in_file(&args.file)).as_ref());
            let (mines, why) = (mine_count(args.mines.or(mines), &view)?, asked(args, &view)?);
            match why {
                _ if args.output.json => Ok(console.write_all(&json_line(&view, mines, why)?)?),
                Some(cell) => write_why(&view, mines, cell, console),
                None => {
                    write_table(&view, &solver::solve(&view, mines).in_file(&args.file)?, console)
                }
            }
        }
    }
}

/// The cell of `--why`.
fn asked(args: &SolveArgs, view: &View) -> Result<Option<Cell>> {
    args.why.first_chunk().map(|&[row, col]| view.size().typed(row, col)).transpose()
}

fn write_why(view: &View, mines: usize, cell: Cell, console: &mut Console) -> Result<()> {
    let (position, _) = Position::checked(view.clone(), mines)?;
    let lines = Advice::on_cell(&position, cell, NEVER)?.lines();
    Ok(lines.iter().try_for_each(|line| writeln!(console, "{line}"))?)
}

pub(super) fn mine_count(given: Option<usize>, view: &View) -> Result<usize> {
    given.ok_or_else(|| {
        Error::argument(format_args!(
            "say how many mines this {} board has in all, with --mines N",
            view.size()
        ))
    })
}

fn json_line(view: &View, mines: usize, why: Option<Cell>) -> Result<Vec<u8>> {
    let (position, odds) = Position::checked(view.clone(), mines)?;
    let steps = |cell: Cell| match odds.chance(cell) {
        Some(0.0 | 1.0) => {
            Advice::on_cell(&position, cell, NEVER).map(|advice| StepFields::all(&advice))
        }
        _ => Ok(Vec::new()),
    };
    let steps = why.map(steps).transpose()?;
    let mut json = b"{".to_vec();
    append_odds_fields(&mut json, &odds).map_err(io::Error::from)?;
    if let Some(steps) = steps {
        json.extend(br#","steps":"#);
        write_json(&mut json, &steps)?;
    }
    json.extend(b"}\n");
    Ok(json)
}

pub(super) fn write_table(view: &View, odds: &Odds, console: &mut Console) -> Result<()> {
    for cell in view.size().cells() {
        let shown = match odds.chance(cell) {
            None => view.tile(cell).symbol().to_string(),
            Some(0.0) => "safe".to_owned(),
            Some(1.0) => "mine".to_owned(),
            Some(chance) => percent(chance),
        };
        write!(
            console,
            "{shown:>4}{}",
            if usize::from(cell.col) + 1 == view.size().width() { '\n' } else { ' ' }
        )?;
    }
    let list = |cells: Vec<Cell>| {
        if cells.is_empty() {
            "none".to_owned()
        } else {
            cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(", ")
        }
    };
    writeln!(
        console,
        "\nSafe: {}\nMines: {}",
        list(odds.safe().collect()),
        list(odds.mined().collect())
    )?;
    if !odds.is_exact() {
        writeln!(
            console,
            "Not exact: the position is past the solver's budget, so the percentages are estimates."
        )?;
    }
    Ok(())
}
