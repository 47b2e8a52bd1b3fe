//! Changing the board on the spot, with the editor's own canvas.

use egui::{Align, Key, Rect, ScrollArea, Ui};
use glassbox_core::Board;
use glassbox_core::lesson::Recording;

use super::cards;
use super::screen::{GAP, NARROW, SIDE_SHARE};
use super::style::{Style, cut_bottom, cut_right, cut_top, paragraph};
use crate::game_ui::editor::{Canvas, Edit, Outcome, Tool, ToolChoice};
use crate::games;
use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::platform::random::fresh_id;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button};

pub(super) struct BoardEditor {
    pub(super) board: Board,
    /// What the board is kept under, among the teacher's edited ones.
    pub(super) key: String,
    earlier: Vec<Board>,
    canvas: Box<dyn Canvas>,
    tool_choice: ToolChoice,
    job: Option<Job<Outcome>>,
    /// What to say if the job finds nothing.
    if_none: String,
}

impl BoardEditor {
    pub(super) fn new(board: Board) -> Self {
        let mut canvas = (games::of(&board).editor.canvas)();
        canvas.follow(&board, true);
        Self {
            board,
            key: fresh_id(),
            earlier: Vec::new(),
            canvas,
            tool_choice: ToolChoice::default(),
            job: None,
            if_none: String::new(),
        }
    }

    /// Returns whether the teacher has finished.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        style: Style,
        mut area: Rect,
        runs: &[Recording],
        services: &mut Services,
    ) -> bool {
        let width = area.width();
        let side = if width < NARROW {
            cut_bottom(&mut area, 170.0, GAP)
        } else {
            cut_right(&mut area, width * SIDE_SHARE, GAP)
        };
        let mut board = self.canvas.show_brushes(ui, style.card(ui, area), &mut self.tool_choice);
        let hint = cut_bottom(&mut board, style.size(20.0), 4.0);
        self.canvas.show(ui, board, &mut self.tool_choice, &[]);
        let (text, font) = (self.canvas.hint(self.tool_choice.tool), style.regular(13.0));
        paragraph(ui, "hint", hint, &text, font, style.palette.muted, Align::Center);

        let mut side = style.card(ui, side);
        let buttons = cut_bottom(&mut side, 38.0, 6.0);
        self.show_controls(ui, style, side, runs);
        self.collect_edits(services);
        self.show_buttons(ui, buttons)
    }

    fn show_controls(&mut self, ui: &mut Ui, style: Style, mut area: Rect, runs: &[Recording]) {
        let tools = [Tool::Brush, Tool::Erase].map(|tool| (tool, tool.label()));
        widgets::within(ui, "tools", cut_top(&mut area, 38.0, 6.0), widgets::row(), |ui| {
            widgets::segmented(ui, ui.available_width(), &mut self.tool_choice.tool, &tools)
        });
        widgets::within(ui, "settings", area, widgets::column(), |ui| {
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
                // The scroll bar lies over the edge.
                ui.set_width(ui.available_width() - 10.0);
                let size = egui::vec2(ui.available_width(), style.size(38.0) * runs.len() as f32);
                let rect = ui.allocate_space(size).1;
                cards::comparison(ui, style, rect, runs);
                self.canvas.show_settings(ui);
            });
        });
    }

    fn collect_edits(&mut self, services: &mut Services) {
        for edit in self.canvas.take_edits() {
            match edit {
                Edit::Board(board, _) => self.change_to(*board),
                Edit::EditTask(task) => {
                    self.job = Some(task.work.start(&services.context));
                    self.if_none = task.if_none;
                }
            }
        }
        match services.finished(&mut self.job) {
            Some(Ok(Some(level))) => self.change_to(level.board),
            Some(Ok(None)) => services.notices.toast(self.if_none.clone()),
            Some(Err(fault)) => services.notices.toast(i18n::describe(&fault)),
            None => {}
        }
    }

    fn change_to(&mut self, board: Board) {
        self.job = None;
        self.canvas.follow(&board, false);
        self.earlier.push(std::mem::replace(&mut self.board, board));
    }

    fn show_buttons(&mut self, ui: &mut Ui, rect: Rect) -> bool {
        let (undo_key, width) = (widgets::command(Key::Z), (rect.width() - 8.0) / 2.0);
        widgets::within(ui, "finish", rect, widgets::row(), |ui| {
            let undo = Button::new(tr!("undo")).shortcut(undo_key).width(width);
            let is_undone = ui.add_enabled(!self.earlier.is_empty(), undo).clicked()
                || widgets::pressed(ui.ctx(), undo_key);
            if let Some(board) = self.earlier.pop_if(|_| is_undone) {
                self.canvas.follow(&board, false);
                self.board = board;
            }
            let done = Button::primary(tr!("teach-edit-done")).shortcut(widgets::key(Key::E));
            ui.add(done.width(width)).clicked()
        })
    }
}
