//! Piskvork's `.psq`: a header, a move a line, and then names and codes.

use super::collection::{EachGame, Losses, Reading};
use super::game::GameRecord;
use super::outcome::{Outcome, WonBy};
use super::rule_names::{rule_to_use, unknown_rule};
use super::tree::NodeId;
use super::{check_move_count, legality, one_line, point_at, square_size};
use crate::fault::{excerpt, unreadable_move};
use crate::gomoku::{Board, Gomoku, Move, Point, Rule, Stone};
use crate::{Cell, Fault, Game, Status};

const MAGIC: &str = "Piskvorky";
/// A spreadsheet may have put one of the others in place of the commas.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The number on the last line of a Gomocup game, such as `1,Freestyle15_1`.
#[derive(Clone, Copy, PartialEq)]
enum ResultCode {
    Unknown,
    Draw,
    /// The number names an engine and not a colour, so only the board says who won.
    Decided,
}

impl ResultCode {
    /// The result of a game that stopped at `end`.
    fn outcome(self, end: &Gomoku) -> Option<Outcome> {
        match (self, Outcome::of(end.status())) {
            (Self::Unknown, _) => None,
            // The referee stops a game early only when the side to move is late, fails or cheats.
            (Self::Decided, None) => Some(Outcome::Win(end.to_move().other(), WonBy::Forfeit)),
            (_, on_board) => on_board.or(Some(Outcome::Draw)),
        }
    }
}

pub(crate) fn read(text: &str, rule: Option<Rule>, each: EachGame<'_>) -> Reading {
    let start = text.trim_start().get(..MAGIC.len())?;
    start.eq_ignore_ascii_case(MAGIC).then(|| read_game(text, rule, each))
}

fn read_game(
    text: &str,
    chosen_rule: Option<Rule>,
    each: EachGame<'_>,
) -> Result<Vec<Fault>, Fault> {
    check_move_count(text.lines().count())?;
    let lines = text.lines().map(|line| line.trim().trim_end_matches(SEPARATORS)).zip(1_u32..);
    let mut lines = lines.filter(|(line, _)| !line.is_empty()).peekable();
    let (header, number) = lines.next().unwrap_or_default();
    let size = read_size(header).map_err(|fault| fault.on_line(number as usize))?;

    let mut game = GameRecord::new(Board { size, ..Board::default() });
    let mut losses = Losses::default();
    let mut end = Some(NodeId::ROOT);
    let mut file_lines = vec![0];
    let mut has_times = false;
    while let Some((line, number)) = lines.next_if(|(line, _)| looks_like_a_move(line)) {
        let place = |fault: Fault| fault.on_line(number as usize).at_move(file_lines.len());
        let [x, y, time] = read_move(line).map_err(place)?;
        has_times |= time != 0;
        match (end, point_from_one(x, y, size)) {
            (Some(parent), Ok(point)) => end = Some(game.tree.add(parent, Move::Place(point))),
            (Some(_), Err(cause)) => {
                losses.branch(place(cause));
                end = None;
            }
            (None, _) => {}
        }
        file_lines.push(number);
    }
    // What is not a move ends the moves. If more follow, it was a damaged one.
    if let Some(&(line, number)) = lines.peek()
        && lines.clone().any(|(later, _)| looks_like_a_move(later))
    {
        let fault = unreadable_move(line, "10,12");
        return Err(fault.on_line(number as usize).at_move(file_lines.len()));
    }

    let footer = lines.map(|(line, _)| line);
    let mut names = footer.clone().filter(|line| is_name(line));
    if let Some((black, white)) = names.next().zip(names.next()) {
        game.set_header("PB", &one_line(black));
        game.set_header("PW", &one_line(white));
    }
    let mut warnings = Vec::new();
    let (code, league) =
        footer.filter_map(read_last_line).last().unwrap_or((ResultCode::Unknown, ""));
    let rule = rule_to_use(chosen_rule, league)?;
    if rule.is_none() && !league.is_empty() {
        warnings.push(unknown_rule(league));
    }
    game.take_rule(rule);
    game.cut_illegal_branches(&mut losses, &file_lines)?;

    // An illegal last move is a forfeit. After an earlier one the file is damaged, and shows no result.
    let line = game.tree.main_line();
    let is_whole = line.len() + 2 >= file_lines.len();
    let outcome_under = |rule| {
        let (end, _) = legality::play_to_end(&game.board.under(rule), &line).ok()?;
        code.outcome(&end).filter(|_| is_whole || end.status() != Status::Playing)
    };
    let outcome = outcome_under(game.board.rule).filter(|&found| {
        rule.is_some() || Rule::ALL.iter().all(|&other| outcome_under(other) == Some(found))
    });
    game.headers.extend(outcome.map(|outcome| ("RE".to_owned(), outcome.to_string())));
    if has_times {
        warnings.push(fault!("dropped-times", "the moves' times are not kept"));
    }
    losses.finish_with(game, each, warnings)
}

