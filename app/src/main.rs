//! The window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// Garden, Tilt, Gomoku and Triples, with solvers that show their work.
#[derive(Parser)]
#[command(
    version,
    after_help = "GLASSBOX_HOME, if set, is the folder for settings, progress and recovery copies."
)]
struct Arguments {
    /// A pack, a saved game, or any other file that Glassbox imports
    file: Option<PathBuf>,
}

fn main() -> ExitCode {
    // macOS may add the process's serial number when it starts a program from the Finder.
    let arguments = std::env::args_os().filter(|it| !it.as_encoded_bytes().starts_with(b"-psn_"));
    glassbox::launch(Arguments::parse_from(arguments).file.as_deref())
}
