//! What a game's buttons and dialogs do, and how a game ends and is kept.

use std::sync::Arc;

use glassbox_core::gomoku::Stone;
use glassbox_core::gomoku::record::GameRecord;
use glassbox_core::{Fault, Status};

use super::opponent::{self, Machines};
use super::state::{Ending, GameState};
use super::{Action, GameScreen, Question};
use crate::games::gomoku::archive::Archive;
use crate::games::gomoku::session::Navigation;
use crate::games::gomoku::training;
use crate::platform::audio::Sound;
use crate::platform::i18n;
use crate::ui::services::Services;
use crate::ui::widgets::{self, DialogState};

impl GameScreen {
    pub(super) fn answer_draw(&mut self, accepted: bool) {
        if accepted && !self.state.is_over() {
            self.state.saved.ending = Some(Ending::DrawAgreed);
        } else {
            self.refusal = Some(tr!("gomoku-draw-declined"));
        }
    }

    pub(super) fn act(
        &mut self,
        action: Action,
        archive: &mut Archive,
        services: &mut Services,
    ) -> Option<Navigation> {
        services.context.request_repaint();
        match action {
            Action::Leave => return Some(Navigation::Back),
            Action::NewGame => self.ask_for_setup(services),
            Action::Step(step) => self.take_persons_step(step, services),
            Action::Undo => {
                self.state.game = self.state.before_undo()?;
                self.machines = Machines::default();
                self.changed(services);
                services.play(Sound::Undo);
            }
            Action::Hint => match self.hint {
                Some(step) => self.take_persons_step(step, services),
                None => {
                    let game = self.state.game.clone();
                    self.hinting =
                        Some(services.start_job(move |cancel| opponent::advice(&game, cancel)));
                }
            },
            Action::AskToResign => self.question = Some(Question::Resign),
            Action::OfferDraw => match self.state.human_sides()[..] {
                [own] => {
                    let position = self.state.game.position().clone();
                    let moves = self.state.game.moves().len();
                    let answer = move |cancel: &_| {
                        opponent::accepts_draw(&position, own.other(), moves, cancel)
                    };
                    self.draw_answer = Some(services.start_job(answer));
                }
                _ => self.question = Some(Question::Draw),
            },
            Action::AnswerDraw(accepted) => {
                self.question = None;
                self.answer_draw(accepted);
            }
            Action::Pause(is_paused) => {
                self.is_paused = is_paused;
                self.refusal = None;
                self.revision += 1;
            }
            Action::Rematch => self.replace(self.state.rematch(), services),
            Action::Review => {
                let record = self.keep(archive, services);
                return Some(Navigation::Analyse(self.state.saved.id.clone(), record));
            }
        }
        None
    }

    pub(super) fn ask_question(&mut self, archive: &mut Archive, services: &mut Services) {
        match &mut self.question {
            Some(Question::Setup(setup)) => match setup.ask(services) {
                DialogState::Open => {}
                DialogState::Closed => self.question = None,
                DialogState::Done(()) => {
                    let next = GameState::new(setup.clone(), &[]);
                    self.keep_if_begun(archive, services);
                    self.replace(next, services);
                }
            },
            Some(Question::Resign) => {
                let side = match self.state.human_sides()[..] {
                    [own] => own,
                    _ => self.state.colour_of(self.state.actor()),
                };
                let text = tr!("gomoku-resign-text", name = self.state.name_of(side.other()));
                let answers = [(false, tr!("gomoku-play-on")), (true, tr!("gomoku-resign"))];
                let answer =
                    widgets::ask(&services.context, &tr!("gomoku-resign-title"), &text, answers);
                self.question.take_if(|_| !answer.is_open());
                if answer == DialogState::Done(true) && !self.state.is_over() {
                    let ending = if side == Stone::Black {
                        Ending::BlackResigned
                    } else {
                        Ending::WhiteResigned
                    };
                    self.state.saved.ending = Some(ending);
                }
            }
            Some(Question::Draw) | None => {}
        }
    }

    fn replace(&mut self, next: Result<GameState, Fault>, services: &mut Services) {
        match next {
            Ok(state) => {
                *self = Self { revision: self.revision, pace: self.pace, ..Self::of(state) }
            }
            Err(fault) => services.notices.alert(tr!("unplayable"), i18n::describe(&fault)),
        }
        self.changed(services);
    }

    pub(super) fn finish(&mut self, archive: &mut Archive, services: &mut Services) {
        let foul = self.foul.take().filter(|_| self.state.saved.ending.is_none());
        self.changed(services);
        self.foul = foul;
        self.question = None;
        self.machines = Machines::default();
        self.keep(archive, services);
        let sides = self.state.human_sides();
        let game = &self.state.game;
        training::note_game(&self.state.saved.id, game.board(), game.moves(), &sides, services);
        let is_defeat = matches!(
            (&sides[..], self.state.status()),
            ([Stone::Black], Status::White) | ([Stone::White], Status::Black)
        );
        services.play(if is_defeat { Sound::Lose } else { Sound::Win });
    }

    /// Puts the game in the archive before another takes its place.
    pub(in crate::games::gomoku) fn keep_if_begun(
        &self,
        archive: &mut Archive,
        services: &mut Services,
    ) {
        if self.state.has_begun() && !self.state.is_over() {
            self.keep(archive, services);
        }
    }

    /// Puts the game in the archive, with any notes that it has there already.
    pub(super) fn keep(&self, archive: &mut Archive, services: &mut Services) -> Arc<GameRecord> {
        let id = &self.state.saved.id;
        let stored =
            archive.own_record(id, services).filter(|it| it.board == *self.state.game.board());
        let mut record = stored.unwrap_or_else(|| GameRecord::new(self.state.game.board().clone()));
        let is_recorded =
            record.tree.find(self.state.game.moves()).is_some() && !record.header("RE").is_empty();
        if !is_recorded {
            self.state.write_to(&mut record, &(services.today)().to_string());
        }
        let record = Arc::new(record);
        archive.keep(id, &record, services);
        record
    }
}
