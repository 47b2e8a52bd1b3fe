//! The SQLite file that holds the archive and the training deck. Nothing here runs on the UI thread.

mod deck;
mod games;
mod migration;
mod positions;
mod studies;

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

pub(super) use deck::{Card, Deck, DeckChange, Origin, PlayedGame};
pub(super) use games::{Copies, DAYS_KEPT, Listing, RecordChange, Shelf, sgf_of};
use glassbox_core::Fault;
use glassbox_core::gomoku::record::GameRecord;
pub(super) use positions::Occurrences;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};
pub(super) use studies::Study;

use crate::platform::paths::NewerVersion;
use crate::platform::random::fresh_seed;
use crate::platform::storage;

pub(super) const FILE: &str = "archive.sqlite";
const VERSION: u32 = 2;
/// How long to wait for another window's transaction.
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// One thing to store.
#[derive(Clone)]
pub(super) enum Change {
    /// To the record with this id.
    Record(String, RecordChange),
    Deck(DeckChange),
}

impl Change {
    pub(super) fn record_id(&self) -> Option<&str> {
        if let Self::Record(id, _) = self { Some(id) } else { None }
    }
}

/// What the user must hear of while the database opens.
pub(super) enum News {
    /// The share of the old archive's files that has been read.
    Migrating(f32),
    /// Those of them that are damaged.
    Migrated(Vec<String>),
    SetAside(std::path::PathBuf),
    /// Changes that could not be written at first are in it now.
    CaughtUp,
}

pub(super) struct Database {
    connection: Connection,
    /// Tells this connection's [`Self::version`]s from an earlier one's.
    salt: u64,
    positions: positions::Lines,
    trees: studies::Trees,
}

impl Database {
    /// Opens the database in `home`, which is first made if it is missing or damaged.
    pub(super) fn open(home: &Path, today: i64, tell: &dyn Fn(News)) -> Result<Self> {
        let path = home.join(FILE);
        let database = match Self::connect(&path) {
            Ok(database) => database,
            Err(error) if path.exists() && !is_damage(&*error) => return Err(error),
            Err(_) => {
                Self::replace_if_damaged(home, tell)?;
                Self::connect(&path)?
            }
        };
        // Games can be read while the disk is too full to forget any.
        database.forget_removed(today).ok();
        Ok(database)
    }

