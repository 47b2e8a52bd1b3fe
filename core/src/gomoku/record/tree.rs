//! The tree of variations. Nodes sit in one list, so nothing here recurses, not even a drop.

use std::collections::BTreeMap;
use std::iter::successors;
use std::num::NonZeroU32;
use std::ops::{Range, RangeInclusive};

use super::renlib;
use crate::gomoku::{Move, Point};

/// A position in a [`Tree`]. It stays valid while the tree is edited, and in the tree's clones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    /// Nodes are numbered from 0 in the order in which they are added.
    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// The keys of all this node's labels or marks.
    fn points(self) -> RangeInclusive<(Self, Point)> {
        (self, Point { column: 0, row: 0 })..=(self, Point { column: u8::MAX, row: u8::MAX })
    }
}

/// A shape drawn on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named after its shape")]
pub enum Mark {
    Triangle,
    Circle,
    Square,
    Cross,
}

impl Mark {
    /// Every shape.
    pub const ALL: [Self; 4] = [Self::Triangle, Self::Circle, Self::Square, Self::Cross];

    /// The shape's name in packs.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Triangle => "triangle",
            Self::Circle => "circle",
            Self::Square => "square",
            Self::Cross => "cross",
        }
    }
}

/// Sixteen bytes, since a library has millions.
#[derive(Clone, Copy, Debug)]
struct Node {
    played: Move,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

/// A move as [`Tree::walk`] meets it.
#[derive(Clone, Copy, Debug)]
pub struct WalkedMove {
    /// The position after the move.
    pub id: NodeId,
    /// The move.
    pub played: Move,
    /// Its number, from 1.
    pub depth: usize,
    /// Whether it is the main continuation of the position before it.
    pub is_first: bool,
    /// Whether another continuation of that position comes after it.
    pub has_sibling: bool,
    /// Whether its line ends here.
    pub is_leaf: bool,
}

/// Moves with their variations, comments, labels and marks.
///
/// Where there is a choice, the first child is the main one. The tree knows no rules, and an
/// imported line can go on after the game has ended.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    comments: BTreeMap<NodeId, String>,
    /// Parts of `label_text`. A library can label every move, and a string for each would treble its size.
    labels: BTreeMap<(NodeId, Point), Range<u32>>,
    label_text: String,
    marks: BTreeMap<(NodeId, Point), Mark>,
    pub(super) renlib: renlib::Details,
}

impl Default for Tree {
    fn default() -> Self {
        let root = Node { played: Move::Pass, parent: None, first_child: None, next_sibling: None };
        Self {
            nodes: vec![root],
            comments: BTreeMap::new(),
            labels: BTreeMap::new(),
            label_text: String::new(),
            marks: BTreeMap::new(),
            renlib: renlib::Details::default(),
        }
    }
}

/// Trees are equal if they show the same, whatever edits led to them.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        let same_notes = |ours, theirs| {
            self.comment(ours) == other.comment(theirs)
                && self.labels(ours).eq(other.labels(theirs))
                && self.marks(ours).eq(other.marks(theirs))
        };
        let shape = |step: WalkedMove| (step.played, step.depth);
        same_notes(NodeId::ROOT, NodeId::ROOT)
            && self.walk().map(shape).eq(other.walk().map(shape))
            && self.walk().zip(other.walk()).all(|(ours, theirs)| same_notes(ours.id, theirs.id))
    }
}

/// Walking.
impl Tree {
    fn node(&self, id: NodeId) -> Node {
        self.nodes[id.index()]
    }

    /// The move that led to `id`. The root has none.
    pub fn played(&self, id: NodeId) -> Option<Move> {
        (id != NodeId::ROOT).then(|| self.node(id).played)
    }

