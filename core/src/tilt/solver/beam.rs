//! Breadth-first search that keeps, of each ring, the most promising positions.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::seen::{Id, ROOT, Seen};
use super::space::{Space, cost};
use crate::Side;
use crate::search::Meter;
use crate::tilt::Push;

/// What a position costs beyond its blocks, counted in blocks.
const OVERHEAD: usize = 48;

/// A position waiting for its turn. The most promising sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    rank: u16,
    blocks: u16,
    id: Id,
}

/// Which lines a search is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Want {
    /// Any: when the beam dies, it starts again from the best positions that it left out.
    Any,
    /// Only those of fewer moves than this.
    Under(usize),
}

/// Why a search ended.
#[derive(PartialEq, Eq)]
pub(crate) enum End {
    Won(Vec<Push>),
    /// No position is left to try.
    Exhausted,
    OutOfMemory,
    /// The meter or the cap on nodes ran out.
    Stopped,
}

pub(crate) struct Beam<'a, S> {
    space: &'a mut S,
    /// Blocks in a ring: the fewer a position has, the more positions are kept.
    width: usize,
    want: Want,
    seen: Seen,
    ring: Vec<Entry>,
    depth: usize,
    reserve: BinaryHeap<Reverse<Entry>>,
    closest: Entry,
    /// No position was left out of a ring, so this was plain breadth-first search.
    pub(crate) complete: bool,
    /// The size of each ring while that was so, and of the first ring that was cut.
    whole_rings: Vec<usize>,
    /// The beam died and started again, so its line may wander.
    pub(crate) restarted: bool,
}

impl<'a, S: Space> Beam<'a, S> {
    pub(crate) fn new(space: &'a mut S, root: &S::Position, width: usize, want: Want) -> Self {
        let first = Entry { rank: space.rank(root), blocks: S::blocks(root) as u16, id: ROOT };
        Self {
            seen: Seen::new(space, root),
            space,
            width,
            want,
            ring: vec![first],
            depth: 0,
            reserve: BinaryHeap::new(),
            closest: first,
            complete: true,
            whole_rings: Vec::new(),
            restarted: false,
        }
    }

    /// Searches until `meter` runs out or `cap` more nodes are spent.
    pub(crate) fn run(&mut self, meter: &mut Meter, cap: u64) -> End {
        let last_node = meter.nodes.saturating_add(cap);
        let (mut before, mut after) = (S::Position::default(), S::Position::default());
        let mut next = Vec::new();
        while !self.ring.is_empty() {
            for &Entry { id, .. } in &self.ring {
                // A list that grows holds its old self and one twice the size.
                let waiting = self.ring.capacity() + 3 * (next.len() + self.reserve.len());
                let memory = meter.budget.memory.saturating_sub(waiting * size_of::<Entry>());
                if !self.seen.has_room(memory) {
                    return End::OutOfMemory;
                }
                self.seen.load(self.space, id, &mut before);
                for side in tilts_after(self.seen.last_tilt(id)) {
                    if meter.nodes >= last_node || !meter.spend(cost(S::blocks(&before))) {
                        return End::Stopped;
                    }
                    if !self.space.follow(&mut before, side, &mut after) {
                        continue;
                    }
                    if let Want::Under(bound) = self.want
                        && !may_win_under(self.space, &mut after, self.depth + 1, bound, meter)
                    {
                        continue;
                    }
                    let Some(id) = self.seen.add(self.space, &after, id, side) else { continue };
                    let blocks = S::blocks(&after) as u16;
                    if blocks == 0 {
                        return End::Won(self.seen.line_to(id));
                    }
                    let entry = Entry { rank: self.space.rank(&after), blocks, id };
                    self.closest = self.closest.min(entry);
                    next.push(entry);
                }
            }
            std::mem::swap(&mut self.ring, &mut next);
            next.clear();
            self.depth += 1;
            self.whole_rings.extend(self.complete.then_some(self.ring.len()));
            self.choose_ring();
        }
        End::Exhausted
    }

    fn choose_ring(&mut self) {
        let weight = |entry: &Entry| usize::from(entry.blocks) + OVERHEAD;
        let mut room = self.width;
        let mut fits = |entry: &Entry| {
            let fits = room > 0;
            room = room.saturating_sub(weight(entry));
            fits
        };
        if self.ring.is_empty() {
            while let Some(&Reverse(entry)) = self.reserve.peek().filter(|best| fits(&best.0)) {
                self.reserve.pop();
                self.ring.push(entry);
                self.restarted = true;
            }
        } else if self.ring.iter().map(weight).sum::<usize>() > self.width {
            self.ring.sort_by_key(|entry| entry.rank);
            let kept = self.ring.iter().take_while(|entry| fits(entry)).count();
            self.complete &= kept == self.ring.len();
            let left_out = self.ring.drain(kept..);
            if self.want == Want::Any {
                self.reserve.extend(left_out.map(Reverse));
            }
        }
    }

