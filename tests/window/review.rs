//! Gomoku's analysis board, archive and training.

use egui::{Event, Key};
use serde_json::json;

use crate::driver::Driver;
use crate::gomoku_games::{click_all, open_mode, place};

/// White leaves an open three alone with a15, and Black wins.
const LOST_BY_A15: &str = "c1 h8 d1 h9 e1 a15 f1 g1 b1";
const COLLECTION: &str = "(;GM[4]SZ[15]PB[North]PW[South]RE[B+R];B[hh];W[hg];B[aa])
    (;GM[4]SZ[15]PB[East]PW[West]RE[W+R];B[hh];W[gh];B[oo])
    (;GM[4]SZ[15]PB[East]PW[North]RE[0];B[hh];W[ig])";

/// A text that names no rule is said to be freestyle.
pub fn pasted(text: &str) -> Driver {
    let mut driver = Driver::new();
    driver.send([Event::Paste(text.to_owned())]);
    if !text.contains("RU[") && !text.contains("glassbox") {
        driver.click("Freestyle");
    }
    driver
}

/// As [`pasted`], with the record put in the archive.
pub fn kept(text: &str) -> Driver {
    let mut driver = pasted(text);
    click_all(&mut driver, &["Study", "Keep in the archive", "Moves"]);
    driver
}

pub fn save(driver: &mut Driver, format: &str, name: &str) -> Vec<u8> {
    click_all(driver, &["More", &format!("Save as {format}…")]);
    driver.choose_file(&driver.path(name));
    driver.see(&format!("Saved {name}"));
    std::fs::read(driver.path(name)).unwrap()
}

#[test]
fn notes_survive_a_restart_and_a_second_opening_and_are_saved_with_the_headers() {
    let record = "(;GM[4]SZ[15]RU[Soosyrv-8]EV[Club night]PB[North];B[hh];W[hg]TR[hh];B[ih])";
    let mut driver = pasted(record);
    driver.see("3. i8");
    driver.press(Key::ArrowLeft);
    place(&mut driver, "k8");
    click_all(&mut driver, &["Notes", "Comment on this move"]);
    driver.send([Event::Text("Too far".to_owned())]);
    click_all(&mut driver, &["Label", "a15, empty"]);

    let mut driver = driver.restart();
    driver.see("k8, Black");
    driver.click("Back");
    driver.send([Event::Paste(record.to_owned())]);
    click_all(&mut driver, &["Show my copy", "2. h9", "k8"]);
    driver.see("Too far");
    let sgf = String::from_utf8(save(&mut driver, "SGF", "game.sgf")).unwrap();
    for kept in ["RU[Soosyrv-8]", "EV[Club night]", "TR[hh]", "B[ih]", "C[Too far]", "LB[aa:A]"] {
        assert!(sgf.contains(kept), "{kept} is not in {sgf}");
    }
    driver.click("Back");
    driver.send([Event::Paste(sgf)]);
    click_all(&mut driver, &["2. h9", "k8"]);
    driver.see("Too far");
    driver.click("Back");
    driver.see("1 study");
}

#[test]
fn a_tree_saved_as_renlib_opens_with_its_variations_and_comments() {
    let mut driver = pasted("(;GM[4]SZ[15];B[hh](;W[hg];B[aa])(;W[ig]C[Indirect]))");
    driver.see("a15, Black");
    click_all(&mut driver, &["More", "Save as RenLib…"]);
    driver.see("*cannot hold: rule");
    driver.click("OK");
    driver.choose_file(&driver.path("tree.lib"));
    driver.see("Saved tree.lib");

    let mut other = Driver::new();
    other.app().open_path(&driver.path("tree.lib"));
    other.see("a15, Black");
    other.press(Key::ArrowLeft);
    other.press(Key::ArrowDown);
    other.see("i9, White");
    other.see("Indirect");
}

