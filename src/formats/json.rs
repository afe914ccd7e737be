//! A whole game as JSON. docs/formats.md lists the fields.

use std::sync::Arc;

use chrono::{DateTime, FixedOffset, NaiveDate, Utc};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::BoundedList;
use super::text::{self, LAYOUT, TextBoard};
use crate::board::{Cell, FirstDig, Flood, Layout};
use crate::error::{Error, Result};
use crate::game::{Action, Event, HeldButtons, Kind, KindChoice, Rules};
use crate::replay::{
    Branch, CellPixels, Header, Origin, PathSample, Pixel, PointerPath, Replay, StepNote,
};
use crate::text::user_text::clean_name;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Document {
    #[serde(default)]
    minetape: u32,
    id: Option<U64String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    player: Option<String>,
    started: Option<DateTime<FixedOffset>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    local_time: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<DateTime<Utc>>,
    flood: Option<u8>,
    #[serde(default)]
    first_dig: FirstDig,
    #[serde(default)]
    question_marks: bool,
    #[serde(flatten)]
    kind: KindChoice,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    relaid: Vec<usize>,
    #[serde(default)]
    starred: bool,
    #[serde(default)]
    origin: OriginFields,
    #[serde(skip_deserializing)]
    outcome: &'static str,
    #[serde(skip_deserializing)]
    time_ms: u32,
    layout: BoundedList<String>,
    events: Vec<EventFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pointer: Option<PathFields>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<StepNote>,
}

#[derive(Serialize, Deserialize)]
struct PathFields {
    square: u32,
    /// Time, x, y and buttons.
    samples: Vec<(u32, i32, i32, u8)>,
}

impl PathFields {
    fn of(replay: &Replay) -> Option<Self> {
        let fields = |PathSample { time_ms, at, held }| (time_ms, at.x, at.y, held.bits());
        let samples: Vec<_> = replay.path_samples().into_iter().map(fields).collect();
        (!samples.is_empty()).then(|| Self { square: replay.path.square().side(), samples })
    }

    /// The path of a game whose last event is at `end_ms`.
    fn path(&self, end_ms: u32) -> Result<PointerPath> {
        let square =
            CellPixels::new(self.square).ok_or_else(|| Error::data("the square size is 0"))?;
        if !self.samples.is_sorted_by_key(|&(time_ms, ..)| time_ms) {
            return Err(Error::data("time runs backwards"));
        }
        let sample = |&(time_ms, x, y, buttons)| PathSample {
            time_ms,
            at: Pixel { x, y },
            held: HeldButtons::from_bits(buttons),
        };
        let samples = self.samples.iter().map(sample).filter(|sample| sample.time_ms <= end_ms);
        Ok(PointerPath::new(square, samples.collect()))
    }
}

/// A 64-bit number, as a string: JavaScript would round it otherwise.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct U64String(u64);

impl From<U64String> for String {
    fn from(U64String(number): U64String) -> Self {
        number.to_string()
    }
}

impl TryFrom<String> for U64String {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct OriginFields {
    seed: Option<U64String>,
    given: bool,
    no_guess: bool,
    daily: Option<NaiveDate>,
    start: Option<[u16; 2]>,
    repeats: Option<U64String>,
    races: Option<U64String>,
    branch: Option<(U64String, u32)>,
    imported: Option<String>,
    bot: bool,
}

#[derive(Serialize, Deserialize)]
struct EventFields {
    time_ms: u32,
    event: EventName,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<[u16; 2]>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum EventName {
    Dig,
    Flag,
    Chord,
    Cursor,
    QuestionMarksOn,
    QuestionMarksOff,
    Pause,
    Resume,
    Hint,
    GiveUp,
}

impl EventFields {
    fn of(time_ms: u32, event: &Event) -> Option<Self> {
        let (event, cell) = match *event {
            Event::Mines(_) => return None,
            Event::Assisted(..) => {
                return Some(Self { assisted: true, ..Self::of(time_ms, &event.unmarked())? });
            }
            Event::Click(Action::Dig, cell) => (EventName::Dig, cell),
            Event::Click(Action::Flag, cell) => (EventName::Flag, cell),
            Event::Click(Action::Chord, cell) => (EventName::Chord, cell),
            Event::Cursor(cell) => (EventName::Cursor, cell),
            Event::QuestionMarks(true) => (EventName::QuestionMarksOn, None),
            Event::QuestionMarks(false) => (EventName::QuestionMarksOff, None),
            Event::Pause => (EventName::Pause, None),
            Event::Resume => (EventName::Resume, None),
            Event::Hint => (EventName::Hint, None),
            Event::GiveUp => (EventName::GiveUp, None),
        };
        Some(Self { time_ms, event, cell: cell.map(Cell::pair), assisted: false })
    }

