//! Saving a rectangle of the window as a PNG.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use egui::{ColorImage, Rect, ScreenshotCallback, ViewportCommand};
use image::ImageEncoder;

use crate::platform::jobs::Job;
use crate::ui::services::Services;

/// Long enough for the menu or dialog that asked for the picture to fade, in seconds.
const SETTLING: f64 = 0.25;
/// A renderer that has not answered after this many seconds never will.
const PATIENCE: f64 = 20.0;

#[derive(Default)]
pub(crate) struct PictureExport {
    /// The dialog's title and the file's name.
    names: Option<(String, String)>,
    due: Option<f64>,
    shot: Option<Receiver<Arc<ColorImage>>>,
    encoding: Option<Job<Option<Vec<u8>>>>,
}

impl PictureExport {
    /// The picture is taken first, so that it shows what was in view when it was asked for.
    pub(crate) fn start(&mut self, title: String, name: String) {
        *self = Self { names: Some((title, name)), ..Self::default() };
    }

    /// While this is true, draw only what the picture should show.
    pub(crate) fn is_active(&self) -> bool {
        self.names.is_some()
    }

    /// Call every frame, with the part of the window to save.
    pub(crate) fn capture(&mut self, rect: Rect, services: &mut Services) {
        let Some((title, name)) = &self.names else { return };
        let (clock, context) = (services.clock(), services.context.clone());
        let due = *self.due.get_or_insert(clock.now + SETTLING);
        let png = match &self.shot {
            _ if self.encoding.is_some() => match services.finished(&mut self.encoding) {
                None if self.encoding.is_some() => return,
                png => png.flatten(),
            },
            None => {
                services.notices.hide_toast();
                self.shot = clock.reached(due).then(|| shoot(&context));
                return;
            }
            Some(shot) if let Ok(window) = shot.try_recv() => {
                let pixels = rect * context.pixels_per_point();
                self.encoding = Some(services.start_job(move |_| encode(&window, pixels)));
                return;
            }
            // Some renderers hand the picture over only during a later frame.
            Some(_) if clock.now < due + PATIENCE => {
                return context.request_repaint_after_secs(0.1);
            }
            Some(_) => None,
        };
        match png {
            Some(png) => services.files.save_as(title.clone(), name, "png", png),
            None => services
                .notices
                .alert(tr!("save-failed", name = name.as_str()), tr!("picture-not-taken")),
        }
        self.names = None;
        context.request_repaint();
    }
}

fn shoot(context: &egui::Context) -> Receiver<Arc<ColorImage>> {
    let (sender, shot) = channel();
    let callback = ScreenshotCallback::new(move |window| _ = sender.send(window));
    context.send_viewport_cmd(ViewportCommand::Screenshot(callback));
    shot
}

fn encode(window: &ColorImage, pixels: Rect) -> Option<Vec<u8>> {
    let corner = |at: egui::Pos2| {
        [(at.x.round() as usize).min(window.width()), (at.y.round() as usize).min(window.height())]
    };
    let ([left, top], [right, bottom]) = (corner(pixels.min), corner(pixels.max));
    let part =
        window.region_by_pixels([left, top], [right.checked_sub(left)?, bottom.checked_sub(top)?]);
    let rgb: Vec<u8> =
        part.pixels().iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    let mut png = Vec::new();
    let encoder = image::codecs::png::PngEncoder::new(&mut png);
    encoder
        .write_image(
            &rgb,
            part.width() as u32,
            part.height() as u32,
            image::ExtendedColorType::Rgb8,
        )
        .ok()?;
    Some(png)
}
