//! Exercises from a player's own games, and when each comes back.

use super::review::{Assessment, MistakeKind, assess, mistakes};
use crate::gomoku::solver::proof::{Method, board_of, find_win};
use crate::gomoku::{Board, Engine, Gomoku, Move, Stone};
use crate::{Budget, Fault, Game};

/// A longer win than this is no fair exercise.
const LONGEST_WIN: u32 = 9;
/// The effort with which a move in an exercise is judged. It is in nodes, so that a move is judged
/// alike on every machine, and as it was when the exercise was made.
pub const JUDGING_NODES: u64 = 700_000;
/// How many of the loser's moves to go back in search of one that could have saved the game.
const MOVES_BACK: usize = 3;

/// What an exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win within the board's `win_in`.
    Win,
    /// Play one move after which no win is found for the opponent.
    Defend,
}

/// An exercise.
#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    /// The position, with the player to move.
    pub board: Board,
    /// What to do.
    pub goal: Goal,
    /// A move that does it.
    pub answer: Move,
    /// The number, from 1, of the move that was played here in the game.
    pub move_number: usize,
    /// That move.
    pub played: Move,
}

/// The exercises in the wins that `sides` missed and the moves by which they lost.
/// `budget` is for each position.
pub fn drills_of(
    board: &Board,
    moves: &[Move],
    sides: &[Stone],
    budget: &Budget,
) -> Result<Vec<Drill>, Fault> {
    let mut positions = vec![Gomoku::start(board)?];
    for played in moves {
        let mut next = positions[positions.len() - 1].clone();
        next.play(played)?;
        positions.push(next);
    }
    let mut engine = Engine::new(4 << 20, 1);
    let assessed: Vec<Assessment> =
        positions.iter().map(|position| assess(&mut engine, position, budget)).collect();
    let known: Vec<_> = assessed.iter().map(Some).collect();
    let mut drills = Vec::new();
    for mistake in mistakes(board.to_move, moves, &known) {
        let drill = |index: usize, goal, answer, win_in| Drill {
            board: Board { win_in, ..board_of(&positions[index]) },
            goal,
            answer,
            move_number: index + 1,
            played: moves[index],
        };
        let found = match mistake.kind {
            _ if !sides.contains(&mistake.side) => None,
            MistakeKind::MissedWin => assessed[mistake.index].win.as_ref().and_then(|proof| {
                let within = proof.within.filter(|&moves| moves <= LONGEST_WIN)?;
                Some(drill(mistake.index, Goal::Win, *proof.line.first()?, Some(within)))
            }),
            MistakeKind::Losing => {
                (0..=mistake.index).rev().step_by(2).take(MOVES_BACK).find_map(|index| {
                    let proof_budget = Budget { nodes: JUDGING_NODES, ..budget.clone() };
                    let is_lost = |played| is_lost_after(&positions[index], played, &proof_budget);
                    let answer = assessed[index].best?;
                    (is_lost(moves[index]) && !is_lost(answer))
                        .then(|| drill(index, Goal::Defend, answer, None))
                })
            }
            MistakeKind::Doubtful => None,
        };
        drills.extend(found);
    }
    Ok(drills)
}

fn is_lost_after(position: &Gomoku, played: Move, budget: &Budget) -> bool {
    let mut next = position.clone();
    next.play(&played).is_ok() && find_win(&next, Method::Threats, budget).proof().is_some()
}

/// When an exercise is next due. Days are counted from any fixed day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Schedule {
    /// The first day on which it is due.
    pub due: i64,
    /// The times that it has been solved since it was last failed.
    pub streak: u8,
}

impl Schedule {
    /// Days until an exercise comes back after one success, two in a row, and so on.
    const INTERVALS: [i64; 5] = [1, 3, 7, 21, 60];

    /// The schedule after an attempt `today`. A failed exercise is due again at once.
    #[must_use]
    pub fn after(self, solved: bool, today: i64) -> Self {
        if !solved {
            return Self { due: today, streak: 0 };
        }
        let interval = Self::INTERVALS[usize::from(self.streak).min(Self::INTERVALS.len() - 1)];
        Self { due: today + interval, streak: self.streak.saturating_add(1) }
    }
}
