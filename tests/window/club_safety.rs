//! Ways in which the club could lose work: mistakes, a second window, a failing disk and damage.

use std::fs;
use std::path::Path;

use egui::{Event, Key, Modifiers};
use jiff::ToSpan;
use rusqlite::Connection;

use crate::driver::{Dice, Driver, TODAY, count_from};
use crate::edit_safety::ask_to_close;
use crate::gomoku_games::{click_all, open_mode, place};
use crate::review::{kept, pasted, save};
use egui_kittest::kittest::Queryable;

const DATABASE: &str = "archive.sqlite";
const STUDY: &str = "(;GM[4]SZ[15]RU[renju]GN[Study];B[hh](;W[hg];B[aa]C[Far];W[ab])(;W[ig]))";
const GAME: &str = "(;GM[4]SZ[15]RU[renju]PB[North]PW[South]RE[B+R];B[hh];W[hg];B[ih])";
pub const NOT_SAVED: &str = "Your latest changes are not saved.*";

/// The SGF of every record that is not removed.
pub fn stored(home: &Path) -> Vec<String> {
    stored_where(home, "removed_on IS NULL")
}

fn stored_where(home: &Path, condition: &str) -> Vec<String> {
    let database = Connection::open(home.join(DATABASE)).unwrap();
    let query = format!("SELECT sgf FROM games JOIN records USING (number) WHERE {condition}");
    let mut query = database.prepare(&query).unwrap();
    let rows = query.query_map([], |row| row.get(0)).unwrap();
    rows.map(|sgf| String::from_utf8(sgf.unwrap()).unwrap()).collect()
}

fn stored_by(driver: &mut Driver) -> Vec<String> {
    driver.app().finish();
    stored(&driver.home())
}

/// Makes every write of a record fail part of the way through its transaction, or stops that.
fn fail_writes(home: &Path, fails: bool) {
    let trigger = "CREATE TRIGGER IF NOT EXISTS full BEFORE INSERT ON records
        BEGIN SELECT RAISE(ABORT, 'No room.'); END";
    let order = if fails { trigger } else { "DROP TRIGGER IF EXISTS full" };
    Connection::open(home.join(DATABASE)).unwrap().execute_batch(order).unwrap();
}

/// Types at the end of the comment on the position in view, and leaves the field.
pub fn comment(driver: &mut Driver, text: &str) {
    // The bar that tells of a failed write can come at any moment, and move what a click aims at.
    driver.see("Notes");
    driver.harness.get_by_label("Notes").click_accesskit();
    driver.see("Comment on this move");
    // The middle of a long comment is scrolled out of reach of a click.
    driver.harness.get_by_label("Comment on this move").focus();
    driver.steps(2);
    // In one frame, so that another window's note cannot come between the two.
    let to_end = crate::driver::key_events(Modifiers::COMMAND, Key::End);
    driver.send(to_end.into_iter().chain([Event::Text(text.to_owned())]));
    driver.harness.get_by_label("Moves").click_accesskit();
    driver.steps(3);
}

fn undo(driver: &mut Driver) {
    driver.press_with(Modifiers::COMMAND, Key::Z);
}

/// Two windows with the same record on their boards.
fn two_windows(sgf: &str, last_move: &str) -> [Driver; 2] {
    let mut first = kept(sgf);
    first.see(last_move);
    first.app().finish();
    let mut second = first.second_window();
    second.see(last_move);
    [first, second]
}

#[test]
fn every_edit_is_undone_however_many_follow_it() {
    let mut driver = kept(STUDY);
    driver.see("a14, White");
    let before = stored_by(&mut driver);
    comment(&mut driver, "Last");
    driver.press(Key::ArrowLeft);
    for _ in 0..2 {
        driver.press(Key::Delete);
    }
    driver.see("2. i9");
    place(&mut driver, "c3");
    click_all(&mut driver, &["More", "Make this the main line"]);
    click_all(&mut driver, &["More", "Details and rule…", "Standard", "Done"]);
    // Undo reaches across a look at another board.
    click_all(&mut driver, &["More", "New board", "Back", "Studies", "Study · Standard*"]);
    driver.see("c3, White");
    let after = stored_by(&mut driver);
    (0..6).for_each(|_| undo(&mut driver));
    driver.see("a14, White");
    assert_eq!(stored_by(&mut driver), before);
    (0..6).for_each(|_| driver.press_with(Modifiers::COMMAND, Key::Y));
    assert_eq!(stored_by(&mut driver), after);
}

#[test]
fn a_deleted_variation_outlasts_the_window() {
    let mut driver = pasted(STUDY);
    driver.click("2. h9");
    driver.press(Key::Delete);
    driver.see("3 moves deleted.*");
    let mut driver = driver.restart();
    click_all(&mut driver, &["Back", "Removed", "Deleted from Study · 30*", "3. a15"]);
    driver.see("Far");
}

