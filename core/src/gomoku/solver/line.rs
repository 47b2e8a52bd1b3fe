//! Reading a line of play out of a proof.

use super::{DEFENDING, Prover, Reach};
use crate::gomoku::engine::spots::{PASS, Spot, move_of};
use crate::gomoku::engine::threat::Threat;
use crate::gomoku::{Move, Stone};

/// Most replies that spoil a puzzle are proven to within this many nodes.
const ESCAPE_NODES: u64 = 20_000;

impl Prover<'_> {
    /// The fewest moves, at most `moves`, in which the mover is found to win.
    pub fn quickest(&mut self, moves: u32, reach: Reach) -> Option<u32> {
        (1..=moves).find_map(|moves| self.attack(moves, reach))
    }

    /// The line of a win that has been proven for `attacker`. If the win is known to take at most
    /// `tidy_within` moves, more search goes into the quickest attack and the longest defence.
    pub fn line(&mut self, attacker: Stone, mut tidy_within: Option<u32>) -> Option<Vec<Move>> {
        let start = self.search.ply();
        let line = loop {
            let attacking = self.search.position.mover == attacker;
            let next = match (attacking, &mut tidy_within) {
                (true, Some(moves)) => {
                    *moves =
                        self.quickest(*moves, Reach::Likely).unwrap_or(*moves).saturating_sub(1);
                    self.winning_move()
                }
                (true, None) => self.winning_move(),
                (false, Some(moves)) => Some(self.longest_reply(*moves, Reach::Likely)),
                (false, None) => {
                    let known = self.memory.best(self.search.position.hash ^ DEFENDING);
                    known.filter(|&spot| spot != PASS).or_else(|| self.replies().first().copied())
                }
            };
            let (Some(spot), position) = (next, &mut self.search.position) else { break None };
            let ends = position.threat(spot, position.mover) == Threat::Five;
            position.play(spot);
            if ends {
                break attacking
                    .then(|| position.moves[start..].iter().map(|&spot| move_of(spot)).collect());
            }
        };
        (start..self.search.ply()).for_each(|_| self.search.position.undo());
        line
    }

    pub(super) fn winning_move(&mut self) -> Option<Spot> {
        let position = &self.search.position;
        let known = self.memory.best(position.hash);
        match position.plain_win() {
            // Only a white four with a forbidden block is quicker than a plain win.
            Some((threat, moves)) if moves < 3 || known.is_none() => {
                let spots = position.spots(position.mover, threat);
                self.ranked(spots).first().copied()
            }
            _ => position.must_block().or(known),
        }
    }

    /// The defender's replies that do not lose at once, likeliest first, or else one that looks
    /// like a defence. Never empty.
    fn replies(&mut self) -> Vec<Spot> {
        let position = &self.search.position;
        if position.plain_win().is_some()
            || position.must_block().is_some()
            || position.is_pressed()
        {
            return self.search.choices().iter().map(|choice| choice.spot).collect();
        }
        let mut replies = self.ranked(self.search.position.empty);
        replies.push(PASS);
        replies
    }

    /// A reply after which the attacker cannot win within `moves`, or else the one that holds out
    /// longest. A reply that seems to escape is tested again at `reach`.
    pub fn longest_reply(&mut self, moves: u32, reach: Reach) -> Spot {
        let replies = self.replies();
        let position = &self.search.position;
        if let Some((threat, _)) = position.plain_win() {
            return position.spots(position.mover, threat).first().unwrap_or(PASS);
        }
        let (mut longest, mut most) = (replies.first().copied().unwrap_or(PASS), 0);
        if replies.len() == 1 || position.must_block().is_some() {
            return longest;
        }
        for reply in replies {
            if self.after(reply, |prover| prover.attack(most, Reach::Likely)).is_some() {
                continue;
            }
            if self.gave_up() {
                break;
            }
            let needed = self.after(reply, |prover| {
                if reach == Reach::Everything && prover.refutes(true, moves, ESCAPE_NODES) {
                    return None;
                }
                prover.quickest(moves, Reach::Likely).or_else(|| prover.attack(moves, reach))
            });
            let Some(needed) = needed else { return reply };
            if needed > most {
                (longest, most) = (reply, needed);
            }
        }
        longest
    }
}
