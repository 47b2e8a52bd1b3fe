//! Copies of packs with unsaved changes. A window holds a lock on its copy for as long as it lives.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use glassbox_core::Pack;
use serde::{Deserialize, Serialize};

use super::Storage;
use crate::platform::random::fresh_seed;

const FOLDER: &str = "recovery";
/// The field of a copy that says which file it stands for.
const ORIGIN: &str = "recovery_of";

/// A designer's file as it was last read or written.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub(crate) path: PathBuf,
    /// A hash, if the file could be read.
    pub(crate) contents: Option<String>,
}

impl Origin {
    /// Whether `path` names this file, by whatever spelling or link.
    pub(crate) fn is_at(&self, path: &Path) -> bool {
        self.path == path
            || self.path.canonicalize().is_ok_and(|own| path.canonicalize().ok() == Some(own))
    }
}

pub(crate) struct Recovery {
    path: PathBuf,
    /// It is taken by the writer, just before the first copy is written.
    lock: Arc<Mutex<Option<File>>>,
    /// The version last sent to the disk, while a copy is kept.
    queued: Option<u64>,
    written: Arc<AtomicU64>,
}

fn lock_file(copy: &Path) -> Option<File> {
    fs::create_dir_all(copy.parent()?).ok()?;
    super::store::lock_file(copy).ok()
}

impl Recovery {
    pub(crate) fn new(storage: &Storage) -> Self {
        let path = storage.home.join(FOLDER).join(format!("{:016x}.glassbox", fresh_seed()));
        Self { path, lock: Arc::default(), queued: None, written: Arc::default() }
    }

    /// Whether this version of the pack is on the disk.
    pub(crate) fn holds(&self, version: u64) -> bool {
        self.queued == Some(version) && self.written.load(Ordering::Relaxed) == version
    }

    /// Has a new version written. What `prepare` gives puts the pack together, in the background.
    pub(crate) fn keep<F: Fn() -> (Pack, Option<Origin>) + Send + 'static>(
        &mut self,
        version: u64,
        storage: &Storage,
        prepare: impl FnOnce() -> F,
    ) {
        if self.queued.replace(version) == Some(version) {
            return;
        }
        let (assemble, lock) = (prepare(), self.lock.clone());
        let (written, context) = (self.written.clone(), storage.context.clone());
        storage.writer.queue(self.path.clone(), move |path| {
            let mut lock = lock.lock().unwrap_or_else(PoisonError::into_inner);
            if lock.is_none() {
                *lock = lock_file(path).inspect(|lock| _ = lock.try_lock());
            }
            let (mut pack, origin) = assemble();
            // A path that is not Unicode cannot be stored; the copy is then saved under a new name.
            let origin = origin.and_then(|origin| serde_json::to_value(origin).ok());
            pack.extra.extend(origin.map(|origin| (ORIGIN.to_owned(), origin)));
            super::write_pack(path, &pack)?;
            written.store(version, Ordering::Relaxed);
            context.request_repaint();
            Ok(())
        });
    }

    pub(crate) fn clear(&mut self, storage: &Storage) {
        if self.queued.take().is_some() {
            storage.remove(self.path.clone());
            // Another name for the next copy, whose lock must not be removed with this one's.
            let old = std::mem::replace(self, Self::new(storage));
            storage.writer.queue(old.path.with_extension("lock"), move |path| {
                drop(old.lock.lock().unwrap_or_else(PoisonError::into_inner).take());
                fs::remove_file(path).or(Ok(()))
            });
        }
    }
}

/// A copy whose window is gone.
pub(crate) struct Orphan {
    pub(crate) pack: Pack,
    pub(crate) origin: Option<Origin>,
    pub(crate) copy: Recovery,
}

impl Orphan {
    /// Oldest first.
    pub(crate) fn all(storage: &mut Storage) -> Vec<Self> {
        let paths = storage.packs_in(FOLDER);
        let claim = |path: PathBuf| {
            let lock = lock_file(&path);
            if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
                return None;
            }
            let mut pack = storage.read_pack(&path)?;
            let origin =
                pack.extra.shift_remove(ORIGIN).and_then(|it| serde_json::from_value(it).ok());
            let lock = Arc::new(Mutex::new(lock));
            let copy = Recovery { path, lock, queued: Some(0), written: Arc::default() };
            Some(Self { pack, origin, copy })
        };
        paths.into_iter().filter_map(claim).collect()
    }
}
