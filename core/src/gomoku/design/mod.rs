//! What Gomoku tells the analysis and the search for variants.

pub(super) mod generator;
pub(super) mod rating;
mod repair;
pub(super) mod selfplay;

use super::engine::spots::{move_of, spot_of};
use super::solver::Prover;
use super::{Board, Goal, Gomoku, Move, Point, Rule, Stone};
use crate::game::design::{
    Design, Solutions, Symmetry, by_first_move, shuffled_by_weight, starting_with,
};
use crate::random::Random;
use crate::search::Meter;
use crate::{Aim, Budget, Cancel, Cell, Game, Spot, Status, Verdict};

/// New stones are tried up to this many lines from the nearest stone.
const REACH: u8 = 2;

fn stone_at(board: &Board, point: Point) -> Option<Stone> {
    let lists = [(&board.black, Stone::Black), (&board.white, Stone::White)];
    lists.into_iter().find(|(points, _)| points.contains(&point)).map(|(_, stone)| stone)
}

/// The points of `board`, in the reading order of its image under `symmetry`.
fn points(board: &Board, symmetry: Symmetry) -> impl Iterator<Item = (Cell, Point)> {
    let (_, cells) = symmetry.cells((board.size.into(), board.size.into()));
    cells.into_iter().filter_map(|cell| Some((cell, Point::at_cell(cell, board.size)?)))
}

impl Design for Gomoku {
    /// What a point is to hold.
    type Edit = (Point, Option<Stone>);

    /// The attacker's moves, as `win_in` counts them.
    fn par(line: &[Move]) -> u32 {
        line.len().div_ceil(2) as u32
    }

    fn stated_par(board: &Board) -> Option<u32> {
        board.win_in
    }

    fn state_par(board: &mut Board, par: u32) {
        board.win_in = Some(par);
    }

    fn as_puzzle(&self) -> Self {
        if self.has_goal() || self.status() != Status::Playing {
            return self.clone();
        }
        let stones_of = |side| self.stones.points().filter(move |&at| self.stone(at) == Some(side));
        let board = Board {
            size: self.size(),
            rule: self.rule(),
            black: stones_of(Stone::Black).collect(),
            white: stones_of(Stone::White).collect(),
            to_move: self.to_move(),
            win_in: Some(self.empty_points().count() as u32),
            ..Board::default()
        };
        Self::start(&board).unwrap_or_else(|_| self.clone())
    }

    fn choices(&self) -> Vec<Move> {
        let is_attacking = self.puzzle().is_some_and(|(attacker, _)| attacker == self.to_move());
        if !is_attacking || self.status() != Status::Playing {
            return Vec::new();
        }
        let likeliest = Prover::run(self, &Budget::of_nodes(1), |prover| {
            prover.ranked(prover.search.position.empty)
        });
        let mut choices: Vec<Move> = likeliest.into_iter().map(move_of).collect();
        for legal in self.legal_moves() {
            if !choices.contains(&legal) {
                choices.push(legal);
            }
        }
        choices
    }

    fn spot_of(&self, chosen: &Move) -> Option<Spot> {
        match chosen {
            Move::Place(point) => point.cell(self.size()).map(Spot::Cell),
            Move::Pass => None,
        }
    }

    /// One prover answers for all first moves, since their searches meet the same positions.
    fn solutions(&self, best: &[Move], _: bool, most: usize, meter: &mut Meter) -> Solutions<Move> {
        Prover::run(self, &meter.rest(u64::MAX), |prover| {
            by_first_move(self, best, most, meter, |first, cap, meter| {
                let mut after = self.clone();
                after.play(first).ok()??;
                let (&Move::Place(point), Status::Playing) = (first, after.status()) else {
                    return starting_with(self, first, best, cap, meter);
                };
                let before = prover.search.meter.nodes;
                let mut verdict = prover.within(cap, |prover| {
                    prover.after(spot_of(point), |prover| prover.verdict(&after, Aim::AnyWin))
                });
                meter.charge(prover.search.meter.nodes - before);
                if let Verdict::Win { moves, .. } = &mut verdict {
                    moves.insert(0, *first);
                }
                Some(verdict)
            })
        })
    }

    /// The stones that were set up beforehand.
    fn pieces(board: &Board) -> Vec<Spot> {
        let points = points(board, Symmetry::default());
        let filled = points.filter(|&(_, point)| stone_at(board, point).is_some());
        filled.map(|(cell, _)| Spot::Cell(cell)).collect()
    }

    fn remove(board: &mut Board, piece: Spot) {
        if let Spot::Cell(cell) = piece
            && let Some(point) = Point::at_cell(cell, board.size)
        {
            Self::apply(board, &(point, None));
        }
    }

    fn failures(&self, solution: &[Move], cancel: &Cancel) -> Vec<(Spot, f32)> {
        let mistakes = rating::mistakes(self, solution, cancel).into_iter();
        mistakes.filter_map(|(chosen, share)| Some((self.spot_of(&chosen)?, share))).collect()
    }

    fn edits(board: &Board, random: &mut Random) -> Vec<Self::Edit> {
        let mut edits = Vec::new();
        for (_, point) in points(board, Symmetry::default()) {
            let distance =
                |to: &Point| to.column.abs_diff(point.column).max(to.row.abs_diff(point.row));
            match board.black.iter().chain(&board.white).map(distance).min() {
                Some(0) => {
                    edits.push(((point, None), 8));
                    edits.push(((point, stone_at(board, point).map(Stone::other)), 2));
                }
                Some(nearest @ 1..=REACH) => {
                    let weight = if nearest == 1 { 3 } else { 1 };
                    edits
                        .extend([Stone::Black, Stone::White].map(|it| ((point, Some(it)), weight)));
                }
                _ => {}
            }
        }
        shuffled_by_weight(edits, random)
    }

    fn apply(board: &mut Board, &(point, stone): &Self::Edit) {
        board.black.retain(|&other| other != point);
        board.white.retain(|&other| other != point);
        match stone {
            Some(Stone::Black) => board.black.push(point),
            Some(Stone::White) => board.white.push(point),
            None => {}
        }
    }

    fn differences(old: &Board, new: &Board) -> Vec<Spot> {
        let points = points(old, Symmetry::default());
        let changed = points.filter(|&(_, point)| stone_at(old, point) != stone_at(new, point));
        changed.map(|(cell, _)| Spot::Cell(cell)).collect()
    }

    fn mend(board: &Board, meter: &mut Meter) -> Option<(Board, Vec<Move>)> {
        repair::mend(board, meter)
    }

    /// Stones are the mover's or the other side's. Only under Renju does their colour matter.
    fn mirror_move(board: &Board, chosen: &Move, symmetry: Symmetry) -> Move {
        let size = usize::from(board.size);
        let Move::Place(point) = chosen else { return *chosen };
        let image = point.cell(board.size).map(|cell| symmetry.cell(cell, (size, size)));
        image.and_then(|cell| Point::at_cell(cell, board.size)).map_or(*chosen, Move::Place)
    }

    fn outline(board: &Board, symmetry: Symmetry) -> Vec<i64> {
        let is_restricted = board.rule == Rule::Renju && board.to_move == Stone::Black;
        let win_in = board.win_in.map_or(-1, i64::from);
        let by_fours = board.goal == Some(Goal::Fours);
        let mut outline = vec![board.rule as i64, is_restricted.into(), win_in, by_fours.into()];
        outline.extend(points(board, symmetry).map(|(_, point)| match stone_at(board, point) {
            None => 0,
            Some(stone) if stone == board.to_move => 1,
            Some(_) => 2,
        }));
        outline
    }
}
