//! The question of a record's rule, and puzzles that have a goal.

use egui::{Event, Key};
use serde_json::json;

use crate::driver::Driver;
use crate::gomoku_games::place;

const NO_RULE: &str = r#"{"glassbox": 1, "levels": [{"game": "gomoku", "title": "Unruled",
    "board": {"rule_unknown": true, "black": ["f8", "g8", "h9", "h10"], "goal": "win"}}]}"#;
const BY_FOURS: &str = r#""game": "gomoku",
    "board": {"black": ["f8", "g8", "h8", "i9", "i10"], "white": ["e8"], "goal": "fours"}"#;

#[test]
fn a_level_with_no_rule_opens_only_after_the_question_and_the_answer_is_offered_again() {
    let mut driver = Driver::new();
    driver.send([Event::Paste(NO_RULE.to_owned())]);
    driver.see("Which rule?");
    driver.press(Key::Escape);
    driver.wait_until_idle();
    assert!(!driver.shows("*Unruled*"));

    driver.send([Event::Paste(NO_RULE.to_owned())]);
    driver.click("Standard");
    driver.see("Standard · Black to play and win");

    let mut driver = driver.restart();
    driver.send([Event::Paste(NO_RULE.replace("\"win\"", "\"fours\""))]);
    driver.see("Which rule?");
    driver.steps(2);
    driver.press(Key::Enter);
    driver.see("Standard · Black to win with a four on every move");
}

#[test]
fn the_editor_asks_for_the_rule_of_a_record_too() {
    let mut driver = Driver::editing(&[BY_FOURS]);
    driver.send([Event::Paste("(;AB[hh][ih]AW[hg])".to_owned())]);
    driver.see("Which rule?");
}

#[test]
fn a_puzzle_of_fours_is_lost_by_any_other_move_and_won_by_its_hints() {
    let mut driver = Driver::new();
    driver.paste_level(BY_FOURS);
    place(&mut driver, "i11");
    driver.see("*That move made no four*");
    driver.click("Restart");
    place(&mut driver, "j8");
    driver.see("After j8 there is no win by fours.");
    driver.click("Restart");
    driver.press(Key::H);
    driver.wait_until_idle();
    driver.press(Key::H);
    driver.press(Key::H);
    driver.see("i8:*");
    driver.click("Show me");
    driver.see("Solved*");
}

#[test]
fn the_editor_sets_a_goal_with_or_without_a_limit() {
    let mut driver = Driver::editing(&[BY_FOURS]);
    for (control, expected) in [
        ("Limit the moves", json!(["fours", 3])),
        ("Any win", json!([null, 3])),
        ("Limit the moves", json!(["win", null])),
        ("A puzzle", json!([null, null])),
    ] {
        driver.click(control);
        let board = &driver.level()["board"];
        assert_eq!(json!([board["goal"], board["win_in"]]), expected);
    }
}
