//! The one way to judge a level: whether it can be won, in how few moves, and what it claims falsely.

use super::intent::{is_broken, winning_line};
use crate::fault::excerpt;
use crate::game::design::Design;
use crate::search::Meter;
use crate::{Aim, Budget, Catalogued, Fault, Game, Level, Rating, Verdict};

/// How far a level is searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Not at all: only its own lines are replayed.
    Replay,
    /// Until it is won, and until its par is proven again if it says that that is proven.
    Claims,
    /// Until its par is proven.
    Par,
}

/// What is proven of a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// Whether it can be played and won.
    pub standing: Standing,
    /// What is false of its solution, its par or its pinned line.
    pub objections: Vec<Fault>,
}

/// Whether a level can be played and won.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    /// It breaks these rules.
    Invalid(Vec<Fault>),
    /// A game between two sides, with nothing to prove.
    Open,
    /// It can be won.
    Win(Box<Win>),
    /// It cannot be won as it asks.
    Loss {
        /// Where moves are limited to this many, a slower win may still exist.
        within: Option<u32>,
        /// Where only fours count, another kind of win may still exist.
        by_fours: bool,
    },
    /// The budget ran out first.
    Unknown,
}

/// The best known way to win.
#[derive(Clone, Debug, PartialEq)]
pub struct Win {
    /// The level, dealt, with its solution and par.
    pub level: Level,
    /// The solution, a move at a time.
    pub line: Vec<String>,
    /// The player's own moves, which leaves out an opponent's replies.
    pub moves: u32,
    /// Whether our own search has proven that no line is shorter.
    pub shortest: bool,
    /// Whether the win is for one deal of a layout that is dealt at each start.
    pub is_sample: bool,
    /// The line's rating. It is slow to measure, so judging leaves it to the caller.
    pub rating: Option<Rating>,
    /// As `moves`, for the solution that the level came with, if that wins as it is written.
    stored_moves: Option<u32>,
}

/// Judges `level` from its stored moves. What it says of itself is replayed or searched again.
pub fn judge(level: &Level, depth: Depth, budget: &Budget) -> Judgement {
    let meter = &mut Meter::start(budget);
    let problems = level.board.problems();
    if !problems.is_empty() {
        return Standing::Invalid(problems).into();
    }
    let judged = with_board!(&level.board, G, board => judge_game::<G>(level, board, depth, meter), _ => Err(crate::catalogue::not_a_game()));
    judged.unwrap_or_else(|fault| Standing::Invalid(vec![fault]).into())
}

fn judge_game<G: Design + Catalogued>(
    draft: &Level,
    board: &G::Board,
    depth: Depth,
    meter: &mut Meter,
) -> Result<Judgement, Fault> {
    let is_sample = G::start(board).is_err_and(|fault| fault.code() == "undealt");
    if is_sample && (!draft.moves.is_empty() || draft.solution.is_some() || draft.par.is_some()) {
        return Err(fault!(
            "undealt-with-moves",
            "a layout that is dealt at each start cannot have moves, a solution or par"
        ));
    }
    if is_sample && depth == Depth::Replay {
        return Ok(Standing::Unknown.into());
    }
    let level = &draft.dealt(0);
    let start = &level.position::<G>(G::board_in(&level.board).unwrap_or(board), "", 0)?;
    let mut objections = Vec::from_iter(check_solution(level, start).err());
    if !start.has_goal() {
        return Ok(Judgement { standing: Standing::Open, objections });
    }
    if level.intended().is_some_and(|line| meter.part(0.3, |meter| is_broken(start, line, meter))) {
        objections.push(broken_pin());
    }
    let verdict = best_verdict(level, start, depth, meter);
    objections.extend(check_par::<G>(level, &verdict).err());
    let mut standing = Standing::of(level, start, &verdict);
    match &mut standing {
        Standing::Win(win) => win.is_sample = is_sample,
        // One lost deal says nothing of the others.
        Standing::Loss { .. } if is_sample => standing = Standing::Unknown,
        _ => {}
    }
    Ok(Judgement { standing, objections })
}

pub(super) fn broken_pin() -> Fault {
    fault!("broken-pin", "the pinned line does not win")
}

