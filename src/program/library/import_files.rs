//! Finds every game in a file or an archive to be imported.

use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::iter::once;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::zip::{Member, open_zip};
use crate::error::{Error, InFile, Result};
use crate::files;
use crate::formats::archive::Archive;
use crate::formats::{Format, Loaded, games_of_set, identified, parse_file};

/// How much of a file is enough to tell its format.
const START_BYTES: u64 = 4096;

/// What one file turned out to be.
pub(crate) enum FileContents {
    /// The file's games: one, unless it is an EVFS set.
    Games(PathBuf, Box<dyn Iterator<Item = Result<Loaded>>>),
    Bad(Error),
    /// An archive that has to be unpacked first, with the error that says so.
    Packed(Error),
    /// A file that is not a replay, and that the user did not name.
    Other,
}

/// The contents of a file, or of each file in an archive.
pub(crate) type Finds = Box<dyn ExactSizeIterator<Item = FileContents>>;

/// A file that is yet to be opened.
pub(crate) enum ImportFile {
    Named(PathBuf),
    InFolder(PathBuf),
    Unlisted(Error),
    /// Neither a file nor a folder to search: a pipe, say, or a second way to a folder.
    Other,
}

impl ImportFile {
    /// Reads the file. `format`, if given, overrides format detection.
    pub(crate) fn open(self, format: Option<Format>) -> Finds {
        let opened = match self {
            Self::Named(path) => open_named(&path, format),
            Self::InFolder(path) => open_in_folder(&path, format),
            Self::Unlisted(error) => Err(error),
            Self::Other => Ok(only(FileContents::Other)),
        };
        opened.unwrap_or_else(|error| only(FileContents::Bad(error)))
    }
}

fn only(find: FileContents) -> Finds {
    Box::new(once(find))
}

fn start_of(path: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    // If it cannot be read, whatever reads the whole of it will say so.
    let _ = File::open(path).and_then(|file| file.take(START_BYTES).read_to_end(&mut start));
    start
}

fn open_named(path: &Path, format: Option<Format>) -> Result<Finds> {
    // A pipe can be read only once. An archive in a file may be larger than the limit.
    if path != Path::new("-") && path.is_file() && archive_in(path, &start_of(path)).is_some() {
        return open_archive(path, format, FileContents::Bad);
    }
    let bytes = files::read(path)?;
    if Archive::of_signature(&bytes) == Some(Archive::Zip) {
        return finds_in_zip(Cursor::new(bytes), path, format);
    }
    Ok(only(games_in(bytes, path, format)))
}

fn archive_in(path: &Path, start: &[u8]) -> Option<Archive> {
    Archive::of_signature(start).or(Archive::of_extension(path))
}

/// Opens an archive. `if_packed` wraps the error for a kind that the user has to unpack.
fn open_archive(
    path: &Path,
    format: Option<Format>,
    if_packed: fn(Error) -> FileContents,
) -> Result<Finds> {
    match archive_in(path, &start_of(path)) {
        Some(Archive::Zip) | None => finds_in_zip(File::open(path).in_file(path)?, path, format),
        Some(other) => Ok(only(if_packed(other.needs_unpacking().in_file(path)))),
    }
}

fn open_in_folder(path: &Path, format: Option<Format>) -> Result<Finds> {
    match sort(path, || start_of(path)) {
        Sort::Replay => Ok(only(games_if_any(files::read(path)?, path, format))),
        Sort::Archive(_) => open_archive(path, format, FileContents::Packed),
        Sort::Other => Ok(only(FileContents::Other)),
    }
}

pub(crate) fn finds_in_zip(
    source: impl Read + Seek + 'static,
    path: &Path,
    format: Option<Format>,
) -> Result<Finds> {
    let (zip, members) = open_zip(source).in_file(path)?;
    if members.is_empty() {
        return Ok(only(FileContents::Other));
    }
    let archive = path.to_owned();
    let find = move |member: Member| {
        // Not `join`, for which a name that begins with a slash would hide the archive's.
        let path = PathBuf::from(format!("{}/{}", archive.display(), member.name.display()));
        match sort(&member.name, || zip.read_start(&member, START_BYTES).unwrap_or_default()) {
            Sort::Replay => match zip.read(&member) {
                Ok(bytes) => games_if_any(bytes, &path, format),
                Err(error) => FileContents::Bad(error.in_file(&path)),
            },
            Sort::Archive(inner) => FileContents::Packed(inner.needs_unpacking().in_file(&path)),
            Sort::Other => FileContents::Other,
        }
    };
    Ok(Box::new(members.into_iter().map(find)))
}

