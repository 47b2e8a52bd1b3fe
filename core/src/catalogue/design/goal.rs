//! What a designer wants of a level, and how far a board is from it.

use std::ops::Range;

use super::intent::winning_line;
use crate::game::design::{Design, LONGEST_KEPT};
use crate::search::Meter;
use crate::{Aim, Catalogued, Rating, Spot, Verdict};

/// The points of score that count as far from the goal as one move of par does.
const POINTS_A_MOVE: f32 = 4.0;
/// A harder or easier variant is best when its score differs by half a difficulty.
const STRIDE: f32 = 10.0;
/// Solutions are counted this far, to tell a board with a few from one with many.
pub(super) const FEW: usize = 6;

/// Which way a level should change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// A clearly higher score, and no lower par.
    Harder,
    /// A clearly lower score, and no higher par.
    Easier,
}

/// What every variant must be, besides winnable. The default asks for nothing more: a repair.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    /// The proven fewest moves.
    pub par: Option<u32>,
    /// The measured difficulty, from 1 to 5.
    pub difficulty: Option<u8>,
    /// How it compares with the level as it is.
    pub direction: Option<Direction>,
    /// It is proven to have one solution.
    pub unique: bool,
    /// The most cells, tiles or walls that may change.
    pub changes: usize,
    /// What may not change.
    pub locked: Vec<Spot>,
}

impl Default for Goal {
    fn default() -> Self {
        Self {
            par: None,
            difficulty: None,
            direction: None,
            unique: false,
            changes: 3,
            locked: Vec::new(),
        }
    }
}

impl Goal {
    pub(super) fn needs_rating(&self) -> bool {
        self.difficulty.is_some() || self.direction.is_some()
    }

    /// Whether the goal leaves the par free, so that the level's own should be kept.
    pub(super) fn keeps_par(&self) -> bool {
        self.par.is_none() && !self.needs_rating()
    }
}

/// A board that is proven to be winnable.
pub(super) struct Solved<G: Design + Catalogued> {
    pub(super) board: G::Board,
    pub(super) line: Vec<G::Move>,
    pub(super) shortest: bool,
    pub(super) rating: Option<Rating>,
    /// See [`Design::extent`].
    pub(super) extent: u32,
    /// The pinned line wins it, and no shorter one is known.
    pub(super) keeps_intent: bool,
    /// See [`Design::mindless`].
    pub(super) is_mindless: bool,
}

/// Why a board is no variant.
pub(super) enum Miss {
    /// It is this far from the goal, in moves of par.
    By(f32),
    /// It has several solutions: how far that is from the goal, and where they differ.
    Rivals(f32, Vec<Spot>),
    /// It cannot be won.
    Lost,
    /// The solver needed more nodes.
    Undecided,
}

/// A [`Goal`] in figures, given the level that the search starts from.
pub(super) struct Target<'a> {
    goal: &'a Goal,
    intended: Option<&'a str>,
    pars: Range<u32>,
    scores: Range<f32>,
    needs_shortest: bool,
    best_par: Option<u32>,
    best_score: Option<f32>,
    took_thought: bool,
}

impl<'a> Target<'a> {
    /// `solved` is the level as it is, if that can be won.
    pub(super) fn new<G: Design + Catalogued>(
        goal: &'a Goal,
        board: &G::Board,
        solved: Option<&Solved<G>>,
        intended: Option<&'a str>,
    ) -> Self {
        let par = solved.map(|solved| G::par(&solved.line));
        let score = solved.and_then(|solved| solved.rating).map(|rating| rating.score);
        let pinned = intended.and_then(|text| G::parse_moves(text).ok()).map(|line| G::par(&line));
        let was_proven = solved.is_none_or(|solved| solved.shortest);
        let mut target = Self {
            goal,
            intended,
            pars: 1..u32::MAX,
            scores: f32::MIN..f32::MAX,
            needs_shortest: goal.par.is_some()
                || G::HAS_PAR && goal.unique
                || goal.needs_rating() && was_proven,
            best_par: pinned.or(par).or(G::stated_par(board)),
            best_score: score,
            took_thought: solved.is_some_and(|solved| !solved.is_mindless),
        };
        if let Some(difficulty) = goal.difficulty.map(f32::from) {
            let end = if difficulty >= 5.0 { f32::MAX } else { 20.0 * difficulty };
            target.scores = 20.0 * (difficulty - 1.0)..end;
            target.best_score = Some(20.0 * difficulty - 10.0);
        }
        match (goal.direction, par.zip(score)) {
            (Some(Direction::Harder), Some((par, score))) => {
                target.pars.start = par;
                target.scores.start = target.scores.start.max(score + G::SCORE_MARGIN);
                target.best_score = Some(score + STRIDE);
            }
            (Some(Direction::Easier), Some((par, score))) => {
                target.pars.end = par + 1;
                target.scores.end = target.scores.end.min(score - G::SCORE_MARGIN);
                target.best_score = Some(score - STRIDE);
            }
            _ => {}
        }
        if let Some(wanted) = goal.par {
            target.pars = wanted..wanted.saturating_add(1);
        } else if let Some(stated) = G::stated_par(board).filter(|_| goal.keeps_par()) {
            target.pars.start = par.unwrap_or(stated).min(LONGEST_KEPT);
        }
        target
    }

