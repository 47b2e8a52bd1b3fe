//! Fouls, proofs on request, the search for a position, and exercises from a game.

use glassbox_core::gomoku::foul::{Foul, FoulKind};
use glassbox_core::gomoku::proof::{Attempt, Finding, Method, find_win, judge_attempt};
use glassbox_core::gomoku::training::{Goal, Schedule, drills_of};
use glassbox_core::gomoku::{Board, Gomoku, Move, Point, Rule, Stone};
use glassbox_core::{Budget, Game, Status};
use proptest::prelude::*;

fn board(rule: Rule, black: &str, white: &str) -> Board {
    let points = |text: &str| text.split_whitespace().map(|point| point.parse().unwrap()).collect();
    let mut board = Board::default();
    board.rule = rule;
    board.black = points(black);
    board.white = points(white);
    board
}

fn moves(text: &str) -> Vec<Move> {
    Gomoku::parse_moves(text).unwrap()
}

fn played(board: &Board, line: &[Move]) -> Gomoku {
    let mut game = Gomoku::start(board).unwrap();
    game.play_text(&Gomoku::write_moves(line), 0).unwrap();
    game
}

fn budget() -> Budget {
    Budget::of_nodes(200_000)
}

#[test]
fn a_foul_is_named_with_its_lines() {
    let foul = |black, white| {
        let game = Gomoku::start(&board(Rule::Renju, black, white)).unwrap();
        let foul = Foul::at(&game, "h8".parse().unwrap())?;
        let lines: Vec<_> = foul.lines.iter().map(|(from, to)| format!("{from}-{to}")).collect();
        Some((foul.kind, lines.join(" ")))
    };
    let named = |kind, lines: &str| Some((kind, lines.to_owned()));
    assert_eq!(foul("f8 g8 h10 h11", ""), named(FoulKind::DoubleThree, "f8-h8 h8-h11"));
    assert_eq!(foul("e8 f8 g8 i9 j10 l12", "d8"), named(FoulKind::DoubleFour, "e8-h8 h8-l12"));
    assert_eq!(foul("e8 g8 i8 k8", ""), named(FoulKind::DoubleFour, "e8-k8"));
    assert_eq!(foul("e8 f8 g8 i8 j8", ""), named(FoulKind::Overline, "e8-j8"));
    // The blocked three on the diagonal is no part of the foul.
    assert_eq!(foul("f8 g8 h9 h10 i9 j10", "k11"), named(FoulKind::DoubleThree, "f8-h8 h8-h10"));
    assert_eq!(foul("e8 f8 g8 h9 h10", ""), None);
}

#[test]
fn two_threes_win_by_threats_but_not_by_fours() {
    let game = Gomoku::start(&board(Rule::Freestyle, "f8 g8 h9 h10", "a1 a3 o1 o3")).unwrap();
    assert_eq!(find_win(&game, Method::Fours, &budget()), Finding::NoFours);
    let proof = find_win(&game, Method::Threats, &budget()).proof().unwrap();
    assert_eq!((proof.winner, proof.within), (Stone::Black, Some(3)));
    let lost = Gomoku::start(&board(Rule::Freestyle, "a1", "e8 f8 g8 h8")).unwrap();
    assert_eq!(find_win(&lost, Method::Threats, &budget()), Finding::Lost);
}

fn fives(game: &Gomoku, near: &[Point]) -> Vec<Point> {
    let wins = |point: &&Point| {
        let mut next = game.clone();
        next.play(&Move::Place(**point)).is_ok() && !next.five().is_empty()
    };
    near.iter().filter(wins).copied().collect()
}

