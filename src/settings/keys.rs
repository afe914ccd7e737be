//! Keys, and which command each one gives.

use std::fmt;
use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::key_layouts::in_qwerty;
use super::key_table::{Command, Context, KeyRow, TABLE};
use crate::error::{Error, Result};
use crate::user_text::is_unprintable;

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

    fn is_capital(self) -> bool {
        self.typed().is_some_and(char::is_uppercase)
    }

    /// What the player may have meant by this key, the likeliest first.
    fn readings(self) -> [Self; 5] {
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

/// The live bindings: the table's defaults, patched by the player's.
#[derive(Clone, Debug)]
pub(crate) struct Keymap {
    keys: Vec<Vec<Key>>,
    chosen: Vec<Command>,
}

impl Default for Keymap {
    fn default() -> Self {
        let defaults =
            |row: &KeyRow| row.default_keys.split(' ').filter_map(|key| key.parse().ok()).collect();
        Self { keys: TABLE.iter().map(defaults).collect(), chosen: Vec::new() }
    }
}

impl Keymap {
    /// Gives `command` these keys, taking them from the defaults of any command on the same screens.
    pub(crate) fn bind(&mut self, command: Command, keys: Vec<Key>) -> Result<()> {
        let shares_a_screen = |row: &&KeyRow| {
            row.command != command
                && row.contexts.iter().any(|context| command.row().contexts.contains(context))
        };
        for other in TABLE.iter().filter(shares_a_screen) {
            let held = &mut self.keys[other.command as usize];
            if let Some(key) = held
                .iter()
                .find(|key| keys.contains(key))
                .filter(|_| self.chosen.contains(&other.command))
            {
                return Err(Error::data(format_args!(
                    "`{key}` is given to both `{}` and `{}`",
                    other.name,
                    command.row().name
                )));
            }
            held.retain(|key| !keys.contains(key));
        }
        self.keys[command as usize] = keys;
        self.chosen.push(command);
        Ok(())
    }

    /// The command that has this key, or else the key that Caps Lock, AltGr or the layout disguised.
    pub(crate) fn command(&self, context: Context, key: Key) -> Option<Command> {
        self.binding(context, key).map(|(_, command)| command)
    }

    fn binding(&self, context: Context, key: Key) -> Option<(Key, Command)> {
        key.readings().into_iter().find_map(|reading| {
            let has_it = |&command: &Command| self.keys(command).contains(&reading);
            Some((reading, Self::commands(context).find(has_it)?))
        })
    }

    /// Terminals send the same for Caps Lock as for Shift. If `key` suggests Caps Lock, this gives
    /// a capital that will then not do what its small letter does, and what it does instead.
    pub(crate) fn caps_lock_trap(&self, context: Context, key: Key) -> Option<(Key, Command)> {
        let (bound, _) = self.binding(context, key)?;
        if !key.is_capital() || bound.is_capital() {
            return None;
        }
        Self::commands(context).find_map(|command| {
            Some((*self.keys(command).iter().find(|key| key.is_capital())?, command))
        })
    }

    pub(crate) fn commands(context: Context) -> impl Iterator<Item = Command> {
        TABLE.iter().filter(move |row| row.contexts.contains(&context)).map(|row| row.command)
    }

    pub(crate) fn keys(&self, command: Command) -> &[Key] {
        &self.keys[command as usize]
    }

    /// The command's first key, for prompts.
    pub(crate) fn name(&self, command: Command) -> String {
        self.keys(command).first().map_or_else(|| "(no key)".to_owned(), Key::to_string)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_key_parses_and_reaches_its_command() {
        let keymap = Keymap::default();
        for row in TABLE {
            for (name, &context) in row
                .default_keys
                .split(' ')
                .flat_map(|name| row.contexts.iter().map(move |context| (name, context)))
            {
                let key: Key = name.parse().unwrap();
                assert_eq!(
                    (key.to_string().as_str(), keymap.command(context, key)),
                    (name, Some(row.command))
                );
            }
        }
    }

    fn in_play(keymap: &Keymap, key: &str) -> Option<Command> {
        keymap.command(Context::Play, key.parse().unwrap())
    }

    #[test]
    fn a_disguised_key_reaches_its_command() {
        for (keys, command) in [
            ("F а А φ Φ", Some(Command::Flag)),
            ("р ф", Some(Command::Left)),
            ("H Р", Some(Command::LeapLeft)),
            ("ы і", Some(Command::Down)),
            ("ъ ctrl-alt-]", Some(Command::NextCovered)),
            ("ctrl-с ctrl-С", Some(Command::Quit)),
            ("alt-F ctrl-alt-f ctrl-alt-space Z я 王", None),
        ] {
            for key in keys.split(' ') {
                assert_eq!(in_play(&Keymap::default(), key), command, "{key}");
            }
        }
    }

    #[test]
    fn the_players_own_keys_come_before_any_guess() {
        let mut keymap = Keymap::default();
        let keys = ["F", "р", "ctrl-alt-]"].map(|key| key.parse().unwrap());
        keymap.bind(Command::Pause, keys.into()).unwrap();
        for key in ["F", "р", "Р", "ctrl-alt-]"] {
            assert_eq!(in_play(&keymap, key), Some(Command::Pause), "{key}");
        }
        assert_eq!(in_play(&keymap, "f"), Some(Command::Flag));
    }

    #[test]
    fn the_manual_lists_every_command_with_its_keys() {
        let manual = include_str!("../../docs/keys.md");
        for row in TABLE {
            let keys: Vec<_> = row.default_keys.split(' ').map(|key| format!("`{key}`")).collect();
            let line = format!("| {} | {} | `{}` |", keys.join(" "), row.help, row.name);
            assert!(manual.contains(&line), "docs/keys.md lacks {line}");
        }
    }
}
