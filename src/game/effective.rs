//! Which clicks did some good, as ms_toollib counts them.

use super::{Action, ClickCounts, Game, Outcome};
use crate::board::{Cell, Size, Tile};

#[derive(Clone, Debug)]
pub(super) struct Effective {
    pub clicks: ClickCounts,
    /// For each cell, whether it has ever been flagged. Only a mine's first flag counts.
    has_had_flag: Vec<bool>,
}

impl Effective {
    pub(super) fn new(size: Size) -> Self {
        Self { clicks: ClickCounts::default(), has_had_flag: vec![false; size.area()] }
    }
}

impl Game {
    /// Counts a move that has just been made, if it was effective. Call it from the first dig on.
    pub(super) fn count_if_effective(&mut self, action: Action, cell: Cell) {
        match action {
            Action::Dig if self.outcome == Outcome::Lost => {}
            Action::Dig | Action::Chord => self.effective.clicks.count(action),
            Action::Flag => self.count_flag_on(cell),
        }
    }

    /// Counts the flags placed before the first dig, when there may have been no layout yet.
    pub(super) fn count_early_flags(&mut self) {
        if self.flags > 0 {
            self.position.view().size().cells().for_each(|cell| self.count_flag_on(cell));
        }
    }

    fn count_flag_on(&mut self, cell: Cell) {
        let is_mine = self.layout.as_ref().is_some_and(|layout| layout.is_mine(cell));
        let has_had_flag =
            &mut self.effective.has_had_flag[self.position.view().size().index(cell)];
        if self.position.view().tile(cell) == Tile::Flag
            && !std::mem::replace(has_had_flag, true)
            && is_mine
        {
            self.effective.clicks.count(Action::Flag);
        }
    }

    /// Recounts effective flags after mines have moved, to match a replay on the final layout.
    pub(super) fn recount_flags(&mut self) {
        let (size, had_flags) = (self.position.view().size(), &self.effective.has_had_flag);
        let mines = self.layout.iter().flat_map(|layout| layout.mines());
        self.effective.clicks.right =
            mines.filter(|&mine| had_flags[size.index(mine)]).count() as u32;
    }

    /// Digs that opened a safe cell, first flags on mines, and chords that opened anything.
    pub(crate) fn effective_clicks(&self) -> ClickCounts {
        self.effective.clicks
    }
}