#[test]
fn the_chart_agrees_with_the_engines_first_line() {
    // White is to move, so a chance that is given for the wrong side would show.
    let mut driver = pasted("h8 h9 i9 g7 i7");
    driver.see("5. i7");
    let names = |driver: &Driver| driver.names().into_iter().map(|(name, _)| name);
    let first_line = |driver: &Driver| names(driver).find(|name| name.contains("%   "));
    driver.wait_until("the engine's lines", |driver| first_line(driver).is_some());
    let line = first_line(&driver).unwrap();
    let charted = names(&driver).find(|name| name.ends_with('%')).unwrap();
    assert_eq!(charted.rsplit(" · ").next(), line.split("   ").next());
}

#[test]
fn the_arrows_walk_the_tree_and_a_deletion_is_undone() {
    let mut driver = pasted("(;GM[4]SZ[15];B[hh](;W[hg];B[aa])(;W[ig]))");
    driver.see("a15, Black");
    driver.press(Key::ArrowLeft);
    driver.press(Key::ArrowDown);
    driver.see("i9, White");
    click_all(&mut driver, &["More", "Make this the main line"]);
    driver.press(Key::Home);
    driver.press(Key::End);
    driver.see("i9, White");
    driver.press(Key::Delete);
    driver.see("2. h9");
    click_all(&mut driver, &["More", "Undo"]);
    driver.see("i9, White");
}

#[test]
fn a_records_rule_is_changed() {
    let mut driver = pasted("f8 a1 g8 a2 h6 a3 h7 o4");
    driver.see("h8, empty");
    click_all(&mut driver, &["More", "Details and rule…", "Renju", "Done"]);
    driver.see("h8, forbidden");
}

#[test]
fn the_losing_move_is_found_proven_and_drilled() {
    let mut driver = pasted(LOST_BY_A15);
    driver.click("Go to move 6, which loses by force");
    driver.see("After a15, Black has a proven win.");
    driver.click("Show the proof");
    driver.see("Proven: Black wins within 2 moves.*");
    driver.click("Add as a variation");
    driver.see("Try any defence for White.");
    place(&mut driver, "o15");
    driver.see("Proven: Black wins within one move.*");

    driver.click("Drill the mistakes");
    driver.see("White to play. Find a move that leaves Black no forced win.");
    place(&mut driver, "o1");
    driver.see("o1 loses*");
    driver.click("Next");
    place(&mut driver, "f1");
    driver.see("Well defended");
    driver.see("It comes back tomorrow.");
}

#[test]
fn a_click_on_the_better_point_plays_it_for_the_side_that_erred() {
    let mut driver = pasted("h8 h10 i8 i10 j8 j10 a1 g10 f10 k10");
    driver.click("7. a1 ??");
    driver.see("* instead");
    let button = driver.names().into_iter().find(|name| name.0.ends_with(" instead")).unwrap().0;
    let better = button.split(' ').nth(1).unwrap();
    place(&mut driver, better);
    driver.see(&format!("{better}, Black"));
    driver.see("a1, empty");
}

#[test]
fn no_win_by_fours_is_not_called_no_win() {
    let mut driver = pasted("f8 a1 g8 a3 h9 o1 h10 o3");
    driver.click("Win by fours?");
    driver
        .see("Proven: Black has no win by fours alone, of any length. A win by threats may exist.");
    click_all(&mut driver, &["Hide the proof", "Win by threats?"]);
    driver.see("Proven: Black wins within 3 moves.*");
}

#[test]
fn a_collection_is_searched_and_resumes_at_the_chosen_game() {
    let mut driver = pasted(COLLECTION);
    click_all(&mut driver, &["Add to the archive", "Show all"]);
    driver.see("North – South");
    driver.fill("Search by player, event, date or rule", "west");
    driver.see("Export 1…");
    driver.click("East – West · 0–1");
    driver.see("o1, Black");

    let mut driver = driver.restart();
    driver.see("o1, Black");
    driver.send([Event::Paste(COLLECTION.to_owned())]);
    driver.see("Which rule?");
    click_all(&mut driver, &["Freestyle", "Add to the archive"]);
    driver.see("New in the archive: 0. Already there: 3.");
    click_all(&mut driver, &["East – West · 0–1", "1. h8", "Explorer"]);
    driver.see("h9: played in 2, Black won 1, drawn 0, White won 1");
    driver.see("i9: played in 1, Black won 0, drawn 1, White won 0");
}

