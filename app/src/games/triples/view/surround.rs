//! What lies around the heap: the date and switches, the tray and the powers.

use egui::{Align2, Color32, Painter, Pos2, Rect, Ui, vec2};
use glassbox_core::triples::{Move, Power, Triples};

use super::power_name;
use crate::game_ui::annotation::numbered;
use crate::games::triples::layout::Layout;
use crate::games::triples::paint;
use crate::platform::i18n;
use crate::ui::services::{Request, Services};
use crate::ui::theme::{Palette, bold, rgb};
use crate::ui::widgets::{self, Button};

/// The orders and the tray.
pub(super) fn backdrop(painter: &Painter, layout: &Layout, slots: usize, game: &Triples) {
    paint::orders(painter, layout.orders, game.open_orders());
    let radius = layout.tray.height() * 0.2;
    painter.rect_filled(
        layout.tray.translate(vec2(0.0, 3.0)),
        radius,
        Color32::from_black_alpha(50),
    );
    painter.rect_filled(layout.tray, radius, rgb(0x8c5a2a));
    for slot in 0..slots {
        // The last slot turns red when filling it would lose.
        let is_last_chance = slot + 1 == slots && game.tray().len() >= slot;
        painter.rect_filled(
            layout.tray_slot(slot).shrink(1.0),
            radius * 0.65,
            rgb(if is_last_chance { 0xa3301f } else { 0x6d441d }),
        );
    }
}

/// Gives the power whose button was pressed.
pub(super) fn show(
    ui: &mut Ui,
    layout: &Layout,
    game: &Triples,
    services: &mut Services,
) -> Option<Power> {
    top_bar(ui, layout.top_bar, services);
    let size = vec2((layout.powers.width() - 16.0) / 3.0, layout.powers.height());
    let mut chosen = None;
    for (place, &power) in (0_u8..).zip(Power::ALL) {
        let rect = Rect::from_min_size(
            layout.powers.min + vec2((size.x + 8.0) * f32::from(place), 0.0),
            size,
        );
        if !game.aside().is_empty() && rect.intersects(layout.aside_slot(0)) {
            continue;
        }
        let usable = game.can_use(power);
        let response = widgets::within(ui, power.name(), rect, widgets::row(), |ui| {
            ui.add_enabled_ui(usable.is_ok(), |ui| power_button(ui, rect, power, game)).inner
        });
        chosen = chosen.or(response.clicked().then_some(power));
        match usable {
            Ok(()) => response.on_hover_text(format!(
                "{}  ·  {}",
                power_name(&Move::Use(power)),
                place + 1
            )),
            Err(_) if game.has_used(power) => response.on_disabled_hover_text(tr!("power-spent")),
            Err(fault) => response.on_disabled_hover_text(i18n::describe(&fault)),
        };
    }
    chosen
}

/// A power's icon, its name, and how many uses are left.
fn power_button(ui: &Ui, rect: Rect, power: Power, game: &Triples) -> egui::Response {
    let palette = Palette::of(ui.ctx());
    let name = power_name(&Move::Use(power));
    let left = usize::from(!game.has_used(power));
    let label = || tr!("power-left", power = &name, left = left);
    let response = widgets::clickable(ui, rect, ui.scope_id().with("power"), label);
    let painter = ui.painter();
    painter.rect_filled(rect, 11.0, if response.hovered() { palette.tint } else { palette.card });
    icon(painter, rect.left_center() + vec2(20.0, 0.0), power, palette.accent);
    let size = if rect.width() < 150.0 { 11.5 } else { 12.5 };
    let text = painter.layout(name.clone(), bold(size), palette.text, rect.width() - 54.0);
    painter.galley(rect.left_center() + vec2(37.0, -text.size().y / 2.0), text, palette.text);
    numbered(painter, rect.right_top() + vec2(-7.0, 5.0), 9.0, left);
    widgets::focus_ring(ui, &response, 11.0, palette.text);
    response
}

fn icon(painter: &Painter, centre: Pos2, power: Power, ink: Color32) {
    let line = |points: &[(f32, f32)]| {
        painter.line(points.iter().map(|&(x, y)| centre + vec2(x, y)).collect(), (2.0, ink));
    };
    match power {
        Power::Aside => {
            for x in [-7.5, 0.0, 7.5] {
                painter.rect_filled(
                    Rect::from_center_size(centre + vec2(x, 7.0), vec2(6.0, 6.0)),
                    1.5,
                    ink,
                );
            }
            line(&[(0.0, 1.0), (0.0, -9.0)]);
            line(&[(-5.0, -4.5), (0.0, -9.5), (5.0, -4.5)]);
        }
        Power::Back => {
            line(&[(-8.0, -4.0), (4.0, -4.0), (8.0, -1.0), (8.0, 5.0), (4.0, 8.0), (-3.0, 8.0)]);
            line(&[(-3.5, -9.0), (-8.5, -4.0), (-3.5, 1.0)]);
        }
        _ => {
            for flip in [-1.0, 1.0] {
                line(&[
                    (-10.0, 5.5 * flip),
                    (-5.0, 5.5 * flip),
                    (2.0, -5.5 * flip),
                    (9.0, -5.5 * flip),
                ]);
                line(&[(6.0, -9.0 * flip), (9.5, -5.5 * flip), (6.0, -2.0 * flip)]);
            }
        }
    }
}

fn top_bar(ui: &mut Ui, bar: Rect, services: &mut Services) {
    let today = (services.today)();
    let date = tr!("date", month = today.month(), day = today.day());
    ui.painter().text(
        bar.left_center() + vec2(8.0, 0.0),
        Align2::LEFT_CENTER,
        date,
        bold(15.0),
        Palette::of(ui.ctx()).text,
    );
    widgets::within(ui, "switches", bar, widgets::row_from_right(), |ui| {
        if ui.add(Button::new(tr!("settings")).height(32.0)).clicked() {
            services.requests.push(Request::Settings);
        }
        let music = &mut services.settings.music;
        let switch = ui.add(Button::symbol(
            "♪",
            if *music { tr!("music-turn-off") } else { tr!("music-turn-on") },
        ));
        *music ^= switch.clicked();
        if !*music {
            let slash = switch.rect.shrink(8.0);
            ui.painter().line_segment(
                [slash.left_top(), slash.right_bottom()],
                (2.0, Palette::of(ui.ctx()).danger),
            );
        }
    });
}
