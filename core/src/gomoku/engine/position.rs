//! A position that knows every point's threats, and keeps them current move by move.

use super::run::Run;
use super::shapes::{SIGHT, Shapes};
use super::spots::{PASS, SPOTS, STEPS, Spot, Spots, point_of, spot_of};
use super::threat::{TAKEN, THREATS, Threat};
use crate::gomoku::stones::Stones;
use crate::gomoku::{Gomoku, Point, Rule, Stone, renju};

const TAKEN_FOR_BOTH: u32 = TAKEN | TAKEN << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
struct Site {
    keys: [u32; 4],
    rows: [u16; 4],
    /// Black's four runs in the low half and White's in the high half.
    runs: u32,
    threats: [Threat; 2],
}

#[derive(Clone)]
pub struct Position {
    shapes: &'static Shapes,
    sites: Box<[Site; SPOTS]>,
    /// By side and threat. Those of `Little` mean nothing.
    sets: [[Spots; THREATS]; 2],
    counts: [[i16; THREATS]; 2],
    /// A plain copy for the rules' own test of forbidden moves, kept only under Renju.
    renju: Option<Stones>,
    pub centre: Spot,
    pub empty: Spots,
    pub empties: usize,
    pub mover: Stone,
    pub hash: u64,
    /// The moves since the position was set up.
    pub moves: Vec<Spot>,
    /// The points near the stones that were set up.
    pub near_start: Spots,
}