    /// Solves and measures a valid board within `cap` nodes a search. `known` is a winning line.
    pub(super) fn assess<G: Design + Catalogued>(
        &self,
        mut board: G::Board,
        known: Option<Vec<G::Move>>,
        cap: u64,
        meter: &mut Meter,
    ) -> Result<Solved<G>, Miss> {
        let mut position = G::start(&board).map_err(|_| Miss::Lost)?;
        let (mut line, mut shortest) = match meter.solve(&position, Aim::AnyWin, cap) {
            Verdict::Win { moves, shortest } => (moves, shortest),
            Verdict::Loss => return Err(Miss::Lost),
            Verdict::Unknown => (known.ok_or(Miss::Undecided)?, false),
        };
        if !shortest {
            // A proof costs far more than a line, so the line must first look right.
            if position.is_solitaire() {
                self.measure(&position, &line, meter)?;
            }
            if let Verdict::Win { moves, shortest: proven } =
                meter.solve(&position, Aim::Shortest, cap.saturating_mul(4))
                && (proven || moves.len() < line.len())
            {
                (line, shortest) = (moves, proven);
            }
        }
        if !self.goal.keeps_par() {
            G::state_par(&mut board, G::par(&line));
            position = G::start(&board).map_err(|_| Miss::Lost)?;
        }
        let mut rating = self.measure(&position, &line, meter)?;
        // Against an opponent no stored line is a proof, so the variant will be rated by the
        // line that the solver finds on the board as it now stands.
        if rating.is_some() && shortest && !position.is_solitaire() {
            let verdict = meter.solve(&position, Aim::Shortest, cap.saturating_mul(4));
            let Verdict::Win { moves, shortest: true } = verdict else {
                return Err(Miss::Undecided);
            };
            rating = self.measure(&position, &moves, meter)?;
            line = moves;
        }
        if self.needs_shortest && !shortest {
            return Err(Miss::Undecided);
        }
        if self.goal.unique {
            let count = |meter: &mut Meter| position.solutions(&line, shortest, FEW, meter);
            let solutions = meter.capped(cap.saturating_mul(64), count);
            match solutions.lines.len() {
                1 if solutions.complete => {}
                1 => return Err(Miss::Undecided),
                count => {
                    let contested = contested(&position, &solutions.lines);
                    return Err(Miss::Rivals(count as f32 / FEW as f32, contested));
                }
            }
        }
        let pinned = self.intended.and_then(|text| winning_line(&position, text));
        Ok(Solved {
            extent: position.extent(&line),
            is_mindless: position.mindless(&meter.rest(cap)).is_some(),
            keeps_intent: pinned.is_some_and(|pinned| pinned.len() <= line.len()),
            board,
            line,
            shortest,
            rating,
        })
    }

    /// Holds the par and the score of `line` against the goal, and gives the rating if that needs one.
    fn measure<G: Design + Catalogued>(
        &self,
        position: &G,
        line: &[G::Move],
        meter: &mut Meter,
    ) -> Result<Option<Rating>, Miss> {
        // What is still unmeasured counts too, so that a board that passed more is nearer.
        let uncounted = f32::from(u8::from(self.goal.unique));
        let par = G::par(line);
        let off = self.pars.start.saturating_sub(par).max((par + 1).saturating_sub(self.pars.end));
        if off > 0 {
            let unrated = f32::from(u8::from(self.goal.needs_rating()));
            return Err(Miss::By(off as f32 + unrated * STRIDE / POINTS_A_MOVE + uncounted));
        }
        if !self.goal.needs_rating() {
            return Ok(None);
        }
        let rating = rate(position, line, meter).ok_or(Miss::Undecided)?;
        if !self.scores.contains(&rating.score) {
            let off = (self.scores.start - rating.score).max(rating.score - self.scores.end);
            return Err(Miss::By(off / POINTS_A_MOVE + uncounted));
        }
        Ok(Some(rating))
    }

    /// Orders the variants that meet the goal: the lower, the nearer to what the designer meant.
    pub(super) fn cost<G: Design + Catalogued>(&self, variant: &Solved<G>, changes: usize) -> f32 {
        let changes = changes as f32;
        if let Some((rating, best)) = variant.rating.zip(self.best_score) {
            return changes + (rating.score - best).abs() / 2.0;
        }
        let unpinned = if variant.keeps_intent { 0.0 } else { 1_000.0 };
        // A level that took thought is not the same level once a few repeated keys win it.
        let spoilt = if variant.is_mindless && self.took_thought { 10.0 } else { 0.0 };
        match self.best_par {
            Some(best) => {
                unpinned + spoilt + 2.0 * changes + G::par(&variant.line).abs_diff(best) as f32
            }
            // With nothing to go by, the longest way round is taken for the one that was meant.
            None => changes + 1.0 / (2 + variant.extent) as f32,
        }
    }
}

/// [`Analysis::rate`](crate::Analysis::rate) within the meter's time, charged as a short search.
pub(super) fn rate<G: Design + Catalogued>(
    position: &G,
    line: &[G::Move],
    meter: &mut Meter,
) -> Option<Rating> {
    let rating = position.rate(line, &meter.as_cancel());
    meter.charge(1_000 * line.len() as u64);
    rating
}

/// Where the moves are made that some of `lines` have and others lack.
pub(super) fn contested<G: Design + Catalogued>(position: &G, lines: &[Vec<G::Move>]) -> Vec<Spot> {
    let is_shared = |chosen: &&G::Move| lines.iter().all(|line| line.contains(chosen));
    let unshared = lines.iter().flatten().filter(|chosen| !is_shared(chosen));
    unshared.filter_map(|chosen| position.spot_of(chosen)).collect()
}
