//! Reading SGF, PSQ, RenLib and move strings as other programs write them.

use std::ops::ControlFlow;

use glassbox_core::gomoku::record::{GameRecord, Outcome, WonBy};
use glassbox_core::gomoku::{Board, Gomoku, Rule, Stone};
use glassbox_core::{Fault, Format, Level, OpenOptions, Opened, Pack, Status, limits, open};
use serde_json::json;

fn opened(file: impl AsRef<[u8]>) -> Opened {
    open(file.as_ref(), &Default::default()).unwrap()
}

fn level(file: impl AsRef<[u8]>) -> Level {
    opened(file).pack.levels.remove(0)
}

fn refusal(file: impl AsRef<[u8]>) -> Fault {
    open(file.as_ref(), &Default::default()).map(|opened| opened.format).unwrap_err()
}

fn warnings(file: impl AsRef<[u8]>) -> Vec<&'static str> {
    opened(file).warnings.iter().map(Fault::code).collect()
}

fn board(level: &Level) -> &Board {
    Gomoku::board_in(&level.board).unwrap()
}

fn notes(level: &Level) -> Vec<(&str, &str)> {
    level.notes.iter().map(|note| (note.line.as_str(), note.comment.as_str())).collect()
}

fn games(file: impl AsRef<[u8]>) -> Vec<GameRecord> {
    let contents = glassbox_core::open_contents(file.as_ref(), &Default::default());
    contents.unwrap().into_records().unwrap().games
}

fn renlib(nodes: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x04", &[0xff; 10][..], nodes].concat()
}

#[test]
fn sgf_gives_a_main_line_notes_and_headers() {
    let game = level(
        "(;GM[4]SZ[9]RU[Renju]PB[North]PW[South]RE[B+R]GN[Final]DT[2020]C[start]
          ;B[aa](;W[ba]C[a \\] and \\\\ joined\\\nup];B[ai])(;W[ca];B[]))",
    );
    assert_eq!((board(&game).size, board(&game).rule), (9, Rule::Renju));
    assert_eq!(game.moves, "a9 b9 a1");
    assert_eq!(notes(&game), [("", "start"), ("a9 b9", "a ] and \\ joinedup"), ("a9 c9 pass", "")]);
    assert_eq!(game.players, Some(json!({"black": "North", "white": "South"})));
    assert_eq!((game.title.as_str(), game.result.as_deref()), ("Final", Some("B+R")));
    assert_eq!(game.extra["headers"], json!({"DT": "2020", "RU": "Renju"}));
}

