//! Writing one game as SGF.

use super::{MARKS, RENLIB, is_header};
use crate::Fault;
use crate::gomoku::record::game::GameRecord;
use crate::gomoku::record::tree::{NodeId, WalkedMove};
use crate::gomoku::record::{cell_of, check_depth, one_line, plain_text};
use crate::gomoku::{Move, Point, Stone};

const MOVES_A_LINE: usize = 12;

/// What was written, to hold against the limits of reading, and what could not be.
#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) moves: usize,
    pub(crate) annotations: usize,
    /// Whether a label or a mark was left out because it is off the board.
    pub(crate) off_board: bool,
}

struct Writer<'a> {
    out: &'a mut String,
    game: &'a GameRecord,
    tally: Tally,
}

pub(crate) fn write(out: &mut String, game: &GameRecord) -> Result<Tally, Fault> {
    let mut writer = Writer { out, game, tally: Tally::default() };
    writer.root();
    let last_played = game.played_moves().and_then(|moves| game.tree.find(&moves));
    // The move number at which each open variation starts.
    let mut open: Vec<usize> = Vec::new();
    for step in game.tree.walk() {
        while open.pop_if(|start| *start >= step.depth).is_some() {
            writer.out.push(')');
        }
        // Analysis after a played game repeats the last move, so that it is not the main line.
        let has_analysis = Some(step.id) == last_played && !step.is_leaf;
        if has_analysis {
            writer.out.push_str("\n(");
            writer.played(step);
            writer.annotations(step.id);
            writer.out.push(')');
        }
        if step.has_sibling || !step.is_first || has_analysis {
            open.push(step.depth);
            check_depth(open.len())?;
            writer.out.push_str("\n(");
        } else if step.depth % MOVES_A_LINE == 1 {
            writer.out.push('\n');
        }
        writer.played(step);
        if !has_analysis {
            writer.annotations(step.id);
        }
    }
    writer.out.push_str(&")".repeat(open.len()));
    writer.out.push_str(")\n");
    Ok(writer.tally)
}

impl Writer<'_> {
    fn root(&mut self) {
        let GameRecord { board, headers, .. } = self.game;
        self.out.push_str(&format!("(;GM[4]FF[4]CA[UTF-8]SZ[{}]", board.size));
        self.text("RU", &one_line(&self.game.rule_text()));
        for (name, text) in headers {
            match name.as_str() {
                "RU" => {}
                "GC" => self.text(name, text),
                _ if is_header(name) => self.text(name, &one_line(text)),
                _ => {}
            }
        }
        self.points("AB", board.black.iter().map(|&point| (point, None)));
        self.points("AW", board.white.iter().map(|&point| (point, None)));
        if board.to_move == Stone::White {
            self.out.push_str("PL[W]");
        } else if !board.black.is_empty() || !board.white.is_empty() {
            self.out.push_str("PL[B]");
        }
        self.annotations(NodeId::ROOT);
    }

    fn played(&mut self, step: WalkedMove) {
        let is_black = (self.game.board.to_move == Stone::Black) == (step.depth % 2 == 1);
        self.out.push_str(if is_black { ";B[" } else { ";W[" });
        self.place(step.played);
        self.out.push(']');
        self.tally.moves += 1;
    }

    fn annotations(&mut self, id: NodeId) {
        let tree = &self.game.tree;
        self.tally.annotations +=
            self.points("LB", tree.labels(id).map(|(at, text)| (at, Some(text))));
        if tree.marks(id).next().is_some() {
            for (name, shape) in MARKS {
                let marked = tree.marks(id).filter(|&(_, mark)| mark == shape);
                self.tally.annotations += self.points(name, marked.map(|(point, _)| (point, None)));
            }
        }
        self.text("C", tree.comment(id));
        self.renlib_details(id);
    }

    fn renlib_details(&mut self, id: NodeId) {
        let library = &self.game.tree.renlib;
        let (details, encoding) = (library.of(id), library.encoding.filter(|_| id == NodeId::ROOT));
        let values = [
            encoding.map(|encoding| format!("[encoding:{}]", encoding.name())),
            details.is_start.then(|| "[start]".to_owned()),
            (details.heading_lines > 0).then(|| format!("[heading:{}]", details.heading_lines)),
        ];
        for (index, value) in values.into_iter().flatten().enumerate() {
            self.out.extend([if index == 0 { RENLIB } else { "" }, &value]);
            self.tally.annotations += 1;
        }
    }

    /// Writes a property that lists points, each with its text if any. Gives how many it has.
    fn points<'t>(
        &mut self,
        name: &str,
        points: impl Iterator<Item = (Point, Option<&'t str>)>,
    ) -> usize {
        let mut count = 0;
        for (point, text) in points {
            if point.cell(self.game.board.size).is_none() {
                self.tally.off_board = true;
                continue;
            }
            if count == 0 {
                self.out.push_str(name);
            }
            count += 1;
            self.out.push('[');
            self.place(Move::Place(point));
            if let Some(text) = text {
                self.out.push(':');
                self.escaped(text);
            }
            self.out.push(']');
        }
        count
    }

    fn text(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.tally.annotations += 1;
            self.out.push_str(name);
            self.out.push('[');
            self.escaped(text);
            self.out.push(']');
        }
    }

    fn escaped(&mut self, text: &str) {
        for character in plain_text(text).chars() {
            if matches!(character, '\\' | ']') {
                self.out.push('\\');
            }
            self.out.push(character);
        }
    }

    /// A pass is written as nothing.
    fn place(&mut self, played: Move) {
        if let Some(cell) = cell_of(played, self.game.board.size) {
            self.out.extend([cell.x, cell.y].map(|index| char::from(b'a' + index as u8)));
        }
    }
}
