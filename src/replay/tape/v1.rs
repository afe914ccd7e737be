//! The wire types of format version 1. Frozen: bincode knows fields and variants by position.

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::board::{Cell, FirstDig, Flood, Shape, Size};
use crate::error::{Error, Result};
use crate::game::{self, Action, Guesses, Kind, Rules};
use crate::replay::{self, Branch, Origin};
use crate::text::user_text::clean_name;

/// The most bytes of the mine bitmap that go in one record.
pub(crate) const MINES_PART: usize = 64_000;
pub(crate) const LONGEST_ENTRY: usize = 12;

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredHeader {
    id: u64,
    width: u16,
    height: u16,
    mines: u32,
    flood: u8,
    first_dig_opens: bool,
    question_marks: bool,
    player: Option<String>,
    /// Unix milliseconds, and seconds east of UTC.
    started: Option<(i64, i32)>,
    seed: Option<u64>,
    given: bool,
    no_guess: bool,
    daily: Option<(i32, u8, u8)>,
    start: Option<(u16, u16)>,
    repeats: Option<u64>,
    races: Option<u64>,
    branch: Option<(u64, u32)>,
    imported: Option<String>,
    bot: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredEntry {
    pub wait_ms: u32,
    pub event: StoredEvent,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum StoredEvent {
    Dig(u16, u16),
    Flag(u16, u16),
    Chord(u16, u16),
    Cursor(u16, u16),
    DigNowhere,
    FlagNowhere,
    ChordNowhere,
    CursorNowhere,
    QuestionMarks(bool),
    Pause,
    Resume,
    Hint,
    GiveUp,
}

const FAIR: u8 = 1;
const STRICT: u8 = 2;

/// `None` for the ordinary rule, which takes no record.
pub(crate) fn guesses_code(guesses: Guesses) -> Option<u8> {
    match guesses {
        Guesses::Luck => None,
        Guesses::Fair => Some(FAIR),
        Guesses::Strict => Some(STRICT),
    }
}

pub(crate) fn guesses_of(code: u8) -> Result<Guesses> {
    Guesses::ALL.into_iter().find(|&guesses| guesses_code(guesses) == Some(code)).ok_or_else(|| {
        Error::data("its rule for guesses is unknown to this program; upgrade minetape")
    })
}

impl From<&replay::Header> for StoredHeader {
    fn from(replay::Header { id, rules, player, started, origin, .. }: &replay::Header) -> Self {
        Self {
            id: id.unwrap_or(0),
            width: rules.shape.size.width() as u16,
            height: rules.shape.size.height() as u16,
            mines: rules.shape.mines as u32,
            flood: rules.flood.ways(),
            first_dig_opens: rules.first_dig == FirstDig::Opening,
            question_marks: rules.question_marks,
            player: player.as_deref().and_then(clean_name),
            started: started.map(|at| (at.timestamp_millis(), at.offset().local_minus_utc())),
            seed: origin.seed,
            given: origin.given,
            no_guess: rules.kind.no_guess,
            daily: origin.daily.map(|day| (day.year(), day.month() as u8, day.day() as u8)),
            start: origin.start.map(|cell| (cell.row, cell.col)),
            repeats: origin.repeats,
            races: origin.races,
            branch: origin.branch.map(|branch| (branch.game, branch.step)),
            imported: origin.imported.as_deref().and_then(clean_name),
            bot: origin.bot,
        }
    }
}

impl TryFrom<StoredHeader> for replay::Header {
    type Error = Error;

    fn try_from(wire: StoredHeader) -> Result<Self> {
        let size = Size::new(wire.width.into(), wire.height.into())?;
        let no_such_date = || Error::data("the header holds an impossible date");
        let moment = |(ms, offset)| {
            Self::start_time(
                DateTime::from_timestamp_millis(ms)?.with_timezone(&FixedOffset::east_opt(offset)?),
            )
        };
        let date = |(year, month, day): (i32, u8, u8)| {
            NaiveDate::from_ymd_opt(year, month.into(), day.into())
        };
        let header = Self {
            id: Self::id_from_file(wire.id),
            rules: Rules {
                shape: Shape { size, mines: wire.mines as usize },
                flood: Flood::from_ways(wire.flood)?,
                first_dig: if wire.first_dig_opens { FirstDig::Opening } else { FirstDig::Safe },
                question_marks: wire.question_marks,
                // Any other rule has a record of its own.
                kind: Kind { no_guess: wire.no_guess, ..Kind::default() },
            },
            player: wire.player.as_deref().and_then(clean_name),
            started: wire.started.and_then(moment),
            local_time: false,
            origin: Origin {
                seed: wire.seed,
                given: wire.given,
                daily: wire.daily.map(|day| date(day).ok_or_else(no_such_date)).transpose()?,
                start: wire.start.map(|(row, col)| size.check(Cell::new(row, col))).transpose()?,
                repeats: wire.repeats,
                races: wire.races,
                branch: wire.branch.map(|(game, step)| Branch { game, step }),
                imported: wire.imported.as_deref().and_then(clean_name),
                bot: wire.bot,
            },
        };
        Ok(Self { local_time: header.implies_local_time(), ..header })
    }
}

impl StoredEvent {
    /// `None` for the mines, which have a record of their own.
    pub(crate) fn of(event: &game::Event) -> Option<Self> {
        use game::Event as Game;
        Some(match *event {
            Game::Mines(_) => return None,
            // The record's kind marks the move as an assist's.
            Game::Assisted(..) => return Self::of(&event.unmarked()),
            Game::Click(Action::Dig, Some(cell)) => Self::Dig(cell.row, cell.col),
            Game::Click(Action::Flag, Some(cell)) => Self::Flag(cell.row, cell.col),
            Game::Click(Action::Chord, Some(cell)) => Self::Chord(cell.row, cell.col),
            Game::Cursor(Some(cell)) => Self::Cursor(cell.row, cell.col),
            Game::Click(Action::Dig, None) => Self::DigNowhere,
            Game::Click(Action::Flag, None) => Self::FlagNowhere,
            Game::Click(Action::Chord, None) => Self::ChordNowhere,
            Game::Cursor(None) => Self::CursorNowhere,
            Game::QuestionMarks(on) => Self::QuestionMarks(on),
            Game::Pause => Self::Pause,
            Game::Resume => Self::Resume,
            Game::Hint => Self::Hint,
            Game::GiveUp => Self::GiveUp,
        })
    }
}

impl From<StoredEvent> for game::Event {
    fn from(wire: StoredEvent) -> Self {
        match wire {
            StoredEvent::Dig(row, col) => Self::Click(Action::Dig, Some(Cell::new(row, col))),
            StoredEvent::Flag(row, col) => Self::Click(Action::Flag, Some(Cell::new(row, col))),
            StoredEvent::Chord(row, col) => Self::Click(Action::Chord, Some(Cell::new(row, col))),
            StoredEvent::Cursor(row, col) => Self::Cursor(Some(Cell::new(row, col))),
            StoredEvent::DigNowhere => Self::Click(Action::Dig, None),
            StoredEvent::FlagNowhere => Self::Click(Action::Flag, None),
            StoredEvent::ChordNowhere => Self::Click(Action::Chord, None),
            StoredEvent::CursorNowhere => Self::Cursor(None),
            StoredEvent::QuestionMarks(on) => Self::QuestionMarks(on),
            StoredEvent::Pause => Self::Pause,
            StoredEvent::Resume => Self::Resume,
            StoredEvent::Hint => Self::Hint,
            StoredEvent::GiveUp => Self::GiveUp,
        }
    }
}
