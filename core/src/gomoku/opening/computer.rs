//! The computer's steps in an opening.
//!
//! Whoever places a stone before the other may swap wants an even position, and whoever chooses
//! takes the better side. Every chance here is Black's, and is the engine's opinion.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::offers::shape_after;
use super::{
    Alternative, MOST_DECLARED, OpeningRule, RIF_OFFERS, RuledGame, Stage, Step, TARAGUCHI_OFFERS,
};
use crate::gomoku::design::selfplay;
use crate::gomoku::{Board, Engine, Gomoku, Move, Point, Stone};
use crate::random::{Random, seeded};
use crate::{Budget, Fault, Game};

/// A chance this close to a half counts as even.
const EVEN: f32 = 0.04;
/// Candidates lie within this many lines of a stone.
const NEAR: u8 = 3;
/// The candidates that get a search, after a glance at them all.
const SHORTLIST: usize = 8;
const FIFTHS_SEARCHED: usize = 14;
const FOURTHS_SEARCHED: usize = 3;

/// A few moves from the empty `board` after which the engine thinks the chances even.
pub fn balanced_opening(board: &Board, seed: u64) -> Result<Vec<Move>, Fault> {
    let mut engine = Engine::new(1 << 20, 1);
    Ok(selfplay::opening(&mut engine, board, EVEN, &mut seeded(seed))?.1)
}

/// A legal and sensible step for the player whose turn it is, or `None` once the opening is over.
///
/// `budget` is for each position weighed, and a step weighs up to about fifty, or 200 for RIF's third stone.
pub fn opening_step(game: &RuledGame, budget: &Budget, seed: u64) -> Option<Step> {
    let random = seeded(seed ^ (game.moves().len() as u64) << 48);
    let mut chooser = Chooser { engine: Engine::new(1 << 20, 1), budget, random };
    let position = game.position();
    let place = |point| Step::Move(Move::Place(point));
    match game.stage() {
        Stage::Play => None,
        Stage::Place { .. } => chooser.placement(game).map(place),
        Stage::Choose { or } => Some(chooser.choice(game, or)),
        Stage::Declare => Some(Step::Declare(fairest_count(&chooser.fifths(position)).0)),
        Stage::Offer { .. } => {
            let ranked = chooser.fifths(position).into_iter().map(|(point, _)| point);
            let mut steps = ranked.chain(position.empty_points()).map(place);
            steps.find(|&step| game.check(step).is_ok())
        }
        Stage::Keep => {
            let weighed = chooser.weigh(position, game.offers(), budget);
            lowest(weighed, |chance| chance).map(place)
        }
    }
}

struct Chooser<'a> {
    engine: Engine,
    budget: &'a Budget,
    random: Random,
}

