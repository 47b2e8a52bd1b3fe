//! The Study tab: keeping lines, drilling them, and making things to hand out.

use egui::{RichText, Ui};
use glassbox_core::gomoku::Stone;
use glassbox_core::gomoku::record::GameRecord;
use glassbox_core::gomoku::study::{
    edit_adding_line, edit_drilling, edit_marking_problem, repertoire_sides,
};

use super::{Action, AnalysisScreen, name_of};
use crate::club::Navigation;
use crate::club::database::{Change, RecordChange, Study};
use crate::games::gomoku::{screen, side_name};
use crate::platform::random::fresh_id;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button, DialogState};

/// The dialog lists the studies that were changed last, or that have the typed text in their names.
const STUDIES_LISTED: usize = 8;

/// The dialog that adds the line in view to a study.
#[derive(Default)]
pub(super) struct AddDialog {
    name: String,
    is_problem: bool,
}

impl AnalysisScreen {
    pub(super) fn study_tab(&mut self, ui: &mut Ui) -> Option<Action> {
        let mut rows = vec![
            vec![(tr!("study-add"), Action::AddToStudy)],
            vec![(tr!("diagram-open"), Action::Diagram), (tr!("handout-open"), Action::Handout)],
        ];
        if !self.is_stored && self.record.tree.has_moves() {
            rows[0].push((tr!("study-keep"), Action::Keep));
        }
        if self.is_study() && self.record.tree.has_moves() {
            let drill =
                |side| (tr!("study-drill", side = side_name(side)), Action::DrillRepertoire(side));
            rows.push([Stone::Black, Stone::White].map(drill).into());
        }
        let mut action = None;
        for row in rows {
            action = action.or(screen::button_row(
                ui,
                row.into_iter().map(|(text, action)| (Button::new(text), action)).collect(),
            ));
        }
        let mut is_problem = edit_marking_problem(&self.record, self.moves(), true).is_empty();
        if widgets::toggle(ui, &mut is_problem, &tr!("study-is-problem")).changed() {
            self.edit(edit_marking_problem(&self.record, self.moves(), is_problem));
        }
        let sides = repertoire_sides(&self.record);
        for &side in &sides {
            if widgets::toggle(ui, &mut true, &tr!("study-is-repertoire", side = side_name(side)))
                .changed()
            {
                let others: Vec<Stone> =
                    sides.iter().copied().filter(|&other| other != side).collect();
                self.edit(edit_drilling(&self.record, &others));
            }
        }
        action
    }

    pub(super) fn drill_repertoire(&mut self, side: Stone) -> Navigation {
        let mut sides = repertoire_sides(&self.record);
        if !sides.contains(&side) {
            sides.push(side);
            self.edit(edit_drilling(&self.record, &sides));
        }
        Navigation::DrillRepertoire(
            Study { id: self.id.clone(), name: self.name.clone(), record: self.record.clone() },
            side,
        )
    }

    /// Says whether the dialog is still open.
    pub(super) fn add_dialog(&mut self, dialog: &mut AddDialog, services: &mut Services) -> bool {
        let (board, typed) = (&self.record.board, dialog.name.trim().to_lowercase());
        let fits = |study: &&Study| {
            let own = &study.record.board;
            study.record.played_moves().is_none()
                && (own.size, own.rule) == (board.size, board.rule)
                && name_of(&study.record, &study.name).to_lowercase().contains(&typed)
        };
        let state = widgets::dialog(
            &services.context,
            "add to study",
            &tr!("study-add-title"),
            400.0,
            |ui| {
                ui.label(RichText::new(tr!("study-add-about", moves = self.played)).weak());
                widgets::toggle(ui, &mut dialog.is_problem, &tr!("study-add-as-problem"));
                let field = widgets::text_field(ui, &mut dialog.name, &tr!("study-name"));
                let is_entered =
                    field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
                widgets::focus_if_none(&field);
                let is_named =
                    |study: &&Study| name_of(&study.record, &study.name).to_lowercase() == typed;
                let mut chosen = (is_entered && !typed.is_empty())
                    .then(|| self.explorer.studies.iter().filter(fits).find(is_named).cloned());
                ui.spacing_mut().item_spacing.y = 2.0;
                for study in self.explorer.studies.iter().filter(fits).take(STUDIES_LISTED) {
                    if ui
                        .add(Button::row(name_of(&study.record, &study.name)).height(30.0))
                        .clicked()
                    {
                        chosen = Some(Some(study.clone()));
                    }
                }
                let new = Button::primary(tr!("study-new"));
                chosen.or(widgets::button_row(ui, |ui| {
                    ui.add_enabled(!typed.is_empty(), new).clicked().then_some(None)
                }))
            },
        );
        let is_open = state.is_open();
        if let DialogState::Done(chosen) = state {
            let study = chosen.unwrap_or_else(|| self.new_study(dialog.name.trim()));
            self.add_line_to(&study, dialog.is_problem, services);
        }
        is_open
    }

    fn new_study(&mut self, name: &str) -> Study {
        let mut record = GameRecord::new(self.record.board.clone());
        record.set_header("GN", name);
        let study = Study { id: fresh_id(), name: name.to_owned(), record: record.into() };
        self.outbox.changes.push(Change::Record(
            study.id.clone(),
            RecordChange::Add(study.record.clone(), String::new()),
        ));
        study
    }

    fn add_line_to(&mut self, study: &Study, is_problem: bool, services: &mut Services) {
        let name = name_of(&study.record, &study.name);
        let Some((mut edits, line)) =
            edit_adding_line(&study.record, &self.record.board, self.moves())
        else {
            return services.notices.alert(name, tr!("study-does-not-fit"));
        };
        if is_problem {
            edits.extend(edit_marking_problem(&study.record, &line, true));
        }
        services.notices.toast(if edits.is_empty() {
            tr!("study-has-line", name = name)
        } else {
            tr!("study-added", name = name)
        });
        self.outbox.changes.extend(
            (!edits.is_empty())
                .then(|| Change::Record(study.id.clone(), RecordChange::Edit(edits))),
        );
    }
}
