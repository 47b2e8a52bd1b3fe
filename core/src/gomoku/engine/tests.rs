//! The incremental state against a fresh count, and against the rules themselves.

use proptest::prelude::*;

use super::evaluator::Evaluator;
use super::network::Network;
use super::position::Position;
use super::spots::{PASS, Spots, point_of, spot_of};
use super::threat::Threat;
use crate::Game;
use crate::gomoku::{Board, Gomoku, Point, Rule, Stone};

const KINDS: [Threat; 7] = [
    Threat::TwoThrees,
    Threat::Four,
    Threat::FourAndMore,
    Threat::FourThree,
    Threat::Unstoppable,
    Threat::Five,
    Threat::Suspect,
];

/// The moves of `position`, which began as `empty` with Black to move, as stones set up.
fn set_up(empty: &Board, position: &Position) -> Gomoku {
    let stones = |first| {
        let own = position.moves.iter().skip(first).step_by(2);
        own.filter(|&&spot| spot != PASS).map(|&spot| point_of(spot)).collect()
    };
    let board =
        Board { black: stones(0), white: stones(1), to_move: position.mover, ..empty.clone() };
    Gomoku::start(&board).unwrap()
}

fn compare(game: &Gomoku, position: &mut Position, evaluator: &mut Evaluator) {
    let fresh = Position::of(game);
    assert_eq!(
        (position.hash, position.empty, position.empties),
        (fresh.hash, fresh.empty, fresh.empties)
    );
    for side in [Stone::Black, Stone::White] {
        for kind in KINDS {
            let counted: Spots =
                fresh.empty.into_iter().filter(|&spot| fresh.threat(spot, side) == kind).collect();
            assert_eq!(position.spots(side, kind), counted);
            assert_eq!(position.count(side, kind) as usize, counted.into_iter().count());
        }
        for point in game.empty_points() {
            let five = game.stones.five_through(point, side, game.rule()).is_some();
            assert_eq!(position.threat(spot_of(point), side) == Threat::Five, five);
        }
    }
    let forbidden: Vec<_> =
        game.empty_points().filter(|&point| position.is_forbidden(spot_of(point))).collect();
    assert_eq!(
        forbidden,
        if position.mover == Stone::Black { game.forbidden() } else { Vec::new() }
    );
    let mut fresh_evaluator = Evaluator::new(Network::built_in(), &fresh);
    assert_eq!(evaluator.judge(position).score, fresh_evaluator.judge(&fresh).score);
    assert_eq!(evaluator.nearby(position), fresh_evaluator.nearby(&fresh));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(150))]

    #[test]
    fn playing_and_undoing_agrees_with_a_fresh_count(
        rule in prop::sample::select(Rule::ALL),
        size in 5..=22_u8,
        corner in (0..22_u8, 0..22_u8),
        steps in prop::collection::vec((0..12_u8, 0..9_u8, 0..9_u8), 0..120),
    ) {
        let empty = Board { size, rule, ..Board::default() };
        let mut position = Position::of(&Gomoku::start(&empty).unwrap());
        let mut evaluator = Evaluator::new(Network::built_in(), &position);
        for (action, column, row) in steps {
            let spot = spot_of(Point { column: (corner.0 + column) % size, row: (corner.1 + row) % size });
            match action {
                0 => position.undo(),
                1 => position.play(PASS),
                2 | 3 => compare(&set_up(&empty, &position), &mut position, &mut evaluator),
                _ if position.empty.contains(spot) && position.threat(spot, position.mover) != Threat::Five => {
                    position.play(spot);
                }
                _ => {}
            }
        }
    }
}

#[test]
fn the_portable_functions_are_close_to_the_real_ones() {
    for x in (-200..200_i16).map(|tenths| f32::from(tenths) / 10.0) {
        assert!((super::math::exp(x) / x.exp() - 1.0).abs() < 1e-3, "exp {x}");
        assert!((super::math::rough_exp(x) / x.exp() - 1.0).abs() < 0.04, "rough exp {x}");
        assert!((super::math::ln(x.exp()) - x).abs() < 1e-3, "ln {x}");
    }
}
