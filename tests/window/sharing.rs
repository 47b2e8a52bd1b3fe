//! What goes from one window to another: links, challenges, moves and reports.

use egui::{Event, Key};
use glassbox_core::sharing;
use serde_json::json;

use crate::driver::Driver;
use crate::edit::open;
use crate::gomoku_games::{click_all, place};

fn pack(second_rows: [&str; 2]) -> String {
    let level = |id: &str, rows| json!({"id": id, "title": id, "game": "tilt", "board": {"rows": rows, "walls": {"up": 1, "left": 2}}});
    let levels = [level("Easy", ["1.", ".2"]), level("Hard", second_rows)];
    json!({"glassbox": 1, "id": "mine", "title": "Mine", "levels": levels}).to_string()
}

fn paste(driver: &mut Driver, text: &str) {
    driver.send([Event::Paste(text.to_owned())]);
}

fn tilt(driver: &mut Driver, keys: &[Key]) {
    driver.see("Undo");
    keys.iter().for_each(|&key| driver.press(key));
}

/// Signs the open dialog, presses `button`, and closes it.
fn take(driver: &mut Driver, name: &str, button: &str) -> String {
    driver.fill("Your name, if you like", name);
    click_all(driver, &[button, "Close"]);
    driver.copied.take().unwrap()
}

#[test]
fn a_challenge_ends_with_both_results() {
    let mut sender = Driver::new();
    paste(&mut sender, &pack(["2.", ".1"]));
    sender.click("1. Easy");
    tilt(&mut sender, &[Key::ArrowDown, Key::ArrowUp, Key::ArrowLeft]);
    sender.click("Challenge a friend");
    let line = take(&mut sender, "North", "Copy as a share line");
    let level = open(line.as_bytes()).levels.remove(0);
    assert_eq!((level.moves, level.solution), (String::new(), None));

    let mut friend = Driver::new();
    friend.press(Key::F4);
    paste(&mut friend, &line);
    friend.see("To beat, from North: 3 moves");
    tilt(&mut friend, &[Key::ArrowUp, Key::ArrowLeft]);
    friend.see("You win the challenge!");
    let [own, theirs] = ["You", "North"].map(|name| friend.see(name));
    assert!(own.top() == theirs.top() && own.right() < theirs.left());
}

#[test]
fn with_a_sites_address_a_share_line_is_a_link_and_a_code() {
    let mut driver = Driver::new();
    driver.click("Settings");
    driver.fill("The site's address", "example.org/play/");
    click_all(&mut driver, &["Close", "More", "Copy the level"]);
    driver.see("QR code of the link");
    driver.click("Copy link");
    let link = driver.copied.take().unwrap();
    assert!(link.starts_with("https://example.org/play/#glassbox1:"), "{link}");
    assert_eq!(open(link.as_bytes()).levels[0].board, crate::play::campaign("garden")[0].board);
}

fn send_move(driver: &mut Driver, name: &str, point: &str) -> String {
    driver.see("Your move, as *");
    place(driver, point);
    driver.click("Send the move");
    take(driver, name, "Copy as a share line")
}

#[test]
fn a_game_by_correspondence_goes_on_after_a_restart_and_refuses_another_history() {
    let (mut north, mut south) = (Driver::new(), Driver::new());
    click_all(&mut north, &["Gomoku, 0/*", "By correspondence"]);
    let first = send_move(&mut north, "North", "h8");
    paste(&mut south, &first);
    south.see("Game with North");
    let second = send_move(&mut south, "South", "i9");

    let mut north = north.restart();
    let mut forged = open(second.as_bytes());
    forged.levels[0].moves = "a1 i9".to_owned();
    paste(&mut north, &forged.share_line());
    north.see("Its move 1 is a1, but in the game that you have it is h8.");
    north.click("OK");
    paste(&mut north, &second);
    let third = send_move(&mut north, "North", "j8");
    paste(&mut south, &third);
    south.see("j8, Black");
    paste(&mut south, &first);
    south.see("You already have that move.");
    assert!(south.shows("j8, Black") && south.shows("Your move, as White."));
}

