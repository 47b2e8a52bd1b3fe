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

/// The sites on a stone's lines as they were before it, and the spots whose threats it changed.
#[derive(Clone)]
struct Overwritten {
    sites: [[Site; 8]; SIGHT + 1],
    counts: [[i16; THREATS]; 2],
    changes: [Change; 64],
    change_count: usize,
}

#[derive(Clone, Copy)]
struct Change {
    spot: u16,
    old: [Threat; 2],
    new: [Threat; 2],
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
    /// What each stone since the set-up has overwritten. Putting it back is quicker than working it out.
    overwritten: Vec<Overwritten>,
    stones_played: usize,
    pub rule: Rule,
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

/// What a move or a pass changes in a position's hash.
#[inline]
pub fn move_hash(spot: Spot, mover: Stone) -> u64 {
    if spot == PASS { WHITE_TO_MOVE } else { stone_hash(spot, mover) ^ WHITE_TO_MOVE }
}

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
            overwritten: Vec::new(),
            stones_played: 0,
            rule: game.rule(),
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
                position.put(spot_of(point), stone);
                position.stones_played = 0;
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
            let rows = keys.map(|key| shapes.by_key[key as usize].row());
            self.sites[spot] = Site { keys, rows, runs: 0, threats: [Threat::Little; 2] };
        }
    }

    #[inline]
    pub fn hash_after(&self, spot: Spot) -> u64 {
        self.hash ^ move_hash(spot, self.mover)
    }

    /// Plays on an empty `spot`, or passes.
    #[inline]
    pub fn play(&mut self, spot: Spot) {
        if spot != PASS {
            self.put(spot, self.mover);
        }
        self.moves.push(spot);
        self.turn();
    }

    #[inline]
    pub fn undo(&mut self) {
        let Some(spot) = self.moves.pop() else { return };
        self.turn();
        if spot != PASS {
            self.take_back(spot, self.mover);
        }
    }

    #[inline]
    fn turn(&mut self) {
        self.mover = self.mover.other();
        self.hash ^= WHITE_TO_MOVE;
    }

    fn put(&mut self, spot: Spot, stone: Stone) {
        self.hash ^= stone_hash(spot, stone);
        self.empty.toggle(spot);
        self.empties -= 1;
        if let Some(stones) = &mut self.renju {
            stones.set(point_of(spot), Some(stone));
        }
        if self.overwritten.len() == self.stones_played {
            self.grow();
        }
        let old = &mut self.overwritten[self.stones_played];
        self.stones_played += 1;
        old.counts = self.counts;
        self.sites[spot].runs ^= TAKEN_FOR_BOTH;
        let mut changed = if self.shapes.reach == SIGHT {
            update_lines::<SIGHT>(&mut self.sites, self.shapes, spot, stone, old)
        } else {
            update_lines::<{ SIGHT + 1 }>(&mut self.sites, self.shapes, spot, stone, old)
        };
        old.change_count = 0;
        while changed != 0 {
            let spot =
                spot.wrapping_add_signed(AROUND[changed.trailing_zeros() as usize % 64].into());
            changed &= changed - 1;
            let change = &mut old.changes[old.change_count % 64];
            old.change_count += 1;
            let site = &mut self.sites[spot % SPOTS];
            let new = [threat_in(self.shapes, site.runs, 0), threat_in(self.shapes, site.runs, 1)];
            *change =
                Change { spot: spot as u16, old: std::mem::replace(&mut site.threats, new), new };
            change.toggle(&mut self.sets);
            for (side, counts) in self.counts.iter_mut().enumerate() {
                counts[change.old[side] as usize] -= 1;
                counts[new[side] as usize] += 1;
            }
        }
    }

    #[cold]
    fn grow(&mut self) {
        let change = Change { spot: 0, old: [Threat::Little; 2], new: [Threat::Little; 2] };
        let (sites, counts) = ([[self.sites[PASS]; _]; _], self.counts);
        self.overwritten.push(Overwritten { sites, counts, changes: [change; _], change_count: 0 });
    }

    fn take_back(&mut self, spot: Spot, stone: Stone) {
        self.hash ^= stone_hash(spot, stone);
        self.empty.toggle(spot);
        self.empties += 1;
        if let Some(stones) = &mut self.renju {
            stones.set(point_of(spot), None);
        }
        self.stones_played -= 1;
        let old = &self.overwritten[self.stones_played];
        self.counts = old.counts;
        self.sites[spot].runs ^= TAKEN_FOR_BOTH;
        self.sites[spot].threats = old.changes[0].old;
        for (ring, distance) in old.sites[..self.shapes.reach].iter().zip(1..) {
            for (line, step) in STEPS.into_iter().enumerate() {
                self.sites[(spot + distance * step) % SPOTS] = ring[2 * line];
                self.sites[(spot - distance * step) % SPOTS] = ring[2 * line + 1];
            }
        }
        old.changes[..old.change_count].iter().for_each(|change| change.toggle(&mut self.sets));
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

    /// The empty points that can share a five or an overline with `spot` on one of its lines.
    pub fn neighbours(&self, spot: Spot, line: usize) -> Spots {
        let step = STEPS[line];
        let both_ways =
            (1..=self.shapes.reach).flat_map(|far| [spot - far * step, spot + far * step]);
        both_ways.filter(|&near| self.empty.contains(near)).collect()
    }

    /// The empty points on one line through `target` at which `stone` would change what `side`
    /// threatens there into something `wanted`.
    #[inline]
    pub fn changers(
        &self,
        target: Spot,
        line: usize,
        [stone, side]: [Stone; 2],
        wanted: impl Fn(Threat) -> bool,
    ) -> Spots {
        self.changing(target, line, stone, |runs| {
            wanted(threat_in(self.shapes, runs, side as usize))
        })
    }

    /// The empty points after whose stone `side` would make `least` or more on their line through `target`.
    pub fn helpers(&self, target: Spot, side: Stone, least: Run) -> Spots {
        (0..4).fold(Spots::default(), |all, line| {
            let is_enough = |runs: u32| Run::unpack(runs >> (16 * side as u32))[line] >= least;
            all | self.changing(target, line, side, is_enough)
        })
    }

    /// The empty points on one line through `target` at which `stone` would give it `wanted` runs.
    #[inline(always)]
    fn changing(
        &self,
        target: Spot,
        line: usize,
        stone: Stone,
        wanted: impl Fn(u32) -> bool,
    ) -> Spots {
        let (site, mut changers) = (&self.sites[target], Spots::default());
        for distance in 1..=self.shapes.reach {
            let spots = [target - distance * STEPS[line], target + distance * STEPS[line]];
            for (spot, unit) in spots.into_iter().zip(Shapes::units(self.shapes.reach, distance)) {
                if self.empty.contains(spot) {
                    let key = site.keys[line] + unit * (stone as u32 + 1);
                    let runs = with_line(site.runs, line, self.shapes.by_key[key as usize].runs());
                    if wanted(runs) {
                        changers.insert(spot);
                    }
                }
            }
        }
        changers
    }
}

