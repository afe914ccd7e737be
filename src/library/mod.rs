//! The folder of saved games: storing, listing and managing them, and the records that it holds.

mod catalog;
mod home;
mod import;
mod last_used;
pub(crate) mod manage;
mod query;
mod records;
pub(crate) mod side_files;
pub(crate) mod store;
#[cfg(test)]
mod tests;

pub(crate) use catalog::{Entry, scan};
pub(crate) use home::Home;
pub(crate) use import::{Importer, candidates};
pub(crate) use last_used::LastUsed;
pub(crate) use query::{Query, SortOrder};
pub(crate) use records::{LevelRecords, Me, Month, Record, celebration, records};
