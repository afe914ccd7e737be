//! Adding names to `aliases` in `config.toml`, and leaving the rest of the file as it is.

use std::fs;
use std::path::Path;

use toml_edit::{Array, DocumentMut};

use super::Settings;
use crate::error::{Error, InFile, Result};
use crate::files::{self, Flush, IfExists};

impl Settings {
    /// Makes the games under these names the player's own, here and in the file at `path`.
    pub(crate) fn claim(&mut self, names: &[String], path: &Path) -> Result<()> {
        let text = with_aliases(&Self::read(path)?, names).in_file(path)?;
        self.aliases = Self::parse(&text).in_file(path)?.aliases;
        fs::create_dir_all(files::folder_of(path)).in_file(path)?;
        // People keep this file elsewhere, behind a link that has to stay one.
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        files::write(&real, text.as_bytes(), IfExists::Replace, Flush::ToDisk).map(drop)
    }
}

fn with_aliases(text: &str, names: &[String]) -> Result<String> {
    let mut document: DocumentMut =
        text.parse().map_err(|error: toml_edit::TomlError| Error::data(error.message()))?;
    let aliases = document.entry("aliases").or_insert(toml_edit::value(Array::new()));
    let aliases = aliases.as_array_mut().ok_or_else(|| Error::data("`aliases` is not a list"))?;
    for name in names {
        if !aliases.iter().any(|alias| alias.as_str() == Some(name)) {
            aliases.push(name);
        }
    }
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
            with_aliases("# mine\r\naliases = ['old'] # so far\r\n", &names).unwrap(),
            "# mine\r\naliases = ['old', 'A \"B\"'] # so far\r\n"
        );
        let edited = with_aliases("# keys\n[keys]\nflag = 'z' # near\n", &names[1..]).unwrap();
        assert_eq!(edited, "aliases = [\"old\"]\n# keys\n[keys]\nflag = 'z' # near\n");
    }
}
