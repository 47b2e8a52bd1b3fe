//! Hints in three steps, and the reasons for a loss or a slow win.

use egui::{Painter, Rect, Stroke, Vec2};
use glassbox_core::{Aim, Assists, Game, Status};

use super::{GameSession, Help, WATCHING_PACE};
use crate::game_ui::session::hint_solver::Outlook;
use crate::game_ui::session::interface::HintButton;
use crate::game_ui::{Annotation, GameView, HintStep, MoveOf, Question};
use crate::platform::audio::Sound;
use crate::platform::jobs::Job;
use crate::platform::random::scatter;
use crate::ui::board_view::Clock;
use crate::ui::services::Services;
use crate::ui::theme::{HINT, HINT_EDGE};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Hint,
    Loss,
    Waste,
}

/// What the game has been asked to explain about the position now.
pub(super) struct Explanation<V: GameView> {
    topic: Topic,
    job: Option<Job<Option<Box<dyn Annotation<V>>>>>,
    answer: Option<Box<dyn Annotation<V>>>,
}

impl<V: GameView> GameSession<V> {
    pub(super) fn annotation(&self, topic: Topic) -> Option<&dyn Annotation<V>> {
        self.explanation.as_ref().filter(|it| it.topic == topic)?.answer.as_deref()
    }

    pub(super) fn is_explaining(&self, topic: Topic) -> bool {
        self.explanation.as_ref().is_some_and(|it| it.topic == topic)
    }

    /// The step of a hint that is being shown.
    pub(super) fn step(&self) -> HintStep {
        match self.help {
            Help::Hint(step) => step,
            _ => HintStep::Move,
        }
    }

    /// The moves that the player has asked about, once their reason is ready.
    pub(super) fn shown_plan(&self) -> Option<&[MoveOf<V>]> {
        let is_explained = self.explanation.as_ref().is_some_and(|it| it.job.is_none());
        let plan = match self.help {
            Help::None => None,

            Help::Hint(_) if !is_explained => None,
            Help::Hint(_) | Help::Showing => {
                let own = self.annotation(Topic::Hint).map(Annotation::line);
                own.filter(|line| !line.is_empty()).or_else(|| self.proven_plan())
            }
        };
        plan.filter(|plan| !plan.is_empty() && self.is_players_turn())
    }

    fn proven_plan(&self) -> Option<&[MoveOf<V>]> {
        self.hint_solver.plan(self.history.moves().len()).map(|(plan, _)| plan)
    }

    pub(super) fn tells_of_loss(&self, services: &Services) -> bool {
        let watches = V::Game::HAS_DEAD_ENDS && services.settings.dead_end_notice;
        self.hint_solver.outlook() == Outlook::Lost
            && (watches || self.help != Help::None || !self.is_playing())
    }

    /// Moves on to the next step of a hint. After the last, it makes the move.
    pub(super) fn next_hint(&mut self, services: &Services) {
        let step = match (self.help, self.step()) {
            (Help::Hint(_), HintStep::Move) => {
                if let Some(next) = self.shown_plan().map(|plan| plan[0].clone()) {
                    self.assists.hint = true;
                    self.play(next, services);
                }
                return;
            }
            _ if !self.is_players_turn() => return,
            (Help::Hint(_), HintStep::Look) => HintStep::Why,
            (Help::Hint(_), HintStep::Why) => HintStep::Move,
            _ => HintStep::Look,
        };
        services.play(Sound::Hint);
        self.help = Help::Hint(step);
        self.refusal = None;
        self.is_revealed = false;
    }

    /// The stars that a win could still earn, less those that it could after a hint's `step`.
    pub(super) fn cost_of(&self, step: HintStep) -> u8 {
        let position = self.history.position();
        let stars = |assists| {
            position.stars(self.history.moves().len(), self.par().map(|(par, _)| par), assists)
        };
        let is_free = position.status() == Status::Won;
        if is_free { 0 } else { stars(self.assists) - stars(after_hint(self.assists, step)) }
    }

    pub(super) fn next_hint_button(&self) -> HintButton {
        let step = match (self.help, self.step()) {
            _ if self.shown_plan().is_none() || self.help == Help::Showing => Some(HintStep::Look),
            (_, HintStep::Look) => Some(HintStep::Why),
            (_, HintStep::Why) => Some(HintStep::Move),
            (_, HintStep::Move) => None,
        };
        // A hint in a dead end tells only of that, which is free.
        let is_lost = self.is_explaining(Topic::Loss) || !self.is_playing();
        HintButton { step, cost: step.filter(|_| !is_lost).map_or(0, |step| self.cost_of(step)) }
    }

