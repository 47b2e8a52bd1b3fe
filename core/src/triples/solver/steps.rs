//! The moves of the search: the smallest sets of tiles that end by making room in the tray.
//!
//! Forwards, tiles are taken, and the third of a kind makes room. Backwards from the empty board,
//! tiles are put back: the first of a triple brings its two partners into the tray, and each of
//! those makes room. Either way a move that fills the tray can wait until one that makes room needs
//! it, so these steps lose no solution.

use std::cmp::Reverse;

use super::puzzle::{KINDS, Piece, Puzzle};
use super::tile_set::TileSet;
use crate::search::Meter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Forwards,
    Backwards,
}

/// The tiles of one kind that a step is made for, the last repeated if there are under three.
pub(crate) type TripleStep = [u16; 3];

/// A position of the search. The tiles moved decide all the rest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State<const WORDS: usize> {
    pub(crate) moved: TileSet<WORDS>,
    /// Tiles moved of each kind, modulo three, in two bits each.
    counts: u64,
    /// The sum of the weights of the tiles moved.
    pub(crate) progress: i32,
    pub(crate) tray: u8,
}

impl<const WORDS: usize> State<WORDS> {
    fn count(&self, kind: u8) -> usize {
        (self.counts >> (2 * kind) & 3) as usize
    }
}

/// A puzzle seen from one end. Tiles are numbered so that each comes after all that it waits for.
pub(crate) struct SearchSpace<const WORDS: usize> {
    pub(crate) direction: Direction,
    pub(crate) pieces: Vec<Piece>,
    pub(crate) start: State<WORDS>,
    all: TileSet<WORDS>,
    kinds: Vec<u8>,
    /// Each tile with all that it waits for, however indirectly.
    pub(super) needs: Vec<TileSet<WORDS>>,
    /// All that wait for each tile.
    blocks: Vec<TileSet<WORDS>>,
    pub(super) weights: Vec<i32>,
    /// By a kind's count modulo three: the slots that it fills,
    slots: [u8; 3],
    /// and the tiles of it to move until one makes room.
    wanted: [usize; 3],
    room: usize,
}

impl<const WORDS: usize> SearchSpace<WORDS> {
    /// The weight of a tile that blocks nothing.
    pub(crate) const UNIT: i32 = 64;

    /// `None` if the budget runs out.
    pub(crate) fn new(puzzle: &Puzzle, direction: Direction, meter: &mut Meter) -> Option<Self> {
        let mut pieces = puzzle.pieces.clone();
        let mut start = State { moved: TileSet::EMPTY, counts: 0, progress: 0, tray: 0 };
        let (slots, wanted) = if direction == Direction::Forwards {
            start.counts = puzzle.held.iter().rev().fold(0, |all, &one| all << 2 | u64::from(one));
            start.tray = puzzle.held.iter().sum();
            ([0, 1, 2], [3, 2, 1])
        } else {
            pieces.reverse();
            ([0, 2, 1], [2, 1, 1])
        };
        let count = pieces.len();
        let mut needs = vec![TileSet::EMPTY; count];
        let mut blocks = vec![TileSet::EMPTY; count];
        for (tile, mirrored) in (0..count).zip((0..count).rev()) {
            needs[tile] = chained(&pieces, tile, (0..tile).rev(), &needs);
            blocks[mirrored] = chained(&pieces, mirrored, mirrored + 1..count, &blocks);
            meter.spend(count as u64 / 256).then_some(())?;
        }
        needs.iter_mut().enumerate().for_each(|(tile, needs)| needs.insert(tile));
        // The power 0.75, by square roots because they are exact on every machine.
        let weight = |blocked: &TileSet<WORDS>| {
            let root = (1.0 + blocked.len() as f64).sqrt();
            (root * root.sqrt() * f64::from(Self::UNIT)) as i32
        };
        Some(Self {
            direction,
            start,
            all: TileSet::of(0..count),
            kinds: pieces.iter().map(|piece| piece.tile.kind).collect(),
            weights: blocks.iter().map(weight).collect(),
            pieces,
            needs,
            blocks,
            slots,
            wanted,
            room: puzzle.room,
        })
    }

    /// How many steps any win from `state` takes.
    pub(crate) fn steps_left(&self, state: &State<WORDS>) -> usize {
        let mut state = *state;
        let left = self.all.without(&state.moved);
        left.iter().filter(|&tile| self.shift(&mut state, tile)).count()
    }

    /// Moves one tile, and says whether that made room.
    #[inline]
    pub(crate) fn shift(&self, state: &mut State<WORDS>, tile: usize) -> bool {
        let kind = self.kinds[tile];
        let before = state.count(kind);
        let after = [1, 2, 0, 0][before];
        state.moved.insert(tile);
        state.counts ^= ((before ^ after) as u64) << (2 * kind);
        state.tray = state.tray + self.slots[after] - self.slots[before];
        state.progress += self.weights[tile];
        self.wanted[before] == 1
    }

    /// The tiles that can be moved at once.
    pub(crate) fn free(&self, state: &State<WORDS>) -> Vec<usize> {
        let mut blocked = TileSet::EMPTY;
        let is_free = |&tile: &usize| {
            let is_free = !blocked.has(tile);
            if is_free {
                blocked = blocked.with(&self.blocks[tile]);
            }
            is_free
        };
        self.all.without(&state.moved).iter().filter(is_free).collect()
    }

