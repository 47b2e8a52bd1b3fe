//! Prints a pack of proven puzzles from the engine's games against itself, each with its theme as
//! its chapter and its game's seed as its id. The campaign is picked from such packs.
//!
//! `cargo run -p glassbox-core --example gomoku_puzzles -- RULE FIRST_SEED GAMES`

use std::error::Error;

use glassbox_core::gomoku::training::{Theme, campaign_puzzles};
use glassbox_core::gomoku::{Gomoku, Rule};
use glassbox_core::{Game, Pack};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [rule, first, games] = &arguments[..] else {
        return Err("usage: gomoku_puzzles RULE FIRST_SEED GAMES".into());
    };
    let rule = *Rule::ALL.iter().find(|known| known.name() == rule).ok_or("unknown rule")?;
    let mut levels = Vec::new();
    for seed in (first.parse::<u64>()?..).take(games.parse()?) {
        for (mut level, number) in
            campaign_puzzles(rule, seed)?.into_iter().map(glassbox_core::Level::from).zip(1..)
        {
            let board = Gomoku::board_in(&level.board).ok_or("not Gomoku")?;
            let solution = Gomoku::parse_moves(level.solution.as_deref().unwrap_or_default())?;
            level.set_chapter(&format!("{:?}", Theme::of(board, &solution)?));
            level.id = Some(format!("{seed}-{number}"));
            levels.push(level);
        }
    }
    print!("{}", Pack::of(levels).to_text());
    Ok(())
}
