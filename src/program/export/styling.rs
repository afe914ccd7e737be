//! Options for the visual export formats.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rustc_hash::FxHashMap;

use crate::board::Cell;
use crate::error::{Error, Result};
use crate::game::Pointer;
use crate::program::render::{Mark, ThemeName};
use crate::replay::Replay;

#[derive(Clone, Debug, Default)]
pub(crate) struct Styling {
    /// Whether the pointer leaves a trail.
    pub trail: bool,
    /// The step of a still; the last if `None`.
    pub step: Option<usize>,
    /// What lies over a still's board; the last move's cells are pointed out if `None`.
    pub overlay: Option<Overlay>,
    pub clip: Clip,
}

/// What the replay had on screen beside the board itself.
#[derive(Clone, Debug)]
pub(crate) struct Overlay {
    pub theme: ThemeName,
    pub time_ms: u32,
    pub marks: FxHashMap<Cell, Mark>,
    pub cursor: Option<Cell>,
    pub pointer: Option<Pointer>,
    pub shows_mines: bool,
}

/// Which part of a game an animation shows, and how fast.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clip {
    pub steps: Steps,
    pub speed: Speed,
}

/// From the board after `first` moves to the board after `last`, or to the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Steps {
    pub first: usize,
    pub last: Option<usize>,
}

impl Steps {
    /// Fails if they are not all in the game.
    pub(crate) fn within(self, replay: &Replay) -> Result<RangeInclusive<usize>> {
        let last = self.last.unwrap_or(replay.game().moves());
        replay.check_step(self.first.max(last))?;
        Ok(self.first..=last)
    }
}

impl FromStr for Steps {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let malformed = || Error::argument("give two steps such as 40..75; either may be left out");
        let end = |text: &str| {
            let text = text.trim();
            (!text.is_empty()).then(|| text.parse().map_err(|_| malformed())).transpose()
        };
        let (first, last) = text.split_once("..").ok_or_else(malformed)?;
        let (first, last) = (end(first)?.unwrap_or(0), end(last)?);
        if last.is_some_and(|last| last < first) {
            return Err(Error::argument("the earlier step comes first"));
        }
        Ok(Self { first, last })
    }
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..", self.first)?;
        self.last.map_or(Ok(()), |last| last.fmt(f))
    }
}

/// How many of the game's seconds pass in one of the viewer's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Speed(f64);

impl Speed {
    const RANGE: RangeInclusive<f64> = 0.1..=100.0;
    /// The speeds that a menu offers.
    pub(crate) const USUAL: [Self; 6] =
        [Self(0.25), Self(0.5), Self(1.0), Self(2.0), Self(4.0), Self(8.0)];

    /// How long `game_ms` takes to watch.
    pub(super) fn watching_ms(self, game_ms: u32) -> u32 {
        (f64::from(game_ms) / self.0).round() as u32
    }

    /// How much of the game passes in `watching_ms`.
    pub(super) fn game_ms(self, watching_ms: u32) -> u32 {
        (f64::from(watching_ms) * self.0).round() as u32
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(1.0)
    }
}

impl FromStr for Speed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = text.strip_suffix('x').unwrap_or(text).parse().ok();
        number.filter(|number| Self::RANGE.contains(number)).map(Self).ok_or_else(|| {
            let (slowest, fastest) = Self::RANGE.into_inner();
            Error::argument(format_args!("give a speed from {slowest} to {fastest}"))
        })
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x", self.0)
    }
}
