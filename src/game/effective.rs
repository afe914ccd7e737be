//! Which clicks did some good, as ms_toollib counts them.

use super::{Action, Clicks, Game, Outcome};
use crate::board::{Cell, Size, Tile};

#[derive(Clone, Debug)]
pub(super) struct Effective {
    pub clicks: Clicks,
    /// By cell. Only a mine's first flag counts.
    has_had_flag: Vec<bool>,
}

impl Effective {
    pub(super) fn new(size: Size) -> Self {
        Self { clicks: Clicks::default(), has_had_flag: vec![false; size.area()] }
    }
}

impl Game {
    /// Takes a move that has just been made, from the first dig on.
    pub(super) fn count_if_effective(&mut self, action: Action, cell: Cell) {
        match action {
            Action::Dig if self.outcome == Outcome::Lost => {}
            Action::Dig | Action::Chord => self.effective.clicks.count(action),
            Action::Flag => self.count_flag_on(cell),
        }
    }

    /// Flags that come before the first dig may come before the mines, too.
    pub(super) fn count_early_flags(&mut self) {
        if self.flags > 0 {
            self.view.size().cells().for_each(|cell| self.count_flag_on(cell));
        }
    }

    fn count_flag_on(&mut self, cell: Cell) {
        let is_mine = self.layout.as_ref().is_some_and(|layout| layout.is_mine(cell));
        let has_had_flag = &mut self.effective.has_had_flag[self.view.size().index(cell)];
        if is_mine && self.view.tile(cell) == Tile::Flag && !*has_had_flag {
            *has_had_flag = true;
            self.effective.clicks.count(Action::Flag);
        }
    }

    /// Digs that opened a safe cell, first flags on mines, and chords that opened anything.
    pub(crate) fn effective_clicks(&self) -> Clicks {
        self.effective.clicks
    }
}
