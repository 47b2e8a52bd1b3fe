//! `glassbox-cli generate`, `check`, `analyse` and `tune`, and what `-o` may replace.

use serde_json::json;

#[allow(dead_code, reason = "each test program uses some of it")]
use crate::support::Folder;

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

/// Each line has the hash of what release 4a88ef7 printed, and the arguments. A seed that is a
/// date up to 2027-01-31 makes that day's daily puzzle. Players' calendars depend on these, so none may change.
const GENERATED: &str = include_str!("generated-levels.txt");

fn assert_generated_as_released(game: &str) {
    let tiles: Vec<_> = (0..36).map(|at| [8 * (at % 3), 8 * (at / 3 % 3), 1 + at / 9, 0]).collect();
    let board = json!({"tiles": tiles, "deal": {"1": 12}});
    let layout = json!({"glassbox": 1, "levels": [{"game": "triples", "board": board}]});
    let folder = Folder::with(&[("layout", &layout.to_string())]);
    let recorded: Vec<&str> = GENERATED.lines().filter(|line| line.contains(game)).collect();
    let has_changed = |line: &&&str| {
        let words: Vec<&str> = line.split(' ').collect();
        glassbox_core::stable_hash(&folder.run(&words[1..]).out) != words[0]
    };
    assert!(recorded.len() >= 20, "{game} has {} recorded levels", recorded.len());
    assert_eq!(recorded.iter().filter(has_changed).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn generated_gardens_and_dailies_never_change() {
    assert_generated_as_released("garden");
}

#[test]
fn generated_tilt_levels_and_dailies_never_change() {
    assert_generated_as_released("tilt");
}

#[test]
fn generated_gomoku_puzzles_and_dailies_never_change() {
    assert_generated_as_released("gomoku");
}

#[test]
fn generated_heaps_and_dailies_never_change() {
    assert_generated_as_released("triples");
}

#[test]
fn no_command_replaces_its_own_input() {
    let noted = PACK.replacen('{', "{ // mine\n", 1);
    let heap = r#"{"glassbox": 1, "levels": [{"game": "triples", "title": "Mine",
        "board": {"tiles": [[0,0,1,1], [8,0,1,1], [16,0,1,1]]}}]}"#;
    let files =
        [("pack", PACK), ("noted", &noted), ("heap", heap), ("sgf", "(;GM[4]RU[renju];B[hh])")];
    let folder = Folder::with(&files);
    let mut commands = vec![
        "tune pack --level 1 --par 4 -o pack",
        "tune pack --level 1 --par 4 -o ./pack",
        "generate triples --seed 1 --layout heap -o heap",
        "convert pack --level 1 -o pack",
        "convert pack --to share -o pack",
        "convert noted -o noted",
        "worksheet a-star pack --pupils 1 -o pack",
        "convert sgf --to moves -o sgf",
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("pack", folder.0.path().join("link")).unwrap();
        commands.extend(["tune link --level 1 -o pack", "tune pack --level 1 -o link"]);
    }
    for command in commands {
        let run = folder.run(&command.split(' ').collect::<Vec<_>>());
        assert!(run.status == 2 && run.errors.contains("own input"), "{command}: {}", run.errors);
    }
    #[cfg(target_os = "linux")]
    {
        let mut piped = folder.command(&["tune", "-", "--level", "1", "--par", "4", "-o", "pack"]);
        piped.stdin(std::fs::File::open(folder.0.path().join("pack")).unwrap());
        assert!(crate::support::Run::of(&mut piped).errors.contains("own input"));
    }
    assert!(files.iter().all(|(name, text)| folder.read(name) == *text));

    let tidied = folder.run(&["convert", "pack"]).out;
    assert_eq!(folder.run(&["convert", "pack", "-o", "pack"]).status, 0, "that loses nothing");
    assert_eq!(folder.read("pack"), tidied);
}

#[test]
fn check_objects_to_a_pinned_line_that_does_not_win() {
    let pinned = PACK.replace(r#""id": "a","#, r#""solution": "U L", "intended": "D R","#);
    let run = Folder::with(&[("pack", &pinned)]).run(&["check", "pack", "--level", "1", "--json"]);
    let level = run.objects().remove(0);
    assert_eq!((run.status, &level["codes"]), (1, &json!(["broken-pin"])));
    assert_eq!(level["verdict"], "win");
}

#[test]
fn a_net_with_two_endings_is_neither_called_nor_tuned_unique() {
    let folder = Folder::with(&[("net", "5x5:229a86df12137573fd9a43884")]);
    let analysed = folder.run(&["analyse", "net", "--time", "60"]).out;
    assert!(analysed.contains("par 25, proven; exactly 2 solutions"), "{analysed}");
    assert_eq!(folder.run(&["tune", "net", "--unique", "--time", "60", "-o", "out"]).status, 0);
    let variants = folder.run(&["analyse", "out", "--json", "--time", "60"]).objects();
    assert!(variants.iter().all(|it| it["solutions"] == 1 && it["solutions_proven"] == true));
}
