//! A graph's nodes and edges, their form in a pack, and the changes that an editor makes.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Board, Kind};
use crate::fault::excerpt;
use crate::recording::{Cost, column_name, read_number};
use crate::syntax::Fields;
use crate::{Fault, limits};

const LONGEST_NAME: usize = 40;
const ARROW: &str = "->";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    pub name: String,
    /// Within [`Graph::SIZE`].
    pub at: (u16, u16),
    pub estimate: Option<Cost>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub weight: Cost,
    pub is_directed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Graph {
    /// In the order of their names, so that a tie goes to the lower index.
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
}

/// Numbers sort by value and come first, and letter case decides last.
fn by_name(one: &str, other: &str) -> Ordering {
    let key = |name: &str| (name.parse().unwrap_or(u64::MAX), name.to_lowercase());
    key(one).cmp(&key(other)).then(one.cmp(other))
}

impl Edge {
    /// The ways in which it can be followed.
    pub(super) fn ways(self) -> impl Iterator<Item = (usize, usize)> {
        let back = !self.is_directed && self.from != self.to;
        [(self.from, self.to)].into_iter().chain(back.then_some((self.to, self.from)))
    }

    pub fn ends(self) -> (usize, usize) {
        (self.from.min(self.to), self.from.max(self.to))
    }

    /// A weight or an estimate, as it is typed.
    pub fn read_weight(text: &str) -> Result<Cost, Fault> {
        let number = read_number(text).ok_or_else(|| {
            fault!("graph-weight", "“{text}” is not a number", text = excerpt(text))
        })?;
        if number < 0.0 {
            return Err(fault!(
                "graph-negative",
                "{text} is negative, and these algorithms need numbers of 0 or more",
                text = excerpt(text)
            ));
        }
        Cost::of(number).ok_or_else(|| {
            fault!(
                "limit-weight",
                "{text} is over the limit of {limit}",
                text = excerpt(text),
                limit = Cost::LARGEST
            )
        })
    }
}

impl Graph {
    /// The width and the height of the sheet that nodes are placed on.
    pub const SIZE: (u16, u16) = (1000, 600);

    /// The node with this name, or else the only one that differs from it in letter case alone.
    pub fn find(&self, name: &str) -> Result<usize, Fault> {
        let indices = || 0..self.nodes.len();
        let alike: Vec<usize> =
            indices().filter(|&it| self.nodes[it].name.eq_ignore_ascii_case(name)).collect();
        let exact = alike.iter().find(|&&it| self.nodes[it].name == name);
        let found = exact.or(alike.first().filter(|_| alike.len() == 1));
        found.copied().ok_or_else(|| {
            fault!("graph-no-node", "no edge has a node called “{name}”", name = excerpt(name))
        })
    }

    /// The first of A, B, … that is not taken.
    pub fn free_name(&self) -> String {
        (0..)
            .map(column_name)
            .find(|name| self.nodes.iter().all(|it| !it.name.eq_ignore_ascii_case(name)))
            .unwrap_or_default()
    }

    fn check_name(&self, name: &str) -> Result<(), Fault> {
        if name.trim().is_empty()
            || name.chars().count() > LONGEST_NAME
            || name.contains(|it: char| it.is_control() || it == '"')
        {
            Err(fault!(
                "graph-name",
                "a name has 1 to {most} characters and no quotation mark, so “{name}” is none",
                most = LONGEST_NAME,
                name = excerpt(name)
            ))
        } else if self.nodes.iter().any(|node| node.name == name) {
            Err(fault!("graph-name-taken", "two nodes are called “{name}”", name = name))
        } else {
            Ok(())
        }
    }

    pub fn add_edge(&mut self, edge: Edge) -> Result<usize, Fault> {
        if self.edges.len() == limits::GRAPH_EDGES {
            return Err(too_large());
        }
        self.edges.push(edge);
        Ok(self.edges.len() - 1)
    }

