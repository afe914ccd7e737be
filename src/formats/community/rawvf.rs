//! RAWVF: the community's text form of a replay.

use chrono::{DateTime, NaiveDateTime};

use super::{GameMode, RecordedInput, RecordedStart, Recording, SQUARE, avf, other_rules};
use crate::board::{Layout, Size};
use crate::error::{Error, Result};
use crate::formats::text::utf8_or_legacy;
use crate::game::Gesture;

pub(crate) const NAMES: [(&str, RecordedInput); 9] = [
    ("mv", RecordedInput::Mouse(Gesture::Move)),
    ("lc", RecordedInput::Mouse(Gesture::LeftDown)),
    ("lr", RecordedInput::Mouse(Gesture::LeftUp)),
    ("rc", RecordedInput::Mouse(Gesture::RightDown)),
    ("rr", RecordedInput::Mouse(Gesture::RightUp)),
    ("mc", RecordedInput::Mouse(Gesture::MiddleDown)),
    ("mr", RecordedInput::Mouse(Gesture::MiddleUp)),
    ("sc", RecordedInput::Mouse(Gesture::ShiftDown)),
    ("mt", RecordedInput::SwitchQuestionMarks),
];

fn key_and_value(line: &str) -> Option<(&str, &str)> {
    line.split_once(':').map(|(key, value)| (key.trim(), value.trim()))
}

pub(crate) fn looks_like_rawvf(start: &str) -> bool {
    let has = |wanted: &str| {
        start.lines().filter_map(key_and_value).any(|(key, _)| key.eq_ignore_ascii_case(wanted))
    };
    has("rawvf_version") || (has("board") && has("width"))
}

fn fault(line: usize, cause: impl std::fmt::Display) -> Error {
    Error::data(format_args!("RAWVF, line {line}: {cause}"))
}

