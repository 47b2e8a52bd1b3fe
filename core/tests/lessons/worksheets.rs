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
    lesson::worksheets(method, level, &Settings::default(), &options, &Cancel::default(), &|_| {})
}

#[test]
fn every_pupil_gets_another_board_with_about_the_same_work_and_its_true_answer() {
    let methods = lesson::on_every_board().flat_map(|lesson| lesson.methods);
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
fn every_board_makes_its_methods_point() {
    let boards = |name, rows| make(name, &sample(name), 25, rows).unwrap().into_iter();
    for rows in [None, Some(10)] {
        for Worksheet { recording, .. } in
            boards("dijkstra", rows).chain(boards("graph-dijkstra", rows))
        {
            assert!(
                recording.steps.iter().any(|step| step.sentence.key == "route-lower"),
                "{:?}",
                recording.board
            );
        }
        for (informed, plain) in [
            ("route-a-star", "dijkstra"),
            ("a-star", "breadth-first"),
            ("graph-a-star", "graph-dijkstra"),
        ] {
            for Worksheet { level, recording, .. } in boards(informed, rows) {
                assert!(recording.counts[0] < record(plain, &level).counts[0], "{:?}", level.board);
            }
        }
        for sheet in boards("alpha-beta", rows).chain(boards("best-first", rows)) {
            assert!(sheet.recording.counts[0] < record("minimax", &sheet.level).counts[0]);
        }
    }
}

#[test]
fn a_graph_grows_to_the_rows_that_are_asked_for_and_a_grid_stays_a_grid() {
    for name in ["graph-dijkstra", "graph-a-star", "graph-breadth-first", "graph-kruskal"] {
        for rows in [4, 12, 20] {
            for sheet in make(name, &sample(name), 3, Some(rows))
                .unwrap_or_else(|it| panic!("{name}, {rows}: {it}"))
            {
                assert!(sheet.recording.trace.len().abs_diff(rows) <= 2, "{name}");
            }
        }
    }
    let grid = crate::graphs::open("...#...\n.S.#.5.\n...#.5G\n.......").unwrap();
    for name in ["graph-dijkstra", "graph-a-star"] {
        assert!(
            make(name, &grid, 5, None).unwrap().iter().all(|sheet| sheet
                .level
                .board
                .graph()
                .unwrap()
                .graph()
                .is_none())
        );
    }
}
