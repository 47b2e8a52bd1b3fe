//! Files that a game keeps for itself in the home folder, and lists that only ever grow.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::PoisonError;

use glassbox_core::Fault;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Storage;
use crate::platform::disk;

impl Storage {
    pub(crate) fn path_in_home(&self, name: &str) -> PathBuf {
        self.home.join(name)
    }

    /// Replaces a file with what `contents` makes, which runs in the background.
    pub(crate) fn write_file(
        &self,
        path: PathBuf,
        contents: impl Fn() -> Result<Vec<u8>, Fault> + Send + 'static,
    ) {
        self.writer.queue(path, move |path| {
            let bytes =
                contents().map_err(|fault| io::Error::new(ErrorKind::InvalidData, fault))?;
            disk::write_atomically(path, &bytes)
        });
    }

    pub(crate) fn remove_file(&self, path: PathBuf) {
        self.remove(path);
    }

    /// Adds `value` to a file of JSON lines, in the background.
    pub(crate) fn append_line(&mut self, path: PathBuf, value: &impl Serialize) {
        // The writer keeps only the newest write to a path, so that one must carry every line.
        let waiting = self.unwritten_lines.entry(path.clone()).or_default().clone();
        waiting.lock().unwrap_or_else(PoisonError::into_inner).push(serde_json::json!(value));
        self.writer.queue(path, move |path| {
            let lines = waiting.lock().unwrap_or_else(PoisonError::into_inner).clone();
            append_lines(path, &lines)?;
            waiting.lock().unwrap_or_else(PoisonError::into_inner).drain(..lines.len());
            Ok(())
        });
    }
}

/// Adds `values` to a file of JSON lines at once. Other windows may be doing the same.
pub(crate) fn append_lines(path: &Path, values: &[impl Serialize]) -> io::Result<()> {
    if values.is_empty() {
        return Ok(());
    }
    // Each line starts with its break, so that a write that was cut short spoils no later line.
    let mut bytes = Vec::new();
    for value in values {
        bytes.push(b'\n');
        serde_json::to_writer(&mut bytes, value)?;
    }
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    let _lock = super::lock(path)?;
    let mut file = File::options().create(true).append(true).open(path)?;
    file.write_all(&bytes)?;
    file.sync_all()
}

/// The lines that can be understood. The others stay in the file, and a missing file has none.
pub(crate) fn read_lines<T: DeserializeOwned>(path: &Path) -> io::Result<Vec<T>> {
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        opened => opened?,
    };
    let mut values = Vec::new();
    for line in BufReader::new(file).split(b'\n') {
        values.extend(serde_json::from_slice(&line?).ok());
    }
    Ok(values)
}
