//! Gomoku in the window.

mod craft;
mod lesson;
mod move_list;
pub(crate) mod paint;
mod players;
mod review;
mod view;

use glassbox_core::gomoku::{Board, Gomoku, Rule, Stone};
use glassbox_core::{Game, Level, limits};
use players::Players;

use super::Kind;
use crate::art::Sprite;
use crate::edit::Workshop;
use crate::play::{Knob, Offer, Order, Sitting};

const RULE: Knob = Knob::choice("rule", &["rule-freestyle", "rule-standard", "rule-renju"], 0);
const SIZE: Knob = Knob::slider(
    "size",
    *limits::GOMOKU_SIDE.start() as u32,
    *limits::GOMOKU_SIDE.end() as u32,
    15,
);
const STRENGTHS: &[&str] =
    &["strength-1", "strength-2", "strength-3", "strength-4", "strength-5", "strength-6"];

const COMPUTER: Offer = Offer {
    name: "computer",
    knobs: &[
        Knob::choice("opponent", STRENGTHS, 1),
        Knob::choice("colour", &["stone-black", "stone-white"], 0),
        RULE,
        SIZE,
    ],
    rounds: None,
    make: |order, _| {
        let computer = strength(order, "opponent");
        Ok(if order.get("colour") == Some(0) {
            new_game(order, None, computer)
        } else {
            new_game(order, computer, None)
        })
    },
};
const TWO_PLAYERS: Offer = Offer {
    name: "two-players",
    knobs: &[RULE, SIZE],
    rounds: None,
    make: |order, _| Ok(new_game(order, None, None)),
};
const WATCH: Offer = Offer {
    name: "watch",
    knobs: &[Knob::choice("black", STRENGTHS, 3), Knob::choice("white", STRENGTHS, 3), RULE, SIZE],
    rounds: None,
    make: |order, _| Ok(new_game(order, strength(order, "black"), strength(order, "white"))),
};

pub(super) const KIND: Kind = Kind {
    name: Gomoku::NAME,
    icon: Sprite::WHITE_STONE,
    campaign: include_str!("../../../../levels/gomoku.glassbox"),
    offers: &[COMPUTER, TWO_PLAYERS, WATCH, Offer::DAILY, Offer::ENDLESS],
    workshop: Workshop::of::<craft::GomokuCraft>(),
    illustrator: &lesson::GomokuIllustrator,
    thumbnail: |painter, rect, board| {
        Gomoku::board_in(board).into_iter().for_each(|board| paint::thumbnail(painter, rect, board))
    },
    seat: |level| {
        if review::is_for_review(&level) {
            review::Review::seat(level)
        } else {
            Sitting::<view::GomokuView>::seat(level)
        }
    },
};

fn side_name(stone: Stone) -> String {
    crate::words::get(&format!("stone-{}", stone.name()))
}

fn strength(order: &Order, knob: &str) -> Option<u8> {
    order.get(knob).map(|index| index as u8 + 1)
}

fn new_game(order: &Order, black: Option<u8>, white: Option<u8>) -> Level {
    let mut board = Board::default();
    board.rule = order
        .get("rule")
        .and_then(|index| Rule::ALL.get(index as usize))
        .copied()
        .unwrap_or_default();
    board.size = order.get("size").map_or(board.size, |size| size as u8);
    let mut level = Level::new(board);
    Players { black, white }.add_to(&mut level);
    level
}
