//! The analysis board: a record's tree and notes, with the engine and the prover to ask.

mod actions;
mod analyst;
mod board;
mod chart;
mod diagram_dialog;
mod editing;
mod evaluation;
mod explorer;
mod menu;
mod panel;
mod position_editor;
mod study_tab;
mod verdicts;

use std::sync::Arc;

use actions::Action;
use analyst::Analyst;
use diagram_dialog::DiagramDialog;
use editing::Outbox;
use egui::{Rect, Ui};
use evaluation::{Evaluation, position_after};
use explorer::Explorer;
use glassbox_core::gomoku::foul::Foul;
use glassbox_core::gomoku::proof::Method;
use glassbox_core::gomoku::record::{GameRecord, Mark, NodeId, Outcome, UndoStack};
use glassbox_core::gomoku::training::Mistake;
use glassbox_core::gomoku::{Gomoku, Move, Point, Stone};
use glassbox_core::{Fault, Game, Level, Status};
use position_editor::{EditorOutcome, PositionEditor};
use study_tab::AddDialog;

use super::Navigation;

use super::database::Study;
use super::store::Store;
use crate::games::gomoku::screen::{BoardInput, ScreenLayout};
use crate::games::gomoku::{forbidden_now, foul_at, joined, opening_name, rule_name};
use crate::platform::audio::Sound;
use crate::platform::random::fresh_id;
use crate::ui::services::Services;
use crate::ui::widgets::Button;

/// A record of more moves is a library: it opens at its start, and a level holds only one line of it.
const MOVES_IN_A_GAME: usize = 2_000;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    /// Only in a narrow window. A wide one always shows the engine.
    Engine,
    Moves,
    Notes,
    Explorer,
    Study,
}

enum Dialog {
    Details,
    Diagram(DiagramDialog),
    AddToStudy(AddDialog),
    /// Who to play against from the position in view.
    Opponent,
}

/// What a click on the board does while the notes are in view.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Stone,
    Label,
    Mark(Mark),
}

pub(super) struct AnalysisScreen {
    /// The record's id in the archive, which is given every change.
    pub(super) id: String,
    record: Arc<GameRecord>,
    /// The name of its file, which stands for a title.
    name: String,
    /// A new board or an opened file stays out of the archive until it is changed.
    pub(super) is_stored: bool,
    pub(super) undo_stack: UndoStack,
    outbox: Outbox,
    start: Gomoku,
    /// The variation in view, to its end.
    line: Vec<Move>,
    /// The position before each of its moves, and the one after the last.
    nodes: Vec<NodeId>,
    /// How many of its moves are on the board.
    played: usize,
    position: Gomoku,
    forbidden: Vec<Point>,
    foul: Option<Foul>,
    evaluation: Evaluation,
    mistakes: Vec<Mistake>,
    /// The side for which a win is looked for and shown, and the moves that it may use.
    proving: Option<(Stone, Method)>,
    /// The engine's line under the pointer.
    preview: Vec<Move>,
    is_analysing: bool,
    is_numbered: bool,
    dialog: Option<Dialog>,
    tab: Option<Tab>,
    /// The most room that the verdicts have needed. They keep it, so that the tabs under them stay where they are.
    verdicts_height: f32,
    tool: Tool,
    label: String,
    editor: Option<PositionEditor>,
    explorer: Explorer,
    analyst: Option<Analyst>,
    input: BoardInput,
}

