//! The registry of games. Nothing else outside a game's folder knows which game it holds.

mod garden;
pub(crate) mod gomoku;
mod tilt;
mod triples;

use egui::{Painter, Rect};
use glassbox_core::{Board, Fault, Level};

use crate::game_ui::GameEntry;
use crate::game_ui::session::SessionPanel;
use crate::ui::services::Services;

pub(crate) static GAMES: &[GameEntry] =
    &[garden::ENTRY, tilt::ENTRY, gomoku::ENTRY, triples::ENTRY];

pub(crate) fn of(board: &Board) -> &'static GameEntry {
    named(board.game()).unwrap_or(&GAMES[0])
}

pub(crate) fn named(name: &str) -> Option<&'static GameEntry> {
    GAMES.iter().find(|game| game.name == name)
}

pub(crate) fn thumbnail(painter: &Painter, rect: Rect, board: &Board) {
    (of(board).thumbnail)(&painter.with_clip_rect(rect.expand(2.0)), rect, board);
}

pub(crate) fn is_record(level: &Level) -> bool {
    of(&level.board).records.as_ref().is_some_and(|records| (records.is_record)(level))
}

/// Sets a level up for play.
pub(crate) fn open_panel(level: Level, services: &Services) -> Result<SessionPanel, Fault> {
    SessionPanel::open(of(&level.board), level, services)
}
