//! Whatever Glassbox writes reads back the same, or is refused before it is written.

use glassbox_core::gomoku::record::{self, FileFormat, GameRecord, Mark, NodeId};
use glassbox_core::gomoku::{Board, Move, Point, Rule};
use glassbox_core::records::Records;
use glassbox_core::{Fault, Level, Pack, limits, open, open_contents};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn pack(file: impl AsRef<[u8]>) -> Pack {
    open(file.as_ref(), &Default::default()).unwrap().pack
}

fn records(file: &[u8]) -> Records {
    open_contents(file, &Default::default()).unwrap().into_records().unwrap()
}

/// Writes `games` and reads them again. Gives the codes of the writer's warnings too.
fn through(games: &[GameRecord], format: FileFormat) -> (Vec<GameRecord>, Vec<&'static str>) {
    let written = record::write(games, format).unwrap();
    let back = records(&written.bytes);
    assert_eq!(back.warnings, []);
    (back.games, written.warnings.iter().map(Fault::code).collect())
}

/// A level with `count` zeros, nested so deep that indenting makes each 200 times as long.
fn padded(count: usize) -> Level {
    let mut level = Level::new(Board::default());
    let nested = (0..100).fold(json!(vec![[0]; count]), |inner, _| Value::Array(vec![inner]));
    level.extra.insert("padding".to_owned(), nested);
    level
}

#[test]
fn a_pack_too_large_to_indent_is_written_compact() {
    let original = Pack::of(vec![padded(33_000); 10]);
    let text = original.to_file_text().unwrap();
    assert_eq!(text.lines().count(), 11);
    assert!(pack(text) == original);
}

#[test]
fn a_pack_past_any_limit_is_refused() {
    let with = |change: &dyn Fn(&mut Level)| {
        let mut level = Level::new(Board::default());
        change(&mut level);
        Pack::of(vec![level]).to_file_text().unwrap_err().code()
    };
    assert_eq!(with(&|level| level.title = "x".repeat(limits::FILE_BYTES)), "limit-file");
    assert_eq!(with(&|level| level.players = Some(json!(vec![0; 1_000_001]))), "limit-values");
    let mut wide = Board::default();
    wide.size = 23;
    assert_eq!(with(&|level| level.board = wide.clone().into()), "limit-gomoku");
    let many = Pack::of(vec![Level::new(Board::default()); limits::LEVELS + 1]);
    assert_eq!(many.to_file_text().unwrap_err().code(), "limit-levels");
}

#[test]
fn a_library_too_large_for_a_pack_goes_through_sgf_and_renlib() {
    let mut library = GameRecord::default();
    library.board.rule = Rule::Renju;
    let row = |row| (0..70).map(move |index| Point { column: index % 15, row: row + index / 15 });
    for first in row(0) {
        let first = library.tree.add(NodeId::ROOT, Move::Place(first));
        for second in row(5) {
            library.tree.set_label(first, second, "a");
            let second = library.tree.add(first, Move::Place(second));
            for third in row(10) {
                library.tree.add(second, Move::Place(third));
            }
        }
    }
    assert_eq!(library.to_level().unwrap_err().code(), "limit-record-notes");
    let games = [library];
    for format in [FileFormat::Sgf, FileFormat::RenLib] {
        assert!(through(&games, format) == (games.to_vec(), Vec::new()));
    }
}

#[test]
fn renlib_merges_games_and_says_what_it_drops() {
    let games = records(b"(;PB[North]AB[hh]PL[W]C[set up];W[ig]CR[aa])(;B[hh];W[ih])").games;
    let (back, warnings) = through(&games, FileFormat::RenLib);
    assert_eq!(warnings, ["merged-games", "setup-as-moves", "dropped-fields", "dropped-shapes"]);
    assert_eq!(back, records(b"(;RU[renju];B[hh]C[set up](;W[ig]TR[aa])(;W[ih]))").games);
    let small = records(b"(;SZ[9];B[aa])").games;
    assert_eq!(record::write(&small, FileFormat::RenLib).unwrap_err().code(), "renlib-size");
}

/// A library whose first move has the start flag and `first` as its comment, and whose second has `second`.
fn library(encoding: &'static encoding_rs::Encoding, first: &str, second: &str) -> Vec<u8> {
    let mut file = [&b"\xffRenLib\xff\x03\x04"[..], &[0xff; 10], &[0, 0]].concat();
    for (entry, comment) in [([0x78, 0x0c], first), ([0x79, 0x48], second)] {
        file.extend(entry.iter().chain(&*encoding.encode(comment).0));
        file.resize((file.len() + 1).next_multiple_of(2), 0);
    }
    file
}

