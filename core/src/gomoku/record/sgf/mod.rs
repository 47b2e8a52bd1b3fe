//! The Smart Game Format, as Gomoku programs really write it.

mod game;
mod tokens;
mod write;

use encoding_rs::Encoding;
use game::{FileState, GameReader};
use tokens::{Token, Tokens};
pub(super) use write::write;

use super::collection::{EachGame, Reading};
use super::tree::Mark;
use super::{check_depth, check_game_count, check_move_count};
use crate::Fault;
use crate::gomoku::Rule;

/// The longest name of a property.
const NAME_LETTERS: usize = 32;

/// Properties about the file and its display, whose loss is not worth a warning.
const HOUSEKEEPING: &[&str] = &["AP", "CA", "FF", "FG", "PM", "ST", "SZ"];

/// Properties that say what is on the board.
const BOARD_PROPERTIES: &[&str] = &["B", "W", "AB", "AW", "AE", "PL", "GM"];

/// Glassbox's own property for what only RenLib has: `[start]`, `[heading:LINES]` and `[encoding:NAME]`.
const RENLIB: &str = "LIB";

const MARKS: [(&str, Mark); 4] =
    [("TR", Mark::Triangle), ("CR", Mark::Circle), ("SQ", Mark::Square), ("MA", Mark::Cross)];

/// Whether the property is about one position, as comments, labels and marks are.
fn is_annotation(name: &str) -> bool {
    matches!(name, "C" | "N" | "LB" | RENLIB) || MARKS.iter().any(|&(mark, _)| mark == name)
}

/// Whether a header can be written under `name` and read again as one.
pub(super) fn is_header(name: &str) -> bool {
    name.len() <= NAME_LETTERS
        && name.starts_with(|first: char| first.is_ascii_uppercase())
        && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit())
        && !is_annotation(name)
        && !HOUSEKEEPING.contains(&name)
        && !BOARD_PROPERTIES.contains(&name)
}

/// Whether `bytes` start with a game: a bracket, and then a node or a property.
fn starts_a_game(bytes: &[u8]) -> bool {
    let Some(inside) = bytes.trim_ascii_start().strip_prefix(b"(") else { return false };
    let inside = inside.trim_ascii_start();
    let name = inside.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    inside.starts_with(b";") || (name > 0 && inside[name..].starts_with(b"["))
}

/// The encoding that an SGF file's first `CA` declares, which is often untrue.
pub(crate) fn charset(bytes: &[u8]) -> Option<&'static Encoding> {
    const HEADER_BYTES: usize = 4 << 10;
    let at = bytes.windows(3).take(HEADER_BYTES).position(|it| it.eq_ignore_ascii_case(b"CA["))?;
    Encoding::for_label(bytes[at + 3..].split(|&byte| byte == b']').next()?)
}

pub(crate) fn read(text: &str, rule: Option<Rule>, each: EachGame<'_>) -> Reading {
    starts_a_game(text.as_bytes()).then(|| read_collection(text, rule, each))
}

/// Reads a record from a mail or a web page, which has some lines of prose before it.
pub(crate) fn read_in_prose(text: &str, rule: Option<Rule>, each: EachGame<'_>) -> Reading {
    text.contains("\n(;").then(|| read_collection(text, rule, each))
}

/// Where a game starts, and its `SZ`, which may come after the first points.
struct Outline<'a> {
    tokens: Tokens<'a>,
    size: Option<&'a str>,
}

/// Checks the syntax and the limits, before anything is built.
fn outline(text: &str) -> Result<Vec<Outline<'_>>, Fault> {
    let (mut games, mut moves) = (Vec::new(), 0);
    let mut tokens = Tokens::new(text);
    while tokens.skip_to_game() {
        let mut game = Outline { tokens: tokens.clone(), size: None };
        while let Some(token) = tokens.next()? {
            match token {
                Token::Open => check_depth(tokens.depth() - 1).map_err(|f| tokens.place(f))?,
                Token::Property(name, _) if matches!(&*name, "B" | "W") => {
                    moves += 1;
                    check_move_count(moves)?;
                }
                Token::Property(name, value) if name == "SZ" => {
                    game.size.get_or_insert(value);
                }
                _ => {}
            }
        }
        games.push(game);
        check_game_count(games.len())?;
    }
    tokens.finish()?;
    Ok(games)
}

fn read_collection(
    text: &str,
    rule: Option<Rule>,
    each: EachGame<'_>,
) -> Result<Vec<Fault>, Fault> {
    let outlines = outline(text)?;
    let is_collection = outlines.len() > 1;
    let mut file = FileState::new(rule);
    for (outline, number) in outlines.into_iter().zip(1..) {
        file.losses.game_number = is_collection.then_some(number);
        let game = GameReader::read(outline.tokens, outline.size, &mut file);
        file.check_limits()?;
        match game.map(|game| file.losses.keep(game, each)) {
            Ok(flow) if flow.is_break() => break,
            Ok(_) => {}
            Err(cause) => file.losses.game(cause),
        }
    }
    let remarks = file.remarks();
    file.losses.finish(remarks)
}
