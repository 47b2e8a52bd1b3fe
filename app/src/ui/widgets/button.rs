//! The push button.

use egui::{
    Align2, Color32, KeyboardShortcut, Response, Role, Sense, Stroke, StrokeKind, Ui, Widget,
    WidgetInfo, vec2,
};

use super::TextLine;
use crate::ui::theme::{Palette, bold, regular};

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    Primary,
    /// A line of a menu or a list: as wide as there is room, with no frame.
    Row,
}

#[must_use]
pub(crate) struct Button {
    text: String,
    look: Look,
    /// What screen readers call a button whose text does not say enough.
    name: Option<String>,
    is_symbol: bool,
    /// Whether it is on, if it is a choice or a switch.
    chosen: Option<bool>,
    shortcut: Option<KeyboardShortcut>,
    width: Option<f32>,
    height: f32,
    palette: Option<&'static Palette>,
    default_focus: bool,
}

impl Button {
    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            look: Look::Plain,
            name: None,
            is_symbol: false,
            chosen: None,
            shortcut: None,
            width: None,
            height: 38.0,
            palette: None,
            default_focus: false,
        }
    }

    pub(crate) fn primary(text: impl Into<String>) -> Self {
        Self { look: Look::Primary, ..Self::new(text) }
    }

    pub(crate) fn row(text: impl Into<String>) -> Self {
        Self { look: Look::Row, height: 34.0, ..Self::new(text) }
    }

    /// A small square button that shows `symbol` and is called `name`.
    pub(crate) fn symbol(symbol: &str, name: String) -> Self {
        Self {
            name: Some(name),
            is_symbol: true,
            width: Some(32.0),
            height: 32.0,
            ..Self::new(symbol)
        }
    }

    pub(crate) fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub(crate) fn chosen(self, is_on: bool) -> Self {
        Self { chosen: Some(is_on), look: if is_on { Look::Primary } else { self.look }, ..self }
    }

    pub(crate) fn text_width(&self, ui: &Ui) -> f32 {
        ui.painter().layout_no_wrap(self.text.clone(), bold(14.0), Color32::PLACEHOLDER).size().x
    }

    /// Shown in the tooltip or beside a row. The caller listens for it.
    pub(crate) fn shortcut(self, shortcut: impl Into<Option<KeyboardShortcut>>) -> Self {
        Self { shortcut: shortcut.into(), ..self }
    }

    pub(crate) fn width(self, width: impl Into<Option<f32>>) -> Self {
        Self { width: width.into(), ..self }
    }

    pub(crate) fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    pub(crate) fn palette(self, palette: &'static Palette) -> Self {
        Self { palette: Some(palette), ..self }
    }

    /// Enter presses it, unless the user has moved the focus.
    pub(crate) fn default_focus(self) -> Self {
        Self { default_focus: true, ..self }
    }

    fn paint(&self, ui: &Ui, response: &Response, shortcut: Option<&str>) {
        let palette = self.palette.unwrap_or_else(|| Palette::of(ui.ctx()));
        let pressure =
            if response.is_pointer_button_down_on() { 2.0 } else { f32::from(response.hovered()) };
        let (rect, painter) = (response.rect, ui.painter());
        let (fill, edge, ink) = match self.look {
            Look::Plain => (
                palette.card.lerp_to_gamma(palette.tint, 0.5 * pressure),
                palette.line,
                palette.text,
            ),
            Look::Primary => (
                palette.accent.lerp_to_gamma(palette.text, 0.18 * pressure),
                Color32::TRANSPARENT,
                palette.on_accent,
            ),
            Look::Row => {
                (palette.text.gamma_multiply(0.06 * pressure), Color32::TRANSPARENT, palette.text)
            }
        };
        painter.rect(rect, 10.0, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        if self.look == Look::Row {
            let keys = shortcut.map(|keys| {
                painter.text(
                    rect.right_center() - vec2(12.0, 0.0),
                    Align2::RIGHT_CENTER,
                    keys,
                    regular(13.0),
                    palette.muted,
                )
            });
            let room = rect.width() - 24.0 - keys.map_or(0.0, |keys| keys.width() + 8.0);
            TextLine::new(&self.text, regular(14.5), ink, room).paint(
                painter,
                rect.left_center() + vec2(12.0, 0.0),
                Align2::LEFT_CENTER,
            );
        } else {
            let size = if self.is_symbol { 17.0 } else { 14.0 };
            TextLine::new(&self.text, bold(size), ink, rect.width() - 4.0).paint(
                painter,
                rect.center(),
                Align2::CENTER_CENTER,
            );
        }
        super::focus_ring(ui, response, 10.0, palette.accent);
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let width = self.width.unwrap_or_else(|| match self.look {
            Look::Row => ui.available_width(),
            _ => (self.text_width(ui) + 32.0).max(76.0),
        });
        let response = ui.allocate_response(vec2(width.max(0.0), self.height), Sense::click());
        let name = self.name.as_ref().unwrap_or(&self.text);
        response.widget_info(|| WidgetInfo {
            selected: self.chosen,
            ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), name)
        });
        if self.default_focus {
            super::focus_if_none(&response);
        }
        let shortcut = self.shortcut.map(|shortcut| ui.ctx().format_shortcut(&shortcut));
        self.paint(ui, &response, shortcut.as_deref());
        match shortcut {
            Some(keys) if self.look != Look::Row => {
                response.on_hover_text(format!("{name}  ·  {keys}"))
            }
            _ if self.is_symbol => response.on_hover_text(name),
            _ => response,
        }
    }
}
