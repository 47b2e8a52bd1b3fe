//! Deduction as a person does it: the plainest rule first, remembering why each fact is so.
//!
//! It needs the goal `all` and no spare channel ends. Then every end meets another, and there is
//! no loop. The solver's own deduction is faster, but keeps neither reasons nor this order.

use serde::{Deserialize, Serialize};

use crate::Side;
use crate::garden::solver::field::{Field, bits};

/// How a fact about one side of a tile is known. Plainer rules sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rule {
    /// The edge, a fence or a tile with no channel is there.
    Border,
    /// The neighbour there has a channel to this side, or has none, whichever way it can face.
    Neighbour,
    /// A channel there would close some tiles off from the rest.
    ClosedOff,
    /// A channel there would make a loop, or join two sources.
    Loop,
}

/// What is known of one side of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    /// The side.
    pub side: Side,
    /// Whether it must have a channel, or else must not.
    pub channel: bool,
    /// How that is known.
    pub rule: Rule,
}

/// The rounds of deduction that a person will follow from a supposition.
const SUPPOSED_ROUNDS: usize = 5;
/// Each supposition copies the notes, so a large board gets only this many.
const MOST_SUPPOSITIONS: usize = 200;

/// Why a tile cannot stay as it is.
pub(super) enum Deduction {
    /// These clues leave it one shape.
    Forced(usize, Vec<Clue>),
    /// If it stayed, the tile `stuck` could not agree with its neighbours.
    Contradiction { tile: usize, stuck: usize },
}

/// The first tile that faces the wrong way and is forced, with the fewest clues that force it.
/// Failing that, the one whose shape is soonest contradicted.
pub(super) fn easiest(field: &Field) -> Option<Deduction> {
    let mut notes = Notes::at_borders(field);
    let mut changed: Vec<usize> = (0..field.len()).collect();
    while !changed.is_empty() {
        let forced = changed.iter().filter_map(|&tile| Some((tile, notes.forcing_clues(tile)?)));
        let effort = |clues: &[Clue]| (clues.iter().map(|clue| clue.rule).max(), clues.len());
        if let Some((tile, clues)) = forced.min_by_key(|(_, clues)| effort(clues)) {
            return Some(Deduction::Forced(tile, clues));
        }
        changed = notes.next_round(&changed);
    }
    let open = (0..field.len()).filter(|&tile| notes.shapes(tile, 15).count() > 1);
    let refuted =
        open.take(MOST_SUPPOSITIONS).filter_map(|tile| Some((notes.clone().suppose(tile)?, tile)));
    refuted.min().map(|((_, stuck), tile)| Deduction::Contradiction { tile, stuck })
}

/// The clues so far, for each side of each tile.
#[derive(Clone)]
struct Notes<'a> {
    field: &'a Field,
    clues: Vec<[Option<Clue>; 4]>,
}

impl<'a> Notes<'a> {
    fn at_borders(field: &'a Field) -> Self {
        let clue = |tile: usize, side: Side| {
            let next = field.across(tile, side as usize);
            let is_shut = next.is_none_or(|next| field.pieces[next].channels() == 0);
            is_shut.then_some(Clue { side, channel: false, rule: Rule::Border })
        };
        let clues = (0..field.len()).map(|tile| Side::ALL.map(|side| clue(tile, side))).collect();
        Self { field, clues }
    }

    /// The shapes of `tile` that agree with its clues on `sides`.
    fn shapes(&self, tile: usize, sides: u8) -> impl Iterator<Item = u8> {
        let piece = self.field.pieces[tile];
        let shapes = (0..piece.orientations()).map(move |quarters| piece.shape(quarters));
        shapes.filter(move |shape| {
            let mut clues = bits(sides).filter_map(|side| self.clues[tile][side]);
            clues.all(|clue| (shape >> clue.side as u8 & 1 == 1) == clue.channel)
        })
    }

    /// The plainest clues that leave `tile` one shape, if that is not the shape that it has.
    fn forcing_clues(&self, tile: usize) -> Option<Vec<Clue>> {
        let forces = |sides: u8| self.shapes(tile, sides).count() == 1;
        if !forces(15) || self.shapes(tile, 15).next()? == self.field.pieces[tile].shape(0) {
            return None;
        }
        let clues_on = |sides: u8| bits(sides).filter_map(|side| self.clues[tile][side]);
        let effort =
            |&sides: &u8| (clues_on(sides).map(|clue| clue.rule).max(), sides.count_ones());
        let sides = (0..16).filter(|&sides| forces(sides)).min_by_key(effort)?;
        Some(clues_on(sides).collect())
    }

