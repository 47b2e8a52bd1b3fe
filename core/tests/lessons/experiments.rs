//! Heuristics and game trees of the user's own.

use glassbox_core::lesson::{self, Answer, Experiment, HeuristicCheck, Settings};
use glassbox_core::tilt::Tilt;
use glassbox_core::{Cancel, Fault, Level};

use crate::{last_view, random_levels, record, record_with, sample, shortest};

fn heuristic(formula: &str) -> Settings {
    Settings { heuristic: formula.to_owned(), ..Settings::default() }
}

fn check(method: &str, level: &Level, formula: &str) -> Result<HeuristicCheck, Fault> {
    let Experiment::Heuristic(heuristics) = lesson::method_named(method).unwrap().1.experiment
    else {
        panic!("{method} has no heuristic");
    };
    heuristics.check(level, &heuristic(formula), &Cancel::default())
}

#[test]
fn the_methods_own_heuristics_never_overestimate() {
    for (method, game) in [("a-star", "tilt"), ("route-a-star", "garden")] {
        for level in [sample(method)].into_iter().chain(random_levels(game, 6)) {
            let check = check(method, &level, "").unwrap();
            assert!(check.is_complete && check.other_boards > 0);
            assert_eq!((check.too_high, check.overestimate), (0, None), "{method}");
        }
    }
}

#[test]
fn an_overestimate_comes_with_a_board_that_the_solver_confirms() {
    for formula in ["blocks", "2 * colours", "rows + 0.01", "max(colours, most - 2)"] {
        let found = check("a-star", &sample("a-star"), formula).unwrap().overestimate;
        let Some(found) = found else { continue };
        assert_eq!(
            shortest::<Tilt>(&found.picture.board).map(Into::into),
            Some(found.distance),
            "{formula}"
        );
        assert!(found.estimate > found.distance);
    }
    assert!(check("a-star", &sample("a-star"), "blocks").unwrap().too_high > 0);
    assert!(check("route-a-star", &sample("dijkstra"), "dx + dy").unwrap().too_high > 0);
}

#[test]
fn a_heuristic_that_is_safe_on_one_board_is_tried_on_others() {
    let board = serde_json::json!({"rows": ["1.", ".2"], "walls": {"up": 1, "left": 2}});
    let check = check("a-star", &crate::level("tilt", board), "blocks").unwrap();
    assert_eq!(check.too_high, 0);
    assert!(check.overestimate.unwrap().is_elsewhere);
}

#[test]
fn only_a_proven_heuristic_is_said_to_give_the_shortest_way() {
    let run = |formula| record_with("a-star", &sample("a-star"), &heuristic(formula)).unwrap();
    let ending = |formula| run(formula).steps.last().unwrap().sentence.key.clone();
    assert_eq!([ending(""), ending(" 0 ")], ["search-shortest-bound"; 2]);
    assert_eq!(ending("blocks"), "search-shortest-if");
    assert_eq!(run("0").counts, record("breadth-first", &sample("a-star")).counts);
    assert_eq!(run("ＭＡＸ（Colors，１）× 2 − 1").counts, run("max(colours, 1) * 2 - 1").counts);
}

#[test]
fn a_bad_formula_is_pointed_at() {
    let long = "1+".repeat(60);
    for (formula, code, column) in [
        ("colours + blokcs", "formula-name", "11"),
        ("print(1)", "formula-name", "1"),
        ("2k", "formula-syntax", "2"),
        ("2 colours", "formula-syntax", "3"),
        ("colours + * 2", "formula-syntax", "11"),
        ("colours(2)", "formula-syntax", "8"),
        ("max + 1", "formula-syntax", "5"),
        ("abs(1, 2)", "formula-many-arguments", "1"),
        ("1 + round(blocks, 2)", "formula-many-arguments", "5"),
        ("ceil(1, 2)", "formula-many-arguments", "1"),
        ("floor(1, 2, 3)", "formula-many-arguments", "1"),
        ("min(blocks)", "formula-few-arguments", "1"),
        ("max(blocks)", "formula-few-arguments", "1"),
        ("max()", "formula-syntax", "5"),
        ("max(1, 2,)", "formula-syntax", "10"),
        ("(1, 2)", "formula-syntax", "3"),
        ("(1 + 2]", "formula-syntax", "7"),
        ("blocks % 2", "formula-syntax", "8"),
        ("blocks > 2", "formula-syntax", "8"),
        ("!blocks", "formula-syntax", "1"),
        ("1.2.3", "formula-syntax", "1"),
        ("（1）+ 颜色", "formula-syntax", "6"),
        ("blocks)", "formula-syntax", "7"),
        ("(blocks", "formula-end", "8"),
        ("blocks /", "formula-end", "9"),
        (long.as_str(), "formula-long", "101"),
    ] {
        let fault = record_with("a-star", &sample("a-star"), &heuristic(formula)).unwrap_err();
        let found = fault.details().find(|&(name, _)| name == "column").unwrap().1;
        assert_eq!((fault.code(), found), (code, column), "{formula}");
    }
    let fault = check("a-star", &sample("a-star"), "colours / blocks").unwrap_err();
    assert!(fault.cause().contains("divides by 0") && fault.cause().contains("blocks = 0"));
}

