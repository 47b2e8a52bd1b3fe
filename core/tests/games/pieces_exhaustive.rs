//! Verdicts, pars and counts of solutions against exhaustive search, on random boards that mix the pieces.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use glassbox_core::garden::{self, Garden};
use glassbox_core::tilt::Tilt;
use glassbox_core::triples::{self, Move, Place, Triples};
use glassbox_core::{
    Aim, Analysis, Budget, Cancel, Catalogued, Cell, Game, Level, Status, Verdict, design,
};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::pieces::level;

/// Every position by breadth-first search. Each won one is given with its depth and the shortest lines to it.
fn wins<G: Game, K: Hash + Eq + Clone>(start: &G, key: impl Fn(&G) -> K) -> Vec<(usize, usize)> {
    let (mut seen, mut ring, mut won) =
        (HashSet::from([key(start)]), vec![(start.clone(), 1)], Vec::new());
    for depth in 1.. {
        let mut next = HashMap::<K, (G, usize)>::new();
        for (position, lines) in &ring {
            for chosen in position.legal_moves().iter().filter(|it| !G::is_power(it)) {
                let mut after = position.clone();
                after.play(chosen).unwrap();
                if !seen.contains(&key(&after)) {
                    let count = &mut next.entry(key(&after)).or_insert((after, 0)).1;
                    *count = count.saturating_add(*lines);
                }
            }
        }
        seen.extend(next.keys().cloned());
        ring = next.into_values().collect();
        won.extend(
            ring.iter()
                .filter(|(it, _)| it.status() == Status::Won)
                .map(|(_, lines)| (depth, *lines)),
        );
        if ring.is_empty() {
            break;
        }
    }
    won
}

fn start<G: Catalogued>(level: &Level) -> Option<G> {
    G::start(G::board_in(&level.board)?).ok()
}

/// `expected` is the par and the count of solutions, or `None` for a loss.
fn compare(level: &Level, expected: Option<(usize, usize)>) {
    let found = design::analyse(level, 0, &Budget::of_nodes(30_000_000)).unwrap();
    let Some((par, count)) = expected else {
        return assert_eq!(found.verdict, Verdict::Loss, "{:?}", level.board);
    };
    let Verdict::Win { moves, shortest: true } =
        level.solve("", 0, Aim::Shortest, &Budget::of_nodes(30_000_000)).unwrap().verdict
    else {
        panic!("{:?}", level.board)
    };
    assert_eq!((moves.len(), found.solutions.len()), (par, count.min(100)), "{:?}", level.board);
    assert_eq!(found.solutions_proven, count <= 100, "{:?}", level.board);
    for line in &found.solutions {
        let text: Vec<&str> = line.iter().map(|it| it.text.as_str()).collect();
        assert_eq!(level.replay(&text.join(" "), 0).unwrap().status, Status::Won);
    }
}

fn random_garden(random: &mut Random) -> Value {
    let (width, height) = *[(3, 2), (3, 3), (3, 3), (4, 2), (1, 5)].choose(random).unwrap();
    let mut cells: Vec<[usize; 2]> =
        (0..width * height).map(|at| [at % width, at / width]).collect();
    cells.shuffle(random);
    let plain: Vec<char> = "╵╶└┌┐┘│─├┤┬┴├┤┬┴┼".chars().collect();
    let mut tiles: Vec<Vec<char>> =
        (0..height).map(|_| (0..width).map(|_| *plain.choose(random).unwrap()).collect()).collect();
    let with_water = |[x, y]: [usize; 2], water: usize| json!([x, y, water]);
    let (mut sources, mut trees, mut cacti) =
        (vec![with_water(cells[0], 1)], vec![with_water(cells[1], 1)], Vec::new());
    for &[x, y] in &cells[2..] {
        match random.random_range(0..12) {
            0 | 1 => sources.push(with_water([x, y], random.random_range(1..4).min(2))),
            2 => trees.push(with_water([x, y], random.random_range(1..3))),
            3 => cacti.push([x, y]),
            4..=7 => tiles[y][x] = *['╪', '╱', '╲'].choose(random).unwrap(),
            _ => {}
        }
    }
    let fixed: Vec<_> = cells.iter().filter(|_| random.random_ratio(1, 6)).collect();
    let fences: Vec<_> = cells
        .iter()
        .filter(|_| random.random_ratio(1, 12))
        .map(|[x, y]| json!([x, y, "east"]))
        .collect();
    let rows: Vec<String> = tiles.iter().map(|row| row.iter().collect()).collect();
    let goal = if random.random_ratio(1, 4) { "all" } else { "trees" };
    json!({"tiles": rows, "sources": sources, "trees": trees, "cacti": cacti, "fixed": fixed, "fences": fences, "wrap": random.random_ratio(1, 3), "goal": goal})
}

