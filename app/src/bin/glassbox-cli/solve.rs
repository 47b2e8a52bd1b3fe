//! `solve`: a winning line, a proven loss, or neither.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use glassbox_core::gomoku::Goal;
use glassbox_core::{Aim, Board, Budget, Level, Verdict};

use crate::input::{FILE_HELP, Input, Selection, seconds};
use crate::output::{Outcome, Output, counted};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = FILE_HELP)]
    file: PathBuf,
    /// Moves to play first, after the level's stored moves
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
    after: String,
    /// The most time to spend on each level
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time: Duration,
    /// Spend the time on a shorter line, and on proving that none is shorter
    #[arg(long)]
    shortest: bool,
    /// Let a Triples line use the power `aside`
    #[arg(long)]
    powers: bool,
    /// Deals the Triples tiles that are left to chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    selection: Selection,
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    let input = Input::open(&arguments.file, &arguments.selection, output)?;
    let aim = if arguments.shortest { Aim::Shortest } else { Aim::AnyWin };
    let budget = Budget::of_time(arguments.time).on_every_core();
    let solve = if arguments.powers { Level::solve_with_powers } else { Level::solve };
    output.begin("Solving", input.pack.levels.len());
    for entry in input.levels() {
        let start = Instant::now();
        let solved = solve(entry.level, &arguments.after, arguments.seed, aim, &budget);
        let ms = start.elapsed().as_micros() as f64 / 1000.0;
        output.advance();
        let report = match solved {
            Ok(report) => report,
            Err(fault) => {
                output.error(&entry.describe(&fault));
                continue;
            }
        };
        let (moves, shortest, summary) = match &report.verdict {
            Verdict::Win { moves, shortest } => {
                let claim = if *shortest { "proven shortest" } else { "best known" };
                let summary = format!("win in {}, {claim}", counted(moves.len(), "move"));
                (moves.join(" "), *shortest, summary)
            }
            Verdict::Loss => (String::new(), false, loss(entry.level, arguments)),
            Verdict::Unknown => (String::new(), false, "unknown".to_owned()),
        };
        let cost = format!("{} nodes, {ms:.1} ms", report.nodes);
        let mut lines = vec![format!("{}: {summary} ({cost})", entry.heading())];
        lines.extend((!moves.is_empty()).then(|| format!("  {moves}")));
        let mut object = entry.object();
        object["verdict"] = report.verdict.name().into();
        object["moves"] = moves.into();
        object["shortest"] = shortest.into();
        object["nodes"] = report.nodes.into();
        object["ms"] = ms.into();
        output.result(&object, &lines)?;
    }
    Ok(())
}

/// Says exactly what a proven loss shows, which is not always that there is no way to win.
fn loss(level: &Level, arguments: &Arguments) -> String {
    let other = match (&level.board, arguments.powers) {
        (Board::Triples(_), false) => "loss without powers, proven",
        _ => "loss, proven",
    };
    gomoku_loss(level, &arguments.after).unwrap_or(other.to_owned())
}

/// What a proven loss shows in Gomoku, after the stored moves and then `after`.
pub fn gomoku_loss(level: &Level, after: &str) -> Option<String> {
    let Board::Gomoku(board) = &level.board else { return None };
    let win = if board.goal == Some(Goal::Fours) { "win by fours" } else { "win" };
    let Some(limit) = board.win_in else {
        return Some(match board.goal {
            Some(_) => format!("no {win}, proven"),
            None => "loss, proven: the opponent wins by force".to_owned(),
        });
    };
    let has_begun = !level.moves.is_empty() || !after.trim().is_empty();
    let counted_from = if has_begun { " of the puzzle's start" } else { "" };
    Some(format!("no {win} within {}{counted_from}, proven", counted(limit as usize, "move")))
}
