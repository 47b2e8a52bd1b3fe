//! Whole games of Gomoku: opening rules, clocks, endings and other engines.

use egui::{Event, Key, Modifiers};

use crate::driver::Driver;
use crate::play::go_to;

pub fn open_mode(driver: &mut Driver, mode: &str) {
    go_to(driver, "gomoku");
    driver.steps(3);
    driver.press(Key::L);
    driver.click(mode);
}

pub fn click_all(driver: &mut Driver, names: &[&str]) {
    for name in names {
        driver.click(name);
    }
}

pub fn place(driver: &mut Driver, points: &str) {
    for point in points.split(' ') {
        driver.click(&format!("{point}, empty"));
    }
}

/// The next frame comes this many seconds after the last, as when the window was hidden.
pub fn pass_time(driver: &mut Driver, seconds: f64) {
    driver.harness.input_mut().time = Some(driver.harness.ctx.time() + seconds);
}

/// Opens the dialog for a new game, with the club's options unfolded, and fills its seats.
fn open_dialog(driver: &mut Driver, seats: &[&str]) {
    open_mode(driver, "New game of Play a game…");
    driver.see("Swap seats");
    if !driver.shows("Swap2") {
        driver.click("Rules, openings and clocks");
    }
    click_all(driver, seats);
}

fn two_players(choices: &[&str]) -> Driver {
    let mut driver = Driver::new();
    open_dialog(&mut driver, &["Second player: Person"]);
    click_all(&mut driver, choices);
    driver.click("Start");
    driver
}

#[test]
fn a_soosyrv_game_is_led_step_by_step_and_is_in_the_archive_after_a_restart() {
    let mut driver = two_players(&["Soosyrv-8"]);
    place(&mut driver, "a1");
    driver.see("*must lie within the central 1×1");
    place(&mut driver, "h8 h9 h10");
    driver.see("D1 Kansei");
    driver.see("Player 2: Choose your colour");
    driver.click("Take Black");
    place(&mut driver, "h7");
    click_all(&mut driver, &["2", "Take Black"]);
    place(&mut driver, "g9 i9");
    driver.see("*same position as the offer g9");
    place(&mut driver, "g10");

    let mut driver = driver.restart();
    driver.see("Player 1: Click the fifth move that you keep for Black.");
    place(&mut driver, "g10");
    click_all(&mut driver, &["Resign", "Resign"]);
    driver.see("Black wins · by resignation");

    let mut driver = driver.restart();
    open_mode(&mut driver, "Archive");
    driver.click("Player 2 – Player 1 · 1–0 · 2026-12-26 · Soosyrv-8 · 5 moves · D1 Kansei");
    driver.see("g10, Black");
}

#[test]
fn a_flag_falls_and_the_rematch_changes_colours_and_keeps_the_score() {
    let mut driver = Driver::new();
    open_dialog(&mut driver, &["Second player: Person"]);
    driver.fill("Minutes each (0: no clock)", "1");
    driver.fill("Seconds gained a turn", "5");
    driver.click("Start");
    place(&mut driver, "h8");
    driver.see("1:05");
    pass_time(&mut driver, 61.0);
    driver.see("Black wins · on time");
    driver.click("Rematch");
    driver.see("White (Player 1)");
    let score = driver.see("1 point");
    assert!((score.center().y - driver.see("White (Player 1)").center().y).abs() < 2.0);
}

#[test]
fn a_draw_is_offered_declined_and_accepted() {
    let mut driver = two_players(&[]);
    place(&mut driver, "h8");
    click_all(&mut driver, &["Offer a draw", "Play on"]);
    driver.see("The draw is declined.");
    click_all(&mut driver, &["Offer a draw", "Accept the draw"]);
    driver.see("A draw · by agreement");
    driver.click("Review");
    driver.see("1. h8");
}

