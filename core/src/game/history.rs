//! Unlimited undo and redo, written once for every game.

use crate::{Fault, Game};

/// A position is kept after this many steps; those in between are replayed, which saves memory.
const CHECKPOINT_EVERY: usize = 64;

#[derive(Clone, Debug)]
enum Entry<M> {
    Move(M),
    Restart,
}

/// A game in play. Restarting is a step like any other, so it can be undone too.
///
/// ```
/// use glassbox_core::gomoku::{Board, Gomoku};
/// use glassbox_core::{Game, History};
///
/// let mut history = History::resume(Gomoku::start(&Board::default())?, "h8 i9")?;
/// history.restart();
/// history.undo();
/// assert_eq!(Gomoku::write_moves(history.moves()), "h8 i9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct History<G: Game> {
    steps: Vec<Entry<G::Move>>,
    done: usize,
    /// `checkpoints[i]` is the position after `i * CHECKPOINT_EVERY` steps.
    checkpoints: Vec<G>,
    /// The moves since the last restart.
    line: Vec<G::Move>,
    position: G,
}

impl<G: Game> History<G> {
    /// A game with no moves yet.
    pub fn new(start: G) -> Self {
        Self {
            steps: Vec::new(),
            done: 0,
            checkpoints: vec![start.clone()],
            line: Vec::new(),
            position: start,
        }
    }

    /// A game in which `moves` have been played.
    pub fn resume(start: G, moves: &str) -> Result<Self, Fault> {
        let mut history = Self::new(start);
        for (chosen, number) in G::parse_moves(moves)?.into_iter().zip(1..) {
            history.play(chosen, 0).map_err(|fault| fault.at_move(number))?;
        }
        Ok(history)
    }

    /// The position before any move.
    pub fn start(&self) -> &G {
        &self.checkpoints[0]
    }

    /// The position now.
    pub fn position(&self) -> &G {
        &self.position
    }

    /// The moves that lead from the start to the position now.
    pub fn moves(&self) -> &[G::Move] {
        &self.line
    }

    /// Makes a move, settling any chance in it from `seed`. A move that counts ends what could be redone.
    pub fn play(&mut self, chosen: G::Move, seed: u64) -> Result<Option<G::Effect>, Fault> {
        let chosen = self.position.settle(chosen, seed);
        let effect = self.position.play(&chosen)?;
        if effect.is_some() {
            self.line.push(chosen.clone());
            self.record(Entry::Move(chosen));
        }
        Ok(effect)
    }

    /// Goes back to the start. Returns whether there was anything to take back.
    pub fn restart(&mut self) -> bool {
        if self.line.is_empty() {
            return false;
        }
        self.position = self.start().clone();
        self.line.clear();
        self.record(Entry::Restart);
        true
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> bool {
        self.done < self.steps.len()
    }

    /// Takes back a step. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.can_undo() && self.go_to(self.done - 1)
    }

    /// Makes an undone step again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.can_redo() && self.go_to(self.done + 1)
    }

    /// Undoes moves until only the first `kept` of [`moves`](Self::moves) stand.
    pub fn rewind(&mut self, kept: usize) -> bool {
        kept < self.line.len() && self.go_to(self.done - (self.line.len() - kept))
    }

    fn record(&mut self, step: Entry<G::Move>) {
        self.steps.truncate(self.done);
        self.checkpoints.truncate(self.done / CHECKPOINT_EVERY + 1);
        self.steps.push(step);
        self.done += 1;
        if self.done.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.position.clone());
        }
    }

    fn go_to(&mut self, done: usize) -> bool {
        let checkpoint = done / CHECKPOINT_EVERY;
        let mut position = self.checkpoints[checkpoint].clone();
        for step in &self.steps[checkpoint * CHECKPOINT_EVERY..done] {
            match step {
                Entry::Restart => position = self.start().clone(),
                Entry::Move(chosen) if position.play(chosen).is_ok() => {}
                Entry::Move(_) => return false,
            }
        }
        let since_restart = self.steps[..done].iter().rev().map_while(|step| match step {
            Entry::Move(chosen) => Some(chosen.clone()),
            Entry::Restart => None,
        });
        self.line = since_restart.collect();
        self.line.reverse();
        self.position = position;
        self.done = done;
        true
    }
}