    /// A guess at how many times as much work a search that left nothing out would take, if its
    /// rings went on growing as the last whole ones did.
    pub(crate) fn shortfall(&self) -> f64 {
        let [.., earlier, _, last] = self.whole_rings[..] else { return f64::INFINITY };
        let growth = (last as f64 / earlier as f64).sqrt();
        let (mut ring, mut whole, mut kept) = (last as f64, 0.0, 0.0);
        for _ in self.whole_rings.len()..=self.depth {
            (whole, kept) = (whole + ring, kept + last as f64);
            ring *= growth;
        }
        whole / kept
    }

    /// The blocks left in the most promising position met, and the line to it.
    pub(crate) fn closest(&self) -> (usize, Vec<Push>) {
        (usize::from(self.closest.blocks), self.seen.line_to(self.closest.id))
    }

    /// Goes on depth first from the ring at which memory ran out, and puts any shorter line in
    /// `best`. True if every line was tried.
    pub(crate) fn finish_depth_first(&mut self, best: &mut Vec<Push>, meter: &mut Meter) -> bool {
        let newest = self.ring.iter().map(|entry| entry.id).max().unwrap_or(ROOT);
        // `positions[n]` follows n moves of `path`.
        let mut positions = vec![S::Position::default()];
        for &Entry { id, .. } in &self.ring {
            self.seen.load(self.space, id, &mut positions[0]);
            let mut path: Vec<Side> = Vec::new();
            let mut untried = vec![tilts_after(self.seen.last_tilt(id))];
            while let Some(sides) = untried.last_mut() {
                let Some(side) = sides.next() else {
                    untried.pop();
                    path.pop();
                    continue;
                };
                positions.resize_with(positions.len().max(path.len() + 2), Default::default);
                let (earlier, later) = positions.split_at_mut(path.len() + 1);
                let (before, after) = (&mut earlier[path.len()], &mut later[0]);
                if !meter.spend(cost(S::blocks(before))) {
                    return false;
                }
                let made = self.depth + path.len() + 1;
                // A position of this ring or an earlier one is searched in its own right.
                if !self.space.follow(before, side, after)
                    || earlier.contains(after)
                    || !may_win_under(self.space, after, made, best.len(), meter)
                    || self.seen.find(self.space, after).is_some_and(|met| met <= newest)
                {
                    continue;
                }
                if S::blocks(after) == 0 {
                    *best = self.seen.line_to(id);
                    best.extend(path.iter().chain([&side]).map(|&side| Push(side)));
                } else {
                    path.push(side);
                    untried.push(tilts_after(Some(side)));
                }
            }
        }
        true
    }
}

/// False only if no win through `position`, which took `made` moves, takes fewer than `bound`.
fn may_win_under<S: Space>(
    space: &mut S,
    position: &mut S::Position,
    made: usize,
    bound: usize,
    meter: &mut Meter,
) -> bool {
    made < bound && space.may_win_within(position, bound - 1 - made, meter)
}

fn tilts_after(last: Option<Side>) -> impl Iterator<Item = Side> {
    Side::ALL.into_iter().filter(move |&side| Some(side) != last)
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::super::field::{Field, blocks_of};
    use super::*;
    use crate::random::seeded;
    use crate::tilt::{Board, Square, Tilt};
    use crate::{Budget, Game, Status};

    #[test]
    fn the_depth_first_finish_agrees_with_breadth_first_search() {
        let (mut random, mut compared) = (seeded(1), 0);
        let ample = Budget::of_nodes(u64::MAX);
        for _ in 0..60 {
            let mut row = || (0..4).map(|_| Square::Block(random.random_range(1..=4))).collect();
            let rows = vec![row(), row(), row(), vec![Square::Empty; 4]];
            let board = Board { rows, walls: [1, 2, 3, 4].map(Some), ..Board::default() };
            let mut game = Tilt::start(&board).unwrap();
            let (mut field, root) = (Field::of(&game), blocks_of(&game));
            let whole = Beam::new(&mut field, &root, usize::MAX, Want::Any)
                .run(&mut Meter::start(&ample), u64::MAX);
            let End::Won(shortest) = whole else { continue };

            // Stopping in the middle of a ring leaves the beam as a lack of memory does.
            let mut best = [&shortest[..], &shortest[..2]].concat();
            let mut beam = Beam::new(&mut field, &root, usize::MAX, Want::Under(best.len()));
            let mut meter = Meter::start(&ample);
            if shortest.len() > 12 || beam.run(&mut meter, 60) != End::Stopped {
                continue;
            }
            assert!(beam.finish_depth_first(&mut best, &mut meter));
            game.play_text(&Tilt::write_moves(&best), 0).unwrap();
            assert_eq!((game.status(), best.len()), (Status::Won, shortest.len()));
            compared += 1;
        }
        assert!(compared >= 10, "only {compared} boards were compared");
    }
}
