//! Move strings, such as `h8i9j10` and `1. H8 2. I9`, links that hold one, and positions such as `h8i8/h9`.

use std::collections::BTreeSet;
use std::fmt::Write as _;

use super::collection::{EachGame, Losses, Reading};
use super::game::GameRecord;
use super::tree::NodeId;
use super::{cell_of, check_game_count, check_move_count, legality, mover_by_counts};
use crate::Fault;
use crate::gomoku::board::checked_size;
use crate::gomoku::{Board, Move, Point, Rule};

/// Comes before the size of a board that is not the usual one.
const SIZE_PREFIX: &str = "size=";

/// What the moves follow in a link from Gomoku Calculator, and in one from PlayOK.
const LINK_MARKS: [&str; 2] = ["#/", "?g=gm+"];

/// The moves of `line`, if it is a link, or else all of it.
fn without_link(line: &str) -> &str {
    let moves = LINK_MARKS.iter().find_map(|mark| Some(line.split_once(mark)?.1));
    moves.and_then(|moves| moves.split(['#', '&']).next()).unwrap_or(line)
}

/// Whether the lines list Black's stones, and after their only slash White's.
fn is_position<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    lines.clone().flat_map(|line| line.matches('/')).take(2).count() == 1
        && !lines.flat_map(words).any(|word| matches!(word, Word::Number(_)))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;_-.:()|/>\"，；、。．：（）→–".contains(c)
}

#[derive(Clone, Copy, PartialEq)]
enum Word<'a> {
    Size(u64),
    Number(usize),
    /// Anything else, which ought to be a move.
    Move(&'a str),
}

/// The words of one line. It splits one at a time, so a long wrong text is refused early.
struct Words<'a> {
    rest: &'a str,
    /// The number that the last word was, if it was one.
    number: Option<usize>,
}

fn words(line: &str) -> Words<'_> {
    Words { rest: line, number: None }
}

fn leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

impl<'a> Words<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (word, rest) = self.rest.split_at(length);
        self.rest = rest;
        word
    }

    fn starts_with(&self, word: &str) -> bool {
        self.rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
    }

    /// The length of the move that comes next, after the move number `number`.
    fn move_length(&self, number: Option<usize>) -> usize {
        if self.starts_with("pass") {
            return "pass".len();
        }
        let letters = self.rest.find(|c: char| c.is_ascii_digit() || is_separator(c));
        let letters = letters.unwrap_or(self.rest.len());
        let (word, after) = self.rest.split_at(letters + leading_digits(&self.rest[letters..]));
        // In `1.h82.i9` the next move's number is joined to this move's row.
        let before_a_move = |after: &str| after.trim_start().starts_with(char::is_alphabetic);
        let next_number = number.filter(|_| after.strip_prefix('.').is_some_and(before_a_move));
        let alone = next_number.and_then(|it| word.strip_suffix(&it.saturating_add(1).to_string()));
        alone.filter(|alone| alone.len() > letters).unwrap_or(word).len()
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        self.rest = self.rest.trim_start_matches(is_separator);
        let number = self.number.take();
        if self.rest.is_empty() {
            None
        } else if self.starts_with(SIZE_PREFIX) {
            self.take(SIZE_PREFIX.len());
            Some(Word::Size(self.take(leading_digits(self.rest)).parse().unwrap_or(0)))
        } else if leading_digits(self.rest) > 0 {
            self.number = Some(self.take(leading_digits(self.rest)).parse().unwrap_or(usize::MAX));
            self.number.map(Word::Number)
        } else {
            Some(Word::Move(self.take(self.move_length(number))))
        }
    }
}

fn moves(line: &str) -> impl Iterator<Item = &str> {
    words(line).filter_map(|word| if let Word::Move(text) = word { Some(text) } else { None })
}

fn first_move(text: &str) -> Option<Move> {
    moves(text).next()?.parse().ok()
}

pub(crate) fn read(text: &str, rule: Option<Rule>, each: EachGame<'_>) -> Reading {
    let start: String = numbered_lines(text)
        .flat_map(|(line, _)| line.trim_start().chars().chain([' ']))
        .take(40)
        .collect();
    first_move(&start)?;
    Some(read_games(text, rule, each))
}

fn numbered_lines(text: &str) -> impl Iterator<Item = (&str, u32)> + Clone {
    text.lines().map(without_link).zip(1..).filter(|(line, _)| !line.trim().is_empty())
}

