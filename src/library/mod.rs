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

pub(crate) use catalog::{Entry, scan};
pub(crate) use drills::{Dealt, Drills};
pub(crate) use home::{Home, file_stem, under_free_name};
pub(crate) use import::{Importer, candidates};
pub(crate) use now::{Now, fresh_seed};
pub(crate) use query::{Order, Query};
pub(crate) use records::{LevelRecords, Me, Month, Record, celebration, records};
pub(crate) use session::Session;
pub(crate) use shelf::Trashed;
pub(crate) use summary::Summary;
