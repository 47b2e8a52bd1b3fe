//! Textbook algorithms that report what they do, step by step.
//!
//! This is public for Glassbox's own programs. It is not stable, and may change in any release.
#![allow(missing_docs, reason = "not part of the documented interface")]

mod step;
mod tape;
mod view;

pub use step::{
    Chip, Choice, Figure, Node, Phrase, Piece, Question, Row, Step, Target, Tone, Value,
};
pub use tape::MOST_STEPS;
pub(crate) use tape::Tape;
pub use view::View;

use crate::{Board, Cancel, Fault, Game, Level, garden, gomoku, tilt, triples};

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
    /// What its [`Row`] is, if it has one.
    pub row: Option<&'static str>,
    /// The names of the methods that answer the same question.
    pub(crate) rivals: &'static [&'static str],
    pub(crate) run: fn(&Level, &mut Tape) -> Result<Answer, Fault>,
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
    /// A position's worth to the side that moves.
    Worth(i32),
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
    /// What the steps' pieces stand on.
    pub board: Board,
    /// At least one, if the run was watched.
    pub steps: Vec<Step>,
    /// Whether the run went on beyond the steps. The last of them then says so.
    pub capped: bool,
    pub counts: [u64; 3],
    pub answer: Answer,
}

/// Every lesson, game by game.
pub fn all() -> impl Iterator<Item = &'static Lesson> {
    [garden::lessons::ALL, tilt::lessons::ALL, gomoku::lessons::ALL, triples::lessons::ALL]
        .into_iter()
        .flatten()
}

pub fn first() -> &'static Lesson {
    &garden::lessons::ALL[0]
}

/// The method with this name, and its lesson.
pub fn method_named(name: &str) -> Option<(&'static Lesson, &'static Method)> {
    all().find_map(|lesson| {
        Some((lesson, *lesson.methods.iter().find(|method| method.name == name)?))
    })
}

impl Lesson {
    pub fn sample(&self) -> Result<Level, Fault> {
        let file = format!(
            r#"{{"glassbox": 1, "levels": [{{"game": "{}", "board": {}}}]}}"#,
            self.game, self.sample
        );
        Ok(crate::open(file.as_bytes(), &Default::default())?.pack.levels.swap_remove(0))
    }
}

impl Method {
    pub fn rivals(&self) -> impl Iterator<Item = &'static Self> {
        self.rivals
            .iter()
            .filter(|&&name| name != self.name)
            .filter_map(|name| Some(method_named(name)?.1))
    }

    /// Runs on the position after `level`'s moves, and keeps the steps.
    pub fn record(&'static self, level: &Level, cancel: &Cancel) -> Result<Recording, Fault> {
        self.run_with(level, Tape::new(true, cancel))
    }

    /// The same run, with no steps made.
    pub fn run_unwatched(
        &'static self,
        level: &Level,
        cancel: &Cancel,
    ) -> Result<Recording, Fault> {
        self.run_with(level, Tape::new(false, cancel))
    }

    fn run_with(&'static self, level: &Level, mut tape: Tape) -> Result<Recording, Fault> {
        let answer = (self.run)(level, &mut tape)?;
        Ok(tape.finish(self, level, answer))
    }
}

/// `level`'s board, if it is one of this game.
pub(crate) fn board_of<G: Game>(level: &Level) -> Result<&G::Board, Fault> {
    G::board_in(&level.board).ok_or_else(|| {
        fault!(
            "lesson-game",
            "this lesson needs a level of {wanted}, not of {found}",
            wanted = G::NAME,
            found = level.board.game()
        )
    })
}

/// A cell's name as in a spreadsheet, such as `B3`.
pub fn cell_name(index: usize, width: usize) -> String {
    format!("{}{}", column_name(index % width), index / width + 1)
}

pub fn column_name(column: usize) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    if column < 26 { letter.into() } else { format!("{}{letter}", column_name(column / 26 - 1)) }
}
