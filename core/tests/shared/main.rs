//! What holds for every game: the rules, history, packs and the levels that ship.
#![cfg(test)]

mod conformance;
mod packs;
mod real_files;
mod record_edits;
mod released_levels;
mod rules;
mod series;
mod session;
mod sharing;
mod shipped;
mod write_then_read;

use glassbox_core::{Fault, Level, OpenOptions, Pack, Replay};

const CLASSIC: &str = include_str!("../../../levels/classic.glassbox");

fn open(text: &str) -> Result<Pack, Fault> {
    glassbox_core::open(text.as_bytes(), &OpenOptions::default()).map(|opened| opened.pack)
}

fn pack_text(game: &str, board: &str) -> String {
    format!(r#"{{"glassbox": 1, "levels": [{{"game": "{game}", "board": {board}}}]}}"#)
}

fn level(game: &str, board: &str) -> Level {
    open(&pack_text(game, board)).unwrap().levels.remove(0)
}

fn replay(level: &Level, moves: &str) -> Replay {
    level.replay(moves, 0).unwrap()
}
