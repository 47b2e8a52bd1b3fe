//! One event in a run, and how it changes the picture. It holds keys and values, never words.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::question::Question;
use crate::Side;

/// A row keeps this many of its chips; no screen shows more.
const ROW_KEPT: usize = 16;

/// What a lesson shows on one part of a board, such as a cell. Each game packs its own into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece(u32);

impl Piece {
    /// A part with nothing on it.
    pub const EMPTY: Self = Self(0);

    pub(crate) fn pack([first, second, third]: [u8; 3]) -> Self {
        Self(u32::from_le_bytes([first, second, third, 0]))
    }

    pub(crate) fn unpack(self) -> [u8; 3] {
        let [first, second, third, _] = self.0.to_le_bytes();
        [first, second, third]
    }
}

/// What part something plays just now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tone {
    #[default]
    Plain,
    Now,
    Waiting,
    Done,
    Good,
    Bad,
    /// One of several sets, by any number that tells them apart.
    Group(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Figure {
    #[default]
    None,
    Piece(Piece),
    Board(Arc<[Piece]>),
}

/// One item of a data structure.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chip {
    pub label: String,
    /// A number that goes with it, such as its value or its priority.
    pub note: String,
    pub figure: Figure,
    pub tone: Tone,
}

impl Chip {
    pub(crate) fn new(label: impl ToString, tone: Tone) -> Self {
        Self { label: label.to_string(), tone, ..Self::default() }
    }

    pub(crate) fn noted(self, note: impl ToString) -> Self {
        Self { note: note.to_string(), ..self }
    }

