//! Gomoku's proofs against exhaustive search, and the puzzles that rest on them.

use std::collections::HashMap;

use glassbox_core::gomoku::proof::proof_tree;
use glassbox_core::gomoku::{Board, Goal, Gomoku, Move, Point, Rule, Stone};
use glassbox_core::{Aim, Analysis, Budget, Cancel, Game, Recipe, Status, Verdict};
use proptest::prelude::*;

fn board(rule: Rule, black: &str, white: &str, win_in: Option<u32>) -> Board {
    let points = |text: &str| text.split_whitespace().flat_map(str::parse).collect();
    let mut board = Board::default();
    (board.rule, board.black, board.white) = (rule, points(black), points(white));
    board.win_in = win_in;
    board
}

fn after(game: &Gomoku, moves: &[Move]) -> Gomoku {
    let mut game = game.clone();
    assert!(moves.iter().all(|chosen| game.play(chosen).is_ok()));
    game
}

fn solve(game: &Gomoku, aim: Aim) -> Verdict<Move> {
    game.solve(aim, &Budget::of_nodes(3_000_000)).verdict
}

/// Plain minimax on the rules alone.
#[derive(Default)]
struct Exhaustive(HashMap<(Vec<Move>, Vec<Move>), bool>);

impl Exhaustive {
    fn wins(&mut self, game: &Gomoku, attacker: Stone, played: &mut Vec<Move>) -> bool {
        match game.status() {
            Status::Playing => {}
            Status::Black => return attacker == Stone::Black,
            Status::White => return attacker == Stone::White,
            status => return status == Status::Won,
        }
        let side = |first| {
            let mut moves: Vec<_> = played.iter().skip(first).step_by(2).copied().collect();
            moves.sort_by_key(
                |chosen| if let Move::Place(point) = chosen { Some(*point) } else { None },
            );
            moves.extend(played.last().filter(|&&last| last == Move::Pass));
            moves
        };
        let key = (side(0), side(1));
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let attacking = game.to_move() == attacker;
        let wins = game.legal_moves().into_iter().any(|chosen| {
            played.push(chosen);
            let wins = self.wins(&after(game, &[chosen]), attacker, played);
            played.pop();
            wins == attacking
        }) == attacking;
        self.0.insert(key, wins);
        wins
    }
}

fn wins(game: &Gomoku, attacker: Stone) -> bool {
    Exhaustive::default().wins(game, attacker, &mut Vec::new())
}

/// A small board with a few empty points, on which nobody could make five at once.
fn crowded(empties: usize) -> impl Strategy<Value = Board> {
    let rules = prop::sample::select(Rule::ALL);
    let points: Vec<_> = (0..49).map(|index| Point { column: index % 7, row: index / 7 }).collect();
    let luck = prop::collection::vec(0..10_u8, 49);
    (rules, any::<bool>(), Just(points).prop_shuffle(), luck).prop_map(
        move |(rule, white, points, luck)| {
            let mut board = Board::default();
            (board.size, board.rule) = (7, rule);
            board.to_move = if white { Stone::White } else { Stone::Black };
            for (&point, luck) in points[empties..].iter().zip(luck) {
                let liked = if luck < 7 { board.to_move } else { board.to_move.other() };
                let with = |side| {
                    let mut board = board.clone();
                    if side == Stone::Black { &mut board.black } else { &mut board.white }
                        .push(point);
                    board
                };
                let options = [with(liked), with(liked.other())];
                let quiet = |board: &&Board| is_quiet(board, &points[..empties]);
                let valid = || options.iter().find(|board| Gomoku::problems(board).is_empty());
                board = options.iter().find(quiet).or_else(valid).unwrap_or(&board).clone();
            }
            board
        },
    )
}

