//! Deduction for the goal `all`, on the premise that every channel end meets another.
//!
//! The premise is a fact when the board has no spare ends. Then there can be no loop either.

use super::field::{BudgetShare, Field, NOWHERE, Piece, bits};

/// What is known of a tile: sides with a channel in the low four bits, sides without in the high.
type Known = u8;

const IMPOSSIBLE: Known = u8::MAX;

/// All that follows for a piece from what is known of it.
static FORCED: [[Known; 256]; 32] = {
    let mut forced = [[IMPOSSIBLE; 256]; 32];
    let mut entry = 0;
    while entry < 32 * 256 * 4 {
        let (piece, known, quarters) = (Piece((entry / 1024) as u8), entry / 4 % 256, entry % 4);
        let whole = wholly_known(piece.shape(quarters));
        if quarters < piece.orientations() && known as Known & !whole == 0 {
            forced[entry / 1024][known] &= whole;
        }
        entry += 1;
    }
    forced
};

const fn wholly_known(shape: u8) -> Known {
    shape | !shape << 4
}

/// Tiles joined by known channels, as a union-find node. All sources count as joined.
#[derive(Clone, Copy)]
struct Group {
    parent: u32,
    size: u32,
    loose_ends: u32,
}

/// One decided border, with what is needed to take it back.
struct Decision {
    tile: u32,
    side: u8,
    /// The group that was put under `root`: `root` itself for a loop, nowhere for no channel.
    joined: u32,
    root: u32,
}

/// What is known of a board so far. A method that returns `false` has met a contradiction.
pub(crate) struct Deduction<'a> {
    pub(crate) field: &'a Field,
    known: Vec<Known>,
    groups: Vec<Group>,
    channelled: u32,
    loops_left: i64,
    steps: Vec<Decision>,
    changed: Vec<u32>,
    /// Tiles looked at since the last call of `pay`.
    work: usize,
}

impl<'a> Deduction<'a> {
    /// What follows from the edges, the fences and each tile's neighbours, unless that is absurd.
    pub(crate) fn start(field: &'a Field) -> Option<Self> {
        let spare_ends = field.spare_ends();
        let mut sources = field.sources.iter().filter(|&&tile| field.pieces[tile].channels() > 0);
        let first = *sources.next().filter(|_| spare_ends >= 0 && spare_ends % 2 == 0)?;
        let alone = |(piece, parent): (&Piece, u32)| Group {
            parent,
            size: 1,
            loose_ends: piece.channels(),
        };
        let mut groups: Vec<Group> = field.pieces.iter().zip(0..).map(alone).collect();
        for &source in sources {
            groups[source].parent = first as u32;
            groups[first].size += 1;
            groups[first].loose_ends += groups[source].loose_ends;
        }
        let shut = |next: &[u32; 4]| {
            (0..4).map(|side| u8::from(next[side] == NOWHERE) << (side + 4)).sum()
        };
        let mut deduction = Self {
            field,
            known: field.next.iter().map(shut).collect(),
            channelled: field.thirsty.len() as u32 + groups[first].size,
            groups,
            loops_left: spare_ends / 2,
            steps: Vec::with_capacity(2 * field.len()),
            changed: (0..field.len() as u32).rev().collect(),
            work: 0,
        };
        deduction.follow().then_some(deduction)
    }

    /// Charges the work done so far, and says whether there may be more.
    pub(crate) fn pay(&mut self, share: &mut BudgetShare) -> bool {
        share.spend(1 + std::mem::take(&mut self.work))
    }

    /// The sides of `tile` that may or may not have a channel.
    pub(crate) fn open_sides(&self, tile: usize) -> u8 {
        !(self.known[tile] | self.known[tile] >> 4) & 15
    }

    pub(crate) fn open_tiles(&self) -> Vec<usize> {
        (0..self.known.len()).filter(|&tile| self.open_sides(tile) != 0).collect()
    }

    /// The sides of `tile` that are known to have a channel.
    pub(crate) fn channels(&self, tile: usize) -> u8 {
        self.known[tile] & 15
    }

    /// The shapes that `tile` can still take.
    pub(crate) fn shapes(&self, tile: usize) -> impl Iterator<Item = u8> + use<> {
        let (piece, known) = (self.field.pieces[tile], self.known[tile]);
        let shapes = (0..piece.orientations()).map(move |quarters| piece.shape(quarters));
        shapes.filter(move |&shape| known & !wholly_known(shape) == 0)
    }

    fn root(&self, tile: usize) -> usize {
        let mut root = tile;
        while self.groups[root].parent as usize != root {
            root = self.groups[root].parent as usize;
        }
        root
    }

    /// Whether a channel between two groups would make one loop too many or seal tiles off.
    fn forbids(&self, one: usize, other: usize) -> bool {
        let (a, b) = (self.groups[one], self.groups[other]);
        if one == other {
            self.loops_left == 0 || a.loose_ends <= 2 && a.size < self.channelled
        } else {
            a.loose_ends + b.loose_ends <= 2 && a.size + b.size < self.channelled
        }
    }

