//! Whole boards that need one idea, and none that is taught after it.

use super::puzzle_maker::{BOARDS_TRIED, SingleNumberGame, no_position};
use super::steps::shapes_on;
use super::{Pattern, Puzzle, Task, Topic};
use crate::board::{Cell, SeededRng, Shape, Size, Tile};
use crate::budget::Budget;
use crate::cancel::{self, Cancelled};
use crate::error::Result;
use crate::solver::{CellKnowledge, Content, Depth, Stalls, solve};

const SIDE: usize = 8;
/// The mines of a board for single numbers, and of any other.
const FEW_MINES: usize = 8;
const MANY_MINES: usize = 11;
/// A board that the first dig all but clears is no practice.
const FEWEST_CELLS_TO_OPEN: usize = 12;

/// The first topic that takes more than two numbers.
const FIRST_DEEP: Topic = Topic::Pattern(Pattern::OneThreeOne);
const CHAIN: Topic = Topic::Pattern(Pattern::Chain);
const MINE_COUNT: Topic = Topic::Pattern(Pattern::MineCount);

/// A way on from a stall: the idea that it takes, and what that proves.
type WayOn = (Topic, Vec<(Cell, Content)>);

impl Puzzle {
    /// A board to clear that needs one of `topics`, and nothing that is taught after them. No board
    /// needs a shortcut, so that is on show where single numbers first get stuck. Only
    /// for [`Topic::Guess`] does it need a guess: one, which the safest cells survive.
    pub(crate) fn whole_board(topics: &[Topic], seed: u64, cancelled: Cancelled) -> Result<Self> {
        let last = *topics.iter().max_by_key(|topic| topic.place()).ok_or_else(no_position)?;
        let mines = if last.needs_one_number() { FEW_MINES } else { MANY_MINES };
        let (shape, mut dice) = (Shape::new(Size::new(SIDE, SIDE)?, mines)?, SeededRng::new(seed));
        for _ in 0..BOARDS_TRIED {
            cancel::check(cancelled)?;
            let mut play = SingleNumberGame::dealt(shape, &mut dice);
            if !has_the_depth_for(last, Stalls::of(&play.layout, play.last_dig)) {
                continue;
            }
            play.dig_one()?;
            let opened = play.game.clone();
            let covered = opened.view().tiles().iter().filter(|tile| !tile.is_dug()).count();
            if covered < mines + FEWEST_CELLS_TO_OPEN {
                continue;
            }
            let Some(needed) = play.clear_knowing(last)? else { continue };
            let is_practice = if last.is_a_shortcut() {
                needed.first() == Some(&last)
            } else {
                last.needs_one_number() || needed.iter().any(|topic| topics.contains(topic))
            };
            if is_practice {
                return Self::new(opened, Task::Clear, None);
            }
        }
        Err(no_position())
    }
}

/// Turns most boards down by their grade, which is far quicker than naming their patterns.
fn has_the_depth_for(topic: Topic, stalls: Option<Stalls>) -> bool {
    let Some(Stalls(stalls)) = stalls else { return topic == Topic::Guess };
    match stalls.iter().map(|stall| stall.depth).max() {
        _ if topic == Topic::Guess => false,
        None => topic.needs_one_number(),
        Some(Depth::Pair) => !topic.needs_one_number() && topic.place() < FIRST_DEEP.place(),
        Some(Depth::Deep) => topic.place() >= FIRST_DEEP.place(),
    }
}

impl SingleNumberGame {
    /// Clears the board with the ideas up to `last`, always taking the earliest that helps.
    /// Returns the one that each stall took, or `None` if they are not enough.
    fn clear_knowing(&mut self, last: Topic) -> Result<Option<Vec<Topic>>> {
        let mut needed = Vec::new();
        while self.dig_until_stuck()? {
            let way = match self.way_by_a_shape(last) {
                None if last.place() >= CHAIN.place() => self.way_by_the_solver()?,
                way => way,
            };
            let Some((topic, proved)) = way else {
                needed.push(Topic::Guess);
                let is_fair = last == Topic::Guess && self.is_cleared_by_every_safest_guess()?;
                return Ok(is_fair.then_some(needed));
            };
            if topic.place() > last.place() {
                return Ok(None);
            }
            needed.push(topic);
            self.settle(proved)?;
        }
        Ok(Some(needed))
    }

    fn settle(&mut self, cells: impl IntoIterator<Item = (Cell, Content)>) -> Result<()> {
        for (cell, content) in cells {
            self.logic.settle(self.logic.spot(cell), content);
        }
        Ok(self.logic.deduce_from_single_numbers()?)
    }

