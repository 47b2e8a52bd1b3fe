//! Every end board: those at par, or under the goal `all` those of any length, as Net counts them.
//!
//! Another end board must differ from a known one, and at par it must do so at a tile that the
//! known one turns. So each known board splits the rest by the first such tile that differs, and
//! the solver searches each part with those tiles fixed.

use std::collections::HashSet;

use crate::game::design::Solutions;
use crate::garden::solver::bound::{Bound, Choices};
use crate::garden::solver::field::{Best, BudgetShare, Field, Piece, Plan, TURNS};
use crate::garden::{Garden, Goal, Tile, Turn, solver};
use crate::search::Meter;
use crate::{Game, Status, Verdict};

/// A tile, and the clockwise quarters by which it is turned.
type Setting = (usize, usize);

/// The tiles of all the positions that the search for one detour may hold.
const DETOUR_TILES: usize = 1 << 20;

/// Up to `most` solutions, the shortest first. `best` is proven shortest.
pub(super) fn solutions(
    garden: &Garden,
    best: &[Turn],
    most: usize,
    meter: &mut Meter,
) -> Solutions<Turn> {
    let mut found = Solutions::at_least(best);
    let field = Field::of(garden);
    let par = (garden.ground.goal == Goal::Trees).then_some(best.len() as u32);
    if garden.ground.is_special {
        return among_special_pieces(garden, best, par, most, meter);
    }
    let mut search = SolutionSearch { garden, field: &field, part: Field::of(garden), par };
    found.complete = search.list(&mut found.lines, most, meter) == Some(true);
    found.lines.sort_by_key(Vec::len);
    found
}

fn among_special_pieces(
    garden: &Garden,
    best: &[Turn],
    par: Option<u32>,
    most: usize,
    meter: &mut Meter,
) -> Solutions<Turn> {
    let mut found = Solutions::at_least(best);
    let mut known = garden.clone();
    best.iter().for_each(|turn| _ = known.play(turn));
    // Some won boards cannot be reached, so more are asked for than are wanted.
    let (ends, is_whole) =
        solver::special::end_boards(garden, par.map_or(u32::MAX, |par| par + 1), 8 * most, meter);
    found.complete = is_whole;
    for end in ends.into_iter().filter(|end| *end != known.tiles) {
        if found.lines.len() >= most {
            break;
        }
        match way_to(garden, garden.turns_to(&end), &end, meter) {
            Verdict::Win { moves, .. } => found.lines.push(moves),
            verdict => found.complete &= verdict == Verdict::Loss,
        }
    }
    found.complete &= found.lines.len() < most;
    found.lines.sort_by_key(Vec::len);
    found
}

/// For each tile, the ways of [`Bound`] that a plan of `par` moves may use.
fn usable_ways(field: &Field, par: u32, meter: &mut Meter) -> Option<Vec<u16>> {
    let (mut choices, mut bound) = (Choices::all(field), Bound::new(field));
    let share = &mut BudgetShare::of(meter, u64::MAX);
    for _ in 0..3 {
        let floor = bound.raise(&choices, par + 1, share)?;
        bound.narrow(&mut choices, par + 1 - floor, share);
    }
    Some(choices.ways)
}

struct SolutionSearch<'a> {
    garden: &'a Garden,
    field: &'a Field,
    /// The field with some tiles fixed.
    part: Field,
    /// The length of every solution, unless any length counts.
    par: Option<u32>,
}

