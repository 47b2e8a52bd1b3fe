//! Making a small level around special pieces: sketch boards, and keep one on which each matters.

use super::Design;
use super::solutions::until_win;
use crate::fault::excerpt;
use crate::game::analysis::cancelled;
use crate::random::{Random, seeded};
use crate::search::Meter;
use crate::{Aim, Annotated, Budget, Cancel, Fault, Verdict, limits};

/// Heat makes a sketch larger and fuller. Each difficulty starts from its own.
const FIRST_HEAT: [usize; 5] = [0, 2, 5, 8, 11];
const MOST_HEAT: usize = 12;
const SKETCHES: usize = 20_000;
/// For one question about one sketch.
const QUESTION_NODES: u64 = 300_000;
/// After this many nodes or this many rated boards, the nearest difficulty will do.
const ENOUGH_NODES: u64 = 4_000_000;
const ENOUGH_RATED: usize = 40;
const ALL_NODES: u64 = 60_000_000;
const LEAST_MOVES: usize = 3;

/// What a game supplies in order to have levels made around its special pieces.
pub(crate) trait Compose: Design {
    /// A random board with the pieces that `options` ask for. It need not be valid.
    fn sketch(options: &Self::Options, heat: usize, random: &mut Random) -> Option<Self::Board>;

    /// The board with the plain game's nearest thing in the place of `piece`.
    fn without(board: &Self::Board, piece: &str) -> Self::Board;
}

/// The part of a game's options that every game has.
pub(crate) struct Brief<'a> {
    pub(crate) seed: u64,
    /// From 1 to 5.
    pub(crate) difficulty: u8,
    pub(crate) size: Option<(usize, usize)>,
    pub(crate) pieces: &'a [String],
}

/// Whether `piece` is one of the `pieces` that were asked for.
pub(crate) fn has(pieces: &[String], piece: &str) -> bool {
    pieces.iter().any(|it| it == piece)
}

/// Refuses a name that is none of the game's special pieces.
pub(crate) fn check_names<G: Design>(pieces: &[String]) -> Result<(), Fault> {
    match pieces.iter().find(|name| !G::SPECIAL_PIECES.contains(&name.as_str())) {
        None => Ok(()),
        Some(_) if G::SPECIAL_PIECES.is_empty() => {
            Err(fault!("no-pieces", "{game} has no special pieces", game = G::NAME))
        }
        Some(name) => Err(fault!(
            "unknown-piece",
            "{game} has no piece “{piece}”; its pieces are: {pieces}",
            game = G::NAME,
            piece = excerpt(name),
            pieces = G::SPECIAL_PIECES.join(", ")
        )),
    }
}

pub(crate) fn compose<G: Compose>(
    options: &G::Options,
    brief: &Brief<'_>,
    cancel: &Cancel,
) -> Result<Annotated<G::Board>, Fault> {
    if brief.size.is_some_and(|(width, height)| width.max(height) > limits::SPECIAL_SIDE) {
        return Err(fault!(
            "pieces-too-large",
            "a level with special pieces is generated at up to {side}×{side}",
            side = limits::SPECIAL_SIDE
        ));
    }
    let budget = Budget::of_nodes(ALL_NODES).stopped_by(cancel);
    let (meter, random) =
        (&mut Meter::start(&budget), &mut seeded(brief.seed ^ u64::from(brief.difficulty) << 56));
    let mut heat = FIRST_HEAT[usize::from(brief.difficulty - 1)];
    let mut nearest: Option<(u8, Annotated<G::Board>)> = None;
    let mut rated = 0;
    for _ in 0..SKETCHES {
        let is_enough = rated >= ENOUGH_RATED || meter.nodes > ENOUGH_NODES;
        if !meter.charge(100) || nearest.as_ref().is_some_and(|(miss, _)| *miss == 0 || is_enough) {
            break;
        }
        let Some(board) = G::sketch(options, heat, random) else { continue };
        let Some((start, line)) = solved::<G>(&board, brief.pieces, meter) else {
            // A heat at which nothing is proven must not use up the whole budget.
            if nearest.is_none() {
                heat = heat.min(MOST_HEAT.saturating_sub((meter.nodes / 1_000_000) as usize));
            }
            continue;
        };
        let Some(rating) = start.rate(&line, cancel) else { break };
        let (measured, miss) =
            (rating.difficulty(), rating.difficulty().abs_diff(brief.difficulty));
        rated += 1;
        heat = if measured < brief.difficulty {
            MOST_HEAT.min(heat + 1)
        } else {
            heat.saturating_sub(1)
        };
        if nearest.as_ref().is_none_or(|(least, _)| miss < *least) {
            let level = Annotated {
                solution: Some(G::write_moves(&line)),
                par: G::HAS_PAR.then_some(rating.par),
                par_proven: G::HAS_PAR,
                difficulty: Some(measured),
                ..Annotated::new(board)
            };
            nearest = Some((miss, level));
        }
    }
    if cancel.is_cancelled() {
        return Err(cancelled());
    }
    nearest.map(|(_, level)| level).ok_or_else(|| {
        fault!(
            "pieces-not-generated",
            "no level was found in which those pieces matter; try another size, fewer pieces, or another number of trees, colours or kinds"
        )
    })
}

/// The start and a shortest win, if no pattern of keys wins and every one of `pieces` matters.
fn solved<G: Compose>(
    board: &G::Board,
    pieces: &[String],
    meter: &mut Meter,
) -> Option<(G, Vec<G::Move>)> {
    let present = G::special_pieces(board);
    let start =
        G::start(board).ok().filter(|_| pieces.iter().all(|it| present.contains(&it.as_str())))?;
    let Verdict::Win { moves, shortest: true } = meter.solve(&start, Aim::Shortest, QUESTION_NODES)
    else {
        return None;
    };
    let mut matters = |piece: &String| {
        let Ok(plain) = G::start(&G::without(board, piece)) else { return true };
        match meter.solve(&plain, Aim::Shortest, QUESTION_NODES) {
            Verdict::Win { moves: other, shortest: true } if G::HAS_PAR => {
                other.len() != moves.len()
            }
            Verdict::Win { moves: other, shortest } => {
                shortest && until_win(&start, &other).is_none()
            }
            verdict => verdict == Verdict::Loss,
        }
    };
    let is_worthy = moves.len() >= LEAST_MOVES && pieces.iter().all(&mut matters);
    (is_worthy && start.mindless(&meter.rest(QUESTION_NODES)).is_none()).then_some((start, moves))
}
