//! `publish`: one page that plays a pack, or gives a lesson plan.

use std::path::PathBuf;
use std::time::Duration;

use glassbox::published_page;
use glassbox::web_player::WebPlayer;
use glassbox_core::{Budget, sharing};

use crate::convert::deliver;
use crate::input::{FILE_HELP, Input, Selection, seconds};
use crate::output::{Failure, Outcome, Output, protect_inputs};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// The page to write; - for standard output
    #[arg(short, long, value_name = "OUT.html")]
    out: PathBuf,
    /// The most time to spend on each level that has to be solved
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time: Duration,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    protect_inputs(Some(&arguments.out), [&arguments.file])?;
    let Input { name, pack, .. } = Input::open(&arguments.file, &arguments.selection, output)?;
    output.begin("Checking", pack.levels.len());
    let publication =
        match sharing::publish(&pack, &Budget::of_time(arguments.time), |_| output.advance()) {
            Ok(publication) => publication,
            Err(refusals) => {
                refusals.iter().for_each(|fault| output.error(&format!("{name}: {fault}")));
                return Err(Failure::about(name, "nothing was published"));
            }
        };
    for number in publication.undecided {
        output.warn(&format!("{name}: level {number}: no win was found in the time allowed"));
    }
    let player = WebPlayer::find().map_err(Failure::Message)?;
    if matches!(player, WebPlayer::Source(_)) {
        output.begin("Building the web player, which takes some minutes the first time", 1);
    }
    let page = player.page().and_then(|player| published_page::write(&player, &publication.pack));
    deliver(&page.map_err(Failure::Message)?, Some(&arguments.out), output)
}
