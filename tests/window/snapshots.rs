//! Pictures of each game in each tab, of Home and of the club. `UPDATE_SNAPSHOTS=1` takes them again.
//!
//! They are drawn by Mesa's software renderer, so other systems do not compare them.
#![cfg(target_os = "linux")]

use egui::{Event, Key};
use egui_kittest::SnapshotOptions;
use glassbox::i18n::{self, Language};

use crate::driver::{Driver, STAYS_HOME};

/// Versions of Mesa differ by a shade along edges. One changed letter fails more pixels than this.
const FAILED_PIXELS: usize = 20;

impl Driver {
    #[track_caller]
    pub fn snapshot(&mut self, name: &str) {
        self.steps(20);
        let options = SnapshotOptions::new()
            .output_path(concat!(env!("CARGO_MANIFEST_DIR"), "/snapshots"))
            .threshold(4.0)
            .max_failed_pixels(FAILED_PIXELS);
        self.harness.snapshot_options(name, &options);
    }
}

fn play_edit_and_teach(game: &str, board: &str) {
    let level = format!(r#""game": "{game}", "board": {board}"#);
    let mut driver = Driver::with_screen();
    driver.paste_level(&level);
    match game {
        "garden" => _ = driver.see("par *"),
        "gomoku" => {}
        _ => _ = driver.see("proven winnable"),
    }
    driver.snapshot(&format!("play-{game}"));

    driver.press(Key::F4);
    driver.see("step 1 of*");
    for _ in 0..6 {
        driver.press(Key::ArrowRight);
    }
    driver.snapshot(&format!("teach-{game}"));

    driver.press(Key::F3);
    driver.paste_level(&level);
    driver.see("*difficulty*");
    driver.snapshot(&format!("edit-{game}"));
}

#[test]
fn the_board_editor_of_a_lesson_looks_as_it_did() {
    let mut driver = Driver::with_screen();
    driver.press(Key::F4);
    driver.press(Key::L);
    driver.click("*Breadth-first search");
    driver.click("Edit board");
    driver.see("Greedy, Expanded: 3*");
    driver.send([Event::PointerGone]);
    driver.snapshot("teach-graph-editor");
    driver.press(Key::E);
    driver.press(Key::End);
    driver.snapshot("teach-graph");
    driver.click("In a game");
    driver.click("Edit board");
    driver.see("Greedy, Expanded: 7*");
    driver.send([Event::PointerGone]);
    driver.snapshot("teach-board-editor");
}

#[test]
fn garden_looks_as_it_did() {
    play_edit_and_teach(
        "garden",
        r#"{"tiles": ["╷┐╶", "┐┬┘", "╵.╶"], "sources": [[0, 0]], "trees": [[2, 0]],
            "fixed": [[0, 0]], "fences": [[1, 2, "east"]]}"#,
    );
}

#[test]
fn tilt_looks_as_it_did() {
    play_edit_and_teach(
        "tilt",
        r#"{"rows": ["12..", ".3#.", "..21"], "walls": {"up": 1, "left": 2, "down": 3}}"#,
    );
}

#[test]
fn gomoku_looks_as_it_did() {
    play_edit_and_teach(
        "gomoku",
        r#"{"size": 9, "black": ["d5", "e5", "f5"], "white": ["d4", "e6", "f7"], "win_in": 2}"#,
    );
}

#[test]
fn triples_looks_as_it_did() {
    play_edit_and_teach(
        "triples",
        r#"{"tiles": [[0,0,1,1], [8,0,1,2], [16,0,1,1], [0,8,1,2], [8,8,1,1], [4,4,2,2]]}"#,
    );
}

fn home_and_club(name: &str, language: Language, size: [f32; 2], theme: egui::Theme) {
    const GAMES: &str =
        "(;GM[4]RU[renju]PB[North]PW[South]EV[Winter Open]RE[B+R];B[hh];W[hg];B[ih])
        (;GM[4]RU[standard]PB[East]PW[West]DT[2026-01-05]RE[0];B[hh];W[ig];B[gg];W[ii])";
    STAYS_HOME.set(true);
    let mut driver = Driver::with_screen_of(language, size);
    driver.harness.input_mut().system_theme = Some(theme);
    driver.harness.ctx.options_mut(|options| options.fallback_theme = theme);
    driver.see(&i18n::get("start-playing"));
    driver.wait_until_idle();
    driver.snapshot(&format!("home-{name}"));

    driver.send([Event::Paste(GAMES.to_owned())]);
    driver.see("*North – South*");
    driver.see("*East – West*");
    driver.wait_until_idle();
    driver.snapshot(&format!("club-{name}"));
}

#[test]
fn home_and_the_club_look_as_they_did() {
    home_and_club("light", Language::English, [1280.0, 800.0], egui::Theme::Light);
}

#[test]
fn a_small_dark_window_in_chinese_looks_as_it_did() {
    home_and_club("small-dark-chinese", Language::Chinese, [420.0, 700.0], egui::Theme::Dark);
}

#[test]
fn helps_gardens_have_water_also_where_they_are_won() {
    let mut driver = Driver::with_screen();
    driver.press(Key::F1);
    driver.see("The channel is broken.");
    driver.snapshot("help-garden");
}
