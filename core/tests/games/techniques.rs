//! How many hints along the campaigns name a technique, and that each technique has a board to try.

use std::collections::{BTreeMap, BTreeSet};

use glassbox_core::garden::{self, Garden};
use glassbox_core::gomoku::{self, Gomoku};
use glassbox_core::tilt::{self, Tilt};
use glassbox_core::triples::{self, Triples};
use glassbox_core::{Cancel, Catalogued, Level, Status};

type Technique = Option<&'static str>;
/// Gives a hint's technique and the win that it starts.
type Explain<G> = fn(
    &G,
    &[<G as glassbox_core::Game>::Move],
) -> (Technique, Vec<<G as glassbox_core::Game>::Move>);

fn levels(path: &str) -> Vec<Level> {
    let bytes =
        std::fs::read(format!("{}/../{path}.glassbox", env!("CARGO_MANIFEST_DIR"))).unwrap();
    glassbox_core::open(&bytes, &Default::default()).unwrap().pack.levels
}

/// The technique of each hint that a player gets who follows them all.
fn follow<G: Catalogued>(level: &Level, turn: usize, explain: Explain<G>) -> Vec<Technique> {
    let mut position = G::start(G::board_in(&level.board).unwrap()).unwrap();
    position.play_text(&level.moves, 0).unwrap();
    let mut line = G::parse_moves(level.solution.as_ref().unwrap()).unwrap();
    let mut techniques = Vec::new();
    let mut made = Vec::new();
    while position.status() == Status::Playing {
        let (technique, win) = explain(&position, &line);
        if std::env::var("DUMP").is_ok() {
            println!(
                "@\t{}\t{}\t{}\t{}\t{}",
                G::NAME,
                level.id.as_ref().unwrap(),
                technique.unwrap_or("-"),
                G::write_moves(&made),
                G::write_moves(&win)
            );
        }
        techniques.push(technique);
        line = win;
        for chosen in line.drain(..turn.min(line.len())) {
            position.play(&chosen).unwrap();
            made.push(chosen);
        }
    }
    assert_eq!(position.status(), Status::Won);
    techniques
}

fn check<G: Catalogued>(turn: usize, explain: Explain<G>) {
    let mut counts = BTreeMap::<Technique, usize>::new();
    let mut silent = Vec::new();
    for level in levels(&format!("levels/{}", G::NAME)) {
        let techniques = follow(&level, turn, explain);
        if techniques.iter().all(Option::is_none) {
            silent.push(level.id);
        }
        techniques.into_iter().for_each(|technique| *counts.entry(technique).or_default() += 1);
    }
    let all: usize = counts.values().sum();
    let named = all - counts.remove(&None).unwrap_or(0);
    println!("{}: {named} of {all} hints name a technique: {counts:?}", G::NAME);
    assert!(named * 100 >= all * 80 && silent.is_empty(), "{silent:?}");

    let boards = levels("assets/techniques").into_iter().filter(|it| it.board.game() == G::NAME);
    let taught = boards.map(|level| {
        let first = follow(&level, turn, explain)[0];
        assert_eq!(first, level.id.as_deref());
        first
    });
    assert_eq!(taught.collect::<BTreeSet<_>>(), counts.into_keys().collect());
}

#[test]
fn most_garden_hints_name_a_technique() {
    check::<Garden>(1, |position, line| {
        let hint = garden::hint::explain(position, line).unwrap();
        (hint.technique(), hint.line)
    });
}

#[test]
fn most_tilt_hints_name_a_technique() {
    check::<Tilt>(1, |position, line| {
        (
            tilt::hint::explain(position, line, &Cancel::default()).unwrap().technique(),
            line.to_vec(),
        )
    });
}

#[test]
fn most_gomoku_hints_name_a_technique() {
    check::<Gomoku>(2, |position, line| {
        (gomoku::hint::explain(position, line[0]).technique(), line.to_vec())
    });
}

#[test]
fn most_triples_hints_name_a_technique() {
    check::<Triples>(1, |position, line| {
        let hint = triples::hint::explain(position, line, &Cancel::default()).unwrap();
        (hint.technique(), hint.line)
    });
}
