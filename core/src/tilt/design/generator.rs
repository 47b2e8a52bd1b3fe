//! Making levels: draw a board, solve it, measure it, and keep the first that is as hard as asked.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::patterns::{self, Mindless};
use super::rating::{PATTERN_NODES, rate_within};
use super::sprite;
use crate::game::analysis::cancelled;
use crate::game::design::compose::{Brief, compose};
use crate::random::{Random, seeded};
use crate::search::Meter;
use crate::tilt::{Board, Options, Push, Square, Tilt, solver};
use crate::{Aim, Analysis, Annotated, Budget, Cancel, Fault, Game, Rating, Verdict, limits};

const ATTEMPTS: u32 = 3_000;
/// With a given size or few colours, the nearest difficulty is accepted once this much is spent.
const NODES_WHEN_LIMITED: u64 = 1_500_000;
const ALL_NODES: u64 = 30_000_000;
/// For the par of a board that looks right.
const PAR_NODES: u64 = 120_000;

/// The heat at which each difficulty starts. Heat grows boards and adds colours and stones.
const FIRST_HEAT: [usize; 5] = [0, 2, 6, 11, 20];
const MOST_HEAT: usize = 36;
/// From this difficulty up, no repeated pattern of keys wins.
const NEEDS_THOUGHT: u8 = 3;

struct Candidate {
    board: Board,
    moves: Vec<Push>,
    proven: bool,
    is_mindless: bool,
    rating: Rating,
}

impl Candidate {
    fn into_level(self) -> Annotated<Board> {
        let mut level = Annotated::new(self.board);
        level.solution = Some(Tilt::write_moves(&self.moves));
        level.par = Some(self.rating.par);
        level.par_proven = self.proven;
        level.difficulty = Some(self.rating.difficulty());
        level
    }

    /// Looks harder for the par, and measures again if it falls.
    fn refine(&mut self, meter: &mut Meter) -> Option<()> {
        let game = Tilt::start(&self.board).ok()?;
        let budget = Budget::of_nodes(PAR_NODES).stopped_by(&meter.budget.cancel);
        let report = game.solve(Aim::Shortest, &budget);
        meter.spend(report.nodes);
        if let Verdict::Win { moves, shortest } = report.verdict {
            if moves.len() < self.moves.len() {
                self.rating = rate_within(&game, &moves, self.is_mindless, meter)?;
                self.moves = moves;
            }
            self.proven = shortest;
        }
        Some(())
    }
}

pub(crate) fn generate(options: &Options, cancel: &Cancel) -> Result<Annotated<Board>, Fault> {
    check(options)?;
    if !options.pieces.is_empty() {
        let &Options { seed, difficulty, size, ref pieces, .. } = options;
        return compose::<Tilt>(options, &Brief { seed, difficulty, size, pieces }, cancel);
    }
    let budget = Budget::of_nodes(ALL_NODES).stopped_by(cancel);
    let mut meter = Meter::start(&budget);
    let mut random = seeded(options.seed ^ u64::from(options.difficulty) << 56);
    let mut heat = FIRST_HEAT[usize::from(options.difficulty - 1)];
    let is_limited = options.size.is_some() || options.colours.is_some_and(|colours| colours <= 2);
    let needs_thought = options.difficulty >= NEEDS_THOUGHT;
    let miss = |candidate: &Candidate| {
        let penalty = if needs_thought && candidate.is_mindless { 5 } else { 0 };
        candidate.rating.difficulty().abs_diff(options.difficulty) + penalty
    };
    let mut nearest: Option<Candidate> = None;
    for _ in 0..ATTEMPTS {
        let settle = is_limited && meter.nodes > NODES_WHEN_LIMITED;
        if !meter.spend(1) || (settle && nearest.is_some()) {
            break;
        }
        // A board that needs no thought is kept only in case the options allow no other.
        let allows_mindless = !needs_thought || (is_limited && nearest.is_none());
        let board = draw(options, heat, &mut random);
        let Some(mut candidate) = measure(board, allows_mindless, &mut meter) else {
            // The smallest boards all fall to a pattern, so the heat must not stay that low.
            heat += usize::from(needs_thought && heat < FIRST_HEAT[usize::from(NEEDS_THOUGHT - 1)]);
            continue;
        };
        if miss(&candidate) == 0 && candidate.refine(&mut meter).is_some() && miss(&candidate) == 0
        {
            nearest = Some(candidate);
            break;
        }
        heat = if candidate.rating.difficulty() < options.difficulty {
            (heat + 1).min(MOST_HEAT)
        } else {
            heat.saturating_sub(1)
        };
        if is_limited && nearest.as_ref().is_none_or(|best| miss(&candidate) < miss(best)) {
            nearest = Some(candidate);
        }
    }
    if let Some(candidate) = nearest.as_mut().filter(|candidate| miss(candidate) != 0) {
        candidate.refine(&mut meter);
    }
    if cancel.is_cancelled() {
        return Err(cancelled());
    }
    nearest.map(Candidate::into_level).ok_or_else(|| {
        fault!(
            "tilt-not-generated",
            "no board that can be won was found for difficulty {difficulty}; try another size or number of colours",
            difficulty = options.difficulty
        )
    })
}

