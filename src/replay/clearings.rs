//! When each unit of a board's 3BV was cleared.

use std::num::NonZeroU32;

use super::Replay;
use crate::board::{Cell, Size, Survey};

/// For each unit that was cleared, the move that finished it, in order.
#[derive(Clone, Debug)]
pub(crate) struct BbbvClearSteps(Vec<u32>);

impl BbbvClearSteps {
    /// Builds the list from `dug`: each dug cell, with the number of the move that dug it.
    pub(super) fn new(
        survey: &Survey,
        size: Size,
        dug: impl IntoIterator<Item = (Cell, usize)>,
    ) -> Self {
        let mut dug_at = vec![None; size.area()];
        for (cell, step) in dug {
            dug_at[size.index(cell)] = NonZeroU32::new(step as u32);
        }
        let cleared_at = |part: &[Cell]| {
            part.iter()
                .try_fold(0, |latest, &cell| Some(dug_at[size.index(cell)]?.get().max(latest)))
        };
        let mut steps: Vec<u32> = survey.parts().filter_map(cleared_at).collect();
        steps.sort_unstable();
        Self(steps)
    }

    /// Finds when each unit of `replay` was cleared. `None` under the four-way flood.
    pub(crate) fn of(replay: &Replay) -> Option<Self> {
        let survey = replay.game().survey()?;
        let mut dug = Vec::new();
        let mut game = replay.playthrough();
        while let Some((step, _)) = game.next() {
            dug.extend(
                game.changed().filter(|(_, tile)| tile.is_dug()).map(|(cell, _)| (cell, step)),
            );
        }
        Some(Self::new(&survey, replay.view().size(), dug))
    }

    /// How much 3BV had been cleared after `step` moves.
    pub(crate) fn solved_after(&self, step: usize) -> u32 {
        self.0.partition_point(|&at| at as usize <= step) as u32
    }

    /// How much move `step`, counted from 1, cleared.
    pub(crate) fn gained_by(&self, step: usize) -> u32 {
        self.solved_after(step) - self.solved_after(step - 1)
    }
}