    pub(super) fn read(fields: &mut Fields) -> Result<Board, Fault> {
        let node = |item: Vec<Value>| {
            let place = |index: usize, most: u16| {
                Some(item.get(index)?.as_f64()?.clamp(0.0, most.into()) as u16)
            };
            let estimate = item
                .get(3)
                .map_or(Some(None), |it| Edge::read_weight(&it.to_string()).ok().map(Some))?;
            let at = (place(1, Self::SIZE.0)?, place(2, Self::SIZE.1)?);
            Some(Node { name: item.first()?.as_str()?.to_owned(), at, estimate })
        };
        let mut board = Board::default();
        for node in fields.take_list("nodes", node)?.unwrap_or_default() {
            board.add_node(node)?;
        }
        let mut graph = board.graph().cloned().unwrap_or_default();
        let edge = |item: Vec<Value>| match &item[..] {
            [from, to, weight] => Some((
                from.as_str()?.to_owned(),
                to.as_str()?.to_owned(),
                weight.to_string(),
                false,
            )),
            [from, arrow, to, weight] if arrow == ARROW => {
                Some((from.as_str()?.to_owned(), to.as_str()?.to_owned(), weight.to_string(), true))
            }
            _ => None,
        };
        for (from, to, weight, is_directed) in fields.take_list("edges", edge)?.unwrap_or_default()
        {
            let weight = Edge::read_weight(&weight)?;
            graph.add_edge(Edge {
                from: graph.find(&from)?,
                to: graph.find(&to)?,
                weight,
                is_directed,
            })?;
        }
        let mut end =
            |field| fields.take::<String>(field)?.map(|name| graph.find(&name)).transpose();
        let (start, goal) = (end("start")?, end("goal")?);
        Ok(Board::new(Kind::Graph(graph), start, goal))
    }

    pub(super) fn write(&self, board: &Board, fields: &mut Fields) {
        let name = |node: usize| self.nodes[node].name.as_str();
        fields.put_some("start", board.start.map(name));
        fields.put_some("goal", board.goal.map(name));
        fields.put_list(
            "nodes",
            self.nodes.iter().map(|Node { name, at: (x, y), estimate }| match estimate {
                Some(estimate) => json!([name, x, y, estimate.to_json()]),
                None => json!([name, x, y]),
            }),
        );
        fields.put_list(
            "edges",
            self.edges.iter().map(|&Edge { from, to, weight, is_directed }| {
                if is_directed {
                    json!([name(from), ARROW, name(to), weight.to_json()])
                } else {
                    json!([name(from), name(to), weight.to_json()])
                }
            }),
        );
    }
}

pub(super) fn too_large() -> Fault {
    fault!(
        "limit-graph",
        "the graph is over the limit of {nodes} nodes and {edges} edges",
        nodes = limits::GRAPH_NODES,
        edges = limits::GRAPH_EDGES
    )
}

/// These change indices, so the start and the goal must follow. A grid is left as it is.
impl Board {
    /// `None` stands for a node that is gone.
    fn renumber(&mut self, new: impl Fn(usize) -> Option<usize>) {
        let Kind::Graph(graph) = &mut self.kind else { return };
        let moved = |edge: &Edge| Some(Edge { from: new(edge.from)?, to: new(edge.to)?, ..*edge });
        graph.edges = graph.edges.iter().filter_map(moved).collect();
        (self.start, self.goal) = (self.start.and_then(&new), self.goal.and_then(&new));
    }

    /// Puts a node whose name is new in its place in the order, and gives its index.
    fn sort_in(&mut self, index: usize) -> usize {
        let Kind::Graph(graph) = &mut self.kind else { return index };
        let node = graph.nodes.remove(index);
        let place = graph.nodes.partition_point(|other| by_name(&other.name, &node.name).is_lt());
        graph.nodes.insert(place, node);
        self.renumber(|old| {
            let without = old - usize::from(old > index);
            Some(if old == index { place } else { without + usize::from(without >= place) })
        });
        place
    }

    /// Gives its index.
    pub fn add_node(&mut self, node: Node) -> Result<usize, Fault> {
        let Kind::Graph(graph) = &mut self.kind else { return Ok(0) };
        graph.check_name(&node.name)?;
        if graph.nodes.len() == limits::GRAPH_NODES {
            return Err(too_large());
        }
        graph.nodes.push(node);
        Ok(self.sort_in(self.parts() - 1))
    }

    /// Gives its new index.
    pub fn rename_node(&mut self, index: usize, name: &str) -> Result<usize, Fault> {
        let Kind::Graph(graph) = &mut self.kind else { return Ok(index) };
        if graph.nodes[index].name != name {
            graph.check_name(name)?;
            name.clone_into(&mut graph.nodes[index].name);
        }
        Ok(self.sort_in(index))
    }

    pub fn remove_node(&mut self, index: usize) {
        if let Kind::Graph(graph) = &mut self.kind {
            graph.nodes.remove(index);
        }
        self.renumber(|old| (old != index).then(|| old - usize::from(old > index)));
    }
}
