//! The engines that take part, and their names.

use std::path::Path;

use glassbox::gomocup::{Engine, EngineFailure, EngineOptions};
use glassbox_core::Cancel;
use glassbox_core::gomoku::Board;

use crate::output::Output;

pub struct Entrant {
    /// Its place on the command line, from 1.
    pub number: usize,
    pub name: String,
    pub options: EngineOptions,
}

/// Starts each engine once, to learn its name. One that does not start is reported and left out,
/// so that one pupil's syntax error does not stop the class's tournament.
pub fn admit(engines: Vec<EngineOptions>, board: &Board, output: &mut Output) -> Vec<Entrant> {
    let mut entrants = Vec::new();
    for (options, number) in engines.into_iter().zip(1..) {
        match Engine::start(&options, board, &Cancel::default()) {
            Ok(engine) => {
                let file = Path::new(&options.command).file_name().and_then(|file| file.to_str());
                let name = engine.name().or(file).unwrap_or(&options.command).to_owned();
                entrants.push(Entrant { number, name, options });
            }
            Err(failure) => report_failed_start(&options.command, &failure, output),
        }
    }
    let names: Vec<String> = entrants.iter().map(|entrant| entrant.name.clone()).collect();
    for entrant in &mut entrants {
        if names.iter().filter(|&name| *name == entrant.name).count() > 1 {
            entrant.name = format!("{} #{}", entrant.name, entrant.number);
        }
    }
    entrants
}

pub fn report_failed_start(command: &str, failure: &EngineFailure, output: &mut Output) {
    output.error(&format!("{command}: could not start: {}", failure.cause));
    for line in &failure.error_output {
        output.error(&format!("{command}: | {line}"));
    }
}
