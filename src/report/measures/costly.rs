//! Measures that take a search of the board, and so are worked out only when someone asks.

use std::sync::{Arc, OnceLock};

use super::Measure;
use super::table::ROWS;
use crate::board::Layout;

#[derive(Debug)]
pub(in crate::report) struct Costly {
    layout: Arc<Layout>,
    /// The cached values, by row of the table of measures.
    known: [OnceLock<u32>; ROWS.len()],
}

impl Costly {
    pub(super) fn new(layout: Arc<Layout>) -> Self {
        Self { layout, known: std::array::from_fn(|_| OnceLock::new()) }
    }

    pub(super) fn get(&self, measure: Measure, compute: fn(&Layout) -> u32) -> u32 {
        *self.known[measure as usize].get_or_init(|| compute(&self.layout))
    }
}

/// The values follow from the layout, whichever have been asked for so far.
impl PartialEq for Costly {
    fn eq(&self, other: &Self) -> bool {
        self.layout == other.layout
    }
}

impl Eq for Costly {}