    pub(crate) fn showing(self, piece: impl Into<Piece>) -> Self {
        Self { figure: Figure::Piece(piece.into()), ..self }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Node {
    pub chip: Chip,
    pub parent: Option<usize>,
    /// What is written on the line from its parent.
    pub edge: Cow<'static, str>,
    /// Lines to write beside it, such as its α and β.
    pub detail: String,
    /// In a graph, its layer from the top and its place from the left.
    pub place: (i64, i64),
    /// In a graph, the nodes that it points to.
    pub arrows: Vec<usize>,
}

/// A queue, a stack or a list, from the end that is used next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub first: Vec<Chip>,
    pub length: usize,
}

impl Row {
    pub(super) fn of(chips: impl ExactSizeIterator<Item = Chip>) -> Self {
        Self { length: chips.len(), first: chips.take(ROW_KEPT).collect() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Value {
    Number(i64),
    /// The same in every language, such as a cell's name.
    Name(String),
    /// The key of a text.
    Word(String),
}

impl Value {
    pub(crate) fn word(key: &str) -> Self {
        Self::Word(key.to_owned())
    }

    pub(crate) fn yes_or_no(yes: bool) -> Self {
        Self::word(if yes { "choice-yes" } else { "choice-no" })
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number as i64)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<String> for Value {
    fn from(name: String) -> Self {
        Self::Name(name)
    }
}

impl From<Side> for Value {
    fn from(side: Side) -> Self {
        Self::Word(format!("side-{}", side.name()))
    }
}

/// The key of a sentence, and the values in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Phrase {
    pub key: Cow<'static, str>,
    pub values: Vec<(Cow<'static, str>, Value)>,
}

impl Phrase {
    pub fn new(key: &'static str) -> Self {
        Self { key: key.into(), values: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name.into(), value.into()));
        self
    }
}

/// A number on one side of a part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Border {
    pub tone: Tone,
    pub text: String,
    /// Whether it belongs to the way into the part, and not to the border between two parts.
    pub is_entry: bool,
}

impl Border {
    pub fn entry(tone: Tone, text: impl ToString) -> Self {
        Self { tone, text: text.to_string(), is_entry: true }
    }

    pub(crate) fn between(tone: Tone, text: impl ToString) -> Self {
        Self { is_entry: false, ..Self::entry(tone, text) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Change {
    Board(Arc<[Piece]>),
    Put(usize, Piece),
    Mark(usize, Tone, String),
    Border(usize, Side, Border),
    ClearMarks,
    ClearNodes,
    Row(Option<Row>),
    Node(usize, Node),
    Tone(usize, Tone),
    Note(usize, String),
    Detail(usize, String),
    Parent(usize, usize),
    Arrows(usize, Vec<usize>),
    Edge(usize, Tone),
    /// A row and a column of the table.
    Write(usize, usize, String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LessonStep {
    /// The line of the pseudocode, from 0.
    pub line: usize,
    pub sentence: Phrase,
    pub counts: [u64; 3],
    /// Whether it is worth jumping to.
    pub is_key: bool,
    pub question: Option<Question>,
    /// The node that is being worked on.
    pub focus: Option<usize>,
    /// Another node that the sentence speaks of.
    pub mentioned: Option<usize>,
    /// Marks on the board that last for this step only.
    pub spots: Vec<(usize, Tone, String)>,
    pub(super) changes: Vec<Change>,
}

impl LessonStep {
    fn change(&mut self, change: Change) -> &mut Self {
        self.changes.push(change);
        self
    }

    /// Gives the sentence a value.
    pub(crate) fn with(&mut self, name: &'static str, value: impl Into<Value>) -> &mut Self {
        self.sentence.values.push((name.into(), value.into()));
        self
    }

    pub(crate) fn key(&mut self) -> &mut Self {
        self.is_key = true;
        self
    }

    pub(crate) fn board(&mut self, pieces: impl Into<Arc<[Piece]>>) -> &mut Self {
        self.change(Change::Board(pieces.into()))
    }

    pub(crate) fn put(&mut self, part: usize, piece: impl Into<Piece>) -> &mut Self {
        self.change(Change::Put(part, piece.into()))
    }

    /// Marks a part from now on.
    pub(crate) fn mark(&mut self, part: usize, tone: Tone, text: impl ToString) -> &mut Self {
        self.change(Change::Mark(part, tone, text.to_string()))
    }

    pub(crate) fn border(&mut self, part: usize, side: Side, border: Border) -> &mut Self {
        self.change(Change::Border(part, side, border))
    }

    pub(crate) fn edge(&mut self, edge: usize, tone: Tone) -> &mut Self {
        self.change(Change::Edge(edge, tone))
    }

    /// Writes in a cell of the table, and strikes out what stood there.
    pub(crate) fn write(&mut self, row: usize, column: usize, text: impl ToString) -> &mut Self {
        self.change(Change::Write(row, column, text.to_string()))
    }

    /// Takes every mark off the parts, their borders and their edges, and wipes the table.
    pub(crate) fn clear_marks(&mut self) -> &mut Self {
        self.change(Change::ClearMarks)
    }

    pub(crate) fn clear_nodes(&mut self) -> &mut Self {
        self.change(Change::ClearNodes)
    }

    pub(crate) fn spot(&mut self, part: usize, tone: Tone, text: impl ToString) -> &mut Self {
        self.spots.push((part, tone, text.to_string()));
        self
    }

    pub(crate) fn row(&mut self, chips: impl ExactSizeIterator<Item = Chip>) -> &mut Self {
        self.change(Change::Row(Some(Row::of(chips))))
    }

    pub(crate) fn no_row(&mut self) -> &mut Self {
        self.change(Change::Row(None))
    }

    pub(crate) fn add(&mut self, id: usize, node: Node) -> &mut Self {
        self.change(Change::Node(id, node))
    }

    pub(crate) fn node(&mut self, id: usize, parent: Option<usize>, chip: Chip) -> &mut Self {
        self.add(id, Node { chip, parent, ..Node::default() })
    }

    pub(crate) fn tone(&mut self, node: usize, tone: Tone) -> &mut Self {
        self.change(Change::Tone(node, tone))
    }

    pub(crate) fn note(&mut self, node: usize, note: impl ToString) -> &mut Self {
        self.change(Change::Note(node, note.to_string()))
    }

    pub(crate) fn detail(&mut self, node: usize, detail: String) -> &mut Self {
        self.change(Change::Detail(node, detail))
    }

    pub(crate) fn hang(&mut self, node: usize, parent: usize) -> &mut Self {
        self.change(Change::Parent(node, parent))
    }

    pub(crate) fn arrows(&mut self, node: usize, to: Vec<usize>) -> &mut Self {
        self.change(Change::Arrows(node, to))
    }

    pub(crate) fn at(&mut self, node: usize) -> &mut Self {
        self.focus = Some(node);
        self
    }
}
