//! The Gomoku engine's speed, and the time to prove each level of the packs given as arguments.
//! With `--ladder PAIRS STRENGTH...`, how each strength fares against the one below.

mod common;

use std::error::Error;
use std::time::Duration;

use common::{arguments, percentile, timed};
use glassbox_core::gomoku::{Board, Engine, Gomoku, Rule, Stone};
use glassbox_core::{Aim, Budget, Cancel, Game, Status, Verdict};

const NODES: u64 = 500_000;
const OPENINGS: [&str; 3] = ["c3 e4 d6 f3 g6", "h8 h9 k11 g7 e11 i7", "m12 k12 l10 j13"];
const PROOF_TIME: Duration = Duration::from_millis(100);

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    match &arguments()[..] {
        [flag, pairs, strengths @ ..] if flag == "--ladder" => {
            strengths.iter().try_for_each(|strength| ladder(strength.parse()?, pairs.parse()?))
        }
        files => {
            speed()?;
            files.iter().try_for_each(|file| proofs(file))
        }
    }
}

/// Plays `strength` against the one below, from the empty board, with each colour in turn.
fn ladder(strength: u8, pairs: u64) -> Outcome {
    let (mut engine, mut tally) = (Engine::new(16 << 20, 1), [0; 3]);
    for seed in 0..2 * pairs {
        let stronger = if seed % 2 == 0 { Stone::Black } else { Stone::White };
        let mut game = Gomoku::start(&Board::default())?;
        while game.status() == Status::Playing {
            let strength = strength - u8::from(game.to_move() != stronger);
            game.play(&engine.choose(&game, strength, seed, &Cancel::default()))?;
        }
        let winner = game.five().first().and_then(|&point| game.stone(point));
        tally[winner.map_or(2, |winner| usize::from(winner != stronger))] += 1;
    }
    let [won, lost, drawn] = tally;
    println!("strength {strength} against the one below: {won} won, {lost} lost, {drawn} drawn");
    Ok(())
}

fn speed() -> Outcome {
    for &rule in Rule::ALL {
        let mut board = Board::default();
        board.rule = rule;
        let (mut nodes, mut ms, mut depths) = (0, 0.0, Vec::new());
        for opening in OPENINGS {
            let (mut game, mut engine) = (Gomoku::start(&board)?, Engine::new(16 << 20, 1));
            game.play_text(opening, 0)?;
            let (thought, took) =
                timed(|| engine.think(&game, &Budget::of_nodes(NODES), 1, |_| {}));
            (nodes, ms) = (nodes + thought.nodes, ms + took);
            depths.push(thought.depth);
        }
        let speed = nodes as f64 / ms / 1e3;
        println!("{}: {nodes} nodes, {speed:.2} million a second, depths {depths:?}", rule.name());
    }
    Ok(())
}

fn proofs(file: &str) -> Outcome {
    let pack = glassbox_core::open(&std::fs::read(file)?, &Default::default())?.pack;
    let (mut times, mut proven) = (Vec::new(), 0);
    for (level, number) in pack.levels.iter().zip(1..) {
        let (report, ms) = timed(|| level.solve("", 0, Aim::AnyWin, &Budget::of_time(PROOF_TIME)));
        match report?.verdict {
            Verdict::Win { moves, .. } => {
                if level.replay(&moves.join(" "), 0)?.status == Status::Playing {
                    return Err(format!("level {number}: the line does not win").into());
                }
                proven += usize::from(ms <= PROOF_TIME.as_secs_f64() * 1e3);
            }
            other => println!("level {number}: {}", other.name()),
        }
        times.push(ms);
    }
    let [median, slow, worst] = [0.5, 0.98, 1.0].map(|share| percentile(&times, share));
    println!("{file}: {proven} of {} proven won within {PROOF_TIME:?} each", times.len());
    println!("  median {median:.2} ms, 98th percentile {slow:.2} ms, worst {worst:.2} ms");
    Ok(())
}