#[test]
fn a_library_keeps_its_bytes_even_by_way_of_sgf() {
    for (encoding, first, second) in [
        (encoding_rs::GBK, "彗星", "\u{8}黑胜"),
        (encoding_rs::GBK, "花月\u{8}黑棋必胜\r\n白棋最强", "?"),
        (encoding_rs::BIG5, "這是一盤練習對局", "\u{8}黑棋先手，白棋應該防守\r\n"),
        (encoding_rs::WINDOWS_1251, "Черные выигрывают", "\u{8}Лучшая защита белых"),
        (encoding_rs::UTF_8, "花月", "café"),
    ] {
        let file = library(encoding, first, second);
        let games = records(&file).games;
        let tree = &games[0].tree;
        let comment = first.replace('\u{8}', "\n").replace('\r', "");
        assert_eq!(tree.comment(tree.walk().next().unwrap().id), comment);
        for games in [through(&games, FileFormat::Sgf).0, games] {
            assert_eq!(record::write(&games, FileFormat::RenLib).unwrap().bytes, file, "{first}");
        }
    }
}

#[test]
fn new_text_in_a_library_is_gbk_if_it_is_chinese_and_fits() {
    for (comment, encoding) in
        [("黑胜", encoding_rs::GBK), ("黑胜 😀", encoding_rs::UTF_8), ("café", encoding_rs::UTF_8)]
    {
        let games = records(format!("(;RU[renju];B[hh]C[{comment}])").as_bytes()).games;
        let file = record::write(&games, FileFormat::RenLib).unwrap().bytes;
        let wanted = encoding.encode(comment).0;
        assert!(file.windows(wanted.len()).any(|part| *part == *wanted), "{comment}");
        assert_eq!(records(&file).games, games);
    }
}

#[test]
fn sgf_keeps_the_mover_of_any_set_up_position() {
    for file in ["(;AB[aa][bb]PL[B])", "(;AW[aa]PL[W])", "(;AB[aa])", "(;RU[renju]AB[aa:ea])"] {
        let games = records(file.as_bytes()).games;
        assert_eq!(through(&games, FileFormat::Sgf), (games, Vec::new()));
    }
}

#[test]
fn analysis_after_a_played_game_is_not_written_as_the_game() {
    let games = records(b"(;RU[renju]PLAYED[2];B[hh](;W[ig]C[end];B[aa])(;W[ih]))").games;
    let text = |format| String::from_utf8(record::write(&games, format).unwrap().bytes).unwrap();
    assert!(text(FileFormat::Sgf).ends_with(";B[hh]\n(;W[ig]C[end])\n(;W[ig];B[aa])\n(;W[ih]))\n"));
    assert_eq!(text(FileFormat::MoveString), "h8i9\n");
    assert_eq!(through(&games, FileFormat::Psq).0[0].tree.main_line().len(), 2);
    assert_eq!(through(&games, FileFormat::RenLib).1, [""; 0]);
    let level = games[0].to_level().unwrap();
    assert_eq!(level.moves, "h8 i9");
    assert_eq!(GameRecord::from_level(&level).unwrap(), games[0]);
    assert_eq!(through(&games, FileFormat::Sgf), (games, Vec::new()));
}

#[test]
fn a_player_s_name_cannot_make_a_psq_look_like_another_format() {
    for name in ["(;C[", "glassbox1:AAAA", "3x1:154"] {
        let mut games = records(b"(;PB[North];B[hh])").games;
        games[0].set_header("PW", name);
        assert_eq!(through(&games, FileFormat::Psq), (games, Vec::new()));
    }
}

#[test]
fn a_tree_is_promoted_and_pruned_by_its_nodes() {
    let mut tree = records(b"(;B[aa](;W[ba])(;W[ca](;B[da])(;B[ea]C[kept])))").games.remove(0).tree;
    let last = tree.walk().last().unwrap().id;
    tree.promote(last);
    assert_eq!(tree, records(b"(;B[aa](;W[ca](;B[ea]C[kept])(;B[da]))(;W[ba]))").games[0].tree);
    let fork = tree.parent(last).unwrap();
    // Removing a node twice must not take its sibling with it.
    assert_eq!([tree.remove(fork), tree.remove(fork)], [tree.parent(fork); 2]);
    assert_eq!(tree, records(b"(;B[aa];W[ba])").games[0].tree);
    assert_eq!(tree.remove(NodeId::ROOT), None);
}

const TEXT: &str = r"[a花é]([\]\\\[;():, \n]{0,3}z)?";

/// Few points, so that lines share their starts and labels fall on moves.
fn any_point(size: u8) -> impl Strategy<Value = Point> {
    (0..3_u8, 0..3_u8).prop_map(move |(column, row)| Point { column: size - 1 - column, row })
}

