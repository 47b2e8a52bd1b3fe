//! A table with its controls: the advice line, the buttons and the result.

use egui::{Align2, Rect, Sense, Ui, pos2, vec2};
use glassbox_core::Status;

use super::result::{Choice, ResultCard};
use super::table::{Advice, Command, Standing, Table};
use crate::services::Services;
use crate::theme::{Palette, regular};
use crate::widgets::{self, Button};

const BUTTON_HEIGHT: f32 = 38.0;
/// Below this width the tally goes on a line of its own.
const ROOMY: f32 = 860.0;

/// What the screen around a seat adds to it.
pub(crate) struct Host<'a> {
    /// The first button of the row.
    pub(crate) leave: Button,
    /// The main button after a win.
    pub(crate) next: Option<String>,
    /// Rows for the More menu.
    pub(crate) menu: &'a mut dyn FnMut(&mut Ui),
}

/// What the player asks of that screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wish {
    Leave,
    Next,
    /// Play a finished level again, with a clean record.
    Again,
}

pub(crate) struct Seat {
    pub(crate) table: Box<dyn Table>,
    result: ResultCard,
    /// The revisions of the tables that had this seat before.
    earlier_revisions: u64,
}

impl Seat {
    pub(crate) fn new(table: Box<dyn Table>, services: &Services) -> Self {
        Self {
            result: ResultCard::new(table.standing(services).status),
            table,
            earlier_revisions: 0,
        }
    }

    /// Grows whenever the saved game would change.
    pub(crate) fn revision(&self) -> u64 {
        self.earlier_revisions + self.table.revision()
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        host: Host<'_>,
        services: &mut Services,
    ) -> (Standing, Option<Wish>) {
        let roomy = area.width() >= ROOMY;
        let (upper, buttons) = area.split_top_bottom_at_y(area.bottom() - BUTTON_HEIGHT);
        let (upper, tally) =
            upper.split_top_bottom_at_y(upper.bottom() - if roomy { 0.0 } else { 26.0 });
        let (board, strip) =
            upper.split_top_bottom_at_y(upper.bottom() - if roomy { 48.0 } else { 66.0 });
        self.table.show(ui, board, services);
        match self.table.successor().map(crate::games::seat) {
            Some(Ok(table)) => {
                *self =
                    Self { earlier_revisions: self.revision() + 1, ..Self::new(table, services) }
            }
            Some(Err(fault)) => {
                services.notices.alert(tr!("unplayable"), crate::words::describe(&fault))
            }
            None => {}
        }

        let standing = self.table.standing(services);
        let advice = standing.advice.as_ref().filter(|_| standing.status == Status::Playing);
        let mut command = advice.and_then(|advice| {
            advice_line(ui, strip.shrink2(vec2(0.0, 6.0)), advice, standing.showing)
        });
        let mut wish = None;
        let width = Some((buttons.width() - 5.0 * 6.0) / 6.0)
            .filter(|_| !roomy)
            .map(|width| width.min(96.0));
        let used = widgets::within(ui, "controls", buttons, widgets::row(), |ui| {
            ui.spacing_mut().item_spacing.x = if roomy { 8.0 } else { 6.0 };
            wish = ui.add(host.leave.width(width)).clicked().then_some(Wish::Leave);
            let enabled = [
                (Command::Undo, standing.can_undo),
                (Command::Redo, standing.can_redo),
                (Command::Restart, standing.moves > 0),
            ];
            for (which, enabled) in enabled {
                command = command.or(ui
                    .add_enabled(
                        enabled,
                        Button::new(standing.label(which)).shortcut(which.shortcut()).width(width),
                    )
                    .clicked()
                    .then_some(which));
            }
            egui::Popup::menu(&ui.add(Button::new(tr!("more")).width(width))).show(|ui| {
                ui.set_width(280.0);
                ui.spacing_mut().item_spacing.y = 0.0;
                if ui
                    .add_enabled(
                        standing.can_show,
                        Button::row(Command::ShowMe.label()).shortcut(Command::ShowMe.shortcut()),
                    )
                    .clicked()
                {
                    command = Some(Command::ShowMe);
                }
                (host.menu)(ui);
            });
            ui.min_rect().right()
        });
        // Once the card is put away, the way on is here.
        let goes_on =
            standing.status == Status::Won && self.result.is_dismissed() && host.next.is_some();
        let main = widgets::within(ui, "hint", buttons, widgets::row_from_right(), |ui| {
            let button = if goes_on {
                Button::primary(tr!("next"))
            } else {
                Button::primary(Command::Hint.label()).shortcut(Command::Hint.shortcut())
            };
            let enabled = goes_on || standing.status == Status::Playing;
            ui.add_enabled(enabled, button.width(width.unwrap_or(92.0)))
        });
        wish = wish.or((main.clicked() && goes_on).then_some(Wish::Next));
        command = command.or((main.clicked() && !goes_on).then_some(Command::Hint));
        if roomy {
            tally_line(
                ui,
                Rect::from_x_y_ranges(used + 12.0..=main.rect.left() - 18.0, buttons.y_range()),
                Align2::RIGHT_CENTER,
                &standing,
            );
        } else {
            tally_line(ui, tally, Align2::CENTER_TOP, &standing);
        }

        match self.result.show(
            ui,
            board,
            pos2(strip.center().x, strip.bottom() - 6.0),
            &standing,
            host.next,
            services,
        ) {
            Some(Choice::Command(chosen)) => command = Some(chosen),
            Some(Choice::Wish(chosen)) => wish = Some(chosen),
            None => {}
        }
        if let Some(command) = command {
            self.table.obey(command, services);
            ui.ctx().request_repaint();
        }
        (standing, wish)
    }
}

