//! Finding the grid of pixel art that was scaled up, from the places where its colours change.

use image::{Rgba, RgbaImage};

use super::palette::Tally;
use super::{opaque, shrink};
use crate::limits::TILT_SIDE;

/// A step in one channel that JPEG's ringing does not reach.
pub(super) const SHARP: u8 = 48;
/// A picture no larger than this is taken pixel for pixel, whatever its colours.
pub(super) const ICON_SIDE: usize = 32;
/// Fewer edges than this would fit a margin or an uneven scale by chance.
const ENOUGH_EDGES: usize = 6;

/// The edges across one direction of a picture. Edge `n` lies just before pixel `n`.
struct Axis {
    length: usize,
    /// Where any two neighbours differ at all.
    exact: Vec<usize>,
    /// Where several differ sharply.
    sharp: Vec<usize>,
}

/// For each direction, a pixel from the middle of each cell.
type Centres = [Vec<usize>; 2];

/// A picture, and the edges in it.
pub(super) struct Lattice<'a> {
    image: &'a RgbaImage,
    axes: [Axis; 2],
}

/// Each of these gives the picture at one pixel a cell, if it is such art and fits a board.
impl<'a> Lattice<'a> {
    pub(super) fn of(image: &'a RgbaImage) -> Self {
        Self { image, axes: axes_of(image) }
    }

    /// Art that was scaled up with no blur.
    pub(super) fn scaled(&self) -> Option<RgbaImage> {
        let uneven = || uneven_scale(&self.axes, |axis| &axis.exact, 0);
        whole_scale(&self.axes).or_else(uneven).map(|centres| self.cells(&centres))
    }

    /// Art that was scaled up and then blurred, as JPEG does.
    pub(super) fn blurred(&self) -> Option<RgbaImage> {
        let centres = uneven_scale(&self.axes, |axis| &axis.sharp, 1)?;
        is_flat(self.image, &centres).then(|| self.cells(&centres))
    }

    /// Art that was never scaled. `is_art` is asked only of a picture too large for an icon.
    pub(super) fn unscaled(&self, is_art: fn(&RgbaImage) -> bool) -> Option<RgbaImage> {
        let longer = self.axes[0].length.max(self.axes[1].length);
        let fits = longer <= ICON_SIDE || longer <= TILT_SIDE && is_art(self.image);
        fits.then(|| self.image.clone())
    }

    fn cells(&self, [across, down]: &Centres) -> RgbaImage {
        RgbaImage::from_fn(across.len() as u32, down.len() as u32, |x, y| {
            *self.image.get_pixel(across[x as usize] as u32, down[y as usize] as u32)
        })
    }
}

/// Whether the picture has few colours or some transparency, as a photograph does not.
pub(super) fn is_plainly_drawn(image: &RgbaImage) -> bool {
    image.pixels().any(|pixel| opaque(pixel).is_none())
        || Tally::of(image.pixels().filter_map(opaque)).tolerance() == 0
}

/// Whether a fifth of the pixels repeat a neighbour. However many shades art has, it is laid down
/// in patches, while the grain of a photograph makes nearly every pixel differ.
pub(super) fn has_even_patches(image: &RgbaImage) -> bool {
    let repeats = image.enumerate_pixels().filter(|&(x, y, pixel)| {
        x > 0 && pixel == image.get_pixel(x - 1, y) || y > 0 && pixel == image.get_pixel(x, y - 1)
    });
    5 * repeats.count() >= image.pixels().len()
}

/// The largest difference in one channel. Transparent pixels are all alike.
pub(super) fn step(one: &Rgba<u8>, other: &Rgba<u8>) -> u8 {
    match (opaque(one), opaque(other)) {
        (Some([r, g, b]), Some([red, green, blue])) => {
            r.abs_diff(red).max(g.abs_diff(green)).max(b.abs_diff(blue))
        }
        (None, None) => 0,
        _ => u8::MAX,
    }
}

