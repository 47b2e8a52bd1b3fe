//! The settings dialog.

use crate::audio::Sound;
use crate::services::Services;
use crate::storage::{Settings, ThemeChoice};
use crate::widgets::{self, segmented, slider, toggle};
use crate::words::Language;

/// `None` if it was closed.
pub(super) fn show(services: &mut Services) -> Option<()> {
    let settings = &mut services.settings;
    let try_volume =
        widgets::dialog(&services.context, "settings", &tr!("settings"), 420.0, |ui| {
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
            if fitted < settings.scale {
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
            toggle(ui, &mut settings.every_level_open, &tr!("every-level-open"));
            effects.drag_stopped() || (effects.changed() && !effects.dragged())
        })?;
    if try_volume {
        services.play(Sound::Triple);
    }
    Some(())
}
