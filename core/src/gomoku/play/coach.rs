//! Help for a beginner: an opponent who follows their results, warnings, and what decided a game.

use serde::{Deserialize, Serialize};

use crate::gomoku::proof::{Method, find_win};
use crate::gomoku::rows::{Row, rows};
use crate::gomoku::{Board, Engine, Gomoku, Move, Stone};
use crate::{Budget, Cancel, Game, Status};

/// The nodes for the proof of each position, and for the engine's choice of a better move.
const PROOF_NODES: u64 = 60_000;
const ENGINE_NODES: u64 = 40_000;

/// Where a player stands against the computer. Each strength has two steps, so that one result does
/// not always change the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder(u8);

impl Default for Ladder {
    /// One win away from the second opponent.
    fn default() -> Self {
        Self(1)
    }
}

impl Ladder {
    fn step(self) -> u8 {
        self.0.min(2 * Engine::STRENGTHS.end() - 1)
    }

    /// The strength of the next opponent.
    pub fn strength(self) -> u8 {
        self.step() / 2 + 1
    }

    /// A step up after a win, or down after a loss.
    pub fn after(self, won: bool) -> Self {
        Self(if won { self.step() + 1 } else { self.step().saturating_sub(1) })
    }
}

/// A threat that the side to move faces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The most urgent row.
    pub row: Row,
    /// Whether five is threatened on two points, so that no block helps.
    pub is_too_late: bool,
}

/// The threat that the side to move must answer. There is none if they can win sooner.
pub fn warning(game: &Gomoku) -> Option<Warning> {
    let theirs = rows(game, game.to_move().other());
    let row = theirs.first()?.clone();
    let is_too_late = theirs.iter().any(|other| other.is_four() && other.next != row.next);
    let is_ahead =
        rows(game, game.to_move()).first().is_some_and(|own| own.stones.len() >= row.stones.len());
    (game.status() == Status::Playing && !is_ahead).then_some(Warning { row, is_too_late })
}

/// The loser's move after which the winner had a proven win, and had one at each turn to the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DecisiveMove {
    /// Its place in the game, from 0.
    pub index: usize,
    /// The proven win that follows it.
    pub win: Vec<Move>,
    /// The engine's choice in its place, if no win is found after that.
    pub better: Option<Move>,
}

/// What decided a game that `winner` won. `None` if it ended with no win proven.
pub fn decisive_move(
    engine: &mut Engine,
    board: &Board,
    moves: &[Move],
    winner: Stone,
    cancel: &Cancel,
) -> Option<DecisiveMove> {
    let mut positions = vec![Gomoku::start(board).ok()?];
    for played in moves {
        let mut next = positions.last()?.clone();
        next.play(played).ok()?;
        positions.push(next);
    }
    let budget = |nodes| Budget::of_nodes(nodes).stopped_by(cancel);
    let win = |game: &Gomoku| find_win(game, Method::Threats, &budget(PROOF_NODES)).proof();
    let is_winners_turn =
        |game: &Gomoku| game.to_move() == winner && game.status() == Status::Playing;
    let turns = positions[1..].iter().enumerate().rev().filter(|(_, game)| is_winners_turn(game));
    let (index, proof) = turns.map_while(|(index, game)| Some((index, win(game)?))).last()?;
    let holds = |better: &Move| {
        let mut after = positions[index].clone();
        *better != moves[index] && after.play(better).is_ok() && win(&after).is_none()
    };
    let better =
        engine.think(&positions[index], &budget(ENGINE_NODES), 1, |_| {}).best().filter(holds);
    Some(DecisiveMove { index, win: proof.line, better })
}
