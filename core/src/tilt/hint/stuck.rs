//! Which blocks are stuck in a position that cannot be won.

use serde::{Deserialize, Serialize};

use super::tracking::Tracker;
use crate::search::Meter;
use crate::tilt::solver::NARROW;
use crate::tilt::solver::beam::{Beam, End, Want};
use crate::tilt::solver::field::{Field, blocks_of, walled_in};
use crate::tilt::{Push, Tilt};
use crate::{Budget, Cell};

/// Why blocks are stuck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// Stones cut them off from every wall of their colour.
    WalledIn,
    /// They are left after these tilts, and no line leaves fewer.
    LeftOver(Vec<Push>),
}

/// What keeps a position from being won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stuck {
    /// Where the blocks are now, in reading order.
    pub cells: Vec<Cell>,
    /// Why they are stuck.
    pub cause: Cause,
}

/// What is stuck in `game`. `None` unless it is proven within `budget` that it cannot be won.
pub fn find(game: &Tilt, budget: &Budget) -> Option<Stuck> {
    let cells = walled_in(game);
    if !cells.is_empty() {
        return Some(Stuck { cells, cause: Cause::WalledIn });
    }
    let blocks = blocks_of(game);
    let mut field = Field::of(game);
    let mut beam = Beam::new(&mut field, &blocks, NARROW, Want::Any);
    if blocks.is_empty() || beam.run(&mut Meter::start(budget), u64::MAX) != End::Exhausted {
        return None;
    }
    let (_, line) = beam.closest();
    let mut tracker = Tracker::new(game);
    for &push in &line {
        tracker.tilt(push);
    }
    Some(Stuck { cells: tracker.remaining(), cause: Cause::LeftOver(line) })
}
