//! What a picture of the board shows: the view, the mines once they may be seen, and any marks.
//! Text, pixels, GIF and cast all draw a scene, and none of them decides what is in it.

use std::sync::Arc;

use super::{Mark, Motion, Risk};
use crate::analysis::Slide;
use crate::board::{Cell, Layout, Size, Tile, View};
use crate::game::{Game, Outcome, Point, Pointer};
use crate::replay::Timeline;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Covered,
    Flag,
    Question,
    Open(u8),
    Exploded,
    Mine,
    WrongFlag,
}

impl Face {
    /// Whether a mark can have the middle of the tile. A flag or a number keeps it.
    pub(crate) fn is_bare(self) -> bool {
        matches!(self, Self::Covered | Self::Question | Self::Open(0))
    }

    pub(crate) fn ascii(self) -> char {
        match self {
            Self::Covered => '#',
            Self::Flag => 'F',
            Self::Question => '?',
            Self::Open(0) => '.',
            Self::Open(number) => char::from(b'0' + number),
            Self::Exploded => 'X',
            Self::Mine => '*',
            Self::WrongFlag => '!',
        }
    }
}

/// All that decides how one cell is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Look {
    pub face: Face,
    pub mark: Option<Mark>,
    pub has_cursor: bool,
    /// Whether the move that is being explained was made here.
    pub is_played: bool,
}

impl Look {
    pub(crate) fn plain(face: Face) -> Self {
        Self { face, mark: None, has_cursor: false, is_played: false }
    }