fn any_game(size: u8, rule: Rule, shapes: &'static [Mark]) -> impl Strategy<Value = GameRecord> {
    let line = prop::collection::vec(prop::option::weighted(0.9, any_point(size)), 1..8);
    let label = prop::option::of((any_point(size), r"[a花:\]]{1,3}"));
    let mark = prop::option::of((any_point(size), prop::sample::select(shapes)));
    let notes = (line, 0..8_usize, prop::option::of(TEXT), label, mark);
    prop::collection::vec(notes, 1..10).prop_map(move |notes| {
        let mut game = GameRecord::default();
        game.board.size = size;
        game.board.rule = rule;
        for (points, noted, comment, label, mark) in notes {
            let mut line = Vec::new();
            for played in points.into_iter().map(|point| point.map_or(Move::Pass, Move::Place)) {
                if !line.contains(&played) {
                    line.push(played);
                }
            }
            game.tree.add_line(NodeId::ROOT, &line);
            let id = game.tree.add_line(NodeId::ROOT, &line[..noted.min(line.len())]);
            game.tree.set_comment(id, &comment.unwrap_or_default());
            if let Some((point, text)) = label {
                game.tree.set_label(id, point, &text);
            }
            if let Some((point, mark)) = mark {
                game.tree.set_mark(id, point, Some(mark));
            }
        }
        game
    })
}

fn any_games() -> impl Strategy<Value = Vec<GameRecord>> {
    let names = prop::sample::select(&["GN", "US", "RE", "PB", "PW", "EV", "GC", "XY"][..]);
    let headers =
        prop::collection::btree_map(names.prop_map(String::from), r"[a花\]\\]{1,4}", 0..6);
    let game = (5..=22_u8, prop::sample::select(Rule::ALL))
        .prop_flat_map(|(size, rule)| any_game(size, rule, &Mark::ALL));
    let game = (game, headers, any::<bool>()).prop_map(|(mut game, headers, names_no_rule)| {
        game.headers = headers;
        game.is_rule_unknown = names_no_rule && game.board.rule == Rule::Freestyle;
        game
    });
    prop::collection::vec(game, 1..4)
}

fn any_json() -> impl Strategy<Value = Value> {
    let number =
        prop_oneof![any::<i64>().prop_map(Value::from), any::<f64>().prop_map(Value::from)];
    let leaf = prop_oneof![number, r#"[a"\\/#*,\]}\n\x00花]{0,6}"#.prop_map(Value::from)];
    leaf.prop_recursive(4, 20, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((TEXT, inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

fn any_pack() -> impl Strategy<Value = Pack> {
    let classic = pack(include_bytes!("../../../levels/classic.glassbox")).levels;
    let level = (prop::sample::select(classic), any::<String>(), any_json());
    let level = level.prop_map(|(mut level, title, unknown)| {
        level.title = title;
        level.extra.insert("unknown".to_owned(), unknown);
        level
    });
    let count = prop_oneof![20 => 1..4_usize, 1 => 100..400_usize];
    (prop::collection::vec(level, 1..5), count)
        .prop_map(|(levels, count)| Pack::of(levels.into_iter().cycle().take(count).collect()))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_pack_reads_back_from_a_file_and_from_share_lines(original in any_pack()) {
        prop_assert_eq!(&pack(original.to_file_text().unwrap()), &original);
        let few = &original.levels[..original.levels.len().min(3)];
        let lines: Vec<String> = few.iter().map(Level::share_line).collect();
        prop_assert_eq!(pack(lines.join("\n")).levels, few);
    }

    #[test]
    fn games_read_back_from_sgf_and_from_a_pack(games in any_games()) {
        prop_assert_eq!(through(&games, FileFormat::Sgf), (games.clone(), Vec::new()));
        let levels = games.iter().map(|game| game.to_level().unwrap()).collect();
        prop_assert_eq!(records(Pack::of(levels).to_file_text().unwrap().as_bytes()).games, games);
    }

    #[test]
    fn a_library_reads_back_from_renlib(library in any_game(15, Rule::Renju, &[Mark::Triangle])) {
        let games = vec![library];
        prop_assert_eq!(through(&games, FileFormat::RenLib), (games, Vec::new()));
    }

    #[test]
    fn main_lines_read_back_from_move_strings_and_psq(games in any_games(), result in "Draw|[BW]\\+[FR]?") {
        let lines = |games: &[GameRecord]| Vec::from_iter(games.iter().map(|it| it.tree.main_line()));
        prop_assert_eq!(lines(&through(&games, FileFormat::MoveString).0), lines(&games));

        let mut game = games[0].clone();
        game.set_header("RE", &result);
        let mut placed = game.tree.main_line();
        placed.truncate(placed.iter().position(|&it| it == Move::Pass).unwrap_or(placed.len()));
        let back = through(&[game.clone()], FileFormat::Psq).0.remove(0);
        prop_assert_eq!((back.tree.main_line(), &back.board), (placed, &game.board));
        prop_assert_eq!(back.named_rule(), game.named_rule());
        prop_assert!([result.as_str(), ""].contains(&back.header("RE")));
    }
}
