//! The referee, against engines that behave and engines that do not.
#![cfg(unix)]

use serde_json::{Value, json};

use crate::support::{Folder, Run};

/// Plays along the row that is its first argument, or misbehaves as its second says.
const ENGINE: &str = r#"
row=$1 fault=$2 x=0
while read -r line; do
  line=${line%?}
  echo "$line" >> "heard-$row"
  case $fault:$line in
    mute:*) ;;
    refuses:START*) echo "ERROR no such size" ;;
    picky:"INFO rule"*) echo "ERROR no such rule" ;;
    mac:ABOUT) printf 'name="mac"\r' ;;
    mac:START*) printf 'MESSAGE hello\rOK\r' ;;
    mac:BEGIN | mac:TURN*) printf '%s,%s\r' $x "$row"; x=$((x + 1)) ;;
    suggests:BEGIN | suggests:TURN*) echo "SUGGEST $x,$row" ;;
    suggests:PLAY*) echo "${line#PLAY }"; x=$((x + 1)) ;;
    *:ABOUT) echo "name=\"row $row\", version=\"1\"" ;;
    *:START*) echo "MESSAGE hello"; echo OK ;;
    *:END) exit ;;
    hangs:TURN*) exec sleep 60 ;;
    dies:TURN*) exit 3 ;;
    babbles:TURN*) exec yes ;;
    repeats:TURN*) echo "0,$row" ;;
    strays:TURN*) echo "-1,99" ;;
    *:BEGIN | *:DONE | *:TURN*)
      echo "DEBUG 1,1"; printf '%s,%s\r\n' $x "$row"; x=$((x + 1)) ;;
  esac
done
"#;

fn play(second: &str, options: &str) -> (Run, Folder) {
    let folder = Folder::with(&[
        ("engine", ENGINE),
        ("offsets", "\u{feff}-2,1, 3,2,\r\n\r\n"),
        ("foul", "b15 o1 c15 o3 d15 o5 a14 o7 a13 o9 a12 m1"),
        ("bad", "0,0\n0,0, 8,0"),
    ]);
    let second = format!("sh engine 2 {second}");
    let mut arguments = vec!["match", "sh engine 0", &second, "--move-time", "50"];
    arguments.extend(options.split(' '));
    (folder.run(&arguments), folder)
}

fn summary(run: &Run) -> Value {
    assert_eq!(run.status, 0, "{}", run.errors);
    run.objects().pop().unwrap()
}

#[test]
fn colours_alternate_and_the_games_are_saved() {
    let (run, folder) = play("", "--games 4 --concurrency 2 --tolerance 9000 --json -o games.sgf");
    let total = summary(&run);
    assert_eq!([&total["wins"], &total["losses"], &total["repeats"]], [2, 2, 2]);
    assert_eq!([&total["score"], &total["elo"]], [0.5, 0.0]);
    // Wilson's interval for 2 of 4 is 15% to 85%.
    assert_eq!(total["elo_error"].as_f64().map(f64::round), Some(301.0));
    let games = folder.run(&["replay", "games.sgf", "--json"]).objects();
    assert_eq!(games.iter().filter(|game| game["status"] == "black").count(), 4);
    assert!(folder.read("games.sgf").contains("GN[Game 2]PB[row 2]PW[row 0]RE[B+]"));
}

#[test]
fn each_engine_hears_its_own_time_and_its_own_stones() {
    let options = "--games 3 --openings offsets --size 9 --rule standard --second-move-time 9000";
    let (run, folder) = play("", options);
    assert!(run.out.contains("(;GM[4]") && run.out.contains("Elo gap"), "{}", run.out);
    let (first, second) = (folder.read("heard-0"), folder.read("heard-2"));
    for heard in ["START 9\n", "timeout_turn 50\n", "rule 1\n", "TURN 0,2\n", "END\n"] {
        assert!(first.contains(heard), "{heard}");
    }
    assert!(first.contains("BOARD\n2,5,1\n7,6,2\nDONE\n"));
    assert!(first.contains("BOARD\n6,5,1\n1,6,2\nDONE\n"), "the second round is mirrored");
    assert!(second.contains("timeout_turn 9000\n"));
    assert!(second.contains("BOARD\n2,5,2\n7,6,1\n0,0,2\nDONE\n"));
}

#[test]
fn an_engine_that_misbehaves_loses_and_the_match_goes_on() {
    std::thread::scope(|scope| {
        for (fault, counter) in [
            ("hangs", "time_losses"),
            ("babbles", "time_losses"),
            ("dies", "crashes"),
            ("repeats", "illegal_moves"),
            ("strays", "illegal_moves"),
        ] {
            scope.spawn(move || {
                let total =
                    summary(&play(fault, "--games 2 --concurrency 2 --tolerance 2000 --json").0);
                assert_eq!([&total["wins"], &total["engines"][1][counter]], [2, 2], "{fault}");
                assert_eq!(
                    (&total["engines"][0][counter], &total["elo"]),
                    (&json!(0), &json!(null))
                );
            });
        }
    });
}

#[test]
fn a_forbidden_move_loses_under_renju() {
    let (run, _) = play("", "--games 1 --rule renju --openings foul --tolerance 9000 --json");
    // Black's first move, in the corner, makes two fours.
    assert_eq!(run.objects()[0]["ending"], "forbidden");
    assert_eq!(summary(&run)["engines"][0]["forbidden_moves"], 1);
}

