//! On Windows crossterm makes no paste event, so a paste is keys that come faster than anyone types.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

use crate::program::settings::Key;
use crate::program::tui::app::LONGEST_PASTE;

/// Two fingers can land together, so two characters are not yet a paste.
const SHORTEST_PASTE: usize = 3;
/// Well under the 33 ms at which a held key repeats.
const GAP_TO_START: Duration = Duration::from_millis(10);
/// A long paste reaches the console in pieces.
const GAP_TO_GO_ON: Duration = Duration::from_millis(100);

pub(super) struct KeyBurst {
    text: String,
    /// The last key that went down.
    pressed: Option<KeyCode>,
    last_typed_at: Instant,
}

impl KeyBurst {
    /// `None` if the key types nothing.
    pub(super) fn starting_with(key: KeyEvent, at: Instant) -> Option<Self> {
        let mut burst = Self { text: String::new(), pressed: None, last_typed_at: at };
        (burst.add(key, at) && !burst.text.is_empty()).then_some(burst)
    }

    /// When the burst is over, unless another key has come.
    pub(super) fn deadline(&self) -> Instant {
        self.last_typed_at + if self.is_paste() { GAP_TO_GO_ON } else { GAP_TO_START }
    }

    /// Takes the key if it belongs to the burst, and returns whether it did.
    pub(super) fn add(&mut self, key: KeyEvent, at: Instant) -> bool {
        if at > self.deadline() {
            return false;
        }
        let typed = match (key.kind, key.code) {
            // A character that the keyboard lacks comes as an Alt code, which is a lone release.
            (KeyEventKind::Release, KeyCode::Char(c))
                if !c.is_ascii() && self.pressed != Some(key.code) =>
            {
                Some(c)
            }
            (KeyEventKind::Release, _) => return true,
            (_, KeyCode::Enter) => Some('\n'),
            (_, KeyCode::Tab) => Some('\t'),
            _ => Key::from(key).typed(),
        };
        let Some(typed) = typed else { return false };
        self.pressed = (key.kind != KeyEventKind::Release).then_some(key.code);
        self.last_typed_at = at;
        // Just past the limit is enough to refuse it.
        if self.text.len() <= LONGEST_PASTE {
            self.text.push(typed);
        }
        true
    }

    pub(super) fn is_paste(&self) -> bool {
        self.text.chars().nth(SHORTEST_PASTE - 1).is_some()
    }

    pub(super) fn into_paste(self) -> Option<String> {
        self.is_paste().then_some(self.text)
    }
}
