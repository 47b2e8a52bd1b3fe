//! Running a method on a level of any game.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::recording::{
    Answer, Example, Experiment, Given, LessonStep, Lessons, MOST_WORK, Method, Printout, Recorder,
    Settings, Tone, TraceRow, View,
};
use crate::{Board, Cancel, Fault, Game, Level};

/// One run of a method.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recording {
    pub method: &'static Method,
    pub settings: Settings,
    /// What the steps' pieces stand on.
    pub board: Board,
    /// The board that the method made, if that is what it does.
    pub made: Option<Board>,
    /// At least one, if the run was watched.
    pub steps: Vec<LessonStep>,
    /// Whether the run went on beyond the steps. The last of them then says so.
    pub capped: bool,
    pub counts: [u64; 3],
    pub answer: Answer,
    /// As far as the steps go. A row may leave its last columns out.
    pub trace: Vec<TraceRow>,
    /// The rows of the whole run, watched or not.
    pub trace_length: usize,
    pub(crate) work: usize,
    pub(crate) has_lowered: bool,
}

impl Method {
    /// Runs on the position after `level`'s moves, and keeps the steps.
    pub fn record(
        &'static self,
        level: &Level,
        settings: &Settings,
        cancel: &Cancel,
    ) -> Result<Recording, Fault> {
        self.run_with(level, settings, Recorder::watched(cancel))
    }

    /// The same run, with no steps made.
    pub fn run_unwatched(
        &'static self,
        level: &Level,
        settings: &Settings,
        cancel: &Cancel,
    ) -> Result<Recording, Fault> {
        self.run_with(level, settings, Recorder::unwatched(MOST_WORK, cancel))
    }

    pub(crate) fn run_with(
        &'static self,
        level: &Level,
        settings: &Settings,
        mut recorder: Recorder,
    ) -> Result<Recording, Fault> {
        settings.check(self.experiment)?;
        recorder.ties.clone_from(&settings.ties);
        let answer = (self.run)(&level.example(), settings, &mut recorder)?;
        let board = drawn_board(&mut recorder, level);
        let made = recorder.made.take().and_then(Board::from_any);
        let trace = std::mem::take(&mut recorder.trace);
        let Recorder { counts, trace_length, work, has_lowered, .. } = recorder;
        let (steps, capped) = recorder.finish(answer == Answer::Unfinished);
        Ok(Recording {
            method: self,
            settings: settings.clone(),
            board,
            made,
            steps,
            capped,
            counts,
            answer,
            trace,
            trace_length,
            work,
            has_lowered,
        })
    }
}

impl Recording {
    /// For a search of a game tree, each node that it looks at, by the moves that lead there.
    fn positions(&self) -> BTreeMap<Vec<String>, usize> {
        let View { nodes, .. } = View::at(&self.steps, self.steps.len().saturating_sub(1));
        let line = |id: usize| {
            std::iter::successors(nodes.get(&id), |node| nodes.get(&node.parent?))
                .map(|node| node.chip.label.clone())
                .collect()
        };
        nodes
            .iter()
            .filter(|(_, node)| node.chip.tone != Tone::Bad)
            .map(|(&id, _)| (line(id), id))
            .collect()
    }

    /// The nodes of this run's game tree that `rival` prunes, if that takes less work.
    pub fn saved_by(&self, rival: &Self) -> BTreeSet<usize> {
        let is_tree =
            |run: &Self| matches!(run.method.experiment, Experiment::GameTree) && !run.capped;
        if !is_tree(self) || !is_tree(rival) || rival.counts[0] >= self.counts[0] {
            return BTreeSet::new();
        }
        let seen = rival.positions();
        self.positions()
            .into_iter()
            .filter(|(line, _)| !seen.contains_key(line))
            .map(|(_, id)| id)
            .collect()
    }

    /// What is given at the first step, as a worksheet prints it.
    pub fn printout(&self) -> Printout {
        let view = View::at(&self.steps, 0);
        let spots = self.steps.iter().take(1).flat_map(|step| &step.spots);
        let marked = spots.map(|spot| spot.0).collect();
        let given = Given { view, marked, method: self.method, settings: &self.settings };
        with_board!(&self.board, G, board => G::print(board, &given), graph => crate::graph::lessons::print(graph, &given))
    }
}

impl Level {
    pub(super) fn example(&self) -> Example<'_> {
        let seed = || u64::from_str_radix(&self.fingerprint(), 16).unwrap_or(0);
        let moves = &self.moves;
        with_board!(
        &self.board, G, board => Example { game: G::NAME, board, moves, seed: seed() },
        board => Example { game: crate::graph::NAME, board, moves, seed: 0 }
        )
    }
}

/// What a run's pieces stand on.
pub(super) fn drawn_board(recorder: &mut Recorder, level: &Level) -> Board {
    recorder.board.take().and_then(Board::from_any).unwrap_or_else(|| level.board.clone())
}
