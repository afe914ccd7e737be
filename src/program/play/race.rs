//! The other side of a race: a replay that runs on the player's clock.

use super::RevealedGame;
use crate::analysis::Par;
use crate::board::{Cell, Survey, View};
use crate::error::{Error, Result};
use crate::game::{Game, Outcome};
use crate::replay::{Plan, Timeline};
use crate::text::numbers::{count, seconds};

#[derive(Clone)]
pub(crate) struct Ghost {
    timeline: Timeline,
    survey: Survey,
    outcome: Outcome,
    /// When the ghost had solved 1, 2, 3... of the board's 3BV.
    splits: Vec<u32>,
    /// The ghost's click count, if it plays par. Par's pace is made up, so such a race is on
    /// clicks.
    par: Option<usize>,
    player: RaceProgress,
}

/// How much of the 3BV the player has solved, and since when.
#[derive(Clone, Copy, Default)]
struct RaceProgress {
    solved: usize,
    since_ms: u32,
}

impl Ghost {
    /// The ghost of `replay`, and the game in which to race it.
    pub(crate) fn of(replay: &RevealedGame) -> Result<(Self, Plan)> {
        let survey = replay
            .game()
            .survey()
            .ok_or_else(|| Error::refused("a four-way game has no 3BV to race on"))?;
        let mut plan = Plan::again(replay)?;
        let start = replay
            .game()
            .first_dig()
            .filter(|&cell| replay.layout().is_some_and(|layout| !layout.is_mine(cell)));
        plan.origin.start = Some(
            start.ok_or_else(|| Error::refused("this game has no safe first dig to race from"))?,
        );
        plan.origin.races = plan.origin.repeats.take();
        let timeline = replay.timeline();
        let splits = timeline.splits();
        Ok((
            Self {
                timeline,
                survey,
                outcome: replay.outcome(),
                splits,
                par: Par::played(replay).then(|| replay.game().moves()),
                player: RaceProgress::default(),
            },
            plan,
        ))
    }

    pub(crate) fn restarted(&self) -> Self {
        Self { player: RaceProgress::default(), ..self.clone() }
    }

    pub(crate) fn par(&self) -> Option<usize> {
        self.par
    }

    /// What there is to beat, such as `59.31 s`. `None` if the ghost does not win.
    pub(crate) fn to_beat(&self) -> Option<String> {
        match self.par {
            Some(par) => Some(count(par, "click")),
            None => (self.outcome == Outcome::Won)
                .then(|| format!("{} s", seconds(self.timeline.duration_ms()))),
        }
    }

    /// Takes note of the player's board after a move.
    pub(crate) fn observe(&mut self, view: &View, time_ms: u32) {
        let solved = self.survey.solved(view);
        if solved > self.player.solved {
            self.player = RaceProgress { solved, since_ms: time_ms };
        }
    }

    pub(crate) fn pointer(&self, time_ms: u32) -> Option<Cell> {
        self.timeline.pointer_at(time_ms).filter(|_| time_ms <= self.timeline.duration_ms())
    }

    pub(crate) fn is_moving(&self, time_ms: u32) -> bool {
        time_ms <= self.timeline.duration_ms()
    }

    /// How much sooner than the ghost the player got this far. It shrinks while the player stands
    /// still and the ghost gets further. `None` once the player is beyond where the ghost ended.
    pub(crate) fn lead_ms(&self, time_ms: u32) -> Option<i64> {
        let RaceProgress { solved, since_ms } = self.player;
        let reached = if solved == 0 { 0 } else { *self.splits.get(solved - 1)? };
        let banked = i64::from(reached) - i64::from(since_ms);
        let until_overtaken =
            self.splits.get(solved).map(|&next| i64::from(next) - i64::from(time_ms));
        Some(until_overtaken.map_or(banked, |left| left.min(banked)))
    }

    pub(crate) fn bbbv(&self) -> usize {
        self.survey.bbbv()
    }

    pub(crate) fn solved_by_player(&self) -> usize {
        self.player.solved
    }

    pub(crate) fn solved_by_ghost(&self, time_ms: u32) -> usize {
        self.splits.partition_point(|&at| at <= time_ms)
    }

    /// How the race went, for a player who has won `game`.
    pub(crate) fn result(&self, game: &Game) -> String {
        if let Some(par) = self.par {
            return format!(
                "{}, against a par of {par}.",
                count(game.clicks().total() as usize, "click")
            );
        }
        let (time_ms, theirs) = (game.time_ms(), self.timeline.duration_ms());
        match time_ms.cmp(&theirs) {
            _ if self.outcome != Outcome::Won => "The ghost never finished!".to_owned(),
            std::cmp::Ordering::Less => {
                format!("You beat the ghost by {} s!", seconds(theirs - time_ms))
            }
            std::cmp::Ordering::Equal => "A dead heat!".to_owned(),
            std::cmp::Ordering::Greater => {
                format!("The ghost was {} s faster.", seconds(time_ms - theirs))
            }
        }
    }
}
