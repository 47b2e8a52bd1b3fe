//! The rules, case by case, with the faults that similar games have had.

use glassbox_core::Status;
use serde_json::{Value, json};

use crate::{level, replay};

fn problems(game: &str, board: &str) -> Vec<&'static str> {
    level(game, board).board.problems().iter().map(|fault| fault.code()).collect()
}

fn refusal(game: &str, board: &str, moves: &str) -> &'static str {
    level(game, board).replay(moves, 0).unwrap_err().code()
}

fn field(game: &str, board: &str, moves: &str, name: &str) -> Value {
    replay(&level(game, board), moves).snapshot[name].clone()
}

#[test]
fn a_loop_of_channels_dries_when_it_is_cut_off() {
    let board = r#"{"tiles": ["╶─┬┐", "╷.└┘"], "sources": [[0, 0]], "trees": [[0, 1]]}"#;
    assert_eq!(
        field("garden", board, "", "wet"),
        json!([[0, 0], [1, 0], [2, 0], [3, 0], [2, 1], [3, 1]])
    );
    assert_eq!(field("garden", board, "1,0+", "wet"), json!([[0, 0]]));
}

#[test]
fn garden_options() {
    let status = |options: &str, moves| {
        let board =
            format!(r#"{{"tiles": ["╵╵╶"], "sources": [[0, 0]], "trees": [[2, 0]] {options}}}"#);
        replay(&level("garden", &board), moves).status
    };
    assert_eq!(status("", "0,0-"), Status::Playing);
    assert_eq!(status(r#", "wrap": true"#, "0,0-"), Status::Won);
    assert_eq!(status(r#", "wrap": true, "fences": [[2, 0, "east"]]"#, "0,0-"), Status::Playing);
    assert_eq!(status(r#", "wrap": true, "goal": "all""#, "0,0-"), Status::Playing);
    let two_wells = r#"{"tiles": ["╶╵", "╶╴"], "sources": [[0, 0], [0, 1]], "trees": [[1, 0], [1, 1]], "fixed": [[0, 0]]}"#;
    assert_eq!(replay(&level("garden", two_wells), "1,0-").status, Status::Won);
    assert_eq!(refusal("garden", two_wells, "0,0+"), "fixed-tile");
}

#[test]
fn a_line_packs_against_the_wall_and_loses_its_leading_run() {
    let board = r##"{"rows": [".1.121", "2.#..1"], "walls": {"left": 1, "right": 1, "up": 2, "down": null}}"##;
    assert_eq!(field("tilt", board, "L", "rows"), json!(["21....", "2.#1.."]));
    assert_eq!(field("tilt", board, "R", "rows"), json!(["...112", ".2#..."]));
    assert_eq!(field("tilt", board, "D", "rows"), json!([".....1", "21#121"]));
}

#[test]
fn a_tilt_that_changes_nothing_is_accepted_and_not_counted() {
    use glassbox_core::Game;
    use glassbox_core::tilt::Tilt;
    let level = level("tilt", r#"{"rows": ["1."], "walls": {"right": 1}}"#);
    let mut tilt = Tilt::start(Tilt::board_in(&level.board).unwrap()).unwrap();
    assert_eq!(Tilt::write_moves(&tilt.play_text("LU l R", 0).unwrap()), "R");
}

fn gomoku_status(rule: &str, stones: &str, to_move: &str, moves: &str) -> Status {
    let stones: Vec<&str> = stones.split(' ').collect();
    replay(
        &level("gomoku", &json!({"rule": rule, to_move: stones, "to_move": to_move}).to_string()),
        moves,
    )
    .status
}

#[test]
fn a_five_on_the_edge_or_joined_in_the_middle_wins() {
    let cases = [
        ("a1 a2 a3 a4", "a5"),
        ("k15 l15 m15 n15", "o15"),
        ("o1 n2 l4 k5", "m3"),
        ("a1 b2 d4 e5", "c3"),
        ("f8 g8 i8 j8", "h8"),
    ];
    for (stones, last) in cases {
        for rule in ["freestyle", "standard", "renju"] {
            assert_eq!(
                gomoku_status(rule, stones, "black", last),
                Status::Black,
                "{rule} {stones}"
            );
        }
    }
    assert_eq!(
        gomoku_status("freestyle", "m8 n8 o8 a7", "black", "b7"),
        Status::Playing,
        "a row does not wrap"
    );
}

#[test]
fn an_overline_is_a_foul_only_for_black_under_renju() {
    let outcome = |rule, side| gomoku_status(rule, "e8 f8 g8 i8 j8", side, "h8");
    assert_eq!(
        [outcome("freestyle", "black"), outcome("freestyle", "white")],
        [Status::Black, Status::White]
    );
    assert_eq!([outcome("standard", "black"), outcome("standard", "white")], [Status::Playing; 2]);
    assert_eq!([outcome("renju", "black"), outcome("renju", "white")], [Status::White; 2]);
}

#[test]
fn renju_forbids_two_threes_and_two_fours_but_not_a_five() {
    let is_forbidden = |black: &str, white: &[&str]| {
        let board =
            json!({"rule": "renju", "black": black.split(' ').collect::<Vec<_>>(), "white": white});
        field("gomoku", &board.to_string(), "", "forbidden")
            .as_array()
            .unwrap()
            .contains(&json!("h8"))
    };
    assert!(is_forbidden("f8 g8 h6 h7", &[]));
    assert!(!is_forbidden("f8 g8 h6 h7", &["e8"]), "a blocked three");
    assert!(is_forbidden("e8 f8 g8 h5 h6 h7", &["d8", "h4"]));
    assert!(is_forbidden("e8 g8 i8 k8", &[]), "two fours on one line");
    assert!(!is_forbidden("e8 f8 g8 h6 h7", &[]), "a four and a three");
    assert!(!is_forbidden("d8 e8 f8 g8 h6 h7 i9 j10", &[]), "a five");
    // With d8 taken, only i8 makes the row a straight four, and i8 would be an overline down its column.
    assert!(is_forbidden("f8 g8 h6 h7", &["d8"]));
    assert!(!is_forbidden("f8 g8 h6 h7 i5 i6 i7 i9 i10", &["d8"]));
}

#[test]
fn passes_and_puzzles() {
    assert_eq!(replay(&level("gomoku", "{}"), "h8 pass pass").status, Status::Draw);
    assert_eq!(replay(&level("gomoku", "{}"), "pass h8 pass").status, Status::Playing);
    assert_eq!(refusal("gomoku", "{}", "h8 H8"), "occupied");
    let puzzle = level("gomoku", r#"{"black": ["g8", "h8", "i8"], "win_in": 2}"#);
    assert_eq!(replay(&puzzle, "f8 e8 j8").status, Status::Won);
    assert_eq!(replay(&puzzle, "pass a1 j8").status, Status::Lost);
}

/// A row of tiles of these kinds, with none covered.
fn fruit_row(kinds: &[u8]) -> String {
    json!({"tiles": kinds.iter().zip(0..).map(|(kind, index)| json!([8 * index, 0, 1, kind])).collect::<Vec<_>>()}).to_string()
}

#[test]
fn a_seventh_tile_that_completes_a_triple_is_no_loss() {
    let board = fruit_row(&[1, 1, 2, 2, 3, 3, 1, 4, 2, 3, 4, 4]);
    assert_eq!(replay(&level("triples", &board), "0 1 2 3 4 5 6").status, Status::Playing);
    assert_eq!(field("triples", &board, "0 1 2 3 4 5 6", "tray"), json!([2, 3, 4, 5]));
    assert_eq!(replay(&level("triples", &board), "0 1 2 3 4 5 7").status, Status::Lost);
}

#[test]
fn the_tray_and_the_powers() {
    let board = fruit_row(&[1, 2, 1, 3, 1, 2, 2, 3, 3]);
    assert_eq!(field("triples", &board, "0 1 2", "tray"), json!([0, 2, 1]));
    assert_eq!(field("triples", &board, "0 1 2 3 aside", "aside"), json!([0, 2, 1]));
    assert_eq!(field("triples", &board, "0 1 2 3 aside 2 back", "aside"), json!([0, 2, 1]));
    assert_eq!(
        replay(&level("triples", &board), "0 1 2 aside 3 7 8 5 6 1 4 0").status,
        Status::Playing
    );
    assert_eq!(
        replay(&level("triples", &board), "0 1 2 aside 3 7 8 5 6 1 4 0 2").status,
        Status::Won
    );
    assert_eq!(field("triples", &board, "shuffle:1,1,1,2,2,2,3,3,3 0 1 2", "tray"), json!([]));
    let refusals = ["0 1 aside", "0 2 4 back", "0 shuffle back", "0 back 0 back", "shuffle:1,1,1"]
        .map(|moves| refusal("triples", &board, moves));
    assert_eq!(
        refusals,
        [
            "aside-needs-three",
            "nothing-to-take-back",
            "nothing-to-take-back",
            "power-used",
            "bad-shuffle"
        ]
    );
}

#[test]
fn a_tile_that_goes_back_covers_again() {
    let board = r#"{"tiles": [[0, 0, 1, 1], [7, 7, 3, 1], [15, 0, 1, 1]]}"#;
    assert_eq!(field("triples", board, "1", "free"), json!([0, 2]));
    assert_eq!(field("triples", board, "1 back", "free"), json!([1, 2]));
    assert_eq!(refusal("triples", board, "1 back 0"), "covered");
}

#[test]
fn a_draft_lists_every_problem() {
    assert_eq!(
        problems("garden", r#"{"tiles": ["──", "─"]}"#),
        ["ragged-row", "no-source", "nothing-to-water"]
    );
    assert_eq!(
        problems("garden", r#"{"tiles": ["──"], "sources": [[0, 0]], "trees": [[1, 0]]}"#),
        ["starts-won"]
    );
    assert_eq!(
        problems("tilt", r#"{"rows": ["12"], "walls": {"up": 1}}"#),
        ["colour-without-wall"]
    );
    assert_eq!(
        problems("gomoku", r#"{"size": 5, "black": ["a1", "h8"], "white": ["a1"]}"#),
        ["off-board", "two-stones"]
    );
    assert_eq!(
        problems("triples", r#"{"tiles": [[0, 0, 1, 1], [4, 4, 1, 1]]}"#),
        ["not-in-threes", "overlap"]
    );
}
