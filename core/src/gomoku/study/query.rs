//! Finding a position in a game or a tree, turned or mirrored and reached in any order.
//!
//! There is no index to build or keep. A line is dropped at its first stone that fits none of the
//! position's eight images, which for most lines is among the first three.

use crate::gomoku::record::{GameRecord, NodeId};
use crate::gomoku::symmetry::Symmetry;
use crate::gomoku::{Board, Gomoku, Move, Point, Rule, Stone};

/// A position to look for.
#[derive(Clone, Debug)]
pub struct PositionQuery {
    size: u8,
    rule: Rule,
    stones: usize,
    to_move: Stone,
    /// For each point and colour, a bit for each image of the position that has such a stone.
    images: Vec<[u8; 2]>,
    /// A bit for each image that is the position itself.
    own_images: u8,
}

/// How far a line has come towards the position.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    /// A bit for each image that has all the line's stones. It is never 0.
    pub(super) fitting: u8,
    missing: usize,
    mover: Stone,
}

fn symmetries(bits: u8) -> impl Iterator<Item = Symmetry> {
    Symmetry::ALL.into_iter().enumerate().filter(move |it| bits >> it.0 & 1 == 1).map(|it| it.1)
}

impl PositionQuery {
    /// A query for the stones, the turn and the rule of `position`.
    pub fn new(position: &Gomoku) -> Self {
        let (size, rule, to_move) = (position.size(), position.rule(), position.to_move());
        let images = vec![[0; 2]; usize::from(size).pow(2)];
        let mut query = Self { size, rule, stones: 0, to_move, images, own_images: u8::MAX };
        let stones =
            || position.stones.points().filter_map(|point| Some((point, position.stone(point)?)));
        for (point, stone) in stones() {
            query.stones += 1;
            for (bit, symmetry) in Symmetry::ALL.into_iter().enumerate() {
                if let Some(index) = query.index(symmetry.apply(point, size)) {
                    query.images[index][stone as usize] |= 1 << bit;
                }
            }
        }
        query.own_images =
            stones().fold(u8::MAX, |bits, (point, stone)| bits & query.images_with(point, stone));
        query
    }

    fn index(&self, point: Point) -> Option<usize> {
        point.cell(self.size).map(|cell| cell.index(self.size.into()))
    }

    fn images_with(&self, point: Point, stone: Stone) -> u8 {
        self.index(point).map_or(0, |index| self.images[index][stone as usize])
    }

    pub(super) fn start(&self, board: &Board) -> Option<Progress> {
        let missing = self.stones.checked_sub(board.black.len() + board.white.len())?;
        let mut fitting =
            if (board.size, board.rule) == (self.size, self.rule) { u8::MAX } else { 0 };
        for (points, stone) in [(&board.black, Stone::Black), (&board.white, Stone::White)] {
            points.iter().for_each(|&point| fitting &= self.images_with(point, stone));
        }
        (fitting != 0).then_some(Progress { fitting, missing, mover: board.to_move })
    }

    pub(super) fn after(
        &self,
        Progress { mut fitting, mut missing, mover }: Progress,
        played: Move,
    ) -> Option<Progress> {
        if let Move::Place(point) = played {
            missing = missing.checked_sub(1)?;
            fitting &= self.images_with(point, mover);
        }
        (fitting != 0).then_some(Progress { fitting, missing, mover: mover.other() })
    }

    pub(super) fn is_reached(&self, progress: Progress) -> bool {
        progress.missing == 0 && progress.mover == self.to_move
    }

    /// The nodes of `record` that have the position, each with the turn that takes the query there.
    pub(super) fn find_in_tree(&self, record: &GameRecord) -> Vec<(NodeId, Symmetry)> {
        let start = self.start(&record.board).filter(|_| !record.is_rule_unknown);
        let (mut waiting, mut found) =
            (Vec::from_iter(start.map(|it| (NodeId::ROOT, it))), Vec::new());
        while let Some((node, progress)) = waiting.pop() {
            if self.is_reached(progress) {
                found.extend(symmetries(progress.fitting).next().map(|turn| (node, turn)));
                continue;
            }
            let (tree, older) = (&record.tree, waiting.len());
            waiting.extend(
                tree.children(node)
                    .filter_map(|child| Some((child, self.after(progress, tree.played(child)?)?))),
            );
            waiting[older..].reverse();
        }
        found
    }

    /// A move of a line whose `fitting` images have the position, as it lies in the query.
    pub(super) fn turned_back(&self, played: Move, fitting: u8) -> Option<Move> {
        self.turned_back_by(played, symmetries(fitting).next()?).map(|played| self.usual(played))
    }

    /// `None` for a move that is off the board or on a stone, as after the end of a game.
    pub(super) fn turned_back_by(&self, played: Move, turn: Symmetry) -> Option<Move> {
        let Move::Place(point) = played else { return Some(Move::Pass) };
        let is_empty = |index: usize| {
            self.images[index].iter().all(|bits| symmetries(*bits).all(|it| it != turn))
        };
        self.index(point).filter(|&index| is_empty(index))?;
        Some(Move::Place(turn.inverse().apply(point, self.size)))
    }

    /// The moves that are alike to `played` by the position's own symmetry. Some may be repeated.
    pub fn alike(&self, played: Move) -> impl Iterator<Item = Move> {
        symmetries(self.own_images).map(move |turn| turn.apply_to_move(played, self.size))
    }

    /// The one of the moves [alike](Self::alike) to `played` that the books draw: towards the top right.
    pub fn usual(&self, played: Move) -> Move {
        let height = |played: &Move| {
            if let Move::Place(it) = played { (it.column + it.row, it.row) } else { (0, 0) }
        };
        self.alike(played).max_by_key(height).unwrap_or(played)
    }
}
