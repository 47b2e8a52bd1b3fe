//! Runs the session's searches and questions in the background, and draws its hints.

use egui::{Painter, Rect, Stroke, Vec2};
use glassbox_core::session::{SearchReply, Topic};
use glassbox_core::{Game, Level};

use super::{GameSession, WATCHING_PACE};
use crate::game_ui::techniques;
use crate::game_ui::{Annotation, GameView, HintStep, MoveOf};
use crate::platform::jobs::Job;
use crate::platform::random::scatter;
use crate::ui::board_view::Clock;
use crate::ui::services::Services;
use crate::ui::theme::{HINT, HINT_EDGE};

/// A request's id, and its job until that ends.
pub(super) type RunningSearch<V> = (u64, Option<Job<SearchReply<MoveOf<V>>>>);

impl<V: GameView> GameSession<V> {
    pub(super) fn annotation(&self, topic: Topic) -> Option<&dyn Annotation<V>> {
        self.annotation.as_deref().filter(|_| self.session.topic() == Some(topic))
    }

    pub(super) fn update_searches(&mut self, services: &mut Services) {
        for (id, job) in &mut self.searches {
            let reply = services.finished(job);
            if job.is_none() {
                self.session.receive(reply.unwrap_or(SearchReply::unknown(*id)));
            }
        }
        self.searches.retain(|(id, _)| self.session.awaits(*id));
        while let Some(request) = self.session.next_search() {
            let id = request.id;
            let job = services.start_task(request, |request, cancel| request.run(cancel));
            self.searches.push((id, Some(job)));
        }
    }

    pub(super) fn update_explanation(&mut self, services: &mut Services) {
        let question = self.session.next_question();
        if question.is_some() || self.session.topic().is_none() {
            self.annotation = None;
            self.explaining = question.map(|it| services.start_task(it, V::answer));
        }
        if self.explaining.is_some() {
            let answer = services.finished(&mut self.explaining).flatten();
            self.annotation = answer.and_then(|it| V::annotate(it, self.session.position()));
            if self.explaining.is_none() {
                self.session.explained(self.annotation.as_ref().map_or(&[], |it| it.line()));
            }
        }
    }

    /// Brings the help into view, and plays a solution out.
    pub(super) fn show_help(
        &mut self,
        window: Rect,
        cell: f32,
        clock: &Clock,
        services: &Services,
    ) {
        let Some(plan) = self.session.shown_plan().filter(|_| self.pending.is_none()) else {
            return;
        };
        if !std::mem::replace(&mut self.is_revealed, true) {
            let marked = self
                .annotation(Topic::Hint)
                .and_then(|it| it.place(&self.view, self.session.step()));
            if let Some(place) = marked.or_else(|| self.view.place_of(&plan[0])) {
                self.camera.focus(place, window, cell);
                services.context.request_repaint();
            }
        }
        // A very long solution is played faster, so that it can be sat through.
        let is_long = self.session.moves().len() + plan.len() > 300;
        let pace = if is_long {
            (20.0 / plan.len() as f64).clamp(0.02, WATCHING_PACE)
        } else {
            WATCHING_PACE
        };
        if self.session.is_showing() && clock.reached(self.changed_at + pace) {
            let change = self.session.play_shown();
            self.present(change, services);
        }
    }

    /// The technique that the hint in view teaches, once it has come to its reason.
    pub(super) fn technique(&self) -> Option<&'static Level> {
        let plan = self.session.shown_plan().filter(|_| self.session.step() == HintStep::Why)?;
        let name = match self.annotation(Topic::Hint) {
            Some(annotation) => annotation.technique(),
            None => self.view.technique(self.session.position(), plan),
        };
        techniques::named(V::Game::NAME, name?)
    }

    pub(super) fn note_technique(&self, services: &mut Services) {
        if let Some(technique) = self.technique()
            && services.storage.record_technique(techniques::key(technique))
        {
            services.notices.toast(tr!("technique-new", name = techniques::title(technique)));
        }
    }

    pub(super) fn paint_explanation(&self, painter: &Painter) {
        let step = self.session.step();
        if let Some(answer) = &self.annotation {
            answer.paint(&self.view, painter, step);
        } else if let Some(plan) = self.session.shown_plan().filter(|_| step < HintStep::Move)
            && let Some(place) = self.view.place_of(&plan[0])
        {
            // The circle is off centre, or it would give the move away.
            let angle = scatter(self.session.moves().len(), plan.len()) * std::f32::consts::TAU;
            let centre = place.center() + Vec2::angled(angle) * place.width();
            let radius = 2.2 * place.width();
            painter.circle(centre, radius, HINT.gamma_multiply(0.14), Stroke::new(5.0, HINT_EDGE));
            painter.circle_stroke(centre, radius + 1.0, Stroke::new(3.0, HINT));
        }
    }
}
