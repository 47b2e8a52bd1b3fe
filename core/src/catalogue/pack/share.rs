//! Share lines: a pack as a line of text.

use super::{Level, Pack, VERSION, newer_version, version_for};
use crate::syntax::line::{self, Line, Unreadable};
use crate::syntax::text::line_at;
use crate::{Fault, limits};

const PREFIX: &str = "glassbox";

impl Level {
    /// The level as one line that [`open`](crate::open) reads back.
    pub fn share_line(&self) -> String {
        Pack::of(vec![self.clone()]).share_line()
    }
}

impl Pack {
    /// The pack as one line that [`open`](crate::open) reads back.
    pub fn share_line(&self) -> String {
        let version = version_for(&self.levels);
        let mut pack = self.header(version);
        pack.put("levels", self.levels.iter().map(Level::write).collect::<Vec<_>>());
        line::write(PREFIX, version, &serde_json::Value::from(pack.into_map()).to_string())
    }
}

/// Reads every share line in `text` into one pack, or gives `None` if there is none.
pub(crate) fn read_share_lines(text: &str) -> Option<Result<Pack, Fault>> {
    let lines = line::find(text, PREFIX, limits::LEVELS + 1);
    (!lines.is_empty()).then(|| read_all(text, &lines))
}

fn read_all(text: &str, lines: &[Line<'_>]) -> Result<Pack, Fault> {
    limits::check_level_count(lines.len())?;
    let mut room = limits::FILE_BYTES;
    if let [line] = lines {
        return read_one(line, &mut room);
    }
    let mut levels = Vec::new();
    for line in lines {
        let pack = read_one(line, &mut room);
        levels.extend(pack.map_err(|fault| fault.on_line(line_at(text, line.at)))?.levels);
        limits::check_level_count(levels.len())?;
    }
    Ok(Pack::of(levels))
}

fn read_one(line: &Line<'_>, room: &mut usize) -> Result<Pack, Fault> {
    if line.version > VERSION {
        return Err(newer_version(line.version));
    }
    Pack::read(&line.unpack(room).map_err(|cause| match cause {
        Unreadable::TooLarge => limits::file_too_large(),
        Unreadable::Damaged => {
            fault!("bad-share-line", "the share line is damaged or cut short; copy all of it again")
        }
    })?)
}
