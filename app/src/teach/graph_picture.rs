//! A graph or a grid with a lesson's marks on it.

use egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2,
};
use glassbox_core::Cell;
use glassbox_core::graph::{self, Curve, Graph, Kind};
use glassbox_core::lesson::{self, Target, Tone, View};

use super::style::{self, Style, centred, pill, shrunk};
use crate::ui::board_view::Grid;
use crate::ui::theme::{bold, rgb};

/// Smaller cells and nodes, in points, have no room for words.
const LEGIBLE: f32 = 20.0;
/// A longer name stands under its node.
const LETTERS_INSIDE: usize = 3;
const COSTLY: Color32 = rgb(0xa9793a);

/// Where a board's parts are on screen.
pub(super) enum Placing {
    Graph { places: Vec<Pos2>, radius: f32, curves: Vec<Curve>, sheet: Rect },
    Grid(Grid),
}

/// What a step points at, beside the marks that last.
#[derive(Clone, Copy, Default)]
pub(super) struct Emphasis<'a> {
    pub(super) spots: &'a [(usize, Tone, String)],
    /// The edges between these two nodes.
    pub(super) between: Option<(usize, usize)>,
}

fn point((x, y): lesson::Xy) -> Pos2 {
    pos2(x, y)
}

pub(super) fn cell_of(grid: &Grid, part: usize) -> Cell {
    Cell::new(part % grid.width, part / grid.width)
}

pub(super) fn part_near(grid: &Grid, at: Pos2) -> usize {
    let cell = grid.nearest(at);
    cell.y * grid.width + cell.x
}

impl Placing {
    /// An editor shows the whole sheet, so that nothing shifts while a node is moved.
    pub(super) fn new(area: Rect, board: &graph::Board, is_whole_sheet: bool) -> Self {
        let graph = match &board.kind {
            Kind::Graph(graph) => graph,
            Kind::Grid(grid) => {
                let is_legible = Grid::fit(area, grid.size(), 0.0).cell >= LEGIBLE;
                let margin = Vec2::splat(if is_legible { 18.0 } else { 0.0 });
                return Self::Grid(Grid::fit(
                    Rect::from_min_max(area.min + margin, area.max),
                    grid.size(),
                    0.0,
                ));
            }
        };
        let room = (area.area() / graph.nodes.len().max(7) as f32).sqrt();
        let radius = (room * 0.135).clamp(4.0, 60.0);
        let whole =
            Rect::from_min_size(Pos2::ZERO, vec2(Graph::SIZE.0.into(), Graph::SIZE.1.into()));
        let at = |node: &graph::Node| pos2(node.at.0.into(), node.at.1.into());
        let used = Rect::from_points(&graph.nodes.iter().map(at).collect::<Vec<_>>());
        let used = if is_whole_sheet || graph.nodes.is_empty() {
            whole
        } else {
            Rect::from_center_size(used.center(), used.size().max(whole.size() * 0.3))
        };
        let sheet = shrunk(area, radius * 1.9);
        let to_screen = egui::emath::RectTransform::from_to(used, sheet);
        let places: Vec<Pos2> = graph.nodes.iter().map(|node| to_screen * at(node)).collect();
        let curves =
            graph.curves(&places.iter().map(|it| (it.x, it.y)).collect::<Vec<_>>(), radius);
        Self::Graph { places, radius, curves, sheet }
    }

    pub(super) fn rect_of(&self, target: Target) -> Option<Rect> {
        match (self, target) {
            (Self::Grid(grid), Target::Part(part)) => Some(grid.rect(cell_of(grid, part))),
            (Self::Graph { places, radius, .. }, Target::Part(part)) => Some(
                Rect::from_center_size(*places.get(part)?, Vec2::splat(2.0 * radius.max(13.0))),
            ),
            (Self::Graph { curves, radius, .. }, Target::Edge(edge)) => {
                Some(Rect::from_center_size(
                    point(curves.get(edge)?.label),
                    Vec2::splat(1.3 * radius.max(21.0)),
                ))
            }
            _ => None,
        }
    }

