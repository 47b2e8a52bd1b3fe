//! The shipped Tilt campaign rises in measured difficulty and explains each idea as it comes.

use std::collections::{HashMap, HashSet};

use glassbox_core::tilt::patterns::{Mindless, winning_pattern};
use glassbox_core::tilt::{Board, Square, Tilt};
use glassbox_core::{Budget, Cancel, Game, Level, Status};

fn campaign() -> Vec<Level> {
    let file = include_bytes!("../../../levels/tilt.glassbox");
    glassbox_core::open(file, &Default::default()).map_or(Vec::new(), |opened| opened.pack.levels)
}

#[test]
fn scores_rise_in_each_chapter_and_reach_all_five_difficulties() {
    let levels = campaign();
    let mut chapter = "";
    let mut last = 0.0;
    for level in &levels {
        if level.chapter_in("en") != chapter {
            chapter = level.chapter_in("en");
            last = 0.0;
        }
        let rating = level.rate(level.solution.as_ref().unwrap(), 0, &Cancel::default()).unwrap();
        assert!(rating.score >= last, "{} scores {} after {last}", level.title, rating.score);
        assert_eq!(level.difficulty, Some(rating.difficulty()), "{}", level.title);
        last = rating.score;
    }
    assert!((1..=5).all(|band| levels.iter().any(|level| level.difficulty == Some(band))));
}

/// The fewest moves that win, and how many lines of that length do, by plain breadth-first search.
fn shortest_wins(start: &Tilt) -> (u32, u64) {
    let mut seen = HashSet::from([start.snapshot()]);
    let mut ring = vec![(start.clone(), 1)];
    let mut moves = 0;
    loop {
        if let Some((_, lines)) = ring.iter().find(|(game, _)| game.status() == Status::Won) {
            return (moves, *lines);
        }
        let mut next = HashMap::new();
        for (game, lines) in &ring {
            for push in game.legal_moves() {
                let mut after = game.clone();
                after.play(&push).unwrap();
                let key = after.snapshot();
                if !seen.contains(&key) {
                    next.entry(key).or_insert((after, 0)).1 += lines;
                }
            }
        }
        assert!(!next.is_empty(), "there is no win");
        seen.extend(next.keys().cloned());
        ring = next.into_values().collect();
        moves += 1;
    }
}

#[test]
fn the_small_puzzles_have_stones_one_shortest_win_and_no_winning_pattern() {
    let mut puzzles = 0;
    for level in campaign() {
        let board = Tilt::board_in(&level.board).unwrap();
        let game = Tilt::start(board).unwrap();
        let pattern = winning_pattern(&game, &Budget::of_nodes(1_000_000));
        assert!(level.difficulty < Some(3) || pattern == Mindless::Never, "{}", level.title);
        if game.blocks_left() <= 16 && level.board.special_pieces().is_empty() {
            assert!(board.rows.concat().contains(&Square::Stone), "{}", level.title);
            assert_eq!((shortest_wins(&game), pattern), ((level.par.unwrap(), 1), Mindless::Never));
            puzzles += 1;
        }
    }
    assert_eq!(puzzles, 32);
}

#[test]
fn an_idea_first_comes_with_a_tip_in_both_languages() {
    let ideas: [fn(&Board) -> bool; 4] = [
        |_| true,
        |board| board.walls.iter().flatten().count() == 2,
        |board| (1..=4).any(|it| board.walls.iter().filter(|&&wall| wall == Some(it)).count() > 1),
        |board| board.rows.concat().contains(&Square::Stone),
    ];
    let levels = campaign();
    for shows in ideas {
        let first = levels.iter().find(|level| shows(Tilt::board_in(&level.board).unwrap()));
        let first = first.unwrap();
        assert!(!first.tip.is_empty() && first.tip_in("zh-CN") != first.tip, "{}", first.title);
    }
}
