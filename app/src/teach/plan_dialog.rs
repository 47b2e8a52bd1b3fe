//! Choosing a lesson plan, and arranging its slides.

use egui::{Rect, Ui, vec2};
use glassbox_core::lesson::Slide;

use super::command::Command;
use super::dialogs::{Choice, Deletion, heading};
use super::{Teach, slides};

use crate::text::transcript;
use crate::ui::services::Services;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Button};

/// The room at the end of a slide's row, for its three buttons.
const ROW_BUTTONS: f32 = 3.0 * 36.0;

const CHOOSING: &str = "picture of a slide";

enum RowAction {
    Show,
    SwapWith(usize),
    Remove,
}

fn summary(slide: &Slide) -> String {
    let method = transcript::method_title(slide.method);
    match slide.rival() {
        Some((rival, _)) => {
            tr!("plan-slide-race", method = method, rival = transcript::method_title(rival))
        }
        None => tr!("plan-slide-from", method = method, step = slide.setup.step),
    }
}

fn row_text(slide: &Slide, number: usize) -> String {
    match slides::title_of(slide) {
        title if slide.setup.text.is_some() => format!("{number}  {title}"),
        title if title == transcript::method_title(slide.method) => {
            format!("{number}  {}", summary(slide))
        }
        title => format!("{number}  {title}  ·  {}", summary(slide)),
    }
}

fn slide_row(ui: &mut Ui, slides: &[Slide], index: usize, is_given: bool) -> Option<RowAction> {
    let (slide, number) = (&slides[index], index + 1);
    let mut action = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let width = ui.available_width() - ROW_BUTTONS;
        if is_given {
            let rect = Rect::from_min_size(ui.cursor().min, vec2(width, 34.0));
            ui.painter().rect_filled(rect, 10.0, Palette::of(ui.ctx()).tint);
        }
        if ui.add(Button::row(row_text(slide, number)).width(width)).clicked() {
            action = Some(RowAction::Show);
        }
        let before = index.checked_sub(1).map(RowAction::SwapWith);
        let after = (number < slides.len()).then_some(RowAction::SwapWith(number));
        for (symbol, name, effect) in [
            ("↑", tr!("plan-move-up", number = number), before),
            ("↓", tr!("plan-move-down", number = number), after),
            ("×", tr!("plan-remove", number = number), Some(RowAction::Remove)),
        ] {
            if ui.add_enabled(effect.is_some(), Button::symbol(symbol, name)).clicked() {
                action = effect;
            }
        }
    });
    action
}

