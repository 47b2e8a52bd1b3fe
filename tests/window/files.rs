//! Opening and saving.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Event;
use glassbox::file_dialog::FileChoice;

use crate::driver::Driver;
use crate::input::{STACKED, TWO_TURNS};

const CLASSIC: &str = include_str!("../../levels/classic.glassbox");

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_game_is_saved_and_opened_again() {
    let mut driver = Driver::new();
    driver.paste_level(STACKED);
    for name in ["Tile 1:", "More", "Save this game…"] {
        driver.click(name);
    }
    driver.choose_file(&driver.path("我的 game"));
    driver.see("Saved 我的 game.glassbox");

    let mut other = Driver::new();
    other.click("Open a file…");
    other.choose_file(&driver.path("我的 game.glassbox"));
    other.see("Tile 1: strawberry, in the tray");
}

#[test]
fn saving_over_a_file_that_the_dialog_did_not_name_asks_first() {
    let mut driver = Driver::new();
    let path = driver.path("mine.glassbox");
    fs::write(&path, CLASSIC).unwrap();
    driver.click("Levels");
    driver.click("Save the pack…");
    driver.choose_file(&driver.path("mine"));
    driver.see("*already exists");
    assert_eq!(fs::read_to_string(&path).unwrap(), CLASSIC);
    driver.click("Replace");
    driver.see("Saved mine.glassbox");
    assert_ne!(fs::read_to_string(&path).unwrap(), CLASSIC);
}

#[test]
fn saving_over_a_pack_with_comments_asks_for_another_name() {
    let mut driver = Driver::new();
    let (path, commented) = (driver.path("mine.glassbox"), format!("// For 9B\n{CLASSIC}"));
    fs::write(&path, &commented).unwrap();
    driver.click("Levels");
    driver.click("Save the pack…");
    driver.choose_file(&path);
    driver.see("This needs another name");
    driver.click("Save as…");
    driver.choose_file(&driver.path("other"));
    driver.see("Saved other.glassbox");
    assert_eq!(fs::read_to_string(&path).unwrap(), commented);
    assert!(fs::read_to_string(driver.path("other.glassbox")).unwrap().contains("first-garden"));
}

#[test]
fn a_missing_dialog_is_named_and_a_quick_cancel_is_only_a_cancel() {
    let mut driver = Driver::new();
    driver.click("Open a file…");
    driver.answer_dialog(FileChoice::Cancelled);
    assert!(!driver.shows("*zenity*"));
    driver.click("Open a file…");
    driver.answer_dialog(FileChoice::NoDialog);
    driver.see("*neither zenity nor a desktop portal*");
}

#[test]
fn a_dropped_pack_joins_the_sidebar_until_it_is_closed() {
    let mut driver = Driver::new();
    let path = driver.path("wrong extension.txt");
    fs::write(&path, CLASSIC).unwrap();
    driver.harness.input_mut().dropped_files.push(Arc::new(Dropped(path.clone())));
    driver.click("4. Six fruit");
    fs::remove_file(path).unwrap();
    let mut driver = driver.restart();
    driver.see("Classics · level 4");
    driver.click("Levels");
    driver.click("Close the pack");
    assert!(!driver.restart().shows("*Classics*"));
}

#[test]
fn a_bad_file_gets_a_message_and_changes_nothing() {
    let mut driver = Driver::new();
    driver.paste_level(TWO_TURNS);
    driver.click("Row 1, column 2");
    for name in ["Settings", "Show the clock", "Close"] {
        driver.click(name);
    }
    driver.steps(2);
    let before = driver.names();
    let path = driver.path("broken.glassbox");
    fs::write(&path, CLASSIC.replace("\"tilt\"", "\"chess\"")).unwrap();
    for (path, cause) in [
        (path, "Level 2: there is no game called “chess”"),
        (driver.path("absent"), "*no such file*"),
    ] {
        driver.app().open_path(&path);
        driver.see(cause);
        driver.see(&format!("Could not open {}", path.file_name().unwrap().display()));
        driver.click("OK");
    }
    driver.steps(2);
    assert_eq!(driver.names(), before);
}

#[test]
fn a_draft_opens_but_cannot_be_played() {
    let mut driver = Driver::new();
    driver.paste_level(r#""game": "garden", "board": {"tiles": ["──"]}"#);
    assert!(
        driver.shows("There is no well")
            && driver.shows("There is nothing to water")
            && !driver.shows("*Hint*")
    );
}

#[test]
fn a_position_is_copied_and_pasted_as_a_share_line() {
    let mut driver = Driver::new();
    driver.paste_level(TWO_TURNS);
    driver.click("Row 1, column 2");
    driver.send([Event::Copy]);
    let mut other = Driver::new();
    other.send([Event::Paste(driver.copied.unwrap())]);
    other.see("Row 1, column 2: right, left, wet");
}

#[test]
fn a_layout_is_dealt_when_it_is_started() {
    let mut driver = Driver::new();
    driver.paste_level(r#""game": "triples", "board": {"tiles": [[0, 0, 1, 0], [8, 0, 1, 0], [16, 0, 1, 0]], "deal": {"2": 1}}"#);
    driver.see("Tile 2: lemon, free");
}

#[test]
fn a_sprite_strip_asks_which_frame_in_play_and_in_the_editor() {
    let mut driver = Driver::new();
    let path = driver.path("grow.png");
    // Frame n is a bar of n + 1 by 3 pixels.
    let is_bar = |x: u32, y: u32| (2..5).contains(&y) && (1..x / 8 + 3).contains(&(x % 8));
    let pixel = |x, y| image::Rgba([200, 30, 30, if is_bar(x, y) { 255 } else { 0 }]);
    image::RgbaImage::from_fn(32, 8, pixel).save(&path).unwrap();
    driver.app().open_path(&path);
    driver.see("It looks like a sprite strip of 4 frames*");
    driver.fill("Frame", "3");
    driver.click("Open");
    driver.see("12 blocks left*");

    driver.press(egui::Key::F3);
    driver.click("Tilt from a picture…");
    driver.choose_file(&path);
    driver.see("2×3 · *");
    driver.fill("Frame", "4");
    driver.see("5×3 · *");
    driver.click("The whole picture");
    driver.see("29×3 · *");
}
