//! Writing one game as SGF.

use super::{HEADERS, HEADERS_FIELD};
use crate::gomoku::record::tree::{ROOT, Record};
use crate::gomoku::record::{cell_of, check_depth, one_line, plain_text, player};
use crate::gomoku::{Board, Move, Stone};
use crate::{Fault, Level};

const MOVES_A_LINE: usize = 12;

pub(crate) fn write(level: &Level, board: &Board, record: &Record) -> Result<String, Fault> {
    let mut out = format!("(;GM[4]FF[4]CA[UTF-8]SZ[{}]RU[{}]", board.size, board.rule.name());
    write_headers(&mut out, level);
    for (name, points) in [("AB", &board.black), ("AW", &board.white)] {
        if !points.is_empty() {
            out += name;
            out.extend(points.iter().map(|&point| place(Move::Place(point), board.size)));
        }
    }
    if board.to_move == Stone::White {
        out += "PL[W]";
    }
    write_text(&mut out, "C", record.comment_at(ROOT));

    // The move number at which each open variation starts.
    let mut open: Vec<usize> = Vec::new();
    for step in record.walk() {
        while open.pop_if(|start| *start >= step.depth).is_some() {
            out.push(')');
        }
        if step.has_sibling || !step.is_first {
            open.push(step.depth);
            check_depth(open.len())?;
            out += "\n(";
        } else if step.depth % MOVES_A_LINE == 1 {
            out.push('\n');
        }
        let is_black = (board.to_move == Stone::Black) == (step.depth % 2 == 1);
        out += if is_black { ";B" } else { ";W" };
        out += &place(step.played, board.size);
        write_text(&mut out, "C", record.comment_at(step.id));
    }
    Ok(out + &")".repeat(open.len()) + ")\n")
}

fn write_headers(out: &mut String, level: &Level) {
    let own = [
        ("GN", Some(level.title.as_str())),
        ("US", Some(level.author.as_str())),
        ("PB", player(level, "black")),
        ("PW", player(level, "white")),
        ("RE", level.result.as_deref()),
    ];
    let kept = |name: &str| level.extra.get(HEADERS_FIELD)?.get(name)?.as_str();
    for (name, text) in own.into_iter().chain(HEADERS.iter().map(|&name| (name, kept(name)))) {
        write_text(out, name, &one_line(text.unwrap_or_default()));
    }
}

fn write_text(out: &mut String, name: &str, text: &str) {
    if !text.is_empty() {
        let escaped = plain_text(text).replace('\\', r"\\").replace(']', r"\]");
        *out += &format!("{name}[{escaped}]");
    }
}

fn place(played: Move, size: u8) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    match cell_of(played, size) {
        Some(cell) => format!("[{}{}]", letter(cell.x), letter(cell.y)),
        None => "[]".to_owned(),
    }
}
