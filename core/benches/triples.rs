//! The Triples solver on random deals of real layouts, against another solver's verdicts.
//!
//! `cargo bench -p glassbox-core --bench triples -- FOLDER`, where the folder holds 羊了个羊 maps and
//! a `verdicts.tsv` with a header and then a file name and `win` or `loss` on each line.

mod common;

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use common::{arguments, percentile, timed};
use glassbox_core::triples::Triples;
use glassbox_core::{Aim, Analysis, Budget, Game, Status, Verdict};

fn main() -> Result<(), Box<dyn Error>> {
    let Some(folder) = arguments().first().map(PathBuf::from) else {
        println!("Skipped: give the folder of deals as an argument.");
        return Ok(());
    };
    let (mut times, mut decided, mut wrong) = (Vec::new(), 0, 0);
    println!("{:<20} {:<8} {:<8} {:>10} {:>8}", "deal", "listed", "found", "nodes", "ms");
    let verdicts = fs::read_to_string(folder.join("verdicts.tsv"))?;
    for (name, listed) in verdicts.lines().skip(1).filter_map(|line| line.split_once('\t')) {
        let pack = glassbox_core::open(&fs::read(folder.join(name))?, &Default::default())?.pack;
        let board = pack.levels.first().and_then(|level| Triples::board_in(&level.board));
        let mut game = Triples::start(board.ok_or("not a Triples level")?)?;
        let budget = Budget::of_time(Duration::from_secs(1));
        let (report, ms) = timed(|| game.solve(Aim::AnyWin, &budget));
        if let Verdict::Win { moves, .. } = &report.verdict {
            moves.iter().try_for_each(|chosen| game.play(chosen).map(drop))?;
            if game.status() != Status::Won {
                return Err(format!("the line for {name} does not win").into());
            }
        }
        let found = report.verdict.name();
        println!("{name:<20} {listed:<8} {found:<8} {:>10} {ms:>8.1}", report.nodes);
        times.push(ms);
        decided += usize::from(report.verdict != Verdict::Unknown);
        wrong += usize::from(matches!((listed, found), ("win", "loss") | ("loss", "win")));
    }
    println!("decided within 1 s: {decided} of {} (target 90%)", times.len());
    println!("median: {:.1} ms (target under 20)", percentile(&times, 0.5));
    println!("against verdicts.tsv: {wrong} (target 0)");
    if wrong > 0 { Err("a verdict differs".into()) } else { Ok(()) }
}