fn tally_line(ui: &Ui, rect: Rect, anchor: Align2, standing: &Standing) {
    let parts = [
        Some(standing.summary.clone()),
        Some(tr!("move-count", moves = standing.moves)),
        standing.par.map(super::describe_par),
    ];
    let text = parts
        .into_iter()
        .flatten()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("  ·  ");
    widgets::caption(
        ui,
        anchor.pos_in_rect(&rect),
        anchor,
        &text,
        regular(14.5),
        Palette::of(ui.ctx()).muted,
        rect.width(),
    );
}

fn advice_line(ui: &mut Ui, strip: Rect, advice: &Advice, showing: bool) -> Option<Command> {
    const PADDING: f32 = 14.0;
    let palette = Palette::of(ui.ctx());
    let (fill, ink) = if advice.is_warning {
        (palette.warning_tint, palette.warning)
    } else {
        (palette.tint, palette.text)
    };
    let button_width = if advice.offer.is_some() { 88.0 } else { 0.0 };
    let room = (strip.width() - 2.0 * PADDING - button_width).max(40.0);
    let lay_out = |size| {
        let mut job = egui::text::LayoutJob::simple(
            advice.text.chars().take(400).collect(),
            regular(size),
            ink,
            room,
        );
        job.wrap.max_rows = (strip.height() / 16.0) as usize;
        ui.painter().layout_job(job)
    };
    let text = Some(lay_out(14.5))
        .filter(|text| text.size().y <= strip.height() - 8.0)
        .unwrap_or_else(|| lay_out(12.5));
    let pill = Rect::from_center_size(
        strip.center(),
        vec2(text.size().x + 2.0 * PADDING + button_width, (text.size().y + 8.0).max(36.0)),
    );
    ui.painter().rect_filled(pill, 12.0, fill);
    ui.painter().galley(pill.left_center() + vec2(PADDING, -text.size().y / 2.0), text, ink);
    let label = ui.interact(pill, ui.scope_id().with("advice"), Sense::hover());
    label.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &advice.text));
    widgets::announce(&label);
    let offer = advice.offer?;
    let button = Button::new(if showing { tr!("stop") } else { offer.label() })
        .shortcut(offer.shortcut())
        .width(button_width)
        .height(28.0);
    widgets::within(ui, "offer", pill.shrink(4.0), widgets::row_from_right(), |ui| ui.add(button))
        .clicked()
        .then_some(offer)
}
