//! Boards and trees as line drawings. They use only black and white, so a copier loses nothing.

use glassbox_core::gomoku::Stone;
use glassbox_core::lesson::{Piece, Recording, Shape, TreeNode, View, column_name};
use glassbox_core::tilt::Square;
use glassbox_core::{Board, Cell, Side, garden, tilt, triples};
use maud::{Markup, html};

/// A cell's side, in the drawing's units.
const CELL: f32 = 40.0;

type Point = (f32, f32);

/// The elements of an SVG picture. Their classes are in the style sheet.
#[derive(Default)]
struct Drawing(Vec<Markup>);

impl Drawing {
    fn line(&mut self, (x1, y1): Point, (x2, y2): Point, class: &str) {
        self.0.push(html! { line x1=(x1) y1=(y1) x2=(x2) y2=(y2) class=(class) {} });
    }

    fn circle(&mut self, (x, y): Point, radius: f32, class: &str) {
        self.0.push(html! { circle cx=(x) cy=(y) r=(radius) class=(class) {} });
    }

    fn rectangle(&mut self, (x, y): Point, (width, height): Point, class: &str) {
        let (x, y) = (x - width / 2.0, y - height / 2.0);
        self.0.push(html! { rect x=(x) y=(y) width=(width) height=(height) class=(class) {} });
    }

    fn triangle(&mut self, (x, y): Point, radius: f32) {
        let (top, bottom) = (y - radius, y + 0.7 * radius);
        let (left, right) = (x - radius, x + radius);
        let points = format!("{x},{top} {right},{bottom} {left},{bottom}");
        self.0.push(html! { polygon points=(points) class="white" {} });
    }

    fn text(&mut self, (x, y): Point, size: f32, text: &str) {
        self.0.push(html! { text x=(x) y=(y) font-size=(size) { (text) } });
    }

    fn finish(self, (left, top): Point, (right, bottom): Point) -> Markup {
        let area = format!("{left} {top} {} {}", right - left, bottom - top);
        html! { svg viewBox=(area) { @for element in &self.0 { (element) } } }
    }

    fn cells(&mut self, (width, height): (usize, usize)) {
        for part in 0..width * height {
            self.rectangle(centre(part, width), (CELL, CELL), "thin");
        }
    }

    /// Names the columns and rows, `gap` away from the grid, and closes the picture.
    fn finish_grid(
        mut self,
        (width, height): (usize, usize),
        gap: f32,
        row_number: impl Fn(usize) -> usize,
    ) -> Markup {
        // The letters keep their size on paper, however many cells the picture has.
        let size = (2.2 * width.max(height) as f32).max(10.0);
        let away = -gap - 0.8 * size;
        for x in 0..width {
            self.text(((x as f32 + 0.5) * CELL, away), size, &column_name(x));
        }
        for y in 0..height {
            self.text((away, (y as f32 + 0.5) * CELL), size, &row_number(y).to_string());
        }
        let far = |cells: usize| cells as f32 * CELL + gap + 2.0;
        self.finish((away - size, away - size), (far(width), far(height)))
    }
}

fn centre(part: usize, width: usize) -> Point {
    (((part % width) as f32 + 0.5) * CELL, ((part / width) as f32 + 0.5) * CELL)
}

fn towards((x, y): Point, side: Side, distance: f32) -> Point {
    let (dx, dy) = side.step();
    (x + dx as f32 * distance, y + dy as f32 * distance)
}

/// A line of `length` across the direction of `side`.
fn across(middle: Point, side: Side, length: f32) -> [Point; 2] {
    let along = Side::ALL[(side as usize + 1) % 4];
    [towards(middle, along, length / 2.0), towards(middle, along, -length / 2.0)]
}

/// The board as the recording's first step shows it.
pub fn board(recording: &Recording) -> Markup {
    let mut view = View::default();
    view.seek(recording, 0);
    match &recording.board {
        Board::Garden(board) => garden(board, &view),
        Board::Tilt(board) => tilt(board, recording.method.shape != Shape::Search),
        Board::Gomoku(board) => {
            let marked = recording.steps.iter().take(1).flat_map(|step| &step.spots);
            gomoku(board.size.into(), &view, marked.map(|spot| spot.0))
        }
        Board::Triples(board) => triples(board, &view),
        _ => html! {},
    }
}

fn garden(board: &garden::Board, view: &View) -> Markup {
    let size @ (width, _) = board.size();
    let at = |cell: &Cell| centre(cell.y * width + cell.x, width);
    let mut drawing = Drawing::default();
    drawing.cells(size);
    for (part, piece) in view.pieces.iter().enumerate() {
        let Piece::Channel { tile, .. } = piece else { continue };
        let middle = centre(part, width);
        for side in tile.sides() {
            // A channel stops short of the border, so that each tile's shape can be told.
            drawing.line(
                towards(middle, side, -2.0),
                towards(middle, side, CELL / 2.0 - 1.5),
                "channel",
            );
        }
    }
    for well in &board.sources {
        drawing.circle(at(well), 7.5, "white");
        drawing.circle(at(well), 3.5, "black");
    }
    for tree in &board.trees {
        drawing.triangle(at(tree), 9.0);
    }
    for (x, y) in board.fixed.iter().map(at) {
        drawing.rectangle((x + 14.0, y + 14.0), (6.0, 6.0), "black");
    }
    for (cell, side) in board.fences.iter().map(|fence| fence.place()) {
        let [from, to] = across(towards(at(&cell), side, CELL / 2.0), side, CELL);
        drawing.line(from, to, "fence");
    }
    for (&(part, side), border) in view.borders.iter().filter(|(_, border)| !border.is_entry) {
        let middle = towards(centre(part, width), side, CELL / 2.0);
        drawing.circle(middle, 7.0, "thin");
        drawing.text(middle, 8.5, &border.text);
    }
    for (&part, (_, text)) in &view.marks {
        let (x, y) = centre(part, width);
        drawing.text((x - 11.0, y - 13.0), 7.5, text);
    }
    drawing.finish_grid(size, if board.wrap { 6.0 } else { 0.0 }, |y| y + 1)
}

