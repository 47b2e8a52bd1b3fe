//! Worksheets, and the settings of a lesson, from the command line.

use glassbox_core::lesson;

use crate::support::Folder;

#[test]
fn every_method_that_can_be_traced_has_a_worksheet_in_both_languages() {
    let folder = Folder::with(&[]);
    let methods = lesson::on_every_board().flat_map(|lesson| lesson.methods);
    for (method, language) in methods.zip(["en", "zh-CN"].into_iter().cycle()) {
        let mut arguments =
            vec!["worksheet", method.algorithm(), "--pupils", "2", "--language", language];
        arguments.extend((method.name != method.algorithm()).then_some("--graph"));
        let run = folder.run(&arguments);
        if method.trace.is_empty() {
            assert!(run.status == 2 && run.errors.contains("has no worksheet"), "{}", run.errors);
            continue;
        }
        assert_eq!(run.status, 0, "{}: {}", method.name, run.errors);
        assert_eq!(run.out.matches("<section").count(), 2, "{}", method.name);
        assert!(!run.out.contains('$') && run.out.contains(&format!("lang=\"{language}\"")));
    }
}

#[test]
fn a_lesson_takes_its_own_settings_and_refuses_others() {
    let folder = Folder::with(&[]);
    let work = |arguments: &[&str], counter: &str| {
        folder.run(&[&["lesson", "--json"], arguments].concat()).objects()[0]["counts"][counter]
            .clone()
    };
    assert_eq!(
        work(&["a-star", "--heuristic", "0"], "expanded"),
        work(&["breadth-first"], "expanded")
    );
    assert_eq!(work(&["minimax", "--branching", "2,4"], "scored"), 8);
    assert_eq!(work(&["monte-carlo", "--playouts", "7"], "scored"), 7);
    let plan = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/plans/game-trees.glassbox");
    assert_eq!(work(&["--plan", plan, "--level", "4"], "cut"), 2);
    for (name, formula, message) in [
        ("a-star", "2 blocks", "“b” cannot stand at character 3"),
        ("beam", "0", "has no --heuristic"),
    ] {
        let run = folder.run(&["lesson", name, "--heuristic", formula]);
        assert!(run.status == 2 && run.errors.contains(message), "{}", run.errors);
    }
}

#[test]
fn the_answers_are_in_a_file_of_their_own() {
    let folder = Folder::with(&[]);
    let arguments = ["worksheet", "dijkstra", "--pupils", "3", "--title", "<i>\"9B\""];
    let run = folder.run(&[&arguments[..], &["-o", "9.b.html"]].concat());
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
    let (pages, key) = (folder.read("9.b.html"), folder.read("9.b-answers.html"));
    assert!(!pages.contains("Answer key") && !pages.contains("a route in"));
    assert_eq!(key.matches(": a route in ").count(), 3);
    assert!(key.contains("&lt;i&gt;") && !key.contains("<i>") && !pages.contains("<i>"));
    let printed = folder.run(&arguments);
    assert!(printed.out == pages && printed.errors.contains("-o OUT.html"), "{}", printed.errors);
}

#[test]
fn a_plan_is_one_csv_table_with_every_step_of_every_slide() {
    let folder = Folder::with(&[]);
    let plan = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/plans/game-trees.glassbox");
    let run = folder.run(&["lesson", "--plan", plan, "--csv"]);
    let mut table = csv::Reader::from_reader(run.out.as_bytes());
    let header = table.headers().unwrap().clone();
    let rows: Vec<_> = table.records().map(Result::unwrap).collect();
    let positions = header.iter().position(|name| name == "Positions").unwrap();
    let slides = folder.run(&["lesson", "--plan", plan, "--json"]).objects();
    assert_eq!(slides.len(), 8);
    for slide in slides {
        let own: Vec<_> =
            rows.iter().filter(|row| row[0].parse().ok() == slide["level"].as_u64()).collect();
        assert_eq!(own.len(), slide["steps"].as_array().unwrap().len());
        let counted = own.last().unwrap()[positions].parse().ok();
        assert_eq!(counted, slide["counts"]["positions"].as_u64());
    }
    for unused in [&["--plan", plan, "--csv", "--json"][..], &["--csv"], &["--playouts", "3"]] {
        assert_eq!(folder.run(&[&["lesson"], unused].concat()).status, 2, "{unused:?}");
    }
}

