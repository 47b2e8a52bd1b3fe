//! The ways in which editors lose work.

use std::fs;

use egui::{Event, Key, Modifiers, ViewportCommand, ViewportEvent, ViewportId, pos2};
use glassbox_core::Pack;
use serde_json::json;

use crate::driver::{Dice, Driver, key_events};
use crate::edit::open;
use crate::input::{STACKED, TWO_TURNS};
use crate::play::campaign;

const BLOCKS: &str =
    r#""game": "tilt", "board": {"rows": ["1..", "..2"], "walls": {"up": 1, "left": 2}}"#;

#[test]
fn winning_a_playtest_keeps_the_draft() {
    let mut driver = Driver::editing(&[BLOCKS]);
    driver.tap(2, 1);
    driver.press(Key::F5);
    driver.see("3 blocks left");
    [Key::ArrowUp, Key::ArrowLeft].into_iter().for_each(|key| driver.press(key));
    driver.see("Solved!");
    driver.press(Key::F5);
    assert_eq!(driver.level()["board"]["rows"], json!(["1..", "1.2"]));
    assert!(driver.shows("*Garden, 0/*") && driver.shows("Tilt, 0/*"), "a playtest is no progress");
}

#[test]
fn the_designers_own_win_is_kept_as_proof() {
    // It is played before the solver has had a frame with it.
    let mut driver = Driver::editing(&[BLOCKS]);
    driver.send([Key::H, Key::F5].into_iter().flat_map(|key| key_events(Modifiers::NONE, key)));
    driver.see("2 blocks left");
    [Key::ArrowUp, Key::ArrowRight].into_iter().for_each(|key| driver.press(key));
    driver.click("Back to the editor");
    assert_eq!(driver.level()["solution"], "U R");
}

#[test]
fn undo_brings_back_what_a_resize_cut_off() {
    let mut driver = Driver::editing(&[BLOCKS]);
    driver.tap(1, 3);
    driver.fill("Width", "1");
    driver.click("Height: more");
    driver.tap(3, 1);
    assert_eq!(driver.level()["board"]["rows"], json!(["1", ".", "1"]));
    (0..3).for_each(|_| driver.click("Undo"));
    assert_eq!(driver.level()["board"]["rows"], json!(["1.1", "..2"]));
    (0..3).for_each(|_| driver.click("Redo"));
    assert_eq!(driver.level()["board"]["rows"], json!(["1", ".", "1"]));
}

#[test]
fn the_last_level_can_be_deleted_and_brought_back() {
    let mut driver = Driver::editing(&[BLOCKS]);
    (0..2).for_each(|_| driver.press_with(Modifiers::COMMAND, Key::Delete));
    driver.see("No levels yet");
    [Key::F5, Key::T, Key::PageDown, Key::Delete].into_iter().for_each(|key| driver.press(key));
    assert!(driver.save_as("empty.glassbox").levels.is_empty());
    driver.click("Undo");
    assert_eq!(driver.level()["board"]["rows"], json!(["1..", "..2"]));
}

#[test]
fn a_slow_verdict_does_not_land_on_a_newer_edit() {
    // Proving this level's par takes the solver longer than it is given.
    let portrait = &open(include_bytes!("../../levels/classic.glassbox")).levels[1];
    let mut driver = Driver::new();
    driver.press(Key::F3);
    driver.send([Event::Paste(portrait.share_line())]);
    driver.see("best known");
    driver.click("Top wall: bare");
    driver.see("*blocks have no wall*");
    assert!(driver.level()["solution"].is_null());
    // This edit is valid, so it has a verdict of its own for the old one to be mistaken for.
    driver.click("Undo");
    driver.see("*best known");
    driver.fill("Height", "1");
    driver.fill("Width", "1");
    driver.click("Block*");
    driver.tap(1, 1);
    driver.see("1, proven fewest");
    assert_eq!(driver.level()["par"], 1);
}

