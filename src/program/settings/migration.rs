//! Brings a `config.toml` of version 0.2.0 or earlier up to date, line for line.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;
use toml_edit::{Array, DocumentMut, Item};

use super::KeyNames;

const RENAMED_COMMANDS: [(&str, &str); 6] = [
    ("next_reason", "hint"),
    ("retry", "take_over"),
    ("why", "report"),
    ("race", "same_board"),
    ("export", "share"),
    ("next_page", "next_lens"),
];

const REMOVED_COMMANDS: [&str; 9] = [
    "save_copy",
    "copy_result",
    "next_note",
    "continue",
    "filter_level",
    "filter_result",
    "filter_date",
    "filter_player",
    "sort",
];

const RENAMED_THEMES: [(&str, &str); 4] = [
    ("color-blind", "colour-blind"),
    ("colorblind", "colour-blind"),
    ("colourblind", "colour-blind"),
    ("monochrome", "mono"),
];

/// The settings under today's names.
pub(super) struct Migrated {
    pub text: String,
    /// The names of commands that are gone. Their lines have become comments.
    pub dropped: Vec<String>,
}

#[derive(Deserialize)]
struct StoredSettings {
    theme: Option<Spanned<String>>,
    #[serde(default)]
    keys: BTreeMap<Spanned<String>, Spanned<KeyNames>>,
}

/// The first binding of a command, which takes the keys of any later ones.
struct Binding {
    value: Range<usize>,
    keys: Vec<String>,
}

fn new_name<'a>(renamed: &[(&str, &'a str)], name: &str) -> Option<&'a str> {
    renamed.iter().find(|&&(old, _)| old == name).map(|&(_, new)| new)
}

/// `None` if `text` has no old name, or is no settings file at all.
pub(super) fn migrate(text: &str) -> Option<Migrated> {
    let stored: StoredSettings = toml::from_str(text).ok()?;
    let is_old = |name: &Spanned<String>| {
        new_name(&RENAMED_COMMANDS, name.get_ref()).is_some()
            || REMOVED_COMMANDS.contains(&name.get_ref().as_str())
    };
    if stored.keys.keys().any(is_old)
        && let Some(unfolded) = with_keys_on_lines_of_their_own(text)
    {
        return migrate(&unfolded);
    }

    let mut edits: BTreeMap<usize, (usize, String)> = BTreeMap::new();
    let mut replace = |span: Range<usize>, new: String| edits.insert(span.start, (span.end, new));
    if let Some(theme) = &stored.theme
        && let Some(new) = new_name(&RENAMED_THEMES, theme.get_ref())
    {
        replace(theme.span(), format!("\"{new}\""));
    }
    let mut entries = Vec::from_iter(stored.keys);
    entries.sort_by_key(|(name, _)| name.span().start);
    let (mut bindings, mut dropped) = (BTreeMap::<String, Binding>::new(), Vec::new());
    for (name, value) in entries {
        let renamed = new_name(&RENAMED_COMMANDS, name.get_ref());
        let command = renamed.unwrap_or(name.get_ref());
        let line_start = text[..name.span().start].rfind('\n').map_or(0, |end| end + 1);
        let lines = line_start..value.span().end;
        let as_comment = format!("# {}", text[lines.clone()].replace('\n', "\n# "));
        if REMOVED_COMMANDS.contains(&command) {
            dropped.push(command.to_owned());
            replace(lines, as_comment);
        } else if let Some(first) = bindings.get_mut(command) {
            let mut added = value.into_inner().into_list();
            added.retain(|key| !first.keys.contains(key));
            first.keys.extend(added);
            let old_value = &text[first.value.clone()];
            replace(first.value.clone(), merged_value(old_value, &first.keys));
            replace(lines, as_comment);
        } else {
            if renamed.is_some() {
                replace(name.span(), command.to_owned());
            }
            let binding = Binding { value: value.span(), keys: value.into_inner().into_list() };
            bindings.insert(command.to_owned(), binding);
        }
    }

    if edits.is_empty() {
        return None;
    }
    let mut text = text.to_owned();
    for (start, (end, new)) in edits.into_iter().rev() {
        text.replace_range(start..end, &new);
    }
    Some(Migrated { text, dropped })
}

/// A list of all `keys`. If `old_value` is a list, it keeps its layout and comments.
fn merged_value(old_value: &str, keys: &[String]) -> String {
    let old_list = old_value.parse().ok().and_then(|old: toml_edit::Value| old.as_array().cloned());
    let mut list: Array = old_list.unwrap_or_default();
    list.extend(keys.iter().skip(list.len()));
    list.to_string()
}

/// `None` unless the keys are an inline table, in which no entry can become a comment.
fn with_keys_on_lines_of_their_own(text: &str) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    let inline = document.get("keys")?.as_inline_table()?.clone();
    let (key, _) = document.remove_entry("keys")?;
    let mut table = inline.clone().into_table();
    *table.decor_mut() = key.leaf_decor().clone();
    table.decor_mut().set_suffix(inline.decor().suffix().cloned().unwrap_or_default());
    document.insert("keys", Item::Table(table));
    Some(document.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::settings::{Command, Context, Settings};

    #[test]
    fn bindings_move_to_the_surviving_names_and_every_comment_stays_in_place() {
        let old = "theme = 'monochrome' # plain\r\n[keys]\r\n# asking\r\nhint = 'b' # one\r\n\
            why = ['z'] # two\r\nnext_reason = [\r\n'b', # three\r\n'f5']\r\nsort = 'O' # four\r\n";
        let Migrated { text, dropped } = migrate(old).unwrap();
        let new = "theme = \"mono\" # plain\r\n[keys]\r\n# asking\r\nhint = [\"b\", \"f5\"] # one\r\n\
            report = ['z'] # two\r\n# next_reason = [\r\n# 'b', # three\r\n# 'f5']\r\n# sort = 'O' # four\r\n";
        assert_eq!((text.as_str(), dropped), (new, vec!["sort".to_owned()]));
        assert!(migrate(new).is_none());
    }

    #[test]
    fn every_way_to_write_the_keys_is_carried_over() {
        for old in [
            "# mine\nkeys = { sort = 'O', retry = 'b', take_over = ['z'] } # all\nplayer = 'Bo'",
            "# mine\nkeys.sort = 'O'\nkeys.take_over = [ # all\n'z']\nkeys.\"retry\" = 'b'\nplayer = 'Bo'",
        ] {
            let (text, settings) = (migrate(old).unwrap().text, Settings::parse(old).unwrap());
            assert!(text.contains("# mine") && text.contains("# all"), "{text}");
            assert_eq!(settings.player().as_deref(), Some("Bo"));
            for key in ["b", "z"] {
                let command = settings.keymap.command(Context::Library, key.parse().unwrap());
                assert_eq!(command, Some(Command::Try), "{text}");
            }
        }
    }

    #[test]
    fn a_file_with_every_old_name_loads() {
        let names = RENAMED_COMMANDS.map(|(old, _)| old).into_iter().chain(REMOVED_COMMANDS);
        let keys: String = (1..).zip(names).map(|(n, name)| format!("{name} = 'f{n}'\n")).collect();
        for (theme, _) in RENAMED_THEMES {
            let old = format!("theme = '{theme}'\n[keys]\n{keys}");
            assert_eq!(migrate(&old).unwrap().dropped, REMOVED_COMMANDS);
            Settings::parse(&old).unwrap();
        }
    }
}