fn is_quiet(board: &Board, empties: &[Point]) -> bool {
    Gomoku::start(board).is_ok_and(|game| {
        let other = after(&game, &[Move::Pass]);
        let five = |game, point| !after(game, &[Move::Place(point)]).five().is_empty();
        empties.iter().all(|&point| !five(&game, point) && !five(&other, point))
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(120))]

    #[test]
    fn a_puzzle_is_won_exactly_when_exhaustive_search_wins(mut board in crowded(10), moves in 2..=4_u32) {
        board.win_in = Some(moves);
        let game = Gomoku::start(&board).unwrap();
        match solve(&game, Aim::Shortest) {
            Verdict::Win { moves: line, shortest } => {
                prop_assert!(shortest && wins(&game, board.to_move));
                prop_assert_eq!(after(&game, &line).status(), Status::Won);
                let tree = proof_tree(&game, &Budget::of_nodes(3_000_000)).unwrap();
                prop_assert_eq!(crate::proof_checker::check(&game, &tree), Ok(()));
                let needed = line.len().div_ceil(2) as u32;
                for limit in (needed - 1).max(1)..=needed {
                    board.win_in = Some(limit);
                    prop_assert_eq!(wins(&Gomoku::start(&board).unwrap(), board.to_move), limit == needed);
                }
            }
            Verdict::Loss => prop_assert!(!wins(&game, board.to_move)),
            Verdict::Unknown => prop_assert!(false, "no verdict"),
        }
    }

    #[test]
    fn a_goal_is_reached_exactly_when_exhaustive_search_reaches_it(
        mut board in crowded(9),
        goal in prop::sample::select(&Goal::ALL[..]),
        win_in in prop::option::of(2..=4_u32),
        first in any::<prop::sample::Index>(),
    ) {
        (board.goal, board.win_in) = (Some(goal), win_in);
        let start = Gomoku::start(&board).unwrap();
        for game in [after(&start, &[*first.get(&start.legal_moves())]), start.clone()] {
            let verdict = solve(&game, Aim::AnyWin);
            prop_assert_eq!(verdict.name(), if wins(&game, board.to_move) { "win" } else { "loss" });
            if let Verdict::Win { moves, .. } = verdict {
                prop_assert_eq!(after(&game, &moves).status(), Status::Won);
            }
        }
        if let Some(tree) = proof_tree(&start, &Budget::of_nodes(3_000_000)) {
            prop_assert_eq!(crate::proof_checker::check(&start, &tree), Ok(()));
        }
    }

    #[test]
    fn an_open_game_has_the_verdict_of_exhaustive_search(board in crowded(7)) {
        let game = Gomoku::start(&board).unwrap();
        let expected = match [board.to_move, board.to_move.other()].map(|side| wins(&game, side)) {
            [true, _] => "win",
            [_, true] => "loss",
            _ => "unknown",
        };
        prop_assert_eq!(game.solve(Aim::AnyWin, &Budget::of_nodes(30_000)).verdict.name(), expected);
        let checked = proof_tree(&game, &Budget::of_nodes(60_000)).map(|tree| crate::proof_checker::check(&game, &tree));
        prop_assert_eq!(checked, (expected == "win").then_some(Ok(())));
    }

    #[test]
    fn the_defence_refutes_whatever_can_be_refuted(mut board in crowded(9), first in any::<prop::sample::Index>()) {
        board.win_in = Some(4);
        let start = Gomoku::start(&board).unwrap();
        let game = after(&start, &[*first.get(&start.legal_moves())]);
        if game.status() == Status::Playing {
            let defended = after(&game, &[game.defence(&Budget::of_nodes(1_000_000))]);
            let won = wins(&game, board.to_move);
            prop_assert_eq!(wins(&defended, board.to_move), won);
            prop_assert_eq!(solve(&game, Aim::AnyWin).name(), if won { "win" } else { "loss" });
        }
    }
}

fn with_goal(goal: Goal, black: &str, white: &str) -> Gomoku {
    let mut board = board(Rule::Freestyle, black, white, None);
    board.goal = Some(goal);
    Gomoku::start(&board).unwrap()
}

#[test]
fn under_the_goal_of_fours_any_other_move_loses() {
    let start = with_goal(Goal::Fours, "f8 g8 h8 i9 i10", "e8");
    let status = |moves| after(&start, &Gomoku::parse_moves(moves).unwrap()).status();
    assert_eq!(
        ["i8", "j8", "i11", "pass"].map(status),
        [Status::Playing, Status::Playing, Status::Lost, Status::Lost]
    );
    assert_eq!(status("i8 j8 i11 i12 i7"), Status::Won);
    // Two open threes win, but not by fours.
    let verdicts =
        Goal::ALL.map(|goal| solve(&with_goal(goal, "f8 g8 h9 h10", "a1"), Aim::AnyWin).name());
    assert_eq!(verdicts, ["win", "loss"]);
}

