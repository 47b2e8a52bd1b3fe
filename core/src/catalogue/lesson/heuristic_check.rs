//! Holding a heuristic against the true distances.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::run::drawn_board;
use super::varied;
use crate::algorithms::distances;
use crate::recording::{
    Cost, Formula, Heuristics, MOST_WORK, Piece, Recorder, Settings, State, StateGraph,
};
use crate::{Board, Cancel, Fault, Level, Side};

/// The boards like the given one that are tried when it has no overestimate itself.
const OTHER_BOARDS: usize = 200;

/// One state of a search, to be drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StatePicture {
    pub board: Board,
    pub pieces: Arc<[Piece]>,
    /// A node of a graph, or in Garden the tile and the side by which water enters it.
    pub place: Option<(usize, Option<Side>)>,
}

/// A state at which a heuristic is too high, which proves that it is not admissible.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overestimate {
    pub picture: StatePicture,
    pub estimate: Cost,
    /// The cost of a way from there to the goal.
    pub distance: Cost,
    /// Whether it was found only on another board than the one given.
    pub is_elsewhere: bool,
}

/// Finding no overestimate says nothing about the boards that were not tried.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeuristicCheck {
    /// The given board's states from which a way to the goal was found.
    pub states: usize,
    /// Whether those are all of them, with their true distances.
    pub is_complete: bool,
    /// How many of them are overestimated.
    pub too_high: usize,
    /// Whether, on the given board, h never falls by more than an edge costs.
    pub is_consistent: bool,
    /// Whether h is below 0 at a goal. A* can then miss the best way even if h is admissible.
    pub is_negative_at_goal: bool,
    /// How many other boards were tried.
    pub other_boards: usize,
    pub overestimate: Option<Overestimate>,
}

impl Heuristics {
    /// Compares the formula in `settings` with the true distance of every state that A* could meet.
    pub fn check(
        &self,
        level: &Level,
        settings: &Settings,
        cancel: &Cancel,
    ) -> Result<HeuristicCheck, Fault> {
        let formula = self.formula(settings)?;
        let mut recorder = Recorder::unwatched(MOST_WORK, cancel);
        let mut check = compare(&(self.graph)(&level.example(), &mut recorder)?, &formula)?;
        let mut board = drawn_board(&mut recorder, level);
        let mut random = level.example().random();
        // The estimates that were given for one graph say nothing of another.
        for _ in 0..if level.board.graph().is_some_and(|it| it.graph().is_some()) {
            0
        } else {
            OTHER_BOARDS
        } {
            if check.overestimate.is_some() || !recorder.spend(0) {
                break;
            }
            let other = Level::new(varied(&board, false, &mut random));
            let Ok(graph) = (self.graph)(&other.example(), &mut recorder) else { continue };
            board = other.board;
            if let Ok(found) = compare(&graph, &formula) {
                check.other_boards += 1;
                check.overestimate =
                    found.overestimate.map(|it| Overestimate { is_elsewhere: true, ..it });
            }
        }
        Ok(check)
    }
}

fn compare(graph: &StateGraph, formula: &Formula) -> Result<HeuristicCheck, Fault> {
    let estimates = graph.quantities.iter().map(|values| formula.estimate(values));
    let estimates: Vec<Cost> = estimates.collect::<Result<_, _>>()?;
    let distances = distances(graph.quantities.len(), graph.edges.iter().copied(), &graph.goals);
    let solvable = || distances.iter().enumerate().filter_map(|(id, it)| Some((id, (*it)?)));
    let too_high = || solvable().filter(|&(id, distance)| estimates[id] > distance);
    // The state nearest to the goal is the easiest to verify by eye, unless it is the goal itself.
    let clearest = too_high().min_by_key(|&(id, distance)| (graph.goals.contains(&id), distance));
    Ok(HeuristicCheck {
        states: solvable().count(),
        is_complete: graph.is_complete,
        too_high: too_high().count(),
        is_consistent: graph
            .edges
            .iter()
            .all(|&(from, to, cost)| estimates[from] <= estimates[to] + cost),
        is_negative_at_goal: graph.goals.iter().any(|&goal| estimates[goal] < 0.into()),
        other_boards: 0,
        overestimate: clearest.and_then(|(id, distance)| {
            let State { board, pieces, place } = (graph.picture)(id);
            let picture = StatePicture { board: Board::from_any(board)?, pieces, place };
            Some(Overestimate { picture, estimate: estimates[id], distance, is_elsewhere: false })
        }),
    })
}
