//! Graphs and grids on worksheets: how one is made, how it is varied, and how it is printed.

use rand::RngExt;

use super::space::Map;
use crate::graph::{Board, Edge, Graph, Grid, Kind, Node};
use crate::random::{self, Random, below};
use crate::recording::{
    CELL, Cost, Diagram, Given, Phrase, Printout, Shape, Xy, centre, column_name,
};

/// A map of `count` nodes in columns, from A at the left to the last at the right.
pub(crate) fn road_map(count: usize) -> Board {
    let (rows, random) = ((count * 3 / 5).isqrt().max(2), &mut random::seeded(count as u64));
    let columns = count.div_ceil(rows);
    let mut graph = Graph::default();
    for node in 0..count {
        let (column, row) = (node / rows, node % rows);
        let at = |place: usize, places: usize, side: u16| {
            (place * usize::from(side) / places.max(1)) as u16
        };
        let at = (
            at(2 * column + row % 2, 2 * columns - 1, Graph::SIZE.0),
            at(row, rows - 1, Graph::SIZE.1),
        );
        graph.nodes.push(Node { name: column_name(node), at, estimate: Some(Cost::ZERO) });
        let above = (row > 0).then(|| node - 1);
        let slanted =
            node.checked_sub(rows).filter(|_| row % 2 == 0).into_iter().flat_map(|left| {
                [(row > 0).then(|| left - 1), (row + 1 < rows).then_some(left + 1)]
            });
        for from in [above, node.checked_sub(rows)].into_iter().chain(slanted).flatten() {
            graph.edges.push(Edge {
                from,
                to: node,
                weight: (1 + below(12, random)).into(),
                is_directed: false,
            });
        }
    }
    let mut board = Board::new(Kind::Graph(graph), Some(0), Some(count - 1));
    renew_estimates(&mut board);
    board
}

/// Three quarters of the true distances, rounded down, which never overestimates.
fn renew_estimates(board: &mut Board) {
    let is_estimated =
        board.graph().is_some_and(|graph| graph.nodes.iter().any(|node| node.estimate.is_some()));
    let distances =
        if is_estimated { Map::new(board, 0, None).true_distances() } else { Vec::new() };
    if let Kind::Graph(graph) = &mut board.kind {
        for (node, distance) in graph.nodes.iter_mut().zip(distances) {
            node.estimate = Cost::of((0.75 * distance.unwrap_or_default().to_f64()).floor());
        }
    }
}

/// A graph keeps its picture, and gets other weights or has two names swapped.
/// The start and the goal stay in their places unless it `moves_ends`.
pub(crate) fn vary(board: &mut Board, moves_ends: bool, random: &mut Random) {
    let (ends, parts) = ([board.start, board.goal], board.parts());
    let (part, other) = (below(parts, random), below(parts, random));
    let Kind::Graph(graph) = &mut board.kind else {
        // An end that moved onto costly ground would flatten it.
        let is_plain = matches!(&board.kind, Kind::Grid(grid) if grid.costs[part] == 1);
        match below(8, random) {
            0 if is_plain => board.move_end(true, part),
            1 if is_plain && ends[1].is_some() => board.move_end(false, part),
            _ => board.swap_ground(part, other),
        }
        return;
    };
    let heaviest = graph.edges.iter().map(|edge| edge.weight.to_f64()).fold(0.0, f64::max);
    if heaviest > 1.0 && below(4, random) > 0 {
        // One edge with the heaviest weight hands it on to another, or the weights would dwindle.
        for _ in 0..3 {
            let [edge, other] = [(); 2].map(|()| below(graph.edges.len(), random));
            let mut weight = Cost::from(random.random_range(1..=(heaviest as u32).max(9)) as usize);
            if graph.edges.iter().position(|it| it.weight.to_f64() == heaviest) == Some(edge) {
                weight = graph.edges[other].weight;
                graph.edges[other].weight = graph.edges[edge].weight;
            }
            graph.edges[edge].weight = weight;
        }
    } else if parts > 0
        && (moves_ends || ![Some(part), Some(other)].iter().any(|it| ends.contains(it)))
    {
        let at = graph.nodes[part].at;
        graph.nodes[part].at = std::mem::replace(&mut graph.nodes[other].at, at);
        for end in graph.edges.iter_mut().flat_map(|edge| [&mut edge.from, &mut edge.to]) {
            *end = if *end == part {
                other
            } else if *end == other {
                part
            } else {
                *end
            };
        }
    }
    renew_estimates(board);
}

