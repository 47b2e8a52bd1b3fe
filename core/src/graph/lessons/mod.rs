//! The lessons on graphs and grids. Each has the name of a game's lesson, after `graph-`.

mod practice;
mod search;
mod space;
mod spanning;
mod worksheet;

pub use search::MOST_CELLS_IN_DETAIL;
pub(crate) use worksheet::{print, road_map, vary};

use super::{Board, NAME};
use crate::Fault;
use crate::recording::{Example, Lesson, Method, wrong_game};

/// The cheapest path has neither the fewest edges nor the greedy ones, and three distances fall.
const ROADS: &str = r#"{"start": "A", "goal": "G",
    "nodes": [["A", 270, 300, 11], ["B", 60, 40, 11], ["C", 60, 560, 13], ["D", 560, 0, 6],
        ["E", 560, 600, 8], ["F", 660, 300, 4], ["G", 1000, 300, 0]],
    "edges": [["A", "B", 3], ["A", "C", 2], ["A", "D", 9], ["A", "E", 4], ["A", "F", 11], ["B", "C", 6],
        ["B", "D", 5], ["C", "E", 7], ["D", "F", 3], ["D", "G", 9], ["E", "F", 5], ["E", "G", 12], ["F", "G", 4]]}"#;

const fn lesson(name: &'static str, methods: &'static [&'static Method]) -> Lesson {
    Lesson { name, game: NAME, methods, sample: ROADS }
}

pub(crate) const ALL: &[Lesson] = &[
    lesson("graph-breadth-first", &[&search::BREADTH_FIRST]),
    lesson("graph-quick-searches", &[&search::DEPTH_FIRST, &search::GREEDY, &search::BEAM]),
    lesson("graph-iterative-deepening", &[&search::ITERATIVE_DEEPENING]),
    lesson("graph-dijkstra", &[&search::DIJKSTRA]),
    lesson("graph-a-star", &[&search::A_STAR]),
    lesson("graph-spanning-tree", &[&spanning::PRIM, &spanning::KRUSKAL]),
];

/// The board and its start.
fn open<'a>(example: &'a Example<'_>) -> Result<(&'a Board, usize), Fault> {
    let board: &Board =
        example.board.downcast_ref().ok_or_else(|| wrong_game(NAME, example.game))?;
    Ok((board, board.needs_start()?))
}
