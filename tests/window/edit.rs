//! Making a pack, from nothing to playing it through.

mod design;
mod identity;

use std::fs;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use glassbox_core::{OpenOptions, Pack};
use serde_json::{Value, json};

use crate::driver::Driver;

impl Driver {
    /// The editor, with a pack of these levels' fields that no file holds.
    pub fn editing(levels: &[&str]) -> Self {
        let levels: Vec<String> = levels.iter().map(|fields| format!("{{{fields}}}")).collect();
        let mut driver = Self::new();
        driver.press(Key::F3);
        driver.send([Event::Paste(format!(
            r#"{{"glassbox": 1, "id": "p", "levels": [{}]}}"#,
            levels.join(",")
        ))]);
        driver.see("Editing level 1*");
        driver
    }

    /// The middle of a cell, counted from 1.
    pub fn cell(&mut self, row: usize, column: usize) -> Pos2 {
        self.see(&format!("Row {row}, column {column}:")).center()
    }

    pub fn tap(&mut self, row: usize, column: usize) {
        let at = self.cell(row, column);
        self.click_at(at, PointerButton::Primary);
    }

    pub fn stroke(&mut self, from: (usize, usize), to: (usize, usize)) {
        let (from, to) = (self.cell(from.0, from.1), self.cell(to.0, to.1));
        self.drag(from, to);
    }

    /// The selected level as its share line has it.
    pub fn level(&mut self) -> Value {
        self.click("Level ▾");
        self.click("Copy as a share line");
        let pack = open(self.copied.take().unwrap().as_bytes());
        serde_json::from_str::<Value>(&pack.to_text()).unwrap()["levels"][0].take()
    }

    pub fn save_as(&mut self, name: &str) -> Pack {
        let path = self.path(name);
        self.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
        self.choose_file(&path);
        let saved = format!("saved in {name}");
        self.wait_until(&saved, |driver| driver.shows(&saved) || driver.shows("The same pack"));
        if self.shows("The same pack") {
            self.click("The same pack");
        }
        self.see(&saved);
        open(&fs::read(path).unwrap())
    }

    fn add(&mut self, what: &str) {
        self.click("Add a level");
        self.click(what);
    }
}

pub fn open(bytes: &[u8]) -> Pack {
    glassbox_core::open(bytes, &OpenOptions::default()).unwrap().pack
}

#[test]
fn a_pack_is_made_saved_recovered_and_played_through() {
    let mut driver = Driver::new();
    driver.click("Edit");
    driver.click("Garden: Blank");
    driver.stroke((1, 1), (1, 4));
    driver.stroke((1, 4), (3, 4));
    driver.click("Well");
    driver.tap(1, 1);
    driver.click("Tree");
    driver.tap(3, 4);
    driver.see("Press Scramble*");
    driver.click("Scramble");
    driver.see("Winnable");
    driver.fill("Level title", "Bend");

    driver.add("Tilt: Blank");
    driver.stroke((2, 2), (2, 5));
    driver.see("1, proven fewest");

    driver.add("Gomoku: Blank");
    driver.stroke((8, 7), (8, 9));
    driver.see("2, proven fewest");

    driver.add("Triples: Blank");
    driver.click("Rectangle");
    driver.stroke((7, 7), (9, 11));
    driver.see("That is for one deal");
    driver.click("Deal fruit onto 6 tiles");
    driver.wait_until("fruit", |driver| !driver.shows("*one deal*"));
    driver.see("6, proven fewest");

    driver.add("Tilt from a picture…");
    driver.choose_file(
        &std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds/picture/tulip.png"),
    );
    driver.see("7×8 · With these walls it can be won.");
    driver.click("Add to the pack");
    let (from, to) = (driver.see("5. tulip, won in*").center(), driver.see("1. Bend").center_top());
    driver.drag(from, to);
    driver.see("1. tulip");
    driver.harness.check_accessibility();
    driver.fill("Pack title", "Afternoon");
    let saved = driver.save_as("mine.glassbox");
    let games: Vec<_> = saved.levels.iter().map(|level| level.board.game()).collect();
    assert_eq!(games, ["tilt", "garden", "tilt", "gomoku", "triples"]);
    assert!(saved.levels.iter().all(|level| level.solution.is_some()));

    driver.click("Erase");
    driver.tap(1, 3);
    driver.see("recovery copy up to date");
    let mut driver = driver.restart();
    driver.click("Recover");
    driver.see("Row 1, column 3: empty");
    let path = driver.path("mine.glassbox");
    assert_eq!(
        open(&fs::read(&path).unwrap()),
        saved,
        "recovering leaves the designer's file alone"
    );
    driver.press_with(Modifiers::COMMAND, Key::S);
    driver.see("saved in mine.glassbox");
    assert_ne!(open(&fs::read(&path).unwrap()).levels[0].board, saved.levels[0].board);

    let mut friend = Driver::new();
    friend.app().open_path(&path);
    friend.click("1. tulip");
    for next in ["Next level", "Next level", "Next level", "Next level", "Finish"] {
        friend.press(Key::G);
        friend.click(next);
    }
    friend.see("You have won 5 of 5");
    assert!(!driver.restart().shows("*Recover*"), "a saved pack leaves no copy to recover");
}

