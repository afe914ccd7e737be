//! A made-up player with one known fault. It reasons by rules of its own, so that it cannot
//! agree with the coach merely by sharing its code.

use std::collections::BTreeMap;

use crate::board::{Cell, Layout, SeededRng, Size, Tile};
use crate::game::Action;
use crate::replay::Replay;
use crate::solver::solve;

const CLICK_MS: u32 = 200;
const JITTER_MS: usize = 60;
pub(super) const DELAY_MS: u32 = 2000;
const LONG_JUMP: u16 = 6;
const SIDE: usize = 12;
const MINES: usize = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlantedFault {
    SlowAtOneTwo,
    SlowToJump,
    SlowToGuess,
    ClicksTwice,
    BlindToOneTwo,
}

pub(super) struct Played {
    pub replay: Replay,
    /// The time that the fault added.
    pub planted_ms: u32,
}

/// What a number still needs, and where.
struct Need {
    mines: usize,
    cells: Vec<Cell>,
}

struct TestPlayer {
    fault: Option<PlantedFault>,
    layout: Layout,
    dice: SeededRng,
    /// Whether each cell that it has worked out is a mine.
    known: BTreeMap<Cell, bool>,
    at: Cell,
    played: Played,
}

/// Plays a game. Forced guesses always survive, and guesses caused by `fault` do not.
pub(super) fn play(seed: u64, fault: Option<PlantedFault>) -> Played {
    let (size, mut dice) = (Size::new(SIDE, SIDE).unwrap(), SeededRng::new(seed));
    let at = size.centre();
    let mut cells: Vec<Cell> = size.cells().filter(|cell| cell.distance(at) > 1).collect();
    let mines = (0..MINES).map(|_| cells.swap_remove(dice.below(cells.len())));
    let layout = Layout::new(size, mines).unwrap();
    let mut replay = Replay::new(layout.clone());
    replay.play(0, Action::Dig, at).unwrap();
    let played = Played { replay, planted_ms: 0 };
    let mut player = TestPlayer { fault, layout, dice, known: BTreeMap::new(), at, played };
    while !player.played.replay.outcome().is_over() {
        player.make_a_move();
    }
    player.played
}

impl TestPlayer {
    fn make_a_move(&mut self) {
        while self.apply_single_numbers() {}
        if let Some(cell) = self.nearest_safe() {
            let is_jump = cell.distance(self.at) >= LONG_JUMP;
            return self.click(Action::Dig, cell, is_jump.then_some(PlantedFault::SlowToJump));
        }
        if let Some(cell) = self.pair(|more_mines, _| more_mines == 0) {
            return self.click(Action::Dig, cell, None);
        }
        let one_two = self.pair(|more_mines, own_cells| more_mines == own_cells);
        match one_two {
            Some(_) if self.fault == Some(PlantedFault::BlindToOneTwo) => {
                let mut mines = self.unknown();
                mines.retain(|&cell| self.layout.is_mine(cell));
                let unlucky = mines[self.dice.below(mines.len())];
                self.click(Action::Dig, unlucky, None);
            }
            Some(mine) => {
                self.known.insert(mine, true);
                self.click(Action::Flag, mine, Some(PlantedFault::SlowAtOneTwo));
            }
            None => self.go_on_by_luck(),
        }
    }

    fn go_on_by_luck(&mut self) {
        let odds = solve(self.played.replay.view(), MINES).unwrap();
        if let Some(cell) = odds.safe().next() {
            return self.click(Action::Dig, cell, None);
        }
        let lucky = self.unknown().into_iter().find(|&cell| !self.layout.is_mine(cell));
        self.click(Action::Dig, lucky.unwrap(), Some(PlantedFault::SlowToGuess));
    }

    /// `slow_for` is the fault that would delay it.
    fn click(&mut self, action: Action, cell: Cell, slow_for: Option<PlantedFault>) {
        let is_slow = slow_for.is_some() && slow_for == self.fault;
        let delay_ms = if is_slow { DELAY_MS } else { 0 };
        let Played { replay, planted_ms, .. } = &mut self.played;
        let wait_ms = CLICK_MS + self.dice.below(JITTER_MS) as u32 + delay_ms;
        replay.play(replay.time_ms() + wait_ms, action, cell).unwrap();
        *planted_ms += delay_ms;
        self.at = cell;
        if self.fault == Some(PlantedFault::ClicksTwice) && !replay.outcome().is_over() {
            replay.play(replay.time_ms() + CLICK_MS, Action::Dig, cell).unwrap();
            *planted_ms += CLICK_MS;
        }
    }

    fn is_covered(&self, cell: Cell) -> bool {
        !self.played.replay.view().tile(cell).is_dug()
    }

    fn unknown(&self) -> Vec<Cell> {
        let cells = self.layout.size().cells();
        cells.filter(|cell| self.is_covered(*cell) && !self.known.contains_key(cell)).collect()
    }

    fn nearest_safe(&self) -> Option<Cell> {
        let safe = self.known.iter().filter(|&(&cell, &is_mine)| !is_mine && self.is_covered(cell));
        safe.map(|(&cell, _)| cell).min_by_key(|cell| cell.distance(self.at))
    }

    fn needs(&self) -> Vec<Need> {
        let view = self.played.replay.view();
        let mut needs = Vec::new();
        for number in view.size().cells() {
            let Tile::Open(mines @ 1..) = view.tile(number) else { continue };
            let mut need = Need { mines: mines.into(), cells: Vec::new() };
            for cell in view.covered_around(number) {
                match self.known.get(&cell) {
                    Some(&is_mine) => need.mines -= usize::from(is_mine),
                    None => need.cells.push(cell),
                }
            }
            if !need.cells.is_empty() {
                needs.push(need);
            }
        }
        needs
    }

    /// Applies the rules that need only one number. Returns whether any cell was deduced.
    fn apply_single_numbers(&mut self) -> bool {
        let before = self.known.len();
        for Need { mines, cells } in self.needs() {
            if mines == 0 || mines == cells.len() {
                self.known.extend(cells.into_iter().map(|cell| (cell, mines > 0)));
            }
        }
        self.known.len() > before
    }

    /// A cell that one number has and an overlapping one lacks. `settles` is given how many more
    /// mines the first needs, and how many such cells it has.
    fn pair(&self, settles: fn(usize, usize) -> bool) -> Option<Cell> {
        let needs = self.needs();
        for larger in &needs {
            for smaller in needs.iter().filter(|smaller| smaller.mines <= larger.mines) {
                let mut own = larger.cells.clone();
                own.retain(|cell| !smaller.cells.contains(cell));
                let more_mines = larger.mines - smaller.mines;
                let is_inside = larger.cells.len() - own.len() == smaller.cells.len();
                if !own.is_empty()
                    && settles(more_mines, own.len())
                    && (is_inside || more_mines > 0)
                {
                    return Some(own[0]);
                }
            }
        }
        None
    }
}
