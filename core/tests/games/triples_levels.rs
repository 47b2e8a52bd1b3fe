//! Generated Triples levels, the classic rounds, ratings and the campaign.

use std::collections::BTreeMap;

use glassbox_core::triples::{Board, Move, Tile, Triples, classic_round};
use glassbox_core::{Analysis, Cancel, Game, Level, Rating, Recipe, Status};

fn generate(recipe: &Recipe) -> Level {
    glassbox_core::generate("triples", recipe, &Cancel::default()).unwrap()
}

/// The level's board, once its solution has been seen to win.
fn won_board(level: &Level) -> &Board {
    assert_eq!(level.replay(level.solution.as_ref().unwrap(), 0).unwrap().status, Status::Won);
    Triples::board_in(&level.board).unwrap()
}

fn rate(level: &Level) -> Rating {
    level.rate(level.solution.as_ref().unwrap(), 0, &Cancel::default()).unwrap()
}

fn count_by<Key: Ord>(tiles: &[Tile], key: impl Fn(&Tile) -> Key) -> BTreeMap<Key, usize> {
    let mut counts = BTreeMap::new();
    tiles.iter().for_each(|tile| *counts.entry(key(tile)).or_default() += 1);
    counts
}

/// Piles side by side, each listed from its top.
fn piles(piles: &[&[u8]], tray: u8) -> Board {
    let mut board = Board::default();
    for (pile, x) in piles.iter().zip((0..).step_by(8)) {
        let tile = |(&kind, layer)| Tile { x, y: 0, layer, kind };
        board.tiles.extend(pile.iter().zip((1..=pile.len() as u32).rev()).map(tile));
    }
    board.tray = tray;
    board
}

#[test]
fn a_thousand_generated_levels_replay_to_a_win() {
    for seed in 0..1000 {
        // Hard levels take longer to find, so there are fewer of them.
        let difficulty = if seed < 40 { 2 + (seed % 4) as u8 } else { 1 };
        let level = generate(&Recipe::new(seed, difficulty));
        let tiles = &won_board(&level).tiles;
        assert_eq!((level.difficulty, level.par), (Some(difficulty), None), "seed {seed}");
        let axis = tiles.iter().map(|tile| tile.x).min().unwrap()
            + tiles.iter().map(|tile| tile.x).max().unwrap();
        let place = |tile: &Tile| (tile.x, tile.y, tile.layer);
        let mirrored = |tile: &Tile| (axis - tile.x, tile.y, tile.layer);
        assert_eq!(count_by(tiles, place), count_by(tiles, mirrored), "seed {seed}");
    }
}

#[test]
fn a_recipe_gives_the_same_level_each_time_with_its_measured_difficulty() {
    let level = generate(&Recipe::new(7, 3));
    assert_eq!(level, generate(&Recipe::new(7, 3)));
    assert_ne!(level, generate(&Recipe::new(8, 3)));
    assert_eq!(rate(&level).difficulty(), 3);
}

#[test]
fn custom_settings_are_kept() {
    for (size, kinds, layers, tray) in
        [((6, 4), 5, 3, 5), ((1, 1), 2, 6, 3), ((2, 2), 1, 1, 12), ((9, 8), 24, 2, 7)]
    {
        let mut recipe = Recipe::new(1, 1);
        (recipe.size, recipe.kinds) = (Some(size), Some(kinds));
        (recipe.layers, recipe.tray) = (Some(layers), Some(tray));
        let level = generate(&recipe);
        let board = won_board(&level);
        assert_eq!(board.tray, tray);
        assert_eq!(count_by(&board.tiles, |tile| tile.kind).len(), usize::from(kinds));
        assert_eq!(count_by(&board.tiles, |tile| tile.layer).len(), usize::from(layers));
        let fits = |at: i32, side: usize| (0..=8 * (side as i32 - 1)).contains(&at);
        assert!(board.tiles.iter().all(|tile| fits(tile.x, size.0) && fits(tile.y, size.1)));
    }
}

#[test]
fn a_layout_keeps_its_places_at_every_difficulty() {
    let layout = won_board(&generate(&Recipe::new(2, 4))).clone();
    let places = |board: &Board| -> Vec<_> {
        board.tiles.iter().map(|tile| (tile.x, tile.y, tile.layer)).collect()
    };
    for difficulty in 1..=5 {
        let mut recipe = Recipe::new(0, difficulty);
        recipe.layout = Some(layout.clone());
        let level = generate(&recipe);
        assert_eq!(places(won_board(&level)), places(&layout));
        assert_eq!(level.difficulty, Some(difficulty));
    }
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    let refusal = |change: fn(&mut Recipe)| {
        let mut recipe = Recipe::new(0, 1);
        change(&mut recipe);
        glassbox_core::generate("triples", &recipe, &Cancel::default()).unwrap_err().code()
    };
    assert_eq!(refusal(|recipe| recipe.difficulty = 6), "setting-out-of-range");
    assert_eq!(refusal(|recipe| recipe.kinds = Some(0)), "setting-out-of-range");
    assert_eq!(refusal(|recipe| recipe.kinds = Some(25)), "setting-out-of-range");
    assert_eq!(refusal(|recipe| recipe.layers = Some(0)), "setting-out-of-range");
    assert_eq!(refusal(|recipe| recipe.size = Some((0, 4))), "setting-out-of-range");
    assert_eq!(refusal(|recipe| recipe.size = Some((usize::MAX, 4))), "limit-grid");
    assert_eq!(refusal(|recipe| recipe.tray = Some(2)), "limit-tray");
    assert_eq!(refusal(|r| (r.size, r.layers) = (Some((1, 2)), Some(1))), "too-few-places");
    assert_eq!(refusal(|recipe| recipe.layout = Some(Board::default())), "starts-won");
    assert_eq!(refusal(|r| r.layout = Some(piles(&[&[0; 4]], 7))), "layout-not-in-threes");

    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(
        glassbox_core::generate("triples", &Recipe::new(0, 5), &cancel).unwrap_err().code(),
        "cancelled"
    );
}

