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

    /// When pressed, the only moves that do not lose at once: blocks and fours.
    pub fn answers(&self) -> Spots {
        let targets = self.spots(self.mover.other(), Threat::Unstoppable).into_iter();
        targets.fold(self.empty, |blocks, target| blocks & self.spoilers(target)) | self.fours()
    }

    #[inline]
    fn may_have_four(&self, side: Stone) -> bool {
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
