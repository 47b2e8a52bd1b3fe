//! PlayOK's games: PGN tags, then numbered pairs of moves and a result.

use base64::Engine as _;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

use super::collection::{EachGame, Reading};
use super::game::GameRecord;
use super::game_list::{game_of, hand_over, split_date};
use crate::Fault;
use crate::gomoku::Rule;
use crate::gomoku::board::checked_size;
use crate::syntax::text::decode;

/// In a link, the whole record follows this in Base64.
const LINK_MARK: &str = "playok.com/p/?g=gm.";
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];
/// A choice of colour, and a turn without a move.
const SWAPS: [&str; 3] = ["white", "black", "--"];

fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().strip_prefix('[')?.strip_suffix("\"]")?.split_once('"')?;
    let is_name =
        name.trim().bytes().all(|byte| byte.is_ascii_alphabetic()) && name.ends_with([' ', '\t']);
    (is_name && !name.trim().is_empty()).then_some((name.trim(), value))
}

/// Each game as a piece of the text. One starts at a tag that follows moves, or at a tag's second use.
fn games(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = tag(text.trim_start().lines().next()?).map(|tag| tag.0);
        let (mut length, mut has_moves, mut has_tags) = (0, false, false);
        for line in text.split_inclusive('\n') {
            match tag(line) {
                Some((name, _)) if has_moves || has_tags && Some(name) == first => break,
                Some(_) => has_tags = true,
                None => has_moves |= !line.trim().is_empty(),
            }
            length += line.len();
        }
        let game;
        (game, text) = text.split_at(length);
        Some(game)
    })
}

pub(crate) fn read(text: &str, rule: Option<Rule>, each: EachGame<'_>) -> Reading {
    let first_line = text.trim_start().lines().next()?;
    if let Some((_, packed)) = first_line.split_once(LINK_MARK) {
        let packed =
            packed.split(['#', '&', '=', '%']).next()?.trim().replace('+', "-").replace('/', "_");
        return read(&decode(&BASE64_URL_SAFE_NO_PAD.decode(packed).ok()?), rule, each);
    }
    tag(first_line)?;
    Some(hand_over(games(text).count(), games(text).map(|game| read_game(game, rule)), each))
}

fn read_game(text: &str, rule: Option<Rule>) -> Result<GameRecord, Fault> {
    let value = |wanted: &str| {
        let mut tags = text.lines().filter_map(tag);
        tags.find(|(name, value)| name.eq_ignore_ascii_case(wanted) && *value != "?")
            .map_or("", |tag| tag.1)
    };
    let size = value("GameType").split(',').nth(1).and_then(|size| size.trim().parse().ok());
    let words = text.lines().filter(|line| tag(line).is_none()).flat_map(str::split_whitespace);
    let turns = words.clone().filter_map(|word| word.rsplit('.').next());
    let turns = turns.filter(|word| !word.is_empty() && !RESULTS.contains(word));
    let stones =
        turns.enumerate().filter(|(_, word)| !SWAPS.iter().any(|it| it.eq_ignore_ascii_case(word)));
    // The tags and the result name the seats, which take turns. A swap gives Black to the second seat.
    let last = stones.clone().enumerate().last();
    let is_swapped = last.is_some_and(|(stone, (turn, _))| stone % 2 != turn % 2);
    let [black, white] =
        if is_swapped { ["White", "Black"] } else { ["Black", "White"] }.map(value);
    let result = match (
        words.last().filter(|word| RESULTS.contains(word)).unwrap_or(value("Result")),
        is_swapped,
    ) {
        ("1-0", false) | ("0-1", true) => "B+",
        ("0-1", false) | ("1-0", true) => "W+",
        ("1/2-1/2", _) => "Draw",
        _ => "",
    };
    let date = split_date(value("Date")).0;
    let headers = [
        ("PB", black),
        ("PW", white),
        ("RE", result),
        ("DT", &date),
        ("EV", value("Event")),
        ("PC", value("Site")),
    ];
    game_of(checked_size(size.unwrap_or(15))?, rule, stones.map(|(_, word)| word.parse()), &headers)
}
