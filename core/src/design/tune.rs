//! The search for variants of a level: a few edits at a time, building on those that come nearest.

use std::collections::HashSet;

use super::goal::{Miss, Solved, Target, rate};
use super::{Design, Direction, Goal};
use crate::random::{Random, seeded};
use crate::search::Meter;
use crate::{Aim, Budget, Fault, Level, Spot, Verdict};

/// The most variants that a search offers.
pub const MOST_VARIANTS: usize = 5;
/// Edited boards that are kept to be edited further.
const MOST_DRAFTS: usize = 64;
/// The fewest nodes that one search of one board may take.
const LEAST_CAP: u64 = 20_000;
/// A repair tries this many single edits before it settles, since the first may open a shortcut.
const REPAIR_TRIES: usize = 1_500;
/// With some variants in hand, the search ends after this many tries that found no other.
const PATIENCE: usize = 3_000;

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
    with_board!(&level.board, G, board => tune_game::<G>(level, board, goal, meter, report))
}

fn tune_game<G: Design>(
    level: &Level,
    board: &G::Board,
    goal: &Goal,
    meter: &mut Meter,
    report: &mut dyn FnMut(&[Variant]),
) -> Result<Tuned, Fault> {
    let position = tunable::<G>(level, board, goal)?;
    let (solved, nodes) = solve_original(&position, board, goal, meter);
    if goal.direction.is_some() && solved.as_ref().is_none_or(|solved| solved.rating.is_none()) {
        if !meter.charge(0) {
            return Ok(Tuned { variants: Vec::new(), tries: 0, ran_out: true });
        }
        return Err(fault!(
            "tune-unsolved",
            "no win is known, so there is nothing to be harder or easier than"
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
    let mut search = Search::<G>::new(&board, goal, target, solved.is_none());
    search.cap = search.cap.max(nodes.saturating_mul(3));
    let variants = |search: &Search<G>| -> Vec<Variant> {
        search.offered().map(|found| found.variant(level)).collect()
    };
    if solved.is_none()
        && let Some((mended, line)) = meter.part(0.3, |meter| G::mend(&board, meter))
        && search.try_board(mended, Some(line), meter)
    {
        report(&variants(&search));
    }
    search.run(MOST_VARIANTS, usize::MAX, meter, |search| report(&variants(search)));
    Ok(Tuned { variants: variants(&search), tries: search.tries, ran_out: !meter.charge(0) })
}

/// The level's position, unless it is of a sort that has no variants.
fn tunable<G: Design>(level: &Level, board: &G::Board, goal: &Goal) -> Result<G, Fault> {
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
fn solve_original<G: Design>(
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
    if !shortest
        && let Verdict::Win { moves, shortest: true } =
            meter.part(0.15, |meter| meter.solve(position, Aim::Shortest, u64::MAX))
    {
        (line, shortest) = (moves, true);
        nodes = nodes.max((meter.nodes - before) / 3);
    }
    let solved = Solved {
        board: board.clone(),
        rating: goal.direction.and_then(|_| rate(position, &line, meter)),
        extent: position.extent(&line),
        keeps_intent: false,
        line,
        shortest,
    };
    (Some(solved), nodes)
}

/// [`Analysis::repair`](crate::Analysis::repair): the best variant for the default goal.
pub(crate) fn repair<G: Design>(
    board: &G::Board,
    budget: &Budget,
) -> Option<(G::Board, Vec<G::Move>)> {
    G::start(board).ok()?;
    let meter = &mut Meter::start(budget);
    let mended = G::mend(board, meter);
    if mended.as_ref().is_some_and(|(mended, _)| mended == board) {
        return mended;
    }
    let goal = Goal::default();
    let mut search =
        Search::<G>::new(board, &goal, Target::new::<G>(&goal, board, None, None), true);
    if let Some((mended, line)) = mended {
        search.try_board(mended, Some(line), meter);
    }
    search.run(1, PATIENCE, meter, |_| {});
    let best = search.found.into_iter().next()?.solved;
    Some((best.board, best.line))
}

/// A board that meets the goal.
struct Found<G: Design> {
    solved: Solved<G>,
    changed: Vec<Spot>,
    cost: f32,
}

impl<G: Design> Found<G> {
    fn variant(&self, original: &Level) -> Variant {
        let Solved { board, line, shortest, rating, .. } = &self.solved;
        let mut level = original.clone();
        level.set_board(board.clone().into());
        level.solution = Some(G::write_moves(line));
        level.par = G::HAS_PAR.then(|| G::par(line));
        level.par_proven = G::HAS_PAR && *shortest;
        level.difficulty = rating.map(|rating| rating.difficulty());
        let score = rating.map(|rating| rating.score);
        Variant { level, changed: self.changed.clone(), par: G::par(line), score }
    }
}

/// A board that may be edited further.
struct Draft<G: Design> {
    board: G::Board,
    /// How far it is from the goal. It rises with each edit tried, so that others get their turn.
    distance: f32,
    /// Listed when the first is needed.
    edits: Option<std::vec::IntoIter<G::Edit>>,
}

impl<G: Design> Draft<G> {
    /// The board after the next edit, until all have been tried.
    fn next_board(&mut self, random: &mut Random) -> Option<G::Board> {
        let edits = self.edits.get_or_insert_with(|| G::edits(&self.board, random).into_iter());
        let edit = edits.next()?;
        let mut board = self.board.clone();
        G::apply(&mut board, &edit);
        self.distance += 0.03;
        Some(board)
    }
}

struct Search<'a, G: Design> {
    original: &'a G::Board,
    goal: &'a Goal,
    target: Target<'a>,
    is_repair: bool,
    /// The original, while it has edits left to try.
    root: Option<Draft<G>>,
    drafts: Vec<Draft<G>>,
    /// The best first, and one for each set of changed spots.
    found: Vec<Found<G>>,
    seen: HashSet<String>,
    random: Random,
    tries: usize,
    /// Nodes for one search of one board, and the boards for which that was too few.
    cap: u64,
    undecided: u64,
}

impl<'a, G: Design> Search<'a, G> {
    fn new(original: &'a G::Board, goal: &'a Goal, target: Target<'a>, is_repair: bool) -> Self {
        Self {
            original,
            goal,
            target,
            is_repair,
            root: Some(Draft { board: original.clone(), distance: 0.0, edits: None }),
            drafts: Vec::new(),
            found: Vec::new(),
            seen: HashSet::new(),
            random: seeded(0),
            tries: 0,
            cap: LEAST_CAP,
            undecided: 0,
        }
    }

    /// The variants to show. A repair leaves out those that are shortcuts beside its best.
    fn offered(&self) -> impl Iterator<Item = &Found<G>> {
        let best = self.found.first().map(|best| &best.solved).filter(|_| self.is_repair);
        let keeps_idea = move |found: &&Found<G>| {
            best.is_none_or(|best| {
                found.solved.extent as f32 >= G::SHORTCUT * best.extent as f32
                    && (found.solved.keeps_intent || !best.keeps_intent)
            })
        };
        self.found.iter().filter(keeps_idea).take(MOST_VARIANTS)
    }

    /// Goes on until it has `wanted` variants and has looked as long again for better ones.
    fn run(
        &mut self,
        wanted: usize,
        most_tries: usize,
        meter: &mut Meter,
        mut report: impl FnMut(&Self),
    ) {
        let mut last_try = if self.found.is_empty() { most_tries } else { PATIENCE };
        let mut has_enough = false;
        while meter.charge(1) {
            if !has_enough && self.offered().count() >= wanted {
                has_enough = true;
                last_try = 2 * self.tries + 30;
            }
            let owes_single_edits =
                self.is_repair && self.root.is_some() && self.tries < REPAIR_TRIES;
            if self.tries >= last_try && !owes_single_edits {
                break;
            }
            let Some(board) = self.next_board(owes_single_edits) else { break };
            if self.try_board(board, None, meter) {
                report(self);
                if !has_enough {
                    last_try = most_tries.min(self.tries + PATIENCE);
                }
            }
        }
    }

    /// Edits the original and the nearest draft by turns. `None` once neither has an edit left.
    fn next_board(&mut self, prefers_original: bool) -> Option<G::Board> {
        loop {
            let from_original = prefers_original
                || self.tries < 8
                || self.tries.is_multiple_of(3)
                || self.drafts.is_empty();
            if let Some(root) = self.root.as_mut().filter(|_| from_original) {
                match root.next_board(&mut self.random) {
                    Some(board) => return Some(board),
                    None => self.root = None,
                }
            }
            self.drafts.sort_by(|one, other| one.distance.total_cmp(&other.distance));
            self.drafts.truncate(MOST_DRAFTS);
            match self.drafts.first_mut()?.next_board(&mut self.random) {
                Some(board) => return Some(board),
                None => drop(self.drafts.remove(0)),
            }
        }
    }

    /// Keeps `board` as a variant or as a draft, if it is allowed. True if the variants changed.
    fn try_board(
        &mut self,
        board: G::Board,
        known: Option<Vec<G::Move>>,
        meter: &mut Meter,
    ) -> bool {
        let changed = G::differences(self.original, &board);
        if !(1..=self.goal.changes).contains(&changed.len())
            || changed.iter().any(|spot| self.goal.locked.contains(spot))
            || !G::problems(&board).is_empty()
            || !self.seen.insert(Level::new(board.clone()).fingerprint())
        {
            return false;
        }
        self.tries += 1;
        // The cap grows if it keeps proving too small, but not without end.
        let cap = self.cap.saturating_mul(1 + (self.undecided / 8).min(15));
        let assessed = self.target.assess::<G>(board.clone(), known, cap, meter);
        let distance = match assessed {
            Ok(solved) => return self.keep(solved, changed),
            Err(Miss::By(distance)) => distance,
            Err(Miss::Lost) => 50.0,
            Err(Miss::Undecided) => {
                self.undecided += 1;
                50.0
            }
        };
        if changed.len() < self.goal.changes {
            let distance = distance + 0.2 * changed.len() as f32;
            let place = self.drafts.partition_point(|draft| draft.distance <= distance);
            self.drafts.insert(place, Draft { board, distance, edits: None });
            self.drafts.truncate(MOST_DRAFTS);
        }
        false
    }

    fn keep(&mut self, solved: Solved<G>, changed: Vec<Spot>) -> bool {
        let cost = self.target.cost(&solved, changed.len());
        if self.found.iter().any(|other| other.changed == changed && other.cost <= cost) {
            return false;
        }
        self.found.retain(|other| other.changed != changed);
        let place = self.found.partition_point(|other| other.cost <= cost);
        self.found.insert(place, Found { solved, changed, cost });
        self.found.truncate(4 * MOST_VARIANTS);
        place < MOST_VARIANTS
    }
}
