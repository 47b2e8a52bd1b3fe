//! A level in play, with no window: its history, hints and stars.
//!
//! A front end sends a [`Session`] moves and [`Command`]s, and draws what it says. The session does
//! no slow work itself: it hands out [`SearchRequest`]s and [`Question`]s, and is given the answers.

mod exercise;
mod help;
mod hint_solver;
mod played_game;
mod search;
mod stopwatch;

pub use exercise::{Exercise, ExerciseOutcome};
use help::{Explanation, Help};
pub use help::{Fork, HintButton, HintStep, Question, Topic};
use hint_solver::HintSolver;
pub use hint_solver::Outlook;
pub use played_game::PlayedGame;
pub use search::{SearchReply, SearchRequest};
use serde::{Deserialize, Serialize};
pub use stopwatch::Stopwatch;

use crate::{Assists, Catalogued, Fault, Game, History, Level, Status};

/// What a player can ask for, other than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Takes back the player's last step, with any reply to it.
    Undo,
    /// Makes it again.
    Redo,
    /// Goes back to the start.
    Restart,
    /// Shows the next step of a hint. After the last, it makes the move.
    Hint,
    /// Plays the solution out, or stops doing so.
    ShowMe,
    /// Goes back from a dead end.
    Rewind,
}

/// What happened, for animation and sound.
#[derive(Debug)]
pub enum Change<G: Game> {
    /// A move was made, with this effect.
    Moved(G::Move, G::Effect),
    /// The position changed by undo, redo, restart or rewind.
    Jumped,
    /// A hint went on to its next step.
    Hinted,
}

/// What every saved game holds beyond its board and moves.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedPlay {
    /// The help taken so far.
    pub assists: Assists,
    /// A win from the start; the level's own `solution` would have to win from the saved moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
}

/// One player's attempt at a level. In a game for two, the player moves first.
pub struct Session<G: Catalogued> {
    /// Whether no move can be taken back, and none is hinted at or shown.
    pub is_strict: bool,
    /// Whether to tell of a dead end without being asked.
    pub notices_dead_ends: bool,
    board: G::Board,
    /// With whether it is proven.
    stored_par: Option<(u32, bool)>,
    history: History<G>,
    solver: HintSolver<G>,
    assists: Assists,
    help: Help,
    explanation: Option<Explanation<G::Move>>,
    revision: u64,
    hints_asked: u32,
}

impl<G: Catalogued> Session<G> {
    /// Starts `level` after its stored moves.
    pub fn start(level: &Level, saved: SavedPlay) -> Result<Self, Fault> {
        let board = G::board_in(&level.board).cloned().unwrap_or_default();
        let history = History::resume(G::start(&board)?, &level.moves)?;
        let mut solver = HintSolver::new();
        let own = || Some(format!("{} {}", level.moves, level.solution.as_ref()?));
        if let Some(solution) = saved.solution.or_else(own) {
            let at_par =
                level.par.is_some_and(|par| par as usize == G::split_moves(&solution).len());
            solver.trust(history.start(), &solution, level.par_proven && at_par);
        }
        solver.follow(&history);
        // Now, so that the first move does not pay for it.
        solver.written_solution();
        Ok(Self {
            is_strict: false,
            notices_dead_ends: false,
            board,
            stored_par: level.par.map(|par| (par, level.par_proven)),
            history,
            solver,
            assists: saved.assists,
            help: Help::None,
            explanation: None,
            revision: 0,
            hints_asked: 0,
        })
    }

    /// What to store beside the level and its moves.
    pub fn saved(&self) -> SavedPlay {
        SavedPlay { assists: self.assists, solution: self.solver.written_solution() }
    }

    /// Grows whenever the moves or the assists change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The board that it started on.
    pub fn board(&self) -> &G::Board {
        &self.board
    }

    /// The moves so far, and those that can be redone.
    pub fn history(&self) -> &History<G> {
        &self.history
    }

    /// The position now.
    pub fn position(&self) -> &G {
        self.history.position()
    }

    /// The moves that lead to it.
    pub fn moves(&self) -> &[G::Move] {
        self.history.moves()
    }

    /// The board and those moves, to be sent off.
    pub fn played(&self) -> PlayedGame<G> {
        PlayedGame { board: self.board.clone(), moves: self.moves().to_vec() }
    }

    /// The help taken so far.
    pub fn assists(&self) -> Assists {
        self.assists
    }

    /// Whether moves can still be made.
    pub fn is_playing(&self) -> bool {
        self.position().status() == Status::Playing
    }

