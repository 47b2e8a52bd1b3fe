//! Puzzles taken from the engine's games against itself.

use std::ops::RangeInclusive;

use super::{rating, selfplay};
use crate::game::analysis::cancelled;
use crate::gomoku::board::checked_size;
use crate::gomoku::solver::proof::board_of;
use crate::gomoku::solver::{Prover, Reach};
use crate::gomoku::{Board, Engine, Gomoku, Options};
use crate::random::{Random, seeded};
use crate::{Annotated, Budget, Cancel, Fault, Game, Status};

const GAMES: usize = 150;
const NODES_A_MOVE: u64 = 600;
const NODES_A_PROOF: u64 = 150_000;
/// A board with more stones than this is a chore to read.
const MOST_STONES: usize = 44;

pub(crate) fn generate(options: &Options, cancel: &Cancel) -> Result<Annotated<Board>, Fault> {
    let lengths = match options.difficulty {
        1 => 2..=2,
        2 => 3..=3,
        3 => 4..=5,
        4 => 5..=6,
        5 => 7..=7,
        other => {
            return Err(fault!(
                "gomoku-difficulty",
                "the difficulty is {difficulty}, but must be from 1 to 5",
                difficulty = other
            ));
        }
    };
    let (width, height) = options.size.unwrap_or((15, 15));
    if width != height {
        return Err(fault!(
            "gomoku-not-square",
            "a Gomoku board is square, so it cannot be {width}×{height}",
            width = width,
            height = height
        ));
    }
    let board = Board { size: checked_size(width as u64)?, ..Board::default() };
    let mut random = seeded(options.seed);
    for _ in 0..GAMES {
        let puzzles = puzzles_of_a_game(&board, lengths.clone(), &mut random, cancel)?;
        let suits = |level: &Annotated<Board>| level.difficulty == Some(options.difficulty);
        if let Some(level) = puzzles.into_iter().find(suits) {
            return Ok(level);
        }
    }
    Err(fault!(
        "gomoku-not-generated",
        "no puzzle of difficulty {difficulty} turned up on a {size}×{size} board; try a larger one",
        difficulty = options.difficulty,
        size = board.size
    ))
}

/// Plays a game from the empty `board`, and gives its positions that are won in one of `lengths`.
pub(crate) fn puzzles_of_a_game(
    board: &Board,
    lengths: RangeInclusive<u32>,
    random: &mut Random,
    cancel: &Cancel,
) -> Result<Vec<Annotated<Board>>, Fault> {
    let (mut engine, mut puzzles) = (Engine::new(1 << 18, 1), Vec::new());
    // An unfair start does no harm, and on a small board nothing else leads to a win.
    let (mut game, opening) = selfplay::opening(&mut engine, board, 0.5, random)?;
    let budget = Budget::of_nodes(NODES_A_MOVE).stopped_by(cancel);
    for _ in opening.len()..=MOST_STONES {
        let thought = engine.think(&game, &budget, 1, |_| {});
        let Some(best) = thought.lines.first() else { break };
        if best.chance > 0.9 && game.status() == Status::Playing {
            puzzles.extend(puzzle_at(&game, &lengths, cancel));
        }
        game.play(&best.first)?;
    }
    if cancel.is_cancelled() { Err(cancelled()) } else { Ok(puzzles) }
}

fn puzzle_at(
    game: &Gomoku,
    lengths: &RangeInclusive<u32>,
    cancel: &Cancel,
) -> Option<Annotated<Board>> {
    let mut board = Board { win_in: Some(*lengths.end()), ..board_of(game) };
    let budget = Budget::of_nodes(NODES_A_PROOF).stopped_by(cancel);
    let (moves, solution) = Prover::run(&Gomoku::start(&board).ok()?, &budget, |prover| {
        let position = &prover.search.position;
        // A forced block is no puzzle.
        (position.must_block().is_none() || position.plain_win().is_some()).then_some(())?;
        let moves = prover.quickest(*lengths.end(), Reach::Likely)?;
        lengths.contains(&moves).then_some(())?;
        let quicker = |prover: &mut Prover| prover.attack(moves - 1, Reach::Everything);
        prover.within(NODES_A_PROOF / 2, quicker).is_none().then_some(())?;
        let line = prover.line(board.to_move, Some(moves))?;
        (line.len() as u32 == 2 * moves - 1 && !prover.gave_up()).then_some((moves, line))
    })?;
    board.win_in = Some(moves);
    let rating = rating::rate(&Gomoku::start(&board).ok()?, &solution, cancel)?;
    let mut level = Annotated::new(board);
    level.solution = Some(Gomoku::write_moves(&solution));
    level.difficulty = Some(rating.difficulty());
    Some(level)
}
