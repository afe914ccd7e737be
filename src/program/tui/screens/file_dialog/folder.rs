//! Paths as they are typed, and the contents of a folder.

use std::fs;
use std::path::{self, Component, Path, PathBuf};

use crate::error::{Error, Result};

/// A larger folder is not listed, since keys would wait for it. A path in it can still be typed.
const MOST_LISTED: usize = 20_000;

/// The path that `typed` means in `base`. This expands `~`, which no shell has done here.
pub(super) fn resolve(base: &Path, typed: &str) -> PathBuf {
    let mut parts = Path::new(typed).components();
    let (mut path, rest) = match (parts.next(), std::env::home_dir()) {
        (Some(first), Some(home)) if first.as_os_str() == "~" => (home, parts.as_path()),
        _ => (base.to_owned(), Path::new(typed)),
    };
    for part in rest.components() {
        match part {
            Component::CurDir => {}
            // As in a shell, `..` undoes the last name, even that of a link.
            Component::ParentDir => _ = path.pop(),
            _ => path.push(part),
        }
    }
    path
}

/// A path as it would be typed, with `~` for the home folder.
pub(in crate::program::tui) fn as_typed(path: &Path) -> String {
    match std::env::home_dir().and_then(|home| path.strip_prefix(home).ok()) {
        Some(rest) => Path::new("~").join(rest).display().to_string(),
        None => path.display().to_string(),
    }
}

/// Splits typed text after its last separator, into a folder and a name.
pub(super) fn split(typed: &str) -> (&str, &str) {
    typed.split_at(typed.rfind(path::is_separator).map_or(0, |at| at + 1))
}

#[derive(Clone)]
pub(super) struct FolderEntry {
    /// A folder's name ends in `/`, which Windows takes as a separator too.
    pub name: String,
    pub path: PathBuf,
    pub is_folder: bool,
}

impl FolderEntry {
    pub(super) fn folder(name: &str, path: PathBuf) -> Self {
        Self { name: name.to_owned(), path, is_folder: true }
    }

    pub(super) fn starts_with(&self, typed: &str) -> bool {
        self.name.to_lowercase().starts_with(&typed.to_lowercase())
    }
}

/// The subfolders of `folder`, and then the files that `is_wanted` accepts.
pub(super) fn list(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Result<Vec<FolderEntry>> {
    let mut entries = Vec::new();
    for (number, entry) in fs::read_dir(folder)?.flatten().enumerate() {
        if number == MOST_LISTED {
            return Err(Error::refused(format_args!("it has over {MOST_LISTED} files")));
        }
        let (mut name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        let is_folder = entry
            .file_type()
            .is_ok_and(|kind| kind.is_dir() || (kind.is_symlink() && path.is_dir()));
        if is_folder {
            name.push('/');
        }
        if is_folder || is_wanted(&path) {
            entries.push(FolderEntry { name, path, is_folder });
        }
    }
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Ok(entries)
}

/// The longest start that all of `names` share.
pub(super) fn common_start<'a>(names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    names.reduce(|shared, name| {
        let same = shared.chars().zip(name.chars()).take_while(|(a, b)| a == b);
        &shared[..same.map(|(c, _)| c.len_utf8()).sum()]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_paths_start_from_the_base_or_from_home() {
        let (base, home) = (Path::new("/a/b"), std::env::home_dir().unwrap());
        for (typed, expected) in [
            ("", "/a/b".into()),
            ("./c", "/a/b/c".into()),
            ("../c/", "/a/c".into()),
            ("/c", "/c".into()),
            ("~c", "/a/b/~c".into()),
            ("~/c", home.join("c")),
            ("~", home),
        ] {
            assert_eq!(resolve(base, typed), expected, "{typed}");
        }
    }

    #[test]
    fn a_path_is_shown_from_home_and_can_be_typed_back() {
        let file = std::env::home_dir().unwrap().join("a.mtape");
        assert_eq!(as_typed(&file), format!("~{}a.mtape", path::MAIN_SEPARATOR));
        assert_eq!(resolve(Path::new("/b"), &as_typed(&file)), file);
        assert_eq!(as_typed(Path::new("elsewhere")), "elsewhere");
    }

    #[test]
    fn a_common_start_ends_between_characters() {
        assert_eq!(common_start(["aé1", "aè", "aé2"].into_iter()), Some("a"));
    }
}
