//! Every lesson, against the games' own rules and solvers.
#![cfg(test)]

mod experiments;
mod graphs;
mod homework;
mod methods;
mod plans;
mod predict;
mod worksheets;

use glassbox_core::garden::{Garden, Goal};
use glassbox_core::gomoku::{Gomoku, Move, Point};
use glassbox_core::lesson::{self, Answer, MOST_STEPS, Piece, Recording, Settings, View};
use glassbox_core::tilt::{Push, Tilt};
use glassbox_core::triples::Triples;
use glassbox_core::{
    Aim, Board, Budget, Cancel, Catalogued, Cell, Fault, Game, Level, Side, Status, Verdict,
};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

fn level(game: &str, board: Value) -> Level {
    let file = json!({"glassbox": 1, "levels": [{"game": game, "board": board}]}).to_string();
    glassbox_core::open(file.as_bytes(), &Default::default()).unwrap().pack.levels.remove(0)
}

fn rows(random: &mut Random, symbols: &str, (width, height): (usize, usize)) -> Vec<String> {
    let symbols: Vec<char> = symbols.chars().collect();
    (0..height)
        .map(|_| (0..width).map(|_| symbols[random.random_range(0..symbols.len())]).collect())
        .collect()
}

fn random_board(game: &str, random: &mut Random) -> Value {
    let size = (random.random_range(2..5), random.random_range(2..4));
    match game {
        "garden" => json!({
            "tiles": rows(random, "╵└│├┬┐┤┼", size), "sources": [[0, 0]], "trees": [[size.0 - 1, size.1 - 1]],
            "wrap": random.random_bool(0.3), "goal": if random.random_bool(0.5) { "all" } else { "trees" },
        }),
        "tilt" => {
            json!({"rows": rows(random, "...11223344#", size), "walls": {"up": 1, "down": 2, "left": 3, "right": 4}})
        }
        "gomoku" => {
            let mut points: Vec<String> = "cdefg"
                .chars()
                .flat_map(|column| (3..8).map(move |row| format!("{column}{row}")))
                .collect();
            points.shuffle(random);
            let (each, rule) = (
                random.random_range(2..9),
                ["freestyle", "standard", "renju"][random.random_range(0..3)],
            );
            json!({"size": 9, "rule": rule, "black": points[..each], "white": points[each..2 * each]})
        }
        _ => {
            let mut kinds = [1, 2, 3, 4].repeat(3);
            kinds.shuffle(random);
            let tiles: Vec<_> = (0..12)
                .map(|index| {
                    [
                        index % 3 * 12 + random.random_range(0..5),
                        index / 3 * 3,
                        index / 3 + 1,
                        kinds[index],
                    ]
                })
                .collect();
            json!({"tray": random.random_range(3..6), "tiles": tiles})
        }
    }
}

fn random_levels(game: &str, count: usize) -> Vec<Level> {
    let mut random = Random::seed_from_u64(6);
    let all = std::iter::repeat_with(|| level(game, random_board(game, &mut random)));
    all.filter(|level| level.board.problems().is_empty()).take(count).collect()
}

fn record(method: &str, level: &Level) -> Recording {
    record_with(method, level, &Settings::default()).unwrap()
}

fn record_with(method: &str, level: &Level, settings: &Settings) -> Result<Recording, Fault> {
    lesson::method_named(method).unwrap().1.record(level, settings, &Cancel::default())
}

fn sample(method: &str) -> Level {
    lesson::method_named(method).unwrap().0.sample().unwrap()
}

fn last_view(recording: &Recording) -> View {
    let mut view = View::default();
    view.seek(&recording.steps, recording.steps.len() - 1);
    view
}

/// The garden in which only the tree that a route is sought to needs water.
fn with_one_tree(board: &Board) -> Board {
    let mut board = Garden::board_in(board).unwrap().clone();
    board.trees = vec![*board.trees.iter().min().unwrap()];
    board.goal = Goal::Trees;
    board.into()
}