/// SplitMix64's finaliser, in place of a table of random keys.
#[inline]
fn scramble(seed: u64) -> u64 {
    let mixed = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

#[inline]
pub fn stone_hash(spot: Spot, stone: Stone) -> u64 {
    scramble((2 * spot + stone as usize) as u64)
}

const WHITE_TO_MOVE: u64 = 0x5851_f42d_4c95_7f2d;

impl Position {
    pub fn of(game: &Gomoku) -> Self {
        let shapes = Shapes::of(game.rule());
        let off_board = Site {
            keys: [shapes.empty_key(shapes.reach, shapes.reach); 4],
            rows: [0; 4],
            runs: TAKEN_FOR_BOTH,
            threats: [Threat::Little; 2],
        };
        let variant = u64::from(game.size()) << 32 | (game.rule() as u64) << 48;
        let mut position = Self {
            shapes,
            sites: Box::new([off_board; SPOTS]),
            sets: Default::default(),
            counts: Default::default(),
            renju: (game.rule() == Rule::Renju).then(|| Stones::empty(game.size())),
            centre: spot_of(Point { column: game.size() / 2, row: (game.size() - 1) / 2 }),
            empty: game.stones.points().map(spot_of).collect(),
            empties: usize::from(game.size()).pow(2),
            mover: game.to_move(),
            hash: scramble(variant) ^ (WHITE_TO_MOVE * game.to_move() as u64),
            moves: Vec::new(),
            near_start: Spots::default(),
        };
        position.lay_out();
        for point in game.stones.points() {
            if let Some(stone) = game.stone(point) {
                position.change::<true>(spot_of(point), stone);
                position.near_start = position.near_start | Spots::near(spot_of(point));
            }
        }
        position
    }

    fn lay_out(&mut self) {
        let (board, shapes) = (self.empty, self.shapes);
        for spot in board {
            let room = |step: isize| {
                let on_board = |&far: &isize| board.contains(spot.wrapping_add_signed(far * step));
                (1..=shapes.reach as isize).take_while(on_board).count()
            };
            let keys = STEPS.map(|step| shapes.empty_key(room(-(step as isize)), room(step as _)));
            let rows = keys.map(|key| shapes.by_key[key as usize].row);
            self.sites[spot] = Site { keys, rows, runs: 0, threats: [Threat::Little; 2] };
        }
    }

    #[inline]
    pub fn hash_after(&self, spot: Spot) -> u64 {
        self.hash ^ stone_hash(spot, self.mover) ^ WHITE_TO_MOVE
    }

    /// Plays on an empty `spot`, or passes.
    #[inline]
    pub fn play(&mut self, spot: Spot) {
        if spot != PASS {
            self.change::<true>(spot, self.mover);
        }
        self.moves.push(spot);
        self.turn();
    }

    #[inline]
    pub fn undo(&mut self) {
        let Some(spot) = self.moves.pop() else { return };
        self.turn();
        if spot != PASS {
            self.change::<false>(spot, self.mover);
        }
    }

    #[inline]
    fn turn(&mut self) {
        self.mover = self.mover.other();
        self.hash ^= WHITE_TO_MOVE;
    }

    fn change<const ADD: bool>(&mut self, spot: Spot, stone: Stone) {
        self.hash ^= stone_hash(spot, stone);
        self.empty.toggle(spot);
        self.empties = if ADD { self.empties - 1 } else { self.empties + 1 };
        if let Some(stones) = &mut self.renju {
            stones.set(point_of(spot), ADD.then_some(stone));
        }
        self.sites[spot].runs ^= TAKEN_FOR_BOTH;
        let digit = if ADD { stone as u32 + 1 } else { (stone as u32 + 1).wrapping_neg() };
        let mut changed = Changed { spots: [spot as u16; 64], count: 1 };
        if self.shapes.reach == SIGHT {
            changed.update_lines::<SIGHT>(&mut self.sites, self.shapes, spot, digit);
        } else {
            changed.update_lines::<{ SIGHT + 1 }>(&mut self.sites, self.shapes, spot, digit);
        }
        for spot in changed.spots[..changed.count].iter().map(|&spot| Spot::from(spot)) {
            let site = &mut self.sites[spot % SPOTS];
            let threats = [0, 1].map(|side| threat_in(self.shapes, site.runs, side));
            let old = std::mem::replace(&mut site.threats, threats);
            for side in 0..2 {
                for (threat, change) in [(old[side], -1), (threats[side], 1)] {
                    self.sets[side][threat as usize].toggle(spot);
                    self.counts[side][threat as usize] += change;
                }
            }
        }
    }

    /// The network's rows for the four lines through `spot`.
    #[inline]
    pub fn rows(&self, spot: Spot) -> [u16; 4] {
        self.sites[spot % SPOTS].rows
    }

    #[inline]
    pub fn runs(&self, spot: Spot, side: Stone) -> [Run; 4] {
        Run::unpack(self.sites[spot % SPOTS].runs >> (16 * side as u32))
    }

    #[inline]
    pub fn threat(&self, spot: Spot, side: Stone) -> Threat {
        self.sites[spot % SPOTS].threats[side as usize]
    }

    #[inline]
    pub fn count(&self, side: Stone, threat: Threat) -> i16 {
        self.counts[side as usize][threat as usize]
    }

    #[inline]
    pub fn has(&self, side: Stone, threat: Threat) -> bool {
        self.count(side, threat) > 0
    }

    #[inline]
    pub fn spots(&self, side: Stone, threat: Threat) -> Spots {
        self.sets[side as usize][threat as usize]
    }

    /// The move `back` moves before the last, or a pass if there was none.
    #[inline]
    pub fn recent(&self, back: usize) -> Spot {
        self.moves.iter().rev().nth(back).copied().unwrap_or(PASS)
    }

    #[inline]
    pub fn is_renju(&self) -> bool {
        self.renju.is_some()
    }

    /// Whether the mover may not play on the empty `spot`.
    #[inline]
    pub fn is_forbidden(&mut self, spot: Spot) -> bool {
        self.threat(spot, self.mover) == Threat::Suspect
            && self.renju.as_mut().is_some_and(|stones| renju::is_forbidden(stones, point_of(spot)))
    }

    /// The points at which the mover's stone would take the sting out of the opponent's on `target`.
    pub fn spoilers(&self, target: Spot) -> Spots {
        let (site, opponent) = (&self.sites[target], self.mover.other());
        let mut spoilers = Spots::default();
        spoilers.insert(target);
        for (line, run) in self.runs(target, opponent).into_iter().enumerate() {
            for distance in (1..=SIGHT).filter(|_| run >= Run::Four) {
                let spots = [target - distance * STEPS[line], target + distance * STEPS[line]];
                for (spot, unit) in
                    spots.into_iter().zip(Shapes::units(self.shapes.reach, distance))
                {
                    if self.empty.contains(spot) {
                        let key = site.keys[line] + unit * (self.mover as u32 + 1);
                        let runs =
                            with_line(site.runs, line, self.shapes.by_key[key as usize].runs);
                        if threat_in(self.shapes, runs, opponent as usize) != Threat::Unstoppable {
                            spoilers.insert(spot);
                        }
                    }
                }
            }
        }
        spoilers
    }
}

/// The spots whose threats a move has changed.
struct Changed {
    spots: [u16; 64],
    count: usize,
}

impl Changed {
    /// Stones and padding are updated like empty points: any branch here would cost more.
    #[inline(never)]
    fn update_lines<const REACH: usize>(
        &mut self,
        sites: &mut [Site; SPOTS],
        shapes: &Shapes,
        spot: Spot,
        digit: u32,
    ) {
        let (by_key, mut count) = (&shapes.by_key[..], self.count);
        let mut by = Shapes::units(REACH, 1).map(|unit| unit.wrapping_mul(digit));
        for distance in 1..REACH + 1 {
            for (line, step) in STEPS.into_iter().enumerate() {
                for (spot, by) in [(spot + distance * step, by[0]), (spot - distance * step, by[1])]
                {
                    let site = &mut sites[spot % SPOTS];
                    site.keys[line] = site.keys[line].wrapping_add(by);
                    let shape = by_key[site.keys[line] as usize];
                    site.rows[line] = shape.row;
                    site.runs = with_line(site.runs, line, shape.runs);
                    let differs = |side| threat_in(shapes, site.runs, side) != site.threats[side];
                    self.spots[count % 64] = spot as u16;
                    count += usize::from(differs(0) | differs(1));
                }
            }
            by = [by[0].wrapping_mul(3), by[1].wrapping_mul(3)];
        }
        self.count = count;
    }
}

#[inline(always)]
fn with_line(runs: u32, line: usize, line_runs: u32) -> u32 {
    runs & !(0x0007_0007 << (3 * line)) | line_runs << (3 * line)
}

#[inline(always)]
fn threat_in(shapes: &Shapes, runs: u32, side: usize) -> Threat {
    shapes.threats[side][(runs >> (16 * side)) as usize % (1 << 13)]
}
