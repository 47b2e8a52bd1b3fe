//! Proofs that no win is short enough.
//!
//! This mirrors the search for a win: the defender's moves may be narrowed in any way, and the
//! attacker's only where `short_wins` shows that they come too late. The defender tries threats
//! first. They are seldom the best moves, but each costs the attacker a move and leaves few answers.

use super::short_wins;
use super::{Prover, Reach};
use crate::gomoku::Stone;
use crate::gomoku::engine::run::Run;
use crate::gomoku::engine::spots::{PASS, Spot, Spots};
use crate::gomoku::engine::threat::Threat;

/// The defender's threats, and as many other replies, that are tried at first and in a second attempt.
const NARROW: usize = 3;
const WIDE: usize = 24;
/// With fewer moves left, a search costs less than looking it up.
const REMEMBERED_FROM: u32 = 4;

impl Prover<'_> {
    /// Whether about `nodes` show that the attacker, who moves now if `attacking`, cannot win within `moves`.
    pub fn refutes(&mut self, attacking: bool, moves: u32, nodes: u64) -> bool {
        let threes = [self.search.position.empty; 2];
        let search = if attacking { Refutation::fails } else { Refutation::holds };
        let attempt = |prover: &mut Self, width| {
            let mut refutation = Refutation { width, killers: vec![PASS; moves as usize + 1] };
            search(&mut refutation, prover, moves, &threes)
        };
        self.within(nodes, |prover| {
            // Where the likeliest replies all fail there is most often a win, so the others get less.
            attempt(prover, NARROW) || prover.within(nodes / 8, |prover| attempt(prover, WIDE))
        })
    }
}

/// For each side, at least the points at which it would make a three or more.
type Threes = [Spots; 2];

struct Refutation {
    width: usize,
    /// By the moves that are left, the reply that held last.
    killers: Vec<Spot>,
}

impl Refutation {
    /// Whether the mover is shown not to make five within `moves`.
    fn fails(&mut self, prover: &mut Prover, moves: u32, threes: &Threes) -> bool {
        let position = &mut prover.search.position;
        if position.plain_win().is_some_and(|win| win.1 <= moves) {
            return false;
        }
        let block = position.must_block();
        if moves < 2 || moves == 2 && block.is_none() && !position.is_renju() {
            return true;
        }
        if let Some(block) = block {
            return position.count(position.mover.other(), Threat::Five) > 1
                || position.is_forbidden(block)
                || self.after(prover, block, Self::holds, moves - 1, threes);
        }
        let key = position.hash;
        let is_remembered = moves >= REMEMBERED_FROM;
        if is_remembered && let Some(known) = prover.memory.recall(key, moves, Reach::Everything) {
            return known.is_none();
        }
        let (mover, is_pressed) = (position.mover, position.is_pressed());
        let mut attacks = if is_pressed { position.answers() } else { position.empty };
        let mut threes = *threes;
        // Sifting pays only where many moves share it.
        if is_remembered && !is_pressed {
            threes = [Stone::Black, Stone::White]
                .map(|side| position.making(threes[side as usize], side, Run::Three));
        }
        let own = threes[mover as usize];
        if !(is_remembered && is_pressed)
            && let Some(starts) = short_wins::first_moves(position, moves, &own)
        {
            attacks = attacks & starts;
        }
        // If some move is not refuted, it is most often a threat.
        let fours = attacks & position.fours();
        let others = attacks.without(fours);
        for spot in [fours, others & own, others.without(own)].into_iter().flatten() {
            if !prover.search.position.is_forbidden(spot)
                && !self.after(prover, spot, Self::holds, moves - 1, &threes)
            {
                return false;
            }
        }
        if is_remembered {
            prover.memory.note_failure(key, moves, Reach::Everything);
        }
        true
    }

