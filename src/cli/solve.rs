//! `solve`: the odds of a position.

use std::io::Write;

use serde::{Deserialize, Serialize};

use super::args::SolveArgs;
use super::output::{Console, warn};
use super::requests::{self, Input};
use crate::board::{Cell, View};
use crate::error::{Error, InFile, Result};
use crate::formats::BoundedList;
use crate::formats::text::{TextBoard, VIEW};
use crate::number_text::percent;
use crate::solver::{self, Odds};

#[derive(Deserialize)]
struct SolveRequest {
    mines: Option<usize>,
    rows: BoundedList<String>,
}

#[derive(Serialize)]
struct OddsFields {
    probabilities: Vec<Vec<Option<f64>>>,
    safe: Vec<[u16; 2]>,
    mined: Vec<[u16; 2]>,
    exact: bool,
}

pub(crate) fn solve(args: &SolveArgs, console: &mut Console) -> Result<()> {
    match requests::open(&args.file)? {
        Input::Json(objects) => {
            objects.answer(&args.file, console, |request: SolveRequest, console| {
                let view = TextBoard::from_rows(&request.rows.0, VIEW)?.view();
                let odds = solver::solve(&view, mine_count(args.mines.or(request.mines), &view)?)?;
                write_json(&view, &odds, console)
            })
        }
        Input::Text(text) => {
            let board = TextBoard::read(&text, &[VIEW]).in_file(&args.file)?;
            let view = board.view();
            warn(board.warning.map(|warning| warning.in_file(&args.file)).as_ref());
            let odds = solver::solve(&view, mine_count(args.mines, &view)?).in_file(&args.file)?;
            if args.output.json {
                write_json(&view, &odds, console)
            } else {
                write_table(&view, &odds, console)
            }
        }
    }
}

fn mine_count(given: Option<usize>, view: &View) -> Result<usize> {
    given.ok_or_else(|| {
        Error::argument(format_args!(
            "say how many mines this {} board has in all, with --mines N",
            view.size()
        ))
    })
}

fn write_json(view: &View, odds: &Odds, console: &mut Console) -> Result<()> {
    let chances: Vec<Option<f64>> = view.size().cells().map(|cell| odds.chance(cell)).collect();
    console.json(&OddsFields {
        probabilities: chances.chunks(view.size().width()).map(<[_]>::to_vec).collect(),
        safe: odds.safe().map(Cell::pair).collect(),
        mined: odds.mined().map(Cell::pair).collect(),
        exact: odds.is_exact(),
    })
}

fn write_table(view: &View, odds: &Odds, console: &mut Console) -> Result<()> {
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
