//! The quick search for a win by continuous fours at the leaves. It may miss one, but never errs.

use super::search::Search;
use super::spots::{Spot, Spots};
use super::threat::Threat;
use crate::gomoku::Stone;

/// Fours tried from one leaf. Without a limit, a crowded board has millions of orders to try.
const EFFORT: u32 = 60;

impl Search<'_> {
    /// The first move and the score of such a win, where no five is threatened.
    #[inline]
    pub fn win_by_fours(&mut self) -> Option<(Spot, i32)> {
        self.fours_among(None, &mut EFFORT.clone())
    }

    /// After the first, each four must use the stone on `last`.
    fn fours_among(&mut self, last: Option<Spot>, effort: &mut u32) -> Option<(Spot, i32)> {
        let mover = self.position.mover;
        // Under Renju any white four may win, if its block is forbidden.
        let kinds = if self.position.is_renju() && mover == Stone::White { 3 } else { 2 };
        for &threat in &[Threat::FourThree, Threat::FourAndMore, Threat::Four][..kinds] {
            if !self.position.has(mover, threat) {
                continue;
            }
            let all = self.position.spots(mover, threat);
            for spot in last.map_or(all, |last| all & Spots::star(last)) {
                if let Some(score) = self.four(spot, effort) {
                    return Some((spot, score));
                }
            }
        }
        None
    }

    fn four(&mut self, spot: Spot, effort: &mut u32) -> Option<i32> {
        *effort = effort.checked_sub(1)?;
        self.stopped |= !self.meter.spend(1);
        let unblocked = self.win_in(2);
        self.position.play(spot);
        let score = self.position.must_block().and_then(|block| {
            if self.position.is_forbidden(block) {
                return Some(unblocked);
            }
            self.position.play(block);
            let score = self.after_block(spot, effort);
            self.position.undo();
            score
        });
        self.position.undo();
        score
    }

    fn after_block(&mut self, last: Spot, effort: &mut u32) -> Option<i32> {
        if let Some((_, moves)) = self.position.plain_win() {
            return Some(self.win_in(moves));
        }
        let Some(block) = self.position.must_block() else {
            return self.fours_among(Some(last), effort).map(|win| win.1);
        };
        if self.position.count(self.position.mover.other(), Threat::Five) > 1 {
            return None;
        }
        match self.position.threat(block, self.position.mover) {
            Threat::Unstoppable => Some(self.win_in(2)),
            Threat::Four | Threat::FourAndMore | Threat::FourThree => self.four(block, effort),
            _ => None,
        }
    }
}
