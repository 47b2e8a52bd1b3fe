//! Editing the tree of variations, and writing it for other programs.

use glassbox_core::gomoku::record::{FileFormat, GameRecord, NodeId};
use glassbox_core::gomoku::{Board, Gomoku, Move, Point, Rule};
use glassbox_core::records::write_pack;
use glassbox_core::{Fault, Game, Level, OpenOptions, Pack, open};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn line(text: &str) -> Vec<Move> {
    Gomoku::parse_moves(text).unwrap()
}

fn pack(file: impl AsRef<[u8]>) -> Pack {
    open(file.as_ref(), &Default::default()).unwrap().pack
}

fn written(file: &str, format: FileFormat) -> (String, Vec<String>) {
    let exported = write_pack(&pack(file), format).unwrap();
    (
        String::from_utf8(exported.bytes).unwrap(),
        exported.warnings.iter().map(Fault::to_string).collect(),
    )
}

#[test]
fn writing_back_keeps_unknown_fields_and_refuses_an_illegal_line() {
    let file = r#"{"glassbox": 1, "levels": [{"game": "gomoku", "board": {}, "moves": "h8",
        "notes": [{"line": "h8", "comment": "old", "mark": "!"}]}]}"#;
    let mut pack = pack(file);
    let mut record = GameRecord::from_level(&pack.levels[0]).unwrap();
    record.tree.set_comment(record.tree.find(&line("h8")).unwrap(), "new");
    record.write_to(&mut pack.levels[0]).unwrap();
    assert_eq!(pack, self::pack(file.replace("old", "new")));

    let before = pack.clone();
    record.tree.add_line(NodeId::ROOT, &line("i9 i9"));
    assert_eq!(record.write_to(&mut pack.levels[0]).unwrap_err().code(), "occupied");
    assert_eq!(pack, before);
}

#[test]
fn each_format_says_what_it_drops() {
    let game = "(;SZ[9]RU[renju]PB[North]PW[South];B[aa]C[hm];W[bc];B[];W[ii])";
    assert_eq!(written(game, FileFormat::Sgf).1, [""; 0]);
    let (text, warnings) = written(game, FileFormat::Psq);
    assert_eq!(text, "Piskvorky 9x9, 0:0, 0\n1,1,0\n2,3,0\nNorth\nSouth\n-1\n-1,Renju\n");
    assert!(warnings[0].contains("pass") && warnings[1].ends_with(": notes"));
    let (text, warnings) = written(game, FileFormat::MoveString);
    assert_eq!(text, "a9b7passi1\n");
    assert_eq!(warnings, ["the format cannot hold: notes, rule, size, players"]);
    let (_, warnings) = written("(;B[hh])(;B[aa])", FileFormat::Psq);
    assert_eq!(warnings, ["the format holds only 1 of the 2 levels"]);
}

#[test]
fn set_up_stones_become_moves_only_if_they_can_be_played_in_turn() {
    assert_eq!(written("(;AB[hh][aa]AW[ig];W[oo])", FileFormat::MoveString).0, "h8i9a15o1\n");
    let uneven = pack("(;AB[hh][aa]PL[W])");
    assert_eq!(write_pack(&uneven, FileFormat::Psq).unwrap_err().code(), "setup-needs-sgf");
    assert_eq!(pack(write_pack(&uneven, FileFormat::Sgf).unwrap().bytes), uneven);
}

#[test]
fn a_title_stays_plain_text() {
    let mut level = Level::new(Board::default());
    level.title = "x];B[aa]\\\u{1b}[2J".to_owned();
    let text = write_pack(&Pack::of(vec![level]), FileFormat::Sgf).unwrap().bytes;
    let back = pack(&text).levels.remove(0);
    assert_eq!((back.title.as_str(), back.moves.as_str()), ("x];B[aa]\\ [2J", ""));
}

/// A line on few points, so that lines share their starts. No point comes twice.
fn any_line(size: u8) -> impl Strategy<Value = Vec<Move>> {
    prop::collection::vec(0..7_u8, 0..9).prop_map(move |codes| {
        let mut moves = Vec::new();
        for code in codes {
            let point = Point { column: size - 1 - code % 3, row: code / 3 };
            let played = if code == 6 { Move::Pass } else { Move::Place(point) };
            if played == Move::Pass || !moves.contains(&played) {
                moves.push(played);
            }
        }
        moves
    })
}

fn any_game() -> impl Strategy<Value = Level> {
    let lines =
        |size| prop::collection::vec((any_line(size), r"([a花][\]\\\[;() \n:]{0,4})?"), 0..12);
    (5..=22_u8).prop_flat_map(move |size| (Just(size), lines(size))).prop_map(|(size, lines)| {
        let mut record = GameRecord::default();
        record.board.size = size;
        for (line, comment) in &lines {
            let id = record.tree.add_line(NodeId::ROOT, line);
            record.tree.set_comment(id, comment);
        }
        record.to_level().unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn sgf_keeps_every_variation_and_comment(games in prop::collection::vec(any_game(), 1..3)) {
        let original = Pack::of(games);
        let exported = write_pack(&original, FileFormat::Sgf).unwrap();
        prop_assert!(exported.warnings.is_empty());
        prop_assert_eq!(pack(&exported.bytes), original);
    }

    #[test]
    fn a_damaged_record_is_refused_or_can_be_saved_and_read_again(
        kind in 0..4_usize,
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![any::<u8>(), 40..94_u8]), 1..4),
    ) {
        let mut file = [
            &b"(;SZ[15]AB[aa:bb]PB[x];B[hh]C[a\\]](;W[ig];B[])(;W[tt]C[\xbb\xa8]))"[..],
            b"Piskvorky 15x15, 1:1, 0\n8,8,10\n9,9,0\n1,15\na\nb\n-1\n",
            b"\xffRenLib\xff\x03\x04..........\x00\x00\x78\x08ab\x00\x00\x79\xc1\x00\x01A\x00\x01\x40",
            b"h8i9 pass j10\nh8 a1",
        ][kind].to_vec();
        for (place, byte) in edits {
            *place.get_mut(&mut file) = byte;
        }
        if let Ok(opened) = open(&file, &OpenOptions { rule: Some(Rule::Renju), ..OpenOptions::default() }) {
            prop_assert_eq!(&pack(opened.pack.to_text()), &opened.pack);
            for level in opened.pack.levels.iter().filter(|level| level.board.problems().is_empty()) {
                prop_assert!(level.replay("", 0).is_ok());
                prop_assert!(write_pack(&Pack::of(vec![level.clone()]), FileFormat::Sgf).is_ok());
            }
        }
    }
}