fn assert_route_is_the_solvers(recording: &Recording, board: &Board) {
    let board = with_one_tree(board);
    let is_wet = !board.problems().is_empty();
    let fewest = if is_wet { Some(0) } else { shortest::<Garden>(&board) };
    let Answer::Route { turns, moves } = &recording.answer else {
        return assert_eq!((&recording.answer, fewest), (&Answer::Loss, None), "{board:?}");
    };
    assert_eq!(Some(*turns), fewest, "{} on {board:?}", recording.method.name);
    assert_eq!(moves.split_whitespace().count(), *turns);
    if !is_wet {
        assert_wins(&board, moves);
    }
}

fn start<G: Catalogued>(board: &Board) -> G {
    G::start(G::board_in(board).unwrap()).unwrap()
}

fn cells((width, height): (usize, usize)) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
}

fn assert_wins(board: &Board, moves: &str) {
    let status = Level::new(board.clone()).replay(moves, 0).unwrap().status;
    assert!(matches!(status, Status::Won | Status::Black), "{moves} leaves {board:?} {status:?}");
}

/// The length of the solver's shortest win, or `None` if it proves a loss.
fn shortest<G: Catalogued>(board: &Board) -> Option<usize> {
    match start::<G>(board).solve(Aim::Shortest, &Budget::of_nodes(20_000_000)).verdict {
        Verdict::Win { moves, .. } => Some(moves.len()),
        Verdict::Loss => None,
        Verdict::Unknown => panic!("the solver could not decide {board:?}"),
    }
}

fn assert_agrees_with_the_game(recording: &Recording, level: &Level) {
    let board = &level.board;
    if ["dijkstra", "route-a-star"].contains(&recording.method.name) {
        return assert_route_is_the_solvers(recording, board);
    }
    match (&recording.answer, board.game()) {
        (Answer::Route { .. }, _) => panic!("only the route searches give a route"),
        (Answer::Path { .. } | Answer::Reached(_) | Answer::NoPath | Answer::Tree(_), _) => {
            panic!("a game is no graph")
        }
        (Answer::Favourite(best), _) => _ = level.replay(best, 0).unwrap(),
        (Answer::Tie(moves), _) => moves.iter().for_each(|it| _ = level.replay(it, 0).unwrap()),
        // With no memory of boards, it cannot finish a deep search or prove a loss among many.
        (Answer::Unfinished, _) if recording.method.name == "iterative-deepening" => {
            assert!(shortest::<Tilt>(board).is_none_or(|length| length > 10));
        }
        (Answer::Parts(wet), "garden") => {
            let garden: Garden = start(board);
            let expected =
                cells(garden.size()).enumerate().filter(|&(_, cell)| garden.is_wet(cell));
            assert_eq!(*wet, expected.map(|(index, _)| index).collect::<Vec<_>>());
        }
        (Answer::Sets(roots), _) => {
            let garden: Garden = start(board);
            let source = Garden::board_in(board).unwrap().sources[0];
            let wet_root = roots[source.y * garden.size().0 + source.x];
            assert!(
                cells(garden.size())
                    .zip(roots)
                    .all(|(cell, &root)| garden.is_wet(cell) == (root == wet_root))
            );
        }
        (Answer::Pieces(pieces), _) => {
            let mut tilt: Tilt = start(board);
            [Side::Left, Side::Up, Side::Right, Side::Down]
                .into_iter()
                .find_map(|side| tilt.play(&Push(side)).unwrap());
            assert_eq!(
                *pieces,
                cells(tilt.size()).map(|cell| Piece::from(tilt.square(cell))).collect::<Vec<_>>()
            );
        }
        (Answer::Parts(five), _) => {
            let mut game: Gomoku = start(board);
            let size = usize::from(game.size());
            let point = |part: usize| {
                Point::at_cell(Cell::new(part % size, part / size), size as u8).unwrap()
            };
            game.play(&Move::Place(point(recording.steps[0].spots[0].0))).unwrap();
            assert_eq!(five.len(), game.five().len());
            assert!(five.iter().all(|&part| game.five().contains(&point(part))));
        }
        (Answer::Worth { value, .. }, _) => {
            let game: Gomoku = start(board);
            let wins_at_once = |chosen: &Move| {
                let mut after = game.clone();
                after.play(chosen).is_ok() && after.status() == Status::Black
            };
            assert!(
                *value == 100
                    || (value.abs() <= 100 && !game.legal_moves().iter().any(wins_at_once))
            );
        }
        (Answer::Made(moves), _) => assert_wins(recording.made.as_ref().unwrap(), moves),
        (Answer::Win(moves), "gomoku") => {
            assert_wins(board, moves);
            assert!(shortest::<Gomoku>(board).is_some());
        }
        (Answer::Win(moves), _) => assert_wins(board, moves),
        (Answer::Loss, "garden") => assert_eq!(shortest::<Garden>(board), None),
        (Answer::Loss, "tilt") => assert_eq!(shortest::<Tilt>(board), None),
        (Answer::Loss, _) => assert_eq!(shortest::<Triples>(board), None),
        (Answer::Nothing, _) => {
            assert!(["beam", "chain-of-fours"].contains(&recording.method.name))
        }
        (Answer::Unfinished, _) => panic!("{} did not finish {board:?}", recording.method.name),
    }
}

