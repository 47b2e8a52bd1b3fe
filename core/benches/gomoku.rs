//! Gomoku's engine and prover.
//!
//! With no arguments, a fixed search whose node count changes with any change in the search.
//! `--prove MS PACK...` proves each level, and `--check MS PACK` has the checker play each proof
//! through. `--ladder PAIRS STRENGTH...` plays each strength against the one below, and
//! `--threads PAIRS MS` two threads against one. `--prove-on THREADS MS PACK` proves on several threads.

mod common;
#[path = "../tests/games/proof_checker.rs"]
mod proof_checker;

use std::error::Error;
use std::time::Duration;

use common::{arguments, peak_memory, percentile, timed};
use glassbox_core::gomoku::opening::balanced_opening;
use glassbox_core::gomoku::proof::proof_tree;
use glassbox_core::gomoku::{Board, Engine, Gomoku, Move, Rule, Stone};
use glassbox_core::{Aim, Budget, Cancel, Game, Status, Verdict};

const DEPTH: u32 = 16;
const OPENINGS: [&str; 3] = ["c3 e4 d6 f3 g6", "h8 h9 k11 g7 e11 i7", "m12 k12 l10 j13"];
const TABLE_BYTES: usize = 8 << 20;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let arguments = arguments();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => fixed_search(),
        ["--prove", ms, files @ ..] => {
            files.iter().try_for_each(|file| proofs(file, ms.parse()?, 1))
        }
        ["--prove-on", threads, ms, file] => proofs(file, ms.parse()?, threads.parse()?),
        ["--check", ms, file] => check_proofs(file, ms.parse()?),
        ["--ladder", pairs, strengths @ ..] => {
            strengths.iter().try_for_each(|strength| ladder(strength.parse()?, pairs.parse()?))
        }
        ["--threads", pairs, ms] => threads(pairs.parse()?, ms.parse()?),
        _ => Err("see the top of benches/gomoku.rs for the arguments".into()),
    }
}

fn fixed_search() -> Outcome {
    for &rule in Rule::ALL {
        let mut board = Board::default();
        board.rule = rule;
        let (mut nodes, mut ms) = (0, 0.0);
        for opening in OPENINGS {
            let (mut game, mut engine) = (Gomoku::start(&board)?, Engine::new(TABLE_BYTES, 1));
            game.play_text(opening, 0)?;
            let budget = Budget::of_nodes(u64::MAX);
            let (thought, took) = timed(|| {
                engine.think(&game, &budget, 1, |thought| {
                    if thought.depth == DEPTH {
                        budget.cancel.cancel();
                    }
                })
            });
            (nodes, ms) = (nodes + thought.nodes, ms + took);
        }
        let speed = nodes as f64 / ms / 1e3;
        println!("{}: {nodes} nodes to depth {DEPTH}, {speed:.2} million a second", rule.name());
    }
    Ok(())
}

fn ladder(strength: u8, pairs: u64) -> Outcome {
    let mut engine = Engine::new(TABLE_BYTES, 1);
    let result = play_pairs(pairs, |game, is_first, seed| {
        engine.choose(game, strength - u8::from(!is_first), seed, &Cancel::default())
    })?;
    println!("strength {strength} against the one below: {result}");
    Ok(())
}

fn threads(pairs: u64, ms: u64) -> Outcome {
    let mut engines = [1, 2].map(|threads| Engine::new(TABLE_BYTES, threads));
    let budget = Budget::of_time(Duration::from_millis(ms));
    let result = play_pairs(pairs, |game, is_first, _| {
        engines[usize::from(is_first)].think(game, &budget, 1, |_| {}).best().unwrap_or(Move::Pass)
    })?;
    println!("two threads against one, {ms} ms a move: {result}");
    Ok(())
}

/// Plays each of `pairs` balanced openings with both colours, and describes the first player's result.
fn play_pairs(pairs: u64, mut choose: impl FnMut(&Gomoku, bool, u64) -> Move) -> Outcome<String> {
    let (board, mut tally) = (Board::default(), [0; 3]);
    for seed in 0..2 * pairs {
        let first = if seed % 2 == 0 { Stone::Black } else { Stone::White };
        let mut game = Gomoku::start(&board)?;
        game.play_text(&Gomoku::write_moves(&balanced_opening(&board, seed / 2)?), 0)?;
        while game.status() == Status::Playing {
            game.play(&choose(&game, game.to_move() == first, seed))?;
        }
        let winner = game.five().first().and_then(|&point| game.stone(point));
        tally[winner.map_or(2, |winner| usize::from(winner != first))] += 1;
    }
    let ([won, lost, drawn], games) = (tally, 2.0 * pairs as f64);
    let score = (f64::from(won) + f64::from(drawn) / 2.0) / games;
    // The Wilson interval, at 95%.
    let (middle, weight) = (score + 1.92 / games, 1.0 + 3.84 / games);
    let spread = 1.96 * (score * (1.0 - score) / games + 0.96 / games.powi(2)).sqrt();
    let [elo, low, high] = [score, (middle - spread) / weight, (middle + spread) / weight]
        .map(|score| 400.0 * (score / (1.0 - score)).log10());
    Ok(format!("{won} won, {lost} lost, {drawn} drawn; {elo:+.0} Elo ({low:+.0} to {high:+.0})"))
}

fn proofs(file: &str, ms: u64, threads: usize) -> Outcome {
    let pack = glassbox_core::open(&std::fs::read(file)?, &Default::default())?.pack;
    let budget = Budget::of_time(Duration::from_millis(ms));
    let budget = Budget { threads, ..budget };
    let (mut times, mut proven) = (Vec::new(), 0);
    for (level, number) in pack.levels.iter().zip(1..) {
        let (report, took) = timed(|| level.solve("", 0, Aim::AnyWin, &budget));
        match report?.verdict {
            Verdict::Win { moves, .. } => {
                if level.replay(&moves.join(" "), 0)?.status == Status::Playing {
                    return Err(format!("level {number}: the line does not win").into());
                }
                proven += usize::from(took <= ms as f64);
            }
            other => println!("level {number}: {}", other.name()),
        }
        times.push(took);
    }
    let [median, slow, worst] = [0.5, 0.98, 1.0].map(|share| percentile(&times, share));
    println!("{file}: {proven} of {} proven won within {ms} ms each", times.len());
    println!("  median {median:.2} ms, 98th percentile {slow:.2} ms, worst {worst:.2} ms");
    peak_memory().inspect(|megabytes| println!("  at most {megabytes} MB"));
    Ok(())
}

fn check_proofs(file: &str, ms: u64) -> Outcome {
    let pack = glassbox_core::open(&std::fs::read(file)?, &Default::default())?.pack;
    let budget = Budget::of_time(Duration::from_millis(ms));
    for (level, number) in pack.levels.iter().zip(1..) {
        let game = Gomoku::start(Gomoku::board_in(&level.board).ok_or("not Gomoku")?)?;
        if let Some(tree) = proof_tree(&game, &budget) {
            let rejected = |line| format!("level {number}: the proof fails after {line}");
            proof_checker::check(&game, &tree).map_err(rejected)?;
            println!("level {number}: {} steps hold", tree.steps.len());
        }
    }
    Ok(())
}
