//! A lesson's tree or graph, which glides from each step to the next.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Align2, Painter, Pos2, Rect, Stroke, Ui, vec2};
use glassbox_core::lesson::{Figure, Recording, Shape, Tone, View};

use super::style::{self, GLIDE_SECONDS, Style, pill};
use super::{chip, tree_layout};
use crate::games;
use crate::ui::board_view::Clock;
use crate::ui::theme::{bold, regular};

/// A graph's nodes are Triples tiles, and are placed in their units.
const GRAPH_UNIT: f32 = glassbox_core::triples::Tile::SIZE as f32;

#[derive(Default)]
pub(super) struct Diagram {
    /// The step, the area and the nodes to keep in view that it was laid out for.
    made_for: Option<(usize, Rect, Vec<usize>)>,
    /// Each node's box, and how many are folded into it.
    boxes: BTreeMap<usize, (Rect, usize)>,
    before: BTreeMap<usize, (Rect, usize)>,
    since: f64,
    /// In a race, the nodes that the rival never has to look at.
    pub(super) faded: BTreeSet<usize>,
}

/// One step of a recording.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub(super) recording: &'a Recording,
    pub(super) index: usize,
    pub(super) view: &'a View,
}

impl Diagram {
    pub(super) fn rect_of(&self, node: usize) -> Option<Rect> {
        self.boxes.get(&node).map(|&(rect, _)| rect)
    }

    fn lay_out(
        &mut self,
        style: Style,
        area: Rect,
        Moment { recording, index, view }: Moment<'_>,
        wanted: &[usize],
    ) {
        let has_boards = view
            .nodes
            .values()
            .next()
            .is_some_and(|node| matches!(node.chip.figure, Figure::Board(_)));
        let has_notes = !has_boards && view.nodes.values().any(|node| !node.chip.note.is_empty());
        let has_long_names = view.nodes.values().any(|node| node.chip.label.len() > 3);
        // The least and the most room for a node, and the share of that room that it fills.
        let (least, most, filled, aspect) = match (has_boards, has_notes) {
            (true, _) => {
                (vec2(74.0, 58.0), vec2(190.0, 130.0), vec2(0.92, 0.72), chip::BOARD_ASPECT)
            }
            (false, _) if has_long_names => {
                (vec2(56.0, 48.0), vec2(120.0, 100.0), vec2(0.9, 0.58), 1.7)
            }
            (false, true) => (vec2(34.0, 48.0), vec2(96.0, 100.0), vec2(0.86, 0.58), 1.0),
            (false, false) => (vec2(34.0, 41.0), vec2(96.0, 100.0), vec2(0.86, 0.7), 1.0),
        };
        let has_corner_labels = !games::of(&recording.board).lesson_painter.is_round()
            && view.nodes.values().any(|node| matches!(node.chip.figure, Figure::Piece(_)));
        let widening = vec2(if has_corner_labels { 1.25 } else { 1.0 }, 1.0);
        let (filled, room) =
            (filled / widening.min(vec2(1.1, 1.0)), area.size() / (least * widening * style.scale));
        let shape = recording.method.shape;
        let focus = recording.steps[..=index].iter().rev().find_map(|step| step.focus);
        let plan = match shape {
            Shape::Graph => tree_layout::graph(
                &view.nodes,
                focus,
                GRAPH_UNIT,
                room.x * 0.75,
                (room.y * 0.8) as usize,
            ),
            _ => tree_layout::tree(&view.nodes, focus, wanted, room.x, room.y as usize),
        };
        let slot = (area.size() / vec2(plan.columns.max(1.0), plan.rows.max(1) as f32))
            .min(most * style.scale);
        // The upper rows of a search have room to spare, and their values matter most.
        let side = |row| {
            let columns =
                if shape == Shape::Search && !has_boards { plan.elbow_room(row) } else { 1.0 };
            (slot.x * columns * filled.x / aspect).min(slot.y * filled.y).max(1.0)
        };
        let sides: Vec<f32> = (0..=plan.rows).map(side).collect();
        let left = area.center().x - (plan.columns - 1.0) * slot.x / 2.0;
        let top = area.top() + sides[0] / 2.0 + style.size(5.0);
        let boxes = plan.places.iter().map(|place| {
            let centre = Pos2::new(left + place.x * slot.x, top + place.row as f32 * slot.y);
            (
                place.id,
                (
                    Rect::from_center_size(centre, vec2(aspect, 1.0) * sides[place.row]),
                    place.folded,
                ),
            )
        });
        self.before = std::mem::replace(&mut self.boxes, boxes.collect());
    }