#[test]
fn classic_rounds_follow_the_rules() {
    let rounds = [(4, 6, 0), (6, 9, 0), (8, 15, 24), (10, 21, 30)];
    for (round, (kinds, each, piled)) in rounds.into_iter().enumerate() {
        for seed in 0..25 {
            let level = Level::from(classic_round(round, seed).unwrap());
            let tiles = &won_board(&level).tiles;
            let counts: Vec<_> = count_by(tiles, |tile| tile.kind).into_values().collect();
            assert_eq!(counts, vec![each; kinds]);
            let (heap, side_piles) = tiles.split_at(tiles.len() - piled);
            let floors = count_by(heap, |tile| tile.layer as usize);
            assert!(floors.keys().copied().eq(1..=floors.len()));
            assert!(floors.iter().all(|(k, count)| ((k * k).div_ceil(2)..=k * k).contains(count)));
            for tile in heap {
                let margin = 4 * (floors.len() as i32 - tile.layer as i32);
                let on_grid = |at: i32| (0..tile.layer as i32).any(|cell| at == margin + 8 * cell);
                assert!(on_grid(tile.x) && on_grid(tile.y));
                assert!(!side_piles.iter().any(|other| other.overlaps(tile)));
            }
            assert!(count_by(side_piles, |tile| tile.layer).values().all(|&count| count == 2));
        }
    }
    assert_eq!(classic_round(4, 0), None);
}

#[test]
fn the_simulated_player_cannot_see_buried_tiles() {
    let rating = |board: Board| {
        let game = Triples::start(&board).unwrap();
        game.rate(&(0..6).map(Move::Take).collect::<Vec<_>>(), &Cancel::default()).unwrap()
    };
    let sure = rating(piles(&[&[1, 1, 1], &[2, 2, 2]], 3));
    assert_eq!((sure.win_rate, sure.par), (1.0, 6));

    // This looks the same from above, but now only one of the two first moves wins.
    let guess = rating(piles(&[&[1, 1, 1, 2], &[2, 2]], 3));
    assert!((0.3..0.7).contains(&guess.win_rate), "{guess:?}");
    assert_eq!((guess.traps, guess.first_trap), (3, Some(1)));
    assert!(guess.score > sure.score);
}

#[test]
fn the_campaign_rises_in_measured_difficulty() {
    let file = include_bytes!("../../../levels/triples.glassbox");
    let levels = glassbox_core::open(file, &Default::default()).unwrap().pack.levels;
    // The small puzzles with special pieces come between the heaps, and each chapter of them starts easy.
    let (levels, puzzles): (Vec<_>, Vec<_>) =
        levels.into_iter().partition(|it| it.board.special_pieces().is_empty());
    assert!(
        puzzles
            .iter()
            .all(|it| rate(it).win_rate > 0.0 && it.difficulty == Some(rate(it).difficulty()))
    );
    assert!(levels.len() >= 30);
    // Twice the standard error of a difference between two scores of a hundred games each.
    let noise = 10.6;
    let mut highest: f32 = 0.0;
    for level in &levels {
        let rating = rate(level);
        assert!(
            rating.score > highest - noise && rating.win_rate > 0.0,
            "{}: {rating:?}",
            level.title
        );
        assert_eq!(level.difficulty, Some(rating.difficulty()), "{}", level.title);
        highest = highest.max(rating.score);
    }
    assert!(levels.is_sorted_by_key(|level| level.difficulty));
}

#[test]
fn a_daily_challenge_can_be_won_and_seldom_is() {
    use glassbox_core::triples::{Style, challenge_round, wins_with_powers};
    let mut wins = [0, 0];
    for day in 20_270_301..20_270_305 {
        let [_, heap] = [0, 1].map(|round| {
            let level = challenge_round(round, day);
            let start = Triples::start(&level.board).unwrap();
            assert!(start.check_proof(&level.solution.unwrap()).unwrap().is_some());
            assert_eq!(start.tiles_left() < 30, round == 0);
            start
        });
        for (wins, style) in wins.iter_mut().zip([Style::Careful, Style::Greedy]) {
            *wins += (0..250).filter(|&seed| wins_with_powers(&heap, style, seed)).count();
        }
    }
    assert!((10..=50).contains(&wins[0]) && wins[1] < 5, "{wins:?} of 1,000");
}

/// Yesterday's answer must be the answer to yesterday's heap, whichever release made it.
#[test]
fn a_days_challenge_never_changes() {
    let fingerprint = |day| {
        glassbox_core::Level::from(glassbox_core::triples::challenge_round(1, day)).fingerprint()
    };
    assert_eq!([20_270_101, 20_300_615].map(fingerprint), ["a996dbfd4c20f153", "387b740d064cdc6c"]);
}
