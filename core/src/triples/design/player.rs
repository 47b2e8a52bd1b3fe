//! A simulated player, who knows the kinds only of tiles that show.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::image;
use crate::game::design::{Renaming, Symmetry};
use crate::random::{self, Random};
use crate::triples::solver::puzzle::{KINDS, Piece, Puzzle, Tray};
use crate::triples::{Move, Power, Triples};
use crate::{Cancel, Game, Status};

/// How the player fared without powers.
pub(super) struct Record {
    /// The share of games won.
    pub(super) win_rate: f32,
    /// Tiles by index, each with the share of games that were lost with it in the tray.
    pub(super) stranded: Vec<(usize, f32)>,
}

/// Plays the puzzle many times. The record is the same however the puzzle is turned, mirrored,
/// recoloured or listed. `None` if cancelled.
pub(super) fn play(puzzle: &Puzzle, cancel: &Cancel) -> Option<Record> {
    let puzzle = &standard_form(puzzle);
    let count = puzzle.pieces.len();
    let games = (20_000 / count.max(1)).clamp(8, 100);
    let (stacking, random) = (Stacking::new(puzzle), &mut random::seeded(0));
    // Where the player starts to read a layer sways some deals a lot, so each corner gets its turn.
    let habits = Symmetry::ALL.map(|symmetry| reading_places(puzzle, symmetry));
    let start = Playout::new(puzzle, &stacking, &habits[0]);
    let mut wins = 0;
    let mut losses = vec![0_u32; count];
    for places in habits.iter().cycle().take(games) {
        if cancel.is_cancelled() {
            return None;
        }
        let mut playout = Playout { places, ..start.clone() };
        wins += usize::from(playout.play_out(random));
        for piece in playout.tray {
            losses[piece] += 1;
        }
    }
    let shares = puzzle.pieces.iter().zip(losses).filter(|&(_, losses)| losses > 0);
    Some(Record {
        win_rate: wins as f32 / games as f32,
        stranded: shares.map(|(piece, lost)| (piece.index, lost as f32 / games as f32)).collect(),
    })
}

/// How a simulated player chooses. Neither knows the kind of a tile that does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Digs for triples that are in sight, and otherwise takes the most promising tile.
    Careful,
    /// Takes a free tile of the kind that the tray holds most of.
    Greedy,
}

/// Whether a simulated player wins `start`. With one slot left and no triple in sight they set
/// tiles aside; the next time they take their last tile back and shuffle.
pub fn wins_with_powers(start: &Triples, style: Style, seed: u64) -> bool {
    let (mut game, random) = (start.clone(), &mut random::seeded(seed));
    for powers in [&[Power::Aside][..], &[Power::Back, Power::Shuffle], &[]] {
        let puzzle = &Puzzle::of_position(&game);
        let symmetry = Symmetry::ALL[random.random_range(0..Symmetry::ALL.len())];
        let (stacking, places) = (Stacking::new(puzzle), reading_places(puzzle, symmetry));
        let mut playout = Playout::new(puzzle, &stacking, &places);
        while game.status() == Status::Playing {
            let pieces = match style {
                Style::Careful => playout.choose(random),
                Style::Greedy => playout.greediest(random).into_iter().collect(),
            };
            let makes_three = |&piece: &usize| playout.counts.held[playout.kind(piece)] == 2;
            let would_lose =
                playout.filled() == puzzle.room && !pieces.first().is_some_and(makes_three);
            if pieces.is_empty() || would_lose && !powers.is_empty() {
                break;
            }
            for piece in pieces {
                playout.take(piece);
                _ = game.play(&Move::Take(puzzle.pieces[piece].index));
            }
        }
        for &power in powers {
            // A power that cannot be used is passed over.
            _ = game.play(&game.settle(Move::Use(power), random.random()));
        }
    }
    game.status() == Status::Won
}

/// The one of the puzzle's eight images that sorts first, with its kinds numbered as they are met.
fn standard_form(puzzle: &Puzzle) -> Puzzle {
    let form = |symmetry| {
        let mut kinds = Renaming::default();
        let tiles = image(puzzle.pieces.iter().map(|piece| piece.tile), symmetry, &mut kinds);
        let pieces = tiles.into_iter().map(|(at, tile)| Piece { tile, ..puzzle.pieces[at] });
        let mut held = [0; KINDS];
        for (kind, &count) in (0..).zip(&puzzle.held).filter(|&(_, &count)| count > 0) {
            held[usize::from(kinds.name(kind))] = count;
        }
        let orders = puzzle.orders.iter().map(|&kind| kinds.name(kind)).collect();
        Puzzle { pieces: pieces.collect(), held, room: puzzle.room, orders }
    };
    let order = |form: &Puzzle| -> Vec<_> {
        form.pieces
            .iter()
            .map(|piece| (piece.tile.y, piece.tile.x, piece.tile.kind, piece.ice))
            .collect()
    };
    Symmetry::ALL.into_iter().map(form).min_by_key(order).unwrap_or_else(|| puzzle.clone())
}

