//! Deciding which half-transparent pixels belong to a picture, and what colour they are.

use image::RgbaImage;

/// A picture with no more degrees of partial opacity than this was painted with each of them.
const PAINTED_LEVELS: usize = 3;
/// A picture that is nowhere more opaque than this is not made any stronger than such a one.
const FAINTEST: u32 = 32;

/// Gives painted half-transparent areas the solid colour that they show on white. Smoothed edges
/// and faint shadows keep their opacity, as a share of the strongest in the picture.
pub(super) fn settled(mut image: RgbaImage) -> RgbaImage {
    let mut counts = [0_u64; 256];
    for pixel in image.pixels() {
        counts[usize::from(pixel[3])] += 1;
    }
    let levels = counts[1..255].iter().filter(|&&count| count > 0).count();
    if levels == 0 {
        return image;
    }
    let visible: u64 = counts[1..].iter().sum();
    let strongest = (counts.iter().rposition(|&count| count > 0).unwrap_or(0) as u32).max(FAINTEST);
    for pixel in image.pixels_mut() {
        let alpha = u32::from(pixel[3]);
        let is_painted = levels <= PAINTED_LEVELS || 10 * counts[alpha as usize] >= visible;
        if is_painted && 3 * alpha > strongest {
            pixel.0 = pixel.0.map(|channel| 255 - ((255 - u32::from(channel)) * alpha / 255) as u8);
            pixel[3] = u8::MAX;
        } else {
            pixel[3] = (alpha * 255 / strongest) as u8;
        }
    }
    image
}
