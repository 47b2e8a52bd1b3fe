//! What a stone would make on its four lines together.

use super::run::Run;

/// Set among a point's packed runs when it has a stone or is off the board.
pub const TAKEN: u32 = 1 << 12;

/// What a move would threaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    Little,
    TwoThrees,
    Four,
    /// A four, and a closed three that allows another.
    FourAndMore,
    FourThree,
    /// An open four, or two fours.
    Unstoppable,
    Five,
    /// Has the look of a forbidden move. A false three may clear it.
    Suspect,
}

pub const THREATS: usize = 8;

/// The threat of each packing of four runs, for a side that has forbidden moves or not.
pub fn threat_table(restricted: bool) -> [Threat; 1 << 13] {
    std::array::from_fn(|bits| {
        let runs = Run::unpack(bits as u32);
        let count = |wanted| runs.iter().filter(|&&run| run == wanted).count();
        let (fours, threes) = (count(Run::Four) + count(Run::OpenFour), count(Run::OpenThree));
        match (fours, threes) {
            _ if bits as u32 & TAKEN != 0 => Threat::Little,
            _ if count(Run::Five) > 0 => Threat::Five,
            _ if restricted && (count(Run::Foul) > 0 || fours > 1 || threes > 1) => Threat::Suspect,
            _ if fours > 1 || count(Run::OpenFour) > 0 => Threat::Unstoppable,
            (1, 1..) => Threat::FourThree,
            (1, _) if count(Run::Three) > 0 => Threat::FourAndMore,
            (1, _) => Threat::Four,
            (_, 2..) => Threat::TwoThrees,
            _ => Threat::Little,
        }
    })
}