/// The apparent type of a file that was found in a folder or an archive.
enum Sort {
    Replay,
    Archive(Archive),
    Other,
}

fn sort(path: &Path, start: impl FnOnce() -> Vec<u8>) -> Sort {
    if crate::files::is_apple_double(path) {
        return Sort::Other;
    }
    // Go by the extension, since office documents have the zip signature too.
    if let Some(archive) = Archive::of_extension(path) {
        return Sort::Archive(archive);
    }
    // Do not detect JSON by content: too many other files are JSON.
    let by_content = || Format::identify(&start(), path).filter(|&format| format != Format::Json);
    match Format::of_extension(path).or_else(by_content) {
        Some(format) if format.is_replay() => Sort::Replay,
        _ => Sort::Other,
    }
}

/// As [`games_in`], for a file that nobody named. JSON that is no replay is then no error.
fn games_if_any(bytes: Vec<u8>, path: &Path, format: Option<Format>) -> FileContents {
    let is_json = format.or_else(|| Format::identify(&bytes, path)) == Some(Format::Json);
    if is_json && !is_meant_as_a_replay(&encoding_rs::UTF_8.decode(&bytes).0) {
        return FileContents::Other;
    }
    games_in(bytes, path, format)
}

/// Whether JSON has a replay's fields or, if it is too damaged to tell, mentions one.
fn is_meant_as_a_replay(json: &str) -> bool {
    #[derive(Deserialize)]
    struct ReplayFields {
        minetape: Option<u32>,
        layout: Option<IgnoredAny>,
        events: Option<IgnoredAny>,
    }
    if !json.trim_start().starts_with('{') {
        return false;
    }
    match ReplayFields::deserialize(&mut serde_json::Deserializer::from_str(json)) {
        Ok(has) => has.minetape.is_some() || (has.layout.is_some() && has.events.is_some()),
        Err(_) => ["\"minetape\"", "\"layout\"", "\"events\""].iter().any(|key| json.contains(key)),
    }
}