    pub(super) fn show(
        &mut self,
        ui: &Ui,
        style: Style,
        area: Rect,
        moment: Moment<'_>,
        wanted: Vec<usize>,
        clock: &Clock,
    ) {
        let Moment { recording, index, view } = moment;
        let key = (index, area, wanted);
        if self.made_for.as_ref() != Some(&key) {
            self.lay_out(style, area, moment, &key.2);
            let is_resized = self.made_for.replace(key).is_none_or(|(_, before, _)| before != area);
            self.since = if is_resized { f64::MIN } else { clock.now };
        }
        let glide = clock.eased(self.since, GLIDE_SECONDS);
        let now = |id: usize| {
            let (rect, _) = self.boxes.get(&id)?;
            let origin =
                self.before.get(&id).or_else(|| self.before.get(&view.nodes.get(&id)?.parent?));
            Some(origin.map_or(*rect, |(origin, _)| origin.lerp_towards(rect, glide)))
        };
        let shown =
            || self.boxes.keys().filter_map(|&id| Some((id, view.nodes.get(&id)?, now(id)?)));
        let (painter, palette, focus) = (ui.painter(), style.palette, recording.steps[index].focus);
        let path: Vec<usize> =
            std::iter::successors(focus, |id| view.nodes.get(id)?.parent).take(64).collect();
        let (faint, bright) =
            (Stroke::new(style.scale * 1.6, palette.muted.gamma_multiply(0.55)), |tone| {
                Stroke::new(style.scale * 3.2, style.ink(tone))
            });
        for (id, node, rect) in shown() {
            let stroke = match node.chip.tone {
                Tone::Good => bright(Tone::Good),
                _ if path.contains(&id) => bright(Tone::Now),
                _ => faint,
            };
            // A node whose parent is out of view hangs from a stub.
            let stub = rect.center_top() - vec2(0.0, style.size(9.0));
            if let Some(from) =
                node.parent.map(|parent| now(parent).map_or(stub, |parent| parent.center_bottom()))
            {
                painter.line_segment([from, rect.center_top()], stroke);
            }
            for target in node.arrows.iter().filter_map(|&target| now(target)) {
                arrow(painter, rect, target, if Some(id) == focus { stroke } else { faint });
            }
        }
        for (id, node, rect) in shown() {
            if let Some(parent) = node.parent.and_then(now).filter(|_| !node.edge.is_empty()) {
                let size =
                    (rect.top() - parent.bottom()).min(rect.height() * 0.5).min(style.size(26.0))
                        * 0.7;
                let at = parent.center_bottom().lerp(rect.center_top(), 0.5);
                pill(
                    painter,
                    at,
                    Align2::CENTER_CENTER,
                    &node.edge,
                    size,
                    (palette.text, palette.card),
                );
            }
            let mut fading = painter.clone();
            fading.multiply_opacity(if self.faded.contains(&id) { 0.3 } else { 1.0 });
            chip::paint(&fading, style, rect, &recording.board, &node.chip, Some(id) == focus);
            if Some(id) == recording.steps[index].mentioned {
                let rim = rect.expand(4.0);
                let corners = [
                    rim.left_top(),
                    rim.right_top(),
                    rim.right_bottom(),
                    rim.left_bottom(),
                    rim.left_top(),
                ];
                painter.extend(egui::Shape::dashed_line(
                    &corners,
                    Stroke::new(2.5, style.ink(Tone::Now)),
                    6.0,
                    4.0,
                ));
            }
        }
        for (id, _, rect) in shown() {
            if let Some(&(_, folded @ 1..)) = self.boxes.get(&id) {
                let has_note_below = view.nodes.get(&id).is_some_and(|node| {
                    !node.chip.note.is_empty() && !matches!(node.chip.figure, Figure::Board(_))
                });
                let at = rect.center_bottom()
                    + vec2(0.0, style.size(if has_note_below { 15.0 } else { -2.0 }));
                pill(
                    painter,
                    at,
                    Align2::CENTER_TOP,
                    &format!("+{folded}"),
                    style.size(11.0),
                    (palette.text, palette.well),
                );
            }
        }
        for (id, node, rect) in shown().filter(|(_, node, _)| !node.detail.is_empty()) {
            let others = shown().filter(|&(other, ..)| other != id).map(|(.., rect)| rect);
            let others: Vec<Rect> = others.collect();
            paint_detail(painter, style, area, rect, &node.detail, &others, Some(id) == focus);
        }
        let hidden = view.nodes.len().saturating_sub(self.boxes.len());
        style::label(ui, "diagram", area, || {
            tr!("teach-tree", shown = self.boxes.len(), folded = hidden)
        });
        if hidden > 0 {
            let galley = painter.layout_no_wrap(
                tr!("teach-folded", count = hidden),
                regular(style.size(12.0).max(11.0)),
                palette.muted,
            );
            let corners =
                [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::RIGHT_BOTTOM, Align2::LEFT_BOTTOM];
            let mut places = corners
                .into_iter()
                .map(|corner| corner.align_size_within_rect(galley.size(), area));
            if let Some(place) = places.find(|place| {
                self.boxes
                    .values()
                    .all(|(rect, _)| !rect.expand2(vec2(8.0, 18.0)).intersects(*place))
            }) {
                painter.galley(place.min, galley, palette.muted);
            }
        }
    }
}

