//! The analysis board: a record's tree and notes, with the engine and the prover to ask.

mod actions;
mod board;
mod chart;
mod evaluation;
mod menu;
mod panel;
mod position_editor;
mod verdicts;

use std::sync::Arc;

use actions::Action;
use egui::{Rect, Ui};
use evaluation::{Evaluation, position_after};
use glassbox_core::gomoku::foul::Foul;
use glassbox_core::gomoku::proof::Method;
use glassbox_core::gomoku::record::{GameRecord, Mark, NodeId};
use glassbox_core::gomoku::training::Mistake;
use glassbox_core::gomoku::{Gomoku, Move, Point, Stone};
use glassbox_core::{Fault, Game, Level, Status};
pub(super) use menu::save_written;
use position_editor::{EditorOutcome, PositionEditor};

use super::archive::{self, Archive, PositionSearch};
use super::screen::{BoardInput, ScreenLayout};
use super::session::Navigation;
use super::{forbidden_now, foul_at, joined, opening_name, rule_name};
use crate::platform::audio::Sound;
use crate::ui::services::Services;
use crate::ui::widgets::Button;

/// A saved level holds a whole record of up to this many moves, and only one line of a larger one.
const MOVES_IN_A_LEVEL: usize = 2_000;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    /// Only in a narrow window. A wide one always shows the engine.
    Engine,
    Moves,
    Notes,
    Games,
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
    is_changed: bool,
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
    shows_details: bool,
    tab: Option<Tab>,
    tool: Tool,
    label: String,
    /// The record and the place in it before the last deletion or promotion.
    before_change: Option<(Arc<GameRecord>, NodeId)>,
    editor: Option<PositionEditor>,
    search: PositionSearch,
    input: BoardInput,
    pub(super) revision: u64,
}

impl AnalysisScreen {
    /// Shows `record` after `moves`, or else at the end of a game and the start of a library.
    pub(super) fn new(
        id: String,
        record: Arc<GameRecord>,
        moves: Option<&[Move]>,
    ) -> Result<Self, Fault> {
        let start = Gomoku::start(&record.board)?;
        let end = if is_small(&record) { record.tree.end_of(NodeId::ROOT) } else { NodeId::ROOT };
        let node = moves.and_then(|moves| record.tree.find(moves)).unwrap_or(end);
        let mut screen = Self {
            id,
            record,
            is_changed: false,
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
            shows_details: false,
            tab: None,
            tool: Tool::Stone,
            label: String::new(),
            before_change: None,
            editor: None,
            search: PositionSearch::default(),
            input: BoardInput::default(),
            revision: 0,
        };
        screen.follow(node);
        Ok(screen)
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

    fn title(&self) -> String {
        record_title(self.record.header("PB"), self.record.header("PW"), self.record.header("GN"))
    }

    pub(super) fn heading(&self) -> (String, String) {
        let header = |name| self.record.header(name).to_owned();
        let result = if header("RE") == "0" { tr!("result-draw") } else { header("RE") };
        let opening = opening_name(&self.record.board, self.moves()).unwrap_or_default();
        (self.title(), joined([rule_name(self.record.board.rule), opening, header("DT"), result]))
    }

    /// Puts the record into a saved level, or the line in view if the record is too large.
    pub(super) fn write_to(&self, level: &mut Level) {
        if !is_small(&self.record) || self.record.write_to(level).is_err() {
            *level = level.saved::<Gomoku>(&self.record.board, self.moves());
            level.notes.clear();
        }
    }

    /// Shows the position at `node`, on the variation that goes through it.
    fn follow(&mut self, node: NodeId) {
        let tree = &self.record.tree;
        // A record can hold moves from after the end of its game, which cannot be shown.
        let mut end = self.start.clone();
        self.line = tree
            .line_to(tree.end_of(node))
            .into_iter()
            .take_while(|next| end.play(next).is_ok())
            .collect();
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
        self.revision += 1;
    }

    /// The record, for a change that the archive is then given.
    fn edit(&mut self) -> &mut GameRecord {
        self.is_changed = true;
        self.before_change = None;
        self.revision += 1;
        Arc::make_mut(&mut self.record)
    }

    /// The same for a change that Undo takes back.
    fn edit_undoably(&mut self) -> &mut GameRecord {
        let before = (self.record.clone(), self.node());
        self.edit();
        self.before_change = Some(before);
        Arc::make_mut(&mut self.record)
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
        let end = match known.filter(|_| moves.len() == 1) {
            Some(child) => child,
            None => self.edit().tree.add_line(node, moves),
        };
        let played = self.played + 1;
        self.follow(end);
        self.go_to(played);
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
        archive: &mut Archive,
        services: &mut Services,
    ) -> Option<Navigation> {
        let layout = ScreenLayout::new(area, 226.0);
        if let Some(editor) = &mut self.editor {
            let outcome = editor.show(ui, &layout)?;
            self.editor = None;
            ui.ctx().request_repaint();
            let EditorOutcome::Done(board) = outcome else { return None };
            let record = Arc::new(GameRecord::new(board));
            let id = archive::fresh_id();
            archive.keep(&id, &record, services);
            return Some(Navigation::Analyse(id, record));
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
        self.paint_board(ui.painter(), &frame);
        let action = layout.card(ui, |ui| self.card(ui, &layout, archive, services));
        let action =
            action.or(self.footer(ui, layout.footer, back)).or(self.details_dialog(ui.ctx()));
        let navigation = action.and_then(|action| self.act(action, services));
        if std::mem::take(&mut self.is_changed) {
            archive.keep(&self.id, &self.record, services);
        }
        navigation
    }

    fn consult(&mut self, services: &mut Services) {
        let is_open = self.position.status() == Status::Playing;
        let wanted = self.proving.filter(|&(side, _)| is_open && side == self.position.to_move());
        let request = wanted.map(|(_, method)| (self.moves().to_vec(), method));
        self.evaluation.prove(request, &self.position, services);
        self.evaluation.update(
            &self.start,
            &self.line,
            self.is_analysing.then_some(self.played),
            services,
        );
        self.mistakes = self.evaluation.mistakes(self.start.to_move(), &self.line);
    }
}

fn is_small(record: &GameRecord) -> bool {
    record.tree.walk().nth(MOVES_IN_A_LEVEL).is_none()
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