#[test]
fn with_no_limit_a_move_fails_only_when_the_win_is_proven_gone() {
    let verdict = |black, white, first: &str| {
        let game = after(&with_goal(Goal::Win, black, white), &[first.parse().unwrap()]);
        assert_eq!((game.status(), game.moves_left()), (Status::Playing, None));
        game.solve(Aim::AnyWin, &Budget::of_nodes(50_000)).verdict.name()
    };
    assert_eq!(verdict("f8 g8 h8 f12 g12 h12", "a1", "o1"), "win");
    assert_eq!(verdict("f8 g8 h8", "c3 d3 e3", "o1"), "loss");
    assert_eq!(verdict("h8", "h9", "o1"), "unknown");
}

#[test]
fn a_four_of_the_defender_costs_the_attacker_a_move() {
    let two_twos = |white, moves| {
        let game = Gomoku::start(&board(Rule::Freestyle, "f8 g8 h9 h10", white, Some(moves)));
        solve(&game.unwrap(), Aim::AnyWin).name()
    };
    assert_eq!(two_twos("a1 o15", 3), "win");
    assert_eq!(two_twos("a1 a2 a3", 3), "loss");
    assert_eq!(two_twos("a1 a2 a3", 4), "win");
}

#[test]
fn white_wins_by_a_four_whose_block_is_forbidden() {
    let mut board = board(Rule::Renju, "c3 f8 g8 h9 h10", "d4 e5 f6", Some(2));
    board.to_move = Stone::White;
    let Verdict::Win { moves, .. } = solve(&Gomoku::start(&board).unwrap(), Aim::AnyWin) else {
        panic!("not won");
    };
    assert_eq!([moves[0], moves[2]].map(|chosen| chosen.to_string()), ["g7", "h8"]);
    board.rule = Rule::Freestyle;
    assert_eq!(solve(&Gomoku::start(&board).unwrap(), Aim::AnyWin), Verdict::Loss);
}

#[test]
fn a_spent_budget_claims_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    for win_in in [None, Some(7), Some(u32::MAX)] {
        let game = Gomoku::start(&board(Rule::Freestyle, "h8", "h9", win_in)).unwrap();
        let mut cramped = Budget::of_nodes(20_000);
        cramped.memory = 0;
        for budget in [Budget::of_nodes(0), cramped, Budget::of_nodes(u64::MAX).stopped_by(&cancel)]
        {
            assert_eq!(game.solve(Aim::Shortest, &budget).verdict, Verdict::Unknown);
        }
    }
}

#[test]
fn generated_puzzles_repeat_and_are_proven_at_their_difficulty() {
    for difficulty in 1..=5 {
        let recipe = Recipe::new(3, difficulty);
        let level = glassbox_core::generate("gomoku", &recipe, &Cancel::default()).unwrap();
        let (problems, verdict) = level.check(&Budget::of_nodes(3_000_000));
        assert_eq!(
            (problems, verdict.name(), level.difficulty),
            (Vec::new(), "win", Some(difficulty))
        );
        assert_eq!(glassbox_core::generate("gomoku", &recipe, &Cancel::default()), Ok(level));
    }
    let mut oblong = Recipe::new(0, 1);
    oblong.size = Some((9, 15));
    for (recipe, code) in [(oblong, "gomoku-not-square"), (Recipe::new(0, 6), "gomoku-difficulty")]
    {
        assert_eq!(
            glassbox_core::generate("gomoku", &recipe, &Cancel::default()).unwrap_err().code(),
            code
        );
    }
}

#[test]
fn a_lost_puzzle_is_repaired_in_few_changes() {
    let lost = board(Rule::Freestyle, "h8 i8", "g8 h9", Some(2));
    assert_eq!(solve(&Gomoku::start(&lost).unwrap(), Aim::AnyWin), Verdict::Loss);
    let (mended, line) =
        crate::repairing::repair::<Gomoku>(&lost, &Budget::of_nodes(1_000_000)).unwrap();
    assert!(mended.black.len() - lost.black.len() + lost.white.len() - mended.white.len() <= 3);
    let game = Gomoku::start(&mended).unwrap();
    assert_eq!(
        (after(&game, &line).status(), solve(&game, Aim::AnyWin).name()),
        (Status::Won, "win")
    );
}
