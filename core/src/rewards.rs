//! What stars and streaks earn: the ornaments in the glass box on the home screen.

/// The stars that a chapter's ornament takes, for each of its levels.
const STARS_A_LEVEL: usize = 2;
/// A long chapter takes no more than this, so that every corner gets something in the first hour.
const MOST_STARS: usize = 18;

/// The days in a row that each streak ornament takes.
pub const STREAK_DAYS: [usize; 6] = [2, 3, 7, 14, 30, 100];

/// How far a player has come in one chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChapterProgress {
    /// The stars earned in it.
    pub stars: usize,
    /// The stars that its ornament takes.
    pub needed: usize,
    /// Whether every level is won.
    pub is_won: bool,
}

impl ChapterProgress {
    /// From the stars of each level, which are 0 for one that is not won.
    pub fn of(levels: impl IntoIterator<Item = u8>) -> Self {
        let start = Self { stars: 0, needed: 0, is_won: true };
        levels.into_iter().fold(start, |sum, stars| Self {
            stars: sum.stars + usize::from(stars),
            needed: (sum.needed + STARS_A_LEVEL).min(MOST_STARS),
            is_won: sum.is_won && stars > 0,
        })
    }

    /// Stars earn the ornament early. Winning every level earns it too, so that hints bar nobody.
    pub fn has_ornament(self) -> bool {
        self.is_won || self.stars >= self.needed
    }

    /// The things that the chapter has put in the box: its ornament, and flowers once it is won.
    pub fn things(self) -> usize {
        usize::from(self.has_ornament()) + usize::from(self.is_won)
    }
}

/// How many streak ornaments a longest streak of `days` has earned.
pub fn streak_ornaments(days: usize) -> usize {
    STREAK_DAYS.partition_point(|&needed| needed <= days)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_earn_an_ornament_early_and_winning_a_chapter_always_adds_something() {
        let things = |stars: [u8; 3]| ChapterProgress::of(stars).things();
        assert_eq!(
            [[3, 2, 0], [3, 3, 0], [3, 3, 1], [1, 1, 0], [1, 1, 1]].map(things),
            [0, 1, 2, 0, 2]
        );
        assert_eq!(ChapterProgress::of([0; 26]).needed, 18);
        assert_eq!([0, 1, 2, 6, 7, 400].map(streak_ornaments), [0, 0, 1, 2, 3, 6]);
    }
}
