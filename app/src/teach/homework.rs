//! An assignment as a pupil meets it: their name, the questions, and handing in.

use egui::{Key, Rect, RichText, ScrollArea, Ui};
use glassbox_core::Fault;
use glassbox_core::lesson::{Assignment, Practice, Slide};
use glassbox_core::sharing::PlayerReport;

use super::exercise::{Done, Exercise, back_bar};
use super::slides::title_of;
use super::style::Style;
use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::ui::services::Services;
use crate::ui::share_dialog::{ShareDialog, Shared};
use crate::ui::theme::{Palette, bold};
use crate::ui::widgets::{self, Button};

const WIDTH: f32 = 620.0;
const LONGEST_NAME: usize = 60;

/// One pupil's boards and answers.
struct Work {
    exercises: Vec<Exercise>,
    report: PlayerReport,
    open: Option<usize>,
}

pub(super) struct Homework {
    pub(super) assignment: Assignment,
    name: String,
    job: Option<Job<Result<Vec<Practice>, Fault>>>,
    work: Option<Work>,
}

/// Where a teacher can go from a pupil's view.
pub(super) enum Exit {
    Lessons,
    ClassTable,
}

pub(super) fn title_of_assignment(assignment: &Assignment) -> String {
    Some(assignment.plan.cover.title.clone())
        .filter(|it| !it.trim().is_empty())
        .unwrap_or(tr!("homework"))
}

impl Homework {
    pub(super) fn new(assignment: Assignment, services: &Services) -> Self {
        Self { assignment, name: services.settings.player_name.clone(), job: None, work: None }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        style: Style,
        mut area: Rect,
        services: &mut Services,
    ) -> Option<Exit> {
        self.collect(services);
        if let Some(index) = self.work.as_ref().and_then(|work| work.open) {
            self.show_question(ui, style, area, index, services);
            return None;
        }
        let is_left = !services.is_published && back_bar(ui, &mut area, tr!("homework-leave"), "");
        let column = Rect::from_center_size(
            area.center(),
            egui::vec2(area.width().min(WIDTH), area.height()),
        );
        let exit = widgets::within(ui, "homework", column, widgets::column(), |ui| {
            let contents = |ui: &mut Ui| {
                ui.set_width(ui.available_width());
                if self.work.is_some() {
                    self.show_list(ui, services);
                    None
                } else {
                    self.show_front(ui, services)
                }
            };
            ScrollArea::vertical()
                .show(ui, |ui| widgets::card(ui.ctx()).show(ui, contents).inner)
                .inner
        });
        exit.or(is_left.then_some(Exit::Lessons))
    }

    fn collect(&mut self, services: &mut Services) {
        match services.finished(&mut self.job) {
            Some(Ok(mut practices)) => {
                let stored = services.storage.load_report(&self.assignment.work_key(&self.name));
                let mut report =
                    stored.unwrap_or_else(|| PlayerReport::new(&self.assignment.plan.cover));
                report.name = self.name.trim().to_owned();
                for (index, practice) in practices.iter_mut().enumerate() {
                    // A question that the teacher has changed since starts afresh.
                    self.assignment.replay(index, &report, practice).ok();
                }
                self.work = Some(Work {
                    exercises: practices.into_iter().map(Exercise::new).collect(),
                    report,
                    open: None,
                });
            }
            Some(Err(fault)) => {
                services.notices.alert(tr!("homework-unreadable"), i18n::describe(&fault))
            }
            None => {}
        }
    }