#[test]
fn a_report_goes_from_the_player_to_the_editor_where_an_attempt_can_be_watched() {
    let mut player = Driver::new();
    paste(&mut player, &pack(["2.", ".1"]));
    player.click("1. Easy");
    tilt(&mut player, &[Key::ArrowDown, Key::R, Key::H, Key::ArrowUp]);
    let mut player = player.restart();
    tilt(&mut player, &[Key::ArrowLeft]);
    player.click("Next level");
    tilt(&mut player, &[Key::ArrowRight]);
    click_all(&mut player, &["Levels", "Send a report"]);
    let line = take(&mut player, "North", "Copy the report");
    let report = sharing::read_reports(line.as_bytes()).remove(0).unwrap();
    let attempts = report.levels.iter().flat_map(|level| &level.attempts);
    let attempts: Vec<_> = attempts.map(|it| (it.moves.as_str(), it.hints)).collect();
    assert_eq!(attempts, [("D", 0), ("U L", 1), ("R", 0)]);

    let mut designer = Driver::new();
    designer.press(Key::F3);
    paste(&mut designer, &pack(["2.", ".1"]));
    designer.see("Editing level 1 of 2");
    paste(&mut designer, &format!("Here is mine: {line} and again {line}"));
    designer.see("1 player");
    designer.see("Easy: Won by 1 of 1 · forecast *");
    designer.click("Hard: Won by 0 of 1");
    assert!(designer.shows("gave up after move 1"));
    designer.click("Watch attempt 1, by North");
    designer.see("stopped after move 1");
    designer.click("Back to the reports");
    designer.see("1 player");
}

#[test]
fn the_pack_page_is_what_players_see_and_publishing_names_what_stops_it() {
    let mut driver = Driver::new();
    driver.press(Key::F3);
    paste(&mut driver, &pack(["3.", ".1"]));
    click_all(&mut driver, &["Pack ▾", "Pack page"]);
    driver.fill("Licence, such as CC BY 4.0", "CC0");
    driver.fill("Release", "2");
    driver.click("Description");
    driver.send([Event::Text("Two small slides".to_owned())]);
    driver.see("CC0 · release 2");
    driver.click("Publish…");
    driver.see("Level 2: “Hard”: it is a draft");
    click_all(
        &mut driver,
        &["OK", "Back to drawing", "2. Hard", "Level ▾", "Delete the level", "Publish…"],
    );
    // The tests' own program is in no package, as after a bare `cargo install`.
    driver.see("This Glassbox came without the web player*");
    driver.click("OK");
    let about = driver.save_as("mine.glassbox").about();
    assert_eq!(
        (&*about.description, &*about.licence, about.release),
        ("Two small slides", "CC0", 2)
    );
}

#[test]
fn the_reply_to_a_move_can_be_pasted_while_the_move_is_still_being_sent() {
    let (mut north, mut south) = (Driver::new(), Driver::new());
    click_all(&mut north, &["Gomoku, 0/*", "By correspondence"]);
    north.see("Your move, as *");
    place(&mut north, "h8");
    click_all(&mut north, &["Send the move", "Copy as a share line"]);
    paste(&mut south, &north.copied.take().unwrap());
    paste(&mut north, &send_move(&mut south, "South", "i9"));
    north.see("i9, White");
    assert!(!north.shows("Copy as a share line"));
}

#[test]
fn a_pupil_can_go_to_any_slide_of_a_published_plan_but_change_none() {
    let mut driver = Driver::new();
    driver.app().show_only(open(include_bytes!("../../assets/plans/shortest-way.glassbox")));
    driver.click("Plan");
    driver.see("8  *");
    assert!(!driver.shows("Delete the plan") && !driver.shows("Game trees*"));
}
