//! Hints, dead ends and stars.

use egui::Key;

use crate::driver::Driver;
use crate::input::TWO_TURNS;

/// Left clears a block and then Right wins. Up puts both in one row, each away from its wall.
const TRAP: &str =
    r#""game": "tilt", "board": {"rows": ["2.", ".1"], "walls": {"left": 1, "right": 2}}"#;

#[test]
fn a_dead_end_is_noticed_rewound_and_won_on_hints() {
    let mut driver = Driver::new();
    driver.paste_level(TRAP);
    driver.see("proven winnable");
    driver.press(Key::ArrowUp);
    driver.press(Key::ArrowDown);
    driver.see("There is no way to win from here. It could be won 2 moves ago.");
    driver.click("Rewind");
    driver.see("0 moves");
    driver.click("Hint");
    driver.see("it clears a block. Moves to go: 2, the fewest possible.");
    driver.click("Show me");
    driver.see("1 star");
    driver.see("For three stars, win without a hint.");
}

#[test]
fn a_win_over_par_says_so_and_leads_on_once_its_card_is_put_away() {
    let mut driver = Driver::new();
    driver.paste_level(TWO_TURNS);
    let (space, right) = (Key::Space, Key::ArrowRight);
    for key in [right, space, space, space, right, Key::Q] {
        driver.press(key);
    }
    driver.see("For three stars, win in par or better.");
    driver.click("See the board");
    driver.click("Next");
    driver.see("That was the last level");
}

#[test]
fn a_puzzle_counts_the_players_own_moves() {
    let mut driver = Driver::new();
    driver.paste_level(
        r#""game": "gomoku", "board": {"black": ["g8", "h8", "i8"], "white": ["a1"], "win_in": 2}"#,
    );
    driver.press(Key::G);
    driver.see("Solved!");
    driver.see("2 moves");
}

#[test]
fn with_the_notice_off_only_a_hint_tells_of_a_dead_end() {
    let mut driver = Driver::new();
    driver.paste_level(TRAP);
    for name in ["Settings", "Tell me when a level is lost", "Close", "Tilt up"] {
        driver.click(name);
    }
    driver.see("1 move");
    // The hint waits for the proof, which stays known after the move is undone and made again.
    driver.click("Hint");
    driver.see("There is no way to win from here.");
    driver.click("Undo");
    driver.see("0 moves");
    driver.click("Redo");
    driver.see("1 move");
    assert!(!driver.shows("*no way to win*"));
    for name in ["Settings", "Tell me when a level is lost", "Close"] {
        driver.click(name);
    }
    driver.see("There is no way to win from here.");
}

#[test]
fn triples_says_not_without_a_power_and_a_power_costs_a_star() {
    let mut driver = Driver::new();
    let tiles = "[0,0,1,1], [8,0,1,1], [16,0,1,1], [24,0,1,2], [32,0,1,2], [40,0,1,2]";
    driver
        .paste_level(&format!(r#""game": "triples", "board": {{"tray": 3, "tiles": [{tiles}]}}"#));
    driver.click("Tile 0:");
    driver.click("Tile 3:");
    driver.see("not without a power");
    driver.click("Take one back");
    driver.wait_until("the notice to go", |driver| !driver.shows("*not without a power*"));
    (1..6).for_each(|tile| driver.click(&format!("Tile {tile}:")));
    driver.see("2 stars");
}

#[test]
fn a_level_without_par_gets_one_and_going_over_it_costs_a_star() {
    let mut driver = Driver::new();
    driver.paste_level(TWO_TURNS);
    driver.see("par 2");
    for column in [2, 3, 3, 3] {
        driver.click(&format!("Row 1, column {column}"));
    }
    driver.see("2 stars");
}

#[test]
fn a_stored_solution_that_does_not_win_proves_nothing() {
    let mut driver = Driver::new();
    driver.paste_level(r#""game": "tilt", "board": {"rows": ["21"], "walls": {"left": 1, "right": 2}}, "solution": "LR""#);
    driver.see("There is no way to win from here.");
    assert!(!driver.shows("*proven winnable*") && !driver.shows("*Rewind*"));
}