#[test]
fn a_foul_is_named_and_refused() {
    let mut driver = two_players(&["Renju"]);
    place(&mut driver, "f8 a1 g8 a2 h6 a3 h7 a4");
    driver.click("h8, forbidden");
    driver.see("Black may not play h8: it is a double three.");
    driver.click("Pass");
    place(&mut driver, "a5");
    driver.see("White wins");
}

#[test]
fn a_dialog_stays_in_the_middle_of_a_window_that_shrinks() {
    let mut driver = Driver::new();
    open_dialog(&mut driver, &[]);
    driver.send([egui::Event::PointerGone]);
    driver.wait_until_idle();
    driver.harness.set_size(egui::vec2(420.0, 700.0));
    driver.steps(1);
    driver.wait_until_idle();
    let (_, close) = driver.names().into_iter().find(|(name, _)| name == "Close").unwrap();
    assert!((380.0..400.0).contains(&close.right()), "{close}");
}

#[test]
fn the_computer_opens_under_swap2_and_an_undo_goes_back_to_the_choice() {
    let mut driver = Driver::new();
    open_dialog(&mut driver, &[]);
    click_all(&mut driver, &["Swap seats", "Swap2", "Start", "Take Black"]);
    driver.see("White (Pip)");
    driver.see("Black to move");
    driver.click("Hint");
    driver.see("The engine's first choice");
    driver.click("Undo");
    driver.see("Add two stones");
}

#[test]
fn a_game_that_is_replaced_stays_in_the_archive() {
    let mut driver = two_players(&[]);
    place(&mut driver, "h8 a1");
    click_all(&mut driver, &["New game", "Start"]);
    driver.see("h8, empty");
    open_mode(&mut driver, "Archive");
    driver.see("Player 1 – Player 2 · … · 2026-12-26 · Freestyle · 2 moves");
}

#[test]
fn a_watched_game_stands_still_while_it_is_paused() {
    let mut driver = Driver::new();
    open_dialog(&mut driver, &["First player: Rusty", "Second player: Rusty"]);
    click_all(&mut driver, &["Start", "Fast"]);
    driver.see("h8, Black");
    driver.click("Pause");
    let stones =
        |driver: &Driver| driver.names().iter().filter(|name| name.0.ends_with(", empty")).count();
    let paused = stones(&driver);
    driver.steps(30);
    assert_eq!(stones(&driver), paused);
    driver.click("Continue");
    driver.wait_until("another move", |driver| stones(driver) < paused);
}

#[test]
fn a_game_saved_by_the_first_release_goes_on_against_the_computer() {
    let mut driver = Driver::new();
    driver.send([Event::Paste(
        r#"{"glassbox": 1, "levels": [{"game": "gomoku", "board": {}, "moves": "h8 a1",
            "computer": {"black": null, "white": 1}, "play": {}, "review": false}]}"#
            .to_owned(),
    )]);
    driver.see("White (Pip)");
    driver.see("a1, White");
    driver.see("Black to move");
}

/// Adds a shell script in Settings, and starts a game against it.
#[cfg(unix)]
fn play_against(driver: &mut Driver, bot: &str) {
    choose_opponent(driver, bot);
    driver.click("Start");
}

#[cfg(unix)]
fn choose_opponent(driver: &mut Driver, bot: &str) {
    let script = driver.path("bot.sh");
    std::fs::write(&script, bot).unwrap();
    driver.press_with(Modifiers::COMMAND, Key::Comma);
    driver.see("Language");
    driver.press(Key::PageDown);
    driver.steps(30);
    driver.fill("A program's path, or a command", &format!("sh {}", script.display()));
    driver.see("Remove bot.sh");
    driver.press(Key::Escape);
    open_dialog(driver, &["bot.sh"]);
}

#[cfg(unix)]
#[test]
fn a_program_that_hangs_is_reported_and_the_game_is_kept() {
    let mut driver = Driver::new();
    let bot = "while read -r line; do case $line in
        START*) echo OK;;
        DONE*) echo 'lost in thought' >&2;;
    esac; done";
    play_against(&mut driver, bot);
    place(&mut driver, "h8");
    driver.see("It did not answer in time.*");
    driver.see("*lost in thought*");
    driver.restart().see("h8, Black");
}

