//! A player's click: what it means, and the slow work that it may have to wait for.

use std::sync::Arc;

use crate::analysis::{GuessToJudge, JudgedGuess};
use crate::board::{Cell, Layout, Tile};
use crate::cancel::Progress;
use crate::error::Result;
use crate::game::Action;
use crate::replay::{Plan, Replay};

/// A click as the player made it, by key, mouse or typed line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Click {
    pub action: Action,
    /// `None` is off the board.
    pub cell: Option<Cell>,
    /// Whether a dig on a number is a chord.
    pub chords_numbers: bool,
    /// Whether a dig on any other cell is a flag.
    pub flag_mode: bool,
}

impl Click {
    /// A click in which a dig is always a dig.
    pub(crate) fn plain(action: Action, cell: Option<Cell>) -> Self {
        Self { action, cell, chords_numbers: false, flag_mode: false }
    }

    /// The action and the cell to log for this click in `replay`.
    pub(super) fn meaning(self, replay: &Replay) -> (Action, Option<Cell>) {
        let Some(cell) = self.cell else { return (self.action, None) };
        if let Some(start) = required_start(replay) {
            return (Action::Dig, Some(start));
        }
        let is_number = matches!(replay.view().get(cell), Some(Tile::Open(1..)));
        let action = match self.action {
            Action::Dig if is_number && self.chords_numbers => Action::Chord,
            Action::Dig if !is_number && self.flag_mode => Action::Flag,
            action => action,
        };
        (action, Some(cell))
    }
}

/// A race and the daily board start from their marked cell, wherever the player clicks: any other
/// could be a mine.
fn required_start(replay: &Replay) -> Option<Cell> {
    let origin = &replay.header.origin;
    let has_fixed_start = origin.races.is_some() || origin.daily.is_some();
    if has_fixed_start && replay.game().first_dig().is_none() { origin.start } else { None }
}

/// What became of a click.
#[must_use]
pub(crate) enum Clicked {
    Done {
        moved: bool,
    },
    /// Nothing is logged yet, and the clock waits.
    Pending(Box<ClickWork>),
}

/// Work that can take seconds, and can run on any thread.
pub(crate) enum ClickWork {
    /// Laying the mines around the first dig.
    Deal { plan: Plan, start: Cell },
    /// Judging what may be a guess in a fair game.
    Judge { case: GuessToJudge, action: Action, cell: Cell },
}

/// A click whose work is done, for [`super::Session::finish_click`].
pub(crate) enum ReadyClick {
    Dealt { layout: Arc<Layout>, start: Cell },
    Judged { ruling: Box<JudgedGuess>, action: Action, cell: Cell },
}

impl ClickWork {
    pub(crate) fn run(self, progress: Progress) -> Result<ReadyClick> {
        Ok(match self {
            Self::Deal { plan, start } => {
                ReadyClick::Dealt { layout: plan.lay_reporting(start, progress)?, start }
            }
            Self::Judge { case, action, cell } => {
                ReadyClick::Judged { ruling: Box::new(case.judge()), action, cell }
            }
        })
    }
}