    /// The node or the edge of a graph that is at `at`.
    pub(super) fn target_at(&self, at: Pos2) -> Option<Target> {
        let Self::Graph { places, radius, curves, .. } = self else { return None };
        let nearest = |distances: &mut dyn Iterator<Item = f32>, reach: f32| {
            distances
                .enumerate()
                .filter(|&(_, it)| it <= reach)
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(index, _)| index)
        };
        let node = nearest(&mut places.iter().map(|place| place.distance(at)), radius + 5.0);
        let edge =
            || nearest(&mut curves.iter().map(|curve| curve.distance_to((at.x, at.y))), 12.0);
        node.map(Target::Part).or_else(|| edge().map(Target::Edge))
    }

    pub(super) fn paint(
        &self,
        painter: &Painter,
        style: Style,
        board: &graph::Board,
        view: &View,
        emphasis: Emphasis<'_>,
    ) {
        let mark = |part: usize| {
            let spot = emphasis
                .spots
                .iter()
                .rfind(|spot| spot.0 == part)
                .map(|(_, tone, text)| (*tone, text.as_str()));
            spot.or_else(|| view.marks.get(&part).map(|(tone, text)| (*tone, text.as_str())))
        };
        match (self, &board.kind) {
            (Self::Grid(grid), Kind::Grid(ground)) => {
                paint_grid(painter, style, grid, board, ground, mark)
            }
            (Self::Graph { places, radius, curves, .. }, Kind::Graph(graph)) => {
                let tone = |index: usize| {
                    let edge = graph.edges[index];
                    let is_meant = |(from, to)| {
                        (edge.from, edge.to) == (from, to)
                            || !edge.is_directed && (edge.to, edge.from) == (from, to)
                    };
                    let lasting = view.edges.get(&index).copied().unwrap_or_default();
                    if emphasis.between.is_some_and(is_meant) { Tone::Now } else { lasting }
                };
                paint_edges(painter, style, *radius, graph, curves, tone);
                for (part, &centre) in places.iter().enumerate() {
                    paint_node(
                        painter,
                        style,
                        (centre, *radius),
                        &graph.nodes[part].name,
                        mark(part),
                    );
                }
                for (end, key) in [(board.start, "graph-start"), (board.goal, "graph-goal")] {
                    if let Some(&centre) =
                        end.and_then(|part| places.get(part)).filter(|_| *radius >= 9.0)
                    {
                        let (text, at) = (
                            crate::platform::i18n::get(key),
                            centre - vec2(radius * 0.3, radius * 0.85),
                        );
                        pill(
                            painter,
                            at,
                            Align2::RIGHT_BOTTOM,
                            &text,
                            radius * 0.48,
                            (style.palette.on_accent, style.palette.accent),
                        );
                    }
                }
            }
            _ => {}
        }
    }
}

/// The tones differ in width and dashes as well as in colour.
fn paint_edges(
    painter: &Painter,
    style: Style,
    radius: f32,
    graph: &Graph,
    curves: &[Curve],
    tone: impl Fn(usize) -> Tone,
) {
    let (thin, palette) = ((radius * 0.07).max(1.0), style.palette);
    for (index, curve) in curves.iter().enumerate() {
        let stroke = match tone(index) {
            Tone::Plain => Stroke::new(thin, palette.muted.lerp_to_gamma(palette.card, 0.35)),
            Tone::Done => Stroke::new(2.2 * thin, palette.text),
            tone @ (Tone::Waiting | Tone::Bad) => Stroke::new(1.7 * thin, style.ink(tone)),
            tone => Stroke::new(3.4 * thin, style.ink(tone)),
        };
        let mut points: Vec<Pos2> = curve.points.iter().copied().map(point).collect();
        if graph.edges[index].is_directed {
            let head = curve.arrowhead(radius * 0.45 + 1.6 * stroke.width).map(point);
            points.last_mut().into_iter().for_each(|tip| *tip = head[0].lerp(head[2], 0.5));
            painter.add(Shape::convex_polygon(head.to_vec(), stroke.color, Stroke::NONE));
        }
        match tone(index) {
            Tone::Bad => painter.extend(Shape::dashed_line(&points, stroke, 6.0, 6.0)),
            _ => _ = painter.line(points, stroke),
        }
    }
    let are_legible = radius >= 8.0 && curves.len() <= 120;
    for (index, curve) in
        curves.iter().enumerate().filter(|&(index, _)| are_legible || tone(index) == Tone::Now)
    {
        let colours = match tone(index) {
            tone @ (Tone::Now | Tone::Good) => style::on_solid(tone),
            _ => (palette.text, palette.card),
        };
        let text = graph.edges[index].weight.to_string();
        pill(
            painter,
            point(curve.label),
            Align2::CENTER_CENTER,
            &text,
            (radius * 0.66).max(11.0),
            colours,
        );
    }
}

