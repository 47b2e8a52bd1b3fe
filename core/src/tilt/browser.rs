//! The browser Tilt's levels: JavaScript or JSON objects with `colorStr`, `colorVal` and `data`.

use super::board::parse_colour;
use super::{Board, Square};
use crate::fault::excerpt;
use crate::import::text::contains_word;
use crate::pack::{Fields, missing};
use crate::{Fault, Format, Level, OpenOptions, Opened, Pack, Side, grid, limits};

const KEYS: [&str; 2] = ["colorVal", "colorStr"];
/// The parser recurses, so depth is checked before it runs. A level itself nests three deep.
const DEPTH: usize = 32;
/// Many times what the largest board needs, however it is indented.
const LEVEL_BYTES: usize = 2 << 20;

pub(crate) fn read_browser(text: &str, _: &OpenOptions) -> Option<Result<Opened, Fault>> {
    if !KEYS.iter().any(|key| contains_word(text, key)) {
        return None;
    }
    match find_levels(text) {
        Ok(spans) if spans.is_empty() => None,
        spans => Some(spans.and_then(|spans| read_levels(text, &spans))),
    }
}

/// The start and end of each object that has one of the `KEYS`, among any other script.
fn find_levels(text: &str) -> Result<Vec<(usize, usize)>, Fault> {
    let is_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    // Each open bracket's place, and whether it began a level.
    let mut open: Vec<(usize, bool)> = Vec::new();
    let (mut spans, mut at, mut after_key) = (Vec::new(), 0, false);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let through = |end: &str| rest[2..].find(end).map_or(rest.len(), |at| at + 2 + end.len());
        let (length, is_blank) = match first {
            '/' if rest.starts_with("//") => (through("\n"), true),
            '/' if rest.starts_with("/*") => (through("*/"), true),
            '"' | '\'' => (string_length(rest, first), false),
            _ if is_name(first) => (rest.find(|it| !is_name(it)).unwrap_or(rest.len()), false),
            _ => (first.len_utf8(), first.is_whitespace()),
        };
        match (first, open.last_mut()) {
            (':', Some((_, is_level))) if after_key => *is_level = true,
            ('{' | '[', _) => open.push((at, false)),
            ('}' | ']', _) => {
                spans.extend(open.pop().filter(|it| it.1).map(|(start, _)| (start, at + 1)));
                limits::check_level_count(spans.len())?;
            }
            _ => {}
        }
        if open.len() > DEPTH {
            return Err(too_deep().on_line(line_at(text, at)));
        }
        if !is_blank {
            let word = rest[..length].trim_matches(['"', '\'']);
            after_key = KEYS.iter().any(|key| key.eq_ignore_ascii_case(word));
        }
        at += length;
    }
    // The parser says best what is wrong with a level that never closes.
    spans.extend(open.iter().find(|it| it.1).map(|&(start, _)| (start, text.len())));
    Ok(spans)
}

fn too_deep() -> Fault {
    fault!("tilt-too-deep", "brackets nest deeper than the limit of {limit}", limit = DEPTH)
}

/// A string ends with its line at the latest, so a stray apostrophe hides little.
fn string_length(text: &str, quote: char) -> usize {
    let mut escaped = false;
    let end = text[1..].find(|letter| {
        let ends = !escaped && (letter == quote || letter == '\n');
        escaped = !escaped && letter == '\\';
        ends
    });
    end.map_or(text.len(), |at| at + 2)
}

fn line_at(text: &str, at: usize) -> usize {
    1 + text[..at].matches('\n').count()
}

fn read_levels(text: &str, spans: &[(usize, usize)]) -> Result<Opened, Fault> {
    let mut opened = Opened::new(Pack::default(), Format::BrowserTilt);
    for (&(start, end), number) in spans.iter().zip(1..) {
        let mut warnings = Vec::new();
        let board = parse(&text[start..end]).and_then(|fields| read_board(fields, &mut warnings));
        let board = board.map_err(|fault| {
            let line = line_at(text, start) + fault.line().map_or(0, |line| line - 1);
            fault.on_line(line).in_level(number)
        })?;
        opened.pack.levels.push(Level::new(board));
        opened.warnings.extend(warnings.into_iter().map(|warning| warning.in_level(number)));
    }
    Ok(opened)
}

fn parse(object: &str) -> Result<Fields, Fault> {
    if object.len() > LEVEL_BYTES {
        return Err(fault!(
            "tilt-level-too-long",
            "the level is too long for a board within the limit of {limit}×{limit}",
            limit = limits::TILT_SIDE
        ));
    }
    // JavaScript ends lines in more ways than `find_levels` does, so a comment could hide brackets.
    let object = object.replace(['\r', '\u{2028}', '\u{2029}'], " ");
    let value = json5::from_str(&object).map_err(|error| {
        let cause = error.code().map_or_else(|| excerpt(&error.to_string()), |it| it.to_string());
        fault!("tilt-syntax", "the level is not a plain JavaScript object: {cause}", cause = cause)
            .on_line(error.position().map_or(1, |position| position.line + 1))
    })?;
    Fields::of("level", value)
}

fn read_board(mut fields: Fields, warnings: &mut Vec<Fault>) -> Result<Board, Fault> {
    let names: Vec<String> = fields.take_list("colorStr", Some)?.unwrap_or_default();
    let walls: [Option<u16>; 4] = fields.need("colorVal")?;
    let data: Vec<Vec<u16>> = fields.take_list("data", Some)?.ok_or_else(|| missing("data"))?;
    let (width, height) = grid::extent(&data);
    limits::check_grid(width, height, limits::TILT_SIDE)?;

    // Colours keep their numbers unless one is past 4.
    let mut numbers: Vec<u16> = walls.into_iter().flatten().filter(|&it| it != 0).collect();
    numbers.sort_unstable();
    numbers.dedup();
    if let Some(&highest @ ..=4) = numbers.last() {
        numbers = (1..=highest).collect();
    }
    let colour = |number: u16| {
        let place = numbers.iter().position(|&other| other == number)?;
        walls.contains(&Some(number)).then_some(place as u8 + 1)
    };
    let square = |&number: &u16| match number {
        0 => Square::Empty,
        _ => colour(number).map_or(Square::Stone, Square::Block),
    };
    let rows = data.iter().map(|row| row.iter().map(square).collect()).collect();
    let mut board = Board { rows, ..Board::default() };
    for (side, wall) in [Side::Up, Side::Down, Side::Left, Side::Right].into_iter().zip(walls) {
        board.walls[side as usize] = wall.and_then(colour);
    }
    for (name, colour) in numbers.iter().map_while(|&it| names.get(usize::from(it))).zip(1..) {
        board.palette.push(parse_colour(name).unwrap_or_else(|| {
            warnings.push(fault!(
                "tilt-colour-name",
                "“{name}” is not a colour like #rrggbb, so a built-in one takes its place",
                name = excerpt(name)
            ));
            board.rgb(colour)
        }));
    }
    Ok(board)
}
