//! A 15×15 position for a search that another network guides, and its bytes for that network.

use std::sync::LazyLock;

use crate::Budget;
use crate::gomoku::engine::Parameters;
use crate::gomoku::engine::fours::Finish;
use crate::gomoku::engine::network::{cues, head_for};
use crate::gomoku::engine::position::Position;
use crate::gomoku::engine::search::AlphaBetaSearch;
use crate::gomoku::engine::spots::{PASS, Spot, Spots, point_of, spot_of};
use crate::gomoku::engine::table::Table;
use crate::gomoku::engine::threat::Threat;
use crate::gomoku::{Gomoku, Point, Stone};
use crate::search::Meter;

const SIZE: u8 = 15;
/// The points of the board. They are numbered row by row.
pub const POINTS: usize = (SIZE * SIZE) as usize;
/// Set in a point's cue if it is a candidate move.
const CANDIDATE: u8 = 128;

/// What the threats on the board leave to the mover.
pub enum Outlook {
    /// The game is as good as over, and this side wins.
    Winner(Stone),
    /// The mover must block on this point.
    Block(u8),
    /// The mover may choose.
    Open,
}

/// A position on which moves are played and taken back.
pub struct Walk {
    search: AlphaBetaSearch<'static>,
    stones: [Option<Stone>; POINTS],
    /// The points near stones, at the start and after each move. The evaluator knows them too, but
    /// asking it works out features that are not needed here.
    near: Vec<Spots>,
}

fn point(index: u8) -> Point {
    Point { column: index % SIZE, row: index / SIZE }
}

fn index_of(spot: Spot) -> u8 {
    let point = point_of(spot);
    point.row * SIZE + point.column
}

impl Walk {
    /// Starts from `game`.
    pub fn new(game: &Gomoku) -> Self {
        // Only the search for fours runs, which needs neither a table nor a limit.
        static UNUSED: LazyLock<(Table, Budget)> =
            LazyLock::new(|| (Table::new(0), Budget::of_nodes(u64::MAX)));
        let (position, meter) = (Position::of(game), Meter::start(&UNUSED.1));
        Self {
            near: vec![position.near_start],
            search: AlphaBetaSearch::new(position, &Parameters::built_in(), &UNUSED.0, meter),
            stones: std::array::from_fn(|index| game.stone(point(index as u8))),
        }
    }

    /// Whose turn it is.
    pub fn mover(&self) -> Stone {
        self.search.position.mover
    }

    /// The moves since the start.
    pub fn length(&self) -> usize {
        self.search.position.moves.len()
    }

    /// Plays a legal move.
    pub fn play(&mut self, index: u8) {
        let spot = spot_of(point(index));
        self.stones[usize::from(index)] = Some(self.mover());
        self.near.push(self.near[self.length()] | Spots::near(spot));
        self.search.position.play(spot);
    }

    /// Takes moves back until `length` are left.
    pub fn back_to(&mut self, length: usize) {
        while self.length() > length {
            self.stones[usize::from(index_of(self.search.position.recent(0)))] = None;
            self.search.position.undo();
            self.near.pop();
        }
    }

    /// What needs no search.
    pub fn outlook(&mut self) -> Outlook {
        let (mover, position) = (self.mover(), &mut self.search.position);
        if position.plain_win().is_some() {
            return Outlook::Winner(mover);
        }
        let Some(block) = position.must_block() else { return Outlook::Open };
        if position.count(mover.other(), Threat::Five) > 1 || position.is_forbidden(block) {
            return Outlook::Winner(mover.other());
        }
        Outlook::Block(index_of(block))
    }

    /// The first move of a win by fours, in an open position.
    pub fn win_by_fours(&mut self) -> Option<u8> {
        self.search.win_by_fours(Finish::Any)?.line.last().copied().map(index_of)
    }

    fn candidates(&self) -> Spots {
        let position = &self.search.position;
        let near = self.near[self.length()] & position.empty;
        if position.is_pressed() { position.answers() } else { near }
    }

    /// The legal moves that the engine would look at, in an open position.
    pub fn moves(&mut self) -> Vec<u8> {
        let spots = self.candidates().into_iter();
        spots.filter(|&spot| !self.search.position.is_forbidden(spot)).map(index_of).collect()
    }

    /// Appends each point's stone (1 for the mover's, 2 for the other's), each point's cue, the
    /// head, and the points of the last two moves (255 for none).
    pub fn write(&self, out: &mut Vec<u8>) {
        let (position, mover) = (&self.search.position, self.mover());
        let (pressed, candidates) = (position.is_pressed(), self.candidates());
        out.extend(self.stones.map(|stone| stone.map_or(0, |stone| 1 + u8::from(stone != mover))));
        out.extend((0..POINTS as u8).map(|index| {
            let spot = spot_of(point(index));
            let threats = [mover, mover.other()].map(|side| position.threat(spot, side));
            let [cue, ..] = cues(spot, threats, pressed, [PASS; 2]);
            cue as u8 | (CANDIDATE * u8::from(candidates.contains(spot)))
        }));
        out.push(head_for(position.rule, mover) as u8);
        let recent = [0, 1].map(|back| position.recent(back));
        out.extend(recent.map(|spot| if spot == PASS { u8::MAX } else { index_of(spot) }));
    }
}
