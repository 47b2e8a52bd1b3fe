//! The home screen, the games' pages, and the daily puzzle's memory.

use std::fs;

use egui::Key;
use jiff::civil::date;

use crate::driver::{Driver, STAYS_HOME, TODAY};
use crate::play::{campaign, click_out};

fn at_home() -> Driver {
    STAYS_HOME.set(true);
    Driver::new()
}

#[test]
fn a_first_start_is_one_key_from_a_move_and_each_mode_two_clicks() {
    let mut driver = at_home();
    driver.see("Start playing");
    driver.harness.check_accessibility();
    driver.press(Key::Enter);
    driver.click("Row 1, column 2");
    driver.see("1 move");
    driver.click("Triples, 0/*");
    driver.see("Three of a kind");
    driver.harness.check_accessibility();
    driver.click("Classic, Not played yet");
    driver.see("24 tiles left");
    driver.click("Triples, 0/*");
    driver.see("Classic, Left at round 1 of 4");
    for name in ["Endless, Not played yet", "*, free", "Triples, 0/*", "Endless, Left at round 1"] {
        driver.click(name);
    }
    driver.see("1 move");
    for name in ["Triples, 0/*", "New game of Endless…", "Gentle", "Start a new one", "Give it up"]
    {
        driver.click(name);
    }
    driver.see("0 moves");
}

#[test]
fn a_daily_is_remembered_next_day_and_show_me_does_not_solve_it() {
    let mut driver = at_home();
    driver.click("Today's Garden");
    driver.see("0 moves");
    driver.press(Key::G);
    driver.see("*so it is not solved yet*");
    driver.click("Play again");
    driver.click("More");
    driver.click("Copy the level");
    let shared = glassbox_core::open(driver.copied.take().unwrap().as_bytes(), &Default::default());
    click_out(&mut driver, &shared.unwrap().pack.levels[0]);
    driver.see("1 star");
    driver.click("See the result");
    driver.click("Copy the result");
    let copied = driver.copied.take().unwrap();
    assert!(
        copied.starts_with("Glassbox 2026-12-26\nGarden ★☆☆ ") && copied.lines().count() == 2,
        "{copied}"
    );
    driver.click("Tilt puzzle");
    driver.see("0 moves");
    driver.press(Key::ArrowUp);
    driver.press(Key::ArrowLeft);
    let played =
        driver.names().into_iter().find(|(name, _)| name.contains("blocks left")).unwrap().0;

    TODAY.set(date(2026, 12, 27));
    let mut driver = driver.restart();
    driver.see("1-day streak");
    driver.see("Today's Garden: Not played yet");
    driver.click("Finish yesterday's Tilt");
    driver.see(played.rsplit_once("  ·  ").unwrap().0);
    driver.press(Key::G);
    driver.click("See the result");
    driver.see("26 December: 1 of 4 solved");
    driver.see("1-day streak");

    TODAY.set(date(2026, 12, 28));
    driver.restart().see("No streak yet");
}

#[test]
fn the_first_releases_daily_wins_and_its_game_in_progress_are_in_the_calendar() {
    let mut driver = at_home().restart_after(|home| {
        let progress = r#"{"version": 1, "levels": {"garden/daily/2026-11-30": {"stars": 2, "moves": 19},
            "tilt/daily/2026-12-24": {"stars": 3, "moves": 9}, "garden/daily/2026-12-25": {"stars": 1, "moves": 21}}}"#;
        fs::write(home.join("progress.json"), progress).unwrap();
        let game = r#"{"glassbox": 1, "levels": [{"id": "2026-12-25", "game": "tilt", "moves": "R",
            "board": {"rows": ["1.", ".."], "walls": {"down": 1}}}]}"#;
        let name = format!("games/{}.glassbox", glassbox_core::stable_hash("tilt/daily"));
        fs::create_dir_all(home.join("games")).unwrap();
        fs::write(home.join(name), game).unwrap();
    });
    driver.see("2-day streak");
    driver.click("Statistics");
    driver.see("Dailies with three stars");
    driver.harness.check_accessibility();
    for name in ["Back", "Calendar", "Previous month", "30 November: 1 of 4 solved"] {
        driver.click(name);
    }
    driver.see("Garden puzzle: 2 stars · 19 moves");
    driver.harness.check_accessibility();
    driver.click("Home");
    driver.click("Finish yesterday's Tilt");
    driver.see("1 block left  ·  1 move");
}