impl Teach {
    pub(super) fn show_plan_dialog(
        &mut self,
        ui: &mut Ui,
        services: &mut Services,
    ) -> Option<Choice> {
        if services.is_published {
            return self.show_contents(ui);
        }
        let mut chosen = self.show_plan_list(ui);
        ui.separator();
        let mut title = self.plans.current().map(|entry| entry.own_title()).unwrap_or_default();
        if widgets::text_field(ui, &mut title, &tr!("plan-title")).changed() {
            self.plans.edit(&services.storage, |plan| plan.cover.title = title);
        }
        chosen = chosen.or(self.show_plan_buttons(ui, services));
        if self.plans.slides().is_empty() {
            ui.weak(tr!("plan-empty"));
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        let mut wanted = None;
        for index in 0..self.plans.slides().len() {
            let is_given = self.plans.slide == Some(index);
            let action =
                ui.push_id(index, |ui| slide_row(ui, self.plans.slides(), index, is_given));
            wanted = wanted.or(action.inner.map(|action| (index, action)));
            if is_given {
                ui.indent("slide", |ui| self.show_slide_fields(ui, index, services));
            }
        }
        match wanted {
            Some((index, RowAction::Show)) => self.go_to_slide(index),
            Some((index, RowAction::SwapWith(other))) => {
                self.plans.change(&services.storage, |plan| plan.slides.swap(index, other));
                self.go_to_slide(other);
            }
            Some((index, RowAction::Remove)) => {
                self.plans.change(&services.storage, |plan| _ = plan.slides.remove(index));
                self.plans.slide = None;
            }
            None => {}
        }
        chosen
    }

    /// A pupil can go to any slide, but changes none.
    fn show_contents(&mut self, ui: &mut Ui) -> Option<Choice> {
        ui.spacing_mut().item_spacing.y = 4.0;
        let mut wanted = None;
        for (index, slide) in self.plans.slides().iter().enumerate() {
            let row = Button::row(row_text(slide, index + 1)).width(ui.available_width());
            if ui.add(row.chosen(self.plans.slide == Some(index))).clicked() {
                wanted = Some(index);
            }
        }
        self.go_to_slide(wanted?);
        Some(Choice::Close)
    }

    fn show_plan_list(&mut self, ui: &mut Ui) -> Option<Choice> {
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            if self.plans.show_list(ui, tr!("plan-new")) {
                self.go_to_slide(0);
            }
            if ui.add(Button::new(tr!("open-file")).height(32.0)).clicked() {
                chosen = Some(Choice::File);
            }
        });
        chosen
    }

    fn show_plan_buttons(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Choice> {
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            let add = Command::AddSlide.on(Button::new(Command::AddSlide.label()));
            if ui.add(add.default_focus()).clicked() {
                self.add_slide(self.view_as_slide(), &services.storage);
            }
            if ui.add(Button::new(tr!("plan-add-text"))).clicked() {
                let index = self.add_slide(Slide::of_text(), &services.storage);
                self.go_to_slide(index);
            }
            let has_slides = !self.plans.slides().is_empty();
            if ui.add_enabled(has_slides, Button::new(tr!("plan-present"))).clicked() {
                self.go_to_slide(0);
                self.present(true, ui.ctx());
                chosen = Some(Choice::Close);
            }
            if ui.add_enabled(has_slides, Button::new(tr!("save-as"))).clicked()
                && let Some(entry) = self.plans.current()
            {
                services.save_pack_as(tr!("save-as"), &entry.title(), &entry.plan.to_pack());
            }
            #[cfg(feature = "window")]
            if ui.add_enabled(has_slides, Button::new(tr!("publish"))).clicked()
                && let Some(entry) = self.plans.current()
            {
                let pack = glassbox_core::Pack { title: entry.title(), ..entry.plan.to_pack() };
                services.publisher.start(pack, &services.context);
            }
            #[cfg(feature = "window")]
            for (label, is_pdf) in [(tr!("export-pdf"), true), (tr!("export-pictures"), false)] {
                if ui.add_enabled(has_slides, Button::new(label)).clicked()
                    && let Some(entry) = self.plans.current()
                {
                    self.export.start(entry.title(), entry.plan.slides.clone(), is_pdf, services);
                }
            }
            if ui.add_enabled(self.plans.can_undo(), Button::new(tr!("undo"))).clicked() {
                self.plans.undo(&services.storage);
            }
            let is_own = self.plans.current().is_some_and(|entry| !entry.is_shipped);
            if ui.add_enabled(is_own, Button::new(tr!("plan-delete"))).clicked() {
                chosen = Some(Choice::AskToDelete(Deletion::Plan));
            }
        });
        chosen
    }

    fn show_slide_fields(&mut self, ui: &mut Ui, index: usize, services: &mut Services) {
        let mut slide = self.plans.slides()[index].clone();
        let language = crate::platform::i18n::language().tag();
        let mut title = slide.level.title_in(language).to_owned();
        let mut notes = slide.level.tip_in(language).to_owned();
        let mut is_changed = false;
        // Words of the teacher's own replace those of every language.
        if widgets::text_field(ui, &mut title, &tr!("plan-slide-title")).changed() {
            slide.level.title = title;
            for wording in slide.level.translations.values_mut() {
                wording.title.clear();
            }
            is_changed = true;
        }
        ui.weak(tr!("plan-slide-notes-about"));
        if widgets::text_area(ui, &mut notes, &tr!("plan-slide-notes"), 2).changed() {
            slide.level.tip = notes;
            for wording in slide.level.translations.values_mut() {
                wording.tip.clear();
            }
            is_changed = true;
        }
        if let Some(text) = &mut slide.setup.text {
            let mut shown = slide.level.text_in(language).unwrap_or(text).to_owned();
            ui.weak(tr!("plan-slide-text-about"));
            if widgets::text_area(ui, &mut shown, &tr!("plan-slide-text"), 3).changed() {
                self.view.setup.text = Some(shown.clone());
                *text = shown;
                slide.level.forget_translated_text();
                self.view.level.forget_translated_text();
                is_changed = true;
            }
        } else if let Some(player) = self.player().filter(|_| self.shows_given_slide()) {
            let (steps, setup) = (player.last + 1, &mut slide.setup);
            let mut until = setup.until.unwrap_or(steps).clamp(1, steps);
            let has_moved =
                widgets::stepper(ui, &mut setup.step, 1..=until, &tr!("plan-first-step"))
                    | widgets::stepper(
                        ui,
                        &mut until,
                        setup.step.min(steps)..=steps,
                        &tr!("plan-last-step"),
                    );
            if has_moved {
                setup.until = (until < steps).then_some(until);
                is_changed = true;
            }
        } else {
            heading(ui, tr!("plan-view-differs"));
        }
        let (is_text, has_picture) = (slide.setup.text.is_some(), !slide.setup.picture.is_empty());
        if is_changed {
            self.plans.edit(&services.storage, |plan| plan.slides[index] = slide);
        }
        if is_text {
            ui.horizontal_wrapped(|ui| self.show_picture_buttons(ui, has_picture, services));
        } else if ui.add(Button::new(tr!("plan-update")).height(32.0)).clicked() {
            self.update_slide(index, &services.storage);
        }
        ui.add_space(6.0);
    }
}

