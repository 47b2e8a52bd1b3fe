//! The positions that a match's games start from.

use std::path::Path;

use glassbox_core::gomoku::opening::{OpeningRule, RuledGame, Step};
use glassbox_core::gomoku::symmetry::Symmetry;
use glassbox_core::gomoku::{Board, Gomoku, Move, Point};
use glassbox_core::{Game, Level, Status, limits};

use crate::input;
use crate::output::{Failure, Outcome};
use glassbox_core::gomoku::record::points_of_offsets;

pub struct Openings {
    size: u8,
    /// Never empty.
    lines: Vec<Vec<Point>>,
}

impl Openings {
    /// The openings in the file at `path`, or with none just the empty board.
    pub fn read(path: Option<&Path>, board: &Board) -> Outcome<Self> {
        let Some(path) = path else {
            return Ok(Self { size: board.size, lines: vec![Vec::new()] });
        };
        let (name, bytes) = input::read(path)?;
        let lines = read_all(&bytes, board).map_err(|cause| Failure::about(&name, cause))?;
        if lines.is_empty() {
            return Err(Failure::about(name, "it has no openings"));
        }
        Ok(Self { size: board.size, lines })
    }

    /// The opening of the two games numbered `pair`, from 0. Each time the list starts over it is
    /// mirrored or turned another way, so that engines without chance do not repeat their games.
    pub fn for_pair(&self, pair: usize) -> Vec<Point> {
        let symmetry = Symmetry::ALL[pair / self.lines.len() % Symmetry::ALL.len()];
        let turned = |&point: &Point| symmetry.apply(point, self.size);
        self.lines[pair % self.lines.len()].iter().map(turned).collect()
    }

    /// The game after `points`, which must leave it open.
    pub fn position(board: &Board, points: &[Point]) -> Result<RuledGame, String> {
        let mut game = RuledGame::start(board, OpeningRule::Free).map_err(|it| it.to_string())?;
        for &point in points {
            game.take(Step::Move(Move::Place(point))).map_err(|fault| fault.to_string())?;
        }
        if game.position().status() != Status::Playing {
            return Err("the opening ends the game".to_owned());
        }
        Ok(game)
    }
}

fn read_all(bytes: &[u8], board: &Board) -> Result<Vec<Vec<Point>>, String> {
    let checked = |points: Result<Vec<Point>, String>, place: &str, number: usize| {
        if number > limits::LEVELS {
            return Err(format!("it is longer than the limit of {} {place}s", limits::LEVELS));
        }
        let points = points.and_then(|points| Openings::position(board, &points).map(|_| points));
        points.map_err(|cause| format!("{place} {number}: {cause}"))
    };
    let text = glassbox_core::decode_text(bytes);
    let is_list = text.trim_start().starts_with(|c: char| c.is_ascii_digit() || "-+#".contains(c))
        || text.split_whitespace().next().is_none_or(starts_with_a_point);
    if !is_list || bytes.len() > limits::FILE_BYTES {
        let opened = glassbox_core::open(bytes, &Default::default()).map_err(|f| f.to_string())?;
        let levels = opened.pack.levels.iter().zip(1..);
        return levels.map(|(level, n)| checked(of_level(level, board), "level", n)).collect();
    }
    let lines = text.lines().map(str::trim).zip(1..);
    let lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    let read_line = |line: &str| match line {
        _ if line.len() > LONGEST_LINE => Err("it is too long for an opening".to_owned()),
        _ if starts_with_a_point(line) => of_moves(line),
        _ => points_of_offsets(line, board.size).map_err(|fault| fault.to_string()),
    };
    lines.map(|(line, number)| checked(read_line(line), "line", number)).collect()
}

/// More bytes than any way of writing a full board needs.
const LONGEST_LINE: usize = 16 << 10;

fn starts_with_a_point(text: &str) -> bool {
    matches!(text.as_bytes(), [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic())
}

fn of_level(level: &Level, board: &Board) -> Result<Vec<Point>, String> {
    let own = Gomoku::board_in(&level.board).ok_or("it is not Gomoku")?;
    if own.size != board.size {
        return Err(format!("its board is {0}×{0}; give --size {0}", own.size));
    }
    if !own.black.is_empty() || !own.white.is_empty() || own.to_move != board.to_move {
        return Err("an opening is moves from an empty board, Black first".to_owned());
    }
    of_moves(&level.moves)
}

fn of_moves(text: &str) -> Result<Vec<Point>, String> {
    let moves = Gomoku::parse_moves(text).map_err(|fault| fault.to_string())?;
    let point = |played| match played {
        Move::Place(point) => Ok(point),
        Move::Pass => Err("the Gomocup protocol has no pass".to_owned()),
    };
    moves.into_iter().map(point).collect()
}
