//! Charts for cross-stitch or beads: art that is drawn with lines between its cells.

use std::ops::Range;

use image::{Rgba, RgbaImage};

use super::lattice::step;

/// A step in one channel that the palest grid line still makes.
const VISIBLE: u8 = 12;
/// In pixels, from one line to the next.
const LEAST_PITCH: f64 = 5.0;
const LEAST_LINES: usize = 4;
const MOST_CELLS: usize = 2 * crate::limits::TILT_SIDE;
/// How many places along a line are looked at, and how many across a cell.
const PLACES_ON_A_LINE: u32 = 256;
const PLACES_IN_A_CELL: u32 = 7;

/// The picture at one pixel a cell, if it is a chart.
pub(super) fn cells(image: &RgbaImage) -> Option<RgbaImage> {
    let (width, height) = image.dimensions();
    let (across, column_pitch) = spans(&long_edges(width, height, |x, y| image[(x, y)]), width)?;
    let (down, row_pitch) = spans(&long_edges(height, width, |y, x| image[(x, y)]), height)?;
    let are_square = (column_pitch - row_pitch).abs() <= row_pitch / 5.0;
    if !are_square || across.len().max(down.len()) > MOST_CELLS {
        return None;
    }
    // JPEG makes each cell a slightly different shade of its ink.
    let mut inks: Vec<Rgba<u8>> = Vec::new();
    Some(RgbaImage::from_fn(across.len() as u32, down.len() as u32, |x, y| {
        let shade = median(image, &across[x as usize], &down[y as usize]);
        let known = inks.iter().copied().find(|ink| step(ink, &shade) < VISIBLE);
        inks.extend(known.is_none().then_some(shade));
        known.unwrap_or(shade)
    }))
}

/// The places along one axis where the colour changes over more than half of the other.
fn long_edges(length: u32, breadth: u32, pixel: impl Fn(u32, u32) -> Rgba<u8>) -> Vec<u32> {
    // The golden ratio spreads the places so that they cannot all fall on the crossing lines.
    let spread =
        |index: u32| ((u64::from(index * 40_503 % 65_536) * u64::from(breadth)) >> 16) as u32;
    let is_long = |&at: &u32| {
        let changes = |&place: &u32| step(&pixel(at - 1, place), &pixel(at, place)) >= VISIBLE;
        2 * (0..PLACES_ON_A_LINE).map(spread).filter(changes).count() as u32 > PLACES_ON_A_LINE
    };
    (1..length).filter(is_long).collect()
}

/// The pixels of each cell along one axis, and the pitch, if `edges` are those of thin, evenly
/// spaced lines. A line that is lost among cells of its own colour is put where it must be.
fn spans(edges: &[u32], length: u32) -> Option<(Vec<Range<u32>>, f64)> {
    let mut gaps: Vec<u32> = edges.windows(2).map(|pair| pair[1] - pair[0]).collect();
    gaps.sort_unstable();
    // Lines have two edges each, so about half of the gaps are cells.
    let cell = *gaps.get(gaps.len() * 4 / 5)?;
    let lines = edges.chunk_by(|one, next| 3 * (next - one) <= cell).filter(|run| run.len() > 1);
    let middles: Vec<f64> = lines.map(|run| f64::from(run[0] + run[run.len() - 1]) / 2.0).collect();
    let (&first, &last) = middles.first().zip(middles.last())?;
    let least = middles.windows(2).map(|pair| pair[1] - pair[0]).fold(f64::INFINITY, f64::min);
    if middles.len() < LEAST_LINES || least < LEAST_PITCH || 3.0 * (last - first) < length.into() {
        return None;
    }
    let mut borders = vec![first];
    for pair in middles.windows(2) {
        let gap = pair[1] - pair[0];
        let cells = (gap / least).round();
        if (gap / cells - least).abs() > 1.0 + least / 8.0 {
            return None;
        }
        borders.extend((1..=cells as u32).map(|cell| pair[0] + gap * f64::from(cell) / cells));
    }
    let pitch = (last - first) / (borders.len() - 1) as f64;
    let beyond = |room: f64| (1..=(room / pitch + 0.3) as u32).map(|it| pitch * f64::from(it));
    borders.splice(0..0, beyond(first).rev().map(|away| first - away));
    borders.extend(beyond(f64::from(length) - last).map(|away| last + away));
    let inside = |pair: &[f64]| {
        let start = ((pair[0] + pitch / 5.0).round() as u32).min(length - 1);
        start..((pair[1] - pitch / 5.0).round() as u32).clamp(start + 1, length)
    };
    Some((borders.windows(2).map(inside).collect(), pitch))
}

/// A cell's colour, whatever symbol is printed in it.
fn median(image: &RgbaImage, across: &Range<u32>, down: &Range<u32>) -> Rgba<u8> {
    let places = |span: &Range<u32>| {
        let Range { start, end } = *span;
        (0..PLACES_IN_A_CELL).map(move |it| start + (end - start - 1) * it / (PLACES_IN_A_CELL - 1))
    };
    let mut pixels: Vec<Rgba<u8>> =
        places(down).flat_map(|y| places(across).map(move |x| image[(x, y)])).collect();
    pixels.sort_by_key(|pixel| pixel.0.map(u32::from).iter().sum::<u32>());
    pixels[pixels.len() / 2]
}
