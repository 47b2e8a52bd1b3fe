//! Where a won game took longer than it had to.

use serde::{Deserialize, Serialize};

use crate::tilt::{Push, Tilt};
use crate::{Aim, Analysis, Budget, Cancel, Game, Verdict};

/// Nodes for a shorter line from one position, and from all the positions of a game.
const NODES_A_POSITION: u64 = 100_000;
const ALL_NODES: u64 = 3_000_000;

/// A move after which the best known win was longer than before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detour {
    /// The moves played before it.
    pub step: usize,
    /// A win from there.
    pub better: Vec<Push>,
    /// How many moves shorter that is than the best win known that starts with the move played.
    pub cost: usize,
}

/// The detours of `played`, which wins from `start`, in the order of play. `best` is the
/// shortest win known from `start`, or is empty.
pub fn detours(start: &Tilt, played: &[Push], best: &[Push], cancel: &Cancel) -> Vec<Detour> {
    let nodes = NODES_A_POSITION.min(ALL_NODES / (played.len() as u64 + 1));
    let budget = Budget::of_nodes(nodes).stopped_by(cancel);
    let shared = played.iter().zip(best).take_while(|(one, other)| one == other).count();
    let mut position = start.clone();
    let mut wins = Vec::new();
    for (step, push) in played.iter().enumerate() {
        let known = (step <= shared && step < best.len()).then(|| best[step..].to_vec());
        let found = match position.solve(Aim::Shortest, &budget).verdict {
            Verdict::Win { moves, .. } => Some(moves),
            Verdict::Loss | Verdict::Unknown => None,
        };
        wins.push(known.into_iter().chain(found).min_by_key(Vec::len));
        if cancel.is_cancelled() || position.play(push).is_err() {
            return Vec::new();
        }
    }
    let mut detours = Vec::new();
    let mut fewest = 0;
    for (step, win) in wins.into_iter().enumerate().rev() {
        fewest += 1;
        let Some(better) = win.filter(|win| win.len() < fewest) else { continue };
        let cost = fewest - better.len();
        fewest = better.len();
        // A shorter win that starts with the same move shows a detour later on, not here.
        if better.first() != Some(&played[step]) {
            detours.push(Detour { step, better, cost });
        }
    }
    detours.reverse();
    detours
}