/// Writes beside a node where there is room. The node in focus gets its lines in any case.
fn paint_detail(
    painter: &Painter,
    style: Style,
    area: Rect,
    node: Rect,
    text: &str,
    others: &[Rect],
    is_focus: bool,
) {
    let size = (node.height() * 0.3).clamp(style.size(11.0), style.size(16.0)).round();
    let ink = if is_focus { style.ink(Tone::Now) } else { style.palette.text };
    let galley = painter.layout_no_wrap(text.to_owned(), bold(size), ink);
    let right =
        Align2::LEFT_CENTER.anchor_size(node.right_center() + vec2(4.0, 0.0), galley.size());
    let left = Align2::RIGHT_CENTER.anchor_size(node.left_center() - vec2(4.0, 0.0), galley.size());
    let fits = |place: &Rect| area.expand(8.0).x_range().contains(place.right());
    let is_free = |place: &Rect| !others.iter().any(|other| other.intersects(*place));
    // On the left it could be taken for the neighbour's, so it goes there only at the edge.
    let place = if fits(&right) { right } else { left };
    if is_free(&place) || is_focus {
        painter.rect_filled(place.expand(1.0), 3.0, style.palette.card.gamma_multiply(0.85));
        painter.galley(place.min, galley, ink);
    }
}

fn arrow(painter: &Painter, from: Rect, to: Rect, stroke: Stroke) {
    let lean =
        ((to.center().x - from.center().x) * 0.25).clamp(to.width() * -0.3, to.width() * 0.3);
    let (start, tip) = (from.center_bottom() + vec2(lean, 0.0), to.center_top() - vec2(lean, 3.0));
    let back = (start - tip).normalized() * (6.0 + stroke.width * 2.0);
    painter.line_segment([start, tip + back], stroke);
    let head = vec![tip, tip + back + back.rot90() * 0.5, tip + back - back.rot90() * 0.5];
    painter.add(egui::Shape::convex_polygon(head, stroke.color, Stroke::NONE));
}