/// The rules alone decide whether the mover wins by fours.
fn wins_by_fours(game: &Gomoku, points: &[Point]) -> bool {
    let after = |game: &Gomoku, played| {
        let mut next = game.clone();
        next.play(&played).ok().map(|_| next)
    };
    !fives(game, points).is_empty()
        || points.iter().any(|&point| {
            let Some(four) = after(game, Move::Place(point)) else { return false };
            let Some(idle) = after(&four, Move::Pass) else { return false };
            let Some(&block) = fives(&idle, points).first() else { return false };
            let blocked = after(&four, Move::Place(block)).unwrap();
            let is_foul = blocked.status() == Status::White && blocked.five().is_empty();
            fives(&four, points).is_empty() && (is_foul || wins_by_fours(&blocked, points))
        })
}

fn small_points() -> Vec<Point> {
    (0..7).flat_map(|column| (0..7).map(move |row| Point { column, row })).collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(120))]

    #[test]
    fn the_search_by_fours_agrees_with_the_rules(
        points in Just(small_points()).prop_shuffle(),
        rule in proptest::sample::select(Rule::ALL),
        white_moves in any::<bool>(),
    ) {
        let mut board = board(rule, "", "");
        board.size = 7;
        board.black = points[..9].to_vec();
        board.white = points[9..18].to_vec();
        board.to_move = if white_moves { Stone::White } else { Stone::Black };
        let Ok(game) = Gomoku::start(&board) else { return Ok(()) };
        let finding = find_win(&game, Method::Fours, &budget());
        prop_assert_eq!(finding == Finding::NoFours, !wins_by_fours(&game, &points[18..]));
        if let Some(proof) = finding.proof() {
            let winner = if white_moves { Status::White } else { Status::Black };
            prop_assert_eq!(played(&board, &proof.line).status(), winner);
        }
    }
}

#[test]
fn a_wrong_move_is_refuted_and_a_right_one_is_not() {
    let mut puzzle = board(Rule::Freestyle, "f8 g8 h8", "c3 d3 e3");
    puzzle.win_in = Some(2);
    let attempt = |line| judge_attempt(&played(&puzzle, &moves(line)), &budget());
    assert_eq!(attempt("i8"), Attempt::Wins);
    let Attempt::Fails(refutation) = attempt("o15") else { panic!("o15 does not win") };
    assert!(refutation.defender_wins);
    puzzle.win_in = None;
    let line = [moves("o15"), refutation.line].concat();
    assert_eq!(played(&puzzle, &line).status(), Status::White);
}

#[test]
fn a_missed_win_and_a_losing_move_become_exercises() {
    // White leaves an open three alone. Black misses the win, and White then blocks.
    let game = moves("c1 h8 d1 h9 e1 a15 o15 f1");
    let drills = |side| drills_of(&Board::default(), &game, &[side], &Budget::of_nodes(2_000));
    let missed = drills(Stone::Black).unwrap().pop().unwrap();
    assert_eq!((missed.goal, missed.move_number, missed.board.win_in), (Goal::Win, 7, Some(2)));
    let defence = drills(Stone::White).unwrap().remove(0);
    assert_eq!((defence.goal, defence.move_number), (Goal::Defend, 6));
    assert!(moves("b1 f1").contains(&defence.answer));
}

#[test]
fn a_failed_exercise_comes_back_at_once_and_a_solved_one_ever_later() {
    let twice = Schedule::default().after(true, 10).after(true, 11);
    assert_eq!(twice, Schedule { due: 14, streak: 2 });
    assert_eq!(twice.after(false, 14), Schedule { due: 14, streak: 0 });
}

#[test]
fn a_proof_on_several_threads_gives_the_same_verdicts() {
    let threads = Budget { threads: 4, ..Budget::of_nodes(400_000) };
    for (black, white, verdict) in [
        ("f8 g8 h9 h10", "a1 a3 o1 o3", "win"),
        ("a1 o1", "f8 g8 h8 i8", "loss"),
        ("a1", "o15", "unknown"),
    ] {
        let position = played(&board(Rule::Freestyle, black, white), &[]);
        let found =
            glassbox_core::Analysis::solve(&position, glassbox_core::Aim::AnyWin, &threads).verdict;
        assert_eq!(found.name(), verdict);
    }
    assert!(!threads.cancel.is_cancelled());
}