    /// With the figure of a risk, where it had only the shade.
    pub(crate) fn with_figure(self) -> Self {
        let Some(Mark::Shade(percent)) = self.mark else { return self };
        Self { mark: Some(Mark::Odds(Risk::Percent(percent))), ..self }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    view: &'a View,
    layout: Option<&'a Layout>,
    outcome: Outcome,
    mines_shown: bool,
    cursor: Option<Cell>,
    /// The mouse pointer, which replaces the cursor where pixels are drawn.
    pub(super) pointer: Option<Pointer>,
    /// Where the pointer has just been, the oldest first.
    pub trail: &'a [Point],
    marks: &'a dyn Fn(Cell) -> Option<Mark>,
    slide: Option<&'a Slide>,
    /// The running animation, and how many milliseconds of it have passed.
    motion: Option<(&'a Motion, u32)>,
    dims_finished: bool,
}

impl<'a> Scene<'a> {
    pub(crate) fn of_game(game: &'a Game) -> Self {
        Self::new(game.view(), game.layout().map(Arc::as_ref), game.outcome())
    }

    /// A position whose mines are unknown.
    pub(crate) fn of_view(view: &'a View) -> Self {
        Self::new(view, None, Outcome::Unfinished)
    }

    /// The board at the timeline's current step.
    pub(crate) fn of_step(timeline: &'a Timeline) -> Self {
        Self::new(timeline.view(), timeline.layout(), timeline.outcome())
    }

    fn new(view: &'a View, layout: Option<&'a Layout>, outcome: Outcome) -> Self {
        Self {
            view,
            layout,
            outcome,
            mines_shown: outcome.is_over(),
            cursor: None,
            pointer: None,
            trail: &[],
            marks: &|_| None,
            slide: None,
            motion: None,
            dims_finished: false,
        }
    }

    /// Shows the mines, though the game is not over.
    pub(crate) fn with_mines(self) -> Self {
        Self { mines_shown: true, ..self }
    }

    pub(crate) fn with_cursor(self, cursor: Option<Cell>) -> Self {
        Self { cursor, ..self }
    }

    pub(crate) fn with_pointer(self, pointer: Option<Pointer>, trail: &'a [Point]) -> Self {
        Self { pointer, trail, ..self }
    }

    pub(crate) fn with_marks(self, marks: &'a dyn Fn(Cell) -> Option<Mark>) -> Self {
        Self { marks, ..self }
    }

    /// Adds a slide's marks, which replace any others on their cells, marks its played cell, and
    /// dims the board away from it.
    pub(crate) fn with_slide(self, slide: Option<&'a Slide>) -> Self {
        Self { slide, ..self }
    }

    pub(crate) fn with_motion(self, motion: Option<(&'a Motion, u32)>) -> Self {
        Self { motion, ..self }
    }

    /// Greys the numbers that have all their flags, and nothing else round them.
    pub(crate) fn dimming_finished(self, dims_finished: bool) -> Self {
        Self { dims_finished, ..self }
    }

    fn is_lit(&self, cell: Cell) -> bool {
        self.view.tile(cell).is_dug()
            && self.motion.is_some_and(|(motion, ms)| motion.lights(cell, self.size(), ms))
    }

    fn is_dimmed(&self, cell: Cell) -> bool {
        self.cursor != Some(cell) && self.slide.is_some_and(|slide| !slide.is_in_spotlight(cell))
    }

    fn own_mark(&self, cell: Cell) -> Option<Mark> {
        let Tile::Open(number) = self.view.tile(cell) else { return None };
        if self.is_lit(cell) {
            return Some(Mark::Lit);
        }
        let is_finished = || {
            let covered = || self.view.covered_around(cell);
            covered().count() == usize::from(number)
                && covered().all(|next| self.view.tile(next) == Tile::Flag)
        };
        (self.dims_finished && number > 0 && is_finished()).then_some(Mark::Finished)
    }

    pub(crate) fn look(&self, cell: Cell) -> Look {
        let role = self.slide.and_then(|slide| slide.roles.get(&cell));
        let mark = role
            .map(|&role| role.into())
            .or_else(|| (self.marks)(cell))
            .or_else(|| self.is_dimmed(cell).then_some(Mark::Dimmed))
            .or_else(|| self.own_mark(cell));
        let mark =
            if mark == Some(Mark::Fresh) && self.is_lit(cell) { Some(Mark::Lit) } else { mark };
        let is_played = self.slide.is_some_and(|slide| slide.played == Some(cell));
        let has_cursor = self.cursor == Some(cell) && mark != Some(Mark::Pressed);
        let face = if mark == Some(Mark::WrongFlag) { Face::WrongFlag } else { self.face(cell) };
        let look = Look { face, mark, has_cursor, is_played };
        if has_cursor { look.with_figure() } else { look }
    }

    pub(crate) fn size(&self) -> Size {
        self.view.size()
    }

    pub(crate) fn face(&self, cell: Cell) -> Face {
        let is_withheld =
            self.motion.is_some_and(|(motion, ms)| motion.withholds(cell, self.size(), ms));
        let mine = if self.mines_shown && !is_withheld {
            self.layout.map(|layout| layout.is_mine(cell))
        } else {
            None
        };
        match (self.view.tile(cell), mine) {
            (Tile::Open(number), _) => Face::Open(number),
            (Tile::Exploded, _) => Face::Exploded,
            (Tile::Flag, Some(false)) => Face::WrongFlag,
            (Tile::Flag, _) => Face::Flag,
            (_, Some(true)) if self.outcome == Outcome::Won => Face::Flag,
            (_, Some(true)) => Face::Mine,
            (Tile::Question, _) => Face::Question,
            (Tile::Covered, _) => Face::Covered,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action::{Chord, Dig, Flag};
    use crate::testing::played;

    #[test]
    fn the_end_of_a_game_shows_its_mines_and_wrong_flags() {
        let won = played("..* ... ...", &[(Dig, 2, 0)]);
        assert_eq!(Scene::of_game(won.game()).face(Cell::new(0, 2)), Face::Flag);
        let lost = played("*. .. ..", &[(Dig, 0, 1), (Flag, 1, 1), (Chord, 0, 1)]);
        assert_eq!(Scene::of_game(lost.game()).face(Cell::new(1, 1)), Face::WrongFlag);
    }
}
