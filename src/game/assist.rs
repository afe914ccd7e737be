//! The moves that an assist makes. It sees only the open numbers, so it cannot lose a game.

use std::collections::VecDeque;

use super::{Action, Assist, Game, Rules};
use crate::board::{Cell, Tile, View};

/// Plays an assist's moves through one game. It flags each mine once, so a removed flag stays off.
#[derive(Debug)]
pub(crate) struct Assistant {
    assist: Assist,
    /// By cell, whether a number has proved it a mine. The player's flags are no evidence.
    is_mine: Vec<bool>,
    /// Numbers around which something has changed.
    to_read: VecDeque<Cell>,
    /// Cells that are proved, and have yet to be flagged or dug.
    to_play: VecDeque<Cell>,
}

impl Assistant {
    /// Creates the assistant. `None` if the game has no assist.
    pub(crate) fn new(rules: Rules) -> Option<Self> {
        let assist = rules.kind.assist;
        assist.is_on().then(|| Self {
            assist,
            is_mine: vec![false; rules.shape.size.area()],
            to_read: VecDeque::new(),
            to_play: VecDeque::new(),
        })
    }

    /// Takes note of a move that has just been made, whoever made it.
    pub(crate) fn observe(&mut self, game: &Game) {
        let view = game.view();
        for &cell in game.changed() {
            if view.tile(cell).is_dug() {
                self.to_read.push_back(cell);
                self.read_around(cell, view);
            }
        }
    }

    /// What to play next, if anything. A mark that is in the way is taken off first.
    pub(crate) fn next_move(&mut self, game: &Game) -> Option<(Action, Cell)> {
        let view = game.view();
        while !game.outcome().is_over() {
            let Some(&cell) = self.to_play.front() else {
                let number = self.to_read.pop_front()?;
                self.read(number, view);
                continue;
            };
            let is_mine = self.is_mine[view.size().index(cell)];
            match (view.tile(cell), is_mine) {
                (Tile::Covered | Tile::Question, true) | (Tile::Flag, false) => {
                    return Some((Action::Flag, cell));
                }
                (Tile::Covered | Tile::Question, false) => return Some((Action::Dig, cell)),
                _ => self.to_play.pop_front(),
            };
        }
        None
    }

    fn read_around(&mut self, cell: Cell, view: &View) {
        let is_number = |&next: &Cell| matches!(view.tile(next), Tile::Open(1..));
        self.to_read.extend(view.size().neighbours(cell).filter(is_number));
    }

    fn read(&mut self, cell: Cell, view: &View) {
        let Tile::Open(number) = view.tile(cell) else { return };
        let (size, number) = (view.size(), usize::from(number));
        let (mines, unknown): (Vec<Cell>, Vec<Cell>) =
            view.covered_around(cell).partition(|&next| self.is_mine[size.index(next)]);
        if mines.len() + unknown.len() == number {
            for mine in unknown {
                self.is_mine[size.index(mine)] = true;
                self.to_play.push_back(mine);
                self.read_around(mine, view);
            }
        } else if mines.len() == number && self.assist == Assist::Obvious {
            self.to_play.extend(unknown);
        }
    }
}