    fn event(&self) -> Event {
        let cell = self.cell.map(|[row, col]| Cell::new(row, col));
        let event = match self.event {
            EventName::Dig => Event::Click(Action::Dig, cell),
            EventName::Flag => Event::Click(Action::Flag, cell),
            EventName::Chord => Event::Click(Action::Chord, cell),
            EventName::Cursor => Event::Cursor(cell),
            EventName::QuestionMarksOn => Event::QuestionMarks(true),
            EventName::QuestionMarksOff => Event::QuestionMarks(false),
            EventName::Pause => Event::Pause,
            EventName::Resume => Event::Resume,
            EventName::Hint => Event::Hint,
            EventName::GiveUp => Event::GiveUp,
        };
        match event {
            Event::Click(action, Some(cell)) if self.assisted => Event::Assisted(action, cell),
            _ => event,
        }
    }
}

pub(crate) fn write(replay: &Replay) -> Result<Vec<u8>> {
    let Header { id, rules, player, started, local_time, origin } = replay.header.clone();
    let document = Document {
        minetape: VERSION,
        id: Some(U64String(id.unwrap_or(0))),
        name: replay.name().map(str::to_owned),
        player,
        started,
        local_time: local_time.then_some(true).or(replay.header.stated_local_time()),
        ended: replay.ended,
        flood: Some(rules.flood.ways()),
        first_dig: rules.first_dig,
        question_marks: rules.question_marks,
        kind: KindChoice { no_guess: None, ..rules.kind.into() },
        relaid: replay.relaid().to_vec(),
        starred: replay.starred,
        origin: OriginFields {
            seed: origin.seed.map(U64String),
            given: origin.given,
            no_guess: rules.kind.no_guess,
            daily: origin.daily,
            start: origin.start.map(Cell::pair),
            repeats: origin.repeats.map(U64String),
            races: origin.races.map(U64String),
            branch: origin.branch.map(|branch| (U64String(branch.game), branch.step)),
            imported: origin.imported,
            bot: origin.bot,
        },
        outcome: replay.outcome().name(),
        time_ms: replay.time_ms(),
        layout: BoundedList(replay.laid_layout()?.rows()),
        events: replay
            .events()
            .iter()
            .filter_map(|timed| EventFields::of(timed.time_ms, &timed.event))
            .collect(),
        pointer: PathFields::of(replay),
        notes: replay.note_list(),
    };
    let mut bytes = serde_json::to_vec(&document).map_err(Error::refused)?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// Converts a JSON error without its line and column, so that the caller can give its own.
pub(crate) fn json_fault(error: &serde_json::Error) -> Error {
    let text = error.to_string();
    Error::data(text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause))
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| {
        json_fault(&error).at(format_args!(
            "JSON, line {}, column {}",
            error.line(),
            error.column()
        ))
    })
}

fn layout_of(BoundedList(rows): &BoundedList<String>) -> Result<Layout> {
    TextBoard::from_rows(rows, LAYOUT)
        .map(|board| board.layout())
        .map_err(|error| error.at("JSON, layout"))
}

/// The `layout`, and any `start`, of any object that has one, such as those that `generate` and `info` print.
pub(crate) fn read_layout(bytes: &[u8]) -> Result<(Layout, Option<Cell>)> {
    #[derive(Deserialize)]
    struct BoardFields {
        layout: BoundedList<String>,
        start: Option<[u16; 2]>,
    }
    let board: BoardFields = parse(&text::decode(bytes)?)?;
    Ok((layout_of(&board.layout)?, board.start.map(|[row, col]| Cell::new(row, col))))
}

pub(crate) fn read(bytes: &[u8]) -> Result<Replay> {
    #[derive(Deserialize)]
    struct Versioned {
        minetape: u32,
    }
    let text = text::decode(bytes)?;
    let newer = || Error::data("this JSON is newer than this program reads; upgrade minetape");
    let document = parse::<Document>(&text).map_err(|error| match parse::<Versioned>(&text) {
        Ok(Versioned { minetape }) if minetape > VERSION => newer(),
        _ => error,
    })?;
    if document.minetape > VERSION {
        return Err(newer());
    }
    let layout = layout_of(&document.layout)?;
    let header = header_of(&document, &layout).map_err(|error| error.at("JSON"))?;
    let mut replay = Replay::on_layout(header, Arc::new(layout));
    replay.starred = document.starred;
    replay.ended = document.ended;
    replay.set_name(document.name.as_deref().unwrap_or_default());
    for (number, entry) in document.events.iter().enumerate() {
        replay
            .log(entry.time_ms, entry.event())
            .map_err(|error| error.at(format_args!("JSON, events[{number}]")))?;
    }
    for (number, StepNote { step, text }) in document.notes.iter().enumerate() {
        replay
            .set_note(*step, text)
            .map_err(|error| Error::data(error).at(format_args!("JSON, notes[{number}]")))?;
    }
    for &step in &document.relaid {
        replay.note_mines_moved(step).map_err(|error| error.at("JSON, relaid"))?;
    }
    if let Some(pointer) = &document.pointer {
        replay.path = pointer.path(replay.time_ms()).map_err(|error| error.at("JSON, pointer"))?;
    }
    Ok(replay)
}

fn header_of(document: &Document, layout: &Layout) -> Result<Header> {
    let facts = &document.origin;
    let number = |big: Option<U64String>| big.map(|U64String(number)| number);
    let header = Header {
        id: number(document.id).and_then(Header::id_from_file),
        rules: Rules {
            shape: layout.shape(),
            flood: Flood::from_ways(document.flood.unwrap_or(8))?,
            first_dig: document.first_dig,
            question_marks: document.question_marks,
            kind: Kind { no_guess: facts.no_guess, ..document.kind.unwrap_or(Kind::default()) }
                .consistent(),
        },
        player: document.player.as_deref().and_then(clean_name),
        started: document.started.and_then(Header::start_time),
        local_time: false,
        origin: Origin {
            seed: number(facts.seed),
            given: facts.given,
            daily: facts.daily,
            start: facts
                .start
                .map(|[row, col]| layout.size().check(Cell::new(row, col)))
                .transpose()?,
            repeats: number(facts.repeats),
            races: number(facts.races),
            branch: facts.branch.map(|(U64String(game), step)| Branch { game, step }),
            imported: facts.imported.as_deref().and_then(clean_name),
            bot: facts.bot,
        },
    };
    let local_time = document.local_time.unwrap_or_else(|| header.implies_local_time());
    Ok(Header { local_time, ..header })
}
