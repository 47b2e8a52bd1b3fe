//! Every step that a lesson takes has its line in the pseudocode.

use std::collections::{BTreeMap, BTreeSet};

use glassbox::i18n::{self, Language};
use glassbox::transcript;
use glassbox_core::{Level, lesson};
use serde_json::json;

use crate::driver::Dice;
use crate::play::campaign;

/// Words of the pseudocode, any of which the line must have, and the steps that may be on that line.
const LINES: &[(&str, &str)] = &[
    ("wet ← {well}", "flood-start"),
    (
        "[start]|{start}",
        "graph-start graph-start-dijkstra graph-start-a-star graph-start-greedy graph-start-flat graph-prim-start",
    ),
    ("add u to visited", "graph-deep-start"),
    ("for limit ←", "graph-deepen-start"),
    (
        "dequeue|pop_least|for each u in beam|for each neighbour|is the goal",
        "graph-take-oldest graph-take-greedy graph-take-beam graph-take-many",
    ),
    ("add v to seen", "graph-enqueue graph-rank"),
    ("v is not in", "graph-seen"),
    ("not on the path", "graph-on-path"),
    ("dfs(v)|dls(v", "graph-visit"),
    ("if limit = 0", "graph-cutoff"),
    ("return failure|return cutoff if any", "graph-back"),
    ("best 2 of new", "graph-narrow"),
    ("return the path", "graph-found graph-found-by-luck graph-found-dearer graph-found-too-high"),
    ("return no|return failure|not cutoff", "graph-reached graph-none graph-gave-up"),
    ("sort the edges", "graph-kruskal-start"),
    ("keep a–b", "graph-prim-keep graph-kruskal-keep"),
    ("return the edges kept", "graph-spanned graph-apart"),
    ("queue.dequeue()", "flood-dequeue search-oldest"),
    ("stack.pop()", "flood-pop"),
    ("queue.enqueue(next)", "flood-enqueue search-enqueue"),
    ("stack.push(next)", "flood-push"),
    ("return wet", "flood-end"),
    ("parent[x] ← x", "sets-start"),
    ("for each joint", "sets-joint"),
    ("point all on the way", "sets-compress"),
    ("closes a cycle", "sets-loop"),
    ("parent[smaller] ← larger", "sets-union"),
    ("return the sets", "sets-end"),
    ("domain[tile] ←", "ways-start ways-start-loose"),
    ("drop each way", "ways-ends ways-reach"),
    ("a domain is empty", "ways-none"),
    ("first ways water all", "ways-solved"),
    ("no tile has 2 ways", "ways-dry"),
    ("guess at", "ways-guess"),
    ("try its next way", "ways-backtrack"),
    ("no way left", "ways-impossible"),
    ("tree ← {well}|sort the edges", "prim-start kruskal-start"),
    ("lightest", "prim-take kruskal-take"),
    ("skip it", "prim-skip kruskal-skip"),
    ("dig a–b", "prim-dig kruskal-dig"),
    ("while a tile is outside|while more than one set", "span-grown"),
    ("turn every tile", "span-shuffle"),
    ("[well] ← 0", "route-start route-start-a-star route-again"),
    ("Q.pop_least", "route-take route-take-a-star search-fewest search-lowest"),
    ("[u] + w <", "route-no-better"),
    ("[v] ← ", "route-reach route-reach-a-star route-lower"),
    ("return path(parent, u)", "route-found route-found-a-star route-repeats"),
    ("return no route", "route-none"),
    ("for each line", "pack-start pack-end"),
    ("W ← 0", "pack-line"),
    ("empty:", "pack-empty"),
    ("stone:", "pack-stone"),
    ("block:", "pack-block"),
    ("W = 0, wall's colour", "pack-vanish"),
    ("move to W", "pack-stay pack-slide"),
    ("start]|{start}", "search-start search-start-greedy search-start-a-star"),
    ("for each board in beam", "search-in-beam"),
    ("not in seen", "search-seen"),
    ("g[board] + 1 < g[next]", "search-no-nearer"),
    ("g[next] ←", "search-shorter"),
    ("put next in Q|add next to seen and to new", "search-rank search-estimate"),
    ("best 2 of new", "search-narrow"),
    ("return path(parent, board)", "search-shortest search-shortest-bound search-found"),
    ("return no|return failure", "search-exhausted search-gave-up"),
    ("add board to visited", "deep-start"),
    ("dfs(next)", "deep-visit"),
    ("not in visited", "deep-visited"),
    ("return failure|return cutoff if any", "deep-back"),
    ("for limit ←", "deepen-start deepen-again"),
    ("if limit = 0", "deepen-cutoff"),
    ("not on the path", "deepen-cycle"),
    ("dls(next", "deepen-visit"),
    ("return the path", "deepen-found"),
    ("not cutoff", "deepen-exhausted"),
    ("four directions", "five-start"),
    ("count ← 1", "five-direction"),
    ("not our stone", "five-stop five-edge"),
    ("count + 1", "five-count"),
    ("count = 5, or more may win", "five-found five-short five-overline"),
    ("return no five", "five-none"),
    ("value(position, depth", "tree-start tree-start-bounds tree-end"),
    ("return score", "tree-leaf tree-leaf-limited tree-five"),
    ("best ← −∞", "tree-max tree-min"),
    ("α ← max", "tree-alpha tree-alpha-stays"),
    ("β ← min", "tree-beta tree-beta-stays"),
    ("prune", "tree-cut-max tree-cut-min"),
    ("return best", "tree-highest tree-lowest tree-bound"),
    ("root ← the position", "carlo-start"),
    ("highest UCB1", "carlo-select"),
    ("a new child", "carlo-expand"),
    ("play on at random", "carlo-playout carlo-draw carlo-over"),
    ("W += 1 if its mover won", "carlo-update"),
    ("W += ½ if it was a draw", "carlo-half"),
    ("most visited", "carlo-end"),
    ("of equals", "carlo-end-by-wins carlo-tie"),
    ("attack(n):", "chain-start"),
    ("five can be made", "chain-five"),
    ("if n ≤ 1", "chain-too-long"),
    ("moves making a four", "chain-options chain-dry"),
    ("fours that stop it", "chain-stop chain-countered"),
    ("play it", "chain-four"),
    ("must block", "chain-block chain-double"),
    ("forbidden: win", "chain-foul"),
    ("undo both", "chain-undo"),
    ("return fail", "chain-none back-retreat back-lost"),
    ("a node for each tile", "cover-start"),
    ("add an edge", "cover-arrows"),
    ("in-degree 0", "cover-free"),
    ("deal its fruit", "cover-deal"),
    ("−= 1", "cover-lift"),
    ("return order", "cover-end"),
    ("solve(taken):", "back-start"),
    ("none is left", "back-won"),
    ("tray is full", "back-full"),
    ("if in memo", "back-recall"),
    ("solve(taken + tile)", "back-take back-new back-triple"),
    ("add taken to the memo", "back-store"),
];

