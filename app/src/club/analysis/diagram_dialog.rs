//! Copying or saving the position in view as a diagram for print.

use egui::{Align2, Color32, ColorImage, Painter, Rect, Stroke, StrokeKind, Vec2, pos2};
use glassbox_core::gomoku::study::diagram;
use glassbox_core::lesson::{Diagram, Element};
use image::RgbImage;

use super::AnalysisScreen;
use super::evaluation::position_after;
use crate::games::gomoku::screen;
use crate::platform::jobs::Job;
use crate::text::worksheet::svg;
use crate::ui::offscreen::Offscreen;
use crate::ui::services::Services;
use crate::ui::theme::bold;
use crate::ui::widgets::{self, Button, DialogState};

/// In points. At [`SCALE`] it prints 12 cm wide at 300 pixels an inch.
const SIDE: f32 = 700.0;
const SCALE: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
enum Output {
    CopyPng,
    SavePng,
    CopySvg,
    SaveSvg,
}

pub(super) struct DiagramDialog {
    /// The first move that gets a number, from 1.
    first: usize,
    /// Whether the moves after the position in view are on it too.
    has_rest: bool,
    /// Whether the first number is 1, and not the move's own.
    starts_at_one: bool,
    drawing: Option<Job<(RgbImage, Output)>>,
}

impl Default for DiagramDialog {
    fn default() -> Self {
        Self { first: 1, has_rest: false, starts_at_one: false, drawing: None }
    }
}

/// Paints the elements that a board is made of, in the square `area`.
fn paint(painter: &Painter, area: Rect, diagram: &Diagram) {
    let ((left, top), (right, _)) = diagram.corners;
    let scale = area.width() / (right - left);
    let at =
        |(x, y): (f32, f32)| pos2(area.left() + (x - left) * scale, area.top() + (y - top) * scale);
    painter.rect_filled(area, 0.0, Color32::WHITE);
    for element in &diagram.elements {
        let (edge, is_black) = element.style();
        let (stroke, fill) = (
            Stroke::new(edge * scale, Color32::BLACK),
            if is_black { Color32::BLACK } else { Color32::WHITE },
        );
        match *element {
            Element::Line { from, to, .. } => _ = painter.line_segment([at(from), at(to)], stroke),
            Element::Circle { centre, radius, .. } => {
                _ = painter.circle(at(centre), radius * scale, fill, stroke)
            }
            Element::Rectangle { centre, size, .. } => {
                painter.rect(
                    Rect::from_center_size(at(centre), Vec2::from(size) * scale),
                    0.0,
                    fill,
                    stroke,
                    StrokeKind::Middle,
                );
            }
            Element::Text { centre, size, ref text, .. } => {
                painter.text(
                    at(centre),
                    Align2::CENTER_CENTER,
                    text,
                    bold((size * scale).round().max(4.0)),
                    fill,
                );
            }
            Element::Triangle { .. } => {}
        }
    }
}

impl DiagramDialog {
    fn diagram(&self, screen: &AnalysisScreen) -> Diagram {
        let moves = if self.has_rest { &screen.line } else { screen.moves() };
        let (before, line) = moves.split_at((self.first - 1).min(moves.len()));
        let labels = screen
            .record
            .tree
            .labels(screen.nodes[moves.len()])
            .map(|(point, text)| (point, text.to_owned()));
        let first = if self.starts_at_one { 1 } else { self.first };
        diagram(&position_after(&screen.start, before), line, first, &labels.collect::<Vec<_>>())
    }

    /// Says whether it is still open.
    pub(super) fn show(&mut self, screen: &AnalysisScreen, services: &mut Services) -> bool {
        let state =
            widgets::dialog(&services.context, "diagram", &tr!("diagram-title"), 380.0, |ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(6.0);
                let side =
                    ui.available_width().min(ui.ctx().content_rect().height() - 350.0).max(120.0);
                let row = ui.allocate_space(egui::vec2(ui.available_width(), side)).1;
                paint(
                    ui.painter(),
                    Rect::from_center_size(row.center(), Vec2::splat(side)),
                    &self.diagram(screen),
                );
                ui.add_enabled_ui(screen.played < screen.line.len(), |ui| {
                    widgets::toggle(ui, &mut self.has_rest, &tr!("diagram-rest"))
                });
                let count = if self.has_rest { screen.line.len() } else { screen.played };
                self.first = self.first.min(count + 1);
                widgets::stepper(ui, &mut self.first, 1..=count + 1, &tr!("diagram-first"));
                widgets::toggle(ui, &mut self.starts_at_one, &tr!("diagram-from-one"));
                let [png, svg] = [
                    ("PNG", Output::CopyPng, Output::SavePng),
                    ("SVG", Output::CopySvg, Output::SaveSvg),
                ]
                .map(|(format, copy, save)| {
                    let buttons = [
                        (tr!("diagram-copy", format = format), copy),
                        (tr!("review-save-as", format = format), save),
                    ];
                    screen::button_row(
                        ui,
                        buttons.map(|(text, output)| (Button::new(text), output)).into(),
                    )
                });
                png.or(svg)
            });
        let (title, name) = (tr!("diagram-title"), screen.title());
        match state {
            DialogState::Open => {}
            DialogState::Closed => return false,
            DialogState::Done(Output::CopySvg) => {
                services.context.copy_text(svg(&self.diagram(screen)).into_string());
                services.notices.toast(tr!("diagram-copied"));
                return false;
            }
            DialogState::Done(Output::SaveSvg) => {
                services.files.save_as(
                    title,
                    &name,
                    "svg",
                    svg(&self.diagram(screen)).into_string().into_bytes(),
                );
            }
            DialogState::Done(output) => {
                let (diagram, area) = (
                    self.diagram(screen),
                    Rect::from_min_size(egui::Pos2::ZERO, Vec2::splat(SIDE)),
                );
                let draw = move |_: &_| {
                    (
                        Offscreen::new(area.size(), SCALE)
                            .draw(|ui| paint(ui.painter(), area, &diagram)),
                        output,
                    )
                };
                self.drawing = Some(services.start_job(draw));
            }
        }
        let Some((picture, output)) = services.finished(&mut self.drawing) else { return true };
        if output == Output::CopyPng {
            services.context.copy_image(ColorImage::from_rgb(
                [picture.width() as usize, picture.height() as usize],
                &picture,
            ));
            services.notices.toast(tr!("diagram-copied"));
            return false;
        }
        let mut png = Vec::new();
        match picture.write_with_encoder(image::codecs::png::PngEncoder::new(&mut png)) {
            Ok(()) => services.files.save_as(tr!("diagram-title"), &name, "png", png),
            Err(error) => {
                services.notices.alert(tr!("save-failed", name = name), error.to_string())
            }
        }
        true
    }
}
