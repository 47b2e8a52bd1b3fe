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
    driver.see("Rewind");
    driver.steps(1);
    assert!(!driver.shows("proven winnable"));
    driver.click("Rewind");
    driver.see("0 moves");
    for step in ["Hint", "Hint: Why?", "Hint: Move"] {
        driver.click(step);
    }
    driver.see("it clears a block. Moves to go: 2, the fewest possible.");
    driver.click("Show me");
    driver.see("1 star");
    driver.see("For three stars, win without a hint.");
}

#[test]
fn a_win_over_par_says_so_and_shows_the_spare_turns_under_the_board() {
    let mut driver = Driver::new();
    driver.paste_level(TWO_TURNS);
    let (space, right) = (Key::Space, Key::ArrowRight);
    for key in [right, space, space, space, right, Key::Q] {
        driver.press(key);
    }
    driver.see("For three stars, win in par or better.");
    driver.see("The marked tiles took 2 turns more than your routes needed.");
    assert!(!driver.see("Solved!").intersects(driver.see("Board")));
    driver.click("Finish");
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

#[test]
fn a_hint_says_where_then_why_then_what_and_each_step_shows_its_cost() {
    let mut driver = Driver::new();
    driver.paste_level(
        r#""game": "garden", "board": {"tiles": ["╶└", "╶┘"], "sources": [[0, 0]], "goal": "all"}"#,
    );
    driver.click("Hint · costs 1 star");
    driver.see("Look at the marked corner");
    driver.click("Hint: Why?");
    driver
        .see("This corner can face only one way: there is nothing to join above or on the right.");
    driver.see("Hint: Move · costs 1 star");
    driver.click("Row 1, column 2");
    driver.click("Row 1, column 2");
    driver.see("2 stars");

    driver.click("Play again");
    for step in ["Hint · costs 1 star", "Hint: Why?", "Hint: Move · costs 1 star", "Hint: Do it"]
    {
        driver.click(step);
    }
    driver.see("1 move");
    assert!(!driver.shows("*costs*"), "a move that was shown is paid for once");
}

#[test]
fn a_dead_end_names_what_is_stuck_and_replays_the_move_beside_a_better_one() {
    let mut driver = Driver::new();
    driver.paste_level(TRAP);
    driver.press(Key::ArrowUp);
    driver.see("Even the best tilts leave the 2 marked blocks.");
    driver.click("Compare");
    driver.see("At move 1 you could still win");
    assert!(driver.see("Your move").right() < driver.see("A better move").left());
    driver.click("Back");
    driver.see("Tilt up");
    driver.see("1 move");
}

#[test]
fn a_slow_tilt_win_shows_its_detour() {
    let mut driver = Driver::new();
    driver.paste_level(r#""game": "tilt", "board": {"rows": ["1.", ".."], "walls": {"down": 1}}"#);
    driver.press(Key::ArrowRight);
    driver.press(Key::ArrowDown);
    driver.see("There was a shorter way at move 1.");
    driver.click("Compare");
    driver.see("*is one move shorter.");
}

const TIGHT_TRAY: &str = r#""game": "triples", "board": {"tray": 3,
    "tiles": [[0,0,1,1], [8,0,1,1], [16,0,1,1], [24,0,1,2], [32,0,1,2], [40,0,1,2]]}"#;

#[test]
fn triples_names_the_power_that_wins_and_offers_powers_on_a_full_tray() {
    let mut driver = Driver::new();
    driver.paste_level(TIGHT_TRAY);
    driver.click("Tile 0:");
    driver.click("Tile 3:");
    driver.see("4 tiles left");
    driver.see("“Take one back” now still wins.");
    driver.click("Tile 1:");
    driver.see("Not this time");
    driver.click("Take one back");
    driver.see("Take one back, 0 left");
    for tile in 1..6 {
        driver.click(&format!("Tile {tile}:"));
    }
    driver.see("2 stars");
}

#[test]
fn a_hints_technique_is_named_kept_and_tried_on_another_board() {
    let mut driver = Driver::new();
    driver.paste_level(TRAP);
    driver.click("Hint");
    driver.click("Hint: Why?");
    driver.see("A clear run: Nothing stands between*");
    let toast = driver.see("New technique: A clear run");
    assert!(!toast.intersects(driver.see("Pasted")));
    let mut driver = driver.restart();
    for name in ["Home", "Techniques"] {
        driver.click(name);
    }
    driver.see("Try A clear run");
    driver.harness.check_accessibility();
    assert!(!driver.shows("Try Line it up"));
    for name in ["Try A clear run", "Hint", "Hint: Why?"] {
        driver.click(name);
    }
    driver.see("A clear run: Nothing stands between*");
    driver.press(Key::G);
    driver.click("Finish");
    driver.see("Try A clear run");
    driver.see("Tilt, 0/*");
}

#[test]
fn a_hint_on_a_large_board_zooms_in_and_the_zoom_buttons_stay_off_it() {
    let mut driver = Driver::new();
    let tiles = vec![format!(r#""{}""#, "─".repeat(59) + "│"); 60].join(",");
    driver.paste_level(&format!(r#""game": "garden", "board": {{"tiles": [{tiles}], "sources": [[57, 59]], "trees": [[59, 59]]}}"#));
    driver.click("Hint");
    let tile = driver.see("Row 60, column 60");
    let board = driver.see("Board");
    assert!(tile.width() >= 30.0 && board.contains(tile.center()));
    assert!(!board.intersects(driver.see("Zoom out")));
}

#[test]
fn a_failed_puzzle_with_a_goal_comes_back_as_an_exercise_with_that_goal() {
    let mut driver = Driver::new();
    driver.paste_level(
        r#""game": "gomoku", "board": {"black": ["g8", "h8", "i8"], "white": ["a1"], "goal": "fours"},
        "solution": "j8 k8 f8""#,
    );
    driver.click("o1, empty");
    driver.see("Not this time");
    crate::gomoku_games::open_mode(&mut driver, "Training");
    driver.see("Black to win with a four on every move");
    driver.click("o1, empty");
    driver.see("Try again");
}

#[test]
fn a_puzzle_that_is_out_of_moves_says_so_and_an_untitled_level_is_named_after_its_game() {
    let mut driver = Driver::new();
    let level = r#"{"game": "gomoku", "board": {"black": ["a1", "b1", "c1", "d1"], "win_in": 1}}"#;
    driver.send([egui::Event::Paste(format!(r#"{{"glassbox": 1, "levels": [{level}]}}"#))]);
    driver.see("A level of Gomoku, 0/1");
    driver.click("h8, empty");
    driver.see("No move is left to win with.*");
}
