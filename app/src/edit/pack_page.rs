//! What a pack says of itself, under a preview of what its players will see.

use egui::{Id, ScrollArea, Ui, vec2};
use glassbox_core::Pack;

use super::Editor;
use crate::tab::cover::Cover;
use crate::tab::level_title;
use crate::ui::widgets::{self, Button};

const WIDEST: f32 = 720.0;

impl Editor {
    pub(super) fn show_pack_page(&mut self, ui: &mut Ui) {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.set_width((ui.available_width() - 10.0).min(WIDEST));
            let about = self.document.header().about();
            let levels = self.document.entries().iter().map(|entry| &entry.level);
            ui.weak(tr!("pack-preview"));
            let cover = Cover::new(ui, self.document.header(), ui.available_width(), 0.0);
            let rect = ui.allocate_space(vec2(ui.available_width(), cover.height())).1;
            cover.show(ui, rect, about.cover_among(levels).map(|level| &level.board));
            // The preview grows as the description is typed, which must not give the fields other ids.
            ui.push_id("fields", |ui| self.show_pack_fields(ui));
        });
    }

    fn show_pack_fields(&mut self, ui: &mut Ui) {
        let (mut pack, mut about) =
            (self.document.header().clone(), self.document.header().about());
        let is_released_anew =
            widgets::stepper(ui, &mut about.release, 1..=9_999, &tr!("pack-release"));
        let mut changed = is_released_anew.then(|| Id::unique("release"));
        ui.weak(tr!("pack-release-about"));
        let mut field = |ui: &mut Ui, label: String, text: &mut String, rows| {
            ui.weak(&label);
            let response = widgets::text_area(ui, text, &label, rows);
            changed = changed.or(response.changed().then_some(response.id));
        };
        field(ui, tr!("pack-title"), &mut pack.title, 1);
        field(ui, tr!("pack-description"), &mut about.description, 3);
        field(ui, tr!("pack-author"), &mut pack.author, 1);
        field(ui, tr!("pack-licence"), &mut about.licence, 1);
        if let Some(entry) = self.document.entry() {
            ui.weak(tr!("pack-cover"));
            let title = level_title(&entry.level, self.document.selected());
            let label = match about.cover == entry.level.name() {
                true => tr!("is-the-cover", level = title),
                false => tr!("use-as-cover", level = title),
            };
            let step = |ui: &mut Ui, symbol, name| ui.add(Button::symbol(symbol, name)).clicked();
            let (mut selected, name) = (self.document.selected(), entry.level.name());
            ui.horizontal(|ui| {
                selected = selected.saturating_sub(step(ui, "‹", tr!("previous-level")).into());
                selected += usize::from(step(ui, "›", tr!("next-level")));
                let button = Button::new(label).chosen(about.cover == name).height(32.0);
                if ui.add(button.width(ui.available_width())).clicked() {
                    about.cover = name;
                }
            });
            if selected != self.document.selected() {
                self.document.select(selected);
            }
        }
        pack.set_about(&about);
        if pack != *self.document.header() {
            self.document.edit_header(changed, |header: &mut Pack| *header = pack);
        }
    }
}