    fn decide(&mut self, tile: usize, side: usize, channel: bool) -> bool {
        let next = self.field.next[tile][side] as usize;
        let mut step =
            Decision { tile: tile as u32, side: side as u8, joined: NOWHERE, root: NOWHERE };
        if channel {
            let (mut root, mut joined) = (self.root(tile), self.root(next));
            if self.groups[root].size < self.groups[joined].size {
                (root, joined) = (joined, root);
            }
            let smaller = self.groups[joined];
            let spent = smaller.loose_ends < 1 + u32::from(root == joined)
                || self.groups[root].loose_ends == 0;
            if spent || self.forbids(root, joined) {
                return false;
            }
            if root == joined {
                self.loops_left -= 1;
            } else {
                self.groups[joined].parent = root as u32;
                self.groups[root].size += smaller.size;
                self.groups[root].loose_ends += smaller.loose_ends;
            }
            self.groups[root].loose_ends -= 2;
            (step.joined, step.root) = (joined as u32, root as u32);
        }
        let bit = if channel { 1 } else { 16 };
        self.known[tile] |= bit << side;
        self.known[next] |= bit << (side ^ 2);
        self.steps.push(step);
        self.changed.push(next as u32);
        true
    }

    fn learn(&mut self, tile: usize, facts: Known) -> bool {
        bits(facts & !self.known[tile]).all(|fact| self.decide(tile, fact % 4, fact < 4))
    }

    /// Applies the neighbour rule until nothing changes.
    fn follow(&mut self) -> bool {
        while let Some(tile) = self.changed.pop() {
            let tile = tile as usize;
            self.work += 1;
            let forced =
                FORCED[usize::from(self.field.pieces[tile].0)][usize::from(self.known[tile])];
            if forced == IMPOSSIBLE || !self.learn(tile, forced) {
                return false;
            }
        }
        true
    }

    fn assume(&mut self, tile: usize, facts: Known) -> bool {
        self.changed.clear();
        self.changed.push(tile as u32);
        self.learn(tile, facts) && self.follow()
    }

    /// Gives `tile` one of its [`shapes`](Self::shapes).
    pub(crate) fn assume_shape(&mut self, tile: usize, shape: u8) -> bool {
        self.assume(tile, wholly_known(shape))
    }

    /// A point that [`rewind`](Self::rewind) can return to.
    pub(crate) fn mark(&self) -> usize {
        self.steps.len()
    }

    pub(crate) fn rewind(&mut self, mark: usize) {
        for Decision { tile, side, joined, root } in self.steps.drain(mark..).rev() {
            self.known[tile as usize] &= !(17 << side);
            self.known[self.field.next[tile as usize][usize::from(side)] as usize] &=
                !(17 << (side ^ 2));
            if joined == NOWHERE {
                continue;
            }
            let (root, smaller) = (root as usize, self.groups[joined as usize]);
            self.groups[root].loose_ends += 2;
            if joined as usize == root {
                self.loops_left += 1;
            } else {
                self.groups[joined as usize].parent = joined;
                self.groups[root].size -= smaller.size;
                self.groups[root].loose_ends -= smaller.loose_ends;
            }
        }
    }

    /// Shuts each border of `tile` where a channel would make a loop or seal tiles off.
    fn shut_forbidden(&mut self, tile: usize) -> bool {
        const EAST_AND_SOUTH: u8 = 0b0110;
        self.work += 1;
        bits(self.open_sides(tile) & EAST_AND_SOUTH).all(|side| {
            let next = self.field.next[tile][side] as usize;
            self.open_sides(tile) >> side & 1 == 0
                || !self.forbids(self.root(tile), self.root(next))
                || self.assume(tile, 16 << side)
        })
    }

    /// Tries each shape of `tile`, and keeps what those that survive have in common.
    fn look_ahead(&mut self, tile: usize) -> bool {
        if self.open_sides(tile) == 0 {
            return true;
        }
        let (mark, mut common) = (self.mark(), IMPOSSIBLE);
        for shape in self.shapes(tile) {
            if self.assume_shape(tile, shape) {
                common &= wholly_known(shape);
            }
            self.rewind(mark);
        }
        common != IMPOSSIBLE && self.assume(tile, common)
    }

    /// Deduces all that it can without guessing, or until `share` runs out.
    pub(crate) fn settle(&mut self, share: &mut BudgetShare) -> bool {
        let mut open = self.open_tiles();
        while !open.is_empty() && self.pay(share) {
            let mark = self.mark();
            if !open.iter().all(|&tile| self.shut_forbidden(tile)) {
                return false;
            }
            if self.mark() == mark
                && !open.iter().all(|&tile| !self.pay(share) || self.look_ahead(tile))
            {
                return false;
            }
            if self.mark() == mark {
                break;
            }
            open.retain(|&tile| self.open_sides(tile) != 0);
        }
        true
    }

    /// The open tiles, in sets that share no open border. Neighbours are near each other in a set.
    pub(crate) fn regions(&self) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.known.len()];
        let mut regions = Vec::new();
        for first in self.open_tiles() {
            if std::mem::replace(&mut seen[first], true) {
                continue;
            }
            let (mut region, mut done) = (vec![first], 0);
            while let Some(&tile) = region.get(done) {
                let beside = self.field.beside(tile, self.open_sides(tile)).map(|(_, next)| next);
                region.extend(beside.filter(|&next| !std::mem::replace(&mut seen[next], true)));
                done += 1;
            }
            regions.push(region);
        }
        regions
    }
}
