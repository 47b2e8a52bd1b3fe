//! `glassbox-cli analyse` and `tune`.
#![cfg(test)]

#[allow(dead_code, reason = "each test program uses some of it")]
mod cli_support;

use cli_support::Folder;
use serde_json::json;

const PACK: &str = r#"{"glassbox": 1, "levels": [
    {"id": "a", "game": "tilt", "board": {"rows": ["12.", "..."], "walls": {"up": 1, "left": 2}}},
    {"game": "tilt", "board": {"rows": [".21", "..."], "walls": {"up": 1, "right": 2}}},
    {"game": "tilt", "board": {"rows": ["21"], "walls": {"left": 1, "right": 2}}},
    {"game": "gomoku", "board": {"black": ["h8", "i8", "j8"], "white": ["a1"], "win_in": 2}}]}"#;

#[test]
fn analyse_prints_each_levels_findings() {
    let run = Folder::with(&[("pack", PACK)]).run(&["analyse", "pack", "--json", "--time", "60"]);
    let levels = run.objects();
    assert_eq!((run.status, levels.len()), (0, 4));
    let fields = ["verdict", "par", "shortest", "solutions", "solutions_proven", "alternatives"];
    assert_eq!(json!(fields.map(|it| &levels[0][it])), json!(["win", 2, true, 1, true, ["U L"]]));
    assert_eq!(json!(fields.map(|it| &levels[2][it])), json!(["loss", null, false, 0, true, []]));
    assert_eq!((&levels[0]["mindless"], &levels[1]["duplicate_of"]), (&json!("U L"), &json!(1)));
    assert_eq!((&levels[3]["solutions"], &levels[3]["spare"]), (&json!(2), &json!(["a1"])));
    assert!(levels[3]["traps"].as_array().unwrap().contains(&json!({"step": 1, "move": "f8"})));
}

#[test]
fn tune_writes_a_pack_that_meets_the_goal() {
    let folder = Folder::with(&[("pack", PACK)]);
    let tune =
        ["tune", "pack", "--level", "1", "--par", "4", "--unique", "--time", "60", "-o", "out"];
    assert_eq!(folder.run(&tune).status, 0);
    assert_eq!(folder.run(&["check", "out"]).status, 0);
    let variants = folder.run(&["analyse", "out", "--json", "--time", "60"]).objects();
    assert!((1..=5).contains(&variants.len()));
    assert!(variants.iter().all(|variant| variant["par"] == 4 && variant["solutions"] == 1));
}

#[test]
fn tune_says_when_it_finds_nothing_or_needs_one_level() {
    let folder = Folder::with(&[("pack", PACK)]);
    let none = folder.run(&["tune", "pack", "--level", "1", "--par", "90", "--changes", "1"]);
    assert_eq!((none.status, none.out.as_str()), (1, ""));
    assert!(none.errors.contains("no variant was found"), "{}", none.errors);
    let several = folder.run(&["tune", "pack", "--unique"]);
    assert!(several.status == 2 && several.errors.contains("--level"), "{}", several.errors);
}
