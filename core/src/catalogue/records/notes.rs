//! A tree as a level stores it: the main line in `moves`, and the rest in flat `notes`.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use serde_json::{Map, Value};

use super::board_of;
use crate::gomoku::record::{GameRecord, Mark, NodeId, SizeBudget, Tree, WalkedMove, legality};
use crate::gomoku::{Gomoku, Point};
use crate::{Fault, Game, Level, Note};

/// A note's fields that map points to texts, and to the names of shapes.
const LABELS_FIELD: &str = "labels";
const MARKS_FIELD: &str = "marks";

/// The tree in a Gomoku level's `moves` and `notes`.
pub(super) fn read(level: &Level) -> Result<Tree, Fault> {
    board_of(level)?;
    let mut tree = Tree::default();
    tree.add_line(NodeId::ROOT, &Gomoku::parse_moves(&level.moves)?);
    for (note, number) in level.notes.iter().zip(1_usize..) {
        let line = Gomoku::parse_moves(&note.line).map_err(|cause| {
            fault!("bad-note", "note {number}: {cause}", number = number, cause = cause)
                .because(&cause)
        })?;
        let id = tree.add_line(NodeId::ROOT, &line);
        tree.append_comment(id, &note.comment);
        for (point, text) in texts_by_point(note, LABELS_FIELD) {
            tree.set_label(id, point, text);
        }
        for (point, name) in texts_by_point(note, MARKS_FIELD) {
            tree.set_mark(id, point, Mark::ALL.into_iter().find(|mark| mark.name() == name));
        }
    }
    Ok(tree)
}

fn texts_by_point<'a>(note: &'a Note, field: &str) -> impl Iterator<Item = (Point, &'a str)> {
    let members = note.extra.get(field).and_then(Value::as_object).into_iter().flatten();
    members.filter_map(|(point, text)| Some((point.parse().ok()?, text.as_str()?)))
}

/// Replaces the level's `moves` and `notes`, or changes nothing if a line breaks the rules.
pub(super) fn write(
    game: &GameRecord,
    level: &mut Level,
    room: &mut SizeBudget,
) -> Result<(), Fault> {
    let (tree, board) = (&game.tree, &game.level_board());
    room.take_level(board)?;
    room.take_tree(tree)?;
    legality::check(tree, board)?;
    let main_line = game.game_moves();
    let played = if tree.has_moves() { legality::length_of_game(board, &main_line)? } else { 0 };
    let moves = Gomoku::write_moves(&main_line[..played]);
    if moves != level.moves {
        level.solution = None;
    }
    level.moves = moves;
    level.notes = notes(tree, played, std::mem::take(&mut level.notes));
    Ok(())
}

/// The notes for a level whose `moves` are the first `played` of the main line.
fn notes(tree: &Tree, played: usize, old: Vec<Note>) -> Vec<Note> {
    // An old note is reused, since it may have fields that this release does not know.
    let mut old: BTreeMap<_, _> = old.into_iter().map(|note| (note.line.clone(), note)).collect();
    let mut note_on = |id: NodeId, line: &str| {
        let mut note = old.remove(line).unwrap_or_else(|| Note::new(line, ""));
        note.comment = tree.comment(id).to_owned();
        let labels = tree.labels(id).map(|(point, text)| (point.to_string(), text.into()));
        put_object(&mut note.extra, LABELS_FIELD, labels.collect());
        let marks = tree.marks(id).map(|(point, mark)| (point.to_string(), mark.name().into()));
        put_object(&mut note.extra, MARKS_FIELD, marks.collect());
        note
    };
    let mut notes = Vec::new();
    if tree.has_notes(NodeId::ROOT) {
        notes.push(note_on(NodeId::ROOT, ""));
    }
    let mut line = String::new();
    let mut lengths = vec![0];
    let mut on_main_line = true;
    for WalkedMove { id, played: next, depth, is_first, is_leaf, .. } in tree.walk() {
        on_main_line &= is_first;
        lengths.truncate(depth);
        line.truncate(lengths[depth - 1]);
        write!(line, " {next}").ok();
        lengths.push(line.len());
        let is_in_moves = on_main_line && depth <= played;
        if (is_leaf && !is_in_moves) || tree.has_notes(id) {
            notes.push(note_on(id, line.trim_start()));
        }
    }
    notes
}

/// Sets the field `name` to `object`, or removes it if that is empty. A value of another shape is
/// some other program's, and stays unless there is something to put in its place.
pub(super) fn put_object(fields: &mut Map<String, Value>, name: &str, object: Map<String, Value>) {
    if !object.is_empty() {
        fields.insert(name.to_owned(), object.into());
    } else if fields.get(name).is_some_and(Value::is_object) {
        fields.shift_remove(name);
    }
}
