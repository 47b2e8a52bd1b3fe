//! Deep Gomoku proofs, handed over as trees and checked by the rules alone.

use glassbox_core::gomoku::opening::balanced_opening;
use glassbox_core::gomoku::proof::{ProofTree, proof_tree};
use glassbox_core::gomoku::{Board, Engine, Gomoku, Rule};
use glassbox_core::{Budget, Cancel, Fault, Game, Status};

/// The first position of a careless game that is proven won, with its proof.
fn first_win(rule: Rule, seed: u64) -> Result<Option<(Gomoku, ProofTree)>, Fault> {
    let mut board = Board::default();
    (board.rule, board.size) = (rule, 11);
    let (mut game, mut engine) = (Gomoku::start(&board)?, Engine::new(1 << 16, 1));
    game.play_text(&Gomoku::write_moves(&balanced_opening(&board, seed)?), 0)?;
    while game.status() == Status::Playing {
        if let Some(tree) = proof_tree(&game, &Budget::of_nodes(8_000)) {
            return Ok(Some((game, tree)));
        }
        game.play(&engine.choose(&game, 3, seed, &Cancel::default()))?;
    }
    Ok(None)
}

#[test]
fn proofs_from_games_hold_against_every_reply() {
    for &rule in Rule::ALL {
        let wins: Vec<_> = (0..12).filter_map(|seed| first_win(rule, seed).unwrap()).collect();
        for (game, tree) in &wins {
            assert_eq!(crate::proof_checker::check(game, tree), Ok(()), "{rule:?}");
        }
        let deep = wins.iter().filter(|(_, tree)| tree.steps.len() > 30).count();
        assert!(deep >= 3, "{rule:?} has only {deep} large proofs");
    }
}

#[test]
fn the_checker_rejects_a_proof_that_leaves_out_a_defence() {
    let mut board = Board::default();
    let points = |text: &str| text.split(' ').flat_map(str::parse).collect();
    (board.black, board.white) = (points("f8 g8 h9 h10"), points("a1 a2 a3"));
    let game = Gomoku::start(&board).unwrap();
    let tree = proof_tree(&game, &Budget::of_nodes(100_000)).unwrap();
    assert_eq!(crate::proof_checker::check(&game, &tree), Ok(()));

    let mut ignores_a_four = tree.clone();
    ignores_a_four.steps[0].replies.retain(|(reply, _)| reply.to_string() != "a4");
    assert!(crate::proof_checker::check(&game, &ignores_a_four).unwrap_err().contains("a4"));
    let mut ignores_idle_moves = tree;
    ignores_idle_moves.steps[0].otherwise = None;
    assert!(crate::proof_checker::check(&game, &ignores_idle_moves).is_err());
}
