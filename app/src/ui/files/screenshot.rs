//! Saving a rectangle of the window as a PNG.

use std::sync::mpsc::channel;
use std::time::Duration;

use egui::{ColorImage, Rect, ScreenshotCallback, ViewportCommand};
use image::ImageEncoder;

use crate::platform::jobs::Job;
use crate::ui::services::Services;

/// Long enough for the menu or dialog that asked for the picture to fade, in seconds.
const SETTLING: f64 = 0.25;
/// A renderer that has not answered by now never will.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Default)]
pub(crate) struct PictureExport {
    /// The dialog's title and the file's name.
    names: Option<(String, String)>,
    due: Option<f64>,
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
        if self.encoding.is_none() {
            services.notices.hide_toast();
            let clock = services.clock();
            if clock.reached(*self.due.get_or_insert(clock.now + SETTLING)) {
                self.encoding = Some(shoot(&services.context, rect));
            }
            return;
        }
        match services.finished(&mut self.encoding) {
            Some(Some(png)) => services.files.save_as(title.clone(), name, "png", png),
            Some(None) => services
                .notices
                .alert(tr!("save-failed", name = name.as_str()), tr!("picture-not-taken")),
            None => {}
        }
        if self.encoding.is_none() {
            self.names = None;
            services.context.request_repaint();
        }
    }
}

fn shoot(context: &egui::Context, rect: Rect) -> Job<Option<Vec<u8>>> {
    let (sender, shot) = channel();
    context.send_viewport_cmd(ViewportCommand::Screenshot(ScreenshotCallback::new(
        move |window| _ = sender.send(window),
    )));
    let (pixels, waker) = (rect * context.pixels_per_point(), context.clone());
    Job::start(context, move |_| {
        // Some renderers hand the picture over only during a later frame.
        let window = (0..200).find_map(|_| {
            waker.request_repaint();
            shot.recv_timeout(PATIENCE / 200).ok()
        })?;
        encode(&window, pixels)
    })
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