    /// The tiles that `steps` move from `state`, in order.
    pub(crate) fn tiles_of(&self, state: &State<WORDS>, steps: &[TripleStep]) -> Vec<usize> {
        let (mut moved, mut order) = (state.moved, Vec::new());
        for step in steps {
            let next = step.iter().fold(moved, |set, &tile| set.with(&self.needs[tile as usize]));
            order.extend(next.without(&moved).iter());
            moved = next;
        }
        order
    }

    /// The moves of a game that `steps` win from the start.
    pub(crate) fn winning_order(&self, steps: &[TripleStep]) -> Vec<usize> {
        let mut order = self.tiles_of(&self.start, steps);
        if self.direction == Direction::Backwards {
            // What is left completes the kinds that the tray began with.
            order.extend(self.all.without(&TileSet::of(order.iter().copied())).iter());
            order.reverse();
        }
        order.into_iter().map(|tile| self.pieces[tile].index).collect()
    }

    /// Whether any win that moves `second` before the free tile `first` works with the two swapped.
    fn outranks(&self, first: usize, second: usize) -> bool {
        (self.weights[first], second) > (self.weights[second], first)
            && self.blocks[second].is_within(&self.blocks[first])
    }
}

/// The tiles among `others`, nearest first, that a chain of overlaps joins to `tile`.
fn chained<const WORDS: usize>(
    pieces: &[Piece],
    tile: usize,
    others: impl Iterator<Item = usize>,
    known: &[TileSet<WORDS>],
) -> TileSet<WORDS> {
    let mut set = TileSet::EMPTY;
    for other in others {
        if !set.has(other) && pieces[tile].touches(&pieces[other]) {
            set = set.with(&known[other]);
            set.insert(other);
        }
    }
    set
}

/// A tile that the tray has room to dig out.
#[derive(Clone, Copy)]
struct Near<const WORDS: usize> {
    tile: usize,
    /// The tile and all that must go before it,
    dig: TileSet<WORDS>,
    /// and how many those are.
    size: usize,
}

/// Lists the steps from one state after another, reusing its buffers.
pub(crate) struct Stepper<'a, const WORDS: usize> {
    space: &'a SearchSpace<WORDS>,
    /// The most tiles of one kind to combine, since a wide heap has millions of steps.
    breadth: usize,
    near: [Vec<Near<WORDS>>; KINDS],
    /// Whether `breadth` has hidden any step.
    pub(crate) skipped: bool,
}

impl<'a, const WORDS: usize> Stepper<'a, WORDS> {
    pub(crate) fn new(space: &'a SearchSpace<WORDS>, breadth: usize) -> Self {
        Self { space, breadth, near: Default::default(), skipped: false }
    }

    /// Calls `visit` with each step from `state` and where it leads.
    pub(crate) fn for_each(
        &mut self,
        state: &State<WORDS>,
        mut visit: impl FnMut(TripleStep, &State<WORDS>),
    ) {
        let space = self.space;
        let most = 1 + (space.room - usize::from(state.tray)) / usize::from(space.slots[1]);
        self.find_near(state, most);
        for (near, kind) in self.near.iter_mut().zip(0..) {
            let wanted = space.wanted[state.count(kind)];
            if near.len() < wanted || most < wanted {
                continue;
            }
            if near.len() > self.breadth {
                near.sort_by_key(|near| (near.size, Reverse(space.weights[near.tile])));
                near.truncate(self.breadth);
                near.sort_by_key(|near| near.tile);
                self.skipped = true;
            }
            let mut try_step = |tiles: [usize; 3], dig: &TileSet<WORDS>| {
                let is_outranked = |free: &Near<WORDS>| {
                    free.size == 1
                        && !dig.has(free.tile)
                        && tiles[..wanted].iter().any(|&tile| space.outranks(free.tile, tile))
                };
                let mut next = *state;
                // If an earlier tile makes room, a smaller step covers this one.
                let first_relief = dig.iter().find(|&tile| space.shift(&mut next, tile));
                if first_relief == Some(tiles[2]) && !near.iter().any(is_outranked) {
                    visit(tiles.map(|tile| tile as u16), &next);
                }
            };
            for (index, first) in near.iter().enumerate() {
                if wanted == 1 {
                    try_step([first.tile; 3], &first.dig);
                    continue;
                }
                for (index, second) in near.iter().enumerate().skip(index + 1) {
                    let two = first.dig.with(&second.dig);
                    if two.len() + wanted - 2 > most {
                        continue;
                    } else if wanted == 2 {
                        try_step([first.tile, second.tile, second.tile], &two);
                        continue;
                    }
                    for third in &near[index + 1..] {
                        let three = two.with(&third.dig);
                        if three.len() <= most {
                            try_step([first.tile, second.tile, third.tile], &three);
                        }
                    }
                }
            }
        }
    }

    /// Finds the tiles that at most `most` moves reach.
    fn find_near(&mut self, state: &State<WORDS>, most: usize) {
        let space = self.space;
        self.near.iter_mut().for_each(Vec::clear);
        let mut too_deep = TileSet::EMPTY;
        for tile in space.all.without(&state.moved).iter() {
            if too_deep.has(tile) {
                continue;
            }
            let dig = space.needs[tile].without(&state.moved);
            let size = dig.len();
            if size <= most {
                self.near[usize::from(space.kinds[tile])].push(Near { tile, dig, size });
            }
            if size >= most {
                too_deep = too_deep.with(&space.blocks[tile]);
            }
        }
    }
}
