//! The lists of games and studies, and the ways into and out of them.

mod export;
mod filter_dialog;
mod import;
mod import_job;
mod list_screen;
mod opened_file;
mod row;
mod search;

pub(super) use filter_dialog::FilterButton;
pub(super) use import_job::Source;
pub(super) use list_screen::ArchiveScreen;
pub(super) use opened_file::OpenedFile;
pub(super) use search::{PositionSearch, SearchChoice};
