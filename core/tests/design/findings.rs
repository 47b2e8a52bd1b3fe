//! Counts, traps and spare pieces, and what becomes of a pinned line.

use std::collections::BTreeSet;

use glassbox_core::design::{Depth, Findings, Intent, MOST_SOLUTIONS, PlacedMove, analyse, judge};
use glassbox_core::garden::{self, Garden};
use glassbox_core::gomoku::Gomoku;
use glassbox_core::tilt::Tilt;
use glassbox_core::triples::Triples;
use glassbox_core::{Budget, Cell, Level, Spot, Status, Verdict};

use crate::boards::{self, level, seeded};
use crate::exhaustive::{Exhaustive, successors};

fn findings(level: &Level) -> Findings {
    analyse(level, 0, &Budget::of_nodes(1 << 40)).unwrap()
}

fn text(line: &[PlacedMove]) -> String {
    line.iter().map(|step| step.text.as_str()).collect::<Vec<_>>().join(" ")
}

/// How many of the boards were lost, had several solutions, had traps and had spare pieces.
fn compare<G: Exhaustive>(boards: Vec<G::Board>) -> [usize; 4] {
    let mut met = [0; 4];
    for board in boards {
        let level = Level::new(board.clone());
        let (found, truth) = (findings(&level), G::solutions(&board));
        let (par, count) = (truth.map(|it| it.0), truth.map_or(0, |it| it.1));
        assert_eq!(
            (found.par, found.solutions.len()),
            (par, count.min(MOST_SOLUTIONS)),
            "{board:?}"
        );
        assert!(matches!(found.verdict, Verdict::Win { shortest: true, .. } | Verdict::Loss));
        assert_eq!(found.solutions_proven, count <= MOST_SOLUTIONS, "{board:?}");
        assert!(found.traps_proven && found.spare_proven, "{board:?}");

        let lines: BTreeSet<String> = found.solutions.iter().map(|line| text(line)).collect();
        assert_eq!(lines.len(), found.solutions.len());
        for line in &lines {
            assert_eq!(level.replay(line, 0).unwrap().status, Status::Won, "{line} on {board:?}");
        }

        let mut position = G::start(&board).unwrap();
        let mut traps = BTreeSet::new();
        for (chosen, step) in found.solutions.first().into_iter().flatten().zip(1..) {
            if position.is_players_turn() {
                let losing = successors(&position).into_iter().filter(|(_, next)| !next.can_win());
                traps.extend(losing.map(|(wrong, _)| (step, wrong.to_string())));
            }
            position.play_text(&chosen.text, 0).unwrap();
        }
        let listed = found.traps.iter().map(|trap| (trap.step, trap.wrong.text.clone()));
        assert_eq!(listed.collect::<BTreeSet<_>>(), traps, "{board:?}");

        let mut spare = G::without_each(&board);
        spare.retain(|(_, smaller)| {
            let left = G::problems(smaller).is_empty().then(|| G::solutions(smaller));
            left.is_some_and(|left| left.map(|it| it.0) == par && (count != 1 || left == truth))
        });
        let spare: Vec<Spot> = spare.into_iter().map(|(cell, _)| Spot::Cell(cell)).collect();
        assert_eq!(found.spare, spare, "{board:?}");

        let features = [count == 0, count > 1, !traps.is_empty(), count > 0 && !spare.is_empty()];
        for (tally, feature) in met.iter_mut().zip(features) {
            *tally += usize::from(feature);
        }
    }
    met
}

#[test]
fn tilt_agrees_with_exhaustive_search() {
    let met = compare::<Tilt>(seeded(200, boards::tilt));
    assert!(met.iter().all(|&boards| boards >= 5), "{met:?}");
}

#[test]
fn garden_agrees_with_exhaustive_search() {
    let [lost, several, trapped, spare] = compare::<Garden>(seeded(150, boards::garden));
    assert!(lost >= 5 && several >= 5 && trapped == 0 && spare >= 5, "{lost} {several} {spare}");
}

