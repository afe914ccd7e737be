//! A game that can be stepped in both directions.
//!
//! It is the record of one playthrough: what each move changed. A cell opens only once, so the
//! record is no longer than the board's area plus the flags, and a seek needs no checkpoints.

use std::sync::{Arc, OnceLock};

use super::pointer_track::{PointerSources, PointerTrack};
use super::{BbbvClearSteps, Move, PointerPath, Replay, travel};
use crate::board::{Cell, Layout, Position, Survey, Tile, View};
use crate::game::{Action, BbbvCounts, ClickCounts, Counts, Outcome, Pointer};
use crate::text::numbers::count;

#[derive(Clone, Copy, Debug)]
struct Change {
    cell: Cell,
    before: Tile,
    after: Tile,
}

/// The counters after a move.
#[derive(Clone, Copy, Debug, Default)]
struct MoveCounters {
    changes: u32,
    mines_left: i32,
    clicks: ClickCounts,
    effective: ClickCounts,
    solved: u32,
}

/// A game's moves, and the board after any number of them.
#[derive(Clone, Debug)]
pub struct Timeline {
    moves: Vec<Move>,
    /// The counters at step 0, and then after each move.
    tallies: Vec<MoveCounters>,
    changes: Vec<Change>,
    path: Vec<(u32, Option<Cell>)>,
    wasted_clicks: Vec<Move>,
    fine_path: PointerPath,
    /// The clock at the last event, which need not be a move.
    end_ms: u32,
    /// The pointer's animation, made on first use since only pictures need it.
    track: OnceLock<PointerTrack>,
    /// The length of the path by time, made on first use.
    distances: OnceLock<Vec<(u32, f64)>>,
    layout: Option<Arc<Layout>>,
    score: Option<BbbvCounts>,
    ending: Outcome,
    step: usize,
    position: Position,
}

impl Timeline {
    pub(super) fn new(replay: &Replay) -> Self {
        let shape = replay.header.rules.shape;
        let (mut moves, mut changes, mut path) = (Vec::new(), Vec::new(), Vec::new());
        let mut wasted_clicks = Vec::new();
        let mut tallies =
            vec![MoveCounters { mines_left: shape.mines as i32, ..MoveCounters::default() }];
        let mut playthrough = replay.playthrough();
        while let Some((timed, moved)) = playthrough.next_event() {
            let game = playthrough.game();
            if path.last().map(|&(_, cell)| cell) != Some(game.cursor()) {
                path.push((timed.time_ms, game.cursor()));
            }
            let Some(made) = Move::of(timed) else { continue };
            if moved {
                for (cell, after) in playthrough.changed() {
                    let before = playthrough.before().view().tile(cell);
                    changes.push(Change { cell, before, after });
                }
                moves.push(made);
                tallies.push(MoveCounters {
                    changes: changes.len() as u32,
                    mines_left: game.mines_left(),
                    clicks: game.clicks(),
                    effective: game.effective_clicks(),
                    solved: 0,
                });
            } else {
                wasted_clicks.push(made);
            }
        }
        let mut timeline = Self {
            moves,
            tallies,
            changes,
            path,
            wasted_clicks,
            fine_path: replay.path.clone(),
            end_ms: replay.time_ms(),
            track: OnceLock::new(),
            distances: OnceLock::new(),
            layout: replay.game().layout().cloned(),
            score: None,
            ending: replay.outcome(),
            step: 0,
            position: Position::covered(shape),
        };
        if let Some(survey) = replay.game().survey() {
            timeline.tally_solved(&survey);
        }
        timeline
    }

    fn tally_solved(&mut self, survey: &Survey) {
        let dug_by = |step: usize| {
            self.changed_by(step)
                .filter(|(_, tile)| tile.is_dug())
                .map(move |(cell, _)| (cell, step))
        };
        let dug = (1..self.tallies.len()).flat_map(dug_by);
        let clearings = BbbvClearSteps::new(survey, self.view().size(), dug);
        for (step, tally) in self.tallies.iter_mut().enumerate() {
            tally.solved = clearings.solved_after(step);
        }
        self.score = Some(BbbvCounts::new(survey, 0));
    }

