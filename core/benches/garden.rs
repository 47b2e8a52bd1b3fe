//! Garden's solver and generator, beside `sgt-net` from Simon Tatham's puzzle collection.
//!
//! `cargo bench -p glassbox-core --bench garden -- [net] [generate] [trees] [prove] [PATH_OF_SGT_NET]`
//!
//! `prove` takes minutes, so it runs only when it is named.

mod common;

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use common::{arguments, peak_memory, percentile, timed};
use glassbox_core::garden::{Board, Garden, Tile};
use glassbox_core::{
    Aim, Analysis, Budget, Cancel, Cell, Game, Level, Pack, Recipe, Side, Status, Verdict,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, index};
use rand::{RngExt, SeedableRng};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const REPEATS: usize = 3;

fn main() -> Outcome {
    let (parts, paths): (Vec<String>, Vec<String>) = arguments()
        .into_iter()
        .partition(|word| ["net", "generate", "trees", "prove"].contains(&word.as_str()));
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|word| word == part);
    let peer = paths.first().map_or("/usr/games/sgt-net", String::as_str);
    if wanted("net") {
        let folder =
            std::env::temp_dir().join(format!("glassbox-garden-bench-{}", std::process::id()));
        fs::create_dir_all(&folder)?;
        let solved = [("25x25w", 200), ("100x100", 4), ("13x11a", 200), ("13x11wa", 200)]
            .into_iter()
            .try_for_each(|(kind, count)| solve_nets(peer, kind, count, &folder));
        fs::remove_dir_all(&folder)?;
        solved?;
    }
    if wanted("generate") {
        generate_nets(peer, 25, 100)?;
        generate_nets(peer, 100, 3)?;
    }
    if wanted("trees") {
        for (side, trees, aim) in [
            (8, 6, Aim::Shortest),
            (10, 4, Aim::Shortest),
            (10, 10, Aim::Shortest),
            (10, 25, Aim::Shortest),
            (30, 20, Aim::AnyWin),
        ] {
            let name = format!("{side}×{side}, {trees} trees");
            let budget =
                Budget::of_time(Duration::from_secs(if aim == Aim::AnyWin { 1 } else { 10 }));
            let generated = (0..30).map(|seed| generated_garden(seed, side, trees));
            solve_gardens(&format!("{name}, generated"), aim, &budget, generated)?;
            let random = (0..30).map(|seed| Ok(random_garden(seed, side, trees.into())));
            solve_gardens(&format!("{name}, random tiles"), aim, &budget, random)?;
        }
    }
    if parts.iter().any(|word| word == "prove") {
        let generated = (0..30).map(|seed| generated_garden(seed, 30, 20));
        let budget = Budget::of_nodes(100_000_000);
        solve_gardens("30×30, 20 trees, generated, shortest", Aim::Shortest, &budget, generated)?;
        peak_memory().inspect(|megabytes| println!("peak memory: {megabytes} MB"));
    }
    Ok(())
}

/// The last result of `work`, and the least milliseconds that it took.
fn fastest<T>(mut work: impl FnMut() -> Outcome<T>) -> Outcome<(T, f64)> {
    let (mut result, mut least) = timed(&mut work);
    for _ in 1..REPEATS {
        let (again, ms) = timed(&mut work);
        (result, least) = (again, least.min(ms));
    }
    Ok((result?, least))
}

fn run(command: &mut Command) -> Outcome<Vec<u8>> {
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| format!("{command:?}: {error}"))?;
    if output.status.success() {
        Ok(output.stdout)
    } else {
        Err(format!("{command:?} failed").into())
    }
}

fn peer_ids(peer: &str, kind: &str, count: usize) -> Outcome<Vec<u8>> {
    run(Command::new(peer).args(["--generate", &count.to_string(), &format!("{kind}#1")]))
}

fn compare(work: &str, count: usize, ours: f64, theirs: f64) {
    let each = |ms: f64| ms / count as f64;
    println!(
        "{work}: {:.3} ms each, sgt-net {:.3} ms, {:.1}× as fast",
        each(ours),
        each(theirs),
        theirs / ours
    );
}

fn require_win(level: &Level, moves: &str) -> Outcome {
    if level.replay(moves, 0)?.status == Status::Won {
        Ok(())
    } else {
        Err("a line does not win".into())
    }
}

