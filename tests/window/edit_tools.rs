//! What each drawing tool does to a board.

use egui::{Event, Key, Modifiers, PointerButton, vec2};
use serde_json::{Value, json};

use crate::driver::Driver;

fn tilt(rows: &[&str]) -> String {
    format!(r#""game": "tilt", "board": {{"rows": {rows:?}, "walls": {{"up": 1, "left": 2}}}}"#)
}

fn rows(driver: &mut Driver) -> Value {
    driver.level()["board"]["rows"].take()
}

#[test]
fn line_rectangle_fill_pick_and_erase() {
    let mut driver = Driver::editing(&[&tilt(&["...."; 4])]);
    driver.press(Key::L);
    driver.stroke((1, 1), (4, 4));
    [Key::R, Key::Num5].into_iter().for_each(|key| driver.press(key));
    driver.stroke((4, 2), (3, 1));
    [Key::F, Key::Num2].into_iter().for_each(|key| driver.press(key));
    driver.tap(1, 4);
    assert_eq!(rows(&mut driver), json!(["1222", ".122", "##12", "##.1"]));
    driver.press(Key::I);
    driver.tap(3, 1);
    driver.tap(1, 4);
    driver.press(Key::E);
    driver.stroke((1, 1), (1, 2));
    assert_eq!(rows(&mut driver), json!(["..2#", ".122", "##12", "##.1"]));
}

#[test]
fn a_mirrored_stroke_is_one_step() {
    let mut driver = Driver::editing(&[&tilt(&["....."; 3])]);
    (0..3).for_each(|_| driver.press(Key::M));
    driver.stroke((1, 1), (1, 2));
    assert_eq!(rows(&mut driver), json!(["11.11", ".....", "11.11"]));
    driver.click("Undo");
    assert_eq!(rows(&mut driver), json!([".....", ".....", "....."]));
}

#[test]
fn turning_a_tilt_level_takes_its_walls_along() {
    let mut driver = Driver::editing(&[&tilt(&["1..", "2.."])]);
    driver.press(Key::T);
    let walls =
        |up, down, left, right| json!({"up": up, "down": down, "left": left, "right": right});
    assert_eq!(
        driver.level()["board"],
        json!({"rows": ["21", "..", ".."], "walls": walls(Some(2), None, None, Some(1))})
    );
    [Key::H, Key::V].into_iter().for_each(|key| driver.press(key));
    assert_eq!(
        driver.level()["board"],
        json!({"rows": ["..", "..", "12"], "walls": walls(None, Some(2), Some(1), None)})
    );
}

#[test]
fn a_selection_floats_over_what_it_passes_and_pastes_into_another_level() {
    let mut driver = Driver::editing(&[&tilt(&["12.#.", "....."]), &tilt(&["...", "..."])]);
    driver.press(Key::S);
    driver.stroke((1, 1), (1, 2));
    driver.stroke((1, 1), (1, 3));
    driver.press(Key::ArrowDown);
    driver.send([Event::Copy]);
    let clipboard = driver.copied.take().unwrap();
    assert_eq!(rows(&mut driver), json!(["...#.", "..12."]));
    driver.press(Key::PageDown);
    driver.send([Event::Paste(clipboard)]);
    assert_eq!(rows(&mut driver), json!(["...", ".12"]));
}

#[test]
fn a_garden_is_drawn_by_keyboard_alone() {
    let mut driver =
        Driver::editing(&[r#""game": "garden", "board": {"tiles": ["...", "...", "..."]}"#]);
    [Key::Num2, Key::Space, Key::Num1].into_iter().for_each(|key| driver.press(key));
    [Key::ArrowRight, Key::ArrowUp]
        .into_iter()
        .for_each(|key| driver.press_with(Modifiers::SHIFT, key));
    [Key::Num3, Key::Space].into_iter().for_each(|key| driver.press(key));
    assert_eq!(
        driver.level()["board"],
        json!({"tiles": ["..╷", ".╶┘", "..."], "sources": [[1, 1]], "trees": [[2, 0]]})
    );
}

#[test]
fn fences_and_channels_turn_with_their_garden() {
    let mut driver = Driver::editing(&[
        r#""game": "garden", "board": {"tiles": ["╶┐.", "..."], "sources": [[0, 0]]}"#,
    ]);
    driver.click("Fence");
    let east_edge = driver.see("Row 1, column 2:").right_center() - vec2(4.0, 0.0);
    driver.click_at(east_edge, PointerButton::Primary);
    driver.press(Key::T);
    assert_eq!(
        driver.level()["board"],
        json!({"tiles": [".╷", ".┘", ".."], "sources": [[1, 0]], "fences": [[1, 1, "south"]]})
    );
}

#[test]
fn a_scramble_is_never_already_won() {
    // Half of this garden's scrambles would be.
    let mut driver = Driver::editing(&[
        r#""game": "garden", "board": {"tiles": ["╶─╴"], "sources": [[0, 0]], "trees": [[2, 0]], "fixed": [[0, 0], [2, 0]]}"#,
    ]);
    for _ in 0..6 {
        driver.click("Scramble");
        driver.see("Winnable");
        assert_eq!(driver.level()["board"]["tiles"], json!(["╶│╴"]));
        driver.click("Undo");
        driver.see("Press Scramble*");
    }
}

#[test]
fn triples_tiles_go_on_the_chosen_layer_at_half_steps() {
    let mut driver = Driver::editing(&[r#""game": "triples", "board": {"tiles": [[0, 0, 1, 2]]}"#]);
    driver.click("strawberry");
    driver.tap(9, 9);
    driver.press(Key::CloseBracket);
    driver.stroke((10, 10), (10, 12));
    assert_eq!(
        driver.level()["board"]["tiles"],
        json!([[0, 0, 1, 1], [4, 4, 2, 1], [12, 4, 2, 1]])
    );
    driver.click("Side pile");
    driver.tap(13, 3);
    let board = driver.level()["board"].take();
    assert_eq!(
        (&board["tiles"][3], &board["tiles"][8]),
        (&json!([-24, 16, 2, 0]), &json!([-19, 16, 7, 0]))
    );
    assert_eq!(board["deal"], json!({"1": 1, "2": 1}));
    driver.see("That is for one deal");
}

#[test]
fn a_gomoku_verdict_follows_the_side_to_move() {
    let mut driver = Driver::editing(&[
        r#""game": "gomoku", "board": {"black": ["g8", "h8", "i8"], "win_in": 2}"#,
    ]);
    driver.see("Winnable");
    driver.click("White to move");
    driver.see("No win in 2");
    driver.fill("Board size", "9");
    assert_eq!(driver.level()["board"]["black"], json!(["d5", "e5", "f5"]));
}

#[test]
fn a_colour_is_changed_in_the_palette() {
    let mut driver = Driver::editing(&[&tilt(&["12"])]);
    driver.click("Change the colour: square");
    driver.click("#8d68cf");
    driver.harness.check_accessibility();
    driver.press(Key::Escape);
    assert_eq!(driver.level()["board"]["palette"][1], "#8d68cf");
}
