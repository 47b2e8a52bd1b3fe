//! Writing games of the archive as SGF.

use std::path::{Path, PathBuf};

use glassbox_core::limits;

use crate::club::database::{self, Database};
use crate::club::store::Shared;
use crate::platform::disk;

/// A file of this size holds fewer moves than the limit, so it can be opened again.
const PART_BYTES: usize = 64 << 20;

/// Writes the games to `path`, and to numbered files beside it if they are too many for one.
/// Gives the files.
pub(super) fn write(
    database: &Database,
    shared: &Shared,
    ids: &[String],
    path: &Path,
) -> database::Result<Vec<PathBuf>> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = (2..).map(|number: u32| path.with_file_name(format!("{stem}-{number}.sgf")));
    let mut names = std::iter::once(path.to_owned()).chain(numbered.filter(|name| !name.exists()));
    let mut written = Vec::new();
    let mut finish = |part: &mut Vec<u8>| -> database::Result<()> {
        let name = names.next().ok_or("no free name")?;
        disk::write_atomically(written.push_mut(name), &std::mem::take(part))?;
        Ok(())
    };
    let (mut part, mut games) = (Vec::new(), 0);
    for id in ids {
        let sgf = shared.sgf(database, id)?.unwrap_or_default();
        if games == limits::RECORD_GAMES || games > 0 && part.len() + sgf.len() > PART_BYTES {
            finish(&mut part)?;
            games = 0;
        }
        part.extend(sgf);
        games += 1;
    }
    finish(&mut part)?;
    Ok(written)
}