/// Colours are written as their numbers, which a pupil can copy with one pencil.
/// A search names no cell, and the rows' numbers would be taken for colours.
fn tilt(board: &tilt::Board, names_cells: bool) -> Markup {
    const WALL: f32 = 14.0;
    let size @ (width, height) = board.size();
    let mut drawing = Drawing::default();
    drawing.cells(size);
    for (part, square) in board.rows.iter().flatten().enumerate() {
        let middle = centre(part, width);
        match square {
            Square::Block(colour) => {
                drawing.rectangle(middle, (30.0, 30.0), "white");
                drawing.text(middle, 20.0, &colour.to_string());
            }
            Square::Stone => drawing.rectangle(middle, (30.0, 30.0), "black"),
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
        drawing.rectangle(middle, shape, "white");
        if let Some(colour) = board.walls[side as usize] {
            drawing.text(middle, 12.0, &colour.to_string());
        }
    }
    if names_cells {
        return drawing.finish_grid(size, WALL, |y| y + 1);
    }
    let margin = WALL + 2.0;
    drawing.finish((-margin, -margin), (wide + margin, high + margin))
}

/// An empty grid for rough work.
pub fn empty_grid(size @ (width, height): (usize, usize)) -> Markup {
    let mut drawing = Drawing::default();
    drawing.cells(size);
    drawing.finish((-2.0, -2.0), (width as f32 * CELL + 2.0, height as f32 * CELL + 2.0))
}

fn gomoku(size: usize, view: &View, marked: impl Iterator<Item = usize>) -> Markup {
    let mut drawing = Drawing::default();
    for line in 0..size {
        drawing.line(centre(line, size), centre((size - 1) * size + line, size), "thin");
        drawing.line(centre(line * size, size), centre(line * size + size - 1, size), "thin");
    }
    for (part, piece) in view.pieces.iter().enumerate() {
        if let Piece::Point(Some(stone)) = piece {
            let class = if *stone == Stone::Black { "black" } else { "white" };
            drawing.circle(centre(part, size), 16.0, class);
        }
    }
    for part in marked {
        drawing.triangle(centre(part, size), 10.0);
    }
    drawing.finish_grid((size, size), 0.0, |y| size - y)
}

/// A tile's number, and its fruit as a letter, stand in a corner that no other tile hides.
fn triples(board: &triples::Board, view: &View) -> Markup {
    let side = triples::Tile::SIZE as f32;
    let scale = CELL / side;
    let middle = |tile: &triples::Tile| (tile.x as f32 * scale, tile.y as f32 * scale);
    let mut order: Vec<usize> = (0..board.tiles.len()).collect();
    order.sort_by_key(|&index| board.tiles[index].layer);
    let mut drawing = Drawing::default();
    for index in order {
        let tile = &board.tiles[index];
        let (x, y) = middle(tile);
        drawing.rectangle((x, y), (CELL - 1.0, CELL - 1.0), "white");
        let is_in_view = |&(x, y): &Point| {
            let mut above = board.tiles.iter().filter(|other| other.covers(tile)).map(middle);
            above
                .all(|(other_x, other_y)| (other_x - x).abs().max((other_y - y).abs()) > 0.7 * CELL)
        };
        let corners = [(0.0, 0.0), (0.0, 1.0), (-1.0, 1.0), (1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
        let mut places =
            corners.into_iter().map(|(dx, dy)| (x + dx * CELL / 4.0, y + dy * CELL / 4.0));
        if let Some(place) = places.find(is_in_view) {
            drawing.text(place, 9.5, &tile_name(index, view));
        }
    }
    let extreme = |pick: fn(f32, f32) -> f32, margin: f32| {
        let (x, y) =
            board.tiles.iter().map(middle).reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1)))?;
        Some((x + margin, y + margin))
    };
    let margin = CELL / 2.0 + 2.0;
    let corners = extreme(f32::min, -margin).zip(extreme(f32::max, margin));
    let (least, most) = corners.unwrap_or_default();
    drawing.finish(least, most)
}

/// Such as `7B`, or `7` for a tile that has no fruit yet.
pub fn tile_name(index: usize, view: &View) -> String {
    match view.pieces.get(index) {
        Some(&Piece::Fruit { kind: kind @ 1.., .. }) => {
            format!("{}{}", index + 1, column_name(usize::from(kind) - 1))
        }
        _ => (index + 1).to_string(),
    }
}

/// A game tree with its leaves' values. MAX moves at the squares, and MIN at the circles.
pub fn tree(nodes: &[TreeNode]) -> Markup {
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
    let mut drawing = Drawing::default();
    for (id, node) in nodes.iter().enumerate() {
        if let Some(parent) = node.parent {
            drawing.line(place(parent), place(id), "thin");
        }
    }
    for (id, node) in nodes.iter().enumerate() {
        let (x, y) = place(id);
        if node.depth.is_multiple_of(2) {
            drawing.rectangle((x, y), (22.0, 22.0), "thin");
        } else {
            drawing.circle((x, y), 11.5, "thin");
        }
        drawing.text((x, y), 10.5, &node.name);
        if let Some(value) = node.value {
            drawing.text((x, y + 22.0), 13.0, &value.to_string());
        }
    }
    let depth = nodes.iter().map(|node| node.depth).max().unwrap_or(0);
    drawing.finish((0.0, -14.0), (WIDTH, depth as f32 * LEVEL + 32.0))
}
