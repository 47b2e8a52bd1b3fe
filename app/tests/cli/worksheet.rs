//! Worksheets, and the settings of a lesson, from the command line.

use glassbox_core::lesson;

use crate::support::Folder;

#[test]
fn every_method_that_can_be_traced_has_a_worksheet_in_both_languages() {
    let folder = Folder::with(&[]);
    let methods = lesson::all().flat_map(|lesson| lesson.methods);
    for (method, language) in methods.zip(["en", "zh-CN"].into_iter().cycle()) {
        let run = folder.run(&["worksheet", method.name, "--pupils", "2", "--language", language]);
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
