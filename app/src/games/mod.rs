//! The registry of games. Nothing else outside a game's folder knows which game it holds.

pub(crate) mod garden;
pub(crate) mod gomoku;
pub(crate) mod tilt;
pub(crate) mod triples;
mod view;

use egui::{Painter, Rect};
use glassbox_core::{Board, Fault, Level};
pub(crate) use view::{BoardOf, MoveOf, Reaction, Scene, Thinker, View};

use crate::art::Sprite;
use crate::edit::Workshop;
use crate::play::{Offer, Table};

/// All that the shell needs of one game.
pub(crate) struct Kind {
    /// As in files. Its texts' keys start with it.
    pub(crate) name: &'static str,
    pub(crate) icon: Sprite,
    pub(crate) campaign: &'static str,
    /// The games that it can make up.
    pub(crate) offers: &'static [Offer],
    pub(crate) workshop: Workshop,
    /// How its lessons are drawn.
    pub(crate) illustrator: &'static dyn crate::teach::Illustrator,
    /// Draws any board of this game, valid or not.
    thumbnail: fn(&Painter, Rect, &Board),
    seat: fn(Level) -> Result<Box<dyn Table>, Fault>,
}

pub(crate) static KINDS: [Kind; 4] = [garden::KIND, tilt::KIND, gomoku::KIND, triples::KIND];

impl Kind {
    pub(crate) fn of(board: &Board) -> &'static Self {
        Self::named(board.game()).unwrap_or(&KINDS[0])
    }

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        KINDS.iter().find(|kind| kind.name == name)
    }

    pub(crate) fn title(&self) -> String {
        self.text("name")
    }

    pub(crate) fn text(&self, part: &str) -> String {
        crate::words::get(&format!("{}-{part}", self.name))
    }
}

pub(crate) fn thumbnail(painter: &Painter, rect: Rect, board: &Board) {
    (Kind::of(board).thumbnail)(&painter.with_clip_rect(rect.expand(2.0)), rect, board);
}

/// Sets a level up for play.
pub(crate) fn seat(level: Level) -> Result<Box<dyn Table>, Fault> {
    (Kind::of(&level.board).seat)(level)
}
