//! What survives a restart.

use std::fs;

use egui::Key;

use crate::driver::Driver;
use crate::play::{campaign, click_out, go_to};

#[test]
fn settings_progress_and_every_game_in_progress_survive_a_restart() {
    let mut driver = Driver::new();
    click_out(&mut driver, &campaign("garden")[0]);
    driver.click("Next level");
    driver.click("Row 1, column 1");
    go_to(&mut driver, "triples");
    driver.click("Levels");
    driver.click("Classic");
    driver.click("*, free");
    let in_tray = |driver: &Driver| {
        driver
            .names()
            .into_iter()
            .map(|(name, _)| name)
            .filter(|name| name.starts_with("Tile "))
            .collect::<Vec<_>>()
    };
    let tiles = in_tray(&driver);
    for name in ["Settings", "Dark", "Close"] {
        driver.click(name);
    }

    let mut driver = driver.restart();
    driver.see("round 1 of 4");
    assert_eq!(in_tray(&driver), tiles, "the same deal, with the same tile taken");
    assert_eq!(driver.harness.ctx.theme(), egui::Theme::Dark);
    driver.click("Garden, 1/*");
    driver.click("Continue");
    driver.see(&campaign("garden")[1].title);
    driver.see("1 move");
    driver.click("Undo");
    driver.see("0 moves");
    driver.click("简体中文");
    driver.restart().see("撤销");
}

#[test]
fn a_hint_still_counts_after_a_restart() {
    let mut driver = Driver::new();
    for _ in 0..3 {
        driver.press(Key::H);
    }
    driver.see("Show me");
    let mut driver = driver.restart();
    click_out(&mut driver, &campaign("garden")[0]);
    driver.see("1 star");
}

#[test]
fn a_damaged_progress_file_is_set_aside() {
    let mut driver = Driver::new().restart_after(|home| {
        fs::write(home.join("progress.json"), "{\"version\": 1, \"lev").unwrap()
    });
    driver.see("*progress.json.damaged-1");
    driver.click("OK");
    click_out(&mut driver, &campaign("garden")[0]);
    let mut driver = driver.restart();
    driver.see("Garden, 1/*");
    assert_eq!(
        fs::read_to_string(driver.home().join("progress.json.damaged-1")).unwrap(),
        "{\"version\": 1, \"lev"
    );
}

#[test]
fn two_windows_keep_each_others_progress() {
    let mut first = Driver::new();
    let mut second = first.second_window();
    click_out(&mut first, &campaign("garden")[0]);
    go_to(&mut second, "tilt");
    click_out(&mut second, &campaign("tilt")[0]);
    drop(second);
    let third = first.restart();
    assert!(third.shows("*Garden, 1/*") && third.shows("Tilt, 1/*"));
}

#[test]
fn a_home_that_cannot_be_written_gets_a_message_and_play_goes_on() {
    let mut driver = Driver::new().restart_after(|home| {
        fs::remove_dir_all(home).unwrap();
        fs::write(home, "a file in the folder's place").unwrap();
    });
    driver.see(crate::club_safety::NOT_SAVED);
    click_out(&mut driver, &campaign("garden")[0]);
    driver.see("Solved!");
}

#[test]
fn version_1_files_open_whole() {
    let mut driver = Driver::new().restart_after(|home| {
        fs::write(home.join("settings.json"), include_str!("../fixtures/version-1/settings.json"))
            .unwrap();
        fs::write(home.join("progress.json"), include_str!("../fixtures/version-1/progress.json"))
            .unwrap();
    });
    driver.see("花园灌溉, 1/*");
    driver.see("方块消除, 1/*");
    driver.see(
        campaign("tilt")
            .iter()
            .find(|level| level.id.as_deref() == Some("portrait"))
            .unwrap()
            .title_in("zh-CN"),
    );
    driver.send([egui::Event::Paste(
        include_str!("../fixtures/version-1/saved-game.glassbox").to_owned(),
    )]);
    driver.see("第 1 行第 2 列：右, 左, 已钉住");
    driver.press(Key::ArrowRight);
    driver.press(Key::ArrowRight);
    driver.press(Key::Q);
    driver.see("1 颗星");

    driver.app().finish();
    let read = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let stored = read(&fs::read_to_string(driver.home().join("settings.json")).unwrap());
    for (name, value) in
        read(include_str!("../fixtures/version-1/settings.json")).as_object().unwrap()
    {
        assert!(
            ["shelf", "places"].contains(&name.as_str()) || stored[name] == *value,
            "{name} was not kept"
        );
    }
}