#[test]
fn the_clock_can_be_hidden() {
    let mut driver = at_home();
    driver.click("Tilt, 0/*");
    driver.click("1. Heart");
    driver.steps(30);
    click_out(&mut driver, &campaign("tilt")[0]);
    assert!(!driver.shows("0:01"), "the thirty frames before the move count");
    driver.see("*0:0*");
    for name in ["Settings", "Show the clock", "Close"] {
        driver.click(name);
    }
    assert!(!driver.shows("*0:0*"));
}

#[test]
fn stars_put_an_ornament_in_the_box_and_continue_passes_over_what_is_solved() {
    let mut driver = at_home();
    driver.see("Tilt: 0 of 92 levels won. The next ornament takes 12 stars in “Each colour has a wall”, and you have 0");
    driver.click("Tilt: 0 of 92 levels won");
    driver.click("1. Heart");
    for (index, level) in campaign("tilt")[..4].iter().enumerate() {
        driver.see("0 moves");
        click_out(&mut driver, level);
        driver.see("3 stars");
        assert_eq!(driver.shows("Something new has appeared*"), index == 3);
        driver.click("Home");
        if index == 3 {
            driver.see("*takes 12 stars in “Other walls, and stones”*");
        }
        driver.click("Continue");
    }

    for name in ["Home", "Today's Tilt", "More", "Copy the level"] {
        driver.click(name);
    }
    let daily = crate::edit::open(driver.copied.take().unwrap().as_bytes()).levels.remove(0);
    click_out(&mut driver, &daily);
    driver.see("See the result");
    for name in ["Home", "Continue"] {
        driver.click(name);
    }
    driver.see("Tilt · level 5");
}

#[test]
fn the_box_comes_to_rest_and_is_saved_as_a_picture() {
    STAYS_HOME.set(true);
    let mut driver = Driver::with_screen();
    driver.wait_until_idle();
    driver.click("Save as a picture…");
    let path = driver.path("box.png");
    driver.choose_file(&path);
    driver.app().finish();
    let picture = image::open(path).unwrap();
    assert!((600..700).contains(&picture.width()) && picture.height() > 600);
}

/// `app/tests/generated-levels.txt` holds what those seeds make.
#[test]
fn a_daily_up_to_january_2027_is_the_level_of_middling_difficulty_whose_seed_is_its_date() {
    TODAY.set(date(2027, 1, 1));
    let mut driver = at_home();
    for game in ["Garden", "Tilt", "Gomoku", "Triples"] {
        driver.click(&format!("Today's {game}"));
        driver.click("More");
        driver.click("Copy the level");
        let shown = crate::edit::open(driver.copied.take().unwrap().as_bytes()).levels.remove(0);
        let recipe = glassbox_core::Recipe::new(20_270_101, 3);
        let made = glassbox_core::generate(game, &recipe, &Default::default()).unwrap();
        assert_eq!(shown.board, made.board, "{game}");
        driver.click("Home");
    }
}

#[test]
fn show_me_sets_no_best_time_or_moves() {
    let mut driver = at_home();
    driver.click("Tilt, 0/*");
    driver.click("1. Heart");
    driver.press(Key::G);
    driver.see("1 star");
    driver.restart_after(|home| {
        let progress: serde_json::Value =
            serde_json::from_slice(&fs::read(home.join("progress.json")).unwrap()).unwrap();
        let records: Vec<_> = progress["levels"].as_object().unwrap().values().collect();
        assert_eq!(records, [&serde_json::json!({"stars": 1})]);
    });
}

#[test]
fn quitting_gives_no_time_back_on_a_daily() {
    let mut driver = at_home();
    driver.click("Today's Garden");
    driver.see("0 moves");
    crate::gomoku_games::pass_time(&mut driver, 120.0);
    driver.steps(2);
    let mut driver = driver.restart();
    driver.click("Today's Garden");
    driver.see("0 moves");
    driver.press(Key::G);
    driver.see("*·  2:*");
}
