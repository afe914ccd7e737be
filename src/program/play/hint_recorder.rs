//! Reveals a game's mines. Doing so records a hint in every unfinished game on the same board,
//! whichever file was opened.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{GameSource, GuardedGame, Now, RevealedGame, Session};
use crate::board::Layout;
use crate::error::Result;
use crate::formats::Format;
use crate::game::Event;
use crate::program::library::{Entry, Home, manage, store};
use crate::replay::Replay;
use crate::report::{Standing, Summary};

pub(crate) struct HintRecorder<'a> {
    pub home: &'a Home,
    pub library: &'a [Entry],
    /// The game that this window is playing, whose file only it can write.
    pub in_play: Option<(&'a mut Session, Now)>,
}

pub(crate) struct RevealOutcome {
    pub game: RevealedGame,
    pub cost_a_hint: bool,
}

/// Identifies a board across the files that hold it.
#[derive(Clone, Copy)]
struct BoardIdentity {
    layout_key: Option<u64>,
    /// The game's id, if its mines can move: earlier copies of it may then have another layout.
    identity: Option<u64>,
}

impl BoardIdentity {
    fn of(replay: &Replay) -> Self {
        let mines_move = replay.header.rules.kind.guesses.moves_mines();
        Self {
            layout_key: replay.layout().map(Layout::key),
            identity: if mines_move { replay.header.id } else { None },
        }
    }

    fn is_under(self, game: &Summary) -> bool {
        game.layout_key == self.layout_key || Some(game.identity) == self.identity
    }
}

impl HintRecorder<'_> {
    /// Reveals a game's mines, and records a hint in each unfinished game on its board. Fails if a
    /// ranked game cannot be written, as when another window is playing it.
    pub(crate) fn open(self, sealed: &GuardedGame) -> Result<RevealOutcome> {
        if let Some(game) = sealed.revealed_if_over() {
            return Ok(RevealOutcome { game, cost_a_hint: false });
        }
        let board = BoardIdentity::of(&sealed.replay);
        let at_stake = games_needing_hint(board, self.home, self.library);
        let file_in_play = self.in_play.as_ref().and_then(|(session, _)| session.library_file());
        for (path, standing) in &at_stake {
            if Some(path.as_path()) != file_in_play
                && let Err(error) = log_hint(self.home, path)
                && standing.is_ranked()
            {
                return Err(error);
            }
        }
        let mut cost_a_hint = !at_stake.is_empty();
        if let Some((session, now)) = self.in_play
            && session.is_under_way()
            && sealed.is_on_the_board_of(session)
        {
            cost_a_hint |= !session.game().hinted();
            session.take_hint(now);
        }
        Ok(RevealOutcome { game: RevealedGame(Arc::clone(&sealed.replay)), cost_a_hint })
    }
}

impl GuardedGame {
    /// Wraps a layout from a code or a file, which may be the board of an unfinished game.
    pub(crate) fn of_board(layout: &Layout) -> Self {
        Self::new(Replay::new(layout.clone()), GameSource::Nowhere)
    }

    pub(crate) fn is_on_the_board_of(&self, session: &Session) -> bool {
        BoardIdentity::of(&self.replay).is_under(&Summary::of(session.replay()))
    }

    /// Whether seeing just the open cells would help an unfinished ranked game whose clock is
    /// stopped.
    pub(crate) fn would_help_a_record(&self, home: &Home, library: &[Entry]) -> bool {
        games_needing_hint(BoardIdentity::of(&self.replay), home, library)
            .iter()
            .any(|(_, standing)| standing.is_ranked())
    }
}

/// The unfinished games on `board` that have had no hint. Includes the trash, as a deleted game can
/// be restored.
fn games_needing_hint(
    board: BoardIdentity,
    home: &Home,
    library: &[Entry],
) -> Vec<(PathBuf, Standing)> {
    let trashed = manage::trashed_games(home);
    let on_board: Vec<&Entry> = library
        .iter()
        .chain(&trashed)
        .filter(|entry| entry.summary().is_some_and(|game| board.is_under(game)))
        .collect();
    // An outdated copy of a game can be continued only as a branch.
    let can_go_on = |identity| {
        let mut originals =
            on_board.iter().filter(|entry| !entry.is_copy).filter_map(|entry| entry.summary());
        originals.any(|game| game.identity == identity && !game.outcome.is_over())
    };
    let mut at_stake = Vec::new();
    for entry in &on_board {
        let Ok(contents) = &entry.contents else { continue };
        let game = &contents.game;
        let is_unaided = !game.outcome.is_over() && !game.hinted;
        if contents.format == Format::Mtape
            && !game.imported
            && is_unaided
            && can_go_on(game.identity)
        {
            at_stake.push((entry.path.clone(), game.standing));
        }
    }
    at_stake
}

fn log_hint(home: &Home, path: &Path) -> Result<()> {
    let (mut recorder, mut replay) = store::reopen(home, path)?;
    if !replay.outcome().is_over() && !replay.game().hinted() {
        replay.log(replay.time_ms(), Event::Hint)?;
    }
    recorder.catch_up(&replay)
}