    /// The position before `id`.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).parent
    }

    /// The positions one move after `id`, the main one first.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.node(id).first_child, |&child| self.node(child).next_sibling)
    }

    /// The position that `played` leads to from `id`, if the tree has it.
    pub fn child(&self, id: NodeId, played: Move) -> Option<NodeId> {
        self.children(id).find(|&child| self.node(child).played == played)
    }

    /// The position after `line` from the start, if the tree has it.
    pub fn find(&self, line: &[Move]) -> Option<NodeId> {
        line.iter().try_fold(NodeId::ROOT, |id, &played| self.child(id, played))
    }

    /// The moves from the start to `id`.
    pub fn line_to(&self, id: NodeId) -> Vec<Move> {
        let ancestors = successors(Some(id), |&id| self.parent(id));
        let mut line: Vec<Move> = ancestors.filter_map(|id| self.played(id)).collect();
        line.reverse();
        line
    }

    /// Where the main continuation of `id` ends.
    pub fn end_of(&self, id: NodeId) -> NodeId {
        successors(Some(id), |&id| self.node(id).first_child).last().unwrap_or(id)
    }

    /// The first continuation at every choice, to its end.
    pub fn main_line(&self) -> Vec<Move> {
        self.line_to(self.end_of(NodeId::ROOT))
    }

    /// Whether there is any move.
    pub fn has_moves(&self) -> bool {
        self.node(NodeId::ROOT).first_child.is_some()
    }

    /// Every move, each before its continuations, and those before its alternatives.
    pub fn walk(&self) -> impl Iterator<Item = WalkedMove> {
        self.walk_from(NodeId::ROOT)
    }

    pub(super) fn walk_from(&self, start: NodeId) -> impl Iterator<Item = WalkedMove> {
        let first = self.node(start).first_child;
        let mut waiting = Vec::from_iter(first.map(|id| (id, 1, true)));
        std::iter::from_fn(move || {
            let (id, depth, is_first) = waiting.pop()?;
            let Node { played, first_child, next_sibling, .. } = self.node(id);
            waiting.extend(next_sibling.map(|sibling| (sibling, depth, false)));
            waiting.extend(first_child.map(|child| (child, depth + 1, true)));
            let has_sibling = next_sibling.is_some();
            Some(WalkedMove {
                id,
                played,
                depth,
                is_first,
                has_sibling,
                is_leaf: first_child.is_none(),
            })
        })
    }
}

/// Changing the moves.
impl Tree {
    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.index()]
    }

    /// The position that `played` leads to from `parent`. A new one comes after its alternatives.
    pub fn add(&mut self, parent: NodeId, played: Move) -> NodeId {
        let mut youngest = None;
        for child in self.children(parent) {
            if self.node(child).played == played {
                return child;
            }
            youngest = Some(child);
        }
        let id = NodeId(NonZeroU32::MIN.saturating_add(self.nodes.len() as u32));
        let node = Node { played, parent: Some(parent), first_child: None, next_sibling: None };
        self.nodes.push(node);
        match youngest {
            Some(youngest) => self.node_mut(youngest).next_sibling = Some(id),
            None => self.node_mut(parent).first_child = Some(id),
        }
        id
    }

    /// Adds whatever part of `line` is new after `from`, and gives its end.
    pub fn add_line(&mut self, from: NodeId, line: &[Move]) -> NodeId {
        line.iter().fold(from, |id, &played| self.add(id, played))
    }

    /// Adds all of `other` after `at`, with its comments, labels and marks.
    pub fn merge(&mut self, at: NodeId, other: &Self) {
        self.merge_from(at, other, NodeId::ROOT);
    }

    fn merge_from(&mut self, at: NodeId, other: &Self, from: NodeId) {
        self.copy_notes(at, other, from);
        let mut path = vec![at];
        for step in other.walk_from(from) {
            path.truncate(step.depth);
            let id = self.add(path[step.depth - 1], step.played);
            self.copy_notes(id, other, step.id);
            path.push(id);
        }
    }

    /// Removes `id` and all that follows it, and gives the position before it. The root stays.
    pub fn remove(&mut self, id: NodeId) -> Option<NodeId> {
        let parent = self.parent(id)?;
        let next = self.node(id).next_sibling;
        let elder = self.children(parent).find(|&child| self.node(child).next_sibling == Some(id));
        if let Some(elder) = elder {
            self.node_mut(elder).next_sibling = next;
        } else if self.node(parent).first_child == Some(id) {
            self.node_mut(parent).first_child = next;
        }
        Some(parent)
    }

    /// How many alternatives to `id` come before it.
    pub fn place(&self, id: NodeId) -> usize {
        let elders = |parent| self.children(parent).take_while(|&child| child != id).count();
        self.parent(id).map_or(0, elders)
    }

    /// Moves `id` among its alternatives, so that `place` of them come before it.
    pub(super) fn set_place(&mut self, id: NodeId, place: usize) {
        let Some(parent) = self.remove(id) else { return };
        self.node_mut(id).next_sibling = match self.children(parent).take(place).last() {
            Some(elder) => self.node_mut(elder).next_sibling.replace(id),
            None => self.node_mut(parent).first_child.replace(id),
        };
    }

    /// A copy of all that follows `id`, with the notes on `id` at its root.
    pub fn branch(&self, id: NodeId) -> Self {
        let mut branch = Self::default();
        branch.merge_from(NodeId::ROOT, self, id);
        branch
    }

    /// Makes the line to `id` the start of the main line.
    pub fn promote(&mut self, mut id: NodeId) {
        while let Some(parent) = self.parent(id) {
            self.set_place(id, 0);
            id = parent;
        }
    }
}

