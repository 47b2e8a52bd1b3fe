//! The Tilt solver, rating and repair against plain exhaustive search by the rules.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use glassbox_core::tilt::{Board, Push, Square, Tilt};
use glassbox_core::{Aim, Analysis, Budget, Cancel, Cell, Game, Side, Status, Verdict};
use proptest::prelude::*;

/// `walls` is up, right, down and left.
fn board(rows: &[impl AsRef<str>], walls: &str) -> Board {
    let square = |symbol: char| match symbol {
        '.' => Square::Empty,
        '#' => Square::Stone,
        digit => Square::Block(digit as u8 - b'0'),
    };
    let mut board = Board::default();
    board.rows = rows.iter().map(|row| row.as_ref().chars().map(square).collect()).collect();
    for (wall, symbol) in board.walls.iter_mut().zip(walls.chars()) {
        *wall = symbol.to_digit(10).map(|colour| colour as u8);
    }
    board
}

fn portrait() -> Tilt {
    let file = include_bytes!("../../../levels/classic.glassbox");
    let pack = glassbox_core::open(file, &Default::default()).unwrap().pack;
    Tilt::start(pack.levels.iter().find_map(|level| Tilt::board_in(&level.board)).unwrap()).unwrap()
}

fn fewest_moves(start: &Tilt) -> Option<usize> {
    let (width, height) = start.size();
    let key = |game: &Tilt| -> Vec<Square> {
        (0..width * height).map(|at| game.square(Cell::new(at % width, at / width))).collect()
    };
    let (mut seen, mut queue) = (HashSet::from([key(start)]), VecDeque::from([(start.clone(), 0)]));
    while let Some((game, moves)) = queue.pop_front() {
        if game.status() == Status::Won {
            return Some(moves);
        }
        for push in game.legal_moves() {
            let mut next = game.clone();
            next.play(&push).unwrap();
            if seen.insert(key(&next)) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}

/// Every move must count, and only the last may win.
fn wins(start: &Tilt, moves: &[Push]) -> bool {
    let mut game = start.clone();
    moves.iter().all(|push| matches!(game.play(push), Ok(Some(_)))) && game.status() == Status::Won
}

/// Valid boards, with stones and with shared and bare walls.
fn boards(sides: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Board> {
    let walls = prop::collection::vec(prop::sample::select(&['1', '2', '3', '4', '.']), 4);
    let walls = prop_oneof![2 => walls.prop_map(String::from_iter), 1 => Just("1234".to_owned())];
    (sides.clone(), sides, walls, any::<bool>())
        .prop_flat_map(|(width, height, walls, stones)| {
            let mut symbols: Vec<char> = walls.repeat(2).chars().chain("..".chars()).collect();
            symbols.extend(stones.then_some('#'));
            let row = prop::collection::vec(prop::sample::select(symbols), width);
            prop::collection::vec(row.prop_map(String::from_iter), height)
                .prop_map(move |rows| board(&rows, &walls))
        })
        .prop_filter("a valid level", |board| Tilt::problems(board).is_empty())
}

fn changes(before: &Board, after: &Board) -> usize {
    let cells = before.rows.iter().flatten().zip(after.rows.iter().flatten());
    cells.filter(|(old, new)| old != new).count()
        + before.walls.iter().zip(&after.walls).filter(|(old, new)| old != new).count()
}

fn unlimited() -> Budget {
    Budget::of_nodes(u64::MAX)
}

proptest! {
    #[test]
    fn verdicts_agree_with_exhaustive_search(
        board in boards(1..=4),
        played in prop::collection::vec(0..4_usize, 0..6),
        nodes in 0..300_u64,
    ) {
        let mut game = Tilt::start(&board).unwrap();
        for side in played {
            let _ = game.play(&Push(Side::ALL[side]));
        }
        let fewest = fewest_moves(&game);
        for aim in [Aim::AnyWin, Aim::Shortest] {
            for (budget, ample) in [(unlimited(), true), (Budget::of_nodes(nodes), false)] {
                match game.solve(aim, &budget).verdict {
                    Verdict::Win { moves, shortest } => {
                        prop_assert!(wins(&game, &moves));
                        prop_assert!(!shortest || Some(moves.len()) == fewest);
                        prop_assert!(shortest || !ample || aim == Aim::AnyWin);
                    }
                    Verdict::Loss => prop_assert_eq!(fewest, None),
                    Verdict::Unknown => prop_assert!(!ample),
                }
            }
        }
    }

    #[test]
    fn traps_are_the_steps_where_another_move_loses(board in boards(2..=3)) {
        let start = Tilt::start(&board).unwrap();
        if let Verdict::Win { moves, .. } = start.solve(Aim::Shortest, &unlimited()).verdict {
            let (mut game, mut traps) = (start.clone(), Vec::new());
            for (push, step) in moves.iter().zip(1..) {
                let loses = |other: &Push| {
                    let mut next = game.clone();
                    next.play(other).is_ok() && fewest_moves(&next).is_none()
                };
                traps.extend(game.legal_moves().iter().any(loses).then_some(step));
                game.play(push).unwrap();
            }
            let rating = start.rate(&moves, &Cancel::default()).unwrap();
            prop_assert_eq!(rating.par as usize, moves.len());
            prop_assert_eq!(rating.traps as usize, traps.len());
            prop_assert_eq!(rating.first_trap, traps.first().copied());
        }
    }

    #[test]
    fn a_repair_wins_within_three_changes(board in boards(2..=4)) {
        if fewest_moves(&Tilt::start(&board).unwrap()).is_none() {
            let (mended, moves) = crate::repairing::repair::<Tilt>(&board, &Budget::of_nodes(300_000)).unwrap();
            prop_assert!(wins(&Tilt::start(&mended).unwrap(), &moves));
            prop_assert!((1..=3).contains(&changes(&board, &mended)));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    /// Boards of this size can overflow the first beam, and these memories.
    #[test]
    fn shortest_is_true_when_beams_and_memory_overflow(board in boards(6..=7)) {
        let game = Tilt::start(&board).unwrap();
        let report = game.solve(Aim::Shortest, &Budget::of_nodes(100_000));
        if let Verdict::Win { moves, shortest: true } = report.verdict {
            prop_assert_eq!(fewest_moves(&game), Some(moves.len()));
            for memory in [150_000, 300_000] {
                let mut budget = Budget::of_nodes(300_000);
                budget.memory = memory;
                match game.solve(Aim::Shortest, &budget).verdict {
                    Verdict::Win { moves: line, shortest } => {
                        prop_assert!(wins(&game, &line));
                        prop_assert!(!shortest || line.len() == moves.len());
                    }
                    verdict => prop_assert_eq!(verdict, Verdict::Unknown),
                }
            }
        }
    }
}

#[test]
fn the_portrait_gets_a_line_of_35_without_a_claim_to_be_shortest() {
    let report = portrait().solve(Aim::AnyWin, &unlimited());
    let Verdict::Win { moves, shortest } = report.verdict else { panic!("{report:?}") };
    assert!(wins(&portrait(), &moves));
    assert_eq!((moves.len(), shortest), (35, false));
}

#[test]
fn each_part_of_a_budget_stops_the_search() {
    let cancelled = Cancel::default();
    cancelled.cancel();
    let mut cramped = unlimited();
    cramped.memory = 100_000;
    let no_time = Budget::of_time(Duration::ZERO);
    for budget in [Budget::of_nodes(500), no_time, unlimited().stopped_by(&cancelled), cramped] {
        let report = portrait().solve(Aim::Shortest, &budget);
        assert_eq!(report.verdict, Verdict::Unknown, "{budget:?}");
        assert!(report.nodes < 2_000, "{budget:?}");
    }
    assert_eq!(portrait().rate(&Tilt::parse_moves("L U").unwrap(), &cancelled), None);
    assert_eq!(
        crate::repairing::repair::<Tilt>(
            &board(&["21"], ".2.1"),
            &unlimited().stopped_by(&cancelled)
        ),
        None
    );
}

#[test]
fn the_largest_board_is_solved() {
    let row = |y: usize| (0..128).map(|x| ["1", "2", "3", "4"][(x / 32 + y / 32) % 4]).collect();
    let game = Tilt::start(&board(&(0..128).map(row).collect::<Vec<String>>(), "1234")).unwrap();
    let Verdict::Win { moves, .. } = game.solve(Aim::AnyWin, &unlimited()).verdict else {
        panic!("no win")
    };
    assert!(wins(&game, &moves));
}

#[test]
fn a_block_shut_in_by_stones_is_a_loss_at_once_and_one_change_frees_it() {
    let mut rows = vec!["1122334411223344".to_owned(); 16];
    rows[7].replace_range(7..8, "#");
    rows[8].replace_range(6..9, "#1#");
    rows[9].replace_range(7..8, "#");
    let board = board(&rows, "1234");
    let report = Tilt::start(&board).unwrap().solve(Aim::AnyWin, &unlimited());
    assert_eq!((report.verdict, report.nodes), (Verdict::Loss, 0));
    let (mended, moves) =
        crate::repairing::repair::<Tilt>(&board, &Budget::of_nodes(5_000_000)).unwrap();
    assert!(wins(&Tilt::start(&mended).unwrap(), &moves));
    assert_eq!(changes(&board, &mended), 1);
}

#[test]
fn repair_gives_up_where_three_changes_are_too_few() {
    let (bars, cages) = ("###############", "#1###1###1###1#");
    let prison = board(&[bars, cages, bars, bars, "1.............."], "..1.");
    assert_eq!(crate::repairing::repair::<Tilt>(&prison, &Budget::of_nodes(200_000)), None);
}
