//! The Triples solver, dealer and repair against plain exhaustive search.

use std::collections::HashSet;
use std::time::Duration;

use glassbox_core::triples::{Board, Move, Place, Power, Tile, Triples};
use glassbox_core::{Aim, Analysis, Budget, Cancel, Game, Status, Verdict};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

/// A random heap of `triples` triples, dealt with no thought for whether it can be won.
fn random_board(triples: usize, spread: i32, random: &mut Random) -> Board {
    let kinds = random.random_range(2..=triples.min(14) as u8);
    let mut kinds: Vec<u8> = (1..=kinds).cycle().take(triples).flat_map(|kind| [kind; 3]).collect();
    kinds.shuffle(random);
    let mut board = Board::default();
    for kind in kinds {
        let [x, y] = [(); 2].map(|()| 4 * random.random_range(0..spread));
        let mut tile = Tile { x, y, layer: 1, kind };
        let below = board.tiles.iter().filter(|other| other.overlaps(&tile));
        tile.layer += below.map(|other| other.layer).max().unwrap_or(0);
        board.tiles.push(tile);
    }
    board.tiles.shuffle(random);
    board
}

fn small_board(most_triples: usize, random: &mut Random) -> Board {
    let (triples, spread) = (random.random_range(2..=most_triples), random.random_range(2..7));
    let mut board = random_board(triples, spread, random);
    board.tray = random.random_range(3..=7);
    board
}

/// The position after a few random moves, which may include `aside` and `back`.
fn wander(board: &Board, random: &mut Random) -> Triples {
    let mut game = Triples::start(board).unwrap();
    for _ in 0..random.random_range(0..8) {
        let mut moves = game.legal_moves();
        moves.retain(|chosen| *chosen != Move::Use(Power::Shuffle));
        if let Some(chosen) = moves.choose(random) {
            game.play(chosen).unwrap();
        }
    }
    game
}

fn can_be_won(game: &Triples, tiles: usize) -> bool {
    let (mut open, mut seen) = (vec![game.clone()], HashSet::new());
    while let Some(game) = open.pop() {
        if game.status() == Status::Won {
            return true;
        }
        for chosen in game.legal_moves().iter().filter(|chosen| matches!(chosen, Move::Take(_))) {
            let mut next = game.clone();
            next.play(chosen).unwrap();
            let waiting = |&tile: &usize| matches!(next.place(tile), Place::Board | Place::Aside);
            if seen.insert((0..tiles).filter(waiting).fold(0_u64, |set, tile| set | 1 << tile)) {
                open.push(next);
            }
        }
    }
    false
}

fn assert_wins(game: &Triples, moves: &[Move]) {
    let mut game = game.clone();
    for chosen in moves {
        assert!(matches!(chosen, Move::Take(_)), "{chosen} is a power");
        game.play(chosen).unwrap();
    }
    assert_eq!(game.status(), Status::Won);
}

/// Whether `test` holds for some order of `kinds[fixed..]`.
fn any_order(kinds: &mut [u8], fixed: usize, test: &mut impl FnMut(&[u8]) -> bool) -> bool {
    let mut tried = HashSet::new();
    fixed == kinds.len() && test(kinds)
        || (fixed..kinds.len()).any(|other| {
            kinds.swap(fixed, other);
            let found = tried.insert(kinds[fixed]) && any_order(kinds, fixed + 1, test);
            kinds.swap(fixed, other);
            found
        })
}

#[test]
fn verdicts_agree_with_exhaustive_search() {
    let (mut wins, mut losses, mut with_aside) = (0, 0, 0);
    for seed in 0..4000 {
        let random = &mut Random::seed_from_u64(seed);
        let board = small_board(8, random);
        let game = wander(&board, random);
        let expected = can_be_won(&game, board.tiles.len());
        with_aside += usize::from(!game.aside().is_empty());
        match game.solve(Aim::AnyWin, &Budget::of_nodes(1_000_000)).verdict {
            Verdict::Win { moves, .. } => {
                assert_wins(&game, &moves);
                wins += 1;
            }
            Verdict::Loss if !expected => losses += usize::from(game.status() == Status::Playing),
            verdict => panic!("seed {seed}: {verdict:?}"),
        }
    }
    assert!(wins > 500 && losses > 500 && with_aside > 100, "{wins} {losses} {with_aside}");
}

