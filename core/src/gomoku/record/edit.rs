//! Changes to a record that can be undone, and that merge with another window's.
//!
//! An edit names its position by the moves that lead there, and carries what it replaces. So it
//! can be applied to a copy that has changed meanwhile, and then keeps both changes.

use std::sync::Arc;

use super::fingerprint::words;
use super::game::GameRecord;
use super::legality;
use super::tree::{Mark, NodeId, Tree};
use crate::gomoku::{Gomoku, Move, Point, Rule};
use crate::{Fault, Game};

/// A text of a record. Positions are named by their moves from the start.
#[derive(Clone, Debug, PartialEq)]
pub enum TextField {
    /// A header, by its name in SGF.
    Header(String),
    /// The comment on a position.
    Comment(Vec<Move>),
    /// The label on one point of a position.
    Label(Vec<Move>, Point),
}

/// One change to a record. [`GameRecord`]'s methods that start with `edit_` make them.
#[derive(Clone, Debug)]
pub struct Edit(Kind);

#[derive(Clone, Debug)]
enum Kind {
    Add(Branch),
    Remove(Branch),
    /// Moves the last move of `line` among its alternatives.
    Reorder {
        line: Vec<Move>,
        old: usize,
        new: usize,
    },
    Text {
        field: TextField,
        old: String,
        new: String,
    },
    Mark {
        line: Vec<Move>,
        point: Point,
        old: Option<Mark>,
        new: Option<Mark>,
    },
    Rule {
        old: Rule,
        new: Rule,
    },
}

/// The last move of `line` with all that follows it, and its place among its alternatives.
#[derive(Clone, Debug)]
struct Branch {
    line: Vec<Move>,
    place: usize,
    tree: Arc<Tree>,
}

impl Edit {
    /// The edit that takes this one back.
    #[must_use]
    pub fn inverse(&self) -> Self {
        Self(match self.0.clone() {
            Kind::Add(branch) => Kind::Remove(branch),
            Kind::Remove(branch) => Kind::Add(branch),
            Kind::Reorder { line, old, new } => Kind::Reorder { line, old: new, new: old },
            Kind::Text { field, old, new } => Kind::Text { field, old: new, new: old },
            Kind::Mark { line, point, old, new } => Kind::Mark { line, point, old: new, new: old },
            Kind::Rule { old, new } => Kind::Rule { old: new, new: old },
        })
    }

    /// Takes in `next` if both type into one text, or both erase from it.
    pub(super) fn absorb(&mut self, next: &Self) -> bool {
        let (Kind::Text { field, old, new }, Kind::Text { field: other, old: between, new: last }) =
            (&mut self.0, &next.0)
        else {
            return false;
        };
        let goes_on = field == other
            && new == between
            && (is_insertion(old, new) && is_insertion(new, last)
                || is_insertion(new, old) && is_insertion(last, new));
        if goes_on {
            new.clone_from(last);
        }
        goes_on
    }
}

/// Whether `longer` is `shorter` with text put in at one place.
fn is_insertion(shorter: &str, longer: &str) -> bool {
    let start = shorter.bytes().zip(longer.bytes()).take_while(|(one, other)| one == other).count();
    shorter.len() < longer.len() && longer.as_bytes().ends_with(&shorter.as_bytes()[start..])
}

/// Making edits. None of these changes the record, and each gives nothing if there is nothing to do.
impl GameRecord {
    /// Adds whatever part of `moves` is new after `from`.
    pub fn edit_adding(&self, from: NodeId, moves: &[Move]) -> Vec<Edit> {
        let mut parent = from;
        for (index, &played) in moves.iter().enumerate() {
            let Some(child) = self.tree.child(parent, played) else {
                let mut tree = Tree::default();
                tree.add_line(NodeId::ROOT, &moves[index + 1..]);
                let line = [self.tree.line_to(parent), vec![played]].concat();
                let place = self.tree.children(parent).count();
                return vec![Edit(Kind::Add(Branch { line, place, tree: tree.into() }))];
            };
            parent = child;
        }
        Vec::new()
    }