/// A line break is only a space, unless the lines cannot be one game or each ends in a full stop.
fn is_a_game_a_line(text: &str) -> bool {
    let lines = || numbered_lines(text).map(|(line, _)| line);
    let mut starts = BTreeSet::new();
    let starts_again =
        |line| matches!(first_move(line), Some(Move::Place(point)) if !starts.insert(point));
    let has_a_reply = |line| moves(line).nth(1).is_some();
    let counts_from_one = |line: &&str| words(line).next() == Some(Word::Number(1));
    let is_whole_position = |line| is_position([line].into_iter()) && moves(line).nth(2).is_some();
    lines().nth(1).is_some()
        && (lines().all(|line| line.trim_end().ends_with('.'))
            || lines().all(is_whole_position)
            || lines().take(2).filter(counts_from_one).count() == 2
            || lines().any(starts_again) && lines().take(2).all(has_a_reply))
}

fn read_games(text: &str, rule: Option<Rule>, each: EachGame<'_>) -> Result<Vec<Fault>, Fault> {
    check_move_count(text.bytes().filter(u8::is_ascii_alphabetic).count())?;
    let mut losses = Losses::default();
    if !is_a_game_a_line(text) {
        let game = read_game(numbered_lines(text), rule, &mut losses)?;
        // One typed line is better mended than cut short.
        losses.refuse_unless(false)?;
        return losses.finish_with(game, each, None);
    }
    check_game_count(numbered_lines(text).count())?;
    for (line, number) in numbered_lines(text).zip(1..) {
        losses.game_number = Some(number);
        let game = read_game(std::iter::once(line), rule, &mut losses);
        match game.map(|game| losses.keep(game, each)) {
            Ok(flow) if flow.is_break() => break,
            Ok(_) => {}
            Err(cause) => losses.game(cause),
        }
    }
    losses.finish(None)
}

/// Sets up the stones of a text that [`is_position`].
fn read_position(text: &str, board: &mut Board) -> Result<(), Fault> {
    let (black, white) = text.split_once('/').unwrap_or((text, ""));
    if let Some(Word::Size(size)) = words(black).next() {
        board.size = checked_size(size)?;
    }
    // One stone more than the board holds is enough to be refused.
    let most = usize::from(board.size).pow(2) + 1;
    let points = |side| moves(side).take(most).map(str::parse).collect::<Result<Vec<Point>, _>>();
    (board.black, board.white) = (points(black)?, points(white)?);
    board.to_move = mover_by_counts(board);
    legality::check_stones(board)
}

fn read_game<'a>(
    lines: impl Iterator<Item = (&'a str, u32)> + Clone,
    rule: Option<Rule>,
    losses: &mut Losses,
) -> Result<GameRecord, Fault> {
    let mut game = GameRecord::default();
    game.take_rule(rule);
    let texts = lines.clone().map(|(line, _)| line);
    if is_position(texts.clone()) {
        read_position(&Vec::from_iter(texts).join(" "), &mut game.board)?;
        return Ok(game);
    }
    let mut end = NodeId::ROOT;
    let mut file_lines = vec![0];
    let mut numbers = 0;
    for (line, line_number) in lines {
        for word in words(line) {
            let next = file_lines.len();
            let place = |fault: Fault| fault.on_line(line_number as usize).at_move(next);
            match word {
                Word::Size(size) => game.board.size = checked_size(size).map_err(place)?,
                Word::Number(number) => {
                    numbers += 1;
                    // A number counts moves or pairs of moves. One before them all may count games.
                    let counts_pairs = next % 2 == 1 && number == next.div_ceil(2);
                    if number != next && !counts_pairs && (next, numbers) != (1, 1) {
                        return Err(place(fault!(
                            "wrong-move-number",
                            "this move is numbered {number}",
                            number = number
                        )));
                    }
                }
                Word::Move(text) => {
                    end = game.tree.add(end, text.parse().map_err(place)?);
                    file_lines.push(line_number);
                }
            }
        }
    }
    game.cut_illegal_branches(losses, &file_lines)?;
    Ok(game)
}

/// Writes one game as a line, and says whether it keeps its `size`. Other programs know no way to
/// give a size, so it is written only where the moves would not fit on the usual board.
pub(super) fn write(out: &mut String, moves: &[Move], size: u8) -> bool {
    let usual = Board::default().size;
    let fits = moves.iter().all(|&played| played == Move::Pass || cell_of(played, usual).is_some());
    if !fits {
        write!(out, "{SIZE_PREFIX}{size} ").ok();
    }
    for played in moves {
        write!(out, "{played}").ok();
    }
    out.push('\n');
    !fits || size == usual
}

/// The written lines, each with a full stop if they would otherwise be read as one game.
pub(super) fn separate_games(text: String) -> Result<String, Fault> {
    if text.is_empty() {
        return Err(fault!("no-moves", "there are no moves to write"));
    }
    check_move_count(text.bytes().filter(u8::is_ascii_alphabetic).count())?;
    let is_clear = text.lines().nth(1).is_none() || is_a_game_a_line(&text);
    Ok(if is_clear { text } else { text.replace('\n', ".\n") })
}