#[test]
fn reordering_and_renaming_leave_a_players_progress_alone() {
    let mut driver = Driver::editing(&[&format!(r#""title": "Turns", {TWO_TURNS}"#), STACKED]);
    driver.save_as("mine.glassbox");
    driver.click("Pack ▾");
    driver.click("Play the pack");
    driver.click("1. Turns");
    driver.press(Key::G);
    driver.see("mine, 1/2");
    driver.press(Key::F3);
    driver.fill("Level title", "Renamed");
    driver.press_with(Modifiers::COMMAND, Key::ArrowDown);
    driver.press_with(Modifiers::COMMAND, Key::S);
    driver.click("Pack ▾");
    driver.click("Play the pack");
    driver.see("2. Renamed, 1 star");
    driver.see("1. Level 1, 0 stars");
}

#[test]
fn typing_a_title_fires_no_shortcut_and_is_one_step() {
    let mut driver = Driver::editing(&[BLOCKS]);
    let before = driver.level()["board"].take();
    driver.click("Level title");
    for letter in "thev2nm".chars().map(String::from) {
        let [down, up] = key_events(Modifiers::NONE, Key::from_name(&letter).unwrap());
        driver.send([down, Event::Text(letter), up]);
    }
    driver.press_with(Modifiers::COMMAND, Key::Delete);
    driver.press(Key::Enter);
    let level = driver.level();
    assert_eq!((&level["title"], &level["board"]), (&json!("thev2nm"), &before));
    driver.click("Undo");
    driver.see("1. Level 1");
}

pub fn ask_to_close(driver: &mut Driver) -> bool {
    let window = driver.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    window.events.push(ViewportEvent::Close);
    driver.steps(1);
    !driver.harness.output().viewport_output[&ViewportId::ROOT]
        .commands
        .contains(&ViewportCommand::CancelClose)
}

#[test]
fn closing_or_opening_over_unsaved_changes_asks_first() {
    let mut driver = Driver::editing(&[BLOCKS]);
    assert!(ask_to_close(&mut driver));
    driver.tap(2, 1);
    driver.press(Key::F2);
    assert!(!ask_to_close(&mut driver));
    driver.click("Cancel");

    let (other, kept) = (driver.path("other.glassbox"), driver.path("kept.glassbox"));
    fs::write(&other, Pack::of(campaign("triples")).to_text()).unwrap();
    driver.app().open_path(&other);
    driver.see("Save your changes?");
    driver.click("Save");
    driver.answer_dialog(glassbox::file_dialog::FileChoice::Cancelled);
    driver.see("Row 2, column 1: Block");

    driver.app().open_path(&other);
    driver.see("Save your changes?");
    driver.click("Save");
    driver.choose_file(&kept);
    driver.click("The same pack");
    driver.see("saved in other.glassbox");
    driver.click("Pack ▾");
    driver.click("kept.glassbox");
    driver.see("Row 2, column 1: Block");
}

#[test]
fn a_file_that_changed_on_disk_is_replaced_only_on_request() {
    let mut driver = Driver::editing(&[BLOCKS]);
    driver.save_as("mine.glassbox");
    let path = driver.path("mine.glassbox");
    let theirs = r#"{"glassbox": 1, "title": "Someone else's", "levels": []}"#;
    fs::write(&path, theirs).unwrap();
    driver.tap(2, 1);
    for answer in ["Cancel", "Replace"] {
        driver.press_with(Modifiers::COMMAND, Key::S);
        driver.see("The file has changed");
        assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
        driver.click(answer);
    }
    driver.see("saved in mine.glassbox");
    assert!(fs::read_to_string(&path).unwrap().contains("1.2"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_gets_a_message_and_the_work_stays() {
    let mut driver = Driver::editing(&[BLOCKS]);
    driver.tap(2, 1);
    std::os::unix::fs::symlink("/dev/full", driver.path("full.glassbox")).unwrap();
    driver.press_with(Modifiers::COMMAND, Key::S);
    driver.choose_file(&driver.path("full.glassbox"));
    driver.click("The same pack");
    driver.see("The disk is full.");
    driver.click("OK");
    driver.see("recovery copy up to date");
    assert!(!ask_to_close(&mut driver));
}

#[test]
fn a_copy_is_offered_only_once_its_window_is_gone_and_until_it_is_discarded() {
    let mut driver = Driver::editing(&[BLOCKS]);
    driver.tap(2, 1);
    driver.see("recovery copy up to date");
    assert!(!driver.second_window().shows("*Recover*"));
    for answer in ["Later", "Discard"] {
        driver = driver.restart();
        driver.click(answer);
    }
    assert!(!driver.restart().shows("*Recover*"));
}

#[test]
fn undoing_random_edits_gives_the_original_pack_back() {
    let keys = "B E L R F S M H V T 1 2 3 4 5 Delete PageUp PageDown PageDown CloseBracket OpenBracket Down Right";
    let keys: Vec<Key> = keys.split(' ').map(|name| Key::from_name(name).unwrap()).collect();
    let commands = [Key::D, Key::Delete, Key::ArrowUp, Key::ArrowDown, Key::A, Key::Z, Key::Y];
    let controls = [
        "Width: less",
        "Height: more",
        "Board size: less",
        "Edges wrap around",
        "Tray slots: less",
        "Left wall: bare",
    ];
    let original =
        Pack::of(glassbox_core::GAMES.iter().map(|game| campaign(game).remove(4)).collect());
    for seed in 0..4 {
        let (mut driver, mut dice) = (Driver::new(), Dice(seed));
        driver.press(Key::F3);
        driver.send([Event::Paste(original.to_text())]);
        driver.see("Editing level 1*");
        (0..seed).for_each(|_| driver.press(Key::PageDown));
        for _ in 0..100 {
            let [from, to] = [(); 2]
                .map(|()| pos2(470.0 + dice.roll(490) as f32, 230.0 + dice.roll(460) as f32));
            match dice.roll(12) {
                0..=3 if driver.shows("Rectangle") => driver.drag(from, to),
                4 => driver.press_with(Modifiers::COMMAND, commands[dice.roll(commands.len())]),
                5 => driver.send([[Event::Copy, Event::Cut][dice.roll(2)].clone()]),
                6 => {
                    driver.send(driver.copied.clone().map(Event::Paste));
                    // Pasted levels arrive in the background, in their order.
                    driver.send([Event::Paste("no level".to_owned())]);
                    driver.click("OK");
                }
                7 => controls
                    .into_iter()
                    .filter(|name| dice.roll(2) == 0 && driver.shows(name))
                    .collect::<Vec<_>>()
                    .into_iter()
                    .for_each(|name| driver.click(name)),
                _ => driver.press(keys[dice.roll(keys.len())]),
            }
        }

        assert_ne!(driver.save_as("edited.glassbox"), original);
        driver.send(std::iter::repeat_n(key_events(Modifiers::COMMAND, Key::Z), 400).flatten());
        assert_eq!(driver.save_as("undone.glassbox"), original, "seed {seed}");
    }
}

#[test]
fn saving_on_the_way_to_opening_the_same_file_keeps_the_newer_work() {
    let mut driver = Driver::editing(&[BLOCKS]);
    driver.save_as("mine.glassbox");
    driver.tap(2, 1);
    let path = driver.path("mine.glassbox");
    driver.app().open_path(&path);
    driver.see("Save your changes?");
    driver.click("Save");
    driver.see("saved in mine.glassbox");
    assert_eq!(driver.level()["board"]["rows"], json!(["1..", "1.2"]));
}

#[test]
fn saving_names_the_levels_that_cannot_be_played() {
    let mut driver =
        Driver::editing(&[r#""game": "tilt", "board": {"rows": ["1."], "walls": {}}"#]);
    driver.see("Not playable yet");
    driver.press_with(Modifiers::COMMAND, Key::S);
    driver.choose_file(&driver.path("mine.glassbox"));
    driver.click("The same pack");
    driver.see("Not playable yet: level 1.");
}
