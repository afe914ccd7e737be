//! Changing `aliases` in `config.toml`, and leaving the rest of the file as it is.

use std::fs;
use std::path::Path;

use toml_edit::{Array, DocumentMut, Value};

use super::{Settings, clean_name};
use crate::error::{Error, InFile, Result};
use crate::files::{self, Flush, IfExists};

impl Settings {
    /// Makes the games under these names the player's own, here and in the file at `path`.
    pub(crate) fn claim(&mut self, names: &[String], path: &Path) -> Result<()> {
        self.edit_aliases(path, |aliases| add_names(aliases, names))
    }

    /// Takes a claim back.
    pub(crate) fn disclaim(&mut self, name: &str, path: &Path) -> Result<()> {
        let is_kept = |alias: &Value| alias.as_str().and_then(clean_name).as_deref() != Some(name);
        self.edit_aliases(path, |aliases| aliases.retain(is_kept))
    }

    fn edit_aliases(&mut self, path: &Path, edit: impl FnOnce(&mut Array)) -> Result<()> {
        let text = with_aliases(&Self::read(path)?, edit).in_file(path)?;
        self.aliases = Self::parse(&text).in_file(path)?.aliases;
        fs::create_dir_all(files::folder_of(path)).in_file(path)?;
        // People keep this file elsewhere, behind a link that has to stay one.
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        files::write(&real, text.as_bytes(), IfExists::Replace, Flush::ToDisk).map(drop)
    }
}

fn add_names(aliases: &mut Array, names: &[String]) {
    for name in names {
        if !aliases.iter().any(|alias| alias.as_str() == Some(name)) {
            aliases.push(name);
        }
    }
}

fn with_aliases(text: &str, edit: impl FnOnce(&mut Array)) -> Result<String> {
    let mut document: DocumentMut =
        text.parse().map_err(|error: toml_edit::TomlError| Error::data(error.message()))?;
    let aliases = document.entry("aliases").or_insert(toml_edit::value(Array::new()));
    edit(aliases.as_array_mut().ok_or_else(|| Error::data("`aliases` is not a list"))?);
    let edited = document.to_string().replace("\r\n", "\n");
    Ok(if text.contains("\r\n") { edited.replace('\n', "\r\n") } else { edited })
}

#[cfg(test)]
mod tests {
    use super::*;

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
