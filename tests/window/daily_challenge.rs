//! Triples' daily challenge, and the stored games of the modes that have been replaced.

use std::fs;
use std::path::Path;

use egui::Key;
use glassbox_core::Level;
use glassbox_core::triples::challenge_round;
use jiff::civil::date;

use crate::driver::{Driver, STAYS_HOME, TODAY};
use crate::play::click_out;

fn fill_the_tray(driver: &mut Driver) {
    driver.wait_until("a full tray", |driver| {
        driver.press(Key::ArrowDown);
        driver.press(Key::Space);
        driver.shows("The tray is full")
    });
}

#[test]
fn the_challenge_has_no_help_counts_its_tries_and_shows_its_answer_the_next_day() {
    STAYS_HOME.set(true);
    let mut driver = Driver::new();
    driver.click("Daily challenge, Not played yet");
    driver.see("18 tiles left");
    click_out(&mut driver, &Level::from(challenge_round(0, 20_261_226)));
    driver.click("Next round");
    driver.see("255 tiles left");
    driver.see("try 1");
    driver.click("*, free");
    for key in [Key::U, Key::R, Key::H, Key::G, Key::B] {
        driver.press(key);
    }
    let mut driver = driver.restart();
    driver.click("Daily challenge, 1 try · best 0%");
    driver.click("Undo");
    driver.see("254 tiles left  ·  1 move");

    fill_the_tray(&mut driver);
    driver.see("*% of the heap. It was last proven winnable*");
    assert!(!driver.shows("Compare") && !driver.shows("Use it") && !driver.shows("Rewind"));
    driver.click("Try again");
    driver.see("try 2");
    click_out(&mut driver, &Level::from(challenge_round(1, 20_261_226)));
    for name in ["Finish", "Home"] {
        driver.click(name);
    }
    driver.see("Daily challenge, Won at try 2");

    TODAY.set(date(2026, 12, 27));
    let mut driver = driver.restart();
    driver.click("Daily challenge, Not played yet");
    driver.see("18 tiles left");
    for name in ["Levels", "Watch the line that wins yesterday's challenge"] {
        driver.click(name);
    }
    driver.see("26 December");
    driver.see("0 tiles left  ·  255 moves");
}

fn store(home: &Path, key: &str, fields: &str) {
    let game = format!(
        r#"{{"glassbox": 1, "levels": [{{"game": "triples", {fields},
        "board": {{"tiles": [[0,0,1,1], [8,0,1,1], [16,0,1,1]]}}}}]}}"#
    );
    fs::create_dir_all(home.join("games")).unwrap();
    fs::write(home.join(format!("games/{}.glassbox", glassbox_core::stable_hash(key))), game)
        .unwrap();
}

#[test]
fn a_strict_run_goes_on_as_classic_and_a_custom_game_as_endless_and_no_game_is_lost() {
    let mut driver = Driver::new().restart_after(|home| {
        let settings = r#"{"version": 1, "shelf": "triples", "places": {"triples": {"made": "strict"}},
            "rounds": {"triples/strict": 2}, "setups": {"triples/custom": {"width": 4}}}"#;
        fs::write(home.join("settings.json"), settings).unwrap();
        store(home, "triples/strict", r#""strict": true, "moves": "0 1""#);
        store(home, "triples/classic", r#""moves": "2""#);
        store(home, "triples/custom", r#""moves": "1""#);
    });
    driver.see("round 3 of 4");
    driver.see("2 moves");
    driver.click("Undo");
    let mut driver = driver.restart();
    driver.see("round 3 of 4");
    driver.see("1 move");
    driver.click("Triples · Classic, 0/1");
    driver.see("1 move");
    for name in ["Triples, 0/*", "Endless, Left at round 1"] {
        driver.click(name);
    }
    driver.see("2 tiles left  ·  1 move");
    for name in ["Levels", "New game of Endless…"] {
        driver.click(name);
    }
    driver.see("Width");
}

#[test]
fn a_run_that_waits_at_the_start_of_a_later_round_is_not_replaced() {
    let mut driver = Driver::new().restart_after(|home| {
        let settings = r#"{"version": 1, "rounds": {"triples/classic": 2, "triples/strict": 0}}"#;
        fs::write(home.join("settings.json"), settings).unwrap();
        store(home, "triples/classic", r#""moves": """#);
        store(home, "triples/strict", r#""strict": true, "moves": "0""#);
    });
    driver.see("Triples · Classic, 0/1");
    driver.click("Triples, 0/*");
    driver.see("Classic, Left at round 3 of 4");
}
