//! Counts this program's writes to a folder, so that its readers know when to reload.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// Counts finished writes. All its clones share one count.
#[derive(Clone, Debug, Default)]
pub(crate) struct ChangeCount(Arc<AtomicU64>);

impl ChangeCount {
    pub(crate) fn get(&self) -> u64 {
        self.0.load(Ordering::Acquire)
    }

    pub(crate) fn writer(&self) -> CountedWriter {
        CountedWriter(self.clone())
    }
}

/// Held for as long as a file is being written. Dropping it counts as a change.
#[derive(Debug, Default)]
pub(crate) struct CountedWriter(ChangeCount);

impl CountedWriter {
    pub(crate) fn count_change(&self) {
        self.0.0.fetch_add(1, Ordering::Release);
    }
}

impl Drop for CountedWriter {
    fn drop(&mut self) {
        self.count_change();
    }
}
