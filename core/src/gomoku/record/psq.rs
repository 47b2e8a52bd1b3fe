//! Piskvork's `.psq`: a header, a move a line, and then names and codes.

use super::notes::SizeBudget;
use super::tree::{ROOT, Record};
use super::{check_move_count, one_line, opened, point_at, set_player, square_size};
use crate::fault::{excerpt, unreadable_move};
use crate::gomoku::{Board, Move};
use crate::{Cell, Fault, Format, Level, OpenOptions, Opened};

const MAGIC: &str = "Piskvorky";

pub(crate) fn read(text: &str, _: &OpenOptions) -> Option<Result<Opened, Fault>> {
    let start = text.trim_start().get(..MAGIC.len())?;
    start.eq_ignore_ascii_case(MAGIC).then(|| read_game(text))
}

fn read_game(text: &str) -> Result<Opened, Fault> {
    check_move_count(text.lines().count())?;
    let lines = text.lines().map(|line| line.trim().trim_end_matches(',')).zip(1..);
    let mut lines = lines.filter(|(line, _)| !line.is_empty()).peekable();
    let (header, number) = lines.next().unwrap_or_default();
    let size = read_size(header).map_err(|fault| fault.on_line(number))?;

    let (mut record, mut end, mut line_of) = (Record::default(), ROOT, vec![0]);
    let mut has_times = false;
    while let Some((line, number)) = lines.next_if(|(line, _)| looks_like_a_move(line)) {
        let place = |fault: Fault| fault.on_line(number).at_move(line_of.len());
        let (played, time) = read_move(line, size).map_err(place)?;
        has_times |= time != 0;
        end = record.child(end, played);
        line_of.push(number);
    }
    // What is not a move ends the moves. If more follow, it was a damaged one.
    if let Some(&(line, number)) = lines.peek()
        && lines.clone().any(|(later, _)| looks_like_a_move(later))
    {
        return Err(unreadable_move(line, "10,12").on_line(number).at_move(line_of.len()));
    }

    let mut level = Level::new(Board { size, ..Board::default() });
    let mut names = lines.map(|(line, _)| line).filter(|line| is_name(line));
    if let Some((black, white)) = names.next().zip(names.next()) {
        set_player(&mut level, "black", &one_line(black));
        set_player(&mut level, "white", &one_line(white));
    }
    record.store(&mut level, &mut SizeBudget::new(), |id| line_of.get(id as usize).copied())?;
    let dropped = has_times.then(|| fault!("dropped-times", "the moves' times are not kept"));
    Ok(opened(vec![level], Format::Psq, Vec::from_iter(dropped)))
}

fn read_size(header: &str) -> Result<u8, Fault> {
    let sides = header.get(MAGIC.len()..).and_then(|rest| {
        let (width, height) = rest.split(',').next()?.split_once(['x', 'X'])?;
        Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
    });
    let (width, height) = sides.ok_or_else(|| {
        fault!(
            "psq-header",
            "“{found}” gives no board size; it should start like “Piskvorky 15x15”",
            found = excerpt(header)
        )
    })?;
    square_size(width, height)
}

fn is_number(text: &str) -> bool {
    let digits = text.trim().trim_start_matches('-');
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Of the lines that start with a number and a comma, only one like `1,Freestyle15_1` does not.
fn looks_like_a_move(line: &str) -> bool {
    line.split_once(',').is_some_and(|(first, rest)| {
        is_number(first) && !rest.trim_start().starts_with(char::is_alphabetic)
            || rest.contains(',') && rest.rsplit(',').next().is_some_and(is_number)
    })
}

/// Whether a line after the moves is a player's name, and not a code.
pub(super) fn is_name(line: &str) -> bool {
    !line.is_empty() && !line.split(',').next().is_some_and(is_number) && !looks_like_a_move(line)
}

/// A move and its milliseconds.
fn read_move(line: &str, size: u8) -> Result<(Move, i64), Fault> {
    let fields: Option<Vec<i64>> =
        line.splitn(4, ',').map(|field| field.trim().parse().ok()).collect();
    let (x, y, time) = match fields.as_deref() {
        Some(&[x, y]) => (x, y, 0),
        Some(&[x, y, time]) => (x, y, time),
        _ => return Err(unreadable_move(line, "10,12")),
    };
    let from_zero = |number: i64| usize::try_from(number.saturating_sub(1)).unwrap_or(usize::MAX);
    let point = point_at(from_zero(x), from_zero(y), size, &format_args!("{x},{y}"))?;
    Ok((Move::Place(point), time))
}

pub(super) fn write(size: u8, cells: &[Cell], names: Option<&[String; 2]>) -> String {
    let centre = size / 2 + 1;
    let mut text = format!("{MAGIC} {size}x{size}, {centre}:{centre}, 0\n");
    text.extend(cells.iter().map(|cell| format!("{},{},0\n", cell.x + 1, cell.y + 1)));
    text.extend(names.into_iter().flatten().map(|name| format!("{name}\n")));
    text
}
