//! The .mtape file. docs/file-format.md gives it byte by byte.

pub(crate) mod codec;
pub(super) mod path;
mod record;
#[cfg(test)]
mod tests;
mod v1;

use std::ops::Range;
use std::sync::Arc;

use chrono::DateTime;
use record::{MAX_PAYLOAD, Next};

use super::{Notes, Replay};
use crate::board::Layout;
use crate::error::{Error, Result};
use crate::files::{MAX_FILE_BYTES, too_large};
use crate::game::Event;

pub(crate) const MAGIC: &[u8] = b"\x89MTAPE\r\n";
const VERSION: u16 = 1;
const PREAMBLE: usize = MAGIC.len() + 2;

const HEADER: u8 = 0x01;
const MINES: u8 = 0x02;
const EVENTS: u8 = 0x03;
const GUESSES: u8 = 0x04;
const NEW_MINES: u8 = 0x05;
const RULE: u8 = 0x06;
const ASSISTED: u8 = 0x07;
const STAR: u8 = 0x80;
const ENDED: u8 = 0x81;
const PATH: u8 = 0x82;
const RELAID: u8 = 0x84;
const NOTE: u8 = 0x83;
const NAME: u8 = 0x85;
const LOCAL_TIME: u8 = 0x86;
/// Set in the kind of a record that a reader may skip if it does not know it.
const SKIPPABLE: u8 = 0x80;

/// A file's game, and how much of the file holds it.
#[derive(Debug)]
pub(crate) struct Decoded {
    pub replay: Replay,
    /// The length of the valid part: less than the file's if its last record is incomplete.
    pub sound_len: usize,
    /// How many of the valid bytes hold layouts after the first.
    pub new_mines_len: usize,
    /// Whether the file has a name or a note that a later record replaces.
    pub has_superseded_text: bool,
}

/// A skippable record of a kind that this release does not know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct UnknownRecord {
    /// How many events come before it, in case its place has a meaning.
    position: usize,
    kind: u8,
    payload: Vec<u8>,
}

