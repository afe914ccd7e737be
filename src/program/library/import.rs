//! Adding other files to the library.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use super::{Home, annotate, manage, scan, side_files, store};
use crate::board::Layout;
use crate::cancel::NEVER;
use crate::error::{Error, Result};
use crate::files::{FreeNames, IfExists, Lock};
use crate::formats::{self, Format, Loaded};
use crate::program::library::ImportFile;
use crate::replay::{Notes, Recorder, Replay};

/// How many files of one game are tried as a home for new notes. A class may hand in hundreds.
const MOST_MERGES_TRIED: usize = 8;

/// The files that are named, and all in the folders that are.
pub(crate) fn candidates(paths: &[PathBuf]) -> Vec<ImportFile> {
    let of_path = |path: &PathBuf| {
        if path.is_dir() { in_folder(path) } else { vec![ImportFile::Named(path.clone())] }
    };
    paths.iter().flat_map(of_path).collect()
}

/// Follows links, and searches each folder once however many lead to it.
fn in_folder(root: &Path) -> Vec<ImportFile> {
    let (mut candidates, mut searched) = (Vec::new(), HashSet::new());
    let real_root = fs::canonicalize(root).unwrap_or_default();
    let mut walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    while let Some(found) = walk.next() {
        match found {
            Ok(file) if file.file_type().is_file() => {
                candidates.push(ImportFile::InFolder(file.into_path()));
            }
            Ok(folder) if folder.file_type().is_dir() => {
                let Ok(real) = fs::canonicalize(folder.path()) else { continue };
                // A folder above holds far more than was asked for: Wine has a link to `/`.
                let leads_up = folder.depth() > 0 && real_root.starts_with(&real);
                if leads_up || !searched.insert(real) {
                    walk.skip_current_dir();
                    candidates.push(ImportFile::Other);
                }
            }
            Ok(_) => candidates.push(ImportFile::Other),
            Err(error) if error.loop_ancestor().is_some() => candidates.push(ImportFile::Other),
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                let cause = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                candidates.push(ImportFile::Unlisted(Error::from(cause).in_file(&path)));
            }
        }
    }
    candidates
}

/// What became of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Imported {
    Stored,
    /// The library had the game, and now has its notes, name and star too.
    Annotated,
    /// The library had the game with no player, and now counts it as the player's own.
    Claimed,
    Duplicate,
}

/// Something that a person has added to a game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Annotation {
    Name,
    Star,
    Note { step: usize },
}

/// A game's annotations, each with its text, which for a star is empty.
type Annotations = BTreeMap<Annotation, String>;

fn annotations(notes: &Notes, name: Option<&str>, starred: bool) -> Annotations {
    let notes = notes.iter().map(|(&step, text)| (Annotation::Note { step }, text.clone()));
    let name = name.map(|name| (Annotation::Name, name.to_owned()));
    notes.chain(name).chain(starred.then(|| (Annotation::Star, String::new()))).collect()
}

/// The library's files of one game.
#[derive(Default)]
struct Copies {
    files: Vec<(PathBuf, Annotations)>,
    /// For each annotation and text, the places of the files that have it.
    holders: HashMap<(Annotation, String), Vec<usize>>,
}

impl Copies {
    fn push(&mut self, path: PathBuf, annotations: &Annotations) {
        self.files.push((path, Annotations::new()));
        self.add(self.files.len() - 1, annotations);
    }

    fn add(&mut self, place: usize, annotations: &Annotations) {
        let (_, held) = &mut self.files[place];
        for (&annotation, text) in annotations {
            if held.insert(annotation, text.clone()).as_ref() != Some(text) {
                self.holders.entry((annotation, text.clone())).or_default().push(place);
            }
        }
    }

    /// Whether one file has all of `wanted`. Checks only the files with the rarest annotation.
    fn hold(&self, wanted: &Annotations) -> bool {
        let holders_of = |(&annotation, text): (&Annotation, &String)| {
            self.holders.get(&(annotation, text.clone())).map_or(&[][..], Vec::as_slice)
        };
        let Some(places) = wanted.iter().map(holders_of).min_by_key(|places| places.len()) else {
            return !self.files.is_empty();
        };
        let mut held = places.iter().map(|&place| &self.files[place]);
        held.any(|(_, held)| wanted.iter().all(|(key, text)| held.get(key) == Some(text)))
    }

    /// Marks the files that were imported with no name as played here. Returns whether there were
    /// any.
    fn claim(&self) -> Result<bool> {
        let mut was_claimed = false;
        for (path, _) in &self.files {
            let Loaded { mut replay, format, .. } = formats::load(path, None)?;
            if format == Format::Mtape
                && replay.player().is_none()
                && replay.header.origin.imported.take().is_some()
            {
                Recorder::create(path, &replay, IfExists::Replace)?.sync()?;
                was_claimed = true;
            }
        }
        Ok(was_claimed)
    }

