//! The shipped Gomoku puzzles: each is proven, and teaches what its chapter is named for.

use glassbox_core::gomoku::Gomoku;
use glassbox_core::gomoku::training::Theme;
use glassbox_core::{Aim, Analysis, Budget, Fault, Game, Level, Status, Verdict};

fn campaign() -> Result<Vec<Level>, Fault> {
    let file = include_bytes!("../../../levels/gomoku.glassbox");
    Ok(glassbox_core::open(file, &Default::default())?.pack.levels)
}

#[test]
fn a_hundred_puzzles_rise_within_the_chapter_of_their_theme() -> Result<(), Fault> {
    let levels = campaign()?;
    assert_eq!(levels.len(), 100);
    let mut themes = Vec::new();
    for level in &levels {
        let board = Gomoku::board_in(&level.board).unwrap();
        let theme = Theme::of(board, &Gomoku::parse_moves(level.solution.as_ref().unwrap())?)?;
        themes.push((theme, level.chapter_in("en"), board.win_in));
    }
    let chapters: Vec<_> =
        themes.chunk_by(|one, next| (one.0, one.1) == (next.0, next.1)).collect();
    assert!(chapters.iter().all(|chapter| chapter.is_sorted_by_key(|puzzle| puzzle.2)));
    let names: Vec<_> = chapters.iter().map(|chapter| (chapter[0].0, chapter[0].1)).collect();
    let expected = [
        (Theme::Fours, "Fours"),
        (Theme::Threats, "Threats"),
        (Theme::Defence, "Defence"),
        (Theme::RenjuTrap, "Renju's traps"),
    ];
    assert_eq!(names, expected);
    Ok(())
}

#[test]
fn every_par_is_proven_within_a_million_nodes() -> Result<(), Fault> {
    for level in campaign()? {
        let game = Gomoku::start(Gomoku::board_in(&level.board).unwrap())?;
        let verdict = game.solve(Aim::Shortest, &Budget::of_nodes(1_000_000)).verdict;
        assert!(matches!(verdict, Verdict::Win { shortest: true, .. }), "{}", level.title);
    }
    Ok(())
}

#[test]
fn every_puzzle_is_proven_and_is_won_against_the_defence() -> Result<(), Fault> {
    let budget = Budget::of_nodes(3_000_000);
    for level in campaign()? {
        assert_eq!(level.check(&budget).0, [], "{}", level.title);
        let board = Gomoku::board_in(&level.board).unwrap();
        let mut game = Gomoku::start(board)?;
        while game.status() == Status::Playing {
            let Verdict::Win { moves, .. } = game.solve(Aim::AnyWin, &budget).verdict else {
                panic!("{} is not proven", level.title)
            };
            let is_attacking = game.to_move() == board.to_move;
            game.play(&if is_attacking { moves[0] } else { game.defence(&budget) })?;
        }
        assert_eq!(game.status(), Status::Won, "{}", level.title);
    }
    Ok(())
}
