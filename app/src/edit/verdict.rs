//! Saying what the solver has found.

use egui::{Color32, RichText, Sides, Ui, vec2};

use super::document::Entry;
use super::finding::{Finding, Win};
use super::orders::Order;
use super::{Editor, Errand};
use crate::services::Services;
use crate::theme::{Palette, bold, regular};
use crate::widgets::{self, Button};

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
        Some(Finding::Loss) => (tr!("brief-loss"), palette.warning),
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
        (tr!("knob-difficulty"), measured(&|it| tr!("figure-difficulty", level = it.difficulty()))),
        (tr!("figure-win-rate"), measured(&|it| format!("{:.0}%", 100.0 * it.win_rate))),
        (
            tr!("figure-traps"),
            measured(&|it| {
                it.first_trap.map_or_else(
                    || tr!("traps-none"),
                    |first| {
                        tr!(
                            "traps-some",
                            count = it.traps,
                            first = first.div_ceil(1 + u32::from(win.has_opponent))
                        )
                    },
                )
            }),
        ),
    ];
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (3.0, 18.0);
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
    pub(super) fn show_verdict(&mut self, ui: &mut Ui, entry: &Entry, services: &mut Services) {
        let (palette, finding) = (Palette::of(ui.ctx()), self.judge.finding(entry));
        let headline = match finding {
            None => tr!("verdict-checking"),
            Some(Finding::Invalid(_)) => tr!("verdict-invalid"),
            Some(Finding::Open) => tr!("verdict-open"),
            Some(Finding::Win(_)) => tr!("verdict-win"),
            Some(Finding::Loss) => tr!("verdict-loss"),
            Some(Finding::Unknown) => tr!("verdict-unknown"),
        };
        // The same height whatever is found, so that the controls below stay under the pointer.
        let foot = ui.cursor().top() + 158.0;
        ui.horizontal(|ui| {
            let dot = ui.allocate_space(vec2(14.0, 26.0)).1.center();
            ui.painter().circle_filled(dot, 6.5, brief(finding, palette).1);
            widgets::announce(&ui.label(RichText::new(headline).font(bold(18.0))));
        });
        let mut orders: &[Order] = &[];
        match (&self.errand, finding) {
            (Errand::Working { .. }, _) => {
                note(ui, tr!("working"));
                orders = &[Order::Dismiss];
            }
            (Errand::Proposed(_, changes), _) => {
                ui.label(tr!("repair-found", changes = *changes));
                orders = &[Order::Dismiss, Order::Apply];
            }
            (Errand::Failed(text), _) => drop(ui.colored_label(palette.warning, text)),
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
                orders = &[Order::Watch];
            }
            (_, Some(Finding::Loss)) => {
                note(ui, tr!("verdict-loss-why"));
                orders = &[Order::Repair];
            }
            (_, Some(Finding::Unknown)) => {
                note(
                    ui,
                    if self.judge.is_busy_with(entry) {
                        tr!("verdict-searching")
                    } else {
                        tr!("verdict-unknown-why")
                    },
                );
                orders = &[Order::Repair];
            }
        }
        if let Errand::Failed(_) = self.errand {
            orders = &[Order::Dismiss];
        }
        let buttons = if orders.is_empty() { 0.0 } else { 38.0 };
        ui.add_space((foot - ui.cursor().top() - buttons).max(0.0));
        if !orders.is_empty() {
            let width = (ui.available_width() + 8.0) / orders.len() as f32 - 8.0;
            ui.horizontal(|ui| {
                for &order in orders {
                    let button = match (order, &self.errand) {
                        (Order::Dismiss, Errand::Failed(_)) => Button::new(tr!("ok")),
                        (Order::Apply, _) => order.button(Button::primary),
                        _ => order.button(Button::new),
                    };
                    self.offer(ui, order, button.width(width).height(32.0), services);
                }
            });
        }
    }
}