#[test]
fn repair_shows_its_change_before_making_it() {
    let walled_in =
        r##""game": "tilt", "board": {"rows": [".#.", "#1#", ".#."], "walls": {"up": 1}}"##;
    let mut driver = Driver::editing(&[walled_in]);
    driver.see("No way to win");
    driver.click("Repair");
    driver.see("Apply variant 1");
    assert_eq!(driver.level()["board"]["rows"], json!([".#.", "#1#", ".#."]));
    driver.click("Apply variant 1");
    driver.click("Watch the solution");
    driver.see("Won with move*");
}

#[test]
fn every_problem_is_listed_and_a_draft_with_problems_saves() {
    let heap =
        r#""game": "triples", "board": {"tiles": [[0, 0, 1, 1], [4, 0, 1, 1], [16, 0, 1, 2]]}"#;
    let mut driver = Driver::editing(&[heap]);
    for problem in [
        "strawberry × 2. Add 1 or remove 2",
        "lemon × 1",
        "Tiles 0 and 1 overlap on layer 1",
        "3 problems",
    ] {
        driver.see(problem);
    }
    assert_eq!(driver.save_as("draft.glassbox").levels[0].board.problems().len(), 3);
}

#[test]
fn a_level_comes_from_a_generator_from_play_or_from_any_file() {
    let mut driver = Driver::new();
    driver.press(Key::F3);
    driver.click("A copy of the level being played");
    driver.see("1. First drop, won in 1*");
    driver.add("Triples: Generated");
    driver.see("2. Level 2, won in*");
    fs::write(driver.path("net.txt"), "3x2w:12v48hvcf").unwrap();
    driver.add("Add the levels of a file…");
    driver.choose_file(&driver.path("net.txt"));
    driver.see("Editing level 3 of 3");
    driver.press_with(Modifiers::COMMAND, Key::D);
    let pack = driver.save_as("mixed.glassbox");
    assert_eq!(pack.levels[2].board, pack.levels[3].board);
    assert_ne!(pack.progress_key(2), pack.progress_key(3));
}

#[test]
fn a_narrow_window_reaches_every_part_of_the_editor() {
    let mut driver = Driver::editing(&[crate::input::TWO_TURNS]);
    driver.harness.set_size(vec2(420.0, 700.0));
    for (page, part) in [("Levels", "Add a level"), ("Details", "Scramble"), ("Draw", "Rectangle")]
    {
        driver.click(page);
        let place = driver.see(part);
        assert!(driver.harness.ctx.content_rect().contains_rect(place), "{part} is at {place}");
    }
}

#[test]
fn a_position_from_a_game_becomes_a_puzzle() {
    let mut driver = Driver::new();
    driver.press(Key::F3);
    driver.send([Event::Paste("h8 a1 i8 a3 j8 a5".to_owned())]);
    driver.click("Freestyle");
    driver.click("Start where they lead");
    driver.click("A puzzle");
    driver.see("2, proven fewest");
    let level = driver.level();
    assert_eq!(
        (&level["board"]["black"], &level["moves"]),
        (&json!(["h8", "i8", "j8"]), &Value::Null)
    );
}
