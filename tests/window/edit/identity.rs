//! No save loses what a file holds, no pack takes another's place, and stars stay with their board.

use std::fs;
use std::path::PathBuf;

use egui::{Key, Modifiers};

use super::open;
use crate::driver::Driver;

/// A pack called "Tour" with a Tilt level of one row for each of `rows`.
fn tour(rows: &[&str]) -> String {
    let level = |(row, id): (&&str, u32)| {
        let board = format!(r#"{{"rows": ["{row}"], "walls": {{"up": 1, "left": 2}}}}"#);
        format!(r#"{{"id": "{id}", "game": "tilt", "board": {board}}}"#)
    };
    let levels: Vec<String> = rows.iter().zip(1..).map(level).collect();
    format!(r#"{{"glassbox": 1, "id": "tour", "title": "Tour", "levels": [{}]}}"#, levels.join(","))
}

fn open_file(driver: &mut Driver, name: &str, text: &str) -> PathBuf {
    let path = driver.path(name);
    fs::write(&path, text).unwrap();
    driver.app().open_path(&path);
    path
}

fn editing_file(text: &str) -> (Driver, PathBuf) {
    let mut driver = Driver::new();
    driver.press(Key::F3);
    let path = open_file(&mut driver, "tour.glassbox", text);
    driver.see("saved in tour.glassbox");
    (driver, path)
}

fn choose_new_file(driver: &mut Driver, name: &str) -> PathBuf {
    let path = driver.path(name);
    driver.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    driver.choose_file(&path);
    path
}

#[test]
fn a_save_that_would_erase_comments_asks_for_another_name() {
    let noted = format!("// The second level is a joke.\n{}", tour(&["12.", "21."]));
    let (mut driver, path) = editing_file(&noted);
    driver.tap(1, 3);
    driver.press_with(Modifiers::COMMAND, Key::S);
    driver.see("It has comments");
    driver.harness.check_accessibility();
    driver.click("Save as…");
    driver.choose_file(&driver.path("clean.glassbox"));
    driver.click("The same pack");
    driver.see("saved in clean.glassbox");
    assert_eq!(fs::read_to_string(path).unwrap(), noted);
    assert!(fs::read_to_string(driver.path("clean.glassbox")).unwrap().contains("121"));
}

#[test]
fn a_file_that_no_longer_opens_is_not_saved_over() {
    let (mut driver, path) = editing_file(&tour(&["12."]));
    let broken = tour(&["12.", "a typing error"]);
    fs::write(&path, &broken).unwrap();
    driver.tap(1, 3);
    driver.press_with(Modifiers::COMMAND, Key::S);
    driver.see("This needs another name");
    driver.click("Cancel");
    driver.see("recovery copy up to date");
    assert_eq!(fs::read_to_string(path).unwrap(), broken);
}

#[test]
fn a_sequel_gets_its_own_id_and_leaves_the_first_pack_on_the_sidebar() {
    let (mut driver, _) = editing_file(&tour(&["12.", "21."]));
    driver.fill("Pack title", "Sequel");
    driver.press_with(Modifiers::COMMAND, Key::Delete);
    driver.click("Pack ▾");
    driver.click("Play the pack");
    driver.press(Key::F3);
    let sequel = choose_new_file(&mut driver, "sequel.glassbox");
    driver.click("A new pack");
    driver.see("saved in sequel.glassbox");
    driver.see("Sequel, 0/1");
    driver.see("Tour, 0/2");
    let id = open(&fs::read(&sequel).unwrap()).id.unwrap();
    assert_ne!(id, "tour");

    driver.click("Undo");
    driver.press_with(Modifiers::COMMAND, Key::S);
    driver.see("Sequel, 0/2");
    assert_eq!(open(&fs::read(&sequel).unwrap()).id.unwrap(), id, "undo brought the old id back");
    assert_eq!(driver.save_as("backup.glassbox").id.unwrap(), id, "the same pack keeps its id");
}

#[test]
fn an_edit_that_is_made_during_a_save_is_not_called_saved() {
    let (mut driver, path) = editing_file(&tour(&["12.", "21."]));
    driver.tap(1, 3);
    let keys = [(Modifiers::COMMAND, Key::S), (Modifiers::NONE, Key::H)];
    keys.into_iter().for_each(|(held, key)| driver.send(crate::driver::key_events(held, key)));
    driver.see("recovery copy up to date");
    let saved = fs::read_to_string(path).unwrap();
    assert!(saved.contains("121") && saved.contains(r#""left": 2"#), "{saved}");
}

#[test]
fn another_copy_of_a_pack_replaces_it_only_on_request() {
    let (newer, older) = (tour(&["12.", "21.", "1.2"]), tour(&["12.", "2.1"]));
    let mut driver = Driver::new();
    open_file(&mut driver, "new.glassbox", &newer);
    driver.see("Tour, 0/3");
    open_file(&mut driver, "old.glassbox", &older);
    driver.see("*drops or changes 2 boards*");
    driver.harness.check_accessibility();
    driver.click("Cancel");
    let mut driver = driver.restart();
    assert!(driver.shows("Tour, 0/3") && !driver.shows("Tour, 0/2"));

    open_file(&mut driver, "old.glassbox", &older);
    driver.click("Keep both");
    driver.see("Tour (2), 0/2");
    let mut driver = driver.restart();
    assert!(driver.shows("Tour, 0/3") && driver.shows("Tour (2), 0/2"));
    for (text, heading) in [(&newer, "0 of 3*"), (&older, "0 of 2*")] {
        open_file(&mut driver, "again.glassbox", text);
        driver.see(heading);
        assert!(!driver.shows("Keep both"));
    }
}

#[test]
fn an_older_copy_that_is_opened_in_the_editor_leaves_the_sidebar_alone() {
    let (mut driver, _) = editing_file(&tour(&["12.", "21.", "1.2"]));
    open_file(&mut driver, "old.glassbox", &tour(&["12.", "21."]));
    driver.see("saved in old.glassbox");
    assert!(driver.shows("Tour, 0/3"));
    driver.press(Key::F2);
    driver.click("Replace");
    driver.see("Tour, 0/2");
    assert!(!driver.shows("Tour, 0/3"));
}

/// Replaces the sidebar's "Tour" by one whose first board differs, and then brings it back.
fn assert_stars_follow_the_board(mut driver: Driver, stars: &str) {
    for (first, won, stars) in [("1.2", 0, "0 stars"), ("12.", 1, stars)] {
        open_file(&mut driver, "tour.glassbox", &tour(&[first, "21."]));
        driver.click("Replace");
        driver.see(&format!("1. Level 1, {stars}"));
        driver = driver.restart();
        driver.see(&format!("Tour, {won}/2"));
    }
}

#[test]
fn stars_show_only_on_the_board_that_earned_them() {
    let mut driver = Driver::new();
    open_file(&mut driver, "tour.glassbox", &tour(&["12.", "21."]));
    driver.click("1. Level 1");
    driver.see("*0 moves*");
    [Key::ArrowUp, Key::ArrowLeft].into_iter().for_each(|key| driver.press(key));
    driver.see("Tour, 1/2");
    assert_stars_follow_the_board(driver, "3 stars");
}

#[test]
fn stars_that_name_no_board_stay_with_the_one_on_the_sidebar() {
    let mut driver = Driver::new();
    open_file(&mut driver, "tour.glassbox", &tour(&["12.", "21."]));
    driver.see("Tour, 0/2");
    let mut driver = driver.restart_after(|home| {
        let released = r#"{"version": 1, "levels": {"tour/1": {"stars": 2, "moves": 3}}}"#;
        fs::write(home.join("progress.json"), released).unwrap();
    });
    driver.see("Tour, 1/2");
    assert_stars_follow_the_board(driver, "2 stars");
}
