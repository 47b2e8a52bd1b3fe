//! Finding boards like a given one, each with about the same work, on which a method makes its point.

use std::mem::discriminant;
use std::ops::RangeInclusive;

use super::{Recording, TreeNode, game_tree, varied};
use crate::random::{self, Random};
use crate::recording::{Answer, Experiment, MOST_WORK, Method, Recorder, Settings, View};
use crate::{Cancel, Fault, Level, graph};

/// Larger boards and trees cannot be traced by hand.
const MOST_PARTS: usize = super::MOST_CELLS_IN_DETAIL;
const MOST_LEAVES: usize = 27;
/// As many rows of a trace as fit on a page.
pub(super) const ROWS: RangeInclusive<usize> = 2..=24;
/// Without a wish for more, a run that is too long or too short gets this many rows.
const USUAL_ROWS: usize = 16;
/// How many changes the walk may make away from its aim, so that it does not circle among a few boards.
const LONGEST_DETOUR: usize = 6;
/// The changes that are tried for each pupil.
pub(super) const TRIES: usize = 4_000;
/// A board that misses the point counts as missing by this many rows.
const POINTLESS: usize = 3;

/// The rows to aim at, for a board whose own trace has `rows`.
pub(super) fn usual_rows(rows: usize) -> usize {
    if ROWS.contains(&rows) { rows } else { USUAL_ROWS }
}

pub(super) fn tree_of(
    method: &Method,
    level: &Level,
    settings: &Settings,
) -> Result<Vec<TreeNode>, Fault> {
    match method.experiment {
        Experiment::GameTree => game_tree(method, level, settings),
        _ => Ok(Vec::new()),
    }
}

/// A random walk over boards, which first heads for the right work and then keeps near it.
#[derive(Clone)]
pub(super) struct Walk {
    method: &'static Method,
    pub(super) settings: Settings,
    cancel: Cancel,
    /// Every board must end as the given one does: with a win, say, and not with a loss.
    answer: Answer,
    pub(super) aim: usize,
    most_work: usize,
    pub(super) random: Random,
    pub(super) level: Level,
    /// By how many rows `level` misses.
    miss: usize,
    /// The latest board with the right work, and the changes made since.
    last_fit: Option<(Level, usize)>,
}

impl Walk {
    /// It aims at `rows`, or else at about as many as `level` takes.
    pub(super) fn new(
        method: &'static Method,
        level: &Level,
        settings: &Settings,
        rows: Option<usize>,
        cancel: &Cancel,
    ) -> Result<Self, Fault> {
        let settings = settings.for_any_board();
        let model = method.record(level, &settings, cancel)?;
        let parts = level
            .board
            .graph()
            .map_or_else(|| View::at(&model.steps, 0).pieces.len(), graph::Board::parts);
        let leaves =
            tree_of(method, level, &settings)?.iter().filter_map(|node| node.value).count();
        if parts > MOST_PARTS || leaves > MOST_LEAVES || model.capped {
            return Err(fault!(
                "worksheet-too-large",
                "this is too large to trace on paper; choose a smaller board, or a tree of at most \
                 {leaves} leaves",
                leaves = MOST_LEAVES
            ));
        }
        let mut walk = Self {
            method,
            settings,
            cancel: cancel.clone(),
            answer: model.answer.clone(),
            aim: rows.unwrap_or(usual_rows(model.trace_length)),
            most_work: (4 * model.work).clamp(MOST_WORK / 500, MOST_WORK / 20),
            random: random::seeded(0),
            level: Level::new(model.board.clone()),
            miss: 0,
            last_fit: None,
        };
        walk.miss = walk.miss_of(&walk.level, &model);
        // No change gives a graph more nodes, so one with the wrong work makes way for a road map.
        if level.board.graph().is_some_and(|board| board.graph().is_some())
            && walk.rows_missed(&model) > 0
        {
            let maps = (3..=26).map(|nodes| Level::new(graph::lessons::road_map(nodes)));
            let runs = maps.filter_map(|map| Some((walk.run(&map, &walk.settings)?, map)));
            if let Some((run, map)) =
                runs.min_by_key(|(run, _)| run.trace_length.abs_diff(walk.aim))
            {
                (walk.miss, walk.answer, walk.level) = (walk.miss_of(&map, &run), run.answer, map);
            }
        }
        Ok(walk)
    }

    fn run(&self, level: &Level, settings: &Settings) -> Option<Recording> {
        self.method
            .run_with(level, settings, Recorder::unwatched(self.most_work, &self.cancel))
            .ok()
    }

    fn rows_missed(&self, run: &Recording) -> usize {
        let slack = (self.aim / 10).max(1);
        let rows = run
            .trace_length
            .clamp(self.aim.saturating_sub(slack).max(1), (self.aim + slack).min(*ROWS.end()));
        if self.method.trace.is_empty() { 0 } else { run.trace_length.abs_diff(rows) }
    }

    /// Whether the run shows what its method is taught for.
    fn makes_point(&self, level: &Level, run: &Recording) -> bool {
        let is_grid = level.board.graph().is_some_and(|board| board.graph().is_none());
        match self.method.algorithm() {
            // On a grid, a cell costs the same from every side, so no distance ever falls.
            "dijkstra" => run.has_lowered || is_grid,
            "a-star" | "route-a-star" if self.settings.heuristic.trim() != "0" => {
                let blind = Settings { heuristic: "0".to_owned(), ..self.settings.clone() };
                self.run(level, &blind).is_some_and(|blind| run.counts[0] < blind.counts[0])
            }
            "alpha-beta" | "best-first" => run.counts[2] > 0,
            _ => true,
        }
    }

    fn miss_of(&self, level: &Level, run: &Recording) -> usize {
        self.rows_missed(run) + if self.makes_point(level, run) { 0 } else { POINTLESS }
    }

    /// Tries one change, and says whether that gave another board with the right work.
    pub(super) fn step(&mut self) -> bool {
        // Other weights would not change the answer of a search that takes no notice of them.
        let moves_ends = ["breadth-first", "depth-first", "iterative-deepening"]
            .contains(&self.method.algorithm());
        let level = Level::new(varied(&self.level.board, moves_ends, &mut self.random));
        let run =
            (level.board != self.level.board).then(|| self.run(&level, &self.settings)).flatten();
        let Some(run) = run.filter(|run| discriminant(&run.answer) == discriminant(&self.answer))
        else {
            return false;
        };
        let miss = self.miss_of(&level, &run);
        if miss > self.miss && self.last_fit.is_none() {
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

    /// The board that is `changes` good ones away, or else the last good one that was found.
    pub(super) fn board_after(mut self, changes: usize) -> Option<Level> {
        (0..TRIES).filter(|_| !self.cancel.is_cancelled() && self.step()).take(changes).count();
        self.last_fit.map(|(level, _)| level)
    }
}
