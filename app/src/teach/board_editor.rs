//! Changing the board on the spot. A game's is changed with the editor's own canvas.

use egui::{Align, Key, Rect, ScrollArea, Ui};
use glassbox_core::lesson::Recording;
use glassbox_core::{Board, graph};

use super::cards;
use super::graph_editor::GraphEditor;
use super::player::Lane;
use super::screen::{GAP, NARROW, SIDE_SHARE};
use super::style::{Style, cut_bottom, cut_right, cut_top, paragraph};
use crate::game_ui::editor::{Canvas, Edit, Outcome, Tool, ToolChoice};
use crate::games;
use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::platform::random::fresh_id;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button};

/// What a game's board is changed with.
struct GameTools {
    canvas: Box<dyn Canvas>,
    choice: ToolChoice,
}

enum Tools {
    Game(GameTools),
    Graph(Box<GraphEditor>),
}

pub(super) struct BoardEditor {
    pub(super) board: Board,
    /// What the board is kept under, among the teacher's edited ones.
    pub(super) key: String,
    /// Whether the board has changed since it was last kept.
    pub(super) is_unkept: bool,
    earlier: Vec<Board>,
    /// Whether a drag or some typing is under way whose start is in `earlier` already.
    is_in_gesture: bool,
    tools: Tools,
    job: Option<Job<Outcome>>,
    /// What to say if the job finds nothing.
    if_none: String,
}

/// The runs on the board as it is now.
#[derive(Clone, Copy)]
pub(super) struct Runs<'a> {
    pub(super) lane: Option<&'a Lane>,
    pub(super) compared: &'a [Recording],
}

impl BoardEditor {
    pub(super) fn new(board: Board) -> Self {
        let tools = if board.graph().is_some() {
            Tools::Graph(Box::default())
        } else {
            let mut canvas = (games::of(&board).editor.canvas)();
            canvas.follow(&board, true);
            Tools::Game(GameTools { canvas, choice: ToolChoice::default() })
        };
        Self {
            board,
            key: fresh_id(),
            is_unkept: false,
            earlier: Vec::new(),
            is_in_gesture: false,
            tools,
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
        runs: Runs<'_>,
        services: &mut Services,
    ) -> bool {
        let (width, mut graph) = (area.width(), self.board.graph().cloned());
        let side = if width < NARROW {
            cut_bottom(&mut area, if graph.is_some() { 210.0 } else { 170.0 }, GAP)
        } else {
            cut_right(&mut area, width * SIDE_SHARE, GAP)
        };
        let mut board = style.card(ui, area);
        let hint =
            cut_bottom(&mut board, style.size(if graph.is_some() { 32.0 } else { 20.0 }), 4.0);
        let text = match (&mut self.tools, &mut graph) {
            (Tools::Game(GameTools { canvas, choice }), _) => {
                let board = canvas.show_brushes(ui, board, choice);
                canvas.show(ui, board, choice, &[]);
                canvas.hint(choice.tool)
            }
            (Tools::Graph(editor), Some(graph)) => {
                let lane = runs.lane.filter(|lane| lane.recording.board == self.board);
                editor.show(
                    ui,
                    style,
                    board,
                    graph,
                    lane.map_or(&Default::default(), |lane| &lane.view),
                );
                GraphEditor::hint(graph)
            }
            _ => String::new(),
        };
        paragraph(ui, "hint", hint, &text, style.regular(13.0), style.palette.muted, Align::Center);

        let mut side = style.card(ui, side);
        let buttons = cut_bottom(&mut side, 38.0, 6.0);
        self.show_controls(ui, style, side, graph.as_mut(), runs.compared);
        self.collect_edits(services);
        let is_changed = graph.as_ref() != self.board.graph();
        if let Some(graph) = graph.filter(|_| is_changed) {
            let before = std::mem::replace(&mut self.board, graph.into());
            self.earlier.extend((!self.is_in_gesture).then_some(before));
        }
        self.is_in_gesture = (self.is_in_gesture || is_changed)
            && (ui.input(|input| input.pointer.any_down()) || ui.ctx().text_edit_focused());
        self.show_buttons(ui, buttons)
    }

    fn show_controls(
        &mut self,
        ui: &mut Ui,
        style: Style,
        mut area: Rect,
        graph: Option<&mut graph::Board>,
        runs: &[Recording],
    ) {
        widgets::within(ui, "tools", cut_top(&mut area, 38.0, 6.0), widgets::row(), |ui| {
            match &mut self.tools {
                Tools::Game(GameTools { choice, .. }) => {
                    let tools = [Tool::Brush, Tool::Erase].map(|tool| (tool, tool.label()));
                    widgets::segmented(ui, ui.available_width(), &mut choice.tool, &tools);
                }
                Tools::Graph(editor) => editor.show_tabs(ui),
            }
        });
        widgets::within(ui, "settings", area, widgets::column(), |ui| {
            ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
                // The scroll bar lies over the edge.
                ui.set_width(ui.available_width() - 10.0);
                if let (Tools::Graph(editor), Some(graph)) = (&mut self.tools, graph) {
                    editor.show_settings(ui, graph);
                }
                let size = egui::vec2(ui.available_width(), style.size(38.0) * runs.len() as f32);
                let rect = ui.allocate_space(size).1;
                cards::comparison(ui, style, rect, runs);
                if let Tools::Game(GameTools { canvas, .. }) = &mut self.tools {
                    canvas.show_settings(ui);
                }
            });
        });
    }

    fn follow(&mut self) {
        match &mut self.tools {
            Tools::Game(GameTools { canvas, .. }) => canvas.follow(&self.board, false),
            Tools::Graph(editor) => editor.forget(),
        }
    }

    fn collect_edits(&mut self, services: &mut Services) {
        let Tools::Game(GameTools { canvas, .. }) = &mut self.tools else { return };
        for edit in canvas.take_edits() {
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
        self.earlier.push(std::mem::replace(&mut self.board, board));
        self.follow();
    }

    /// Whether it can be closed with nothing lost. If not, the user is told.
    pub(super) fn may_close(&self, services: &mut Services) -> bool {
        let would_lose = matches!(&self.tools, Tools::Graph(editor) if editor.has_unread_text());
        if would_lose {
            services.notices.toast(tr!("graph-text-unread"));
        }
        !would_lose
    }

    fn show_buttons(&mut self, ui: &mut Ui, rect: Rect) -> bool {
        let (undo_key, width) = (widgets::command(Key::Z), (rect.width() - 8.0) / 2.0);
        widgets::within(ui, "finish", rect, widgets::row(), |ui| {
            let undo = Button::new(tr!("undo")).shortcut(undo_key).width(width);
            let is_undone = ui.add_enabled(!self.earlier.is_empty(), undo).clicked()
                || widgets::pressed(ui.ctx(), undo_key);
            if let Some(board) = self.earlier.pop_if(|_| is_undone) {
                self.board = board;
                self.follow();
            }
            let done = Button::primary(tr!("teach-edit-done")).shortcut(widgets::key(Key::E));
            ui.add(done.width(width)).clicked()
        })
    }
}
