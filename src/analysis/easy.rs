//! Which moves are easy: those that one number shows at a glance.

use crate::board::{Cell, Layout, Tile, View};

/// Whether a number beside `cell` has no covered cell to spare.
pub(crate) fn is_plain_mine(view: &View, cell: Cell) -> bool {
    numbers_around(view, cell).any(|(number, mines)| view.covered_around(number).count() == mines)
}

/// Whether a number beside `cell` has all its mines, each of them plain or rightly flagged.
pub(crate) fn is_easy_cell(view: &View, layout: Option<&Layout>, cell: Cell) -> bool {
    let is_seen = |&mine: &Cell| {
        layout.is_some_and(|layout| layout.is_mine(mine))
            && (view.tile(mine) == Tile::Flag || is_plain_mine(view, mine))
    };
    numbers_around(view, cell).any(|(number, mines)| {
        view.covered_around(number).filter(|&next| next != cell).filter(is_seen).count() == mines
    })
}

fn numbers_around(view: &View, cell: Cell) -> impl Iterator<Item = (Cell, usize)> {
    view.size().neighbours(cell).filter_map(|next| match view.tile(next) {
        Tile::Open(mines) => Some((next, mines.into())),
        _ => None,
    })
}
