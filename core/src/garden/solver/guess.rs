//! Backtracking over the tiles that deduction leaves open.

use super::deduce::Deduction;
use super::field::{Best, BudgetShare, Field};

/// Work that the best case of one region may take, for each of its tiles.
const WORK_PER_TILE: u64 = 2_000;

/// Looks for the cheapest plan in which every channel end meets another. True if the search was
/// complete.
pub(crate) fn search(field: &Field, best: &mut Best, share: &mut BudgetShare) -> bool {
    let Some(mut deduction) = Deduction::start(field) else { return true };
    if !deduction.settle(share) {
        return true;
    }
    let regions = deduction.regions();
    let mut favourite: Vec<u8> = (0..field.len()).map(|tile| deduction.channels(tile)).collect();
    if regions.is_empty() {
        best.offer(field, &favourite);
        return true;
    }
    // Regions touch each other only through loops, so their separate bests nearly always combine.
    let mut floors = Vec::new();
    for region in &regions {
        let mut alone = Backtrack::new(&deduction, &[(region, 0)], u32::MAX);
        let mut part = share.part(WORK_PER_TILE * region.len() as u64);
        let complete = alone.run(&mut deduction, &mut favourite, &mut part);
        if complete && !alone.found {
            return true;
        }
        floors.push((region.as_slice(), if complete { alone.to_beat } else { 0 }));
    }
    let decided = (0..field.len()).filter(|&tile| deduction.open_sides(tile) == 0);
    let spent: u32 = decided.map(|tile| turns(field, tile, favourite[tile])).sum();
    let mut whole = Backtrack::new(&deduction, &floors, best.turns().saturating_sub(spent));
    let complete = whole.run(&mut deduction, &mut favourite, share);
    if whole.found {
        best.offer(field, &favourite);
    }
    complete
}

fn turns(field: &Field, tile: usize, shape: u8) -> u32 {
    field.pieces[tile].fit(shape).turns.into()
}

/// A shape to try.
struct Guess {
    place: usize,
    shape: u8,
    mark: usize,
    /// Moves for the tiles before `place`.
    spent: u32,
    /// The fewest moves that any completion can take.
    floor: u32,
}

struct Backtrack {
    /// Each tile to decide, with the fewest moves that it and those after it can take.
    order: Vec<(usize, u32)>,
    to_beat: u32,
    found: bool,
}

impl Backtrack {
    /// A search of `regions`, each given with a number of moves that it cannot do without.
    fn new(deduction: &Deduction, regions: &[(&[usize], u32)], to_beat: u32) -> Self {
        let (mut order, mut rest) = (Vec::new(), 0);
        for &(region, floor) in regions.iter().rev() {
            let later = rest;
            for &tile in region.iter().rev() {
                let costs = deduction.shapes(tile).map(|shape| turns(deduction.field, tile, shape));
                rest += costs.min().unwrap_or(0);
                if region.first() == Some(&tile) {
                    rest = rest.max(later + floor);
                }
                order.push((tile, rest));
            }
        }
        order.reverse();
        Self { order, to_beat, found: false }
    }

    /// Tries `favourite` shapes first, and leaves the best found there. True if complete.
    fn run(
        &mut self,
        deduction: &mut Deduction,
        favourite: &mut [u8],
        share: &mut BudgetShare,
    ) -> bool {
        let start = deduction.mark();
        let mut guesses = Vec::new();
        self.advance(deduction, favourite, (0, 0, 0), &mut guesses);
        while deduction.pay(share)
            && let Some(Guess { place, shape, mark, spent, floor }) = guesses.pop()
        {
            deduction.rewind(mark);
            if floor < self.to_beat && deduction.assume_shape(self.order[place].0, shape) {
                self.advance(deduction, favourite, (place, spent, floor), &mut guesses);
            }
        }
        deduction.rewind(start);
        guesses.is_empty()
    }

    /// Passes over decided tiles, and lists the guesses for the first open one.
    fn advance(
        &mut self,
        deduction: &Deduction,
        favourite: &mut [u8],
        (first, mut spent, mut floor): (usize, u32, u32),
        guesses: &mut Vec<Guess>,
    ) {
        let field = deduction.field;
        for (place, &(tile, rest)) in self.order.iter().enumerate().skip(first) {
            floor = floor.max(spent + rest);
            if floor >= self.to_beat {
                return;
            }
            if deduction.open_sides(tile) != 0 {
                let (mark, listed) = (deduction.mark(), guesses.len());
                guesses.extend(deduction.shapes(tile).map(|shape| Guess {
                    place,
                    shape,
                    mark,
                    spent,
                    floor,
                }));
                guesses[listed..].sort_by_key(|guess| {
                    (guess.shape == favourite[tile], 2 - turns(field, tile, guess.shape))
                });
                return;
            }
            spent += turns(field, tile, deduction.channels(tile));
        }
        if spent < self.to_beat {
            (self.to_beat, self.found) = (spent, true);
            self.order.iter().for_each(|&(tile, _)| favourite[tile] = deduction.channels(tile));
        }
    }
}