    /// Every move of the game. Step `n` is the board after the first `n`.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Drops the layout and the 3BV, leaving only what the player saw.
    pub(crate) fn without_the_layout(self) -> Self {
        Self { layout: None, score: None, ..self }
    }

    pub(crate) fn into_moves(self) -> Vec<Move> {
        self.moves
    }

    /// How many moves the board has had.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The board at the current step.
    pub fn view(&self) -> &View {
        self.position.view()
    }

    /// All that the player could know at the current step.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How the game stands at the current step.
    pub fn outcome(&self) -> Outcome {
        if self.step == self.moves.len() { self.ending } else { Outcome::Unfinished }
    }

    /// Goes to the board after `step` moves, or after the last if there are fewer.
    pub fn seek(&mut self, step: usize) {
        let step = step.min(self.moves.len());
        let [from, to] = [self.step, step].map(|step| self.tallies[step].changes as usize);
        let view = self.position.view_mut();
        if from <= to {
            for change in &self.changes[from..to] {
                view.set(change.cell, change.after);
            }
        } else {
            for change in self.changes[to..from].iter().rev() {
                view.set(change.cell, change.before);
            }
        }
        self.step = step;
    }

    fn changes_of(&self, step: usize) -> &[Change] {
        &self.changes[self.tallies[step.saturating_sub(1)].changes as usize
            ..self.tallies[step].changes as usize]
    }

