//! The lines of a graph's edges and the places of their weights, for the screen and for paper.

use std::collections::BTreeMap;

use super::Graph;
use crate::recording::Xy;

/// With more edges than this, each weight simply stands in the middle.
const MOST_LABELS_PLACED: usize = 60;

pub(super) fn distance(a: Xy, b: Xy) -> f32 {
    ((a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)).sqrt()
}

pub(super) fn between(a: Xy, b: Xy, share: f32) -> Xy {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}

pub(super) fn distance_to_segment(point: Xy, [a, b]: [Xy; 2]) -> f32 {
    let along = (point.0 - a.0) * (b.0 - a.0) + (point.1 - a.1) * (b.1 - a.1);
    let length = distance(a, b).max(1e-3);
    distance(point, between(a, b, (along / (length * length)).clamp(0.0, 1.0)))
}

/// An edge, from the rim of one node to the rim of the other.
pub struct Curve {
    /// At least two.
    pub points: Vec<Xy>,
    pub label: Xy,
}

impl Curve {
    pub fn distance_to(&self, point: Xy) -> f32 {
        self.points
            .windows(2)
            .map(|it| distance_to_segment(point, [it[0], it[1]]))
            .fold(f32::MAX, f32::min)
    }

    /// The tip of an arrowhead that is `length` long, between its two other corners.
    pub fn arrowhead(&self, length: f32) -> [Xy; 3] {
        let (before, tip) =
            (self.points[self.points.len() - 2], self.points[self.points.len() - 1]);
        let base = between(tip, before, length / distance(tip, before).max(1e-3));
        let (dx, dy) = (0.45 * (tip.1 - base.1), 0.45 * (base.0 - tip.0));
        [(base.0 + dx, base.1 + dy), tip, (base.0 - dx, base.1 - dy)]
    }

    /// A curve that leans `bend` to one side at its middle.
    fn bent(from: Xy, to: Xy, bend: f32, radius: f32) -> Self {
        let (middle, share) = (between(from, to, 0.5), 2.0 * bend / distance(from, to).max(1e-3));
        let control = (middle.0 + share * (to.1 - from.1), middle.1 - share * (to.0 - from.0));
        let [from, to] = [from, to]
            .map(|end| between(end, control, radius / distance(end, control).max(radius)));
        let at =
            |share: f32| between(between(from, control, share), between(control, to, share), share);
        let pieces = if bend == 0.0 { 1 } else { 12 };
        Self {
            points: (0..=pieces).map(|piece| at(piece as f32 / pieces as f32)).collect(),
            label: at(0.5),
        }
    }

    /// A loop above a node.
    fn round(centre: Xy, radius: f32, size: f32) -> Self {
        let corners = [
            (-0.5, -0.87),
            (-0.75, -1.4),
            (-0.55, -1.9),
            (0.0, -2.1),
            (0.55, -1.9),
            (0.75, -1.4),
            (0.5, -0.87),
        ];
        let points = corners
            .map(|(x, y): Xy| (centre.0 + x * radius, centre.1 + (y + (y + 0.87) * size) * radius));
        Self { label: points[3], points: points.to_vec() }
    }
}

impl Graph {
    /// A curve for each edge, with the nodes at `places`. Edges between the same two nodes bend apart.
    pub fn curves(&self, places: &[Xy], radius: f32) -> Vec<Curve> {
        let mut bundles = BTreeMap::<_, Vec<usize>>::new();
        for (index, edge) in self.edges.iter().enumerate() {
            bundles.entry(edge.ends()).or_default().push(index);
        }
        let curve = |index: usize| {
            let (edge, bundle) = (self.edges[index], &bundles[&self.edges[index].ends()]);
            let place = bundle.partition_point(|&other| other < index) as f32;
            if edge.from == edge.to {
                return Curve::round(places[edge.from], radius, place * 0.7);
            }
            let bend = (place - (bundle.len() - 1) as f32 / 2.0) * radius * 1.5;
            Curve::bent(
                places[edge.from],
                places[edge.to],
                if edge.from < edge.to { bend } else { -bend },
                radius,
            )
        };
        let mut curves: Vec<Curve> = (0..self.edges.len()).map(curve).collect();
        for index in (0..curves.len()).filter(|_| self.edges.len() <= MOST_LABELS_PLACED) {
            let [from, to] = curves[index].points[..] else { continue };
            // A weight on a crossing could belong to either edge.
            let clearance = |at: Xy| {
                let others = curves.iter().enumerate().filter(|&(other, _)| other != index);
                others
                    .map(|(_, it)| it.distance_to(at).min(distance(it.label, at) * 0.6))
                    .fold(radius, f32::min)
            };
            let spots =
                [0.25, 0.75, 0.33, 0.67, 0.42, 0.58, 0.5].map(|share| between(from, to, share));
            let best = spots.into_iter().max_by(|&a, &b| clearance(a).total_cmp(&clearance(b)));
            curves[index].label = best.unwrap_or(from);
        }
        curves
    }
}
