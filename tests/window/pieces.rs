//! The special pieces in the window: played, named, drawn and edited.

use egui::{Event, Key};
use glassbox::i18n::Language;
use glassbox_core::{Level, Pack};
use serde_json::json;

use crate::driver::{Driver, TODAY};
use crate::edit::open;
use crate::gomoku_games::click_all;
use crate::play::{campaign, click_out};

fn shipped(game: &str, id: &str) -> Level {
    campaign(game).into_iter().find(|level| level.id.as_deref() == Some(id)).unwrap()
}

fn paste(driver: &mut Driver, level: &Level) {
    driver.send([Event::Paste(Pack::of(vec![level.clone()]).to_text())]);
    driver.see(level.title_in(glassbox::i18n::language().tag()));
}

#[test]
fn the_first_level_of_each_piece_is_won_in_a_small_chinese_window() {
    let mut driver = Driver::with(Language::Chinese, [420.0, 700.0]);
    let mut met = Vec::new();
    for level in ["garden", "tilt", "triples"].into_iter().flat_map(campaign) {
        let pieces = level.board.special_pieces();
        if !pieces.iter().all(|piece| met.contains(piece)) {
            met.extend(pieces);
            paste(&mut driver, &level);
            driver.harness.check_accessibility();
            click_out(&mut driver, &level);
            driver.see("3 颗星");
        }
    }
    assert_eq!(met.iter().collect::<std::collections::BTreeSet<_>>().len(), 8);
}

#[test]
fn what_keeps_a_level_from_being_won_is_said() {
    let mut driver = Driver::new();
    paste(&mut driver, &shipped("garden", "muddy-waters"));
    driver.see("the waters mix*");
    paste(&mut driver, &shipped("garden", "too-much-of-a-good-thing"));
    driver.see("a cactus is wet*");
    paste(&mut driver, &shipped("triples", "first-frost"));
    driver.click("*frozen for one more triple");
    driver.see("That tile is frozen for one more triple.");
    driver.paste_level(r#""game": "triples", "board": {"tiles": [[0,0,1,1],[8,0,1,1],[16,0,1,1],[0,8,1,2],[8,8,1,2],[16,8,1,2]], "orders": [2]}"#);
    click_all(&mut driver, &["Tile 0:", "Tile 1:", "Tile 2:"]);
    assert!(driver.shows("*waiting for its order") && driver.shows("Orders: *"));
}

#[test]
fn a_daily_puzzle_of_february_2027_has_its_weekdays_piece() {
    TODAY.set(jiff::civil::date(2027, 2, 2));
    let mut driver = Driver::new();
    click_all(&mut driver, &["Home", "Today's Garden*", "More", "Copy the level"]);
    assert_eq!(
        open(driver.copied.take().unwrap().as_bytes()).levels[0].board.special_pieces(),
        ["cactus"]
    );
}

#[test]
fn gates_and_a_pinned_line_turn_with_the_board() {
    let mut driver = Driver::editing(&[
        r#""game": "tilt", "intended": "U", "board": {"rows": ["...", "1.."], "walls": {"up": 1}}"#,
    ]);
    driver.click("Gate");
    driver.tap(1, 1);
    driver.click("Crate");
    driver.tap(2, 3);
    driver.click("Rotate");
    let level = driver.level();
    assert_eq!(
        [&level["board"]["rows"], &level["board"]["gates"], &level["intended"]],
        [&json!(["1.", "..", "x."]), &json!({"right": [0]}), &json!("R")]
    );
}

#[test]
fn a_garden_is_drawn_on_while_it_shows_solved_and_stays_scrambled() {
    let mut driver = Driver::editing(&[
        r#""game": "garden", "board": {"tiles": ["╶│╴", "..."], "sources": [[0, 0]], "trees": [[2, 0]]}"#,
    ]);
    driver.click("Show it solved");
    driver.wait_until_idle();
    driver.click("Channel");
    driver.stroke((1, 2), (2, 2));
    driver.click("Blossom tree");
    driver.tap(2, 2);
    let board = &driver.level()["board"];
    assert_eq!(
        [&board["tiles"], &board["trees"]],
        [&json!(["╶├╴", ".╵."]), &json!([[2, 0], [1, 1, 2]])]
    );
    driver.see("*gives the water that the tree*");
    driver.click("Rotate");
    assert_eq!(driver.level()["board"]["tiles"], json!([".╷", "╶┬", ".╵"]));
}

#[test]
fn ice_stays_on_its_tile_when_another_goes_and_fruit_can_be_ordered() {
    let mut driver = Driver::editing(&[
        r#""game": "triples", "board": {"tiles": [[0,0,1,1],[16,0,1,1],[32,0,1,1]], "ice": [[2, 3]]}"#,
    ]);
    driver.press(Key::Num3);
    driver.click("Order: *");
    driver.press(Key::E);
    driver.tap(9, 9);
    let board = &driver.level()["board"];
    assert_eq!([&board["ice"], &board["orders"]], [&json!([[1, 3]]), &json!([1])]);
}

#[test]
fn a_chapter_is_renamed_from_any_of_its_levels_and_locks_are_saved() {
    let level =
        r#""game": "tilt", "chapter": "Old", "board": {"rows": ["..", "1."], "walls": {"up": 1}}"#;
    let mut driver = Driver::editing(&[level; 3]);
    driver.click("3. *");
    driver.press(Key::K);
    driver.tap(1, 2);
    click_all(&mut driver, &["Overview", "Level 3"]);
    driver.fill("Chapter", "New");
    let pack = driver.save_as("locked.glassbox");
    assert!(pack.levels.iter().all(|level| level.chapter_in("en") == "New"));
    assert_eq!(pack.levels[2].extra["locked"], json!([[1, 0]]));
}

#[cfg(target_os = "linux")]
#[test]
fn the_pieces_look_as_they_did() {
    let mut driver = Driver::with_screen_of(Language::English, [420.0, 700.0]);
    for (game, id) in
        [("garden", "the-water-works"), ("tilt", "dock-hands"), ("triples", "cold-counter")]
    {
        paste(&mut driver, &shipped(game, id));
        driver.wait_until_idle();
        driver.snapshot(&format!("pieces-{game}"));
    }
}