/// The solver's verdict, with the level's own lines in place of its line if they are as good.
pub(super) fn best_verdict<G: Design + Catalogued>(
    level: &Level,
    start: &G,
    depth: Depth,
    meter: &mut Meter,
) -> Verdict<G::Move> {
    let texts = [level.intended(), level.solution.as_deref()].into_iter().flatten();
    let own_lines: Vec<_> = texts.filter_map(|text| proving_line(start, text)).collect();
    let is_every_win_shortest = start.is_solitaire() && !G::HAS_PAR;
    let wants_par = depth == Depth::Par || level.claimed_par().is_some();
    let mut verdict = match depth {
        Depth::Replay => Verdict::Unknown,
        _ if wants_par && !is_every_win_shortest => meter.solve(start, Aim::Shortest, u64::MAX),
        _ if own_lines.is_empty() => meter.solve(start, Aim::AnyWin, u64::MAX),
        _ => Verdict::Unknown,
    };
    for line in own_lines {
        offer(&mut verdict, line, is_every_win_shortest);
    }
    verdict
}

/// The moves of `text`, if they are a proof. Against an opponent, one line never is.
pub(super) fn proving_line<G: Design + Catalogued>(start: &G, text: &str) -> Option<Vec<G::Move>> {
    winning_line(start, text).filter(|_| start.is_solitaire())
}

/// Makes `line` the verdict's if it is `proven` shortest, or is no longer.
pub(super) fn offer<M>(verdict: &mut Verdict<M>, line: Vec<M>, proven: bool) {
    match verdict {
        Verdict::Win { moves, shortest } => {
            if proven || line.len() <= moves.len() {
                *moves = line;
                *shortest |= proven;
            }
        }
        Verdict::Unknown => *verdict = Verdict::Win { moves: line, shortest: proven },
        Verdict::Loss => {}
    }
}

/// The stored solution must win, and agree with the stored par.
fn check_solution<G: Game>(level: &Level, start: &G) -> Result<(), Fault> {
    let Some(solution) = &level.solution else { return Ok(()) };
    match start.check_proof(solution)?.zip(level.par) {
        Some((moves, par)) if level.moves.is_empty() && par as usize != moves.len() => Err(fault!(
            "par-mismatch",
            "par is {par}, but the solution has {moves} moves",
            par = par,
            moves = moves.len()
        )),
        _ => Ok(()),
    }
}

fn check_par<G: Game>(level: &Level, verdict: &Verdict<G::Move>) -> Result<(), Fault> {
    match (verdict, level.claimed_par()) {
        (Verdict::Win { moves, shortest }, Some(par))
            if moves.len() < par || moves.len() > par && *shortest =>
        {
            Err(fault!(
                "false-par",
                "the file says that par {par} is proven, but the best line found has {moves} moves: {line}",
                par = par,
                moves = moves.len(),
                line = excerpt(&G::write_moves(moves))
            ))
        }
        _ => Ok(()),
    }
}

impl Level {
    /// The par, if the level says that no line from where it stands is shorter.
    pub fn claimed_par(&self) -> Option<usize> {
        let has_par = with_board!(&self.board, G, _ => G::HAS_PAR, _ => false);
        let par = self.par.filter(|_| has_par && self.par_proven && self.moves.is_empty());
        par.map(|par| par as usize)
    }

    /// Stores `line` as the solution. A par that was proven stays so while no line beats it.
    pub(super) fn set_solution<G: Game>(&mut self, line: &[G::Move], shortest: bool) {
        self.solution = Some(G::write_moves(line));
        if G::HAS_PAR && self.moves.is_empty() {
            let par = Some(line.len() as u32);
            self.par_proven = shortest || self.par_proven && self.par == par;
            self.par = par;
        }
    }

    /// Every problem of the level, and whether it can be won: [`judge`] at [`Depth::Claims`].
    pub fn check(&self, budget: &Budget) -> (Vec<Fault>, Verdict<String>) {
        let judgement = judge(self, Depth::Claims, budget);
        (judgement.problems(), judgement.verdict())
    }
}

