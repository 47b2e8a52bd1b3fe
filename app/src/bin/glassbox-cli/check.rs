//! `check`: every problem of every level.

use std::path::PathBuf;
use std::time::Duration;

use glassbox_core::Budget;
use glassbox_core::design::{self, Depth, Standing};

use crate::input::{FILE_HELP, Input, Numbered, Selection, seconds};
use crate::output::{Failure, Outcome, Output, counted};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "FILE", help = FILE_HELP)]
    files: Vec<PathBuf>,
    /// The most time to spend on each level that has to be solved
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time: Duration,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    let budget = Budget::of_time(arguments.time);
    for path in &arguments.files {
        let input = match Input::open(path, &arguments.selection, output) {
            Ok(input) => input,
            Err(Failure::Message(message)) => {
                output.error(&message);
                continue;
            }
            Err(other) => return Err(other),
        };
        if input.pack.levels.is_empty() {
            output.warn(&format!("{}: it has no levels", input.name));
        }
        output.begin("Checking", input.pack.levels.len());
        for entry in input.levels() {
            match check_level(&entry, &budget, output) {
                // The exit status is a result too, so the rest is checked even if nobody reads on.
                Ok(()) | Err(Failure::PipeClosed) => output.advance(),
                failure => return failure,
            }
        }
    }
    Ok(())
}

fn check_level(entry: &Numbered<'_>, budget: &Budget, output: &mut Output) -> Outcome {
    let judgement = design::judge(entry.level, Depth::Claims, budget);
    let problems = judgement.problems();
    let summary = if !problems.is_empty() {
        output.found_problem();
        counted(problems.len(), "problem")
    } else if judgement.standing == Standing::Unknown {
        "no problem found, but no win either in the time allowed".to_owned()
    } else if entry.level.claimed_par().is_some() && judgement.could_improve() {
        "no problem found, but its par was not proven again in the time allowed".to_owned()
    } else {
        "ok".to_owned()
    };
    let mut lines = vec![format!("{}: {}: {summary}", entry.file, entry.heading())];
    lines.extend(problems.iter().map(|problem| format!("  {problem}")));
    let mut object = entry.object();
    object["file"] = entry.file.into();
    object["ok"] = problems.is_empty().into();
    object["verdict"] = judgement.verdict().name().into();
    object["problems"] = problems.iter().map(ToString::to_string).collect();
    object["codes"] = problems.iter().map(|problem| problem.code()).collect();
    output.result(&object, &lines)
}
