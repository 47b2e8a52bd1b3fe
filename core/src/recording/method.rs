//! An algorithm that a lesson teaches, and one run of it.

use super::recorder::{MOST_WORK, Recorder, TraceRow};
use super::settings::{Experiment, Settings};
use super::step::LessonStep;
use crate::registry::Piece;
use crate::{Board, Cancel, Fault, Level};

/// One topic, with the small level that makes its point.
#[derive(Debug)]
pub struct Lesson {
    pub name: &'static str,
    pub game: &'static str,
    pub methods: &'static [&'static Method],
    /// The board, as in files.
    pub(crate) sample: &'static str,
}

/// How a method's nodes are related.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// It has none.
    None,
    /// Several low trees.
    Forest,
    /// A tree that is drawn beside the board.
    Tree,
    /// A tree of positions, which needs more room than the board.
    Search,
    /// Layers, with arrows that point down.
    Graph,
}

/// One algorithm.
#[derive(Debug)]
pub struct Method {
    pub name: &'static str,
    /// What it counts. The first is its work, by which races are judged.
    pub counters: [&'static str; 3],
    pub shape: Shape,
    /// What its [`Row`](super::Row) is, if it has one.
    pub row: Option<&'static str>,
    pub experiment: Experiment,
    /// The columns of the table in which a pupil traces it. It has none if that cannot be done.
    pub trace: &'static [&'static str],
    /// The names of the methods that answer the same question.
    pub(crate) rivals: &'static [&'static str],
    pub(crate) run: fn(&Level, &Settings, &mut Recorder) -> Result<Answer, Fault>,
}

/// What an algorithm found.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// Some parts of the board, in rising order.
    Parts(Vec<usize>),
    /// For each part, the one that stands for its set.
    Sets(Vec<usize>),
    /// The board afterwards.
    Pieces(Vec<Piece>),
    /// The best move, and the position's worth to the side that makes it.
    Worth { best: String, value: i32 },
    /// The move that did best in random games, which proves nothing.
    Favourite(String),
    /// Several moves did equally well in random games.
    Tie(Vec<String>),
    /// The quarter turns that bring water to one tree.
    Route { turns: usize, moves: String },
    /// A new board, and moves that win it.
    Made(Box<Board>, String),
    /// Moves that win.
    Win(String),
    /// It is proven that none do.
    Loss,
    /// The method found nothing, which proves nothing.
    Nothing,
    /// The limit on work came first.
    Unfinished,
}

/// One run of a method.
#[derive(Debug)]
pub struct Recording {
    pub method: &'static Method,
    pub settings: Settings,
    /// What the steps' pieces stand on.
    pub board: Board,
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
        let answer = (self.run)(level, settings, &mut recorder)?;
        let board = recorder.board.take().unwrap_or_else(|| level.board.clone());
        let trace = std::mem::take(&mut recorder.trace);
        let Recorder { counts, trace_length, work, has_flat_heuristic, .. } = recorder;
        let (steps, capped) = recorder.finish(answer == Answer::Unfinished);
        Ok(Recording {
            method: self,
            settings: settings.clone(),
            board,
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
