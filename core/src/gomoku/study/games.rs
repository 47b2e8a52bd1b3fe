//! The main lines of many games, kept to be searched by position.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::PositionQuery;
use crate::Status;
use crate::gomoku::{Board, Move};

/// A search reads every one of these, so each is small and its moves lie next to its neighbours'.
#[derive(Debug)]
struct Line {
    number: i64,
    /// An index into [`GameIndex::boards`].
    board: u32,
    /// A range of [`GameIndex::moves`].
    moves: Range<u32>,
    result: Status,
}

/// Games by their numbers, of which the highest is the newest.
#[derive(Debug, Default)]
pub struct GameIndex {
    /// By rising number.
    lines: Vec<Line>,
    boards: Vec<Board>,
    moves: Vec<Move>,
}

/// How the games with one next move ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveScore {
    /// The move, as it lies in the query. Those that are alike by symmetry count as one.
    pub played: Move,
    /// All its games, unfinished ones included.
    pub games: u32,
    /// Those that Black won.
    pub black: u32,
    /// Those that White won.
    pub white: u32,
    /// Those that were drawn.
    pub draws: u32,
}

/// The games that reach a position.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct FoundGames {
    /// Each game's number and its moves before the position, the newest first.
    pub games: Vec<(i64, usize)>,
    /// The most played move is first.
    pub scores: Vec<MoveScore>,
}

impl GameIndex {
    /// Adds a game, or replaces the one with this number.
    pub fn insert(&mut self, number: i64, board: Board, moves: &[Move], result: Status) {
        // Nearly all games start from one of a few empty boards.
        const BOARDS_COMPARED: usize = 16;
        let known = self.boards.iter().take(BOARDS_COMPARED).position(|known| *known == board);
        let index = known.unwrap_or(self.boards.len());
        self.boards.extend(known.is_none().then_some(board));
        let start = self.moves.len() as u32;
        self.moves.extend(moves);
        let line =
            Line { number, board: index as u32, moves: start..self.moves.len() as u32, result };
        match self.lines.binary_search_by_key(&number, |line| line.number) {
            Ok(place) => self.lines[place] = line,
            Err(place) => self.lines.insert(place, line),
        }
    }

    /// Forgets the games whose numbers are in `numbers`, which must be sorted.
    pub fn remove(&mut self, numbers: &[i64]) {
        if !numbers.is_empty() {
            self.lines.retain(|line| numbers.binary_search(&line.number).is_err());
        }
    }

    /// The games that reach the position, among those whose numbers are `wanted`.
    pub fn find(&self, query: &PositionQuery, wanted: impl Fn(i64) -> bool) -> FoundGames {
        let starts: Vec<_> = self.boards.iter().map(|board| query.start(board)).collect();
        let reach = |line: &Line| {
            let moves = &self.moves[line.moves.start as usize..line.moves.end as usize];
            let (mut progress, mut played) = (starts[line.board as usize]?, 0);
            while !query.is_reached(progress) {
                progress = query.after(progress, *moves.get(played)?)?;
                played += 1;
            }
            Some((played, moves.get(played).map(|&next| (next, progress.fitting))))
        };
        let mut found = FoundGames::default();
        // Turning a move back is slow, so it is done once for each way that the move lies.
        let mut places = FxHashMap::default();
        for line in self.lines.iter().rev() {
            let Some((played, next)) = reach(line).filter(|_| wanted(line.number)) else {
                continue;
            };
            found.games.push((line.number, played));
            let place = next.and_then(|(next, fitting)| {
                *places
                    .entry((next, fitting))
                    .or_insert_with(|| Some(found.place_of(query.turned_back(next, fitting)?)))
            });
            if let Some(score) = place.map(|place| &mut found.scores[place]) {
                score.games += 1;
                score.black += u32::from(line.result == Status::Black);
                score.white += u32::from(line.result == Status::White);
                score.draws += u32::from(line.result == Status::Draw);
            }
        }
        found.scores.sort_by_key(|score| std::cmp::Reverse(score.games));
        found
    }
}

impl FoundGames {
    fn place_of(&mut self, played: Move) -> usize {
        self.scores.iter().position(|score| score.played == played).unwrap_or_else(|| {
            self.scores.push(MoveScore { played, games: 0, black: 0, white: 0, draws: 0 });
            self.scores.len() - 1
        })
    }
}