/// Our time runs from the IDs' text to the moves. The peer's is that of saving the games with
/// their solutions, less that of saving them without.
fn solve_nets(peer: &str, kind: &str, count: usize, folder: &Path) -> Outcome {
    let ids = peer_ids(peer, kind, count)?;
    fs::write(folder.join("ids"), &ids)?;
    let save = |flags: &[&str]| {
        let ids = File::open(folder.join("ids"))?;
        run(Command::new(peer).current_dir(folder).args(["--save", "game"]).args(flags).stdin(ids))
    };
    let (_, saving) = fastest(|| save(&[]))?;
    let (_, solving_and_saving) = fastest(|| save(&["--with-solutions"]))?;
    let ((levels, verdicts), ours) = fastest(|| {
        let levels = glassbox_core::open(&ids, &Default::default())?.pack.levels;
        let solve = |level| {
            Ok(start(level)?.solve(Aim::AnyWin, &Budget::of_time(Duration::from_secs(10))).verdict)
        };
        let verdicts = levels.iter().map(solve).collect::<Outcome<Vec<_>>>()?;
        Ok((levels, verdicts))
    })?;
    let (mut finished, mut proven, mut peer_finished) = (0, 0, 0);
    for (number, (level, verdict)) in levels.iter().zip(verdicts).enumerate() {
        if let Verdict::Win { moves, shortest } = verdict {
            require_win(level, &Garden::write_moves(&moves))?;
            (finished, proven) = (finished + 1, proven + usize::from(shortest));
        }
        // The peer's solution locks each tile that it is sure of.
        let locked =
            fs::read_to_string(folder.join(format!("game{number}")))?.matches(";L").count();
        let (width, height) = start(level)?.size();
        peer_finished += usize::from(locked == width * height);
    }
    compare(&format!("solve {kind}"), count, ours, solving_and_saving - saving);
    println!(
        "  of {count}: finished {finished} ({proven} in the fewest moves), sgt-net {peer_finished}"
    );
    Ok(())
}

/// Our time includes the solution, the rating and writing the pack.
fn generate_nets(peer: &str, side: usize, count: usize) -> Outcome {
    let (_, theirs) = fastest(|| peer_ids(peer, &format!("{side}x{side}"), count + 1))?;
    let (_, first) = fastest(|| peer_ids(peer, &format!("{side}x{side}"), 1))?;
    let (_, ours) = fastest(|| {
        let level = |seed| {
            let mut recipe = Recipe::new(seed, 3);
            (recipe.size, recipe.goal_all) = (Some((side, side)), true);
            glassbox_core::generate("garden", &recipe, &Cancel::default())
        };
        Ok(Pack::of((0..count as u64).map(level).collect::<Result<_, _>>()?).to_text())
    })?;
    compare(&format!("generate {side}x{side}"), count, ours, theirs - first);
    Ok(())
}

fn start(level: &Level) -> Outcome<Garden> {
    Ok(Garden::start(Garden::board_in(&level.board).ok_or("not a Garden")?)?)
}

fn generated_garden(seed: u64, side: usize, trees: u8) -> Outcome<Level> {
    let mut recipe = Recipe::new(seed, 3);
    (recipe.size, recipe.kinds) = (Some((side, side)), Some(trees));
    Ok(glassbox_core::generate("garden", &recipe, &Cancel::default())?)
}

/// Tiles drawn at random with no regard for a solution: dead ends, bends, straights and forks.
fn random_garden(seed: u64, side: usize, trees: usize) -> Level {
    let [up, right, down, _] = Side::ALL;
    let shapes: [&[Side]; 7] = [
        &[up],
        &[up, right],
        &[up, right],
        &[up, down],
        &[up, down],
        &[up, right, down],
        &[up, right, down],
    ];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut tile = || {
        let sides = shapes.choose(&mut random).copied().unwrap_or_default();
        sides.iter().fold(Tile::BLANK, |tile, &side| tile.with(side, true)).turned(random.random())
    };
    let mut board = Board::default();
    board.tiles = (0..side).map(|_| (0..side).map(|_| tile()).collect()).collect();
    board.trees = index::sample(&mut random, side * side, trees + 1)
        .iter()
        .map(|index| Cell::new(index % side, index / side))
        .collect();
    board.sources = board.trees.split_off(trees);
    Level::new(board)
}

fn solve_gardens(
    name: &str,
    aim: Aim,
    budget: &Budget,
    levels: impl Iterator<Item = Outcome<Level>>,
) -> Outcome {
    let (mut times, mut wins, mut proven, mut losses) = (Vec::new(), 0, 0, 0);
    for level in levels {
        let level = level?;
        let garden = start(&level)?;
        let (report, ms) = timed(|| garden.solve(aim, budget));
        times.push(ms);
        losses += usize::from(report.verdict == Verdict::Loss);
        if let Verdict::Win { moves, shortest } = report.verdict {
            require_win(&level, &Garden::write_moves(&moves))?;
            (wins, proven) = (wins + 1, proven + usize::from(shortest));
        }
    }
    println!(
        "{name}: {wins} won ({proven} in the fewest moves), {losses} lost, {} unknown; median {:.1} ms, slowest {:.1} ms",
        times.len() - wins - losses,
        percentile(&times, 0.5),
        percentile(&times, 1.0)
    );
    Ok(())
}
