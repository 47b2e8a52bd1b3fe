//! `tune`: variants of one level that are proven to meet a goal.

use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;
use glassbox_core::design::{self, Direction, Goal, Variant};
use glassbox_core::{Budget, Level, Pack};

use crate::analyse::spot_name;
use crate::convert::deliver;
use crate::input::{FILE_HELP, Input, Selection, seconds};
use crate::output::{Failure, Outcome, Output, counted, protect_inputs};

#[derive(clap::Args)]
#[command(after_help = "With no goal, it repairs a level that cannot be won.")]
pub struct Arguments {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// The proven fewest moves; in Gomoku, the moves to win in
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    par: Option<u32>,
    /// The measured difficulty
    #[arg(long, value_name = "1-5", value_parser = value_parser!(u8).range(1..=5))]
    difficulty: Option<u8>,
    /// Clearly harder than the level is now
    #[arg(long, conflicts_with = "easier")]
    harder: bool,
    /// Clearly easier than the level is now
    #[arg(long)]
    easier: bool,
    /// Proven to have one solution
    #[arg(long)]
    unique: bool,
    /// The most cells, tiles or walls to change
    #[arg(long, value_name = "K", default_value_t = 3)]
    changes: usize,
    /// The most time to spend
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time: Duration,
    /// Write to this file instead of standard output
    #[arg(short, long)]
    out: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
}

impl Arguments {
    fn goal(&self) -> Goal {
        let harder = self.harder.then_some(Direction::Harder);
        Goal {
            par: self.par,
            difficulty: self.difficulty,
            direction: harder.or(self.easier.then_some(Direction::Easier)),
            unique: self.unique,
            changes: self.changes,
            locked: Vec::new(),
        }
    }
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    protect_inputs(arguments.out.as_deref(), [&arguments.file])?;
    let input = Input::open(&arguments.file, &arguments.selection, output)?;
    let [entry] = &input.levels().collect::<Vec<_>>()[..] else {
        let levels = counted(input.pack.levels.len(), "level");
        return Err(Failure::about(
            &input.name,
            format!("it has {levels}; choose one with --level"),
        ));
    };
    output.begin("Searching", 1);
    let budget = Budget::of_time(arguments.time);
    let tuned = design::tune(entry.level, &arguments.goal(), &budget, &mut |_| {})
        .map_err(|fault| Failure::Message(entry.describe(&fault)))?;
    if tuned.variants.is_empty() {
        let ending = if tuned.ran_out { "before time ran out" } else { "and had no more to try" };
        let boards = counted(tuned.tries, "board");
        output
            .warn(&format!("no variant was found, though one may exist: tried {boards} {ending}"));
        output.found_problem();
        return Ok(());
    }
    let pack = Pack::of(tuned.variants.into_iter().map(level_of).collect());
    let text = pack.to_file_text().map_err(|fault| Failure::about("the variants", fault))?;
    deliver(&text, arguments.out.as_deref(), output)
}

/// The variants share a pack, so they cannot share the original's id.
fn level_of(variant: Variant) -> Level {
    let mut level = variant.level;
    level.id = None;
    let changed = variant.changed.iter().map(|&spot| spot_name(spot, &level.board)).collect();
    level.extra.insert("changed".to_owned(), changed);
    level
}
