//! Every game's lessons: textbook algorithms that report what they do, step by step.
#![allow(missing_docs, reason = "not part of the documented interface")]

mod heuristic_check;
mod plan;
mod run;
mod worksheet;

pub use heuristic_check::{HeuristicCheck, Overestimate, StatePicture};
pub use plan::{Plan, Setup, Slide};
pub use run::Recording;
pub use worksheet::{Worksheet, WorksheetOptions, worksheets};

use super::LESSONS;
pub use crate::gomoku::lessons::{TreeNode, tree_diagram};
use crate::random::Random;
pub use crate::recording::*;
use crate::{Board, Fault, Level};

/// Every lesson, game by game.
pub fn all() -> impl Iterator<Item = &'static Lesson> {
    LESSONS.iter().copied().flatten()
}

pub fn first() -> &'static Lesson {
    &LESSONS[0][0]
}

/// The method with this name, and its lesson.
pub fn method_named(name: &str) -> Option<(&'static Lesson, &'static Method)> {
    all().find_map(|lesson| {
        Some((lesson, *lesson.methods.iter().find(|method| method.name == name)?))
    })
}

/// The lesson with this name and its first method, or else the method with this name.
pub fn find(name: &str) -> Option<(&'static Lesson, &'static Method)> {
    let by_lesson = all().find(|lesson| lesson.name == name);
    by_lesson.map(|lesson| (lesson, lesson.methods[0])).or_else(|| method_named(name))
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
}

/// The tree that `method`, one of the minimax family, would search. Each node is followed by all
/// that hang from it.
pub fn game_tree(
    method: &Method,
    level: &Level,
    settings: &Settings,
) -> Result<Vec<TreeNode>, Fault> {
    crate::gomoku::lessons::game_tree(method, &level.example(), settings)
}

/// `board` with one thing changed. The result may break the rules.
fn varied(board: &Board, random: &mut Random) -> Board {
    let mut board = board.clone();
    with_board!(&mut board, G, inner => G::vary(inner, random));
    board
}
