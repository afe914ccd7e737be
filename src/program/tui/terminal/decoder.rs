//! Splits a terminal's bytes into keys, mouse reports and replies, however the reads divide them.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

use super::mouse_report::{LEGACY_START, MouseReport};
use super::reply::{STRING_STARTS, TerminalReply};
use crate::program::tui::app::LONGEST_PASTE;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// Longer than a network's hiccup, shorter than a person takes to follow Esc with `[`.
const ESCAPE_TIMEOUT: Duration = Duration::from_millis(250);
/// A reply that has stalled for this long is dropped, so that keys get through again.
const STALL: Duration = Duration::from_secs(2);
const LONGEST_SEQUENCE: usize = 512;
/// A paste is kept to one byte past its limit, which is enough to refuse it.
const KEPT_OF_PASTE: usize = PASTE_START.len() + LONGEST_PASTE + 1;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TerminalInput {
    Event(Event),
    Mouse(MouseReport),
    Answer(TerminalReply),
}

impl From<Event> for TerminalInput {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Expecting {
    /// A lone ESC is the Esc key at once.
    #[default]
    Keys,
    /// A lone ESC is held back briefly, as it may be the start of a reply.
    Answers,
}

/// How the ESC that starts the pending bytes arrived.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Escape {
    #[default]
    WithTheRest,
    AloneAndHeld,
    AloneAndDelivered,
}

/// What some bytes amount to.
enum ParseState {
    Partial,
    Whole,
    /// The last byte cannot belong to the sequence, which is lost.
    Broken,
    /// The bytes began like a sequence, but are plain keys.
    Keys,
}

#[derive(Debug, Default)]
pub(crate) struct Decoder {
    pending: Vec<u8>,
    escape: Escape,
    deadline: Option<Instant>,
    decoded: Vec<TerminalInput>,
}

impl Decoder {
    /// Takes what one read gave.
    pub(crate) fn feed(
        &mut self,
        bytes: &[u8],
        at: Instant,
        expecting: Expecting,
    ) -> Vec<TerminalInput> {
        self.decoded = self.expire(at);
        bytes.iter().for_each(|&byte| self.push(byte));
        if self.pending == [ESC] && self.escape == Escape::WithTheRest {
            self.escape = Escape::AloneAndHeld;
            if expecting == Expecting::Keys {
                self.deliver_escape();
            }
        }
        self.deadline = self.patience(expecting).map(|patience| at + patience);
        std::mem::take(&mut self.decoded)
    }

    /// When to call [`Self::expire`], if nothing more arrives.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Stops waiting for the rest of a sequence that is overdue.
    pub(super) fn expire(&mut self, now: Instant) -> Vec<TerminalInput> {
        if self.deadline.take_if(|deadline| *deadline <= now).is_some() {
            if is_answer_string(&self.pending) {
                self.take_pending();
            } else {
                self.read_as_keys();
            }
        }
        std::mem::take(&mut self.decoded)
    }

    /// How long to wait for the rest of a sequence. `None` where waiting for ever costs a key at
    /// most, or pasted text would turn into keys.
    fn patience(&self, expecting: Expecting) -> Option<Duration> {
        let is_whole_so_far = self.escape == Escape::WithTheRest;
        match self.pending[..] {
            [ESC, b'[' | b'O'] if !is_whole_so_far => Some(ESCAPE_TIMEOUT),
            [ESC, b'[' | b'O', ..] => None,
            _ if is_answer_string(&self.pending) => Some(STALL),
            [ESC, b'_' | b']' | b'P', ..] if is_whole_so_far && expecting == Expecting::Answers => {
                Some(STALL)
            }
            [ESC] | [ESC, b'_' | b']' | b'P', ..] => Some(ESCAPE_TIMEOUT),
            _ => None,
        }
    }

    fn push(&mut self, byte: u8) {
        self.pending.push(byte);
        if self.pending.starts_with(PASTE_START) {
            return self.continue_paste();
        }
        match progress(&self.pending, self.escape) {
            ParseState::Partial => {}
            ParseState::Whole => {
                let (sequence, escape) = self.take_pending();
                let answer = TerminalReply::parse(&sequence).map(TerminalInput::Answer);
                // What follows a lone ESC may have been typed, so it does not get to make a move.
                let action = || key_or_mouse(&sequence).filter(|_| escape == Escape::WithTheRest);
                self.decoded.extend(answer.or_else(action));
            }
            ParseState::Broken => {
                let (lost, _) = self.take_pending();
                // An ESC that did not end a string starts something new.
                if is_answer_string(&lost) && lost.ends_with(&[ESC, byte]) {
                    self.push(ESC);
                }
                self.push(byte);
            }
            ParseState::Keys => {
                self.pending.pop();
                self.read_as_keys();
                self.push(byte);
            }
        }
    }