#[test]
fn typed_leaves_and_a_new_order_prune_as_they_must() {
    let (level, method) = (sample("minimax"), lesson::method_named("alpha-beta").unwrap().1);
    let mut settings = Settings { branching: vec![3, 3], ..Settings::default() };
    let tree = lesson::game_tree(method, &level, &settings).unwrap();
    let leaves = tree.iter().filter(|node| node.value.is_some()).map(|node| node.line.clone());
    settings.leaves = leaves.zip([4, 9, 7, 1, 8, 8, 11, 6, 2]).collect();
    let run = record_with("alpha-beta", &level, &settings).unwrap();
    assert_eq!(run.answer, Answer::Worth { best: tree[1].name.clone(), value: 4 });
    assert_eq!(run.counts, [11, 7, 2]);
    let view = last_view(&run);
    let notes: Vec<&str> = (0..4).map(|id| view.nodes[&id].chip.note.as_str()).collect();
    assert_eq!(notes, ["4", "4", "≤1", "2"]);
    assert_eq!(view.nodes[&2].detail, "α=4\nβ=1");

    // With the third branch's lowest leaf first, its other two are pruned as well.
    settings.orders.insert(tree[9].line.clone(), vec![tree[12].name.to_lowercase()]);
    assert_eq!(record_with("alpha-beta", &level, &settings).unwrap().counts, [9, 5, 4]);

    settings.branching = vec![6; 4];
    assert_eq!(record_with("minimax", &level, &settings).unwrap_err().code(), "lesson-tree-size");
}

#[test]
fn every_note_of_alpha_beta_is_true_and_a_fully_scored_node_has_no_sign() {
    let by_line = |method: &str, level: &Level| -> Vec<(String, String)> {
        let nodes = last_view(&record(method, level)).nodes;
        let line = |id: usize| -> String {
            let path = std::iter::successors(Some(id), |id| nodes[id].parent);
            path.map(|id| nodes[&id].chip.label.as_str()).collect()
        };
        nodes.iter().map(|(&id, node)| (line(id), node.chip.note.clone())).collect()
    };
    for level in [sample("minimax")].into_iter().chain(random_levels("gomoku", 40)) {
        let (truth, pruned) = (by_line("minimax", &level), by_line("alpha-beta", &level));
        for (line, note) in pruned.iter().filter(|(_, note)| !note.is_empty()) {
            let exact: i32 = truth.iter().find(|it| it.0 == *line).unwrap().1.parse().unwrap();
            let shown: i32 = note.trim_start_matches(['≤', '≥']).parse().unwrap();
            let has_pruned = pruned.iter().any(|it| it.0.ends_with(line) && it.1.is_empty());
            match note.chars().next() {
                Some('≤') => assert!(exact <= shown && has_pruned, "{line}"),
                Some('≥') => assert!(exact >= shown && has_pruned, "{line}"),
                _ => assert_eq!(exact, shown, "{line}"),
            }
        }
    }
}

#[test]
fn a_formula_is_worked_out_as_on_paper() {
    let first_estimate = |formula| {
        let run = record_with("a-star", &sample("a-star"), &heuristic(formula))?;
        let values = &run.steps[0].sentence.values;
        Ok::<_, Fault>(values.iter().find(|(name, _)| *name == "h").unwrap().1.clone())
    };
    for (formula, value) in [
        ("-2^2+10", "6"),
        ("(-2)^2+10", "14"),
        ("10+-2^2", "6"),
        ("10 - -2^2", "14"),
        ("2^-2^2*32", "2"),
        ("2^3^2", "512"),
        ("2*3^2", "18"),
        ("2^-1*4", "2"),
        ("12/2/3", "2"),
        ("12/2*3", "18"),
        ("9-3-2", "4"),
        ("9-3+2", "8"),
        ("1+2*3", "7"),
        ("[1+2]*+3", "9"),
        ("min(4, 2, 3) + max(.5, 1.)", "3"),
        ("abs(1-3) + round(2.5) + floor(-0.5) + ceil(0.5)", "5"),
        ("ceil(0.1*3*10) + floor(0.29*100)", "32"),
        ("1.005", "1.01"),
    ] {
        assert_eq!(first_estimate(formula).unwrap(), value.to_owned().into(), "{formula}");
    }
    for formula in ["min(1, 1/0)", "1/(1/0)", "max(1, (-1)^0.5)", "9^9"] {
        assert_eq!(first_estimate(formula).unwrap_err().code(), "formula-value", "{formula}");
    }
}

#[test]
fn with_no_heuristic_a_star_takes_the_very_steps_of_the_plain_search() {
    let taken = |run: &lesson::Recording| -> Vec<_> {
        run.trace.iter().map(|row| row[0].clone()).collect()
    };
    for (informed, plain, game) in
        [("route-a-star", "dijkstra", "garden"), ("a-star", "breadth-first", "tilt")]
    {
        for level in [sample(informed)].into_iter().chain(random_levels(game, 60)) {
            let expected = record(plain, &level);
            let run = record_with(informed, &level, &heuristic("0")).unwrap();
            assert_eq!(taken(&run), taken(&expected), "{:?}", level.board);
            assert_eq!((run.counts, run.steps.len()), (expected.counts, expected.steps.len()));
            assert_eq!(run.answer, expected.answer);
        }
    }
}

#[test]
fn a_heuristic_below_zero_at_the_goal_is_found_out() {
    let is_found =
        |formula| check("a-star", &sample("a-star"), formula).unwrap().is_negative_at_goal;
    assert!(is_found("colours - 1") && !is_found("colours"));
}
