//! Turns a set of chords into clicks, each as near to the last as the rules allow.

use crate::board::{Cell, Flood, Layout, Tile, Units, View, reveal};
use crate::game::Action;

/// How far around the last click the next is looked for. It spans an Expert board.
const SIGHT: i32 = 30;

pub(super) fn route(layout: &Layout, units: &Units, chords: &[Cell]) -> Vec<(Action, Cell)> {
    let size = layout.size();
    let mut route = Route {
        layout,
        units,
        view: View::covered(size),
        awaits_chord: vec![false; size.area()],
        needs_dig: vec![true; units.count()],
        open_chords: Vec::new(),
        moves: Vec::new(),
    };
    for &chord in chords {
        route.awaits_chord[size.index(chord)] = true;
        units.touched_by(chord).for_each(|(unit, _)| route.needs_dig[unit as usize] = false);
    }
    // A race begins where this game does, and an opening gives the racer something to go on.
    if let Some(blank) = size.cells().find(|&cell| layout.number(cell) == Some(0)) {
        route.dig(blank);
    }
    let mut unseen = size.cells();
    while let Some(cell) = route
        .nearest_ready()
        .or(route.open_chords.last().copied())
        .or_else(|| unseen.find(|&cell| route.is_ready(cell)))
    {
        route.play(cell);
    }
    route.moves
}

struct Route<'a> {
    layout: &'a Layout,
    units: &'a Units,
    view: View,
    awaits_chord: Vec<bool>,
    /// For each unit of 3BV, whether no chord solves it.
    needs_dig: Vec<bool>,
    /// A stack of open cells to chord. It may hold some already chorded, but never on top.
    open_chords: Vec<Cell>,
    moves: Vec<(Action, Cell)>,
}

impl Route<'_> {
    /// Whether `cell` can be played now. A covered chord cell is dug only between chains, since the
    /// current chain may yet open it.
    fn is_ready(&self, cell: Cell) -> bool {
        let is_open = self.view.tile(cell).is_dug();
        if self.awaits_chord[self.view.size().index(cell)] {
            is_open || self.open_chords.is_empty()
        } else {
            !is_open && self.units.at(cell).is_some_and(|unit| self.needs_dig[unit as usize])
        }
    }

    fn nearest_ready(&self) -> Option<Cell> {
        let &(_, from) = self.moves.last()?;
        let at = |(down, across): (i32, i32)| {
            self.view.size().find(
                i64::from(from.row) + i64::from(down),
                i64::from(from.col) + i64::from(across),
            )
        };
        (0..=SIGHT).find_map(|far| {
            let ring = (-far..=far)
                .flat_map(|along| [(along, -far), (-far, along), (far, along), (along, far)]);
            let ready = ring.filter_map(at).filter(|&cell| self.is_ready(cell));
            ready.min_by_key(|cell| cell.row.abs_diff(from.row) + cell.col.abs_diff(from.col))
        })
    }

    fn play(&mut self, cell: Cell) {
        if self.view.tile(cell).is_dug() {
            return self.flag_and_chord(cell);
        }
        // A blank beside it opens it for the same click, and shows more.
        let mut around = self.view.size().neighbours(cell);
        self.dig(around.find(|&next| self.layout.number(next) == Some(0)).unwrap_or(cell));
    }

    fn dig(&mut self, cell: Cell) {
        self.moves.push((Action::Dig, cell));
        self.open(cell);
    }

    fn flag_and_chord(&mut self, cell: Cell) {
        let size = self.view.size();
        let covered = size.neighbours(cell).filter(|&next| self.view.tile(next) == Tile::Covered);
        let (mines, safe): (Vec<Cell>, Vec<Cell>) =
            covered.partition(|&next| self.layout.is_mine(next));
        // In a set that is not the best, other chords may have left this one nothing to open.
        if !safe.is_empty() {
            for mine in mines {
                self.moves.push((Action::Flag, mine));
                self.view.set(mine, Tile::Flag);
            }
            self.moves.push((Action::Chord, cell));
            safe.into_iter().for_each(|next| self.open(next));
        }
        self.awaits_chord[size.index(cell)] = false;
        while self.open_chords.pop_if(|last| !self.awaits_chord[size.index(*last)]).is_some() {}
    }

    fn open(&mut self, cell: Cell) {
        let (size, mut opened) = (self.view.size(), Vec::new());
        reveal(self.layout, &mut self.view, cell, Flood::Eight, &mut opened);
        self.open_chords
            .extend(opened.into_iter().filter(|&cell| self.awaits_chord[size.index(cell)]));
    }
}
