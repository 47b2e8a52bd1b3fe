//! A game's editor with its type taken away, for the registry of games.

use egui::{Painter, Rect};
use glassbox_core::{Board, Catalogued, Fault, Game, Level, Spot};

use super::canvas::{Canvas, GameCanvas};
use super::interface::{GameEditor, Importer};
use super::marks::Mark;

pub(crate) struct EditorEntry {
    pub(crate) blank: fn() -> Board,
    pub(crate) canvas: fn() -> Box<dyn Canvas>,
    /// Draws a board small, with marks on it.
    pub(crate) picture: fn(&Painter, Rect, &Board, &[Mark]),
    /// The parts of the board to mark for a problem.
    pub(crate) problem_spots: fn(&Fault) -> &[Spot],
    pub(crate) reword: fn(&Fault) -> Option<String>,
    pub(crate) importer: Option<Importer>,
    /// The board after the level's moves.
    pub(crate) reached: fn(&Level) -> Option<Board>,
}

impl EditorEntry {
    pub(crate) const fn of<E: GameEditor>() -> Self {
        Self {
            blank: || E::blank().into(),
            canvas: || Box::new(GameCanvas::<E>::new()),
            picture: GameCanvas::<E>::picture,
            problem_spots: E::problem_spots,
            reword: E::reword,
            importer: E::IMPORTER,
            reached: |level| {
                let board = E::Game::board_in(&level.board)?;
                let mut position = E::Game::start(board).ok()?;
                position.play_text(&level.moves, 0).ok()?;
                Some(E::default().board_at(board, &position)?.into())
            },
        }
    }
}