#[cfg(unix)]
#[test]
fn a_program_plays_and_its_death_is_reported_with_its_error_output() {
    let mut driver = Driver::new();
    let starts = driver.path("starts");
    let bot = format!(
        "echo >> '{}'
        while read -r line; do case $line in
            START*) echo OK;;
            DONE* | TURN*) if [ $moved ]; then echo 'out of cheese' >&2; exit 1; fi; moved=1; echo 0,0;;
        esac; done",
        starts.display()
    );
    play_against(&mut driver, &bot);
    place(&mut driver, "h8");
    driver.see("a15, White");
    place(&mut driver, "h9");
    driver.see("*out of cheese*");

    // The stored game has the program to move, and yet it starts nothing.
    let mut driver = driver.restart();
    driver.see("The game is paused.");
    driver.see("h9, Black");
    assert_eq!(std::fs::read_to_string(&starts).unwrap().lines().count(), 1);
    driver.click("Continue");
    driver.see("It played 0,0, which is taken or off the board.*");
}

/// Plays along the top row, and notes what it is told in its own folder. `restart` is its answer
/// to that command.
#[cfg(unix)]
fn noting_bot(restart: &str) -> String {
    format!(
        r#"while read -r line; do echo "${{line%?}}" >> heard; case $line in
            START*) echo OK;;
            RESTART*) echo {restart};;
            END*) exit;;
            DONE* | TURN*) echo >> moves; echo $(wc -l < moves),0;;
        esac; done"#
    )
}

#[cfg(unix)]
#[test]
fn a_program_is_told_its_clock_and_is_restarted_for_a_pass_or_an_undo() {
    for (restart, again) in [("OK", "RESTART"), ("UNKNOWN", "RESTART START 15")] {
        let mut driver = Driver::new();
        choose_opponent(&mut driver, &noting_bot(restart));
        driver.fill("Minutes each (0: no clock)", "30");
        driver.click("Start");
        for (action, reply) in [("h8, empty", "b15"), ("h9, empty", "c15"), ("Pass", "d15")] {
            driver.click(action);
            driver.see(&format!("{reply}, White"));
        }
        driver.click("Undo");
        place(&mut driver, "h10");
        driver.see("e15, White");

        let heard = std::fs::read_to_string(driver.path("heard")).unwrap();
        assert!(heard.contains("INFO timeout_match 1800000\n"), "{heard}");
        let left = heard.lines().filter_map(|line| line.strip_prefix("INFO time_left "));
        let left: Vec<u32> = left.map(|left| left.parse().unwrap()).collect();
        assert!(left.len() == 4 && left[0] == 1_800_000 && left[3] < left[0], "{left:?}");
        let is_aside = |line: &&str| ["INFO", "ABOUT", "END"].iter().any(|it| line.starts_with(it));
        let commands: Vec<&str> = heard.lines().filter(|line| !is_aside(line)).collect();
        assert_eq!(
            commands.join(" "),
            format!(
                "START 15 BOARD 7,7,2 DONE TURN 7,6 {again} BOARD 7,7,2 1,0,1 2,0,1 7,6,2 DONE \
                 {again} BOARD 7,7,2 1,0,1 7,6,2 2,0,1 7,5,2 DONE"
            )
        );
    }
}

#[test]
fn an_undo_and_then_a_resignation_puts_the_true_winner_in_the_archive() {
    let mut driver = two_players(&[]);
    place(&mut driver, "h8 a1 h9 a2 h10 a3 h11 a4 h12");
    driver.see("Black wins");
    click_all(&mut driver, &["Undo", "Resign", "Resign"]);
    driver.see("White wins · by resignation");
    open_mode(&mut driver, "Archive");
    driver.see("Player 1 – Player 2 · 0–1");
    assert!(!driver.shows("1–0"));
}

