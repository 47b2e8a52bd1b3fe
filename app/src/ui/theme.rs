//! Colours, fonts, and the style that egui's own widgets take from them.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow,
    Stroke, TextStyle, Theme, vec2,
};

pub(crate) const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub(crate) const GOLD: Color32 = rgb(0xf5b82e);
/// Marks a hinted move on any board.
pub(crate) const HINT: Color32 = rgb(0xff7a1a);

/// Edges a hint, which red-green colour blindness would lose against grass or wood.
pub(crate) const HINT_EDGE: Color32 = rgb(0x2b1400);

pub(crate) struct Palette {
    pub(crate) page: Color32,
    pub(crate) card: Color32,
    /// Sunk into the page: tracks, and the floor of a Tilt board.
    pub(crate) well: Color32,
    pub(crate) line: Color32,
    pub(crate) text: Color32,
    pub(crate) muted: Color32,
    pub(crate) accent: Color32,
    pub(crate) on_accent: Color32,
    /// Behind what is selected.
    pub(crate) tint: Color32,
    pub(crate) warning: Color32,
    pub(crate) warning_tint: Color32,
    pub(crate) danger: Color32,
}

const LIGHT: Palette = Palette {
    page: rgb(0xf6f3ec),
    card: rgb(0xffffff),
    well: rgb(0xe9e5d9),
    line: rgb(0xe0dbcd),
    text: rgb(0x24303a),
    muted: rgb(0x59646d),
    accent: rgb(0x1b7065),
    on_accent: rgb(0xffffff),
    tint: rgb(0xdfefeb),
    warning: rgb(0x8a5200),
    warning_tint: rgb(0xfdefd3),
    danger: rgb(0xb3261e),
};

const DARK: Palette = Palette {
    page: rgb(0x161d23),
    card: rgb(0x232e37),
    well: rgb(0x2c3943),
    line: rgb(0x384753),
    text: rgb(0xebeff1),
    muted: rgb(0xa3b0b9),
    accent: rgb(0x6fd1b8),
    on_accent: rgb(0x0f2521),
    tint: rgb(0x21443f),
    warning: rgb(0xf6c56b),
    warning_tint: rgb(0x43361c),
    danger: rgb(0xff9a90),
};

/// The sidebar is dark in both themes.
pub(crate) const SIDEBAR: Palette = Palette {
    page: rgb(0x1f2b33),
    card: rgb(0x33464f),
    well: rgb(0x4b5d67),
    muted: rgb(0xb4c1c8),
    ..DARK
};

impl Palette {
    pub(crate) fn of(context: &Context) -> &'static Self {
        Self::of_theme(context.theme())
    }

    fn of_theme(theme: Theme) -> &'static Self {
        if theme == Theme::Dark { &DARK } else { &LIGHT }
    }
}

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

fn fonts() -> FontDefinitions {
    let files: [(&str, &'static [u8]); _] = [
        ("latin", include_bytes!("../../../assets/fonts/Inter-Regular.otf")),
        ("latin-bold", include_bytes!("../../../assets/fonts/Inter-SemiBold.otf")),
        ("code", include_bytes!("../../../assets/fonts/JetBrainsMono-Regular.ttf")),
        // A browser draws Chinese with its own fonts, which keeps 3 MB out of every published file.
        #[cfg(feature = "window")]
        ("chinese", include_bytes!("../../../assets/fonts/NotoSansSC-Regular.otf")),
        #[cfg(feature = "window")]
        ("chinese-bold", include_bytes!("../../../assets/fonts/NotoSansSC-Bold.otf")),
    ];
    let mut fonts = FontDefinitions::empty();
    fonts.font_data.extend(
        files.map(|(name, bytes)| (name.to_owned(), Arc::new(FontData::from_static(bytes)))),
    );
    let families = [
        (FontFamily::Proportional, ["latin", "chinese", "code"]),
        (bold(0.0).family, ["latin-bold", "chinese-bold", "code"]),
        (FontFamily::Monospace, ["code", "chinese", "latin"]),
    ];
    for (family, names) in families {
        let bundled = names.into_iter().filter(|&name| fonts.font_data.contains_key(name));
        fonts.families.insert(family, bundled.map(String::from).collect());
    }
    fonts
}

pub(crate) fn install(context: &Context) {
    context.set_fonts(fonts());
    // The keys that would zoom the interface zoom the board; the interface's scale is a setting.
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.fallback_theme = Theme::Light;
    });
    for theme in [Theme::Light, Theme::Dark] {
        context.style_mut_of(theme, |style| apply_palette(style, Palette::of_theme(theme)));
    }
}

