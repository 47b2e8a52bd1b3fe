//! Killing the app while it saves. `GLASSBOX_KILLS` sets how often.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use egui::{Event, Key, Modifiers};
use glassbox_core::Pack;

use crate::driver::{Dice, Driver, count_from};
use crate::edit::open;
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
        let mut victim = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", "kills::a_kill_leaves_every_file_whole", "--nocapture"])
            .env(FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut said = BufReader::new(victim.stdout.take().unwrap()).lines();
        let has_saved = said.any(|line| line.unwrap().ends_with("saving"));
        std::thread::sleep(Duration::from_micros(dice.roll(500_000) as u64));
        victim.kill().unwrap();
        victim.wait().unwrap();
        assert!(has_saved);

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
                "tmp" => torn += usize::from(fs::remove_file(path).is_ok()),
                other => assert_eq!(other, "lock"),
            }
        }
    }
    println!("{kills} kills, of which {torn} cut a write short");
}
