//! Scaling down in whole numbers, so that a picture gives the same board on every machine.

use image::{Rgba, RgbaImage};

/// `width` and `height`, scaled so that the longer is `side`.
pub(super) fn fit(width: u32, height: u32, side: u32) -> (u32, u32) {
    let longer = u64::from(width.max(height));
    let scale = |length: u32| (u64::from(length) * u64::from(side) + longer / 2) / longer;
    (scale(width).max(1) as u32, scale(height).max(1) as u32)
}

/// The pixels, at least one, under a cell of a grid that is laid over `image`.
pub(super) fn patch(
    image: &RgbaImage,
    (column, row): (u32, u32),
    (columns, rows): (u32, u32),
) -> impl Iterator<Item = &Rgba<u8>> {
    let span = |index: u32, count: u32, length: u32| {
        let edge = |index: u32| (u64::from(index) * u64::from(length) / u64::from(count)) as u32;
        edge(index)..edge(index + 1).max(edge(index) + 1)
    };
    let across = span(column, columns, image.width());
    let down = span(row, rows, image.height());
    down.flat_map(move |y| across.clone().map(move |x| image.get_pixel(x, y)))
}

/// A copy of at most `side` pixels each way. Colours count by their opacity, so that what hides
/// under transparent pixels does not bleed out.
pub(super) fn to(image: &RgbaImage, side: u32) -> RgbaImage {
    let (width, height) = image.dimensions();
    let size = fit(width, height, side.min(width.max(height)));
    RgbaImage::from_fn(size.0, size.1, |x, y| {
        let (mut sums, mut opacity, mut count) = ([0_u64; 3], 0, 0);
        patch(image, (x, y), size).for_each(|&Rgba([red, green, blue, alpha])| {
            for (sum, channel) in sums.iter_mut().zip([red, green, blue]) {
                *sum += u64::from(channel) * u64::from(alpha);
            }
            opacity += u64::from(alpha);
            count += 1;
        });
        let [red, green, blue] = sums.map(|sum| (sum / opacity.max(1)) as u8);
        Rgba([red, green, blue, (opacity / count) as u8])
    })
}
