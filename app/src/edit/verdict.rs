//! Saying what the solver has found.

use egui::{Color32, RichText, ScrollArea, Sides, Ui, vec2};
use glassbox_core::design::{Findings, Standing, Win};

use super::commands::Command;
use super::document::LevelEntry;
use super::{Editor, TaskState, findings};
use crate::ui::services::Services;
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, Button};

/// Problems that are spelled out. The others are counted, and all are marked on the board.
const MOST_LISTED: usize = 30;
/// The height of what is said under the headline. It is the same whatever is found, so that the
/// controls below stay under the pointer.
const BODY: f32 = 158.0;

/// The verdict in a few words, with its colour.
pub(super) fn brief(standing: Option<&Standing>, palette: &Palette) -> (String, Color32) {
    match standing {
        None => (tr!("brief-checking"), palette.muted),
        Some(Standing::Invalid(problems)) => {
            (tr!("brief-problems", count = problems.len()), palette.danger)
        }
        Some(Standing::Open) => (tr!("brief-open"), palette.muted),
        Some(Standing::Win(win)) => (tr!("brief-win", moves = win.moves), palette.accent),
        Some(Standing::Loss { within, by_fours: true }) => (no_fours(*within), palette.warning),
        Some(Standing::Loss { within: None, .. }) => (tr!("brief-loss"), palette.warning),
        Some(Standing::Loss { within: Some(moves), .. }) => {
            (tr!("brief-loss-within", moves = *moves), palette.warning)
        }
        Some(Standing::Unknown) => (tr!("brief-unknown"), palette.muted),
    }
}

pub(super) fn difficulty(standing: Option<&Standing>) -> Option<u8> {
    let Some(Standing::Win(win)) = standing else { return None };
    win.rating.map(|rating| rating.difficulty()).or(win.level.difficulty)
}

fn figures(ui: &mut Ui, win: &Win, findings: Option<&Findings>) {
    let counted = findings.filter(|findings| !findings.solutions.is_empty());
    let moves = if win.shortest {
        tr!("moves-proven", moves = win.moves)
    } else {
        tr!("moves-best-known", moves = win.moves)
    };
    let measured = |figure: &dyn Fn(glassbox_core::Rating) -> String| {
        win.rating.map_or_else(|| "…".to_owned(), figure)
    };
    let rows = [
        (tr!("figure-moves"), moves),
        (tr!("figure-solutions"), counted.map_or_else(|| "…".to_owned(), findings::count_text)),
        (
            tr!("option-difficulty"),
            measured(&|it| tr!("figure-difficulty", level = it.difficulty())),
        ),
        (tr!("figure-win-rate"), measured(&|it| format!("{:.0}%", 100.0 * it.win_rate))),
    ];
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().interact_size.y = 18.0;
        for (name, figure) in rows {
            let name = egui::Label::new(RichText::new(name).font(regular(13.0)).weak()).truncate();
            Sides::new().shrink_left().show(
                ui,
                |ui| ui.add(name),
                |ui| ui.label(RichText::new(figure).font(bold(13.0))),
            );
        }
    });
}

pub(super) fn note(ui: &mut Ui, text: String) {
    ui.label(RichText::new(text).font(regular(13.0)).weak());
}