    fn way_by_a_shape(&self, last: Topic) -> Option<WayOn> {
        let mut view = self.game.view().clone();
        for mine in self.logic.all(CellKnowledge::Mine) {
            view.set(self.logic.cell(mine), Tile::Exploded);
        }
        let mut steps = shapes_on(&view);
        // Three numbers can fit a corner's rule and yet prove nothing.
        steps.retain(|step| step.settles().next().is_some());
        steps.retain(|step| Topic::of(step).place() <= last.place());
        // A wall is made of 1-2s, so it is never the only way. In its own stage it comes first.
        let is_new_wall = |topic: Topic| topic == last && topic.is_a_shortcut();
        let earliest = steps.iter().min_by_key(|step| {
            let topic = Topic::of(step);
            (!is_new_wall(topic), topic.place())
        })?;
        Some((Topic::of(earliest), earliest.settles().collect()))
    }

    fn way_by_the_solver(&self) -> Result<Option<WayOn>> {
        let odds = solve(self.game.view(), self.layout.shape().mines)?;
        let needs_no_count = |&cell: &Cell| {
            let mut supposed = self.logic.clone();
            supposed.settle(supposed.spot(cell), Content::Mine);
            supposed.contradicts_itself(&Budget::unlimited())
        };
        let by_chain = odds.safe().find(needs_no_count).map(|cell| (CHAIN, cell));
        let found = by_chain.or_else(|| odds.safe().next().map(|cell| (MINE_COUNT, cell)));
        Ok(found.map(|(topic, cell)| (topic, vec![(cell, Content::Safe)])))
    }

    fn is_cleared_by_every_safest_guess(&self) -> Result<bool> {
        let Some(puzzle) = self.guess(&[])? else { return Ok(false) };
        for cell in self.layout.size().cells().filter(|&cell| puzzle.is_safest(cell)) {
            if self.layout.is_mine(cell) {
                return Ok(false);
            }
            let mut guessed = self.clone();
            guessed.settle([(cell, Content::Safe)])?;
            if guessed.clear_knowing(MINE_COUNT)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cancel::NEVER;

    #[test]
    fn a_board_cannot_be_cleared_before_its_idea_is_taught() {
        // The grade alone shows that corners are needed.
        let firsts = [Pattern::OneOne, Pattern::OneTwo, Pattern::Hole].map(Topic::Pattern);
        for topic in firsts.into_iter().chain([Topic::Reduction, CHAIN, MINE_COUNT]) {
            let before = Topic::IN_ORDER[topic.place() - 1];
            let puzzle = Puzzle::whole_board(&[topic], 1, NEVER).unwrap();
            let (layout, start) = (puzzle.game().layout().unwrap(), puzzle.game().first_dig());
            let is_cleared_knowing = |last| {
                let mut play = SingleNumberGame::new(Clone::clone(layout), start.unwrap());
                play.clear_knowing(last).unwrap().is_some()
            };
            assert!(is_cleared_knowing(topic), "{topic:?}");
            assert!(!is_cleared_knowing(before), "{topic:?}");
        }
    }

    #[test]
    fn a_shortcuts_board_shows_its_digits_where_single_numbers_first_get_stuck_and_1_2s_clear_it() {
        for (pattern, seed) in [Pattern::OneTwoOne, Pattern::OneTwoTwoOne]
            .into_iter()
            .flat_map(|it| (0..4).map(move |seed| (it, seed)))
        {
            let puzzle = Puzzle::whole_board(&[Topic::Pattern(pattern)], seed, NEVER).unwrap();
            let (layout, start) = (puzzle.game().layout().unwrap(), puzzle.game().first_dig());
            let mut play = SingleNumberGame::new(Clone::clone(layout), start.unwrap());
            assert!(play.dig_until_stuck().unwrap());

            let (view, digits) = (play.game.view(), pattern.name().replace('-', ""));
            let is_in_doubt =
                |cell| !matches!(play.logic.known(play.logic.spot(cell)), CellKnowledge::Mine);
            let digit = |row: usize, col: usize| {
                let cell = Cell::new(row as u16, col as u16);
                match view.tile(cell) {
                    Tile::Open(number) if view.covered_around(cell).any(is_in_doubt) => {
                        char::from(b'0' + number)
                    }
                    _ => ' ',
                }
            };
            let shows_them = |line: usize| {
                String::from_iter((0..SIDE).map(|col| digit(line, col))).contains(&digits)
                    || String::from_iter((0..SIDE).map(|row| digit(row, line))).contains(&digits)
            };
            assert!((0..SIDE).any(shows_them), "{pattern}: {:?}", view.rows());
            let by_1_2s = play.clear_knowing(Topic::Pattern(Pattern::OneTwo)).unwrap();
            assert!(by_1_2s.is_some(), "{pattern}, seed {seed}");
        }
    }
}
