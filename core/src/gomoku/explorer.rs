//! Finding a position among many games, turned or mirrored and reached in any order.
//!
//! There is no index to build or keep. A game is dropped at its first stone that fits none of the
//! position's eight images, which for most games is among the first three.

use super::symmetry::Symmetry;
use super::{Board, Gomoku, Move, Point, Stone};
use crate::Status;

/// A position to look for.
#[derive(Clone, Debug)]
pub struct PositionQuery {
    size: u8,
    stones: usize,
    to_move: Stone,
    /// For each point and colour, a bit for each image of the position that has such a stone.
    images: Vec<[u8; 2]>,
}

/// Where a game reaches the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occurrence {
    /// The moves played before it.
    pub moves: usize,
    /// The move played next, as it lies in the query. Of moves that are alike by the position's
    /// own symmetry, it is always the same one.
    pub next: Option<Move>,
}

impl PositionQuery {
    /// A query for the stones and the turn of `position`.
    pub fn new(position: &Gomoku) -> Self {
        let size = position.size();
        let images = vec![[0; 2]; usize::from(size).pow(2)];
        let mut query = Self { size, stones: 0, to_move: position.to_move(), images };
        for point in position.stones.points() {
            let Some(stone) = position.stone(point) else { continue };
            query.stones += 1;
            for (bit, symmetry) in Symmetry::ALL.into_iter().enumerate() {
                if let Some(index) = query.index(symmetry.apply(point, size)) {
                    query.images[index][stone as usize] |= 1 << bit;
                }
            }
        }
        query
    }

    fn index(&self, point: Point) -> Option<usize> {
        point.cell(self.size).map(|cell| cell.index(self.size.into()))
    }

    fn images_with(&self, point: Point, stone: Stone) -> u8 {
        self.index(point).map_or(0, |index| self.images[index][stone as usize])
    }

    /// Where the game of `moves` from `board` reaches the position, if it does.
    pub fn find_in(&self, board: &Board, moves: &[Move]) -> Option<Occurrence> {
        let mut missing = self.stones.checked_sub(board.black.len() + board.white.len())?;
        let mut fitting = if board.size == self.size { u8::MAX } else { 0 };
        for (points, stone) in [(&board.black, Stone::Black), (&board.white, Stone::White)] {
            for &point in points {
                fitting &= self.images_with(point, stone);
            }
        }
        let mut mover = board.to_move;
        let mut played = 0;
        while fitting != 0 && (missing > 0 || mover != self.to_move) {
            if let Move::Place(point) = *moves.get(played)? {
                missing = missing.checked_sub(1)?;
                fitting &= self.images_with(point, mover);
            }
            mover = mover.other();
            played += 1;
        }
        let next = moves.get(played).and_then(|&next| self.turned_back(next, fitting));
        (fitting != 0).then_some(Occurrence { moves: played, next })
    }

    fn turned_back(&self, next: Move, fitting: u8) -> Option<Move> {
        let Move::Place(point) = next else { return Some(Move::Pass) };
        self.index(point)?;
        let images = Symmetry::ALL.into_iter().enumerate().filter(|it| fitting >> it.0 & 1 == 1);
        // The books draw openings towards the top right.
        let points = images.map(|(_, symmetry)| symmetry.inverse().apply(point, self.size));
        points.max_by_key(|point| (point.column + point.row, point.row)).map(Move::Place)
    }
}

/// How the games with one next move ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveScore {
    /// The move.
    pub played: Move,
    /// All its games, unfinished ones included.
    pub games: u32,
    /// Those that Black won.
    pub black: u32,
    /// Those that White won.
    pub white: u32,
    /// Those that were drawn.
    pub draws: u32,
}

/// The score of each next move among `games`, the most played first.
pub fn score_moves(games: impl IntoIterator<Item = (Move, Status)>) -> Vec<MoveScore> {
    let mut scores: Vec<MoveScore> = Vec::new();
    for (played, result) in games {
        let index = scores.iter().position(|score| score.played == played).unwrap_or_else(|| {
            scores.push(MoveScore { played, games: 0, black: 0, white: 0, draws: 0 });
            scores.len() - 1
        });
        let score = &mut scores[index];
        score.games += 1;
        match result {
            Status::Black => score.black += 1,
            Status::White => score.white += 1,
            Status::Draw => score.draws += 1,
            _ => {}
        }
    }
    scores.sort_by_key(|score| std::cmp::Reverse(score.games));
    scores
}
