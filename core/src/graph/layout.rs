//! Finding places for a graph's nodes, so that it reads from its start at the left to its goal.
//!
//! Only the four operations and square roots are used, so every machine finds the same places.

use rand::RngExt;

use super::curves::{between, distance, distance_to_segment};
use super::{Board, Graph, Kind};
use crate::algorithms::distances;
use crate::random::{self, Random, below};
use crate::recording::Xy;

/// With more edges than this, crossings are many whatever is done, and too slow to count.
const MOST_EDGES_UNTANGLED: usize = 40;
const ATTEMPTS: usize = 6;
const ROUNDS: usize = 60;
const NUDGES: usize = 500;
const SHEET: Xy = (Graph::SIZE.0 as f32, Graph::SIZE.1 as f32);

/// For each pair of nodes, the edges between them. Separate parts lie a little further than any.
fn hops(count: usize, pairs: &[(usize, usize)]) -> Vec<Vec<f32>> {
    let edges = || pairs.iter().flat_map(|&(a, b)| [(a, b, 1.into()), (b, a, 1.into())]);
    let all: Vec<_> = (0..count).map(|node| distances(count, edges(), &[node])).collect();
    let apart = all.iter().flatten().flatten().max().map_or(0.0, |most| most.to_f64()) + 1.0;
    all.iter()
        .map(|row| row.iter().map(|it| it.map_or(apart, |it| it.to_f64()) as f32).collect())
        .collect()
}

/// Stress majorisation: each node moves to where its distances agree best with `hops`.
fn relax(hops: &[Vec<f32>], random: &mut Random) -> Vec<Xy> {
    let mut places: Vec<Xy> = hops.iter().map(|_| (random.random(), random.random())).collect();
    for node in (0..ROUNDS).flat_map(|_| 0..hops.len()) {
        let (mut sum, mut total) = ((0.0, 0.0), 0.0);
        for other in (0..hops.len()).filter(|&other| other != node) {
            let (wanted, found) =
                (hops[node][other], distance(places[node], places[other]).max(1e-3));
            let (ideal, weight) =
                (between(places[other], places[node], wanted / found), 1.0 / (wanted * wanted));
            sum = (sum.0 + weight * ideal.0, sum.1 + weight * ideal.1);
            total += weight;
        }
        if total > 0.0 {
            places[node] = (sum.0 / total, sum.1 / total);
        }
    }
    places
}

/// Turns the picture so that `right` lies to the right of `left`, and stretches it over the sheet.
fn fit(places: &mut [Xy], left: usize, right: usize) {
    let (dx, dy) = (places[right].0 - places[left].0, places[right].1 - places[left].1);
    let length = distance(places[left], places[right]).max(1e-3);
    for (x, y) in places.iter_mut() {
        (*x, *y) = ((*x * dx + *y * dy) / length, (*y * dx - *x * dy) / length);
    }
    let bound = |pick: fn(f32, f32) -> f32| {
        places.iter().copied().reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1)))
    };
    let (least, most) = bound(f32::min).zip(bound(f32::max)).unwrap_or_default();
    // A path has next to no height, and is not to be made a zigzag.
    let stretch = |at: f32, least: f32, most: f32, side: f32| {
        side * (0.5 + (at - least.midpoint(most)) / (most - least).max(1.0))
    };
    for (x, y) in places {
        (*x, *y) = (stretch(*x, least.0, most.0, SHEET.0), stretch(*y, least.1, most.1, SHEET.1));
    }
}

fn crosses([a, b]: [Xy; 2], [c, d]: [Xy; 2]) -> bool {
    let side = |p: Xy, q: Xy, r: Xy| (q.0 - p.0) * (r.1 - p.1) - (q.1 - p.1) * (r.0 - p.0);
    side(a, b, c) * side(a, b, d) < 0.0 && side(c, d, a) * side(c, d, b) < 0.0
}

/// How hard the picture is to read: crossings, crowded nodes, nodes on edges, and long edges.
fn clutter(places: &[Xy], pairs: &[(usize, usize)]) -> f32 {
    let room = (SHEET.0 * SHEET.1 / places.len() as f32).sqrt();
    let shortfall = |found: f32, wanted: f32| (1.0 - found / wanted).max(0.0);
    let mut sum = 0.0;
    for (index, &(a, b)) in pairs.iter().enumerate() {
        let line = [places[a], places[b]];
        sum +=
            pairs[..index].iter().filter(|&&(c, d)| crosses(line, [places[c], places[d]])).count()
                as f32;
        let length = distance(line[0], line[1]) / room;
        sum += 0.08 * length * length;
        for other in (0..places.len()).filter(|&other| other != a && other != b) {
            sum += 3.0 * shortfall(distance_to_segment(places[other], line), 0.42 * room);
        }
    }
    for (index, &place) in places.iter().enumerate() {
        sum += places[..index]
            .iter()
            .map(|&other| 3.0 * shortfall(distance(place, other), 0.95 * room))
            .sum::<f32>();
    }
    sum
}

/// Moves single nodes for as long as that helps, and gives the clutter that is left.
fn untangle(places: &mut [Xy], pairs: &[(usize, usize)], random: &mut Random) -> f32 {
    let mut least = clutter(places, pairs);
    for nudge in 0..NUDGES {
        let (node, reach) =
            (below(places.len(), random), if nudge % 3 == 0 { 500.0 } else { 80.0 });
        let before = places[node];
        let mut near = |at: f32, side: f32| {
            (at + reach * (2.0 * random.random::<f32>() - 1.0)).clamp(0.0, side)
        };
        places[node] = (near(before.0, SHEET.0), near(before.1, SHEET.1));
        match clutter(places, pairs) {
            found if found < least => least = found,
            _ => places[node] = before,
        }
    }
    least
}

impl Board {
    /// Gives each node of a graph a new place. The same graph always gets the same ones.
    pub fn lay_out(&mut self) {
        let Kind::Graph(graph) = &mut self.kind else { return };
        let mut pairs: Vec<_> =
            graph.edges.iter().map(|edge| edge.ends()).filter(|(a, b)| a != b).collect();
        pairs.sort_unstable();
        pairs.dedup();
        let (hops, left) = (hops(graph.nodes.len(), &pairs), self.start.unwrap_or(0));
        let Some(farthest) =
            (0..hops.len()).max_by(|&a, &b| hops[left][a].total_cmp(&hops[left][b]))
        else {
            return;
        };
        let right = self.goal.filter(|&goal| goal != left).unwrap_or(farthest);
        let is_small = pairs.len().max(hops.len()) <= MOST_EDGES_UNTANGLED;
        let random = &mut random::seeded(0);
        let attempt = |_| {
            let mut places = relax(&hops, random);
            fit(&mut places, left, right);
            (if is_small { untangle(&mut places, &pairs, random) } else { 0.0 }, places)
        };
        let best = (0..if is_small { ATTEMPTS } else { 1 })
            .map(attempt)
            .min_by(|a, b| a.0.total_cmp(&b.0));
        for (node, (x, y)) in graph.nodes.iter_mut().zip(best.unwrap_or_default().1) {
            node.at = (x as u16, y as u16);
        }
    }

    /// Takes the places of the nodes from `old`, if that has them all, and says whether it has.
    pub fn keep_places(&mut self, old: &Self) -> bool {
        let (Kind::Graph(graph), Some(old)) = (&mut self.kind, old.graph()) else { return false };
        graph
            .nodes
            .iter_mut()
            .all(|node| old.find(&node.name).map(|index| node.at = old.nodes[index].at).is_ok())
    }
}