    fn show_front(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Exit> {
        ui.label(tr!("homework-about", count = self.assignment.plan.slides.len()));
        ui.label(RichText::new(tr!("homework-name-about")).font(bold(14.5)));
        let field = ui
            .add_enabled_ui(self.job.is_none(), |ui| {
                widgets::text_field(ui, &mut self.name, &tr!("homework-name"))
            })
            .inner;
        self.name = self.name.chars().take(LONGEST_NAME).collect();
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let can_start = !self.name.trim().is_empty() && self.job.is_none();
        let (is_started, exit) = widgets::button_row(ui, |ui| {
            let is_started =
                ui.add_enabled(can_start, Button::primary(tr!("homework-start"))).clicked();
            let is_teachers =
                cfg!(feature = "window") && ui.add(Button::new(tr!("class-table"))).clicked();
            (is_started, is_teachers.then_some(Exit::ClassTable))
        });
        if is_started || (is_entered && can_start) {
            self.name.trim().clone_into(&mut services.settings.player_name);
            let slides = self.assignment.plan.slides.iter().enumerate();
            let request: Vec<_> = slides
                .map(|(index, slide)| (slide.to_level(), self.assignment.seed(index, &self.name)))
                .collect();
            self.job = Some(services.start_task(request, |request, cancel| {
                request
                    .iter()
                    .map(|(level, seed)| Slide::read(level)?.practise(*seed, cancel))
                    .collect()
            }));
        }
        exit
    }

    fn show_list(&mut self, ui: &mut Ui, services: &mut Services) {
        let Some(work) = &mut self.work else { return };
        ui.label(RichText::new(&work.report.name).font(bold(18.0)));
        let next = work.exercises.iter().position(|it| it.practice.next().is_some());
        for (index, (slide, exercise)) in
            self.assignment.plan.slides.iter().zip(&work.exercises).enumerate()
        {
            let practice = &exercise.practice;
            let (right, done, steps) =
                (practice.right(), practice.replies.len(), practice.length());
            let title = format!("{}. {}", index + 1, title_of(slide));
            let button = if next == Some(index) {
                Button::primary(title).default_focus()
            } else {
                Button::new(title)
            };
            if ui.add(button.width(ui.available_width())).clicked() {
                work.open = Some(index);
            }
            match done {
                0 => ui.weak(tr!("homework-untried", steps = steps)),
                _ if done < steps => ui.weak(tr!("homework-begun", done = done, steps = steps)),
                _ => ui.label(
                    RichText::new(tr!("practice-result", right = right, steps = steps))
                        .color(Palette::of(ui.ctx()).accent),
                ),
            };
        }
        let (is_handed_in, is_another) = widgets::button_row(ui, |ui| {
            let hand_in = if next.is_none() {
                Button::primary(tr!("hand-in")).default_focus()
            } else {
                Button::new(tr!("hand-in"))
            };
            (ui.add(hand_in).clicked(), ui.add(Button::new(tr!("homework-other-name"))).clicked())
        });
        if is_handed_in {
            let name = tr!(
                "report-file",
                pack = title_of_assignment(&self.assignment),
                name = work.report.name.as_str()
            );
            let file = Some((name, "json", format!("{:#}\n", work.report.to_json())));
            services.share_dialog =
                Some(ShareDialog::of("hand-in", Shared { line: work.report.to_line(), file }));
        }
        if is_another {
            (self.work, self.name) = (None, String::new());
        }
    }

    fn show_question(
        &mut self,
        ui: &mut Ui,
        style: Style,
        mut area: Rect,
        index: usize,
        services: &Services,
    ) {
        let Some(work) = &mut self.work else { return };
        let exercise = &mut work.exercises[index];
        let title =
            format!("{} · {}", exercise.position(), title_of(&self.assignment.plan.slides[index]));
        let is_left = back_bar(ui, &mut area, tr!("homework-questions"), &title);
        let done = exercise.show(ui, style, area, &[tr!("homework-questions")], &services.clock());
        if done == Done::Answered {
            self.assignment.note(index, &exercise.practice, &mut work.report);
            services
                .storage
                .keep_report(&self.assignment.work_key(&self.name), work.report.clone());
        }
        if is_left || matches!(done, Done::Left(_)) {
            work.open = None;
            ui.ctx().request_repaint();
        }
    }
}
