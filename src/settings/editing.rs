//! Changing `config.toml`, and leaving the rest of the file as it is.

use std::fs;
use std::path::Path;

use toml_edit::{Array, DocumentMut, Item, RawString, Value};

use super::{Settings, clean_name};
use crate::error::{Error, InFile, Result};
use crate::files::{self, Flush, IfExists, Lock};

impl Settings {
    /// Makes the games under these names the player's own, here and in the file at `path`.
    pub(crate) fn claim(&mut self, names: &[String], path: &Path) -> Result<()> {
        self.edit_aliases(path, |aliases| add_names(aliases, names))
    }

    /// Takes a claim back.
    pub(crate) fn disclaim(&mut self, name: &str, path: &Path) -> Result<()> {
        self.edit_aliases(path, |aliases| remove_name(aliases, name))
    }

    /// Sets one setting, or with `None` leaves it to its default.
    pub(crate) fn set(&mut self, name: &str, value: Option<Value>, path: &Path) -> Result<()> {
        self.rewrite(path, |text| {
            with_edit(text, |document| {
                set_value(document, name, value);
                Ok(())
            })
        })
    }

    fn edit_aliases(&mut self, path: &Path, edit: impl FnOnce(&mut Array)) -> Result<()> {
        self.rewrite(path, |text| with_aliases(text, edit))
    }

    /// Changes the file as it is now, so that nothing is lost that was written to it since the start.
    fn rewrite(&mut self, path: &Path, change: impl FnOnce(&str) -> Result<String>) -> Result<()> {
        fs::create_dir_all(files::folder_of(path)).in_file(path)?;
        // People keep this file elsewhere, behind a link that has to stay one.
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let _turn = Lock::wait_for(path);
        let text = change(&Self::read(path)?).in_file(path)?;
        let changed = Self::parse(&text).in_file(path)?;
        files::write(&real, text.as_bytes(), IfExists::Replace, Flush::ToDisk)?;
        *self = changed;
        Ok(())
    }
}

fn add_names(aliases: &mut Array, names: &[String]) {
    for name in names {
        if !aliases.iter().any(|alias| alias.as_str() == Some(name)) {
            aliases.push(name);
        }
    }
}

/// A comment belongs to the value after it, so those before a removed name are handed on.
fn remove_name(aliases: &mut Array, name: &str) {
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or("").to_owned();
    let is_it = |alias: &Value| alias.as_str().and_then(clean_name).as_deref() == Some(name);
    while let Some(place) = (0..aliases.len()).find(|&place| aliases.get(place).is_some_and(is_it))
    {
        let removed = aliases.remove(place);
        let around = text(removed.decor().prefix()) + &text(removed.decor().suffix());
        if !around.contains('#') {
            continue;
        }
        match aliases.get_mut(place).map(Value::decor_mut) {
            Some(next) => next.set_prefix(around + text(next.prefix()).trim_start_matches(' ')),
            None => aliases
                .set_trailing(around + text(Some(aliases.trailing())).trim_start_matches(' ')),
        }
    }
}

/// The comments round a setting stay, even when it goes.
fn set_value(document: &mut DocumentMut, name: &str, value: Option<Value>) {
    let Some(mut value) = value else { return remove_value(document, name) };
    match document.get_mut(name).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => document[name] = Item::Value(value),
    }
}

fn remove_value(document: &mut DocumentMut, name: &str) {
    let Some((key, Item::Value(old))) = document.remove_entry(name) else { return };
    let around = [key.leaf_decor().prefix(), old.decor().suffix()]
        .map(|raw| raw.and_then(RawString::as_str).unwrap_or(""))
        .concat();
    if around.contains('#') {
        let trailing = format!("{}{}\n", document.trailing().as_str().unwrap_or(""), around.trim());
        document.set_trailing(trailing);
    }
}

fn with_aliases(text: &str, edit: impl FnOnce(&mut Array)) -> Result<String> {
    with_edit(text, |document| {
        let aliases = document.entry("aliases").or_insert(toml_edit::value(Array::new()));
        edit(aliases.as_array_mut().ok_or_else(|| Error::data("`aliases` is not a list"))?);
        Ok(())
    })
}

fn with_edit(text: &str, edit: impl FnOnce(&mut DocumentMut) -> Result<()>) -> Result<String> {
    let mut document: DocumentMut =
        text.parse().map_err(|error: toml_edit::TomlError| Error::data(error.message()))?;
    edit(&mut document)?;
    let edited = document.to_string().replace("\r\n", "\n");
    Ok(if text.contains("\r\n") { edited.replace('\n', "\r\n") } else { edited })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_removed_name_takes_no_comment_with_it() {
        for text in [
            "aliases = [\n  'a', # one\n  'b', # two\n  'c', # three\n]\n",
            "aliases = [ # one\n  'a' # two\n, 'b', 'c' # three\n]\n",
        ] {
            for name in ["a", "b", "c"] {
                let edited = with_aliases(text, |all| remove_name(all, name)).unwrap();
                let kept = Settings::parse(&edited).unwrap().aliases;
                assert!(kept.len() == 2 && !kept.contains(&name.to_owned()), "{edited}");
                assert!(
                    ["one", "two", "three"].iter().all(|word| edited.contains(word)),
                    "{edited}"
                );
            }
        }
    }

    #[test]
    fn comments_tables_and_line_ends_survive() {
        let names = ["A \"B\"".to_owned(), "old".to_owned()];
        assert_eq!(
            with_aliases("# mine\r\naliases = ['old'] # so far\r\n", |all| add_names(all, &names))
                .unwrap(),
            "# mine\r\naliases = ['old', 'A \"B\"'] # so far\r\n"
        );
        let edited =
            with_aliases("# keys\n[keys]\nflag = 'z' # near\n", |all| add_names(all, &names[1..]))
                .unwrap();
        assert_eq!(edited, "aliases = [\"old\"]\n# keys\n[keys]\nflag = 'z' # near\n");
    }
}
