//! `replay`: where a list of moves leads, by the rules alone.

use std::path::PathBuf;

use serde_json::Value;

use crate::input::{FILE_HELP, Input, Selection};
use crate::output::{Outcome, Output};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// Moves to play after the level's stored moves, such as "2,3+ 0,1-", "U L", "h8 i9" or "4 7 aside"
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    /// Deals the Triples tiles that are left to chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    let input = Input::open_under_any_rule(&arguments.file, &arguments.selection, output)?;
    for entry in input.levels() {
        let replayed = if entry.lacks_rule() {
            glassbox_core::records::replay_under_every_rule(entry.level, &arguments.moves)
        } else {
            entry.level.replay(&arguments.moves, arguments.seed)
        };
        let replay = match replayed {
            Ok(replay) => replay,
            Err(fault) => {
                output.error(&entry.describe(&fault));
                continue;
            }
        };
        let mut lines = vec![format!("{}: {}", entry.heading(), replay.status.name())];
        let mut object = entry.object();
        object["status"] = replay.status.name().into();
        for (name, value) in replay.snapshot {
            let items = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
            if name == "rows" {
                lines.extend(items.iter().map(|row| format!("  {}", word(row))));
            } else if !items.is_empty() {
                let words: Vec<String> = items.iter().map(word).collect();
                lines.push(format!("  {name}: {}", words.join(" ")));
            }
            object[name] = value;
        }
        output.result(&object, &lines)?;
    }
    Ok(())
}

/// A value as it would be typed in a list of moves: no quotes, and `2,3` for a cell.
fn word(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(parts) => parts.iter().map(word).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}