#[test]
fn gomoku_agrees_with_exhaustive_search() {
    let met = compare::<Gomoku>(seeded(50, boards::gomoku));
    assert!(met.iter().all(|&boards| boards >= 5), "{met:?}");
}

#[test]
fn triples_agrees_with_exhaustive_search() {
    let [lost, several, trapped, spare] = compare::<Triples>(seeded(80, boards::triples));
    assert!(lost >= 5 && several >= 5 && trapped >= 5 && spare == 0, "{lost} {several} {trapped}");
}

#[test]
fn a_small_budget_claims_nothing_that_is_false() {
    for board in seeded(30, boards::tilt) {
        let level = Level::new(board);
        let truth = findings(&level);
        for nodes in [0, 30, 300, 3_000] {
            let found = analyse(&level, 0, &Budget::of_nodes(nodes)).unwrap();
            assert!(
                found.verdict == Verdict::Unknown || found.verdict.name() == truth.verdict.name()
            );
            assert!(!found.solutions_proven || found.solutions.len() == truth.solutions.len());
            assert!(found.spare.iter().all(|piece| truth.spare.contains(piece)));
            assert!(!found.spare_proven || found.spare == truth.spare);
            assert!(nodes > 0 || !found.solutions_proven || truth.verdict == Verdict::Loss);
        }
    }
}

#[test]
fn more_threads_find_the_same() {
    let threaded = Budget { threads: 3, ..Budget::of_nodes(1 << 40) };
    let tilts = seeded(40, boards::tilt).into_iter().map(Level::new);
    for level in tilts.chain(seeded(10, boards::gomoku).into_iter().map(Level::new)) {
        assert_eq!(analyse(&level, 0, &threaded).unwrap(), findings(&level));
    }
}

#[test]
fn a_count_past_the_limit_is_not_called_proven() {
    // Each of the seven trees can face either of two wells for one turn: 128 end boards.
    let cells =
        |first: usize| format!("{:?}", (first..15).step_by(2).map(|x| [x, 0]).collect::<Vec<_>>());
    let found = findings(&level(&format!(
        r#""game": "garden", "board": {{"tiles": ["{}─"], "sources": {}, "trees": {}}}"#,
        "─╵".repeat(7),
        cells(0),
        cells(1)
    )));
    assert_eq!((found.par, found.solutions.len(), found.solutions_proven), (Some(7), 100, false));
}

