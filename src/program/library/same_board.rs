//! What follows from several files holding one layout: which are copies, and which games lose
//! their rank because the board was seen in another.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::HashMap;

use chrono::{DateTime, Local, NaiveDateTime, TimeDelta, Utc};

use super::Entry;
use crate::game::Action;
use crate::replay::{Move, Replay};
use crate::report::{Measure, Standing, Summary, Unranked};

/// No clock is further than this from UTC.
const WIDEST_ZONE: TimeDelta = TimeDelta::hours(14);

/// Marks the copies, and completes each game's standing.
pub(super) fn compare_games(entries: &mut [Entry]) {
    let last_layouts = last_layouts(entries);
    let key_of = |(position, entry): (usize, &Entry)| {
        let game = entry.summary()?;
        Some((last_layouts.get(&game.identity).copied().or(game.layout_key)?, position))
    };
    let mut by_layout: Vec<(u64, usize)> = entries.iter().enumerate().filter_map(key_of).collect();
    by_layout.sort_unstable();
    for group in by_layout.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() > 1) {
        let files =
            group.iter().filter_map(|&(_, position)| GameOnBoard::of(position, &entries[position]));
        for FileStanding { position, is_copy, standing } in findings(files.collect()) {
            entries[position].is_copy = is_copy;
            if let Ok(contents) = &mut entries[position].contents {
                contents.game.standing = standing;
            }
        }
    }
}

/// The layout in the longest file of each game whose mines can move, by the game's identity. An
/// early copy of such a game may hold another layout.
fn last_layouts(entries: &[Entry]) -> HashMap<u64, u64> {
    let games = entries.iter().filter_map(Entry::summary);
    let mut games: Vec<&Summary> = games.filter(|game| game.kind.guesses.moves_mines()).collect();
    games.sort_by_key(|game| game.measures.get(Measure::Moves).unwrap_or(0.0) as u32);
    games.into_iter().filter_map(|game| Some((game.identity, game.layout_key?))).collect()
}

struct FileStanding {
    position: usize,
    is_copy: bool,
    standing: Standing,
}

/// Decides which of `files` are copies, and whether each is ranked. All have one layout.
fn findings(mut files: Vec<GameOnBoard>) -> Vec<FileStanding> {
    // A file that was played here knows of hints, which an export may have lost.
    files.sort_by_key(|file| {
        let moves = file.game.measures.get(Measure::Moves).unwrap_or(0.0) as u32;
        (
            file.game.started,
            Reverse((file.game.outcome.is_over(), moves, !file.game.imported, file.game.hinted)),
            // An older export of a game may pass its local time off as an instant.
            !file.game.local_time,
        )
    });
    let (mut originals, mut copies) = (Vec::<&GameOnBoard>::new(), Vec::new());
    // The places among the originals: by play key, and by what a copy must share with them.
    let mut by_play_key = HashMap::new();
    let mut by_beginning: HashMap<_, Vec<usize>> = HashMap::new();
    for file in &files {
        let Summary { play_key, started, identity, .. } = *file.game;
        let kin = by_beginning.entry((started, started.is_none().then_some(identity))).or_default();
        let continuation =
            || kin.iter().copied().find(|&place| file.is_prefix_of(originals[place]));
        match by_play_key.get(&play_key).copied().or_else(continuation) {
            Some(place) => copies.push((file, place)),
            None => {
                by_play_key.insert(play_key, originals.len());
                kin.push(originals.len());
                originals.push(file);
            }
        }
    }
    let standings: Vec<Standing> =
        originals.iter().map(|game| game.standing_among(&originals)).collect();
    let of_originals = originals.iter().zip(&standings).map(|(file, &standing)| FileStanding {
        position: file.position,
        is_copy: false,
        standing,
    });
    let of_copies = copies.into_iter().map(|(file, original)| FileStanding {
        position: file.position,
        is_copy: true,
        standing: standings[original],
    });
    of_originals.chain(of_copies).collect()
}

/// One file's game on the layout.
struct GameOnBoard<'a> {
    position: usize,
    entry: &'a Entry,
    game: &'a Summary,
    /// Read from the file, in the rare case that the index cannot tell a copy.
    digs: OnceCell<Option<Vec<Move>>>,
}