#[test]
fn quitting_gives_no_time_back() {
    let mut driver = Driver::new();
    open_dialog(&mut driver, &["Second player: Person"]);
    driver.fill("Minutes each (0: no clock)", "1");
    driver.click("Start");
    place(&mut driver, "h8");
    pass_time(&mut driver, 40.2);
    driver.see("0:20");
    let mut driver = driver.restart();
    driver.see("The game is paused.");
    driver.see("0:20");
}

#[test]
fn the_computer_is_not_charged_for_the_time_that_the_window_is_hidden() {
    let mut driver = Driver::new();
    open_dialog(&mut driver, &[]);
    driver.fill("Minutes each (0: no clock)", "1");
    click_all(&mut driver, &["Start"]);
    place(&mut driver, "h8");
    driver.see("h8, Black");
    driver.see("Black to move");
    let at = driver.see("a1, empty").center();
    driver.send(crate::driver::click_events(at, egui::PointerButton::Primary));
    pass_time(&mut driver, 600.0);
    driver.see("a1, Black");
    driver.see("Black to move");
    assert!(!driver.shows("*on time*"));
}

#[test]
fn a_game_lost_on_time_in_the_second_release_opens_with_its_clocks_and_score() {
    let mut driver = Driver::new();
    driver.send([Event::Paste(
        r#"{"glassbox": 1, "levels": [{"game": "gomoku", "board": {}, "screens": {"game": {"id": "old", "steps": "h8 a1",
            "setup": {"players": [{"person": "Ann"}, {"computer": 1}], "second_opens": true,
                "board": {}, "opening": "Free", "minutes": 5, "increment": 3},
            "dealt": 0, "seconds_left": [71.5, 0.0], "ending": "black-out-of-time",
            "half_points": [2, 0]}}}]}"#
            .to_owned(),
    )]);
    for text in ["White wins · on time", "White (Ann)", "1:12", "2 points", "a1, White"] {
        driver.see(text);
    }
}

#[test]
fn notes_made_during_a_game_outlast_it_and_the_next() {
    let mut driver = two_players(&[]);
    place(&mut driver, "h8");
    click_all(&mut driver, &["Review", "Notes", "Comment on this move"]);
    driver.send([Event::Text("A good start".to_owned())]);
    driver.click("Back");
    place(&mut driver, "h9");
    click_all(&mut driver, &["New game", "Start"]);
    open_mode(&mut driver, "Archive");
    click_all(&mut driver, &["Player 1 – Player 2", "1. h8"]);
    driver.see("A good start");
    driver.see("2. h9");
}

#[test]
fn one_click_starts_a_coached_game_and_a_win_brings_a_stronger_opponent() {
    let mut driver = Driver::new();
    open_mode(&mut driver, "Play a game, Against Pip");
    driver.see("White (Pip)");
    driver.harness.check_accessibility();
    driver.wait_until("a win on hints", |driver| {
        if driver.shows("Black to move") || driver.shows("The engine's first choice") {
            driver.press(Key::H);
        }
        driver.shows("Black wins")
    });
    driver.see("*decided it: from there you had a proven win.*");
    click_all(&mut driver, &["Show that moment", "Show the end", "Next game"]);
    driver.see("White (Momo)");
    click_all(&mut driver, &["Resign", "Resign", "Back"]);
    driver.see("Play a game, Against Pip");
}

#[test]
fn the_coach_points_out_an_open_three_until_it_is_switched_off() {
    let mut driver = Driver::new();
    driver.paste_level(
        r#""game": "gomoku", "board": {}, "moves": "a1 h8 a3 i8 a5 j8", "computer": {"white": 2}"#,
    );
    driver.see("Careful: Momo has an open three");
    driver.click("Coach");
    assert!(!driver.shows("Careful"));
}

#[test]
fn a_resigned_game_is_no_longer_in_progress_on_its_card() {
    let mut driver = two_players(&[]);
    place(&mut driver, "h8 a1");
    click_all(&mut driver, &["Back", "Play a game, In progress", "Resign", "Resign", "Back"]);
    driver.see("Play a game, Against Pip");
}
