//! Homework: a different board for each pupil, each with about the same work to trace.

use std::collections::BTreeSet;
use std::mem::discriminant;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Recording, TreeNode, game_tree, varied};
use crate::random::{self, Random};
use crate::recording::{Answer, Experiment, MOST_WORK, Method, Recorder, Settings, TraceRow, View};
use crate::{Cancel, Fault, Level};

/// Larger boards and trees cannot be read on paper.
const MOST_PARTS: usize = 15 * 15;
const MOST_LEAVES: usize = 27;
/// Without a wish for more, a run that is too long or too short gets this many rows.
const USUAL_ROWS: usize = 16;
/// The changes between one pupil's board and the next, so that neighbours cannot copy.
const CHANGES: usize = 30;
/// How many changes the walk may make away from its aim, so that it does not circle among a few boards.
const LONGEST_DETOUR: usize = 6;
/// The changes that are tried for each pupil. After half of them, an answer may be repeated.
const TRIES: usize = 4_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorksheetOptions {
    pub pupils: usize,
    /// The rows of the trace table to aim at. Without it, the given board's, within reason.
    pub rows: Option<usize>,
    pub seed: u64,
}

impl WorksheetOptions {
    pub const PUPILS: RangeInclusive<usize> = 1..=200;
    /// As many as fit on a page.
    pub const ROWS: RangeInclusive<usize> = 2..=24;

    /// The rows to aim at, for a board whose own trace has `rows`.
    pub fn usual_rows(rows: usize) -> usize {
        if Self::ROWS.contains(&rows) { rows } else { USUAL_ROWS }
    }
}

/// One pupil's task. The recording's first step is what is given, and its trace is the answer.
#[derive(Debug)]
pub struct Worksheet {
    pub level: Level,
    pub recording: Recording,
    /// For the minimax family, the tree to search. Otherwise empty.
    pub tree: Vec<TreeNode>,
}

/// A random walk over boards, which first heads for the right work and then keeps near it.
struct Walk<'a> {
    method: &'static Method,
    settings: Settings,
    cancel: &'a Cancel,
    /// Every board must end as the given one does: with a win, say, and not with a loss.
    answer: Answer,
    /// Unless it is so on the given board, A* must not be Dijkstra's algorithm in disguise.
    allows_flat_heuristic: bool,
    rows: RangeInclusive<usize>,
    most_work: usize,
    random: Random,
    level: Level,
    /// By how many rows `level` misses.
    miss: usize,
    /// The latest board with the right work, and the changes made since.
    last_fit: Option<(Level, usize)>,
}

fn miss(rows: usize, wanted: &RangeInclusive<usize>) -> usize {
    rows.abs_diff(rows.clamp(*wanted.start(), *wanted.end()))
}

impl Walk<'_> {
    /// Tries one change, and says whether that gave another board with the right work.
    fn step(&mut self) -> bool {
        let level = Level::new(varied(&self.level.board, &mut self.random));
        let recorder = Recorder::unwatched(self.most_work, self.cancel);
        let Ok(run) = self.method.run_with(&level, &self.settings, recorder) else { return false };
        let miss = miss(run.trace_length, &self.rows);
        let is_alike = discriminant(&run.answer) == discriminant(&self.answer)
            && (self.allows_flat_heuristic || !run.has_flat_heuristic);
        let is_setback = miss > self.miss && self.last_fit.is_none();
        if !is_alike || is_setback || level.board == self.level.board {
            return false;
        }
        self.level = level;
        self.miss = miss;
        match &mut self.last_fit {
            _ if miss == 0 => self.last_fit = Some((self.level.clone(), 0)),
            Some((fit, detour @ LONGEST_DETOUR..)) => {
                self.level.clone_from(fit);
                self.miss = 0;
                *detour = 0;
            }
            Some((_, detour)) => *detour += 1,
            None => {}
        }
        miss == 0
    }

    fn next_sheet(&mut self, given_out: &mut GivenOut) -> Result<Option<Worksheet>, Fault> {
        let mut changes = 0;
        for tries in (0..TRIES).take_while(|_| !self.cancel.is_cancelled()) {
            if !self.step() {
                continue;
            }
            changes += 1;
            let is_late = tries > TRIES / 2;
            if (changes < CHANGES && !is_late) || !given_out.boards.insert(self.level.fingerprint())
            {
                continue;
            }
            let recording = self.method.record(&self.level, &self.settings, self.cancel)?;
            if given_out.answers.insert(recording.trace.clone()) || is_late {
                let tree = tree_of(self.method, &self.level, &self.settings)?;
                return Ok(Some(Worksheet { level: self.level.clone(), recording, tree }));
            }
        }
        Ok(None)
    }
}

