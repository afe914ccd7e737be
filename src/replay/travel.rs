//! How far the mouse has gone over the board.

use super::{CellPixels, PathSample};
use crate::board::Size;

/// The time of each sample that is on the board, and the length of the path up to it, at 16 pixels
/// a cell. A trip off the board counts as a straight line from where it left to where it returned.
pub(super) fn distances(
    samples: &[PathSample],
    square: CellPixels,
    size: Size,
) -> impl Iterator<Item = (u32, f64)> {
    let scale = f64::from(CellPixels::default().side()) / f64::from(square.side());
    let (mut last, mut pixels) = (None, 0.0);
    samples.iter().filter(move |sample| square.is_on_board(sample.at, size)).map(move |sample| {
        let from = last.replace(sample.at).unwrap_or(sample.at);
        let [across, down] = [sample.at.x - from.x, sample.at.y - from.y].map(f64::from);
        pixels += (across * across + down * down).sqrt();
        (sample.time_ms, pixels * scale)
    })
}

impl super::Replay {
    /// How far the mouse went, at 16 pixels a cell. `None` without a path, as in keyboard play.
    pub(crate) fn path_length(&self) -> Option<f64> {
        let samples = self.path.borrow_until(self.time_ms());
        distances(&samples, self.path.square(), self.view().size()).last().map(|(_, length)| length)
    }
}
