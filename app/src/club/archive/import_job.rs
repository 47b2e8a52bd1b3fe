//! Adding many records to the archive, a batch at a time, off the UI thread.

use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glassbox_core::Cancel;
use glassbox_core::gomoku::record::GameRecord;
use walkdir::WalkDir;

use crate::club::database::{self, Copies, Database, RecordChange};
use crate::club::store::Shared;
use crate::platform::disk;
use crate::platform::paths::display_name;
use crate::platform::random::fresh_id;

const EXTENSIONS: [&str; 11] =
    ["sgf", "psq", "lib", "rif", "xml", "pgn", "sav", "pos", "txt", "json", "glassbox"];
/// A transaction takes about this many moves. That bounds the memory, and another window's wait.
const BATCH_MOVES: usize = 150_000;
/// A game's headers take as much memory as this many moves.
const MOVES_A_HEADER: usize = 30;

#[derive(Clone)]
pub(in crate::club) enum Source {
    Records(Arc<[GameRecord]>),
    File(PathBuf),
    /// With its subfolders. Links to folders are not followed.
    Folder(PathBuf),
}

/// What came of an import.
#[derive(Default)]
pub(in crate::club) struct Imported {
    /// The name of the file or folder.
    pub(in crate::club) name: String,

    /// Of every game, whether it was new or not.
    pub(in crate::club) ids: Vec<String>,
    pub(super) added: usize,

    /// The ids of those that still have no rule.
    pub(super) without_rule: Vec<String>,
    /// Each with the name of its file.
    pub(super) problems: Vec<(String, io::Error)>,
}

struct Import<'a> {
    shared: &'a Shared,
    cancel: &'a Cancel,
    /// Is told how many games have been read.
    report: &'a dyn Fn(usize),
    /// Each record with the name of its file.
    batch: Vec<(GameRecord, String)>,
    batch_moves: usize,
    is_stopped: bool,
    imported: Imported,
}

/// What the archive had of a record, its id now, and whether that lacks a rule.
type Added = Result<(Copies, String, bool), glassbox_core::Fault>;

pub(super) fn run(
    name: String,
    source: Source,
    shared: &Shared,
    cancel: &Cancel,
    report: &dyn Fn(usize),
) -> Imported {
    let imported = Imported { name: name.clone(), ..Imported::default() };
    let mut import = Import {
        shared,
        cancel,
        report,
        batch: Vec::new(),
        batch_moves: 0,
        is_stopped: false,
        imported,
    };
    match source {
        Source::Records(records) => {
            _ = records.iter().try_for_each(|record| import.take(record.clone(), &name))
        }
        Source::File(path) => import.read_file(&path),
        Source::Folder(path) => import.read_folder(&path),
    }
    import.store_batch();
    import.imported
}

impl Import<'_> {
    fn read_folder(&mut self, folder: &Path) {
        let is_hidden = |entry: &walkdir::DirEntry| {
            entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in
            WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|it| !is_hidden(it))
        {
            match entry {
                _ if self.is_stopped || self.cancel.is_cancelled() => return,
                Ok(entry) => {
                    let extension = entry.path().extension().unwrap_or_default();
                    if EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
                        && entry.path().is_file()
                    {
                        self.read_file(entry.path());
                    }
                }
                Err(error) => {
                    let name = display_name(error.path().unwrap_or(folder));
                    self.imported.problems.push((name, error.into()));
                }
            }
        }
    }

    fn read_file(&mut self, path: &Path) {
        let name = display_name(path);
        let faults = disk::read_limited(path).map(|bytes| {
            glassbox_core::records::read_each(&bytes, &Default::default(), |record| {
                self.take(record, &name)
            })
            .unwrap_or_else(|refusal| vec![refusal])
        });
        let errors = faults
            .map_or_else(|error| vec![error], |it| it.into_iter().map(io::Error::other).collect());
        self.imported.problems.extend(errors.into_iter().map(|error| (name.clone(), error)));
    }

    fn take(&mut self, mut record: GameRecord, file_name: &str) -> ControlFlow<()> {
        record.mark_if_played();
        self.batch_moves += MOVES_A_HEADER + record.tree.walk().count();
        self.batch.push((record, file_name.to_owned()));
        if self.batch_moves >= BATCH_MOVES {
            self.store_batch();
        }
        if self.is_stopped || self.cancel.is_cancelled() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn store_batch(&mut self) {
        let batch = std::mem::take(&mut self.batch);
        self.batch_moves = 0;
        let stored = self.shared.run(|database| {
            database.transaction(|| {
                batch.iter().map(|(record, name)| add(database, record, name)).collect()
            })
        });
        let imported = &mut self.imported;
        let outcomes: Vec<Added> = stored.unwrap_or_else(|error| {
            imported.problems.insert(0, (imported.name.clone(), error));
            self.is_stopped = true;
            Vec::new()
        });
        for ((_, name), outcome) in batch.into_iter().zip(outcomes) {
            let (copies, id, lacks_rule) = match outcome {
                Ok(added) => added,
                Err(fault) => {
                    imported.problems.push((name, io::Error::other(fault)));
                    continue;
                }
            };
            imported.added += usize::from(copies.same.is_none() && copies.edited.is_none());
            imported.without_rule.extend(lacks_rule.then(|| id.clone()));
            imported.ids.push(id);
        }
        (self.report)(imported.ids.len());
    }
}

/// A record that is refused costs only itself, and any other error the batch.
fn add(database: &Database, record: &GameRecord, file_name: &str) -> database::Result<Added> {
    let copies = database.copies_of(record)?;
    let id = copies.edited.clone().or(copies.same.clone());
    let is_new = id.is_none();
    let id = id.unwrap_or_else(fresh_id);
    let stored = if is_new {
        database.store(&id, record, record.fingerprint(), file_name)
    } else if copies.is_outdated && copies.edited.is_none() {
        database.change_record(&id, [RecordChange::renewing(record)].iter())
    } else {
        Ok(())
    };
    if let Err(error) = stored {
        return Ok(Err(*error.downcast()?));
    }
    let lacks_rule = record.is_rule_unknown
        && (is_new
            || database.listings(std::slice::from_ref(&id))?.iter().any(|it| it.is_rule_unknown));
    Ok(Ok((copies, id, lacks_rule)))
}

/// Gives a rule to those of `ids` that have none. A game that is not possible under it stays as it is.
pub(super) fn settle_rule(
    ids: &[String],
    rule: glassbox_core::gomoku::Rule,
    shared: &Shared,
    report: &dyn Fn(usize),
) -> io::Result<()> {
    const BATCH_GAMES: usize = 2_000;
    for (index, batch) in ids.chunks(BATCH_GAMES).enumerate() {
        report(index * BATCH_GAMES);
        shared.run(|database| {
            database.transaction(|| {
                for id in batch {
                    if let Err(error) =
                        database.change_record(id, [RecordChange::SettleRule(rule)].iter())
                    {
                        error.downcast::<glassbox_core::Fault>()?;
                    }
                }
                Ok(())
            })
        })?;
    }
    Ok(())
}
