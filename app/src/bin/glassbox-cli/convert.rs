//! `convert`: a file in another format.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use glassbox::disk;
use glassbox_core::gomoku::{self, RecordFormat};

use crate::input::{FILE_HELP, Input, Selection};
use crate::output::{Failure, Outcome, Output};

#[derive(Clone, Copy, ValueEnum)]
enum Target {
    /// A level pack
    Glassbox,
    /// Gomoku games with their variations and comments
    Sgf,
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
    let input = Input::open(&arguments.file, &arguments.selection, output)?;
    let text = match arguments.to {
        Target::Glassbox => input.pack.to_text(),
        Target::Sgf => records(&input, RecordFormat::Sgf, output)?,
        Target::Psq => records(&input, RecordFormat::Psq, output)?,
        Target::Moves => records(&input, RecordFormat::MoveString, output)?,
        Target::Share => input.pack.levels.iter().map(|level| level.share_line() + "\n").collect(),
    };
    deliver(&text, arguments.out.as_deref(), output)
}

fn records(input: &Input, format: RecordFormat, output: &Output) -> Outcome<String> {
    let exported =
        gomoku::export(&input.pack, format).map_err(|fault| Failure::about(&input.name, fault))?;
    for warning in &exported.warnings {
        output.warn(&format!("{}: {warning}", input.name));
    }
    Ok(exported.text)
}

/// Writes `text` to the file `out`, or else to standard output.
pub fn deliver(text: &str, out: Option<&Path>, output: &Output) -> Outcome {
    match out.filter(|&path| path != "-") {
        Some(path) => disk::write_atomically(path, text.as_bytes())
            .map_err(|error| Failure::about(path.display(), error)),
        None => output.document(text),
    }
}
