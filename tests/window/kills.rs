//! Killing the app while it saves. `GLASSBOX_KILLS` sets how often.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use egui::{Event, Key, Modifiers};
use glassbox_core::Pack;

use crate::club_safety::stored;
use crate::driver::{Dice, Driver, count_from};
use crate::edit::open;
use crate::gomoku_games::{click_all, open_mode};
use crate::play::{campaign, click_out};

const FOLDER: &str = "GLASSBOX_VICTIM";
const FILE: &str = "mine.glassbox";

/// Keeps the pack, its recovery copy, the settings, the progress and a game on their way to the disk.
fn save_for_ever(folder: PathBuf) {
    let (mut driver, first) = (Driver::inside(folder), campaign("garden").remove(0));
    if driver.shows("Discard") {
        driver.click("Discard");
    }
    if !driver.shows("*Solved!*") {
        click_out(&mut driver, &first);
    }
    driver.press(Key::F3);
    let path = driver.path(FILE);
    driver.app().open_path(&path);
    driver.see("saved in*");
    // One save is seen to its end, so that the file must have changed whenever the kill comes.
    driver.fill("Pack title", &format!("{}x", open(&fs::read(&path).unwrap()).title));
    driver.press_with(Modifiers::COMMAND, Key::S);
    driver.see(&format!("Saved {FILE}*"));
    loop {
        driver.click("Pack title");
        for _ in 0..3 {
            driver.send([Event::Text("x".to_owned())]);
            driver.press_with(Modifiers::COMMAND, Key::S);
            println!("saving");
        }
        [Key::Enter, Key::F8, Key::F2, Key::U].into_iter().for_each(|key| driver.press(key));
        driver.press_with(Modifiers::COMMAND, Key::Y);
        driver.press(Key::F3);
    }
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// Runs `test` as the victim, and kills it `microseconds` after it first says "saving". Gives all that it said.
fn kill_while_saving(test: &str, folder: &Path, microseconds: usize) -> Vec<String> {
    let mut victim = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", &format!("kills::{test}"), "--nocapture"])
        .env(FOLDER, folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut said = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
    let has_saved = said.any(|line| line.ends_with("saving"));
    std::thread::sleep(Duration::from_micros(microseconds as u64));
    victim.kill().unwrap();
    victim.wait().unwrap();
    assert!(has_saved);
    said.collect()
}

#[test]
fn a_kill_leaves_every_file_whole() {
    if let Some(folder) = std::env::var_os(FOLDER) {
        return save_for_ever(folder.into());
    }
    let (folder, mut dice, mut torn) = (tempfile::tempdir().unwrap(), Dice(7), 0);
    let mut pack = Pack::of(campaign("garden").into_iter().take(5).cycle().take(600).collect());
    pack.id = Some("victim".to_owned());
    fs::write(folder.path().join(FILE), pack.to_text()).unwrap();
    let kills = count_from("GLASSBOX_KILLS", 4);
    for _ in 0..kills {
        kill_while_saving("a_kill_leaves_every_file_whole", folder.path(), dice.roll(500_000));

        let saved = open(&fs::read(folder.path().join(FILE)).unwrap());
        assert!(saved.levels == pack.levels && saved.title.len() > pack.title.len());
        pack = saved;
        for path in files_in(folder.path()) {
            let bytes = fs::read(&path).unwrap();
            match path.extension().unwrap().to_str().unwrap() {
                "glassbox" => assert!(!open(&bytes).levels.is_empty()),
                "json" => assert_eq!(
                    serde_json::from_slice::<serde_json::Value>(&bytes).unwrap()["version"],
                    1
                ),
                "tmp" => torn += 1,
                other => assert_eq!(other, "lock"),
            }
        }
    }
    let mut driver = Driver::inside(folder.path().to_owned());
    driver.app().finish();
    glassbox::disk::write_atomically(&driver.path("another"), b"").unwrap();
    assert!(files_in(folder.path()).iter().all(|path| path.extension() != Some("tmp".as_ref())));
    println!("{kills} kills, after which {torn} unfinished files were seen");
}

#[test]
fn a_kill_leaves_the_database_with_every_note_that_was_written() {
    if let Some(folder) = std::env::var_os(FOLDER) {
        let mut driver = Driver::inside(folder.into());
        let title = format!("Game {}", std::process::id());
        driver.send([Event::Paste(format!("(;GM[4]RU[renju]GN[{title}];B[hh])"))]);
        driver.see(&title);
        click_all(&mut driver, &["Notes", "Comment on this move"]);
        driver.app().finish();
        println!("saving");
        for number in 0.. {
            let note = format!("note-{}-{number}.", std::process::id());
            driver.send([Event::Text(note.clone())]);
            driver.app().finish();
            println!("{note}");
        }
    }
    let (folder, mut dice, mut notes) = (tempfile::tempdir().unwrap(), Dice(8), Vec::new());
    for _ in 0..count_from("GLASSBOX_KILLS", 4) {
        let test = "a_kill_leaves_the_database_with_every_note_that_was_written";
        notes.extend(kill_while_saving(test, folder.path(), 200_000 + dice.roll(300_000)));
        let records = stored(&folder.path().join("home")).concat();
        assert!(notes.iter().all(|note| records.contains(note)));
    }
    println!("{} notes were kept", notes.len());
}

#[test]
fn a_migration_that_is_killed_starts_again() {
    const GAMES: usize = 3_000;
    if let Some(folder) = std::env::var_os(FOLDER) {
        let mut driver = Driver::inside(folder.into());
        open_mode(&mut driver, "Archive");
        println!("saving");
        loop {
            driver.steps(1);
        }
    }
    let (folder, mut dice, mut cut_short) = (tempfile::tempdir().unwrap(), Dice(9), 0);
    let home = folder.path().join("home");
    let line = |number| {
        format!(r#"{{"id": "{number}", "black": "B{number}", "white": "W", "moves": "h8 h9 i9"}}"#)
    };
    let list = (0..GAMES).map(line).collect::<Vec<_>>().join("\n");
    for _ in 0..count_from("GLASSBOX_KILLS", 3) {
        fs::remove_dir_all(&home).ok();
        fs::create_dir_all(home.join("archive")).unwrap();
        fs::write(home.join("archive/games.jsonl"), &list).unwrap();
        kill_while_saving(
            "a_migration_that_is_killed_starts_again",
            folder.path(),
            dice.roll(300_000),
        );
        cut_short += usize::from(!home.join("archive.sqlite").exists());
        fs::remove_file(home.join("settings.json")).ok();
        let mut driver = Driver::inside(folder.path().to_owned());
        open_mode(&mut driver, "Archive");
        driver.see(&format!("{GAMES} games"));
        assert!(!home.join("archive.sqlite.new").exists());
    }
    println!("{cut_short} migrations were cut short");
}
