//! Which sides the computer plays, and how it finds its moves.

use std::time::Duration;

use glassbox_core::Budget;
use glassbox_core::gomoku::{Engine, Gomoku, Move, Stone};
use serde::{Deserialize, Serialize};

use crate::game_ui::{MoveTask, SavedField};
use crate::platform::i18n;
use crate::platform::random::fresh_seed;

const TABLE_BYTES: usize = 16 << 20;
const THINKING_TIME: Duration = Duration::from_millis(1200);

/// The computer's strength on each side that it plays.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Players {
    pub(super) black: Option<u8>,
    pub(super) white: Option<u8>,
}

impl SavedField for Players {
    const NAME: &str = "computer";
}

impl Players {
    fn strength(self, stone: Stone) -> Option<u8> {
        let strength = if stone == Stone::Black { self.black } else { self.white };
        strength
            .map(|strength| strength.clamp(*Engine::STRENGTHS.start(), *Engine::STRENGTHS.end()))
    }

    /// In a puzzle the computer defends, whatever the level says.
    pub(super) fn is_computer(self, stone: Stone, game: &Gomoku) -> bool {
        game.puzzle().map_or(self.strength(stone).is_some(), |(attacker, _)| attacker != stone)
    }

    /// What to call whoever plays `stone`.
    pub(super) fn name(self, stone: Stone) -> String {
        let side = super::side_name(stone);
        let player = match (self.strength(stone), self.strength(stone.other())) {
            (Some(strength), _) => i18n::get(&format!("strength-{strength}")),
            (None, Some(_)) => tr!("gomoku-you"),
            (None, None) => return side,
        };
        tr!("gomoku-played-by", side = side, player = player)
    }

    /// The computer's move on its turn, or else its best advice to the player.
    pub(super) fn move_task(self, game: &Gomoku) -> MoveTask<Move> {
        let game = game.clone();
        Box::new(move |cancel| {
            let budget = Budget::of_time(THINKING_TIME).stopped_by(cancel);
            match (game.puzzle(), self.strength(game.to_move())) {
                (Some(_), _) => game.defence(&budget),
                (None, Some(strength)) => {
                    new_engine().choose(&game, strength, fresh_seed(), cancel)
                }
                (None, None) => {
                    new_engine().think(&game, &budget, 1, |_| {}).best().unwrap_or(Move::Pass)
                }
            }
        })
    }
}

/// An engine that leaves one core for the window.
pub(super) fn new_engine() -> Engine {
    Engine::new(
        TABLE_BYTES,
        std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).clamp(1, 4)),
    )
}