fn paint_node(
    painter: &Painter,
    style: Style,
    (centre, radius): (Pos2, f32),
    name: &str,
    mark: Option<(Tone, &str)>,
) {
    let (palette, (tone, note)) = (style.palette, mark.unwrap_or_default());
    let (fill, ink, edge) = match tone {
        Tone::Plain => {
            (palette.card, palette.text, Stroke::new(radius * 0.07 + 0.4, palette.muted))
        }
        Tone::Waiting => (
            palette.card.lerp_to_gamma(style.ink(tone), 0.16),
            palette.text,
            Stroke::new(radius * 0.17, style.ink(tone)),
        ),
        Tone::Done => (
            palette.card.lerp_to_gamma(style.ink(tone), 0.25),
            palette.text,
            Stroke::new(1.0, palette.muted),
        ),
        Tone::Now => (
            style::solid(tone),
            Color32::WHITE,
            Stroke::new(radius * 0.3, style.ink(tone).gamma_multiply(0.45)),
        ),
        _ => (style::solid(tone), Color32::WHITE, Stroke::new(1.0, palette.muted)),
    };
    painter.circle(centre, radius, fill, edge);
    if radius < 7.0 {
        return;
    }
    let is_long = name.chars().count() > LETTERS_INSIDE;
    let inside: String = name.chars().take(if is_long { 1 } else { LETTERS_INSIDE }).collect();
    centred(
        painter,
        Rect::from_center_size(centre, Vec2::splat(1.7 * radius)),
        &inside,
        bold(radius * 0.95),
        ink,
    );
    if is_long {
        pill(
            painter,
            centre + vec2(0.0, radius * 1.05),
            Align2::CENTER_TOP,
            name,
            radius * 0.56,
            (palette.text, palette.card),
        );
    }
    let note = if tone == Tone::Bad { "✗" } else { note };
    if !note.is_empty() {
        let colours = if tone == Tone::Plain {
            (palette.muted, palette.well)
        } else {
            (palette.card, palette.text)
        };
        pill(
            painter,
            centre + vec2(0.42, -0.6) * radius,
            Align2::LEFT_BOTTOM,
            note,
            (radius * 0.6).max(10.0),
            colours,
        );
    }
}

