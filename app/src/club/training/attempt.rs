//! A card's exercise on screen, with its sound and its judging.

use glassbox_core::Fault;
use glassbox_core::gomoku::Move;
use glassbox_core::gomoku::training::Judgement;
use glassbox_core::session::Exercise;

use crate::club::database::Card;
use crate::platform::audio::Sound;
use crate::platform::jobs::Job;
use crate::ui::services::Services;

pub(super) struct Attempt {
    pub(super) card: Card,
    pub(super) exercise: Exercise,
    /// Only the first attempt of a sitting moves the schedule.
    pub(super) is_retry: bool,
    pub(super) placed_at: f64,
    judging: Option<Job<Judgement>>,
}

impl Attempt {
    pub(super) fn new(card: Card, is_retry: bool) -> Result<Self, Fault> {
        let exercise = Exercise::start(card.board.board())?;
        Ok(Self { card, exercise, is_retry, placed_at: f64::MIN, judging: None })
    }

    pub(super) fn play(&mut self, played: Move, services: &Services) {
        if self.exercise.play(played) {
            self.placed(services);
        }
    }

    pub(super) fn poll(&mut self, services: &mut Services) {
        if services.finished(&mut self.judging).is_some_and(|it| self.exercise.judge(it)) {
            self.placed(services);
        }
    }

    fn placed(&mut self, services: &Services) {
        self.placed_at = services.context.time();
        services.play(Sound::Stone);
        if self.exercise.awaits_judgement() {
            let position = self.exercise.position().clone();
            self.judging = Some(services.start_job(move |cancel| Judgement::of(&position, cancel)));
        }
    }
}
