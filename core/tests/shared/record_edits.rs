//! Edits to a Gomoku record: undoing them, and applying them to a copy that has changed.

use glassbox_core::Game;
use glassbox_core::gomoku::record::{
    self, Edit, FileFormat, GameRecord, Gesture, Mark, NodeId, TextField, UndoStack,
};
use glassbox_core::gomoku::{Gomoku, Move, Point, Rule};
use proptest::prelude::*;

const STUDY: &str = "(;GM[4]SZ[15]RU[Soosyrv-8];B[hh]C[Centre](;W[hg];B[aa]C[Far])(;W[ig]TR[hh]))";
const GAME: &str = "(;GM[4]SZ[15]RU[renju]PB[North]PW[South]RE[B+R];B[hh](;W[hg];B[ih])(;W[ig]))";

fn read(sgf: impl AsRef<[u8]>) -> GameRecord {
    let contents = glassbox_core::open_contents(sgf.as_ref(), &Default::default()).unwrap();
    let mut record = contents.into_records().unwrap().games.remove(0);
    record.mark_if_played();
    record
}

fn moves(text: &str) -> Vec<Move> {
    Gomoku::parse_moves(text).unwrap()
}

fn node(record: &GameRecord, line: &str) -> NodeId {
    record.tree.find(&moves(line)).unwrap()
}

fn comment(record: &GameRecord, line: &str, text: &str) -> Vec<Edit> {
    record.edit_text(TextField::Comment(moves(line)), text)
}

fn apply(record: &mut GameRecord, edits: &[Edit]) {
    edits.iter().for_each(|edit| record.apply(edit));
}

fn random_edits(record: &GameRecord, (kind, at, value): (u8, usize, u8)) -> Vec<Edit> {
    let nodes: Vec<_> = record.tree.walk().map(|step| step.id).chain([NodeId::ROOT]).collect();
    let id = nodes[at % nodes.len()];
    let line = record.tree.line_to(id);
    let point = Point { column: value, row: 1 + line.len() as u8 % 5 };
    let text = "word ".repeat(value.into());
    match kind {
        0 | 1 if line.len() < 5 => record.edit_adding(id, &[Move::Place(point)]),
        2 => record.edit_removing(id),
        3 => record.edit_promoting(id),
        4 => record.edit_text(TextField::Comment(line), &text),
        5 => record.edit_text(TextField::Label(line, point), &text),
        6 => record.edit_mark(id, point, Mark::ALL.get(usize::from(value)).copied()),
        7 => record.edit_text(TextField::Header(["RE", "EV"][at % 2].to_owned()), &text),
        _ => record.edit_rule(Rule::ALL[at % 3]).unwrap(),
    }
}

proptest! {
    #[test]
    fn every_edit_is_undone_and_redone_and_a_played_game_stays(
        sgf in prop::sample::select(&[STUDY, GAME][..]),
        steps in prop::collection::vec((0..9_u8, 0..100_usize, 0..6_u8), 1..40),
    ) {
        let start = read(sgf);
        let (mut record, mut stored, mut stack) = (start.clone(), start.clone(), UndoStack::default());
        for step in steps {
            let edits = random_edits(&record, step);
            apply(&mut record, &edits);
            // The archive applies the same edits to what it reads back from SGF.
            apply(&mut stored, &edits);
            let sgf = record::write(&[stored], FileFormat::Sgf).unwrap().bytes;
            stored = glassbox_core::open_contents(&sgf, &Default::default()).unwrap().into_records().unwrap().games.remove(0);
            prop_assert_eq!(stored.fingerprint(), record.fingerprint());
            prop_assert_eq!(record.played_moves(), start.played_moves());
            prop_assert!(record.header("RE") == start.header("RE") || start.played_moves().is_none());
            stack.push(Gesture { edits, before: Vec::new(), after: Vec::new() });
        }
        let end = record.clone();
        while let Some(gesture) = stack.undo() {
            apply(&mut record, &gesture.edits);
        }
        prop_assert_eq!(&record, &start);
        while let Some(gesture) = stack.redo() {
            apply(&mut record, &gesture.edits);
        }
        prop_assert_eq!(record, end);
    }
}

#[test]
fn what_was_undone_stays_within_reach_after_a_new_edit() {
    let (mut record, mut stack) = (read(STUDY), UndoStack::default());
    let mut make = |record: &mut GameRecord, edits: Vec<Edit>, undoes: bool| {
        apply(record, &edits);
        stack.push(Gesture { edits, before: Vec::new(), after: Vec::new() });
        for _ in 0..usize::from(undoes) {
            apply(record, &stack.undo().unwrap().edits);
        }
    };
    let edits = comment(&record, "h8", "A long thought");
    make(&mut record, edits, true);
    let edits = record.edit_adding(NodeId::ROOT, &moves("c3"));
    make(&mut record, edits, false);
    for _ in 0..2 {
        apply(&mut record, &stack.undo().unwrap().edits);
    }
    assert_eq!(record.tree.comment(node(&record, "h8")), "A long thought");
}

#[test]
fn two_changes_to_one_comment_both_survive() {
    let (mut ours, mut stored) = (read(STUDY), read(STUDY));
    let theirs = comment(&stored, "h8", "Centre, as always");
    apply(&mut stored, &theirs);
    for typed in ["Centre!", "Centre! ", "Centre! Forced"] {
        let edits = comment(&ours, "h8", typed);
        apply(&mut ours, &edits);
        apply(&mut stored, &edits);
    }
    assert_eq!(stored.tree.comment(node(&stored, "h8")), "Centre, as always\nCentre! Forced");
}

#[test]
fn a_deletion_never_takes_a_note_that_its_maker_has_not_seen() {
    let start = read(STUDY);
    let (deletion, note) =
        (start.edit_removing(node(&start, "h8 h9")), comment(&start, "h8 h9 a15", "Far, but good"));
    for order in [[&deletion, &note], [&note, &deletion]] {
        let mut stored = start.clone();
        order.into_iter().for_each(|edits| apply(&mut stored, edits));
        assert_eq!(stored.tree.comment(node(&stored, "h8 h9 a15")), "Far, but good");
    }
}

#[test]
fn a_branch_that_a_new_rule_cuts_becomes_a_comment() {
    // The overline ends the game under freestyle alone, and the last move is on a stone.
    let mut record = read(
        "(;GM[4]SZ[15]RU[freestyle]AB[ah][bh][ch][eh][fh]AW[aa][ca][ea][ga][ia]PL[B];B[dh];W[dh]C[Again])",
    );
    let edits = record.edit_rule(Rule::Standard).unwrap();
    apply(&mut record, &edits);
    assert_eq!(record.tree.main_line(), moves("d8"));
    assert_eq!(record.tree.comment(node(&record, "d8")), "d8 (Again)");
}

#[test]
fn a_fingerprint_is_stored_and_so_never_changes() {
    assert_eq!(read(STUDY).fingerprint(), 10_969_048_362_732_214_476);
    assert_eq!(read(GAME).fingerprint(), read(GAME.replace("renju", "standard")).fingerprint());
    assert_ne!(read(STUDY).fingerprint(), read(STUDY.replace("Far", "Fair")).fingerprint());
}
