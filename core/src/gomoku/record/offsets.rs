//! Gomocup's lists of openings: one a line, as steps right and down from the centre.

use super::collection::{EachGame, Reading};
use super::game_list::{game_of, hand_over};
use super::point_at;
use crate::Fault;
use crate::fault::unreadable_move;
use crate::gomoku::{Move, Point, Rule};

/// Gomocup plays on these, and a list does not say which it is for.
const SIZES: [u8; 2] = [15, 20];

fn numbers(line: &str) -> impl Iterator<Item = Option<isize>> {
    let words = line.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok())
}

/// The points of a line such as `0,0, 1,-1`, on a board of `size`.
pub fn points_of_offsets(line: &str, size: u8) -> Result<Vec<Point>, Fault> {
    // One stone more than the board holds is enough to be refused.
    let numbers: Option<Vec<isize>> =
        numbers(line).take(2 * usize::from(size).pow(2) + 2).collect();
    let numbers = numbers.filter(|numbers| numbers.len().is_multiple_of(2));
    let numbers = numbers.ok_or_else(|| unreadable_move(line, "0,0, 1,-1"))?;
    let from_centre = |steps| usize::from(size / 2).checked_add_signed(steps).unwrap_or(usize::MAX);
    let point = |&[x, y]: &[isize; 2]| {
        point_at(from_centre(x), from_centre(y), size, &format_args!("{x},{y}"))
    };
    numbers.as_chunks().0.iter().map(point).collect()
}

pub(crate) fn read(text: &str, rule: Option<Rule>, each: EachGame<'_>) -> Reading {
    let lines = text
        .lines()
        .map(str::trim)
        .zip(1..)
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    // Pairs or triples of whole numbers are the edges of a graph.
    let fits = |line: &str, size| points_of_offsets(line, size).is_ok();
    let is_opening = |(line, _): (&str, usize)| {
        line.contains(',')
            && fits(line, SIZES[1])
            && (numbers(line).nth(3).is_some() || line.contains('-') || line == "0,0")
    };
    numbers(lines.clone().next()?.0).next()??;
    lines.clone().take(3).any(is_opening).then_some(())?;
    let needs_larger = lines.clone().any(|(line, _)| fits(line, SIZES[1]) && !fits(line, SIZES[0]));
    let size = SIZES[usize::from(needs_larger)];
    let games = lines.clone().map(|(line, number)| {
        let points = points_of_offsets(line, size).map_err(|fault| fault.on_line(number))?;
        game_of(size, rule, points.into_iter().map(|point| Ok(Move::Place(point))), &[])
    });
    let assumed = fault!(
        "assumed-size",
        "a list of openings names no size, so the board is {size}×{size}",
        size = size
    );
    Some(hand_over(lines.count(), games, each).map(|warnings| [warnings, vec![assumed]].concat()))
}
