//! Changing how a method works: its heuristic, its tree or its playouts.

mod game_tree;
mod heuristic;

use egui::{RichText, Ui};
use game_tree::TreeFields;
use glassbox_core::Fault;
use glassbox_core::lesson::{Experiment, Method, Settings, Slide};
use heuristic::HeuristicFields;

use super::dialogs::Choice;
use crate::platform::i18n;
use crate::ui::services::Services;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Button};

/// The method in view if it has settings, or else the first of its lesson that has.
pub(super) fn method_for(view: &Slide) -> Option<&'static Method> {
    let mut methods = [view.method].into_iter().chain(view.lesson.methods.iter().copied());
    methods.find(|method| !matches!(method.experiment, Experiment::None))
}

fn show_fault(ui: &mut Ui, fault: &Fault) {
    let text = RichText::new(i18n::describe(fault)).color(Palette::of(ui.ctx()).danger);
    widgets::announce(&ui.label(text));
}

pub(super) struct ExperimentDialog {
    /// The view as it will be run.
    draft: Slide,
    heuristic: HeuristicFields,
    tree: TreeFields,
}

impl ExperimentDialog {
    pub(super) fn new(view: &Slide) -> Option<Self> {
        let mut draft = view.clone();
        draft.method = method_for(view)?;
        // A race that is on goes on, unless it is one of two heuristics or needs another method.
        draft.setup.race.take_if(|rival| rival == draft.method.name);
        Some(Self { draft, heuristic: HeuristicFields::default(), tree: TreeFields::default() })
    }

    pub(super) fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Choice> {
        let experiment = self.draft.method.experiment;
        match experiment {
            Experiment::Heuristic(heuristics) => {
                return self.heuristic.show(ui, heuristics, &mut self.draft, services);
            }
            Experiment::GameTree => self.tree.show_size(ui, &mut self.draft),
            Experiment::Playouts => {
                let playouts = &mut self.draft.setup.settings.playouts;
                widgets::stepper(ui, playouts, Settings::PLAYOUTS, &tr!("experiment-playouts"));
            }
            Experiment::None => {}
        }
        let is_valid =
            self.draft.setup.settings.check(experiment).is_ok() && !self.tree.has_mistake();
        let is_run = widgets::button_row(ui, |ui| {
            let run = Button::primary(tr!("experiment-run")).default_focus();
            let is_run = ui.add_enabled(is_valid, run).clicked();
            if ui.add(Button::new(tr!("experiment-reset"))).clicked() {
                self.draft.setup.settings = Settings::default();
                self.tree = TreeFields::default();
            }
            is_run
        });
        if matches!(experiment, Experiment::GameTree) {
            self.tree.show_moves(ui, &mut self.draft);
        }
        is_run.then(|| Choice::Run(Box::new(self.draft.clone())))
    }
}