fn apply_palette(style: &mut egui::Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Body, regular(14.5)),
        (TextStyle::Small, regular(12.5)),
        (TextStyle::Button, regular(14.5)),
        (TextStyle::Heading, bold(20.0)),
        (TextStyle::Monospace, FontId::monospace(14.0)),
    ]);
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(10.0, 6.0);
    spacing.interact_size.y = 26.0;
    spacing.icon_width = 18.0;
    spacing.slider_rail_height = 6.0;
    // A list that can scroll must not look complete.
    spacing.scroll.dormant_handle_opacity = 0.45;
    spacing.scroll.floating_width = 4.0;
    spacing.menu_margin = Margin::same(8);
    spacing.window_margin = Margin::same(20);

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.page;
    visuals.window_fill = palette.card;
    visuals.extreme_bg_color = palette.page;
    visuals.faint_bg_color = palette.page;
    visuals.warn_fg_color = palette.warning;
    visuals.error_fg_color = palette.danger;
    visuals.weak_text_color = Some(palette.muted);
    visuals.hyperlink_color = palette.accent;
    visuals.window_stroke = Stroke::new(1.0, palette.line.lerp_to_gamma(palette.muted, 0.3));
    visuals.window_corner_radius = CornerRadius::same(18);
    visuals.menu_corner_radius = CornerRadius::same(12);
    visuals.window_shadow =
        Shadow { offset: [0, 10], blur: 32, spread: 0, color: Color32::from_black_alpha(50) };
    visuals.popup_shadow =
        Shadow { offset: [0, 4], blur: 14, spread: 0, color: Color32::from_black_alpha(36) };
    visuals.selection.bg_fill = palette.tint.lerp_to_gamma(palette.accent, 0.3);
    visuals.selection.stroke = Stroke::new(2.0, palette.text);
    visuals.text_cursor.stroke.color = palette.accent;
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    let widgets = &mut visuals.widgets;
    for (look, fill, edge) in [
        (&mut widgets.noninteractive, palette.card, Stroke::new(1.0, palette.line)),
        (&mut widgets.inactive, palette.well, Stroke::new(1.0, palette.line)),
        (&mut widgets.hovered, palette.tint, Stroke::new(1.0, palette.accent)),
        (&mut widgets.active, palette.tint, Stroke::new(2.0, palette.accent)),
        (&mut widgets.open, palette.tint, Stroke::new(1.0, palette.accent)),
    ] {
        look.bg_fill = fill;
        look.weak_bg_fill = fill;
        look.bg_stroke = edge;
        look.expansion = 0.0;
        look.corner_radius = CornerRadius::same(8);
        look.fg_stroke = Stroke::new(1.5, palette.text);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(first: Color32, second: Color32) -> f32 {
        let [first, second] = [first, second]
            .map(egui::Rgba::from)
            .map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
        first.max(second) / first.min(second)
    }

    #[test]
    fn text_has_a_contrast_of_four_and_a_half_on_all_that_it_is_written_on() {
        let mut pairs = Vec::new();
        for palette in [&LIGHT, &DARK] {
            for ink in
                [palette.text, palette.muted, palette.accent, palette.warning, palette.danger]
            {
                pairs.extend(
                    [palette.page, palette.card, palette.well, palette.tint]
                        .map(|paper| (ink, paper)),
                );
            }
            pairs.extend([
                (palette.on_accent, palette.accent),
                (palette.warning, palette.warning_tint),
            ]);
        }
        pairs.extend(
            [SIDEBAR.page, SIDEBAR.card]
                .into_iter()
                .flat_map(|paper| [(SIDEBAR.text, paper), (SIDEBAR.muted, paper)]),
        );
        for (ink, paper) in pairs {
            assert!(
                contrast(ink, paper) >= 4.5,
                "{ink:?} on {paper:?} is {}",
                contrast(ink, paper)
            );
        }
    }
}