#[derive(Default)]
struct GivenOut {
    boards: BTreeSet<String>,
    answers: BTreeSet<Vec<TraceRow>>,
}

fn tree_of(method: &Method, level: &Level, settings: &Settings) -> Result<Vec<TreeNode>, Fault> {
    match method.experiment {
        Experiment::GameTree => game_tree(method, level, settings),
        _ => Ok(Vec::new()),
    }
}

fn check(method: &Method, options: &WorksheetOptions) -> Result<(), Fault> {
    if method.trace.is_empty() {
        return Err(fault!(
            "worksheet-method",
            "{method} has no worksheet, since it cannot fairly be traced by hand",
            method = method.name
        ));
    }
    let rows_fit = options.rows.is_none_or(|rows| WorksheetOptions::ROWS.contains(&rows));
    if !WorksheetOptions::PUPILS.contains(&options.pupils) || !rows_fit {
        return Err(fault!(
            "worksheet-limits",
            "worksheets are for 1 to {pupils} pupils, and have 2 to {rows} rows",
            pupils = WorksheetOptions::PUPILS.end(),
            rows = WorksheetOptions::ROWS.end()
        ));
    }
    Ok(())
}

/// Boards of the size and kind of `level`'s. The same arguments always give the same ones.
pub fn worksheets(
    method: &'static Method,
    level: &Level,
    settings: &Settings,
    options: &WorksheetOptions,
    cancel: &Cancel,
) -> Result<Vec<Worksheet>, Fault> {
    check(method, options)?;
    // Orders and values that were typed for one board mean nothing on another.
    let settings =
        Settings { orders: Default::default(), leaves: Default::default(), ..settings.clone() };
    let model = method.record(level, &settings, cancel)?;
    let mut view = View::default();
    view.seek(&model.steps, 0);
    let leaves = tree_of(method, level, &settings)?.iter().filter_map(|node| node.value).count();
    if view.pieces.len() > MOST_PARTS || leaves > MOST_LEAVES || model.capped {
        return Err(fault!(
            "worksheet-too-large",
            "this is too large to trace on paper; choose a smaller board, or a tree of at most \
             {leaves} leaves",
            leaves = MOST_LEAVES
        ));
    }
    let aim = options.rows.unwrap_or(WorksheetOptions::usual_rows(model.trace_length));
    let slack = (aim / 10).max(1);
    let rows = aim.saturating_sub(slack).max(1)..=(aim + slack).min(*WorksheetOptions::ROWS.end());
    let mut walk = Walk {
        method,
        settings,
        cancel,
        last_fit: None,
        miss: miss(model.trace_length, &rows),
        rows,
        most_work: (4 * model.work).clamp(MOST_WORK / 500, MOST_WORK / 20),
        random: random::seeded(options.seed),
        level: Level::new(model.board),
        answer: model.answer,
        allows_flat_heuristic: model.has_flat_heuristic,
    };
    let mut given_out = GivenOut::default();
    let mut sheets = Vec::new();
    while sheets.len() < options.pupils {
        sheets.push(walk.next_sheet(&mut given_out)?.ok_or_else(|| {
            fault!(
                "worksheet-too-few",
                "only {found} boards of this size were found that take about {rows} rows; \
                 ask for another number of rows, or start from another board",
                found = sheets.len(),
                rows = aim
            )
        })?);
    }
    Ok(sheets)
}
