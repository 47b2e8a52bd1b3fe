//! The quick search for a win by continuous fours (VCF). It may miss one, but never errs.

use super::search::AlphaBetaSearch;
use super::spots::{Spot, Spots};
use super::threat::Threat;
use crate::gomoku::Stone;

/// Fours tried from one position. Without a limit, a crowded board has millions of orders to try.
const EFFORT: u32 = 60;

/// A win by fours.
pub struct FoursWin {
    /// The fours and their blocks, last move first. It stops where the win has become plain.
    pub line: Vec<Spot>,
    /// The attacker's moves up to the five.
    pub moves: u32,
}

/// How a win by fours may end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    /// With fours to the end, so that the defender never has a choice.
    Fours,
    /// Also with two open threes.
    Any,
}

struct Limits {
    effort: u32,
    finish: Finish,
}

impl AlphaBetaSearch<'_> {
    /// Such a win for the mover, where no five is threatened.
    #[inline]
    pub fn win_by_fours(&mut self, finish: Finish) -> Option<FoursWin> {
        self.fours_among(None, &mut Limits { effort: EFFORT, finish })
    }

    /// After the first, each four must use the stone on `last`.
    fn fours_among(&mut self, last: Option<Spot>, limits: &mut Limits) -> Option<FoursWin> {
        let mover = self.position.mover;
        // Under Renju any white four may win, if its block is forbidden.
        let kinds = if self.position.is_renju() && mover == Stone::White { 3 } else { 2 };
        for &threat in &[Threat::FourThree, Threat::FourAndMore, Threat::Four][..kinds] {
            if !self.position.has(mover, threat) {
                continue;
            }
            let all = self.position.spots(mover, threat);
            for spot in last.map_or(all, |last| all & Spots::star(last)) {
                if let Some(win) = self.four(spot, limits) {
                    return Some(win);
                }
            }
        }
        None
    }

    fn four(&mut self, spot: Spot, limits: &mut Limits) -> Option<FoursWin> {
        limits.effort = limits.effort.checked_sub(1)?;
        self.stopped |= !self.meter.spend(1);
        self.position.play(spot);
        let rest = self.position.must_block().and_then(|block| {
            if self.position.is_forbidden(block) {
                return Some(FoursWin { line: Vec::new(), moves: 1 });
            }
            self.position.play(block);
            let rest = self.after_block(spot, limits);
            self.position.undo();
            rest.map(|rest| rest.after(block, 0))
        });
        self.position.undo();
        rest.map(|rest| rest.after(spot, 1))
    }

    fn after_block(&mut self, last: Spot, limits: &mut Limits) -> Option<FoursWin> {
        if let Some((threat, moves)) = self.position.plain_win()
            && (threat != Threat::TwoThrees || limits.finish == Finish::Any)
        {
            return Some(FoursWin { line: Vec::new(), moves });
        }
        let Some(block) = self.position.must_block() else {
            return self.fours_among(Some(last), limits);
        };
        if self.position.count(self.position.mover.other(), Threat::Five) > 1 {
            return None;
        }
        match self.position.threat(block, self.position.mover) {
            Threat::Unstoppable => Some(FoursWin { line: vec![block], moves: 2 }),
            Threat::Four | Threat::FourAndMore | Threat::FourThree => self.four(block, limits),
            _ => None,
        }
    }
}

impl FoursWin {
    /// The same win from one move earlier, which costs the attacker `moves`.
    fn after(mut self, spot: Spot, moves: u32) -> Self {
        self.line.push(spot);
        self.moves += moves;
        self
    }
}
