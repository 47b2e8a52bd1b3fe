//! Net game IDs and the browser Garden's array.

use glassbox_core::garden::{Board, Fence, Garden, Goal};
use glassbox_core::{Aim, Budget, Cell, Fault, Format, Game, OpenOptions, Opened, Verdict};
use proptest::prelude::*;

const ROW: &str = "[0,0,0, 0,3,2, 0,0,0], [0,1,0, 0,1,0, 0,1,0], [0,1,0, 1,4,0, 0,0,0]";

fn open(text: &str, width: Option<usize>) -> Result<Opened, Fault> {
    glassbox_core::open(text.as_bytes(), &OpenOptions { width, ..OpenOptions::default() })
}

fn boards(text: &str, width: Option<usize>) -> Result<Vec<Board>, Fault> {
    let levels = open(text, width)?.pack.levels;
    Ok(levels.iter().filter_map(|level| Garden::board_in(&level.board).cloned()).collect())
}

fn drawn(fields: &str) -> Result<Vec<Board>, Fault> {
    boards(
        &format!(r#"{{"glassbox": 1, "levels": [{{"game": "garden", "board": {{{fields}}}}}]}}"#),
        None,
    )
}

fn refusal(text: &str, width: Option<usize>) -> Option<(&'static str, Option<usize>)> {
    open(text, width).err().map(|fault| (fault.code(), fault.line()))
}

#[test]
fn a_net_id_gives_its_tiles_fences_and_source() -> Result<(), Fault> {
    let board = &boards("3x2w:12v48hvcf", None)?[0];
    assert_eq!(board.tiles, drawn(r#""tiles": ["╶╵╴", "╷┐┼"]"#)?[0].tiles);
    let fences =
        [Fence::East(Cell::new(1, 0)), Fence::East(Cell::new(0, 1)), Fence::South(Cell::new(0, 1))];
    assert_eq!(board.fences, fences);
    assert_eq!((&board.sources, board.wrap, board.goal), (&vec![Cell::new(1, 1)], true, Goal::All));
    Ok(())
}

#[test]
fn net_ids_are_read_one_a_line_however_they_were_saved() -> Result<(), Fault> {
    let plain = boards("3x1:2a2\n2x1w:11v", None)?;
    assert_eq!(plain.len(), 2);
    for text in ["\u{feff}3x1:2a2\r\n\r\n2x1w:11v\r\n", "\t3X1a:2A2,\r2x1Wb0.5: 11V "] {
        assert_eq!(boards(text, None)?, plain);
    }
    Ok(())
}

#[test]
fn an_imported_net_is_solved() -> Result<(), Fault> {
    let opened = open("3x1:2a2", None)?;
    let verdict =
        opened.pack.levels[0].solve("", 0, Aim::Shortest, &Budget::of_nodes(1_000))?.verdict;
    let moves = ["1,0+", "0,0+", "2,0-"].map(String::from).to_vec();
    assert_eq!((opened.format, verdict), (Format::NetId, Verdict::Win { moves, shortest: true }));
    Ok(())
}

#[test]
fn a_wrong_net_id_is_refused_with_its_line() {
    for (id, code) in [
        ("5x5#12:34", "net-seed"),
        ("3x1:15", "net-length"),
        ("3x1:1544", "net-length"),
        ("0x0:", "net-length"),
        ("3x1:1z4", "net-symbol"),
        ("3x1:v154", "net-symbol"),
        ("201x3:1", "limit-grid"),
        ("hello", "not-net-id"),
    ] {
        assert_eq!(refusal(&format!("3x1:2a2\n\n{id}"), None), Some((code, Some(3))), "{id}");
    }
    assert_eq!(refusal(&"3x1:2a2\n".repeat(10_001), None), Some(("limit-levels", None)));
}

#[test]
fn a_browser_array_is_read_as_json_or_javascript() -> Result<(), Fault> {
    let expected = drawn(r#""tiles": ["╶│┘"], "sources": [[0, 0]], "trees": [[2, 0]]"#)?;
    for text in [
        format!("[{ROW}]"),
        format!("// 花园 = [[1]]\nconst data = [ /* one row */\r\n\t{ROW},\r\n];\nstart(data);"),
        format!("{{\"data\": [{}]}}", ROW.replace('4', "5")),
    ] {
        assert_eq!(boards(&text, Some(3))?, expected, "{text}");
    }
    let twice = open(&format!("let a = [{ROW},{ROW},{ROW}]; let b = [{ROW},{ROW},{ROW}];"), None)?;
    assert_eq!((twice.format, twice.pack.levels.len()), (Format::BrowserGarden, 2));
    Ok(())
}

#[test]
fn an_array_that_is_not_square_asks_for_its_width() {
    let fault = open(&format!("[{ROW}]"), None).err();
    let details = fault.as_ref().map(|fault| (fault.code(), fault.details().collect::<Vec<_>>()));
    assert_eq!(details, Some(("needs-width", vec![("tiles", "3")])));
    for width in [0, 2] {
        assert_eq!(refusal(&format!("[{ROW}]"), Some(width)), Some(("wrong-width", None)));
    }
}

#[test]
fn a_wrong_array_is_refused_with_its_line() {
    for (ending, code) in [
        ("[0,0,0]]", "garden-array-tile"),
        ("[0,0,0, 0,6,0, 0,0,0]]", "garden-array-number"),
        ("[0,3,0, 0,1,0, 0,0,0]]", "garden-array-number"),
        ("[0,0,0, 0,1,0, 0,0,0]", "garden-array-unclosed"),
    ] {
        assert_eq!(
            refusal(&format!("[{ROW},\n{ending}\n"), None),
            Some((code, Some(2))),
            "{ending}"
        );
    }
    let huge = format!("[{}]", [ROW; 13_334].join(","));
    assert_eq!(refusal(&huge, None), Some(("garden-array-limit", Some(1))));
}

proptest! {
    #[test]
    fn whatever_is_read_is_a_whole_rectangle(text in r"[0-3]x[0-3]w?[:#][0-9a-fvh园 ]{0,9}|\[(\[([0-3],){8,9}\]|[,/*园\n]){0,5}\]?") {
        for board in boards(&text, None).unwrap_or_default() {
            prop_assert!(Garden::problems(&board).iter().all(|fault| !["ragged-row", "off-board", "empty-board"].contains(&fault.code())));
        }
    }
}
