//! Drawing a graph, painting a grid, or typing either.

mod drawing;
mod painting;

use drawing::Drawing;
use egui::{Rect, RichText, Sense, Ui};
use glassbox_core::graph::Board;
use glassbox_core::lesson::View;
use painting::Painting;
pub(super) use painting::drag_ends;

use super::graph_picture::{Emphasis, Placing};
use super::style::Style;
use crate::platform::i18n;
use crate::ui::theme::Palette;
use crate::ui::widgets;

#[derive(Default)]
pub(super) struct GraphEditor {
    shows_text: bool,
    /// The text as it is being typed, and the board that it was last made from or into.
    text: Option<(String, Board)>,
    mistake: Option<String>,
    drawing: Drawing,
    painting: Painting,
}

impl GraphEditor {
    /// Forgets what was chosen, since its index may be another's now.
    pub(super) fn forget(&mut self) {
        self.drawing.choose(None, &Board::default());
        self.mistake = None;
    }

    /// Whether the board lacks what was typed, since that cannot be read.
    pub(super) fn has_unread_text(&self) -> bool {
        self.shows_text && self.mistake.is_some()
    }

    pub(super) fn hint(board: &Board) -> String {
        if board.graph().is_some() { tr!("graph-hint") } else { tr!("grid-hint") }
    }

    /// `view` is the end of the run on `board`.
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        style: Style,
        area: Rect,
        board: &mut Board,
        view: &View,
    ) {
        let placing = Placing::new(area, board, true);
        placing.paint(ui.painter(), style, board, view, Emphasis::default());
        let response = ui.interact(area, ui.scope_id().with("sheet"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, tr!("board")));
        match &placing {
            Placing::Graph { .. } => {
                if let Err(fault) = self.drawing.follow(ui, style, &response, &placing, board) {
                    self.mistake = Some(i18n::describe(&fault));
                }
            }
            Placing::Grid(grid) => {
                self.painting.follow(&response, grid, board);
                drag_ends(ui, "edited", grid, board);
            }
        }
    }

    pub(super) fn show_tabs(&mut self, ui: &mut Ui) {
        let tabs = [(false, tr!("graph-draw")), (true, tr!("graph-type"))];
        if widgets::segmented(ui, ui.available_width(), &mut self.shows_text, &tabs) {
            self.text = None;
            self.forget();
        }
    }

    pub(super) fn show_settings(&mut self, ui: &mut Ui, board: &mut Board) {
        // A line is kept for it, or the field would jump while it is typed in.
        let mistake = self.mistake.clone().or(self.shows_text.then(String::new));
        if let Some(mistake) = mistake {
            widgets::announce(
                &ui.label(RichText::new(mistake).color(Palette::of(ui.ctx()).danger)),
            );
        }
        let outcome = ui.push_id(self.shows_text, |ui| match board.graph() {
            _ if self.shows_text => self.show_text(ui, board),
            Some(_) => self.drawing.show_settings(ui, board),
            None => {
                self.painting.show_settings(ui, board);
                None
            }
        });
        if let Some(outcome) = outcome.inner {
            self.mistake = outcome.err().map(|fault| i18n::describe(&fault));
            ui.ctx().request_repaint();
        }
    }

    /// Gives what came of a change, if one was typed.
    fn show_text(
        &mut self,
        ui: &mut Ui,
        board: &mut Board,
    ) -> Option<Result<(), glassbox_core::Fault>> {
        self.text.take_if(|(_, made)| made != board);
        let (text, made) = self.text.get_or_insert_with(|| (board.to_text(), board.clone()));
        ui.style_mut().override_font_id = Some(egui::FontId::monospace(14.0));
        let is_changed = widgets::text_area(ui, text, &tr!("graph-text"), 8).changed();
        ui.style_mut().override_font_id = None;
        ui.weak(if board.graph().is_some() {
            tr!("graph-text-about")
        } else {
            tr!("grid-text-about")
        });
        is_changed.then(|| {
            let mut typed = Board::from_text(text)?;
            let ends = |board: &Board| {
                board
                    .graph()
                    .map(|graph| graph.edges.iter().map(|it| it.ends()).collect::<Vec<_>>())
            };
            // A picture that was arranged by hand is kept for as long as it has every node.
            if !((self.drawing.is_arranged || ends(&typed) == ends(board))
                && typed.keep_places(board))
            {
                typed.lay_out();
            }
            made.clone_from(&typed);
            *board = typed;
            Ok(())
        })
    }
}
