//! The window claims only what it has proven.

use egui::Key;

use crate::driver::Driver;

/// Two turns win, so neither the stored line nor its par is the fewest.
const FALSE_PAR: &str = r#""game": "garden", "board": {"tiles": ["╶╶"], "sources": [[0, 0]], "trees": [[1, 0]]},
    "solution": "1,0+ 1,0- 1,0+ 1,0+", "par": 4, "par_proven": true"#;
/// Three in a row wins in two moves, but not in one.
const TOO_FEW_MOVES: &str =
    r#""game": "gomoku", "board": {"black": ["g8", "h8", "i8"], "white": ["a1"], "win_in": 1}"#;

#[test]
fn a_par_that_a_file_calls_proven_is_searched_again() {
    let mut driver = Driver::new();
    driver.paste_level(FALSE_PAR);
    driver.wait_until("the true par", |driver| {
        assert!(!driver.shows("par 4"), "the file's par is shown as proven");
        driver.shows("par 2")
    });
}

#[test]
fn no_win_within_a_puzzles_moves_is_not_called_no_win() {
    let mut driver = Driver::editing(&[TOO_FEW_MOVES]);
    driver.see("No win in 1");
    driver.see("A win in more moves may still exist.");
    driver.press(Key::F5);
    driver.see("Restart");
    driver.press(Key::H);
    driver.see("There is no way to win in the one move that is left.");
}
