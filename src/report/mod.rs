//! All that is known of a game: its measures, a row for each move, and its standing.

mod measures;
mod moves;
mod question;
mod standing;
mod summary;

pub use measures::{Measure, Measures};
pub use moves::{MoveRow, Report};
pub(crate) use question::Question;
pub use standing::{Standing, Unranked};
pub(crate) use summary::Summary;
