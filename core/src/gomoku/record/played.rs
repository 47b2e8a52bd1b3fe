//! Telling the moves of a played game from the analysis that was added to it.

use super::game::GameRecord;
use super::tree::NodeId;
use crate::gomoku::Move;

/// The header that says how many moves of the main line were played.
pub(super) const PLAYED: &str = "PLAYED";

impl GameRecord {
    /// The game's own moves, if this is a played game. No edit changes them, or its result.
    pub fn played_moves(&self) -> Option<Vec<Move>> {
        let count = self.header(PLAYED).parse().ok()?;
        let mut moves = self.tree.main_line();
        moves.truncate(count);
        Some(moves)
    }

    /// The moves of a played game, or else the main line.
    pub fn game_moves(&self) -> Vec<Move> {
        self.played_moves().unwrap_or_else(|| self.tree.main_line())
    }

    /// Whether `line` is empty or the start of a played game.
    pub fn is_played(&self, line: &[Move]) -> bool {
        self.played_moves().unwrap_or_default().starts_with(line)
    }

    /// Takes the main line for a played game if the record has a result or names both players.
    pub fn mark_if_played(&mut self) {
        let has = |name| !self.header(name).is_empty();
        if !has(PLAYED) && self.tree.has_moves() && (has("RE") || has("PB") && has("PW")) {
            self.set_header(PLAYED, &self.tree.main_line().len().to_string());
        }
    }

    /// Makes it a plain tree, in which anything can be changed.
    pub fn unmark_played(&mut self) {
        self.set_header(PLAYED, "");
    }

    /// Brings a played game up to date with `game`, and keeps the notes and variations.
    pub fn update_game(&mut self, game: &Self) {
        let moves = game.tree.main_line();
        let (earlier, result) = (self.game_moves(), self.header("RE").to_owned());
        if earlier == moves && result == game.header("RE") && self.played_moves().is_some() {
            return;
        }
        // A game that was taken back and ended another way keeps its first ending as a variation.
        if let Some(end) = self.tree.find(&earlier).filter(|_| !result.is_empty()) {
            self.tree.append_comment(end, &result);
        }
        self.tree.merge(NodeId::ROOT, &game.tree);
        let end = self.tree.add_line(NodeId::ROOT, &moves);
        self.tree.promote(end);
        self.headers.remove("RE");
        self.headers.extend(game.headers.clone());
        self.set_header(PLAYED, &moves.len().to_string());
    }
}
