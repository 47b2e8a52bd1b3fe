//! Homework: a different board for each pupil, each with about the same work to trace.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::walk::{self, TRIES, Walk, tree_of};
use super::{Recording, TreeNode};
use crate::recording::{Method, Settings, TraceRow};
use crate::{Cancel, Fault, Level, random};

/// The changes between one pupil's board and the next, so that neighbours cannot copy.
const CHANGES: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorksheetOptions {
    pub pupils: usize,
    /// The rows of the trace table to aim at. Without it, the given board's, within reason.
    pub rows: Option<usize>,
    pub seed: u64,
}

impl WorksheetOptions {
    pub const PUPILS: RangeInclusive<usize> = 1..=200;
    pub const ROWS: RangeInclusive<usize> = walk::ROWS;

    /// The rows to aim at, for a board whose own trace has `rows`.
    pub fn usual_rows(rows: usize) -> usize {
        walk::usual_rows(rows)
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

/// After half of the tries, an answer may be repeated.
fn next_sheet(
    method: &'static Method,
    walk: &mut Walk,
    given_out: &mut GivenOut,
    cancel: &Cancel,
) -> Result<Option<Worksheet>, Fault> {
    let mut changes = 0;
    for tries in (0..TRIES).take_while(|_| !cancel.is_cancelled()) {
        if !walk.step() {
            continue;
        }
        changes += 1;
        let is_late = tries > TRIES / 2;
        if (changes < CHANGES && !is_late) || !given_out.boards.insert(walk.level.fingerprint()) {
            continue;
        }
        let recording = method.record(&walk.level, &walk.settings, cancel)?;
        if given_out.answers.insert(recording.trace.clone()) || is_late {
            let tree = tree_of(method, &walk.level, &walk.settings)?;
            return Ok(Some(Worksheet { level: walk.level.clone(), recording, tree }));
        }
    }
    Ok(None)
}

#[derive(Default)]
struct GivenOut {
    boards: BTreeSet<String>,
    answers: BTreeSet<Vec<TraceRow>>,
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
/// `progress` is told how many are done.
pub fn worksheets(
    method: &'static Method,
    level: &Level,
    settings: &Settings,
    options: &WorksheetOptions,
    cancel: &Cancel,
    progress: &dyn Fn(usize),
) -> Result<Vec<Worksheet>, Fault> {
    check(method, options)?;
    let mut walk = Walk::new(method, level, settings, options.rows, cancel)?;
    walk.random = random::seeded(options.seed);
    let mut given_out = GivenOut::default();
    let mut sheets = Vec::new();
    while sheets.len() < options.pupils {
        sheets.push(next_sheet(method, &mut walk, &mut given_out, cancel)?.ok_or_else(|| {
            fault!(
                "worksheet-too-few",
                "only {found} boards of this size were found that take about {rows} rows and make the method's point; \
                 ask for another number of rows, or start from another board",
                found = sheets.len(),
                rows = walk.aim ) })?);
        progress(sheets.len());
    }
    Ok(sheets)
}
