//! What every game has in common.

pub(crate) mod analysis;
mod annotated;
pub(crate) mod design;
mod history;

use std::fmt::{Debug, Display};
use std::str::FromStr;

pub use annotated::Annotated;
pub(crate) use annotated::Imported;
pub use history::History;
use serde_json::{Map, Value};

use crate::{Assists, Fault};

/// How a game stands by its rules alone: a dead end is still `Playing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Moves can still be made.
    Playing,
    /// The level or puzzle is won.
    Won,
    /// The level or puzzle is lost.
    Lost,
    /// Black won a game between two sides.
    Black,
    /// White won a game between two sides.
    White,
    /// Neither side won.
    Draw,
}

impl Status {
    /// The status as `glassbox-cli` prints it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Black => "black",
            Self::White => "white",
            Self::Draw => "draw",
        }
    }
}

/// A board with nothing left to chance, and a winning line if one is known.
pub type Dealt<G> = (<G as Game>::Board, Option<Vec<<G as Game>::Move>>);

/// A valid position of one game.
pub trait Game: Clone + PartialEq + Debug + Send + Sync + 'static {
    /// The game's name in files and on the command line.
    const NAME: &'static str;
    /// Whether some wins are shorter than others, so that a level has a par.
    const HAS_PAR: bool = false;
    /// Whether a level can be lost while moves are still left, unknown to the player.
    const HAS_DEAD_ENDS: bool = false;
    /// The names of the pieces that a level can have beyond those of the plain game.
    const SPECIAL_PIECES: &[&str] = &[];
    /// The board as drawn, which may break the rules.
    type Board: Clone + Default + PartialEq + Debug + Send + Sync + 'static;
    /// A move. `Display` and `FromStr` use the notation of files.
    type Move: Clone + PartialEq + Debug + Display + FromStr<Err = Fault> + Send + Sync;
    /// What a move did, for animation and sound.
    type Effect: Debug;

    /// Every rule that `board` breaks.
    fn problems(board: &Self::Board) -> Vec<Fault>;

    /// Those of the [`SPECIAL_PIECES`](Self::SPECIAL_PIECES) that `board` has.
    fn special_pieces(_board: &Self::Board) -> Vec<&'static str> {
        Vec::new()
    }

    /// Fills in what `board` leaves to chance, and gives a winning line if that yields one.
    /// `None` means that nothing was left to chance.
    fn deal(_board: &Self::Board, _seed: u64) -> Option<Dealt<Self>> {
        None
    }

    /// The position before any move, or the board's first problem.
    fn start(board: &Self::Board) -> Result<Self, Fault>;

    /// How the game stands.
    fn status(&self) -> Status;

    /// Whether one player makes every move, so that a single winning line is a proof.
    fn is_solitaire(&self) -> bool {
        true
    }

    /// Whether there is something to solve. An open game between two sides has no such goal.
    fn has_goal(&self) -> bool {
        true
    }

    /// The moves left to win in, if they are limited. A loss then proves only that no win is that quick.
    fn moves_left(&self) -> Option<u32> {
        None
    }

    /// Whether only a win by fours counts, as in some Gomoku puzzles. A loss then rules out no other.
    fn needs_fours(&self) -> bool {
        false
    }

    /// Whether the move is a power. A power can undo a proven loss, and no proof may use one.
    fn is_power(_chosen: &Self::Move) -> bool {
        false
    }

    /// Whether the player still has a power to use.
    fn has_power_left(&self) -> bool {
        false
    }

    /// Every move that the rules accept now.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// Makes a move. `None` is a move that is accepted but changes nothing and is not counted.
    /// After an error the position is as it was.
    fn play(&mut self, chosen: &Self::Move) -> Result<Option<Self::Effect>, Fault>;

    /// The form of a move to play and store: whatever it leaves to chance is drawn from `seed`.
    fn settle(&self, chosen: Self::Move, _seed: u64) -> Self::Move {
        chosen
    }

    /// The one to three stars that winning from this position after `moves` moves earns.
    fn stars(&self, moves: usize, par: Option<u32>, assists: Assists) -> u8 {
        assists.stars_against_par(moves, par)
    }

    /// The fields that `glassbox-cli replay` prints after the status.
    fn snapshot(&self) -> Map<String, Value>;

    /// Cuts a list of moves into one piece of text for each.
    fn split_moves(text: &str) -> Vec<&str> {
        text.split_whitespace().collect()
    }

    /// Reads a list of moves.
    fn parse_moves(text: &str) -> Result<Vec<Self::Move>, Fault> {
        let words = Self::split_moves(text).into_iter().zip(1..);
        words
            .map(|(word, number)| word.parse().map_err(|fault: Fault| fault.at_move(number)))
            .collect()
    }

    /// Writes a list of moves.
    fn write_moves(moves: &[Self::Move]) -> String {
        moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Plays a list of moves and returns those that counted, settled from `seed`.
    fn play_text(&mut self, text: &str, seed: u64) -> Result<Vec<Self::Move>, Fault> {
        let mut counted = Vec::new();
        for (chosen, number) in Self::parse_moves(text)?.into_iter().zip(1..) {
            let chosen = self.settle(chosen, seed);
            if self.play(&chosen).map_err(|fault| fault.at_move(number))?.is_some() {
                counted.push(chosen);
            }
        }
        Ok(counted)
    }

    /// The moves of `line`, if they prove that this position can be won.
    ///
    /// A line that breaks a rule, does not win or uses a power is an error. A line that wins
    /// against an opponent gives `None`, since the opponent could have played otherwise.
    fn check_proof(&self, line: &str) -> Result<Option<Vec<Self::Move>>, Fault> {
        let mut end = self.clone();
        let moves = end.play_text(line, 0).map_err(|cause| {
            fault!("illegal-solution", "the solution breaks a rule: {cause}", cause = cause)
                .because(&cause)
        })?;
        if matches!(end.status(), Status::Playing | Status::Lost | Status::Draw) {
            return Err(fault!("solution-does-not-win", "the solution does not win"));
        }
        if moves.iter().any(Self::is_power) {
            return Err(fault!(
                "solution-uses-power",
                "the solution uses a power, and a level must be winnable without one"
            ));
        }
        Ok(self.is_solitaire().then_some(moves))
    }
}

/// The special pieces of `G` that are flagged, in their order.
pub(crate) fn flagged_pieces<G: Game>(flags: &[bool]) -> Vec<&'static str> {
    G::SPECIAL_PIECES.iter().zip(flags).filter(|(_, flag)| **flag).map(|(name, _)| *name).collect()
}

/// `Ok` if there are no problems, or else the first.
pub(crate) fn require_none(problems: Vec<Fault>) -> Result<(), Fault> {
    problems.into_iter().next().map_or(Ok(()), Err)
}

/// The position after `moves`. What the board or the moves leave to chance is drawn from `seed`.
pub(crate) fn position_after<G: Game>(
    board: &G::Board,
    moves: &str,
    seed: u64,
) -> Result<G, Fault> {
    require_none(G::problems(board))?;
    let dealt = G::deal(board, seed);
    let mut position = G::start(dealt.as_ref().map_or(board, |(dealt, _)| dealt))?;
    position.play_text(moves, seed)?;
    Ok(position)
}
