//! Writing a note into a game's file, or into the library if that file cannot hold one.

use std::io;
use std::path::{Path, PathBuf};

use super::{Entry, Home, manage, store};
use crate::error::{Error, ErrorKind, InFile, Result};
use crate::formats::Format;
use crate::replay::{Replay, StepNote, TextEdit};
use crate::report::Measure;

/// Changes the notes of a .mtape file that nobody is playing, and returns its game.
pub(crate) fn edit_file(
    home: &Home,
    path: &Path,
    edit: impl FnOnce(&mut Replay) -> Result<()>,
) -> Result<Replay> {
    let (mut recorder, mut replay) = store::reopen(home, path)?;
    edit(&mut replay).in_file(path)?;
    recorder.catch_up(&replay)?;
    recorder.sync()?;
    Ok(replay)
}

/// Writes a note or a name into `path`, unless another game has taken the place of `game` there.
pub(crate) fn write_words(
    home: &Home,
    path: &Path,
    game: &Replay,
    edit: &TextEdit,
) -> Result<Replay> {
    edit_file(home, path, |found| {
        if found.identity() != game.identity() {
            return Err(Error::refused("holds another game by now"));
        }
        edit.apply(found)
    })
}

/// The library's .mtape files that hold `game`, move for move.
pub(crate) fn files_of(library: &[Entry], game: &Replay) -> Vec<PathBuf> {
    let (play_key, moves) = (game.play_key(), game.game().moves() as f64);
    library
        .iter()
        .filter(|entry| {
            entry.contents.as_ref().is_ok_and(|found| {
                found.format == Format::Mtape
                    && found.game.play_key == play_key
                    && found.game.measures.get(Measure::Moves) == Some(moves)
            })
        })
        .map(|entry| entry.path.clone())
        .collect()
}

/// Adds the notes of `game` to the first of `files` that holds it, with no others on those moves.
pub(super) fn merge_notes(
    home: &Home,
    game: &Replay,
    files: impl IntoIterator<Item = PathBuf>,
) -> Option<(PathBuf, Replay)> {
    let add_notes = |found: &mut Replay| {
        if found.game().moves() != game.game().moves() {
            return Err(Error::refused("holds other moves"));
        }
        game.notes().iter().try_for_each(|(&step, text)| match found.notes().get(&step) {
            Some(other) if other != text => Err(Error::refused("has another note there")),
            _ => found.set_note(step, text),
        })
    };
    files.into_iter().find_map(|path| {
        let merged = edit_file(home, &path, add_notes).ok()?;
        Some((path, merged))
    })
}

/// Whether `error` means that the file can never hold notes, unlike a full disk or another window's
/// lock.
fn cannot_hold_notes(error: &Error) -> bool {
    use io::ErrorKind::{NotFound, PermissionDenied, ReadOnlyFilesystem};
    !matches!(error.kind(), ErrorKind::Io(kind) if ![NotFound, PermissionDenied, ReadOnlyFilesystem].contains(&kind))
}

