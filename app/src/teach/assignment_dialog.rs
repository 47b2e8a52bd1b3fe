//! Setting homework: choosing its questions, and handing it out.

use egui::{RichText, Ui};
use glassbox_core::lesson::{Assignment, Slide};
use glassbox_core::{Budget, Fault, Pack, sharing};

use super::class_table::ClassScreen;
use super::dialogs::{Choice, Deletion};
use super::homework::Homework;
use super::{Activity, Teach, slides};
use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::platform::random::fresh_id;
use crate::ui::services::Services;
use crate::ui::share_dialog::{ShareDialog, Shared};
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Button};

/// A question that can be set, and why its board must be the same for all if it must.
type CheckedQuestion = (Slide, Option<Fault>);

#[derive(Default)]
pub(super) struct AssignmentDialog {
    checking: Option<Job<Result<CheckedQuestion, Fault>>>,
    sharing: Option<Job<Result<sharing::Publication, Vec<Fault>>>>,
    remark: Option<String>,
}

impl AssignmentDialog {
    fn check(&mut self, mut slide: Slide, services: &Services) {
        self.remark = None;
        self.checking = Some(services.start_job(move |cancel| {
            let Err(cause) = slide.check_as_question(cancel) else { return Ok((slide, None)) };
            slide.setup.same_board = true;
            slide.check_as_question(cancel).map(|()| (slide, Some(cause)))
        }));
    }
}

impl Teach {
    pub(super) fn show_assignment_dialog(
        &mut self,
        ui: &mut Ui,
        dialog: &mut AssignmentDialog,
        services: &mut Services,
    ) -> Option<Choice> {
        self.collect_checks(dialog, services);
        ui.horizontal_wrapped(|ui| self.assignments.show_list(ui, tr!("assignment-new")));
        ui.separator();
        let mut title =
            self.assignments.current().map(|entry| entry.own_title()).unwrap_or_default();
        if widgets::text_field(ui, &mut title, &tr!("assignment-title")).changed() {
            self.assignments.edit(&services.storage, |plan| plan.cover.title = title);
        }
        if self.assignments.slides().is_empty() {
            ui.weak(tr!("assignment-empty"));
        }
        for index in 0..self.assignments.slides().len() {
            ui.push_id(index, |ui| self.show_question_row(ui, index, dialog, services));
        }
        let can_add = dialog.checking.is_none() && self.view.setup.text.is_none();
        if ui.add_enabled(can_add, Button::new(tr!("assignment-add")).default_focus()).clicked() {
            let view = self.view_as_slide();
            let mut slide = Slide::new(view.lesson, view.method, view.level);
            (slide.setup.settings, slide.level.id) =
                (view.setup.settings, Some(fresh_id()[..6].to_owned()));
            dialog.check(slide, services);
        }
        if let Some(remark) = &dialog.remark {
            widgets::announce(
                &ui.label(RichText::new(remark).color(Palette::of(ui.ctx()).warning)),
            );
        }
        ui.separator();
        let is_ready = !self.assignments.slides().is_empty() && dialog.checking.is_none();
        ui.horizontal_wrapped(|ui| self.show_assignment_buttons(ui, is_ready, dialog, services))
            .inner
    }

    fn collect_checks(&mut self, dialog: &mut AssignmentDialog, services: &mut Services) {
        match services.finished(&mut dialog.checking) {
            Some(Ok((slide, cause))) => {
                dialog.remark =
                    cause.map(|cause| tr!("assignment-same-board", cause = i18n::describe(&cause)));
                self.assignments.change(&services.storage, |plan| {
                    match plan.slides.iter_mut().find(|it| it.question_id() == slide.question_id())
                    {
                        Some(earlier) => *earlier = slide,
                        None => plan.slides.push(slide),
                    }
                });
            }
            Some(Err(fault)) => dialog.remark = Some(i18n::describe(&fault)),
            None => {}
        }
        match services.finished(&mut dialog.sharing) {
            Some(Ok(sharing::Publication { pack, .. })) => {
                let file = Some((pack.title.clone(), "glassbox", pack.to_text()));
                services.share_dialog =
                    Some(ShareDialog::of("hand-out", Shared { line: pack.share_line(), file }));
            }
            Some(Err(faults)) => dialog.remark = faults.first().map(i18n::describe),
            None => {}
        }
    }

    fn show_question_row(
        &mut self,
        ui: &mut Ui,
        index: usize,
        dialog: &mut AssignmentDialog,
        services: &Services,
    ) {
        let Some(mut slide) = self.assignments.slides().get(index).cloned() else { return };
        let number = index + 1;
        ui.horizontal(|ui| {
            let row = Button::row(format!("{number}. {}", slides::title_of(&slide)))
                .width(ui.available_width() - 170.0);
            if ui.add(row).clicked() {
                self.plans.slide = None;
                self.show_slide(slide.clone());
            }
            let boards =
                if slide.setup.same_board { tr!("assignment-same") } else { tr!("assignment-own") };
            let button =
                Button::new(&boards).named(format!("{number}: {boards}")).width(122.0).height(32.0);
            if ui
                .add_enabled(dialog.checking.is_none(), button)
                .on_hover_text(tr!("assignment-boards-about"))
                .clicked()
            {
                slide.setup.same_board ^= true;
                dialog.check(slide, services);
            }
            if ui.add(Button::symbol("×", tr!("assignment-remove", number = number))).clicked() {
                self.assignments.change(&services.storage, |plan| _ = plan.slides.remove(index));
            }
        });
    }

    /// A built-in assignment is copied first, so that each class has its own boards and its own table.
    fn handed_out(&mut self, services: &Services) -> Pack {
        self.assignments.edit(&services.storage, |_| {});
        self.assignments
            .current()
            .map(|entry| Pack { title: entry.title(), ..entry.plan.to_pack() })
            .unwrap_or_default()
    }

    fn show_assignment_buttons(
        &mut self,
        ui: &mut Ui,
        is_ready: bool,
        dialog: &mut AssignmentDialog,
        services: &mut Services,
    ) -> Option<Choice> {
        let mut chosen = None;
        if ui.add_enabled(is_ready, Button::primary(tr!("publish"))).clicked() {
            let pack = self.handed_out(services);
            services.publisher.start(pack, &services.context);
        }
        if ui.add_enabled(is_ready, Button::new(tr!("assignment-link"))).clicked() {
            let pack = self.handed_out(services);
            dialog.sharing = Some(services.start_job(move |cancel| {
                sharing::publish(&pack, &Budget::of_nodes(0).stopped_by(cancel), |_| {})
            }));
        }
        if ui.add_enabled(is_ready, Button::new(tr!("assignment-try"))).clicked()
            && let Ok(assignment) = Assignment::read(self.handed_out(services))
        {
            self.activity = Some(Activity::Homework(Box::new(Homework::new(assignment, services))));
            chosen = Some(Choice::Close);
        }
        if ui.add_enabled(is_ready, Button::new(tr!("class-table"))).clicked() {
            self.activity = Some(Activity::Class(ClassScreen::default()));
            chosen = Some(Choice::Close);
        }
        if ui.add_enabled(self.assignments.can_undo(), Button::new(tr!("undo"))).clicked() {
            self.assignments.undo(&services.storage);
        }
        let is_own = self.assignments.current().is_some_and(|entry| !entry.is_shipped);
        if ui.add_enabled(is_own, Button::new(tr!("assignment-delete"))).clicked() {
            chosen = Some(Choice::AskToDelete(Deletion::Assignment));
        }
        chosen
    }
}
