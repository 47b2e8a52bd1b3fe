//! Growing a solved board: one network without loops that reaches every tile.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::Cell;
use crate::garden::solver::deduce::Deduction;
use crate::garden::solver::field::{BudgetShare, Field, NOWHERE, Piece};
use crate::garden::{Board, Fence, Garden, Goal, Tile};
use crate::random::Random;

/// A solved board, as a tree that hangs from its source.
pub(crate) struct Network {
    board: Board,
    /// Its pieces are the solved tiles.
    field: Field,
    /// The side from which each tile is fed. The source has none.
    feed: Vec<Option<u8>>,
}

impl Network {
    /// A random network with the goal `all`. There must be at least two tiles.
    pub(crate) fn grow(
        (width, height): (usize, usize),
        source: Cell,
        wrap: bool,
        random: &mut Random,
    ) -> Self {
        let tiles = vec![vec![Tile(1); width]; height];
        let board =
            Board { tiles, sources: vec![source], wrap, goal: Goal::All, ..Board::default() };
        let mut field = Field::of(&Garden::flooded(&board));
        field.pieces.fill(Piece(0));
        let mut network = Self { board, feed: vec![None; field.len()], field };
        let first = source.index(width);
        let mut frontier: Vec<(u32, u8)> = (0..4).map(|side| (first as u32, side)).collect();
        // A crossing never needs turning, so it is made only where nothing else reaches a tile.
        let mut crossings = Vec::new();
        loop {
            let crossing = frontier.is_empty();
            let chosen = if crossing {
                crossings.pop()
            } else {
                Some(frontier.swap_remove(random.random_range(0..frontier.len())))
            };
            let Some((tile, side)) = chosen else { return network };
            let field = &network.field;
            let Some(next) =
                field.across(tile as usize, side.into()).filter(|&next| field.pieces[next].0 == 0)
            else {
                continue;
            };
            if !crossing && field.pieces[tile as usize].channels() == 3 {
                crossings.push((tile, side));
                continue;
            }
            let onward = field.beside(next, 15).filter(|&(_, beyond)| field.pieces[beyond].0 == 0);
            frontier.extend(onward.map(|(side, _)| (next as u32, side as u8)));
            network.feed_from(next, side ^ 2);
        }
    }

    fn feed_from(&mut self, tile: usize, side: u8) {
        for side in self.feed[tile].replace(side).into_iter().chain([side]) {
            let next = self.field.next[tile][usize::from(side)] as usize;
            self.field.pieces[tile].0 ^= 1 << side;
            self.field.pieces[next].0 ^= 1 << (side ^ 2);
        }
    }

