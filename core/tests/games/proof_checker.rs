//! Checks a proof of a Gomoku win by playing every reply. It knows the rules and nothing else.

use std::collections::HashSet;

use glassbox_core::gomoku::proof::ProofTree;
use glassbox_core::gomoku::{Gomoku, Move, Point, Stone};
use glassbox_core::{Game, Status};

/// `Ok` if the side to move wins `game` by following `tree`, or else a line that escapes it.
pub fn check(game: &Gomoku, tree: &ProofTree) -> Result<(), String> {
    let mut checker = Checker { tree, attacker: game.to_move(), checked: HashSet::new() };
    checker.attack(game, Some(0), &mut Vec::new())
}

struct Checker<'a> {
    tree: &'a ProofTree,
    attacker: Stone,
    /// Steps that have won, each with the stones that it won from.
    checked: HashSet<(usize, Vec<Option<Stone>>)>,
}

fn after(game: &Gomoku, chosen: Move) -> Option<Gomoku> {
    let mut game = game.clone();
    game.play(&chosen).ok().map(|_| game)
}

fn points(game: &Gomoku) -> impl Iterator<Item = Point> + use<> {
    let size = game.size();
    (0..size).flat_map(move |row| (0..size).map(move |column| Point { column, row }))
}

/// The moves by which the mover would make five, on the lines through `newest` if it is given.
fn fives(game: &Gomoku, newest: Option<Move>) -> Vec<Move> {
    let in_line = |point: &Point| match newest {
        None => true,
        Some(Move::Pass) => false,
        Some(Move::Place(newest)) => {
            let (across, up) =
                (newest.column.abs_diff(point.column), newest.row.abs_diff(point.row));
            across.max(up) <= 4 && (across == 0 || up == 0 || across == up)
        }
    };
    let makes_five = |&chosen: &Move| after(game, chosen).is_some_and(|it| !it.five().is_empty());
    points(game).filter(in_line).map(Move::Place).filter(makes_five).collect()
}

impl Checker<'_> {
    fn has_won(&self, game: &Gomoku) -> bool {
        let own = if self.attacker == Stone::Black { Status::Black } else { Status::White };
        [own, Status::Won].contains(&game.status())
    }

    fn attack(
        &mut self,
        game: &Gomoku,
        place: Option<usize>,
        line: &mut Vec<Move>,
    ) -> Result<(), String> {
        let escape = |line: &[Move]| Err(Gomoku::write_moves(line));
        let stones = points(game).map(|point| game.stone(point)).collect();
        if self.has_won(game) || place.is_some_and(|place| !self.checked.insert((place, stones))) {
            return Ok(());
        }
        let Some(step) = place.and_then(|place| self.tree.steps.get(place)) else {
            return escape(line);
        };
        let Some(game) = after(game, step.attack) else { return escape(line) };
        if self.has_won(&game) {
            return Ok(());
        }
        // Any older five of the defender has been noticed here before.
        if game.status() != Status::Playing || !fives(&game, line.last().copied()).is_empty() {
            return escape(line);
        }
        line.push(step.attack);
        let passed = after(&game, Move::Pass);
        let threats = passed.map_or(Vec::new(), |passed| fives(&passed, Some(step.attack)));
        // A five that is threatened now still wins after a stone anywhere else.
        let ignores_a_five = |reply: &Move| threats.iter().any(|five| five != reply);
        for reply in game.legal_moves().into_iter().filter(|reply| !ignores_a_five(reply)) {
            line.push(reply);
            let Some(next) = after(&game, reply) else { return escape(line) };
            let listed = step.replies.iter().find(|(listed, _)| *listed == reply);
            self.attack(&next, listed.map(|(_, place)| *place).or(step.otherwise), line)?;
            line.pop();
        }
        line.pop();
        Ok(())
    }
}