    pub(super) fn update_hints(&mut self, services: &mut Services) {
        let position = self.history.position();

        if position.is_solitaire() {
            let aim = if V::Game::HAS_PAR { Aim::Shortest } else { Aim::AnyWin };
            self.hint_solver.survey(&self.history, aim, services);
        }
        self.hint_solver.poll(&self.history, services);
        let watching = V::Game::HAS_DEAD_ENDS && services.settings.dead_end_notice;
        if (self.is_players_turn() && (watching || self.help != Help::None))
            || position.status() == Status::Lost
        {
            self.hint_solver.ask(&self.history, services);
        }
        self.update_explanation(services);
    }

    fn topic(&self, services: &Services) -> Option<Topic> {
        let is_over_par =
            self.par().is_some_and(|(par, _)| self.history.moves().len() > par as usize);
        match self.history.position().status() {
            Status::Won => is_over_par.then_some(Topic::Waste),
            _ if self.tells_of_loss(services) => Some(Topic::Loss),
            _ => (matches!(self.help, Help::Hint(_)) && self.proven_plan().is_some())
                .then_some(Topic::Hint),
        }
    }

    fn question(&self, topic: Topic) -> Question<V::Game> {
        let position = self.history.position().clone();
        match topic {
            Topic::Hint => {
                Question::Hint { position, line: self.proven_plan().unwrap_or_default().to_vec() }
            }
            Topic::Loss => Question::Loss { position },
            Topic::Waste => Question::Waste {
                start: self.history.start().clone(),
                played: self.history.moves().to_vec(),
                best: self
                    .hint_solver
                    .solution()
                    .map(|(best, _)| best.to_vec())
                    .unwrap_or_default(),
            },
        }
    }

    fn update_explanation(&mut self, services: &mut Services) {
        let topic = self.topic(services);
        if topic != self.explanation.as_ref().map(|it| it.topic) {
            self.explanation = topic.map(|topic| {
                let question = self.question(topic);
                let job = services.start_job(move |cancel| V::annotate(question, cancel));
                Explanation { topic, job: Some(job), answer: None }
            });
        }
        let Some(explanation) = &mut self.explanation else { return };
        if let Some(Some(answer)) = services.finished(&mut explanation.job) {
            if explanation.topic == Topic::Hint && !answer.line().is_empty() {
                self.hint_solver.adopt(&self.history, answer.line());
            }
            explanation.answer = Some(answer);
        }
    }

    /// Charges for the help that is on screen, brings it into view, and plays a solution out.
    pub(super) fn show_help(
        &mut self,
        window: Rect,
        cell: f32,
        clock: &Clock,
        services: &Services,
    ) {
        if self.help == Help::Showing
            && matches!(self.hint_solver.outlook(), Outlook::Lost | Outlook::Unknown)
        {
            self.help = Help::Hint(HintStep::Move);
        }
        let Some((next, length)) = self.shown_plan().map(|plan| (plan[0].clone(), plan.len()))
        else {
            return;
        };
        let assists = after_hint(self.assists, self.step());
        if std::mem::replace(&mut self.assists, assists) != assists {
            self.revision += 1;
        }
        if !std::mem::replace(&mut self.is_revealed, true) {
            let marked =
                self.annotation(Topic::Hint).and_then(|it| it.place(&self.view, self.step()));
            if let Some(place) = marked.or_else(|| self.view.place_of(&next)) {
                self.camera.focus(place, window, cell);
                services.context.request_repaint();
            }
        }
        // A long solution is played faster, so that it can be sat through.
        let pace = (20.0 / length as f64).clamp(0.02, WATCHING_PACE);
        if self.help == Help::Showing && clock.reached(self.changed_at + pace) {
            self.play(next, services);
        }
    }

    pub(super) fn paint_explanation(&self, painter: &Painter) {
        let step = self.step();
        if let Some(answer) = self.explanation.as_ref().and_then(|it| it.answer.as_ref()) {
            answer.paint(&self.view, painter, step);
        } else if let Some(plan) = self.shown_plan().filter(|_| step < HintStep::Move)
            && let Some(place) = self.view.place_of(&plan[0])
        {
            // The circle is off centre, or it would give the move away.
            let angle = scatter(self.history.moves().len(), plan.len()) * std::f32::consts::TAU;
            let centre = place.center() + Vec2::angled(angle) * place.width();
            let radius = 2.2 * place.width();
            painter.circle(centre, radius, HINT.gamma_multiply(0.14), Stroke::new(5.0, HINT_EDGE));
            painter.circle_stroke(centre, radius + 1.0, Stroke::new(3.0, HINT));
        }
    }
}

fn after_hint(mut assists: Assists, step: HintStep) -> Assists {
    assists.clue = true;
    assists.hint |= step == HintStep::Move;
    assists
}
