//! On a slow link an escape sequence can arrive in two parts, and crossterm then reports Esc and
//! some ordinary keys. `ESC [ A` would move the cursor, and a mouse report could dig or quit.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

/// Longer than a network's hiccup, shorter than a person takes to follow Esc with `[`.
const PATIENCE: Duration = Duration::from_millis(250);

#[derive(Debug, Default)]
enum State {
    #[default]
    Plain,
    AfterEscape,
    /// After `ESC [`, with the parameters so far.
    Sequence(String),
    /// This many characters still belong to the sequence.
    Counted(u8),
    /// A paste whose first_screen bracket was split. crossterm hides the closing one.
    Paste,
}

#[derive(Debug, Default)]
pub(crate) struct SplitEscape {
    state: State,
    last: Option<Instant>,
}

impl SplitEscape {
    /// Whether `event` is a fragment of a sequence.
    pub(crate) fn swallows(&mut self, event: &Event, at: Instant) -> bool {
        let Event::Key(key) = event else { return false };
        if key.is_release() {
            return false;
        }
        if self.last.replace(at).is_some_and(|last| at.duration_since(last) > PATIENCE) {
            self.state = State::Plain;
        }
        let (next, swallowed) = match (std::mem::take(&mut self.state), key.code) {
            (State::Paste, _) => (State::Paste, true),
            (_, KeyCode::Esc) => (State::AfterEscape, false),
            (State::AfterEscape, KeyCode::Char('[')) => (State::Sequence(String::new()), true),
            (State::AfterEscape, KeyCode::Char('O')) => (State::Counted(1), true),
            (State::Sequence(seen), KeyCode::Char(c)) => match (seen.as_str(), c) {
                ("", 'M') => (State::Counted(3), true),
                ("", '[') => (State::Counted(1), true),
                ("200", '~') => (State::Paste, true),
                (_, '@'..='~') => (State::Plain, true),
                _ => (State::Sequence(format!("{seen}{c}")), true),
            },
            (State::Counted(1), _) => (State::Plain, true),
            (State::Counted(left), _) => (State::Counted(left - 1), true),
            _ => (State::Plain, false),
        };
        self.state = next;
        swallowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passed(after_escape: &str, delay_ms: u64) -> String {
        let (mut filter, start) = (SplitEscape::default(), Instant::now());
        assert!(!filter.swallows(&Event::Key(KeyCode::Esc.into()), start));
        let at = start + Duration::from_millis(delay_ms);
        after_escape
            .chars()
            .filter(|&c| !filter.swallows(&Event::Key(KeyCode::Char(c).into()), at))
            .collect()
    }

    #[test]
    fn only_the_rest_of_a_sequence_is_swallowed() {
        for sequence in ["[A", "OD", "[1;2C", "[<0;12;7m", "[M nq", "[[A", ""] {
            assert_eq!(passed(&format!("{sequence}f"), 30), "f", "{sequence}");
        }
        assert_eq!(passed("[200~n q", 30), "");
        assert_eq!(passed("[A", 600), "[A");
    }
}
