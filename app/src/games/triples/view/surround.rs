//! What lies around the heap: the meadow, the date and switches, the tray and the powers.

use egui::{Align2, Color32, Key, Ui, vec2};
use glassbox_core::triples::{Power, Triples};

use crate::games::triples::layout::Layout;
use crate::games::triples::paint;
use crate::platform::i18n;
use crate::ui::services::{Request, Services};
use crate::ui::theme::{Palette, bold, rgb};
use crate::ui::widgets::{self, Button};

/// Gives the power whose button was pressed.
pub(super) fn show(
    ui: &mut Ui,
    layout: &Layout,
    slots: usize,
    game: &Triples,
    services: &mut Services,
) -> Option<Power> {
    paint::meadow(ui.painter(), layout.meadow);
    top_bar(ui, layout, services);
    let (painter, radius) = (ui.painter(), layout.tray.height() * 0.2);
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
    widgets::within(ui, "powers", layout.powers, widgets::row(), |ui| {
        let mut chosen = None;
        for (&power, key) in Power::ALL.iter().zip([Key::Num1, Key::Num2, Key::Num3]) {
            let label = i18n::get(&format!("power-{}", power.name()));
            let button = Button::new(label)
                .shortcut(widgets::key(key))
                .width((layout.powers.width() - 16.0) / 3.0)
                .height(layout.powers.height());
            let usable = game.can_use(power);
            let response = ui.add_enabled(usable.is_ok(), button);
            chosen = chosen.or(response.clicked().then_some(power));
            if let Err(fault) = usable {
                response.on_disabled_hover_text(if game.has_used(power) {
                    tr!("power-spent")
                } else {
                    i18n::describe(&fault)
                });
            }
        }
        chosen
    })
}

fn top_bar(ui: &mut Ui, layout: &Layout, services: &mut Services) {
    let today = (services.today)();
    let date = tr!("date", month = today.month(), day = today.day());
    ui.painter().text(
        layout.top_bar.left_center() + vec2(8.0, 0.0),
        Align2::LEFT_CENTER,
        date,
        bold(15.0),
        Palette::of(ui.ctx()).text,
    );
    widgets::within(ui, "switches", layout.top_bar, widgets::row_from_right(), |ui| {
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
