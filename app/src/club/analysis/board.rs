//! Clicks on the analysis board, and all that is drawn on it.

use egui::Painter;
use glassbox_core::gomoku::record::TextField;
use glassbox_core::gomoku::{Move, Point};
use glassbox_core::{Game, Status};

use super::verdicts::percent;
use super::{Action, AnalysisScreen, Tab, Tool};
use crate::games::gomoku::overlay::{self, Certainty};
use crate::games::gomoku::paint;
use crate::games::gomoku::screen::BoardFrame;
use crate::ui::services::Services;

impl AnalysisScreen {
    fn tool_in_hand(&self) -> Tool {
        if self.tab == Some(Tab::Notes) { self.tool } else { Tool::Stone }
    }

    /// The point that is marked `!`: where the last move should have gone.
    fn better_point(&self) -> Option<Point> {
        let better = self.better_move().filter(|_| self.proving.is_none())?;
        paint::point_of(&better)
    }

    pub(super) fn tap(&mut self, point: Point, services: &mut Services) {
        let node = self.node();
        match self.tool_in_hand() {
            Tool::Stone if self.better_point() == Some(point) => {
                self.act(Action::PlayInstead(Move::Place(point)), services);
            }
            Tool::Stone if self.position.stone(point).is_none() => {
                self.play(&[Move::Place(point)], services)
            }
            Tool::Stone => {}
            Tool::Mark(mark) => {
                let is_there = self.record.tree.marks(node).any(|known| known == (point, mark));
                self.edit(self.record.edit_mark(node, point, (!is_there).then_some(mark)));
            }
            Tool::Label => {
                let field = TextField::Label(self.moves().to_vec(), point);
                self.edit(self.record.edit_text(field, &self.label_for(point)));
            }
        }
    }

    /// Nothing if `point` has a label already, or else the typed text or the first free letter.
    fn label_for(&self, point: Point) -> String {
        let labels: Vec<_> = self.record.tree.labels(self.node()).collect();
        if labels.iter().any(|label| label.0 == point) {
            return String::new();
        }
        if !self.label.trim().is_empty() {
            return self.label.trim().to_owned();
        }
        let mut letters = ('A'..='Z').chain('a'..='z').map(String::from);
        letters
            .find(|letter| labels.iter().all(|label| label.1 != letter))
            .unwrap_or_else(|| "?".to_owned())
    }

    pub(super) fn paint_board(&self, painter: &Painter, frame: &BoardFrame) {
        let (grid, position) = (&frame.grid, &self.position);
        let mover = position.to_move();
        paint::position(painter, grid, position, &self.forbidden, None);
        let proof = self.proof_in_view();
        // Two sets of numbers on one board could not be told apart.
        if self.is_numbered && proof.is_none() && self.preview.is_empty() {
            overlay::move_numbers(painter, grid, position, self.moves());
        } else if let Some(point) = self.moves().last().and_then(paint::point_of) {
            paint::last_move_mark(painter, paint::rect_of(grid, point));
        }
        overlay::ring_five(painter, grid, position.five());
        let is_playing = position.status() == Status::Playing;
        self.paint_known(painter, grid);
        let lines = self
            .analyst
            .iter()
            .flat_map(|analyst| &analyst.opinion)
            .flat_map(|opinion| &opinion.lines);
        for (place, line) in
            lines.enumerate().filter(|_| self.preview.is_empty() && proof.is_none())
        {
            let value =
                line.chance.map(|chance| format!("{}%", percent(mover.convert_chance(chance))));
            if let Some(point) = line.moves.first().and_then(paint::point_of) {
                overlay::candidate(painter, grid, point, &value.unwrap_or_default(), place == 0);
            }
        }
        let better = self.better_point();
        if !self.preview.is_empty() {
            overlay::line(painter, grid, mover, &self.preview, Certainty::Opinion);
        } else if let Some(proof) = proof {
            overlay::line(painter, grid, mover, &proof.line, Certainty::Proven);
        } else if let Some(point) = better {
            overlay::hint(painter, grid, point, "!");
        }
        let places_stone = is_playing && self.tool_in_hand() == Tool::Stone;
        if let Some(point) = frame.aimed.filter(|&point| places_stone && Some(point) != better) {
            overlay::aim(painter, grid, position, point);
        }
        if let Some(foul) = &self.foul {
            overlay::foul(painter, grid, foul);
        }
        frame.paint_cursor(painter);
    }
}
