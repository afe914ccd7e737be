//! The library, read in the background and kept up to date. Screens ask this copy, never the disk.

use std::ops::Deref;
use std::sync::Arc;

use super::job::{Job, Jobs};
use crate::error::{Error, Result};
use crate::program::library::{Entry, Home, scan_in_stages};

/// A snapshot of the library's games, newest first. Two are equal if they come from the same scan.
#[derive(Clone, Default)]
pub(crate) struct Games(Arc<Vec<Entry>>);

impl PartialEq for Games {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for Games {
    type Target = [Entry];

    fn deref(&self) -> &[Entry] {
        &self.0
    }
}

enum Found {
    /// The most recent games, while the rest are being read.
    Recent(Vec<Entry>),
    All(Result<Vec<Entry>>),
}

pub(crate) struct LibraryCopy {
    home: Home,
    games: Games,
    is_whole: bool,
    /// The count of the library's changes when the latest reading began.
    read_at: Option<u64>,
    reading: Option<Job<Found>>,
    failure: Option<Error>,
}

impl LibraryCopy {
    pub(crate) fn of(home: &Home) -> Self {
        Self {
            home: home.clone(),
            games: Games::default(),
            is_whole: false,
            read_at: None,
            reading: None,
            failure: None,
        }
    }

    /// Rescans for games that other windows saved. This window's own writes are noticed anyway.
    pub(crate) fn look_for_other_windows_games(&mut self) {
        self.read_at = None;
    }

    fn is_stale(&self) -> bool {
        self.read_at != Some(self.home.changes().get())
    }

    /// Polls the scan, and starts another if the library has changed.
    pub(crate) fn keep_up(&mut self, jobs: &Jobs) {
        self.take_in();
        if self.is_stale() && self.reading.is_none() {
            let home = self.home.clone();
            self.read_at = Some(home.changes().get());
            self.reading = Some(jobs.spawn(move |job| {
                let early = |recent: &[Entry]| job.report(Found::Recent(recent.to_vec()));
                job.report(Found::All(scan_in_stages(&home, &|| job.is_cancelled(), early)));
            }));
            self.take_in();
        }
    }

    /// Polls the scan, and starts no other.
    pub(crate) fn take_in(&mut self) {
        match self.reading.as_ref().and_then(|job| job.arrivals().last()) {
            Some(Found::Recent(recent)) if !self.is_whole => self.games = Games(Arc::new(recent)),
            Some(Found::All(found)) => {
                self.failure = found.as_ref().err().cloned();
                let found = found.unwrap_or_default();
                let is_as_before = found.len() == self.games.len()
                    && found
                        .iter()
                        .zip(&*self.games)
                        .all(|(now, earlier)| now.is_same_file_as(earlier));
                if !(self.is_whole && is_as_before) {
                    self.games = Games(Arc::new(found));
                }
                self.is_whole = true;
                self.reading = None;
            }
            _ => {}
        }
    }

    /// The games read so far, which at first are not all.
    pub(crate) fn so_far(&self) -> &Games {
        &self.games
    }

    /// All the games, perhaps without the latest change. `None` until a scan has finished.
    pub(crate) fn whole(&self) -> Option<Games> {
        self.is_whole.then(|| self.games.clone())
    }

    /// All the games, or `None` while a known change has yet to be read.
    pub(crate) fn current(&self) -> Option<Games> {
        (!self.is_stale() && self.reading.is_none()).then(|| self.games.clone())
    }

    /// Why the folder could not be read.
    pub(crate) fn failure(&self) -> Option<&Error> {
        self.failure.as_ref()
    }
}

pub(crate) fn still_reading() -> Error {
    Error::advice("Your saved games are still being read: try again in a moment")
}
