//! The Smart Game Format, as Gomoku programs really write it.

mod game;
mod tokens;
mod write;

use encoding_rs::{Encoding, UTF_8};

pub(super) use write::write;

use super::notes::SizeBudget;
use super::{check_depth, check_move_count, encoding, opened};
use crate::{Fault, Format, OpenOptions, Opened, limits};
use game::{GameReader, Remarks};
use tokens::{Token, Tokens};

/// The level's field that keeps [`HEADERS`].
pub(super) const HEADERS_FIELD: &str = "headers";

/// Facts about a game that a level has no field of its own for, such as the event and the date.
const HEADERS: &[&str] =
    &["AN", "BR", "BT", "CP", "DT", "EV", "ON", "OT", "PC", "RO", "SO", "TM", "WR", "WT"];

/// Whether `bytes` start with a game: a bracket, and then a node or a property.
fn starts_a_game(bytes: &[u8]) -> bool {
    let Some(inside) = bytes.trim_ascii_start().strip_prefix(b"(") else { return false };
    let inside = inside.trim_ascii_start();
    let name = inside.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    inside.starts_with(b";") || (name > 0 && inside[name..].starts_with(b"["))
}

pub(crate) fn read(text: &str, _: &OpenOptions) -> Option<Result<Opened, Fault>> {
    starts_a_game(text.as_bytes()).then(|| read_collection(text))
}

/// Reads a record from a mail or a web page, which has some lines of prose before it.
pub(crate) fn read_in_prose(text: &str, _: &OpenOptions) -> Option<Result<Opened, Fault>> {
    text.contains("\n(;").then(|| read_collection(text))
}

/// Reads SGF that is not Unicode. `CA` is believed only where the bytes fit it.
pub(crate) fn read_legacy(bytes: &[u8], _: &OpenOptions) -> Option<Result<Opened, Fault>> {
    if !starts_a_game(bytes) || str::from_utf8(bytes).is_ok() {
        return None;
    }
    let label = bytes.windows(3).position(|window| window.eq_ignore_ascii_case(b"CA["));
    let label = label.and_then(|start| bytes[start + 3..].split(|&byte| byte == b']').next());
    let declared = label.and_then(Encoding::for_label);
    let text = declared
        .filter(|&declared| declared != UTF_8 && declared.is_ascii_compatible())
        .and_then(|declared| declared.decode_without_bom_handling_and_without_replacement(bytes))
        .unwrap_or_else(|| encoding::guess(bytes).decode_without_bom_handling(bytes).0);
    Some(read_collection(&text))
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
        limits::check_level_count(games.len())?;
    }
    tokens.finish()?;
    Ok(games)
}

fn read_collection(text: &str) -> Result<Opened, Fault> {
    let games = outline(text)?;
    let is_collection = games.len() > 1;
    let (mut room, mut remarks) = (SizeBudget::new(), Remarks::default());
    let levels = games.into_iter().zip(1..).map(|(game, number)| {
        GameReader::read(game.tokens, game.size, &mut room, &mut remarks)
            .map_err(|fault| if is_collection { fault.in_level(number) } else { fault })
    });
    let levels = levels.collect::<Result<_, _>>()?;
    Ok(opened(levels, Format::Sgf, remarks.warnings()))
}
