use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::board::{Level, Size};
use crate::cancel::NEVER;
use crate::game::{Event, Outcome, Timed};
use crate::testing::{any_layout, seeded};

/// Breadth first, over every dig, right flag and chord that the game accepts.
fn fewest_real_clicks(layout: &Layout) -> usize {
    let mut games = vec![Replay::new(layout.clone()).game().clone()];
    let (mut seen, mut clicks) = (HashSet::new(), 0);
    while games.iter().all(|game| game.outcome() != Outcome::Won) {
        clicks += 1;
        for game in std::mem::take(&mut games) {
            for cell in layout.size().cells() {
                let action = match layout.is_mine(cell) {
                    true => Action::Flag,
                    false if game.view().tile(cell).is_dug() => Action::Chord,
                    false => Action::Dig,
                };
                let mut next = game.clone();
                let click = Timed { time_ms: 0, event: Event::Click(action, Some(cell)) };
                if next.apply(&click).unwrap() && seen.insert(next.view().rows()) {
                    games.push(next);
                }
            }
        }
    }
    clicks
}

/// Par, once its game has been checked.
fn played_par(layout: &Layout) -> Par {
    let par = Par::of(layout, NEVER).unwrap();
    let replay = par.replay(layout).unwrap();
    let game = replay.game();
    assert_eq!(
        (game.outcome(), game.clicks().total() as usize, game.moves()),
        (Outcome::Won, par.clicks, par.clicks)
    );
    assert!(replay.header.origin.bot && replay.player() == Some("par"));
    par
}

fn dealt(size: Size, mines: usize, seed: u64) -> Layout {
    Layout::deal(size, mines, size.centre(), crate::board::FirstDig::Safe, seed).unwrap()
}

proptest! {
    #![proptest_config(seeded(64))]
    #[test]
    fn par_equals_a_search_over_real_clicks(layout in any_layout(4)) {
        prop_assume!(layout.mines().count() < layout.size().area());
        let par = played_par(&layout);
        prop_assert_eq!((par.clicks, par.exact), (fewest_real_clicks(&layout), true));
    }

    /// The sweep meets the candidates in another order, and so drops and prunes others.
    #[test]
    fn a_board_and_its_mirror_image_have_one_par(seed: u64, mines in 5..45_usize) {
        let layout = dealt(Size::new(12, 12).unwrap(), mines, seed);
        let mirrored = layout.mines().map(|mine| Cell::new(mine.col, 11 - mine.row));
        let mirrored = Layout::new(layout.size(), mirrored).unwrap();
        prop_assert_eq!(played_par(&layout).clicks, played_par(&mirrored).clicks);
    }
}

#[test]
fn expert_is_exact_and_a_large_board_still_gets_a_good_game() {
    let expert = Level::Expert.shape();
    assert!(played_par(&dealt(expert.size, expert.mines, 1)).exact);
    let large = dealt(Size::new(150, 8).unwrap(), 240, 1);
    let par = played_par(&large);
    assert!(!par.exact && par.clicks < Units::of(&large).count());
}

#[test]
fn a_board_that_outgrows_the_budget_gets_a_good_game_and_says_that_it_is_not_exact() {
    let lattice = Layout::from_fn(Size::new(14, 14).unwrap(), |index| {
        (2 * (index / 14) + index % 14) % 5 == 1
    });
    let par = Par::within(0, &lattice, NEVER).unwrap();
    assert_eq!(par.replay(&lattice).unwrap().outcome(), Outcome::Won);
    assert!(!par.exact && par.clicks < Units::of(&lattice).count() * 2 / 3, "{}", par.clicks);
}

#[test]
fn a_cancelled_search_stops() {
    assert!(Par::of(&dealt(Size::new(9, 9).unwrap(), 20, 1), &|| true).is_err());
}