    /// Whether the session waits for an opponent's reply, which is played like any move.
    pub fn is_opponents_turn(&self) -> bool {
        self.is_playing()
            && !self.moves().len().is_multiple_of(search::turn_length(self.position()))
    }

    /// Whether it waits for the player.
    pub fn is_players_turn(&self) -> bool {
        self.is_playing() && !self.is_opponents_turn()
    }

    /// The par, and whether it is proven to be the fewest.
    pub fn par(&self) -> Option<(u32, bool)> {
        let found = self.solver.solution().map(|(moves, shortest)| (moves.len() as u32, shortest));
        // Our own proof outranks what the level says.
        found.filter(|&(_, shortest)| shortest).or(self.stored_par).or(found).filter(|_| G::HAS_PAR)
    }

    /// The stars earned, once the level is won.
    pub fn stars(&self) -> Option<u8> {
        (self.position().status() == Status::Won).then(|| self.stars_with(self.assists))
    }

    fn stars_with(&self, assists: Assists) -> u8 {
        self.position().stars(self.moves().len(), self.par().map(|(par, _)| par), assists)
    }

    /// Makes a move for whoever's turn it is. One of the player's own stops Show me.
    pub fn play(&mut self, chosen: G::Move) -> Result<Option<Change<G>>, Fault> {
        if self.is_showing() && self.is_players_turn() {
            self.help = Help::None;
        }
        self.make(chosen)
    }

    fn make(&mut self, chosen: G::Move) -> Result<Option<Change<G>>, Fault> {
        let Some(effect) = self.history.play(chosen.clone(), 0)? else { return Ok(None) };
        self.position_changed();
        Ok(Some(Change::Moved(chosen, effect)))
    }

    /// Carries out a command, if it can be.
    pub fn apply(&mut self, command: Command) -> Option<Change<G>> {
        let jumped = match command {
            _ if self.is_strict => false,
            Command::Hint => return self.next_hint(),
            Command::ShowMe => {
                self.toggle_showing();
                false
            }
            Command::Undo => self.travel(History::undo),
            Command::Redo => self.travel(History::redo),
            Command::Restart => self.history.restart(),
            Command::Rewind => self.way_back().is_some_and(|kept| self.history.rewind(kept)),
        };
        if !jumped {
            return None;
        }
        match command {
            Command::Restart => (self.assists.restart, self.assists.undo) = (true, false),

            _ => self.assists.undo = true,
        }
        self.help = Help::None;
        self.position_changed();
        Some(Change::Jumped)
    }

    /// Undoes or redoes until it is the player's turn again.
    fn travel(&mut self, step: fn(&mut History<G>) -> bool) -> bool {
        let moved = step(&mut self.history);
        if self.is_opponents_turn() {
            step(&mut self.history);
        }
        moved
    }

    /// The powers that could be used in place of the move that has just lost.
    pub fn last_resorts(&self) -> Vec<G::Move> {
        if self.position().status() != Status::Lost || !self.position().has_power_left() {
            return Vec::new();
        }
        let mut before = self.history.clone();
        before.undo();
        before.position().legal_moves().into_iter().filter(G::is_power).collect()
    }

    /// Takes back the losing move, which is no undo, and gives the last resort to play in its place.
    pub fn take_last_resort(&mut self, index: usize) -> Option<G::Move> {
        let power = self.last_resorts().get(index).cloned()?;
        self.history.undo();
        self.position_changed();
        Some(power)
    }

    fn position_changed(&mut self) {
        self.explanation = None;
        if matches!(self.help, Help::Hint(_)) || !self.is_playing() {
            self.help = Help::None;
        }
        self.solver.follow(&self.history);
        self.revision += 1;
        self.charge_for_help();
    }

    /// A search that is now needed. Each is handed out once, so call this until there is none.
    pub fn next_search(&mut self) -> Option<SearchRequest<G>> {
        let is_wanted = self.is_players_turn() && self.wants_verdict()
            || self.position().status() == Status::Lost;
        self.solver.next_search(&self.board, &self.history, is_wanted)
    }

    /// Whether the search with this id is still needed.
    pub fn awaits(&self, id: u64) -> bool {
        self.solver.awaits(id)
    }

    /// Takes in what a search found. A reply that is no longer awaited is ignored.
    pub fn receive(&mut self, reply: SearchReply<G::Move>) {
        self.solver.receive(&self.history, reply);
        self.charge_for_help();
    }
}