    /// Applies the plainest rule that teaches anything, and gives the tiles that learnt.
    fn next_round(&mut self, changed: &[usize]) -> Vec<usize> {
        let told = self.tell_neighbours(changed);
        if told.is_empty() { self.shut_forbidden() } else { told }
    }

    /// Supposes that `tile` stays as it is. Gives the round in which that fails, and where.
    fn suppose(mut self, tile: usize) -> Option<(usize, usize)> {
        let shape = self.field.pieces[tile].shape(0);
        if self.shapes(tile, 15).all(|other| other != shape) {
            return Some((0, tile));
        }
        let facts = self.field.beside(tile, 15).flat_map(|(side, next)| {
            let channel = shape >> side & 1 == 1;
            [(tile, side, channel, Rule::Neighbour), (next, side ^ 2, channel, Rule::Neighbour)]
        });
        let mut changed = self.learn(facts.collect());
        for round in 1..=SUPPOSED_ROUNDS {
            if let Some(&stuck) = changed.iter().find(|&&it| self.shapes(it, 15).next().is_none()) {
                return Some((round, stuck));
            }
            changed = self.next_round(&changed);
        }
        None
    }

    /// Tells each neighbour of `tiles` what all their shapes agree on. Gives those that learnt.
    fn tell_neighbours(&mut self, tiles: &[usize]) -> Vec<usize> {
        let mut news = Vec::new();
        for &tile in tiles {
            let always = self.shapes(tile, 15).fold(15, |all, shape| all & shape);
            let never = self.shapes(tile, 15).fold(15, |all, shape| all & !shape);
            for (side, next) in self.field.beside(tile, always ^ never) {
                // A fact that came from the neighbour must not go back to it as a reason.
                if self.clues[tile][side].is_none() {
                    news.push((next, side ^ 2, always >> side & 1 == 1, Rule::Neighbour));
                }
            }
        }
        self.learn(news)
    }

    /// Shuts each border where a channel would close tiles off or make a loop.
    fn shut_forbidden(&mut self) -> Vec<usize> {
        let field = self.field;
        let (group_of, groups) = self.groups();
        let channelled: usize = groups.iter().map(|group| group.tiles).sum();
        let mut news = Vec::new();
        for tile in (0..field.len()).filter(|&tile| field.pieces[tile].channels() > 0) {
            for (side, next) in field.beside(tile, 15) {
                if self.clues[tile][side].is_some() || self.clues[next][side ^ 2].is_some() {
                    continue;
                }
                let one = &groups[group_of[tile]];
                let other = &groups[group_of[next]];
                if group_of[tile] == group_of[next] {
                    news.push((tile, side, false, Rule::Loop));
                } else if one.loose_ends + other.loose_ends == 2
                    && one.tiles + other.tiles < channelled
                {
                    news.push((tile, side, false, Rule::ClosedOff));
                }
            }
        }
        self.learn(news)
    }

    /// The sets of tiles that known channels join, and each tile's set. The sources are one set.
    fn groups(&self) -> (Vec<usize>, Vec<Group>) {
        let field = self.field;
        let mut group_of = vec![usize::MAX; field.len()];
        let mut groups = Vec::new();
        let seeds = std::iter::once(field.sources.clone());
        for mut waiting in seeds.chain(field.thirsty.iter().map(|&tile| vec![tile])) {
            let mut group = Group { tiles: 0, loose_ends: 0 };
            while let Some(tile) = waiting.pop() {
                if group_of[tile] != usize::MAX || field.pieces[tile].channels() == 0 {
                    continue;
                }
                group_of[tile] = groups.len();
                group.tiles += 1;
                group.loose_ends += i64::from(field.pieces[tile].channels());
                for (side, next) in field.beside(tile, 15) {
                    let clues = [self.clues[tile][side], self.clues[next][side ^ 2]];
                    if clues.iter().flatten().any(|clue| clue.channel) {
                        group.loose_ends -= 1;
                        waiting.push(next);
                    }
                }
            }
            groups.push(group);
        }
        (group_of, groups)
    }

    /// Notes each fact that is new, and gives the tiles concerned.
    fn learn(&mut self, news: Vec<(usize, usize, bool, Rule)>) -> Vec<usize> {
        let mut changed = Vec::new();
        for (tile, side, channel, rule) in news {
            if self.clues[tile][side].is_none() {
                self.clues[tile][side] = Some(Clue { side: Side::ALL[side], channel, rule });
                changed.push(tile);
            }
        }
        changed.sort_unstable();
        changed.dedup();
        changed
    }
}

struct Group {
    tiles: usize,
    /// Channel ends that are not yet known to meet another.
    loose_ends: i64,
}
