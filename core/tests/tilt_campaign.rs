//! The shipped Tilt campaign rises in measured difficulty and explains each idea as it comes.

use glassbox_core::tilt::{Board, Square, Tilt};
use glassbox_core::{Cancel, Game, Level};

fn campaign() -> Vec<Level> {
    let file = include_bytes!("../../levels/tilt.glassbox");
    glassbox_core::open(file, &Default::default()).map_or(Vec::new(), |opened| opened.pack.levels)
}

#[test]
fn scores_rise_through_all_five_difficulties() {
    let (levels, mut last) = (campaign(), 0.0);
    assert!(levels.len() >= 30);
    for level in &levels {
        let rating = level.rate(level.solution.as_ref().unwrap(), 0, &Cancel::default()).unwrap();
        assert!(rating.score > last, "{} scores {} after {last}", level.title, rating.score);
        assert_eq!(level.difficulty, Some(rating.difficulty()), "{}", level.title);
        last = rating.score;
    }
    assert!((1..=5).all(|band| levels.iter().any(|level| level.difficulty == Some(band))));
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