/// Crowded little boards, on which playouts are drawn, fours are countered and blocks are forbidden.
fn crowded_gomoku() -> Vec<Level> {
    let mut dice = Dice(5);
    let mut level = |index: usize| {
        let size = [5, 7, 9][index % 3];
        let mut points: Vec<String> = (0..size * size)
            .map(|at| format!("{}{}", char::from(b'a' + (at % size) as u8), at / size + 1))
            .collect();
        let [black, white] = [(); 2].map(|()| -> Vec<String> {
            (0..size * size / 5).map(|_| points.swap_remove(dice.roll(points.len()))).collect()
        });
        let board = json!({
            "size": size, "rule": "renju", "black": black, "white": white, "to_move": "white",
        });
        let file = json!({"glassbox": 1, "levels": [{"game": "gomoku", "board": board}]});
        let opened = glassbox_core::open(file.to_string().as_bytes(), &Default::default());
        opened.unwrap().pack.levels.remove(0)
    };
    (0..300).map(&mut level).filter(|level| level.board.problems().is_empty()).collect()
}

#[test]
fn every_step_stands_on_a_line_that_does_what_the_step_says() {
    let words_of: BTreeMap<&str, &str> = LINES
        .iter()
        .flat_map(|&(words, steps)| steps.split(' ').map(move |step| (step, words)))
        .collect();
    let mut taken = BTreeSet::new();
    for lesson in lesson::on_every_board() {
        let mut levels: Vec<Level> =
            if lesson.game == "graph" { graphs(lesson.name) } else { campaign(lesson.game) }
                .into_iter()
                .filter(|it| it.board.special_pieces().is_empty())
                .step_by(if lesson.game == "graph" { 1 } else { 5 })
                .collect();
        levels.push(lesson.sample().unwrap());
        if lesson.game == "gomoku" {
            levels.extend(crowded_gomoku());
        }
        for method in lesson.methods {
            let [chinese, code] = [Language::Chinese, Language::English].map(|language| {
                i18n::set_language(language);
                transcript::method_text(method, "code")
            });
            let indents = |code: &str| -> Vec<usize> {
                code.lines().map(|line| (line.len() - line.trim_start().len()).min(4)).collect()
            };
            assert_eq!(indents(&chinese), indents(&code), "{}", method.name);
            for level in &levels {
                let run = method.record(level, &Default::default(), &Default::default()).unwrap();
                for step in &run.steps[..run.steps.len() - usize::from(run.capped)] {
                    let (key, line) = (&*step.sentence.key, code.lines().nth(step.line).unwrap());
                    let words = words_of.get(key).unwrap_or_else(|| panic!("{key} has no line"));
                    assert!(words.split('|').any(|it| line.contains(it)), "{key} is on {line:?}");
                    taken.insert(key.to_owned());
                }
                // A text that is missing, or that lacks one of its values, would show here.
                for index in 0..run.steps.len().min(150) {
                    let text = transcript::sentence(&run, index)
                        + &transcript::question(&run.steps[index]).unwrap_or_default();
                    assert!(!text.contains("{$"), "{text}");
                }
            }
        }
    }
    for rare in ["carlo-half", "carlo-tie", "chain-stop", "chain-countered", "chain-foul"] {
        assert!(taken.contains(rare), "no run took the step {rare}");
    }
}

