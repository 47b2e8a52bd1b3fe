//! Reading and writing packs.

use glassbox_core::{OpenOptions, Pack};
use serde_json::Value;

use crate::{CLASSIC, level, open, pack_text};

const VERSION_1: &str = include_str!("../fixtures/version-1.glassbox");

#[test]
fn a_version_1_pack_with_every_field_is_written_back_whole() {
    let written = open(VERSION_1).unwrap().to_text();
    assert_eq!(
        serde_json::from_str::<Value>(&written).unwrap(),
        serde_json::from_str::<Value>(VERSION_1).unwrap()
    );
    assert!(
        written.contains("\n          [0, 0, 1, 0],\n")
            && written.contains("\n          \"1#\",\n"),
        "{written}"
    );
}

#[test]
fn numbers_in_unknown_fields_keep_every_digit() {
    for number in ["1.8888888888888886e+41", "0.21291890726713458", "18446744073709551615"] {
        let pack = open(&VERSION_1.replace("[1, 2]}", &format!("{number}}}"))).unwrap();
        assert!(pack.to_text().contains(number), "{number} changed");
    }
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let utf16 = |order: fn(u16) -> [u8; 2], text: &str| {
        text.encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    let marked = format!("\u{feff}{CLASSIC}");
    let variants = [
        marked.clone().into_bytes(),
        utf16(u16::to_le_bytes, &marked),
        utf16(u16::to_be_bytes, &marked),
        format!("// Mine\n{CLASSIC}").into_bytes(),
        encoding_rs::GB18030.encode(CLASSIC).0.into_owned(),
        CLASSIC.replace('\n', "\r\n\r\n").replace("  ", "\t").into_bytes(),
        CLASSIC.replace("\"par\": 7", "\"par\": 7,").replace("[3, 3]", "[3, 3,],").into_bytes(),
        CLASSIC
            .replace("\"walls\"", "\"Walls\"")
            .replace("\"tilt\"", "\"TILT\"")
            .replace("\"g8\"", "\"G8\"")
            .into_bytes(),
    ];
    for (index, bytes) in variants.iter().enumerate() {
        assert_eq!(
            glassbox_core::open(bytes, &OpenOptions::default()).unwrap().pack,
            open(CLASSIC).unwrap(),
            "variant {index}"
        );
    }
}

#[test]
fn a_pack_is_version_2_only_while_a_level_needs_it() {
    let pack = |version: u8, game: &str, board: &str| {
        open(&format!(
            r#"{{"glassbox": {version}, "levels": [{{"game": "{game}", "board": {board}}}]}}"#
        ))
    };
    for (version, board, written) in [(1, r#"{"goal": "fours"}"#, 2), (2, r#"{"win_in": 3}"#, 1)] {
        let pack = pack(version, "gomoku", board).unwrap();
        assert!(pack.to_text().contains(&format!(r#""glassbox": {written}"#)));
        let line = pack.levels[0].share_line();
        assert!(line.starts_with(&format!("glassbox{written}:")));
        assert_eq!(open(&line).unwrap(), pack);
    }
    for (game, board) in [
        ("triples", r#"{"tiles": [[0, 0, 1, 1]], "ice": [[0, 1]]}"#),
        ("garden", r#"{"tiles": ["╶╴"], "sources": [[0, 0, 2]]}"#),
        ("triples", r#"{"tiles": [[0, 0, 1, 1]], "orders": [1]}"#),
        ("garden", r#"{"tiles": ["╪╱╲"]}"#),
        ("garden", r#"{"tiles": ["╶╴"], "cacti": [[1, 0]]}"#),
        ("tilt", r#"{"rows": ["1."], "walls": {"up": 1}, "gates": {"up": [1]}}"#),
        ("tilt", r#"{"rows": ["1x"], "walls": {"up": 1}}"#),
    ] {
        let pack = pack(1, game, board).unwrap();
        assert!(
            pack.to_text().contains(r#""glassbox": 2"#)
                && pack.share_line().starts_with("glassbox2:")
        );
        assert_eq!(open(&pack.to_text()).unwrap(), pack);
    }
}

#[test]
fn a_bad_file_gets_one_message_with_its_place_and_cause() {
    let message = |text: &str| open(text).unwrap_err().to_string();
    assert!(message(r#"{"glassbox": 3, "levels": 7}"#).contains("newer Glassbox"));
    assert!(message(&CLASSIC.replace("\"par\": 7", "\"par\" 7")).starts_with("line 28: "));
    assert_eq!(
        message(&CLASSIC.replace("[8, 0, 1, 2]", "[8, 0, 1]")),
        "level 4: “tiles[1]” cannot be [8,0,1]"
    );
    assert!(
        message(&CLASSIC.replace("┌┌╷│", "┌x╷│")).starts_with("level 1: row 2, column 2 has “x”")
    );
    assert!(message(&pack_text("chess", "{}")).contains("no game called “chess”"));
    assert!(message("glassbox1:AAAA").contains("share line"));
}

#[test]
fn past_a_limit_the_refusal_names_it() {
    let many = |item: &str, count| vec![item; count].join(",");
    let cases = [
        (pack_text("garden", &format!(r#"{{"tiles": [{}]}}"#, many("\".\"", 201))), "200×200"),
        (
            pack_text("tilt", &format!(r#"{{"rows": ["{}"], "walls": {{}}}}"#, "1".repeat(129))),
            "128×128",
        ),
        (pack_text("gomoku", r#"{"size": 23}"#), "5 to 22"),
        (pack_text("triples", &format!(r#"{{"tiles": [{}]}}"#, many("[0,0,1,1]", 3001))), "3000"),
        (pack_text("triples", r#"{"tiles": [[0, 0, 1, 25]]}"#), "24 kinds"),
        (pack_text("triples", r#"{"tiles": [], "tray": 13}"#), "3 to 12"),
        (format!(r#"{{"glassbox": 1, "levels": [{}]}}"#, many("{}", 10_001)), "10000"),
        (
            pack_text(
                "gomoku",
                &format!(r#"{{"deep": {}{}}}"#, "[".repeat(100_000), "]".repeat(100_000)),
            ),
            "recursion limit",
        ),
    ];
    for (text, limit) in cases {
        let message = open(&text).unwrap_err().to_string();
        assert!(message.contains(limit), "{message}");
    }
}

#[test]
fn progress_keys_survive_renaming_and_reordering_and_never_change() {
    let keys = |pack: &Pack| {
        (0..pack.levels.len()).filter_map(|index| pack.progress_key(index)).collect::<Vec<_>>()
    };
    for mut pack in [open(CLASSIC).unwrap(), open(VERSION_1).unwrap()] {
        let mut before = keys(&pack);
        pack.title = "Renamed".to_owned();
        pack.levels.reverse();
        before.reverse();
        assert_eq!(keys(&pack), before);
    }
    assert_eq!(keys(&open(VERSION_1).unwrap())[0], "fixture/hedge");
    // FNV-1a of `gomoku{"size":15,"rule":"freestyle","to_move":"black"}`.
    assert_eq!(level("gomoku", "{}").fingerprint(), "ad3ff39386c5dd9b");
}

#[test]
fn a_file_is_rewritable_only_if_nothing_in_it_would_be_lost() {
    let loss = |file: &[u8]| glassbox_core::Pack::check_rewritable(file).err().map(|it| it.code());
    let with = |fields: &str| format!(r#"{{"glassbox": 1, {fields} "levels": [],}}"#).into_bytes();
    for (fields, expected) in [
        (r#""title": "http://a, /* b */", "mine": {"title": 0.25, "n": 12345678901234567},"#, None),
        ("// mine\n", Some("loses-comments")),
        ("/* mine */", Some("loses-comments")),
        (r#""title": "a", "title": "b","#, Some("loses-field")),
        (r#""Levels": [{}],"#, Some("loses-field")),
        (r#""mine": [123456789012345678901234567890],"#, Some("loses-digits")),
        (r#""title": 3,"#, Some("loses-format")),
    ] {
        assert_eq!(loss(&with(fields)), expected, "{fields}");
    }
    assert_eq!(loss(b"(;GM[4];B[hh])"), Some("loses-format"));
    assert_eq!(loss(b"{\"title\": \"Caf\xe9\"}"), Some("loses-encoding"));
    assert_eq!((loss(b""), loss(crate::CLASSIC.as_bytes())), (None, None));
}
