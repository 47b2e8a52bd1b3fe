//! The settings dialog.

use super::Action;
use crate::games::GAMES;
use crate::platform::audio::Sound;
use crate::platform::i18n::Language;
use crate::platform::storage::{Settings, ThemeChoice};
use crate::ui::services::Services;
use crate::ui::widgets::{self, DialogState, segmented, slider, toggle};

pub(super) fn show(services: &mut Services) -> DialogState<Action> {
    let context = services.context.clone();
    let mut try_volume = false;
    let state = widgets::dialog(&context, "settings", &tr!("settings"), 420.0, |ui| {
        let settings = &mut services.settings;
        let width = ui.available_width();
        ui.label(tr!("language"));
        let languages =
            Language::ALL.map(|language| (Some(language), language.own_name().to_owned()));
        segmented(
            ui,
            width,
            &mut settings.language,
            &[&[(None, tr!("follow-system"))], &languages[..]].concat(),
        );
        ui.label(tr!("theme"));
        let themes = [
            (ThemeChoice::System, tr!("follow-system")),
            (ThemeChoice::Light, tr!("theme-light")),
            (ThemeChoice::Dark, tr!("theme-dark")),
        ];
        segmented(ui, width, &mut settings.theme, &themes);
        slider(ui, &mut settings.scale, Settings::SCALES, &tr!("interface-scale"));
        let fitted = super::scale::fitted(ui.ctx(), settings.scale);
        // A phone cannot be enlarged, so it is told nothing of a size that it never chose.
        if fitted < settings.scale && settings.scale > 100 {
            ui.weak(tr!("interface-scale-limited", scale = fitted));
        }
        toggle(ui, &mut settings.reduced_motion, &tr!("reduced-motion"));
        ui.separator();
        toggle(ui, &mut settings.muted, &tr!("mute"));
        let effects = slider(ui, &mut settings.effects_volume, 0..=100, &tr!("effects-volume"));
        toggle(ui, &mut settings.music, &tr!("music"));
        slider(ui, &mut settings.music_volume, 0..=100, &tr!("music-volume"));
        ui.separator();
        toggle(ui, &mut settings.dead_end_notice, &tr!("dead-end-notice"));
        toggle(ui, &mut settings.show_clock, &tr!("show-clock"));
        toggle(ui, &mut settings.every_level_open, &tr!("every-level-open"));
        ui.separator();
        ui.weak(tr!("site-about"));
        widgets::text_field(ui, &mut settings.site, &tr!("site-address"));
        try_volume = effects.drag_stopped() || (effects.changed() && !effects.dragged());
        for show_section in GAMES.iter().filter_map(|game| game.settings) {
            ui.separator();
            show_section(ui, services);
        }
        None
    });
    if try_volume {
        services.play(Sound::Triple);
    }
    state
}