/// For each piece, its place when the heap is read through `symmetry`, from the top layer down.
fn reading_places(puzzle: &Puzzle, symmetry: Symmetry) -> Vec<usize> {
    let tiles = puzzle.pieces.iter().map(|piece| piece.tile);
    let mut places = vec![0; puzzle.pieces.len()];
    for (place, (piece, _)) in image(tiles, symmetry, &mut Renaming::default()).iter().enumerate() {
        places[*piece] = place;
    }
    places
}

/// Which pieces lie on which.
struct Stacking {
    above: Vec<Vec<u16>>,
    /// Each piece beneath, with a bit for each quarter of its face that is hidden.
    beneath: Vec<Vec<(u16, u8)>>,
}

impl Stacking {
    fn new(puzzle: &Puzzle) -> Self {
        let pieces = &puzzle.pieces;
        let above = puzzle.above();
        let mut beneath = vec![Vec::new(); pieces.len()];
        for (lower, uppers) in above.iter().enumerate() {
            for upper in uppers.iter().map(|&upper| usize::from(upper)) {
                let hidden = pieces[upper].tile.hidden_quarters(&pieces[lower].tile);
                beneath[upper].push((lower as u16, hidden));
            }
        }
        Self { above, beneath }
    }
}

/// One game in progress.
#[derive(Clone)]
struct Playout<'a> {
    puzzle: &'a Puzzle,
    stacking: &'a Stacking,
    /// The order in which the player's eye comes to the pieces.
    places: &'a [usize],
    counts: Tray,
    /// The pieces taken that are not yet cleared.
    tray: Vec<usize>,
    taken: Vec<bool>,
    covers: Vec<u16>,
    /// For each quarter of each face, the pieces that hide it.
    hiders: Vec<[u16; 4]>,
    /// By kind, the pieces left of which a quarter shows. The player looks at no others.
    showing: [Vec<usize>; KINDS],
}

impl<'a> Playout<'a> {
    fn new(puzzle: &'a Puzzle, stacking: &'a Stacking, places: &'a [usize]) -> Self {
        let count = puzzle.pieces.len();
        let mut playout = Self {
            puzzle,
            stacking,
            places,
            counts: puzzle.tray(),
            tray: Vec::new(),
            taken: vec![false; count],
            covers: stacking.above.iter().map(|uppers| uppers.len() as u16).collect(),
            hiders: vec![[0; 4]; count],
            showing: Default::default(),
        };
        for &(lower, hidden) in stacking.beneath.iter().flatten() {
            for (quarter, hiders) in playout.hiders[usize::from(lower)].iter_mut().enumerate() {
                *hiders += u16::from(hidden >> quarter & 1);
            }
        }
        for piece in 0..count {
            if playout.shows(piece) {
                playout.showing[playout.kind(piece)].push(piece);
            }
        }
        playout
    }

    fn kind(&self, piece: usize) -> usize {
        self.puzzle.pieces[piece].tile.kind.into()
    }

    fn shows(&self, piece: usize) -> bool {
        self.hiders[piece].contains(&0)
    }

    fn filled(&self) -> usize {
        self.counts.filled()
    }

    fn free(&self) -> impl Iterator<Item = usize> {
        self.showing.iter().flatten().copied().filter(|&piece| self.is_free(piece))
    }

    fn is_thawed(&self, piece: usize) -> bool {
        self.puzzle.pieces[piece].ice <= self.counts.cleared
    }

    fn is_free(&self, piece: usize) -> bool {
        self.covers[piece] == 0 && self.is_thawed(piece)
    }

    fn may_clear(&self, kind: usize) -> bool {
        self.counts.may_clear(kind, &self.puzzle.orders)
    }

    fn play_out(&mut self, random: &mut Random) -> bool {
        while self.filled() <= self.puzzle.room {
            let pieces = self.choose(random);
            if pieces.is_empty() {
                return !self.taken.contains(&false);
            }
            pieces.into_iter().for_each(|piece| self.take(piece));
        }
        false
    }

    /// The pieces to take next, which are none only if none is free.
    fn choose(&self, random: &mut Random) -> Vec<usize> {
        // People take care only once the tray starts to fill.
        let is_hasty = self.filled() + 3 <= self.puzzle.room && random.random_ratio(1, 4);
        if is_hasty && let Some(&piece) = self.free().collect::<Vec<_>>().choose(random) {
            return vec![piece];
        }
        self.best_plan(random).unwrap_or_else(|| self.best_guess(random).into_iter().collect())
    }

