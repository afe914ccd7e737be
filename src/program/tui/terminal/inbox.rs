//! The main loop's end of the channel, where bytes become input.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::decoder::{Decoder, Expecting, TerminalInput};
use super::input::{Arrival, LoopMessage};

pub(super) struct Inbox {
    arrivals: Receiver<Arrival>,
    decoder: Decoder,
    decoded: VecDeque<LoopMessage>,
}

impl Inbox {
    pub(super) fn new(arrivals: Receiver<Arrival>) -> Self {
        Self { arrivals, decoder: Decoder::default(), decoded: VecDeque::new() }
    }

    /// Waits for `longest` at most. It may return `None` sooner.
    pub(super) fn next(&mut self, longest: Duration, expecting: Expecting) -> Option<LoopMessage> {
        if self.decoded.is_empty() {
            let due =
                self.decoder.deadline().map(|due| due.saturating_duration_since(Instant::now()));
            let (inputs, at): (Vec<TerminalInput>, _) =
                match self.arrivals.recv_timeout(due.map_or(longest, |due| due.min(longest))) {
                    Ok(Arrival::Message(message)) => return Some(message),
                    Ok(Arrival::Bytes(bytes, at)) => (self.decoder.feed(&bytes, at, expecting), at),
                    Err(_) => (self.decoder.expire(Instant::now()), Instant::now()),
                };
            self.decoded.extend(inputs.into_iter().map(|input| LoopMessage::Input(input, at)));
        }
        self.decoded.pop_front()
    }
}
