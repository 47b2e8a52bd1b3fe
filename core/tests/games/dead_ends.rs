//! What is said of lost positions, powers and repeated patterns agrees with trying everything.

use std::collections::HashSet;

use glassbox_core::garden::{self, Garden};
use glassbox_core::tilt::patterns::{Mindless, winning_pattern};
use glassbox_core::tilt::{self, Push, Square, Tilt};
use glassbox_core::triples::{self, Move, Power, Triples};
use glassbox_core::{Aim, Analysis, Budget, Cell, Game, Side, Status, Verdict};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

fn budget() -> Budget {
    Budget::of_nodes(20_000_000)
}

fn is_lost<G: Analysis>(position: &G) -> bool {
    position.solve(Aim::AnyWin, &budget()).verdict == Verdict::Loss
}

fn after<G: Game>(position: &G, moves: &[G::Move]) -> G {
    let mut position = position.clone();
    for chosen in moves {
        position.play(chosen).unwrap();
    }
    position
}

/// Every position that the moves which pass `is_allowed` lead to.
fn reachable<G: Game>(start: &G, is_allowed: fn(&G::Move) -> bool) -> Vec<G> {
    let mut seen = HashSet::new();
    let mut found = vec![start.clone()];
    let mut done = 0;
    while let Some(position) = found.get(done).cloned() {
        for chosen in position.legal_moves().into_iter().filter(is_allowed) {
            let next = after(&position, &[chosen]);
            let can_use: Vec<String> = next
                .legal_moves()
                .iter()
                .filter(|it| is_allowed(it))
                .map(ToString::to_string)
                .collect();
            if seen.insert((next.snapshot(), can_use, used_mark(&next))) {
                found.push(next);
            }
        }
        done += 1;
    }
    found
}

/// Whether `aside` is spent, which a snapshot does not show.
fn used_mark<G: Game>(position: &G) -> bool {
    let triples = (position as &dyn std::any::Any).downcast_ref::<Triples>();
    triples.is_some_and(|position| position.has_used(Power::Aside))
}

fn small_tilts() -> impl Iterator<Item = Tilt> {
    (0..300).filter_map(|seed| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut square = || match random.random_range(0..7) {
            0 => Square::Stone,
            colour @ 1..=3 => Square::Block(colour),
            4 => Square::Block(1),
            _ => Square::Empty,
        };
        let mut board = tilt::Board::default();
        board.rows = (0..2 + seed % 2).map(|_| (0..4).map(|_| square()).collect()).collect();
        board.walls = [Some(1), Some(2), Some(3), None];
        board.walls.shuffle(&mut random);
        Tilt::start(&board).ok()
    })
}

