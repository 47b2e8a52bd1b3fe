//! What a stone makes on one line.

/// From the weakest to five, and then a foul.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Run {
    Nothing,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    /// Two ways to five.
    OpenFour,
    Five,
    /// An overline, or two fours on the line, by Black under Renju.
    Foul,
}

impl Run {
    const ALL: [Self; 8] = [
        Self::Nothing,
        Self::OpenTwo,
        Self::Three,
        Self::OpenThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
        Self::Foul,
    ];

    /// The four runs packed in `bits`, three bits each.
    #[inline]
    pub fn unpack(bits: u32) -> [Self; 4] {
        [0, 3, 6, 9].map(|shift| Self::ALL[(bits >> shift & 7) as usize])
    }
}
