//! A level is the same however it is turned, mirrored or recoloured, and so is its rating.

use glassbox_core::design::{duplicates, identity};
use glassbox_core::triples::{Tile, Triples};
use glassbox_core::{Analysis, Cancel, Game, Level, Recipe};

use crate::boards::level;

fn originals(game: &str, boards: &[&str]) -> Vec<Option<usize>> {
    let level = |board| level(&format!(r#""game": "{game}", "board": {{{board}}}"#));
    let identities: Vec<String> = boards.iter().map(|board| identity(&level(board))).collect();
    duplicates(identities.iter().map(String::as_str))
}

#[test]
fn turned_mirrored_and_recoloured_levels_are_found() {
    let tilt = [
        r#""rows": ["12.", ".1#"], "walls": {"up": 1, "left": 2}"#,
        r#""rows": [".3", "31", "1."], "walls": {"right": 3, "up": 1}"#,
        r##""rows": [".3", "31", "#."], "walls": {"right": 3, "up": 1, "down": 4}"##,
        r#""rows": ["12.", ".1#"], "walls": {"down": 1, "left": 2}"#,
        r#""rows": ["1", "12"], "walls": {}"#,
    ];
    assert_eq!(originals("tilt", &tilt), [None, None, Some(0), None, None]);
    let garden = [
        r#""tiles": ["└╴", "│."], "sources": [[0,0]], "trees": [[1,0]], "fences": [[0,1,"east"]]"#,
        r#""tiles": ["╶┘", ".│"], "sources": [[1,0]], "trees": [[0,0]], "fences": [[0,1,"east"]]"#,
        r#""tiles": ["─┌", ".╵"], "sources": [[1,0]], "trees": [[1,1]], "fences": [[0,0,"south"]]"#,
        r#""tiles": ["└╴", "│."], "sources": [[0,0]], "trees": [[1,0]]"#,
        r#""tiles": [], "fences": [[9,9,"east"]]"#,
    ];
    assert_eq!(originals("garden", &garden), [None, Some(0), Some(0), None, None]);
    let gomoku = [
        r#""black": ["a1", "b1"], "white": ["c2"], "win_in": 2"#,
        r#""white": ["o15", "o14"], "black": ["n13"], "win_in": 2, "to_move": "white""#,
        r#""black": ["a1", "b1"], "white": ["c2"], "win_in": 2, "rule": "renju""#,
        r#""white": ["a1", "b1"], "black": ["c2"], "win_in": 2, "rule": "renju", "to_move": "white""#,
    ];
    assert_eq!(originals("gomoku", &gomoku), [None, Some(0), None, None]);
    let triples = [
        r#""tiles": [[0,0,1,1], [8,0,1,2], [3,2,2,1]]"#,
        r#""tiles": [[42,17,5,7], [40,12,2,4], [40,20,2,7]]"#,
        r#""tiles": [[0,0,1,1], [8,0,1,2], [3,2,2,2]]"#,
    ];
    assert_eq!(originals("triples", &triples), [None, Some(0), None]);
}

#[test]
fn a_heaps_rating_does_not_depend_on_how_it_lies_or_is_listed() {
    let level: Level =
        glassbox_core::generate("triples", &Recipe::new(5, 3), &Cancel::default()).unwrap();
    let board = Triples::board_in(&level.board).unwrap();
    let win_rate = |change: fn(Tile) -> Tile| {
        let mut changed = board.clone();
        changed.tiles = board.tiles.iter().copied().map(change).collect();
        changed.tiles.sort_by_key(|tile| (tile.layer, tile.y, tile.x));
        Triples::start(&changed).unwrap().rate(&[], &Cancel::default()).unwrap().win_rate
    };
    let rate = win_rate(|tile| tile);
    assert!(rate > 0.0 && rate < 1.0);
    assert_eq!(win_rate(|tile| Tile { x: -tile.x, ..tile }), rate);
    assert_eq!(win_rate(|tile| Tile { y: 90 - tile.y, kind: 25 - tile.kind, ..tile }), rate);
    assert_eq!(win_rate(|tile| Tile { x: -tile.y, y: tile.x, ..tile }), rate);
}