impl Board {
    fn swap_ground(&mut self, cell: usize, other: usize) {
        if let Kind::Grid(grid) = &mut self.kind
            && ![cell, other].iter().any(|&it| [self.start, self.goal].contains(&Some(it)))
        {
            grid.costs.swap(cell, other);
        }
    }
}

pub(crate) fn print(board: &Board, given: &Given<'_>) -> Printout {
    let (diagram, legend) = match &board.kind {
        Kind::Graph(graph) => (draw_graph(graph, given), "worksheet-graph"),
        Kind::Grid(grid) => (draw_grid(grid, board), "worksheet-grid"),
    };
    let is_search = matches!(given.method.shape, Shape::Table(["node", ..]));
    let goal = board
        .goal
        .filter(|_| is_search)
        .map(|goal| Phrase::new("worksheet-goal").with("goal", board.name(goal)));
    Printout {
        board: diagram,
        rough_work: None,
        notes: goal.into_iter().chain([Phrase::new(legend)]).collect(),
    }
}

fn draw_graph(graph: &Graph, Given { view, .. }: &Given<'_>) -> Diagram {
    let radius = (120.0 / (graph.nodes.len() as f32).sqrt()).min(44.0);
    let places: Vec<Xy> =
        graph.nodes.iter().map(|node| (node.at.0.into(), node.at.1.into())).collect();
    let (mut diagram, curves) = (Diagram::default(), graph.curves(&places, radius));
    for (edge, curve) in graph.edges.iter().zip(&curves) {
        let head = curve.arrowhead(0.6 * radius);
        for line in curve.points.windows(2).chain(head.windows(2).filter(|_| edge.is_directed)) {
            diagram.line(line[0], line[1], "road");
        }
    }
    for (edge, curve) in graph.edges.iter().zip(&curves) {
        let text = edge.weight.to_string();
        diagram.rectangle(
            curve.label,
            (radius * (0.3 + 0.45 * text.len() as f32), 0.9 * radius),
            "blank",
        );
        diagram.text(curve.label, 0.8 * radius, &text);
    }
    for (part, (node, &(x, y))) in graph.nodes.iter().zip(&places).enumerate() {
        diagram.circle((x, y), radius, "road");
        diagram.text(
            (x, y),
            radius * (2.6 / node.name.chars().count() as f32).clamp(0.4, 1.0),
            &node.name,
        );
        if let Some((_, text)) = view.marks.get(&part).filter(|(_, text)| text.starts_with("h=")) {
            diagram.rectangle(
                (x, y + 1.45 * radius),
                (0.45 * radius * text.len() as f32, 0.75 * radius),
                "blank",
            );
            diagram.text((x, y + 1.45 * radius), 0.7 * radius, text);
        }
    }
    let bound = |pick: fn(f32, f32) -> f32, margin: f32| {
        let (x, y) = places
            .iter()
            .copied()
            .reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1)))
            .unwrap_or_default();
        (x + margin, y + margin)
    };
    diagram.finish(bound(f32::min, -2.0 * radius), bound(f32::max, 2.0 * radius))
}

fn draw_grid(grid: &Grid, board: &Board) -> Diagram {
    let mut diagram = Diagram::default();
    diagram.cells(grid.size());
    for (cell, letter) in grid.rows(board).concat().chars().enumerate() {
        match letter {
            '#' => diagram.rectangle(centre(cell, grid.width), (CELL, CELL), "black"),
            '.' => {}
            // In print, a bare S is too like a 5.
            'S' | 'G' => {
                diagram.circle(centre(cell, grid.width), 15.0, "white");
                diagram.text(centre(cell, grid.width), 20.0, &letter.to_string());
            }
            _ => diagram.text(centre(cell, grid.width), 22.0, &letter.to_string()),
        }
    }
    diagram.finish_grid(grid.size(), 0.0, |y| y + 1)
}