fn assert_steps_both_ways(recording: &Recording) {
    let (mut view, count) = (View::default(), recording.steps.len().min(120));
    let forwards: Vec<View> = (0..count)
        .map(|index| {
            view.seek(&recording.steps, index);
            view.clone()
        })
        .collect();
    assert_ne!(forwards[0], View::default());
    for index in (1..count).rev() {
        for target in [index - 1, index] {
            view.seek(&recording.steps, target);
            assert_eq!(view, forwards[target], "{} at {target}", recording.method.name);
        }
    }
}

#[test]
fn every_lesson_can_be_stepped_is_unchanged_by_watching_and_agrees_with_its_game() {
    assert_eq!(lesson::all().count(), 17);
    for lesson in lesson::all() {
        for level in [lesson.sample().unwrap()].into_iter().chain(random_levels(lesson.game, 40)) {
            for method in lesson.methods {
                let watched = record(method.name, &level);
                let unwatched =
                    method.run_unwatched(&level, &Settings::default(), &Cancel::default()).unwrap();
                assert_eq!(
                    (&watched.answer, watched.counts, watched.trace_length),
                    (&unwatched.answer, unwatched.counts, unwatched.trace_length)
                );
                assert!(unwatched.steps.is_empty());
                assert_eq!(watched.steps.last().unwrap().counts, watched.counts, "{}", method.name);
                assert!(watched.trace.iter().all(|row| row.len() <= method.trace.len()));
                assert_steps_both_ways(&watched);
                assert_agrees_with_the_game(&watched, &level);
            }
        }
    }
}

#[test]
fn every_sample_is_short_reaches_an_answer_and_has_something_to_predict() {
    for lesson in lesson::on_every_board() {
        for method in lesson.methods {
            let recording = record(method.name, &lesson.sample().unwrap());
            let fewest = if lesson.game == "graph" { 10 } else { 15 };
            assert!((fewest..130).contains(&recording.steps.len()), "{}", method.name);
            assert!(!matches!(recording.answer, Answer::Loss | Answer::Nothing), "{}", method.name);
            assert!(
                recording.steps.iter().filter(|step| step.question.is_some()).count() >= 3,
                "{}",
                method.name
            );
        }
    }
}

#[test]
fn alpha_beta_equals_minimax() {
    let value = |recording: &Recording| match recording.answer {
        Answer::Worth { value, .. } => value,
        _ => panic!("no value"),
    };
    for level in random_levels("gomoku", 150) {
        let plain = record("minimax", &level);
        for cutting in ["alpha-beta", "best-first"].map(|method| record(method, &level)) {
            assert_eq!(value(&cutting), value(&plain), "{:?}", level.board);
            assert!(cutting.counts[0] <= plain.counts[0]);
        }
    }
}

