//! Breadth-first search that keeps, of each ring, the positions with the fewest blocks.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Push;
use super::field::{Block, Field, colours_left, cost};
use super::seen::{Id, ROOT, Seen};
use crate::Side;
use crate::search::Meter;

/// What a position costs beyond its blocks, counted in blocks.
const OVERHEAD: usize = 48;

/// A position waiting for its turn. The most promising sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    blocks: u16,
    id: Id,
}

/// Which lines a search is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Want {
    /// Any: when the beam dies, it starts again from the best positions that it left out.
    Any,
    /// Only those of fewer moves than this.
    Under(usize),
}

/// Why a search ended.
#[derive(PartialEq, Eq)]
pub(super) enum End {
    Won(Vec<Push>),
    /// No position is left to try.
    Exhausted,
    OutOfMemory,
    /// The meter or the cap on nodes ran out.
    Stopped,
}

pub(super) struct Beam<'a> {
    field: &'a mut Field,
    /// Blocks in a ring: the fewer a position has, the more positions are kept.
    width: usize,
    want: Want,
    seen: Seen,
    ring: Vec<Entry>,
    depth: usize,
    reserve: BinaryHeap<Reverse<Entry>>,
    closest: Entry,
    /// No position was left out of a ring, so this was plain breadth-first search.
    pub(super) complete: bool,
    /// The beam died and started again, so its line may wander.
    pub(super) restarted: bool,
}

impl<'a> Beam<'a> {
    pub(super) fn new(field: &'a mut Field, root: &[Block], width: usize, want: Want) -> Self {
        let first = Entry { blocks: root.len() as u16, id: ROOT };
        Self {
            seen: Seen::new(field.cell_bits(), root),
            field,
            width,
            want,
            ring: vec![first],
            depth: 0,
            reserve: BinaryHeap::new(),
            closest: first,
            complete: true,
            restarted: false,
        }
    }

    /// Searches until `meter` runs out or `cap` more nodes are spent.
    pub(super) fn run(&mut self, meter: &mut Meter, cap: u64) -> End {
        let last_node = meter.nodes.saturating_add(cap);
        let (mut before, mut after, mut next) = (Vec::new(), Vec::new(), Vec::new());
        while !self.ring.is_empty() {
            for &Entry { id, .. } in &self.ring {
                // A list that grows holds its old self and one twice the size.
                let waiting = self.ring.capacity() + 3 * (next.len() + self.reserve.len());
                let memory = meter.budget.memory.saturating_sub(waiting * size_of::<Entry>());
                if !self.seen.has_room(memory) {
                    return End::OutOfMemory;
                }
                self.seen.load(id, &mut before);
                for side in tilts_after(self.seen.last_tilt(id)) {
                    if meter.nodes >= last_node || !meter.spend(cost(&before)) {
                        return End::Stopped;
                    }
                    if !self.field.tilt(&before, side, &mut after) || self.is_too_late(&after) {
                        continue;
                    }
                    let Some(id) = self.seen.add(&after, id, side) else { continue };
                    if after.is_empty() {
                        return End::Won(self.seen.line_to(id));
                    }
                    let entry = Entry { blocks: after.len() as u16, id };
                    self.closest = self.closest.min(entry);
                    next.push(entry);
                }
            }
            std::mem::swap(&mut self.ring, &mut next);
            next.clear();
            self.depth += 1;
            self.choose_ring();
        }
        End::Exhausted
    }

    fn is_too_late(&self, blocks: &[Block]) -> bool {
        matches!(self.want, Want::Under(bound) if self.depth + 1 + colours_left(blocks) >= bound)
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
            self.ring.sort_by_key(|entry| entry.blocks);
            let kept = self.ring.iter().take_while(|entry| fits(entry)).count();
            self.complete &= kept == self.ring.len();
            let left_out = self.ring.drain(kept..);
            if self.want == Want::Any {
                self.reserve.extend(left_out.map(Reverse));
            }
        }
    }

    /// The fewest blocks in any position met, and the line to it.
    pub(super) fn closest(&self) -> (usize, Vec<Push>) {
        (usize::from(self.closest.blocks), self.seen.line_to(self.closest.id))
    }

    /// Goes on depth first from the ring at which memory ran out, and puts any shorter line in
    /// `best`. True if every line was tried.
    pub(super) fn finish_depth_first(&mut self, best: &mut Vec<Push>, meter: &mut Meter) -> bool {
        let newest = self.ring.iter().map(|entry| entry.id).max().unwrap_or(ROOT);
        // `positions[n]` follows n moves of `path`.
        let mut positions = vec![Vec::new()];
        for &Entry { id, .. } in &self.ring {
            self.seen.load(id, &mut positions[0]);
            let mut path: Vec<Side> = Vec::new();
            let mut untried = vec![tilts_after(self.seen.last_tilt(id))];
            while let Some(sides) = untried.last_mut() {
                let Some(side) = sides.next() else {
                    untried.pop();
                    path.pop();
                    continue;
                };
                positions.resize_with(positions.len().max(path.len() + 2), Vec::new);
                let (earlier, later) = positions.split_at_mut(path.len() + 1);
                let (before, after) = (&earlier[path.len()], &mut later[0]);
                if !meter.spend(cost(before)) {
                    return false;
                }
                self.field.tilt(before, side, after);
                // A position of this ring or an earlier one is searched in its own right.
                if self.depth + path.len() + 1 + colours_left(after) >= best.len()
                    || earlier.contains(after)
                    || self.seen.find(after).is_some_and(|met| met <= newest)
                {
                    continue;
                }
                if after.is_empty() {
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

fn tilts_after(last: Option<Side>) -> impl Iterator<Item = Side> {
    Side::ALL.into_iter().filter(move |&side| Some(side) != last)
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::super::field::blocks_of;
    use super::super::{Board, Square, Tilt};
    use super::*;
    use crate::random::seeded;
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
