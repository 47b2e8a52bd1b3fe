//! The ways to begin a level: an empty pack's page, and the Add dialog.

use egui::{Align2, Color32, Rect, RichText, ScrollArea, Ui, vec2};
use glassbox_core::{Fault, Level, Recipe};

use super::orders::{IMPORT, IMPORT_PICTURE, Order};
use super::{Editor, list};
use crate::games::KINDS;
use crate::jobs::{self, Job};
use crate::play::Play;
use crate::services::{Services, fresh_seed};
use crate::theme::{Palette, bold};
use crate::widgets::{self, Button};
use crate::words;

const WIDTH: f32 = 460.0;

pub(super) struct Starters {
    /// Whether the dialog shows.
    pub(super) is_open: bool,
    difficulty: usize,
    making: Option<Job<Result<Level, Fault>>>,
}

impl Default for Starters {
    fn default() -> Self {
        Self { is_open: false, difficulty: 2, making: None }
    }
}

impl Starters {
    pub(super) fn close(&mut self) {
        (self.is_open, self.making) = (false, None);
    }

    /// Gives a level that is ready at once.
    fn show(&mut self, ui: &mut Ui, play: &Play, services: &mut Services) -> Option<Level> {
        let mut chosen = None;
        for kind in &KINDS {
            let row = ui.allocate_space(vec2(ui.available_width(), 40.0)).1;
            kind.icon.paint(
                ui.painter(),
                Rect::from_min_size(row.min, vec2(40.0, 40.0)).shrink(4.0),
                Color32::WHITE,
            );
            let (at, ink) = (row.left_center() + vec2(46.0, 0.0), Palette::of(ui.ctx()).text);
            ui.painter().text(at, Align2::LEFT_CENTER, kind.title(), bold(15.0), ink);
            let width = ((row.width() - 126.0) / 2.0).min(130.0);
            widgets::within(
                ui,
                kind.name,
                row.with_min_x(row.right() - 2.0 * width - 8.0),
                widgets::row(),
                |ui| {
                    let button = |label: String| {
                        Button::new(&label).named(format!("{}: {label}", kind.title())).width(width)
                    };
                    if ui.add(button(tr!("start-blank"))).clicked() {
                        chosen = Some(Level::new((kind.workshop.blank)()));
                    }
                    if ui.add(button(tr!("start-generated"))).clicked() {
                        let recipe = Recipe::new(fresh_seed(), self.difficulty as u8);
                        let work =
                            move |cancel: &_| glassbox_core::generate(kind.name, &recipe, cancel);
                        self.making = Some(Job::start(ui.ctx(), work));
                    }
                },
            );
        }
        widgets::stepper(ui, &mut self.difficulty, 1..=5, &tr!("start-difficulty"));
        if self.making.is_some() {
            ui.horizontal(|ui| (ui.spinner(), ui.weak(tr!("making"))));
        }
        ui.separator();
        ui.spacing_mut().item_spacing.y = 0.0;
        if ui.add_enabled(play.table().is_some(), Button::row(tr!("start-played"))).clicked() {
            chosen = play.table().map(|table| in_own_words(table.level()));
        }
        for (label, purpose) in
            [(tr!("start-picture"), IMPORT_PICTURE), (tr!("start-file"), IMPORT)]
        {
            if ui.add(Button::row(&label)).clicked() {
                services.files.ask_to_open(&services.context, purpose, label);
                self.close();
            }
        }
        chosen
    }
}

/// A copy keeps only the words that the designer sees, or renaming it would leave others behind.
fn in_own_words(mut level: Level) -> Level {
    let language = words::spoken().tag();
    (level.title, level.tip) =
        (level.title_in(language).to_owned(), level.tip_in(language).to_owned());
    level.translations.clear();
    level
}

impl Editor {
    pub(super) fn show_start(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        play: &Play,
        services: &mut Services,
    ) {
        let column = Align2::CENTER_TOP
            .align_size_within_rect(vec2(area.width().min(WIDTH + 40.0), area.height()), area);
        let chosen = widgets::within(ui, "start", column, widgets::column(), |ui| {
            let page = ScrollArea::vertical().show(ui, |ui| {
                let first = widgets::card(ui.ctx()).show(ui, |ui| {
                    ui.heading(tr!("start-title"));
                    ui.label(RichText::new(tr!("start-about")).weak());
                    self.starters.show(ui, play, services)
                });
                widgets::card(ui.ctx()).show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    for order in [Order::Open, Order::Undo, Order::Redo, Order::Save] {
                        if self.can(order) {
                            self.offer(ui, order, order.button(Button::row), services);
                        }
                    }
                    if !services.settings.recent.is_empty() {
                        list::recent_rows(ui, services);
                    }
                });
                first.inner
            });
            page.inner
        });
        chosen.into_iter().for_each(|level| self.add(vec![level], services));
    }

    pub(super) fn show_dialogs(&mut self, play: &Play, services: &mut Services) {
        let (context, mut level) = (services.context.clone(), None);
        if self.starters.is_open {
            let shown = widgets::dialog(&context, "add level", &tr!("add-level"), WIDTH, |ui| {
                level = self.starters.show(ui, play, services);
            });
            if shown.is_none() {
                self.starters.close();
            }
        }
        match jobs::finished(&mut self.starters.making, &mut services.notices) {
            Some(Ok(made)) => level = Some(made),
            Some(Err(fault)) => services.notices.alert(tr!("add-level"), words::describe(&fault)),
            None => {}
        }
        match self.picture.as_mut().map(|picture| picture.show(services)) {
            Some(Some(Some(made))) => (self.picture, level) = (None, Some(made)),
            Some(None) => self.picture = None,
            Some(Some(None)) | None => {}
        }
        level.into_iter().for_each(|level| self.add(vec![level], services));
    }
}
