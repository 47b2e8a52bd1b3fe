//! What a game's buttons and dialogs do, and how a game ends and is kept.

use glassbox_core::Fault;
use glassbox_core::gomoku::play::{Ending, GameResult, Series, computer};

use super::opponent::Machines;
use super::setup::{GameSetup, LadderGame};
use super::{Action, GameScreen, Question, undone};
use crate::games::gomoku::engines::new_engine;
use crate::platform::audio::Sound;
use crate::platform::i18n;
use crate::platform::random::fresh_seed;
use crate::ui::services::{ClubRequest, Request, Services};
use crate::ui::widgets::{self, DialogState};

impl GameScreen {
    pub(super) fn answer_draw(&mut self, accepted: bool) {
        if accepted {
            self.series.stop(GameResult::drawn(Ending::Agreement));
        } else {
            self.refusal = Some(tr!("gomoku-draw-declined"));
        }
    }

    pub(super) fn act(&mut self, action: Action, services: &mut Services) {
        services.context.request_repaint();
        match action {
            Action::Leave => self.is_leaving = true,
            Action::NewGame => self.ask_for_setup(services),
            Action::Step(step) => self.take_persons_step(step, services),
            Action::Undo => {
                let Some(series) = undone(&self.setup, &self.series) else { return };
                self.series = series;
                self.machines.stop_thinking();
                self.changed(services);
                services.play(Sound::Undo);
            }
            Action::Hint => match self.hint {
                Some(step) => self.take_persons_step(step, services),
                None => {
                    let request = (self.series.clone(), fresh_seed());
                    self.hinting = Some(services.start_task(request, |(series, seed), cancel| {
                        computer::advice(&mut new_engine(), &series, seed, cancel)
                    }));
                }
            },
            Action::AskToResign => self.question = Some(Question::Resign),
            Action::OfferDraw => match self.human_sides()[..] {
                [own] => {
                    let request = (self.series.game.clone(), own.other());
                    self.draw_answer =
                        Some(services.start_task(request, |(game, side), cancel| {
                            computer::accepts_draw(&mut new_engine(), &game, side, cancel)
                        }));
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
            Action::Rematch if self.setup.ladder != LadderGame::No => self.start_if_idle(services),
            Action::Rematch => {
                self.replace(self.setup.clone(), self.series.rematch(fresh_seed()), services)
            }
            Action::Review => {
                self.keep(services);
                services
                    .ask_club(ClubRequest::Review(self.id.clone(), self.coach.moves_to_review()));
                services.requests.push(Request::VisitClub);
            }
        }
    }

    pub(super) fn ask_question(&mut self, services: &mut Services) {
        match &mut self.question {
            Some(Question::Setup(dialog)) => match dialog.show(services) {
                DialogState::Open => {}
                DialogState::Closed => self.question = None,
                DialogState::Done(setup) => {
                    self.keep_if_begun(services);
                    self.start(setup, services);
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

    pub(super) fn start(&mut self, setup: GameSetup, services: &mut Services) {
        let series = setup.start(&[]);
        self.replace(setup, series, services);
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

    pub(super) fn finish(&mut self, services: &mut Services) {
        let foul = self.foul.take().filter(|_| self.series.stopped.is_none());
        self.changed(services);
        self.foul = foul;
        self.question = None;
        self.machines = Machines::default();
        self.keep(services);
        let sides = self.human_sides();
        if !sides.is_empty() {
            let (id, game) = (self.id.clone(), &self.series.game);
            let (board, moves) = (game.board().clone(), game.moves().to_vec());
            services.ask_club(ClubRequest::FindMistakes { id, board, moves, sides: sides.clone() });
        }
        let winner = self.series.result().and_then(|result| result.winner);
        let is_defeat = matches!(sides[..], [own] if winner == Some(own.other()));
        if winner.is_some() {
            self.setup.count_result(!is_defeat, &mut services.settings);
        }
        services.play(if is_defeat { Sound::Lose } else { Sound::Win });
    }

    /// Puts the game in the archive before another takes its place.
    pub(in crate::games::gomoku) fn keep_if_begun(&self, services: &mut Services) {
        if self.is_under_way() {
            self.keep(services);
        }
    }

    pub(super) fn keep(&self, services: &mut Services) {
        let names = [0, 1].map(|seat| self.setup.name(seat));
        let game = self.series.record(&names, &(services.today)().to_string());
        services.ask_club(ClubRequest::KeepGame(self.id.clone(), game.into()));
    }
}
