//! Questions that a player puts to the prover about one position.

use serde::{Deserialize, Serialize};

pub use super::{ProofStep, ProofTree};
use super::{Prover, Reach};
use crate::gomoku::engine::spots::move_of;
use crate::gomoku::{Board, Gomoku, Move, Stone};
use crate::{Aim, Analysis, Budget, Game, Status, Verdict};

/// Wins up to this long are looked for shortest first, which gives the clearest lines.
const TIDY_MOVES: u32 = 9;
const TIDY_NODES: u64 = 120_000;

/// The moves that an attacker may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Only fours, each of which leaves one reply.
    Fours,
    /// Fours, threes and quiet moves.
    Threats,
}

/// A forced win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The side that wins.
    pub winner: Stone,
    /// Both sides' moves, from the position that was asked about to the five.
    pub line: Vec<Move>,
    /// The winner needs at most this many moves against any defence, if that is known.
    pub within: Option<u32>,
}

/// What a search for a win came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The side asked about wins.
    Win(Proof),
    /// It is proven that no sequence of fours wins, however long.
    NoFours,
    /// It is proven that the opponent wins.
    Lost,
    /// The budget ran out.
    Unknown,
}

impl Finding {
    /// The proof, if a win was found.
    pub fn proof(self) -> Option<Proof> {
        if let Self::Win(proof) = self { Some(proof) } else { None }
    }
}

/// The stones of `game` as a board to start from, with no move limit.
pub fn board_of(game: &Gomoku) -> Board {
    let stones =
        |side| game.stones.points().filter(|&point| game.stone(point) == Some(side)).collect();
    Board {
        size: game.size(),
        rule: game.rule(),
        black: stones(Stone::Black),
        white: stones(Stone::White),
        to_move: game.to_move(),
        ..Board::default()
    }
}

/// Looks for a forced win for the side to move. A puzzle's move limit is ignored.
pub fn find_win(game: &Gomoku, method: Method, budget: &Budget) -> Finding {
    let open = Gomoku::start(&board_of(game)).ok().filter(|open| open.status() == Status::Playing);
    let Some(mut open) = open.filter(|_| game.status() == Status::Playing) else {
        return Finding::Unknown;
    };
    open.just_passed = game.just_passed;
    if method == Method::Fours {
        return Prover::run(&open, budget, win_by_fours);
    }
    let (tidy, spent) = Prover::run(&open, budget, |prover| {
        let tidy = prover.within(TIDY_NODES.min(budget.nodes / 2), short_win);
        (tidy, prover.search.meter.nodes)
    });
    if let Some(proof) = tidy {
        return Finding::Win(proof);
    }
    let rest = Budget { nodes: budget.nodes.saturating_sub(spent), ..budget.clone() };
    match open.solve(Aim::AnyWin, &rest).verdict {
        Verdict::Win { moves, .. } => {
            Finding::Win(Proof { winner: open.to_move(), line: moves, within: None })
        }
        Verdict::Loss => Finding::Lost,
        Verdict::Unknown => Finding::Unknown,
    }
}

/// The whole proof of a win for the side to move, within a puzzle's limit if there is one.
pub fn proof_tree(game: &Gomoku, budget: &Budget) -> Option<ProofTree> {
    let (attacker, limit) = game.puzzle().unwrap_or((game.to_move(), u32::MAX));
    (game.status() == Status::Playing && attacker == game.to_move()).then_some(())?;
    Prover::run(game, budget, |prover| {
        let Verdict::Win { moves, .. } = prover.verdict(game, Aim::AnyWin) else { return None };
        if game.needs_fours() {
            return Some(ProofTree::of_fours(&moves));
        }
        prover.tree(limit.min(prover.search.position.empties as u32))
    })
}

/// The shortest win by fours and threes that turns up, or else a long one by fours.
fn short_win(prover: &mut Prover) -> Option<Proof> {
    let winner = prover.search.position.mover;
    let by_fours = prover.within(TIDY_NODES / 8, win_by_fours).proof();
    let longest = by_fours.as_ref().and_then(|proof| proof.within).map_or(u32::MAX, |it| it - 1);
    let with_threes = prover.quickest(longest.min(TIDY_MOVES), Reach::Threes).and_then(|moves| {
        Some(Proof { winner, line: prover.line(winner, None)?, within: Some(moves) })
    });
    with_threes.or(by_fours)
}

fn win_by_fours(prover: &mut Prover) -> Finding {
    let winner = prover.search.position.mover;
    match prover.shortest_by_fours(true, u32::MAX) {
        Verdict::Win { moves: line, .. } => {
            Finding::Win(Proof { winner, within: Some(line.len().div_ceil(2) as u32), line })
        }
        Verdict::Loss => Finding::NoFours,
        Verdict::Unknown => Finding::Unknown,
    }
}

/// What the attacker's last move in a puzzle was worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// It still wins in time.
    Wins,
    /// It is proven not to win in the moves that are left. A slower win may remain.
    Fails(Refutation),
    /// The budget ran out.
    Unknown,
}

/// Why a move does not solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refutation {
    /// The defender's reply, and how play could go on.
    pub line: Vec<Move>,
    /// Whether the line is a proven win for the defender, and not only a likely continuation.
    pub defender_wins: bool,
}

/// Judges a puzzle in which the defender is to move.
pub fn judge_attempt(game: &Gomoku, budget: &Budget) -> Attempt {
    match game.solve(Aim::AnyWin, budget).verdict {
        Verdict::Win { .. } => Attempt::Wins,
        Verdict::Loss => Attempt::Fails(refute(game, budget)),
        Verdict::Unknown => Attempt::Unknown,
    }
}

/// How the defender, who is to move, answers a move that does not win the puzzle in time.
pub fn refute(game: &Gomoku, budget: &Budget) -> Refutation {
    let quick = Budget { nodes: budget.nodes.min(TIDY_NODES / 2), ..budget.clone() };
    let Ok(mut open) = Gomoku::start(&board_of(game)) else {
        return Refutation { line: Vec::new(), defender_wins: false };
    };
    if let Some(proof) = find_win(&open, Method::Threats, &quick).proof() {
        return Refutation { line: proof.line, defender_wins: true };
    }
    let has_moves_left = game.status() == Status::Playing;
    let mut line = vec![if has_moves_left { game } else { &open }.defence(budget)];
    // The attacker's fours are played out, since a player wants to see them come to nothing.
    let moves_left = game.puzzle().map_or(0, |(_, moves)| moves);
    if open.play(&line[0]).is_ok() {
        line.extend(Prover::run(&open, &quick, |prover| spent_fours(prover, moves_left)));
    }
    Refutation { line, defender_wins: false }
}

/// The mover's likeliest fours with their blocks, for at most `moves` moves.
fn spent_fours(prover: &mut Prover, moves: u32) -> Vec<Move> {
    let mut line = Vec::new();
    for _ in 0..moves.min(3) {
        let position = &prover.search.position;
        if position.must_block().is_some() || position.plain_win().is_some() {
            break;
        }
        let Some(&four) = prover.ranked(position.fours()).first() else { break };
        let position = &mut prover.search.position;
        position.play(four);
        let Some(block) = position.must_block().filter(|&it| !position.is_forbidden(it)) else {
            break;
        };
        position.play(block);
        line.extend([move_of(four), move_of(block)]);
    }
    line
}
