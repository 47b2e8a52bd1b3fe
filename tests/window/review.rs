//! Going over a Gomoku game.

use egui::Event;

use crate::driver::Driver;

#[test]
fn a_record_keeps_new_variations_and_comments() {
    let mut driver = Driver::new();
    driver.send([Event::Paste("h8 h9 i8 i9 j8 a1 g8 f8 k8".to_owned())]);
    driver.see("Black wins");
    driver.click("5. j8");
    driver.see("Analysis, depth*");
    driver.click("k8, empty");
    driver.click("Comment on this move");
    driver.send([Event::Text("Block it".to_owned())]);
    driver.steps(2);

    let mut driver = driver.restart();
    driver.see("k8, White");
    driver.click("Record*");
    driver.click("Save as SGF…");
    driver.choose_file(&driver.path("game"));
    driver.see("Saved game.sgf");
    let sgf = std::fs::read_to_string(driver.path("game.sgf")).unwrap();
    assert!(sgf.contains("W[ao]") && sgf.contains("W[kh]C[Block it]"), "{sgf}");

    driver.click("Record*");
    driver.click("Delete from this move on");
    driver.see("k8, empty");
    driver.click("Undo");
    driver.see("k8, White");
    driver.click("Play from here");
    driver.click("g8, empty");
    driver.click("Review");
    driver.see("7. g8");
}

#[test]
fn a_move_that_throws_away_a_win_is_marked() {
    let mut driver = Driver::new();
    // Black has an open three to finish, and plays a1; White's own then wins.
    driver.send([Event::Paste("h8 h10 i8 i10 j8 j10 a1 g10 f10 k10".to_owned())]);
    driver.click("7. a1 ??");
    driver.see("The engine prefers*");
}
