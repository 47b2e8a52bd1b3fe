//! What a beginner is told at Gomoku: rows, warnings, the decisive move and the first lessons.

use std::collections::BTreeSet;

use glassbox_core::gomoku::hint::{self, Reason};
use glassbox_core::gomoku::play::coach::{self, Ladder};
use glassbox_core::gomoku::rows::rows;
use glassbox_core::gomoku::{Board, Engine, Gomoku, Move, Rule};
use glassbox_core::{Aim, Analysis, Budget, Cancel, Game, Status, Verdict};

fn after(game: &Gomoku, chosen: Move) -> Gomoku {
    let mut after = game.clone();
    after.play(&chosen).unwrap();
    after
}

fn played(moves: &str) -> Gomoku {
    let mut game = Gomoku::start(&Board::default()).unwrap();
    game.play_text(moves, 0).unwrap();
    game
}

#[test]
fn rows_are_just_the_fives_and_open_fours_that_the_rules_allow_next() {
    let (mut fours, mut threes) = (0, 0);
    let mut engine = Engine::new(1 << 16, 1);
    for (seed, &rule) in (0..9).zip(Rule::ALL.iter().cycle()) {
        let mut board = Board::default();
        (board.size, board.rule) = (9, rule);
        let mut game = Gomoku::start(&board).unwrap();
        while game.status() == Status::Playing {
            let stones =
                |game: &Gomoku| game.legal_moves().into_iter().filter(|it| *it != Move::Pass);
            let fives = |game: &Gomoku| -> Vec<Move> {
                stones(game).filter(|&it| !after(game, it).five().is_empty()).collect()
            };
            let found = rows(&game, game.to_move());
            let nexts = |four| {
                found
                    .iter()
                    .filter(|row| row.is_four() == four)
                    .map(|row| row.next.to_string())
                    .collect::<BTreeSet<_>>()
            };
            assert_eq!(nexts(true), fives(&game).iter().map(Move::to_string).collect());
            for three in found.iter().filter(|row| !row.is_four()) {
                assert!(three.stones.iter().all(|&it| game.stone(it) == Some(game.to_move())));
                assert!(
                    fives(&after(&after(&game, Move::Place(three.next)), Move::Pass)).len() >= 2
                );
            }
            (fours, threes) = (fours + nexts(true).len(), threes + nexts(false).len());
            game = after(&game, engine.choose(&game, 1, seed, &Cancel::default()));
        }
    }
    assert!(fours > 5 && threes > 5, "{fours} fours, {threes} threes");
}

#[test]
fn the_coach_warns_of_an_open_three_or_a_four_unless_the_player_is_ahead() {
    let warned =
        |moves| coach::warning(&played(moves)).map(|it| (it.row.stones.len(), it.is_too_late));
    assert_eq!(warned("h8 a1 i8 a3 k8"), Some((3, false)));
    assert_eq!(warned("h8 a1 i8 a3 j8 a5 k8"), Some((4, true)));
    assert_eq!(warned("h8 g8 i8 a3 j8"), None);
    assert_eq!(warned("h8 g8 i8 a3 j8 a5 k8"), Some((4, false)));
    assert_eq!(warned("h8 h2 i8 i2 a15 j2 j8"), None);
}

#[test]
fn the_decisive_move_is_the_losers_even_if_the_winner_went_wrong_before() {
    // Black lets White's open three stand, White misses the win, and then ignores Black's.
    let moves =
        Gomoku::parse_moves("h8 c3 a15 d3 o15 e3 o1 m13 f3 a8 i8 o10 j8 a11 k8 l8 g8").unwrap();
    let (board, engine) = (Board::default(), &mut Engine::new(1 << 20, 1));
    let found =
        coach::decisive_move(engine, &board, &moves, board.to_move, &Cancel::default()).unwrap();
    assert!([11, 13].contains(&found.index), "{found:?}");
    let line = [&moves[..=found.index], &found.win].concat();
    assert_eq!(played(&Gomoku::write_moves(&line)).status(), Status::Black);
}

#[test]
fn the_ladder_follows_results_and_stays_among_the_strengths() {
    let strength = |results: &[bool]| {
        results.iter().fold(Ladder::default(), |it, &won| it.after(won)).strength()
    };
    assert_eq!(
        [
            strength(&[]),
            strength(&[true]),
            strength(&[true, true, false]),
            strength(&[true, false])
        ],
        [1, 2, 2, 1]
    );
    assert_eq!([strength(&[true; 300]), strength(&[false; 9])], [6, 1]);
}

#[test]
fn the_first_lessons_are_won_by_the_shapes_that_they_teach() {
    let lessons = include_bytes!("../../../assets/gomoku-lessons.glassbox");
    let reasons =
        glassbox_core::open(lessons, &Default::default()).unwrap().pack.levels.into_iter().map(
            |level| {
                let game = Gomoku::start(Gomoku::board_in(&level.board).unwrap()).unwrap();
                let Verdict::Win { moves, .. } =
                    game.solve(Aim::Shortest, &Budget::of_nodes(1_000_000)).verdict
                else {
                    panic!("{}", level.tip)
                };
                hint::explain(&game, moves[0])
            },
        );
    let taught = [
        Reason::Five,
        Reason::Double,
        Reason::Double,
        Reason::Block,
        Reason::FourThree,
        Reason::DoubleThree,
    ];
    assert_eq!(reasons.collect::<Vec<_>>(), taught);
}
