//! Ways in which work could be lost, or the wrong work kept.

use std::fs;

use egui::{Key, Modifiers};

use crate::driver::Driver;
use crate::edit::open;
use crate::input::TWO_TURNS;
use crate::play::{campaign, click_out, go_to};

#[test]
fn a_save_holds_the_game_that_was_in_view_when_it_was_asked_for() {
    let mut driver = Driver::new();
    driver.paste_level(TWO_TURNS);
    driver.press_with(Modifiers::COMMAND, Key::S);
    let other = driver.path("other.glassbox");
    fs::write(
        &other,
        r#"{"glassbox": 1, "levels": [{"title": "Other", "game": "gomoku", "board": {}}]}"#,
    )
    .unwrap();
    driver.app().open_path(&other);
    driver.see("other, 0/1");
    driver.choose_file(&driver.path("saved.glassbox"));
    driver.see("Saved saved.glassbox");
    let saved = open(&fs::read(driver.path("saved.glassbox")).unwrap());
    assert_eq!(
        (saved.levels[0].board.game(), saved.levels[0].title.as_str()),
        ("garden", "Pasted")
    );
}

#[test]
fn a_run_in_progress_ends_only_when_the_player_says_so() {
    let mut driver = Driver::new();
    go_to(&mut driver, "triples");
    for name in ["Levels", "Classic", "free", "Levels", "New game of Classic…"] {
        driver.click(name);
    }
    driver.press(Key::Enter);
    driver.see("Give up the game in progress?");
    driver.press(Key::Enter);
    driver.click("Continue the last");
    driver.see("1 move");
    for name in ["More", "Start a new one"] {
        driver.click(name);
    }
    driver.see("Give up the game in progress?");
    driver.press(Key::Enter);
    driver.see("1 move");
    for name in ["More", "Start a new one", "Give it up"] {
        driver.click(name);
    }
    driver.see("0 moves");
}

#[test]
fn the_key_that_ends_typing_does_not_reach_the_board() {
    let mut driver = Driver::editing(&[
        r#""game": "tilt", "board": {"rows": ["1..", "..."], "walls": {"up": 1}}"#,
    ]);
    for field in ["Pack title", "Level title"] {
        driver.fill(field, "Words");
    }
    assert_eq!(driver.level()["board"]["rows"], serde_json::json!(["1..", "..."]));
}

#[test]
fn progress_that_could_not_be_written_is_written_once_it_can_be() {
    let mut driver = Driver::new().restart_after(|home| {
        fs::remove_dir_all(home).unwrap();
        fs::write(home, "a file in the folder's place").unwrap();
    });
    click_out(&mut driver, &campaign("garden")[0]);
    driver.see("Solved!");
    driver.app().finish();
    fs::remove_file(driver.home()).unwrap();
    driver.restart().see("Garden, 1/*");
}

#[test]
fn two_windows_keep_each_others_settings() {
    let mut first = Driver::new();
    let mut second = first.second_window();
    for name in ["Settings", "Dark", "Close"] {
        first.click(name);
    }
    first.app().finish();
    second.press(Key::F8);
    drop(second);
    let stored = fs::read(first.home().join("settings.json")).unwrap();
    let stored: serde_json::Value = serde_json::from_slice(&stored).unwrap();
    assert_eq!((&stored["theme"], &stored["muted"]), (&"dark".into(), &true.into()));
}

#[test]
fn of_two_stacked_dialogs_the_upper_takes_return_and_then_the_lower() {
    let mut driver = Driver::new();
    driver.press(Key::F3);
    driver.click("Tilt: Blank");
    driver.press_with(Modifiers::COMMAND, Key::N);
    driver.see("Save your changes?");
    let absent = driver.path("absent");
    driver.app().open_path(&absent);
    driver.see("Could not open absent");
    driver.press(Key::Enter);
    driver.steps(2);
    assert!(!driver.shows("Could not open*") && driver.shows("Save your changes?"));
    driver.press(Key::Enter);
    driver.wait_until("a file dialog", |driver| driver.has_file_dialog());
}
