//! `reports`: what players' reports say of each level of a pack.

use std::path::PathBuf;
use std::time::Duration;

use glassbox::transcript::text_cell;
use glassbox_core::sharing::{self, AttemptOutcome, LevelTally, PlayerReport, Tally};
use glassbox_core::{Budget, Level, Pack, design};
use serde_json::{Value, json};

use crate::input::{self, Input, Numbered, Selection};
use crate::output::{Failure, Outcome, Output, counted};
use glassbox_core::lesson::Assignment;

#[derive(clap::Args)]
pub struct Arguments {
    /// The pack or the assignment that was published
    pack: PathBuf,
    /// A report, or any text with report lines in it; - for standard input
    #[arg(required = true, value_name = "REPORT")]
    reports: Vec<PathBuf>,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

const COLUMNS: [&str; 9] =
    ["level", "id", "title", "players", "won", "best", "seconds", "gave_up", "forecast"];
const TIME_FOR_A_FORECAST: Duration = Duration::from_secs(2);

pub fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    let input = Input::open_under_any_rule(&arguments.pack, &Selection::default(), output)?;
    if Assignment::is_in(&input.pack) {
        return crate::marks::run(
            input,
            &read_all(&arguments.reports, None, output),
            arguments.csv,
            output,
        );
    }
    let reports = read_all(&arguments.reports, Some(&input.pack), output);
    let tally =
        Tally::of(&input.pack, &Vec::from_iter(reports.into_iter().map(|(_, report)| report)));
    if tally.players.is_empty() {
        return Ok(());
    }
    for name in &tally.unknown_levels {
        output.warn(&format!("{}: it has no level “{name}”, which a report names", input.name));
    }
    if arguments.csv {
        // The byte-order mark tells Excel that the text is UTF-8.
        output.document(&format!("\u{feff}{}\r\n", COLUMNS.join(",")))?;
    }
    for (entry, level) in input.levels().zip(&tally.levels) {
        let mut object = object(&entry, level, &tally.players, output);
        let forecast = forecast(entry.level);
        object["forecast"] = forecast.into();
        if arguments.csv {
            output.document(&(COLUMNS.map(|name| cell(&object[name])).join(",") + "\r\n"))?;
        } else {
            output.result(&object, &lines(&entry, level, &tally.players, forecast))?;
        }
    }
    Ok(())
}

/// Each with its file's name. One that cannot be read, or is not about `pack`, is named and costs only itself.
fn read_all(
    paths: &[PathBuf],
    pack: Option<&Pack>,
    output: &mut Output,
) -> Vec<(String, PlayerReport)> {
    let mut reports = Vec::new();
    for path in paths {
        match input::read(path) {
            Ok((name, bytes)) => {
                for read in sharing::read_reports(&bytes) {
                    match read.and_then(|report| {
                        pack.map_or(Ok(()), |pack| report.check_pack(pack)).map(|()| report)
                    }) {
                        Ok(report) => reports.push((name.clone(), report)),
                        Err(fault) => output.error(&format!("{name}: {fault}")),
                    }
                }
            }
            Err(Failure::Message(message)) => output.error(&message),
            Err(Failure::PipeClosed) => {}
        }
    }
    reports
}

/// The share of its games that the simulated player wins, to the nearest percent.
fn forecast(level: &Level) -> Option<f64> {
    let budget = Budget::of_time(TIME_FOR_A_FORECAST);
    let judgement = design::judge(level, design::Depth::Claims, &budget);
    let win = judgement.win()?;
    let rating = win.level.rate(&win.line.join(" "), 0, &budget.cancel)?;
    Some((100.0 * f64::from(rating.win_rate)).round() / 100.0)
}

fn player_name(players: &[String], index: usize) -> String {
    match players[index].as_str() {
        "" => format!("player {}", index + 1),
        name => name.to_owned(),
    }
}

/// Warns of each attempt that does not count.
fn object(entry: &Numbered<'_>, level: &LevelTally, players: &[String], output: &Output) -> Value {
    let (place, mut illegal) =
        (format!("level {} ({})", entry.number, entry.level.name()), Vec::new());
    for attempt in &level.attempts {
        if let AttemptOutcome::Illegal(fault) = &attempt.outcome {
            let name = player_name(players, attempt.player);
            output.warn(&format!("{place}: an attempt by {name} is illegal, and no win: {fault}"));
            illegal.push(json!({"name": name, "cause": fault.to_string()}));
        }
    }
    if level.outdated > 0 {
        let attempts = counted(level.outdated, "attempt");
        output.warn(&format!("{place}: left out: {attempts} on the board of another release"));
    }
    let mut object = entry.object();
    object["id"] = entry.level.name().into();
    object["players"] = level.players().into();
    object["won"] = level.won().into();
    object["best"] = level.best().into();
    object["attempts"] = level.attempts.len().into();
    object["seconds"] = level.seconds_to_win().into();
    object["gave_up"] = level.gave_up().map(|attempt| attempt.moves).collect();
    object["illegal"] = illegal.into();
    object
}

fn lines(
    entry: &Numbered<'_>,
    level: &LevelTally,
    players: &[String],
    forecast: Option<f64>,
) -> Vec<String> {
    let mut summary = format!("{}: won by {} of {}", entry.heading(), level.won(), level.players());
    summary.extend(forecast.map(|share| format!(" (forecast {:.0}%)", 100.0 * share)));
    summary.extend(level.best().map(|best| format!(", at best in {}", counted(best, "move"))));
    summary.extend(
        (level.seconds_to_win().map(|time| time as u64))
            .map(|time| format!(", typically in {}:{:02}", time / 60, time % 60)),
    );
    let gave_up = level.gave_up().map(|attempt| {
        format!(
            "  {} gave up after {}",
            player_name(players, attempt.player),
            counted(attempt.moves, "move")
        )
    });
    [summary].into_iter().chain(gave_up).collect()
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text_cell(text),
        Value::Array(items) => text_cell(&items.iter().map(cell).collect::<Vec<_>>().join(" ")),
        other => other.to_string(),
    }
}