pub(crate) fn encode(replay: &Replay) -> Result<Vec<u8>> {
    let mut bytes = [MAGIC, &VERSION.to_le_bytes()].concat();
    record::append(&mut bytes, HEADER, &codec::encode(&v1::StoredHeader::from(&replay.header))?);
    if let Some(code) = v1::guesses_code(replay.header.rules.kind.guesses) {
        record::append(&mut bytes, GUESSES, &codec::encode(&code)?);
    }
    for (rule, value) in replay.header.rules.kind.unusual_rules() {
        if rule.name != "guesses" {
            record::append(&mut bytes, RULE, &codec::encode(&(rule.name, value))?);
        }
    }
    if let Some(local_time) = replay.header.stated_local_time() {
        record::append(&mut bytes, LOCAL_TIME, &codec::encode(&local_time)?);
    }
    let mut written = 0;
    for unknown in &replay.unknown_records {
        append_events(&mut bytes, replay, written..unknown.position)?;
        record::append(&mut bytes, unknown.kind, &unknown.payload);
        written = unknown.position;
    }
    append_events(&mut bytes, replay, written..replay.events().len())?;
    append_mine_moves(&mut bytes, replay.relaid())?;
    for payload in replay.path.packed() {
        record::append(&mut bytes, PATH, payload);
    }
    append_path(&mut bytes, replay, replay.path.packed_samples())?;
    append_notes(&mut bytes, replay, &Notes::new())?;
    if replay.name().is_some() {
        append_name(&mut bytes, replay)?;
    }
    if replay.starred {
        append_star(&mut bytes, replay)?;
    }
    if bytes.len() > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// Appends records for the events in `range`.
pub(crate) fn append_events(
    bytes: &mut Vec<u8>,
    replay: &Replay,
    range: Range<usize>,
) -> Result<()> {
    let (earlier, events) = replay.events()[..range.end].split_at(range.start);
    let mut clock = earlier.last().map_or(0, |last| last.time_ms);
    for run in events.chunk_by(|a, b| record_kind(&a.event) == record_kind(&b.event)) {
        let (kind, mut batch) = (record_kind(&run[0].event), Vec::new());
        for timed in run {
            if let Event::Mines(layout) = &timed.event {
                append_layout(bytes, kind, layout)?;
            } else if let Some(event) = v1::StoredEvent::of(&timed.event) {
                if batch.len() > MAX_PAYLOAD - v1::LONGEST_ENTRY {
                    record::append(bytes, kind, &std::mem::take(&mut batch));
                }
                codec::append(
                    &mut batch,
                    &v1::StoredEntry { wait_ms: timed.time_ms - clock, event },
                )?;
                clock = timed.time_ms;
            }
        }
        if !batch.is_empty() {
            record::append(bytes, kind, &batch);
        }
    }
    let holds_the_last = !events.is_empty() && range.end == replay.events().len();
    if let Some(ended) = replay.ended.filter(|_| holds_the_last) {
        record::append(bytes, ENDED, &codec::encode(&ended.timestamp_millis())?);
    }
    Ok(())
}

fn record_kind(event: &Event) -> u8 {
    match event {
        Event::Mines(_) => MINES,
        Event::Assisted(..) => ASSISTED,
        _ => EVENTS,
    }
}

fn append_layout(bytes: &mut Vec<u8>, kind: u8, layout: &Layout) -> Result<()> {
    for part in layout.bitmap().chunks(v1::MINES_PART) {
        record::append(bytes, kind, &codec::encode(&part)?);
    }
    Ok(())
}

/// Appends the layout to a file that has an earlier one. It goes before the dig that needs it.
pub(crate) fn append_new_mines(bytes: &mut Vec<u8>, replay: &Replay) -> Result<()> {
    append_layout(bytes, NEW_MINES, replay.laid_layout()?)
}

/// Appends a record for each of these moves, for which the mines moved.
pub(crate) fn append_mine_moves(bytes: &mut Vec<u8>, steps: &[usize]) -> Result<()> {
    for &step in steps {
        record::append(bytes, RELAID, &codec::encode(&(step as u32))?);
    }
    Ok(())
}

/// Appends records for the path's samples after the first `written`. They follow their events, so
/// that a truncated file's path is never ahead of its clock.
pub(crate) fn append_path(bytes: &mut Vec<u8>, replay: &Replay, written: usize) -> Result<()> {
    let samples = replay.path.samples_after(written, replay.time_ms());
    for part in samples.chunks(path::SAMPLES_PER_RECORD) {
        record::append(bytes, PATH, &path::encode(replay.path.square(), part)?);
    }
    Ok(())
}

/// Appends a record for each note that is not `written` yet. They follow their moves.
pub(crate) fn append_notes(bytes: &mut Vec<u8>, replay: &Replay, written: &Notes) -> Result<()> {
    for (&step, text) in replay.notes().iter().filter(|(step, _)| !written.contains_key(step)) {
        record::append(bytes, NOTE, &codec::encode(&(step as u32, text))?);
    }
    Ok(())
}

fn take_note(replay: &mut Replay, payload: &[u8]) -> Result<()> {
    let (step, text): (u32, String) = codec::decode(payload)?;
    replay.set_note(step as usize, &text)
}

pub(crate) fn append_name(bytes: &mut Vec<u8>, replay: &Replay) -> Result<()> {
    record::append(bytes, NAME, &codec::encode(&replay.name().unwrap_or_default())?);
    Ok(())
}

pub(crate) fn append_star(bytes: &mut Vec<u8>, replay: &Replay) -> Result<()> {
    record::append(bytes, STAR, &codec::encode(&replay.starred)?);
    Ok(())
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded> {
    check_preamble(bytes)?;
    let mut reader = Reader::default();
    let (mut offset, mut sound_len) = (PREAMBLE, PREAMBLE);
    let (mut new_mines_len, mut text_records) = (0, 0);
    let place = |offset: usize| move |error: Error| error.at(format_args!("mtape, byte {offset}"));
    while let Next::Record { kind, payload, len } =
        record::next(&bytes[offset..]).map_err(place(offset))?
    {
        reader.take(kind, payload).map_err(place(offset))?;
        offset += len;
        if kind == NEW_MINES {
            new_mines_len += len;
        }
        if kind == NAME || kind == NOTE {
            text_records += 1;
        }
        if reader.bitmap.is_empty() {
            sound_len = offset;
        }
    }
    match reader.replay.filter(|replay| replay.layout().is_some()) {
        Some(replay) => Ok(Decoded {
            has_superseded_text: text_records > replay.notes().len() + replay.name().iter().len(),
            replay: Replay { unknown_records: reader.unknown_records, ..replay },
            sound_len,
            new_mines_len,
        }),
        None => Err(place(offset)(Error::data("the file ends before the game begins"))),
    }
}

fn check_preamble(bytes: &[u8]) -> Result<()> {
    if !MAGIC.starts_with(&bytes[..bytes.len().min(MAGIC.len())]) {
        return Err(Error::data("not a minetape replay"));
    }
    let Some(&[low, high]) = bytes.get(MAGIC.len()..PREAMBLE) else {
        return Err(Error::data(format_args!(
            "mtape, byte {}: the file ends before the game begins",
            bytes.len()
        )));
    };
    match u16::from_le_bytes([low, high]) {
        VERSION => Ok(()),
        0 => Err(Error::data(format_args!(
            "mtape, byte {}: there is no format version 0",
            MAGIC.len()
        ))),
        newer => Err(Error::data(format_args!(
            "format version {newer} is newer than this program reads ({VERSION}); upgrade minetape"
        ))),
    }
}

#[derive(Default)]
struct Reader {
    replay: Option<Replay>,
    /// The parts so far of a layout that takes several records.
    bitmap: Vec<u8>,
    unknown_records: Vec<UnknownRecord>,
}

impl Reader {
    fn take(&mut self, kind: u8, mut payload: &[u8]) -> Result<()> {
        match (kind, &mut self.replay) {
            (HEADER, None) => {
                self.replay =
                    Some(Replay::blank(codec::decode::<v1::StoredHeader>(payload)?.try_into()?));
            }
            (GUESSES, Some(replay)) if replay.events().is_empty() => {
                replay.header.rules.kind.guesses = v1::guesses_of(codec::decode(payload)?)?;
                *replay = Replay::blank(replay.header.clone());
            }
            (RULE, Some(replay)) if replay.events().is_empty() => {
                let (name, value): (String, String) = codec::decode(payload)?;
                let kind = &mut replay.header.rules.kind;
                *kind = kind.with_rule(&name, &value).ok_or_else(|| {
                    Error::data(format_args!(
                        "the rule {name} = {value} is unknown to this program; upgrade minetape"
                    ))
                })?;
                *replay = Replay::blank(replay.header.clone());
            }
            (MINES | NEW_MINES, Some(replay)) => {
                self.bitmap.extend(codec::decode::<Vec<u8>>(payload)?);
                let size = replay.header.rules.shape.size;
                if self.bitmap.len() >= size.area().div_ceil(8) {
                    let layout = Layout::from_bitmap(size, &std::mem::take(&mut self.bitmap));
                    if kind == NEW_MINES {
                        replay.move_mines(Arc::new(layout))?;
                    } else {
                        replay.log(replay.time_ms(), Event::Mines(Arc::new(layout)))?;
                    }
                }
            }
            (EVENTS | ASSISTED, Some(replay)) if self.bitmap.is_empty() => {
                while !payload.is_empty() {
                    let entry: v1::StoredEntry = codec::take(&mut payload)?;
                    let time_ms = replay.time_ms().checked_add(entry.wait_ms);
                    let event = match (kind, Event::from(entry.event)) {
                        (EVENTS, event) => event,
                        (_, Event::Click(action, Some(cell))) => Event::Assisted(action, cell),
                        _ => return Err(Error::data("an assist's event is not on a cell")),
                    };
                    replay
                        .log(time_ms.ok_or_else(|| Error::data("the clock overflows"))?, event)?;
                }
            }
            (LOCAL_TIME, Some(replay)) => replay.header.local_time = codec::decode(payload)?,
            (STAR, Some(replay)) => replay.starred = codec::decode(payload)?,
            (NAME, Some(replay)) => replay.set_name(&codec::decode::<String>(payload)?),
            (RELAID, Some(replay)) => {
                replay.note_mines_moved(codec::decode::<u32>(payload)? as usize)?
            }
            (HEADER | MINES | EVENTS | ASSISTED | GUESSES | RULE | NEW_MINES, _) => {
                return Err(Error::data("a record is out of order"));
            }
            (ENDED, Some(replay)) => {
                replay.ended = DateTime::from_timestamp_millis(codec::decode(payload)?)
            }
            (PATH, Some(replay)) => replay.path.push_packed(payload),
            // A note that makes no sense must not cost the game.
            (NOTE, Some(replay)) => take_note(replay, payload).unwrap_or_default(),
            (_, replay) if kind & SKIPPABLE != 0 => {
                let position = replay.as_ref().map_or(0, |replay| replay.events().len());
                self.unknown_records.push(UnknownRecord {
                    position,
                    kind,
                    payload: payload.to_vec(),
                });
            }
            _ => {
                return Err(Error::data(format_args!(
                    "record kind {kind} is unknown to this program; upgrade minetape"
                )));
            }
        }
        Ok(())
    }
}
