//! The hardest places of a no-guess board, and how long the player took over each.

use std::collections::BTreeMap;

use crate::board::Cell;
use crate::game::Action;
use crate::replay::Replay;
use crate::solver::{Depth, Stalls, is_gradable};
use crate::text::numbers::{count, seconds, tenths};

/// A point where no single number proved anything, and which the player got past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PassedStall {
    /// The number of the first move that dug a cell beyond this point.
    pub step: usize,
    pub depth: Depth,
    /// The time since the last move that dug anything, as placing flags is part of the thinking.
    pub took_ms: u32,
}

impl PassedStall {
    /// `4.20 s on a deep stall`.
    pub(crate) fn in_words(self) -> String {
        format!("{} s on a {} stall", seconds(self.took_ms), self.depth.name())
    }
}

/// `2 deep stalls took 5.0 s: 4.2, 0.8`.
pub(super) fn stalls_in_words(stalls: &[PassedStall]) -> Option<String> {
    let how_many = count(stalls.len(), &format!("{} stall", stalls.first()?.depth.name()));
    let all =
        format!("{how_many} took {} s", tenths(stalls.iter().map(|stall| stall.took_ms).sum()));
    let each: Vec<String> = stalls.iter().map(|stall| tenths(stall.took_ms)).collect();
    Some(if each.len() == 1 { all } else { format!("{all}: {}", each.join(", ")) })
}

fn stalls_of_board(replay: &Replay) -> Option<Stalls> {
    let rules = replay.header.rules;
    if !rules.kind.no_guess || !is_gradable(rules.shape) {
        return None;
    }
    Stalls::of(replay.layout()?, replay.game().first_dig()?)
}

pub(crate) fn passed_stalls(replay: &Replay) -> Vec<PassedStall> {
    let Some(Stalls(stalls)) = stalls_of_board(replay) else { return Vec::new() };
    let size = replay.view().size();
    let mut dug_at = vec![None; size.area()];
    // For each move that dug: its number, and the time since the last that did.
    let mut took_ms = BTreeMap::new();
    let mut last_dig_ms = 0;
    let mut game = replay.playthrough();
    while let Some((step, made)) = game.next() {
        if made.action == Action::Flag {
            continue;
        }
        for (cell, _) in game.changed() {
            dug_at[size.index(cell)] = Some(step);
        }
        took_ms.insert(step, made.time_ms - last_dig_ms);
        last_dig_ms = made.time_ms;
    }
    let first_to_dig =
        |cells: &[Cell]| cells.iter().filter_map(|&cell| dug_at[size.index(cell)]).min();
    let deepest = stalls.iter().map(|stall| stall.depth).max();
    let mut passed = Vec::new();
    for (place, stall) in
        stalls.iter().enumerate().filter(|(_, stall)| Some(stall.depth) == deepest)
    {
        // A stall that proves only mines is passed together with the next.
        let way_on = stalls[place..].iter().find(|later| !later.opens.is_empty());
        let Some(step) = way_on.and_then(|later| first_to_dig(&later.opens)) else { continue };
        passed.push(PassedStall { step, depth: stall.depth, took_ms: took_ms[&step] });
    }
    passed.sort_by_key(|stall| stall.step);
    passed.dedup_by_key(|stall| stall.step);
    passed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action::{Dig, Flag};
    use crate::testing::layout;

    #[test]
    fn a_stall_lasts_from_the_last_dig_until_a_cell_behind_it_is_dug() {
        // The first dig leaves a 1-2-1 under the top row.
        let mut game = Replay::new(layout("*.* ... ..."));
        for (time_ms, action, row, col) in [(0, Dig, 2, 1), (3000, Flag, 0, 0), (4200, Dig, 0, 1)] {
            game.play(time_ms, action, Cell::new(row, col)).unwrap();
        }
        assert_eq!(game.report().unwrap().stalls_in_words(), None);
        game.header.rules.kind.no_guess = true;
        let report = game.report().unwrap();
        assert_eq!(report.stalls(), [PassedStall { step: 3, depth: Depth::Pair, took_ms: 4200 }]);
        assert_eq!(report.stalls_in_words().unwrap(), "1 pair stall took 4.2 s");
    }
}
