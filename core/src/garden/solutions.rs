//! Every end board that can be reached at par.
//!
//! Another end board at the same cost must differ at a tile that a known one turns. So each known
//! board splits the rest by the first such tile that differs, and the solver searches each part
//! with those tiles fixed.

use super::bound::{Bound, Choices};
use super::field::{Best, BudgetShare, Field, Piece, Plan, TURNS};
use super::{Garden, Goal, Turn, solver};
use crate::design::Solutions;
use crate::search::Meter;
use crate::{Game, Status, Verdict};

/// A tile, and the clockwise quarters by which it is turned.
type Setting = (usize, usize);

/// Up to `most` solutions as short as `best`, which is proven shortest.
pub(super) fn solutions(
    garden: &Garden,
    best: &[Turn],
    most: usize,
    meter: &mut Meter,
) -> Solutions<Turn> {
    let mut found = Solutions::at_least(best);
    let field = Field::of(garden);
    let par = best.len() as u32;
    let Some(usable) = usable_ways(&field, par, meter) else { return found };
    let mut search = Search { garden, field: &field, part: Field::of(garden), par };
    let mut open = vec![(Vec::new(), settings_of(&field, best))];
    while let Some((mut fixed, free)) = open.pop() {
        for (tile, quarters) in free {
            // A tile that is turned at par carries water, so it has a usable way.
            let is_possible = |&other: &usize| other == 0 || usable[tile] >> (4 * other) & 15 != 0;
            let others = (0..field.pieces[tile].orientations()).filter(|&other| other != quarters);
            for other in others.filter(is_possible) {
                fixed.push((tile, other));
                match search.completion(&fixed, meter) {
                    Verdict::Win { moves: rest, .. } => {
                        found.lines.push(search.line(fixed.iter().chain(&rest)));
                        open.push((fixed.clone(), rest));
                    }
                    Verdict::Loss => {}
                    Verdict::Unknown => return found,
                }
                if found.lines.len() >= most {
                    return found;
                }
                fixed.pop();
            }
            fixed.push((tile, quarters));
        }
    }
    found.complete = true;
    found
}

/// For each tile, the ways of [`Bound`] that a plan of `par` moves may use.
fn usable_ways(field: &Field, par: u32, meter: &mut Meter) -> Option<Vec<u16>> {
    let mut choices = Choices::all(field);
    if field.goal == Goal::Trees {
        let mut bound = Bound::new(field);
        let share = &mut BudgetShare::of(meter, u64::MAX);
        for _ in 0..3 {
            let floor = bound.raise(&choices, par + 1, share)?;
            bound.narrow(&mut choices, par + 1 - floor, share);
        }
    }
    Some(choices.ways)
}

/// The tiles that `line` leaves in another shape.
fn settings_of(field: &Field, line: &[Turn]) -> Vec<Setting> {
    let mut quarters = vec![0; field.len()];
    for turn in line {
        quarters[turn.cell.index(field.width)] += if turn.clockwise { 1 } else { 3 };
    }
    let settings = (0..field.len()).map(|at| (at, quarters[at] % field.pieces[at].orientations()));
    settings.filter(|&(_, quarters)| quarters != 0).collect()
}

struct Search<'a> {
    garden: &'a Garden,
    field: &'a Field,
    /// The field with some tiles fixed.
    part: Field,
    par: u32,
}

impl Search<'_> {
    /// The other tiles to turn for a win at par, given the `fixed` ones.
    fn completion(&mut self, fixed: &[Setting], meter: &mut Meter) -> Verdict<Setting> {
        let spent: u32 = fixed.iter().map(|&(_, quarters)| u32::from(TURNS[quarters])).sum();
        let Some(left) = self.par.checked_sub(spent) else { return Verdict::Loss };
        meter.charge(self.field.len() as u64);
        self.part.pieces.clone_from(&self.field.pieces);
        for &(tile, quarters) in fixed {
            self.part.pieces[tile] = Piece(self.field.pieces[tile].shape(quarters) | 16);
        }
        // This plan turns nothing. It is there only as the number of moves to beat.
        let to_beat = Best(Some(Plan { sides: vec![0; self.field.len()], turns: left + 1 }));
        let verdict = solver::improve(self.garden, &self.part, to_beat, u64::MAX, meter);
        let Verdict::Win { moves, shortest: true } = verdict else { return Verdict::Unknown };
        let rest = settings_of(&self.part, &moves);
        if rest.is_empty() && (left > 0 || !self.wins(&self.line(fixed.iter()))) {
            return Verdict::Loss;
        }
        Verdict::Win { moves: rest, shortest: true }
    }

    /// The moves that make `settings`, outwards from the sources.
    fn line<'s>(&self, settings: impl Iterator<Item = &'s Setting>) -> Vec<Turn> {
        let mut sides: Vec<u8> = self.field.pieces.iter().map(|piece| piece.shape(0)).collect();
        for &(tile, quarters) in settings {
            sides[tile] = self.field.pieces[tile].shape(quarters);
        }
        self.field.line(&Plan { sides, turns: self.par })
    }

    fn wins(&self, line: &[Turn]) -> bool {
        let mut garden = self.garden.clone();
        line.iter().all(|turn| garden.play(turn).is_ok()) && garden.status() == Status::Won
    }
}
