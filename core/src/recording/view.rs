//! The picture at one step: a fold over the changes up to it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::step::{Border, Change, LessonStep, Node, Piece, Row, Tone};
use crate::Side;

/// For each column, all that has been written there. Only the last is not struck out.
pub type TableRow = Vec<Vec<String>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub pieces: Arc<[Piece]>,
    /// By part.
    pub marks: BTreeMap<usize, (Tone, String)>,
    pub borders: BTreeMap<(usize, Side), Border>,
    pub edges: BTreeMap<usize, Tone>,
    pub table: BTreeMap<usize, TableRow>,
    pub row: Option<Row>,
    pub nodes: BTreeMap<usize, Node>,
    /// How many steps are folded in.
    folded: usize,
}

impl View {
    pub fn at(steps: &[LessonStep], index: usize) -> Self {
        let mut view = Self::default();
        view.seek(steps, index);
        view
    }

    /// Becomes the picture at step `index` of `steps`, the only run that it may be used with.
    pub fn seek(&mut self, steps: &[LessonStep], index: usize) {
        if index + 1 < self.folded {
            *self = Self::default();
        }
        for step in steps.iter().take(index + 1).skip(self.folded) {
            for change in &step.changes {
                self.apply(change.clone());
            }
            self.folded += 1;
        }
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::Board(pieces) => self.pieces = pieces,
            Change::Put(part, piece) => Arc::make_mut(&mut self.pieces)[part] = piece,
            Change::Mark(part, tone, text) => drop(self.marks.insert(part, (tone, text))),
            Change::Border(part, side, border) => drop(self.borders.insert((part, side), border)),
            Change::ClearMarks => {
                self.marks.clear();
                self.borders.clear();
                self.edges.clear();
                self.table.clear();
            }
            Change::Edge(edge, tone) => drop(self.edges.insert(edge, tone)),
            Change::Write(row, column, text) => {
                let cells = self.table.entry(row).or_default();
                cells.resize(cells.len().max(column + 1), Vec::new());
                if cells[column].last() != Some(&text) {
                    cells[column].push(text);
                }
            }
            Change::ClearNodes => self.nodes.clear(),
            Change::Row(row) => self.row = row,
            Change::Node(id, node) => drop(self.nodes.insert(id, node)),
            Change::Tone(id, tone) => self.node(id).chip.tone = tone,
            Change::Note(id, note) => self.node(id).chip.note = note,
            Change::Detail(id, detail) => self.node(id).detail = detail,
            Change::Parent(id, parent) => self.node(id).parent = Some(parent),
            Change::Arrows(id, arrows) => self.node(id).arrows = arrows,
        }
    }

    fn node(&mut self, id: usize) -> &mut Node {
        self.nodes.entry(id).or_default()
    }
}
