//! The folder of saved games: playing into it, listing it, and the records that it holds.

mod catalog;
mod drills;
mod home;
mod import;
mod keeper;
mod now;
mod query;
mod records;
mod session;
mod shelf;
mod summary;
#[cfg(test)]
mod tests;

pub use catalog::{Entry, scan};
pub use drills::{Dealt, Drills};
pub use home::{Home, file_stem, under_free_name};
pub use import::{Importer, candidates};
pub use now::{Now, fresh_seed};
pub use query::{Order, Query};
pub use records::{LevelRecords, Me, Month, Record, celebration, records};
pub use session::Session;
pub use shelf::Trashed;
pub use summary::Summary;
