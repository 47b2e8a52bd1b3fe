//! Mouse, touch and keyboard, and the ways in which similar games have mishandled them.

use egui::{Key, Modifiers, PointerButton, vec2};
use glassbox::i18n::Language;

use crate::driver::{Driver, click_events, key_events};

pub const STACKED: &str =
    r#""game": "triples", "board": {"tiles": [[0, 0, 1, 1], [4, 4, 2, 1], [16, 0, 1, 1]]}"#;
pub const TWO_TURNS: &str =
    r#""game": "garden", "board": {"tiles": ["╶│╵"], "sources": [[0, 0]], "trees": [[2, 0]]}"#;
const CORNERS: &str =
    r#""game": "tilt", "board": {"rows": ["1..", "...", "..2"], "walls": {"down": 1, "left": 2}}"#;

#[test]
fn clicks_in_one_frame_all_count() {
    let mut driver = Driver::new();
    driver.paste_level(TWO_TURNS);
    let at = driver.see("Row 1, column 3").center();
    driver.send(std::iter::repeat_n(click_events(at, PointerButton::Primary), 5).flatten());
    driver.send(click_events(at, PointerButton::Primary));
    driver.see("6 moves");
    driver.see("Row 1, column 3: down");
}

#[test]
fn keys_during_an_animation_all_count_in_their_order() {
    let mut driver = Driver::new();
    driver.paste_level(CORNERS);
    driver.send(
        [Key::ArrowRight, Key::U, Key::ArrowUp]
            .into_iter()
            .flat_map(|key| key_events(Modifiers::NONE, key)),
    );
    driver.send(
        [Key::ArrowDown, Key::ArrowLeft]
            .into_iter()
            .flat_map(|key| key_events(Modifiers::NONE, key)),
    );
    driver.see("0 blocks left  ·  3 moves");
}

#[test]
fn a_tile_that_a_click_has_just_freed_can_be_taken_in_the_same_frame() {
    let mut driver = Driver::new();
    driver.paste_level(STACKED);
    let places = [
        driver.see("Tile 1:").center(),
        driver.see("Tile 0:").min + vec2(8.0, 8.0),
        driver.see("Tile 2:").center(),
    ];
    driver.send(places.into_iter().flat_map(|at| click_events(at, PointerButton::Primary)));
    driver.see("Solved!");
}

#[test]
fn a_tile_that_an_undo_covers_again_ignores_clicks() {
    let mut driver = Driver::new();
    driver.paste_level(STACKED);
    let corner = driver.see("Tile 0:").min + vec2(8.0, 8.0);
    driver.click("Tile 1:");
    driver.see("Tile 0: strawberry, free");
    driver.send(
        key_events(Modifiers::COMMAND, Key::Z)
            .into_iter()
            .chain(click_events(corner, PointerButton::Primary)),
    );
    driver.click_at(corner, PointerButton::Primary);
    assert!(driver.shows("*Tile 0: strawberry, covered*") && driver.shows("0 moves"));
}

#[test]
fn a_swipe_tilts() {
    let mut driver = Driver::new();
    driver.paste_level(CORNERS);
    let middle = driver.see("Row 2, column 2").center();
    driver.drag(middle, middle + vec2(10.0, 90.0));
    driver.drag(middle, middle + vec2(-90.0, 10.0));
    driver.see("Solved!");
}

#[test]
fn a_held_finger_turns_a_tile_back() {
    let mut driver = Driver::new();
    driver.paste_level(TWO_TURNS);
    let pos = driver.see("Row 1, column 3").center();
    let touch = |phase| egui::Event::Touch {
        device_id: egui::TouchDeviceId(1),
        id: egui::TouchId(1),
        phase,
        pos,
        force: None,
    };
    let [arrive, press, release] = click_events(pos, PointerButton::Primary);
    driver.send([touch(egui::TouchPhase::Start), arrive, press]);
    driver.steps(12);
    driver.send([touch(egui::TouchPhase::End), release]);
    driver.see("Row 1, column 3: left");
}

#[test]
fn the_keyboard_alone_wins_and_a_pinned_tile_stays() {
    let mut driver = Driver::new();
    driver.paste_level(TWO_TURNS);
    for key in [Key::ArrowRight, Key::Space, Key::P, Key::Space] {
        driver.press(key);
    }
    driver.see("That tile is pinned");
    driver.press(Key::ArrowRight);
    driver.press(Key::Q);
    driver.see("3 stars");
    driver.press(Key::Enter);
    driver.see("That was the last level");
}

#[test]
fn a_dialog_keeps_clicks_and_keys_from_the_board() {
    let mut driver = Driver::new();
    driver.paste_level(CORNERS);
    let wall = driver.see("Tilt down").center();
    driver.click("Settings");
    driver.press(Key::S);
    driver.click_at(wall, PointerButton::Primary);
    driver.see("2 blocks left  ·  0 moves");
}

#[test]
fn an_idle_window_asks_for_no_frames() {
    let mut driver = Driver::new();
    driver.paste_level(STACKED);
    driver.click("Tile 1:");
    driver.send([egui::Event::PointerGone]);
    driver.wait_until_idle();
}

#[test]
fn an_open_menu_keeps_keys_from_the_board() {
    let mut driver = Driver::new();
    driver.paste_level(CORNERS);
    driver.click("More");
    driver.see("Copy the level");
    driver.press(Key::G);
    driver.press(Key::L);
    driver.press(Key::Escape);
    driver.steps(2);
    assert!(!driver.shows("*Copy the level*") && !driver.shows("*Stop*"));
    driver.see("2 blocks left  ·  0 moves");
}

#[test]
fn the_list_of_levels_opens_by_keyboard_at_the_current_level() {
    let mut driver = Driver::new();
    driver.press(Key::L);
    driver.see("1. First drop");
    driver.press(Key::ArrowRight);
    driver.steps(2);
    driver.press(Key::Enter);
    driver.see("Garden · level 2");
}

#[test]
fn help_scrolls_by_keyboard() {
    let mut driver = Driver::with(Language::English, [420.0, 560.0]);
    driver.press(Key::F3);
    driver.press(Key::F1);
    let before = driver.see("Move between controls").top();
    driver.press(Key::PageDown);
    driver.wait_until("the page to move", |driver| {
        driver.see("Move between controls").top() < before - 100.0
    });
}

#[test]
fn plus_zooms_where_it_is_typed_with_shift() {
    let mut driver = Driver::new();
    let row = format!(r#""{}""#, "┐".repeat(40));
    let tiles = vec![row; 40].join(",");
    driver.paste_level(&format!(r#""game": "garden", "board": {{"tiles": [{tiles}], "sources": [[0, 0]], "trees": [[9, 9]]}}"#));
    assert!(!driver.shows("Zoom out"));
    driver.press_with(Modifiers::SHIFT, Key::Plus);
    driver.see("Zoom out");
}
