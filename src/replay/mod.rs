//! A game as its log: the .mtape file, the recorder and the seekable timeline.

mod clearings;
mod fingerprint;
mod header;
mod local_time;
mod mine_moves;
mod moves;
mod notes;
mod path_sample;
mod plan;
mod playthrough;
mod pointer_path;
mod pointer_track;
mod recorder;
pub(crate) mod tape;
mod timeline;
mod travel;

use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

pub(crate) use clearings::BbbvClearSteps;
pub(crate) use header::{Branch, Header, Origin};
pub(crate) use local_time::on_this_clock;
pub use moves::Move;
pub(crate) use notes::{LONGEST_NOTE, Notes, StepNote, TextEdit, holds_notes};
pub(crate) use path_sample::{CellPixels, PathSample, Pixel};
pub(crate) use plan::Plan;
pub(crate) use pointer_path::{MAX_SAMPLES, PointerPath};
pub(crate) use recorder::Recorder;
pub use timeline::Timeline;

use chrono::{DateTime, Utc};

use crate::board::{Cell, Layout, View};
use crate::error::{Error, InFile, Result};
use crate::files::{self, Flush, IfExists};
use crate::game::{Action, Event, Game, Outcome, Rules, Timed};
use crate::text::numbers::seconds;
use crate::text::user_text::clean_name;

pub(crate) const MAX_EVENTS: usize = 5_000_000;

pub(crate) fn too_many_events() -> Error {
    Error::data("more than the limit of 5 million events")
}

/// A game: the log of its events, and the board that they have made.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(crate) header: Header,
    pub(crate) starred: bool,
    name: Option<String>,
    /// When a paused game ended, which its start time and its clock do not tell.
    pub(crate) ended: Option<DateTime<Utc>>,
    pub(crate) path: PointerPath,
    notes: Notes,
    /// Records from a later release, to be carried along.
    unknown_records: Vec<tape::UnknownRecord>,
    /// The numbers of the moves for which the mines moved.
    relaid: Vec<usize>,
    events: Vec<Timed>,
    game: Game,
}

impl Replay {
    /// A new game on `layout`, under the standard rules.
    pub fn new(layout: Layout) -> Self {
        let mut header = Header::anonymous(Rules::standard(layout.shape()));
        header.origin.given = true;
        Self::on_layout(header, Arc::new(layout))
    }

    /// A game whose mines are not yet laid.
    pub(crate) fn blank(header: Header) -> Self {
        Self {
            game: Game::new(header.rules),
            header,
            starred: false,
            name: None,
            ended: None,
            path: PointerPath::default(),
            notes: Notes::new(),
            unknown_records: Vec::new(),
            relaid: Vec::new(),
            events: Vec::new(),
        }
    }

    pub(crate) fn on_layout(mut header: Header, layout: Arc<Layout>) -> Self {
        header.rules.shape = layout.shape();
        let mut replay = Self::blank(header);
        let laid = replay.log(0, Event::Mines(layout));
        debug_assert!(laid.is_ok(), "a new game accepts mines of its own shape");
        replay
    }

    /// Logs a click at `time_ms` on the game's clock, and tells whether it changed the board.
    ///
    /// Fails, changing nothing, if the cell is off the board, the time is before the last event's,
    /// or the game is over.
    pub fn play(&mut self, time_ms: u32, action: Action, cell: Cell) -> Result<bool> {
        self.log(time_ms, Event::Click(action, Some(cell)))
    }

    /// Applies an event and appends it. The board changes in no other way. Nor does the log, except
    /// that [`Self::move_mines`] replaces its layout with one that makes the same board.
    #[inline]
    pub(crate) fn log(&mut self, time_ms: u32, event: Event) -> Result<bool> {
        if self.events.len() >= MAX_EVENTS {
            return Err(too_many_events());
        }
        let timed = Timed { time_ms, event };
        let moved = self.game.apply(&timed)?;
        self.events.push(timed);
        Ok(moved)
    }