fn graphs(lesson: &str) -> Vec<Level> {
    let large = format!(
        "S{}\n{}{}G",
        ".".repeat(19),
        format!("{}\n", ".".repeat(20)).repeat(12),
        ".".repeat(19)
    );
    let graphs = [
        "start A\nA B 2\nB C 1\nC A 9\nD E",
        "start A\ngoal D\nA B\nC D",
        "start A\ngoal C\nA B 1\nB C 1\nA C 5\nh B 9",
    ];
    let grids = ["S.#\n.5G", &large].into_iter().filter(|_| lesson != "graph-spanning-tree");
    graphs
        .into_iter()
        .chain(grids)
        .map(|text| {
            glassbox_core::open(text.as_bytes(), &Default::default()).unwrap().pack.levels.remove(0)
        })
        .collect()
}

#[test]
fn every_wrong_answer_has_a_name_and_a_reason_in_both_languages() {
    let mut kinds = BTreeSet::new();
    for (lesson, method) in lesson::on_every_board()
        .flat_map(|lesson| lesson.methods.iter().map(move |&method| (lesson, method)))
    {
        let mut practice = lesson::Practice::new(
            method,
            &lesson.sample().unwrap(),
            &Default::default(),
            &Default::default(),
        )
        .unwrap();
        while let Some((index, question)) = practice.next() {
            let (right, count) = (question.right, question.choices.len());
            for (choice, language) in (0..=count).zip(Language::ALL.into_iter().cycle()) {
                let mut tried = practice.clone();
                if if choice < count { tried.choose(choice) } else { tried.answer("999") }.is_err()
                {
                    continue;
                }
                i18n::set_language(language);
                let reply = tried.replies.last().unwrap();
                let text = [
                    transcript::reason(reply),
                    glassbox::marks::mistake_name(reply),
                    transcript::question(&practice.recording.steps[index]).unwrap(),
                ]
                .concat();
                assert!(!text.contains("{$"), "{text}");
                kinds.extend(reply.mistake.clone().map(|it| it.kind));
            }
            practice.choose(right).unwrap();
        }
    }
    assert!(kinds.len() > 35, "{kinds:?}");
}
