//! The record of China's computer games competitions: `{[C5][black][white][result][date place][event];B(H,8);W(I,9)}`.

use super::collection::{EachGame, Reading};
use super::game::GameRecord;
use super::game_list::{game_of, hand_over, split_date};
use crate::Fault;
use crate::fault::unreadable_move;
use crate::gomoku::{Move, Rule};

const SIZE: u8 = 15;

pub(crate) fn read(text: &str, rule: Option<Rule>, each: EachGame<'_>) -> Reading {
    let start = text.trim_start().strip_prefix('{')?.trim_start().get(.."[C5]".len())?;
    let games = || text.split('{').skip(1);
    let records = games().map(|game| read_game(game, rule));
    start.eq_ignore_ascii_case("[C5]").then(|| hand_over(games().count(), records, each))
}

fn read_game(text: &str, rule: Option<Rule>) -> Result<GameRecord, Fault> {
    let game = text.split('}').next().unwrap_or_default();
    // A grade such as `MARK[1]` can follow a move, so the head ends at the first bracket before a semicolon.
    let first_move = game
        .match_indices(']')
        .map(|(at, _)| at + 1)
        .find(|&at| game[at..].trim_start().starts_with([';', '；']));
    let (head, body) = game.split_at(first_move.unwrap_or(game.len()));
    let fields: Vec<&str> =
        head.split(']').take(6).map(|it| it.split_once('[').map_or("", |it| it.1)).collect();
    let field = |index: usize| fields.get(index).copied().unwrap_or_default();
    let result = match field(3).trim() {
        "先手胜" | "先手勝" => "B+",
        "后手胜" | "後手勝" => "W+",
        "平局" | "和棋" | "和局" => "Draw",
        _ => "",
    };
    let (date, place) = split_date(field(4));
    let place = place.trim_start_matches(|c: char| c.is_ascii_digit() || " :".contains(c));
    let headers = [
        ("PB", field(1)),
        ("PW", field(2)),
        ("RE", result),
        ("DT", &date),
        ("PC", place),
        ("EV", field(5)),
    ];
    let words = body.split([';', '；']).map(str::trim).filter(|word| !word.is_empty());
    let moves = words.zip(['B', 'W'].into_iter().cycle()).map(|(word, side)| read_move(word, side));
    game_of(SIZE, rule, moves, &headers)
}

fn read_move(word: &str, side: char) -> Result<Move, Fault> {
    let unreadable = || unreadable_move(word, &format!("{side}(H,8)"));
    let point = word.strip_prefix([side, side.to_ascii_lowercase()]).ok_or_else(unreadable)?;
    let point = point.split([')', '）']).next().unwrap_or_default();
    point.replace(|c: char| !c.is_ascii_alphanumeric(), "").parse().map_err(|_| unreadable())
}