    /// Writes the game to a new .mtape file, all at once. Fails if the file exists.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        files::write(path, &tape::encode(self).in_file(path)?, IfExists::Refuse, Flush::ToDisk)
            .map(drop)
    }

    /// How the game stands after its last event.
    pub fn outcome(&self) -> Outcome {
        self.game.outcome()
    }

    /// The player's name, if the game has one. It holds no control characters.
    pub fn player(&self) -> Option<&str> {
        self.header.player.as_deref()
    }

    /// What its player has called the game.
    pub(crate) fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Sets the game's name, or removes it if `name` is blank.
    pub(crate) fn set_name(&mut self, name: &str) {
        self.name = clean_name(name);
    }

    pub(crate) fn was_paused(&self) -> bool {
        self.events.iter().any(|timed| timed.event == Event::Resume)
    }

    /// When the game began, if that is known. A time that was recorded without its zone, as in AVF
    /// and MVF, is read in this computer's.
    pub fn started(&self) -> Option<SystemTime> {
        let started = self.header.started?;
        Some(if self.header.local_time { on_this_clock(started) } else { started }.into())
    }

    /// The board after the last event.
    pub fn view(&self) -> &View {
        self.game.view()
    }

    /// The game's clock at its last event, in milliseconds.
    pub fn time_ms(&self) -> u32 {
        self.game.time_ms()
    }

    /// Where the mines are. `None` only for a game in which they have not been laid yet.
    pub fn layout(&self) -> Option<&Layout> {
        self.game.layout().map(Arc::as_ref)
    }

    /// The game as moves to step through, standing before the first.
    pub fn timeline(&self) -> Timeline {
        Timeline::new(self)
    }

    /// `won in 47.21 s`.
    pub(crate) fn result(&self) -> String {
        match self.outcome() {
            Outcome::Won => format!("won in {} s", seconds(self.time_ms())),
            Outcome::Lost => format!("lost after {} s", seconds(self.time_ms())),
            Outcome::Unfinished => "unfinished".to_owned(),
        }
    }

    pub(crate) fn laid_layout(&self) -> Result<&Arc<Layout>> {
        self.game.layout().ok_or_else(|| Error::data("the game ends before its mines are laid"))
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn events(&self) -> &[Timed] {
        &self.events
    }

    /// Decodes the pointer's path. It ends with the last event, as it does in a file.
    pub(crate) fn path_samples(&self) -> Vec<PathSample> {
        self.path.samples_until(self.time_ms())
    }

    /// A game with `header` on this layout, which holds the events and notes through move `step`.
    pub(crate) fn start_through(&self, step: usize, header: Header) -> Result<Self> {
        let mut start = Self::on_layout(header, Arc::clone(self.laid_layout()?));
        for timed in self.events.iter().filter(|timed| !matches!(timed.event, Event::Mines(_))) {
            if start.game.moves() == step {
                break;
            }
            start.log(timed.time_ms, timed.event.clone())?;
        }
        start.relaid = self.relaid.iter().copied().filter(|&relaid| relaid <= step).collect();
        if start.game.first_dig().is_some() {
            let samples = self.path.samples_until(start.time_ms());
            start.path = PointerPath::new(self.path.square(), samples);
        }
        start.notes = self.notes.clone();
        start.notes.retain(|&noted, _| noted <= start.game.moves());
        Ok(start)
    }

    /// Whether `later` is this very game, with nothing taken away.
    pub(crate) fn is_earlier_version_of(&self, later: &Self) -> bool {
        self.header == later.header
            && self.events_are_continued_by(later)
            && later.unknown_records.starts_with(&self.unknown_records)
            && later.path_samples().starts_with(&self.path_samples())
            && (later.starred || !self.starred)
            && (self.name.is_none() || self.name == later.name)
            && holds_notes(&later.notes, &self.notes)
    }
}
