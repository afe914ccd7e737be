//! Adding other files to the library.

use std::collections::HashMap;
use std::path::PathBuf;

use walkdir::WalkDir;

use super::{Home, annotate, scan, side_files, store};
use crate::cancel::NEVER;
use crate::error::{Error, Result};
use crate::files::{FreeNames, Lock};
use crate::formats::{Candidate, Loaded};
use crate::replay::{Notes, Replay, holds_notes};

/// How many files of one game are tried as a home for new notes. A class may hand in hundreds.
const MOST_MERGES_TRIED: usize = 8;

/// The files that are named, and all in the folders that are.
pub(crate) fn candidates(paths: &[PathBuf]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for path in paths {
        if !path.is_dir() {
            candidates.push(Candidate::Named(path.clone()));
            continue;
        }
        for found in WalkDir::new(path).sort_by_file_name() {
            match found {
                Ok(file) if file.path().is_file() => {
                    candidates.push(Candidate::InFolder(file.into_path()))
                }
                Ok(_) => {}
                Err(error) => {
                    let path = error.path().unwrap_or(path).to_owned();
                    let error = Error::from(std::io::Error::from(error));
                    candidates.push(Candidate::Unlisted(error.in_file(&path)));
                }
            }
        }
    }
    candidates
}

/// What became of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Imported {
    Stored,
    /// The library had the game, and now has its notes too.
    NotesAdded,
    Duplicate,
}

/// The library's files of one game.
#[derive(Default)]
struct Copies {
    files: Vec<(PathBuf, Notes)>,
    /// For each step and text, the places of the files that have that note.
    holders: HashMap<(usize, String), Vec<usize>>,
}

impl Copies {
    fn push(&mut self, path: PathBuf, notes: &Notes) {
        self.files.push((path, Notes::new()));
        self.add_notes(self.files.len() - 1, notes);
    }

    fn add_notes(&mut self, place: usize, notes: &Notes) {
        let (_, held) = &mut self.files[place];
        for (&step, text) in notes {
            if held.insert(step, text.clone()).as_ref() != Some(text) {
                self.holders.entry((step, text.clone())).or_default().push(place);
            }
        }
    }

    /// Whether one file has all of `notes`. Only those that have the rarest are looked at.
    fn hold(&self, notes: &Notes) -> bool {
        let holders_of = |(&step, text): (&usize, &String)| {
            self.holders.get(&(step, text.clone())).map_or(&[][..], Vec::as_slice)
        };
        let Some(places) = notes.iter().map(holders_of).min_by_key(|places| places.len()) else {
            return !self.files.is_empty();
        };
        let mut held = places.iter().map(|&place| &self.files[place]);
        held.any(|(_, held)| holds_notes(held, notes))
    }

    /// Adds the notes of `game` to a file that has no others on those moves, if there is one.
    fn merge(&mut self, home: &Home, game: &Replay) -> bool {
        for place in 0..self.files.len().min(MOST_MERGES_TRIED) {
            let (path, held) = &self.files[place];
            let clashes = |(step, text)| held.get(step).is_some_and(|other| other != text);
            if !game.notes().iter().any(clashes)
                && let Some((_, merged)) = annotate::merge_notes(home, game, [path.clone()])
            {
                self.add_notes(place, merged.notes());
                return true;
            }
        }
        false
    }
}

pub(crate) struct Importer<'a> {
    home: &'a Home,
    by_fingerprint: HashMap<u64, Copies>,
    names: FreeNames,
    /// Imports take turns, or each would store the games that the others have not yet stored.
    _turn: Lock,
}

impl<'a> Importer<'a> {
    pub(crate) fn new(home: &'a Home) -> Result<Self> {
        let turn = side_files::lock(home, "import");
        let mut by_fingerprint: HashMap<u64, Copies> = HashMap::new();
        for entry in scan(home, NEVER)? {
            if let Some(game) = entry.summary() {
                by_fingerprint
                    .entry(game.fingerprint)
                    .or_default()
                    .push(entry.path.clone(), &game.notes);
            }
        }
        Ok(Self { home, by_fingerprint, names: FreeNames::in_folder(&home.replays()), _turn: turn })
    }

    /// A game that the library has, in whatever format, is stored again only for notes that do not
    /// fit into that file.
    pub(crate) fn add(&mut self, Loaded { mut replay, format, .. }: Loaded) -> Result<Imported> {
        let copies = self.by_fingerprint.entry(replay.fingerprint()).or_default();
        if copies.hold(replay.notes()) {
            return Ok(Imported::Duplicate);
        }
        if copies.merge(self.home, &replay) {
            return Ok(Imported::NotesAdded);
        }
        replay.mark_as_imported(format);
        let recorder = store::record_under(&mut self.names, &replay)?;
        copies.push(recorder.path().to_owned(), replay.notes());
        Ok(Imported::Stored)
    }
}
