//! All that is known of a game: its measures, a row for each move, and its standing.

mod clicks;
mod comparison;
mod dead_clicks;
mod game_analysis;
mod measures;
mod mistakes;
mod moments;
mod move_analysis;
mod moves;
mod pace;
mod pattern_tally;
mod spent;
mod stalls;
mod standing;
mod summary;
mod time_accounts;
mod tournament;
mod waits;

pub(crate) use clicks::{Account, Click, accounts, clicks};
pub(crate) use comparison::{ComparedGame, ComparedRow, Comparison, REGIONS};
pub(crate) use dead_clicks::DeadClick;
pub(crate) use game_analysis::GameAnalysis;
pub use measures::{Measure, Measures};
pub(crate) use mistakes::LossCause;
pub(crate) use moments::{Concern, Moment};
pub(crate) use move_analysis::MoveAnalysis;
pub use move_analysis::MoveRow;
pub use moves::Report;
pub(crate) use pace::Pace;
pub(crate) use pattern_tally::PatternTally;
pub(crate) use spent::{Spent, TimeAccount};
pub(crate) use stalls::passed_stalls;
pub use standing::{Standing, Unranked};
pub(crate) use summary::Summary;
pub(crate) use tournament::Casual;
pub(crate) use waits::wait_ms;
