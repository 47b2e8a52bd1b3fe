//! An algorithm that a lesson teaches, and what it finds.

use serde::{Deserialize, Serialize};

use super::{Cost, Example, Experiment, Piece, Recorder, Settings};
use crate::Fault;

/// One topic, with the small level that makes its point.
#[derive(Debug)]
pub struct Lesson {
    pub name: &'static str,
    pub game: &'static str,
    pub methods: &'static [&'static Method],
    /// The board, as in files.
    pub(crate) sample: &'static str,
}

/// How a method's nodes are related.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// It has none.
    None,
    /// Several low trees.
    Forest,
    /// A tree that is drawn beside the board.
    Tree,
    /// A tree of positions, which needs more room than the board.
    Search,
    /// Layers, with arrows that point down.
    Graph,
    /// A table with these columns stands beside the board.
    Table(&'static [&'static str]),
}

/// One algorithm.
#[derive(Debug)]
pub struct Method {
    pub name: &'static str,
    /// What it counts. The first is its work, by which races are judged.
    pub counters: [&'static str; 3],
    pub shape: Shape,
    /// What its [`Row`](super::Row) is, if it has one.
    pub row: Option<&'static str>,
    pub experiment: Experiment,
    /// The columns of the table in which a pupil traces it. It has none if that cannot be done.
    pub trace: &'static [&'static str],
    /// The names of the methods that answer the same question.
    pub(crate) rivals: &'static [&'static str],
    pub(crate) run: fn(&Example<'_>, &Settings, &mut Recorder) -> Result<Answer, Fault>,
}

/// What an algorithm found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// Some parts of the board, in rising order.
    Parts(Vec<usize>),
    /// For each part, the one that stands for its set.
    Sets(Vec<usize>),
    /// The board afterwards.
    Pieces(Vec<Piece>),
    /// The best move, and the position's worth to the side that makes it.
    Worth { best: String, value: i32 },
    /// The move that did best in random games, which proves nothing.
    Favourite(String),
    /// Several moves did equally well in random games.
    Tie(Vec<String>),
    /// The quarter turns that bring water to one tree.
    Route { turns: usize, moves: String },
    /// The names along a path from the start to the goal, and the sum of its weights.
    Path { cost: Cost, nodes: Vec<String> },
    /// With no goal, the number of nodes that were reached.
    Reached(usize),
    /// It is proven that no path leads to the goal.
    NoPath,
    /// A minimum spanning tree's weight, or `None` if the graph is in several parts.
    Tree(Option<Cost>),
    /// A new board was made, which these moves win.
    Made(String),
    /// Moves that win.
    Win(String),
    /// It is proven that none do.
    Loss,
    /// The method found nothing, which proves nothing.
    Nothing,
    /// The limit on work came first.
    Unfinished,
}

/// The names of the lessons and methods for graphs and grids start with this.
pub(crate) const ON_GRAPH: &str = "graph-";

impl Method {
    /// What files and the command line call it, on whichever board.
    pub fn algorithm(&self) -> &'static str {
        self.name.strip_prefix(ON_GRAPH).unwrap_or(self.name)
    }
}
