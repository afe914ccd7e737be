//! The folder of saved games: storing, listing and managing them, and the records that it holds.

mod catalog;
mod home;
mod import;
mod index;
mod last_used;
pub(crate) mod manage;
mod own_games;
mod query;
mod records;
pub(crate) mod side_files;
pub(crate) mod store;
#[cfg(test)]
mod tests;

pub(crate) use catalog::{Entry, scan, scan_in_stages};
pub(crate) use home::Home;
pub(crate) use import::{Importer, candidates};
pub(crate) use last_used::LastUsed;
pub(crate) use own_games::Me;
pub(crate) use query::{Query, SortOrder};
pub(crate) use records::{LevelRecords, Month, Record, celebration, records};
