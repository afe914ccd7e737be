//! Looking under an unfinished game counts as a hint in it, through whichever file one looks.

use std::path::{Path, PathBuf};

use crate::board::Layout;
use crate::cancel::NEVER;
use crate::error::Result;
use crate::formats::Format;
use crate::game::Event;
use crate::library::{Home, scan, store};
use crate::replay::Replay;
use crate::report::Standing;

/// The library's games that a look under some game would help, that can still be played on, and have had no hint.
#[derive(Debug, Default)]
pub(crate) struct GamesAtStake {
    files: Vec<(PathBuf, Standing)>,
}

impl GamesAtStake {
    /// A library that cannot be read has none, and is no reason to refuse anything.
    pub(crate) fn under(replay: &Replay, home: &Home) -> Self {
        let (key, mut at_stake) = (replay.layout().map(Layout::key), Self::default());
        // A game whose mines move can have left the layout of its own copies behind.
        let identity = replay.header.id.filter(|_| replay.header.rules.kind.guesses.moves_mines());
        let entries = scan(home, NEVER).unwrap_or_default();
        let on_layout = || {
            entries.iter().filter_map(|entry| Some((entry, entry.contents.as_ref().ok()?))).filter(
                |(_, contents)| {
                    contents.game.layout_key == key || Some(contents.game.identity) == identity
                },
            )
        };
        // A copy that was left behind by its game can go on only as a branch.
        let is_open = |identity| {
            on_layout().any(|(entry, contents)| {
                !entry.is_copy
                    && contents.game.identity == identity
                    && !contents.game.outcome.is_over()
            })
        };
        for (entry, contents) in
            on_layout().filter(|(_, contents)| contents.format == Format::Mtape)
        {
            let game = &contents.game;
            if !game.outcome.is_over() && !game.hinted && !game.imported && is_open(game.identity) {
                at_stake.files.push((entry.path.clone(), game.standing));
            }
        }
        at_stake
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// Whether even the open cells would help a game that could set a record.
    pub(crate) fn any_is_ranked(&self) -> bool {
        self.files.iter().any(|(_, standing)| standing.is_ranked())
    }

    pub(crate) fn includes(&self, path: &Path) -> bool {
        self.files.iter().any(|(file, _)| file == path)
    }

    /// Records a hint in each, but for the file that the caller is playing and will charge itself.
    /// Fails if that cannot be done for a ranked game, as when another window is playing it.
    pub(crate) fn charge_hint(&self, home: &Home, except: Option<&Path>) -> Result<()> {
        for (path, standing) in self.files.iter().filter(|(path, _)| Some(path.as_path()) != except)
        {
            let charged = log_hint(home, path);
            if standing.is_ranked() {
                charged?;
            }
        }
        Ok(())
    }
}

fn log_hint(home: &Home, path: &Path) -> Result<()> {
    let (mut recorder, mut replay) = store::reopen(home, path)?;
    if !replay.outcome().is_over() && !replay.game().hinted() {
        replay.log(replay.time_ms(), Event::Hint)?;
    }
    recorder.catch_up(&replay)
}