/// Keeps a note on `game`, which was read from `file`. Returns the file that has the note, and the
/// game as it stands there. Only a .mtape file that can be written is changed: the library keeps
/// the note for any other.
pub(crate) fn keep_note(
    home: &Home,
    library: &[Entry],
    file: Option<&Path>,
    game: &Replay,
    note: &StepNote,
) -> Result<(PathBuf, Replay)> {
    let mut noted = game.clone();
    noted.set_note(note.step, &note.text)?;
    if let Some(path) = file {
        match write_words(home, path, game, &TextEdit::note(game, note)) {
            Ok(written) => return Ok((path.to_owned(), written)),
            Err(error) if cannot_hold_notes(&error) => {}
            Err(error) => return Err(error),
        }
    }
    if let Some(merged) = merge_notes(home, &noted, files_of(library, &noted)) {
        return Ok(merged);
    }
    let format = file.and_then(Format::of_extension).unwrap_or(Format::Mtape);
    noted.mark_as_imported(format);
    let kept = match file.filter(|&path| format != Format::Mtape && home.holds(path)) {
        Some(original) => manage::replace_with_mtape(home, original, &noted)?,
        None => store::record_and_sync(home, &noted)?,
    };
    Ok((kept, noted))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::cancel::NEVER;
    use crate::game::Action::Dig;
    use crate::program::export::Export;
    use crate::program::library::scan;
    use crate::testing::played;

    fn note(step: usize, text: &str) -> StepNote {
        StepNote { step, text: text.to_owned() }
    }

    fn notes_in(home: &Home) -> Vec<Vec<String>> {
        let entries = scan(home, NEVER).unwrap();
        let notes = entries.iter().map(|entry| entry.summary().unwrap().notes.clone());
        let mut notes: Vec<Vec<_>> = notes.map(|notes| notes.into_values().collect()).collect();
        notes.sort();
        notes
    }

    #[test]
    fn a_file_of_another_format_stays_as_it_is_and_no_earlier_note_is_overwritten_unseen() {
        let folder = tempfile::tempdir().unwrap();
        let (home, path) = (Home::at(&folder.path().join("home")), folder.path().join("a.evf"));
        let bytes = Export::Evf.encode(&played("*. ..", &[(Dig, 0, 1), (Dig, 1, 1)])).unwrap();
        fs::write(&path, &bytes).unwrap();
        let game = Replay::load(&path).unwrap();
        for note in [note(1, "one"), note(2, "two"), note(1, "uno")] {
            keep_note(&home, &scan(&home, NEVER).unwrap(), Some(&path), &game, &note).unwrap();
        }
        assert_eq!(fs::read(&path).unwrap(), bytes);
        assert_eq!(notes_in(&home), [vec!["one", "two"], vec!["uno"]]);
    }

    #[test]
    fn a_note_that_was_written_meanwhile_is_neither_replaced_nor_removed() {
        let folder = tempfile::tempdir().unwrap();
        let (home, path) = (Home::at(folder.path()), folder.path().join("a.mtape"));
        let game = played("*. ..", &[(Dig, 0, 1)]);
        game.save(&path).unwrap();
        for (text, kept) in [("one", "one"), ("one", "one"), ("", "one"), ("two", "one\n\ntwo")] {
            keep_note(&home, &[], Some(&path), &game, &note(1, text)).unwrap();
            assert_eq!(Replay::load(&path).unwrap().notes()[&1], kept);
        }
    }

    #[cfg(unix)]
    #[test]
    fn words_that_were_taken_back_leave_the_file_and_the_game_can_go_on() {
        let folder = tempfile::tempdir().unwrap();
        let (home, mut game) = (Home::at(folder.path()), played("*. ..", &[(Dig, 0, 1)]));
        let mut recorder = store::record(&home, &game).unwrap();
        let unnoted = fs::read(recorder.path()).unwrap();
        for text in ["rude", "kind", ""] {
            game.set_note(1, text).unwrap();
            recorder.catch_up(&game).unwrap();
            let bytes = fs::read(recorder.path()).unwrap();
            assert_eq!(String::from_utf8_lossy(&bytes).contains("rude"), text == "rude");
        }
        assert_eq!(fs::read(recorder.path()).unwrap(), unnoted);
        game.play(game.time_ms(), Dig, crate::board::Cell::new(1, 1)).unwrap();
        recorder.catch_up(&game).unwrap();
        assert!(recorder.reads_back());
        assert_eq!(Replay::load(recorder.path()).unwrap().game().moves(), 2);
    }

    #[test]
    fn a_library_file_of_another_format_becomes_an_mtape_file() {
        let folder = tempfile::tempdir().unwrap();
        let (home, game) = (Home::at(folder.path()), played("*. ..", &[(Dig, 0, 1)]));
        let path = home.replays().join("a.json");
        fs::create_dir_all(home.replays()).unwrap();
        fs::write(&path, Export::Json.encode(&game).unwrap()).unwrap();
        let (kept, _) =
            keep_note(&home, &scan(&home, NEVER).unwrap(), Some(&path), &game, &note(0, "mine"))
                .unwrap();
        assert_eq!(kept, path.with_extension("mtape"));
        assert_eq!(notes_in(&home), [["mine"]]);
        assert!(home.data_file("trash").join("a.json").exists());
    }
}
