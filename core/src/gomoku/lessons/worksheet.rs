//! Gomoku on worksheets: how a board is varied, and how it is printed.

use rand::RngExt;

use super::TreeNode;
use crate::gomoku::{Board, Point, Stone};
use crate::random::{Random, below};
use crate::recording::{Diagram, Given, Phrase, Printout, centre};

/// Moves one stone a little, or turns the whole position.
pub(super) fn vary(board: &mut Board, random: &mut Random) {
    let last = board.size - 1;
    let count = board.black.len() + board.white.len();
    let mut stones = board.black.iter_mut().chain(&mut board.white);
    if count == 0 {
        board.black.push(Point { column: last / 2, row: last / 2 });
    } else if below(8, random) == 0 {
        for stone in stones {
            *stone = Point { column: stone.row, row: last - stone.column };
        }
    } else if let Some(stone) = stones.nth(below(count, random)) {
        let mut near = |at: u8| at.saturating_add_signed(random.random_range(-1..=1)).min(last);
        *stone = Point { column: near(stone.column), row: near(stone.row) };
    }
}

pub(super) fn print(board: &Board, Given { view, marked, .. }: &Given<'_>) -> Printout {
    let size = usize::from(board.size);
    let mut diagram = Diagram::default();
    for line in 0..size {
        diagram.line(centre(line, size), centre((size - 1) * size + line, size), "thin");
        diagram.line(centre(line * size, size), centre(line * size + size - 1, size), "thin");
    }
    for (part, piece) in view.pieces.iter().enumerate() {
        if let Some(stone) = Option::<Stone>::from(*piece) {
            let class = if stone == Stone::Black { "black" } else { "white" };
            diagram.circle(centre(part, size), 16.0, class);
        }
    }
    for &part in marked {
        diagram.triangle(centre(part, size), 10.0);
    }
    let notes = Vec::from_iter(marked.first().map(|_| Phrase::new("worksheet-last-move")));
    Printout {
        board: diagram.finish_grid((size, size), 0.0, |y| size - y),
        rough_work: None,
        notes,
    }
}

/// A game tree with its leaves' values. MAX moves at the squares, and MIN at the circles.
pub fn tree_diagram(nodes: &[TreeNode]) -> Diagram {
    const WIDTH: f32 = 640.0;
    const LEVEL: f32 = 46.0;
    let leaves = nodes.iter().filter(|node| node.value.is_some()).count();
    // A node stands midway between the first and the last leaf under it.
    let mut spans: Vec<Option<(usize, usize)>> = vec![None; nodes.len()];
    for (leaf, id) in (0..nodes.len()).filter(|&id| nodes[id].value.is_some()).enumerate() {
        for above in std::iter::successors(Some(id), |&id| nodes[id].parent) {
            spans[above].get_or_insert((leaf, leaf)).1 = leaf;
        }
    }
    let place = |id: usize| {
        let (first, last) = spans[id].unwrap_or_default();
        ((first + last + 1) as f32 / 2.0 * WIDTH / leaves as f32, nodes[id].depth as f32 * LEVEL)
    };
    let mut diagram = Diagram::default();
    for (id, node) in nodes.iter().enumerate() {
        if let Some(parent) = node.parent {
            diagram.line(place(parent), place(id), "thin");
        }
    }
    for (id, node) in nodes.iter().enumerate() {
        let (x, y) = place(id);
        if node.depth.is_multiple_of(2) {
            diagram.rectangle((x, y), (22.0, 22.0), "thin");
        } else {
            diagram.circle((x, y), 11.5, "thin");
        }
        diagram.text((x, y), 10.5, &node.name);
        if let Some(value) = node.value {
            diagram.text((x, y + 22.0), 13.0, &value.to_string());
        }
    }
    let depth = nodes.iter().map(|node| node.depth).max().unwrap_or(0);
    diagram.finish((0.0, -14.0), (WIDTH, depth as f32 * LEVEL + 32.0))
}
