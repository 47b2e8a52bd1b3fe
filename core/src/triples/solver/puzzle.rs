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
}

impl Puzzle {
    pub(crate) fn of_board(board: &Board) -> Self {
        let pieces = board.tiles.iter().enumerate();
        let pieces = pieces.map(|(index, &tile)| Piece { index, tile, is_aside: false });
        Self::new(pieces.collect(), [0; KINDS], board.tray.into())
    }

    pub(crate) fn of_position(position: &Triples) -> Self {
        let piece = |index: usize, is_aside| {
            let tile = Tile { kind: position.kind(index), ..position.heap.tiles[index] };
            Piece { index, tile, is_aside }
        };
        let on_board = position.on_board().map(|index| piece(index, false));
        let aside = position.aside().iter().map(|&index| piece(index, true));
        let mut held = [0; KINDS];
        position.tray().iter().for_each(|&tile| held[usize::from(position.kind(tile))] += 1);
        Self::new(on_board.chain(aside).collect(), held, position.heap.slots)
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
        let mut board = Board { deal: Default::default(), ..layout.clone() };
        self.pieces.iter().for_each(|piece| board.tiles[piece.index] = piece.tile);
        board
    }

    fn new(mut pieces: Vec<Piece>, held: [u8; KINDS], slots: usize) -> Self {
        pieces.sort_by_key(|piece| Reverse(piece.tile.layer));
        Self { pieces, held, room: slots - 1 }
    }
}
