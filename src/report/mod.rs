//! All that is known of a game: its measures, a row for each move, and its standing.

mod clicks;
mod comparison;
mod measures;
mod mistakes;
mod moments;
mod moves;
mod pace;
mod pattern_tally;
mod question;
mod spent;
mod stalls;
mod standing;
mod streamed;
mod study;
mod summary;
mod time_accounts;
mod waits;

pub(crate) use clicks::{Account, Click};
pub(crate) use comparison::{ComparedGame, ComparedRow, Comparison, REGIONS};
pub use measures::{Measure, Measures};
pub(crate) use mistakes::LossCause;
pub(crate) use moments::{Concern, Moment};
pub use moves::{MoveRow, Report};
pub(crate) use pace::Pace;
pub(crate) use pattern_tally::PatternTally;
pub(crate) use question::{Question, explain_move};
pub(crate) use spent::{Spent, TimeAccount};
pub use standing::{Standing, Unranked};
pub(crate) use streamed::StreamedReport;
pub(crate) use study::Study;
pub(crate) use summary::Summary;
pub(crate) use waits::wait_ms;