#[test]
fn analysis_never_changes_a_played_games_moves_or_result() {
    let mut driver = pasted(GAME);
    driver.see("3. i8");
    place(&mut driver, "j8 g8");
    driver.click("2. h9");
    driver.press(Key::Delete);
    driver.see("A played game keeps its moves.*");
    driver.press(Key::ArrowLeft);
    place(&mut driver, "c3");
    click_all(&mut driver, &["More", "Make this the main line"]);
    driver.press(Key::Escape);
    click_all(&mut driver, &["More", "Details and rule…"]);
    driver.fill("Result", "W+R");
    let mut driver = driver.restart();
    click_all(&mut driver, &["Back", "North – South · 1–0 · Renju · 3 moves*"]);
    driver.see("j8, empty");
    let sgf = String::from_utf8(save(&mut driver, "SGF", "game.sgf")).unwrap();
    assert!(sgf.contains("RE[B+R]") && sgf.contains("PLAYED[3]"), "{sgf}");
    driver.click("j8");
    driver.see("5. g8");
}

#[test]
fn notes_after_a_foul_stay_in_sight_when_the_rule_changes() {
    let moves = ";B[fh];W[ao];B[gh];W[an];B[hj];W[am];B[hi];W[ol];B[hh];W[eh]C[Too late]";
    let mut driver = pasted(&format!("(;GM[4]SZ[15]RU[freestyle]{moves})"));
    driver.see("Too late");
    click_all(&mut driver, &["More", "Details and rule…", "Renju", "Done"]);
    driver.see("e8 (Too late)");
    undo(&mut driver);
    driver.see("e8, White");
    driver.see("Too late");
}

#[test]
fn opening_a_file_shows_the_file_unless_the_copy_is_asked_for() {
    let mut driver = pasted(STUDY);
    driver.click("2. h9");
    driver.press(Key::Delete);
    for (answer, last_move) in [("Show the file", "a14, White"), ("Show my copy", "i9, White")] {
        driver.send([Event::Paste(STUDY.to_owned())]);
        driver.click(answer);
        driver.see(last_move);
    }
    driver.send([Event::Paste(format!("{GAME}{STUDY}"))]);
    click_all(&mut driver, &["Study · Renju*", "Show the file", "a14, White"]);
    assert_eq!(stored_by(&mut driver).len(), 1);
}

#[test]
fn two_windows_keep_each_others_notes_and_both_versions_of_one() {
    let [mut first, mut second] = two_windows(GAME, "3. i8");
    comment(&mut first, "Strong");
    first.click("1. h8");
    comment(&mut first, "Centre");
    first.app().finish();
    comment(&mut second, "Weak");
    second.see("Strong Weak");
    second.app().finish();
    first.send([Event::WindowFocused(true)]);
    first.click("3. i8");
    first.see("Strong Weak");
    let records = stored_by(&mut first);
    assert!(records.len() == 1 && records[0].contains("C[Centre]"), "{records:?}");
}

#[test]
fn a_failed_write_stays_in_view_every_time_and_quitting_asks() {
    let mut driver = kept(GAME);
    driver.see("3. i8");
    for text in ["Once", "Twice"] {
        driver.app().finish();
        fail_writes(&driver.home(), true);
        comment(&mut driver, text);
        driver.see(NOT_SAVED);
        // What is not written yet is still there after a look at the list.
        click_all(&mut driver, &["Back", "North – South · 1–0*"]);
        driver.see(&format!("*{text}"));
        assert!(!ask_to_close(&mut driver));
        driver.click("Keep open");
        assert!(driver.shows(NOT_SAVED) && !stored_by(&mut driver)[0].contains(text));
        fail_writes(&driver.home(), false);
        driver.wait_until("a write", |driver| !driver.shows(NOT_SAVED));
        assert!(stored(&driver.home())[0].contains(text));
    }
    assert!(ask_to_close(&mut driver));
}

