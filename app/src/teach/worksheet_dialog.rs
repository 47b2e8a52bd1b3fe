//! Asking for a class's worksheets, and making them in the background.

use egui::{RichText, Ui};
use glassbox_core::Fault;
use glassbox_core::lesson::{self, Slide, WorksheetOptions};

use super::dialogs::Choice;
use super::player::Player;
use crate::platform::i18n;
use crate::platform::jobs::Job;
use crate::platform::random::fresh_seed;
use crate::text::{transcript, worksheet};
use crate::ui::files::Companion;
use crate::ui::services::Services;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Button};

pub(super) struct WorksheetDialog {
    title: String,
    pupils: usize,
    rows: usize,
    /// Makes the pupils' pages and the answers.
    job: Option<Job<Result<[String; 2], Fault>>>,
    refusal: Option<Fault>,
}

impl WorksheetDialog {
    pub(super) fn new(player: Option<&Player>) -> Self {
        let rows = player.map_or(0, |player| player.lanes[0].recording.trace_length);
        let rows = WorksheetOptions::usual_rows(rows);
        Self { title: String::new(), pupils: 25, rows, job: None, refusal: None }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        view: &Slide,
        services: &mut Services,
    ) -> Option<Choice> {
        ui.label(tr!("worksheet-about", method = transcript::method_title(view.method)));
        widgets::text_field(ui, &mut self.title, &tr!("worksheet-heading"));
        widgets::stepper(ui, &mut self.pupils, WorksheetOptions::PUPILS, &tr!("worksheet-pupils"));
        widgets::stepper(ui, &mut self.rows, WorksheetOptions::ROWS, &tr!("worksheet-rows"));
        if let Some(fault) = &self.refusal {
            ui.label(RichText::new(i18n::describe(fault)).color(Palette::of(ui.ctx()).danger));
        }
        let label =
            if self.job.is_some() { tr!("worksheet-making") } else { tr!("worksheet-make") };
        let button = Button::primary(label).default_focus();
        if widgets::button_row(ui, |ui| ui.add_enabled(self.job.is_none(), button)).clicked() {
            self.start(view.clone(), services);
        }
        match services.finished(&mut self.job)? {
            Ok([pages, answers]) => {
                let name = format!("{}-worksheets.html", view.method.name).into();
                let answers = Companion { path: worksheet::answers_path, bytes: answers.into() };
                services.files.save_pair_as(tr!("worksheet-make"), name, pages.into(), answers);
                return Some(Choice::Close);
            }
            Err(fault) => self.refusal = Some(fault),
        }
        ui.ctx().request_repaint();
        None
    }

    fn start(&mut self, Slide { method, level, setup, .. }: Slide, services: &Services) {
        let options =
            WorksheetOptions { pupils: self.pupils, rows: Some(self.rows), seed: fresh_seed() };
        let request =
            (method, level, setup.settings, options, self.title.clone(), i18n::language());
        self.refusal = None;
        self.job = Some(services.start_task(request, |request, cancel| {
            let (method, level, settings, options, title, language) = request;
            i18n::set_language(language);
            let sheets = lesson::worksheets(method, &level, &settings, &options, cancel, &|_| {})?;
            Ok([worksheet::pages, worksheet::answers].map(|write| write(method, &sheets, &title)))
        }));
    }
}