    /// Whether the mover is shown to keep the opponent from five for `moves` more moves.
    fn holds(&mut self, prover: &mut Prover, moves: u32, threes: &Threes) -> bool {
        let position = &mut prover.search.position;
        if moves == 0 || position.plain_win().is_some() {
            return true;
        }
        if let Some(block) = position.must_block() {
            return position.count(position.mover.other(), Threat::Five) == 1
                && !position.is_forbidden(block)
                && self.after(prover, block, Self::fails, moves, threes);
        }
        let is_pressed = position.is_pressed();
        if moves < 2
            || moves <= 3 && !is_pressed && self.after(prover, PASS, Self::fails, moves, threes)
        {
            return true;
        }
        let position = &prover.search.position;
        let allowed = if is_pressed { position.answers() } else { position.empty };
        let own = threes[position.mover as usize] & allowed;
        let threats = position.making(own, position.mover, Run::OpenThree);
        self.holds_by(prover, threats, moves, threes)
            || self.holds_by(prover, allowed.without(threats), moves, threes)
    }

    /// Tries a few of `replies`: the one that held last, and then the likeliest.
    fn holds_by(
        &mut self,
        prover: &mut Prover,
        replies: Spots,
        moves: u32,
        threes: &Threes,
    ) -> bool {
        let killer = Some(self.killers[moves as usize]).filter(|&spot| replies.contains(spot));
        if let Some(killer) = killer
            && !prover.search.position.is_forbidden(killer)
            && self.after(prover, killer, Self::fails, moves, threes)
        {
            return true;
        }
        let others = replies.without(killer.into_iter().collect());
        if others.first().is_none() {
            return false;
        }
        let mut others = prover.ranked(others).into_iter().take(self.width);
        let held = others.find(|&spot| self.after(prover, spot, Self::fails, moves, threes));
        held.inspect(|&spot| self.killers[moves as usize] = spot).is_some()
    }

    /// What `search` shows with `spot` played. Nothing is shown once the budget is spent.
    #[inline]
    fn after(
        &mut self,
        prover: &mut Prover,
        spot: Spot,
        search: fn(&mut Self, &mut Prover, u32, &Threes) -> bool,
        moves: u32,
        threes: &Threes,
    ) -> bool {
        let (mut threes, side) = (*threes, prover.search.position.mover as usize);
        threes[side] = threes[side] | Spots::star(spot);
        !prover.gave_up() && prover.after(spot, |prover| search(self, prover, moves, &threes))
    }
}

#[cfg(test)]
mod tests {
    use super::super::scattered;
    use super::*;
    use crate::gomoku::{Board, Gomoku};
    use crate::{Budget, Game};

    #[test]
    fn a_forced_block_can_be_the_winning_open_four() {
        let points = |text: &str| text.split(' ').flat_map(str::parse).collect();
        let (black, white) = (points("f8 g8 h8 i3"), points("i4 i5 i6 i7"));
        let game = Gomoku::start(&Board { black, white, ..Board::default() }).unwrap();
        let refutes =
            |moves| Prover::run(&game, &Budget::of_nodes(999), |it| it.refutes(true, moves, 999));
        assert_eq!([1, 2].map(refutes), [true, false]);
    }

    #[test]
    fn it_agrees_with_trying_every_move() {
        let (mut won, mut refuted, mut missed) = (0, 0, 0);
        for (seed, game) in
            (0..1_500).filter_map(|seed| Some((seed, scattered(seed, 20 + seed as u32 % 37)?)))
        {
            let (attacking, moves) = (seed % 5 > 0, 2 + seed as u32 / 5 % 4);
            let budget = Budget::of_nodes(300_000);
            let exact = Prover::run(&game, &budget, |prover| {
                let search = if attacking { Prover::attack } else { Prover::defend };
                Some(search(prover, moves, Reach::Everything).is_some())
                    .filter(|_| !prover.gave_up())
            });
            let is_refuted =
                Prover::run(&game, &budget, |prover| prover.refutes(attacking, moves, u64::MAX));
            match (exact, is_refuted) {
                (Some(true), true) => panic!("seed {seed} is won in {moves}"),
                (Some(true), false) => won += 1,
                (Some(false), true) => refuted += 1,
                (Some(false), false) => missed += 1,
                (None, _) => {}
            }
        }
        assert!(won > 100 && refuted > 100 && missed < refuted / 100, "{won}, {refuted}, {missed}");
    }
}
