//! A home folder that the window of release 4a88ef7 filled, opened by today's.

use std::fs;
use std::path::Path;

use egui::Key;

use crate::driver::{Driver, TODAY};
use crate::gomoku_games::{click_all, open_mode};
use crate::kills::files_in;

const PROFILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/release-4a88ef7");
const STUDY_FILE: &str = "archive/d761105fe3fd09ab.sgf";

/// Starts on the profile, after `change` has had its way with it.
fn started(change: impl FnOnce(&Path)) -> Driver {
    TODAY.set(jiff::civil::date(2026, 12, 31));
    Driver::new().restart_after(|home| {
        fs::remove_dir_all(home).unwrap();
        for file in files_in(Path::new(PROFILE)) {
            let copy = home.join(file.strip_prefix(PROFILE).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(file, copy).unwrap();
        }
        change(home);
    })
}

#[test]
fn the_profile_of_the_last_release_opens_whole() {
    let mut driver = started(|_| ());
    driver.see("Main line");
    driver.press(Key::ArrowRight);
    driver.see("Too slow here");
    driver.click("Back");
    driver.see("3 games · 1 study");
    driver.click("Games");
    driver.see("Player 1 – Player 2 · 1–0 · 2026-12-31 · Freestyle · 9 moves");
    driver.see("East – West · 0–1 · Standard · 3 moves · the pasted text");
    driver.see("1 game names no rule.");
    click_all(&mut driver, &["North – South · 1–0 · No rule named*", "Renju", "2. h9"]);
    driver.see("No rule named");
    driver.click("Back");
    driver.see("North – South · 1–0 · Renju*");

    open_mode(&mut driver, "Training");
    driver.see("Due: 0 of 1");
    driver.click("Practise anyway");
    driver.see("In the game, move 6 was a15.");
    open_mode(&mut driver, "Play a game");
    driver.see("i9, White");
    driver.see("Garden, 1/*");
    driver.click("Home");
    driver.see("Today's Tilt: 1 star · 10 moves · 0:11");
    driver.press(Key::F4);
    driver.see("Ask about the diagonal");
    driver.press(Key::O);
    driver.see("Your board 1");

    driver.app().finish();
    for old in ["archive/games.jsonl", STUDY_FILE, "gomoku-training.jsonl"] {
        let read = |home: &Path| fs::read(home.join(old)).unwrap();
        assert_eq!(read(&driver.home()), read(Path::new(PROFILE)));
    }
}

#[test]
fn games_that_no_list_names_come_in() {
    let mut driver = started(|home| fs::remove_file(home.join("archive/games.jsonl")).unwrap());
    driver.see("Main line");
    driver.click("Back");
    driver.see("1 game · 1 study");
    click_all(&mut driver, &["Studies", "Kansei notes · *"]);
    driver.see("Too slow here");
}

#[test]
fn a_damaged_old_file_is_kept_and_named_and_costs_only_its_own_changes() {
    let mut driver = started(|home| {
        fs::write(home.join(STUDY_FILE), "\0\0\0").unwrap();
        let list = home.join("archive/games.jsonl");
        fs::write(&list, fs::read_to_string(&list).unwrap() + "\n{\"id\": \"cu").unwrap();
    });
    driver.see("*d761105fe3fd09ab.sgf\narchive/games.jsonl");
    driver.click("OK");
    driver.see("Main line");
    crate::club_safety::comment(&mut driver, "!");
    driver.click("Back");
    driver.see("3 games · 1 study");
    assert_eq!(fs::read(driver.home().join(STUDY_FILE)).unwrap(), b"\0\0\0");
}