impl Standing {
    pub(super) fn of<G: Design + Catalogued>(
        level: &Level,
        start: &G,
        verdict: &Verdict<G::Move>,
    ) -> Self {
        let (line, shortest) = match verdict {
            Verdict::Win { moves, shortest } => (moves, *shortest),
            Verdict::Loss => {
                return Self::Loss { within: start.moves_left(), by_fours: start.needs_fours() };
            }
            Verdict::Unknown => return Self::Unknown,
        };
        let stored = level.solution.as_ref().filter(|text| start.check_proof(text).is_ok());
        let mut win = Win {
            level: level.clone(),
            line: line.iter().map(ToString::to_string).collect(),
            moves: G::par(line),
            shortest,
            is_sample: false,
            rating: None,
            stored_moves: stored.and_then(|text| G::parse_moves(text).ok()).map(|it| G::par(&it)),
        };
        win.level.set_solution::<G>(line, shortest);
        Self::Win(Box::new(win))
    }
}

impl From<Standing> for Judgement {
    fn from(standing: Standing) -> Self {
        Self { standing, objections: Vec::new() }
    }
}

impl Judgement {
    /// The win, if there is one.
    pub fn win(&self) -> Option<&Win> {
        if let Standing::Win(win) = &self.standing { Some(win) } else { None }
    }

    /// The standing as a search would give it.
    pub fn verdict(&self) -> Verdict<String> {
        match &self.standing {
            Standing::Win(win) => Verdict::Win { moves: win.line.clone(), shortest: win.shortest },
            Standing::Loss { .. } => Verdict::Loss,
            _ => Verdict::Unknown,
        }
    }

    /// All that is proven to be wrong with the level.
    pub fn problems(&self) -> Vec<Fault> {
        let of_standing = match self.standing {
            Standing::Invalid(ref problems) => problems.clone(),
            Standing::Loss { within: Some(moves), by_fours: true } => {
                vec![fault!(
                    "no-fours-within",
                    "there is no win by fours within the move limit of {moves}",
                    moves = moves
                )]
            }
            Standing::Loss { by_fours: true, .. } => {
                vec![fault!("no-fours", "there is no win by fours")]
            }
            Standing::Loss { within: Some(1), .. } => {
                vec![fault!("no-win-in-one", "there is no win within 1 move")]
            }
            Standing::Loss { within: Some(moves), .. } => {
                vec![fault!("no-win-within", "there is no win within {moves} moves", moves = moves)]
            }
            Standing::Loss { within: None, .. } => {
                vec![fault!("cannot-be-won", "there is no way to win")]
            }
            _ => Vec::new(),
        };
        [self.objections.clone(), of_standing].concat()
    }

    /// Whether the designer's pinned line is proven not to win.
    pub fn has_broken_pin(&self) -> bool {
        self.objections.contains(&broken_pin())
    }

    /// Whether a longer search could say more.
    pub fn could_improve(&self) -> bool {
        self.standing == Standing::Unknown || self.win().is_some_and(|win| !win.shortest)
    }

    /// Takes in a `later` judgement of the same level. True if what was measured of its line is void.
    pub fn merge(&mut self, later: Self) -> bool {
        if later.has_broken_pin() && !self.has_broken_pin() {
            self.objections.push(broken_pin());
        }
        match (&mut self.standing, later.standing) {
            (Standing::Win(old), Standing::Win(new)) => {
                let is_better = !old.shortest && (new.shortest || new.moves < old.moves);
                let has_new_line = is_better && new.line != old.line;
                if is_better {
                    let rating = old.rating.filter(|_| !has_new_line);
                    **old = Win {
                        rating,
                        is_sample: old.is_sample,
                        stored_moves: old.stored_moves,
                        ..*new
                    };
                }
                has_new_line
            }
            (standing @ Standing::Unknown, new) => {
                *standing = new;
                true
            }
            // A proof stands, even if a later search ran out of time.
            _ => false,
        }
    }

    /// Gives `level` the solution, par and difficulty that were found, as they should be saved.
    pub fn add_to(&self, level: &mut Level) {
        let Some(win) = self.win().filter(|win| !win.is_sample) else { return };
        // The designer's line gives way only to one of another length.
        if win.stored_moves != Some(win.moves) {
            level.solution.clone_from(&win.level.solution);
        }
        (level.par, level.par_proven) = (win.level.par, win.level.par_proven);
        level.difficulty = win.rating.map(|rating| rating.difficulty()).or(level.difficulty);
    }
}
