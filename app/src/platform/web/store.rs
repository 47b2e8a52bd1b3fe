//! Bytes under keys, in the browser's `localStorage`. All that Glassbox stores is text.

use std::io;
use std::path::{Path, PathBuf};

/// `None` where the browser lets the page keep nothing, as in some frames and private windows.
fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub(super) fn read(key: &Path) -> io::Result<Option<Vec<u8>>> {
    Ok(storage().and_then(|it| it.get_item(&key.to_string_lossy()).ok()?).map(String::into_bytes))
}

pub(super) fn has(key: &Path) -> bool {
    matches!(read(key), Ok(Some(_)))
}

pub(super) fn write(key: &Path, bytes: &[u8]) -> io::Result<()> {
    let storage = storage().ok_or_else(|| io::Error::other(tr!("browser-keeps-nothing")))?;
    let written = storage.set_item(&key.to_string_lossy(), &String::from_utf8_lossy(bytes));
    written.map_err(|_| io::Error::other(tr!("browser-full")))
}

pub(super) fn remove(key: &Path) -> io::Result<()> {
    storage().and_then(|it| it.remove_item(&key.to_string_lossy()).ok());
    Ok(())
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write(to, &read(from)?.unwrap_or_default())?;
    remove(from)
}

/// The browser keeps no times, so these are in the order of their names.
pub(super) fn keys_in(folder: &Path) -> Vec<PathBuf> {
    let Some(storage) = storage() else { return Vec::new() };
    let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    let mut keys: Vec<_> =
        all.map(PathBuf::from).filter(|key| key.parent() == Some(folder)).collect();
    keys.sort();
    keys
}

/// A page reads and writes in one go, and only the tab in front is played in.
pub(crate) struct Lock;

pub(crate) fn lock(_: &Path) -> io::Result<Lock> {
    Ok(Lock)
}
