//! `solve`: the odds of a position.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::args::SolveArgs;
use super::odds_json::append_odds_fields;
use super::output::{Console, warn, write_json};
use super::requests::{self, RequestInput};
use super::step_fields::ProofStepJson;
use crate::analysis::{Advice, Guess, GuessRanking};
use crate::board::{ASSUMED_DENSITY, Cell, OpenEdges, Sketch};
use crate::budget::Budget;
use crate::cancel::NEVER;
use crate::error::{Error, InFile, Result};
use crate::formats::BoundedList;
use crate::formats::text::PositionText;
use crate::solver::Odds;
use crate::text::numbers::percent;

/// How many guesses are listed for a person. JSON has them all.
const LISTED_GUESSES: usize = 10;
/// Room for a chance in JSON, so that an answer is seldom copied as it grows.
const USUAL_BYTES_PER_CELL: usize = 20;

#[derive(Deserialize)]
struct SolveRequest {
    mines: Option<usize>,
    rows: BoundedList<String>,
    why: Option<[i64; 2]>,
    best: Option<bool>,
    fragment: Option<bool>,
}

#[derive(Serialize)]
struct GuessFields {
    cell: [u16; 2],
    risk: f64,
    win: f64,
    error: f64,
    exact: bool,
}

impl From<Guess> for GuessFields {
    fn from(Guess { cell, risk, win, error, exact }: Guess) -> Self {
        Self { cell: cell.pair(), risk, win, error, exact }
    }
}

/// A position, and what is wanted of it besides the odds.
struct PositionQuery {
    sketch: Sketch,
    why: Option<Cell>,
    wants_best: bool,
}

pub(crate) fn solve(args: &SolveArgs, console: &mut Console) -> Result<()> {
    match requests::open(&args.file)? {
        RequestInput::Json(objects) => {
            objects.answer(&args.file, console, |request: SolveRequest| {
                PositionQuery::requested(request)?.overridden_by(args)?.json_line()
            })
        }
        RequestInput::Text(text) => {
            let PositionText { view, mines, warning } =
                PositionText::read(&text).in_file(&args.file)?;
            warn(warning.map(|warning| warning.in_file(&args.file)).as_ref());
            let query =
                PositionQuery { sketch: Sketch::whole(view, mines), why: None, wants_best: false };
            let query = query.overridden_by(args)?;
            if args.output.json {
                return Ok(console.write_all(&query.json_line()?)?);
            }
            let odds = query.sketch.odds().in_file(&args.file)?;
            query.write(&odds, console)
        }
    }
}

impl PositionQuery {
    fn requested(request: SolveRequest) -> Result<Self> {
        let view = PositionText::from_rows(&request.rows.0)?.view;
        let find = |[row, col]: [i64; 2]| {
            view.size().find(row, col).ok_or_else(|| {
                Error::data(format_args!(
                    "`why` [{row}, {col}] is off the {} board; it counts from 0",
                    view.size()
                ))
            })
        };
        let why = request.why.map(find).transpose()?;
        let open_edges =
            if request.fragment == Some(true) { OpenEdges::ALL } else { OpenEdges::NONE };
        let sketch = Sketch { view, mines: request.mines, open_edges };
        Ok(Self { sketch, why, wants_best: request.best == Some(true) })
    }

    /// Fails if the whole asks for what cannot be known.
    fn overridden_by(mut self, args: &SolveArgs) -> Result<Self> {
        let size = self.sketch.view.size();
        self.sketch.mines = args.mines.or(self.sketch.mines);
        self.wants_best |= args.best;
        if args.fragment {
            self.sketch.open_edges = OpenEdges::ALL;
        }
        if let Some(&[row, col]) = args.why.first_chunk() {
            self.why = Some(size.typed(row, col)?);
        }
        let is_fragment = self.sketch.open_edges != OpenEdges::NONE;
        if is_fragment && self.wants_best {
            return Err(Error::argument(
                "the chance of winning needs the whole board, not a fragment",
            ));
        }
        if is_fragment && self.why.is_some() {
            return Err(Error::argument(
                "a fragment's reasons name cells outside it; add a border of # instead, and give no mine count",
            ));
        }
        if self.wants_best && self.sketch.mines.is_none() {
            return Err(Error::argument(format_args!(
                "to rank guesses, say how many mines this {size} board has in all, with --mines N"
            )));
        }
        Ok(self)
    }

    fn explain(&self, cell: Cell) -> Result<Advice> {
        let ((position, _), budget) = (self.sketch.checked(NEVER)?, Budget::unlimited());
        Advice::on_cell(&position, cell, &budget)?.explained(&position, &budget)
    }

    fn rank(&self) -> Result<GuessRanking> {
        GuessRanking::in_full(&self.sketch.checked(NEVER)?.0)
    }

    fn json_line(&self) -> Result<Vec<u8>> {
        let odds = self.sketch.odds()?;
        let mut json = Vec::with_capacity(USUAL_BYTES_PER_CELL * self.sketch.view.size().area());
        json.push(b'{');
        append_odds_fields(&mut json, &odds).map_err(io::Error::from)?;
        if let Some(cell) = self.why {
            let steps = match odds.chance(cell) {
                Some(0.0 | 1.0) => ProofStepJson::all(&self.explain(cell)?),
                _ => Vec::new(),
            };
            json.extend(br#","steps":"#);
            write_json(&mut json, &steps)?;
        }
        if self.wants_best {
            let guesses: Vec<GuessFields> =
                self.rank()?.guesses.into_iter().map(Into::into).collect();
            json.extend(br#","guesses":"#);
            write_json(&mut json, &guesses)?;
        }
        json.extend(b"}\n");
        Ok(json)
    }

    fn write(&self, odds: &Odds, console: &mut Console) -> Result<()> {
        // A refusal comes before any of the answer.
        let ranking = self.wants_best.then(|| self.rank()).transpose()?;
        match self.why {
            Some(cell) => writeln!(console, "{}", self.explain(cell)?.lines().join("\n"))?,
            None => write_table(&self.sketch, odds, console)?,
        }
        match ranking {
            Some(ranking) => write_ranking(&ranking, console),
            None => Ok(()),
        }
    }
}

fn write_ranking(ranking: &GuessRanking, console: &mut Console) -> Result<()> {
    if ranking.guesses.is_empty() {
        return Ok(writeln!(console, "No guess is needed.")?);
    }
    writeln!(
        console,
        "\nBest guesses, {}:\n{:10} {:>6} {:>6}",
        ranking.method(),
        "cell",
        "risk",
        "wins"
    )?;
    for guess in ranking.guesses.iter().take(LISTED_GUESSES) {
        let (risk, win) = (100.0 * guess.risk, 100.0 * guess.win);
        write!(console, "{:10} {risk:5.1}% {win:5.1}%", guess.cell.in_sentence())?;
        if !guess.exact {
            write!(console, " ± {:.1}", 100.0 * guess.error)?;
        }
        writeln!(console)?;
    }
    if let Some(remark) = &ranking.remark {
        writeln!(console, "{remark}")?;
    }
    Ok(())
}

pub(super) fn write_table(sketch: &Sketch, odds: &Odds, console: &mut Console) -> Result<()> {
    let view = &sketch.view;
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
    if sketch.usable_mine_count().is_none() {
        let density = percent(ASSUMED_DENSITY);
        writeln!(
            console,
            "Not exact: with no mine count, the percentages assume that {density} of all cells are mines."
        )?;
    } else if !odds.is_exact() {
        writeln!(
            console,
            "Not exact: the position is past the solver's budget, so the percentages are estimates."
        )?;
    }
    Ok(())
}
