//! `glassbox-cli`: the core of Glassbox without a display.

mod analyse;
mod check;
mod convert;
mod generate;
mod input;
mod lesson;
mod marks;
mod output;
mod publish;
mod referee;
mod replay;
mod reports;
mod solve;
mod tune;
mod worksheet;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use output::{Failure, Output};

/// Replays, solves, generates, converts and checks levels of Garden, Tilt, Gomoku and Triples.
#[derive(Parser)]
#[command(
    name = "glassbox-cli",
    version,
    after_help = "Exit status: 0 done; 1 check found a problem, or tune no variant; \
                  2 bad usage, bad input, an invalid level or an illegal move."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print JSON, one object a line
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Play moves and show how the game stands
    Replay(replay::Arguments),
    /// Search for a win, or prove that there is none
    Solve(solve::Arguments),
    /// Make a pack of levels that can be won
    Generate(generate::Arguments),
    /// Write a file in another format
    Convert(convert::Arguments),
    /// List every problem of every level
    Check(check::Arguments),
    /// Count a level's solutions, and find its traps and spare pieces
    Analyse(analyse::Arguments),
    /// Search for variants of a level that meet a goal
    Tune(tune::Arguments),
    /// List the lessons, or print the steps of one
    Lesson(lesson::Arguments),
    /// Make homework to print: a different board for each pupil, and an answer key
    Worksheet(worksheet::Arguments),
    /// Write one HTML file that plays a pack, or gives a lesson plan, in a browser
    Publish(publish::Arguments),
    /// Replay players' reports, and say who won each level of a pack; or mark an assignment
    Reports(reports::Arguments),
    /// Referee games between Gomocup engines
    Match(referee::Arguments),
}

fn main() -> ExitCode {
    // On Windows the shell leaves wildcards for the program to expand.
    let arguments = Arguments::parse_from(wild::args_os());
    let mut output = Output::new(arguments.json);
    let outcome = match &arguments.command {
        Command::Replay(arguments) => replay::run(arguments, &mut output),
        Command::Solve(arguments) => solve::run(arguments, &mut output),
        Command::Generate(arguments) => generate::run(arguments, &mut output),
        Command::Convert(arguments) => convert::run(arguments, &mut output),
        Command::Check(arguments) => check::run(arguments, &mut output),
        Command::Analyse(arguments) => analyse::run(arguments, &mut output),
        Command::Tune(arguments) => tune::run(arguments, &mut output),
        Command::Lesson(arguments) => lesson::run(arguments, &mut output),
        Command::Worksheet(arguments) => worksheet::run(arguments, &mut output),
        Command::Publish(arguments) => publish::run(arguments, &mut output),
        Command::Reports(arguments) => reports::run(arguments, &mut output),
        Command::Match(arguments) => referee::run(arguments, &mut output),
    };
    if let Err(Failure::Message(message)) = outcome {
        output.error(&message);
    }
    output.finish()
}
