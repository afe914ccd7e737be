//! Which command each key gives.

use super::Key;
use super::key_table::{Command, Context, KeyRow, NARROWER_NAMES, TABLE};
use crate::error::{Error, Result};

/// A key from the settings.
#[derive(Clone, Debug)]
struct Chosen {
    key: Key,
    command: Command,
    name: &'static str,
    /// Where it overrules any default.
    contexts: &'static [Context],
}

/// The live bindings: the table's defaults, patched by the player's.
#[derive(Clone, Debug)]
pub(crate) struct Keymap {
    keys: Vec<Vec<Key>>,
    chosen: Vec<Chosen>,
    /// The commands that have lost their defaults, each with the screens on which it has.
    rebound: Vec<(Command, &'static [Context])>,
}

impl Default for Keymap {
    fn default() -> Self {
        let defaults =
            |row: &KeyRow| row.default_keys.split(' ').filter_map(|key| key.parse().ok()).collect();
        Self { keys: TABLE.iter().map(defaults).collect(), chosen: Vec::new(), rebound: Vec::new() }
    }
}

impl Keymap {
    /// Gives the command of this name these keys, in place of its defaults.
    pub(crate) fn bind(&mut self, name: &str, keys: Vec<Key>) -> Result<()> {
        let mut names = NARROWER_NAMES
            .iter()
            .copied()
            .chain(TABLE.iter().map(|row| (row.name, row.command, row.contexts)));
        let (name, command, contexts) =
            names.find(|&(known, ..)| known == name).ok_or_else(|| {
                Error::data(format_args!("there is no command `{name}`; docs/keys.md lists them"))
            })?;
        self.rebound.push((command, contexts));
        // Names that were released apart meet on the analysis board, where the first one prevails.
        let is_shared =
            |context: &Context| *context != Context::Analysis && contexts.contains(context);
        for key in keys {
            let clashes = |other: &&Chosen| {
                other.key == key && other.command != command && other.contexts.iter().any(is_shared)
            };
            if let Some(other) = self.chosen.iter().find(clashes) {
                return Err(Error::data(format_args!(
                    "`{key}` is given to both `{}` and `{name}`",
                    other.name
                )));
            }
            self.chosen.push(Chosen { key, command, name, contexts });
        }
        Ok(())
    }

    fn defaults(&self, context: Context, command: Command) -> &[Key] {
        let is_rebound = self
            .rebound
            .iter()
            .any(|&(other, contexts)| other == command && contexts.contains(&context));
        if is_rebound { &[] } else { &self.keys[command as usize] }
    }

    /// The command that has exactly this key. One from the settings works beyond its own screens where it is free.
    fn owner(&self, context: Context, key: Key) -> Option<Command> {
        let mut chosen = self
            .chosen
            .iter()
            .filter(|chosen| chosen.key == key && chosen.command.row().contexts.contains(&context));
        if let Some(own) = chosen.clone().find(|chosen| chosen.contexts.contains(&context)) {
            return Some(own.command);
        }
        let by_default =
            Self::commands(context).find(|&command| self.defaults(context, command).contains(&key));
        by_default.or_else(|| Some(chosen.next()?.command))
    }

    /// The command that has this key, or else the key that Caps Lock, AltGr or the layout disguised.
    pub(crate) fn command(&self, context: Context, key: Key) -> Option<Command> {
        self.binding(context, key).map(|(_, command)| command)
    }

    fn binding(&self, context: Context, key: Key) -> Option<(Key, Command)> {
        key.readings()
            .into_iter()
            .find_map(|reading| Some((reading, self.owner(context, reading)?)))
    }

    /// Terminals send the same for Caps Lock as for Shift. If `key` suggests Caps Lock, this gives
    /// a capital that will then not do what its small letter does, and what it does instead.
    pub(crate) fn caps_lock_trap(&self, context: Context, key: Key) -> Option<(Key, Command)> {
        let (bound, _) = self.binding(context, key)?;
        if !key.is_capital() || bound.is_capital() {
            return None;
        }
        Self::commands(context).find_map(|command| {
            Some((self.keys(context, command).find(|key| key.is_capital())?, command))
        })
    }

