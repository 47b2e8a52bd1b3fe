//! What the solver can say of a draft.

use std::time::Duration;

use glassbox_core::{Aim, Analysis, Budget, Cancel, Fault, Game, Level, Rating, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    /// Short enough to follow the brush.
    Quick,
    /// For the level in view, once nothing else waits.
    Deep,
}

#[derive(Clone)]
pub(crate) enum Finding {
    Invalid(Vec<Fault>),
    /// A game between two sides, with nothing to prove.
    Open,
    Win(Box<Win>),
    /// With the number of moves to which the proof is limited, if it is.
    Loss(Option<u32>),
    Unknown,
}

#[derive(Clone)]
pub(crate) struct Win {
    /// The level, dealt, with its solution and par.
    pub(crate) level: Level,
    /// The player's own, which leaves out an opponent's replies.
    pub(crate) moves: usize,
    /// The same for the draft's own solution, if that wins against the replies that it gives.
    pub(crate) stored_moves: Option<usize>,
    /// Whether our own search has proven that no line is shorter.
    pub(crate) shortest: bool,
    /// Whether the win is for one deal of a layout that is dealt at each start.
    pub(crate) is_sample: bool,
    pub(crate) rating: Option<Rating>,
}

impl Finding {
    /// Whether a longer search could say more.
    pub(crate) fn could_improve(&self) -> bool {
        match self {
            Self::Win(win) => !win.shortest,
            Self::Unknown => true,
            Self::Invalid(_) | Self::Open | Self::Loss(_) => false,
        }
    }

    /// `level` with what was found, as it should be saved.
    pub(crate) fn add_to(&self, level: &mut Level) {
        if let Self::Win(win) = self
            && !win.is_sample
        {
            // The designer's line gives way only to one of another length.
            if win.stored_moves != Some(win.moves) {
                level.solution.clone_from(&win.level.solution);
            }
            level.par = win.level.par;
            level.par_proven = win.level.par_proven;
            level.difficulty = win.rating.map(|rating| rating.difficulty()).or(level.difficulty);
        }
    }
}

pub(crate) fn position<G: Analysis>(level: &Level) -> Result<G, Fault> {
    let mut position = G::start(&G::board_in(&level.board).cloned().unwrap_or_default())?;
    position.play_text(&level.moves, 0)?;
    Ok(position)
}

pub(crate) fn examine<G: Analysis>(draft: &Level, effort: Effort, cancel: &Cancel) -> Finding {
    let problems = draft.board.problems();
    if !problems.is_empty() {
        return Finding::Invalid(problems);
    }
    let mut level = draft.dealt(0);
    let is_sample = level.board != draft.board;
    let position = match position::<G>(&level) {
        Ok(position) if position.has_goal() => position,
        Ok(_) => return Finding::Open,
        Err(fault) => return Finding::Invalid(vec![fault]),
    };
    let stored =
        level.solution.as_ref().and_then(|solution| position.check_proof(solution).ok()?);
    let verdict = match stored {
        // Where every win is as long as any other, one is enough.
        Some(ref moves) if !G::HAS_PAR => Verdict::Win { moves: moves.clone(), shortest: true },
        _ => {
            let time = Duration::from_millis(if effort == Effort::Quick { 400 } else { 6_000 });
            position.solve(Aim::Shortest, &Budget::of_time(time).stopped_by(cancel)).verdict
        }
    };
    let (moves, shortest) = match (verdict, stored) {
        (Verdict::Win { moves, shortest }, Some(stored)) if stored.len() <= moves.len() => {
            (stored, shortest)
        }
        (Verdict::Win { moves, shortest }, _) => (moves, shortest),
        (_, Some(stored)) => (stored, false),
        // One lost deal says nothing of the others.
        (Verdict::Loss, None) if !is_sample => return Finding::Loss(position.moves_left()),
        (_, None) => return Finding::Unknown,
    };
    level.solution = Some(G::write_moves(&moves));
    if G::HAS_PAR && level.moves.is_empty() {
        let par = Some(moves.len() as u32);
        level.par_proven = shortest || (level.par_proven && level.par == par);
        level.par = par;
    }
    let has_opponent = !position.is_solitaire();
    let own = |moves: usize| moves.div_ceil(1 + usize::from(has_opponent));
    let winning = draft.solution.as_ref().filter(|line| position.check_proof(line).is_ok());
    let (moves, stored_moves) =
        (own(moves.len()), winning.map(|line| own(G::split_moves(line).len())));
    Finding::Win(Box::new(Win { level, moves, stored_moves, shortest, is_sample, rating: None }))
}

/// A level of `board` that `moves` win.
pub(crate) fn solved<G: Game>(board: G::Board, moves: Option<&[G::Move]>) -> Level {
    let mut level = Level::new(board);
    level.solution = moves.map(G::write_moves);
    level
}
