//! Sizes, cells, layouts, the reveal routine and 3BV. No clock, file or entropy.

mod deal;
mod layout;
mod level;
mod patch;
mod position;
mod reveal;
mod size;
mod sketch;
mod survey;
mod units;
mod view;

pub use deal::FirstDig;
pub(crate) use deal::{MineShuffler, SeededRng, deal, scramble};
pub use layout::Layout;
pub(crate) use level::{Level, Shape};
pub(crate) use patch::Patch;
pub(crate) use position::ASSUMED_DENSITY;
pub use position::Position;
pub use reveal::Flood;
pub(crate) use reveal::reveal;
pub(crate) use size::MAX_SIDE;
pub use size::{Cell, Size};
pub(crate) use sketch::{OpenEdges, Sketch};
pub(crate) use survey::Survey;
pub(crate) use units::{UnitId, Units};
pub use view::{Tile, View};
