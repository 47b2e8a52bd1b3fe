//! Weighted graphs and grids: the textbook's own boards for the lessons on searches and trees.
//!
//! They are kept in packs like levels, but are not played.

#![allow(missing_docs, reason = "not part of the documented interface")]

mod curves;
mod grid;
mod layout;
pub(crate) mod lessons;
mod text;
mod weighted;

pub use curves::Curve;
pub use grid::Grid;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
pub(crate) use text::{read_if_certain, read_if_likely};
pub use weighted::{Edge, Graph, Node};

use crate::Fault;
use crate::syntax::Fields;

/// What a pack gives as such a level's `game`.
pub const NAME: &str = "graph";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Graph(Graph),
    Grid(Grid),
}

/// A graph or a grid. It may lack its start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub kind: Kind,
    /// The index of a node, or of a cell in reading order.
    pub start: Option<usize>,
    /// Without one, a search reaches all that it can.
    pub goal: Option<usize>,
    extra: Map<String, Value>,
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Kind::Graph(Graph::default()), None, None)
    }
}

impl Board {
    pub fn new(kind: Kind, start: Option<usize>, goal: Option<usize>) -> Self {
        Self { kind, start, goal, extra: Map::new() }
    }

    pub fn graph(&self) -> Option<&Graph> {
        if let Kind::Graph(graph) = &self.kind { Some(graph) } else { None }
    }

    /// The number of its nodes, or of its cells.
    pub fn parts(&self) -> usize {
        match &self.kind {
            Kind::Graph(graph) => graph.nodes.len(),
            Kind::Grid(grid) => grid.costs.len(),
        }
    }

    pub fn name(&self, part: usize) -> String {
        match &self.kind {
            Kind::Graph(graph) => graph.nodes[part].name.clone(),
            Kind::Grid(grid) => crate::recording::cell_name(part, grid.width),
        }
    }

    pub(crate) fn problems(&self) -> Vec<Fault> {
        Vec::from_iter(self.needs_start().err())
    }

    fn needs_start(&self) -> Result<usize, Fault> {
        self.start.ok_or_else(|| fault!("graph-no-start", "it has no start"))
    }

    pub(crate) fn read(mut fields: Fields) -> Result<Self, Fault> {
        let board = match fields.take_list("rows", Some)? {
            Some::<Vec<String>>(rows) => Grid::read(rows.iter().map(String::as_str).zip(1..))?,
            None => Graph::read(&mut fields)?,
        };
        Ok(Self { extra: fields.into_map(), ..board })
    }

    pub(crate) fn write(&self) -> Fields {
        let mut fields = Fields::default();
        match &self.kind {
            Kind::Graph(graph) => graph.write(self, &mut fields),
            Kind::Grid(grid) => fields.put("rows", grid.rows(self)),
        }
        fields.put_extra(&self.extra);
        fields
    }
}
