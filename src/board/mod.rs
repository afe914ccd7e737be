//! Sizes, cells, layouts, the reveal routine and 3BV. No clock, file or entropy.

mod deal;
mod layout;
mod level;
mod reveal;
mod size;
mod survey;
mod view;

pub use deal::{Deck, Dice, FirstDig, deal};
pub use layout::Layout;
pub use level::{Level, Shape};
pub use reveal::{Flood, reveal};
pub use size::{Cell, MAX_SIDE, Size};
pub use survey::Survey;
pub use view::{Tile, View};
