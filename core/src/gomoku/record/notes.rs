//! A tree as a level stores it: the main line in `moves`, and the rest in flat `notes`.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use serde_json::{Map, Value};

use super::game::GameRecord;
use super::tree::{Mark, NodeId, Step, Tree};
use super::{board_of, legality};
use crate::gomoku::{Board, Gomoku, Move, Point};
use crate::{Fault, Game, Level, Note, limits};

/// A note's fields that map points to texts, and to the names of shapes.
const LABELS_FIELD: &str = "labels";
const MARKS_FIELD: &str = "marks";

/// What is left of the largest pack that can be opened again. Each note repeats its whole line, so
/// a small tree can make a huge list: it is measured before it is made.
pub(super) struct SizeBudget(usize);

impl SizeBudget {
    /// The bytes of JSON around a note's texts, a level, a set-up stone, and a header or label.
    const NOTE: usize = 72;
    const LEVEL: usize = 512;
    const STONE: usize = 18;
    const FIELD: usize = 24;

    pub(super) fn new() -> Self {
        Self(limits::FILE_BYTES)
    }

    pub(super) fn take(&mut self, bytes: usize) -> Result<(), Fault> {
        self.0 = self.0.checked_sub(bytes).ok_or_else(|| {
            fault!(
                "limit-record-size",
                "as a pack, the games and their variations would be over the limit of {limit} MB",
                limit = limits::FILE_BYTES >> 20
            )
        })?;
        Ok(())
    }

    fn take_text(&mut self, text: &str) -> Result<(), Fault> {
        let escapes = text.bytes().filter(|byte| matches!(byte, b'"' | b'\\' | b'\n')).count();
        self.take(text.len() + escapes)
    }

    pub(super) fn take_field(&mut self, text: &str) -> Result<(), Fault> {
        self.take(Self::FIELD)?;
        self.take_text(text)
    }

    fn take_level(&mut self, board: &Board) -> Result<(), Fault> {
        self.take(Self::LEVEL + Self::STONE * (board.black.len() + board.white.len()))
    }

    /// Takes the note on `id`, whose line has `length` bytes. Gives its count of labels and marks.
    fn take_note(&mut self, tree: &Tree, id: NodeId, length: usize) -> Result<usize, Fault> {
        self.take(Self::NOTE + length)?;
        self.take_text(tree.comment(id))?;
        let labels = tree.labels(id).map(|(_, text)| text);
        let mut count = 0;
        for text in labels.chain(tree.marks(id).map(|(_, mark)| mark.name())) {
            self.take_field(text)?;
            count += 1;
        }
        Ok(count)
    }

    fn take_tree(&mut self, tree: &Tree) -> Result<(), Fault> {
        let mut notes = self.take_note(tree, NodeId::ROOT, 0)?;
        let mut lengths = vec![0];
        let mut on_main_line = true;
        for step in tree.walk() {
            lengths.truncate(step.depth);
            let length = lengths[step.depth - 1] + written_length(step.played) + 1;
            lengths.push(length);
            if on_main_line && step.is_leaf {
                self.take(length)?;
                on_main_line = false;
            }
            if step.is_leaf || tree.has_notes(step.id) {
                notes += 1 + self.take_note(tree, step.id, length)?;
            }
            if notes > limits::RECORD_NOTES {
                return Err(fault!(
                    "limit-record-notes",
                    "a game has more variations and comments than a pack's limit of {limit}; SGF and RenLib can hold it",
                    limit = limits::RECORD_NOTES
                ));
            }
        }
        Ok(())
    }
}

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
    for Step { id, played: next, depth, is_first, is_leaf, .. } in tree.walk() {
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

fn written_length(played: Move) -> usize {
    match played {
        Move::Place(point) if point.row < 9 => "h8".len(),
        Move::Place(_) => "h10".len(),
        Move::Pass => "pass".len(),
    }
}