    fn continue_paste(&mut self) {
        if self.pending.ends_with(PASTE_END) {
            let (paste, _) = self.take_pending();
            let text = &paste[PASTE_START.len()..paste.len() - PASTE_END.len()];
            self.decoded.push(Event::Paste(String::from_utf8_lossy(text).into_owned()).into());
        } else if self.pending.len() >= KEPT_OF_PASTE + PASTE_END.len() {
            self.pending.remove(KEPT_OF_PASTE);
        }
    }

    /// The pending bytes were Esc, or Alt with a key, and then plain keys.
    fn read_as_keys(&mut self) {
        let first_key = if self.escape == Escape::WithTheRest && self.pending.len() > 1 {
            self.decoded.extend(key_or_mouse(&self.pending[..2]));
            2
        } else {
            self.deliver_escape();
            1
        };
        let (bytes, _) = self.take_pending();
        bytes.into_iter().skip(first_key).for_each(|byte| self.push(byte));
    }

    fn deliver_escape(&mut self) {
        if std::mem::replace(&mut self.escape, Escape::AloneAndDelivered)
            != Escape::AloneAndDelivered
        {
            self.decoded.push(Event::Key(KeyCode::Esc.into()).into());
        }
    }

    fn take_pending(&mut self) -> (Vec<u8>, Escape) {
        (std::mem::take(&mut self.pending), std::mem::take(&mut self.escape))
    }
}

fn is_answer_string(bytes: &[u8]) -> bool {
    STRING_STARTS.iter().any(|start| bytes.starts_with(start))
}

/// All but the last of `bytes` were partial.
fn progress(bytes: &[u8], escape: Escape) -> ParseState {
    match *bytes {
        _ if bytes.len() > LONGEST_SEQUENCE => ParseState::Broken,
        _ if bytes.starts_with(LEGACY_START) && bytes.len() < LEGACY_START.len() + 3 => {
            ParseState::Partial
        }
        _ if bytes.starts_with(LEGACY_START) => ParseState::Whole,
        [.., BELL] | [.., ESC, b'\\'] if is_answer_string(bytes) => ParseState::Whole,
        [.., ESC, _] if is_answer_string(bytes) => ParseState::Broken,
        [.., ESC | b' '..] if is_answer_string(bytes) => ParseState::Partial,
        _ if is_answer_string(bytes) => ParseState::Broken,
        _ if STRING_STARTS.iter().chain([&PASTE_START]).any(|start| start.starts_with(bytes)) => {
            ParseState::Partial
        }
        // The Linux console's F1 is `ESC [ [ A`.
        [ESC, b'O'] | [ESC, b'[', b'['] | [ESC, b'[', .., b' '..=b'?'] => ParseState::Partial,
        [ESC, b'[' | b'O', .., b' '..=b'~'] => ParseState::Whole,
        [ESC, b'[' | b'O', ..] => ParseState::Broken,
        [ESC, ESC] | [ESC, b'_' | b']' | b'P', ..] => ParseState::Keys,
        [ESC, ..] if escape != Escape::WithTheRest => ParseState::Keys,
        [ESC, ref character @ ..] | ref character => match str::from_utf8(character) {
            Err(error) if error.error_len().is_none() => ParseState::Partial,
            Err(_) if character.len() > 1 => ParseState::Broken,
            _ => ParseState::Whole,
        },
    }
}

