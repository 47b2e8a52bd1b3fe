//! A slide of text, with or without a picture.

use egui::{
    Align, Color32, ColorImage, Context, Pos2, Rect, TextureHandle, TextureOptions, Ui, pos2,
};
use glassbox_core::lesson::Slide;
use image::{DynamicImage, ImageDecoder, codecs};

use super::screen::NARROW;
use super::style::{self, Style, cut_bottom, cut_right, paragraph, shrunk};

/// The longer side of a picture that is kept, in pixels. A texture may have no more than 2048.
const LONGEST_SIDE: u32 = 1600;

/// Only the two decoders that a slide can need are named, which keeps the others out of the web player.
fn decode(bytes: &[u8]) -> Option<DynamicImage> {
    fn within_limits(decoder: impl ImageDecoder) -> Option<DynamicImage> {
        let (width, height) = decoder.dimensions();
        (width.max(height) <= LONGEST_SIDE).then(|| DynamicImage::from_decoder(decoder).ok())?
    }
    let source = || std::io::Cursor::new(bytes);
    let png = codecs::png::PngDecoder::new(source()).ok().and_then(within_limits);
    png.or_else(|| within_limits(codecs::jpeg::JpegDecoder::new(source()).ok()?))
}

pub(super) fn texture(context: &Context, slide: &Slide) -> Option<TextureHandle> {
    let picture = decode(&slide.picture()?)?.into_rgba8();
    let size = [picture.width(), picture.height()].map(|side| side as usize);
    Some(context.load_texture(
        "slide",
        ColorImage::from_rgba_unmultiplied(size, &picture),
        TextureOptions::LINEAR,
    ))
}

/// A picture file as a slide keeps it: upright, no larger than a projector shows, and with none of
/// a camera's notes on where it was taken.
#[cfg(feature = "window")]
pub(super) fn prepared(file: &[u8]) -> Option<Vec<u8>> {
    /// A larger PNG is a photograph, and is kept as a JPEG.
    const LARGEST_PNG: usize = 400_000;
    let mut decoder = image::ImageReader::new(std::io::Cursor::new(file))
        .with_guessed_format()
        .ok()?
        .into_decoder()
        .ok()?;
    let ((width, height), orientation) = (decoder.dimensions(), decoder.orientation().ok()?);
    let fits = u64::from(width) * u64::from(height) <= glassbox_core::limits::IMAGE_PIXELS;
    let mut picture = fits.then(|| DynamicImage::from_decoder(decoder).ok())??;
    picture.apply_orientation(orientation);
    if width.max(height) > LONGEST_SIDE {
        picture = picture.resize(LONGEST_SIDE, LONGEST_SIDE, image::imageops::FilterType::Triangle);
    }
    // Black lines on a clear ground must show in the dark theme too.
    let mut paper =
        image::RgbaImage::from_pixel(picture.width(), picture.height(), image::Rgba([255; 4]));
    image::imageops::overlay(&mut paper, &picture, 0, 0);
    let (picture, mut bytes) = (DynamicImage::from(paper).into_rgb8(), Vec::new());
    picture.write_with_encoder(codecs::png::PngEncoder::new(&mut bytes)).ok()?;
    if bytes.len() > LARGEST_PNG {
        bytes.clear();
        picture
            .write_with_encoder(codecs::jpeg::JpegEncoder::new_with_quality(&mut bytes, 85))
            .ok()?;
    }
    Some(bytes)
}

pub(super) fn show(
    ui: &Ui,
    style: Style,
    card: Rect,
    slide: &Slide,
    picture: Option<&TextureHandle>,
) {
    let is_narrow = card.width() < NARROW;
    let text = slide
        .level
        .text_in(crate::platform::i18n::language().tag())
        .or(slide.setup.text.as_deref())
        .unwrap_or_default();
    let mut area = shrunk(style.card(ui, card), style.size(if is_narrow { 6.0 } else { 30.0 }));
    if let Some(picture) = picture {
        let (size, gap) = (area.size(), style.size(20.0));
        let room = match text.trim() {
            "" => area,
            _ if is_narrow => cut_bottom(&mut area, size.y * 0.55, gap),
            _ => cut_right(&mut area, size.x * 0.55, gap),
        };
        let rect = Rect::from_center_size(
            room.center(),
            picture.resolution_vec2() * (room.size() / picture.resolution_vec2()).min_elem(),
        );
        ui.painter().image(
            picture.id(),
            rect,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        style::label(ui, "picture", rect, || tr!("plan-picture"));
    }
    let text: String = text.chars().take(4_000).collect();
    paragraph(
        ui,
        "text",
        area,
        &text,
        style.regular(if is_narrow { 22.0 } else { 30.0 }),
        style.palette.text,
        Align::Center,
    );
}