fn read_size(header: &str) -> Result<u8, Fault> {
    let sides = header.get(MAGIC.len()..).and_then(|rest| {
        let (width, height) = rest.trim_start().split(SEPARATORS).next()?.split_once(['x', 'X'])?;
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

/// The code and the league's name in a line like `1,Freestyle15_1`.
fn read_last_line(line: &str) -> Option<(ResultCode, &str)> {
    let (code, league) = line.split_once(SEPARATORS)?;
    let code = match code.trim() {
        "-1" => ResultCode::Unknown,
        "0" => ResultCode::Draw,
        "1" | "2" => ResultCode::Decided,
        _ => return None,
    };
    let is_word = league.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
    is_word.then_some((code, league.trim()))
}

/// Whether the line is a move, perhaps a damaged one, and not a name or a code.
fn looks_like_a_move(line: &str) -> bool {
    let Some((first, rest)) = line.trim().trim_end_matches(SEPARATORS).split_once(SEPARATORS)
    else {
        // Numbers with only spaces between them are no one's name.
        return line.trim().contains(' ') && line.split_whitespace().all(is_number);
    };
    let ends_in_time = rest.rsplit_once(SEPARATORS).is_some_and(|(_, time)| is_number(time));
    (is_number(first) || ends_in_time) && read_last_line(line).is_none()
}

/// Whether a line after the moves is a player's name, and not a code.
fn is_name(line: &str) -> bool {
    let first = line.split(SEPARATORS).next().unwrap_or_default();
    !first.is_empty() && !is_number(first) && !looks_like_a_move(line)
}

/// A move's column and row, from 1 at the top left, and its milliseconds.
fn read_move(line: &str) -> Result<[i64; 3], Fault> {
    let separators: &[char] = if line.contains(SEPARATORS) { &SEPARATORS } else { &[' '] };
    let fields: Option<Vec<i64>> =
        line.splitn(4, separators).map(|field| field.trim().parse().ok()).collect();
    match fields.as_deref() {
        Some(&[x, y]) => Ok([x, y, 0]),
        Some(&[x, y, time]) => Ok([x, y, time]),
        _ => Err(unreadable_move(line, "10,12")),
    }
}

fn point_from_one(x: i64, y: i64, size: u8) -> Result<Point, Fault> {
    let from_zero = |number: i64| usize::try_from(number.saturating_sub(1)).unwrap_or(usize::MAX);
    point_at(from_zero(x), from_zero(y), size, &format_args!("{x},{y}"))
}

/// Writes the moves at `cells` with the size, rule and headers of `game`. Gives the headers kept.
pub(super) fn write(
    out: &mut String,
    game: &GameRecord,
    cells: &[Cell],
) -> Result<Vec<&'static str>, Fault> {
    let Board { size, rule, .. } = game.board;
    *out += &format!("{MAGIC} {size}x{size}, 0:0, 0\n");
    out.extend(cells.iter().map(|cell| format!("{},{},0\n", cell.x + 1, cell.y + 1)));

    let mut kept = Vec::new();
    let [black, white] = ["PB", "PW"].map(|name| one_line(game.header(name)));
    if [&black, &white].iter().all(|name| is_name(name) && !name.ends_with(SEPARATORS)) {
        *out += &format!("{black}\n{white}\n");
        kept.extend(["PB", "PW"]);
    }
    // The line that holds the result must name a rule too.
    if game.is_rule_unknown {
        return Ok(kept);
    }
    // A result is written only if it would be read back as the same one.
    let points = cells.iter().filter_map(|&cell| Point::at_cell(cell, size));
    let line: Vec<Move> = points.map(Move::Place).collect();
    let (end, _) = legality::play_to_end(&Board { size, rule, ..Board::default() }, &line)?;
    let is_read_from = |code: ResultCode| code.outcome(&end) == game.outcome();
    let code = match game.outcome().map(Outcome::winner) {
        Some(None) if is_read_from(ResultCode::Draw) => 0,
        Some(Some(Stone::Black)) if is_read_from(ResultCode::Decided) => 1,
        Some(Some(Stone::White)) if is_read_from(ResultCode::Decided) => 2,
        _ => -1,
    };
    if code >= 0 {
        kept.push("RE");
    }
    let (initial, rest) = rule.name().split_at(1);
    *out += &format!("-1\n{code},{}{rest}\n", initial.to_uppercase());
    Ok(kept)
}
