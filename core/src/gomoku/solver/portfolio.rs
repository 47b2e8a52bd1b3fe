//! One search on each thread, each with its own guesses. The first verdict stands.

use std::thread;
use std::time::Duration;

use web_time::Instant;

use super::Prover;
use super::guesses::Style;
use crate::gomoku::{Gomoku, Move};
use crate::search::STACK_BYTES;
use crate::{Aim, Budget, Report, Verdict};

/// The first search starts alone, so that an easy problem always gets the same line.
const HEAD_START: Duration = Duration::from_millis(100);

pub fn solve(game: &Gomoku, aim: Aim, budget: &Budget) -> Report<Move> {
    let threads = if aim == Aim::AnyWin { budget.threads.clamp(1, Style::ALL.len()) } else { 1 };
    let (nodes, memory) = (budget.nodes / threads as u64, budget.memory / threads);
    let share = Budget { nodes, memory, cancel: budget.cancel.inner(), ..budget.clone() };
    let start = Instant::now();
    let search = |style: Style| {
        Prover::run(game, &share.left_since(start), |prover| {
            prover.style = style;
            let verdict = prover.verdict(game, aim);
            if verdict != Verdict::Unknown {
                share.cancel.cancel();
            }
            prover.search.meter.report(verdict)
        })
    };
    if threads == 1 {
        return search(Style::FITTED);
    }
    thread::scope(|scope| {
        let spawn = |&style| {
            let late = move || {
                thread::park_timeout(HEAD_START);
                search(style)
            };
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, late).ok()
        };
        let others: Vec<_> = Style::ALL[1..threads].iter().filter_map(spawn).collect();
        let first = search(Style::ALL[0]);
        others.iter().for_each(|other| other.thread().unpark());
        others.into_iter().filter_map(|other| other.join().ok()).fold(first, |best, other| {
            let verdict =
                if best.verdict == Verdict::Unknown { other.verdict } else { best.verdict };
            Report { verdict, nodes: best.nodes + other.nodes }
        })
    })
}