    /// Adds the annotations of `game` to a file that has no conflicting ones, if there is one.
    fn merge(&mut self, home: &Home, game: &Replay, new: &Annotations) -> bool {
        for place in 0..self.files.len().min(MOST_MERGES_TRIED) {
            let (path, held) = &self.files[place];
            let clashes = |(key, text)| held.get(key).is_some_and(|other| other != text);
            if !new.iter().any(clashes) && annotate_file(home, path, game).is_some() {
                self.add(place, new);
                return true;
            }
        }
        false
    }
}

/// Gives a .mtape file the notes, name and star of `game`, unless it has others by now.
fn annotate_file(home: &Home, path: &Path, game: &Replay) -> Option<()> {
    if !game.notes().is_empty() {
        annotate::merge_notes(home, game, [path.to_owned()])?;
    }
    let add_name = |found: &mut Replay| match (game.name(), found.name()) {
        (Some(name), Some(other)) if name != other => Err(Error::refused("has another name")),
        (Some(name), None) => {
            found.set_name(name);
            Ok(())
        }
        _ => Ok(()),
    };
    let named = annotate::edit_file(home, path, add_name).ok()?;
    if game.starred && !named.starred {
        manage::set_star(home, path, true).ok()?;
    }
    Some(())
}

pub(crate) struct Importer<'a> {
    home: &'a Home,
    by_play_key: HashMap<u64, Copies>,
    /// The players' names beyond ASCII, by the layout and the time of their games.
    spellings: HashMap<(Option<u64>, u32), HashSet<String>>,
    /// Whether the games are the player's own.
    claims: bool,
    names: FreeNames,
    /// Lets one import run at a time, or two could store the same game twice.
    _turn: Lock,
}

impl<'a> Importer<'a> {
    pub(crate) fn new(home: &'a Home) -> Result<Self> {
        let turn = side_files::lock(home, "import");
        let mut by_play_key: HashMap<u64, Copies> = HashMap::new();
        let mut spellings: HashMap<_, HashSet<String>> = HashMap::new();
        for entry in scan(home, NEVER)? {
            if let Some(game) = entry.summary() {
                let held = annotations(&game.notes, game.name.as_deref(), game.starred);
                by_play_key.entry(game.play_key).or_default().push(entry.path.clone(), &held);
                if let Some(player) = game.player.as_ref().filter(|name| !name.is_ascii()) {
                    let key = (game.layout_key, game.measures.time_ms());
                    spellings.entry(key).or_default().insert(player.clone());
                }
            }
        }
        Ok(Self {
            home,
            by_play_key,
            spellings,
            claims: false,
            names: FreeNames::in_folder(&home.replays()),
            _turn: turn,
        })
    }

    /// Makes the import count games with no player name as played here.
    pub(crate) fn claiming(self) -> Self {
        Self { claims: true, ..self }
    }

    /// Gives `replay` the player name under which the library already has this game. Other
    /// programs' names are decoded by a guess that varies with the locale, and are part of the play
    /// key.
    fn use_stored_player_name(&self, replay: &mut Replay) {
        let is_stored = |replay: &Replay| self.by_play_key.contains_key(&replay.play_key());
        let key = (replay.layout().map(Layout::key), replay.time_ms());
        let Some(spellings) = self.spellings.get(&key) else { return };
        if replay.player().is_none_or(str::is_ascii) || is_stored(replay) {
            return;
        }
        let guessed = replay.header.player.take();
        for spelling in spellings {
            replay.header.player = Some(spelling.clone());
            if is_stored(replay) {
                return;
            }
        }
        replay.header.player = guessed;
    }

    /// A game that the library has, in whatever format, is stored again only for notes or a name
    /// that do not fit into that file.
    pub(crate) fn add(
        &mut self,
        Loaded { mut replay, format, .. }: Loaded,
        source: &Path,
    ) -> Result<Imported> {
        if !matches!(format, Format::Mtape | Format::Json) {
            self.use_stored_player_name(&mut replay);
        }
        let copies = self.by_play_key.entry(replay.play_key()).or_default();
        let new = annotations(replay.notes(), replay.name(), replay.starred);
        let is_own = self.claims && replay.is_nameless_minetape_game();
        let was_claimed = is_own && copies.claim()?;
        if copies.hold(&new) {
            return Ok(if was_claimed { Imported::Claimed } else { Imported::Duplicate });
        }
        if copies.merge(self.home, &replay, &new) {
            return Ok(Imported::Annotated);
        }
        if !is_own {
            replay.mark_as_imported(format);
        }
        let recorder = store::record_imported(&mut self.names, &replay, source)?;
        copies.push(recorder.path().to_owned(), &new);
        Ok(Imported::Stored)
    }
}

impl Replay {
    /// Whether a person played it in minetape, on whichever computer, with no name set.
    pub(crate) fn is_nameless_minetape_game(&self) -> bool {
        let (header, origin) = (&self.header, &self.header.origin);
        let is_from_minetape = header.id.is_some() && origin.imported.is_none();
        is_from_minetape && header.player.is_none() && !origin.bot
    }
}