    fn connect(path: &Path) -> Result<Self> {
        let database =
            Self::of(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?)?;
        let schema = || {
            database.connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))
        };
        if schema()? == 1 {
            // Another window may have got there first.
            database.transaction(|| {
                Ok(database.connection.execute_batch(if schema()? == 1 {
                    include_str!("add_kinds.sql")
                } else {
                    ""
                })?)
            })?;
        }
        match schema()? {
            VERSION => Ok(database),
            0 => Err(damage()),
            _ => Err(NewerVersion.into()),
        }
    }

    /// An empty database, whose file the system deletes when it is closed.
    pub(super) fn temporary() -> Result<Self> {
        let database = Self::of(Connection::open("")?)?;
        database.connection.execute_batch(include_str!("schema.sql"))?;
        Ok(database)
    }

    fn of(connection: Connection) -> Result<Self> {
        connection.busy_timeout(PATIENCE)?;
        // Without `secure_delete`, a forgotten game could still be read from the file.
        connection.execute_batch(
            "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -16000;",
        )?;
        Ok(Self {
            connection,
            salt: fresh_seed(),
            positions: Default::default(),
            trees: Default::default(),
        })
    }

    /// Another window may have replaced the file already, so it is checked again under a lock.
    pub(super) fn replace_if_damaged(home: &Path, tell: &dyn Fn(News)) -> Result<()> {
        let path = home.join(FILE);
        std::fs::create_dir_all(home)?;
        let _lock = storage::lock(&path)?;
        if path.exists() {
            match Self::connect(&path).and_then(|database| database.check()) {
                Err(error) if is_damage(&*error) => {
                    tell(News::SetAside(storage::set_aside(&path)?))
                }
                other => return other,
            }
        }
        // It gets its name only when it is whole, so a migration that is killed just starts again.
        let draft = path.with_added_extension("new");
        let filled = Self::fill(&draft, home, tell);
        let named = filled.and_then(|damaged| {
            std::fs::File::options().write(true).open(&draft)?.sync_all()?;
            std::fs::rename(&draft, &path)?;
            Ok(damaged)
        });
        std::fs::remove_file(&draft).ok();
        tell(News::Migrated(named.as_ref().cloned().unwrap_or_default()));
        named.map(drop)
    }

    /// Makes a database at `path` from the old files in `home`, and names those that are damaged.
    fn fill(path: &Path, home: &Path, tell: &dyn Fn(News)) -> Result<Vec<String>> {
        std::fs::File::create(path)?;
        let database = Self::of(Connection::open(path)?)?;
        database
            .connection
            .execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")?;
        database.transaction(|| {
            database.connection.execute_batch(include_str!("schema.sql"))?;
            database.connection.pragma_update(None, "user_version", VERSION)?;
            migration::migrate(&database, home, &|share| tell(News::Migrating(share)))
        })
    }

    fn check(&self) -> Result<()> {
        let verdict: String =
            self.connection.pragma_query_value(None, "integrity_check", |row| row.get(0))?;
        if verdict == "ok" { Ok(()) } else { Err(damage()) }
    }

    /// It takes the write lock first, so that no other window comes between a read and a write.
    pub(super) fn transaction<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let transaction =
            Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        let done = work()?;
        transaction.commit()?;
        Ok(done)
    }

    /// Differs after another window has changed anything.
    pub(super) fn version(&self) -> Result<u64> {
        let count: u32 =
            self.connection.pragma_query_value(None, "data_version", |row| row.get(0))?;
        Ok(self.salt.wrapping_add(count.into()))
    }

    /// Stores `changes` in one transaction. Gives those of any record that is refused, with the cause.
    pub(super) fn write(&self, changes: &[Change]) -> Result<(Vec<Change>, Option<Fault>)> {
        self.transaction(|| {
            let (mut refused, mut cause) = (Vec::<Change>::new(), None);
            for run in changes.chunk_by(|one, next| {
                one.record_id().is_some() && one.record_id() == next.record_id()
            }) {
                match &run[0] {
                    Change::Deck(change) => self.change_deck(change)?,
                    Change::Record(id, _)
                        if refused.iter().any(|it| it.record_id() == Some(id)) =>
                    {
                        refused.extend_from_slice(run)
                    }
                    Change::Record(id, _) => {
                        if let Err(error) = self.change_record(id, changes_to(id, run)) {
                            cause = Some(*error.downcast()?);
                            refused.extend_from_slice(run);
                        }
                    }
                }
            }
            Ok((refused, cause))
        })
    }

    /// The record with this id as it will be after `unwritten`.
    pub(super) fn record_after(
        &self,
        id: &str,
        unwritten: &[Change],
    ) -> Result<Option<GameRecord>> {
        let mut record = self.record(id)?;
        for change in changes_to(id, unwritten) {
            change.apply(&mut record)?;
        }
        Ok(record)
    }
}

fn changes_to<'a>(
    id: &'a str,
    changes: &'a [Change],
) -> impl Iterator<Item = &'a RecordChange> + Clone {
    changes.iter().filter_map(move |change| match change {
        Change::Record(changed, change) if changed == id => Some(change),
        _ => None,
    })
}

fn damage() -> Box<dyn std::error::Error + Send + Sync> {
    rusqlite::Error::SqliteFailure(rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_CORRUPT), None)
        .into()
}

fn code_of(error: &(dyn std::error::Error + 'static)) -> Option<ErrorCode> {
    error.downcast_ref::<rusqlite::Error>()?.sqlite_error_code()
}

pub(super) fn is_damage(error: &(dyn std::error::Error + 'static)) -> bool {
    matches!(code_of(error), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}

/// The error in the terms that the window has words for.
pub(super) fn io_error(error: Box<dyn std::error::Error + Send + Sync>) -> io::Error {
    let kind = match code_of(&*error) {
        Some(ErrorCode::DiskFull) => ErrorKind::StorageFull,
        Some(ErrorCode::DatabaseBusy) => ErrorKind::ResourceBusy,
        Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen) => {
            ErrorKind::PermissionDenied
        }
        _ => ErrorKind::Other,
    };
    error.downcast().map_or_else(|error| io::Error::new(kind, error), |error| *error)
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::json!(value).to_string()
}