fn paint_grid<'a>(
    painter: &Painter,
    style: Style,
    grid: &Grid,
    board: &graph::Board,
    ground: &graph::Grid,
    mark: impl Fn(usize) -> Option<(Tone, &'a str)>,
) {
    let (palette, is_legible) = (style.palette, grid.cell >= LEGIBLE);
    let gap = if grid.cell >= 6.0 { 0.5 } else { 0.0 };
    painter.rect_filled(
        grid.bounds().expand(1.0),
        2.0,
        palette.card.lerp_to_gamma(palette.text, 0.16),
    );
    let mut mesh = Mesh::default();
    for (part, cell) in grid.cells().enumerate() {
        let (cost, rect) = (ground.costs[part], grid.rect(cell).shrink(gap));
        let bare = palette
            .card
            .lerp_to_gamma(COSTLY, if cost > 1 { 0.22 + 0.06 * f32::from(cost) } else { 0.0 });
        let tone = mark(part).map(|(tone, _)| tone);
        let fill = match tone {
            _ if cost == graph::Grid::WALL => palette.text.lerp_to_gamma(palette.card, 0.12),
            None | Some(Tone::Plain) => bare,
            Some(Tone::Done) => bare.lerp_to_gamma(rgb(0x3f8fdc), 0.33),
            Some(tone @ (Tone::Waiting | Tone::Bad)) => bare.lerp_to_gamma(style.ink(tone), 0.55),
            Some(tone) => style::solid(tone),
        };
        mesh.add_colored_rect(rect, fill);
        // A dot tells the path and the frontier from other cells without their colours.
        if !is_legible && matches!(tone, Some(Tone::Good | Tone::Waiting)) {
            mesh.add_colored_rect(
                rect.shrink(grid.cell * 0.32),
                if tone == Some(Tone::Good) { Color32::WHITE } else { palette.text },
            );
        }
    }
    painter.add(mesh);
    for (part, cell) in grid.cells().enumerate().filter(|_| is_legible) {
        let (rect, (tone, note)) = (grid.rect(cell), mark(part).unwrap_or_default());
        let ink =
            if matches!(tone, Tone::Now | Tone::Good) { Color32::WHITE } else { palette.text };
        if tone == Tone::Waiting {
            painter.rect_stroke(
                rect.shrink(1.0),
                0.0,
                (2.0, style::solid(tone)),
                StrokeKind::Inside,
            );
        }
        centred(
            painter,
            rect.shrink(2.0),
            if tone == Tone::Bad { "✗" } else { note },
            bold(grid.cell * 0.32),
            ink,
        );
        if ground.costs[part] > 1 && grid.cell >= 1.6 * LEGIBLE {
            let font = bold((grid.cell * 0.2).max(9.0).round());
            painter.text(
                rect.right_bottom() - vec2(3.0, 2.0),
                Align2::RIGHT_BOTTOM,
                format!("×{}", ground.costs[part]),
                font,
                ink,
            );
        } else if ground.costs[part] > 1 && note.is_empty() {
            centred(painter, rect, &format!("×{}", ground.costs[part]), bold(grid.cell * 0.4), ink);
        }
    }
    if is_legible {
        let name = |at: Pos2, text: String| {
            painter.text(at, Align2::CENTER_CENTER, text, bold(12.0), palette.muted)
        };
        (0..grid.width).for_each(|x| {
            _ = name(
                grid.rect(Cell::new(x, 0)).center_top() - vec2(0.0, 10.0),
                lesson::column_name(x),
            )
        });
        (0..grid.height).for_each(|y| {
            _ = name(
                grid.rect(Cell::new(0, y)).left_center() - vec2(11.0, 0.0),
                (y + 1).to_string(),
            )
        });
    }
    for (end, letter) in [(board.start, "S"), (board.goal, "G")] {
        let Some(rect) = end.map(|part| grid.rect(cell_of(grid, part))) else { continue };
        let (centre, radius) = if is_legible {
            (rect.lerp_inside(vec2(0.2, 0.2)), (grid.cell * 0.2).max(8.0))
        } else {
            (rect.center(), (grid.cell * 0.9).clamp(5.0, 11.0))
        };
        painter.circle(centre, radius, palette.accent, (1.5, palette.card));
        centred(
            painter,
            Rect::from_center_size(centre, Vec2::splat(2.0 * radius)),
            letter,
            bold(radius * 1.25),
            palette.on_accent,
        );
    }
}

/// Draws any board that a lesson can have, with no marks.
pub(super) fn thumbnail(painter: &Painter, rect: Rect, board: &glassbox_core::Board) {
    let Some(graph) = board.graph() else { return crate::games::thumbnail(painter, rect, board) };
    let style = Style::new(painter.ctx(), Rect::ZERO, false);
    Placing::new(rect, graph, false).paint(
        painter,
        style,
        graph,
        &View::default(),
        Emphasis::default(),
    );
}