impl Change {
    #[inline(always)]
    fn toggle(&self, sets: &mut [[Spots; THREATS]; 2]) {
        for (side, sets) in sets.iter_mut().enumerate() {
            sets[self.old[side] as usize].toggle(self.spot.into());
            sets[self.new[side] as usize].toggle(self.spot.into());
        }
    }
}

/// The steps to a stone's own spot, and then to those on its lines in the order of their update.
const AROUND: [i16; 64] = {
    let (mut steps, mut index) = ([0; 64], 0);
    while index < 8 * (SIGHT + 1) {
        let step = ((index / 8 + 1) * STEPS[index / 2 % 4]) as i16;
        steps[index + 1] = if index % 2 == 0 { step } else { -step };
        index += 1;
    }
    steps
};

/// Gives a bit for each spot [`AROUND`] the stone whose threats differ.
///
/// Stones and padding are updated like empty points: any branch here would cost more.
#[inline(never)]
fn update_lines<const REACH: usize>(
    sites: &mut [Site; SPOTS],
    shapes: &Shapes,
    spot: Spot,
    stone: Stone,
    old: &mut Overwritten,
) -> u64 {
    let (by_key, mut changed) = (&shapes.by_key[..], 1);
    let mut by = Shapes::units(REACH, 1).map(|unit| unit * (stone as u32 + 1));
    for (ring, distance) in old.sites[..REACH].iter_mut().zip(1..) {
        for (line, step) in STEPS.into_iter().enumerate() {
            for (way, spot) in
                [spot + distance * step, spot - distance * step].into_iter().enumerate()
            {
                let site = &mut sites[spot % SPOTS];
                ring[2 * line + way] = *site;
                site.keys[line] += by[way];
                let shape = by_key[site.keys[line] as usize];
                site.rows[line] = shape.row();
                site.runs = with_line(site.runs, line, shape.runs());
                let differs = |side| threat_in(shapes, site.runs, side) != site.threats[side];
                changed |=
                    u64::from(differs(0) | differs(1)) << (8 * distance - 7 + 2 * line + way);
            }
        }
        by = [by[0] * 3, by[1] * 3];
    }
    changed
}

#[inline(always)]
fn with_line(runs: u32, line: usize, line_runs: u32) -> u32 {
    runs & !(0x0007_0007 << (3 * line)) | line_runs << (3 * line)
}

#[inline(always)]
fn threat_in(shapes: &Shapes, runs: u32, side: usize) -> Threat {
    shapes.threats[side][(runs >> (16 * side)) as usize % (1 << 13)]
}
