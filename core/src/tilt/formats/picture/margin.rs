//! The empty ground around a picture.

use image::{Rgba, RgbaImage, imageops};

use super::opaque;
use super::palette::{Rgb, Tally, distance};

fn corners(image: &RgbaImage) -> [Option<Rgb>; 4] {
    let (right, bottom) = (image.width() - 1, image.height() - 1);
    [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| opaque(image.get_pixel(x, y)))
}

/// The colour of half the border or more, if the picture is opaque and has some other colour.
pub(super) fn ground(image: &RgbaImage, is_art: bool) -> Option<Rgb> {
    if image.pixels().any(|pixel| opaque(pixel).is_none()) {
        return None;
    }
    let whole = Tally::of(image.pixels().filter_map(opaque));
    let (width, height) = image.dimensions();
    let pixels = image.enumerate_pixels();
    let border = pixels.filter(|&(x, y, _)| x == 0 || y == 0 || x + 1 == width || y + 1 == height);
    let border: Vec<Rgb> = border.filter_map(|(_, _, pixel)| opaque(pixel)).collect();
    let colour = Tally::of(border.iter().copied()).commonest()?;
    let matches = |other: Rgb| distance(colour, other) <= whole.tolerance();
    // Art that touches its edges still leaves its corners empty.
    let corners = corners(image);
    let cornered = corners[0].filter(|_| is_art && corners == [corners[0]; 4]);
    let surrounds = 2 * border.iter().filter(|&&other| matches(other)).count() >= border.len();
    let chosen = cornered.or(surrounds.then_some(colour))?;
    whole.colours().any(|other| distance(chosen, other) > whole.tolerance()).then_some(chosen)
}

/// The smallest part of `image` outside which every pixel is transparent or within `tolerance` of
/// `ground`. `None` if that is all of it or nothing.
pub(super) fn cropped(image: &RgbaImage, ground: Option<Rgb>, tolerance: u32) -> Option<RgbaImage> {
    let shows = |pixel: &Rgba<u8>| {
        opaque(pixel).is_some_and(|it| ground.is_none_or(|ground| distance(ground, it) > tolerance))
    };
    let (width, height) = image.dimensions();
    let row_shows = |&y: &u32| (0..width).any(|x| shows(image.get_pixel(x, y)));
    let top = (0..height).find(row_shows)?;
    let bottom = (0..height).rfind(row_shows)?;
    let column_shows = |&x: &u32| (top..=bottom).any(|y| shows(image.get_pixel(x, y)));
    let left = (0..width).find(column_shows)?;
    let right = (0..width).rfind(column_shows)?;
    let size = (right - left + 1, bottom - top + 1);
    (size != (width, height))
        .then(|| imageops::crop_imm(image, left, top, size.0, size.1).to_image())
}

/// The picture without a margin that is transparent or exactly one colour, and that colour.
pub(super) fn without_plain_margin(image: &RgbaImage) -> Option<(RgbaImage, Option<Rgb>)> {
    let corners = corners(image);
    let ground = corners[0].filter(|_| corners == [corners[0]; 4]);
    cropped(image, ground, 0).map(|inside| (inside, ground))
}