#[test]
fn a_lesson_on_a_graph_or_a_grid_gives_its_cost_and_path() {
    let folder = Folder::with(&[
        ("roads.txt", "start A\ngoal C\nA B 4\nB C 0.5\nA C 7\n"),
        ("grid.txt", "S5G\n...\n"),
        ("apart.txt", "start A\ngoal C\nA B\nC D\n"),
        ("bare.txt", "A B 4\nB C 1\n"),
    ]);
    let run = |name, file| folder.run(&["lesson", name, file, "--json"]).objects().remove(0);
    let ends = |name, file| {
        let run = run(name, file);
        format!("{} {}", run["cost"], run["path"])
    };
    assert_eq!(ends("dijkstra", "roads.txt"), r#"4.5 ["A","B","C"]"#);
    assert_eq!(ends("breadth-first", "roads.txt"), r#"7 ["A","C"]"#);
    for (name, file, expected) in [
        ("prim", "roads.txt", "4.5 null"),
        ("a-star", "grid.txt", "4 null"),
        ("dijkstra", "apart.txt", "null null"),
        ("kruskal", "apart.txt", "null null"),
    ] {
        assert_eq!(ends(name, file), expected, "{name} {file}");
    }
    for (name, file, message) in [
        ("dijkstra", "bare.txt", "line 1: the graph that begins here has no start"),
        ("kruskal", "grid.txt", "not a grid"),
        ("minimax", "roads.txt", "needs a level of gomoku"),
    ] {
        let run = folder.run(&["lesson", name, file]);
        assert!(run.status == 2 && run.errors.contains(message), "{}", run.errors);
    }
    assert_eq!(
        folder.run(&["worksheet", "dijkstra", "roads.txt", "--pupils", "3", "-o", "w.html"]).status,
        0
    );
    assert!(
        folder.read("w-answers.html").contains("<s>∞</s>")
            && !folder.read("w.html").contains("<s>")
    );
}

#[test]
fn an_assignment_is_marked_and_each_bad_report_is_named() {
    let assignment = r#"{"glassbox": 2, "id": "9b", "assignment": true, "levels": [{"id": "q", "game": "graph", "lesson": {"method": "dijkstra", "same_board": true},
"board": {"start": "A", "nodes": [["A", 0, 0], ["B", 500, 0]], "edges": [["A", "B", 4]]}}]}"#;
    let report = |pack: &str, name: &str, moves: &str| {
        format!(
            r#"{{"glassbox_report": 1, "pack": "{pack}", "name": "{name}", "levels": [{{"id": "q", "attempts": [{{"moves": "{moves}"}}]}}]}}"#
        )
    };
    let (good, formula, stray) =
        (report("9b", "Ann", "4 B"), report("9b", "=1+1", "5 B"), report("8a", "Bo", "4"));
    let folder = Folder::with(&[
        ("9b", assignment),
        ("ann", &good),
        ("formula", &formula),
        ("stray", &stray),
        ("cut", &good[..60]),
    ]);
    let run = folder.run(&["reports", "9b", "ann", "cut", "formula", "ann", "stray", "--csv"]);
    assert!(
        run.status == 2
            && ["cut: ", "“Ann” has handed in twice", "“Bo” was made for another"]
                .iter()
                .all(|it| run.errors.contains(it)),
        "{}",
        run.errors
    );
    assert_eq!(
        run.out.lines().skip(1).collect::<Vec<_>>(),
        [
            r#""'=1+1",50,1,2,"Q1, step 1: 5 for 4. Worked out a distance wrongly""#,
            r#""Ann",100,2,2,"Every step right""#
        ]
    );
    let marks = folder.run(&["reports", "9b", "formula", "--json"]).objects();
    assert_eq!(
        (&marks[0]["percent"], &marks[0]["questions"][0]["wrong"][0]["mistake"]),
        (&50.into(), &"new-distance".into())
    );
}