    fn greediest(&self, random: &mut Random) -> Option<usize> {
        self.free()
            .max_by_key(|&piece| (self.counts.held[self.kind(piece)], random.random::<u16>()))
    }

    fn take(&mut self, piece: usize) {
        let kind = self.kind(piece);
        self.tray.push(piece);
        if self.counts.add(kind, &self.puzzle.orders) {
            // Of each kind, the last pieces taken are those that stay.
            let (pieces, mut staying) = (&self.puzzle.pieces, self.counts.held);
            self.tray.reverse();
            self.tray.retain(|&other| {
                let left = &mut staying[usize::from(pieces[other].tile.kind)];
                std::mem::replace(left, left.saturating_sub(1)) > 0
            });
            self.tray.reverse();
        }
        self.taken[piece] = true;
        self.showing[kind].retain(|&other| other != piece);
        for &(lower, hidden) in &self.stacking.beneath[piece] {
            let lower = usize::from(lower);
            let showed = self.shows(lower);
            self.covers[lower] -= 1;
            for (quarter, hiders) in self.hiders[lower].iter_mut().enumerate() {
                *hiders -= u16::from(hidden >> quarter & 1);
            }
            if !showed && self.shows(lower) {
                self.showing[self.kind(lower)].push(lower);
            }
        }
    }

    /// The pieces that lie on `piece`, if they are few and all free.
    fn lid(&self, piece: usize) -> Option<impl Iterator<Item = usize>> {
        let uppers = self.stacking.above[piece].iter().map(|&upper| usize::from(upper));
        let lid = uppers.filter(|&upper| !self.taken[upper]);
        let is_light = self.covers[piece] <= 2
            && self.is_thawed(piece)
            && lid.clone().all(|upper| self.is_free(upper));
        is_light.then_some(lid)
    }

    /// The pieces to take for the triple in sight that leaves the least in the tray.
    fn best_plan(&self, random: &mut Random) -> Option<Vec<usize>> {
        let spare = self.puzzle.room - self.filled();
        let mut best: Option<(u32, Vec<usize>)> = None;
        let (mut choices, mut plan) = (Vec::new(), Vec::new());
        for (kind, showing) in
            self.showing.iter().enumerate().filter(|(kind, _)| self.may_clear(*kind))
        {
            let wanted = 3 - usize::from(self.counts.held[kind]);
            if showing.len() < wanted || wanted > spare + 1 {
                continue;
            }
            // Higher pieces come first, give or take: people clear a heap from the top.
            choices.clear();
            for &piece in showing.iter().filter(|&&piece| self.lid(piece).is_some()) {
                let place = self.places[piece] + random.random_range(0..16);
                choices.push((self.covers[piece], place, piece));
            }
            if choices.len() < wanted {
                continue;
            }
            choices.sort_unstable();
            plan.clear();
            for &(_, _, piece) in &choices[..wanted] {
                for needed in self.lid(piece).into_iter().flatten().chain([piece]) {
                    if !plan.contains(&needed) {
                        plan.push(needed);
                    }
                }
            }
            let cost = 100 * (plan.len() - wanted) as u32 + 50 * wanted as u32;
            let cost = cost + random.random_range(0..80);
            if plan.len() <= spare + 1 && best.as_ref().is_none_or(|(least, _)| cost < *least) {
                best = Some((cost, plan.clone()));
            }
        }
        best.map(|(_, plan)| plan)
    }

    /// With no triple in sight: a free piece that makes a pair, has partners or uncovers others.
    fn best_guess(&self, random: &mut Random) -> Option<usize> {
        let promise = |piece: usize| {
            let is_ordered = self.puzzle.orders.get(self.counts.cleared as usize)
                == Some(&(self.kind(piece) as u8));
            2 * usize::from(self.counts.held[self.kind(piece)].min(2)) + 6 * usize::from(is_ordered)
        };
        let mut appeal = |piece: usize| {
            let partners = self.showing[self.kind(piece)].len().min(3);
            let beneath = self.stacking.beneath[piece].iter().map(|&(lower, _)| usize::from(lower));
            let freed = beneath.filter(|&lower| self.covers[lower] == 1);
            let freed: usize =
                freed.map(|lower| 2 + if self.shows(lower) { promise(lower) } else { 0 }).sum();
            2 * promise(piece) + partners + freed + random.random_range(0..4)
        };
        self.free().max_by_key(|&piece| (appeal(piece), self.places[piece]))
    }
}
