//! `convert`: a file in another format.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use glassbox::disk;
use glassbox_core::gomoku::record::{self, FileFormat};
use glassbox_core::{Contents, Fault, OpenOptions, Pack};

use crate::input::{FILE_HELP, Selection};
use crate::output::{Failure, Outcome, Output, protect_inputs, replaces};

#[derive(Clone, Copy, ValueEnum)]
enum Target {
    /// A level pack
    Glassbox,
    /// Gomoku games with their variations and comments
    Sgf,
    /// A Renju library, for RenLib
    Lib,
    /// One Gomoku game, for Piskvork
    Psq,
    /// Gomoku move strings, a game a line
    Moves,
    /// A share line for each level
    Share,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, default_value = "glassbox")]
    to: Target,
    /// Write to this file instead of standard output
    #[arg(short, long)]
    out: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    let (name, contents) = arguments.selection.open(&arguments.file, output)?;
    let converted = match arguments.to {
        Target::Glassbox => pack(contents),
        Target::Share => share_lines(contents),
        Target::Sgf => records(&contents, FileFormat::Sgf),
        Target::Lib => records(&contents, FileFormat::RenLib),
        Target::Psq => records(&contents, FileFormat::Psq),
        Target::Moves => records(&contents, FileFormat::MoveString),
    };
    let (bytes, warnings) = converted.map_err(|fault| {
        Failure::about(&name, format!("it cannot be written in that format: {fault}"))
    })?;
    for warning in warnings {
        output.warn(&format!("{name}: {warning}"));
    }
    let out = arguments.out.as_deref();
    if let Some(file) = out.filter(|_| replaces(out, &arguments.file))
        && !disk::read_limited(file).is_ok_and(|old| reproduces(&bytes, &old))
    {
        protect_inputs(out, [&arguments.file])?;
    }
    deliver_bytes(&bytes, out, output)
}

/// Whether `new` is `old` again, or the same pack laid out in another way.
fn reproduces(new: &[u8], old: &[u8]) -> bool {
    let tidied = || glassbox_core::open(old, &OpenOptions::default()).map(|it| it.pack.to_text());
    new == old
        || Pack::check_rewritable(old).is_ok() && tidied().is_ok_and(|it| it.as_bytes() == new)
}

/// A file that can be opened again, and warnings of what it lacks.
type Converted = Result<(Vec<u8>, Vec<Fault>), Fault>;

fn pack(contents: Contents) -> Converted {
    let opened = contents.into_opened()?;
    Ok((opened.pack.to_file_text()?.into_bytes(), opened.warnings))
}

fn share_lines(contents: Contents) -> Converted {
    let opened = contents.into_opened()?;
    let text: String = opened.pack.levels.iter().map(|level| level.share_line() + "\n").collect();
    glassbox_core::open(text.as_bytes(), &OpenOptions::default())?;
    Ok((text.into_bytes(), opened.warnings))
}

fn records(contents: &Contents, format: FileFormat) -> Converted {
    let written = match contents {
        Contents::Levels(opened) => glassbox_core::records::write_pack(&opened.pack, format)?,
        Contents::Records(records) => record::write(&records.games, format)?,
    };
    Ok((written.bytes, written.warnings))
}

/// Writes `text` to the file `out`, or else to standard output.
pub fn deliver(text: &str, out: Option<&Path>, output: &Output) -> Outcome {
    deliver_bytes(text.as_bytes(), out, output)
}

fn deliver_bytes(bytes: &[u8], out: Option<&Path>, output: &Output) -> Outcome {
    match out.filter(|&path| path != "-") {
        Some(path) => disk::write_atomically(path, bytes)
            .map_err(|error| Failure::about(path.display(), error)),
        None => output.binary_document(bytes),
    }
}
