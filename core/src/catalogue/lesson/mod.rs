//! Every game's lessons: textbook algorithms that report what they do, step by step.
#![allow(missing_docs, reason = "not part of the documented interface")]

mod assignment;
mod heuristic_check;
mod marks;
mod plan;
mod practice;
mod run;
mod walk;
mod worksheet;

pub use assignment::Assignment;
pub use heuristic_check::{HeuristicCheck, Overestimate, StatePicture};
pub use marks::{ClassTable, CommonMistake, Mark, PupilMarks};
pub use plan::{Plan, Setup, Slide};
pub use practice::{Mistake, Practice, Reply};
pub use run::Recording;
pub use worksheet::{Worksheet, WorksheetOptions, worksheets};

use super::LESSONS;
pub use crate::gomoku::lessons::{TreeNode, tree_diagram};
pub use crate::graph::lessons::MOST_CELLS_IN_DETAIL;
use crate::random::Random;
pub use crate::recording::*;
use crate::{Board, Fault, Level, graph};

/// Each topic with its lessons, in the order in which a course would take them.
pub const TOPICS: [(&str, &[&str]); 6] = [
    ("searching", &["flood-fill", "breadth-first", "quick-searches", "iterative-deepening"]),
    ("shortest-paths", &["dijkstra", "a-star"]),
    ("structures", &["union-find", "spanning-tree", "covering-graph"]),
    ("backtracking", &["propagation", "memo", "chain-of-fours"]),
    ("game-trees", &["minimax", "alpha-beta", "monte-carlo"]),
    ("arrays", &["two-pointers", "five-in-a-row"]),
];

/// Every lesson as it is on its game, game by game.
pub fn all() -> impl Iterator<Item = &'static Lesson> {
    LESSONS.iter().copied().flatten()
}

/// The same, and then those on graphs and grids.
pub fn on_every_board() -> impl Iterator<Item = &'static Lesson> {
    all().chain(graph::lessons::ALL)
}

pub fn first() -> &'static Lesson {
    first_on("")
}

/// The first lesson of the course that takes this game's boards, or else the very first.
pub fn first_on(game: &str) -> &'static Lesson {
    let suitable = on_every_board().filter(|lesson| lesson.game == game);
    suitable.min_by_key(|lesson| lesson.number()).unwrap_or(&LESSONS[0][0])
}

/// The method with this name, and its lesson.
pub fn method_named(name: &str) -> Option<(&'static Lesson, &'static Method)> {
    on_every_board().find_map(|lesson| {
        Some((lesson, *lesson.methods.iter().find(|method| method.name == name)?))
    })
}

/// The lesson with this name and its first method, or else the method with this name. It is the one
/// for graphs if `game` is theirs and there is one, and otherwise the one on a game.
pub fn find(name: &str, game: &str) -> Option<(&'static Lesson, &'static Method)> {
    let named = |name: &str| {
        let by_lesson = on_every_board().find(|lesson| lesson.name == name);
        by_lesson.map(|lesson| (lesson, lesson.methods[0])).or_else(|| method_named(name))
    };
    let name = if name == "prim" { "spanning-tree" } else { name };
    let on_graph = format!("{ON_GRAPH}{}", name.strip_prefix("route-").unwrap_or(name));
    named(&on_graph).filter(|_| game == graph::NAME).or_else(|| named(name))
}

impl Lesson {
    /// Its name on whichever board.
    pub fn subject(&self) -> &'static str {
        self.name.strip_prefix(ON_GRAPH).unwrap_or(self.name)
    }

    /// Its place in the course, from 1.
    pub fn number(&self) -> usize {
        1 + TOPICS
            .iter()
            .flat_map(|(_, lessons)| *lessons)
            .take_while(|&&name| name != self.subject())
            .count()
    }

    pub fn topic(&self) -> &'static str {
        TOPICS
            .iter()
            .find(|(_, lessons)| lessons.contains(&self.subject()))
            .map_or("", |(topic, _)| topic)
    }

    pub fn sample(&self) -> Result<Level, Fault> {
        let file = format!(
            r#"{{"glassbox": 1, "levels": [{{"game": "{}", "board": {}}}]}}"#,
            self.game, self.sample
        );
        Ok(crate::open(file.as_bytes(), &Default::default())?.pack.levels.swap_remove(0))
    }
}

impl Method {
    /// The same algorithm in a game if this is on a graph, and the other way round.
    pub fn counterpart(&self) -> Option<(&'static Lesson, &'static Self)> {
        let game = if self.name.starts_with(ON_GRAPH) { "" } else { graph::NAME };
        find(self.algorithm(), game).filter(|(_, other)| other.name != self.name)
    }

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
fn varied(board: &Board, moves_ends: bool, random: &mut Random) -> Board {
    let mut board = board.clone();
    with_board!(&mut board, G, inner => G::vary(inner, random), graph => graph::lessons::vary(graph, moves_ends, random));
    board
}