impl SolutionSearch<'_> {
    /// Adds to the one line in `lines`. `Some(true)` if there are then no others.
    fn list(&mut self, lines: &mut Vec<Vec<Turn>>, most: usize, meter: &mut Meter) -> Option<bool> {
        let usable = match self.par {
            Some(par) => usable_ways(self.field, par, meter)?,
            None => vec![u16::MAX; self.field.len()],
        };
        let mut is_whole = true;
        let mut open = vec![(Vec::new(), self.settings_of(&lines[0]))];
        while let Some((mut fixed, free)) = open.pop() {
            for (tile, quarters) in free {
                // A tile that is turned at par carries water, so it has a usable way.
                let is_possible =
                    |&other: &usize| other == 0 || usable[tile] >> (4 * other) & 15 != 0;
                let others =
                    (0..self.field.pieces[tile].orientations()).filter(|&it| it != quarters);
                for other in others.filter(is_possible) {
                    fixed.push((tile, other));
                    if let Some(rest) = self.completion(&fixed, meter)? {
                        let end = self.tiles(fixed.iter().chain(&rest));
                        match way_to(self.garden, self.line(end.clone()), &end, meter) {
                            Verdict::Win { moves, .. } => lines.push(moves),
                            verdict => is_whole &= verdict == Verdict::Loss,
                        }
                        open.push((fixed.clone(), rest));
                    }
                    if lines.len() >= most {
                        return None;
                    }
                    fixed.pop();
                }
                fixed.push((tile, quarters));
            }
        }
        Some(is_whole)
    }

    /// How `line` leaves each unfixed tile at which another solution could differ first.
    fn settings_of(&self, line: &[Turn]) -> Vec<Setting> {
        let mut quarters = vec![0; self.field.len()];
        for turn in line {
            quarters[turn.cell.index(self.field.width)] += if turn.clockwise { 1 } else { 3 };
        }
        let shapes = |tile: usize| self.part.pieces[tile].orientations();
        let free = (0..self.field.len()).filter(|&tile| shapes(tile) > 1);
        let settings = free.map(|tile| (tile, quarters[tile] % shapes(tile)));
        settings.filter(|&(_, quarters)| quarters != 0 || self.par.is_none()).collect()
    }

    /// The other tiles' settings in a solution with the `fixed` ones, if there is one. `None` if
    /// the budget ran out.
    fn completion(&mut self, fixed: &[Setting], meter: &mut Meter) -> Option<Option<Vec<Setting>>> {
        let spent: u32 = fixed.iter().map(|&(_, quarters)| u32::from(TURNS[quarters])).sum();
        if self.par.is_some_and(|par| spent > par) {
            return Some(None);
        }
        meter.charge(self.field.len() as u64).then_some(())?;
        self.part.pieces.clone_from(&self.field.pieces);
        for &(tile, quarters) in fixed {
            self.part.pieces[tile] = Piece(self.field.pieces[tile].shape(quarters) | 16);
        }
        let Some(left) = self.par.map(|par| par - spent) else {
            return match solver::any_line(&self.part, meter) {
                Verdict::Win { moves, .. } => Some(Some(self.settings_of(&moves))),
                Verdict::Loss => Some(None),
                Verdict::Unknown => None,
            };
        };
        // This plan turns nothing. It is there only as the number of moves to beat.
        let to_beat = Best(Some(Plan { sides: vec![0; self.field.len()], turns: left + 1 }));
        let verdict = solver::improve(self.garden, &self.part, to_beat, u64::MAX, meter);
        let Verdict::Win { moves, shortest: true } = verdict else { return None };
        let rest = self.settings_of(&moves);
        let is_won = !rest.is_empty()
            || left == 0 && wins(self.garden, &self.line(self.tiles(fixed.iter())));
        Some(is_won.then_some(rest))
    }

    fn tiles<'s>(&self, settings: impl Iterator<Item = &'s Setting>) -> Vec<Tile> {
        let mut tiles = self.garden.tiles.clone();
        settings.for_each(|&(tile, quarters)| tiles[tile] = tiles[tile].turned(quarters as u8));
        tiles
    }

    /// The moves that make `tiles`, outwards from the sources.
    fn line(&self, tiles: Vec<Tile>) -> Vec<Turn> {
        self.field.line(&Plan { sides: tiles.into_iter().map(|tile| tile.0).collect(), turns: 0 })
    }
}

fn wins(start: &Garden, line: &[Turn]) -> bool {
    let mut garden = start.clone();
    line.iter().all(|turn| garden.play(turn).is_ok()) && garden.status() == Status::Won
}

/// A line to `end`: the `direct` one if it can be played. The game ends at the first win, so a
/// board to which every way leads through another win is no solution.
fn way_to(start: &Garden, direct: Vec<Turn>, end: &[Tile], meter: &mut Meter) -> Verdict<Turn> {
    if wins(start, &direct) {
        return Verdict::Win { moves: direct, shortest: false };
    }
    detour(start, end, meter)
}

/// A depth-first search for a line from `start` to `end` that wins nowhere else.
fn detour(start: &Garden, end: &[Tile], meter: &mut Meter) -> Verdict<Turn> {
    let nearest_last = |garden: Garden| {
        let mut turns = garden.legal_moves();
        turns.sort_by_key(|turn| {
            let (tile, wanted) = (garden.tile(turn.cell), end[turn.cell.index(garden.size().0)]);
            (tile != wanted, tile.turned(if turn.clockwise { 1 } else { 3 }) == wanted)
        });
        (garden, turns)
    };
    let key = |garden: &Garden| garden.tiles.iter().map(|tile| tile.0).collect::<Vec<u8>>();
    let mut seen = HashSet::from([key(start)]);
    let (mut path, mut moves) = (vec![nearest_last(start.clone())], Vec::new());
    while let Some((garden, turns)) = path.last_mut() {
        if !meter.spend(end.len() as u64) || seen.len() * end.len() > DETOUR_TILES {
            return Verdict::Unknown;
        }
        let Some(turn) = turns.pop() else {
            path.pop();
            moves.pop();
            continue;
        };
        let mut next = garden.clone();
        if next.play(&turn).is_ok() && seen.insert(key(&next)) {
            moves.push(turn);
            if next.tiles == end {
                return Verdict::Win { moves, shortest: false };
            }
            // A won position has no moves, so the search turns back there.
            path.push(nearest_last(next));
        }
    }
    Verdict::Loss
}
