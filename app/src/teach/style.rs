//! The colours and type of a lesson, in the tab and on a projector.

use egui::{
    Align, Align2, Color32, Context, FontId, Painter, Pos2, Rect, Response, Role, Sense, Stroke,
    StrokeKind, Theme, Ui, WidgetInfo, vec2,
};
use glassbox_core::lesson::Tone;

use crate::ui::theme::{Palette, bold, regular, rgb};

/// How long the picture takes to follow a step.
pub(super) const GLIDE_SECONDS: f32 = 0.2;
const SMALLEST_TYPE: f32 = 9.0;

const STARK_LIGHT: Palette = Palette {
    page: Color32::WHITE,
    card: Color32::WHITE,
    well: rgb(0xe2e2e2),
    line: rgb(0x707070),
    text: Color32::BLACK,
    muted: rgb(0x262626),
    accent: rgb(0x00574c),
    on_accent: Color32::WHITE,
    tint: rgb(0xc4eee4),
    warning: rgb(0x6b3f00),
    warning_tint: rgb(0xffe9b8),
    danger: rgb(0x9c0f08),
};

const STARK_DARK: Palette = Palette {
    page: Color32::BLACK,
    card: Color32::BLACK,
    well: rgb(0x333333),
    line: rgb(0x9a9a9a),
    text: Color32::WHITE,
    muted: rgb(0xe6e6e6),
    accent: rgb(0x86f0d5),
    on_accent: Color32::BLACK,
    tint: rgb(0x12473f),
    warning: rgb(0xffd685),
    warning_tint: rgb(0x3d2c08),
    danger: rgb(0xffada5),
};

const GROUPS: [u32; 6] = [0x1f6fd0, 0xc2410c, 0xb0238c, 0x0b7a75, 0x7c5a12, 0x475569];

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) palette: &'static Palette,
    /// Type and spacing grow by this much.
    pub(super) scale: f32,
    dark: bool,
}

/// A tone's colour on a board, and behind white type.
pub(super) fn solid(tone: Tone) -> Color32 {
    rgb(match tone {
        Tone::Plain | Tone::Done => 0x3d4a54,
        Tone::Now => 0x6336e0,
        Tone::Waiting => 0xb86200,
        Tone::Good => 0x0f7d45,
        Tone::Bad => 0xc9261b,
        Tone::Group(number) => GROUPS[number % GROUPS.len()],
    })
}

/// White type on a tone.
pub(super) fn on_solid(tone: Tone) -> (Color32, Color32) {
    (Color32::WHITE, solid(tone))
}

impl Style {
    pub(super) fn new(context: &Context, area: Rect, presenting: bool) -> Self {
        let dark = context.theme() == Theme::Dark;
        let palette = match (presenting, dark) {
            (false, _) => Palette::of(context),
            (true, false) => &STARK_LIGHT,
            (true, true) => &STARK_DARK,
        };
        let natural = if presenting { vec2(1000.0, 550.0) } else { vec2(1004.0, 620.0) };
        Self { palette, scale: (area.size() / natural).min_elem().clamp(1.0, 3.0), dark }
    }

    pub(super) fn scaled(self, by: f32) -> Self {
        Self { scale: self.scale * by, ..self }
    }

    /// Whole sizes only, since each size takes its own room in the font's texture.
    pub(super) fn size(&self, natural: f32) -> f32 {
        (natural * self.scale).round()
    }

    pub(super) fn bold(&self, natural: f32) -> FontId {
        bold(self.size(natural))
    }

    pub(super) fn regular(&self, natural: f32) -> FontId {
        regular(self.size(natural))
    }