fn axes_of(image: &RgbaImage) -> [Axis; 2] {
    // For each edge, 0 if nothing differs across it, or else 1 more than its sharp steps.
    let mut marks = [image.width(), image.height()].map(|length| vec![0_u8; length as usize]);
    for (x, y, pixel) in image.enumerate_pixels() {
        let mut compare = |axis: usize, at: u32, other: &Rgba<u8>| {
            let step = if other == pixel { 0 } else { step(pixel, other) };
            if step > 0 {
                let mark = &mut marks[axis][at as usize];
                *mark = (*mark).max(1).saturating_add(u8::from(step >= SHARP));
            }
        };
        compare(0, x, image.get_pixel(x.saturating_sub(1), y));
        compare(1, y, image.get_pixel(x, y.saturating_sub(1)));
    }
    marks.map(|marks| {
        // A list that is this long fits no grid, so it need not be longer.
        let over = |least| (0..marks.len()).filter(|&at| marks[at] > least).take(8192).collect();
        Axis { length: marks.len(), exact: over(0), sharp: over(4) }
    })
}

fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}

/// Cells of `scale` pixels that line up with the edges. Those at the rim may be cut short.
fn spaced(axes: &[Axis; 2], scale: usize) -> Centres {
    axes.each_ref().map(|axis| {
        let offset = axis.exact.first().map_or(0, |first| first % scale);
        let starts = (offset..axis.length).step_by(scale).take(TILT_SIDE + 1);
        (offset > 0).then_some(0).into_iter().chain(starts).collect()
    })
}

/// Art scaled by a whole number above 1, perhaps with a margin or a crop that is off its grid.
fn whole_scale(axes: &[Axis; 2]) -> Option<Centres> {
    let gaps = axes.iter().flat_map(|axis| axis.exact.windows(2).map(|pair| pair[1] - pair[0]));
    let inner = gaps.fold(0, gcd);
    let ends = axes.iter().flat_map(|axis| [axis.length, axis.exact.first().map_or(0, |&at| at)]);
    let aligned = ends.fold(inner, gcd);
    let edges = axes[0].exact.len() + axes[1].exact.len();
    let scale = if inner >= 3 * aligned && edges >= ENOUGH_EDGES { inner } else { aligned };
    let fits = |centres: &Centres| centres.iter().all(|line| line.len() <= TILT_SIDE);
    (scale > 1).then(|| spaced(axes, scale)).filter(fits)
}

/// The coarsest grid of square cells over the whole picture that has a line within one pixel,
/// and `blur` more, of every edge.
fn uneven_scale(axes: &[Axis; 2], edges: fn(&Axis) -> &Vec<usize>, blur: usize) -> Option<Centres> {
    if axes.iter().map(|axis| edges(axis).len()).sum::<usize>() < ENOUGH_EDGES {
        return None;
    }
    let (width, height) = (axes[0].length, axes[1].length);
    let fits = |axis: &Axis, cells: usize| {
        let line = |at: usize| (at * cells + axis.length / 2) / axis.length;
        let is_near =
            |&at: &usize| (at * cells).abs_diff(line(at) * axis.length) < (1 + blur) * cells;
        let shares_a_line = |pair: &[usize]| line(pair[0]) == line(pair[1]);
        edges(axis).iter().all(is_near) && (blur > 0 || !edges(axis).windows(2).any(shares_a_line))
    };
    // With smaller cells than this, nearly any place would be near a line.
    let most = TILT_SIDE.min(width.max(height) / (3 + 2 * blur));
    let grids = (2..=most as u32).map(|side| shrink::fit(width as u32, height as u32, side));
    let (columns, rows) = grids
        .map(|(columns, rows)| (columns as usize, rows as usize))
        .find(|&(columns, rows)| fits(&axes[0], columns) && fits(&axes[1], rows))?;
    let centres = |cells: usize, length: usize| {
        (0..cells).map(|cell| (2 * cell + 1) * length / (2 * cells)).collect()
    };
    Some([centres(columns, width), centres(rows, height)])
}

/// Whether the middle of every cell is one colour, as it is not in a photograph.
fn is_flat(image: &RgbaImage, [across, down]: &Centres) -> bool {
    let reach =
        (image.width() as usize / across.len()).min(image.height() as usize / down.len()) / 4;
    let at = |x: usize, y: usize| image.get_pixel(x as u32, y as u32);
    down.iter().all(|&y| {
        across.iter().all(|&x| {
            step(at(x - reach, y - reach), at(x + reach, y + reach)) < SHARP
                && step(at(x + reach, y - reach), at(x - reach, y + reach)) < SHARP
        })
    })
}
