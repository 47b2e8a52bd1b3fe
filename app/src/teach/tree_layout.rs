//! Where the nodes of a tree or a graph go, and which are folded away when they do not all fit.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use glassbox_core::lesson::Node;

/// No screen has room for more.
const MOST_SHOWN: usize = 400;

pub(super) struct Place {
    pub(super) id: usize,
    /// In columns, from 0. Neighbours are at least one apart.
    pub(super) x: f32,
    pub(super) row: usize,
    /// The nodes beneath it that are folded into it.
    pub(super) folded: usize,
}

#[derive(Default)]
pub(super) struct Plan {
    pub(super) places: Vec<Place>,
    pub(super) columns: f32,
    pub(super) rows: usize,
}

impl Plan {
    /// The columns that any node of this row, or of one above it, can take up.
    pub(super) fn elbow_room(&self, row: usize) -> f32 {
        let mut upper: Vec<&Place> = self.places.iter().filter(|place| place.row <= row).collect();
        upper.sort_by(|a, b| a.row.cmp(&b.row).then(a.x.total_cmp(&b.x)));
        let between = upper
            .windows(2)
            .filter(|pair| pair[0].row == pair[1].row)
            .map(|pair| pair[1].x - pair[0].x);
        let to_edge =
            upper.iter().map(|place| 1.0 + 2.0 * place.x.min(self.columns - 1.0 - place.x));
        between.chain(to_edge).fold(f32::MAX, f32::min)
    }

    fn of(mut places: Vec<Place>) -> Self {
        let left = places.iter().map(|place| place.x).fold(f32::MAX, f32::min);
        places.iter_mut().for_each(|place| place.x -= left);
        let columns = places.iter().map(|place| place.x + 1.0).fold(0.0, f32::max);
        Self { columns, rows: places.iter().map(|place| place.row + 1).max().unwrap_or(0), places }
    }
}

/// Nodes by their position in the map, and after them one more that holds the roots.
struct Forest {
    ids: Vec<usize>,
    parent: Vec<usize>,
    children: Vec<Vec<usize>>,
    /// The roots are at 1.
    depth: Vec<usize>,
    size: Vec<usize>,
}

impl Forest {
    fn of(nodes: &BTreeMap<usize, Node>) -> Self {
        let ids: Vec<usize> = nodes.keys().copied().collect();
        let top = ids.len();
        let above =
            |node: &Node| node.parent.and_then(|id| ids.binary_search(&id).ok()).unwrap_or(top);
        let parent: Vec<usize> = nodes.values().map(above).chain([top]).collect();
        let mut children = vec![Vec::new(); top + 1];
        (0..top).for_each(|node| children[parent[node]].push(node));
        let (depth, size) = (vec![0; top + 1], vec![1; top + 1]);
        let mut forest = Self { ids, parent, children, depth, size };
        let downwards = forest.nearest_first(top);
        downwards[1..]
            .iter()
            .for_each(|&node| forest.depth[node] = forest.depth[forest.parent[node]] + 1);
        downwards[1..]
            .iter()
            .rev()
            .for_each(|&node| forest.size[forest.parent[node]] += forest.size[node]);
        forest
    }

    fn nearest_first(&self, start: usize) -> Vec<usize> {
        let (mut order, mut waiting) = (Vec::new(), VecDeque::from([start]));
        let mut seen = vec![false; self.parent.len()];
        while let Some(node) = waiting.pop_front() {
            if !std::mem::replace(&mut seen[node], true) {
                order.push(node);
                waiting.extend(&self.children[node]);
                waiting.push_back(self.parent[node]);
            }
        }
        order
    }

    /// Lays out `chosen` with their ancestors as far up as `first_depth`.
    fn plan(&self, chosen: &[usize], first_depth: usize) -> Plan {
        let mut shown = BTreeSet::new();
        for mut node in chosen.iter().copied() {
            while self.depth[node] >= first_depth && shown.insert(node) {
                node = self.parent[node];
            }
        }
        let roots: Vec<usize> =
            shown.iter().copied().filter(|&node| self.depth[node] == first_depth).collect();
        Plan::of(self.side_by_side(&roots, &shown, 0))
    }

    /// Packs the subtrees of `roots` as closely as their outlines allow.
    fn side_by_side(&self, roots: &[usize], shown: &BTreeSet<usize>, row: usize) -> Vec<Place> {
        let (mut places, mut right_edge) = (Vec::new(), BTreeMap::<usize, f32>::new());
        for &root in roots {
            let (open, closed): (Vec<usize>, Vec<usize>) =
                self.children[root].iter().partition(|child| shown.contains(child));
            let mut subtree = self.side_by_side(&open, shown, row + 1);
            let mut below =
                subtree.iter().filter(|place| place.row == row + 1).map(|place| place.x);
            let first = below.next().unwrap_or(0.0);
            let x = (first + below.next_back().unwrap_or(first)) / 2.0;
            let folded = closed.iter().map(|&child| self.size[child]).sum();
            subtree.push(Place { id: self.ids[root], x, row, folded });
            let clearances = subtree
                .iter()
                .filter_map(|place| Some(right_edge.get(&place.row)? + 1.0 - place.x));
            let shift = clearances.reduce(f32::max).unwrap_or(0.0);
            for mut place in subtree {
                place.x += shift;
                right_edge.insert(place.row, place.x);
                places.push(place);
            }
        }
        places
    }
}