impl Teach {
    fn set_slide_picture(&mut self, bytes: &[u8], services: &Services) {
        if let Some(index) = self.plans.slide {
            self.plans.change(&services.storage, |plan| plan.slides[index].set_picture(bytes));
            self.go_to_slide(index);
        }
    }

    fn show_picture_buttons(&mut self, ui: &mut Ui, has_picture: bool, services: &mut Services) {
        #[cfg(feature = "window")]
        if ui.add(Button::new(tr!("plan-choose-picture")).height(32.0)).clicked() {
            services.files.ask_to_open(CHOOSING, tr!("plan-choose-picture"));
        }
        if ui
            .add_enabled(has_picture, Button::new(tr!("plan-remove-picture")).height(32.0))
            .clicked()
        {
            self.set_slide_picture(&[], services);
        }
    }

    /// Takes the picture in `path` for the slide being given, if that is one of text.
    #[cfg(feature = "window")]
    pub(super) fn choose_slide_picture(&mut self, path: std::path::PathBuf, services: &Services) {
        let read = move |_: &_| {
            super::text_slide::prepared(&crate::platform::disk::read_limited(&path).ok()?)
        };
        self.slide_picture = Some(services.start_job(read));
    }

    #[cfg(feature = "window")]
    pub(super) fn collect_slide_picture(&mut self, services: &mut Services) {
        if let Some(path) = services.files.answer(CHOOSING) {
            self.choose_slide_picture(path, services);
        }
        match services.finished(&mut self.slide_picture) {
            Some(Some(bytes))
                if self.plans.given().is_some_and(|slide| slide.setup.text.is_some()) =>
            {
                self.set_slide_picture(&bytes, services)
            }
            Some(None) => {
                services.notices.alert(tr!("plan-picture"), tr!("plan-picture-unreadable"))
            }
            _ => {}
        }
    }
}
