//! The Gomoku engine's speed, and the time to prove each level of the packs given as arguments.

mod common;

use std::error::Error;
use std::time::Duration;

use common::{arguments, percentile, timed};
use glassbox_core::gomoku::{Board, Engine, Gomoku, Rule};
use glassbox_core::{Aim, Budget, Game, Status, Verdict};

const NODES: u64 = 500_000;
const OPENINGS: [&str; 3] = ["c3 e4 d6 f3 g6", "h8 h9 k11 g7 e11 i7", "m12 k12 l10 j13"];
const PROOF_TIME: Duration = Duration::from_millis(100);

fn main() -> Result<(), Box<dyn Error>> {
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
    for file in arguments() {
        let pack = glassbox_core::open(&std::fs::read(&file)?, &Default::default())?.pack;
        let (mut times, mut proven) = (Vec::new(), 0);
        for (level, number) in pack.levels.iter().zip(1..) {
            let (report, ms) =
                timed(|| level.solve("", 0, Aim::AnyWin, &Budget::of_time(PROOF_TIME)));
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
    }
    Ok(())
}
