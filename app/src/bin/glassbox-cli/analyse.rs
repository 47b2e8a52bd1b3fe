//! `analyse`: a level's solutions, traps and spare pieces.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use glassbox_core::design::{self, Findings, Intent, PlacedMove, Trap};
use glassbox_core::gomoku::Point;
use glassbox_core::{Board, Budget, Level, Spot, Verdict};
use serde_json::{Value, json};

use crate::input::{FILE_HELP, Input, Selection, seconds};
use crate::output::{Outcome, Output, counted};

/// The solutions that are printed in full.
const ALTERNATIVES: usize = 5;
/// For people, a longer list is cut short.
const LISTED: usize = 12;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// The most time to spend on each level
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    time: Duration,
    /// Deals the Triples tiles that are left to chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    let input = Input::open(&arguments.file, &arguments.selection, output)?;
    let identities: Vec<String> = input.pack.levels.iter().map(design::identity).collect();
    let duplicates = design::duplicates(identities.iter().map(String::as_str));
    output.begin("Analysing", input.pack.levels.len());
    for (entry, original) in input.levels().zip(duplicates) {
        let start = Instant::now();
        let analysed = design::analyse(
            entry.level,
            arguments.seed,
            &Budget::of_time(arguments.time).on_every_core(),
        );
        let ms = start.elapsed().as_micros() as f64 / 1000.0;
        output.advance();
        let findings = match analysed {
            Ok(findings) => findings,
            Err(fault) => {
                output.error(&entry.describe(&fault));
                continue;
            }
        };
        let original = original.map(|index| index + 1);
        let mut lines =
            vec![format!("{}: {} ({ms:.1} ms)", entry.heading(), summary(&findings, entry.level))];
        lines.extend(details(&findings, &entry.level.board).iter().map(|line| format!("  {line}")));
        lines.extend(original.map(|number| format!("  the same puzzle as level {number}")));
        let mut object = entry.object();
        fill(&mut object, &findings, &entry.level.board);
        object["duplicate_of"] = json!(original);
        object["ms"] = ms.into();
        output.result(&object, &lines)?;
    }
    Ok(())
}

/// A spot as the level's file would name it.
pub fn spot_name(spot: Spot, board: &Board) -> Value {
    match (spot, board) {
        (Spot::Cell(cell), Board::Gomoku(board)) => {
            json!(Point::at_cell(cell, board.size).map(|point| point.to_string()))
        }
        (Spot::Cell(cell), _) => json!([cell.x, cell.y]),
        (Spot::Tile(index), _) => json!(index),
        (Spot::Wall(side), _) => json!(side.name()),
    }
}

fn spot_text(spot: Spot, board: &Board) -> String {
    spot_name(spot, board).to_string().replace(['[', ']', '"'], "")
}

fn line_text(line: &[PlacedMove]) -> String {
    line.iter().map(|step| step.text.as_str()).collect::<Vec<_>>().join(" ")
}

fn fill(object: &mut Value, findings: &Findings, board: &Board) {
    let lines = findings.solutions.iter().take(ALTERNATIVES).map(|line| line_text(line));
    let lines: Vec<String> = lines.collect();
    let trap = |trap: &Trap| json!({"step": trap.step, "move": trap.wrong.text});
    let failure = |&(spot, share): &(Spot, f32)| json!({"at": spot_name(spot, board), "share": (f64::from(share) * 1e3).round() / 1e3});
    object["verdict"] = findings.verdict.name().into();
    object["moves"] = lines.first().cloned().unwrap_or_default().into();
    object["par"] = json!(findings.par);
    object["shortest"] = matches!(findings.verdict, Verdict::Win { shortest: true, .. }).into();
    object["solutions"] = findings.solutions.len().into();
    object["solutions_proven"] = findings.solutions_proven.into();
    object["alternatives"] = lines.into();
    object["traps"] = findings.traps.iter().map(trap).collect();
    object["traps_proven"] = findings.traps_proven.into();
    object["spare"] = findings.spare.iter().map(|&spot| spot_name(spot, board)).collect();
    object["spare_proven"] = findings.spare_proven.into();
    object["failures"] = findings.failures.iter().map(failure).collect();
    object["stuck"] = findings.stuck.iter().map(|&spot| spot_name(spot, board)).collect();
    object["mindless"] = json!(findings.mindless);
    object["intended"] = json!(findings.intent.map(Intent::name));
}

fn summary(findings: &Findings, level: &Level) -> String {
    let par = findings.par.unwrap_or(0);
    let solutions = counted(findings.solutions.len(), "solution");
    let count = match findings.solutions_proven {
        true => format!("exactly {solutions}"),
        false => format!("at least {solutions}"),
    };
    match findings.verdict {
        Verdict::Win { shortest: true, .. } => format!("par {par}, proven; {count}"),
        Verdict::Win { .. } => format!("par {par}, best known; {count}"),
        Verdict::Loss => crate::solve::gomoku_loss(level, "").unwrap_or("loss, proven".to_owned()),
        Verdict::Unknown => "unknown, as time ran out".to_owned(),
    }
}

fn details(findings: &Findings, board: &Board) -> Vec<String> {
    let mut lines: Vec<String> =
        findings.solutions.iter().take(ALTERNATIVES).map(|line| line_text(line)).collect();
    if !lines.is_empty() {
        let traps =
            findings.traps.iter().map(|it| format!("{} at step {}", it.wrong.text, it.step));
        lines.push(listing("traps", traps.collect(), findings.traps_proven));
        let spare = findings.spare.iter().map(|&spot| spot_text(spot, board));
        lines.push(listing("spare", spare.collect(), findings.spare_proven));
    }
    if !findings.stuck.is_empty() {
        let stuck = findings.stuck.iter().map(|&spot| spot_text(spot, board));
        lines.push(listing("stuck", stuck.collect(), true));
    }
    if !findings.failures.is_empty() {
        let share = |&(spot, share): &(Spot, f32)| {
            format!("{} ({:.0}%)", spot_text(spot, board), 100.0 * share)
        };
        let places = findings.failures.iter().map(share).collect();
        lines.push(listing("the simulated player fails at", places, true));
    }
    lines.extend(findings.mindless.iter().map(|keys| format!("repeating {keys} wins")));
    lines.extend(findings.intent.map(|intent| {
        let state = match intent {
            Intent::Broken => "no longer wins",
            Intent::Shortcut { .. } => "wins, but is not the shortest",
            Intent::Rivalled => "wins, but is not the only solution",
            Intent::Only => "is the only solution",
            Intent::Open => "wins",
        };
        format!("the intended line {state}")
    }));
    lines
}

fn listing(name: &str, mut items: Vec<String>, is_whole: bool) -> String {
    if items.is_empty() {
        items.push(if is_whole { "none" } else { "none found" }.to_owned());
    } else if items.len() > LISTED {
        let hidden = items.split_off(LISTED).len();
        items.push(format!("and {hidden} more"));
    }
    let doubt = if is_whole { "" } else { " (time ran out, so there may be others)" };
    format!("{name}: {}{doubt}", items.join("; "))
}
