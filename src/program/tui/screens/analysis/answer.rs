//! A dig on a board whose mines are unknown, so that the player must say what the cell shows.

use std::sync::Arc;

use super::history::AnalysisBoard;
use crate::board::{Cell, Layout, SeededRng, Tile};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Action;
use crate::program::tui::background::job::{Job, Jobs};
use crate::solver::Logic;

pub(super) struct Options {
    /// What the cell could show, each with its chance if that is known.
    pub cell_outcomes: Vec<(Tile, Option<f64>)>,
    /// A random layout that fits the board. `None` past the solver's budget.
    pub layout: Option<Arc<Layout>>,
}

pub(super) struct UnansweredDig {
    pub action: Action,
    pub cell: Cell,
    /// Whether a random layout should decide the dig, as soon as one is ready.
    pub wants_a_layout: bool,
    pub options: Option<Options>,
    job: Job<Result<Options>>,
}

impl UnansweredDig {
    pub(super) fn new(
        action: Action,
        cell: Cell,
        board: &AnalysisBoard,
        seed: u64,
        jobs: &Jobs,
    ) -> Self {
        let sketch = board.sketch().clone();
        // A chord digs several cells, which only a layout can answer for.
        let wants_a_layout = action == Action::Chord;
        let job = jobs.ask(move |cancelled| {
            let (position, _) = sketch.checked(cancelled).map_err(|_| {
                Error::advice("No layout fits this board: undo, or fix it under Edit")
            })?;
            let cell_outcomes = if wants_a_layout {
                Vec::new()
            } else {
                position.cell_outcomes(cell, cancelled)?
            };
            let layout = Logic::of_position(&position)
                .draw_layout(&mut SeededRng::new(seed), &Budget::unlimited());
            Ok(Options { cell_outcomes, layout: layout.ok().map(Arc::new) })
        });
        Self { action, cell, wants_a_layout, options: None, job }
    }

    /// Takes in the options, if they have come. Fails if there are none.
    pub(super) fn catch_up(&mut self) -> Result<()> {
        if let Some(options) = self.job.arrivals().next() {
            self.options = Some(options?);
        }
        Ok(())
    }

    pub(super) fn cell_outcomes(&self) -> &[(Tile, Option<f64>)] {
        self.options.as_ref().map_or(&[], |options| &options.cell_outcomes)
    }
}
