//! Relevancy zones: the few replies that can stop a threatened win by fours (VCF). Any other leaves
//! that win as it was.

use super::Prover;
use crate::gomoku::Stone;
use crate::gomoku::engine::fours::{Finish, FoursWin};
use crate::gomoku::engine::position::Position;
use crate::gomoku::engine::run::Run;
use crate::gomoku::engine::spots::{PASS, Spot, Spots};
use crate::gomoku::engine::threat::Threat;

/// A win by fours that would follow a pass.
pub struct Threatened {
    /// The fours and their blocks, up to the four that cannot be blocked.
    pub line: Vec<Spot>,
    /// The attacker's moves up to the five.
    pub moves: u32,
    /// The win holds after any reply outside these points.
    pub zone: Spots,
}

impl Prover<'_> {
    /// The win by fours that the mover's opponent is found to threaten, where neither has a four.
    pub fn threatened(&mut self) -> Option<Threatened> {
        let win = self.after(PASS, |prover| {
            let win = match prover.search.position.plain_win() {
                Some((threat, moves)) if threat != Threat::TwoThrees => {
                    FoursWin { line: Vec::new(), moves }
                }
                _ => prover.search.win_by_fours(Finish::Fours)?,
            };
            follow(&mut prover.search.position, win)
        })?;
        // A line of play needs a reply to go on with.
        let position = &mut self.search.position;
        win.zone.into_iter().any(|reply| !position.is_forbidden(reply)).then_some(win)
    }
}

/// Plays `win` out, and gathers the points at which one more defending stone could spoil it.
fn follow(position: &mut Position, mut win: FoursWin) -> Option<Threatened> {
    let (attacker, start) = (position.mover, position.moves.len());
    let mut zone = Spots::default();
    let ended = loop {
        // A stone there would join the blocks so far in a four, which the attacker must answer.
        zone = zone | position.fours_of(attacker.other());
        let plain = || position.spots(attacker, position.plain_win()?.0).first();
        let Some(four) = win.line.pop().or_else(plain) else { break false };
        position.play(four);
        zone = zone | position.spots(attacker, Threat::Five);
        zone.insert(four);
        let Some(block) = position.must_block() else { break false };
        if position.count(attacker, Threat::Five) > 1 {
            break true;
        }
        if position.is_forbidden(block) {
            zone = zone | foul_zone(position, block);
            break true;
        }
        position.play(block);
        win.line.pop();
    };
    let line = position.moves[start..].to_vec();
    line.iter().for_each(|_| position.undo());
    ended.then(|| Threatened { line, moves: win.moves, zone: zone & position.empty })
}

/// The points at which one more black stone might make the forbidden `spot` legal.
fn foul_zone(position: &mut Position, spot: Spot) -> Spots {
    let (runs, mut zone) = (position.runs(spot, Stone::Black), Spots::default());
    position.play(spot);
    for (line, run) in runs.into_iter().enumerate().filter(|&(_, run)| run >= Run::OpenThree) {
        let neighbours = position.neighbours(spot, line);
        zone = zone | neighbours;
        // A three stops counting when the points that would make it a straight four are fouls.
        let straightens = |&next: &Spot| position.runs(next, Stone::Black)[line] == Run::OpenFour;
        for next in neighbours.into_iter().filter(|_| run == Run::OpenThree).filter(straightens) {
            zone = zone | position.may_make_foul(next);
        }
    }
    position.undo();
    zone
}

#[cfg(test)]
mod tests {
    use super::super::scattered;
    use super::*;
    use crate::gomoku::engine::spots::move_of;
    use crate::gomoku::{Gomoku, Move};
    use crate::{Budget, Game, Status};

    /// Whether the attacker's fours leave no choice and win, by the rules alone.
    fn still_wins(mut game: Gomoku, line: &[Spot]) -> bool {
        let won = if game.to_move() == Stone::Black { Status::Black } else { Status::White };
        let after = |game: &Gomoku, chosen: &Move| {
            let mut game = game.clone();
            game.play(chosen).is_ok().then_some(game)
        };
        let fives = |game: &Gomoku| -> Vec<Move> {
            let is_five =
                |chosen: &Move| after(game, chosen).is_some_and(|it| !it.five().is_empty());
            game.legal_moves().into_iter().filter(is_five).collect()
        };
        for &four in line.iter().step_by(2) {
            if game.play(&move_of(four)).is_err() || !fives(&game).is_empty() {
                return false;
            }
            match &after(&game, &Move::Pass).map_or(Vec::new(), |passed| fives(&passed))[..] {
                [] => return game.status() == won,
                [block] if game.play(block).is_ok() && game.status() == Status::Playing => {}
                _ => return true,
            }
        }
        false
    }

    #[test]
    fn no_reply_outside_the_zone_stops_the_win() {
        let (mut threats, mut fouls) = (0, 0);
        for (seed, game) in (0..12_000).filter_map(|seed| Some((seed, scattered(seed, 20)?))) {
            let found = Prover::run(&game, &Budget::of_nodes(1_000), |prover| {
                let position = &prover.search.position;
                let is_open = position.must_block().is_none() && position.plain_win().is_none();
                let empty = position.empty;
                Some((is_open.then(|| prover.threatened())??, empty))
            });
            let Some((win, empty)) = found else { continue };
            // Open threes are by far the most common, and need few examples.
            if win.line.len() == 1 && win.zone.into_iter().count() < 12 && seed > 1_000 {
                continue;
            }
            threats += 1;
            fouls += usize::from(game.to_move() == Stone::Black && !game.forbidden().is_empty());
            for reply in empty.into_iter().filter(|&reply| !win.zone.contains(reply)) {
                let mut next = game.clone();
                next.play(&move_of(reply)).unwrap();
                let is_foul = next.status() == Status::White;
                assert!(is_foul || still_wins(next, &win.line), "seed {seed}, {}", move_of(reply));
            }
        }
        assert!(threats > 300 && fouls > 20, "{threats} threats, {fouls} beside fouls");
    }
}
