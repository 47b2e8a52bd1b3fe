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
    glassbox::launch(Arguments::parse().file.as_deref())
}
