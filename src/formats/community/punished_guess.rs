//! A game that another program ended by adding a mine under a needless guess.
//!
//! Its file holds too many mines, which contradict the numbers that the player saw. The guess could
//! have been a mine, so the game is played again on a layout that has one there, the level's own
//! count, and every one of those numbers.

use std::sync::Arc;

use crate::board::{Cell, Layout, Level, Shape, Tile, View};
use crate::error::Result;
use crate::game::{Action, Event, Outcome, Timed};
use crate::replay::Replay;

/// The most cells beside open numbers that may change, and the most changes to try in all.
const MOST_CHANGES: usize = 32;
const MOST_TRIES: usize = 50_000;

/// The game with the mine count at which it was dealt, if a punishment changed that.
pub(super) fn restore_level(mut replay: Replay) -> Result<Replay> {
    let last_click = replay.events().iter().enumerate().rev().find_map(|(index, timed)| {
        let Event::Click(action, Some(cell)) = timed.event else { return None };
        Some((index, action, cell))
    });
    let Some((index, action, cell)) = last_click.filter(|_| replay.outcome() != Outcome::Won)
    else {
        return Ok(replay);
    };
    let mut dealt = Layout::clone(replay.laid_layout()?);
    let struck = mines_struck(action, cell, &dealt, replay.view());
    let Some(&fatal) = struck.last() else { return Ok(replay) };

    // The file does not say how many were added; only a standard level gives that away.
    let added = Level::ALL
        .map(Level::shape)
        .into_iter()
        .find(|level| level.size == dealt.size())
        .and_then(|level| dealt.shape().mines.checked_sub(level.mines))
        .filter(|&added| added <= struck.len());
    if added == Some(0) {
        return Ok(replay);
    }
    replay.header.origin.given = true;
    let Some(added) = added else { return Ok(replay) };

    struck[..added].iter().for_each(|&mine| dealt.toggle(mine));
    let before_guess = played_on(&dealt, &replay, &replay.events()[..index])?;
    match with_mine_at(fatal, dealt, before_guess.view()) {
        Some(layout) => played_on(&layout, &replay, replay.events()),
        None => Ok(before_guess),
    }
}

/// The unflagged mines at which a click was aimed. Added mines stop a chord from firing, so the
/// view alone does not show them.
fn mines_struck(action: Action, cell: Cell, layout: &Layout, view: &View) -> Vec<Cell> {
    let mut targets = match (action, view.tile(cell)) {
        (Action::Dig, _) => vec![cell],
        (Action::Chord, Tile::Open(_)) => layout.size().neighbours(cell).collect(),
        _ => Vec::new(),
    };
    targets.retain(|&target| layout.is_mine(target) && view.tile(target) != Tile::Flag);
    targets
}

fn played_on(layout: &Layout, original: &Replay, events: &[Timed]) -> Result<Replay> {
    let mut replay = Replay::on_layout(original.header.clone(), Arc::new(layout.clone()));
    for timed in events.iter().filter(|timed| !matches!(timed.event, Event::Mines(_))) {
        if replay.outcome().is_over() {
            break;
        }
        replay.log(timed.time_ms, timed.event.clone())?;
    }
    Ok(replay)
}

/// The layout nearest to `dealt` that has as many mines, one at `fatal`, and the numbers of `view`.
fn with_mine_at(fatal: Cell, mut dealt: Layout, view: &View) -> Option<Layout> {
    if view.tile(fatal).is_dug() {
        return None;
    }
    let mines = dealt.shape().mines;
    if !dealt.is_mine(fatal) {
        dealt.toggle(fatal);
    }
    let mut search =
        MineShuffle { layout: dealt, view, mines, settled: vec![fatal], tries_left: MOST_TRIES };
    for changes in 0..=MOST_CHANGES {
        if search.fix_numbers(changes) {
            return Some(search.layout);
        }
    }
    None
}

/// Moves covered mines until the open numbers are right again.
struct MineShuffle<'a> {
    layout: Layout,
    view: &'a View,
    mines: usize,
    /// The cells that have been changed, and may not change back.
    settled: Vec<Cell>,
    tries_left: usize,
}