#[test]
fn a_folder_is_imported_and_a_selection_is_exported_and_removed() {
    let mut driver = Driver::new();
    let folder = driver.path("club");
    std::fs::create_dir_all(folder.join("older")).unwrap();
    std::fs::write(folder.join("older/games.SGF"), COLLECTION).unwrap();
    std::fs::write(folder.join("broken.psq"), "Piskvorky 99x99").unwrap();
    open_mode(&mut driver, "Archive");
    driver.click("Import…");
    driver.choose_file(&folder);
    driver.see("*New in the archive: 3. Already there: 0.\nbroken.psq*");
    driver.press(Key::Escape);
    driver.click("Standard");
    driver.see("East – West · 0–1 · Standard*");
    click_all(&mut driver, &["Select East – West", "Export 1…"]);
    driver.choose_file(&driver.path("one"));
    driver.see("Saved one.sgf");
    let sgf = std::fs::read_to_string(driver.path("one.sgf")).unwrap();
    assert!(sgf.contains("PW[West]") && !sgf.contains("North"), "{sgf}");
    click_all(&mut driver, &["Remove…", "Remove"]);

    let mut driver = driver.restart();
    driver.see("2 games");
    driver.send([Event::Paste("h8 a1".to_owned())]);
    click_all(&mut driver, &["Renju", "2. a1", "Study", "Keep in the archive", "Back"]);
    driver.see("2 games · 1 study");
}

#[test]
fn a_record_in_the_sidebar_keeps_its_notes() {
    let mut driver = pasted(
        r#"{"glassbox": 1, "title": "Old", "levels": [{"game": "gomoku", "board": {}, "moves": "h8 h9 a1",
            "notes": [{"line": "h8 i9", "comment": "Indirect"}], "review": "h8 i9"}]}"#,
    );
    driver.see("Indirect");
    let mut driver = driver.restart();
    driver.see("Indirect");
    driver.press(Key::ArrowUp);
    driver.see("3. a1");
}

#[test]
fn a_position_is_set_up_and_played_against_the_computer() {
    let mut driver = Driver::new();
    open_mode(&mut driver, "Analysis board");
    driver.click("Set up a position");
    place(&mut driver, "e8 f8 g8 h8");
    click_all(&mut driver, &["Analyse", "Play from here"]);
    place(&mut driver, "i8");
    driver.see("Black wins");
}

#[test]
fn a_wrong_move_in_a_puzzle_is_refuted_and_the_puzzle_comes_back() {
    let mut driver = Driver::new();
    driver.paste_level(
        r#""game": "gomoku", "solution": "i8 e8 j8",
        "board": {"black": ["f8", "g8", "h8"], "white": ["c3", "d3", "e3"], "win_in": 2}"#,
    );
    place(&mut driver, "m12");
    driver.see("m12 loses: White answers*");
    driver.see("1 left");
    place(&mut driver, "m13");
    driver.see("*No five within the moves allowed*");
    open_mode(&mut driver, "Training");
    driver.see("Black to play and win within 2 moves.");
}

#[test]
fn a_copy_of_a_pasted_position_has_its_stones() {
    let mut driver = pasted("h8 a1 i8");
    driver.see("3. i8");
    driver.press(Key::F3);
    driver.click("A copy of the level being played");
    let board = &driver.level()["board"];
    assert_eq!((&board["black"], &board["to_move"]), (&json!(["h8", "i8"]), &json!("white")));
}
