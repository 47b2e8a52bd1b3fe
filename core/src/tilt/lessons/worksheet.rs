//! Tilt on worksheets: how a board is varied, and how it is printed.

use crate::Side;
use crate::random::{Random, below};
use crate::recording::{
    CELL, Diagram, Experiment, Given, Phrase, Printout, Shape, Value, any_cell, centre, towards,
};
use crate::tilt::{Board, Square};

pub(super) fn vary(board: &mut Board, random: &mut Random) {
    let cell = any_cell(board.size(), random);
    let other = any_cell(board.size(), random);
    let square = board.rows[cell.y][cell.x];
    match (square, board.walls[below(4, random)]) {
        (Square::Block(_), Some(colour)) if below(3, random) == 0 => {
            board.rows[cell.y][cell.x] = Square::Block(colour);
        }
        _ => {
            board.rows[cell.y][cell.x] =
                std::mem::replace(&mut board.rows[other.y][other.x], square)
        }
    }
}

pub(super) fn print(board: &Board, given: &Given<'_>) -> Printout {
    let mut notes = Vec::new();
    if let Experiment::Heuristic(heuristics) = given.method.experiment {
        let formula = heuristics.text(given.settings).to_lowercase();
        for &name in heuristics.quantities.iter().filter(|&name| formula.contains(name)) {
            let note = Phrase::new("worksheet-quantity").with("name", name.to_owned());
            notes.push(note.with("meaning", Value::Word(format!("quantity-{name}"))));
        }
    }
    let rough_work = Some(empty_grid(board.size()));
    Printout { board: draw(board, given.method.shape != Shape::Search), rough_work, notes }
}

/// Colours are written as their numbers, which a pupil can copy with one pencil.
/// A search names no cell, and the rows' numbers would be taken for colours.
fn draw(board: &Board, names_cells: bool) -> Diagram {
    const WALL: f32 = 14.0;
    let size @ (width, height) = board.size();
    let mut diagram = Diagram::default();
    diagram.cells(size);
    for (part, square) in board.rows.iter().flatten().enumerate() {
        let middle = centre(part, width);
        match square {
            Square::Block(colour) => {
                diagram.rectangle(middle, (30.0, 30.0), "white");
                diagram.text(middle, 20.0, &colour.to_string());
            }
            Square::Stone => diagram.rectangle(middle, (30.0, 30.0), "black"),
            _ => {}
        }
    }
    let (wide, high) = (width as f32 * CELL, height as f32 * CELL);
    for side in Side::ALL {
        let (reach, shape) = match side {
            Side::Up | Side::Down => (high, (wide, WALL)),
            Side::Left | Side::Right => (wide, (WALL, high)),
        };
        let middle = towards((wide / 2.0, high / 2.0), side, (reach + WALL) / 2.0);
        diagram.rectangle(middle, shape, "white");
        if let Some(colour) = board.walls[side as usize] {
            diagram.text(middle, 12.0, &colour.to_string());
        }
    }
    if names_cells {
        return diagram.finish_grid(size, WALL, |y| y + 1);
    }
    let margin = WALL + 2.0;
    diagram.finish((-margin, -margin), (wide + margin, high + margin))
}

fn empty_grid(size @ (width, height): (usize, usize)) -> Diagram {
    let mut diagram = Diagram::default();
    diagram.cells(size);
    diagram.finish((-2.0, -2.0), (width as f32 * CELL + 2.0, height as f32 * CELL + 2.0))
}