    /// Removes `id` and all that follows it, unless it is a move of a played game.
    pub fn edit_removing(&self, id: NodeId) -> Vec<Edit> {
        let line = self.tree.line_to(id);
        if self.is_played(&line) {
            return Vec::new();
        }
        let (place, tree) = (self.tree.place(id), self.tree.branch(id).into());
        vec![Edit(Kind::Remove(Branch { line, place, tree }))]
    }

    /// Puts the line to `id` before its alternatives, but behind the moves of a played game.
    pub fn edit_promoting(&self, id: NodeId) -> Vec<Edit> {
        let played = self.played_moves().unwrap_or_default();
        let ancestors = std::iter::successors(Some(id), |&id| self.tree.parent(id));
        let reorder = |id| {
            let (line, old) = (self.tree.line_to(id), self.tree.place(id));
            let (_, before) = line.split_last()?;
            let new = usize::from(line.len() <= played.len() && played.starts_with(before));
            (new < old).then_some(Edit(Kind::Reorder { line, old, new }))
        };
        ancestors.filter_map(reorder).collect()
    }

    /// Replaces a text. The result of a played game stays.
    pub fn edit_text(&self, field: TextField, text: &str) -> Vec<Edit> {
        let (old, new) = (self.text(&field).to_owned(), text.to_owned());
        let is_change = old != new && self.may_change(&field);
        Vec::from_iter(is_change.then_some(Edit(Kind::Text { field, old, new })))
    }

    /// Shows `mark` on `point` in position `id`, or nothing.
    pub fn edit_mark(&self, id: NodeId, point: Point, mark: Option<Mark>) -> Vec<Edit> {
        let (line, old) = (self.tree.line_to(id), self.mark(id, point));
        Vec::from_iter((old != mark).then_some(Edit(Kind::Mark { line, point, old, new: mark })))
    }

    /// Changes the rule. A branch that cannot be played under it becomes part of the comment on
    /// the position before it, with its own comments.
    pub fn edit_rule(&self, rule: Rule) -> Result<Vec<Edit>, Fault> {
        let mut board = self.board.clone();
        let old = std::mem::replace(&mut board.rule, rule);
        Gomoku::start(&board)?;
        let mut edits = Vec::new();
        // Each edit is made from the record as the ones before it leave it.
        let mut draft = None;
        for illegal in legality::illegal_moves(&self.tree, &board)? {
            let draft = draft.get_or_insert_with(|| self.clone());
            let mut line = self.tree.line_to(illegal.id);
            if self.is_played(&line) {
                return Err(legality::cause(&illegal, &board));
            }
            line.pop();
            let field = TextField::Comment(line);
            let note =
                format!("{}\n{}", draft.text(&field), self.branch_as_text(illegal.id, usize::MAX));
            for edit in
                [draft.edit_text(field, note.trim()), draft.edit_removing(illegal.id)].concat()
            {
                draft.apply(&edit);
                edits.push(edit);
            }
        }
        if old != rule {
            edits.extend(self.edit_text(TextField::Header("RU".to_owned()), ""));
            edits.push(Edit(Kind::Rule { old, new: rule }));
        }
        Ok(edits)
    }

    /// The move to `id` and those after it, `most` at most, with their comments in brackets.
    pub fn branch_as_text(&self, id: NodeId, most: usize) -> String {
        let first = self.tree.played(id).map(|played| (played, id));
        let rest = self.tree.walk_from(id).map(|step| (step.played, step.id));
        let moves = first.into_iter().chain(rest).take(most);
        let describe = |(played, id): (Move, NodeId)| match self.tree.comment(id) {
            "" => played.to_string(),
            comment => format!("{played} ({comment})"),
        };
        moves.map(describe).collect::<Vec<_>>().join(" ")
    }

    /// The text in `field`. It is empty if there is none.
    pub fn text(&self, field: &TextField) -> &str {
        let found = match field {
            TextField::Header(name) => Some(self.header(name)),
            TextField::Comment(line) => self.tree.find(line).map(|id| self.tree.comment(id)),
            TextField::Label(line, point) => (self.tree.find(line))
                .and_then(|id| self.tree.labels(id).find(|label| label.0 == *point))
                .map(|label| label.1),
        };
        found.unwrap_or_default()
    }