#[test]
fn a_pinned_line_is_judged() {
    let intent = |rows: &str, line: &str| {
        let walls = r#"{"up": 1, "left": 2}"#;
        let mut level =
            level(&format!(r#""game": "tilt", "board": {{"rows": {rows}, "walls": {walls}}}"#));
        level.set_intended(Some(line));
        findings(&level).intent.unwrap()
    };
    assert_eq!(intent(r#"["1", "2"]"#, "L U"), Intent::Rivalled);
    assert_eq!(intent(r#"["12"]"#, "U L"), Intent::Only);
    assert_eq!(intent(r#"["12"]"#, "U"), Intent::Broken);
    assert_eq!(intent(r#"["12"]"#, "nonsense"), Intent::Broken);
    assert_eq!(intent(r#"["12."]"#, "R U L"), Intent::Shortcut { intended: 3 });
}

#[test]
fn a_key_pattern_and_stuck_pieces_are_reported() {
    let easy = level(r#""game": "tilt", "board": {"rows": ["12"], "walls": {"up": 1, "left": 2}}"#);
    assert_eq!(findings(&easy).mindless.as_deref(), Some("U L"));
    let caged = level(r##""game": "tilt", "board": {"rows": ["1#1"], "walls": {"left": 1}}"##);
    let found = findings(&caged);
    assert_eq!((found.mindless, found.stuck), (None, vec![Spot::Cell(Cell::new(2, 0))]));
}

#[test]
fn the_simulated_player_fails_somewhere_at_the_end_of_each_campaign() {
    let campaigns: [&[u8]; 4] = [
        include_bytes!("../../../levels/garden.glassbox"),
        include_bytes!("../../../levels/tilt.glassbox"),
        include_bytes!("../../../levels/gomoku.glassbox"),
        include_bytes!("../../../levels/triples.glassbox"),
    ];
    for file in campaigns {
        let levels = glassbox_core::open(file, &Default::default()).unwrap().pack.levels;
        let failures = |level| analyse(level, 0, &Budget::of_nodes(100_000)).unwrap().failures;
        let hard: Vec<_> = levels.iter().rev().take(3).flat_map(failures).collect();
        assert!(!hard.is_empty(), "{}", levels[0].board.game());
        assert!(hard.iter().all(|(_, share)| *share > 0.0 && *share <= 1.0), "{hard:?}");
    }
}

fn net(id: &str) -> Level {
    glassbox_core::open(id.as_bytes(), &Default::default()).unwrap().pack.levels.remove(0)
}

#[test]
fn a_net_with_an_empty_centre_is_watered_from_the_nearest_channel() {
    let found = findings(&net("3x3:35ca0a202"));
    assert_eq!((found.par, found.solutions.len()), (Some(1), 1));
}

#[test]
fn a_nets_endings_are_counted_whatever_their_length() {
    let found = findings(&net("5x5:229a86df12137573fd9a43884"));
    let lengths: Vec<usize> = found.solutions.iter().map(Vec::len).collect();
    assert_eq!((lengths, found.solutions_proven), (vec![25, 26], true));

    let all_wet = |random: &mut boards::Random| {
        let mut board = boards::garden(random);
        board.goal = garden::Goal::All;
        board
    };
    let [lost, several, ..] = compare::<Garden>(seeded(120, all_wet));
    assert!(lost >= 5 && several >= 20, "{lost} {several}");
}

#[test]
fn the_piece_that_keeps_a_solution_the_only_one_is_not_spare() {
    let mut rivalled = 0;
    for board in seeded(200, boards::tilt) {
        let Some((par, 1)) = Tilt::solutions(&board) else { continue };
        let spare = findings(&Level::new(board.clone())).spare;
        for (cell, smaller) in Tilt::without_each(&board) {
            if Tilt::solutions(&smaller).is_some_and(|left| left.0 == par && left.1 > 1) {
                assert!(!spare.contains(&Spot::Cell(cell)), "{cell} of {board:?}");
                rivalled += 1;
            }
        }
    }
    assert!(rivalled >= 5, "{rivalled}");
}

#[test]
fn a_pinned_line_that_wins_only_against_a_poor_reply_is_broken() {
    let mut three = level(
        r#""game": "gomoku", "board": {"black": ["g8", "h8", "i8"], "white": ["a1"], "win_in": 2}"#,
    );
    for (line, is_broken) in [("j8 k8 f8", false), ("k8 a2 j8", true), ("j8 k8 a2", true)] {
        three.set_intended(Some(line));
        let judgement = judge(&three, Depth::Claims, &Budget::of_nodes(1_000_000));
        assert!(judgement.win().is_some());
        assert_eq!(judgement.has_broken_pin(), is_broken, "{line}");
        assert_eq!(findings(&three).intent == Some(Intent::Broken), is_broken, "{line}");
    }
}

#[test]
fn a_par_is_proven_only_by_a_search_and_a_later_one_never_takes_the_proof_away() {
    let claim = level(
        r#""game": "garden", "board": {"tiles": ["╶╶"], "sources": [[0, 0]], "trees": [[1, 0]]},
        "solution": "1,0+ 1,0- 1,0+ 1,0+", "par": 4, "par_proven": true"#,
    );
    let [mut known, searched] =
        [Depth::Replay, Depth::Par].map(|depth| judge(&claim, depth, &Budget::of_nodes(100_000)));
    let replayed = known.clone();
    assert_eq!(known.win().map(|win| (win.moves, win.shortest)), Some((4, false)));
    assert!(known.merge(searched) && !known.merge(replayed) && !known.could_improve());
    let mut saved = claim;
    known.add_to(&mut saved);
    assert_eq!((saved.par, saved.par_proven), (Some(2), true));
    assert_eq!(saved.check(&Budget::of_nodes(100_000)).0, []);
}
