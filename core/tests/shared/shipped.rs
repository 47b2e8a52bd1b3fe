//! The levels that ship.

use std::collections::BTreeSet;

use glassbox_core::{GAMES, Pack, Status};

use crate::{CLASSIC, open, replay};

pub fn campaign(game: &str) -> Pack {
    open(
        &std::fs::read_to_string(format!(
            "{}/../levels/{game}.glassbox",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap(),
    )
    .unwrap()
}

#[test]
fn every_level_has_its_names_and_a_solution_that_wins() {
    for game in GAMES {
        let pack = campaign(game);
        assert!(pack.levels.len() >= 30, "{game} has {} levels", pack.levels.len());
        let ids: BTreeSet<_> = pack.levels.iter().filter_map(|level| level.id.as_ref()).collect();
        assert_eq!(ids.len(), pack.levels.len(), "{game}: ids are missing or repeated");
        assert!(!pack.levels[0].tip.is_empty(), "{game}: the first level must teach the game");
        for level in &pack.levels {
            assert_eq!(
                replay(level, level.solution.as_ref().unwrap()).status,
                Status::Won,
                "{}",
                level.title
            );
            assert!(
                !level.title.is_empty() && level.title_in("zh-CN") != level.title,
                "{}",
                level.title
            );
            let chapter = level.chapter_in("en");
            assert!(chapter.is_empty() || level.chapter_in("zh-CN") != chapter, "{chapter}");
            assert!(level.tip.is_empty() || level.tip_in("zh-CN") != level.tip, "{}", level.title);
        }
        assert!(
            pack.levels
                .chunk_by(|one, next| one.chapter_in("en") == next.chapter_in("en"))
                .all(|chapter| chapter.is_sorted_by_key(|level| level.difficulty.unwrap())),
            "a chapter of {game} does not rise in difficulty"
        );
    }
}

#[test]
fn the_classics_win_in_their_known_moves_and_are_in_the_campaigns() {
    let classics = open(CLASSIC).unwrap().levels;
    for level in &classics {
        assert_eq!(replay(level, level.solution.as_ref().unwrap()).status, Status::Won);
        assert!(
            campaign(level.board.game())
                .levels
                .iter()
                .any(|shipped| shipped.id == level.id && shipped.board == level.board)
        );
    }
    assert_eq!(classics[0].solution.as_ref().unwrap().split(' ').count(), 7);
    assert_eq!(classics[1].solution.as_ref().unwrap().len(), 35);
}