fn games_in(bytes: Vec<u8>, path: &Path, format: Option<Format>) -> FileContents {
    let games = || -> Result<Box<dyn Iterator<Item = Result<Loaded>>>> {
        let (bytes, format) = identified(bytes, path, format)?;
        if format != Some(Format::Evfs) {
            return Ok(Box::new(once(parse_file(&bytes, format, path))));
        }
        let mut games = games_of_set(bytes).in_file(path)?.peekable();
        games.peek().ok_or_else(|| Error::data("the set holds no game")).in_file(path)?;
        let path = path.to_owned();
        Ok(Box::new(games.map(move |game| game.in_file(&path))))
    };
    games().map_or_else(FileContents::Bad, |games| FileContents::Games(path.to_owned(), games))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::{samples, zip_of};

    /// A line for each game, and for each file that holds none.
    fn found_in(zip: Vec<u8>) -> Vec<String> {
        let mut lines = Vec::new();
        for find in finds_in_zip(Cursor::new(zip), Path::new("cup.zip"), None).unwrap() {
            match find {
                FileContents::Games(_, games) => lines.extend(games.map(|game| match game {
                    Ok(loaded) => loaded.format.name().to_owned(),
                    Err(error) => error.to_string(),
                })),
                FileContents::Bad(error) | FileContents::Packed(error) => {
                    lines.push(error.to_string())
                }
                FileContents::Other => lines.push("other".to_owned()),
            }
        }
        lines
    }

    fn replace_all(bytes: &mut [u8], old: &[u8], new: &[u8]) {
        while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
            bytes[at..at + new.len()].copy_from_slice(new);
        }
    }

    #[test]
    fn each_file_of_an_archive_is_accounted_for() {
        let avf = samples::avf(false);
        let mtape = crate::testing::played("*.", &[]).to_bytes().unwrap();
        let mut zip = zip_of(&[
            ("round 1/a.AVF", &avf),
            ("round 1/no extension", &mtape),
            ("__MACOSX/round 1/._a.AVF", b"attributes"),
            ("results.txt", b"Ada won"),
            ("late\\more.7z", b""),
            ("NAMEIN.evf", b""),
        ]);
        replace_all(&mut zip, b"NAMEIN", &encoding_rs::GBK.encode("王嘉宁").0);
        assert_eq!(
            found_in(zip),
            [
                "AVF",
                "mtape",
                "other",
                "other",
                "cup.zip/late/more.7z: unpack this 7z archive, and import what is in it",
                "cup.zip/王嘉宁.evf: the file is empty",
            ]
        );
    }

    #[test]
    fn files_of_one_name_are_all_found() {
        let avf = samples::avf(false);
        assert_eq!(found_in(zip_of(&[("a.avf", &avf[..]); 3])), ["AVF"; 3]);
    }

    #[test]
    fn the_rest_of_a_cut_archive_is_not_taken_for_the_whole() {
        let avf = samples::avf(false);
        // What is left of an archive whose last file was an archive, stored as it is.
        let outer = zip_of(&[("a.avf", &avf)]);
        let listing = outer.windows(4).position(|start| start == b"PK\x01\x02").unwrap();
        let inner = zip_of(&[("inner.avf", &avf)]);
        let cut = [&outer[..listing], &inner].concat();
        let refusal = finds_in_zip(Cursor::new(cut), Path::new("cup.zip"), None).err().unwrap();
        assert!(refusal.to_string().contains("damaged or cut short"), "{refusal}");
        assert_eq!(found_in([&b"a program that unpacks it"[..], &inner].concat()), ["AVF"]);
    }

    #[test]
    fn json_that_is_no_replay_is_another_file_and_a_damaged_replay_is_named() {
        let found = |json: &str| found_in(zip_of(&[("a.json", json.as_bytes())])).concat();
        for other in ["", "[1, 2, 3]", r#"{"name": "minetape"}"#, r#"{"layout": ["*."]}"#, "{,"] {
            assert_eq!(found(other), "other", "{other}");
        }
        for damaged in [r#"{"minetape": 1, "lay"#, r#"{"layout": 1, "events": []}"#] {
            assert!(found(damaged).starts_with("cup.zip/a.json: JSON, line 1"), "{damaged}");
        }
    }

    #[test]
    fn the_limit_is_on_the_unpacked_size_whatever_the_archive_states() {
        const LEN: u32 = 70_001;
        let stating = |len: u32| {
            let mut zip = zip_of(&[("a.avf", &[0; LEN as usize]), ("b.avf", &samples::avf(false))]);
            replace_all(&mut zip, &LEN.to_le_bytes(), &len.to_le_bytes());
            found_in(zip)
        };
        assert_eq!(stating(65 << 20), ["cup.zip/a.avf: larger than the limit of 64 MiB", "AVF"]);
        assert!(stating(100)[0].starts_with("cup.zip/a.avf: the zip archive is damaged"));
    }

    #[test]
    fn a_file_with_a_password_or_an_unknown_method_is_to_be_unpacked_first() {
        const FLAGS_AT: usize = 8;
        const METHOD_AT: usize = 10;
        for (field, value, cause) in
            [(FLAGS_AT, 1, "a password"), (METHOD_AT, 12, "other than deflate")]
        {
            let mut zip = zip_of(&[("a.avf", b"game")]);
            let listing = zip.windows(4).position(|start| start == b"PK\x01\x02").unwrap();
            zip[listing + field] = value;
            let found = found_in(zip).concat();
            assert!(found.ends_with(&format!("{cause}; unpack the archive first")), "{found}");
        }
    }

    #[test]
    fn an_archive_that_unpacks_to_too_much_is_refused_unread() {
        let names: Vec<String> = (0..33).map(|number| format!("{number}.avf")).collect();
        let files: Vec<_> = names.iter().map(|name| (name.as_str(), &[0_u8; 1234][..])).collect();
        let mut zip = zip_of(&files);
        replace_all(&mut zip, &1234_u32.to_le_bytes(), &(64_u32 << 20).to_le_bytes());
        let refusal = finds_in_zip(Cursor::new(zip), Path::new("cup.zip"), None).err().unwrap();
        assert!(refusal.to_string().contains("more than the limit of 2 GiB"), "{refusal}");
    }
}
