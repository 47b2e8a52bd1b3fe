//! Move strings, such as `h8i9j10`.

use std::collections::BTreeSet;

use super::notes::SizeBudget;
use super::tree::{ROOT, Record};
use super::{check_move_count, opened};
use crate::gomoku::{Board, Gomoku, Move};
use crate::{Fault, Format, Game, Level, OpenOptions, Opened, limits};

pub(crate) fn read(text: &str, _: &OpenOptions) -> Option<Result<Opened, Fault>> {
    first_move(text)?;
    Some(read_games(text).map(|levels| opened(levels, Format::MoveString, Vec::new())))
}

/// Splits a word at a time, so that a long wrong text is refused before it is all cut up.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',').flat_map(Gomoku::split_moves)
}

fn first_move(text: &str) -> Option<Move> {
    let start: String = text.trim_start().chars().take(8).collect();
    words(&start).next()?.parse().ok()
}

/// A line break is only a space, unless two lines start on the same point. They cannot be one game
/// then, so each line is a game.
fn read_games(text: &str) -> Result<Vec<Level>, Fault> {
    check_move_count(text.bytes().filter(u8::is_ascii_alphabetic).count())?;
    let lines = || text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let mut starts = BTreeSet::new();
    let starts_again = |(line, _): (&str, usize)| matches!(first_move(line), Some(Move::Place(point)) if !starts.insert(point));
    let has_a_reply = |(line, _): (&str, usize)| words(line).nth(1).is_some();
    let mut room = SizeBudget::new();
    if !(lines().any(starts_again) && lines().take(2).all(has_a_reply)) {
        return Ok(vec![read_game(lines(), &mut room)?]);
    }
    limits::check_level_count(lines().count())?;
    lines().map(|line| read_game(std::iter::once(line), &mut room)).collect()
}

fn read_game<'a>(
    lines: impl Iterator<Item = (&'a str, usize)>,
    room: &mut SizeBudget,
) -> Result<Level, Fault> {
    let (mut record, mut end, mut line_of) = (Record::default(), ROOT, vec![0]);
    for (line, number) in lines {
        for word in words(line) {
            let place = |fault: Fault| fault.on_line(number).at_move(line_of.len());
            end = record.child(end, word.parse().map_err(place)?);
            line_of.push(number);
        }
    }
    let mut level = Level::new(Board::default());
    record.store(&mut level, room, |id| line_of.get(id as usize).copied())?;
    Ok(level)
}

pub(super) fn write(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<String>() + "\n"
}
