//! What a search may spend, and what it may claim.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use web_time::Instant;

/// The stack of a search's thread. A Gomoku proof goes as deep as the board has points.
pub(crate) const STACK_BYTES: usize = 16 << 20;

/// A flag by which one thread stops work on another. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    /// Lets a time limit reach work that takes no [`Budget`].
    deadline: Option<Instant>,
    /// The flag of the work that this is a part of.
    outer: Option<Arc<Self>>,
}

impl Cancel {
    /// A flag that is raised with this one, and can be raised without it.
    pub(crate) fn inner(&self) -> Self {
        Self { outer: Some(self.clone().into()), ..Self::default() }
    }

    /// Asks the work to stop.
    pub fn cancel(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Whether the work has been asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.flag.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.outer.as_ref().is_some_and(|outer| outer.is_cancelled())
    }
}

/// What a search may spend. Running out gives [`Verdict::Unknown`] or an unproven best, never a loss.
#[derive(Clone, Debug)]
pub struct Budget {
    /// Time from the start of the search.
    pub time: Option<Duration>,
    /// Positions to look at. With no `time`, the result is the same on every machine.
    pub nodes: u64,
    /// Bytes that the search may hold at once.
    pub memory: usize,
    /// Stops the search early.
    pub cancel: Cancel,
    /// Threads for Gomoku's search for any win, and for the search for spare pieces. With more than
    /// one, the line that is found can vary.
    pub threads: usize,
}

impl Budget {
    /// A budget of `nodes` positions and any time.
    pub fn of_nodes(nodes: u64) -> Self {
        Self { time: None, nodes, memory: 256 << 20, cancel: Cancel::default(), threads: 1 }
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

    /// The same budget for a search that a user is waiting for.
    #[must_use]
    pub fn on_every_core(self) -> Self {
        Self { threads: std::thread::available_parallelism().map_or(1, usize::from), ..self }
    }

    /// The same budget, less the time that has passed since `start`. Dealing a large level takes some.
    pub(crate) fn left_since(&self, start: Instant) -> Self {
        Self { time: self.time.map(|time| time.saturating_sub(start.elapsed())), ..self.clone() }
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

    /// As [`spend`](Self::spend), for a step so long that the clock must be read after it.
    pub(crate) fn charge(&mut self, nodes: u64) -> bool {
        self.next_look = 0;
        self.spend(nodes)
    }

    /// What is left, but at most `cap` nodes, as the budget of a search inside this one.
    pub(crate) fn rest(&self, cap: u64) -> Budget {
        Budget {
            time: self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now())),
            nodes: self.budget.nodes.saturating_sub(self.nodes).min(cap),
            ..self.budget.clone()
        }
    }

    /// Runs `work` on a `share`, from 0 to 1, of what is left.
    pub(crate) fn part<T>(&mut self, share: f64, work: impl FnOnce(&mut Meter) -> T) -> T {
        let mut budget = self.rest(u64::MAX);
        budget.time = budget.time.map(|time| time.mul_f64(share));
        budget.nodes = (budget.nodes as f64 * share) as u64;
        self.run_within(&budget, work)
    }

    /// Runs `work` on at most `cap` of the nodes that are left.
    pub(crate) fn capped<T>(&mut self, cap: u64, work: impl FnOnce(&mut Meter) -> T) -> T {
        self.run_within(&self.rest(cap), work)
    }

    /// Runs `work` on each of the budget's threads, with equal shares of its nodes and memory.
    pub(crate) fn on_each_thread(&mut self, work: impl Fn(&mut Meter) + Sync) {
        let (rest, threads) = (self.rest(u64::MAX), self.budget.threads.max(1));
        if threads == 1 {
            return work(self);
        }
        let (nodes, memory) = (rest.nodes / threads as u64, rest.memory / threads);
        let share = Budget { nodes, memory, threads: 1, ..rest };
        let run = || {
            let mut meter = Meter::start(&share);
            work(&mut meter);
            meter.nodes
        };
        let nodes = thread::scope(|scope| {
            let spawn =
                |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, run).ok();
            let others: Vec<_> = (1..threads).filter_map(spawn).collect();
            let join = |other: thread::ScopedJoinHandle<_>| {
                other.join().unwrap_or_else(|panic| resume_unwind(panic))
            };
            run() + others.into_iter().map(join).sum::<u64>()
        });
        self.charge(nodes);
    }

    fn run_within<T>(&mut self, budget: &Budget, work: impl FnOnce(&mut Meter) -> T) -> T {
        let mut inner = Meter::start(budget);
        let result = work(&mut inner);
        self.charge(inner.nodes);
        result
    }

    /// A flag that is raised when this search is cancelled or its time is up.
    pub(crate) fn as_cancel(&self) -> Cancel {
        Cancel { deadline: self.deadline, ..self.budget.cancel.clone() }
    }

    pub(crate) fn report<M>(&self, verdict: Verdict<M>) -> Report<M> {
        Report { verdict, nodes: self.nodes }
    }
}

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
