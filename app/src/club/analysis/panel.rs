//! The card of the analysis board: its tabs, the moves and the notes.

use egui::{TextEdit, Ui};
use glassbox_core::gomoku::opening::NamedOpening;
use glassbox_core::gomoku::record::{Mark, NodeId, TextField};
use glassbox_core::gomoku::training::MistakeKind;
use glassbox_core::{Game, Status};

use super::{Action, AnalysisScreen, Tab, Tool, chart};

use crate::club::store::Store;
use crate::games::gomoku::move_list::{self, MoveNote};
use crate::games::gomoku::screen::{self, SMALL_BUTTON, ScreenLayout};
use crate::games::gomoku::{describe_opening, move_name};
use crate::platform::i18n;
use crate::ui::services::Services;
use crate::ui::widgets::{self, Button};

/// A comment is shown beside the moves up to this many characters.
const COMMENT_PREVIEW: usize = 160;
/// The moves that are told of each branch after the end of a game.
const MOVES_AFTER_THE_END: usize = 200;

impl AnalysisScreen {
    pub(super) fn card(
        &mut self,
        ui: &mut Ui,
        layout: &ScreenLayout,
        store: &mut Store,
        services: &Services,
    ) -> Option<Action> {
        let mut tabs = vec![
            (Tab::Moves, tr!("review-moves")),
            (Tab::Notes, tr!("review-notes")),
            (Tab::Explorer, tr!("explorer-tab")),
            (Tab::Study, tr!("study-tab")),
        ];
        let mut action = None;
        if layout.is_wide {
            action = chart::show(self, ui, 56.0).map(Action::GoTo);
            let verdicts = ui.push_id("verdicts", |ui| {
                ui.set_min_height(self.verdicts_height);
                self.verdicts(ui, &services.settings)
            });
            self.verdicts_height = verdicts.response.rect.height().min(layout.card.height() / 2.0);
            action = action.or(verdicts.inner);
        } else {
            tabs.insert(0, (Tab::Engine, tr!("review-engine")));
        }
        let mut tab =
            self.tab.filter(|tab| tabs.iter().any(|known| known.0 == *tab)).unwrap_or(tabs[0].0);
        // A scope with an id of its own keeps the focus while the verdicts above come and go.
        let scope = egui::UiBuilder::new().scope_id(ui.scope_id().with("tabs"));
        let chosen = ui.scope_builder(scope, |ui| {
            if widgets::segmented(ui, ui.available_width(), &mut tab, &tabs) {
                self.tab = Some(tab);
                self.preview.clear();
            }
            match tab {
                Tab::Engine => self
                    .verdicts(ui, &services.settings)
                    .or(chart::show(self, ui, 48.0).map(Action::GoTo)),
                Tab::Moves => self.moves_tab(ui, layout),
                Tab::Notes => self.notes_tab(ui),
                Tab::Explorer => self.explorer_tab(ui, store),
                Tab::Study => self.study_tab(ui),
            }
        });
        action.or(chosen.inner)
    }

