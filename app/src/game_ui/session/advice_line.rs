//! The words under the board, and the buttons that go with them.

use egui::{Color32, Rect, Sense, Ui, vec2};
use glassbox_core::session::Command;

use super::interface::{Advice, Offer, shortcut_of};
use super::panel::PanelRequest;
use crate::ui::theme::{Palette, regular};
use crate::ui::widgets::{self, Button};

/// What a button under the board does. The numbers are what it costs in stars.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    Command(Command, u8),
    Offer(Offer, u8),
    Request(PanelRequest),
}

impl Choice {
    /// These buttons are too close to others for a badge, so the cost is in their text.
    fn button(self, label: &str, make: fn(String) -> Button) -> Button {
        match self {
            Self::Command(_, stars @ 1..) | Self::Offer(_, stars @ 1..) => {
                let name = tr!("hint-cost", name = label, stars = stars);
                make(format!("{label} −{stars}★")).named(name)
            }
            _ => make(label.to_owned()),
        }
    }
}

/// Shows `advice` in `strip`. A narrow strip with several `choices` has them under the words.
pub(super) fn show(
    ui: &mut Ui,
    strip: Rect,
    advice: &Advice,
    choices: &[(String, Choice)],
) -> Option<Choice> {
    const PADDING: f32 = 14.0;
    let palette = Palette::of(ui.ctx());
    let (fill, ink) = if advice.is_warning {
        (palette.warning_tint, palette.warning)
    } else {
        (palette.tint, palette.text)
    };
    let widths = choices.iter().map(|(label, choice)| {
        (choice.button(label, Button::new).text_width(ui) + 32.0).max(76.0) + 8.0
    });
    let buttons_width: f32 = widths.sum();
    let is_stacked = buttons_width > strip.width() * 0.45;
    let room = strip.size()
        - vec2(2.0 * PADDING, 8.0)
        - if is_stacked { vec2(0.0, 34.0) } else { vec2(buttons_width, 0.0) };
    let text_size = lay_out(ui, &advice.text, room, 14.5, ink).size();
    let size =
        vec2(text_size.x + 2.0 * PADDING + buttons_width + 1.0, (text_size.y + 10.0).max(40.0));
    // While a solution plays the words keep changing, and the button that stops it must stand still.
    let can_show =
        choices.iter().any(|(_, choice)| matches!(choice, Choice::Command(Command::ShowMe, _)));
    let size = if can_show { size.max(vec2(strip.width().min(780.0), 0.0)) } else { size };
    let pill = if is_stacked { strip } else { Rect::from_center_size(strip.center(), size) };
    ui.painter().rect_filled(pill, 12.0, fill);
    let top = if is_stacked {
        4.0 + (room.y - text_size.y) / 2.0
    } else {
        (pill.height() - text_size.y) / 2.0
    };
    paragraph(
        ui,
        Rect::from_min_size(pill.min + vec2(PADDING, top), room),
        &advice.text,
        14.5,
        ink,
    );
    let middle = if is_stacked { pill.bottom() - 20.0 } else { pill.center().y };
    let row = Rect::from_x_y_ranges(pill.shrink(5.0).x_range(), middle - 15.0..=middle + 15.0);
    buttons(ui, row, choices, None, false).0
}

/// Wraps `text` to fit `room`, in smaller letters if it must.
fn lay_out(
    ui: &Ui,
    text: &str,
    room: egui::Vec2,
    largest: f32,
    ink: Color32,
) -> std::sync::Arc<egui::Galley> {
    let at_size = |size: f32| {
        let mut job = egui::text::LayoutJob::simple(
            text.chars().take(400).collect(),
            regular(size),
            ink,
            room.x.max(40.0),
        );
        job.wrap.max_rows = ((room.y / (size * 1.2)) as usize).max(1);
        ui.painter().layout_job(job)
    };
    let mut sizes = [largest, 13.0_f32.min(largest)].into_iter().map(at_size);
    sizes.find(|text| !text.elided).unwrap_or_else(|| at_size(11.5))
}

/// Text at the top left of `rect`, which screen readers say when it changes.
pub(super) fn paragraph(ui: &Ui, rect: Rect, text: &str, largest: f32, ink: Color32) {
    let galley = lay_out(ui, text, rect.size(), largest, ink);
    let label = ui.interact(
        Rect::from_min_size(rect.min, galley.size()),
        ui.scope_id().with("advice"),
        Sense::hover(),
    );
    label.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, text));
    widgets::announce(&label);
    ui.painter().galley(rect.min, galley, ink);
}

/// A row of buttons at the right of `rect`. With `has_main`, Enter presses the last. Gives what
/// was chosen, and where the row starts.
pub(super) fn buttons(
    ui: &mut Ui,
    rect: Rect,
    choices: &[(String, Choice)],
    width: Option<f32>,
    has_main: bool,
) -> (Option<Choice>, f32) {
    let name = choices.last().map_or("", |(label, _)| label);
    widgets::within(ui, name, rect, widgets::row_from_right(), |ui| {
        let mut chosen = None;
        for (index, (label, choice)) in choices.iter().rev().enumerate() {
            let is_main = has_main && index == 0;
            let button = if is_main {
                choice.button(label, Button::primary).default_focus()
            } else {
                choice.button(label, Button::new)
            };
            let shortcut = if let Choice::Command(command, _) = choice {
                Some(shortcut_of(*command))
            } else {
                None
            };
            let response =
                ui.add(button.shortcut(shortcut).width(width).height(rect.height().min(40.0)));
            // The board lies in the same layer, and would keep the keyboard.
            if is_main && is_new(ui, response.id) {
                response.request_focus();
            }
            chosen = chosen.or(response.clicked().then_some(*choice));
        }
        (chosen, ui.min_rect().left())
    })
}

/// Whether the widget was not there in the last frame.
fn is_new(ui: &Ui, id: egui::Id) -> bool {
    let is_in_front = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    is_in_front && !ui.ctx().viewport(|viewport| viewport.prev_pass.widgets.contains(id))
}
