//! A page has no files: it is handed what it reads, and what it writes is downloaded.

use std::io;
use std::path::Path;

use super::paths::display_name;
use super::web::host;

pub fn read_limited(_: &Path) -> io::Result<Vec<u8>> {
    Err(io::ErrorKind::NotFound.into())
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    host::download(&display_name(path), bytes);
    Ok(())
}
