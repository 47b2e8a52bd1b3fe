//! Opening maps from 羊了个羊.

use glassbox_core::triples::{Tile, Triples};
use glassbox_core::{Fault, Format, Game, Opened, Status, open};

/// Two tiles on layer 10 and one between them on layer 2, with `rest` as further fields.
fn map(kind: u8, rest: &str) -> String {
    format!(
        r#"{{"levelKey": 7, "levelData": {{
            "10": [{{"id": "b", "type": {kind}, "rolNum": 8, "rowNum": 0}},
                   {{"id": "a", "type": {kind}, "rolNum": 0, "rowNum": 0}},],
            "3": [], "4": null,
            "2": [{{"id": "c", "type": {kind}, "rolNum": 4, "rowNum": 2}}]
        }}, {rest}}}"#
    )
}

fn read(text: &str) -> Result<Opened, Fault> {
    open(text.as_bytes(), &Default::default())
}

#[test]
fn tiles_come_by_rising_layer_and_operations_become_the_solution() {
    let text = map(5, r#""blockTypeData": {"5": 1}, "operations": ["a", "b", "c"]"#);
    let opened = read(&text).unwrap();
    assert_eq!((opened.format, opened.warnings), (Format::SheepMap, Vec::new()));
    let level = &opened.pack.levels[0];
    let tiles =
        [(4, 2, 2), (8, 0, 10), (0, 0, 10)].map(|(x, y, layer)| Tile { x, y, layer, kind: 5 });
    assert_eq!(Triples::board_in(&level.board).unwrap().tiles, tiles);
    assert_eq!((level.title.as_str(), level.solution.as_deref()), ("7", Some("2 1 0")));
    assert_eq!(level.board.problems(), []);
}

#[test]
fn tiles_of_type_zero_are_dealt_at_the_start() {
    let opened = read(&map(0, r#""blockTypeData": {"9": 1, "2": 0}"#)).unwrap();
    let layout = Triples::board_in(&opened.pack.levels[0].board).unwrap();
    assert_eq!(layout.deal, [(9, 1)].into());
    let (dealt, order) = Triples::deal(layout, 0).unwrap();
    assert!(dealt.tiles.iter().all(|tile| tile.kind == 9));
    let mut game = Triples::start(&dealt).unwrap();
    game.play_text(&Triples::write_moves(&order.unwrap()), 0).unwrap();
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn operations_that_do_not_win_are_dropped_with_a_warning() {
    for operations in [r#"["c", "a", "b"]"#, r#"["a", "b"]"#, r#"["a", "b", "z"]"#] {
        let opened = read(&map(1, &format!(r#""operations": {operations}"#))).unwrap();
        assert_eq!(opened.pack.levels[0].solution, None);
        assert_eq!(opened.warnings[0].code(), "operations-dropped");
    }
}

#[test]
fn a_map_in_a_script_reads_like_the_json() {
    let json = map(5, r#""blockTypeData": {}"#);
    let bare =
        json.replace('"', "'").replace("'levelData'", "levelData").replace("'rolNum'", "rolNum");
    for text in [
        format!("// A map\nconst map_data = {json};\nexport default map_data;"),
        format!("module.exports = {bare}"),
        format!(r#"{{"err_code": 0, "data": {json}}}"#),
        json.replace(r#""rolNum": 0, "#, "").replace(r#", "rowNum": 0"#, ""),
        json.replace(r#""type": 5"#, r#""type": "5""#),
    ] {
        assert_eq!(read(&text).unwrap().pack, read(&json).unwrap().pack, "{text}");
    }
}

#[test]
fn a_bad_map_names_the_cause() {
    let refusal = |text: &str| read(text).unwrap_err();
    assert_eq!(refusal(&map(1, "")[..60]).code(), "bad-json");
    assert_eq!(refusal(&map(0, "")).cause(), "“blockTypeData” is missing");
    assert_eq!(refusal(&map(0, r#""blockTypeData": {"25": 1}"#)).code(), "limit-kinds");
    assert_eq!(refusal(r#"{"levelData": {"top": []}}"#).code(), "wrong-field");
    let no_row = map(1, "").replace(r#""rowNum": 2"#, "").replace(r#""c""#, r#""2-4-2""#);
    assert_eq!(
        refusal(&no_row).to_string(),
        "level 1: line 1: layer 2, tile 1: “rowNum” is missing"
    );
    let layer =
        |tile: &str, count| format!(r#"{{"levelData": {{"1": [{}]}}}}"#, tile.repeat(count));
    assert_eq!(refusal(&layer(r#"{"rolNum": 0, "rowNum": 0},"#, 3001)).code(), "limit-tiles");
    assert_eq!(refusal(&layer("0,", 1_100_000)).code(), "limit-values");
}
