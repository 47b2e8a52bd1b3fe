//! Saying what the solver has found.

use egui::{Color32, RichText, Sides, Ui, vec2};

use super::commands::Command;
use super::document::LevelEntry;
use super::{Editor, TaskState};
use crate::game_ui::editor::{Finding, Win};
use crate::ui::services::Services;
use crate::ui::theme::{Palette, bold, regular};
use crate::ui::widgets::{self, Button};

/// Problems that are spelled out. The others are counted, and all are marked on the board.
const MOST_LISTED: usize = 30;

/// The verdict in a few words, with its colour.
pub(super) fn brief(finding: Option<&Finding>, palette: &Palette) -> (String, Color32) {
    match finding {
        None => (tr!("brief-checking"), palette.muted),
        Some(Finding::Invalid(problems)) => {
            (tr!("brief-problems", count = problems.len()), palette.danger)
        }
        Some(Finding::Open) => (tr!("brief-open"), palette.muted),
        Some(Finding::Win(win)) => (tr!("brief-win", moves = win.moves), palette.accent),
        Some(Finding::Loss(None)) => (tr!("brief-loss"), palette.warning),
        Some(Finding::Loss(Some(moves))) => {
            (tr!("brief-loss-within", moves = *moves), palette.warning)
        }
        Some(Finding::Unknown) => (tr!("brief-unknown"), palette.muted),
    }
}

pub(super) fn difficulty(finding: Option<&Finding>) -> Option<u8> {
    let Some(Finding::Win(win)) = finding else { return None };
    win.rating.map(|rating| rating.difficulty()).or(win.level.difficulty)
}

fn figures(ui: &mut Ui, win: &Win) {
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
        (
            tr!("option-difficulty"),
            measured(&|it| tr!("figure-difficulty", level = it.difficulty())),
        ),
        (tr!("figure-win-rate"), measured(&|it| format!("{:.0}%", 100.0 * it.win_rate))),
        (
            tr!("figure-traps"),
            measured(&|it| {
                let Some(first) = it.first_trap else { return tr!("traps-none") };
                let first = first.div_ceil(1 + u32::from(win.has_opponent));
                tr!("traps-some", count = it.traps, first = first)
            }),
        ),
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

fn note(ui: &mut Ui, text: String) {
    ui.label(RichText::new(text).font(regular(13.0)).weak());
}

impl Editor {
    pub(super) fn show_verdict(
        &mut self,
        ui: &mut Ui,
        entry: &LevelEntry,
        services: &mut Services,
    ) {
        let (palette, finding) = (Palette::of(ui.ctx()), self.verdicts.finding(entry));
        let headline = match finding {
            None => tr!("verdict-checking"),
            Some(Finding::Invalid(_)) => tr!("verdict-invalid"),
            Some(Finding::Open) => tr!("verdict-open"),
            Some(Finding::Win(_)) => tr!("verdict-win"),
            Some(Finding::Loss(None)) => tr!("verdict-loss"),
            Some(Finding::Loss(Some(moves))) => tr!("verdict-loss-within", moves = *moves),
            Some(Finding::Unknown) => tr!("verdict-unknown"),
        };
        // The same height whatever is found, so that the controls below stay under the pointer.
        let foot = ui.cursor().top() + 158.0;
        ui.horizontal(|ui| {
            let dot = ui.allocate_space(vec2(14.0, 26.0)).1.center();
            ui.painter().circle_filled(dot, 6.5, brief(finding, palette).1);
            widgets::announce(&ui.label(RichText::new(headline).font(bold(18.0))));
        });
        let mut commands: &[Command] = &[];
        match (&self.task, finding) {
            (TaskState::Working { .. }, _) => {
                note(ui, tr!("working"));
                commands = &[Command::Dismiss];
            }
            (TaskState::Proposed(_, changes), _) => {
                ui.label(tr!("repair-found", changes = *changes));
                commands = &[Command::Dismiss, Command::Apply];
            }
            (TaskState::Failed(text), _) => drop(ui.colored_label(palette.warning, text)),
            (_, None) => {}
            (_, Some(Finding::Invalid(problems))) => {
                for problem in problems.iter().take(MOST_LISTED) {
                    ui.label(RichText::new(self.describe(problem)).font(regular(13.0)));
                }
                if problems.len() > MOST_LISTED {
                    note(ui, tr!("more-problems", count = problems.len() - MOST_LISTED));
                }
            }
            (_, Some(Finding::Open)) => note(ui, tr!("verdict-open-why")),
            (_, Some(Finding::Win(win))) => {
                figures(ui, win);
                if win.is_sample {
                    note(ui, tr!("verdict-sample"));
                }
                commands = &[Command::Watch];
            }
            (_, Some(Finding::Loss(limit))) => {
                note(
                    ui,
                    if limit.is_some() {
                        tr!("verdict-loss-within-why")
                    } else {
                        tr!("verdict-loss-why")
                    },
                );
                commands = &[Command::Repair];
            }
            (_, Some(Finding::Unknown)) => {
                let is_busy = self.verdicts.is_busy_with(entry);
                note(
                    ui,
                    if is_busy { tr!("verdict-searching") } else { tr!("verdict-unknown-why") },
                );
                commands = &[Command::Repair];
            }
        }
        if let TaskState::Failed(_) = self.task {
            commands = &[Command::Dismiss];
        }
        let buttons = if commands.is_empty() { 0.0 } else { 38.0 };
        ui.add_space((foot - ui.cursor().top() - buttons).max(0.0));
        if !commands.is_empty() {
            let width = (ui.available_width() + 8.0) / commands.len() as f32 - 8.0;
            ui.horizontal(|ui| {
                for &command in commands {
                    let button = match (command, &self.task) {
                        (Command::Dismiss, TaskState::Failed(_)) => Button::new(tr!("ok")),
                        (Command::Apply, _) => command.button(Button::primary),
                        _ => command.button(Button::new),
                    };
                    self.command_button(ui, command, button.width(width).height(32.0), services);
                }
            });
        }
    }
}