impl AnalysisScreen {
    /// Shows a record after `moves`, or else at the end of a game and the start of a library.
    /// `version` is the database's when it was last asked about the record.
    pub(super) fn new(
        Study { id, name, record }: Study,
        moves: Option<&[Move]>,
        version: u64,
    ) -> Result<Self, Fault> {
        let start = Gomoku::start(&record.board)?;
        let end = || record.tree.find(&record.game_moves()).filter(|_| is_small(&record));
        let node =
            moves.and_then(|moves| record.tree.find(moves)).or_else(end).unwrap_or(NodeId::ROOT);
        let mut screen = Self {
            id,
            record,
            name,
            is_stored: true,
            undo_stack: UndoStack::default(),
            outbox: Outbox::new(version),
            position: start.clone(),
            start,
            line: Vec::new(),
            nodes: Vec::new(),
            played: 0,
            forbidden: Vec::new(),
            foul: None,
            evaluation: Evaluation::default(),
            mistakes: Vec::new(),
            proving: None,
            preview: Vec::new(),
            is_analysing: true,
            is_numbered: true,
            dialog: None,
            tab: None,
            verdicts_height: 144.0,
            tool: Tool::Stone,
            label: String::new(),
            editor: None,
            explorer: Explorer::default(),
            analyst: None,
            input: BoardInput::default(),
        };
        screen.follow(node);
        Ok(screen)
    }

    /// A record that the archive does not have yet.
    pub(super) fn unstored(record: GameRecord, store: &mut Store) -> Result<Self, Fault> {
        let is_blank = !record.tree.has_moves()
            && record.board.black.is_empty()
            && record.board.white.is_empty();
        let study = Study { id: fresh_id(), name: String::new(), record: record.into() };
        let mut screen = Self::new(study, None, 0)?.stored_if(false);
        if !is_blank {
            screen.ensure_stored();
            store.change_all(screen.outbox.changes.drain(..));
        }
        Ok(screen)
    }

    pub(super) fn stored_if(self, is_stored: bool) -> Self {
        Self { is_stored, ..self }
    }

    pub(super) fn is_study(&self) -> bool {
        self.record.played_moves().is_none()
    }

    fn title(&self) -> String {
        name_of(&self.record, &self.name)
    }

    pub(super) fn moves(&self) -> &[Move] {
        &self.line[..self.played]
    }

    pub(super) fn position(&self) -> &Gomoku {
        &self.position
    }

    fn node(&self) -> NodeId {
        self.nodes[self.played]
    }

    pub(super) fn heading(&self) -> (String, String) {
        let header = |name| self.record.header(name).to_owned();
        let result = if Outcome::read(&header("RE")) == Some(Outcome::Draw) {
            tr!("result-draw")
        } else {
            header("RE")
        };
        let opening = opening_name(&self.record.board, self.moves()).unwrap_or_default();
        let unkept = if self.is_stored || self.name.is_empty() {
            String::new()
        } else {
            tr!("archive-not-added")
        };
        (
            self.title(),
            joined([rule_name(self.record.board.rule), opening, header("DT"), result, unkept]),
        )
    }

    /// The record as a level, or the line in view if the record is too large.
    pub(super) fn level(&self) -> Level {
        let whole = is_small(&self.record).then(|| self.record.to_level().ok()).flatten();
        let board = &self.record.board;
        whole.unwrap_or_else(|| Level::new(board.clone()).saved::<Gomoku>(board, self.moves()))
    }

    /// Shows the position at `node`, on the variation that goes through it.
    fn follow(&mut self, node: NodeId) {
        let tree = &self.record.tree;
        // Analysis that goes on from a game's last move is a variation, and no part of the game.
        let played =
            self.record.played_moves().filter(|moves| moves.starts_with(&tree.line_to(node)));
        let line = played.unwrap_or_else(|| tree.line_to(tree.end_of(node)));
        // A record can hold moves from after the end of its game, which cannot be shown.
        let mut end = self.start.clone();
        self.line = line.into_iter().take_while(|next| end.play(next).is_ok()).collect();
        self.nodes = vec![NodeId::ROOT];
        for (index, &played) in self.line.iter().enumerate() {
            self.nodes.extend(tree.child(self.nodes[index], played));
        }
        self.mistakes.clear();
        self.go_to(tree.line_to(node).len());
    }

    fn go_to(&mut self, played: usize) {
        self.played = played.min(self.line.len());
        self.position = position_after(&self.start, self.moves());
        self.forbidden = forbidden_now(&self.position);
        self.foul = None;
        self.preview.clear();
        self.explorer.is_current = false;
    }

