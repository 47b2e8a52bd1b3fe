//! Garden on worksheets: how a board is varied, and how it is printed.

use rand::RngExt;

use super::Channel;
use crate::Cell;
use crate::garden::{Board, Tile};
use crate::random::{Random, below};
use crate::recording::{
    CELL, Diagram, Given, Phrase, Printout, View, across, any_cell, centre, towards,
};

pub(super) fn vary(board: &mut Board, random: &mut Random) {
    let cell = any_cell(board.size(), random);
    let other = any_cell(board.size(), random);
    let is_free = !board.sources.contains(&cell) && !board.trees.contains(&cell);
    let things = match below(10, random) {
        0 => &mut board.sources,
        1 => &mut board.trees,
        2..=5 => {
            let (a, b) = (board.tiles[cell.y][cell.x], board.tiles[other.y][other.x]);
            board.tiles[cell.y][cell.x] = b.turned(random.random_range(0..4));
            board.tiles[other.y][other.x] = if cell == other { a.turned(1) } else { a };
            return;
        }
        _ => {
            // All four channels would make a tile that turning does not change.
            board.tiles[cell.y][cell.x] = Tile(random.random_range(1..15));
            return;
        }
    };
    let index = below(things.len(), random);
    if let Some(thing) = things.get_mut(index).filter(|_| is_free) {
        *thing = cell;
    }
}

pub(super) fn print(board: &Board, given: &Given<'_>) -> Printout {
    let notes = [
        ("worksheet-fixed", !board.fixed.is_empty()),
        ("worksheet-fences", !board.fences.is_empty()),
        ("worksheet-wrap", board.wrap),
    ];
    let notes = notes.into_iter().filter(|(_, applies)| *applies).map(|(key, _)| Phrase::new(key));
    Printout { board: draw(board, &given.view), rough_work: None, notes: notes.collect() }
}

fn draw(board: &Board, view: &View) -> Diagram {
    let size @ (width, _) = board.size();
    let at = |cell: &Cell| centre(cell.y * width + cell.x, width);
    let mut diagram = Diagram::default();
    diagram.cells(size);
    for (part, piece) in view.pieces.iter().enumerate() {
        let tile = Channel::from(*piece).tile;
        let middle = centre(part, width);
        for side in tile.sides() {
            // A channel stops short of the border, so that each tile's shape can be told.
            diagram.line(
                towards(middle, side, -2.0),
                towards(middle, side, CELL / 2.0 - 1.5),
                "channel",
            );
        }
    }
    for well in &board.sources {
        diagram.circle(at(well), 7.5, "white");
        diagram.circle(at(well), 3.5, "black");
    }
    for tree in &board.trees {
        diagram.triangle(at(tree), 9.0);
    }
    for (x, y) in board.fixed.iter().map(at) {
        diagram.rectangle((x + 14.0, y + 14.0), (6.0, 6.0), "black");
    }
    for (cell, side) in board.fences.iter().map(|fence| fence.place()) {
        let [from, to] = across(towards(at(&cell), side, CELL / 2.0), side, CELL);
        diagram.line(from, to, "fence");
    }
    for (&(part, side), border) in view.borders.iter().filter(|(_, border)| !border.is_entry) {
        let middle = towards(centre(part, width), side, CELL / 2.0);
        diagram.circle(middle, 7.0, "thin");
        diagram.text(middle, 8.5, &border.text);
    }
    for (&part, (_, text)) in &view.marks {
        let (x, y) = centre(part, width);
        diagram.text((x - 11.0, y - 13.0), 7.5, text);
    }
    diagram.finish_grid(size, if board.wrap { 6.0 } else { 0.0 }, |y| y + 1)
}
