//! All that can be asked of the analysis board, by key or by button.

use std::sync::Arc;

use egui::Key;
use glassbox_core::Game;
use glassbox_core::gomoku::proof::{Method, board_of};
use glassbox_core::gomoku::record::{FileFormat, GameRecord, NodeId};
use glassbox_core::gomoku::{Gomoku, Move, Rule};

use super::evaluation::Evaluation;
use super::position_editor::PositionEditor;
use super::{AnalysisScreen, menu};
use crate::games::gomoku::session::Navigation;
use crate::games::gomoku::{archive, rule_name, training};
use crate::platform::i18n;
use crate::ui::services::Services;
use crate::ui::widgets;

#[derive(Clone, PartialEq)]
pub(super) enum Action {
    /// Shows the position after this many moves of the line in view.
    GoTo(usize),
    /// Shows the next or the previous alternative to the last move.
    Alternative(isize),
    /// Plays these moves from the position in view, and shows the position after the first.
    Play(Vec<Move>),
    /// Plays these moves, and shows the position after the last.
    PlayAll(Vec<Move>),
    Follow(NodeId),
    /// Plays this in place of the last move.
    PlayInstead(Move),
    Prove(Option<Method>),
    Promote,
    Delete,
    Undo,
    SetUp,
    NewBoard,
    Details,
    SetRule(Rule),
    Save(FileFormat),
    CopyMoves,
    PlayFromHere,
    Drill,
    OpenArchived(String, usize),
    ShowArchive,
    Leave,
}

impl AnalysisScreen {
    /// Takes the first of this frame's keys that means something here.
    pub(super) fn next_key(&self, context: &egui::Context) -> Option<Action> {
        let key = widgets::key;
        let actions = [
            (key(Key::ArrowLeft), Action::GoTo(self.played.saturating_sub(1))),
            (key(Key::ArrowRight), Action::GoTo(self.played + 1)),
            (key(Key::PageUp), Action::GoTo(self.played.saturating_sub(1))),
            (key(Key::PageDown), Action::GoTo(self.played + 1)),
            (key(Key::ArrowUp), Action::Alternative(-1)),
            (key(Key::ArrowDown), Action::Alternative(1)),
            (key(Key::Home), Action::GoTo(0)),
            (key(Key::End), Action::GoTo(usize::MAX)),
            (key(Key::P), Action::Play(vec![Move::Pass])),
            (key(Key::F), Action::Prove(Some(Method::Fours))),
            (key(Key::T), Action::Prove(Some(Method::Threats))),
            (key(Key::Delete), Action::Delete),
            (widgets::command(Key::Z), Action::Undo),
            (widgets::command(Key::S), Action::Save(FileFormat::Sgf)),
        ];
        if !widgets::keys_are_free(context) {
            return None;
        }
        context.input_mut(|input| {
            let meaning =
                |event| actions.iter().find(|(shortcut, _)| widgets::is_press(event, *shortcut));
            let found = input
                .events
                .iter()
                .enumerate()
                .find_map(|(index, event)| Some((index, meaning(event)?.1.clone())));
            let (index, action) = found?;
            input.events.remove(index);
            Some(action)
        })
    }

    pub(super) fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        services.context.request_repaint();
        let node = self.node();
        match action {
            Action::GoTo(played) => self.go_to(played),
            Action::Alternative(step) => {
                let alternatives = self.alternatives(self.played);
                let place = alternatives.iter().position(|&other| other == node)?;
                self.follow(*alternatives.get(place.checked_add_signed(step)?)?);
            }
            Action::Play(moves) => self.play(&moves, services),
            Action::PlayAll(moves) => {
                self.play(&moves, services);
                self.go_to(usize::MAX);
            }
            Action::Follow(node) => self.follow(node),
            Action::PlayInstead(better) => {
                self.go_to(self.played.checked_sub(1)?);
                self.play(&[better], services);
            }
            Action::Prove(method) => {
                self.proving = method.map(|method| (self.position.to_move(), method))
            }
            Action::Promote => self.edit_undoably().tree.promote(node),
            Action::Delete if node == NodeId::ROOT => {}
            Action::Delete => {
                let parent = self.edit_undoably().tree.remove(node)?;
                self.follow(parent);
            }
            Action::Undo => {
                let (record, node) = self.before_change.take()?;
                self.record = record;
                self.is_changed = true;
                self.restart(node);
            }
            Action::SetUp => self.editor = Some(PositionEditor::new(board_of(&self.position))),
            Action::NewBoard => {
                let mut record = GameRecord::default();
                record.board.rule = self.record.board.rule;
                return Some(Navigation::Analyse(archive::fresh_id(), Arc::new(record)));
            }
            Action::Details => self.shows_details = true,
            Action::SetRule(rule) => self.set_rule(rule, services),
            Action::Save(format) => menu::save(&self.record, &self.title(), format, services),
            Action::CopyMoves => {
                services.context.copy_text(Gomoku::write_moves(self.moves()));
                services.notices.toast(tr!("review-moves-copied"));
            }
            Action::PlayFromHere => {
                return Some(Navigation::PlayFrom(
                    self.record.board.clone(),
                    self.moves().to_vec(),
                ));
            }
            Action::Drill => {
                let mut end = self.start.clone();
                let mut moves = self.record.tree.main_line();
                moves.retain(|played| end.play(played).is_ok());
                training::ask_for_drills(&self.id, &self.record.board, &moves, services);
                return Some(Navigation::Train(self.id.clone()));
            }
            Action::OpenArchived(id, moves) => {
                return Some(Navigation::OpenArchived(id, Some(moves)));
            }
            Action::ShowArchive => return Some(Navigation::Archive),
            Action::Leave => return Some(Navigation::Back),
        }
        None
    }

    fn set_rule(&mut self, rule: Rule, services: &mut Services) {
        let moves = self.moves().to_vec();
        let lost = self.edit_undoably().set_rule(rule).unwrap_or_else(|fault| vec![fault]);
        if !lost.is_empty() {
            let lines: Vec<_> = lost.iter().take(8).map(i18n::describe).collect();
            services.notices.alert(rule_name(rule), lines.join("\n"));
        }
        self.restart(self.record.tree.find(&moves).unwrap_or(NodeId::ROOT));
    }

    /// Shows `node` after a change that may have been one of rule, which outdates all analysis.
    fn restart(&mut self, node: NodeId) {
        if let Some(start) =
            Gomoku::start(&self.record.board).ok().filter(|start| *start != self.start)
        {
            self.start = start;
            self.evaluation = Evaluation::default();
        }
        self.follow(node);
    }
}
