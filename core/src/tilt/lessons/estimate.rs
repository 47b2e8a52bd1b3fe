//! What a heuristic may know of a Tilt board.

use rustc_hash::FxHashMap;

use super::{open, pieces};
use crate::recording::{Example, Heuristics, Recorder, State, StateGraph};
use crate::tilt::{Push, Square, Tilt};
use crate::{Fault, Game, Side};

/// A tilt clears one colour at most, so `colours` never overestimates the tilts to come.
pub(super) const HEURISTICS: Heuristics = Heuristics {
    quantities: &["colours", "blocks", "most", "rows", "columns"],
    presets: &["colours", "0", "blocks", "blocks / 3", "2 * colours"],
    graph,
};

pub(super) fn quantities(tilt: &Tilt) -> Vec<usize> {
    let of_colour = [1, 2, 3, 4].map(|colour| {
        tilt.squares.iter().filter(|&&square| square == Square::Block(colour)).count()
    });
    let is_block = |square: &Square| matches!(square, Square::Block(_));
    let has_block = |&x: &usize| tilt.squares[x..].iter().step_by(tilt.width).any(is_block);
    vec![
        of_colour.iter().filter(|&&count| count > 0).count(),
        tilt.blocks_left(),
        of_colour.into_iter().max().unwrap_or(0),
        tilt.squares.chunks(tilt.width).filter(|row| row.iter().any(is_block)).count(),
        (0..tilt.width).filter(has_block).count(),
    ]
}

fn graph(example: &Example<'_>, recorder: &mut Recorder) -> Result<StateGraph, Fault> {
    let (start, board) = open(example, recorder)?;
    let mut ids = FxHashMap::from_iter([(start.squares.clone(), 0)]);
    let mut states = vec![start];
    let mut edges = Vec::new();
    let mut from = 0;
    while from < states.len() && recorder.spend(4 * (states[from].squares.len() + 64)) {
        for side in Side::ALL {
            let mut next = states[from].clone();
            if let Ok(Some(_)) = next.play(&Push(side)) {
                let to = *ids.entry(next.squares.clone()).or_insert(states.len());
                if to == states.len() {
                    states.push(next);
                }
                edges.push((from, to, 1));
            }
        }
        from += 1;
    }
    Ok(StateGraph {
        quantities: states.iter().map(quantities).collect(),
        edges,
        goals: (0..states.len()).filter(|&id| states[id].blocks_left() == 0).collect(),
        is_complete: from == states.len(),
        picture: Box::new(move |id| {
            let Tilt { squares, width, .. } = &states[id];
            let mut board = board.clone();
            board.rows = squares.chunks(*width).map(<[Square]>::to_vec).collect();
            State { board: Box::new(board), pieces: pieces(squares), place: None }
        }),
    })
}
