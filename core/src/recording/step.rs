//! One event in a run, and how it changes the picture. It holds keys and values, never words.

use std::sync::Arc;

use crate::registry::Piece;

/// A row keeps this many of its chips; no screen shows more.
const ROW_KEPT: usize = 16;
const MOST_CHOICES: usize = 4;

/// What part something plays just now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Figure {
    #[default]
    None,
    Piece(Piece),
    Board(Arc<[Piece]>),
}

/// One item of a data structure.
#[derive(Clone, Debug, Default, PartialEq)]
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

    pub(crate) fn showing(self, piece: Piece) -> Self {
        Self { figure: Figure::Piece(piece), ..self }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub chip: Chip,
    pub parent: Option<usize>,
    /// What is written on the line from its parent.
    pub edge: &'static str,
    /// In a graph, its layer from the top and its place from the left.
    pub place: (i64, i64),
    /// In a graph, the nodes that it points to.
    pub arrows: Vec<usize>,
}

/// A queue, a stack or a list, from the end that is used next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub first: Vec<Chip>,
    pub length: usize,
}

impl Row {
    fn of(chips: impl ExactSizeIterator<Item = Chip>) -> Self {
        Self { length: chips.len(), first: chips.take(ROW_KEPT).collect() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(i64),
    /// The same in every language, such as a cell's name.
    Name(String),
    /// The key of a text.
    Word(String),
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

impl From<crate::Side> for Value {
    fn from(side: crate::Side) -> Self {
        Self::Word(format!("side-{}", side.name()))
    }
}

/// The key of a sentence, and the values in it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Phrase {
    pub key: &'static str,
    pub values: Vec<(&'static str, Value)>,
}

/// Where in the picture an answer can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Part(usize),
    Node(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: Value,
    pub target: Option<Target>,
}

/// Asked while the step before is in view. It may use the values of its own step's sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub key: &'static str,
    pub choices: Vec<Choice>,
    pub right: usize,
    /// The part of the board to point at while asking.
    pub about: Option<usize>,
    /// The row to show while asking, where the one in view would not help.
    pub row: Option<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Change {
    Board(Arc<[Piece]>),
    Put(usize, Piece),
    Mark(usize, Tone, String),
    Row(Option<Row>),
    Node(usize, Node),
    Tone(usize, Tone),
    Note(usize, String),
    Parent(usize, usize),
    Arrows(usize, Vec<usize>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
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

impl Step {
    fn change(&mut self, change: Change) -> &mut Self {
        self.changes.push(change);
        self
    }

    /// Gives the sentence a value.
    pub(crate) fn with(&mut self, name: &'static str, value: impl Into<Value>) -> &mut Self {
        self.sentence.values.push((name, value.into()));
        self
    }

    pub(crate) fn key(&mut self) -> &mut Self {
        self.is_key = true;
        self
    }

    pub(crate) fn board(&mut self, pieces: impl Into<Arc<[Piece]>>) -> &mut Self {
        self.change(Change::Board(pieces.into()))
    }

    pub(crate) fn put(&mut self, part: usize, piece: Piece) -> &mut Self {
        self.change(Change::Put(part, piece))
    }

    /// Marks a part from now on.
    pub(crate) fn mark(&mut self, part: usize, tone: Tone, text: impl ToString) -> &mut Self {
        self.change(Change::Mark(part, tone, text.to_string()))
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

    /// Asks which of `right` and a few of `others` it is. They are sorted, so that their order tells nothing.
    pub(crate) fn ask<T: Ord + Copy>(
        &mut self,
        key: &'static str,
        right: T,
        others: impl IntoIterator<Item = T>,
        choice: impl Fn(T) -> Choice,
    ) -> &mut Self {
        let mut offered = vec![right];
        for other in others {
            if offered.len() == MOST_CHOICES {
                break;
            } else if !offered.contains(&other) {
                offered.push(other);
            }
        }
        offered.sort_unstable();
        let right = offered.partition_point(|&other| other < right);
        self.question = (offered.len() > 1).then(|| Question {
            key,
            right,
            about: None,
            row: None,
            choices: offered.into_iter().map(choice).collect(),
        });
        self
    }

    pub(crate) fn about(&mut self, part: usize) -> &mut Self {
        self.question.iter_mut().for_each(|question| question.about = Some(part));
        self
    }

    pub(crate) fn asking_with(&mut self, chips: impl ExactSizeIterator<Item = Chip>) -> &mut Self {
        if let Some(question) = &mut self.question {
            question.row = Some(Row::of(chips));
        }
        self
    }

    /// Asks which of several texts, given by their keys, is true.
    pub(crate) fn ask_among(
        &mut self,
        key: &'static str,
        right: usize,
        words: &[&str],
    ) -> &mut Self {
        self.ask(key, right, 0..words.len(), |index| Choice {
            label: Value::Word(words[index].to_owned()),
            target: None,
        })
    }

    pub(crate) fn ask_whether(&mut self, key: &'static str, yes: bool) -> &mut Self {
        self.ask_among(key, usize::from(!yes), &["choice-yes", "choice-no"])
    }
}

impl Choice {
    pub(crate) fn number(number: impl Into<Value>) -> Self {
        Self { label: number.into(), target: None }
    }

    pub(crate) fn at(target: Target, label: String) -> Self {
        Self { label: label.into(), target: Some(target) }
    }
}
