//! The tree of variations. Nodes sit in one list, so nothing here recurses, not even a drop.

use std::collections::BTreeMap;
use std::iter::successors;

use crate::gomoku::Move;

/// A node's place in the list. Nodes are numbered in the order in which they are added.
pub(super) type Id = u32;

pub(super) const ROOT: Id = 0;

#[derive(Clone, Copy, Debug)]
struct Node {
    played: Move,
    first_child: Option<Id>,
    next_sibling: Option<Id>,
}

/// A node as a walk meets it.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) id: Id,
    pub(super) played: Move,
    /// Its move number, from 1.
    pub(super) depth: usize,
    pub(super) is_first: bool,
    pub(super) has_sibling: bool,
    pub(super) is_leaf: bool,
}

/// A game with its variations and comments.
///
/// A place in it is named by its line: the moves from the start. Where there is a choice, the first
/// continuation is the main one. An imported line can go on after the game has ended.
///
/// ```
/// use glassbox_core::gomoku::{Board, Gomoku, Record};
/// use glassbox_core::{Game, Level};
///
/// let mut record = Record::default();
/// record.add(&Gomoku::parse_moves("h8 i9")?);
/// let direct = Gomoku::parse_moves("h8 h9")?;
/// record.set_comment(&direct, "The direct opening");
/// record.promote(&direct);
///
/// let mut level = Level::new(Board::default());
/// record.write_to(&mut level)?;
/// assert_eq!((level.moves.as_str(), level.notes.len()), ("h8 h9", 2));
/// # Ok::<(), glassbox_core::Fault>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    nodes: Vec<Node>,
    comments: BTreeMap<Id, String>,
}

impl Default for Record {
    fn default() -> Self {
        let root = Node { played: Move::Pass, first_child: None, next_sibling: None };
        Self { nodes: vec![root], comments: BTreeMap::new() }
    }
}

impl Record {
    /// Adds whatever part of `line` is new, after the continuations that are already there.
    pub fn add(&mut self, line: &[Move]) {
        self.reach(line);
    }

    /// The moves that follow `line`, the main one first.
    pub fn continuations(&self, line: &[Move]) -> Vec<Move> {
        let children = self.find(line).into_iter().flat_map(|id| self.children(id));
        children.map(|child| self.node(child).played).collect()
    }

    /// `line`, and then the main continuation to its end. The empty line gives the main line.
    pub fn line_through(&self, line: &[Move]) -> Vec<Move> {
        let onward = successors(self.find(line), |&id| self.node(id).first_child).skip(1);
        line.iter().copied().chain(onward.map(|id| self.node(id).played)).collect()
    }

    /// The comment after `line`. It is empty if there is none.
    pub fn comment(&self, line: &[Move]) -> &str {
        self.find(line).map_or("", |id| self.comment_at(id))
    }

    /// Replaces the comment after `line`, adding the line if it is new. Empty text removes it.
    pub fn set_comment(&mut self, line: &[Move], text: &str) {
        let id = self.reach(line);
        self.comments.remove(&id);
        self.append_comment(id, text);
    }

    /// Removes the last move of `line` and all that follows it. False if there is no such move.
    pub fn remove(&mut self, line: &[Move]) -> bool {
        let parent = line.split_last().and_then(|(_, before)| self.find(before));
        let Some((parent, id)) = parent.zip(self.find(line)) else { return false };
        self.unlink(parent, id);
        true
    }

    /// Makes `line` the start of the main line, adding it if it is new.
    pub fn promote(&mut self, line: &[Move]) {
        line.iter().fold(ROOT, |parent, &played| {
            let id = self.child(parent, played);
            self.unlink(parent, id);
            self.node_mut(id).next_sibling = self.node_mut(parent).first_child.replace(id);
            id
        });
    }

    fn node(&self, id: Id) -> Node {
        self.nodes[id as usize]
    }

    fn node_mut(&mut self, id: Id) -> &mut Node {
        &mut self.nodes[id as usize]
    }

    fn children(&self, id: Id) -> impl Iterator<Item = Id> {
        successors(self.node(id).first_child, |&child| self.node(child).next_sibling)
    }

    fn find(&self, line: &[Move]) -> Option<Id> {
        line.iter().try_fold(ROOT, |id, &played| {
            self.children(id).find(|&child| self.node(child).played == played)
        })
    }

    fn unlink(&mut self, parent: Id, id: Id) {
        let elder = self.children(parent).take_while(|&child| child != id).last();
        let next = self.node(id).next_sibling;
        match elder {
            Some(elder) => self.node_mut(elder).next_sibling = next,
            None => self.node_mut(parent).first_child = next,
        }
    }

    pub(super) fn reach(&mut self, line: &[Move]) -> Id {
        line.iter().fold(ROOT, |id, &played| self.child(id, played))
    }

    /// The node that `played` leads to from `parent`, made if it is new.
    pub(super) fn child(&mut self, parent: Id, played: Move) -> Id {
        let mut youngest = None;
        for child in self.children(parent) {
            if self.node(child).played == played {
                return child;
            }
            youngest = Some(child);
        }
        let id = self.nodes.len() as Id;
        self.nodes.push(Node { played, first_child: None, next_sibling: None });
        match youngest {
            Some(youngest) => self.node_mut(youngest).next_sibling = Some(id),
            None => self.node_mut(parent).first_child = Some(id),
        }
        id
    }

    pub(super) fn comment_at(&self, id: Id) -> &str {
        self.comments.get(&id).map_or("", String::as_str)
    }

    /// Adds `text` as a new line of the node's comment.
    pub(super) fn append_comment(&mut self, id: Id, text: &str) {
        if !text.is_empty() {
            let comment = self.comments.entry(id).or_default();
            if !comment.is_empty() {
                comment.push('\n');
            }
            comment.push_str(text);
        }
    }

    /// Every move, each before its continuations, and those before its alternatives.
    pub(super) fn walk(&self) -> impl Iterator<Item = Step> {
        let mut waiting = Vec::from_iter(self.node(ROOT).first_child.map(|id| (id, 1, true)));
        std::iter::from_fn(move || {
            let (id, depth, is_first) = waiting.pop()?;
            let Node { played, first_child, next_sibling } = self.node(id);
            waiting.extend(next_sibling.map(|sibling| (sibling, depth, false)));
            waiting.extend(first_child.map(|child| (child, depth + 1, true)));
            let (has_sibling, is_leaf) = (next_sibling.is_some(), first_child.is_none());
            Some(Step { id, played, depth, is_first, has_sibling, is_leaf })
        })
    }
}
