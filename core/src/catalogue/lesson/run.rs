//! Running a method on a level of any game.

use serde::{Deserialize, Serialize};

use crate::recording::{
    Answer, Example, Given, LessonStep, Lessons, MOST_WORK, Method, Printout, Recorder, Settings,
    TraceRow, View,
};
use crate::{Board, Cancel, Fault, Game, Level};

/// One run of a method.
#[derive(Debug, Serialize, Deserialize)]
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
    pub(crate) has_flat_heuristic: bool,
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
        let answer = (self.run)(&level.example(), settings, &mut recorder)?;
        let board = drawn_board(&mut recorder, level);
        let made = recorder.made.take().and_then(Board::from_any);
        let trace = std::mem::take(&mut recorder.trace);
        let Recorder { counts, trace_length, work, has_flat_heuristic, .. } = recorder;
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
            has_flat_heuristic,
        })
    }
}

impl Recording {
    /// What is given at the first step, as a worksheet prints it.
    pub fn printout(&self) -> Printout {
        let mut view = View::default();
        view.seek(&self.steps, 0);
        let spots = self.steps.iter().take(1).flat_map(|step| &step.spots);
        let marked = spots.map(|spot| spot.0).collect();
        let given = Given { view, marked, method: self.method, settings: &self.settings };
        with_board!(&self.board, G, board => G::print(board, &given))
    }
}

impl Level {
    pub(super) fn example(&self) -> Example<'_> {
        let seed = u64::from_str_radix(&self.fingerprint(), 16).unwrap_or(0);
        with_board!(&self.board, G, board => Example { game: G::NAME, board, moves: &self.moves, seed })
    }
}

/// What a run's pieces stand on.
pub(super) fn drawn_board(recorder: &mut Recorder, level: &Level) -> Board {
    recorder.board.take().and_then(Board::from_any).unwrap_or_else(|| level.board.clone())
}
