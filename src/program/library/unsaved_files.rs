//! Tracks the small files that could not be written in this run, and the warnings about them.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::error::Error;

#[derive(Clone, Debug)]
pub(super) struct UnsavedFile {
    pub json: Vec<u8>,
    pub problem: Error,
    /// Whether `json` may overwrite the file. False if that could not be read, so that `json` lacks
    /// what it holds.
    pub may_replace: bool,
}

/// The small files that could not be saved. Clones share one state.
#[derive(Clone, Debug, Default)]
pub(crate) struct UnsavedFiles(Arc<Mutex<UnsavedState>>);

#[derive(Debug, Default)]
struct UnsavedState {
    by_name: BTreeMap<String, UnsavedFile>,
    untold_failure: Option<Error>,
    untold_warnings: VecDeque<Error>,
    all_warnings: Vec<Error>,
}

impl UnsavedFiles {
    fn state(&self) -> MutexGuard<'_, UnsavedState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn get(&self, name: &str) -> Option<UnsavedFile> {
        self.state().by_name.get(name).cloned()
    }

    /// Records that the file `name` is unsaved, or with `None` that it has been saved.
    pub(super) fn set(&self, name: &str, unsaved: Option<UnsavedFile>) {
        let mut state = self.state();
        state.by_name.remove(name);
        if let Some(unsaved) = unsaved {
            state.untold_failure = Some(unsaved.problem.clone().at("could not save"));
            state.by_name.insert(name.to_owned(), unsaved);
        }
    }

    /// Removes and returns all unsaved files. The caller reports any failure from here on.
    pub(super) fn take_all(&self) -> BTreeMap<String, UnsavedFile> {
        let mut state = self.state();
        state.untold_failure = None;
        std::mem::take(&mut state.by_name)
    }

    pub(super) fn warn_once(&self, warning: Error) {
        let mut state = self.state();
        if !state.all_warnings.contains(&warning) {
            state.all_warnings.push(warning.clone());
            state.untold_warnings.push_back(warning);
        }
    }

    /// Removes and returns the next warning for the player.
    pub(crate) fn take_warning(&self) -> Option<Error> {
        let mut state = self.state();
        state.untold_warnings.pop_front().or_else(|| state.untold_failure.take())
    }
}
