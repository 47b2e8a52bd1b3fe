//! Garden's generator and rating, and the campaign's order.

use glassbox_core::garden::{Board, Garden};
use glassbox_core::{Aim, Budget, Cancel, Fault, Level, Rating, Recipe, Status, Verdict};

fn generate(seed: u64, difficulty: u8, adjust: impl FnOnce(&mut Recipe)) -> Result<Level, Fault> {
    let mut recipe = Recipe::new(seed, difficulty);
    adjust(&mut recipe);
    glassbox_core::generate("garden", &recipe, &Cancel::default())
}

fn board(level: &Level) -> Board {
    Garden::board_in(&level.board).cloned().unwrap_or_default()
}

/// Replaying refuses a board that starts won, and a move after the win.
fn assert_sound(level: &Level) -> Result<(), Fault> {
    let solution = level.solution.as_deref().unwrap_or_default();
    assert_eq!(level.replay(solution, 0)?.status, Status::Won);
    assert_eq!(level.par, Some(solution.split(' ').count() as u32));
    Ok(())
}

/// The stored par and difficulty are what solving and rating give.
fn assert_measured(level: &Level) -> Result<Option<Rating>, Fault> {
    let verdict = level.solve("", 0, Aim::Shortest, &Budget::of_nodes(u64::MAX))?.verdict;
    assert!(level.par_proven);
    assert!(
        matches!(verdict, Verdict::Win { moves, shortest: true } if Some(moves.len() as u32) == level.par)
    );
    let rating = level.rate(level.solution.as_deref().unwrap_or_default(), 0, &Cancel::default());
    assert_eq!(rating.map(|rating| rating.difficulty()), level.difficulty);
    Ok(rating)
}

#[test]
fn a_thousand_levels_replay_to_a_win_at_the_difficulty_asked_for() -> Result<(), Fault> {
    for seed in 0..1_000 {
        // Hard gardens with trees take longest to prove, so there are fewer of them.
        let (goal_all, wrap) = (seed % 2 == 0, seed % 7 < 2);
        let hardest = if goal_all || seed < 20 { 5 } else { 2 + u64::from(seed < 200) };
        let difficulty = (seed / 2 % hardest) as u8 + 1;
        let level =
            generate(seed, difficulty, |recipe| (recipe.goal_all, recipe.wrap) = (goal_all, wrap))?;
        assert_sound(&level)?;
        assert_eq!((level.difficulty, board(&level).wrap), (Some(difficulty), wrap), "seed {seed}");
    }
    Ok(())
}

#[test]
fn par_and_difficulty_are_what_solving_and_rating_give() -> Result<(), Fault> {
    for seed in 0..24 {
        let level = generate(seed, (seed % 4) as u8 + 1, |recipe| recipe.goal_all = seed >= 12)?;
        assert_measured(&level)?;
    }
    Ok(())
}

#[test]
fn sizes_from_the_least_to_the_limit_are_met() -> Result<(), Fault> {
    let kinds = [(false, false), (true, true), (false, true), (true, false)];
    for size in [(2, 1), (1, 2), (2, 2), (1, 200), (200, 2), (3, 17), (200, 200)] {
        for &(goal_all, wrap) in &kinds[..if size == (200, 200) { 2 } else { 4 }] {
            let level = generate(1, 3, |recipe| {
                (recipe.size, recipe.goal_all, recipe.wrap) = (Some(size), goal_all, wrap)
            })?;
            assert_sound(&level)?;
            assert_eq!(board(&level).size(), size);
        }
    }
    Ok(())
}

#[test]
fn the_number_of_trees_is_met() -> Result<(), Fault> {
    for (trees, size) in [(1, None), (40, None), (8, Some((3, 3))), (255, Some((16, 16)))] {
        let level = generate(2, 2, |recipe| (recipe.kinds, recipe.size) = (Some(trees), size))?;
        assert_sound(&level)?;
        assert_eq!(board(&level).trees.len(), usize::from(trees));
    }
    Ok(())
}

#[test]
fn a_seed_decides_the_level() -> Result<(), Fault> {
    assert_eq!(generate(7, 4, |_| ())?, generate(7, 4, |_| ())?);
    assert_ne!(generate(7, 4, |_| ())?.board, generate(8, 4, |_| ())?.board);
    Ok(())
}

#[test]
fn a_request_that_cannot_be_met_is_refused() {
    for (difficulty, size, kinds, code) in [
        (0, None, None, "garden-difficulty"),
        (6, None, None, "garden-difficulty"),
        (3, None, Some(0), "garden-no-trees"),
        (3, Some((1, 1)), None, "garden-too-small"),
        (3, Some((0, 9)), None, "garden-too-small"),
        (3, Some((3, 3)), Some(9), "garden-too-small"),
        (3, Some((201, usize::MAX)), None, "limit-grid"),
    ] {
        let refused = generate(0, difficulty, |recipe| (recipe.size, recipe.kinds) = (size, kinds));
        assert_eq!(refused.err().map(|fault| fault.code()), Some(code));
    }
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(
        glassbox_core::generate("garden", &Recipe::new(0, 5), &cancel)
            .err()
            .map(|fault| fault.code()),
        Some("cancelled")
    );
}

#[test]
fn each_chapter_rises_and_its_pars_are_the_fewest_moves() -> Result<(), Fault> {
    let pack = glassbox_core::open(
        include_bytes!("../../../levels/garden.glassbox"),
        &Default::default(),
    )?
    .pack;
    let mut scores = Vec::new();
    for level in &pack.levels {
        let rating = assert_measured(level)?;
        assert_ne!(level.title_in("zh-CN"), level.title);
        assert_eq!(level.tip_in("zh-CN") == level.tip, level.tip.is_empty());
        scores.push((level.chapter_in("en"), rating.map(|rating| rating.score)));
    }
    assert!(
        scores.len() >= 30 && scores.is_sorted_by(|one, next| one.0 != next.0 || one.1 <= next.1),
        "{scores:?}"
    );
    Ok(())
}

#[test]
fn a_maze_joins_its_cells_without_a_loop_and_a_scramble_of_it_is_undone() {
    use glassbox_core::garden::{Board, Garden, Goal, Tile, maze};
    use glassbox_core::{Cell, Game, Status};

    let all = (0..35).map(|at| Cell::new(at % 7, at / 7));
    let cells: Vec<Cell> = all.filter(|cell| cell.x != 3 || cell.y == 4).collect();
    let channels = maze(&cells);
    assert_eq!((channels.len(), maze(&[]).len()), (cells.len() - 1, 0));
    let mut board = Board::default();
    (board.tiles, board.sources) = (vec![vec![Tile::BLANK; 7]; 5], vec![cells[0]]);
    board.goal = Goal::All;
    for (Cell { x, y }, side) in channels {
        let (across, down) =
            (x.wrapping_add_signed(side.step().0), y.wrapping_add_signed(side.step().1));
        board.tiles[y][x] = board.tiles[y][x].with(side, true);
        board.tiles[down][across] = board.tiles[down][across].with(side.opposite(), true);
    }
    assert_eq!(board.wet_cells(), cells);

    let scrambled = board.scrambled(1).unwrap();
    let mut garden = Garden::start(&scrambled).unwrap();
    board.way_back(&scrambled).unwrap().iter().for_each(|turn| drop(garden.play(turn).unwrap()));
    assert_eq!(garden.status(), Status::Won);
}
