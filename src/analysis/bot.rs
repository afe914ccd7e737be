//! The solver plays a game. It reads the view and the mine count, never the layout.

use super::Referee;
use super::guess::best_guess;
use crate::board::{Cell, FirstDig, Level, Tile};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::{Action, Event};
use crate::replay::{Plan, Replay};
use crate::solver::{CellKnowledge, Logic};

/// The bot's timings are made up, so that its games are easy to watch.
const CLICK_MS: u32 = 110;
const TRAVEL_MS: u32 = 20;
const GUESS_MS: u32 = 900;
/// How many of the latest safe cells to choose the nearest from.
const ATTENTION: usize = 48;
/// How many cells lie between a first dig that is sure to open and the nearest edges.
const INSET: u16 = 3;
const SMALL_BOARD_INSET: u16 = 2;

pub(crate) fn play_bot(plan: &Plan) -> Result<Replay> {
    let shape = plan.rules.shape;
    let start = plan.origin.start.unwrap_or_else(|| first_cell(plan));
    let mut header = plan.header();
    header.origin.bot = true;
    header.player = Some("minetape bot".to_owned());
    let mut bot = Bot {
        replay: Replay::on_layout(header, plan.lay(start)?),
        logic: Logic::new(shape.size, shape.mines),
        referee: Referee::new(plan.seed).without_warnings(),
        at: start,
        safe: Vec::new(),
    };
    bot.dig(start, 0)?;
    while !bot.replay.outcome().is_over() {
        bot.flag_nearby()?;
        let (cell, thought_ms) = bot.choose()?;
        bot.dig(cell, thought_ms)?;
    }
    Ok(bot.replay)
}

/// Chooses the first dig. A corner is the likeliest to open an area, but a guaranteed opening is
/// more useful further in.
fn first_cell(plan: &Plan) -> Cell {
    let size = plan.rules.shape.size;
    let inset = match plan.rules.first_dig {
        _ if plan.rules.kind.no_guess => INSET,
        FirstDig::Safe => 0,
        _ if size.area() <= Level::Intermediate.shape().size.area() => SMALL_BOARD_INSET,
        _ => INSET,
    };
    Cell::new(size.centre().row.min(inset), size.centre().col.min(inset))
}

struct Bot {
    replay: Replay,
    logic: Logic,
    referee: Referee,
    at: Cell,
    safe: Vec<Cell>,
}

impl Bot {
    /// The next cell to dig, and how long to seem to think about it.
    fn choose(&mut self) -> Result<(Cell, u32)> {
        if let Some(cell) = self.nearest_safe() {
            return Ok((cell, CLICK_MS));
        }
        let estimate = self.logic.estimate(&Budget::unlimited())?;
        self.logic.learn(&estimate);
        if let Some(cell) = self.nearest_safe() {
            return Ok((cell, CLICK_MS));
        }
        let spot = best_guess(&self.logic, &estimate, &Budget::unlimited())
            .ok_or_else(|| Error::refused("the bot found no cell to dig"))?;
        Ok((self.logic.cell(spot), GUESS_MS))
    }

    fn nearest_safe(&mut self) -> Option<Cell> {
        while let Some(spot) = self.logic.take_safe() {
            self.safe.push(self.logic.cell(spot));
        }
        loop {
            let latest = self.safe.len().saturating_sub(ATTENTION)..self.safe.len();
            let cell =
                self.safe.remove(latest.min_by_key(|&index| self.safe[index].distance(self.at))?);
            if self.replay.view().tile(cell).is_diggable() {
                return Some(cell);
            }
        }
    }

    /// Flags nearby mines. The bot needs no flags, but viewers do.
    fn flag_nearby(&mut self) -> Result<()> {
        for cell in self.logic.size().neighbours(self.at) {
            if self.logic.known(self.logic.spot(cell)) == CellKnowledge::Mine
                && self.replay.view().tile(cell) == Tile::Covered
            {
                self.click(Action::Flag, cell, CLICK_MS)?;
            }
        }
        Ok(())
    }

    fn dig(&mut self, cell: Cell, thought_ms: u32) -> Result<()> {
        self.click(Action::Dig, cell, thought_ms)?;
        for &opened in self.replay.game().changed() {
            if let Tile::Open(number) = self.replay.view().tile(opened) {
                self.logic.open(self.logic.spot(opened), number);
            }
        }
        Ok(self.logic.deduce()?)
    }

    fn click(&mut self, action: Action, cell: Cell, thought_ms: u32) -> Result<()> {
        // Long journeys are cut short, to keep a large board's game within the event limit.
        for _ in
            1..self.at.distance(cell).min(if self.logic.size().area() > 10_000 { 1 } else { 30 })
        {
            let toward = |from: u16, to: u16| (i32::from(to) - i32::from(from)).signum();
            self.at = self.logic.size().shift(
                self.at,
                toward(self.at.row, cell.row),
                toward(self.at.col, cell.col),
            );
            self.replay.log(self.replay.time_ms() + TRAVEL_MS, Event::Cursor(Some(self.at)))?;
        }
        self.at = cell;
        let time_ms = self.replay.time_ms() + thought_ms;
        self.referee.play(&mut self.replay, time_ms, action, Some(cell)).map(drop)
    }
}
