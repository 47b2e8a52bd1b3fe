//! What is particular to single methods.

use glassbox_core::lesson::{self, Answer, Piece, Settings};
use glassbox_core::tilt::{Push, Tilt};
use glassbox_core::{Game, Side, Status};
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::{
    Random, assert_route_is_the_solvers, cells, last_view, level, random_levels, record,
    record_with, rows, sample, start,
};

#[test]
fn a_route_never_uses_one_tile_in_two_ways() {
    let mut random = Random::seed_from_u64(3);
    let mut repeated = 0;
    for _ in 0..2_500 {
        let mut board = json!({
            "tiles": rows(&mut random, "└┌┐┘└┌┐┘│─│─├┬.", (5, 4)), "sources": [[0, 1]],
            "trees": [[4, 2]], "fixed": [[2, 2]], "fences": [[1, 1, "east"]],
        });
        board["wrap"] = random.random_bool(0.2).into();
        let level = level("garden", board);
        for method in ["dijkstra", "route-a-star"] {
            let recording = record(method, &level);
            assert_route_is_the_solvers(&recording, &level.board);
            repeated +=
                recording.steps.iter().filter(|it| it.sentence.key == "route-repeats").count();
        }
    }
    assert!(repeated >= 10, "only {repeated} of the cheapest paths crossed themselves");
}

#[test]
fn prim_and_kruskal_find_the_same_tree() {
    for level in random_levels("garden", 40) {
        assert_eq!(record("spanning-tree", &level).answer, record("kruskal", &level).answer);
    }
}

#[test]
fn depth_first_visits_boards_in_the_order_of_the_recursion() {
    fn visit(tilt: &Tilt, visited: &mut Vec<Tilt>) -> bool {
        visited.push(tilt.clone());
        tilt.status() == Status::Won
            || [Side::Up, Side::Down, Side::Left, Side::Right].into_iter().any(|side| {
                let mut next = tilt.clone();
                next.play(&Push(side)).unwrap();
                !visited.contains(&next) && visit(&next, visited)
            })
    }
    for level in random_levels("tilt", 40) {
        let mut visited = Vec::new();
        visit(&start(&level.board), &mut visited);
        let recording = record("depth-first", &level);
        assert_eq!(recording.counts[0] as usize, visited.len());
        for (node, tilt) in last_view(&recording).nodes.values().zip(&visited) {
            let pieces = cells(tilt.size()).map(|cell| Piece::from(tilt.square(cell)));
            assert_eq!(node.chip.figure, lesson::Figure::Board(pieces.collect()));
        }
    }
}

#[test]
fn monte_carlo_with_enough_playouts_makes_an_open_four_or_blocks_a_four() {
    let settings = Settings { playouts: 600, ..Settings::default() };
    for (white, good) in
        [(json!(["a1", "g1", "a7"]), &["B4", "F4"][..]), (json!(["a1", "b1", "c1", "d1"]), &["E1"])]
    {
        let level =
            level("gomoku", json!({"size": 7, "black": ["c4", "d4", "e4"], "white": white}));
        let answer = record_with("monte-carlo", &level, &settings).unwrap().answer;
        assert!(good.iter().any(|&best| answer == Answer::Favourite(best.into())), "{answer:?}");
    }
}

#[test]
fn the_memo_writes_a_large_set_in_ranges_and_never_as_a_hash() {
    let written = format!("{:?}", record("memo", &sample("memo")).steps);
    assert!(written.contains("{1–") && !written.contains('#'));
}

#[test]
fn monte_carlo_names_a_favourite_only_where_one_move_did_best() {
    let mut endings = std::collections::BTreeSet::new();
    for (level, playouts) in random_levels("gomoku", 60).iter().zip((2..12).cycle()) {
        let settings = Settings { playouts, ..Settings::default() };
        let run = record_with("monte-carlo", level, &settings).unwrap();
        let nodes = last_view(&run).nodes;
        let children = || nodes.values().filter(|node| node.parent == Some(0));
        let standing = |node: &lesson::Node| {
            let (wins, visits) = node.chip.note.split_once('/').unwrap();
            let wins: f64 = wins.replace('½', ".5").parse().unwrap();
            (visits.parse::<usize>().unwrap(), (2.0 * wins) as usize)
        };
        let best = children().map(standing).max().unwrap();
        let leaders = children().filter(|node| standing(node) == best);
        let leaders: Vec<String> = leaders.map(|node| node.chip.label.clone()).collect();
        let most_visited = children().filter(|node| standing(node).0 == best.0).count();
        let expected = match (&leaders[..], most_visited) {
            ([one], 1) => (Answer::Favourite(one.clone()), "carlo-end"),
            ([one], _) => (Answer::Favourite(one.clone()), "carlo-end-by-wins"),
            _ => (Answer::Tie(leaders.clone()), "carlo-tie"),
        };
        let shown_as_best = children().filter(|node| node.chip.tone == lesson::Tone::Good).count();
        assert_eq!(shown_as_best, usize::from(leaders.len() == 1));
        endings.insert(expected.1);
        assert_eq!((run.answer.clone(), &*run.steps.last().unwrap().sentence.key), expected);
    }
    assert_eq!(endings.len(), 3);
}
