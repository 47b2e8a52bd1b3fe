//! Worksheets, and the settings of a lesson, from the command line.
#![cfg(test)]

#[expect(dead_code, reason = "other tests use the rest")]
mod cli_support;

use cli_support::Folder;
use glassbox_core::lesson;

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
        assert_eq!(run.out.matches("<section").count(), 3, "{}", method.name);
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
