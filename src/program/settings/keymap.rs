//! Which command each key gives.

use super::key_table::{Command, KeyRow, TABLE};
use super::{Context, Key};
use crate::error::{Error, Result};

/// The live bindings: the table's defaults, patched by the player's.
#[derive(Clone, Debug)]
pub(crate) struct Keymap {
    /// For each command, in the order of the table.
    keys: Vec<Vec<Key>>,
    /// The commands that have the player's keys, in the order of the settings.
    rebound: Vec<Command>,
}

impl Default for Keymap {
    fn default() -> Self {
        let defaults =
            |row: &KeyRow| row.default_keys.split(' ').filter_map(|key| key.parse().ok()).collect();
        Self { keys: TABLE.iter().map(defaults).collect(), rebound: Vec::new() }
    }
}

impl Keymap {
    /// Gives the command of this name these keys, in place of its defaults, and returns it.
    pub(crate) fn bind(&mut self, name: &str, keys: Vec<Key>) -> Result<Command> {
        let row = TABLE.iter().find(|row| row.name == name).ok_or_else(|| {
            Error::data(format_args!("there is no command `{name}`; docs/keys.md lists them"))
        })?;
        self.keys[row.command as usize] = keys;
        self.rebound.push(row.command);
        Ok(row.command)
    }

    /// Says so if, on some screen, an earlier binding keeps one of the keys given to `command`.
    pub(crate) fn clash(&self, command: Command) -> Option<Error> {
        for context in Context::ALL.into_iter().filter(|context| context.has(command)) {
            for &key in &self.keys[command as usize] {
                if let Some(owner) = self.owner(context, key).filter(|&owner| owner != command) {
                    let (first, second) = (owner.row().name, command.row().name);
                    return Some(Error::data(format_args!(
                        "`{key}` is given to both `{first}` and `{second}`; where they meet, it is `{first}`"
                    )));
                }
            }
        }
        None
    }

    /// The command that has exactly this key. The player's bindings come before the defaults.
    fn owner(&self, context: Context, key: Key) -> Option<Command> {
        let mut commands = self.rebound.iter().copied().chain(TABLE.iter().map(|row| row.command));
        commands.find(|&command| self.keys[command as usize].contains(&key) && context.has(command))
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
    pub(crate) fn caps_lock_conflict(&self, context: Context, key: Key) -> Option<(Key, Command)> {
        let (bound, _) = self.binding(context, key)?;
        if !key.is_capital() || bound.is_capital() {
            return None;
        }
        Self::commands(context).find_map(|command| {
            Some((self.keys(context, command).find(|key| key.is_capital())?, command))
        })
    }

    pub(crate) fn commands(context: Context) -> impl Iterator<Item = Command> {
        TABLE.iter().map(|row| row.command).filter(move |&command| context.has(command))
    }

    /// The keys that give `command` on this screen.
    pub(crate) fn keys(&self, context: Context, command: Command) -> impl Iterator<Item = Key> {
        let keys = self.keys[command as usize].iter().copied();
        keys.filter(move |&key| self.owner(context, key) == Some(command))
    }

    /// The command's first key, for sentences. One that has none is reached through the menu.
    pub(crate) fn name(&self, command: Command) -> String {
        let first = |command: Command| {
            Context::ALL.into_iter().find_map(|context| self.keys(context, command).next())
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
            let contexts = Context::ALL.into_iter().filter(|context| context.has(row.command));
            assert!(contexts.clone().count() > 0, "no screen has {}", row.name);
            for (name, context) in row
                .default_keys
                .split_whitespace()
                .flat_map(|name| contexts.clone().map(move |context| (name, context)))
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
        let directions: [&[Command]; 4] = [
            &[Left, StepBack, ListLeft],
            &[Right, StepOn, ListRight],
            &[Up, Previous],
            &[Down, Next],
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
    fn a_binding_holds_on_all_its_screens_and_the_first_of_two_keeps_a_key() {
        let mut keymap = Keymap::default();
        let z: Key = "z".parse().unwrap();
        let [watch, star] = ["watch", "star"].map(|name| keymap.bind(name, vec![z]).unwrap());
        for context in [Context::Play, Context::Library, Context::Report] {
            assert_eq!(keymap.command(context, z), Some(Command::View));
            assert_eq!(keymap.command(context, "v".parse().unwrap()), None);
        }
        assert!(keymap.clash(watch).is_none() && keymap.clash(star).is_some());
        let faster = keymap.bind("faster", vec![z]).unwrap();
        assert_eq!(
            (keymap.clash(faster), keymap.command(Context::Replay, z)),
            (None, Some(faster))
        );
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
        let manual = include_str!("../../../docs/keys.md");
        for row in TABLE {
            let keys: Vec<_> =
                row.default_keys.split_whitespace().map(|key| format!("`{key}`")).collect();
            let line = format!("| {} | {} | `{}` |", keys.join(" "), row.help, row.name);
            assert!(manual.contains(&line), "docs/keys.md lacks {line}");
        }
    }
}