    pub(crate) fn commands(context: Context) -> impl Iterator<Item = Command> {
        TABLE.iter().filter(move |row| row.contexts.contains(&context)).map(|row| row.command)
    }

    /// The keys that give `command` on this screen.
    pub(crate) fn keys(&self, context: Context, command: Command) -> impl Iterator<Item = Key> {
        let chosen = self
            .chosen
            .iter()
            .filter(move |chosen| chosen.command == command)
            .map(|chosen| chosen.key);
        let keys = chosen.chain(self.defaults(context, command).iter().copied());
        keys.filter(move |&key| self.owner(context, key) == Some(command))
    }

    /// The command's first key, for sentences. One that has none is reached through the menu.
    pub(crate) fn name(&self, command: Command) -> String {
        let first = |command: Command| {
            command.row().contexts.iter().find_map(|&context| self.keys(context, command).next())
        };
        first(command)
            .or_else(|| first(Command::OpenMenu))
            .map_or_else(|| "(no key)".to_owned(), |key| key.to_string())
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
                .split_whitespace()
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

    #[test]
    fn no_letter_has_two_meanings() {
        use Command::*;
        // Moving is one meaning, whether it is on a board, through time or in a list.
        let directions = [
            [Left, StepBack, ListLeft],
            [Right, StepOn, ListRight],
            [Up, JumpBack, Previous],
            [Down, JumpOn, Next],
        ];
        let meaning = |command| {
            directions.iter().find(|same| same.contains(&command)).map_or(command, |same| same[0])
        };
        let mut meanings = std::collections::BTreeMap::new();
        for row in TABLE {
            for letter in row
                .default_keys
                .split(' ')
                .filter_map(|key| key.parse::<char>().ok())
                .filter(char::is_ascii_alphabetic)
            {
                assert_eq!(
                    *meanings.entry(letter).or_insert(meaning(row.command)),
                    meaning(row.command),
                    "{letter}"
                );
            }
        }
        assert_eq!(meanings.into_keys().collect::<String>(), "ADHJKLSWYacdefghijklmnopqrstuvwxy");
    }

    #[test]
    fn released_names_keep_their_own_screens_and_can_share_a_key() {
        let mut keymap = Keymap::default();
        let z: Key = "z".parse().unwrap();
        for name in ["watch", "star", "why"] {
            keymap.bind(name, vec![if name == "why" { "n".parse().unwrap() } else { z }]).unwrap();
        }
        assert_eq!(keymap.command(Context::Play, z), Some(Command::View));
        assert_eq!(keymap.command(Context::Library, z), Some(Command::Star));
        let n = |context| keymap.command(context, "n".parse().unwrap());
        assert_eq!(
            [n(Context::Ended), n(Context::Replay)],
            [Some(Command::Report), Some(Command::NewGame)]
        );
        keymap.bind("same_board", Vec::new()).unwrap();
        let r = |context| keymap.command(context, "r".parse().unwrap());
        assert_eq!([r(Context::Play), r(Context::Library)], [None, Some(Command::Again)]);
        assert!(keymap.bind("flag", vec![z]).is_err());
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
        keymap.bind("pause", keys.into()).unwrap();
        for key in ["F", "р", "Р", "ctrl-alt-]"] {
            assert_eq!(in_play(&keymap, key), Some(Command::Pause), "{key}");
        }
        assert_eq!(in_play(&keymap, "f"), Some(Command::Flag));
    }

    #[test]
    fn the_manual_lists_every_command_with_its_keys() {
        let manual = include_str!("../../docs/keys.md");
        for row in TABLE {
            let keys: Vec<_> =
                row.default_keys.split_whitespace().map(|key| format!("`{key}`")).collect();
            let line = format!("| {} | {} | `{}` |", keys.join(" "), row.help, row.name);
            assert!(manual.contains(&line), "docs/keys.md lacks {line}");
        }
        for (name, ..) in NARROWER_NAMES {
            assert!(manual.contains(&format!("`{name}`")), "docs/keys.md lacks {name}");
        }
    }
}
