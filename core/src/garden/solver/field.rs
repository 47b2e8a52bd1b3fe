//! A position as the solvers see it: tiles by index, sides as bits.

use crate::garden::{Garden, Goal, Tile, Turn};
use crate::search::Meter;
use crate::{Cell, Game, Side, Status};

/// No tile: a fence or the edge is in the way.
pub(crate) const NOWHERE: u32 = u32::MAX;

/// Moves that it takes to turn a tile by 0 to 3 clockwise quarters.
pub(crate) const TURNS: [u8; 4] = [0, 1, 2, 1];

/// The positions of the set bits, from the lowest.
pub(crate) fn bits(set: impl Into<u16>) -> impl Iterator<Item = usize> {
    let mut left = set.into();
    std::iter::from_fn(move || {
        let lowest = (left != 0).then(|| left.trailing_zeros() as usize)?;
        left &= left - 1;
        Some(lowest)
    })
}

/// A tile's channels in the low four bits, and above them whether it is fixed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece(pub(crate) u8);

/// The orientation of a piece that comes nearest to having some wanted channels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fit {
    pub(crate) quarters: u8,
    pub(crate) turns: u8,
    /// Wanted channels that it still lacks.
    pub(crate) missing: u8,
}

static FITS: [[Fit; 16]; 32] = {
    let mut fits = [[Fit { quarters: 0, turns: 0, missing: u8::MAX }; 16]; 32];
    let mut entry = 0;
    while entry < 32 * 16 * 4 {
        let (piece, wanted, quarters) = (Piece((entry / 64) as u8), entry / 4 % 16, entry % 4);
        let missing = (wanted as u8 & !piece.shape(quarters)).count_ones() as u8;
        let (best, turns) = (&mut fits[entry / 64][wanted], TURNS[quarters]);
        if quarters < piece.orientations()
            && (missing < best.missing || missing == best.missing && turns < best.turns)
        {
            *best = Fit { quarters: quarters as u8, turns, missing };
        }
        entry += 1;
    }
    fits
};

impl Piece {
    /// The channels after `quarters` clockwise turns.
    pub(crate) const fn shape(self, quarters: usize) -> u8 {
        Tile(self.0 & 15).turned(quarters as u8).0
    }

    /// How many different shapes turning gives: those of quarters `0..orientations`.
    pub(crate) const fn orientations(self) -> usize {
        match self.0 {
            0 | 15.. => 1,
            5 | 10 => 2,
            _ => 4,
        }
    }

    pub(crate) const fn is_fixed(self) -> bool {
        self.0 > 15
    }

    pub(crate) const fn channels(self) -> u32 {
        (self.0 & 15).count_ones()
    }

    pub(crate) fn fit(self, wanted: u8) -> Fit {
        FITS[usize::from(self.0 & 31)][usize::from(wanted & 15)]
    }
}

/// A way to win: the sides through which water must pass on each tile, and the moves that takes.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(crate) sides: Vec<u8>,
    pub(crate) turns: u32,
}

/// The best plan so far.
#[derive(Debug, Default)]
pub(crate) struct Best(pub(crate) Option<Plan>);

impl Best {
    /// The number of moves to beat.
    pub(crate) fn turns(&self) -> u32 {
        self.0.as_ref().map_or(u32::MAX, |plan| plan.turns)
    }

    /// Keeps `sides`, which must join every thirsty tile to a source, if the tiles can be turned
    /// to fit them in fewer moves.
    pub(crate) fn offer(&mut self, field: &Field, sides: &[u8]) {
        let turns = field.pieces.iter().zip(sides).try_fold(0, |turns, (piece, &wanted)| {
            let fit = piece.fit(wanted);
            (fit.missing == 0).then_some(turns + u32::from(fit.turns))
        });
        if let Some(turns) = turns.filter(|&turns| turns < self.turns()) {
            self.0 = Some(Plan { sides: sides.to_vec(), turns });
        }
    }
}

/// One method's part of a search's budget.
pub(crate) struct BudgetShare<'m, 'b> {
    meter: &'m mut Meter<'b>,
    until: u64,
}

impl<'m, 'b> BudgetShare<'m, 'b> {
    pub(crate) fn of(meter: &'m mut Meter<'b>, nodes: u64) -> Self {
        Self { until: meter.nodes.saturating_add(nodes), meter }
    }

    /// Counts `nodes` more, and says whether the method may go on.
    #[inline]
    pub(crate) fn spend(&mut self, nodes: usize) -> bool {
        self.meter.spend(nodes as u64) && self.meter.nodes <= self.until
    }

