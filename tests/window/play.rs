//! Each game, played to its end.

use egui::{Key, Modifiers, PointerButton};
use glassbox::i18n::Language;
use glassbox_core::{Level, OpenOptions};

use crate::driver::Driver;

pub fn campaign(game: &str) -> Vec<Level> {
    let bytes =
        std::fs::read(format!("{}/../levels/{game}.glassbox", env!("CARGO_MANIFEST_DIR"))).unwrap();
    glassbox_core::open(&bytes, &OpenOptions::default()).unwrap().pack.levels
}

pub fn go_to(driver: &mut Driver, game: &str) {
    let index = glassbox_core::GAMES.iter().position(|name| *name == game).unwrap();
    driver.press_with(Modifiers::COMMAND, Key::from_name(&(index + 1).to_string()).unwrap());
}

/// Makes the moves of a stored solution with the mouse.
pub fn click_out(driver: &mut Driver, level: &Level) {
    let chinese = glassbox::i18n::language() == Language::Chinese;
    let solution = level.solution.as_ref().unwrap();
    for (index, word) in solution.split(' ').enumerate() {
        match level.board.game() {
            "garden" => {
                let (x, y) = word[..word.len() - 1].split_once(',').unwrap();
                let (column, row) = (x.parse::<u8>().unwrap() + 1, y.parse::<u8>().unwrap() + 1);
                let name = if chinese {
                    format!("第 {row} 行第 {column} 列")
                } else {
                    format!("Row {row}, column {column}:")
                };
                let at = driver.see(&name).center();
                driver.click_at(
                    at,
                    if word.ends_with('+') {
                        PointerButton::Primary
                    } else {
                        PointerButton::Secondary
                    },
                );
            }
            "tilt" => word.chars().map(|letter| "UDLR".find(letter).unwrap()).for_each(|side| {
                driver.click(
                    if chinese {
                        ["向上倾斜：", "向下倾斜：", "向左倾斜：", "向右倾斜："]
                    } else {
                        ["Tilt up:", "Tilt down:", "Tilt left:", "Tilt right:"]
                    }[side],
                );
            }),
            "triples" => driver.click(&if chinese {
                format!("{word} 号牌")
            } else {
                format!("Tile {word}:")
            }),
            _ if index % 2 == 0 => driver.click(&format!("{word}, *")),
            _ => unreachable!("the defender picks its own moves"),
        }
    }
}

#[test]
fn each_game_is_won_in_both_languages_and_both_sizes() {
    for (language, stars, next) in
        [(Language::English, "3 stars", "Next level"), (Language::Chinese, "3 颗星", "下一关")]
    {
        for size in [[1280.0, 800.0], [420.0, 700.0]] {
            let mut driver = Driver::with(language, size);
            for game in glassbox_core::GAMES {
                let levels = campaign(game);
                go_to(&mut driver, game);
                driver.see(levels[0].tip_in(language.tag()));
                click_out(&mut driver, &levels[0]);
                driver.see(stars);
                driver.harness.check_accessibility();
                driver.click(next);
                driver.see(levels[1].title_in(language.tag()));
            }
        }
    }
}

#[test]
fn a_puzzles_defender_blocks_and_a_slow_line_loses() {
    let mut driver = Driver::new();
    driver.paste_level(
        r#""game": "gomoku", "board": {"black": ["g8", "h8", "i8"], "white": ["f8"], "win_in": 2}"#,
    );
    driver.click("j8, empty");
    driver.see("k8, White");
    driver.click("a1, empty");
    driver.see("Not this time");
    driver.click("Undo");
    driver.click("Undo");
    assert!(
        driver.shows("*j8, empty*") && driver.shows("k8, empty"),
        "an undo takes back the pair"
    );
}

#[test]
fn the_classic_game_runs_four_rounds_to_its_end() {
    let mut driver = Driver::new();
    go_to(&mut driver, "triples");
    driver.click("Levels");
    driver.click("Classic");
    for (tiles, next) in
        [(24, "Next round"), (54, "Next round"), (120, "Next round"), (210, "Finish")]
    {
        driver.see(&format!("{tiles} tiles left"));
        driver.press(Key::G);
        driver.click(next);
    }
    driver.see("*all four rounds");
    driver.click("Choose what is next");
    driver.click("Classic");
    driver.see("24 tiles left");
}

#[test]
fn a_restart_can_be_undone_and_the_last_level_ends_the_pack() {
    let mut driver = Driver::new();
    driver.paste_level(
        r#""game": "tilt", "board": {"rows": ["1.", ".2"], "walls": {"up": 1, "left": 2}}"#,
    );
    driver.press(Key::ArrowUp);
    driver.click("Restart");
    driver.see("2 blocks left  ·  0 moves");
    driver.click("Undo");
    driver.see("1 block left  ·  1 move");
    driver.press(Key::A);
    driver.click("Finish");
    driver.see("You have won 1 of 1, with 3 of 3 stars");
}

#[test]
fn every_game_makes_a_daily_puzzle_that_is_the_same_for_everyone() {
    for game in ["garden", "tilt", "triples"] {
        let share_lines = [Driver::new(), Driver::new()].map(|mut driver| {
            go_to(&mut driver, game);
            for name in ["Levels", "Daily puzzle", "More", "Copy the level"] {
                driver.click(name);
            }
            driver.copied.unwrap()
        });
        assert_eq!(share_lines[0], share_lines[1]);
    }
}
