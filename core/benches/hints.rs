//! How soon a hint is decided and explained on the shipped levels, and how much memory a long search holds.
//! The argument `pieces` takes the levels with special pieces in place of the others.

mod common;

use std::error::Error;
use std::time::Duration;

use common::{percentile, timed};
use glassbox_core::garden::{self, Garden};
use glassbox_core::tilt::{self, Tilt};
use glassbox_core::triples::{self, Triples};
use glassbox_core::{Aim, Budget, Cancel, Catalogued, OpenOptions, Pack, Recipe, Status, Verdict};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const ALLOWED_MS: f64 = 200.0;
const POSITIONS_A_LEVEL: usize = 12;
const LONG_SEARCH: Duration = Duration::from_secs(20);

fn campaign(game: &str) -> Result<Pack, Box<dyn Error>> {
    let bytes = std::fs::read(format!("{}/../levels/{game}.glassbox", env!("CARGO_MANIFEST_DIR")))?;
    Ok(glassbox_core::open(&bytes, &OpenOptions::default())?.pack)
}

/// Positions spread along each solution, each then one to three random moves off it.
fn hints<G: Catalogued>(
    is_ordinary: fn(&G::Move) -> bool,
    explain: fn(&G, &[G::Move]) -> bool,
) -> Result<(), Box<dyn Error>> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut times, mut decided, mut lost) = (Vec::new(), 0, 0);
    let wants_pieces = common::arguments().iter().any(|argument| argument == "pieces");
    for level in campaign(G::NAME)?.levels {
        if level.board.special_pieces().is_empty() == wants_pieces {
            continue;
        }
        let solution = G::parse_moves(level.solution.as_deref().ok_or("no solution")?)?;
        for sample in 0..POSITIONS_A_LEVEL {
            let mut position = G::start(G::board_in(&level.board).ok_or("another game")?)?;
            position.play_text(
                &G::write_moves(&solution[..solution.len() * sample / POSITIONS_A_LEVEL]),
                0,
            )?;
            for _ in 0..=sample % 3 {
                let moves: Vec<_> =
                    position.legal_moves().into_iter().filter(is_ordinary).collect();
                if !moves.is_empty() {
                    position.play(&moves[random.random_range(0..moves.len())])?;
                }
            }
            if position.status() == Status::Playing {
                let (report, ms) = timed(|| {
                    let report =
                        position.solve(Aim::AnyWin, &Budget::of_time(Duration::from_secs(4)));
                    if let Verdict::Win { moves, .. } = &report.verdict {
                        assert!(explain(&position, moves), "a hint has no reason");
                    }
                    report
                });
                decided += usize::from(report.verdict != Verdict::Unknown && ms <= ALLOWED_MS);
                lost += usize::from(report.verdict == Verdict::Loss);
                times.push(ms);
            }
        }
    }
    let [median, most, slowest] = [0.5, 0.95, 1.0].map(|share| percentile(&times, share));
    println!(
        "{:8} {decided} of {} decided within {ALLOWED_MS} ms ({lost} lost); median {median:.2} ms, 95% {most:.1} ms, slowest {slowest:.0} ms",
        G::NAME,
        times.len()
    );
    Ok(())
}

fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<u64>().ok()
    });
    kilobytes
        .map_or_else(|| "unknown here".to_owned(), |kilobytes| format!("{} MB", kilobytes >> 10))
}

/// Asks for the shortest line on boards too large to prove one, and on a deal that is hard to decide.
fn long_searches() -> Result<(), Box<dyn Error>> {
    for (game, side) in [("garden", 24), ("tilt", 40), ("triples", 14)] {
        let mut recipe = Recipe::new(1, 5);
        recipe.size = Some((side, side));
        let mut level = glassbox_core::generate(game, &recipe, &Cancel::default())?;
        if let glassbox_core::Board::Triples(board) = &mut level.board {
            let kinds: Vec<u8> = board.tiles.iter().map(|tile| tile.kind).collect();
            board
                .tiles
                .iter_mut()
                .zip(kinds.iter().cycle().skip(kinds.len() / 3))
                .for_each(|(tile, &kind)| tile.kind = kind);
        }
        let (report, ms) =
            timed(|| level.solve("", 0, Aim::Shortest, &Budget::of_time(LONG_SEARCH)));
        println!(
            "{game:8} {} after {:.1} s; peak memory so far {}",
            report?.verdict.name(),
            ms / 1e3,
            peak_memory()
        );
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    if common::arguments().iter().any(|argument| argument == "memory") {
        return long_searches();
    }
    hints::<Garden>(|_| true, |garden, line| garden::hint::explain(garden, line).is_some())?;
    hints::<Tilt>(
        |_| true,
        |game, line| tilt::hint::explain(game, line, &Cancel::default()).is_some(),
    )?;
    hints::<Triples>(
        |chosen| matches!(chosen, triples::Move::Take(_)),
        |position, line| triples::hint::explain(position, line, &Cancel::default()).is_some(),
    )
}
