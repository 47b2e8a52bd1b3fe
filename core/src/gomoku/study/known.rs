//! What the trees of studies and games say of one position.

use super::PositionQuery;
use crate::Game;
use crate::gomoku::record::{Edit, GameRecord, Mark};
use crate::gomoku::{Board, Gomoku, Move, Point};

/// A move that some trees go on with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// The move. Of those that are alike by symmetry, it is the one that was met first.
    pub played: Move,
    /// The trees that have it, by their places among those that were searched.
    pub sources: Vec<usize>,
}

/// Everything is turned to fit the position. A label or a comment is its writer's word, and proves nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Known {
    /// In the order of the trees.
    pub continuations: Vec<Continuation>,
    /// Texts on the board. A point has more than one if the trees disagree.
    pub labels: Vec<(Point, String)>,
    /// Shapes on the board.
    pub marks: Vec<(Point, Mark)>,
    /// Each with the place of its tree.
    pub comments: Vec<(usize, String)>,
}

impl Known {
    /// Looks up `position` in those of `records` that have its size and rule.
    pub fn of<'a>(position: &Gomoku, records: impl IntoIterator<Item = &'a GameRecord>) -> Self {
        let (query, size, mut known) =
            (PositionQuery::new(position), position.size(), Self::default());
        let is_alike = |one: Point, other: Point| {
            query.alike(Move::Place(one)).any(|it| it == Move::Place(other))
        };
        for (source, record) in records.into_iter().enumerate() {
            let tree = &record.tree;
            for (node, turn) in query.find_in_tree(record) {
                let next = tree
                    .children(node)
                    .filter_map(|child| query.turned_back_by(tree.played(child)?, turn));
                next.for_each(|played| known.add_continuation(&query, played, source));
                let back =
                    |point: Point| point.cell(size).map(|_| turn.inverse().apply(point, size));
                for (point, text) in
                    tree.labels(node).filter_map(|(point, text)| Some((back(point)?, text)))
                {
                    if !known.labels.iter().any(|label| label.1 == text && is_alike(label.0, point))
                    {
                        known.labels.push((point, text.to_owned()));
                    }
                }
                for (point, mark) in
                    tree.marks(node).filter_map(|(point, mark)| Some((back(point)?, mark)))
                {
                    if !known.marks.iter().any(|other| is_alike(other.0, point)) {
                        known.marks.push((point, mark));
                    }
                }
                let comment = tree.comment(node);
                if !comment.is_empty() && known.comments.iter().all(|other| other.1 != comment) {
                    known.comments.push((source, comment.to_owned()));
                }
            }
        }
        known
    }

    fn add_continuation(&mut self, query: &PositionQuery, played: Move, source: usize) {
        let alike: Vec<Move> = query.alike(played).collect();
        match self.continuations.iter_mut().find(|known| alike.contains(&known.played)) {
            Some(known) if known.sources.last() == Some(&source) => {}
            Some(known) => known.sources.push(source),
            None => self.continuations.push(Continuation { played, sources: vec![source] }),
        }
    }

    /// The moves of the continuations.
    pub fn moves(&self) -> Vec<Move> {
        self.continuations.iter().map(|it| it.played).collect()
    }
}

/// Adds the line of `moves` from `board` to `study`, after the last of its positions that the study
/// has and turned to fit there. Gives the edits and the study's moves to the end of the line, unless
/// the study has none of its positions.
pub fn edit_adding_line(
    study: &GameRecord,
    board: &Board,
    moves: &[Move],
) -> Option<(Vec<Edit>, Vec<Move>)> {
    let mut positions = vec![Gomoku::start(board).ok()?];
    for played in moves {
        let mut next = positions.last()?.clone();
        next.play(played).ok()?;
        positions.push(next);
    }
    positions.iter().enumerate().rev().find_map(|(played, position)| {
        let (node, turn) = *PositionQuery::new(position).find_in_tree(study).first()?;
        let rest: Vec<Move> =
            moves[played..].iter().map(|&it| turn.apply_to_move(it, board.size)).collect();
        Some((study.edit_adding(node, &rest), [study.tree.line_to(node), rest].concat()))
    })
}
