//! Judging each position of a game, and finding the moves that changed its course.

use crate::gomoku::solver::proof::{Method, Proof, find_win};
use crate::gomoku::{Engine, Gomoku, Move, Stone};
use crate::{Budget, Game, Status};

/// The prover is asked only when the engine gives the mover this chance, which saves most of the work.
const WORTH_PROVING: f32 = 0.95;
/// With this chance a side is taken to be still winning, next to a position where that is proven.
const STILL_WINNING: f32 = 0.8;
/// The prover's nodes for each of the engine's.
const PROOF_EFFORT: u64 = 6;
/// A move that loses this much of its side's chance is called doubtful.
const DOUBTFUL_DROP: f32 = 0.25;

/// What is known of one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// Black's chance of winning. It is an opinion, unless `win` is there or the game is over.
    pub black_chance: f32,
    /// The engine's move, or the first of the proof. `None` if the game is over.
    pub best: Option<Move>,
    /// A proven win for the side to move.
    pub win: Option<Proof>,
}

impl Assessment {
    /// The assessment of a position that the side to move wins by `proof`.
    pub fn proven(proof: Proof) -> Self {
        let black_chance = if proof.winner == Stone::Black { 1.0 } else { 0.0 };
        Self { black_chance, best: proof.line.first().copied(), win: Some(proof) }
    }

    /// The chance that `side` wins.
    pub fn chance_of(&self, side: Stone) -> f32 {
        side.convert_chance(self.black_chance)
    }
}

/// Assesses `position`. The engine gets `budget`, and the prover a few times as much.
pub fn assess(engine: &mut Engine, position: &Gomoku, budget: &Budget) -> Assessment {
    let thought = engine.think(position, budget, 1, |_| {});
    let Some(line) = thought.lines.first() else {
        let black_chance = match position.status() {
            Status::Black => 1.0,
            Status::White => 0.0,
            _ => 0.5,
        };
        return Assessment { black_chance, best: None, win: None };
    };
    if line.chance >= WORTH_PROVING {
        let nodes = budget.nodes.saturating_mul(PROOF_EFFORT);
        let finding = find_win(position, Method::Threats, &Budget { nodes, ..budget.clone() });
        if let Some(proof) = finding.proof() {
            return Assessment::proven(proof);
        }
    }
    let black_chance = position.to_move().convert_chance(line.chance);
    Assessment { black_chance, best: Some(line.first), win: None }
}

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    /// The mover had a proven win, and after this move none is found.
    MissedWin,
    /// After this move the opponent has a proven win, and before it none was found.
    Losing,
    /// The engine's opinion of the mover's chance fell sharply.
    Doubtful,
}

/// A move that changed the course of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The move's place in the game, from 0.
    pub index: usize,
    /// Who played it.
    pub side: Stone,
    /// What was wrong.
    pub kind: MistakeKind,
}

/// The mistakes among `moves`, of which `first` plays the first. `assessments` has one entry for
/// the start and one after each move, and `None` for a position that is not yet assessed.
pub fn mistakes(first: Stone, moves: &[Move], assessments: &[Option<&Assessment>]) -> Vec<Mistake> {
    let at = |index: usize| assessments.get(index).copied().flatten();
    let is_won = |index: usize| at(index).is_some_and(|it| it.win.is_some());
    let mut found = Vec::new();
    for (index, &played) in moves.iter().enumerate() {
        let Some((before, after)) = at(index).zip(at(index + 1)) else { continue };
        let side = if index % 2 == 0 { first } else { first.other() };
        let drop = before.chance_of(side) - after.chance_of(side);
        let was_lost = index.checked_sub(1).is_some_and(|previous| {
            // A win that the opponent has just let slip no longer counts.
            is_won(previous) && before.chance_of(side) <= 1.0 - STILL_WINNING
        });
        let kind = if before.win.is_some() {
            let still_wins = before.best == Some(played) || after.chance_of(side) > 0.99;
            let next_is_won = is_won(index + 2) && after.chance_of(side) >= STILL_WINNING;
            (!still_wins && !next_is_won).then_some(MistakeKind::MissedWin)
        } else if after.win.is_some() && !was_lost {
            Some(MistakeKind::Losing)
        } else {
            (drop >= DOUBTFUL_DROP && before.best != Some(played)).then_some(MistakeKind::Doubtful)
        };
        found.extend(kind.map(|kind| Mistake { index, side, kind }));
    }
    found
}
