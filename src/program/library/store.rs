//! Naming a game's file, starting it, and opening it again to add to it.

use std::path::{Path, PathBuf};

use chrono::{DateTime, FixedOffset};

use super::Home;
use crate::error::Result;
use crate::files::{self, Flush, FreeNames, IfExists, under_free_name};
use crate::replay::{Recorder, Replay};

/// About how much of an imported file's name is kept. File systems allow 255 bytes in all.
const ORIGINAL_NAME_BYTES: usize = 140;

/// `2026-12-25_18-04-31_expert`.
pub(crate) fn file_stem(replay: &Replay) -> String {
    let level = replay.header.rules.shape.to_string().to_lowercase().replace([' ', '/'], "-");
    format!("{}_{level}", date_in_name(replay.header.started))
}

/// Whether `stem` is one that [`file_stem`] gives a game of this date, and not the player's choice.
pub(crate) fn is_automatic_name(stem: &str, started: Option<DateTime<FixedOffset>>) -> bool {
    stem.starts_with(&date_in_name(started))
}

fn date_in_name(started: Option<DateTime<FixedOffset>>) -> String {
    started.map_or_else(|| "undated".to_owned(), |at| at.format("%Y-%m-%d_%H-%M-%S").to_string())
}

/// Starts a library file for `replay`, named after its date and level.
pub(crate) fn record(home: &Home, replay: &Replay) -> Result<Recorder> {
    Ok(record_in(&home.replays(), replay)?.counted_in(home.changes()))
}

/// Saves a complete game to a new library file, and waits until it is on disk.
pub(super) fn record_and_sync(home: &Home, replay: &Replay) -> Result<PathBuf> {
    let recorder = record(home, replay)?;
    recorder.sync()?;
    Ok(recorder.path().to_owned())
}

/// Starts a file for `replay` in `folder`, under a name that is free.
pub(crate) fn record_in(folder: &Path, replay: &Replay) -> Result<Recorder> {
    record_under(&mut FreeNames::in_folder(folder), replay, &file_stem(replay))
}

/// Starts a file for a game read from `source`, whose name ends the new one so that a search finds
/// it: `2018-04-17_19-45-57_expert_best.avf.mtape`.
pub(super) fn record_imported(
    names: &mut FreeNames,
    replay: &Replay,
    source: &Path,
) -> Result<Recorder> {
    let original = source.file_name().unwrap_or_default().to_string_lossy();
    let original = original.strip_suffix(".mtape").unwrap_or(&original);
    // Another library's name already has the date and the level.
    let original = original.strip_prefix(&file_stem(replay)).unwrap_or(original);
    let is_forbidden = |c: char| c.is_control() || r#"<>:"/\|?*"#.contains(c);
    let kept: String = original
        .trim_start_matches(['-', '_', '.'])
        .char_indices()
        .take_while(|&(at, _)| at < ORIGINAL_NAME_BYTES)
        .map(|(_, c)| if is_forbidden(c) { '_' } else { c })
        .collect();
    let separator = if kept.is_empty() { "" } else { "_" };
    record_under(names, replay, &format!("{}{separator}{kept}", file_stem(replay)))
}

/// Starts a file for `replay` under the next free name that begins with `stem`.
fn record_under(names: &mut FreeNames, replay: &Replay, stem: &str) -> Result<Recorder> {
    let name = format!("{stem}.mtape");
    names.create(Path::new(&name), |path| Recorder::create(path, replay, IfExists::Refuse))
}

/// Takes over a library file for appending. If it has to be cut, a copy is kept first.
pub(crate) fn reopen(home: &Home, path: &Path) -> Result<(Recorder, Replay)> {
    let (recorder, replay) = Recorder::open(path, |torn| {
        let name = path.file_name().unwrap_or_default().as_ref();
        let keep = |copy: &Path| files::write(copy, torn, IfExists::Refuse, Flush::ToDisk);
        under_free_name(&home.data_file("torn"), name, keep).map(drop)
    })?;
    Ok((recorder.counted_in(home.changes()), replay))
}
