//! What a game's buttons and dialogs do, and how a game ends and is kept.

use std::sync::Arc;

use glassbox_core::Fault;
use glassbox_core::gomoku::play::{Ending, GameResult, Series, computer};
use glassbox_core::gomoku::record::{GameRecord, NodeId};

use super::opponent::Machines;
use super::setup::GameSetup;
use super::{Action, GameScreen, Question, undone};
use crate::games::gomoku::archive::Archive;
use crate::games::gomoku::engines::new_engine;
use crate::games::gomoku::session::Navigation;
use crate::games::gomoku::training;
use crate::platform::audio::Sound;
use crate::platform::i18n;
use crate::platform::random::fresh_seed;
use crate::ui::services::Services;
use crate::ui::widgets::{self, DialogState};

impl GameScreen {
    pub(super) fn answer_draw(&mut self, accepted: bool) {
        if accepted {
            self.series.stop(GameResult::drawn(Ending::Agreement));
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
                self.series = undone(&self.setup, &self.series)?;
                self.machines.stop_thinking();
                self.changed(services);
                services.play(Sound::Undo);
            }
            Action::Hint => match self.hint {
                Some(step) => self.take_persons_step(step, services),
                None => {
                    let series = self.series.clone();
                    self.hinting = Some(services.start_job(move |cancel| {
                        computer::advice(&mut new_engine(), &series, fresh_seed(), cancel)
                    }));
                }
            },
            Action::AskToResign => self.question = Some(Question::Resign),
            Action::OfferDraw => match self.human_sides()[..] {
                [own] => {
                    let game = self.series.game.clone();
                    let answer = move |cancel: &_| {
                        computer::accepts_draw(&mut new_engine(), &game, own.other(), cancel)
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
            Action::Rematch => {
                self.replace(self.setup.clone(), self.series.rematch(fresh_seed()), services)
            }
            Action::Review => {
                let record = self.keep(archive, services);
                return Some(Navigation::Analyse(self.id.clone(), record));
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
                    let (setup, next) = (setup.clone(), setup.start(&[]));
                    self.keep_if_begun(archive, services);
                    self.replace(setup, next, services);
                }
            },
            Some(Question::Resign) => {
                let side = match self.human_sides()[..] {
                    [own] => own,
                    _ => self.series.colour_of(self.series.actor()),
                };
                let text = tr!("gomoku-resign-text", name = self.name_of(side.other()));
                let answers = [(false, tr!("gomoku-play-on")), (true, tr!("gomoku-resign"))];
                let answer =
                    widgets::ask(&services.context, &tr!("gomoku-resign-title"), &text, answers);
                self.question.take_if(|_| !answer.is_open());
                if answer == DialogState::Done(true) {
                    self.series.stop(GameResult::lost_by(side, Ending::Resignation));
                }
            }
            Some(Question::Draw) | None => {}
        }
    }

    fn replace(&mut self, setup: GameSetup, next: Result<Series, Fault>, services: &mut Services) {
        match next {
            Ok(series) => {
                *self = Self { revision: self.revision, pace: self.pace, ..Self::of(setup, series) }
            }
            Err(fault) => services.notices.alert(tr!("unplayable"), i18n::describe(&fault)),
        }
        self.changed(services);
    }

    pub(super) fn finish(&mut self, archive: &mut Archive, services: &mut Services) {
        let foul = self.foul.take().filter(|_| self.series.stopped.is_none());
        self.changed(services);
        self.foul = foul;
        self.question = None;
        self.machines = Machines::default();
        self.keep(archive, services);
        let sides = self.human_sides();
        let game = &self.series.game;
        training::note_game(&self.id, game.board(), game.moves(), &sides, services);
        let winner = self.series.result().and_then(|result| result.winner);
        let is_defeat = matches!(sides[..], [own] if winner == Some(own.other()));
        services.play(if is_defeat { Sound::Lose } else { Sound::Win });
    }

    /// Puts the game in the archive before another takes its place.
    pub(in crate::games::gomoku) fn keep_if_begun(
        &self,
        archive: &mut Archive,
        services: &mut Services,
    ) {
        if self.series.has_begun() && !self.series.is_over() {
            self.keep(archive, services);
        }
    }

    /// Puts the game in the archive, with any notes that it has there already.
    pub(super) fn keep(&self, archive: &mut Archive, services: &mut Services) -> Arc<GameRecord> {
        let id = &self.id;
        let stored =
            archive.own_record(id, services).filter(|it| it.board == *self.series.game.board());
        let names = [0, 1].map(|seat| self.setup.name(seat));
        let game = self.series.record(&names, &(services.today)().to_string());
        let mut record = stored.unwrap_or_else(|| game.clone());
        record.tree.merge(NodeId::ROOT, &game.tree);
        let end = record.tree.add_line(NodeId::ROOT, self.series.game.moves());
        record.tree.promote(end);
        record.headers.remove("RE");
        record.headers.extend(game.headers);
        let record = Arc::new(record);
        archive.keep(id, &record, services);
        record
    }
}
