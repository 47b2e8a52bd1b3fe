//! The few moves with which a win in two, three or four can start.
//!
//! A stone's own line never wins by itself: once the defender has played next to the stone's group,
//! all fives through that stone lack the same point. So the third move from the end must make two
//! threats, and the one before must help some point to a second threat.

use crate::gomoku::Stone;
use crate::gomoku::engine::position::Position;
use crate::gomoku::engine::run::Run;
use crate::gomoku::engine::spots::{PASS, Spot, Spots};
use crate::gomoku::engine::threat::Threat;

/// The replies that are tried in the hope that one answers most moves.
const REPLIES: usize = 3;

/// Every move that may start a win within `moves`, or `None` if any may. Neither side has a four,
/// and `threes` has all points at which the mover would make a three or more.
pub fn first_moves(position: &mut Position, moves: u32, threes: &Spots) -> Option<Spots> {
    let attacker = position.mover;
    match moves {
        2 => Some(position.fours()),
        // Most positions have no four, and then the kinds of threat tell all.
        3 if !position.may_have_four(attacker) && !may_force_foul(position) => {
            Some(position.spots(attacker, Threat::TwoThrees))
        }
        3 => Some(Threats::of(position, threes)?.twice),
        4 => in_four(position, threes),
        _ => None,
    }
}

/// The mover's moves that threaten to win in two more.
struct Threats {
    once: Spots,
    twice: Spots,
}

impl Threats {
    /// `None` if a win turns on a point that looks forbidden, since a stone anywhere might decide that.
    fn of(position: &Position, threes: &Spots) -> Option<Self> {
        let attacker = position.mover;
        let of = |threat| position.spots(attacker, threat);
        let mut threats = Self {
            once: position.making(*threes, attacker, Run::OpenThree),
            twice: of(Threat::TwoThrees) | of(Threat::FourThree) | of(Threat::Suspect),
        };
        for four in position.fours_of(attacker) {
            (!position.runs(four, attacker).contains(&Run::OpenFour)).then_some(())?;
            for line in 0..4 {
                let wins = |threat| threat == Threat::Unstoppable;
                threats.add(position.changers(four, line, [attacker; 2], wins));
            }
        }
        let mut has_ready_four = false;
        for target in foul_targets(position, || position.making(*threes, attacker, Run::Three)) {
            if position.threat(target, attacker) < Threat::Four {
                threats.add(position.helpers(target, attacker, Run::Four));
            } else if position.threat(target, Stone::Black) == Threat::Suspect {
                return None;
            } else {
                has_ready_four = true;
            }
        }
        // The block of any one threat may then be the stone that makes the foul.
        if has_ready_four {
            threats.twice = threats.twice | threats.once;
        }
        Some(threats)
    }

    fn add(&mut self, spots: Spots) {
        self.twice = self.twice | self.once & spots;
        self.once = self.once | spots;
    }
}

/// Under Renju, White also wins by a four whose block is forbidden.
fn may_force_foul(position: &Position) -> bool {
    position.is_renju() && position.mover == Stone::White
}

/// If White may force a foul, those of `spots` that may be forbidden now or after one black stone.
fn foul_targets(position: &Position, spots: impl FnOnce() -> Spots) -> Spots {
    let is_target = |&spot: &Spot| {
        position.threat(spot, Stone::Black) == Threat::Suspect
            || position.may_make_foul(spot).first().is_some()
    };
    if may_force_foul(position) {
        spots().into_iter().filter(is_target).collect()
    } else {
        Spots::default()
    }
}

/// Every other move is answered by one and the same reply, which leaves no win in three.
fn in_four(position: &mut Position, threes: &Spots) -> Option<Spots> {
    let attacker = position.mover;
    let mut urgent = position.making(*threes, attacker, Run::OpenThree);
    let mut ruled_out = position.spots(attacker.other(), Threat::Suspect);
    for _ in 0..REPLIES {
        let promise = |&spot: &Spot| {
            let runs = position.runs(spot, attacker).map(|run| run as u8);
            (position.threat(spot, attacker), runs.iter().sum::<u8>())
        };
        let reply = urgent.without(ruled_out).into_iter().max_by_key(promise).unwrap_or(PASS);
        ruled_out.insert(reply);
        position.play(PASS);
        position.play(reply);
        let threats = Threats::of(position, threes);
        let starts = threats.as_ref().filter(|it| it.twice.first().is_none());
        let starts = starts.map(|threats| second_threats(position, threes, threats.once));
        position.undo();
        position.undo();
        if let Some(starts) = starts {
            return Some(starts | Spots::from_iter([reply]));
        }
        urgent = threats?.twice;
    }
    None
}

/// The points at which a stone might let some move make two threats, where those of `once` make one.
fn second_threats(position: &Position, threes: &Spots, once: Spots) -> Spots {
    let attacker = position.mover;
    let threes = position.making(*threes, attacker, Run::Three);
    let helpers = |spots: Spots, least| {
        spots
            .into_iter()
            .fold(Spots::default(), |all, it| all | position.helpers(it, attacker, least))
    };
    let is_crossing = |&spot: &Spot| {
        position.runs(spot, attacker).into_iter().filter(|&run| run >= Run::Three).count() > 1
    };
    let on_its_line = once.into_iter().fold(once, |all, spot| all | Spots::star(spot));
    // A new four matters only where it crosses a three, or shares a line with a threat.
    let new_fours = helpers(threes.into_iter().filter(is_crossing).collect(), Run::Four);
    let targets = position.fours_of(attacker) | foul_targets(position, || position.empty);
    helpers(once, Run::OpenThree)
        | helpers(targets, Run::Three)
        | new_fours
        | on_its_line & threes
        | once
}

#[cfg(test)]
mod tests {
    use super::super::{Prover, Reach, scattered};
    use super::*;
    use crate::Budget;
    use crate::gomoku::engine::spots::move_of;

    #[test]
    fn no_other_move_wins_in_time() {
        let mut wins = [[0; 2]; 3];
        for (seed, game) in
            (0..4_000).filter_map(|seed| Some((seed, scattered(seed, 20 + seed as u32 % 37)?)))
        {
            Prover::run(&game, &Budget::of_nodes(u64::MAX), |prover| {
                for moves in [3, 4] {
                    let position = &mut prover.search.position;
                    let empty = position.empty;
                    if position.must_block().is_some() || position.plain_win().is_some() {
                        return;
                    }
                    let Some(starts) = first_moves(position, moves, &empty) else { continue };
                    for spot in empty {
                        if prover.attack_at(spot, moves, Reach::Everything).is_some() {
                            assert!(
                                starts.contains(spot),
                                "seed {seed}, {} in {moves}",
                                move_of(spot)
                            );
                            wins[game.rule() as usize][moves as usize - 3] += 1;
                        }
                    }
                }
            });
        }
        assert!(wins.as_flattened().iter().all(|&count| count >= 5), "{wins:?}");
    }
}
