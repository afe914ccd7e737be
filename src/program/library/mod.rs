//! The folder of saved games: storing, listing and managing them, and the records that it holds.

mod analysis_cache;
pub(crate) mod annotate;
mod bests;
mod coach;
mod dailies;
mod destination;
mod entry;
mod game_count;
mod home;
mod import;
mod import_files;
mod index;
mod last_used;
pub(crate) mod manage;
mod naming;
mod own_games;
mod personal_best;
mod placing;
mod play_periods;
mod progress;
mod query;
mod records;
mod same_board;
mod scan;
mod search;
mod selection;
pub(crate) mod side_files;
pub(crate) mod store;
#[cfg(test)]
mod tests;
mod unsaved_files;
mod zip;

pub(crate) use analysis_cache::{Reading, SimulationLimit, pattern_table};
pub(crate) use bests::{BestsRow, BestsTable};
pub(crate) use coach::{CoachScope, Coaching, Evidence, PeerTable, Practice, Table, Weakness};
pub(crate) use dailies::Dailies;
pub(crate) use destination::Destination;
pub(crate) use entry::Entry;
pub(crate) use game_count::GameCount;
pub(crate) use home::Home;
pub(crate) use import::{Imported, Importer, candidates};
#[cfg(feature = "harness")]
pub(crate) use import_files::finds_in_zip;
pub(crate) use import_files::{FileContents, ImportFile};
pub(crate) use last_used::LastUsed;
pub(crate) use naming::name_game;
pub(crate) use own_games::OwnNames;
pub(crate) use personal_best::PersonalBest;
pub(crate) use placing::placing;
pub(crate) use play_periods::{day_summary, in_same_play_period};
pub(crate) use progress::{BestBy, Mean, RUNS, Record, Win, WinHistory};
pub(crate) use query::{GameQuery, SortOrder};
pub(crate) use records::{LevelRecords, celebration, records, records_of};
pub(crate) use scan::{scan, scan_in_stages};
pub(crate) use search::Search;
pub(crate) use selection::{FlagUse, LevelKey, Period, Selection};