#[test]
fn a_winning_pattern_is_found_exactly_when_one_of_all_340_wins() {
    let wins = |game: &Tilt, keys: &[Push]| {
        let mut game = game.clone();
        let mut seen = Vec::new();
        while !seen.contains(&game) {
            seen.push(game.clone());
            if keys.iter().any(|key| game.play(key).is_ok() && game.status() == Status::Won) {
                return true;
            }
        }
        false
    };
    let mut outcomes = [0; 2];
    for game in small_tilts() {
        let shortest = (1..=4).find(|&length| {
            (0..4_usize.pow(length)).any(|number| {
                let key = |place| Push(Side::ALL[number / 4_usize.pow(place) % 4]);
                wins(&game, &(0..length).map(key).collect::<Vec<_>>())
            })
        });
        match winning_pattern(&game, &budget()) {
            Mindless::Wins(keys) => {
                assert!(wins(&game, &keys) && shortest == Some(keys.len() as u32))
            }
            other => assert_eq!((other, shortest), (Mindless::Never, None)),
        }
        outcomes[usize::from(shortest.is_some())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
}

#[test]
fn no_line_leaves_fewer_blocks_than_those_marked_as_stuck() {
    let mut lost = 0;
    for game in small_tilts() {
        let stuck = tilt::stuck::find(&game, &budget());
        let fewest = reachable(&game, |_| true).iter().map(Tilt::blocks_left).min().unwrap();
        assert_eq!(stuck.is_some(), fewest > 0);
        let Some(stuck) = stuck else { continue };
        assert!(stuck.cells.iter().all(|&cell| matches!(game.square(cell), Square::Block(_))));
        match stuck.cause {
            tilt::stuck::Cause::WalledIn => assert!(stuck.cells.len() <= fewest),
            tilt::stuck::Cause::LeftOver(line) => {
                assert_eq!(
                    (stuck.cells.len(), after(&game, &line).blocks_left()),
                    (fewest, fewest)
                );
                lost += 1;
            }
        }
    }
    assert!(lost > 10);
}

#[test]
fn the_trees_marked_as_stuck_cannot_be_watered_even_without_the_others() {
    let mut causes = [0; 2];
    for seed in 0..400 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut tile = || {
            let sides = Side::ALL.sample(&mut random, 2 + usize::from(seed % 2 == 0));
            let tile = sides.fold(garden::Tile::BLANK, |tile, &side| tile.with(side, true));
            tile.with(*Side::ALL.choose(&mut random).unwrap(), seed % 2 == 1)
        };
        let mut board = garden::Board::default();
        board.tiles = (0..3).map(|_| (0..3).map(|_| tile()).collect()).collect();
        board.sources = vec![Cell::new(0, 0)];
        board.trees = vec![Cell::new(2, 0), Cell::new(0, 2), Cell::new(2, 2), Cell::new(1, 1)];
        let Ok(game) = Garden::start(&board) else { continue };
        let stuck = garden::stuck::find(&game, &budget());
        assert_eq!(stuck.is_some(), is_lost(&game));
        let Some(stuck) = stuck else { continue };
        let is_conflict = stuck.cause == garden::stuck::Cause::Conflict;
        for trees in stuck.cells.chunks(if is_conflict { 4 } else { 1 }) {
            board.trees = trees.to_vec();
            assert!(is_lost(&Garden::start(&board).unwrap()), "seed {seed}");
        }
        causes[usize::from(is_conflict)] += 1;
    }
    assert!(causes.iter().all(|&count| count > 5), "{causes:?}");
}

/// Two piles of tiles over a tray of four, most of which cannot be won without a power.
fn tight_heaps() -> impl Iterator<Item = Triples> {
    (0..60).map(|seed| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut kinds: Vec<u8> = (1..=5).flat_map(|kind| [kind; 3]).collect();
        kinds.shuffle(&mut random);
        let piles = 1 + seed as u32 % 2;
        let tile = |(kind, index): (u8, u32)| triples::Tile {
            x: 8 * (index % piles) as i32,
            y: 0,
            layer: 1 + index / piles,
            kind,
        };
        let mut board = triples::Board::default();
        board.tiles = kinds.into_iter().zip(0..).map(tile).collect();
        board.tray = 4 + (seed % 3) as u8;
        Triples::start(&board).unwrap()
    })
}

#[test]
fn solving_with_aside_agrees_with_trying_every_line() {
    let mut outcomes = [0; 3];
    for position in tight_heaps() {
        let all = reachable(&position, |chosen| {
            matches!(chosen, Move::Take(_) | Move::Use(Power::Aside))
        });
        let can_win = all.iter().any(|end| end.status() == Status::Won);
        match triples::powers::solve(&position, &budget()).verdict {
            Verdict::Win { moves, .. } => {
                assert_eq!(after(&position, &moves).status(), Status::Won);
                assert_eq!(moves.iter().any(Triples::is_power), is_lost(&position));
                outcomes[usize::from(is_lost(&position))] += 1;
            }
            other => {
                assert_eq!((other, can_win), (Verdict::Loss, false));
                outcomes[2] += 1;
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 3), "{outcomes:?}");
}

#[test]
fn a_lost_heap_jams_where_it_is_said_to_and_a_rescue_wins_with_one_power() {
    let mut lost = 0;
    for position in tight_heaps() {
        let stuck = triples::stuck::find(&position, &budget());
        assert_eq!(stuck.is_some(), is_lost(&position));
        let Some(stuck) = stuck else { continue };
        let jam = after(&position, &stuck.line);
        let ends = reachable(&jam, |chosen| matches!(chosen, Move::Take(_)));
        assert!(ends.iter().all(|end| end.tiles_left() == jam.tiles_left()));
        assert!(stuck.tray == jam.tray() && stuck.nearest.unwrap().picks() > stuck.empty_slots);
        let rescue = triples::powers::rescue(&position, &budget()).unwrap();
        assert_eq!(rescue.iter().filter(|chosen| Triples::is_power(chosen)).count(), 1);
        assert_eq!(after(&position, &rescue).status(), Status::Won);
        lost += 1;
    }
    assert!(lost > 10);
}
