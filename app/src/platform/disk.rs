//! Reading and writing whole files without losing anything.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use glassbox_core::limits::RECORD_FILE_BYTES;
use tempfile::NamedTempFile;

/// How the name of a file starts while it is being written.
pub const TEMPORARY: &str = ".glassbox-";

/// Reads at most one byte past the limit on files, which is enough for `open` to refuse it.
pub fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    read_limited_from(File::open(path)?)
}

/// The same as [`read_limited`], from any source.
pub fn read_limited_from(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(RECORD_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces the file at `path`. Whatever happens, it holds either the old bytes or the new, whole.
///
/// A symbolic link is followed, an old file's permissions are kept, and a read-only file is refused.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        // A device or a pipe must not be replaced by a file. A folder gets the system's own error.
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        Ok(old) => Some(old),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = behind_links(path);
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    remove_leftovers(folder, 1);
    // Created like any other file, since a temporary file's own default is private to its owner.
    let mut fresh = tempfile::Builder::new()
        .prefix(TEMPORARY)
        .suffix(".tmp")
        .make_in(folder, |name| File::create_new(name))?;
    fresh.as_file().try_lock().ok();
    if let Some(old) = old {
        // Some removable and network drives have no permissions to set.
        fresh.as_file().set_permissions(old.permissions()).ok();
    }
    fresh.as_file_mut().write_all(bytes)?;
    fresh.as_file().sync_all()?;
    replace(fresh, &target)?;
    // This makes the rename outlast a power cut. Not every system can sync a folder.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Removes what writes left when their program was killed, down to `depth` below `folder`. A write
/// that is under way holds a lock on its file.
pub fn remove_leftovers(folder: &Path, depth: usize) {
    for entry in walkdir::WalkDir::new(folder).max_depth(depth).into_iter().flatten() {
        let name = entry.file_name().to_string_lossy();
        if name.starts_with(TEMPORARY)
            && name.ends_with(".tmp")
            && entry.file_type().is_file()
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// Windows refuses for as long as another program, such as a virus scanner, has the old file open.
fn replace(mut fresh: NamedTempFile, target: &Path) -> io::Result<()> {
    let retries = if cfg!(windows) { 40 } else { 0 };
    for _ in 0..retries {
        let Err(refused) = fresh.persist(target) else { return Ok(()) };
        fresh = refused.file;
        std::thread::sleep(Duration::from_millis(25));
    }
    fresh.persist(target)?;
    Ok(())
}

/// Where `path` leads. Unlike `canonicalize`, it also follows a link to a file that is not there yet.
fn behind_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 64;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_else(|| path.to_owned())
}
