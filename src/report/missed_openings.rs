//! Moves that gained no 3BV, though a provably safe dig would have opened their cells and more.

use std::collections::BTreeMap;

use super::{Account, Click};
use crate::board::{Cell, Tile};
use crate::cancel::{self, Cancelled};
use crate::error::Result;
use crate::replay::{Replay, Timeline};
use crate::solver::{CellKnowledge, Logic};

/// The better cell to dig, by the number of the move. `timeline` and `clicks` must be `replay`'s.
pub(super) fn missed_openings(
    replay: &Replay,
    timeline: &mut Timeline,
    clicks: &[Click],
    cancelled: Cancelled,
) -> Result<BTreeMap<usize, Cell>> {
    let shape = replay.header.rules.shape;
    let (mut logic, mut observed) = (Logic::new(shape.size, shape.mines), 0);
    let mut missed = BTreeMap::new();
    for click in clicks.iter().filter(|click| click.account == Account::NoGain) {
        cancel::check(cancelled)?;
        let step = click.step as usize;
        for earlier in observed + 1..step {
            timeline.seek(earlier);
            logic.observe(timeline.changed_by(earlier));
        }
        observed = step - 1;
        logic.deduce()?;
        timeline.seek(step);
        let opened = Vec::from_iter(timeline.changed_by(step).map(|(cell, _)| cell));
        let is_better = |&cell: &Cell| {
            timeline.view().tile(cell) == Tile::Covered
                && replay.view().tile(cell) == Tile::Open(0)
                && logic.known(logic.spot(cell)) == CellKnowledge::Safe
                && opened.iter().all(|other| other.distance(cell) == 1)
        };
        let better = opened.first().and_then(|&first| shape.size.neighbours(first).find(is_better));
        missed.extend(better.map(|cell| (step, cell)));
    }
    timeline.seek(timeline.moves().len());
    Ok(missed)
}

#[cfg(test)]
mod tests {
    use crate::board::Cell;
    use crate::game::Action::Dig;
    use crate::report::{Account, TimeAccount};
    use crate::testing::played;

    #[test]
    fn only_a_move_with_a_provably_safe_blank_beside_it_is_evidence() {
        // The first dig shows a 1, so the second is a guess. That shows a 1 too, with the same
        // mine, which proves the third column safe. Its cells are blanks.
        let rows = "*.... .....";
        let guessed = played(rows, &[(Dig, 1, 0), (Dig, 1, 1), (Dig, 0, 4)]).report().unwrap();
        let moves = [(Dig, 1, 0), (Dig, 1, 1), (Dig, 0, 1), (Dig, 0, 4)];
        let hasty = played(rows, &moves).report().unwrap();
        assert_eq!([2, 3].map(|step| hasty.missed_opening(step)), [None, Some(Cell::new(0, 2))]);
        let evidence = [guessed, hasty].map(|report| {
            let mut accounts = report.time_accounts.into_iter();
            let spent = accounts.find(|it| it.account == TimeAccount::Clicks(Account::NoGain));
            spent.filter(|it| it.worst_ms > 0).map(|it| it.worst_step)
        });
        assert_eq!(evidence, [None, Some(3)]);
    }
}
