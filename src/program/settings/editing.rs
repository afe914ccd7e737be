//! Changing `config.toml`, and leaving the rest of the file as it is.

use std::path::{Path, PathBuf};
use std::{fs, io};

use toml_edit::{Array, DocumentMut, Item, RawString, Value};

use super::migration::migrate;
use super::{Settings, clean_name};
use crate::error::{Error, InFile, Result};
use crate::files::{self, Flush, IfExists, Lock, under_free_name};

impl Settings {
    /// Makes the games under these names the player's own, here and in the file at `path`.
    pub(crate) fn claim(&mut self, names: &[String], path: &Path) -> Result<()> {
        self.edit_aliases(path, |aliases| add_names(aliases, names))
    }

    /// Removes `name` from the player's own names.
    pub(crate) fn disclaim(&mut self, name: &str, path: &Path) -> Result<()> {
        self.edit_aliases(path, |aliases| remove_name(aliases, name))
    }

    /// Sets one setting. None is ever removed, which would part it from its comments.
    pub(crate) fn set(&mut self, name: &str, value: impl Into<Value>, path: &Path) -> Result<()> {
        self.rewrite(path, |text| {
            with_edit(text, |document| {
                set_value(document, name, value.into());
                Ok(())
            })
        })
    }

    /// Writes today's names into an outdated file, and keeps a copy of it as it was. Returns what
    /// the player should know of their keys.
    pub(crate) fn bring_up_to_date(&mut self, path: &Path) -> Option<String> {
        let mut news = Vec::new();
        if self.is_outdated {
            let (mut copy, mut dropped) = (PathBuf::new(), Vec::new());
            let rewritten = self.rewrite(path, |text| {
                let Some(migrated) = migrate(text) else { return Ok(text.to_owned()) };
                copy = keep_copy(path)?;
                dropped = migrated.dropped;
                Ok(migrated.text)
            });
            news.push(match rewritten {
                Ok(()) => {
                    format!("Your settings are updated; {} has the old.", copy.display())
                }
                Err(error) => format!("Your settings have old names: {error}."),
            });
            if !dropped.is_empty() {
                // The notice has little room. The file has every name, in a comment.
                let (named, rest) = dropped.split_at(dropped.len().min(3));
                let more = if rest.is_empty() {
                    String::new()
                } else {
                    format!(" and {} more", rest.len())
                };
                news.push(format!("Commands that are gone: {}{more}.", named.join(", ")));
            }
        }
        news.extend(self.key_clash.iter().map(|clash| format!("config.toml, {clash}.")));
        (!news.is_empty()).then(|| news.join(" "))
    }

    fn edit_aliases(&mut self, path: &Path, edit: impl FnOnce(&mut Array)) -> Result<()> {
        self.rewrite(path, |text| with_aliases(text, edit))
    }

    /// Changes the file as it is now, so that nothing is lost that was written to it since the start.
    fn rewrite(&mut self, path: &Path, change: impl FnOnce(&str) -> Result<String>) -> Result<()> {
        fs::create_dir_all(files::folder_of(path)).in_file(path)?;
        check_writable(path).in_file(path)?;
        let _turn = Lock::wait_for(path);
        let text = change(&Self::read(path)?).in_file(path)?;
        let changed = Self::parse(&text).in_file(path)?;
        files::write(path, text.as_bytes(), IfExists::Replace, Flush::ToDisk)?;
        *self = changed;
        Ok(())
    }
}

/// Copies the settings to a free name beside them, and returns that name.
fn keep_copy(path: &Path) -> Result<PathBuf> {
    let bytes = files::read(path)?;
    under_free_name(files::folder_of(path), Path::new("config-old.toml"), |copy| {
        files::write(copy, &bytes, IfExists::Refuse, Flush::ToDisk)?;
        Ok(copy.file_name().unwrap_or_default().into())
    })
}