/// Comments, labels and marks.
impl Tree {
    /// The comment on `id`. It is empty if there is none.
    pub fn comment(&self, id: NodeId) -> &str {
        self.comments.get(&id).map_or("", String::as_str)
    }

    /// Replaces the comment on `id`. Empty text removes it.
    pub fn set_comment(&mut self, id: NodeId, text: &str) {
        self.comments.remove(&id);
        self.append_comment(id, text);
    }

    /// Adds `text` as a new line of the comment on `id`.
    pub fn append_comment(&mut self, id: NodeId, text: &str) {
        if !text.is_empty() {
            let comment = self.comments.entry(id).or_default();
            if !comment.is_empty() {
                comment.push('\n');
            }
            comment.push_str(text);
        }
    }

    /// The texts shown on the board in position `id`, by rising point.
    pub fn labels(&self, id: NodeId) -> impl Iterator<Item = (Point, &str)> {
        let text = |part: &Range<u32>| &self.label_text[part.start as usize..part.end as usize];
        self.labels.range(id.points()).map(move |(&(_, point), part)| (point, text(part)))
    }

    /// Shows `text` on `point` in position `id`. Empty text removes the label.
    pub fn set_label(&mut self, id: NodeId, point: Point, text: &str) {
        if text.is_empty() {
            self.labels.remove(&(id, point));
        } else {
            let start = self.label_text.len() as u32;
            self.label_text.push_str(text);
            self.labels.insert((id, point), start..self.label_text.len() as u32);
        }
    }

    /// The shapes shown on the board in position `id`, by rising point.
    pub fn marks(&self, id: NodeId) -> impl Iterator<Item = (Point, Mark)> {
        self.marks.range(id.points()).map(|(&(_, point), &mark)| (point, mark))
    }

    /// Shows `mark` on `point` in position `id`, or nothing.
    pub fn set_mark(&mut self, id: NodeId, point: Point, mark: Option<Mark>) {
        match mark {
            Some(mark) => self.marks.insert((id, point), mark),
            None => self.marks.remove(&(id, point)),
        };
    }

    /// Whether `id` has a comment, a label or a mark.
    pub fn has_notes(&self, id: NodeId) -> bool {
        self.comments.contains_key(&id)
            || self.labels(id).next().is_some()
            || self.marks(id).next().is_some()
    }

    /// Whether any position has RenLib's start flag.
    pub(crate) fn has_start_flag(&self) -> bool {
        self.renlib.positions.values().any(|position| position.is_start)
    }

    /// Removes every label and mark, and says whether there were any.
    pub(crate) fn clear_labels_and_marks(&mut self) -> bool {
        let had_any = !self.labels.is_empty() || !self.marks.is_empty();
        self.labels.clear();
        self.marks.clear();
        had_any
    }

    fn copy_notes(&mut self, id: NodeId, other: &Self, from: NodeId) {
        self.renlib.encoding = self.renlib.encoding.or(other.renlib.encoding);
        if let Some(&details) = other.renlib.positions.get(&from) {
            self.renlib.positions.entry(id).or_insert(details);
        }
        if self.comment(id) != other.comment(from) {
            self.append_comment(id, other.comment(from));
        }
        for (point, text) in other.labels(from) {
            self.set_label(id, point, text);
        }
        for (point, mark) in other.marks(from) {
            self.set_mark(id, point, Some(mark));
        }
    }
}