#[test]
fn gardens_agree_with_exhaustive_search() {
    let (mut random, mut counts) = (Random::seed_from_u64(1), [0; 3]);
    while counts[1] < 250 {
        let level = level("garden", &random_garden(&mut random));
        let Some(garden) =
            start::<Garden>(&level).filter(|_| !level.board.special_pieces().is_empty())
        else {
            continue;
        };
        let (board, (width, height)) = (Garden::board_in(&level.board).unwrap(), garden.size());
        let cells = || (0..width * height).map(|at| Cell::new(at % width, at / width));
        let shapes =
            |cell| (0..4).map(|it| garden.tile(cell).turned(it)).collect::<HashSet<_>>().len();
        if cells().filter(|cell| !board.fixed.contains(cell)).map(shapes).product::<usize>() > 4_096
        {
            continue;
        }
        let won = wins(&garden, |it| cells().map(|cell| it.tile(cell)).collect::<Vec<_>>());
        let counted = |par| {
            won.iter().filter(|(depth, _)| *depth == par || board.goal == garden::Goal::All).count()
        };
        compare(&level, won.first().map(|&(par, _)| (par, counted(par))));
        counts[usize::from(!won.is_empty())] += 1;
        counts[2] += usize::from(!won.is_empty() && board.goal == garden::Goal::All);

        // Water that has followed many turns is where water that is run afresh would be.
        let (mut played, mut turned) = (garden.clone(), board.clone());
        for _ in 0..20 {
            let Some(&turn) = played.legal_moves().choose(&mut random) else { break };
            played.play(&turn).unwrap();
            turned.tiles[turn.cell.y][turn.cell.x] = played.tile(turn.cell);
            let fresh = turned.running().unwrap();
            assert!(
                cells().all(|cell| fresh.wetness(cell) == played.wetness(cell))
                    && fresh.progress() == played.progress(),
                "{turned:?}"
            );
        }
    }
    assert!(counts[0] > 100 && counts[2] > 10, "{counts:?}");
}

#[test]
fn tilt_boards_agree_with_exhaustive_search() {
    let (mut random, mut counts) = (Random::seed_from_u64(2), [0; 2]);
    while counts[1] < 500 {
        let side = random.random_range(3..6);
        let mut squares: Vec<char> = (0..random.random_range(2..8))
            .map(|_| *['1', '1', '2', '3', '#', '#', 'x'].choose(&mut random).unwrap())
            .collect();
        squares.resize(side * side, '.');
        squares.shuffle(&mut random);
        let rows: Vec<String> = squares.chunks(side).map(|row| row.iter().collect()).collect();
        let mut gates = || {
            (0..random.random_range(0..3)).map(|_| random.random_range(0..side)).collect::<Vec<_>>()
        };
        let gates = json!({"up": gates(), "left": gates(), "down": gates()});
        let level = level(
            "tilt",
            &json!({"rows": rows, "walls": {"up": 1, "left": 2, "down": 3}, "gates": gates}),
        );
        let Some(game) = start::<Tilt>(&level) else { continue };
        let won = wins(&game, Tilt::snapshot);
        let counted =
            |par| won.iter().filter(|(depth, _)| *depth == par).map(|(_, lines)| lines).sum();
        compare(&level, won.first().map(|&(par, _)| (par, counted(par))));
        counts[usize::from(!won.is_empty())] += 1;
    }
    assert!(counts[0] > 100, "{counts:?}");
}

#[test]
fn heaps_agree_with_exhaustive_search() {
    let (mut random, mut counts) = (Random::seed_from_u64(3), [0; 2]);
    let taken =
        |game: &Triples| (0..15).map(|tile| game.place(tile) == Place::Board).collect::<Vec<_>>();
    while counts[1] < 200 {
        let mut triples: Vec<u8> =
            (0..random.random_range(2..6)).map(|_| random.random_range(1..5)).collect();
        let mut kinds = triples.repeat(3);
        kinds.shuffle(&mut random);
        let tiles: Vec<Value> = kinds
            .iter()
            .zip(1..)
            .map(|(kind, layer)| {
                json!([random.random_range(0..30), random.random_range(0..12), layer, kind])
            })
            .collect();
        let ice: Vec<_> = (0..random.random_range(0..5))
            .map(|_| [random.random_range(0..kinds.len()), random.random_range(1..triples.len())])
            .collect();
        triples.truncate(random.random_range(0..4));
        let level = level(
            "triples",
            &json!({"tiles": tiles, "orders": triples, "ice": ice, "tray": random.random_range(4..8)}),
        );
        let Some(game) = start::<Triples>(&level).filter(|it| it.status() == Status::Playing)
        else {
            continue;
        };
        let wins_after = |chosen: &&Move| {
            let mut after = game.clone();
            !Triples::is_power(chosen)
                && after.play(chosen).is_ok()
                && !wins(&after, taken).is_empty()
        };
        let count = game.legal_moves().iter().filter(wins_after).count();
        compare(&level, (count > 0).then_some((kinds.len(), count)));
        counts[usize::from(count > 0)] += 1;

        let budget = Budget::of_nodes(10_000_000);
        if let Verdict::Win { moves, .. } = game.solve(Aim::AnyWin, &budget).verdict {
            let hint = triples::hint::explain(&game, &moves, &Cancel::default()).unwrap();
            assert!(
                game.check_proof(&Triples::write_moves(&hint.line)).is_ok(),
                "{:?}",
                level.board
            );
        } else {
            assert!(triples::stuck::find(&game, &budget).is_some(), "{:?}", level.board);
        }
    }
    assert!(counts[0] > 100, "{counts:?}");
}
