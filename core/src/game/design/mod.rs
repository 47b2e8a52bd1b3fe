//! What a game tells the level designer's tools.

pub(crate) mod compose;
pub(crate) mod solutions;
pub(crate) mod symmetry;

use std::collections::BTreeMap;

use rand::RngExt;
pub(crate) use solutions::{Solutions, by_first_move, starting_with};
pub(crate) use symmetry::Renaming;
pub use symmetry::Symmetry;

use crate::random::Random;
use crate::search::Meter;
use crate::{Analysis, Budget, Cancel, Cell, Spot};

/// A puzzle that asks for a longer win than this may be repaired to one of this length.
pub(crate) const LONGEST_KEPT: u32 = 6;

/// What a game tells the analysis and the search for variants.
pub(crate) trait Design: Analysis {
    /// One small change to a board.
    type Edit;

    /// By how many points two scores must differ for one level to count as harder.
    const SCORE_MARGIN: f32 = 3.0;

    /// A repair with less than this share of the best one's [`extent`](Self::extent) is a shortcut.
    const SHORTCUT: f32 = 0.75;

    /// The par of a level that `line` wins.
    fn par(line: &[Self::Move]) -> u32 {
        line.len() as u32
    }

    /// The par that `board` itself asks for, in a game whose boards do.
    fn stated_par(_board: &Self::Board) -> Option<u32> {
        None
    }

    /// Makes `board` ask for `par`, in a game whose boards do.
    fn state_par(_board: &mut Self::Board, _par: u32) {}

    /// The same position as a puzzle, so that every later verdict is that of the side to move now.
    fn as_puzzle(&self) -> Self {
        self.clone()
    }

    /// The moves with which the player could go wrong here, the most tempting first.
    fn choices(&self) -> Vec<Self::Move> {
        self.legal_moves().into_iter().filter(|chosen| !Self::is_power(chosen)).collect()
    }

    /// Where on the board a move is made.
    fn spot_of(&self, chosen: &Self::Move) -> Option<Spot>;

    /// Up to `most` different solutions. `best` wins, and comes first unless a shorter line is
    /// found. `shortest` says whether it is proven that none can be.
    fn solutions(
        &self,
        best: &[Self::Move],
        _shortest: bool,
        most: usize,
        meter: &mut Meter,
    ) -> Solutions<Self::Move> {
        let solve =
            |first: &_, cap, meter: &mut Meter| starting_with(self, first, best, cap, meter);
        by_first_move(self, best, most, meter, solve)
    }

    /// The solutions, up to `most`, if the par is that of `old`, which wins a board much like this
    /// one. It is 0 for any other par or a loss, and `None` if about `cap` nodes were too few.
    fn count_at_par(
        &self,
        old: &[Self::Move],
        most: usize,
        cap: u64,
        meter: &mut Meter,
    ) -> Option<usize> {
        solutions::solve_and_count(self, Self::par(old), most, cap, meter)
    }

    /// The pieces that can be taken off `board` one at a time.
    fn pieces(_board: &Self::Board) -> Vec<Spot> {
        Vec::new()
    }

    /// Takes one of the [`pieces`](Self::pieces) off `board`.
    fn remove(_board: &mut Self::Board, _piece: Spot) {}

    /// Whether every line that wins with a piece removed also wins with it.
    fn pieces_only_help(_board: &Self::Board) -> bool {
        false
    }

    /// Where the simulated player goes wrong, with the share of its games that do so there.
    fn failures(&self, solution: &[Self::Move], cancel: &Cancel) -> Vec<(Spot, f32)>;

    /// A short pattern of moves that wins when it is repeated.
    fn mindless(&self, _budget: &Budget) -> Option<Vec<Self::Move>> {
        None
    }

    /// What keeps a position that is proven lost from being won, where that can be marked.
    fn stuck(&self, _budget: &Budget) -> Vec<Spot> {
        Vec::new()
    }

    /// The edits that are worth trying on `board`, shuffled so that the likelier come earlier.
    fn edits(board: &Self::Board, random: &mut Random) -> Vec<Self::Edit>;

    /// Makes one of the [`edits`](Self::edits).
    fn apply(board: &mut Self::Board, edit: &Self::Edit);

    /// Where an edit is made, in a game in which that tells which solutions it can spoil.
    fn place_of(_edit: &Self::Edit) -> Option<Spot> {
        None
    }

    /// A spot for each cell, tile or wall that differs between two boards of one size.
    fn differences(old: &Self::Board, new: &Self::Board) -> Vec<Spot>;

    /// A winnable board at most three changes from a valid one, found by the game's own knowledge
    /// of what is wrong, and a winning line. A board that is seen to be winnable comes back as it is.
    fn mend(board: &Self::Board, meter: &mut Meter) -> Option<(Self::Board, Vec<Self::Move>)>;

    /// How much of the level `line` makes use of. A repair that opens a shortcut has less.
    fn extent(&self, line: &[Self::Move]) -> u32 {
        Self::par(line)
    }

    /// The move on the image of `board` that does what `chosen` does on `board`.
    fn mirror_move(_board: &Self::Board, chosen: &Self::Move, _symmetry: Symmetry) -> Self::Move {
        chosen.clone()
    }

    /// A line on `new` that ends where `line` ends on `old`, if `new` is `old` scrambled.
    fn line_after_scramble(
        _old: &Self::Board,
        _new: &Self::Board,
        _line: &[Self::Move],
    ) -> Option<Vec<Self::Move>> {
        None
    }

    /// The board seen through `symmetry`, as numbers that do not depend on its colours.
    /// It must accept any draft.
    fn outline(board: &Self::Board, symmetry: Symmetry) -> Vec<i64>;
}

/// Shuffles `weighted` so that an item of twice the weight tends to come twice as early.
pub(crate) fn shuffled_by_weight<T>(weighted: Vec<(T, u32)>, random: &mut Random) -> Vec<T> {
    let draw = |(item, weight): (T, u32)| (random.random::<u32>() / weight, item);
    let mut drawn: Vec<(u32, T)> = weighted.into_iter().map(draw).collect();
    drawn.sort_by_key(|(place, _)| *place);
    drawn.into_iter().map(|(_, item)| item).collect()
}

/// For each cell that some of `games` blame, the share that do. None blames a cell twice.
pub(crate) fn shares_of_blame(games: &[Vec<Cell>]) -> Vec<(Spot, f32)> {
    let mut counts = BTreeMap::<Cell, u32>::new();
    for &cell in games.iter().flatten() {
        *counts.entry(cell).or_default() += 1;
    }
    let share = |(cell, count)| (Spot::Cell(cell), count as f32 / games.len() as f32);
    counts.into_iter().map(share).collect()
}