/// The values of the keys that matter, each with its line.
struct KeyValues<'a> {
    values: [Option<(usize, &'a str)>; KEYS.len()],
    board_line: usize,
}

const KEYS: [&str; 12] = [
    "Width",
    "Height",
    "Mines",
    "Marks",
    "QuestionMarks",
    "SquareSize",
    "SuperClick",
    "Level",
    "Mode",
    "Player",
    "Timestamp",
    "Status",
];

impl<'a> KeyValues<'a> {
    fn read(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Result<Self> {
        let mut header = Self { values: [None; KEYS.len()], board_line: 1 };
        for (number, line) in lines {
            header.board_line = number;
            let Some((key, value)) = key_and_value(line) else { continue };
            if key.eq_ignore_ascii_case("board") {
                return Ok(header);
            }
            if let Some(known) = KEYS.iter().position(|known| known.eq_ignore_ascii_case(key)) {
                header.values[known] = Some((number, value));
            }
        }
        Err(fault(header.board_line, "the file ends before its `Board:` line"))
    }

    fn get(&self, key: &str) -> Option<(usize, &'a str)> {
        self.values[KEYS.iter().position(|&known| known == key)?]
    }

    fn is(&self, key: &str, wanted: &str) -> bool {
        self.get(key).is_some_and(|(_, value)| value.eq_ignore_ascii_case(wanted))
    }

    fn number(&self, key: &str, least: usize) -> Result<usize> {
        let (line, value) = self.get(key).ok_or_else(|| {
            fault(self.board_line, format_args!("there is no `{key}:` before the board"))
        })?;
        let number = value.parse().ok().filter(|number| (least..=1_000_000).contains(number));
        number.ok_or_else(|| {
            fault(line, format_args!("{key} is not a whole number from {least} to 1000000"))
        })
    }
}

pub(crate) fn read(data: &[u8]) -> Result<Recording> {
    let text = utf8_or_legacy(data);
    let text = if text.contains('\n') { text } else { text.replace('\r', "\n").into() };
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let header = KeyValues::read(&mut lines)?;
    if header.is("Level", "Marathon") {
        return Err(other_rules("RAWVF", "Level: Marathon"));
    }
    let mode = match header.get("Mode") {
        None | Some((_, "")) => GameMode::CLASSIC,
        Some((_, name)) => GameMode::of_rawvf_name(name)?,
    };
    let mut recording = Recording {
        square: if header.get("SquareSize").is_some() {
            header.number("SquareSize", 1)? as i32
        } else {
            SQUARE
        },
        question_marks: header.is("Marks", "on") || header.is("QuestionMarks", "on"),
        left_click_chords: header.is("SuperClick", "on"),
        player: header.get("Player").map(|(_, name)| name.to_owned()),
        started: header.get("Timestamp").and_then(|(_, text)| timestamp(text)),
        mode,
        if_unfinished: cut_short(&header),
        ..Recording::new(read_board(&header, &mut lines)?)
    };
    for (number, line) in lines {
        read_event(line, &mut recording).map_err(|error| fault(number, error))?;
    }
    Ok(recording)
}

/// The error for events that end early. Only the header's `Status` reveals a file cut between
/// lines.
fn cut_short(header: &KeyValues) -> Option<Error> {
    let outcome = ["won", "lost"].into_iter().find(|outcome| header.is("Status", outcome))?;
    let (line, _) = header.get("Status")?;
    Some(fault(line, format_args!("the game was {outcome}, but the events end before it does")))
}

/// Parses `Timestamp`, which has no fixed format. Only unambiguous forms are accepted.
fn timestamp(text: &str) -> Option<RecordedStart> {
    let local = || {
        ["%Y-%m-%d %H:%M:%S%.f", "%Y-%m-%dT%H:%M:%S%.f"]
            .into_iter()
            .find_map(|form| NaiveDateTime::parse_from_str(text, form).ok())
            .or_else(|| avf::timestamp(text))
    };
    let unix = || {
        text.parse::<u32>()
            .ok()
            .filter(|_| text.len() >= 9)
            .and_then(|seconds| super::unix_micros(u64::from(seconds) * 1_000_000))
    };
    let instant = DateTime::parse_from_rfc3339(text).ok().or_else(unix);
    instant.map(RecordedStart::Instant).or_else(|| local().map(RecordedStart::LocalTime))
}

fn read_board<'a>(
    header: &KeyValues,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Layout> {
    let size = Size::new(header.number("Width", 1)?, header.number("Height", 1)?)
        .map_err(|error| fault(header.board_line, error))?;
    let (mut mines, mut last_line) = (Vec::with_capacity(size.area()), header.board_line);
    for _ in 0..size.height() {
        let (number, row) =
            lines.next().ok_or_else(|| fault(last_line, "the file ends inside the board"))?;
        if row.chars().count() != size.width() {
            return Err(fault(
                number,
                format_args!(
                    "this row of the board has {} cells, not {}",
                    row.chars().count(),
                    size.width()
                ),
            ));
        }
        mines.extend(row.chars().map(|c| c == '*'));
        last_line = number;
    }
    let layout = Layout::from_fn(size, |index| mines[index]);
    if header.get("Mines").is_none() {
        return Ok(layout);
    }
    let declared = header.number("Mines", 0)?;
    match layout.shape().mines {
        found if found == declared => Ok(layout),
        found => Err(fault(
            header.board_line,
            format_args!("the board has {found} mines, not the {declared} declared"),
        )),
    }
}

/// Reads `seconds event [column row] (x y)`, and skips any line that is no mouse event.
fn read_event(line: &str, recording: &mut Recording) -> Result<()> {
    let mut words = line.split_ascii_whitespace();
    let (Some(time), Some(name)) = (words.next(), words.next()) else { return Ok(()) };
    let Some(&(_, input)) = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) else {
        return Ok(());
    };
    let time_ms =
        milliseconds(time).ok_or_else(|| Error::data("the time is not a number of seconds"))?;
    let pixels = || {
        let mut numbers = line.split_once('(')?.1.split_once(')')?.0.split_ascii_whitespace();
        Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
    };
    let position = match input {
        RecordedInput::Mouse(_) => pixels(),
        RecordedInput::SwitchQuestionMarks => Some((0, 0)),
    };
    let (x, y) =
        position.ok_or_else(|| Error::data("the event has no position of the form (x y)"))?;
    recording.push(time_ms, input, x, y)
}

/// Parses seconds digit by digit, since a float would turn 1.001 s into 1000 ms. Negatives give 0.
fn milliseconds(text: &str) -> Option<u32> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let thousandths = fraction
        .chars()
        .chain("000".chars())
        .take(3)
        .try_fold(0, |sum, digit| Some(sum * 10 + digit.to_digit(10)?))?;
    let time_ms = whole.parse::<u32>().ok()?.checked_mul(1000)?.checked_add(thousandths)?;
    Some(if text.starts_with('-') { 0 } else { time_ms })
}
