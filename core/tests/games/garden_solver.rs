//! Garden's solver and repair, against trying every orientation of every tile.

use glassbox_core::garden::{Board, Fence, Garden, Goal, Tile, Turn};
use glassbox_core::{Aim, Analysis, Budget, Cancel, Cell, Game, Recipe, Side, Status, Verdict};
use proptest::prelude::*;

fn tile(bits: u8) -> Tile {
    Side::ALL
        .into_iter()
        .fold(Tile::BLANK, |tile, side| tile.with(side, bits >> side as u8 & 1 == 1))
}

/// Any board of up to nine tiles, valid or not.
fn small_board() -> impl Strategy<Value = Board> {
    let sizes = prop::sample::select(vec![(1, 4), (5, 1), (2, 2), (2, 3), (4, 2), (3, 3)]);
    let tiles = prop::collection::vec((0..16_u8, 0..8_u8, 0..10_u8, 0..16_u8), 9);
    (sizes, tiles, 0..9_usize, any::<(bool, bool)>()).prop_map(
        |((width, height), tiles, source, (wrap, all))| {
            let mut board = Board::default();
            board.tiles = vec![Vec::new(); height];
            for (index, &(bits, role, fixed, fence)) in tiles[..width * height].iter().enumerate() {
                let cell = Cell::new(index % width, index / width);
                board.tiles[cell.y].push(tile(bits));
                if role == 0 || index == source % (width * height) {
                    board.sources.push(cell);
                } else if role < 4 {
                    board.trees.push(cell);
                }
                board.fixed.extend((fixed == 0).then_some(cell));
                board
                    .fences
                    .extend([Fence::East(cell), Fence::South(cell)].get(usize::from(fence)));
            }
            (board.wrap, board.goal) = (wrap, if all { Goal::All } else { Goal::Trees });
            board
        },
    )
}

/// The moves of every winning arrangement of the tiles from `index` on.
fn winning_costs(garden: &Garden, index: usize, spent: usize, costs: &mut Vec<usize>) {
    let (width, height) = garden.size();
    if garden.status() == Status::Won {
        return costs.push(spent);
    }
    if index == width * height {
        return;
    }
    let cell = Cell::new(index % width, index / width);
    let mut seen = Vec::new();
    for line in [&[][..], &[true], &[false], &[true, true]] {
        let mut turned = garden.clone();
        let legal = line.iter().all(|&clockwise| turned.play(&Turn { cell, clockwise }).is_ok());
        if legal && !seen.contains(&turned.tile(cell)) {
            seen.push(turned.tile(cell));
            winning_costs(&turned, index + 1, spent + line.len(), costs);
        }
    }
}

fn all_wins(garden: &Garden) -> Vec<usize> {
    let mut costs = Vec::new();
    winning_costs(garden, 0, 0, &mut costs);
    costs
}

/// A move after the end is refused, so this also shows that the line stops at its first win.
fn wins(garden: &Garden, moves: &[Turn]) -> bool {
    let mut garden = garden.clone();
    moves.iter().all(|turn| garden.play(turn).is_ok()) && garden.status() == Status::Won
}

fn agrees_with_exhaustion(
    mut garden: Garden,
    played: &[usize],
    nodes: u64,
) -> Result<(), TestCaseError> {
    for choice in played {
        let legal = garden.legal_moves();
        if let Some(turn) = legal.get(choice % legal.len().max(1)) {
            garden.play(turn)?;
        }
    }
    let fewest = all_wins(&garden).into_iter().min();
    for (aim, nodes) in [(Aim::Shortest, u64::MAX), (Aim::AnyWin, u64::MAX), (Aim::Shortest, nodes)]
    {
        match garden.solve(aim, &Budget::of_nodes(nodes)).verdict {
            Verdict::Win { moves, shortest } => {
                prop_assert!(wins(&garden, &moves));
                prop_assert!(shortest || nodes < u64::MAX);
                prop_assert!(!shortest || Some(moves.len()) == fewest);
            }
            Verdict::Loss => prop_assert_eq!(fewest, None),
            Verdict::Unknown => prop_assert!(nodes < u64::MAX),
        }
    }
    Ok(())
}

fn generated(
    seed: u64,
    size: (usize, usize),
    goal_all: bool,
    wrap: bool,
) -> Result<Board, TestCaseError> {
    let mut recipe = Recipe::new(seed, 3);
    (recipe.size, recipe.goal_all, recipe.wrap) = (Some(size), goal_all, wrap);
    let level = glassbox_core::generate("garden", &recipe, &Cancel::default())?;
    Garden::board_in(&level.board).cloned().ok_or_else(|| TestCaseError::fail("not a Garden"))
}

