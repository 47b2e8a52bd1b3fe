//! Solutions, findings, variants and the pack as a whole.

use std::fs;

use egui::{Key, Modifiers, vec2};
use glassbox_core::Level;
use glassbox_core::triples::Triples;
use serde_json::json;

use crate::driver::Driver;

fn tilt(rows: &[&str]) -> String {
    format!(r#""game": "tilt", "board": {{"rows": {rows:?}, "walls": {{"up": 1, "left": 2}}}}"#)
}

#[test]
fn each_solution_is_stepped_through_and_earns_no_star() {
    let mut driver = Driver::editing(&[&tilt(&["1.", "2."])]);
    driver.see("2, proven");
    driver.see("Repeating U L wins it.");
    driver.click("Watch the solution");
    driver.see("Solution 1 of 2");
    driver.see("Won with move 2");
    assert!(!driver.shows("Solved!"));
    driver.press(Key::Home);
    driver.click("Next solution");
    driver.click("One move on");
    driver.see("After move 1 of 2");
    driver.harness.check_accessibility();
    driver.click("Pin this solution");
    driver.see("Your pinned line is not the only way.");
    assert_eq!(driver.level()["intended"], "L U");
}

#[test]
fn the_designer_hears_what_a_change_does_to_the_line_that_they_played() {
    let mut driver = Driver::editing(&[&tilt(&["12.", "..."])]);
    driver.press(Key::F5);
    driver.see("*0 moves*");
    driver.press(Key::ArrowUp);
    driver.press(Key::ArrowLeft);
    driver.click("Back to the editor");
    driver.click("Findings");
    driver.click("Pin the line that I played");
    driver.see("Your pinned line is the only solution.");
    driver.press(Key::Num5);
    driver.tap(1, 1);
    driver.see("Your pinned line no longer wins.");
    driver.click("Undo");
    driver.press(Key::E);
    driver.tap(1, 2);
    driver.see("A shortcut: 1, not your 2 moves.");
}

#[test]
fn a_variant_keeps_off_locked_cells_and_undo_takes_it_back() {
    let mut driver = Driver::editing(&[&tilt(&["12.", "...", "..."])]);
    driver.see("2, proven fewest");
    driver.click("Variants");
    driver.click("Par");
    driver.fill("Exact par", "4");
    driver.click("One solution only");
    driver.click("Lock cells");
    driver.stroke((1, 1), (1, 3));
    driver.click("Find variants");
    driver.see("*Undo takes it back.");
    driver.harness.check_accessibility();
    driver.click("Apply variant 1");
    driver.see("4, proven fewest");
    driver.see("1, proven");
    assert_eq!(driver.level()["board"]["rows"][0], "12.");
    driver.click("Undo");
    driver.see("Apply variant 1");
    assert_eq!(driver.level()["board"]["rows"], json!(["12.", "...", "..."]));
}

#[test]
fn the_overview_sorts_names_chapters_and_lists_what_is_wrong() {
    let lost = r#""game": "tilt", "board": {"rows": ["21"], "walls": {"left": 1, "right": 2}}"#;
    let turned = r#""game": "tilt", "board": {"rows": ["3", "4"], "walls": {"up": 4, "left": 3}}"#;
    let mut driver = Driver::editing(&[&tilt(&["12"]), lost, &tilt(&["1"]), &tilt(&["."]), turned]);
    driver.click("Overview");
    driver.see(
        "Not playable yet: level 4. Cannot be won: level 2. The same as an earlier level: level 5.",
    );
    driver.see("same as level 1");
    driver.wait_until("ratings", |driver| !driver.shows("*still to be measured*"));
    driver.harness.check_accessibility();
    driver.click("Level 4");
    driver.fill("Chapter", "Late");
    driver.click("Sort ▾");
    driver.click("By moves, within chapters");
    let pack = driver.save_as("sorted.glassbox");
    let summary = |level: &Level| (level.par, level.chapter_in("en").to_owned());
    let expected = [(Some(1), ""), (Some(2), ""), (None, ""), (Some(2), "Late"), (None, "Late")];
    assert_eq!(
        pack.levels.iter().map(summary).collect::<Vec<_>>(),
        expected.map(|(par, chapter)| (par, chapter.to_owned()))
    );
    driver.see("Saved sorted.glassbox. Not playable yet: level 5. Cannot be won: level 3.");
    driver.press(Key::Escape);
    driver.click("Level 3");
    driver.level();
    driver.see("Copied, but this level cannot be won.");
}

#[test]
fn a_board_is_resized_about_its_anchor_and_cropped() {
    let mut driver = Driver::editing(&[&tilt(&["1.", ".2"])]);
    driver.click("Keep the bottom right");
    driver.click("Width: more");
    driver.click("Keep the middle");
    driver.fill("Height", "4");
    assert_eq!(driver.level()["board"]["rows"], json!(["...", ".1.", "..2", "..."]));
    driver.click("Crop");
    assert_eq!(driver.level()["board"]["rows"], json!(["1.", ".2"]));
    driver.press(Key::S);
    driver.stroke((1, 1), (1, 2));
    driver.click("Crop");
    assert_eq!(driver.level()["board"]["rows"], json!(["1."]));
}

#[test]
fn a_heap_is_drawn_on_a_steady_table_and_dealt_the_kinds_asked_for() {
    let mut driver = Driver::editing(&[r#""game": "triples", "board": {"tiles": []}"#]);
    let places = |driver: &mut Driver| [driver.see("Row 1, column 1:"), driver.see("Tray slots")];
    let before = places(&mut driver);
    driver.press(Key::R);
    driver.stroke((1, 1), (3, 17));
    driver.see("That is for one deal");
    assert_eq!(places(&mut driver), before);
    driver.fill("Kinds dealt", "2");
    driver.click("Deal fruit onto 18 tiles");
    driver.wait_until("fruit", |driver| {
        driver.shows("Winnable") && !driver.shows("*one deal*") && !driver.shows("Working*")
    });
    let pack = driver.save_as("heap.glassbox");
    let mut kinds: Vec<u8> =
        Triples::board_in(&pack.levels[0].board).unwrap().tiles.iter().map(|it| it.kind).collect();
    kinds.sort_unstable();
    kinds.dedup();
    assert!(kinds.len() == 2 && kinds[0] != 0, "{kinds:?}");
}

#[test]
fn a_heap_opens_whole_and_its_top_tile_is_painted() {
    let heap = r#""game": "triples", "board": {"tiles": [[0,0,1,2], [0,0,2,2], [0,0,3,2]]}"#;
    let mut driver = Driver::editing(&[heap]);
    driver.see("Every layer shows*");
    driver.click("strawberry");
    driver.tap(9, 9);
    assert_eq!(driver.level()["board"]["tiles"], json!([[0, 0, 1, 2], [0, 0, 2, 2], [0, 0, 3, 1]]));
}

#[test]
fn a_pack_that_was_opened_to_play_is_there_to_edit() {
    let mut driver = Driver::new();
    let path = driver.path("mine.glassbox");
    let level = tilt(&["12"]);
    fs::write(&path, format!(r#"{{"glassbox": 1, "levels": [{{"title": "Mine", {level}}}]}}"#))
        .unwrap();
    driver.app().open_path(&path);
    driver.see("*Mine");
    driver.press(Key::F3);
    driver.see("saved in mine.glassbox");
    driver.harness.set_size(vec2(1280.0, 1000.0));
    driver.fill("A tip for the player", "Up first");
    driver.press_with(Modifiers::COMMAND, Key::S);
    driver.wait_until("the tip", |_| fs::read_to_string(&path).unwrap().contains(r#""Up first""#));
}

#[test]
fn the_overview_names_the_levels_whose_pinned_line_is_broken() {
    let pinned = |rows, line| format!(r#"{}, "intended": "{line}""#, tilt(rows));
    let mut driver = Driver::editing(&[
        &pinned(&["12"], "U L"),
        &pinned(&["1.", ".2"], "D R"),
        &pinned(&["1"], "L"),
    ]);
    driver.click("Overview");
    driver.see("The pinned line no longer wins: levels 2, 3.");
}

#[test]
fn a_deal_that_misses_its_difficulty_says_so() {
    let row = r#""game": "triples", "board": {"tiles": [[0,0,1,1], [8,0,1,1], [16,0,1,1]]}"#;
    let mut driver = Driver::editing(&[row]);
    driver.fill("Deal: aim for", "5");
    driver.click("Deal fruit onto 3 tiles");
    driver.see("This came out at difficulty 1, not 5.");
}

#[test]
fn net_ids_mean_what_they_mean_in_net() {
    let mut driver = Driver::new();
    driver.press(Key::F3);
    driver.send([egui::Event::Paste("3x3:35ca0a202\n5x5:229a86df12137573fd9a43884".to_owned())]);
    driver.see("1, proven fewest");
    driver.press(Key::PageDown);
    driver.see("25, proven fewest");
    driver.see("2, proven");
}
