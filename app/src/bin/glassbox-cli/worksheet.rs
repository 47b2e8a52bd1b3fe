//! `worksheet`: homework for a class to print, and its answers.

use std::path::PathBuf;

use glassbox::{i18n, worksheet};
use glassbox_core::Cancel;
use glassbox_core::lesson::{self, WorksheetOptions};

use crate::convert::deliver;
use crate::input::{FILE_HELP, Input, Selection};
use crate::lesson::{LessonOptions, suitable};
use crate::output::{Failure, Outcome, Output, protect_inputs};

#[derive(clap::Args)]
pub struct Arguments {
    /// A lesson or one of its methods
    name: String,
    #[arg(help = format!("{FILE_HELP}. Its first level of the lesson's game is the model for \
        the pupils' boards [default: the lesson's own board]"))]
    file: Option<PathBuf>,
    /// How many pages, each with another board
    #[arg(long, value_name = "N")]
    pupils: usize,
    /// The rows that each trace should take, from 2 to 24 [default: about as the model's]
    #[arg(long, value_name = "N")]
    rows: Option<usize>,
    /// Another seed gives other boards
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The heading of every page
    #[arg(long, default_value = "", hide_default_value = true)]
    title: String,
    /// Write the pupils' pages to OUT.html, not standard output, and the key to OUT-answers.html
    #[arg(short, long)]
    out: Option<PathBuf>,
    #[command(flatten)]
    lesson: LessonOptions,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    let Arguments { name, pupils, rows, seed, title, .. } = arguments;
    i18n::set_language(arguments.lesson.language);
    let out = arguments.out.as_deref();
    let key = out.map(worksheet::answers_path);
    protect_inputs(out, &arguments.file)?;
    protect_inputs(key.as_deref(), &arguments.file)?;
    let (method, model) = match &arguments.file {
        None => arguments.lesson.own_board(name)?,
        Some(path) => {
            let input = Input::open(path, &arguments.selection, output)?;
            let (entry, method) = suitable(name, &input)?.swap_remove(0);
            (method, entry.level.clone())
        }
    };
    let settings = arguments.lesson.settings(method)?;
    output.begin("Finding boards", *pupils);
    let options = WorksheetOptions { pupils: *pupils, rows: *rows, seed: *seed };
    let sheets =
        lesson::worksheets(method, &model, &settings, &options, &Cancel::default(), &|_| {
            output.advance()
        })
        .map_err(|fault| Failure::about(name, fault))?;
    deliver(&worksheet::pages(method, &sheets, title), out, output)?;
    // Standard output and devices have nothing beside them.
    match key.filter(|_| out.is_some_and(|path| path != "-" && path.is_file())) {
        Some(path) => deliver(&worksheet::answers(method, &sheets, title), Some(&path), output),
        None => {
            output.warn("the answers go in a file of their own, so they need -o OUT.html");
            Ok(())
        }
    }
}