#[test]
fn shuffle_is_winnable_whenever_some_deal_is() {
    let (mut rescued, mut hopeless) = (0, 0);
    for seed in 0..2000 {
        let random = &mut Random::seed_from_u64(seed);
        let board = small_board(4, random);
        let (game, tiles) = (wander(&board, random), board.tiles.len());
        if game.status() != Status::Playing {
            continue;
        }
        let wins_after = |shuffle: &Move| {
            let mut next = game.clone();
            next.play(shuffle).unwrap();
            can_be_won(&next, tiles)
        };
        let shuffle = game.settle(Move::Use(Power::Shuffle), seed);
        assert_eq!(shuffle, game.settle(Move::Use(Power::Shuffle), seed));
        if wins_after(&shuffle) {
            rescued += usize::from(!can_be_won(&game, tiles));
        } else if let Move::Shuffled(mut kinds) = shuffle {
            let mut wins = |kinds: &[u8]| wins_after(&Move::Shuffled(kinds.to_vec()));
            assert!(!any_order(&mut kinds, 0, &mut wins), "seed {seed}");
            hopeless += 1;
        }
    }
    assert!(rescued > 50 && hopeless > 20, "{rescued} {hopeless}");
}

#[test]
fn a_part_painted_layout_is_dealt_winnable_whenever_some_deal_is() {
    let mut won = 0;
    for seed in 0..120 {
        let random = &mut Random::seed_from_u64(seed);
        let mut layout = small_board(5, random);
        let mut stock = Vec::new();
        for kind in 1..=random.random_range(1..=2) {
            let tiles = layout.tiles.iter_mut().filter(|tile| tile.kind == kind);
            tiles.take(3).for_each(|tile| stock.push(std::mem::take(&mut tile.kind)));
            layout.deal.insert(kind, 1);
        }
        let filled = |kinds: &[u8]| {
            let mut board = layout.clone();
            board.deal.clear();
            let blanks = board.tiles.iter_mut().filter(|tile| tile.kind == 0);
            blanks.zip(kinds).for_each(|(tile, &kind)| tile.kind = kind);
            board
        };
        let (dealt, order) = Triples::deal(&layout, seed).unwrap();
        assert!(any_order(&mut stock, 0, &mut |kinds| filled(kinds) == dealt), "seed {seed}");
        if let Some(order) = order {
            assert_wins(&Triples::start(&dealt).unwrap(), &order);
            won += 1;
        } else {
            let mut wins = |kinds: &[u8]| {
                can_be_won(&Triples::start(&filled(kinds)).unwrap(), dealt.tiles.len())
            };
            assert!(!any_order(&mut stock, 0, &mut wins), "seed {seed}");
        }
    }
    assert!((60..120).contains(&won), "{won}");
}

#[test]
fn the_largest_boards_are_solved() {
    for (triples, spread) in [(70, 16), (150, 24), (1000, 60), (1000, 400)] {
        let board = random_board(triples, spread, &mut Random::seed_from_u64(1));
        let game = Triples::start(&board).unwrap();
        match game.solve(Aim::AnyWin, &Budget::of_nodes(20_000_000)).verdict {
            Verdict::Win { moves, .. } => assert_wins(&game, &moves),
            verdict => panic!("{triples} triples over {spread}: {verdict:?}"),
        }
    }
}

#[test]
fn a_spent_budget_is_unknown_and_never_a_loss() {
    let game = Triples::start(&random_board(70, 16, &mut Random::seed_from_u64(1))).unwrap();
    let cancel = Cancel::default();
    cancel.cancel();
    let mut no_memory = Budget::of_nodes(u64::MAX);
    no_memory.memory = 100;
    let cancelled = Budget::of_nodes(u64::MAX).stopped_by(&cancel);
    for budget in [Budget::of_nodes(50), Budget::of_time(Duration::ZERO), no_memory, cancelled] {
        let report = game.solve(Aim::AnyWin, &budget);
        assert_eq!(report.verdict, Verdict::Unknown);
        assert!(report.nodes < 2000, "{}", report.nodes);
    }
}

#[test]
fn repair_changes_at_most_three_tiles_and_wins() {
    let (mut lost, mut repaired) = (0, 0);
    for seed in 0..300 {
        let board = small_board(7, &mut Random::seed_from_u64(seed));
        let was_winnable = can_be_won(&Triples::start(&board).unwrap(), board.tiles.len());
        if was_winnable {
            continue;
        }
        lost += 1;
        let Some((mended, moves)) =
            crate::repairing::repair::<Triples>(&board, &Budget::of_nodes(10_000))
        else {
            continue;
        };
        assert_wins(&Triples::start(&mended).unwrap(), &moves);
        assert_eq!((mended.tiles.len(), mended.tray), (board.tiles.len(), board.tray));
        let changed = board.tiles.iter().zip(&mended.tiles).filter(|(old, new)| old != new);
        assert!(changed.count() <= 3, "seed {seed}");
        repaired += 1;
    }
    assert!(lost > 50 && 2 * repaired > lost, "{repaired} of {lost}");
}
