//! What is left of a position once powers and the order of the tray are forgotten.

use std::cmp::Reverse;

use crate::limits;
use crate::triples::{Board, Tile, Triples};

/// The length of an array that is indexed by kind.
pub(crate) const KINDS: usize = limits::TRIPLES_KINDS as usize + 1;

/// A tile that has still to be taken.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    /// Its name as a move.
    pub(crate) index: usize,
    pub(crate) tile: Tile,
    pub(crate) is_aside: bool,
    /// The triples that must vanish first.
    pub(crate) ice: u32,
}

impl Piece {
    /// Whether one of the two must be taken before the other.
    pub(crate) fn touches(&self, other: &Self) -> bool {
        self.tile.overlaps(&other.tile) && !self.is_aside && !other.is_aside
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    /// From the top layer down, so each comes after all that cover it.
    pub(crate) pieces: Vec<Piece>,
    /// Tiles in the tray, by kind.
    pub(crate) held: [u8; KINDS],
    /// The most tiles that the tray can keep without losing.
    pub(crate) room: usize,
    /// The orders that are open.
    pub(crate) orders: Vec<u8>,
}

/// The tray by kind, and how many triples have left it since the puzzle began.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tray {
    pub(crate) held: [u8; KINDS],
    pub(crate) cleared: u32,
}

impl Tray {
    pub(crate) fn filled(&self) -> usize {
        self.held.iter().map(|&count| usize::from(count)).sum()
    }

    pub(crate) fn may_clear(&self, kind: usize, orders: &[u8]) -> bool {
        orders.get(self.cleared as usize).is_none_or(|&ordered| usize::from(ordered) == kind)
    }

    /// Puts a tile in, and takes out every triple that may then go. Says whether any went.
    pub(crate) fn add(&mut self, kind: usize, orders: &[u8]) -> bool {
        self.held[kind] = self.held[kind].saturating_add(1);
        let before = self.cleared;
        let mut ready = Some(kind).filter(|_| self.held[kind] >= 3 && self.may_clear(kind, orders));
        while let Some(kind) = ready {
            self.held[kind] -= 3;
            self.cleared += 1;
            ready = (0..KINDS).find(|&kind| self.held[kind] >= 3 && self.may_clear(kind, orders));
        }
        self.cleared > before
    }
}

impl Puzzle {
    pub(crate) fn of_board(board: &Board) -> Self {
        let pieces = board.tiles.iter().enumerate();
        let pieces = pieces.map(|(index, &tile)| Piece {
            index,
            tile,
            is_aside: false,
            ice: board.ice_on(index),
        });
        Self::new(pieces.collect(), [0; KINDS], board.tray.into(), &board.orders)
    }

    pub(crate) fn of_position(position: &Triples) -> Self {
        let piece = |index: usize, is_aside| {
            let tile = Tile { kind: position.kind(index), ..position.heap.tiles[index] };
            Piece { index, tile, is_aside, ice: position.ice_left(index) }
        };
        let on_board = position.on_board().map(|index| piece(index, false));
        let aside = position.aside().iter().map(|&index| piece(index, true));
        let mut held = [0; KINDS];
        position.tray().iter().for_each(|&tile| held[usize::from(position.kind(tile))] += 1);
        Self::new(
            on_board.chain(aside).collect(),
            held,
            position.heap.slots,
            position.open_orders(),
        )
    }

    /// Whether any order or ice is left.
    pub(crate) fn is_special(&self) -> bool {
        !self.orders.is_empty() || self.pieces.iter().any(|piece| piece.ice > 0)
    }

    pub(crate) fn tray(&self) -> Tray {
        Tray { held: self.held, cleared: 0 }
    }

    /// For each piece, those that lie on it.
    pub(crate) fn above(&self) -> Vec<Vec<u16>> {
        let lying_on = |(lower, piece): (usize, &Piece)| {
            let uppers = self.pieces[..lower].iter().zip(0..);
            uppers.filter(|(upper, _)| upper.touches(piece)).map(|(_, upper)| upper).collect()
        };
        self.pieces.iter().enumerate().map(lying_on).collect()
    }

    /// `layout`, from which the puzzle was made, with the puzzle's tiles.
    pub(crate) fn onto(&self, layout: &Board) -> Board {
        let mut board =
            Board { deal: Default::default(), orders: self.orders.clone(), ..layout.clone() };
        self.pieces.iter().for_each(|piece| board.tiles[piece.index] = piece.tile);
        board
    }

    fn new(mut pieces: Vec<Piece>, held: [u8; KINDS], slots: usize, orders: &[u8]) -> Self {
        pieces.sort_by_key(|piece| Reverse(piece.tile.layer));
        Self { pieces, held, room: slots - 1, orders: orders.to_vec() }
    }
}
