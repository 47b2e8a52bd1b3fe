//! What a stone would make on one line, looked up by the stones around it.
//!
//! Each half of the line is a number: its length before the edge, then a base-3 digit a point,
//! nearest first. The line's key joins the halves, so putting a stone down only adds to keys.

use std::sync::OnceLock;

use super::run::Run;
use super::threat::{Threat, threat_table};
use crate::gomoku::{Rule, Stone};

/// How far the network sees along a line.
pub const SIGHT: usize = 4;
/// Lines that the network tells apart, a line and its reverse being one.
pub const ROWS: usize = halves_below(SIGHT + 1) * (halves_below(SIGHT + 1) + 1) / 2;

/// The number of halves shorter than `length`.
const fn halves_below(length: usize) -> usize {
    (3_usize.pow(length as u32) - 1) / 2
}

/// Half a line, nearest point first, ending at the edge.
pub type Half = Vec<Option<Stone>>;

fn halves(reach: usize) -> Vec<Half> {
    let half = |length: u32, digits: usize| {
        let stones = [None, Some(Stone::Black), Some(Stone::White)];
        (0..length).map(|place| stones[digits / 3_usize.pow(place) % 3]).collect()
    };
    (0..=reach as u32)
        .flat_map(|length| (0..3_usize.pow(length)).map(move |digits| half(length, digits)))
        .collect()
}

/// The number of the part of `half` that is in sight.
fn seen(half: impl IntoIterator<Item = Option<Stone>>) -> usize {
    let digit = |stone: Option<Stone>| stone.map_or(0, |stone| stone as usize + 1);
    half.into_iter().zip([1, 3, 9, 27]).map(|(stone, unit)| (1 + digit(stone)) * unit).sum()
}

fn row_of(one: usize, other: usize) -> usize {
    let (low, high) = (one.min(other), one.max(other));
    high * (high + 1) / 2 + low
}

/// Calls `visit` for each row in turn, with its halves and the row that has the colours swapped.
pub fn for_each_row(mut visit: impl FnMut([&Half; 2], usize)) {
    let halves = halves(SIGHT);
    let swap = |half: &Half| seen(half.iter().map(|stone| stone.map(Stone::other)));
    let swapped: Vec<_> = halves.iter().map(swap).collect();
    for high in 0..halves.len() {
        for low in 0..=high {
            visit([&halves[high], &halves[low]], row_of(swapped[high], swapped[low]));
        }
    }
}

/// What is known of a line, in one word so that the table stays in the cache.
#[derive(Clone, Copy, Debug)]
pub struct Shape(u32);

impl Shape {
    /// Black's run in the low half and White's in the high half.
    #[inline(always)]
    pub fn runs(self) -> u32 {
        self.0 & 0x0007_0007
    }

    /// The network's row.
    #[inline(always)]
    pub fn row(self) -> u16 {
        (self.0 >> 19) as u16
    }
}

/// The tables of one rule.
pub struct Shapes {
    /// Steps that matter on each side. The fifth tells five from an overline.
    pub reach: usize,
    pub by_key: Vec<Shape>,
    /// By side, then by four packed runs.
    pub threats: [[Threat; 1 << 13]; 2],
}

impl Shapes {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Box<Shapes>>; 3] = [const { OnceLock::new() }; 3];
        TABLES[rule as usize].get_or_init(|| Box::new(Self::build(rule)))
    }

    /// The key of a line with no stones and so many points behind and ahead.
    pub fn empty_key(&self, behind: usize, ahead: usize) -> u32 {
        (halves_below(behind) * halves_below(self.reach + 1) + halves_below(ahead)) as u32
    }

    /// What a black stone `distance` behind and ahead adds to a key. A white one adds double.
    #[inline]
    pub const fn units(reach: usize, distance: usize) -> [u32; 2] {
        let unit = [0, 1, 3, 9, 27, 81][distance];
        [unit * if reach == SIGHT { 121 } else { 364 }, unit]
    }

    fn build(rule: Rule) -> Self {
        let reach = if rule == Rule::Freestyle { SIGHT } else { SIGHT + 1 };
        let sides = [Stone::Black, Stone::White];
        let mut classifiers = sides.map(|side| RunClassifier::new(rule, side, reach));
        let halves: Vec<_> = halves(reach)
            .iter()
            .map(|half| (seen(half.iter().copied()), sides.map(|side| View::of(half, side))))
            .collect();
        let mut by_key = Vec::with_capacity(halves.len().pow(2));
        for (behind_seen, behind) in &halves {
            for (ahead_seen, ahead) in &halves {
                let [black, white] =
                    [0, 1].map(|side| classifiers[side].run([behind[side], ahead[side]]) as u32);
                let row = row_of(*behind_seen, *ahead_seen) as u32;
                by_key.push(Shape(black | white << 16 | row << 19));
            }
        }
        Self {
            reach,
            by_key,
            threats: classifiers.map(|classifier| threat_table(classifier.restricted)),
        }
    }
}

/// Half a line as one side sees it: a bit for each of its stones, then one for the first obstacle.
#[derive(Clone, Copy)]
struct View(usize);

impl View {
    fn of(half: &Half, side: Stone) -> Self {
        let open = half.iter().take_while(|&&stone| stone != Some(side.other()));
        let (stones, end) = open.fold((0, 1), |(stones, bit), stone| {
            (if stone.is_some() { stones | bit } else { stones }, bit << 1)
        });
        Self(stones | end)
    }

    fn room(self) -> u32 {
        self.0.ilog2()
    }

    fn adjoining(self) -> u32 {
        self.0.trailing_ones().min(self.room())
    }

    fn with_one_more(self) -> impl Iterator<Item = Self> {
        let bits = (0..self.room()).map(|place| 1 << place);
        bits.filter(move |bit| self.0 & bit == 0).map(move |bit| Self(self.0 | bit))
    }
}

/// Names runs by trying every next stone on the line.
struct RunClassifier {
    overline_wins: bool,
    restricted: bool,
    known: Vec<Option<Run>>,
}

impl RunClassifier {
    fn new(rule: Rule, side: Stone, reach: usize) -> Self {
        Self {
            overline_wins: rule.overline_wins(side),
            restricted: (rule, side) == (Rule::Renju, Stone::Black),
            known: vec![None; 128 << reach],
        }
    }

    fn run(&mut self, [behind, ahead]: [View; 2]) -> Run {
        let index = behind.0 * 64 + ahead.0;
        let run = self.known[index].unwrap_or_else(|| self.work_out(behind, ahead));
        self.known[index] = Some(run);
        run
    }

    fn work_out(&mut self, behind: View, ahead: View) -> Run {
        let length = behind.adjoining() + 1 + ahead.adjoining();
        if length == 5 || length > 5 && self.overline_wins {
            return Run::Five;
        }
        if length > 5 {
            return if self.restricted { Run::Foul } else { Run::Nothing };
        }
        let lines = behind.with_one_more().map(|behind| [behind, ahead]);
        let lines = lines.chain(ahead.with_one_more().map(|ahead| [behind, ahead]));
        let next: Vec<_> = lines.map(|line| self.run(line)).collect();
        match next.iter().filter(|&&run| run == Run::Five).count() {
            0 if next.contains(&Run::OpenFour) => Run::OpenThree,
            0 if next.contains(&Run::Four) => Run::Three,
            0 if next.contains(&Run::OpenThree) => Run::OpenTwo,
            0 => Run::Nothing,
            1 => Run::Four,
            _ if self.restricted && length < 4 => Run::Foul,
            _ => Run::OpenFour,
        }
    }
}