#[test]
fn a_failed_start_is_not_a_game() {
    for (fault, options, cause) in [
        ("refuses", "--games 2", "no such size"),
        ("picky", "--games 2", "no such rule"),
        ("mute", "--games 2 --start-time 2", "did not answer START"),
        ("", "--games 2 -o engine", "own input"),
        ("", "--games 2 --openings offsets -o offsets", "own input"),
        ("", "--games 2 --openings bad", "bad: line 2: 8,0 is off the board"),
    ] {
        let (run, _) = play(fault, options);
        assert_eq!((run.status, run.out.as_str()), (2, ""));
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn an_engine_may_suggest_its_moves_or_end_its_lines_in_cr_alone() {
    for habit in ["suggests", "mac"] {
        let (run, _) = play(habit, "--games 2 --tolerance 9000 --json");
        let games = run.objects();
        assert_eq!([&games[0]["ending"], &games[1]["ending"]], ["five", "five"], "{habit}");
        assert_eq!([&games[0]["winner"], &games[1]["winner"]], [1, 2], "{habit}");
    }
}

/// The bot that the manual prints.
fn starter_bot() -> &'static str {
    let manual = include_str!("../../../docs/bots.md");
    manual.split_once("```python\n").unwrap().1.split_once("```").unwrap().0
}

#[test]
fn the_starter_bot_plays_a_round_robin_in_which_a_broken_bot_shows_its_traceback() {
    let crashing = starter_bot().replace("return max(", "return 1 / 0 + max(");
    let folder = Folder::with(&[
        ("crash.py", &crashing),
        ("typo.py", "def choose(:\n"),
        ("my bot.py", starter_bot()),
        ("engine", ENGINE),
        ("openings", "0,0, 1,1"),
    ]);
    let mut arguments = vec!["match", "crash.py", "typo.py", "my bot.py", "sh engine 0"];
    arguments.extend("--games 2 --move-time 9000 --size 9 --openings openings".split(' '));
    let run = folder.run(&arguments);
    assert_eq!(run.status, 2);
    assert!(run.errors.contains("typo.py: | SyntaxError"), "{}", run.errors);
    assert!(run.out.contains("crash.py exited\n  | Traceback"), "{}", run.out);
    assert!(run.out.contains("  | ZeroDivisionError"), "{}", run.out);
    let table: Vec<&str> = run.out.lines().skip_while(|line| !line.starts_with("rank")).collect();
    assert_eq!(
        table,
        [
            "rank points  won drawn lost forfeits    v3    v4    v1  engine",
            "   1      4    4     0    0        0     -     2     2  3 my bot.py",
            "   2      2    2     0    2        0     0     -     2  4 row 0",
            "   3      0    0     0    4        4     0     0     -  1 crash.py",
        ]
    );
}

#[test]
fn an_engine_with_arguments_and_a_space_in_its_path_runs_in_its_own_folder() {
    let folder = Folder::with(&[]);
    std::fs::create_dir(folder.0.path().join("my engines")).unwrap();
    std::fs::write(folder.0.path().join("my engines/row bot"), ENGINE).unwrap();
    let mut arguments = vec!["match", "sh my engines/row bot 0", "sh 'my engines/row bot' 2"];
    arguments.extend("--games 1 --move-time 9000 --json".split(' '));
    assert_eq!(summary(&folder.run(&arguments))["wins"], 1);
    assert!(folder.read("my engines/heard-0").contains("BEGIN"));
    assert!(folder.read("my engines/heard-2").contains("BOARD"));
}

#[test]
fn a_bot_named_random_imports_the_librarys_module_and_its_own_helpers() {
    let bot = format!("import random, helper\nrandom.seed(helper.SEED)\n{}", starter_bot());
    let folder = Folder::with(&[("random.py", &bot), ("bot.py", &bot), ("helper.py", "SEED = 1")]);
    let mut arguments = vec!["match", "random.py", "python3 bot.py"];
    arguments.extend("--games 1 --move-time 9000 --size 6 --json".split(' '));
    let total = summary(&folder.run(&arguments));
    assert_eq!(total["games"], 1);
    assert_eq!([&total["engines"][0]["crashes"], &total["engines"][1]["crashes"]], [0, 0]);
}

/// A wrapper whose child hangs, and holds the pipe `alive` open for as long as it lives.
const WRAPPER: &str = "while read -r line; do case $line in
    START*) echo OK;;
    BEGIN*) sh -c 'echo hung; sleep 20; echo survived' > alive;;
esac; done";

#[test]
fn a_hung_engine_and_its_children_end_with_the_game_or_with_the_referee() {
    use std::io::{BufRead, BufReader};
    for (move_time, is_killed) in [("2000", false), ("60000", true)] {
        let folder = Folder::with(&[("wrapper", WRAPPER), ("engine", ENGINE)]);
        let pipe = folder.0.path().join("alive");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let arguments =
            ["match", "sh wrapper", "sh engine 0", "--games", "1", "--move-time", move_time];
        let mut command = folder.command(&arguments);
        let mut referee = command.stdout(std::process::Stdio::null()).spawn().unwrap();
        let mut said = BufReader::new(std::fs::File::open(pipe).unwrap()).lines();
        assert_eq!(said.next().unwrap().unwrap(), "hung");
        if is_killed {
            referee.kill().unwrap();
        }
        referee.wait().unwrap();
        assert!(said.next().is_none());
    }
}