#[test]
fn untidy_sgf_reads_like_the_clean_file() {
    let clean = level("(;GM[4]SZ[15];B[hh];W[ig]C[花月\n直指])");
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    let utf16 = "\u{feff}(;B[hh];W[ig]C[花月\r\n直指])".encode_utf16().flat_map(u16::to_le_bytes);
    for file in [
        "(;GM[5]B[hh]W[ig]C[花月\n直指];)".into(),
        "\r\n(\r\n\t;gm[1] sz[15:15] ;b[HH] ;w[ig]\r\nc[花月\r\n直指])\r\n".into(),
        "My game (with notes):\n(;Black[hh];White[ig]Comment[花月];C[直指])\nBye".into(),
        "(;CA[gb2312];B[hh];W[ig]C[花月\n直指])".into(),
        gbk("(;CA[UTF-8];B[hh];W[ig]C[花月\n直指])"),
        encoding_rs::BIG5.encode("(;CA[Big5];B[hh];W[ig]C[花月\n直指])").0.into_owned(),
        utf16.collect(),
    ] {
        assert_eq!(level(&file), clean, "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn a_byte_of_a_character_is_never_taken_for_a_bracket() {
    // In GBK these two characters end in the bytes of `\` and `]`.
    let file = encoding_rs::GBK.encode("(;B[hh]C[天元乗乚];W[ig])").0;
    assert_eq!(notes(&level(file)), [("h8", "天元乗乚")]);
    let western = level(b"(;PB[Caf\xe9]PW[Club];B[hh])");
    assert_eq!(western.players, Some(json!({"black": "Café", "white": "Club"})));
}

#[test]
fn sgf_passes_set_ups_and_collections() {
    assert_eq!(level("(;SZ[19];B[tt];W[aa])").moves, "pass a19");
    assert_eq!(level("(;B[tt]SZ[20])").moves, "t1");
    assert_eq!(level("(;B[hh];B[hi])").moves, "h8 pass h7");
    assert_eq!(
        warnings("(;RU[Japanese];B[hh]BL[20];B[hi])"),
        ["unknown-rule", "added-passes", "dropped-properties"]
    );
    let set_up = level("(;AB[aa:ca]AE[ba]AW[hh];W[ii])");
    assert_eq!(board(&set_up).black, ["a15".parse().unwrap(), "c15".parse().unwrap()]);
    assert_eq!((board(&set_up).to_move, set_up.moves.as_str()), (Stone::White, "i7"));
    assert_eq!(opened("(;B[hh])\n(;SZ[9];B[aa])").pack.levels[1].moves, "a9");
}

#[test]
fn moves_after_the_end_become_a_note() {
    let game = level("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2 f1");
    assert_eq!(game.moves, "a1 a2 b1 b2 c1 c2 d1 d2 e1");
    assert_eq!(notes(&game), [("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2 f1", "")]);
    assert_eq!(game.replay("", 0).unwrap().status, Status::Black);
}

#[test]
fn psq_stops_at_what_is_not_a_move() {
    let file =
        "Piskvorky 20x20, 11:11, 0\r\n1,1,35\r\n\r\n 20, 2,\r\na.exe\r\nb.zip\r\n-1\r\n1,Free15_1";
    let game = level(file);
    assert_eq!((board(&game).size, game.moves.as_str()), (20, "a20 t19"));
    assert_eq!(game.players, Some(json!({"black": "a.exe", "white": "b.zip"})));
    assert_eq!(warnings(file), ["dropped-times"]);
}

#[test]
fn a_psq_s_last_line_gives_the_rule_and_the_board_gives_the_winner() {
    // Black makes six in a row.
    let six = "Piskvorky 15x15, 11:11, 0\n1,1\n1,3\n2,1\n3,3\n3,1\n5,3\n5,1\n7,3\n6,1\n9,3\n4,1\na\nb\n-1\n";
    for (last_line, rule, result) in [
        ("1,Freestyle15_1", Rule::Freestyle, Some("B+")),
        ("2,Fastgame", Rule::Freestyle, Some("B+")),
        ("1,Renju", Rule::Renju, Some("W+")),
        ("0,Standard1", Rule::Standard, Some("Draw")),
        ("2,2024_STANDARD", Rule::Standard, Some("B+F")),
        ("", Rule::Freestyle, None),
    ] {
        for separator in [",", ";", "\t"] {
            let file = format!("{six}{last_line}").replace(',', separator);
            let game = level(&file);
            assert_eq!((board(&game).rule, game.result.as_deref()), (rule, result), "{file}");
            assert_eq!((game.moves.split(' ').count(), warnings(&file)), (11, vec![]));
        }
    }
    // The rules disagree on who won, so with none named there is no result.
    assert_eq!(warnings(format!("{six}1,Final")), ["unknown-rule"]);
    assert_eq!(level(format!("{six}1,Final")).result, None);
    for illegal in ["8,8", "0,0", "16,1"] {
        let forfeit = format!("Piskvorky 15x15\n8,8\n{illegal}\n1,Renju");
        assert_eq!(level(&forfeit).result.as_deref(), Some("B+F"));
        assert_eq!(level(forfeit.replace("1,Renju", "3,3\n1,Renju")).result, None);
    }
}

#[test]
fn a_rule_can_be_chosen_on_opening_or_changed_later() {
    let file =
        "(;RU[Swap2 free];B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da];W[oo])";
    let options = OpenOptions { rule: Some(Rule::Standard), ..OpenOptions::default() };
    let chosen = open(file.as_bytes(), &options).unwrap().pack;
    assert!(chosen.levels[0].moves.ends_with("d15 o1") && chosen.levels[0].extra.is_empty());

    let mut game = level(file);
    assert!(game.moves.ends_with("d15"));
    let as_pack = Pack::of(vec![game.clone()]).to_text();
    assert_eq!(open(as_pack.as_bytes(), &options).unwrap().pack, chosen);
    assert_eq!(glassbox_core::records::set_rule(&mut game, Rule::Standard), Ok(Vec::new()));
    assert_eq!(game, chosen.levels[0]);

    // A point may come twice after the end, but not once the game goes on.
    let mut repeats = level(file.replace("W[oo]", "W[aa]"));
    assert_eq!(
        glassbox_core::records::set_rule(&mut repeats, Rule::Standard).unwrap()[0].code(),
        "dropped-occupied"
    );
    assert_eq!(notes(&repeats), []);
}

#[test]
fn an_illegal_move_costs_only_its_branch_or_its_game() {
    let messages = |file: &[u8]| Vec::from_iter(opened(file).warnings.iter().map(Fault::to_string));
    let file = b"(;B[hh]\n(;W[hh]C[lost];B[aa](;W[bb])(;W[cc]))\n(;W[pa]C[lost];B[aa])(;W[ig];AB[aa];B[bb])(;W[ih]))";
    assert_eq!((level(file).moves.as_str(), notes(&level(file))), ("h8 i9", vec![("h8 i8", "")]));
    assert_eq!(
        messages(file),
        [
            "line 3: move 2: [pa] is off the board, so that branch stops there",
            "line 3: AB changes the stones in the middle of the game, which no move can do, so that branch stops there",
            "line 2: move 2: h8 already has a stone, so that branch stops before it",
        ]
    );
    let games = b"(;B[hh])(;GM[2])(;SZ[99])(;B[aa];W[aa])";
    assert_eq!(opened(games).pack.levels[1].moves, "a15");
    assert_eq!(Vec::from_iter(opened(games).warnings.iter().filter_map(Fault::level)), [2, 3, 4]);
    assert_eq!(level(renlib(b"\x78\x00\x10\x80\x01\x40\x78\xc0\x79\x40")).moves, "h8 i8");
    assert_eq!(warnings("h8i9\nh8h8\nh8zz"), ["dropped-occupied", "dropped-game"]);
    let many = warnings("(;B[hh];W[hh])".repeat(100));
    assert_eq!((many.len(), many[20]), (21, "dropped-more"));
}

#[test]
fn a_node_s_annotations_follow_its_move_in_any_order() {
    let usual = level("(;C[start];B[hh]C[one]LB[aa:x];W[ig]TR[aa:ba])");
    assert_eq!(level("(;C[start];LB[aa:x]C[one]B[hh];TR[aa][ba]W[ig])"), usual);
    assert_eq!(level("(;C[start]B[hh]C[one]LB[aa:x]W[ig]TR[aa][ba])"), usual);
    assert_eq!(json!(usual.notes[2])["marks"], json!({"a15": "triangle", "b15": "triangle"}));
}

#[test]
fn renlib_is_a_renju_tree_in_pre_order() {
    let file = renlib(
        b"\x00\x00\x78\x08\x08\xd6\xb1\x00\x79\x81\x00\x01A\x00\x00\x48\xbb\xa8\xd4\xc2\x00\x00\x01\x40",
    );
    let game = level(&file);
    assert_eq!((board(&game).rule, game.moves.as_str()), (Rule::Renju, "h8 i8 pass"));
    assert_eq!(notes(&game), [("h8", "直"), ("h8 i8 pass", "花月"), ("h8 a15", "")]);
    assert_eq!(json!(game.notes[0])["labels"], json!({"i8": "A"}));
    assert_eq!(level(b"\x78\x00\x79\xc0\x01\x40"), level(renlib(b"\x78\x00\x79\xc0\x01\x40")));
    assert_eq!(level(renlib(b"\x78\x00\x00\x02\xef\x40")).moves, "h8 o1");
}

#[test]
fn text_that_starts_with_x_is_no_renlib_without_a_header() {
    let script = "x = {colorVal: [1, 1, 1, 1], data: [[1]]} // @todo";
    assert_eq!(opened(script).format, Format::BrowserTilt);
    assert_eq!(refusal(b"\x78\x00\x79").code(), "renlib-cut-short");
}

#[test]
fn move_strings_in_any_case_and_spacing() {
    for file in [
        "h8i9j10",
        "H8 I9 J10\r\n",
        "h8,\ti9,\n\nj10,",
        "h8_i9_j10",
        "h8-i9-j10.",
        "1. H8 2. I9\n3. J10",
        "1.h8 i9 2.j10",
        "1.h82.i93.j10",
        "1) h8; 2) i9; 3) j10",
        "1 h8\n2 i9\n3 j10",
        "1、H8，2、I9，3、J10",
    ] {
        assert_eq!(opened(file).format, Format::MoveString);
        assert_eq!(level(file).moves, "h8 i9 j10");
    }
    for file in ["h8i9\nh8h9\n", "1. a1 2. b2\n1. h8 2. h9", "1. h8i9\n2. h8h9", "a1.\nh8h9."] {
        assert_eq!(opened(file).pack.levels[1].moves, "h8 h9", "{file}");
    }
    assert_eq!(
        refusal("1. h8 2. i9 4. j10").to_string(),
        "line 1: move 3: this move is numbered 4"
    );
}

#[test]
fn line_ends_and_code_fences_change_nothing() {
    let pack = r#"{"glassbox": 1, "levels": [{"game": "gomoku", "board": {}, "moves": "h8 i9"}]}"#;
    let sgf = format!("(;B[hh];W[ig]C[{} colorVal {{data: [[1, 2\n5x5:0])", pack.replace(']', ""));
    for file in ["Piskvorky 15x15, 1:1, 0\n8,8\n9,7\n", "h8\ni9", &sgf, pack] {
        assert_eq!(level(file).moves, "h8 i9");
        assert_eq!(level(file.replace('\n', "\r")), level(file));
        assert_eq!(level(format!("```text\n{file}\n```\n")), level(file));
    }
    assert_eq!(refusal(format!("My pack:\n{pack}")).code(), "bad-json");
}

#[test]
fn a_message_names_the_place_and_the_cause() {
    for (file, message) in [
        ("(;\nB[pa])", "line 2: move 1: [pa] is off the board"),
        ("(;GM[4]SZ[x])(;GM[2])", "level 1: line 1: SZ[x] is not a board size"),
        ("Piskvorky 15x15\n16,1", "line 2: move 1: 16,1 is off the board"),
        ("h8\ni9 h8", "line 2: move 3: h8 already has a stone"),
    ] {
        assert_eq!(refusal(file).to_string(), message);
    }
    for (file, code) in [
        ("(;B[hh]", "sgf-open-game"),
        ("(;C[hh)", "sgf-open-value"),
        ("(;B[hh]);W[ig])", "sgf-stray-move"),
        ("(;B[hh] oops)", "sgf-syntax"),
        ("(;B[h8])", "unreadable-move"),
        ("(;GM[2])", "sgf-other-game"),
        ("(;SZ[23])", "limit-gomoku"),
        ("(;SZ[15:19])", "not-square"),
        ("Piskvorky", "psq-header"),
        ("Piskvorky 15x15\n8,8\n9,x\n7,7", "unreadable-move"),
        ("Piskvorky 15x15\n8,8\n9,x,20", "unreadable-move"),
        ("h8 i9 jj10", "unreadable-move"),
        ("h8 p1", "off-board"),
    ] {
        assert_eq!(refusal(file).code(), code, "{file}");
    }
    assert_eq!(refusal(renlib(b"\x78\x00\x79")).code(), "renlib-cut-short");
    assert_eq!(refusal(renlib(b"\x10\x40")).code(), "off-board");
}

#[test]
fn limits_hold_without_deep_recursion_or_huge_notes() {
    let nested = |depth| format!("(;B[hh]{}{})", "(;".repeat(depth), ")".repeat(depth));
    assert_eq!(level(nested(1000)).moves, "h8");
    assert_eq!(refusal(nested(1001)).code(), "limit-variations");
    assert_eq!(refusal(renlib(&b"\x00\x80".repeat(1001))).code(), "limit-variations");
    assert_eq!(refusal("(;)".repeat(10_001)).code(), "limit-levels");
    assert_eq!(level(format!("(;{})", "B[]W[]".repeat(100_000))).moves, "pass pass");
    assert_eq!(refusal("(;)".repeat(500_001)).code(), "limit-record-games");
    // 200 kB of file, whose notes would take a gigabyte.
    let chatty = format!("(;{})", "B[]C[x]W[]C[y]".repeat(14_000));
    assert_eq!(refusal(chatty).code(), "limit-record-size");
}

#[test]
fn a_record_that_names_no_rule_is_not_given_one() {
    for file in ["(;B[hh])", "(;RU[Chinese];B[hh])", "Piskvorky 15x15\n8,8", "h8"] {
        assert!(games(file)[0].is_rule_unknown, "{file}");
    }
    let saved = opened("(;B[hh])").pack.to_file_text().unwrap();
    assert!(saved.contains(r#""rule_unknown": true"#) && !saved.contains(r#""rule":"#));
    assert!(games(&saved)[0].is_rule_unknown);
    assert_eq!(level(&saved).replay("", 0).unwrap_err().code(), "no-rule");

    let mixed = b"(;RU[standard];B[hh])(;RU[Swap2];B[hh])(;B[hh])";
    let mut contents = glassbox_core::open_contents(mixed, &Default::default()).unwrap();
    contents.name_rule(Rule::Renju).unwrap();
    assert!(!contents.lacks_rule());
    let named = contents.into_records().unwrap().games;
    assert_eq!(
        Vec::from_iter(named.iter().map(|game| (game.board.rule, game.header("RU")))),
        [(Rule::Standard, ""), (Rule::Renju, "renju (Swap2)"), (Rule::Renju, "")]
    );
}

#[test]
fn with_no_rule_named_only_what_every_rule_forbids_is_cut() {
    // Under Renju alone h8 ends the game, so that the point may come again.
    let file = "(;B[gh];W[aa];B[fh];W[ca];B[hg];W[oa];B[hf];W[oo];B[hh];W[hh])";
    let mut game = games(file).remove(0);
    assert_eq!((game.tree.main_line().len(), warnings(file)), (10, vec![]));
    assert_eq!(game.clone().set_rule(Rule::Renju), Ok(Vec::new()));
    assert_eq!(game.set_rule(Rule::Freestyle).unwrap()[0].code(), "dropped-occupied");
    // Six in a row has won already under freestyle, and under no other rule.
    assert_eq!(level("(;AB[aa:fa];W[hh])").moves, "h8");
}

#[test]
fn a_rule_that_is_not_played_is_refused_by_name() {
    for (file, name) in [
        ("(;RU[Pente];B[hh])", "Pente"),
        ("(;RU[9];B[hh])", "Caro"),
        ("Piskvorky 15x15\n8,8\n1,2024_CARO", "CARO"),
    ] {
        let fault = refusal(file);
        assert!(fault.code() == "rule-not-played" && fault.cause().contains(name), "{fault}");
    }
    assert_eq!(warnings("(;RU[caro];B[hh])(;RU[renju];B[hh])"), ["dropped-game"]);
}

#[test]
fn a_collection_is_read_game_by_game_for_as_long_as_is_wanted() {
    let sgf = "(;B[hh])(;B[aa])(;B[oo])";
    for file in [sgf.to_owned(), opened(sgf).pack.to_text(), "h8.\na15.\no1.".to_owned()] {
        let mut read = Vec::new();
        let warnings =
            glassbox_core::records::read_each(file.as_bytes(), &Default::default(), |game| {
                read.push(game);
                if read.len() == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
        assert_eq!((warnings, &read[..]), (Ok(Vec::new()), &games(&file)[..2]));
    }
}

#[test]
fn a_result_reads_in_any_spelling_and_is_written_in_one() {
    let written = |text| Outcome::read(text).map(|it| it.to_string()).unwrap_or_default();
    assert_eq!(
        ["B+Resign", " w+t", "W+F", "B+1", "黑胜", "0", "Draw", "?", "Void"].map(written),
        ["B+R", "W+T", "W+F", "B+", "B+", "Draw", "Draw", "", ""]
    );
    assert_eq!(
        games("(;RE[W+R])")[0].outcome(),
        Some(Outcome::Win(Stone::White, WonBy::Resignation))
    );
}

#[test]
fn a_declared_charset_settles_short_names() {
    // In GBK, 谢伟 is valid UTF-8 too.
    for (charset, name) in [
        ("GB2312", "谢伟"),
        ("gbk", "吴侃"),
        ("Big5", "林書玄"),
        ("Shift_JIS", "中村茂"),
        ("windows-1251", "Юра"),
    ] {
        let encoding = encoding_rs::Encoding::for_label(charset.as_bytes()).unwrap();
        let file = format!("(;CA[{charset}]PB[{name}];B[hh])");
        assert_eq!(games(encoding.encode(&file).0)[0].header("PB"), name);
        assert_eq!(games(&file)[0].header("PB"), name);
    }
}

#[test]
fn a_slash_parts_black_s_stones_from_white_s() {
    let sides =
        |game: &GameRecord| (game.board.black.len(), game.board.white.len(), game.board.to_move);
    let positions = games("h8i8j8/h9a1\nH8 I8 / H9 A1");
    assert_eq!(
        Vec::from_iter(positions.iter().map(sides)),
        [(3, 2, Stone::White), (2, 2, Stone::Black)]
    );
    assert_eq!(level("h8/i9/j10").moves, "h8 i9 j10");
    assert_eq!(refusal("h8i8/h8").code(), "two-stones");
}

#[test]
fn only_records_may_be_larger_than_a_pack() {
    let padded = |start: &str| start.to_owned() + &" ".repeat(limits::FILE_BYTES);
    assert_eq!(level(padded("(;B[hh])")).moves, "h8");
    assert_eq!(refusal(padded(r#"{"glassbox": 1, "levels": []}"#)).code(), "limit-file");
    assert_eq!(refusal(vec![0; limits::RECORD_FILE_BYTES + 1]).code(), "limit-record-file");
}
