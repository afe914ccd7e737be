//! Keys, as terminals send them and as the settings name them.

use std::fmt;
use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::key_layouts::in_qwerty;
use crate::error::{Error, Result};
use crate::text::user_text::is_unprintable;

const NAMED: [(&str, KeyCode); 15] = [
    ("space", KeyCode::Char(' ')),
    ("enter", KeyCode::Enter),
    ("tab", KeyCode::Tab),
    ("esc", KeyCode::Esc),
    ("backspace", KeyCode::Backspace),
    ("delete", KeyCode::Delete),
    ("insert", KeyCode::Insert),
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("pageup", KeyCode::PageUp),
    ("pagedown", KeyCode::PageDown),
];
const PREFIXES: [(&str, KeyModifiers); 3] = [
    ("ctrl-", KeyModifiers::CONTROL),
    ("alt-", KeyModifiers::ALT),
    ("shift-", KeyModifiers::SHIFT),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    pub code: KeyCode,
    pub(crate) modifiers: KeyModifiers,
}

impl Key {
    /// Terminals disagree on whether `H` comes with Shift, so a character never has it.
    fn new(code: KeyCode, modifiers: KeyModifiers) -> Self {
        match code {
            KeyCode::Char(c) => {
                let c = match modifiers {
                    held if held.contains(KeyModifiers::CONTROL) => c.to_ascii_lowercase(),
                    held if held.contains(KeyModifiers::SHIFT) => c.to_ascii_uppercase(),
                    _ => c,
                };
                Self { code: KeyCode::Char(c), modifiers: modifiers - KeyModifiers::SHIFT }
            }
            KeyCode::BackTab => {
                Self { code: KeyCode::Tab, modifiers: modifiers | KeyModifiers::SHIFT }
            }
            _ => Self { code, modifiers },
        }
    }

    /// The character that this key types into a field.
    pub(crate) fn typed(self) -> Option<char> {
        let key = self.without_alt_gr();
        key.code.as_char().filter(|&c| key.modifiers.is_empty() && !is_unprintable(c))
    }

    /// Windows reports AltGr as Ctrl and Alt, with the character that it made. That is never a
    /// plain letter, a digit or a space, so those are real shortcuts.
    fn without_alt_gr(self) -> Self {
        let is_alt_gr = self.modifiers == KeyModifiers::CONTROL | KeyModifiers::ALT
            && self.code.as_char().is_some_and(|c| !c.is_ascii_alphanumeric() && c != ' ');
        if is_alt_gr { Self { modifiers: KeyModifiers::NONE, ..self } } else { self }
    }

    fn map_char(self, change: impl Fn(char) -> Option<char>) -> Self {
        let changed = self.code.as_char().and_then(change);
        Self { code: changed.map_or(self.code, KeyCode::Char), ..self }
    }

    fn lowercase(self) -> Self {
        self.map_char(|c| c.to_lowercase().next())
    }

    pub(super) fn is_capital(self) -> bool {
        self.typed().is_some_and(char::is_uppercase)
    }

    /// What the player may have meant by this key, the likeliest first.
    pub(super) fn readings(self) -> [Self; 5] {
        let plain = self.without_alt_gr();
        let latin = plain.map_char(in_qwerty);
        [self, plain, plain.lowercase(), latin, latin.lowercase()]
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        Self::new(event.code, event.modifiers)
    }
}

impl FromStr for Key {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (mut rest, mut modifiers) = (text, KeyModifiers::NONE);
        while let Some((prefix, modifier)) = PREFIXES.iter().find(|(prefix, _)| {
            rest.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
        }) {
            (rest, modifiers) = (&rest[prefix.len()..], modifiers | *modifier);
        }
        let character = rest.parse().ok().filter(|&c| !is_unprintable(c)).map(KeyCode::Char);
        let named =
            NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(rest)).map(|&(_, code)| code);
        let function = rest
            .strip_prefix(['f', 'F'])
            .and_then(|n| n.parse().ok())
            .filter(|n| (1..=24).contains(n));
        match character.or(named).or(function.map(KeyCode::F)) {
            Some(code) => Ok(Self::new(code, modifiers)),
            None => Err(Error::data(format_args!(
                "`{text}` is not a key; write keys like \"f\", \"space\" or \"ctrl-s\""
            ))),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (prefix, _) in
            PREFIXES.iter().filter(|(_, modifier)| self.modifiers.contains(*modifier))
        {
            f.write_str(prefix)?;
        }
        match (NAMED.iter().find(|(_, code)| *code == self.code), self.code) {
            (Some((name, _)), _) => f.write_str(name),
            (None, KeyCode::F(number)) => write!(f, "f{number}"),
            (None, code) => write!(f, "{code}"),
        }
    }
}