    /// A tone's colour on a card.
    pub(super) fn ink(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Waiting => rgb(0xe59a1c),
            _ if self.dark => solid(tone).lerp_to_gamma(Color32::WHITE, 0.45),
            _ => solid(tone),
        }
    }

    /// The box around a node or an item of a list.
    pub(super) fn frame(&self, painter: &Painter, rect: Rect, tone: Tone) {
        let (card, ink) = (self.palette.card, self.ink(tone));
        let (fill, edge) = match tone {
            Tone::Plain => (card, Stroke::new(1.5, self.palette.muted.gamma_multiply(0.6))),
            Tone::Done => (card.lerp_to_gamma(ink, 0.16), Stroke::NONE),
            Tone::Waiting => (card, Stroke::new(2.5, ink)),
            Tone::Now => {
                (card.lerp_to_gamma(ink, 0.2), Stroke::new(4.0_f32.min(rect.height() / 6.0), ink))
            }
            _ => (card.lerp_to_gamma(ink, 0.18), Stroke::new(2.0, ink)),
        };
        painter.rect(rect, rect.height() * 0.2, fill, edge, StrokeKind::Middle);
    }

    /// Paints a card, and gives the room inside it.
    pub(super) fn card(&self, ui: &Ui, rect: Rect) -> Rect {
        let edge = Stroke::new(1.0, self.palette.line);
        ui.painter().rect(rect, 14.0, self.palette.card, edge, StrokeKind::Inside);
        shrunk(rect, self.size(10.0))
    }
}

/// Like `Rect::shrink`, but never inside out.
pub(super) fn shrunk(rect: Rect, by: f32) -> Rect {
    Rect::from_center_size(rect.center(), (rect.size() - vec2(by, by) * 2.0).max(vec2(1.0, 1.0)))
}

/// Takes a strip off the bottom of `rect`, with a gap above it.
pub(super) fn cut_bottom(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = rect.with_min_y((rect.bottom() - height).max(rect.top()));
    rect.max.y = (strip.top() - gap).max(rect.top());
    strip
}

pub(super) fn cut_top(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = rect.with_max_y((rect.top() + height).min(rect.bottom()));
    rect.min.y = (strip.bottom() + gap).min(rect.bottom());
    strip
}

pub(super) fn cut_right(rect: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = rect.with_min_x((rect.right() - width).max(rect.left()));
    rect.max.x = (strip.left() - gap).max(rect.left());
    strip
}

/// A word on a rounded patch.
pub(super) fn pill(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    text: &str,
    size: f32,
    (ink, fill): (Color32, Color32),
) {
    let size = size.round().max(SMALLEST_TYPE);
    let galley = painter.layout_no_wrap(text.to_owned(), bold(size), ink);
    let rect =
        anchor.anchor_size(at, vec2((galley.size().x + size * 0.55).max(size * 1.3), size * 1.3));
    painter.rect_filled(rect, size * 0.65, fill);
    painter.galley(rect.center() - galley.size() / 2.0, galley, ink);
}

/// One line in the middle of `rect`, in smaller type if it needs that.
pub(super) fn centred(painter: &Painter, rect: Rect, text: &str, mut font: FontId, ink: Color32) {
    font.size = font.size.round().max(SMALLEST_TYPE);
    let width = painter.layout_no_wrap(text.to_owned(), font.clone(), ink).size().x;
    font.size = (font.size * (rect.width() / width.max(1.0)).min(1.0)).floor().max(SMALLEST_TYPE);
    painter.text(rect.center(), Align2::CENTER_CENTER, text, font, ink);
}

/// Wrapped text, in smaller type if `rect` needs that, and readable to screen readers.
pub(super) fn paragraph(
    ui: &Ui,
    name: &str,
    rect: Rect,
    text: &str,
    mut font: FontId,
    ink: Color32,
    align: Align,
) -> Response {
    let galley = loop {
        let galley = ui.painter().layout(text.to_owned(), font.clone(), ink, rect.width());
        if galley.size().y <= rect.height() + 1.0 || font.size <= SMALLEST_TYPE {
            break galley;
        }
        font.size -= 1.0;
    };
    let place = Align2([Align::Min, align]).align_size_within_rect(galley.size(), rect);
    ui.painter().galley(place.min, galley, ink);
    label(ui, name, place, || text.to_owned())
}

/// Tells screen readers what is painted in `rect`.
pub(super) fn label(
    ui: &Ui,
    name: impl std::hash::Hash + std::fmt::Debug,
    rect: Rect,
    text: impl Fn() -> String,
) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(name), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text()));
    response
}
