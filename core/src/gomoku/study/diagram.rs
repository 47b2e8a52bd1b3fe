//! A position as books print it.

use crate::Cell;
use crate::gomoku::{Gomoku, Move, Point, Stone};
use crate::recording::{CELL, Diagram, Element, Xy, column_name};

/// `position` with the moves of `line` on it, numbered from `first`, and `labels` on its empty points.
pub fn diagram(
    position: &Gomoku,
    line: &[Move],
    first: usize,
    labels: &[(Point, String)],
) -> Diagram {
    let (size, mut diagram) = (usize::from(position.size()), Diagram::default());
    let place = |Cell { x, y }: Cell| -> Xy { ((x as f32 + 0.5) * CELL, (y as f32 + 0.5) * CELL) };
    let (middle, side) = (size as f32 * CELL / 2.0, (size - 1) as f32 * CELL);
    diagram.rectangle((middle, middle), (side, side), "road");
    for index in 0..size {
        diagram.line(place(Cell::new(index, 0)), place(Cell::new(index, size - 1)), "white");
        diagram.line(place(Cell::new(0, index)), place(Cell::new(size - 1, index)), "white");
        let (x, y) = place(Cell::new(index, index));
        diagram.text((x, (size as f32 + 0.35) * CELL), 19.0, &column_name(index));
        diagram.text((-0.4 * CELL, y), 19.0, &(size - index).to_string());
    }
    Point::stars(position.size()).for_each(|star| diagram.circle(place(star), 3.5, "black"));

    let centre = |point: Point| point.cell(position.size()).map(place);
    for (point, text) in labels.iter().filter(|(point, _)| position.stone(*point).is_none()) {
        let Some(centre) = centre(*point) else { continue };
        diagram.circle(centre, 15.0, "blank");
        diagram.text(centre, if text.chars().count() > 2 { 15.0 } else { 24.0 }, text);
    }
    let standing =
        position.stones.points().filter_map(|point| Some((point, position.stone(point)?, None)));
    let sides = [position.to_move(), position.to_move().other()].into_iter().cycle();
    let numbered =
        line.iter().zip(sides).zip(first..).filter_map(|((played, stone), number)| match *played {
            Move::Place(point) => Some((point, stone, Some(number.to_string()))),
            Move::Pass => None,
        });
    for (point, stone, number) in standing.chain(numbered) {
        let Some(centre) = centre(point) else { continue };
        diagram.circle(centre, 18.5, stone.name());
        if let Some(text) = number {
            let size = if text.len() > 2 { 16.0 } else { 22.0 };
            diagram.elements.push(Element::Text {
                centre,
                size,
                text,
                is_white: stone == Stone::Black,
            });
        }
    }
    let far = size as f32 * CELL;
    diagram.finish((-CELL, -0.2 * CELL), (far + 0.2 * CELL, far + CELL))
}
