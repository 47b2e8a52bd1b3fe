//! Generated Tilt levels can be won, and are what their recipes ask for.

use std::collections::HashSet;

use glassbox_core::tilt::patterns::{Mindless, winning_pattern};
use glassbox_core::tilt::{Square, Tilt};
use glassbox_core::{Budget, Cancel, Game, Level, Recipe, Status};

/// Generates a level, and checks its solution, its par and that a hard one needs thought.
fn generate(recipe: &Recipe) -> Level {
    let level = glassbox_core::generate("tilt", recipe, &Cancel::default())
        .unwrap_or_else(|fault| panic!("{recipe:?}: {fault}"));
    let mut game = Tilt::start(Tilt::board_in(&level.board).unwrap()).unwrap();
    let counted = game.play_text(level.solution.as_ref().unwrap(), 0).unwrap();
    assert_eq!((game.status(), level.par), (Status::Won, Some(counted.len() as u32)));
    if level.difficulty >= Some(3) {
        let start = Tilt::start(Tilt::board_in(&level.board).unwrap()).unwrap();
        assert_eq!(winning_pattern(&start, &Budget::of_nodes(1_000_000)), Mindless::Never);
    }
    level
}

fn recipe(difficulty: u8, size: Option<(usize, usize)>, kinds: Option<u8>) -> Recipe {
    let mut recipe = Recipe::new(7, difficulty);
    (recipe.size, recipe.kinds) = (size, kinds);
    recipe
}

#[test]
fn a_thousand_levels_replay_to_a_win_at_the_difficulty_asked_for() {
    let mut boards = HashSet::new();
    for (difficulty, count) in [(1, 500), (2, 400), (3, 70), (4, 22), (5, 8)] {
        for seed in 0..count {
            let level = generate(&Recipe::new(seed, difficulty));
            assert_eq!(level.difficulty, Some(difficulty));
            boards.insert(level.fingerprint());
        }
    }
    assert!(boards.len() > 850, "only {} different boards", boards.len());
}

#[test]
fn a_level_is_symmetric_repeatable_and_measures_as_it_says() {
    for difficulty in 1..=5 {
        let level = generate(&Recipe::new(1, difficulty));
        assert_eq!(level, generate(&Recipe::new(1, difficulty)));
        let rating = level.rate(level.solution.as_ref().unwrap(), 0, &Cancel::default()).unwrap();
        assert_eq!(rating.difficulty(), difficulty);
        let rows = &Tilt::board_in(&level.board).unwrap().rows;
        assert!(rows.iter().all(|row| row.iter().eq(row.iter().rev())));
    }
}

#[test]
fn few_colours_can_still_need_thought() {
    for (difficulty, kinds) in [(3, 2), (4, 3)] {
        assert_eq!(generate(&recipe(difficulty, None, Some(kinds))).difficulty, Some(difficulty));
    }
    assert!(generate(&recipe(3, None, Some(1))).difficulty < Some(3), "labelled as measured");
}

#[test]
fn size_and_colours_are_as_asked() {
    for (size, kinds) in [((1, 1), 1), ((2, 2), 4), ((9, 1), 2), ((6, 9), 3), ((40, 30), 4)] {
        let level = generate(&recipe(3, Some(size), Some(kinds)));
        let board = Tilt::board_in(&level.board).unwrap();
        let blocks = board.rows.iter().flatten().filter(|it| matches!(it, Square::Block(_)));
        assert_eq!((board.size(), blocks.collect::<HashSet<_>>().len()), (size, kinds.into()));
    }
}

#[test]
fn a_recipe_that_cannot_be_met_is_a_fault() {
    for (recipe, code) in [
        (recipe(0, None, None), "tilt-difficulty"),
        (recipe(6, None, None), "tilt-difficulty"),
        (recipe(1, None, Some(5)), "tilt-colours"),
        (recipe(1, Some((0, 4)), None), "tilt-too-small"),
        (recipe(1, Some((3, 1)), Some(4)), "tilt-too-small"),
        (recipe(1, Some((usize::MAX, 4)), None), "limit-grid"),
    ] {
        assert_eq!(
            glassbox_core::generate("tilt", &recipe, &Cancel::default()).unwrap_err().code(),
            code
        );
    }
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(
        glassbox_core::generate("tilt", &recipe(5, None, None), &cancel).unwrap_err().code(),
        "cancelled"
    );
}
