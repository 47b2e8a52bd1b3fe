//! What the formats that list bare games share: a game from its moves, and a file from its games.

use super::collection::{EachGame, Losses};
use super::game::GameRecord;
use super::tree::NodeId;
use super::{check_game_count, check_move_count, one_line};
use crate::Fault;
use crate::gomoku::{Board, Move, Rule};

/// A game of `moves` on an empty board. Its `headers` are tidied, and the empty ones dropped.
pub(super) fn game_of(
    size: u8,
    rule: Option<Rule>,
    moves: impl Iterator<Item = Result<Move, Fault>>,
    headers: &[(&str, &str)],
) -> Result<GameRecord, Fault> {
    let mut game = GameRecord::new(Board { size, ..Board::default() });
    game.take_rule(rule);
    let mut end = NodeId::ROOT;
    for (played, number) in moves.zip(1..) {
        check_move_count(number)?;
        end = game.tree.add(end, played.map_err(|fault| fault.at_move(number))?);
    }
    if end == NodeId::ROOT {
        return Err(fault!("game-without-moves", "the game has no moves"));
    }
    headers.iter().for_each(|(name, text)| game.set_header(name, &one_line(text)));
    Ok(game)
}

/// Hands over the `count` games of a file. One that cannot be read costs only itself.
pub(super) fn hand_over(
    count: usize,
    games: impl Iterator<Item = Result<GameRecord, Fault>>,
    each: EachGame<'_>,
) -> Result<Vec<Fault>, Fault> {
    check_game_count(count)?;
    let (mut losses, mut moves) = (Losses::default(), 0);
    for (game, number) in games.zip(1..) {
        losses.game_number = (count > 1).then_some(number);
        let game =
            game.and_then(|mut game| game.cut_illegal_branches(&mut losses, &[]).map(|()| game));
        moves += game.as_ref().map_or(0, |game| game.tree.walk().count());
        check_move_count(moves)?;
        match game.map(|game| losses.keep(game, each)) {
            Ok(flow) if flow.is_break() => break,
            Ok(_) => {}
            Err(cause) => losses.game(cause),
        }
    }
    losses.finish(None)
}

/// The date that `text` starts with, as SGF writes it, and the rest of `text`.
pub(super) fn split_date(text: &str) -> (String, &str) {
    let text = text.trim();
    let end = text.find(|c: char| !c.is_ascii_digit() && !"-./?".contains(c)).unwrap_or(text.len());
    let mut parts = text[..end].split(['-', '.', '/']).map_while(|part| part.parse::<u16>().ok());
    let Some(year) = parts.next().filter(|&year| year >= 1000) else {
        return (String::new(), text);
    };
    let rest = parts.take(2).take_while(|&part| part > 0).map(|part| format!("-{part:02}"));
    (rest.fold(year.to_string(), |date, part| date + &part), &text[end..])
}