impl Chooser<'_> {
    fn chance(&mut self, position: &Gomoku, budget: &Budget) -> f32 {
        let thought = self.engine.think(position, budget, 1, |_| {});
        let chance = thought.lines.first().map_or(0.5, |line| line.chance);
        position.to_move().convert_chance(chance)
    }

    /// Each of `points` with the chance after a stone there.
    fn weigh(&mut self, position: &Gomoku, points: &[Point], budget: &Budget) -> Vec<(Point, f32)> {
        let weighed = |&point: &Point| (point, self.chance(&after(position, point), budget));
        points.iter().map(weighed).collect()
    }

    /// The `count` of `points` that cost least at a glance, each searched.
    fn shortlist(
        &mut self,
        position: &Gomoku,
        points: &[Point],
        count: usize,
        cost: fn(f32) -> f32,
    ) -> Vec<(Point, f32)> {
        let mut glanced = self.weigh(position, points, &Budget::of_nodes(0));
        glanced.sort_by(|one, other| cost(one.1).total_cmp(&cost(other.1)));
        let best: Vec<_> = glanced.into_iter().take(count).map(|(point, _)| point).collect();
        self.weigh(position, &best, self.budget)
    }

    /// Black's best fifth moves, best first, no two symmetrical.
    fn fifths(&mut self, position: &Gomoku) -> Vec<(Point, f32)> {
        let points = distinct(position, near_stones(position));
        let mut fifths = self.shortlist(position, &points, FIFTHS_SEARCHED, |chance| -chance);
        fifths.sort_by(|one, other| other.1.total_cmp(&one.1));
        fifths
    }

    fn placement(&mut self, game: &RuledGame) -> Option<Point> {
        let position = game.position();
        let stones = game.moves().len();
        let is_anywhere = game.rule() == OpeningRule::Swap2 || stones == 0;
        let mut points =
            if is_anywhere { position.empty_points().collect() } else { near_stones(position) };
        points.retain(|&point| game.check(Step::Move(Move::Place(point))).is_ok());
        points.shuffle(&mut self.random);
        match (game.rule(), stones) {
            // The next stone evens whatever these do, so they are free to vary the game.
            (OpeningRule::Swap2, 1 | 3) => {
                let near = near_stones(position);
                points.into_iter().find(|point| near.contains(point))
            }
            (OpeningRule::Swap2, 0) => {
                points.into_iter().find(|&point| is_off_centre(point, position.size()))
            }
            (_, 0 | 1) => points.first().copied(),
            (OpeningRule::Soosyrv8, 3) => {
                lowest(self.fourths(position, &points, |fifths| fairest_count(fifths).1), imbalance)
            }
            (OpeningRule::Rif, 3) => lowest(
                self.fourths(position, &points, |fifths| kept_of(fifths, RIF_OFFERS)),
                |it| it,
            ),
            // No later swap evens the game, so the opening must allow for Black's second-best fifth move.
            (OpeningRule::Rif, 2) => {
                let thirds = distinct(position, points).into_iter().take(SHORTLIST / 2);
                let weighed = thirds.map(|point| (point, self.rif_chance(&after(position, point))));
                lowest(weighed.collect(), imbalance)
            }
            // A weaker move would let Black offer fifth moves that all win.
            (OpeningRule::Taraguchi10, 3) => {
                lowest(self.shortlist(position, &points, SHORTLIST, |it| it), |it| it)
            }
            // Any but the most lopsided opening can be evened by the moves that follow.
            (OpeningRule::Soosyrv8 | OpeningRule::Taraguchi10, 2) => {
                points.truncate(SHORTLIST / 2);
                lowest(self.weigh(position, &points, self.budget), imbalance)
            }
            _ => lowest(self.shortlist(position, &points, 2 * SHORTLIST, imbalance), imbalance),
        }
    }

    /// White's strongest fourth moves, each with the chance that `kept` finds among its fifth moves.
    fn fourths(
        &mut self,
        position: &Gomoku,
        points: &[Point],
        kept: fn(&[(Point, f32)]) -> f32,
    ) -> Vec<(Point, f32)> {
        let points = distinct(position, points.to_vec());
        let mut fourths = self.shortlist(position, &points, SHORTLIST, |chance| chance);
        fourths.sort_by(|one, other| one.1.total_cmp(&other.1));
        let strongest = fourths.into_iter().take(FOURTHS_SEARCHED);
        strongest.map(|(point, _)| (point, kept(&self.fifths(&after(position, point))))).collect()
    }

    /// Black's chance under RIF after three stones.
    fn rif_chance(&mut self, position: &Gomoku) -> f32 {
        let fourths =
            self.fourths(position, &near_stones(position), |fifths| kept_of(fifths, RIF_OFFERS));
        fourths.into_iter().map(|fourth| fourth.1).fold(1.0, f32::min)
    }

    fn choice(&mut self, game: &RuledGame, alternative: Option<Alternative>) -> Step {
        let position = game.position();
        if alternative == Some(Alternative::OfferTen) {
            let tenth = kept_of(&self.fifths(position), TARAGUCHI_OFFERS);
            // After a swap the opponent places the fifth stone, and the last choice comes back.
            return if tenth > 0.5 + EVEN { Step::OfferTen } else { Step::Take(Stone::White) };
        }
        let chance = match game.declared {
            _ if game.rule() == OpeningRule::Rif => self.rif_chance(position),
            0 => self.chance(position, self.budget),
            count => kept_of(&self.fifths(position), count),
        };
        if alternative.is_some() && imbalance(chance) < EVEN && self.random.random_bool(0.5) {
            return Step::AddTwo;
        }
        Step::Take(if chance >= 0.5 { Stone::Black } else { Stone::White })
    }
}

/// White keeps the weakest of Black's `count` best `fifths`.
fn kept_of(fifths: &[(Point, f32)], count: u8) -> f32 {
    fifths.get(usize::from(count) - 1).map_or(0.0, |fifth| fifth.1)
}

fn imbalance(chance: f32) -> f32 {
    (chance - 0.5).abs()
}

fn lowest(weighed: Vec<(Point, f32)>, cost: fn(f32) -> f32) -> Option<Point> {
    let best = weighed.into_iter().min_by(|one, other| cost(one.1).total_cmp(&cost(other.1)));
    best.map(|(point, _)| point)
}

/// The number of `fifths` whose weakest leaves the evenest game, and the chance in that game.
fn fairest_count(fifths: &[(Point, f32)]) -> (u8, f32) {
    let counts = (1..=MOST_DECLARED).zip(fifths.iter().map(|fifth| fifth.1));
    counts.min_by(|one, other| imbalance(one.1).total_cmp(&imbalance(other.1))).unwrap_or((1, 0.5))
}

fn after(position: &Gomoku, point: Point) -> Gomoku {
    let mut next = position.clone();
    // Every point here is empty, and the opening is too short for the game to have ended.
    next.play(&Move::Place(point)).ok();
    next
}

/// Two black stones at the centre are hard to even with one white stone.
fn is_off_centre(point: Point, size: u8) -> bool {
    let to_edge = |place: u8| place.min(size - 1 - place);
    (1..=(size / 4).max(1)).contains(&to_edge(point.column).min(to_edge(point.row)))
}

fn near_stones(position: &Gomoku) -> Vec<Point> {
    let stones: Vec<_> =
        position.stones.points().filter(|&point| position.stone(point).is_some()).collect();
    let is_near = |point: &Point| {
        let distance =
            |stone: &Point| stone.column.abs_diff(point.column).max(stone.row.abs_diff(point.row));
        stones.iter().any(|stone| distance(stone) <= NEAR)
    };
    position.empty_points().filter(is_near).collect()
}

/// `points` without those that give the same shape as an earlier one.
fn distinct(position: &Gomoku, mut points: Vec<Point>) -> Vec<Point> {
    let mut shapes = BTreeSet::new();
    points.retain(|&point| shapes.insert(shape_after(position, point)));
    points
}
