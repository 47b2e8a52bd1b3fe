//! Variants of a level that meet a goal, and repairs.

use super::goal::{FEW, Solved, Target, contested, rate};
use super::judgement::best_verdict;
use super::local_search::{Found, LocalSearch};
use super::{Depth, Direction, Goal};
use crate::game::design::Design;
use crate::search::Meter;
use crate::{Aim, Budget, Catalogued, Fault, Level, Spot, Verdict};

/// The most variants that a search offers.
pub const MOST_VARIANTS: usize = 5;

/// A level that meets a goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    /// The level with its new board and solution.
    pub level: Level,
    /// The cells, tiles and walls that changed.
    pub changed: Vec<Spot>,
    /// The moves of its solution. Against an opponent, only the player's own count.
    pub par: u32,
    /// Its score from 0 to 100, if the goal needed one.
    pub score: Option<f32>,
}

/// How a search ended. Finding no variant proves nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Tuned {
    /// The best first.
    pub variants: Vec<Variant>,
    /// Boards that were tried.
    pub tries: usize,
    /// The budget ended the search.
    pub ran_out: bool,
}

/// Searches for variants of `level` that are proven to meet `goal`. `report` is given the best so
/// far whenever they change.
pub fn tune(
    level: &Level,
    goal: &Goal,
    budget: &Budget,
    report: &mut dyn FnMut(&[Variant]),
) -> Result<Tuned, Fault> {
    let meter = &mut Meter::start(budget);
    with_board!(&level.board, G, board => tune_game::<G>(level, board, goal, meter, report), _ => Err(crate::catalogue::not_a_game()))
}

fn tune_game<G: Design + Catalogued>(
    level: &Level,
    board: &G::Board,
    goal: &Goal,
    meter: &mut Meter,
    report: &mut dyn FnMut(&[Variant]),
) -> Result<Tuned, Fault> {
    let position = tunable::<G>(level, board, goal)?;
    let (solved, nodes) = solve_original(level, &position, board, goal, meter);
    if goal.direction.is_some() && solved.as_ref().is_none_or(|solved| solved.rating.is_none()) {
        if !meter.charge(0) {
            return Ok(Tuned { variants: Vec::new(), tries: 0, ran_out: true });
        }
        return Err(fault!(
            "tune-unsolved",
            "no win is known, so there is nothing to be harder or easier than"
        ));
    }
    // A score goes with the line that is rated, so a shorter line could turn any comparison round.
    if goal.direction.is_some() && solved.as_ref().is_some_and(|solved| !solved.shortest) {
        return Err(fault!(
            "tune-unproven",
            "its par was not proven in the time allowed, so no variant can be shown to be harder or easier"
        ));
    }
    let mut board = board.clone();
    if let Some(par) = goal.par {
        G::state_par(&mut board, par);
    } else if let Some(stated) = G::stated_par(&board)
        && goal.needs_rating()
        && goal.direction != Some(Direction::Easier)
    {
        G::state_par(&mut board, stated.saturating_add(1));
    }
    let target = Target::new(goal, &board, solved.as_ref(), level.intended());
    let mut search = LocalSearch::<G>::new(&board, goal, target, solved.is_none());
    search.cap = search.cap.max(nodes.saturating_mul(3));
    if let (true, Some(solved), Some(root)) = (goal.unique, &solved, &mut search.root) {
        let count =
            |meter: &mut Meter| position.solutions(&solved.line, solved.shortest, FEW, meter);
        root.focus = contested(&position, &meter.part(0.15, count).lines);
    }
    let variants = |search: &LocalSearch<G>| -> Vec<Variant> {
        search.offered().map(|found| found.variant(level)).collect()
    };
    if solved.is_none()
        && let Some((mended, line)) = meter.part(0.3, |meter| G::mend(&board, meter))
        && search.try_board(mended, Some(line), meter)
    {
        report(&variants(&search));
    }
    search.run(meter, |search| report(&variants(search)));
    Ok(Tuned { variants: variants(&search), tries: search.tries, ran_out: !meter.charge(0) })
}

/// The level's position, unless it is of a sort that has no variants.
fn tunable<G: Design + Catalogued>(
    level: &Level,
    board: &G::Board,
    goal: &Goal,
) -> Result<G, Fault> {
    let position = G::start(board)?;
    if !position.has_goal() {
        return Err(fault!("tune-no-goal", "an open game has no goal; give it moves to win in"));
    }
    if !level.moves.is_empty() {
        return Err(fault!("tune-has-moves", "a level with moves already played has no variants"));
    }
    if goal.par.is_some() && !G::HAS_PAR && G::stated_par(board).is_none() {
        return Err(fault!("tune-no-par", "every win in this game is as long, so it has no par"));
    }
    Ok(position)
}

/// The level as it is, if it is seen to be winnable, and the nodes that its verdict took.
fn solve_original<G: Design + Catalogued>(
    level: &Level,
    position: &G,
    board: &G::Board,
    goal: &Goal,
    meter: &mut Meter,
) -> (Option<Solved<G>>, u64) {
    let before = meter.nodes;
    let share = if goal.direction.is_some() { 1.0 } else { 0.25 };
    let verdict = meter.part(share, |meter| meter.solve(position, Aim::AnyWin, u64::MAX));
    let Verdict::Win { moves: mut line, mut shortest } = verdict else { return (None, 0) };
    let mut nodes = meter.nodes - before;
    // Variants are compared with the very line that the level is judged and rated by.
    let share = if goal.direction.is_some() { 0.6 } else { 0.15 };
    if (!shortest || goal.direction.is_some())
        && let Verdict::Win { moves, shortest: true } =
            meter.part(share, |meter| best_verdict(level, position, Depth::Par, meter))
    {
        (line, shortest) = (moves, true);
        nodes = nodes.max((meter.nodes - before) / 3);
    }
    let solved = Solved {
        board: board.clone(),
        rating: goal.direction.and_then(|_| rate(position, &line, meter)),
        extent: position.extent(&line),
        keeps_intent: false,
        is_mindless: meter.part(0.1, |meter| position.mindless(&meter.rest(u64::MAX))).is_some(),
        line,
        shortest,
    };
    (Some(solved), nodes)
}

impl<G: Design + Catalogued> Found<G> {
    fn variant(&self, original: &Level) -> Variant {
        let Solved { board, line, shortest, rating, .. } = &self.solved;
        let mut level = original.clone();
        level.set_board(board.clone().into());
        level.set_solution::<G>(line, *shortest);
        level.difficulty = rating.map(|rating| rating.difficulty());
        let score = rating.map(|rating| rating.score);
        Variant { level, changed: self.changed.clone(), par: G::par(line), score }
    }
}
