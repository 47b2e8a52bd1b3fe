//! Bytes under keys. Here a key is the path of a file.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::platform::disk;

/// `None` if nothing is stored under `key`.
pub(super) fn read(key: &Path) -> io::Result<Option<Vec<u8>>> {
    match disk::read_limited(key) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => bytes.map(Some),
    }
}

pub(super) fn has(key: &Path) -> bool {
    key.exists()
}

/// Whatever happens, `key` holds either the old bytes or the new, whole.
pub(super) fn write(key: &Path, bytes: &[u8]) -> io::Result<()> {
    disk::write_atomically(key, bytes)
}

pub(super) fn remove(key: &Path) -> io::Result<()> {
    if has(key) { fs::remove_file(key) } else { Ok(()) }
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// Oldest first.
pub(super) fn keys_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut keys: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    keys.sort_by_cached_key(|key| key.metadata().and_then(|metadata| metadata.modified()).ok());
    keys
}

/// Keeps other windows from writing `key` until the result is dropped.
pub(crate) fn lock(key: &Path) -> io::Result<File> {
    let file = lock_file(key)?;
    // Some network drives cannot lock, and writing unguarded there beats not writing.
    file.lock().ok();
    Ok(file)
}

/// The file whose lock guards `key`. Windows refuses to truncate one that another window has locked.
pub(super) fn lock_file(key: &Path) -> io::Result<File> {
    File::options().create(true).write(true).truncate(false).open(key.with_extension("lock"))
}
