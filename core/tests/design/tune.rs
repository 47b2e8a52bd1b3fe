//! Every variant meets its goal, and a repair keeps the level's idea.

use glassbox_core::design::{Depth, Direction, Goal, Variant, judge, tune};
use glassbox_core::garden::Garden;
use glassbox_core::gomoku::Gomoku;
use glassbox_core::tilt::Tilt;
use glassbox_core::triples::Triples;
use glassbox_core::{
    Aim, Analysis, Budget, Cancel, Cell, Game, Level, Recipe, Spot, Status, Verdict,
};

use crate::boards::{self, level, seeded};
use crate::exhaustive::Exhaustive;

fn variants(level: &Level, goal: &Goal, nodes: u64) -> Vec<Variant> {
    let variants = tune(level, goal, &Budget::of_nodes(nodes), &mut |_| {}).unwrap().variants;
    for variant in &variants {
        let solution = variant.level.solution.as_deref().unwrap();
        assert_eq!(variant.level.replay(solution, 0).unwrap().status, Status::Won);
        assert!((1..=goal.changes).contains(&variant.changed.len()));
        assert!(variant.changed.iter().all(|spot| !goal.locked.contains(spot)));
    }
    assert!(variants.len() <= 5);
    variants
}

/// How many variants of the boards were seen to meet `goal`.
fn proven<G: Exhaustive>(boards: &[G::Board], goal: &Goal) -> usize {
    let all = boards.iter().flat_map(|board| variants(&Level::new(board.clone()), goal, 1_000_000));
    let check = |variant: &Variant| {
        let (par, count) = G::solutions(G::board_in(&variant.level.board).unwrap()).unwrap();
        assert_eq!((variant.par, goal.par.unwrap_or(par)), (par, par), "{variant:?}");
        assert!(count == 1 || !goal.unique, "{variant:?}");
    };
    all.inspect(check).count()
}

#[test]
fn variants_have_the_par_and_the_one_solution_that_exhaustive_search_finds() {
    let unique = Goal { unique: true, ..Goal::default() };
    let par = |par| Goal { par: Some(par), ..unique.clone() };
    assert!(proven::<Tilt>(&seeded(8, boards::tilt), &par(6)) >= 20);
    assert!(proven::<Garden>(&seeded(8, boards::garden), &par(4)) >= 20);
    assert!(proven::<Gomoku>(&seeded(6, boards::gomoku), &par(3)) >= 5);
    assert!(proven::<Triples>(&seeded(8, boards::triples), &unique) >= 10);
}

#[test]
fn locked_cells_stay_and_only_the_marked_cells_change() {
    let locked: Vec<Spot> = (0..4).map(|x| Spot::Cell(Cell::new(x, 0))).collect();
    let goal = Goal { par: Some(5), changes: 2, locked, ..Goal::default() };
    let mut count = 0;
    for board in seeded(6, boards::tilt) {
        for variant in variants(&Level::new(board.clone()), &goal, 100_000) {
            let mut new = Tilt::board_in(&variant.level.board).unwrap().clone();
            assert_eq!(new.rows[0], board.rows[0]);
            for spot in variant.changed {
                match spot {
                    Spot::Cell(Cell { x, y }) => new.rows[y][x] = board.rows[y][x],
                    Spot::Wall(side) => new.walls[side as usize] = board.walls[side as usize],
                    other => panic!("{other:?}"),
                }
            }
            assert_eq!(new, board);
            count += 1;
        }
    }
    assert!(count >= 10, "{count}");
}

/// The par and the rating that the editor comes to show.
fn measured(level: &Level) -> (u32, glassbox_core::Rating) {
    let judgement = judge(level, Depth::Par, &Budget::of_nodes(50_000_000));
    let win = judgement.win().filter(|win| win.shortest).unwrap();
    (win.moves, level.rate(&win.line.join(" "), 0, &Cancel::default()).unwrap())
}

#[test]
fn harder_and_easier_variants_measure_so_when_they_are_judged_afresh() {
    for (game, side, nodes) in [
        ("garden", 5, 3_000_000),
        ("tilt", 5, 3_000_000),
        ("triples", 4, 3_000_000),
        ("gomoku", 11, 3_000_000),
    ] {
        let mut recipe = Recipe::new(3, 2);
        recipe.size = Some((side, side));
        let level = glassbox_core::generate(game, &recipe, &Cancel::default()).unwrap();
        let (old_par, old) = measured(&level);
        for (direction, sign) in [(Direction::Harder, 1.0), (Direction::Easier, -1.0)] {
            let goal = Goal { direction: Some(direction), ..Goal::default() };
            let found = variants(&level, &goal, nodes);
            assert!(!found.is_empty(), "{game} {direction:?}");
            for variant in found {
                let (par, new) = measured(&variant.level);
                assert_eq!((variant.par, variant.score), (par, Some(new.score)), "{game}");
                assert!(sign * (new.score - old.score) >= 3.0, "{game}: {old:?} {new:?}");
                assert!(sign * (par as f32 - old_par as f32) >= 0.0);
                assert_eq!(variant.level.difficulty, Some(new.difficulty()));
            }
        }
    }
}

