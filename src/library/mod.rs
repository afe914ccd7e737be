//! The folder of saved games: playing into it, listing it, and the records that it holds.

mod catalog;
mod home;
mod keeper;
mod now;
mod session;
mod summary;

pub use catalog::{Entry, scan};
pub use home::{Home, file_stem, under_free_name};
pub use now::{Now, fresh_seed};
pub use session::Session;
pub use summary::Summary;
