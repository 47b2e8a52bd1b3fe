//! The file that a command works on, and which of its levels.

use std::io;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use glassbox::disk;
use glassbox_core::{Fault, Level, OpenOptions, Pack};
use serde_json::{Value, json};

use crate::output::{Failure, Outcome, Output, counted};

pub const FILE_HELP: &str =
    "A pack, a share line or any file that Glassbox imports; - for standard input";

#[derive(clap::Args, Default)]
pub struct Selection {
    /// Work on this level only, counting from 1
    #[arg(long, value_name = "N")]
    level: Option<NonZeroUsize>,
    /// The width of a browser Garden that is not square
    #[arg(long, value_name = "TILES")]
    width: Option<NonZeroUsize>,
}

/// An open file, cut down to the chosen levels.
pub struct Input {
    pub name: String,
    pub pack: Pack,
    first_number: usize,
}

/// The name to show for `path`, and its bytes.
pub fn read(path: &Path) -> Outcome<(String, Vec<u8>)> {
    let (name, bytes) = if path == "-" {
        ("standard input".to_owned(), disk::read_limited_from(io::stdin()))
    } else {
        (path.display().to_string(), disk::read_limited(path))
    };
    let bytes = bytes.map_err(|error| Failure::about(&name, error))?;
    Ok((name, bytes))
}

impl Input {
    pub fn open(path: &Path, selection: &Selection, output: &Output) -> Outcome<Self> {
        let (name, bytes) = read(path)?;
        let mut options = OpenOptions::default();
        options.width = selection.width.map(NonZeroUsize::get);
        let opened = glassbox_core::open(&bytes, &options).map_err(|fault| {
            let advice = if fault.code() == "needs-width" { " (use --width)" } else { "" };
            Failure::about(&name, format!("{fault}{advice}"))
        })?;
        for warning in &opened.warnings {
            output.warn(&format!("{name}: {warning}"));
        }
        let mut pack = opened.pack;
        let Some(number) = selection.level.map(NonZeroUsize::get) else {
            return Ok(Self { name, pack, first_number: 1 });
        };
        if number > pack.levels.len() {
            let levels = counted(pack.levels.len(), "level");
            return Err(Failure::about(name, format!("it has {levels}, so no level {number}")));
        }
        pack.levels = vec![pack.levels.swap_remove(number - 1)];
        Ok(Self { name, pack, first_number: number })
    }

    pub fn levels(&self) -> impl Iterator<Item = Numbered<'_>> {
        let numbered = self.pack.levels.iter().zip(self.first_number..);
        numbered.map(|(level, number)| Numbered { file: &self.name, number, level })
    }
}

/// A level and its place.
pub struct Numbered<'a> {
    pub file: &'a str,
    pub number: usize,
    pub level: &'a Level,
}

impl Numbered<'_> {
    /// How a level is named in output for people.
    pub fn heading(&self) -> String {
        let (number, game) = (self.number, self.level.board.game());
        match self.level.title.as_str() {
            "" => format!("level {number} ({game})"),
            title => format!("level {number} “{title}” ({game})"),
        }
    }

    /// The fields with which each level's JSON object starts.
    pub fn object(&self) -> Value {
        json!({"level": self.number, "game": self.level.board.game(), "title": self.level.title})
    }

    pub fn describe(&self, fault: &Fault) -> String {
        format!("{}: level {}: {fault}", self.file, self.number)
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("give a number of seconds, such as 2 or 0.5")
}