fn key_or_mouse(sequence: &[u8]) -> Option<TerminalInput> {
    if is_answer_string(sequence) {
        return None;
    }
    if sequence.starts_with(LEGACY_START) || matches!(sequence, [ESC, b'[', .., b'M' | b'm']) {
        return MouseReport::parse(sequence).map(TerminalInput::Mouse);
    }
    let event = terminput::Event::parse_from(sequence).ok()??;
    terminput_crossterm::to_crossterm(event).ok().map(TerminalInput::Event)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::program::settings::Key;
    use crate::testing::seeded;

    const ANSWERS: &str = "\x1b_Gi=1;OK\x1b\\\x1bP>|foot(1.13.1)\x1b\\\x1b[?1016;2$y\x1b]11;rgb:ff/ff/ff\x1b\\\x1b[?62;4c";

    /// Feeds pieces that come `gap_ms` apart, and then waits. Returns all that came of them.
    fn decode<'a>(
        pieces: impl IntoIterator<Item = &'a [u8]>,
        gap_ms: u64,
        expecting: Expecting,
    ) -> Vec<TerminalInput> {
        let (mut decoder, mut now, mut inputs) = (Decoder::default(), Instant::now(), Vec::new());
        for piece in pieces {
            now += Duration::from_millis(gap_ms);
            inputs.extend(decoder.feed(piece, now, expecting));
        }
        inputs.extend(decoder.expire(now + STALL));
        inputs
    }

    /// `|` parts the pieces of `input`, and spaces the names of the keys.
    #[track_caller]
    fn assert_keys(input: &str, gap_ms: u64, expected: &str) {
        let expected: Vec<Key> = expected.split(' ').map(|name| name.parse().unwrap()).collect();
        for expecting in [Expecting::Keys, Expecting::Answers] {
            let inputs = decode(input.split('|').map(str::as_bytes), gap_ms, expecting);
            let keys = inputs.into_iter().filter_map(|input| match input {
                TerminalInput::Event(Event::Key(key)) => Some(Key::from(key)),
                TerminalInput::Mouse(report) => panic!("{report:?}"),
                _ => None,
            });
            assert_eq!(keys.collect::<Vec<_>>(), expected, "{input:?} {expecting:?}");
        }
    }

    #[test]
    fn keys_are_read_as_terminals_send_them() {
        assert_keys("aZ王\r\t\x7f\x03 ", 0, "a Z 王 enter tab backspace ctrl-c space");
        assert_keys(
            "\x1b[A\x1bOD\x1b[1;2C\x1b[5~\x1b[[A\x1b[Z",
            0,
            "up left shift-right pageup f1 shift-tab",
        );
        assert_keys("\x1bx\x1bé\x1b]x\x1b_", 0, "alt-x alt-é alt-] x alt-_");
        assert_keys("\x1b\x1b[B\x1b", 0, "esc down esc");
        assert_keys("\x1b[1;|2C", 5000, "shift-right");
    }

    #[test]
    fn keys_that_follow_esc_are_not_swallowed() {
        assert_keys("\x1b|q", 30, "esc q");
        assert_keys("\x1b|]|1|f", 30, "esc ] 1 f");
        assert_keys("\x1b|_", 30, "esc _");
        assert_keys("\x1b|[A", 600, "esc [ A");
    }

    #[test]
    fn the_rest_of_a_split_sequence_makes_no_move() {
        for rest in ["[A", "OD", "[1;2C", "[<0;12;7m", "[M nq", "[[A"] {
            let inputs = decode([b"\x1b", rest.as_bytes(), b"f"], 30, Expecting::Keys);
            let keys = [KeyCode::Esc, KeyCode::Char('f')];
            assert_eq!(inputs, keys.map(|key| Event::Key(key.into()).into()), "{rest}");
        }
    }

    #[test]
    fn an_answer_that_breaks_off_gives_the_keyboard_back() {
        assert_keys("\x1b_Gi=1;|f", 2500, "f");
        assert_keys("\x1b_Gi=1;\x03", 0, "ctrl-c");
        assert_keys("\x1b]11;rgb:\x1b[A", 0, "up");
        assert_keys("\x1b[?62;\r", 0, "enter");
    }

    #[test]
    fn a_paste_is_whole_up_to_its_limit_and_past_that_is_kept_just_too_long() {
        for (len, kept) in [(LONGEST_PASTE, LONGEST_PASTE), (LONGEST_PASTE + 99, LONGEST_PASTE + 1)]
        {
            let fed = vec![b'n'; 200];
            let pending = [PASTE_START, &vec![b'n'; len - fed.len()]].concat();
            let mut decoder = Decoder { pending, ..Decoder::default() };
            let inputs = decoder.feed(&[&fed, PASTE_END].concat(), Instant::now(), Expecting::Keys);
            assert!(
                matches!(&inputs[..], [TerminalInput::Event(Event::Paste(text))] if text.len() == kept)
            );
        }
    }

    #[test]
    fn answers_in_pieces_of_any_size_come_out_whole_among_keys() {
        let input = format!("j{ANSWERS}k");
        let whole = decode([input.as_bytes()], 0, Expecting::Answers);
        assert!(matches!(
            whole[..],
            [
                TerminalInput::Event(_),
                TerminalInput::Answer(TerminalReply::HasKitty),
                _,
                _,
                _,
                _,
                TerminalInput::Event(_)
            ]
        ));
        for size in 1..input.len() {
            assert_eq!(
                decode(input.as_bytes().chunks(size), 200, Expecting::Answers),
                whole,
                "{size}"
            );
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]
        #[test]
        fn ctrl_c_gets_through_after_any_noise(pieces in prop::collection::vec("(\x1b|\x1b\\[|[\\]_GP>|O1;:<?$Mmuc~\\\\é\x07-]|0|99999){0,8}", 0..6)) {
            let pieces = pieces.iter().map(String::as_bytes).chain([&b"\x03\x03\x03\x03"[..]]);
            let last = decode(pieces, 100, Expecting::Answers).pop();
            let ctrl_c: Key = "ctrl-c".parse().unwrap();
            prop_assert!(matches!(last, Some(TerminalInput::Event(Event::Key(key))) if Key::from(key) == ctrl_c));
        }
    }
}
