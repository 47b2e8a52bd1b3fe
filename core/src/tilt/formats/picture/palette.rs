//! Choosing the few colours that stand for a picture.

use std::cmp::Reverse;
use std::collections::BTreeSet;

pub(super) type Rgb = [u8; 3];

/// A picture with no more colours than this was drawn with them, so each is meant.
const DRAWN_COLOURS: usize = 32;
/// In any other picture, colours within this `distance` are one colour and noise.
const NOISE: u32 = 9 * 14 * 14;
const REFINEMENTS: usize = 8;

/// Squared, with the channels weighted roughly as the eye does.
pub(super) fn distance(one: Rgb, other: Rgb) -> u32 {
    let gap = |channel: usize| u32::from(one[channel].abs_diff(other[channel])).pow(2);
    3 * gap(0) + 4 * gap(1) + 2 * gap(2)
}

pub(super) fn nearest(palette: &[Rgb], colour: Rgb) -> usize {
    (0..palette.len()).min_by_key(|&index| distance(palette[index], colour)).unwrap_or(0)
}

/// Pixels that are counted as one colour.
#[derive(Clone, Copy, Default)]
struct Group {
    sums: [u64; 3],
    count: u64,
}

impl Group {
    fn add(&mut self, colour: Rgb, count: u64) {
        for (sum, channel) in self.sums.iter_mut().zip(colour) {
            *sum += u64::from(channel) * count;
        }
        self.count += count;
    }

    fn mean(&self) -> Option<(Rgb, u64)> {
        (self.count > 0).then(|| (self.sums.map(|sum| (sum / self.count) as u8), self.count))
    }
}

/// A picture's colours, and how many pixels have each.
pub(super) struct Tally {
    counts: Vec<(Rgb, u64)>,
    is_drawn: bool,
}

impl Tally {
    pub(super) fn of(pixels: impl Iterator<Item = Rgb> + Clone) -> Self {
        let mut distinct = BTreeSet::new();
        let is_drawn =
            pixels.clone().all(|it| !distinct.insert(it) || distinct.len() <= DRAWN_COLOURS);
        let distinct = Vec::from_iter(distinct);
        let mut groups = vec![Group::default(); 1 << 12];
        for colour in pixels {
            let index = if is_drawn {
                distinct.partition_point(|&other| other < colour)
            } else {
                colour.iter().fold(0, |index, channel| index << 4 | usize::from(channel >> 4))
            };
            groups[index].add(colour, 1);
        }
        Self { counts: groups.iter().filter_map(Group::mean).collect(), is_drawn }
    }

    /// The `distance` up to which two of these colours are the same.
    pub(super) fn tolerance(&self) -> u32 {
        if self.is_drawn { 0 } else { NOISE }
    }

    pub(super) fn colours(&self) -> impl Iterator<Item = Rgb> {
        self.counts.iter().map(|&(colour, _)| colour)
    }

    pub(super) fn commonest(&self) -> Option<Rgb> {
        self.counts.iter().max_by_key(|&&(_, count)| count).map(|&(colour, _)| colour)
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&Rgb) -> bool) {
        self.counts.retain(|(colour, _)| keep(colour));
    }

    /// Up to `most` colours by k-means, the commonest first. Each new one starts where the most
    /// error is left.
    pub(super) fn palette(&self, most: usize) -> Vec<Rgb> {
        let mut palette = Vec::from_iter(self.commonest());
        while palette.len() < most {
            let gap = |colour: Rgb| distance(palette[nearest(&palette, colour)], colour);
            let apart = self.counts.iter().filter(|&&(colour, _)| gap(colour) > self.tolerance());
            match apart.max_by_key(|&&(colour, count)| u64::from(gap(colour)) * count) {
                Some(&(colour, _)) => palette.push(colour),
                None => break,
            }
        }
        // A drawing keeps colours of its own, rather than blends of them.
        for _ in 0..if self.is_drawn { 0 } else { REFINEMENTS } {
            palette = self.groups(&palette).iter().filter_map(|it| Some(it.mean()?.0)).collect();
        }
        let mut counted: Vec<_> = self.groups(&palette).into_iter().zip(palette).collect();
        counted.sort_by_key(|(group, _)| Reverse(group.count));
        counted.into_iter().map(|(_, colour)| colour).collect()
    }

    fn groups(&self, palette: &[Rgb]) -> Vec<Group> {
        let mut groups = vec![Group::default(); palette.len()];
        for &(colour, count) in &self.counts {
            groups[nearest(palette, colour)].add(colour, count);
        }
        groups
    }
}
