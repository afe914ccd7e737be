//! The main loop's end of the channel, where bytes become input.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyEvent};

use super::decoder::{Decoder, Expecting, TerminalInput};
use super::input::{Arrival, LoopMessage};
use super::key_burst::KeyBurst;

/// What a burst of keys from the Windows console stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bursts {
    /// Each key is handed out as soon as it comes.
    AreKeys,
    ArePastes,
}

pub(super) struct Inbox {
    arrivals: Receiver<Arrival>,
    /// What has been taken from the channel to see when it arrived.
    waiting: VecDeque<Arrival>,
    decoder: Decoder,
    decoded: VecDeque<LoopMessage>,
}

impl Inbox {
    pub(super) fn new(arrivals: Receiver<Arrival>) -> Self {
        Self {
            arrivals,
            waiting: VecDeque::new(),
            decoder: Decoder::default(),
            decoded: VecDeque::new(),
        }
    }

    /// The moment up to which all input has been handed out. Clocks never go back, so one that ran
    /// past input that is still waiting would give it a later time than that of its arrival.
    pub(super) fn caught_up_to(&mut self) -> Instant {
        let now = Instant::now();
        self.waiting.extend(self.arrivals.try_iter());
        let decoded = self.decoded.iter().filter_map(LoopMessage::input_time);
        decoded.chain(self.waiting.iter().filter_map(Arrival::input_time)).next().unwrap_or(now)
    }

    /// Waits for `longest` at most. It may return `None` sooner.
    pub(super) fn next(
        &mut self,
        longest: Duration,
        expecting: Expecting,
        bursts: Bursts,
    ) -> Option<LoopMessage> {
        if self.decoded.is_empty() {
            let due =
                self.decoder.deadline().map(|due| due.saturating_duration_since(Instant::now()));
            let wait = due.map_or(longest, |due| due.min(longest));
            let (inputs, at): (Vec<TerminalInput>, _) = match self.receive(wait) {
                Some(Arrival::Key(key, at)) => {
                    let paste = match bursts {
                        Bursts::AreKeys => None,
                        Bursts::ArePastes => self.take_paste(key, at),
                    };
                    (vec![paste.map_or(Event::Key(key), Event::Paste).into()], at)
                }
                Some(Arrival::Message(message)) => return Some(message),
                Some(Arrival::Bytes(bytes, at)) => (self.decoder.feed(&bytes, at, expecting), at),
                None => (self.decoder.expire(Instant::now()), Instant::now()),
            };
            self.decoded.extend(inputs.into_iter().map(|input| LoopMessage::Input(input, at)));
        }
        self.decoded.pop_front()
    }

    fn receive(&mut self, wait: Duration) -> Option<Arrival> {
        self.waiting.pop_front().or_else(|| self.arrivals.recv_timeout(wait).ok())
    }

    /// Takes the keys of a paste that begins with `first`. All else stays waiting, in its order.
    fn take_paste(&mut self, first: KeyEvent, at: Instant) -> Option<String> {
        let mut burst = KeyBurst::starting_with(first, at)?;
        let mut held = Vec::new();
        while let Some(arrival) =
            self.receive(burst.deadline().saturating_duration_since(Instant::now()))
        {
            match arrival {
                Arrival::Key(key, at) if !burst.add(key, at) => {
                    self.waiting.push_front(arrival);
                    break;
                }
                Arrival::Key(..) if burst.is_paste() => {}
                _ => held.push(arrival),
            }
        }
        if burst.is_paste() {
            held.retain(|arrival| !matches!(arrival, Arrival::Key(..)));
        }
        held.into_iter().rev().for_each(|arrival| self.waiting.push_front(arrival));
        burst.into_paste()
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyCode, KeyEventKind, KeyModifiers};

    use super::*;

