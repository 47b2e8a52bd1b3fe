//! How a Gomoku library of ten million moves opens and converts, and whether it comes through whole.
//!
//! Each file is opened by a fresh copy of this program, so that its peak memory is its own.
//! Given a folder, it leaves the two files there. With `--collection`, it reads 100,000 games instead,
//! and with `--look-up` it looks up positions in a library of five million moves.

mod common;

use std::error::Error;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::{arguments, peak_memory, percentile, timed};
use glassbox_core::gomoku::record::{self, FileFormat, GameRecord, Mark, NodeId};
use glassbox_core::gomoku::study::Known;
use glassbox_core::gomoku::symmetry::Symmetry;
use glassbox_core::gomoku::{Gomoku, Move, Point, Rule};
use glassbox_core::{Game, OpenOptions, open_contents};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A line has three moves on average.
const LINES: usize = 3_340_000;

/// Each line branches off a random position and goes on for one to five moves. Its first move has
/// a label, as in real libraries; one in twenty has a mark, and one in fifty a comment.
fn library(lines: usize) -> GameRecord {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut game = GameRecord::default();
    game.board.rule = Rule::Renju;
    let tree = &mut game.tree;
    let mut forks = vec![NodeId::ROOT];
    for number in 0..lines {
        let mut id = forks[random.random_range(0..forks.len())];
        let mut line = tree.line_to(id);
        for step in 0..random.random_range(1..=5) {
            let point = loop {
                let point =
                    Point { column: random.random_range(0..15), row: random.random_range(0..15) };
                if !line.contains(&Move::Place(point))
                    && tree.child(id, Move::Place(point)).is_none()
                {
                    break point;
                }
            };
            if step == 0 {
                tree.set_label(id, point, ["a", "c2", "胜"][number % 3]);
                tree.set_mark(id, point, (number % 20 == 0).then_some(Mark::Triangle));
            } else {
                forks.push(id);
            }
            line.push(Move::Place(point));
            id = tree.add(id, Move::Place(point));
        }
        if number % 50 == 0 {
            tree.set_comment(id, "黑棋可以连续冲四取胜。Black wins by fours.");
        }
    }
    game
}

fn read(path: &Path) -> Result<Vec<GameRecord>, Box<dyn Error>> {
    Ok(open_contents(&std::fs::read(path)?, &OpenOptions::default())?.into_records()?.games)
}

/// Reads an SGF file of many games, a game at a time, as an import does.
fn read_collection() -> Result<(), Box<dyn Error>> {
    let moves = (0..50_u8).map(|number| {
        let [x, y] = [number * 4 % 15, number / 4].map(|index| char::from(b'a' + index));
        format!(";{}[{x}{y}]", ["B", "W"][usize::from(number % 2)])
    });
    let game =
        format!("(;GM[4]PB[曹冬]PW[梅凡]EV[Winter Open]RE[B+R]{})\n", String::from_iter(moves));
    let file = game.repeat(100_000);
    let mut games = 0;
    let (warnings, time) = timed(|| {
        glassbox_core::records::read_each(file.as_bytes(), &OpenOptions::default(), |_| {
            games += 1;
            ControlFlow::Continue(())
        })
    });
    let (warnings, megabytes) = (warnings?.len(), file.len() >> 20);
    let peak = peak_memory().unwrap_or(0);
    println!("{games} games, {megabytes} MB, {warnings} warnings: {time:.0} ms, peak {peak} MB");
    Ok(())
}

/// Each position is one of the library's, turned at random.
fn look_up() -> Result<(), Box<dyn Error>> {
    let library = library(LINES / 2);
    let mut times = Vec::new();
    let first_moves = library.tree.children(NodeId::ROOT);
    let others = library.tree.walk().step_by(2_503).map(|step| step.id);
    for (node, turn) in
        first_moves.chain([NodeId::ROOT]).chain(others).zip(Symmetry::ALL.into_iter().cycle())
    {
        let line: Vec<Move> =
            library.tree.line_to(node).into_iter().map(|it| turn.apply_to_move(it, 15)).collect();
        let mut position = Gomoku::start(&library.board)?;
        // A random line can go on after a foul.
        if position.play_text(&Gomoku::write_moves(&line), 0).is_err() {
            continue;
        }
        let (known, time) = timed(|| Known::of(&position, [&library]));
        assert!(library.tree.children(node).next().is_none() || !known.continuations.is_empty());
        times.push(time);
    }
    let [median, worst] = [0.5, 1.0].map(|share| percentile(&times, share));
    println!(
        "{} positions in {} moves: median {median:.3} ms, worst {worst:.2} ms",
        times.len(),
        library.tree.walk().count()
    );
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = arguments();
    if arguments == ["--look-up"] {
        return look_up();
    }
    if arguments == ["--collection"] {
        return read_collection();
    }
    if let [flag, path] = &arguments[..]
        && flag == "--open"
    {
        let (games, time) = timed(|| read(Path::new(path)));
        let moves = games?.iter().flat_map(|game| game.tree.walk()).count();
        println!("  opens {moves} moves in {time:.0} ms, peak {} MB", peak_memory().unwrap_or(0));
        return Ok(());
    }
    let original = vec![library(LINES)];
    println!("{} moves", original[0].tree.walk().count());
    let folder = arguments.first().map_or_else(std::env::temp_dir, PathBuf::from);
    // Each file is written from what was read from the one before, as `convert` would.
    let mut games = original.clone();
    for (name, format) in [("library.lib", FileFormat::RenLib), ("library.sgf", FileFormat::Sgf)] {
        let (written, time) = timed(|| record::write(&games, format));
        let written = written?;
        let path = folder.join(name);
        std::fs::write(&path, &written.bytes)?;
        games = read(&path)?;
        let megabytes = written.bytes.len() as f64 / f64::from(1 << 20);
        let is_whole = games == original && written.warnings.is_empty();
        println!("{name}: {megabytes:.1} MB, written in {time:.0} ms, whole: {is_whole}");
        Command::new(std::env::current_exe()?).arg("--open").arg(&path).status()?;
        if arguments.is_empty() {
            std::fs::remove_file(path)?;
        }
    }
    Ok(())
}
