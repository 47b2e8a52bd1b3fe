//! Adding opened records and whole folders to the archive. It all runs off the UI thread.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glassbox_core::gomoku::Move;
use glassbox_core::gomoku::record::GameRecord;
use glassbox_core::{Cancel, Fault};

use super::store::{self, Listing};
use crate::platform::disk;
use crate::platform::paths::display_name;
use crate::platform::storage::append_lines;

/// A larger record gets a file of its own, so that the list stays quick to read.
const LISTED_BYTES: usize = 4 << 10;
const EXTENSIONS: [&str; 6] = ["sgf", "psq", "lib", "txt", "json", "glassbox"];

pub(super) enum Problem {
    Content(Fault),
    Disk(io::Error),
}

/// What came of an import.
#[derive(Default)]
pub(in crate::games::gomoku) struct Imported {
    /// The name of the file or folder.
    pub(in crate::games::gomoku) name: String,
    pub(in crate::games::gomoku) is_folder: bool,
    /// Of every game, whether it was new or not.
    pub(in crate::games::gomoku) ids: Vec<String>,
    /// The record, if a file held just one.
    pub(in crate::games::gomoku) only_record: Option<Arc<GameRecord>>,
    pub(super) added: usize,
    /// Each with the name of its file.
    pub(super) problems: Vec<(String, Problem)>,
}

struct Importer<'a> {
    folder: &'a Path,
    known: HashSet<String>,
    /// The ids of the games that have files of their own, by their main lines.
    with_files: HashMap<Vec<Move>, Vec<String>>,
    new: Vec<Listing>,
    report: Imported,
}

impl<'a> Importer<'a> {
    fn new(folder: &'a Path, name: String) -> Self {
        let report = Imported { name, ..Imported::default() };
        let mut importer = Self {
            folder,
            known: HashSet::new(),
            with_files: HashMap::new(),
            new: Vec::new(),
            report,
        };
        // If the list cannot be read it cannot be written either, which is reported then.
        for entry in store::read_list(folder).unwrap_or_default() {
            importer.with_files.entry(entry.moves).or_default().push(entry.listing.id.clone());
            importer.known.insert(entry.listing.id);
        }
        importer
    }

    /// The game that was saved from the archive as `sgf`, if any.
    fn saved_from(&self, record: &GameRecord, sgf: &[u8]) -> Option<String> {
        let is_same = |id: &&String| {
            disk::read_limited(&store::record_path(self.folder, id)).is_ok_and(|own| own == sgf)
        };
        self.with_files.get(&record.tree.main_line())?.iter().find(is_same).cloned()
    }

    fn add(&mut self, record: &GameRecord, file_name: &str) -> Result<(), Problem> {
        let sgf = store::sgf_of(record).map_err(Problem::Content)?;
        let id = self.saved_from(record, &sgf).unwrap_or_else(|| store::id_of_sgf(&sgf));
        self.report.ids.push(id.clone());
        if !self.known.insert(id.clone()) {
            return Ok(());
        }
        let mut listing = Listing::of(&id, record);
        if listing.title.is_empty() {
            file_name.clone_into(&mut listing.title);
        }
        if sgf.len() <= LISTED_BYTES {
            listing.sgf = String::from_utf8(sgf).ok();
        } else {
            let path = store::record_path(self.folder, &id);
            let written = std::fs::create_dir_all(self.folder)
                .and_then(|()| disk::write_atomically(&path, &sgf));
            written.map_err(Problem::Disk)?;
        }
        self.new.push(listing);
        Ok(())
    }

    fn add_all(&mut self, records: &[GameRecord], file_name: &str) {
        for record in records {
            if let Err(problem) = self.add(record, file_name) {
                self.report.problems.push((file_name.to_owned(), problem));
            }
        }
    }

    fn add_file(&mut self, path: &Path) -> Result<(), Problem> {
        let bytes = disk::read_limited(path).map_err(Problem::Disk)?;
        let contents = glassbox_core::open_contents(&bytes, &Default::default());
        let records =
            contents.and_then(|contents| contents.into_records()).map_err(Problem::Content)?;
        let name = display_name(path);
        self.add_all(&records.games, &name);
        self.report
            .problems
            .extend(records.warnings.into_iter().map(|it| (name.clone(), Problem::Content(it))));
        Ok(())
    }

    fn finish(mut self) -> Imported {
        match append_lines(&store::list_path(self.folder), &self.new) {
            Ok(()) => self.report.added = self.new.len(),
            Err(error) => {
                self.report.problems.push((self.report.name.clone(), Problem::Disk(error)))
            }
        }
        self.report
    }
}

pub(super) fn records(archive: &Path, name: String, mut records: Vec<GameRecord>) -> Imported {
    let mut importer = Importer::new(archive, name.clone());
    importer.add_all(&records, &name);
    let mut report = importer.finish();
    if records.len() == 1 {
        // One that could not be stored can still be looked at.
        report.ids.resize_with(1, super::fresh_id);
        report.only_record = records.pop().map(Arc::new);
    }
    report
}

/// Adds the records in `folder` and all its subfolders. Links to folders are not followed.
pub(super) fn folder(archive: &Path, folder: PathBuf, cancel: &Cancel) -> Imported {
    let mut importer = Importer::new(archive, display_name(&folder));
    importer.report.is_folder = true;
    let mut waiting = vec![folder];
    while let Some(path) = waiting.pop().filter(|_| !cancel.is_cancelled()) {
        let read = if path.is_dir() {
            record_files_and_folders(&path)
                .map(|found| waiting.extend(found))
                .map_err(Problem::Disk)
        } else {
            importer.add_file(&path)
        };
        if let Err(problem) = read {
            importer.report.problems.push((display_name(&path), problem));
        }
    }
    importer.finish()
}

/// In falling order of name.
fn record_files_and_folders(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        let extension = path.extension().unwrap_or_default();
        let is_record =
            path.is_file() && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known));
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if !is_hidden && (is_record || entry.file_type()?.is_dir()) {
            found.push(path);
        }
    }
    found.sort_by(|one, other| other.cmp(one));
    Ok(found)
}
