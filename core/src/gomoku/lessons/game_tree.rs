//! The tree that minimax searches: which moves it has, in which order, and what its leaves are worth.

use super::position::{Position, name, require_playing};
use crate::gomoku::{Point, Stone};
use crate::recording::{Example, MOST_WORK, Method, Recorder, Settings};
use crate::{Cancel, Fault};

/// What five in a row is worth. Every other score is nearer to 0.
pub(super) const FIVE: i32 = 100;

#[derive(Clone, Copy)]
pub(super) enum Leaf {
    Typed(i32),
    Five(Stone, i32),
    Scored(i32),
}

impl Leaf {
    pub(super) fn value(self) -> i32 {
        let (Self::Typed(value) | Self::Five(_, value) | Self::Scored(value)) = self;
        value
    }
}

pub(super) struct GameTree<'a> {
    pub(super) position: Position,
    pub(super) settings: &'a Settings,
    /// The side that wants a high value.
    pub(super) max: Stone,
    pub(super) best_first: bool,
}

impl<'a> GameTree<'a> {
    pub(super) fn open(
        example: &Example<'_>,
        settings: &'a Settings,
        recorder: &mut Recorder,
        best_first: bool,
    ) -> Result<Self, Fault> {
        let (position, game) = Position::open(example, recorder)?;
        require_playing(&game)?;
        Ok(Self { position, settings, max: game.to_move(), best_first })
    }

    pub(super) fn to_move(&self) -> Stone {
        if self.position.line.len().is_multiple_of(2) { self.max } else { self.max.other() }
    }

    fn line(&self) -> String {
        self.position.line.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
    }

    /// The moves to try, in order. A leaf has none.
    pub(super) fn moves(&mut self) -> Vec<Point> {
        let breadth = self.settings.branching.get(self.position.line.len());
        let Some(&breadth) = breadth.filter(|_| self.position.winner().is_none()) else {
            return Vec::new();
        };
        let mut moves = self.position.promising(self.to_move(), breadth);
        if !self.best_first {
            let order = self.settings.orders.get(&self.line()).map_or(&[][..], Vec::as_slice);
            moves.sort_by_cached_key(|&point| {
                let chosen = order.iter().position(|listed| *listed == point.to_string());
                (chosen.unwrap_or(order.len()), self.position.part(point))
            });
        }
        moves
    }

    pub(super) fn leaf(&self) -> Leaf {
        if let Some(&value) = self.settings.leaves.get(&self.line()) {
            return Leaf::Typed(value);
        }
        match self.position.winner() {
            Some(side) => Leaf::Five(side, if side == self.max { FIVE } else { -FIVE }),
            None => Leaf::Scored(self.position.score(self.max).clamp(1 - FIVE, FIVE - 1)),
        }
    }

    fn list(&mut self, parent: Option<usize>, nodes: &mut Vec<TreeNode>) {
        let (id, side, moves) = (nodes.len(), self.to_move(), self.moves());
        nodes.push(TreeNode {
            parent,
            depth: self.position.line.len(),
            line: self.line(),
            name: self.position.line.last().copied().map(name).unwrap_or_default(),
            value: moves.is_empty().then(|| self.leaf().value()),
        });
        for point in moves {
            self.position.place(point, side);
            self.list(Some(id), nodes);
            self.position.take_back();
        }
    }
}

/// One position of the whole tree, before any search.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "not part of the documented interface")]
pub struct TreeNode {
    pub parent: Option<usize>,
    pub depth: usize,
    /// Its key in the [`Settings`].
    pub line: String,
    /// The move that led here, as lessons write it.
    pub name: String,
    /// Only a leaf has one.
    pub value: Option<i32>,
}

pub(crate) fn game_tree(
    method: &Method,
    example: &Example<'_>,
    settings: &Settings,
) -> Result<Vec<TreeNode>, Fault> {
    settings.check(method.experiment)?;
    let mut recorder = Recorder::unwatched(MOST_WORK, &Cancel::default());
    let best_first = method.name == super::minimax::BEST_FIRST.name;
    let mut nodes = Vec::new();
    GameTree::open(example, settings, &mut recorder, best_first)?.list(None, &mut nodes);
    Ok(nodes)
}
