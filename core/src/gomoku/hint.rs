//! Why a hinted move is the one to play.

use super::rows::{Row, rows};
use super::{Gomoku, Move};
use crate::Game;

/// What a winning move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It makes five.
    Five,
    /// It stops the opponent's five.
    Block,
    /// It threatens five on one point.
    Four,
    /// It threatens five on several.
    Double,
    /// It makes a four and an open three.
    FourThree,
    /// It makes an open three.
    Three,
    /// It makes two open threes.
    DoubleThree,
    /// Only the search knows that it wins.
    Search,
}

impl Reason {
    /// The name of the technique that finds the move, or `None` if only the search does.
    pub fn technique(self) -> Option<&'static str> {
        Some(match self {
            Self::Five => "five",
            Self::Block => "block",
            Self::Four => "four",
            Self::Double => "open-four",
            Self::FourThree => "four-three",
            Self::Three => "open-three",
            Self::DoubleThree => "double-three",
            Self::Search => return None,
        })
    }
}

/// What `played`, which wins from `game`, does there.
pub fn explain(game: &Gomoku, played: Move) -> Reason {
    let (mut after, side) = (game.clone(), game.to_move());
    let (Move::Place(point), Ok(_)) = (played, after.play(&played)) else { return Reason::Search };
    if !after.five().is_empty() {
        return Reason::Five;
    }
    if rows(game, side.other()).iter().any(|row| row.is_four() && row.next == point) {
        return Reason::Block;
    }
    let (fours, mut threes): (Vec<_>, Vec<_>) =
        rows(&after, side).into_iter().partition(Row::is_four);
    // A three in the line of a four is part of that four.
    let is_apart = |one: &Row, other: &Row| {
        one.stones.iter().filter(|it| other.stones.contains(it)).count() < 2
    };
    threes.retain(|three| {
        three.stones.contains(&point) && fours.iter().all(|four| is_apart(three, four))
    });
    match (fours.first(), threes.first()) {
        (Some(four), _) if fours.iter().any(|other| other.next != four.next) => Reason::Double,
        (Some(_), Some(_)) => Reason::FourThree,
        (Some(_), None) => Reason::Four,
        (None, Some(three)) if threes.iter().any(|other| is_apart(three, other)) => {
            Reason::DoubleThree
        }
        (None, Some(_)) => Reason::Three,
        (None, None) => Reason::Search,
    }
}