    /// The cells that move `step` changed, with what they then showed.
    pub(crate) fn changed_by(&self, step: usize) -> impl Iterator<Item = (Cell, Tile)> + '_ {
        self.changes_of(step).iter().map(|change| (change.cell, change.after))
    }

    /// The move that led to the current step.
    pub(crate) fn last_move(&self) -> Option<Move> {
        self.moves[..self.step].last().copied()
    }

    pub(crate) fn time_of(&self, step: usize) -> u32 {
        self.moves[..step].last().map_or(0, |last| last.time_ms)
    }

    /// The time of the last move.
    pub(crate) fn duration_ms(&self) -> u32 {
        self.time_of(self.moves.len())
    }

    /// How many moves had been made by `time_ms`.
    pub(crate) fn step_at(&self, time_ms: u32) -> usize {
        self.moves.partition_point(|made| made.time_ms <= time_ms)
    }

    /// Where the player was pointing at `time_ms`.
    pub(crate) fn pointer_at(&self, time_ms: u32) -> Option<Cell> {
        let passed = self.path.partition_point(|&(at, _)| at <= time_ms);
        self.path[..passed].last().and_then(|&(_, cell)| cell)
    }

    fn track(&self) -> &PointerTrack {
        self.track.get_or_init(|| {
            let own_moves: Vec<Move> =
                self.moves.iter().copied().filter(|made| !made.assisted).collect();
            let sightings = PointerSources {
                samples: &self.fine_path.samples_until(self.end_ms),
                cursor: &self.path,
                moves: &own_moves,
                wasted_clicks: &self.wasted_clicks,
            };
            PointerTrack::new(sightings, self.fine_path.square(), self.view().size())
        })
    }

    /// The pointer as it glides along its path, or between the cursor's cells where it has none.
    /// At the time of a move it is in that move's cell; of several at once, in the last one's.
    pub(crate) fn fine_pointer_at(&self, time_ms: u32) -> Option<Pointer> {
        self.track().at(time_ms)
    }

    /// Whether the pointer's place or buttons change after `from_ms`, up to and including `to_ms`.
    pub(crate) fn pointer_moves_within(&self, from_ms: u32, to_ms: u32) -> bool {
        self.track().moves_within(from_ms, to_ms)
    }

    /// How far the mouse had gone by `time_ms`, if the game has a path.
    pub(crate) fn path_length_at(&self, time_ms: u32) -> Option<f64> {
        let distances = self.distances.get_or_init(|| {
            let samples = self.fine_path.samples_until(self.end_ms);
            travel::distances(&samples, self.fine_path.square(), self.view().size()).collect()
        });
        let passed = distances.partition_point(|&(at, _)| at <= time_ms);
        distances.get(passed.saturating_sub(1)).map(|&(_, length)| length)
    }

    /// When the board or the pointer next changes after `time_ms`.
    pub(crate) fn next_change(&self, time_ms: u32) -> Option<u32> {
        let next_move = self.moves.get(self.step_at(time_ms))?.time_ms;
        let next_point = self.path.get(self.path.partition_point(|&(at, _)| at <= time_ms));
        Some(next_point.map_or(next_move, |&(at, _)| at.min(next_move)))
    }

    pub(crate) fn layout(&self) -> Option<&Layout> {
        self.layout.as_deref()
    }

    pub(crate) fn mines_left(&self) -> i32 {
        self.tallies[self.step].mines_left
    }

    /// The figures after `step` moves.
    pub(crate) fn counts_at(&self, step: usize) -> Counts {
        let MoveCounters { clicks, effective, solved, .. } = self.tallies[step];
        Counts {
            time_ms: self.time_of(step),
            moves: step,
            clicks,
            effective,
            score: self.score.map(|score| BbbvCounts { solved, ..score }),
        }
    }

    /// When 1, 2, 3... of the board's 3BV had been cleared.
    pub(crate) fn splits(&self) -> Vec<u32> {
        let mut splits = Vec::new();
        for (made, tally) in self.moves.iter().zip(&self.tallies[1..]) {
            splits.resize(tally.solved as usize, made.time_ms);
        }
        splits
    }

    /// The move that led to the current step: `A dig on row 4, column 3 opened 1 cell`.
    pub(crate) fn describe(&self) -> String {
        self.last_move().map_or(AT_THE_START.to_owned(), |made| self.in_words(made, 'A'))
    }

    /// As [`Self::describe`], with its number: `Move 8: a dig on row 4, column 3 opened 1 cell`.
    pub(crate) fn describe_with_number(&self) -> String {
        self.last_move().map_or(AT_THE_START.to_owned(), |made| {
            format!("Move {}: {}", self.step, self.in_words(made, 'a'))
        })
    }

    /// What the latest move did, starting with `article`.
    fn in_words(&self, Move { action, cell, assisted, .. }: Move, article: char) -> String {
        let result = match self.outcome() {
            Outcome::Lost => "hit a mine".to_owned(),
            _ => format!("opened {}", count(self.changes_of(self.step).len(), "cell")),
        };
        let (tile, cell) = (self.view().tile(cell), cell.in_words());
        let done = match (action, tile) {
            (Action::Dig | Action::Chord, _) => format!("{} on {cell} {result}", action.name()),
            (Action::Flag, Tile::Flag) => format!("flag was put on {cell}"),
            (Action::Flag, Tile::Question) => format!("question mark was put on {cell}"),
            (Action::Flag, _) => format!("mark was taken off {cell}"),
        };
        format!("{article} {done}{}", if assisted { ", by the assist" } else { "" })
    }
}

const AT_THE_START: &str = "Before the first move";

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::game::Game;
    use crate::testing::{any_replay, seeded};

    proptest! {
        #![proptest_config(seeded(128))]
        #[test]
        fn seeking_matches_folding_from_the_start(replay in any_replay(), seeks: Vec<usize>) {
            let mut folded = vec![Game::new(replay.header.rules)];
            let mut playthrough = replay.playthrough();
            while playthrough.next().is_some() {
                folded.push(playthrough.game().clone());
            }
            let mut timeline = replay.timeline();
            for step in seeks.into_iter().map(|step| step % folded.len()) {
                timeline.seek(step);
                let game = &folded[step];
                prop_assert_eq!(timeline.view(), game.view());
                prop_assert_eq!((timeline.outcome(), timeline.mines_left()), (game.outcome(), game.mines_left()));
                if step > 0 {
                    prop_assert_eq!(timeline.counts_at(step), game.counts());
                }
            }
        }
    }
}