#[test]
fn nothing_is_called_harder_than_a_level_whose_par_is_not_proven() {
    let classics = include_bytes!("../../../levels/classic.glassbox");
    let portrait = &glassbox_core::open(classics, &Default::default()).unwrap().pack.levels[1];
    let goal = Goal { direction: Some(Direction::Harder), ..Goal::default() };
    let refusal = tune(portrait, &goal, &Budget::of_nodes(2_000_000), &mut |_| panic!());
    assert_eq!(refusal.unwrap_err().code(), "tune-unproven");
}

#[test]
fn a_search_that_runs_out_says_so_and_offers_nothing() {
    let level = Level::new(seeded(1, boards::tilt).remove(0));
    let goal = Goal { par: Some(500), ..Goal::default() };
    let tuned = tune(&level, &goal, &Budget::of_nodes(20_000), &mut |_| panic!()).unwrap();
    assert!(tuned.ran_out && tuned.variants.is_empty() && tuned.tries > 0);
}

#[test]
fn a_repaired_win_in_three_takes_three() {
    let lost = level(
        r#""game": "gomoku", "board": {"black": ["f8", "g8", "h8", "i9", "i10"],
            "white": ["e8", "g7", "h9", "f10", "j11", "i11"], "win_in": 3}"#,
    );
    let budget = Budget::of_nodes(500_000);
    assert_eq!(lost.solve("", 0, Aim::AnyWin, &budget).unwrap().verdict, Verdict::Loss);
    let offered = variants(&lost, &Goal::default(), 500_000);
    assert!(!offered.is_empty());
    let offered = offered.iter().map(|it| Gomoku::board_in(&it.level.board).unwrap().clone());
    for mut board in offered {
        let verdict = |board: &_| Gomoku::start(board).unwrap().solve(Aim::AnyWin, &budget).verdict;
        assert_eq!((board.win_in, verdict(&board).name()), (Some(3), "win"));
        board.win_in = Some(2);
        assert_eq!(verdict(&board), Verdict::Loss, "{board:?}");
    }
}

#[test]
fn a_repair_mends_the_route_and_not_the_decoy() {
    // The route goes round by the bottom row, where it lacks a tile. The top row is a decoy.
    let lost = level(
        r#""game": "garden", "board": {"tiles": ["╶│.│╴", "─...─", "┐│.│┌"],
            "sources": [[0, 0]], "trees": [[4, 0]]}"#,
    );
    let offered = variants(&lost, &Goal::default(), 5_000_000);
    assert_eq!(offered[0].changed, [Spot::Cell(Cell::new(2, 2))]);
    assert!(offered.iter().all(|variant| variant.par >= 8), "{offered:?}");

    let mut pinned = lost.clone();
    pinned.set_intended(Some("1,0+ 3,0+"));
    let offered = variants(&pinned, &Goal::default(), 5_000_000);
    assert_eq!((&offered[0].changed[..], offered[0].par), (&[Spot::Cell(Cell::new(2, 0))][..], 2));
}

#[test]
fn a_level_that_has_no_variants_says_why() {
    let refusal = |fields: &str, goal: Goal| {
        tune(&level(fields), &goal, &Budget::of_nodes(10_000), &mut |_| {}).unwrap_err().code()
    };
    let harder = Goal { direction: Some(Direction::Harder), ..Goal::default() };
    let lost = r#""game": "tilt", "board": {"rows": ["21"], "walls": {"left": 1, "right": 2}}"#;
    let heap = r#""game": "triples", "board": {"tiles": [[0,0,1,1], [8,0,1,1], [16,0,1,1]]}"#;
    assert_eq!(refusal(lost, harder), "tune-unsolved");
    assert_eq!(refusal(&format!(r#"{lost}, "moves": "U""#), Goal::default()), "tune-has-moves");
    assert_eq!(refusal(r#""game": "gomoku", "board": {}"#, Goal::default()), "tune-no-goal");
    assert_eq!(refusal(heap, Goal { par: Some(4), ..Goal::default() }), "tune-no-par");
}
