//! What the threats on the board force. All of it is exact, so proofs may rest on it.

use super::position::Position;
use super::run::Run;
use super::spots::{Spot, Spots};
use super::threat::Threat;
use crate::gomoku::Stone;

impl Position {
    /// The point at which the opponent would make five next.
    #[inline]
    pub fn must_block(&self) -> Option<Spot> {
        let opponent = self.mover.other();
        if self.has(opponent, Threat::Five) {
            self.spots(opponent, Threat::Five).first()
        } else {
            None
        }
    }

    /// Whether the opponent is about to make an open four or two fours.
    #[inline]
    pub fn is_pressed(&self) -> bool {
        self.has(self.mover.other(), Threat::Unstoppable)
    }

    /// The mover's fours that can be blocked. Some may be forbidden.
    #[inline]
    pub fn fours(&self) -> Spots {
        let of = |threat| self.spots(self.mover, threat);
        let mut fours = of(Threat::Four) | of(Threat::FourAndMore) | of(Threat::FourThree);
        if self.has(self.mover, Threat::Suspect) {
            let is_four = |run: &Run| matches!(run, Run::Four | Run::OpenFour);
            let suspects = of(Threat::Suspect).into_iter();
            fours = fours
                | suspects
                    .filter(|&spot| self.runs(spot, self.mover).iter().any(is_four))
                    .collect();
        }
        fours
    }

    /// Every point at which a stone of `side` would stand in a four, legal there or not.
    pub fn fours_of(&self, side: Stone) -> Spots {
        use Threat::{Four, FourAndMore, FourThree, Suspect, Unstoppable};
        let has_four = |&spot: &Spot| self.runs(spot, side).iter().any(|&run| run >= Run::Four);
        let suspects = self.spots(side, Suspect).into_iter().filter(has_four).collect();
        let kinds = [Four, FourAndMore, FourThree, Unstoppable];
        kinds.into_iter().fold(suspects, |all, threat| all | self.spots(side, threat))
    }

    /// The empty ones among `spots` at which `side` would make `least` or more on some line.
    #[inline]
    pub fn making(&self, spots: Spots, side: Stone, least: Run) -> Spots {
        let makes = |&spot: &Spot| {
            self.runs(spot, side).into_iter().fold(false, |any, run| any | (run >= least))
        };
        (spots & self.empty).into_iter().filter(makes).collect()
    }

    /// The point at which the mover would threaten five after playing on `spot`.
    pub fn block_after(&self, spot: Spot) -> Option<Spot> {
        let mover = self.mover;
        let line = self.runs(spot, mover).iter().position(|&run| run == Run::Four);
        let line = line.filter(|_| self.empty.contains(spot))?;
        self.changers(spot, line, [mover; 2], |threat| threat == Threat::Five).first()
    }

    /// The points at which the mover's stone would take the sting out of the opponent's on `target`.
    fn spoilers(&self, target: Spot) -> Spots {
        let sides = [self.mover, self.mover.other()];
        let runs = self.runs(target, sides[1]);
        let fours = (0..4).filter(|&line| runs[line] >= Run::Four);
        fours.fold(Spots::from_iter([target]), |spoilers, line| {
            spoilers | self.changers(target, line, sides, |threat| threat != Threat::Unstoppable)
        })
    }

    /// The points at which one more black stone might turn a black move on `target` into a foul
    /// or a five.
    pub fn may_make_foul(&self, target: Spot) -> Spots {
        let runs = self.runs(target, Stone::Black);
        if runs.iter().filter(|&&run| run == Run::OpenThree).count() > 1 {
            // Whether those threes count depends on further points, which may lie anywhere.
            return self.empty;
        }
        let is_foul = |threat| matches!(threat, Threat::Suspect | Threat::Five);
        // Where the move is a foul or a five already, it has nothing to lose.
        let lines = (0..4).filter(|_| !is_foul(self.threat(target, Stone::Black)));
        lines.fold(Spots::default(), |all, line| {
            all | self.changers(target, line, [Stone::Black; 2], is_foul)
        })
    }

    /// When pressed, the only moves that do not lose at once: blocks and fours.
    pub fn answers(&self) -> Spots {
        let targets = self.spots(self.mover.other(), Threat::Unstoppable).into_iter();
        targets.fold(self.empty, |blocks, target| blocks & self.spoilers(target)) | self.fours()
    }

    #[inline]
    pub fn may_have_four(&self, side: Stone) -> bool {
        use Threat::{Four, FourAndMore, FourThree, Suspect, Unstoppable};
        let kinds = [Four, FourAndMore, FourThree, Unstoppable, Suspect];
        kinds.iter().fold(0, |any, &threat| any | self.count(side, threat)) != 0
    }

    /// The kind of move by which the mover wins without any search, and the moves that it takes.
    #[inline]
    pub fn plain_win(&self) -> Option<(Threat, u32)> {
        let (mover, opponent) = (self.mover, self.mover.other());
        if self.has(mover, Threat::Five) {
            Some((Threat::Five, 1))
        } else if self.has(opponent, Threat::Five) {
            None
        } else if self.has(mover, Threat::Unstoppable) {
            Some((Threat::Unstoppable, 2))
        } else if self.may_have_four(opponent) || self.is_renju() && mover == Stone::Black {
            None
        } else if self.has(mover, Threat::FourThree) {
            Some((Threat::FourThree, 3))
        } else {
            self.has(mover, Threat::TwoThrees).then_some((Threat::TwoThrees, 3))
        }
    }
}
