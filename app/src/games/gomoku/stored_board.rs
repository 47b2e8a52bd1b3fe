//! A board as the archive, the training deck and a saved game store it.

use glassbox_core::gomoku::{Board, Goal, Point, Rule, Stone};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct StoredBoard {
    size: u8,
    rule: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    black: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    white: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    white_to_move: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_in: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<String>,
}

impl Default for StoredBoard {
    fn default() -> Self {
        Self::of(&Board::default())
    }
}

impl StoredBoard {
    pub(crate) fn of(board: &Board) -> Self {
        let names = |points: &[Point]| points.iter().map(Point::to_string).collect();
        Self {
            size: board.size,
            rule: board.rule.name().to_owned(),
            black: names(&board.black),
            white: names(&board.white),
            white_to_move: board.to_move == Stone::White,
            win_in: board.win_in,
            goal: board.goal.map(|goal| goal.name().to_owned()),
        }
    }

    pub(crate) fn board(&self) -> Board {
        let points = |names: &[String]| names.iter().filter_map(|name| name.parse().ok()).collect();
        let mut board = Board::default();
        board.size = self.size;
        board.rule = *Rule::ALL.iter().find(|it| it.name() == self.rule).unwrap_or(&board.rule);
        board.black = points(&self.black);
        board.white = points(&self.white);
        board.to_move = if self.white_to_move { Stone::White } else { Stone::Black };
        board.win_in = self.win_in;
        board.goal = Goal::ALL.into_iter().find(|goal| self.goal.as_deref() == Some(goal.name()));
        board
    }
}
