//! How fair each opening rule is, and how soon a position is found among 150,000 games.
//!
//! `cargo bench -p glassbox-core --bench gomoku_club -- [fairness] [search]`

mod common;

use common::{arguments, percentile, timed};
use glassbox_core::gomoku::opening::{
    NamedOpening, OpeningRule, Player, RuledGame, Step, balanced_opening, opening_step,
};
use glassbox_core::gomoku::study::{GameIndex, PositionQuery};
use glassbox_core::gomoku::{Board, Engine, Gomoku, Move, Point, Rule};
use glassbox_core::{Budget, Fault, Game, Status};

const GAMES: u32 = 100;
const NODES_A_MOVE: u64 = 1_500;
const NODES_AN_OPTION: u64 = 1_500;
const ARCHIVED_GAMES: usize = 150_000;

fn main() -> Result<(), Fault> {
    let wanted = |name: &str| arguments().is_empty() || arguments().iter().any(|it| it == name);
    if wanted("fairness") {
        println!("{GAMES} games a rule, {NODES_A_MOVE} nodes a move; the same player always opens");
        fairness(Rule::Freestyle, OpeningRule::Balanced)?;
        fairness(Rule::Standard, OpeningRule::Swap2)?;
        fairness(Rule::Renju, OpeningRule::Soosyrv8)?;
        fairness(Rule::Renju, OpeningRule::Taraguchi10)?;
        fairness(Rule::Renju, OpeningRule::Rif)?;
        fairness(Rule::Freestyle, OpeningRule::Free)?;
    }
    if wanted("search") {
        search()?;
    }
    Ok(())
}

fn fairness(rule: Rule, opening: OpeningRule) -> Result<(), Fault> {
    let mut board = Board::default();
    board.rule = rule;
    let (mut opener, mut black, mut draws) = (0, 0, 0);
    let mut different = std::collections::BTreeSet::new();
    for seed in 0..GAMES {
        let game = play(&board, opening, seed.into())?;
        opener += u32::from(game.winner() == Some(Player::Opener));
        black += u32::from(game.position().status() == Status::Black);
        draws += u32::from(game.winner().is_none());
        different.insert(Gomoku::write_moves(game.moves()));
    }
    let share = |wins: u32| f64::from(100 * (2 * wins + draws)) / f64::from(2 * GAMES);
    println!(
        "{:<13}{:<10} opener {:.1}%, Black {:.1}%, {draws} draws, {} different games",
        opening.name(),
        rule.name(),
        share(opener),
        share(black),
        different.len()
    );
    Ok(())
}

fn play(board: &Board, opening: OpeningRule, seed: u64) -> Result<RuledGame, Fault> {
    let mut game = RuledGame::start(board, opening)?;
    if opening == OpeningRule::Balanced {
        for dealt in balanced_opening(board, seed)? {
            game.take(Step::Move(dealt))?;
        }
    }
    while let Some(step) = opening_step(&game, &Budget::of_nodes(NODES_AN_OPTION), seed) {
        game.take(step)?;
    }
    let mut engines = [Engine::new(1 << 20, 1), Engine::new(1 << 20, 1)];
    // The budget differs a little from game to game, so that equal openings are played differently.
    let budget = Budget::of_nodes(NODES_A_MOVE + 3 * seed);
    while game.position().status() == Status::Playing {
        let thought = engines[game.actor() as usize].think(game.position(), &budget, 1, |_| {});
        game.take(Step::Move(thought.best().unwrap_or(Move::Pass)))?;
    }
    Ok(game)
}

/// Every game starts with a named opening and stays near the centre, so that many fit a query.
fn search() -> Result<(), Fault> {
    let board = Board::default();
    let openings: Vec<_> = NamedOpening::all().collect();
    let mut state = 1_u64;
    let mut below = |limit: u8| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        ((state >> 33) % u64::from(limit)) as u8
    };
    let (mut games, mut index) = (Vec::new(), GameIndex::default());
    for _ in 0..ARCHIVED_GAMES {
        let mut moves = openings[usize::from(below(26))].moves(board.size).to_vec();
        while moves.len() < 40 {
            let next = Move::Place(Point { column: 3 + below(9), row: 3 + below(9) });
            if !moves.contains(&next) {
                moves.push(next);
            }
        }
        index.insert(games.len() as i64, board.clone(), &moves, Status::Draw);
        games.push(moves);
    }
    for stones in [0, 3, 5, 8] {
        let mut times = Vec::new();
        let mut hits = 0;
        for moves in games.iter().take(20) {
            let mut position = Gomoku::start(&board)?;
            position.play_text(&Gomoku::write_moves(&moves[..stones]), 0)?;
            let (found, time) = timed(|| index.find(&PositionQuery::new(&position), |_| true));
            hits += found.games.len();
            times.push(time);
        }
        println!(
            "{stones} stones among {ARCHIVED_GAMES} games: {} found on average, median {:.1} ms, worst {:.1} ms",
            hits / 20,
            percentile(&times, 0.5),
            percentile(&times, 1.0)
        );
    }
    Ok(())
}