    /// Whether `field` is anything but the result of a played game.
    pub fn may_change(&self, field: &TextField) -> bool {
        !matches!(field, TextField::Header(name) if name == "RE") || self.played_moves().is_none()
    }

    fn mark(&self, id: NodeId, point: Point) -> Option<Mark> {
        self.tree.marks(id).find(|mark| mark.0 == point).map(|mark| mark.1)
    }
}

/// Applying edits.
impl GameRecord {
    /// Makes the change. Whatever the edit's maker had not seen is kept beside it.
    pub fn apply(&mut self, edit: &Edit) {
        match &edit.0 {
            Kind::Add(Branch { line, place, tree }) => {
                let is_new = self.tree.find(line).is_none();
                let id = self.tree.add_line(NodeId::ROOT, line);
                self.tree.merge(id, tree);
                if is_new {
                    self.reorder(id, *place);
                }
            }
            Kind::Remove(Branch { line, tree, .. }) => {
                if let Some(id) = self.tree.find(line).filter(|_| !self.is_played(line))
                    && self.tree.branch(id).fingerprint() == tree.fingerprint()
                {
                    self.tree.remove(id);
                }
            }
            Kind::Reorder { line, new, .. } => {
                if let Some(id) = self.tree.find(line) {
                    self.reorder(id, *new);
                }
            }
            Kind::Text { field, old, new } => self.merge_text(field, old, new),
            Kind::Mark { line, point, old, new } => {
                let id = self.tree.add_line(NodeId::ROOT, line);
                match self.mark(id, *point).filter(|&mark| ![*old, *new].contains(&Some(mark))) {
                    None => self.tree.set_mark(id, *point, *new),
                    // A point has room for one mark, so the later one is told in words.
                    Some(_) => new.iter().for_each(|mark| {
                        self.tree.append_comment(id, &format!("{point}: {}", mark.name()))
                    }),
                }
            }
            Kind::Rule { new, .. } => self.board.rule = *new,
        }
    }

    /// Gives a record the rule that it lacked. Unlike [`Self::set_rule`], it drops no note.
    pub fn settle_rule(&mut self, rule: Rule) -> Result<(), Fault> {
        self.edit_rule(rule)?.iter().for_each(|edit| self.apply(edit));
        self.is_rule_unknown = false;
        Ok(())
    }

    fn reorder(&mut self, id: NodeId, place: usize) {
        let played = self.played_moves().and_then(|moves| self.tree.find(&moves));
        self.tree.set_place(id, place);
        if let Some(end) = played {
            self.tree.promote(end);
        }
    }

    fn merge_text(&mut self, field: &TextField, old: &str, new: &str) {
        let separator = if matches!(field, TextField::Comment(_)) { "\n" } else { " / " };
        let text = merged(self.text(field), old, new, separator);
        match field {
            _ if !self.may_change(field) => {}
            TextField::Header(name) => self.set_header(name, &text),
            TextField::Comment(line) => {
                let id = self.tree.add_line(NodeId::ROOT, line);
                self.tree.set_comment(id, &text);
            }
            TextField::Label(line, point) => {
                let id = self.tree.add_line(NodeId::ROOT, line);
                self.tree.set_label(id, *point, &text);
            }
        }
    }
}

/// `new`, after the parts of `current` that were not in `old`. Spacing is ignored, since files tidy it.
fn merged(current: &str, old: &str, new: &str, separator: &str) -> String {
    let is_same = |one: &str, other: &str| words(one).eq(words(other));
    if is_same(current, old) || is_same(current, new) {
        return new.to_owned();
    }
    let mut unseen: Vec<&str> = current.split(separator).collect();
    for seen in old.split(separator) {
        if let Some(index) = unseen.iter().rposition(|part| is_same(part, seen)) {
            unseen.remove(index);
        }
    }
    unseen.push(new);
    unseen.retain(|part| !part.is_empty());
    unseen.join(separator)
}