/// As much of a forest as fits: `focus` first, then `wanted`, then whatever is nearest to `focus`.
pub(super) fn tree(
    nodes: &BTreeMap<usize, Node>,
    focus: Option<usize>,
    wanted: &[usize],
    columns: f32,
    rows: usize,
) -> Plan {
    let forest = Forest::of(nodes);
    let find = |id: &usize| forest.ids.binary_search(id).ok();
    let focus = focus.as_ref().and_then(find).unwrap_or(0);
    let rows = rows.max(2);
    let deepest = forest.depth[focus] + usize::from(!forest.children[focus].is_empty());
    let first_depth = (deepest + 1).saturating_sub(rows).max(1);
    let order: Vec<usize> = [focus]
        .into_iter()
        .chain(wanted.iter().filter_map(find))
        .chain(forest.nearest_first(focus))
        .filter(|&node| (first_depth..first_depth + rows).contains(&forest.depth[node]))
        .take(MOST_SHOWN)
        .collect();
    let whole = forest.plan(&order, first_depth);
    if whole.columns <= columns {
        return whole;
    }
    let counts: Vec<usize> = (1..=order.len()).collect();
    let fitting = counts
        .partition_point(|&count| forest.plan(&order[..count], first_depth).columns <= columns);
    forest.plan(&order[..fitting.max(1).min(order.len())], first_depth)
}

/// The layers around `focus`, each with the nodes nearest to it. `unit` is a node's width in its own measure.
pub(super) fn graph(
    nodes: &BTreeMap<usize, Node>,
    focus: Option<usize>,
    unit: f32,
    columns: f32,
    rows: usize,
) -> Plan {
    let mut layers = BTreeMap::<i64, Vec<(i64, usize)>>::new();
    nodes
        .iter()
        .for_each(|(&id, node)| layers.entry(node.place.0).or_default().push((node.place.1, id)));
    let (layer, middle) =
        focus.and_then(|id| nodes.get(&id)).map_or((i64::MIN, 0), |node| node.place);
    let first = layers.range(..layer).count().min(layers.len().saturating_sub(rows.max(1)));
    let mut layers: Vec<_> = layers.into_values().skip(first).take(rows.max(1)).collect();
    let beneath = focus.and_then(|id| nodes.get(&id)).map_or(&[][..], |node| &node.arrows);
    for layer in &mut layers {
        layer.sort_by_key(|&(x, id)| {
            (Some(id) != focus, !beneath.contains(&id), x.abs_diff(middle))
        });
        layer.truncate((columns as usize).max(1));
        layer.sort_unstable();
    }
    let lay_out = |true_to_place: bool| {
        let mut places = Vec::new();
        for (row, layer) in layers.iter().enumerate() {
            let mut least = if true_to_place { f32::MIN } else { layer.len() as f32 / -2.0 };
            for &(x, id) in layer {
                let x = if true_to_place { least.max(x as f32 / unit) } else { least };
                places.push(Place { id, x, row, folded: 0 });
                least = x + 1.0;
            }
        }
        Plan::of(places)
    };
    Some(lay_out(true)).filter(|plan| plan.columns <= columns).unwrap_or_else(|| lay_out(false))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Node `id` hangs from `(id - 1) / branching`.
    fn full_tree(count: usize, branching: usize) -> BTreeMap<usize, Node> {
        let node = |id: usize| Node {
            parent: id.checked_sub(1).map(|id| id / branching),
            ..Node::default()
        };
        (0..count).map(|id| (id, node(id))).collect()
    }

    #[test]
    fn a_folded_tree_fits_keeps_its_focus_and_never_overlaps() {
        for branching in 1..5 {
            let nodes = full_tree(1_500, branching);
            for focus in (0..1_500).step_by(97) {
                let plan = tree(&nodes, Some(focus), &[], 9.0, 5);
                assert!(plan.columns <= 9.0 && plan.rows <= 5);
                assert!(plan.places.iter().any(|place| place.id == focus));
                for (index, a) in plan.places.iter().enumerate() {
                    assert!(
                        plan.places[..index]
                            .iter()
                            .all(|b| a.row != b.row || (a.x - b.x).abs() > 0.999)
                    );
                }
            }
        }
    }

    #[test]
    fn every_node_is_shown_or_counted_as_folded() {
        let nodes = full_tree(40, 3);
        assert_eq!(tree(&nodes, None, &[], 27.0, 4).places.len(), 40);
        let plan = tree(&nodes, Some(1), &[39], 8.0, 4);
        assert!(plan.places.len() < 40 && plan.places.iter().any(|place| place.id == 39));
        assert_eq!(plan.places.iter().map(|place| 1 + place.folded).sum::<usize>(), 40);
    }
}