fn check(options: &Options) -> Result<(), Fault> {
    if !(1..=5).contains(&options.difficulty) {
        return Err(fault!(
            "tilt-difficulty",
            "there is no difficulty {difficulty}; difficulties are 1 to 5",
            difficulty = options.difficulty
        ));
    }
    let colours = options.colours.unwrap_or(1);
    if !(1..=4).contains(&colours) {
        return Err(fault!(
            "tilt-colours",
            "a board has 1 to 4 colours, not {colours}",
            colours = colours
        ));
    }
    let Some((width, height)) = options.size else { return Ok(()) };
    limits::check_grid(width, height, limits::TILT_SIDE)?;
    if width * height < usize::from(colours) {
        return Err(fault!(
            "tilt-too-small",
            "a {width}×{height} board has too few cells for a block of each colour",
            width = width,
            height = height
        ));
    }
    Ok(())
}

fn draw(options: &Options, heat: usize, random: &mut Random) -> Board {
    let side = 5 + heat / 2;
    let size = options.size.unwrap_or((side, side + usize::from(random.random_ratio(1, 3))));
    let suited = (2 + (heat + random.random_range(0..3_u32) as usize) / 4).min(4);
    let colours = options.colours.unwrap_or(suited.min(size.0 * size.1) as u8);
    // Few colours cannot make a hard level by themselves.
    let excess = heat.saturating_sub(FIRST_HEAT[usize::from(options.difficulty - 1)] + 3);
    let stone_pairs = match colours {
        1 | 2 if excess > 0 => random.random_range(0..=1 + excess as u32 / 2),
        // Without stones, one or two colours nearly always fall to a repeated pattern.
        1 | 2 if options.difficulty >= NEEDS_THOUGHT => random.random_range(1..=4),
        _ => u32::from(heat >= 5 && size.0 * size.1 <= 400 && random.random_ratio(1, 6)),
    };
    let mut rows = sprite::draw(size, colours, stone_pairs as usize, random);

    let mut inks = [1, 2, 3, 4];
    inks[..usize::from(colours)].shuffle(random);
    for square in rows.iter_mut().flatten() {
        if let Square::Block(colour) = square {
            *colour = inks[usize::from(*colour - 1)];
        }
    }
    let mut walls = [1, 2, 3, 4].map(|colour| {
        let spare = Some(random.random_range(1..=colours));
        let bare = random.random_ratio(heat.min(12) as u32, 20);
        if colour <= colours { Some(colour) } else { spare.filter(|_| !bare) }
    });
    walls.shuffle(random);
    let board = Board { rows, walls, ..Board::default() };
    // A drawing that lost a colour is not what was asked for.
    if board.colours().len() == usize::from(colours) { board } else { Board::default() }
}

fn measure(board: Board, allows_mindless: bool, meter: &mut Meter) -> Option<Candidate> {
    let game = Tilt::start(&board).ok()?;
    if !crate::tilt::solver::field::walled_in(&game).is_empty() {
        return None;
    }
    let is_mindless = match patterns::search(&game, PATTERN_NODES, meter) {
        Mindless::Never => false,
        Mindless::Wins(_) if allows_mindless => true,
        Mindless::Wins(_) | Mindless::Unknown => return None,
    };
    let found = solver::probe(&game, meter, 10_000 + 60 * game.blocks_left() as u64);
    if found.blocks != 0 {
        return None;
    }
    let moves = solver::tidy(&game, found.line, meter);
    let rating = rate_within(&game, &moves, is_mindless, meter)?;
    Some(Candidate { board, moves, proven: false, is_mindless, rating })
}
