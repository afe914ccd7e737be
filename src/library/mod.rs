//! The folder of saved games: storing, listing and managing them, and the records that it holds.

mod catalog;
mod home;
mod import;
mod manage;
mod query;
mod records;
#[cfg(test)]
mod tests;

pub(crate) use catalog::{Entry, scan};
pub(crate) use home::{Home, file_stem, record_in, under_free_name};
pub(crate) use import::{Importer, candidates};
pub(crate) use manage::Trashed;
pub(crate) use query::{Query, SortOrder};
pub(crate) use records::{LevelRecords, Me, Month, Record, celebration, records};
