//! Where the mouse was, pixel by pixel. It is kept beside the log, and changes no game.

use std::borrow::Cow;

use super::tape::path as wire;
use super::{CellPixels, PathSample};

/// A path stops here, which leaves the rest of a file's limits to the moves.
pub(crate) const MAX_SAMPLES: usize = 1_000_000;

/// The samples from the first dig on, in order of time.
#[derive(Clone, Debug, Default)]
pub(crate) struct PointerPath {
    square: CellPixels,
    /// Encoded records as read from a file. Most readers of a game never need them decoded.
    packed: Vec<Vec<u8>>,
    packed_samples: usize,
    /// The samples that follow those.
    added: Vec<PathSample>,
}

impl PointerPath {
    pub(crate) fn new(square: CellPixels, mut samples: Vec<PathSample>) -> Self {
        samples.truncate(MAX_SAMPLES);
        Self { square, added: samples, ..Self::default() }
    }

    pub(crate) fn square(&self) -> CellPixels {
        self.square
    }

    pub(crate) fn len(&self) -> usize {
        self.packed_samples.saturating_add(self.added.len())
    }

    /// Adds a sample that is no earlier than the last, unless the path is full.
    pub(crate) fn push(&mut self, sample: PathSample) {
        if self.len() < MAX_SAMPLES {
            self.added.push(sample);
        }
    }

    /// Adds an encoded record from a file. An invalid one is skipped, so that the game still opens.
    pub(super) fn push_packed(&mut self, payload: &[u8]) {
        let Some(head) = wire::Head::of(payload) else { return };
        if self.packed.is_empty() {
            self.square = head.square;
        }
        if head.square == self.square {
            self.packed.push(payload.to_vec());
            self.packed_samples = self.packed_samples.saturating_add(head.samples);
        }
    }

    pub(super) fn packed(&self) -> &[Vec<u8>] {
        &self.packed
    }

    pub(super) fn packed_samples(&self) -> usize {
        self.packed_samples
    }

    /// How many samples a file holds, whose last event is at `time_ms`.
    pub(super) fn len_until(&self, time_ms: u32) -> usize {
        self.packed_samples.saturating_add(self.added_until(time_ms).len())
    }

    /// The samples up to `time_ms`, less the first `skipped`. Skipped records are not decoded.
    pub(super) fn samples_after(&self, skipped: usize, time_ms: u32) -> Cow<'_, [PathSample]> {
        match skipped.checked_sub(self.packed_samples) {
            Some(added) => self.added_until(time_ms).get(added..).unwrap_or_default().into(),
            None => self.samples_until(time_ms).into_iter().skip(skipped).collect(),
        }
    }

    fn added_until(&self, time_ms: u32) -> &[PathSample] {
        &self.added[..self.added.partition_point(|sample| sample.time_ms <= time_ms)]
    }

    /// As [`Self::samples_until`], but copies nothing where there is nothing to decode or leave out.
    pub(super) fn borrow_until(&self, time_ms: u32) -> Cow<'_, [PathSample]> {
        if self.packed.is_empty() && self.added.is_sorted_by_key(|sample| sample.time_ms) {
            self.added_until(time_ms).into()
        } else {
            self.samples_until(time_ms).into()
        }
    }

    /// Decodes the path up to and including `time_ms`.
    pub(super) fn samples_until(&self, time_ms: u32) -> Vec<PathSample> {
        let unpacked = self.packed.iter().flat_map(|payload| wire::samples(payload));
        let mut samples: Vec<PathSample> = Vec::new();
        for sample in unpacked.chain(self.added.iter().copied()).take(MAX_SAMPLES) {
            let earliest = samples.last().map_or(0, |last| last.time_ms);
            if (earliest..=time_ms).contains(&sample.time_ms) {
                samples.push(sample);
            }
        }
        samples
    }
}
