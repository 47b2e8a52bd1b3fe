//! The list of every game that was played or opened, and the ways into and out of it.

mod export;
mod import;
mod import_job;
mod list_screen;
mod row;
mod search;

pub(super) use import::Importer;
pub(super) use import_job::Source;
pub(super) use list_screen::ArchiveScreen;
pub(super) use search::{PositionSearch, SearchChoice};