/// The file is replaced by a new one, which its own permissions would not prevent.
fn check_writable(path: &Path) -> Result<()> {
    let Ok(found) = fs::metadata(path) else { return Ok(()) };
    let is_denied = |error: io::Error| error.kind() == io::ErrorKind::PermissionDenied;
    // Root may open any file, and another owner's file need not be marked read-only.
    if found.permissions().readonly()
        || (found.is_file() && fs::File::options().write(true).open(path).is_err_and(is_denied))
    {
        return Err(Error::io(
            io::ErrorKind::PermissionDenied,
            "is read-only, so nothing was saved",
        ));
    }
    Ok(())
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

/// The comments round a setting stay.
fn set_value(document: &mut DocumentMut, name: &str, mut value: Value) {
    match document.get_mut(name).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => document[name] = Item::Value(value),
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
    // A file of comments alone would get its first setting above them.
    let mut heading = String::new();
    if document.is_empty() && !text.trim().is_empty() {
        heading = format!("{}\n", text.trim_end());
        document = DocumentMut::new();
    }
    edit(&mut document)?;
    let edited = format!("{heading}{document}").replace("\r\n", "\n");
    Ok(if text.contains("\r\n") { edited.replace('\n', "\r\n") } else { edited })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outdated_file_is_rewritten_once_with_a_copy_and_a_word_on_what_is_lost() {
        let folder = tempfile::tempdir().unwrap();
        let (path, old) = (folder.path().join("config.toml"), "[keys]\nwhy = 'z'\nsort = 'O'\n");
        fs::write(&path, old).unwrap();
        let news = Settings::load(&path).unwrap().bring_up_to_date(&path).unwrap();
        assert!(news.contains("config-old.toml") && news.contains("gone: sort"), "{news}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "[keys]\nreport = 'z'\n# sort = 'O'\n");
        assert_eq!(fs::read_to_string(folder.path().join("config-old.toml")).unwrap(), old);
        assert_eq!(Settings::load(&path).unwrap().bring_up_to_date(&path), None);
    }

    #[test]
    fn of_many_commands_that_are_gone_only_the_first_are_named() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        let old = "[keys]\nsort = 'O'\ncontinue = 'C'\nsave_copy = 'V'\nnext_note = 'N'\n";
        fs::write(&path, old).unwrap();
        let news = Settings::load(&path).unwrap().bring_up_to_date(&path).unwrap();
        assert!(news.ends_with("gone: sort, continue, save_copy and 1 more."), "{news}");
    }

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
    fn every_comment_stays_in_its_place_when_the_theme_goes_round() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        let file = |theme| format!("# Mine\n\n# Looks\ntheme = \"{theme}\" # eyes\nascii = true\n");
        fs::write(&path, file("dark")).unwrap();
        let mut settings = Settings::load(&path).unwrap();
        settings.set("theme", "auto", &path).unwrap();
        assert_eq!((settings.theme, fs::read_to_string(&path).unwrap()), (None, file("auto")));
        settings.set("theme", "light", &path).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), file("light"));

        fs::write(&path, "# Mine").unwrap();
        settings.set("ascii", true, &path).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "# Mine\nascii = true\n");
    }

    #[cfg(unix)]
    #[test]
    fn a_linked_file_keeps_its_link_and_mode_and_is_left_alone_if_read_only() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["dotfile", "config.toml"].map(|name| folder.path().join(name));
        fs::write(&file, "ascii = true\n").unwrap();
        symlink("dotfile", &link).unwrap();
        for (mode, ascii) in [(0o444, true), (0o600, false)] {
            fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
            let saved = Settings::default().set("ascii", false, &link);
            assert_eq!(saved.is_err_and(|error| error.to_string().contains("read-only")), ascii);
            assert_eq!(fs::read_to_string(&file).unwrap(), format!("ascii = {ascii}\n"));
            assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, mode);
            assert!(link.is_symlink());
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