    /// `tile`, the tile that feeds it, and so on up to the source.
    fn upstream(&self, tile: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(tile), |&tile| self.field.across(tile, self.feed[tile]?.into()))
    }

    /// Changes the network until deduction alone solves it, which proves that it has one solution.
    /// False if `share` ran out.
    pub(crate) fn make_unique(&mut self, random: &mut Random, share: &mut BudgetShare) -> bool {
        /// After this many, the doubt is taken to lie in the board's shape, as when it wraps and is two wide.
        const ROUNDS_WITHOUT_FENCES: usize = 100;
        const TILES_PER_CHANGE: usize = 16;
        for round in 0.. {
            let Some(mut deduction) = Deduction::start(&self.field) else { break };
            if !deduction.settle(share) || !deduction.pay(share) {
                break;
            }
            let (regions, mut doubts) = (deduction.regions(), Vec::new());
            if regions.is_empty() {
                return true;
            }
            for region in regions {
                // Some doubtful borders cannot be rerouted, so every other round tries any border.
                let unused = |&tile: &usize| {
                    let widely = round % 2 == 1 && round < ROUNDS_WITHOUT_FENCES;
                    let sides = if widely { 15 } else { deduction.open_sides(tile) };
                    self.field
                        .beside(tile, sides & !self.field.pieces[tile].0)
                        .map(move |(side, _)| (tile, side))
                };
                let borders: Vec<(usize, usize)> = region.iter().flat_map(unused).collect();
                doubts.extend(
                    (0..region.len().div_ceil(TILES_PER_CHANGE))
                        .filter_map(|_| borders.choose(random)),
                );
            }

            for (tile, side) in doubts {
                if round < ROUNDS_WITHOUT_FENCES {
                    self.reroute(tile, side)
                } else {
                    self.fence(tile, side)
                }
            }
        }
        false
    }

    /// Joins `tile` to its neighbour at `side`, and cuts the old feed of one of the two.
    fn reroute(&mut self, tile: usize, side: usize) {
        let next = self.field.next[tile][side] as usize;
        let can_feed = |&(fed, _, feeder): &(usize, usize, usize)| {
            self.field.pieces[feeder].channels() < 3
                && self.upstream(feeder).all(|above| above != fed)
        };
        let ways = [(tile, side, next), (next, side ^ 2, tile)];
        if let Some((fed, side, _)) = ways.into_iter().find(can_feed) {
            self.feed_from(fed, side as u8);
        }
    }

    fn fence(&mut self, tile: usize, side: usize) {
        let Some(next) = self.field.across(tile, side) else { return };
        let cell =
            Cell::at_index(if matches!(side, 1 | 2) { tile } else { next }, self.field.width);
        self.board.fences.push(if side % 2 == 1 { Fence::East(cell) } else { Fence::South(cell) });
        self.field.next[tile][side] = NOWHERE;
        self.field.next[next][side ^ 2] = NOWHERE;
    }

    /// The channels of each tile.
    pub(crate) fn sides(&self) -> Vec<u8> {
        self.field.pieces.iter().map(|piece| piece.0).collect()
    }

    /// The solved board.
    pub(crate) fn into_board(self) -> Board {
        let rows = self.field.pieces.chunks(self.field.width);
        Board {
            tiles: rows.map(|row| row.iter().map(|piece| Tile(piece.0)).collect()).collect(),
            ..self.board
        }
    }

    /// The solved board with `count` trees, fewer than it has tiles, and the sides that water them.
    pub(crate) fn into_orchard(mut self, count: usize, random: &mut Random) -> (Board, Vec<u8>) {
        /// Bends, straights and forks. A dead end with no tree could never be of use.
        const SPARES: [u8; 6] = [3, 3, 3, 5, 5, 7];
        const SAMPLES: usize = 4;
        let mut places = self.field.thirsty.clone();
        places.shuffle(random);
        places.sort_by_key(|&tile| self.field.pieces[tile].channels() == 1);
        let mut sides = vec![0_u8; self.field.len()];
        let mut planted = self.field.is_source.clone();
        for _ in 0..count {
            // Of a few places, the one that is farthest from water spreads the trees out.
            let dry_run = |&place: &usize| {
                self.upstream(places[place]).take_while(|&tile| sides[tile] == 0).count()
            };
            let Some(place) = (0..places.len()).rev().take(SAMPLES).max_by_key(dry_run) else {
                break;
            };
            let tree = places.remove(place);
            planted[tree] = true;
            self.board.trees.push(Cell::at_index(tree, self.field.width));
            for (tile, side) in
                self.upstream(tree).filter_map(|tile| Some((tile, self.feed[tile]?)))
            {
                sides[tile] |= 1 << side;
                sides[self.field.next[tile][usize::from(side)] as usize] |= 1 << (side ^ 2);
            }
        }
        for tile in (0..sides.len()).filter(|&tile| sides[tile] == 0 && !planted[tile]) {
            self.field.pieces[tile] = Piece(SPARES[random.random_range(0..SPARES.len())]);
        }
        self.board.trees.sort_unstable();
        self.board.goal = Goal::Trees;
        (self.into_board(), sides)
    }
}
