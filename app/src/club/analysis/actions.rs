//! All that can be asked of the analysis board, by key or by button.

use egui::Key;
use glassbox_core::gomoku::proof::{Method, board_of};
use glassbox_core::gomoku::record::{FileFormat, GameRecord, NodeId};
use glassbox_core::gomoku::{Gomoku, Move, Rule, Stone};
use glassbox_core::{Game, Level};

use super::analyst::Analyst;
use super::position_editor::PositionEditor;
use super::{AnalysisScreen, Dialog, menu};
use crate::club::database::{Change, DeckChange, PlayedGame};
use crate::club::handout::Problems;
use crate::club::{Navigation, report};
use crate::games::gomoku::session::against_computer;
use crate::games::gomoku::{engines, rule_name};
use crate::platform::i18n;
use crate::ui::services::{Request, Services};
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
    Redo,
    SetUp,
    NewBoard,
    /// Opens a copy of a played game, in which its moves and result can be changed.
    Copy,
    Details,
    SetRule(Rule),
    Save(FileFormat),
    CopyMoves,
    CopyShareLine,
    PlayFromHere,
    /// Plays on against the program with this command, or else against Glassbox.
    PlayAgainst(Option<String>),
    /// Makes the program with this command the analyst, or else Glassbox.
    Consult(Option<String>),
    /// Sets the prover on this line, or with no moves, on those of the studies.
    ProveLines(Vec<Move>),
    /// Puts an opened record in the archive as it is.
    Keep,
    AddToStudy,
    Diagram,
    Handout,
    DrillRepertoire(Stone),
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
            (widgets::command_shift(Key::Z), Action::Redo),
            (widgets::command(Key::Z), Action::Undo),
            (widgets::command(Key::Y), Action::Redo),
            (widgets::command(Key::S), Action::Save(FileFormat::Sgf)),
        ];
        if !widgets::keys_are_free(context) {
            return None;
        }
        context.input_mut(|input| {
            let meaning = |event: &egui::Event| {
                let pressed =
                    actions.iter().find(|(shortcut, _)| widgets::is_press(event, *shortcut));
                pressed
                    .map(|it| it.1.clone())
                    .or((*event == egui::Event::Copy).then_some(Action::CopyShareLine))
            };
            let found = input
                .events
                .iter()
                .enumerate()
                .find_map(|(index, event)| Some((index, meaning(event)?)));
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
            Action::Promote => self.edit(self.record.edit_promoting(node)),
            Action::Delete => self.delete(services),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::SetUp => self.editor = Some(PositionEditor::new(board_of(&self.position))),
            Action::NewBoard => {
                let mut record = GameRecord::default();
                record.board.rule = self.record.board.rule;
                return Some(Navigation::Analyse(record.into()));
            }
            Action::Copy => {
                let mut record = GameRecord::clone(&self.record);
                record.unmark_played();
                services.notices.toast(tr!("review-copied"));
                return Some(Navigation::Analyse(record.into()));
            }
            Action::Details => self.dialog = Some(Dialog::Details),
            Action::Diagram => self.dialog = Some(Dialog::Diagram(Default::default())),
            Action::AddToStudy => self.dialog = Some(Dialog::AddToStudy(Default::default())),
            Action::Keep => {
                self.ensure_stored();
                services.notices.toast(tr!("study-kept"));
            }
            Action::Handout => {
                return Some(Navigation::Handout(
                    Problems::Of(self.record.clone()),
                    self.record.header("GN").to_owned(),
                ));
            }
            Action::DrillRepertoire(side) => return Some(self.drill_repertoire(side)),
            Action::ProveLines(line) => self.prove_lines(line, services),
            Action::Consult(command) => Analyst::choose(command, services),
            Action::SetRule(rule) => match self.record.edit_rule(rule) {
                Ok(edits) => self.edit(edits),
                Err(fault) => services.notices.alert(rule_name(rule), i18n::describe(&fault)),
            },
            Action::Save(format) => menu::save(&self.record, &self.title(), format, services),
            Action::CopyShareLine => services.copy_share_line(&self.level()),
            Action::CopyMoves => {
                services.context.copy_text(Gomoku::write_moves(self.moves()));
                services.notices.toast(tr!("review-moves-copied"));
            }
            Action::PlayFromHere if engines::commands(&services.settings).is_empty() => {
                return self.act(Action::PlayAgainst(None), services);
            }
            Action::PlayFromHere => self.dialog = Some(Dialog::Opponent),
            Action::PlayAgainst(command) => {
                let board = &self.record.board;
                let level = Level::new(board.clone()).saved::<Gomoku>(board, self.moves());
                match against_computer(level, command, services) {
                    Ok(level) => services.requests.push(Request::PlayFrom(level.into())),
                    Err(fault) => report(&fault, services),
                }
            }
            Action::Drill => {
                let mut end = self.start.clone();
                let mut moves = self.record.game_moves();
                moves.retain(|played| end.play(played).is_ok());
                let game = PlayedGame::new(
                    &self.id,
                    &self.record.board,
                    &moves,
                    &[Stone::Black, Stone::White],
                );
                self.outbox.changes.push(Change::Deck(DeckChange::Game(game)));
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
}
