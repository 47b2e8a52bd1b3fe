//! What a search may spend, and what it may claim.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A flag by which one thread stops work on another. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks the work to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the work has been asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What a search may spend. Running out gives [`Verdict::Unknown`] or an unproven best, never a loss.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Budget {
    /// Time from the start of the search.
    pub time: Option<Duration>,
    /// Positions to look at. With no `time`, the result is the same on every machine.
    pub nodes: u64,
    /// Bytes that the search may hold at once.
    pub memory: usize,
    /// Stops the search early.
    pub cancel: Cancel,
}

impl Budget {
    /// A budget of `nodes` positions and any time.
    pub fn of_nodes(nodes: u64) -> Self {
        Self { time: None, nodes, memory: 256 << 20, cancel: Cancel::default() }
    }

    /// A budget of `time` and any number of positions.
    pub fn of_time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::of_nodes(u64::MAX) }
    }

    /// The same budget, stopped by `cancel`.
    #[must_use]
    pub fn stopped_by(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }
}

/// Counts one search's work against its [`Budget`].
#[derive(Debug)]
pub(crate) struct Meter<'a> {
    pub(crate) budget: &'a Budget,
    pub(crate) nodes: u64,
    deadline: Option<Instant>,
    next_look: u64,
    spent: bool,
}

impl<'a> Meter<'a> {
    /// Reading the clock for every node would cost more than the node.
    const NODES_BETWEEN_LOOKS: u64 = 256;

    pub(crate) fn start(budget: &'a Budget) -> Self {
        let deadline = budget.time.and_then(|time| Instant::now().checked_add(time));
        Self { budget, nodes: 0, deadline, next_look: 0, spent: false }
    }

    /// Counts `nodes` more, and says whether the search may go on. Once false, it stays false.
    #[inline]
    pub(crate) fn spend(&mut self, nodes: u64) -> bool {
        self.nodes += nodes;
        if self.nodes >= self.next_look {
            self.next_look = (self.nodes + Self::NODES_BETWEEN_LOOKS).min(self.budget.nodes);
            self.spent |= self.nodes > self.budget.nodes
                || self.budget.cancel.is_cancelled()
                || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        }
        !self.spent
    }

    pub(crate) fn report<M>(&self, verdict: Verdict<M>) -> Report<M> {
        Report { verdict, nodes: self.nodes }
    }
}

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// Stop at the first good line.
    AnyWin,
    /// Spend the budget on a shorter line and on proving that none is shorter.
    Shortest,
}

/// What a search has shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<M> {
    /// The position can be won.
    Win {
        /// A line that ends at the first win.
        moves: Vec<M>,
        /// True only if it is proven that no line is shorter.
        shortest: bool,
    },
    /// It is proven that the position cannot be won.
    Loss,
    /// The budget ran out first.
    Unknown,
}

impl<M> Verdict<M> {
    /// `win`, `loss` or `unknown`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Win { .. } => "win",
            Self::Loss => "loss",
            Self::Unknown => "unknown",
        }
    }
}

/// A verdict and what it cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report<M> {
    /// What was shown.
    pub verdict: Verdict<M>,
    /// Positions looked at.
    pub nodes: u64,
}

impl<M: ToString> Report<M> {
    /// The same report with its moves in the notation of files.
    pub(crate) fn written(self) -> Report<String> {
        let verdict = match self.verdict {
            Verdict::Win { moves, shortest } => {
                Verdict::Win { moves: moves.iter().map(M::to_string).collect(), shortest }
            }
            Verdict::Loss => Verdict::Loss,
            Verdict::Unknown => Verdict::Unknown,
        };
        Report { verdict, nodes: self.nodes }
    }
}
