//! The transposition table: what a prover has learnt, by the 64-bit hash of each position.

use rustc_hash::FxHashMap;

use super::Reach;
use crate::gomoku::Stone;
use crate::gomoku::engine::fours::FoursWin;
use crate::gomoku::engine::position::move_hash;
use crate::gomoku::engine::spots::Spot;

/// An entry with its share of the map's slack, and of the old map while it grows.
const BYTES_AN_ENTRY: usize = 96;

#[derive(Clone, Copy, Default)]
struct Record {
    /// The moves that are enough to win, or 0.
    wins_in: u16,
    best: u16,
    /// For each reach that is remembered, the most moves found too few.
    fails_in: [u16; 4],
}

/// Wins are never dropped, since the winning line is read from them.
pub struct Memory {
    records: FxHashMap<u64, Record>,
    room: usize,
}

fn slot(reach: Reach) -> Option<usize> {
    [Reach::Fours, Reach::Threes, Reach::Likely, Reach::Everything]
        .iter()
        .position(|&kept| kept == reach)
}

impl Memory {
    pub fn new(bytes: usize) -> Self {
        Self { records: FxHashMap::default(), room: (bytes / BYTES_AN_ENTRY).max(64) }
    }

    /// Makes room if it must, and says whether too little was left.
    #[inline]
    pub fn is_full(&mut self) -> bool {
        self.records.len() >= self.room && {
            self.records.retain(|_, record| record.wins_in > 0);
            self.records.len() > self.room / 2
        }
    }

    /// What an attack would give, if that is known.
    pub fn recall(&self, key: u64, moves: u32, reach: Reach) -> Option<Option<u32>> {
        let record = self.records.get(&key)?;
        if (1..=moves).contains(&record.wins_in.into()) {
            return Some(Some(record.wins_in.into()));
        }
        (u32::from(record.fails_in[slot(reach)?]) >= moves).then_some(None)
    }

    /// The moves that are known to be enough to win.
    pub fn wins_in(&self, key: u64) -> Option<u32> {
        self.records.get(&key).map(|record| record.wins_in.into()).filter(|&moves| moves > 0)
    }

    /// The attacker's winning move, or the defender's longest reply.
    pub fn best(&self, key: u64) -> Option<Spot> {
        self.records.get(&key).filter(|record| record.wins_in > 0).map(|record| record.best.into())
    }

    pub fn note_win(&mut self, key: u64, moves: u32, best: Spot) {
        let record = self.records.entry(key).or_default();
        if record.wins_in == 0 || moves < record.wins_in.into() {
            (record.wins_in, record.best) = (moves as u16, best as u16);
        }
    }

    /// Notes each of the fours with which `attacker` wins from the position `key`.
    pub fn note_fours(&mut self, mut key: u64, attacker: Stone, win: &FoursWin) {
        for (turn, moves) in win.line.rchunks(2).zip((1..=win.moves).rev()) {
            let four = turn[turn.len() - 1];
            self.note_win(key, moves, four);
            key ^= move_hash(four, attacker) ^ move_hash(turn[0], attacker.other());
        }
    }

    pub fn note_failure(&mut self, key: u64, moves: u32, reach: Reach) {
        if let Some(slot) = slot(reach) {
            self.records.entry(key).or_default().fails_in[slot] = moves as u16;
        }
    }
}
