//! Yixin-Board's files: `.sav`, which is text, and `.pos`, which is a byte for each move.

use std::collections::BTreeSet;

use super::collection::{EachGame, Reading};
use super::game::GameRecord;
use super::game_list::{game_of, hand_over};
use super::{point_at, square_size};
use crate::fault::unreadable_move;
use crate::gomoku::{Move, Rule};
use crate::{Fault, limits};

const POS_SIZE: u8 = 15;

/// The height, the width and the number of moves, and then a row and a column on each line.
pub(crate) fn read_sav(text: &str, rule: Option<Rule>, each: EachGame<'_>) -> Reading {
    let mut lines = text
        .lines()
        .map(|line| line.trim().trim_end_matches(','))
        .zip(1..)
        .filter(|(line, _)| !line.is_empty());
    let mut number = || lines.next()?.0.parse::<u8>().ok().map(u64::from);
    let (height, width) = (number()?, number()?);
    let count: usize = lines.next()?.0.parse().ok()?;
    // Rows of digits are a grid.
    let is_size = |side: u64| side >= u64::from(*limits::GOMOKU_SIDE.start());
    if !is_size(height)
        || !is_size(width)
        || lines.clone().next()?.0.split_whitespace().count() != 2
    {
        return None;
    }
    let read_game = || -> Result<GameRecord, Fault> {
        let (size, found) = (square_size(width, height)?, lines.clone().count());
        if found != count {
            return Err(fault!(
                "wrong-move-count",
                "it says that there are {count} moves, but has {found}",
                count = count,
                found = found
            ));
        }
        let read_move = |line: &str| match line
            .split_whitespace()
            .take(3)
            .map(str::parse)
            .collect::<Result<Vec<_>, _>>()
            .as_deref()
        {
            Ok(&[row, column]) => point_at(column, row, size, &line).map(Move::Place),
            _ => Err(unreadable_move(line, "7 7")),
        };
        game_of(
            size,
            rule,
            lines.map(|(line, number)| read_move(line).map_err(|fault| fault.on_line(number))),
            &[],
        )
    };
    Some(hand_over(1, [read_game()].into_iter(), each))
}

/// It has no signature, so it must be just as long as it says, repeat no point and not look typed.
pub(crate) fn read_pos(bytes: &[u8], rule: Option<Rule>, each: EachGame<'_>) -> Reading {
    let (&count, points) =
        bytes.split_first().filter(|(count, points)| usize::from(**count) == points.len())?;
    let on_board: BTreeSet<_> =
        points.iter().filter(|&&point| point < POS_SIZE * POS_SIZE).collect();
    let is_typed =
        bytes.iter().all(|byte| byte.is_ascii_alphanumeric() || byte.is_ascii_whitespace());
    if count == 0 || on_board.len() != points.len() || is_typed {
        return None;
    }
    let point = |byte: &u8| {
        point_at((byte / POS_SIZE).into(), (byte % POS_SIZE).into(), POS_SIZE, byte)
            .map(Move::Place)
    };
    Some(hand_over(1, [game_of(POS_SIZE, rule, points.iter().map(point), &[])].into_iter(), each))
}
