//! The position that was last left on the analysis board, so that entering one is never in vain.

use serde::{Deserialize, Serialize};

use crate::board::{OpenEdges, Sketch, View};
use crate::library::{Home, side_files};

const FILE: &str = "position.json";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Stored {
    rows: Vec<String>,
    mines: Option<usize>,
    /// Top, bottom, left and right.
    open_edges: [bool; 4],
}

pub(super) fn keep(home: &Home, sketch: &Sketch) {
    let OpenEdges { top, bottom, left, right } = sketch.open_edges;
    let stored = Stored {
        rows: sketch.view.rows(),
        mines: sketch.mines,
        open_edges: [top, bottom, left, right],
    };
    side_files::update_json(home, FILE, |file| {
        *file = if sketch.is_blank() { Stored::default() } else { stored }
    });
}

pub(super) fn load(home: &Home) -> Option<Sketch> {
    let Stored { rows, mines, open_edges: [top, bottom, left, right] } =
        side_files::read_json(home, FILE);
    let view: View = rows.join("\n").parse().ok()?;
    let mines = mines.filter(|&mines| mines <= view.size().area());
    let sketch = Sketch { view, mines, open_edges: OpenEdges { top, bottom, left, right } };
    sketch.with_margin().is_ok().then_some(sketch)
}
