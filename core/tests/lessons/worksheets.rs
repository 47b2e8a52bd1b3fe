//! Homework for a class.

use std::collections::BTreeSet;

use glassbox_core::lesson::{self, Settings, Worksheet, WorksheetOptions};
use glassbox_core::{Cancel, Fault, Level};

use crate::{record, sample};

fn make(
    name: &str,
    level: &Level,
    pupils: usize,
    rows: Option<usize>,
) -> Result<Vec<Worksheet>, Fault> {
    let method = lesson::method_named(name).unwrap().1;
    let options = WorksheetOptions { pupils, rows, seed: 1 };
    lesson::worksheets(method, level, &Settings::default(), &options, &Cancel::default())
}

#[test]
fn every_pupil_gets_another_board_with_about_the_same_work_and_its_true_answer() {
    let methods = lesson::all().flat_map(|lesson| lesson.methods);
    for name in methods.filter(|method| !method.trace.is_empty()).map(|method| method.name) {
        let sheets = make(name, &sample(name), 8, None).unwrap_or_else(|it| panic!("{name}: {it}"));
        let boards: BTreeSet<_> = sheets.iter().map(|sheet| sheet.level.fingerprint()).collect();
        let answers: BTreeSet<_> = sheets.iter().map(|sheet| &sheet.recording.trace).collect();
        assert_eq!((boards.len(), answers.len()), (8, 8), "{name}");
        let rows: BTreeSet<usize> = answers.iter().map(|trace| trace.len()).collect();
        let (fewest, most) = (*rows.first().unwrap(), *rows.last().unwrap());
        assert!(most - fewest <= (most / 5).max(2) && most <= 24, "{name}: {rows:?}");
        for sheet in &sheets {
            assert_eq!(sheet.recording.trace, record(name, &sheet.level).trace, "{name}");
        }
    }
}

#[test]
fn the_work_can_be_chosen_and_what_cannot_be_done_is_refused() {
    let maze = sample("a-star");
    let sheets = make("a-star", &maze, 5, Some(12)).unwrap();
    assert!(sheets.iter().all(|sheet| (11..=13).contains(&sheet.recording.trace.len())));

    let refusal = |name, level, pupils, rows| make(name, level, pupils, rows).unwrap_err().code();
    let (tree, row) = (sample("minimax"), sample("two-pointers"));
    assert_eq!(refusal("monte-carlo", &tree, 5, None), "worksheet-method");
    assert_eq!(refusal("a-star", &maze, 0, None), "worksheet-limits");
    assert_eq!(refusal("two-pointers", &row, 5, Some(24)), "worksheet-too-few");
}

#[test]
fn homework_on_a_star_has_a_heuristic_that_tells_tiles_apart() {
    for sheet in make("route-a-star", &sample("dijkstra"), 25, Some(14)).unwrap() {
        let mut view = lesson::View::default();
        view.seek(&sheet.recording.steps, 0);
        // The well's mark is its g+h.
        let estimates = view.marks.values().filter_map(|(_, text)| text.rsplit(['=', '+']).next());
        let mut estimates: Vec<&str> = estimates.collect();
        let trees = estimates.iter().position(|&estimate| estimate == "0").unwrap();
        estimates.remove(trees);
        assert!(BTreeSet::from_iter(estimates).len() > 1, "{:?}", view.marks);
    }
}