impl MineShuffle<'_> {
    /// Fixes the open numbers with at most `changes_left` changes. On failure the layout is
    /// unchanged.
    fn fix_numbers(&mut self, changes_left: usize) -> bool {
        let Some((number, has_too_many)) = self.wrong_number() else { return self.fix_count() };
        for cell in self.layout.size().neighbours(number) {
            if changes_left == 0 || self.tries_left == 0 {
                break;
            }
            if !self.is_free(cell) || self.layout.is_mine(cell) != has_too_many {
                continue;
            }
            self.tries_left -= 1;
            self.layout.toggle(cell);
            self.settled.push(cell);
            if self.fix_numbers(changes_left - 1) {
                return true;
            }
            self.settled.pop();
            self.layout.toggle(cell);
        }
        false
    }

    /// An open cell that the layout contradicts, and whether it touches too many mines.
    fn wrong_number(&self) -> Option<(Cell, bool)> {
        let size = self.layout.size();
        self.settled.iter().flat_map(|&cell| size.neighbours(cell)).find_map(|cell| {
            let Tile::Open(shown) = self.view.tile(cell) else { return None };
            let actual = self.layout.number(cell)?;
            (actual != shown).then_some((cell, actual > shown))
        })
    }

    /// Adds or removes mines where no number touches them, if there is room.
    fn fix_count(&mut self) -> bool {
        let Shape { size, mines } = self.layout.shape();
        let (has_too_many, needed) = (mines > self.mines, mines.abs_diff(self.mines));
        let unseen: Vec<Cell> = size
            .cells()
            .filter(|&cell| self.is_free(cell) && self.layout.is_mine(cell) == has_too_many)
            .filter(|&cell| size.neighbours(cell).all(|near| !self.view.tile(near).is_dug()))
            .take(needed)
            .collect();
        if unseen.len() < needed {
            return false;
        }
        unseen.into_iter().for_each(|cell| self.layout.toggle(cell));
        true
    }

    fn is_free(&self, cell: Cell) -> bool {
        !self.view.tile(cell).is_dug() && !self.settled.contains(&cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action::{Chord, Dig, Flag};
    use crate::testing::{played, shown};

    /// Beginner 8x8, with two mines in its first two rows and eight in its last.
    const DEALT: &str = "*....... ...*.... ........ ........ ........ ........ ........ ********";

    /// The game as its file has it, with mines added at these cells.
    fn punished(added: &[(usize, usize)], clicks: &[(Action, u16, u16)]) -> Replay {
        let mut rows: Vec<String> = DEALT.split(' ').map(str::to_owned).collect();
        added.iter().for_each(|&(row, col)| rows[row].replace_range(col..=col, "*"));
        let mut replay = played(&rows.join(" "), clicks);
        replay.header.origin.given = false;
        restore_level(replay).unwrap()
    }

    fn facts(replay: &Replay) -> (usize, Outcome, bool) {
        (replay.header.rules.shape.mines, replay.outcome(), replay.header.origin.given)
    }

    #[test]
    fn a_punished_dig_is_lost_at_its_level_with_the_numbers_that_were_seen() {
        let beside = punished(&[(1, 1)], &[(Dig, 0, 1), (Dig, 0, 2), (Dig, 1, 1)]);
        assert_eq!(facts(&beside), (10, Outcome::Lost, true));
        assert!(shown(beside.view()).starts_with("#11##### #X###### "));
        let far = punished(&[(4, 4)], &[(Dig, 0, 1), (Dig, 4, 4)]);
        assert_eq!(facts(&far), (10, Outcome::Lost, true));
        assert_eq!(far.view().tile(Cell::new(0, 1)), Tile::Open(1));
    }

    #[test]
    fn a_punished_chord_may_add_several_mines() {
        let replay = punished(&[(1, 0), (1, 2)], &[(Dig, 0, 1), (Flag, 0, 0), (Chord, 0, 1)]);
        assert_eq!(facts(&replay), (10, Outcome::Lost, true));
        assert_eq!(replay.view().tile(Cell::new(0, 1)), Tile::Open(1));
    }

    #[test]
    fn a_loss_on_a_mine_that_was_dealt_is_left_alone() {
        let replay = punished(&[], &[(Dig, 0, 1), (Dig, 0, 0)]);
        assert_eq!(facts(&replay), (10, Outcome::Lost, false));
        assert_eq!(replay.layout().unwrap().rows().join(" "), DEALT);
    }

    #[test]
    fn a_guess_that_cannot_have_been_a_mine_is_left_out() {
        // These numbers prove the mine between them, and so that the cell below it is safe.
        let clicks = [(Dig, 0, 3), (Dig, 0, 2), (Dig, 1, 2), (Dig, 0, 4), (Dig, 1, 4), (Dig, 2, 3)];
        let replay = punished(&[(2, 3)], &clicks);
        assert_eq!(facts(&replay), (10, Outcome::Unfinished, true));
        assert_eq!(replay.layout().unwrap().rows().join(" "), DEALT);
    }

    #[test]
    fn a_custom_board_keeps_its_mines_and_sets_no_record() {
        let mut replay = played("*.*.", &[(Dig, 0, 1), (Dig, 0, 0)]);
        replay.header.origin.given = false;
        assert_eq!(facts(&restore_level(replay).unwrap()), (2, Outcome::Lost, true));
    }
}
