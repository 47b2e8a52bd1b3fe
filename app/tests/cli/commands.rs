//! The command line's contract: flags, JSON fields and exit statuses.

use std::fs::File;

use serde_json::json;

use crate::support::{Folder, Run};

const PACK: &str = r#"{"glassbox": 1, "levels": [
    {"game": "garden", "board": {"tiles": ["╵╴"], "sources": [[0, 0]], "trees": [[1, 0]]}},
    {"game": "tilt", "title": "Two\u001b[2J", "board": {"rows": ["1.", ".2"], "walls": {"up": 1, "left": 2}}},
    {"game": "gomoku", "board": {}, "moves": "a1 a2 b1 b2 c1 c2 d1 d2"},
    {"game": "triples", "board": {"tiles": [[0, 0, 1, 1], [0, 0, 2, 1], [9, 0, 1, 1]]}}]}"#;

fn folder() -> Folder {
    let faulty = PACK.replace(r#""game": "tilt","#, r#""game": "tilt", "solution": "D","#);
    Folder::with(&[("a.glassbox", PACK), ("有 错.txt", &faulty), ("prose.txt", "Dear all,")])
}

#[test]
fn replay_prints_each_games_own_fields() {
    let folder = folder();
    let replay = |level, moves| {
        let run =
            folder.run(&["replay", "a.glassbox", "--json", "--level", level, "--moves", moves]);
        run.objects().remove(0)
    };
    let garden = replay("1", "0,0+");
    assert_eq!((&garden["status"], &garden["wet"]), (&json!("won"), &json!([[0, 0], [1, 0]])));
    assert_eq!(replay("2", "U")["rows"], json!([".2", ".."]));
    assert_eq!(replay("3", "e1")["status"], "black");
    let triples = replay("4", "1");
    assert_eq!((&triples["tray"], &triples["free"]), (&json!([1]), &json!([0, 2])));
    assert_eq!(folder.run(&["replay", "a.glassbox", "--json"]).objects().len(), 4);
}

#[test]
fn bad_usage_and_bad_input_end_with_status_2_and_name_the_cause() {
    let folder = folder();
    for (arguments, cause) in [
        ("replay a.glassbox --level 3 --moves a1", "a.glassbox: level 3: move 1: a1 already has"),
        ("replay a.glassbox --level 5", "4 levels, so no level 5"),
        ("replay a.glassbox --level 0", "--level"),
        ("solve a.glassbox --time NaN", "--time"),
        ("check missing.txt a.glassbox", "missing.txt"),
        ("convert prose.txt", "prose.txt: it is not a level pack"),
        ("convert a.glassbox --level 1 --to sgf", "only Gomoku"),
        ("convert a.glassbox -o nowhere/b.glassbox", "nowhere"),
        ("generate tilt --seed 1 --wrap", "--wrap is for garden"),
        ("generate garden --seed 1 --size 201x3", "200"),
    ] {
        let run = folder.run(&arguments.split(' ').collect::<Vec<_>>());
        assert_eq!(run.status, 2, "{arguments}");
        assert!(run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
}

#[test]
fn solve_gives_moves_that_replay_to_a_win() {
    let folder = folder();
    let solved = folder.run(&["solve", "a.glassbox", "--level", "2", "--shortest", "--json"]);
    let solved = solved.objects().remove(0);
    assert_eq!((&solved["verdict"], &solved["shortest"]), (&json!("win"), &json!(true)));
    assert!(solved["nodes"].is_u64() && solved["ms"].is_number());
    let moves = solved["moves"].as_str().unwrap();
    let replayed =
        folder.run(&["replay", "a.glassbox", "--level", "2", "--moves", moves, "--json"]);
    assert_eq!(replayed.objects()[0]["status"], "won");
}

#[test]
fn check_ends_with_status_1_on_a_problem() {
    let folder = folder();
    assert_eq!(folder.run(&["check", "a.glassbox"]).status, 0);
    let run = folder.run(&["check", "a.glassbox", "有 错.txt", "--json"]);
    assert_eq!(run.status, 1);
    assert_eq!(run.objects()[5]["problems"], json!(["the solution does not win"]));
}

#[test]
fn no_command_judges_a_record_under_a_guessed_rule() {
    let record = include_str!("../../../core/tests/fixtures/cases/no-rule.sgf");
    let folder = Folder::with(&[("game", record), ("moves", "h8i9")]);
    for format in ["glassbox", "share", "sgf", "psq"] {
        assert_eq!(folder.run(&["convert", "game", "--to", format, "-o", format]).status, 0);
        for command in ["solve", "analyse", "check", "tune --par 3", "replay --moves h8"] {
            let run = folder.run(&Vec::from_iter(command.split(' ').chain([format])));
            assert!(
                run.status == 2 && run.errors.contains("--rule"),
                "{command} {format}: {}",
                run.errors
            );
        }
    }
    let replay = |arguments: &[&str]| {
        let found = folder.run(&[&["replay", "--json"], arguments].concat()).objects().remove(0);
        json!([found["rule"], found["status"]])
    };
    assert_eq!(replay(&["game"]), json!([null, "playing"]));
    assert_eq!(replay(&["game", "--moves", "h8", "--rule", "renju"]), json!(["renju", "white"]));
    assert_eq!(replay(&["moves"]), json!(["freestyle", "playing"]));
    assert!(
        folder
            .run(&["solve", "game", "--rule", "standard"])
            .out
            .contains("(gomoku, standard): win")
    );
}

#[test]
fn a_gomoku_loss_says_how_far_it_reaches() {
    let level = |board: &str| {
        format!(r#"{{"glassbox": 1, "levels": [{{"game": "gomoku", "board": {{{board}}}}}]}}"#)
    };
    let slow = level(r#""black": ["f8", "g8", "h9", "h10"], "win_in": 2"#);
    let lost = level(r#""white": ["e8", "f8", "g8", "h8"]"#);
    let fours = level(r#""black": ["f8", "g8", "h9", "h10"], "goal": "fours""#);
    let folder = Folder::with(&[("slow", &slow), ("lost", &lost), ("fours", &fours)]);
    assert!(folder.run(&["solve", "fours"]).out.contains("no win by fours, proven"));
    assert!(folder.run(&["check", "fours"]).out.contains("there is no win by fours"));
    assert!(folder.run(&["solve", "slow"]).out.contains("no win within 2 moves, proven"));
    assert!(folder.run(&["check", "slow"]).out.contains("there is no win within 2 moves"));
    assert!(folder.run(&["solve", "lost"]).out.contains("the opponent wins by force"));
}

#[test]
fn generate_warns_when_it_misses_the_difficulty() {
    let generate = |difficulty| {
        folder().run(&[
            "generate",
            "garden",
            "--seed",
            "1",
            "--size",
            "3x2",
            "--difficulty",
            difficulty,
        ])
    };
    let missed = generate("5");
    assert_eq!(missed.status, 0);
    assert!(missed.errors.contains("not the 5 that was asked for"), "{}", missed.errors);
    assert_eq!(generate("1").errors, "");
}

#[test]
fn flags_say_how_a_file_is_read() {
    let folder = Folder::with(&[("six", "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1")]);
    let status =
        |rule| folder.run(&["replay", "six", "--json", "--rule", rule]).objects().remove(0);
    assert_eq!(
        ["freestyle", "Standard", "renju"].map(|rule| status(rule)["status"].clone()),
        ["black", "playing", "white"]
    );
    let sprite =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../core/tests/fixtures/cases/shaded-sprite.png");
    let run = folder.run(&["replay", sprite, "--size", "6", "--colours", "1", "--json"]);
    assert_eq!(run.objects()[0]["rows"][3], "111111");

    let strip = sprite.replace("shaded-sprite", "sprite-strip");
    let refused = folder.run(&["replay", &strip]);
    assert!(refused.status == 2 && refused.errors.contains("--frame N"), "{}", refused.errors);
    let run = folder.run(&["replay", &strip, "--frame", "2", "--json"]);
    assert_eq!(run.objects()[0]["rows"][0], "...111...");
}

#[test]
fn a_library_goes_to_renlib_and_back() {
    let folder =
        Folder::with(&[("in", "(;RU[renju];B[hh]LB[ig:斜]TR[aa](;W[ig]C[浦月])(;W[hg]))")]);
    let run = folder.run(&["convert", "in", "--to", "lib", "-o", "out"]);
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
    let as_sgf = |name| folder.run(&["convert", name, "--to", "sgf"]).out;
    assert!(as_sgf("out").contains("LB[ig:斜]") && as_sgf("out") == as_sgf("in"));
}

#[test]
fn convert_never_replaces_a_file_with_one_that_cannot_be_read() {
    // Writing spells out the board's defaults, which takes this level past its limit of values.
    let zeros = vec!["0"; 999_996].join(",");
    let file =
        format!(r#"{{"glassbox":1,"levels":[{{"game":"gomoku","board":{{}},"x":[{zeros}]}}]}}"#);
    let folder = Folder::with(&[("full", &file)]);
    let run = folder.run(&["convert", "full", "-o", "full"]);
    assert!(run.status == 2 && run.errors.contains("cannot be written"), "{}", run.errors);
    assert!(folder.read("full") == file);
}

#[test]
fn generate_repeats_itself_and_its_levels_pass_check() {
    let folder = folder();
    for game in ["garden", "tilt", "triples"] {
        let generate = |seed| {
            folder.run(&["generate", game, "--seed", seed, "--count", "2", "--difficulty", "1"]).out
        };
        let pack = generate("7");
        assert_eq!(pack.matches("\"solution\"").count(), 2);
        assert_eq!(pack, generate("7"));
        assert_ne!(pack, generate("8"));
        std::fs::write(folder.0.path().join("new"), pack).unwrap();
        assert_eq!(folder.run(&["check", "new"]).status, 0);
    }
}

#[test]
fn convert_reads_standard_input_and_warns_of_what_it_drops() {
    let folder = folder();
    folder.run(&["convert", "a.glassbox", "--level", "2", "--to", "share", "-o", "line"]);
    assert!(folder.read("line").starts_with("glassbox1:"));
    let line = File::open(folder.0.path().join("line")).unwrap();
    let back = Run::of(folder.command(&["convert", "-"]).stdin(line));
    assert_eq!(back.out, folder.run(&["convert", "a.glassbox", "--level", "2"]).out);

    let moves = folder.run(&["convert", "a.glassbox", "--to", "moves"]);
    assert_eq!((moves.status, moves.out.as_str()), (0, "a1a2b1b2c1c2d1d2\n"));
    assert!(moves.errors.contains("only 1 of the 4 levels"));
}

#[test]
fn a_title_cannot_steer_the_terminal() {
    assert!(folder().run(&["replay", "a.glassbox"]).out.contains("“Two [2J”"));
}

#[test]
fn a_closed_pipe_ends_quietly_and_keeps_the_status() {
    let folder = folder();
    for (command, status) in [("replay", 0), ("convert", 0), ("check", 1)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::of(folder.command(&[command, "有 错.txt"]).stdout(writer));
        assert_eq!((run.status, run.errors.as_str()), (status, ""));
    }
}

#[cfg(unix)]
#[test]
fn writing_follows_links_keeps_permissions_and_spares_read_only_files() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::with(&[("game", "h8"), ("old", "old"), ("locked", "old")]);
    let path = |name| folder.0.path().join(name);
    let mode = |name| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;
    fs::set_permissions(path("old"), Permissions::from_mode(0o640)).unwrap();
    fs::set_permissions(path("locked"), Permissions::from_mode(0o444)).unwrap();
    symlink("old", path("link")).unwrap();
    symlink("new", path("dangling")).unwrap();
    let write = |name| folder.run(&["convert", "game", "--to", "moves", "-o", name]).status;

    assert_eq!([write("link"), write("dangling"), write("locked")], [0, 0, 2]);
    assert_eq!(["old", "new", "locked"].map(|name| folder.read(name)), ["h8\n", "h8\n", "old"]);
    assert_eq!([mode("old"), mode("new")], [0o640, mode("game")]);
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 6, "no temporary file is left");
}

#[test]
fn lesson_lists_the_lessons_and_prints_the_steps_of_one() {
    let level = r#"{"glassbox": 1, "levels": [
        {"game": "tilt", "board": {"rows": ["1.", ".2"], "walls": {"up": 1, "left": 2}}}]}"#;
    let folder = Folder::with(&[("two.glassbox", level)]);
    let lessons = folder.run(&["lesson", "--json"]).objects();
    assert_eq!(lessons.len(), 17);
    assert_eq!(
        [&lessons[7]["name"], &lessons[7]["game"], &lessons[7]["title"]],
        ["a-star", "tilt", "A* search"]
    );
    let run = &folder.run(&["lesson", "greedy", "two.glassbox", "--json"]).objects()[0];
    assert_eq!(run["outcome"], "a win in 2 moves");
    let table =
        folder.run(&["lesson", "greedy", "two.glassbox", "--csv", "--language", "zh-CN"]).out;
    assert_eq!(table.lines().count(), 1 + run["steps"].as_array().unwrap().len());
    assert!(table.contains("2 步清空"));
    for (name, message) in [("sorting", "no lesson called"), ("minimax", "needs a level of gomoku")]
    {
        let refused = folder.run(&["lesson", name, "two.glassbox"]);
        assert!(refused.status == 2 && refused.errors.contains(message), "{}", refused.errors);
    }
}

#[test]
fn solve_with_powers_wins_a_level_that_is_lost_without_them() {
    let level = include_str!("../../../core/tests/fixtures/cases/needs-a-power.glassbox");
    let folder = Folder::with(&[("a.glassbox", level)]);
    assert!(folder.run(&["solve", "a.glassbox"]).out.contains("loss without powers, proven"));
    let solved = folder.run(&["solve", "a.glassbox", "--powers", "--json"]).objects().remove(0);
    let moves = solved["moves"].as_str().unwrap();
    assert!(moves.contains("aside"), "{solved}");
    let replayed = folder.run(&["replay", "a.glassbox", "--json", "--moves", moves]);
    assert_eq!(replayed.objects()[0]["status"], "won");
}
