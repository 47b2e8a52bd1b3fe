//! The 26 named openings.

use crate::gomoku::symmetry::Symmetry;
use crate::gomoku::{Move, Point};

/// Steps right and up from the centre.
type Offset = (i8, i8);

const DIRECT_SECOND: Offset = (0, 1);
const INDIRECT_SECOND: Offset = (1, 1);

/// The third stone and the names of the direct openings, and then of the indirect ones.
const OPENINGS: [(Offset, &str, &str); 26] = [
    ((0, 2), "Kansei", "寒星"),
    ((1, 2), "Keigetsu", "溪月"),
    ((2, 2), "Sosei", "疏星"),
    ((1, 1), "Kagetsu", "花月"),
    ((2, 1), "Zangetsu", "残月"),
    ((1, 0), "Ugetsu", "雨月"),
    ((2, 0), "Kinsei", "金星"),
    ((0, -1), "Shogetsu", "松月"),
    ((1, -1), "Kyugetsu", "丘月"),
    ((2, -1), "Shingetsu", "新月"),
    ((0, -2), "Zuisei", "瑞星"),
    ((1, -2), "Sangetsu", "山月"),
    ((2, -2), "Yusei", "游星"),
    ((2, 2), "Chosei", "长星"),
    ((2, 1), "Kyogetsu", "峡月"),
    ((2, 0), "Kosei", "恒星"),
    ((2, -1), "Suigetsu", "水月"),
    ((2, -2), "Ryusei", "流星"),
    ((1, 0), "Ungetsu", "云月"),
    ((1, -1), "Hogetsu", "浦月"),
    ((1, -2), "Rangetsu", "岚月"),
    ((0, -1), "Gingetsu", "银月"),
    ((0, -2), "Myojo", "明星"),
    ((-1, -1), "Shagetsu", "斜月"),
    ((-1, -2), "Meigetsu", "名月"),
    ((-2, -2), "Suisei", "彗星"),
];

/// One of the 26 ways to place the first three stones at the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedOpening(usize);

impl NamedOpening {
    const DIRECT: usize = 13;

    /// All 26, in their usual order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..OPENINGS.len()).map(Self)
    }

    /// The opening that `moves` begin with on an empty board of `size`, turned any way.
    pub fn of(moves: &[Move], size: u8) -> Option<Self> {
        let first_three = moves.get(..3).filter(|_| size % 2 == 1)?;
        Self::all().find(|opening| {
            Symmetry::ALL.into_iter().any(|symmetry| {
                let turned = opening.moves(size).map(|played| symmetry.apply_to_move(played, size));
                turned == first_three
            })
        })
    }

    /// Its three moves on a board of `size`, as the books draw them.
    pub fn moves(self, size: u8) -> [Move; 3] {
        let second = if self.0 < Self::DIRECT { DIRECT_SECOND } else { INDIRECT_SECOND };
        let from_centre = |steps| (size / 2).saturating_add_signed(steps);
        [(0, 0), second, OPENINGS[self.0].0].map(|(right, up)| {
            Move::Place(Point { column: from_centre(right), row: from_centre(up) })
        })
    }

    /// `D1` to `D13` for the direct openings, and `I1` to `I13` for the indirect.
    pub fn code(self) -> String {
        let letter = if self.0 < Self::DIRECT { 'D' } else { 'I' };
        format!("{letter}{}", self.0 % Self::DIRECT + 1)
    }

    /// Its Japanese name in Latin letters.
    pub fn name(self) -> &'static str {
        OPENINGS[self.0].1
    }

    /// Its name in simplified Chinese.
    pub fn chinese_name(self) -> &'static str {
        OPENINGS[self.0].2
    }
}