    /// Plays `moves`, as a new variation where the record lacks them, and shows the first.
    fn play(&mut self, moves: &[Move], services: &Services) {
        let Some(&first) = moves.first() else { return };
        let node = self.node();
        let known = self.record.tree.child(node, first);
        self.foul = None;
        if let (Move::Place(point), None) = (first, known) {
            self.foul = foul_at(&self.position, point);
        }
        if self.foul.is_some() || self.position.clone().play(&first).is_err() {
            return services.play(Sound::Refuse);
        }
        let (before, edits) = (self.moves().to_vec(), self.record.edit_adding(node, moves));
        self.edit_and_show(edits, [&before, &moves[..1]].concat());
        self.follow(self.record.tree.find(&[&before, moves].concat()).unwrap_or(node));
        self.go_to(before.len() + 1);
        services.play(Sound::Stone);
    }

    fn alternatives(&self, played: usize) -> Vec<NodeId> {
        let parent = played.checked_sub(1).map(|before| self.nodes[before]);
        parent.into_iter().flat_map(|parent| self.record.tree.children(parent)).collect()
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        back: Button,
        store: &mut Store,
        services: &mut Services,
    ) -> Option<Navigation> {
        let layout = ScreenLayout::new(area, 226.0);
        self.take_others_changes(services);
        if let Some(editor) = &mut self.editor {
            let outcome = editor.show(ui, &layout)?;
            self.editor = None;
            ui.ctx().request_repaint();
            let EditorOutcome::Done(board) = outcome else { return None };
            return Some(Navigation::Analyse(GameRecord::new(board).into()));
        }
        // The arrows walk the tree, so the board must not see them.
        while let Some(action) = self.next_key(ui.ctx()) {
            self.act(action, services);
        }
        let frame = self.input.read(ui, layout.board, &self.position, &self.forbidden);
        for &point in &frame.taps {
            self.tap(point, services);
        }
        self.consult(services);
        self.explore(store, services);
        self.paint_board(ui.painter(), &frame);
        let action = layout.card(ui, |ui| self.card(ui, &layout, store, services));
        let action = action.or(self.footer(ui, layout.footer, back)).or(self.show_dialog(services));
        let navigation = action.and_then(|action| self.act(action, services));
        self.send_changes(store, services);
        navigation
    }

    fn consult(&mut self, services: &mut Services) {
        let is_open = self.position.status() == Status::Playing;
        let wanted = self.proving.filter(|&(side, _)| is_open && side == self.position.to_move());
        let request = wanted.map(|(_, method)| (self.moves().to_vec(), method));
        self.evaluation.prove(request, &self.position, services);
        let in_view = self.is_analysing.then_some((&self.record.board, &self.line[..self.played]));
        Analyst::follow_setting(&mut self.analyst, in_view, services);
        let live = (self.is_analysing && self.analyst.is_none()).then_some(self.played);
        self.evaluation.update(&self.start, &self.line, live, services);
        self.mistakes = self.evaluation.mistakes(self.start.to_move(), &self.line);
    }
}

fn is_small(record: &GameRecord) -> bool {
    record.tree.walk().nth(MOVES_IN_A_GAME).is_none()
}

/// What to call a record whose file, if it came from one, has this name.
pub(super) fn name_of(record: &GameRecord, file_name: &str) -> String {
    let title = Some(record.header("GN")).filter(|title| !title.is_empty()).unwrap_or(file_name);
    record_title(record.header("PB"), record.header("PW"), title)
}

/// What to call a record with these players and this title, any of which may be empty.
pub(super) fn record_title(black: &str, white: &str, title: &str) -> String {
    let known = |name: &str| if name.is_empty() { "?".to_owned() } else { name.to_owned() };
    match (black, white, title) {
        ("", "", "") => tr!("mode-analysis"),
        ("", "", title) => title.to_owned(),
        _ => tr!("gomoku-versus", first = known(black), second = known(white)),
    }
}
