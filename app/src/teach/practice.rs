//! Practice that is not handed in: on the board in view, and then on others like it.

use egui::{Rect, Ui};
use glassbox_core::Fault;
use glassbox_core::lesson::{Practice, Slide};

use super::exercise::{Done, Exercise, back_bar};
use super::style::Style;
use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::platform::random::fresh_seed;
use crate::text::transcript;
use crate::ui::services::Services;

pub(super) struct PracticeScreen {
    slide: Slide,
    job: Option<Job<Result<Practice, Fault>>>,
    exercise: Option<Exercise>,
}

impl PracticeScreen {
    pub(super) fn new(slide: Slide, services: &Services) -> Self {
        let mut screen = Self { slide, job: None, exercise: None };
        screen.start(true, services);
        screen
    }

    fn start(&mut self, same_board: bool, services: &Services) {
        self.slide.setup.same_board = same_board;
        let request = (self.slide.to_level(), fresh_seed());
        self.job = Some(services.start_task(request, |(level, seed), cancel| {
            Slide::read(&level)?.practise(seed, cancel)
        }));
    }

    /// Says whether it goes on.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        style: Style,
        mut area: Rect,
        services: &mut Services,
    ) -> bool {
        match services.finished(&mut self.job) {
            Some(Ok(practice)) => self.exercise = Some(Exercise::new(practice)),
            Some(Err(fault)) => services.notices.alert(tr!("practice"), i18n::describe(&fault)),
            None => {}
        }
        let position = self.exercise.as_ref().map_or(tr!("teach-recording"), Exercise::position);
        let title = format!("{} · {position}", transcript::method_title(self.slide.method));
        let is_left = back_bar(ui, &mut area, tr!("practice-leave"), &title);
        let ways_out = [tr!("practice-another"), tr!("practice-leave")];
        match self
            .exercise
            .as_mut()
            .map(|it| it.show(ui, style, area, &ways_out, &services.clock()))
        {
            Some(Done::Left(0)) => self.start(false, services),
            Some(Done::Left(_)) => return false,
            _ => {}
        }
        !is_left && (self.job.is_some() || self.exercise.is_some())
    }
}