    /// At most `nodes` of what is left.
    pub(crate) fn part(&mut self, nodes: u64) -> BudgetShare<'_, 'b> {
        BudgetShare {
            until: self.until.min(self.meter.nodes.saturating_add(nodes)),
            meter: self.meter,
        }
    }
}

/// A position. Each list but `sources` and `thirsty` has an entry for every tile.
pub(crate) struct Field {
    pub(crate) width: usize,
    pub(crate) goal: Goal,
    /// The tile across each side.
    pub(crate) next: Vec<[u32; 4]>,
    pub(crate) pieces: Vec<Piece>,
    pub(crate) is_source: Vec<bool>,
    pub(crate) is_thirsty: Vec<bool>,
    pub(crate) sources: Vec<usize>,
    /// Tiles that the goal needs wet, other than sources.
    pub(crate) thirsty: Vec<usize>,
}

impl Field {
    /// Special pieces are left out, and two channels are taken to meet. That only adds ways to win.
    pub(crate) fn of(garden: &Garden) -> Self {
        let ground = &garden.ground;
        let all = || 0..garden.tiles.len();
        // On a wrapping board one tile wide, a tile borders itself, which carries water nowhere.
        let across = |tile, side| {
            let next = ground.neighbour(tile, side).filter(|&next| next != tile);
            next.map_or(NOWHERE, |next| next as u32)
        };
        let is_thirsty: Vec<bool> =
            all().map(|tile| ground.needed[tile] && !ground.source[tile]).collect();
        Self {
            width: ground.width,
            // The methods for the goal `all` take it that no tile with a channel may stay dry.
            goal: if ground.is_special { Goal::Trees } else { ground.goal },
            next: all().map(|tile| Side::ALL.map(|side| across(tile, side))).collect(),
            pieces: all()
                .map(|tile| Piece(garden.tiles[tile].0 & 15 | u8::from(ground.fixed[tile]) << 4))
                .collect(),
            is_source: ground.source.clone(),
            sources: all().filter(|&tile| ground.source[tile]).collect(),
            thirsty: all().filter(|&tile| is_thirsty[tile]).collect(),
            is_thirsty,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.pieces.len()
    }

    #[inline]
    pub(crate) fn across(&self, tile: usize, side: usize) -> Option<usize> {
        Some(self.next[tile][side]).filter(|&next| next != NOWHERE).map(|next| next as usize)
    }

    /// Each of `sides` that leads somewhere, with the tile there.
    pub(crate) fn beside(&self, tile: usize, sides: u8) -> impl Iterator<Item = (usize, usize)> {
        bits(sides).filter_map(move |side| Some((side, self.across(tile, side)?)))
    }

    /// Whether water has a reason to start or end here.
    pub(crate) fn is_terminal(&self, tile: usize) -> bool {
        self.is_source[tile] || self.is_thirsty[tile]
    }

    /// Channel ends beyond the two that join each thirsty tile to the tile that feeds it.
    pub(crate) fn spare_ends(&self) -> i64 {
        let ends: i64 = self.pieces.iter().map(|piece| i64::from(piece.channels())).sum();
        ends - 2 * self.thirsty.len() as i64
    }

    /// The moves of `plan`, outwards from the sources so that each carries the water further.
    pub(crate) fn line(&self, plan: &Plan) -> Vec<Turn> {
        let mut moves = Vec::with_capacity(plan.turns as usize);
        let mut seen = self.is_source.clone();
        let mut waiting: Vec<usize> = self.sources.iter().rev().copied().collect();
        while let Some(tile) = waiting.pop() {
            let fit = self.pieces[tile].fit(plan.sides[tile]);
            let turn = Turn { cell: Cell::at_index(tile, self.width), clockwise: fit.quarters < 3 };
            moves.extend(std::iter::repeat_n(turn, fit.turns.into()));
            for (_, next) in self.beside(tile, plan.sides[tile]) {
                if !std::mem::replace(&mut seen[next], true) {
                    waiting.push(next);
                }
            }
        }
        moves
    }
}

/// Cuts a winning line at its first win.
pub(crate) fn until_won(start: &Garden, mut moves: Vec<Turn>) -> Vec<Turn> {
    let mut garden = start.clone();
    let won =
        moves.iter().position(|turn| garden.play(turn).is_ok() && garden.status() == Status::Won);
    moves.truncate(won.map_or(moves.len(), |last| last + 1));
    moves
}
