//! Making levels: grow a solved board, scramble it, solve it and measure it.

use rand::RngExt;

use super::grow::Network;
use super::rating;
use crate::game::analysis::cancelled;
use crate::game::design::compose::{Brief, compose};
use crate::garden::solver::field::{Best, BudgetShare, Field};
use crate::garden::{Board, Garden, Options, Turn, solver};
use crate::random::{Random, seeded};
use crate::search::Meter;
use crate::{Annotated, Budget, Cancel, Cell, Fault, Game, Verdict, limits};

/// For each difficulty, the side of the first board that is tried: with trees, and with the goal `all`.
const SIDES: [(usize, usize); 5] = [(4, 3), (5, 4), (7, 5), (9, 7), (11, 9)];
/// Nodes spent on the par of one candidate.
const PAR_NODES: u64 = 4_000_000;
/// A level that takes fewer moves is made only when no other is found.
const LEAST_PAR: u32 = 3;
/// The longest side that is chosen when none is asked for.
const LONGEST_SIDE: usize = 30;

pub(crate) fn generate(options: &Options, cancel: &Cancel) -> Result<Annotated<Board>, Fault> {
    let trees = options.trees.filter(|_| !options.goal_all).map(usize::from);
    check(options, trees)?;
    if !options.pieces.is_empty() {
        let &Options { seed, difficulty, size, ref pieces, .. } = options;
        return compose::<Garden>(options, &Brief { seed, difficulty, size, pieces }, cancel);
    }
    let sides = SIDES[usize::from(options.difficulty) - 1];
    let roomy = |side: usize| side.max(trees.unwrap_or(1).isqrt() + 1).max(3);
    let side = roomy(if options.goal_all { sides.1 } else { sides.0 });
    let mut size = options.size.unwrap_or((side, side));
    let attempts = match options.size {
        Some((width, height)) => (400 / (width * height)).clamp(1, 16),
        None if trees.is_some() => 16,
        None if options.difficulty == 1 => 2_000,
        None => 200,
    };
    let mut random = seeded(options.seed);
    let mut nearest: Option<(u8, Annotated<Board>)> = None;
    for _ in 0..attempts {
        let candidate = candidate(options, size, trees, &mut random, cancel);
        if cancel.is_cancelled() {
            return Err(cancelled());
        }
        let Some((level, measured)) = candidate else { continue };
        let trivial = level.par < Some(LEAST_PAR);
        let miss = 2 * measured.abs_diff(options.difficulty) + u8::from(trivial);
        if miss == 0 {
            return Ok(level);
        }
        if nearest.as_ref().is_none_or(|(least, _)| miss < *least) {
            nearest = Some((miss, level));
        }
        if options.size.is_none() {
            size = match (measured <= options.difficulty, size) {
                (true, (width, height)) if width == height => {
                    ((width + 1).min(LONGEST_SIDE), height)
                }
                (true, (width, _)) => (width, width),
                (false, (width, height)) if width == height => (width, roomy(height - 1)),
                (false, (_, height)) => (height, height),
            };
        }
    }
    nearest
        .map(|(_, level)| level)
        .ok_or_else(|| fault!("garden-not-found", "no garden was found that meets the request"))
}

fn check(options: &Options, trees: Option<usize>) -> Result<(), Fault> {
    if !(1..=5).contains(&options.difficulty) {
        return Err(fault!(
            "garden-difficulty",
            "difficulty {difficulty} is not from 1 to 5",
            difficulty = options.difficulty
        ));
    }
    if trees == Some(0) {
        return Err(fault!("garden-no-trees", "a garden needs at least one tree"));
    }
    let Some((width, height)) = options.size else { return Ok(()) };
    limits::check_grid(width, height, limits::GARDEN_SIDE)?;
    let needed = trees.unwrap_or(1) + 1;
    if width * height < needed {
        return Err(fault!(
            "garden-too-small",
            "{width}×{height} is too small: the well and what it waters need {needed} tiles",
            width = width,
            height = height,
            needed = needed
        ));
    }
    Ok(())
}

/// A level of `size`, with its measured difficulty.
fn candidate(
    options: &Options,
    size: (usize, usize),
    trees: Option<usize>,
    random: &mut Random,
    cancel: &Cancel,
) -> Option<(Annotated<Board>, u8)> {
    let (width, height) = size;
    let budget = Budget::of_nodes(u64::MAX).stopped_by(cancel);
    let mut meter = Meter::start(&budget);
    let (solved, sides) = if options.goal_all {
        let mut network =
            Network::grow(size, Cell::new(width / 2, height / 2), options.wrap, random);
        network.make_unique(random, &mut BudgetShare::of(&mut meter, u64::MAX)).then_some(())?;
        let sides = network.sides();
        (network.into_board(), sides)
    } else {
        let source = Cell::new(random.random_range(0..width), random.random_range(0..height));
        let suited = (width * height).isqrt() * (usize::from(options.difficulty) + 1) / 3;
        let trees = trees.unwrap_or(suited.clamp(1, width * height - 1));
        Network::grow(size, source, options.wrap, random).into_orchard(trees, random)
    };
    let board = solved.scrambled(random.random())?;
    let garden = Garden::flooded(&board);
    let field = Field::of(&garden);
    let mut best = Best::default();
    best.offer(&field, &sides);
    let (moves, par_proven): (Vec<Turn>, bool) = if options.goal_all {
        (field.line(&best.0?), true)
    } else {
        let Verdict::Win { moves, shortest } =
            solver::improve(&garden, &field, best, PAR_NODES, &mut meter)
        else {
            return None;
        };
        (moves, shortest)
    };
    let rating = rating::rate(&garden, moves.len() as u32, cancel)?;
    let level = Annotated {
        solution: Some(Garden::write_moves(&moves)),
        par: Some(rating.par),
        par_proven,
        difficulty: Some(rating.difficulty()),
        ..Annotated::new(board)
    };
    Some((level, rating.difficulty()))
}