#[test]
fn a_star_and_breadth_first_are_as_short_as_the_solver() {
    let lengths = random_levels("tilt", 300).into_iter().map(|level| {
        let expected = shortest::<Tilt>(&level.board);
        for method in ["breadth-first", "a-star", "iterative-deepening"] {
            if method == "iterative-deepening" && expected.is_none_or(|length| length > 8) {
                continue;
            }
            let Answer::Win(moves) = record(method, &level).answer else {
                assert_eq!(expected, None, "{method} on {:?}", level.board);
                continue;
            };
            assert_eq!(Some(moves.split(' ').count()), expected, "{method} on {:?}", level.board);
        }
        expected
    });
    assert!(lengths.flatten().count() > 50);
}

#[test]
fn each_cleverer_method_saves_a_quarter_of_the_work_on_its_own_board() {
    let pairs = [
        ("a-star", "breadth-first"),
        ("depth-first", "breadth-first"),
        ("greedy", "breadth-first"),
        ("beam", "breadth-first"),
        ("route-a-star", "dijkstra"),
        ("graph-a-star", "graph-dijkstra"),
        ("alpha-beta", "minimax"),
        ("best-first", "alpha-beta"),
        ("memo", "no-memo"),
    ];
    for (clever, plain) in pairs {
        let (lesson, method) = lesson::method_named(clever).unwrap();
        assert!(method.rivals().any(|rival| rival.name == plain));
        let [less, more] =
            [clever, plain].map(|name| record(name, &lesson.sample().unwrap()).counts[0]);
        assert!(4 * less <= 3 * more, "{clever} took {less}, {plain} {more}");
    }
}

#[test]
fn a_large_board_is_capped_and_says_so() {
    let garden = level(
        "garden",
        json!({"tiles": vec!["┼".repeat(200); 200], "sources": [[0, 0]], "goal": "all"}),
    );
    let flood = record("flood-queue", &garden);
    assert_eq!((flood.steps.len(), flood.counts[0]), (MOST_STEPS + 1, 40_000));
    assert!(flood.capped && flood.steps[MOST_STEPS].sentence.key == "capped");

    let rows = rows(&mut Random::seed_from_u64(1), "1234", (128, 128));
    let tilt =
        level("tilt", json!({"rows": rows, "walls": {"up": 1, "down": 2, "left": 3, "right": 4}}));
    let search = record("breadth-first", &tilt);
    assert_eq!(
        (&search.answer, &*search.steps.last().unwrap().sentence.key),
        (&Answer::Unfinished, "unfinished")
    );
}

#[test]
fn a_lesson_starts_after_the_moves_played_and_refuses_what_it_cannot_run_on() {
    let (lesson, method) = lesson::method_named("breadth-first").unwrap();
    let mut played = lesson.sample().unwrap();
    let Answer::Win(moves) = record(method.name, &played).answer else { panic!("no win") };
    let (first, rest) = moves.split_once(' ').unwrap();
    played.moves = first.to_owned();
    assert_eq!(record(method.name, &played).answer, Answer::Win(rest.to_owned()));

    let refusal = |method: &str, level: &Level| {
        record_with(method, level, &Settings::default()).unwrap_err().code()
    };
    assert_eq!(refusal("minimax", &played), "lesson-game");
    assert_eq!(refusal("flood-queue", &level("garden", json!({"tiles": ["┼"]}))), "no-source");
    let mut over = level("gomoku", json!({"black": ["a1", "a2", "a3", "a4"]}));
    over.moves = "a5".to_owned();
    assert_eq!(refusal("minimax", &over), "lesson-game-over");
    assert_eq!(record("five-in-a-row", &over).counts[2], 5);
}