    /// What crossterm makes of the records with which the Windows console types a character.
    fn console_keys(typed: char) -> Vec<KeyEvent> {
        use KeyEventKind::{Press, Release};
        let (code, modifiers, kinds): (_, _, &[_]) = match typed {
            '\r' => (KeyCode::Enter, KeyModifiers::NONE, &[Press, Release]),
            '\x1b' => (KeyCode::Esc, KeyModifiers::NONE, &[Press, Release]),
            'A'..='Z' | '#' => (KeyCode::Char(typed), KeyModifiers::SHIFT, &[Press, Release]),
            // On a German keyboard this takes AltGr.
            '@' => {
                (KeyCode::Char('@'), KeyModifiers::CONTROL | KeyModifiers::ALT, &[Press, Release])
            }
            // That keyboard has no key for this.
            'ñ' => (KeyCode::Char('ñ'), KeyModifiers::NONE, &[Release]),
            _ => (KeyCode::Char(typed), KeyModifiers::NONE, &[Press, Release]),
        };
        kinds.iter().map(|&kind| KeyEvent::new_with_kind(code, modifiers, kind)).collect()
    }

    /// Types pieces that `|` parts, `gap_ms` apart, with a job's wake-up after every character.
    /// Returns the keys that went down, and the pastes in brackets.
    fn received(input: &str, gap_ms: u64, bursts: Bursts) -> String {
        let (sender, arrivals) = std::sync::mpsc::channel();
        let (mut at, mut wakes) = (Instant::now(), 0);
        for piece in input.split('|') {
            for typed in piece.chars() {
                for key in console_keys(typed) {
                    sender.send(Arrival::Key(key, at)).unwrap();
                }
                sender.send(LoopMessage::Wake.into()).unwrap();
                wakes += 1;
            }
            at += Duration::from_millis(gap_ms);
        }
        drop(sender);
        let (mut inbox, mut received) = (Inbox::new(arrivals), Vec::new());
        while let Some(message) = inbox.next(Duration::ZERO, Expecting::Keys, bursts) {
            match message {
                LoopMessage::Input(TerminalInput::Event(Event::Paste(text)), _) => {
                    received.push(format!("[{text}]"))
                }
                LoopMessage::Input(TerminalInput::Event(Event::Key(key)), _) if key.is_press() => {
                    received.push(key.code.to_string())
                }
                LoopMessage::Wake => wakes -= 1,
                _ => {}
            }
        }
        assert_eq!(wakes, 0);
        received.join(" ")
    }

    #[test]
    fn a_burst_of_console_keys_is_one_paste() {
        for (input, gap_ms, expected) in [
            ("1.#\r.2F", 0, "[1.#\n.2F]"),
            ("ñ Ada@ü ññ\rquit", 0, "[ñ Ada@ü ññ\nquit]"),
            ("in two |pieces", 60, "[in two pieces]"),
            ("x|pasted|y", 200, "x [pasted] y"),
            ("pasted\x1bx", 0, "[pasted] Esc x"),
        ] {
            assert_eq!(received(input, gap_ms, Bursts::ArePastes), expected, "{input:?}");
        }
    }

    #[test]
    fn typing_is_no_paste_and_nor_is_a_burst_where_no_text_is_taken() {
        assert_eq!(received("1|1|1|1", 33, Bursts::ArePastes), "1 1 1 1");
        assert_eq!(received("12|34", 60, Bursts::ArePastes), "1 2 3 4");
        assert_eq!(received("hjkl", 0, Bursts::AreKeys), "h j k l");
    }

    #[test]
    fn time_passes_no_input_that_is_waiting() {
        let (sender, arrivals) = std::sync::mpsc::channel();
        let mut inbox = Inbox::new(arrivals);
        let [first, second] = [2, 1].map(|ago| Instant::now() - Duration::from_millis(ago));
        sender.send(Arrival::Bytes(b"ab".to_vec(), first)).unwrap();
        sender.send(LoopMessage::Wake.into()).unwrap();
        sender.send(Arrival::Bytes(b"c".to_vec(), second)).unwrap();
        for expected in [first, first, second, second] {
            assert_eq!(inbox.caught_up_to(), expected);
            assert!(inbox.next(Duration::ZERO, Expecting::Keys, Bursts::AreKeys).is_some());
        }
        assert!(inbox.caught_up_to() > second);
    }
}