impl Editor {
    pub(super) fn show_verdict(
        &mut self,
        ui: &mut Ui,
        entry: &LevelEntry,
        services: &mut Services,
    ) {
        let (palette, standing) = (Palette::of(ui.ctx()), self.verdicts.standing(entry));
        let headline = match standing {
            None => tr!("verdict-checking"),
            Some(Standing::Invalid(_)) => tr!("verdict-invalid"),
            Some(Standing::Open) => tr!("verdict-open"),
            Some(Standing::Win(_)) => tr!("verdict-win"),
            Some(Standing::Loss { within, by_fours: true }) => no_fours(*within),
            Some(Standing::Loss { within: None, .. }) => tr!("verdict-loss"),
            Some(Standing::Loss { within: Some(moves), .. }) => {
                tr!("verdict-loss-within", moves = *moves)
            }
            Some(Standing::Unknown) => tr!("verdict-unknown"),
        };
        ui.horizontal(|ui| {
            let dot = ui.allocate_space(vec2(14.0, 26.0)).1.center();
            ui.painter().circle_filled(dot, 6.5, brief(standing, palette).1);
            widgets::announce(&ui.label(RichText::new(headline).font(bold(18.0))));
        });
        let command = match (&self.task, standing) {
            (TaskState::Working { .. } | TaskState::Failed(_), _) => Some(Command::Dismiss),
            (_, Some(Standing::Win(_))) => Some(Command::Watch),
            (_, Some(Standing::Loss { .. } | Standing::Unknown)) => Some(Command::Repair),
            _ => None,
        };
        let body = ui.allocate_space(vec2(ui.available_width(), BODY)).1;
        let (words, foot) = body.split_top_bottom_at_y(body.bottom() - 32.0);
        let words = if command.is_some() { words.with_max_y(words.bottom() - 4.0) } else { body };
        widgets::within(ui, "verdict", words, widgets::column(), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| self.explain_verdict(ui, entry));
        });
        if let Some(command) = command {
            let button = match self.task {
                TaskState::Failed(_) => Button::new(tr!("ok")),
                _ => command.button(Button::new),
            };
            widgets::within(ui, "verdict button", foot, widgets::row(), |ui| {
                self.command_button(ui, command, button.width(foot.width()).height(32.0), services);
            });
        }
    }

    fn explain_verdict(&self, ui: &mut Ui, entry: &LevelEntry) {
        let palette = Palette::of(ui.ctx());
        let findings = self.verdicts.findings(entry);
        match (&self.task, self.verdicts.standing(entry)) {
            (TaskState::Working { .. }, _) => return note(ui, tr!("working")),
            (TaskState::Failed(text), _) => return drop(ui.colored_label(palette.warning, text)),
            (_, None) => {}
            (_, Some(Standing::Invalid(problems))) => {
                for problem in problems.iter().take(MOST_LISTED) {
                    ui.label(RichText::new(self.describe(problem)).font(regular(13.0)));
                }
                if problems.len() > MOST_LISTED {
                    note(ui, tr!("more-problems", count = problems.len() - MOST_LISTED));
                }
            }
            (_, Some(Standing::Open)) => note(ui, tr!("verdict-open-why")),
            (_, Some(Standing::Win(win))) => {
                figures(ui, win, findings);
                if win.is_sample {
                    note(ui, tr!("verdict-sample"));
                }
            }
            (_, Some(Standing::Loss { by_fours: true, .. })) => {
                note(ui, tr!("verdict-no-fours-why"))
            }
            (_, Some(Standing::Loss { within: Some(_), .. })) => {
                note(ui, tr!("verdict-loss-within-why"))
            }
            (_, Some(Standing::Loss { within: None, .. })) => note(ui, tr!("verdict-loss-why")),
            (_, Some(Standing::Unknown)) if self.verdicts.is_busy_with(entry) => {
                note(ui, tr!("verdict-searching"));
            }
            (_, Some(Standing::Unknown)) => note(ui, tr!("verdict-unknown-why")),
        }
        let Some(findings) = findings else { return };
        if !findings.stuck.is_empty() && entry.level.moves.is_empty() {
            note(ui, tr!("stuck-marked"));
        }
        for (text, ink) in findings::warnings(findings, palette) {
            widgets::announce(&ui.label(RichText::new(text).font(regular(13.0)).color(ink)));
        }
    }
}

fn no_fours(within: Option<u32>) -> String {
    match within {
        Some(moves) => tr!("verdict-no-fours-within", moves = moves),
        None => tr!("verdict-no-fours"),
    }
}
