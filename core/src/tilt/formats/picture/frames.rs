//! The frames of an animation, and those of a sprite strip.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::codecs::webp::WebPDecoder;
use image::{AnimationDecoder, ImageFormat, Rgba, RgbaImage, imageops};

use super::lattice::{SHARP, step};
use super::opacity::settled;
use crate::{Fault, limits};

const MOST_FRAMES: u64 = 1_000;
/// A picture that is thinner than this is too small to be a row of sprites.
const LEAST_SIDE: u32 = 8;
const MOST_IN_A_STRIP: u32 = 64;

/// The frames as they are shown, as far as they can be read. A still picture has one or none.
pub(super) fn of_animation(
    bytes: &[u8],
    format: ImageFormat,
    pixels: u64,
) -> impl Iterator<Item = RgbaImage> {
    let source = Cursor::new(bytes);
    let frames = match format {
        ImageFormat::Gif => GifDecoder::new(source).ok().map(AnimationDecoder::into_frames),
        ImageFormat::Png => {
            let animated = PngDecoder::new(source).ok().filter(|it| it.is_apng().unwrap_or(false));
            animated.and_then(|it| it.apng().ok()).map(AnimationDecoder::into_frames)
        }
        ImageFormat::WebP => {
            let animated = WebPDecoder::new(source).ok().filter(WebPDecoder::has_animation);
            animated.map(AnimationDecoder::into_frames)
        }
        _ => None,
    };
    // A small file can hold a great many large frames.
    let most = (4 * limits::IMAGE_PIXELS / pixels).min(MOST_FRAMES) as usize;
    frames.into_iter().flatten().take(most).map_while(Result::ok).map(image::Frame::into_buffer)
}

/// The chosen frame, or `None` if the picture does not move.
pub(super) fn frame_of_animation(
    mut animation: impl Iterator<Item = RgbaImage>,
    frame: Option<usize>,
) -> Result<Option<RgbaImage>, Fault> {
    let Some(first) = animation.next() else { return Ok(None) };
    let (mut frames, mut moves) = (1, false);
    for shown in animation {
        frames += 1;
        moves |= shown != first;
        if frame == Some(frames) {
            return Ok(Some(settled(shown)));
        }
    }
    match frame {
        _ if !moves => Ok(None),
        Some(1) => Ok(Some(settled(first))),
        Some(frame) => Err(no_frame(frame, frames)),
        None => Err(fault!(
            "needs-frame",
            "it is an animation of {frames} frames, and a board is made from one of them",
            frames = frames
        )),
    }
}

pub(super) fn frame_of_strip(still: RgbaImage, frame: Option<usize>) -> Result<RgbaImage, Fault> {
    match (Strip::of(&still), frame) {
        (_, Some(0)) | (None, None | Some(1)) => Ok(still),
        (None, Some(frame)) => Err(no_frame(frame, 1)),
        (Some(strip), Some(frame)) if frame <= strip.count as usize => {
            Ok(strip.frame(frame as u32 - 1))
        }
        (Some(strip), Some(frame)) => Err(no_frame(frame, strip.count as usize)),
        (Some(strip), None) => Err(fault!(
            "needs-strip-frame",
            "it looks like a sprite strip of {frames} frames, and a board is made from one of them",
            frames = strip.count
        )),
    }
}

fn no_frame(frame: usize, frames: usize) -> Fault {
    fault!(
        "tilt-no-frame",
        "it has no frame {frame}: its frames go from 1 to {frames}",
        frame = frame,
        frames = frames
    )
}

/// A picture seen as a row of frames, or as a column of them.
struct Strip<'a> {
    image: &'a RgbaImage,
    is_upright: bool,
    length: u32,
    breadth: u32,
    count: u32,
}

impl<'a> Strip<'a> {
    /// `None` unless the picture is evenly spaced figures on an empty ground.
    fn of(image: &'a RgbaImage) -> Option<Self> {
        let (width, height) = image.dimensions();
        let (length, breadth) = (width.max(height), width.min(height));
        let corners = [(width - 1, 0), (0, height - 1), (width - 1, height - 1)];
        let is_ground = |(x, y)| step(image.get_pixel(x, y), image.get_pixel(0, 0)) < SHARP;
        if breadth < LEAST_SIDE || length < 2 * breadth || !corners.into_iter().all(is_ground) {
            return None;
        }
        let with = |count| Self { image, is_upright: height > width, length, breadth, count };
        // Square frames are the commonest, and the narrowest of the others hold one figure each.
        let square = length.is_multiple_of(breadth).then_some(length / breadth);
        let counts = (3..=MOST_IN_A_STRIP).rev().filter(|&count| {
            length.is_multiple_of(count) && (breadth / 2..2 * breadth).contains(&(length / count))
        });
        square.into_iter().chain(counts).map(with).find(Self::has_its_frames)
    }

    /// Frame `index`, from 0.
    fn frame(&self, index: u32) -> RgbaImage {
        let (start, side) = (index * self.side(), self.side());
        if self.is_upright {
            imageops::crop_imm(self.image, 0, start, self.breadth, side).to_image()
        } else {
            imageops::crop_imm(self.image, start, 0, side, self.breadth).to_image()
        }
    }

    fn side(&self) -> u32 {
        self.length / self.count
    }

    /// The pixel, unless it is ground.
    fn figure(&self, along: u32, across: u32) -> Option<&Rgba<u8>> {
        let (x, y) = if self.is_upright { (across, along) } else { (along, across) };
        let pixel = self.image.get_pixel(x, y);
        (step(pixel, self.image.get_pixel(0, 0)) >= SHARP).then_some(pixel)
    }

    /// Three or more square frames with clear gaps between them are a strip, whatever they show.
    /// Any others must also look like steps of one movement.
    fn has_its_frames(&self) -> bool {
        let joined_at = |cut: u32| {
            let is_joined =
                |&at: &u32| self.figure(cut - 1, at).and(self.figure(cut, at)).is_some();
            (0..self.breadth).filter(is_joined).count() as u32
        };
        let cuts = (1..self.count).map(|index| index * self.side());
        let joined = cuts.map(joined_at).max().unwrap_or(0);
        let is_square = self.side() == self.breadth;
        // Sprites that fill their squares touch, but only where they are much thinner than elsewhere.
        let stands_apart = |index: u32| {
            let filled = |along| (0..self.breadth).filter_map(|at| self.figure(along, at)).count();
            let mut lines = index * self.side()..(index + 1) * self.side();
            lines.any(|along| filled(along) as u32 > 2 * joined)
        };
        let is_plain = is_square && joined == 0 && self.count >= 3;
        (is_square || joined == 0)
            && (0..self.count).all(stands_apart)
            && (is_plain || (1..self.count).all(|index| self.is_like_the_one_before(index)))
    }

    /// Whether, of the pixels that either frame has a figure on, both have one on three fifths.
    fn is_like_the_one_before(&self, index: u32) -> bool {
        let (mut both, mut either) = (0_u64, 0);
        for along in index * self.side()..(index + 1) * self.side() {
            for across in 0..self.breadth {
                let [now, before] =
                    [along, along - self.side()].map(|at| self.figure(at, across).is_some());
                both += u64::from(now && before);
                either += u64::from(now || before);
            }
        }
        5 * both >= 3 * either
    }
}
