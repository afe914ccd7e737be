//! The main loop's end of the channel, where bytes become input.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::decoder::{Decoder, Expecting, TerminalInput};
use super::input::{Arrival, LoopMessage};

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
    pub(super) fn next(&mut self, longest: Duration, expecting: Expecting) -> Option<LoopMessage> {
        if self.decoded.is_empty() {
            let due =
                self.decoder.deadline().map(|due| due.saturating_duration_since(Instant::now()));
            let wait = due.map_or(longest, |due| due.min(longest));
            let arrival =
                self.waiting.pop_front().or_else(|| self.arrivals.recv_timeout(wait).ok());
            let (inputs, at): (Vec<TerminalInput>, _) = match arrival {
                Some(Arrival::Message(message)) => return Some(message),
                Some(Arrival::Bytes(bytes, at)) => (self.decoder.feed(&bytes, at, expecting), at),
                None => (self.decoder.expire(Instant::now()), Instant::now()),
            };
            self.decoded.extend(inputs.into_iter().map(|input| LoopMessage::Input(input, at)));
        }
        self.decoded.pop_front()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
            assert!(inbox.next(Duration::ZERO, Expecting::Keys).is_some());
        }
        assert!(inbox.caught_up_to() > second);
    }
}
