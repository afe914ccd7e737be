//! Saves the position last entered on the analysis board, so that it is not lost.

use serde::{Deserialize, Serialize};

use crate::board::{OpenEdges, Sketch, View};
use crate::program::library::{Home, side_files};

const FILE: &str = "position.json";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Stored {
    rows: Vec<String>,
    mines: Option<usize>,
    /// Top, bottom, left and right.
    open_edges: [bool; 4],
}

impl Stored {
    fn of(sketch: &Sketch) -> Self {
        let OpenEdges { top, bottom, left, right } = sketch.open_edges;
        Self {
            rows: sketch.view.rows(),
            mines: sketch.mines,
            open_edges: [top, bottom, left, right],
        }
    }
}

/// Keeps the file in step with what is entered on one board. `None` is a position from a game.
pub(super) struct PositionSaver {
    opening: Option<Sketch>,
    latest: Option<Sketch>,
    /// What the file held before this board replaced that.
    replaced: Option<Stored>,
}

impl PositionSaver {
    pub(super) fn new(opening: Option<&Sketch>) -> Self {
        Self { opening: opening.cloned(), latest: opening.cloned(), replaced: None }
    }

    /// Saves a change. If that leaves nothing entered, the file gets its earlier position back.
    pub(super) fn follow(&mut self, entered: Option<&Sketch>, home: &Home) {
        if entered == self.latest.as_ref() {
            return;
        }
        self.latest = entered.cloned();
        side_files::update_json(home, FILE, |file: &mut Stored| {
            let earlier = self.replaced.take().unwrap_or_else(|| file.clone());
            let opened_on_it = || self.opening.as_ref().is_some_and(|at| Stored::of(at) == earlier);
            let new = match entered {
                _ if entered == self.opening.as_ref() => None,
                // Clearing erases only a position that was on show.
                Some(sketch) if sketch.is_blank() => opened_on_it().then(Stored::default),
                _ => entered.map(Stored::of),
            };
            self.replaced = new.is_some().then(|| earlier.clone());
            *file = new.unwrap_or(earlier);
        });
    }
}

pub(super) fn load(home: &Home) -> Option<Sketch> {
    let Stored { rows, mines, open_edges: [top, bottom, left, right] } =
        side_files::read_json(home, FILE);
    let view: View = rows.join("\n").parse().ok()?;
    let mines = mines.filter(|&mines| mines <= view.size().area());
    let sketch = Sketch { view, mines, open_edges: OpenEdges { top, bottom, left, right } };
    sketch.with_margin().is_ok().then_some(sketch)
}