fn changes(before: &Board, after: &Board) -> usize {
    let tiles = before.tiles.concat().into_iter().zip(after.tiles.concat());
    tiles.filter(|(old, new)| old != new).count() + before.fences.len().abs_diff(after.fences.len())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn drawn_boards_agree_with_exhaustion(board in small_board(), played in prop::collection::vec(0..99_usize, 0..4), nodes in 0..3000_u64) {
        prop_assume!(Garden::problems(&board).is_empty());
        agrees_with_exhaustion(Garden::start(&board)?, &played, nodes)?;
    }

    #[test]
    fn nets_with_swapped_tiles_agree_with_exhaustion(seed: u64, wrap: bool, from in 0..4_usize, to in 0..4_usize, nodes in 0..100_u64) {
        let mut board = generated(seed, (4, 2), true, wrap)?;
        board.fences.clear();
        board.tiles[0].swap(from, to);
        prop_assume!(Garden::problems(&board).is_empty());
        agrees_with_exhaustion(Garden::start(&board)?, &[from, to], nodes)?;
    }

    #[test]
    fn generated_nets_have_one_solution(seed: u64, wrap: bool, size in prop::sample::select(vec![(2, 1), (1, 5), (2, 2), (2, 4), (3, 3)])) {
        prop_assert_eq!(all_wins(&Garden::start(&generated(seed, size, true, wrap)?)?).len(), 1);
    }

    #[test]
    fn a_repair_is_small_and_wins(board in small_board()) {
        prop_assume!(Garden::problems(&board).is_empty());
        if let Some((mended, line)) = crate::repairing::repair::<Garden>(&board, &Budget::of_nodes(20_000)) {
            prop_assert!(changes(&board, &mended) <= 3);
            prop_assert!(wins(&Garden::start(&mended)?, &line));
        }
    }

    #[test]
    fn scrambling_turns_only_unfixed_tiles_and_never_wins(board in small_board(), seed: u64) {
        if let Some(scrambled) = board.scrambled(seed) {
            prop_assert!(Garden::problems(&scrambled).iter().all(|fault| fault.code() != "starts-won"));
            prop_assert!(board.fixed.iter().all(|cell| board.tiles[cell.y][cell.x] == scrambled.tiles[cell.y][cell.x]));
            for (old, new) in board.tiles.concat().into_iter().zip(scrambled.tiles.concat()) {
                prop_assert!((0..4).any(|quarters| old.turned(quarters) == new));
            }
        } else {
            prop_assert_eq!(Garden::problems(&board)[0].code(), "starts-won");
        }
    }
}

#[test]
fn a_broken_garden_is_repaired() -> Result<(), TestCaseError> {
    for (seed, goal_all) in (0..6).zip([false, true].into_iter().cycle()) {
        let mut board = generated(seed, (7, 7), goal_all, false)?;
        let source = board.sources[0];
        board.tiles[source.y][source.x] = Tile::BLANK;
        let budget = Budget::of_nodes(3_000_000);
        assert_eq!(Garden::start(&board)?.solve(Aim::AnyWin, &budget).verdict, Verdict::Loss);
        let (mended, line) = crate::repairing::repair::<Garden>(&board, &budget)
            .ok_or(TestCaseError::fail("no repair"))?;
        assert_eq!(changes(&board, &mended), 1);
        assert!(wins(&Garden::start(&mended)?, &line));
    }
    Ok(())
}

#[test]
fn a_fenced_in_tree_is_repaired() -> Result<(), TestCaseError> {
    // In the second pair, the fence is all that stops the water.
    for (tiles, changed) in [([1, 1], 1), ([2, 8], 2)] {
        let mut board = Board::default();
        board.tiles = vec![tiles.map(tile).to_vec()];
        (board.sources, board.trees) = (vec![Cell::new(0, 0)], vec![Cell::new(1, 0)]);
        board.fences = vec![Fence::East(Cell::new(0, 0))];
        let (mended, line) = crate::repairing::repair::<Garden>(&board, &Budget::of_nodes(10_000))
            .ok_or(TestCaseError::fail("no repair"))?;
        assert_eq!(changes(&board, &mended), changed);
        assert!(wins(&Garden::start(&mended)?, &line));
    }
    Ok(())
}

/// On this board a bound that lets an elbow pass for a fork needs over 100 million nodes.
#[test]
fn a_large_orchard_is_proven() {
    let mut recipe = Recipe::new(14, 3);
    (recipe.size, recipe.kinds) = (Some((30, 30)), Some(20));
    let level = glassbox_core::generate("garden", &recipe, &Cancel::default()).unwrap();
    let garden = Garden::start(Garden::board_in(&level.board).unwrap()).unwrap();
    let verdict = garden.solve(Aim::Shortest, &Budget::of_nodes(30_000_000)).verdict;
    assert!(
        matches!(verdict, Verdict::Win { moves, shortest: true } if moves.len() == 73 && wins(&garden, &moves))
    );
}

#[test]
fn a_spent_budget_claims_nothing() -> Result<(), TestCaseError> {
    for goal_all in [false, true] {
        let garden = Garden::start(&generated(1, (40, 40), goal_all, true)?)?;
        let cancel = Cancel::default();
        cancel.cancel();
        let mut cramped = Budget::of_nodes(u64::MAX);
        cramped.memory = 1_000;
        let budgets = [
            Budget::of_nodes(10),
            Budget::of_time(Default::default()),
            Budget::of_nodes(u64::MAX).stopped_by(&cancel),
            cramped,
        ];
        for budget in budgets {
            let report = garden.solve(Aim::Shortest, &budget);
            assert_eq!(report.verdict, Verdict::Unknown);
            assert!(report.nodes < 20_000);
        }
    }
    Ok(())
}