/// `GLASSBOX_EDITS` sets how many edits are made.
#[test]
fn random_edits_from_two_windows_with_failing_writes_are_all_kept() {
    let mut windows = two_windows(GAME, "3. i8");
    let (home, mut dice, mut wanted) = (windows[0].home(), Dice(11), Vec::new());
    for number in 0..count_from("GLASSBOX_EDITS", 40) {
        let window = &mut windows[dice.roll(2)];
        window.press(Key::Home);
        (0..dice.roll(4)).for_each(|_| window.press(Key::ArrowRight));
        let is_free = window.shows("o1, empty");
        match dice.roll(8) {
            0 | 1 => fail_writes(&home, dice.roll(2) == 0),
            2 => window.send([Event::WindowFocused(true)]),
            // A window deletes a move of its own, to which the other may have come meanwhile.
            3 if is_free => {
                place(window, "o1");
                if !window.names().iter().any(|(name, _)| name.contains("note-")) {
                    window.press(Key::Delete);
                }
            }
            kind => {
                if kind == 4 && is_free {
                    place(window, "o1");
                }
                comment(window, &format!(" note-{number}."));
                wanted.push(format!("note-{number}."));
            }
        }
    }
    fail_writes(&home, false);
    windows.iter_mut().for_each(|window| window.app().finish());
    let records = stored(&home);
    // The other window's note can come into view just before Delete. It is then under Removed.
    let deleted = stored_where(&home, "removed_on IS NOT NULL").concat();
    wanted.retain(|note| !records[0].contains(note) && !deleted.contains(note));
    assert_eq!((records.len(), wanted), (1, Vec::new()), "{records:?}");
}

#[test]
fn a_removed_game_comes_back_for_thirty_days_and_is_then_gone() {
    let mut driver = pasted(&format!("{GAME}{STUDY}"));
    driver.click("Add to the archive");
    driver.see("Show all");
    click_all(&mut driver, &["Select North – South", "Select Study", "Remove…", "Remove"]);
    driver.see("0 games");
    TODAY.set(TODAY.get().saturating_add(30.days()));
    let mut driver = driver.restart();
    driver.click("Removed");
    driver.see("North – South · 1–0 · Last day*");
    click_all(&mut driver, &["Select Study", "Bring back"]);
    driver.see("1 removed");
    TODAY.set(TODAY.get().saturating_add(1.day()));
    let mut driver = driver.restart();
    driver.click("Removed");
    driver.see("A game that you remove*");
    let file = fs::read(driver.home().join(DATABASE)).unwrap();
    assert!(!String::from_utf8_lossy(&file).to_lowercase().contains("south"));
}

#[test]
fn a_damaged_database_is_set_aside_and_named() {
    let damages: [fn(&mut Vec<u8>); 3] =
        [|bytes| bytes[..16].fill(b'x'), |bytes| bytes[4096..].fill(0xff), Vec::clear];
    for damage in damages {
        let mut driver = kept(GAME);
        driver.click("Back");
        driver.see("1 game");
        let mut damaged = Vec::new();
        let mut driver = driver.restart_after(|home| {
            damaged = fs::read(home.join(DATABASE)).unwrap();
            damage(&mut damaged);
            fs::write(home.join(DATABASE), &damaged).unwrap();
        });
        driver.see("*archive.sqlite.damaged-1, and a new archive has been started.");
        driver.click("OK");
        driver.send([Event::Paste(STUDY.to_owned())]);
        driver.see("a14, White");
        place(&mut driver, "o1");
        assert_eq!(stored_by(&mut driver).len(), 1);
        assert_eq!(fs::read(driver.home().join("archive.sqlite.damaged-1")).unwrap(), damaged);
    }
}

#[test]
fn a_database_that_does_not_tell_studies_from_games_is_upgraded() {
    let mut driver = pasted(&format!("{GAME}{STUDY}"));
    click_all(&mut driver, &["Add to the archive", "Show all"]);
    let mut driver = driver.restart_after(|home| {
        let first_schema =
            "DROP INDEX trees; ALTER TABLE games DROP COLUMN kind; PRAGMA user_version = 1";
        Connection::open(home.join(DATABASE)).unwrap().execute_batch(first_schema).unwrap()
    });
    driver.see("1 game · 1 study");
}

#[test]
fn a_newer_database_is_left_alone() {
    let mut driver = kept(GAME);
    driver.click("Back");
    let mut driver = driver.restart_after(|home| {
        Connection::open(home.join(DATABASE))
            .unwrap()
            .pragma_update(None, "user_version", 3)
            .unwrap()
    });
    driver.see("It is from a newer Glassbox.");
    assert_eq!(stored_by(&mut driver).len(), 1);
}

#[test]
fn a_start_makes_no_database_and_clears_what_a_killed_write_left() {
    let mut driver = Driver::new().restart_after(|home| {
        fs::create_dir_all(home.join("games")).unwrap();
        fs::write(home.join("games/.glassbox-Ab12Cd.tmp"), "half a game").unwrap();
    });
    driver.app().finish();
    assert!(!driver.home().join("games/.glassbox-Ab12Cd.tmp").exists());
    assert!(!driver.home().join(DATABASE).exists());
    open_mode(&mut driver, "Archive");
    driver.see("0 games");
}

#[test]
fn pasted_moves_take_the_rule_of_the_board() {
    let mut driver = pasted(GAME);
    driver.see("3. i8");
    driver.send([Event::Paste("f8 a1 g8 a2 h6 a3 h7 o4".to_owned())]);
    driver.see("h8, forbidden");
}
