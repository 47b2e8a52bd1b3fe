//! What a teacher or a pupil can change about a method.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::heuristic::Heuristics;
use crate::Fault;

/// Which of the [`Settings`] a method reads.
#[derive(Clone, Copy, Debug)]
pub enum Experiment {
    None,
    Heuristic(&'static Heuristics),
    /// The branching, the order of moves and the values of leaves.
    GameTree,
    Playouts,
}

/// A line is moves as in files, such as `e6 b6`, and the root's is empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A formula for A*. Empty stands for the method's own.
    pub heuristic: String,
    /// The moves that minimax tries at each depth.
    pub branching: Vec<usize>,
    /// By line, the order in which the moves after it are tried.
    pub orders: BTreeMap<String, Vec<String>>,
    /// By line, a value that replaces a leaf's score.
    pub leaves: BTreeMap<String, i32>,
    pub playouts: usize,
    /// Ties that are broken against the rule, as a pupil broke them: the step, and the node or edge.
    pub ties: Vec<(usize, usize)>,
}

impl Default for Settings {
    /// Trees of these sizes can be followed by eye.
    fn default() -> Self {
        Self {
            heuristic: String::new(),
            branching: vec![3, 3, 2],
            orders: BTreeMap::new(),
            leaves: BTreeMap::new(),
            playouts: 20,
            ties: Vec::new(),
        }
    }
}

impl Settings {
    pub const DEPTHS: RangeInclusive<usize> = 1..=6;
    pub const BRANCHES: RangeInclusive<usize> = 1..=6;
    pub const MOST_LEAVES: usize = 256;
    pub const LEAF_VALUES: RangeInclusive<i32> = -999..=999;
    pub const PLAYOUTS: RangeInclusive<usize> = 1..=1_000;

    /// Without what was set for the moves or the steps of one board.
    #[must_use]
    pub fn for_any_board(&self) -> Self {
        Self { orders: BTreeMap::new(), leaves: BTreeMap::new(), ties: Vec::new(), ..self.clone() }
    }

    /// Whether the settings that `experiment` reads can be used.
    pub fn check(&self, experiment: Experiment) -> Result<(), Fault> {
        match experiment {
            Experiment::None => Ok(()),
            Experiment::Heuristic(heuristics) => heuristics.formula(self).map(drop),
            Experiment::GameTree => self.check_tree(),
            Experiment::Playouts if Self::PLAYOUTS.contains(&self.playouts) => Ok(()),
            Experiment::Playouts => Err(fault!(
                "lesson-playouts",
                "there can be 1 to {most} playouts",
                most = Self::PLAYOUTS.end()
            )),
        }
    }

    fn check_tree(&self) -> Result<(), Fault> {
        let fits = Self::DEPTHS.contains(&self.branching.len())
            && self.branching.iter().all(|moves| Self::BRANCHES.contains(moves))
            && self.branching.iter().product::<usize>() <= Self::MOST_LEAVES;
        if !fits {
            return Err(fault!(
                "lesson-tree-size",
                "a tree can be 1 to {depth} moves deep, with 1 to {branches} moves at each depth \
                 and {leaves} leaves at most",
                depth = Self::DEPTHS.end(),
                branches = Self::BRANCHES.end(),
                leaves = Self::MOST_LEAVES
            ));
        }
        match self.leaves.values().find(|value| !Self::LEAF_VALUES.contains(value)) {
            Some(value) => Err(fault!(
                "lesson-leaf-value",
                "a leaf is worth -{most} to {most}, not {value}",
                most = Self::LEAF_VALUES.end(),
                value = value
            )),
            None => Ok(()),
        }
    }
}
