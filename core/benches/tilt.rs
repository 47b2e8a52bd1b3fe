//! Tilt's solver and generator: `cargo bench -p glassbox-core --bench tilt`.
//!
//! With `-- prove` it only proves the portrait's par.

mod common;

use std::error::Error;
use std::time::Duration;

use common::{arguments, peak_memory, percentile, timed};
use glassbox_core::tilt::{Board, Push, Square, Tilt};
use glassbox_core::{Aim, Analysis, Budget, Cancel, Game, Recipe, Side, Verdict};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const FEW_BLOCKS: usize = 10;

fn main() -> Outcome {
    let file = include_bytes!("../../levels/tilt.glassbox");
    let campaign = glassbox_core::open(file, &Default::default())?.pack.levels;
    let portrait = campaign.iter().find(|level| level.id.as_deref() == Some("portrait"));
    let portrait = portrait.and_then(|level| Tilt::board_in(&level.board)).ok_or("no portrait")?;
    let portrait = Tilt::start(portrait)?;
    if arguments().iter().any(|argument| argument == "prove") {
        solve("portrait, shortest", &portrait, Aim::Shortest, 1);
        peak_memory().inspect(|megabytes| println!("peak memory: {megabytes} MB"));
        return Ok(());
    }
    solve("portrait, any win (target: 35 moves, 100 ms)", &portrait, Aim::AnyWin, 21);

    let mut random = Random::seed_from_u64(0);
    let mut endings = Vec::new();
    for board in campaign.iter().filter_map(|level| Tilt::board_in(&level.board)) {
        for _ in 0..30 {
            endings.extend(play_down(Tilt::start(board)?, &mut random));
        }
    }
    prove_dead("random play on the campaign", &endings);
    for stones in [0, 120] {
        let boards = (0..300).map(|_| Tilt::start(&scatter(stones, &mut random)));
        let name = format!("scattered on 23×23 with {stones} stones");
        prove_dead(&name, &boards.collect::<Result<Vec<_>, _>>()?);
    }

    for difficulty in 1..=5 {
        let mut times = Vec::new();
        for seed in 0..11 {
            let recipe = Recipe::new(seed, difficulty);
            let (level, time) =
                timed(|| glassbox_core::generate("tilt", &recipe, &Cancel::default()));
            times.push(level.map(|_| time)?);
        }
        println!("generate, difficulty {difficulty}: {}", spread(&times));
    }
    Ok(())
}

fn spread(times: &[f64]) -> String {
    format!("median {:.2} ms, worst {:.2} ms", percentile(times, 0.5), percentile(times, 1.0))
}

fn solve(name: &str, game: &Tilt, aim: Aim, runs: usize) {
    let (reports, times): (Vec<_>, Vec<_>) =
        (0..runs).map(|_| timed(|| game.solve(aim, &Budget::of_nodes(u64::MAX)))).unzip();
    let found = match &reports[0].verdict {
        Verdict::Win { moves, shortest } => format!("{} moves, proven: {shortest}", moves.len()),
        other => other.name().to_owned(),
    };
    println!("{name}: {found}, {} nodes, {}", reports[0].nodes, spread(&times));
}

/// Times the positions that are lost. Those left undecided are counted, since they may be lost too.
fn prove_dead(name: &str, positions: &[Tilt]) {
    let budget = Budget::of_time(Duration::from_secs(1));
    let (mut times, mut unknown) = (Vec::new(), 0);
    for game in positions {
        match timed(|| game.solve(Aim::AnyWin, &budget).verdict) {
            (Verdict::Loss, time) => times.push(time),
            (Verdict::Unknown, _) => unknown += 1,
            (Verdict::Win { .. }, _) => {}
        }
    }
    let (all, lost, times) = (positions.len(), times.len(), spread(&times));
    println!(
        "up to {FEW_BLOCKS} blocks, {name} (target: 100 ms): {lost} of {all} lost, {unknown} unknown, {times}"
    );
}

/// Tilts at random until few blocks are left. `None` if play sticks before that, or wins.
fn play_down(mut game: Tilt, random: &mut Random) -> Option<Tilt> {
    for _ in 0..2_000 {
        game.play(&Push(Side::ALL[random.random_range(0..4)])).ok()?;
        if (1..=FEW_BLOCKS).contains(&game.blocks_left()) {
            return Some(game);
        }
    }
    None
}

fn scatter(stones: usize, random: &mut Random) -> Board {
    let mut board = Board::default();
    board.rows = vec![vec![Square::Empty; 23]; 23];
    board.walls = [1, 2, 3, 4].map(Some);
    for count in 0..stones + FEW_BLOCKS {
        let block = Square::Block(random.random_range(1..=4));
        let (x, y) = (random.random_range(0..23), random.random_range(0..23));
        board.rows[y][x] = if count < stones { Square::Stone } else { block };
    }
    board
}
