//! One suite that plays every game at random.

use glassbox_core::garden::Garden;
use glassbox_core::gomoku::Gomoku;
use glassbox_core::{Catalogued, Game, History, Level, Pack, Status};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::shipped::campaign;
use crate::{level, open};

/// Plays, undoes and restarts as `choices` say, checking at each step all that a game must keep to.
fn conforms<G: Catalogued>(level: &Level, choices: &[usize]) {
    let board = G::board_in(&level.board).unwrap();
    let start = G::start(board).unwrap();
    let mut history = History::new(start.clone());
    let mut seen = vec![start.clone()];
    for &choice in choices {
        let (before, legal) = (history.position().clone(), history.position().legal_moves());
        assert_eq!(legal.is_empty(), before.status() != Status::Playing);
        if legal.is_empty() {
            let mut finished = before.clone();
            assert_eq!(finished.play(&start.legal_moves()[0]).unwrap_err().code(), "game-over");
            assert_eq!(finished, before);
        }
        if choice % 61 == 0 {
            seen.extend(history.restart().then(|| start.clone()));
        } else if legal.is_empty() || choice % 7 == 0 {
            seen.truncate(seen.len() - usize::from(history.undo()));
        } else {
            let chosen = legal[choice % legal.len()].clone();
            assert_eq!(chosen.to_string().parse::<G::Move>().unwrap(), chosen);
            seen.extend(
                history.play(chosen, choice as u64).unwrap().map(|_| history.position().clone()),
            );
        }
        assert_eq!(history.position(), seen.last().unwrap());
    }

    let saved = Pack::of(vec![level.saved::<G>(board, history.moves())]);
    for text in [saved.to_text(), saved.levels[0].share_line()] {
        let reopened = open(&text).unwrap();
        assert_eq!(reopened, saved);
        let resumed = History::resume(start.clone(), &reopened.levels[0].moves).unwrap();
        assert_eq!(resumed.position(), history.position());
        assert_eq!(
            reopened.levels[0].replay("", 99).unwrap().snapshot,
            history.position().snapshot()
        );
    }

    for expected in seen.iter().rev().skip(1) {
        assert!(history.undo());
        assert_eq!(history.position(), expected);
    }
    assert!(!history.undo());
    for expected in &seen[1..] {
        assert!(history.redo());
        assert_eq!(history.position(), expected);
    }
}

fn any_level(game: &'static str) -> impl Strategy<Value = Level> {
    proptest::sample::select(campaign(game).levels)
}

fn choices() -> impl Strategy<Value = Vec<usize>> {
    proptest::collection::vec(0..1_000_000_usize, 0..220)
}

fn config() -> Config {
    Config {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

macro_rules! test_each_campaign {
    (; $($game:ident $module:ident),*) => {
        proptest! {
            #![proptest_config(config())]
            $(#[test]
            fn $module(level in any_level(stringify!($module)), choices in choices()) {
                conforms::<glassbox_core::$module::$game>(&level, &choices);
            })*
        }
    };
}
glassbox_core::with_games!(test_each_campaign);

proptest! {
    #![proptest_config(config())]

    #[test]
    fn gomoku_games(size in 5..=22, rule in "freestyle|standard|renju", choices in choices()) {
        conforms::<Gomoku>(&level("gomoku", &format!(r#"{{"size": {size}, "rule": "{rule}"}}"#)), &choices);
    }

    /// A turn re-floods only part of the board, so it is compared with flooding all of it.
    #[test]
    fn water_after_turns_is_that_of_a_fresh_board(level in any_level("garden"), choices in choices()) {
        let mut board = Garden::board_in(&level.board).unwrap().clone();
        let mut garden = Garden::start(&board).unwrap();
        for choice in choices {
            let legal = garden.legal_moves();
            let turn = legal[choice % legal.len()];
            garden.play(&turn).unwrap();
            board.tiles[turn.cell.y][turn.cell.x] = garden.tile(turn.cell);
            match Garden::start(&board) {
                Ok(fresh) => prop_assert_eq!((fresh.snapshot(), fresh.progress()), (garden.snapshot(), garden.progress())),
                Err(fault) => {
                    prop_assert_eq!((fault.code(), garden.status()), ("starts-won", Status::Won));
                    break;
                }
            }
        }
    }
}