    fn moves_tab(&self, ui: &mut Ui, layout: &ScreenLayout) -> Option<Action> {
        let tree = &self.record.tree;
        let comment = tree.comment(self.node());
        if !comment.is_empty() {
            let cut = if comment.chars().nth(COMMENT_PREVIEW).is_some() { "…" } else { "" };
            let start: String = comment.chars().take(COMMENT_PREVIEW).collect();
            ui.label(egui::RichText::new(start.replace('\n', " ") + cut).size(13.5));
        }
        let mut action = self.variations(ui);
        for (played, text) in &self.explorer.departures {
            if ui.link(egui::RichText::new(text).size(13.5)).clicked() {
                action = self
                    .record
                    .game_moves()
                    .get(..*played)
                    .and_then(|moves| tree.find(moves))
                    .map(Action::Follow);
            }
        }
        let board = &self.record.board;
        if !tree.has_moves()
            && board.size % 2 == 1
            && board.black.is_empty()
            && board.white.is_empty()
        {
            ui.weak(tr!("review-openings"));
            let openings: Vec<_> = NamedOpening::all().collect();
            for row in openings.chunks(2) {
                let button = |it: &NamedOpening| {
                    (
                        Button::new(describe_opening(*it)),
                        Action::PlayAll(it.moves(board.size).into()),
                    )
                };
                action = action.or(screen::button_row(ui, row.iter().map(button).collect()));
            }
            return action;
        }
        let note = |number: usize| MoveNote {
            mark: match self
                .mistakes
                .iter()
                .find(|mistake| mistake.index + 1 == number)
                .map(|it| it.kind)
            {
                Some(MistakeKind::Losing | MistakeKind::MissedWin) => "??",
                Some(MistakeKind::Doubtful) => "?",
                None => "",
            },
            alternatives: self.alternatives(number).len() - 1,
            has_notes: tree.has_notes(self.nodes[number]),
        };
        let height = layout.room_below(ui).max(75.0);
        let clicked =
            move_list::show(ui, height, self.start.to_move(), &self.line, Some(self.played), note);
        action.or(clicked.map(Action::GoTo))
    }

    /// The record's moves from here, and the other moves in place of the last, where there is a choice.
    fn variations(&self, ui: &mut Ui) -> Option<Action> {
        let tree = &self.record.tree;
        let next: Vec<NodeId> = tree.children(self.node()).collect();
        let goes_on = !next.is_empty() && self.played == self.line.len();
        if goes_on && self.position.status() != Status::Playing {
            self.moves_after_the_end(ui);
            return None;
        }
        let (nodes, label) = if next.len() > 1 || goes_on {
            (next, tr!("review-next"))
        } else {
            (self.alternatives(self.played), tr!("review-variations"))
        };
        if nodes.len() < 2 && !goes_on {
            return None;
        }
        let mut action = None;
        ui.horizontal_wrapped(|ui| {
            ui.weak(label);
            for (node, played) in nodes.iter().filter_map(|&node| Some((node, tree.played(node)?)))
            {
                let button = Button::new(move_name(played)).chosen(self.nodes.contains(&node));
                if ui.add(button.width(46.0).height(26.0)).clicked() {
                    action = Some(Action::Follow(node));
                }
            }
        });
        action
    }

    /// The board cannot show them, as after a change of rule, and their notes would seem lost.
    fn moves_after_the_end(&self, ui: &mut Ui) {
        let tree = &self.record.tree;
        ui.weak(tr!("review-after-the-end"));
        for child in tree.children(self.node()) {
            ui.label(
                egui::RichText::new(self.record.branch_as_text(child, MOVES_AFTER_THE_END))
                    .size(13.5),
            );
        }
    }

    fn notes_tab(&mut self, ui: &mut Ui) -> Option<Action> {
        let node = self.node();
        let mut comment = self.record.tree.comment(node).to_owned();
        let name = tr!("review-comment");
        let field = TextEdit::multiline(&mut comment)
            .id_salt((&self.id, self.moves()))
            .hint_text(name.clone());
        if ui
            .add(field.desired_rows(3).desired_width(f32::INFINITY).margin(6))
            .accessible_name(&name)
            .changed()
        {
            self.edit(self.record.edit_text(TextField::Comment(self.moves().to_vec()), &comment));
        }
        let marks = Mark::ALL
            .map(|mark| (Tool::Mark(mark), i18n::get(&format!("review-mark-{}", mark.name()))));
        let tools = [
            &[(Tool::Stone, tr!("review-tool-stone")), (Tool::Label, tr!("review-tool-label"))],
            &marks[..],
        ]
        .concat();
        screen::choices(ui, &mut self.tool, &tools, 3);
        if self.tool == Tool::Label {
            widgets::text_field(ui, &mut self.label, &tr!("review-label-text"));
        }
        let details =
            Button::new(tr!("review-details")).width(ui.available_width()).height(SMALL_BUTTON);
        ui.add(details).clicked().then_some(Action::Details)
    }
}
