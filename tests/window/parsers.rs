//! Damaged files of every format. `GLASSBOX_CORPUS` names a folder of further files to open as they are.

#[path = "../fuzz/round_trip.rs"]
mod round_trip;

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Event, Key};
use glassbox_core::{OpenOptions, Pack};

use crate::driver::{Dice, Driver};
use crate::kills::files_in;

fn seeds() -> Vec<PathBuf> {
    let mut seeds = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("fuzz/seeds"));
    seeds.retain(|path| !path.parent().unwrap().ends_with("gomocup"));
    seeds.sort();
    seeds
}

fn damaged(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=dice.roll(3) {
        let (at, from) = (dice.roll(bytes.len()), dice.roll(bytes.len()));
        match dice.roll(5) {
            0 => bytes[at] = dice.roll(256) as u8,
            1 => bytes[at] = bytes[from],
            2 => bytes.insert(at, b"0123456789-"[dice.roll(11)]),
            3 => drop(bytes.splice(at..at, bytes[from..(from + 12).min(bytes.len())].to_vec())),
            _ => drop(bytes.drain(at.max(1)..(at + 1 + dice.roll(4)).min(bytes.len()))),
        }
    }
    bytes
}

#[test]
fn whatever_opens_can_be_saved_read_again_and_drawn() {
    let (mut dice, mut files) = (Dice(3), Vec::new());
    for seed in seeds() {
        let bytes = fs::read(&seed).unwrap();
        assert!(glassbox_core::open(&bytes, &OpenOptions::default()).is_ok(), "{seed:?}");
        files.extend((0..150).map(|_| damaged(&bytes, &mut dice)));
    }
    let corpus = std::env::var_os("GLASSBOX_CORPUS").map(|folder| files_in(Path::new(&folder)));
    let is_thorough = corpus.is_some();
    files.extend(corpus.into_iter().flatten().map(|path| fs::read(path).unwrap()));

    let opened =
        files.iter().filter_map(|bytes| glassbox_core::open(bytes, &OpenOptions::default()).ok());
    let mut levels: Vec<_> = opened
        .inspect(|opened| round_trip::check(&opened.pack))
        .flat_map(|opened| opened.pack.levels)
        .collect();
    levels.sort_by_cached_key(|level| (level.fingerprint(), level.moves.clone()));
    levels.dedup_by_key(|level| (level.fingerprint(), level.moves.clone()));
    assert!(levels.len() > 100, "only {} levels opened", levels.len());
    levels.truncate(if is_thorough { usize::MAX } else { 100 });
    println!("{} files held {} different levels", files.len(), levels.len());

    for some in levels.chunks(500) {
        let mut driver = Driver::new();
        // Damaged titles hold letters that only the system's fonts would have.
        driver.harness.ctx.set_missing_glyph_policy(egui::MissingGlyphPolicy::Tofu);
        driver.press(Key::F3);
        driver.send([Event::Paste(Pack::of(some.to_vec()).to_text())]);
        for (level, number) in some.iter().zip(1..) {
            driver.see(&format!("Editing level {number} of *"));
            driver.press(Key::F5);
            if level.dealt(0).replay("", 0).is_ok() {
                driver.see(&format!("Trying out level {number}"));
                driver.see("Back");
            } else {
                driver.wait_until("the refusal", |driver| !driver.shows("Trying out*"));
                assert!(!driver.shows("Back"), "level {number} is played, but breaks a rule");
            }
            driver.press(Key::Escape);
            driver.press(Key::PageDown);
        }
    }
}