impl<'a> GameOnBoard<'a> {
    fn of(position: usize, entry: &'a Entry) -> Option<Self> {
        Some(Self { position, entry, game: entry.summary()?, digs: OnceCell::new() })
    }

    /// The game's moves without its flags, since exports lose some of those.
    fn digs(&self) -> Option<&[Move]> {
        let read = || {
            let mut moves = Replay::load(&self.entry.path).ok()?.timeline().into_moves();
            moves.retain(|made| made.action != Action::Flag);
            Some(moves)
        };
        self.digs.get_or_init(read).as_deref()
    }

    /// Whether `fuller`, which began at the same moment, contains all of this game's play.
    fn is_prefix_of(&self, fuller: &Self) -> bool {
        self.digs().zip(fuller.digs()).is_some_and(|(start, whole)| whole.starts_with(start))
    }

    /// When the game ended. `None` if it has not, or has no date.
    fn end(&self) -> Option<DateTime<Utc>> {
        let clock = TimeDelta::milliseconds(self.game.measures.time_ms().into());
        let unpaused = self.game.started?.to_utc().checked_add_signed(clock);
        self.game.ended.or(unpaused).filter(|_| self.game.outcome.is_over())
    }

    fn began_before_the_end_of(&self, other: &Self) -> bool {
        let (Some(start), Some(end)) = (self.game.started, other.end()) else { return true };
        let start = start.to_utc();
        if self.game.local_time == other.game.local_time || (start - end).abs() > WIDEST_ZONE {
            return start <= end;
        }
        // Only one time has a zone, so the times cannot be ordered. The board's origin may decide.
        let dealt_the_board = |file: &Self| file.game.dealt_here && !file.game.imported;
        if dealt_the_board(other) || self.game.board_from == Some(other.game.identity) {
            return false;
        }
        if dealt_the_board(self) {
            return true;
        }
        // A game had ended by the time that its file was written.
        let written_ms = other.entry.stamp.modified.as_millis() as i64;
        if other.game.local_time && written_ms < start.timestamp_millis() {
            return false;
        }
        self.clock_at(start) <= other.clock_at(end)
    }

    /// What the player's clock read at `time`, which is this game's start or end.
    fn clock_at(&self, time: DateTime<Utc>) -> NaiveDateTime {
        match self.game.started {
            _ if self.game.local_time => time.naive_utc(),
            Some(started) if !self.game.imported => {
                time.with_timezone(started.offset()).naive_local()
            }
            // Other programs record an instant, and not the zone in which it was played.
            _ => time.with_timezone(&Local).naive_local(),
        }
    }

    /// Whether this game branched from `other`. Of two files that share a start and then differ,
    /// the one written first is the original.
    fn has_branched_from(&self, other: &Self) -> bool {
        let last_played = |file: &Self| {
            let written = file.entry.stamp.modified.as_millis() as i64;
            (file.game.ended.map_or(written, |at| at.timestamp_millis()), file.position)
        };
        last_played(other) < last_played(self)
    }

    /// Whether this game can be ranked, given all `games` on its board in order of start. `games`
    /// includes this one.
    fn standing_among(&self, games: &[&Self]) -> Standing {
        if !self.game.standing.is_attempt() || self.game.started.is_none() {
            return self.game.standing;
        }
        let dated = games[games.partition_point(|other| other.game.started.is_none())..].iter();
        let latest = self.end().and_then(|end| end.checked_add_signed(WIDEST_ZONE));
        let mut overlapping = dated
            .take_while(|other| latest.is_none_or(|end| other.game.started <= Some(end.into())))
            .filter(|other| other.began_before_the_end_of(self));
        let from_this_start =
            &games[games.partition_point(|other| other.game.started < self.game.started)..];
        let mut twins =
            from_this_start.iter().take_while(|other| other.game.started == self.game.started);
        if twins.any(|other| self.has_branched_from(other)) {
            Standing::Unranked(Unranked::TakenOver)
        } else if self.game.standing.is_ranked()
            && overlapping.any(|other| other.game.started != self.game.started)
        {
            Standing::Unranked(Unranked::BoardSeen)
        } else {
            self.game.standing
        }
    }
}
