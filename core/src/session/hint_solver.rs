//! What is proven about the game in play, and which search would prove more.

use std::cell::RefCell;

use super::PlayedGame;
use super::search::{Found, Proof, SearchReply, SearchRequest, Task, turn_length};
use crate::{Catalogued, History, Status};

const PROOFS_KEPT: usize = 16;

/// What is known of the position now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// Nothing has needed to know.
    NotAsked,
    /// A search is under way.
    Searching,
    /// It is won by the proof with this index.
    Winnable(usize),
    /// It is proven that it cannot be won.
    Lost,
    /// The search ran out of time.
    Unknown,
}

pub(super) struct HintSolver<G: Catalogued> {
    proofs: Vec<Proof<G::Move>>,
    /// Moves that lead to a proven loss.
    dead_end: Option<Vec<G::Move>>,
    outlook: Outlook,
    /// The id of the search of the position now. It is forgotten with that position.
    search: Option<u64>,
    /// The id of the search of the start, whatever is played meanwhile.
    survey: Option<u64>,
    last_id: u64,
    surveyed: bool,
    way_back_known: bool,
    /// A solution's length and text. Writing 40,000 moves again for each save would cost a frame.
    written: RefCell<Option<(usize, String)>>,
}

impl<G: Catalogued> HintSolver<G> {
    pub(super) fn new() -> Self {
        Self {
            proofs: Vec::new(),
            dead_end: None,
            outlook: Outlook::NotAsked,
            search: None,
            survey: None,
            last_id: 0,
            surveyed: false,
            way_back_known: false,
            written: RefCell::default(),
        }
    }

    /// Takes a level's stored solution as a proof, if it really wins.
    pub(super) fn trust(&mut self, start: &G, solution: &str, shortest: bool) {
        if let Ok(Some(moves)) = start.check_proof(solution) {
            // A line that may not be the shortest still leaves the par to be searched for.
            self.surveyed = shortest || !G::HAS_PAR;
            self.proofs.push(Proof { moves, from: 0, shortest_from: shortest.then_some(0) });
        }
    }

    pub(super) fn outlook(&self) -> Outlook {
        self.outlook
    }

    /// The moves that win from here, and whether they are proven to be the fewest.
    pub(super) fn plan(&self, played: usize) -> Option<(&[G::Move], bool)> {
        let Outlook::Winnable(index) = self.outlook else { return None };
        let proof = &self.proofs[index];
        Some((&proof.moves[played..], proof.shortest_from.is_some_and(|from| from <= played)))
    }

    /// The best known win from the start, and whether it is proven to be the shortest.
    pub(super) fn solution(&self) -> Option<(&[G::Move], bool)> {
        let best = self
            .proofs
            .iter()
            .filter(|proof| proof.from == 0)
            .min_by_key(|proof| proof.moves.len())?;
        Some((&best.moves, best.shortest_from == Some(0)))
    }

    pub(super) fn written_solution(&self) -> Option<String> {
        let (moves, mut written) = (self.solution()?.0, self.written.borrow_mut());
        written.take_if(|(length, _)| *length != moves.len());
        Some(written.get_or_insert_with(|| (moves.len(), G::write_moves(moves))).1.clone())
    }

    /// In a dead end, how many moves to keep to stand in the last position proven winnable.
    pub(super) fn way_back(&self, history: &History<G>) -> Option<usize> {
        self.last_winnable(history).filter(|_| self.outlook == Outlook::Lost && self.way_back_known)
    }

    /// In a dead end, the moves played before that position, and a move that wins from it.
    pub(super) fn missed_win(&self, history: &History<G>) -> Option<(usize, G::Move)> {
        let kept = self.way_back(history)?;
        let (before, after) = history.moves().split_at(kept);
        let through =
            |proof: &&Proof<G::Move>| proof.from <= kept && proof.moves.starts_with(before);
        let better = self.proofs.iter().find(through)?.moves.get(kept)?;
        (better != after.first()?).then(|| (kept, better.clone()))
    }

    /// Takes `line`, which wins from the position now, as the plan.
    pub(super) fn adopt(&mut self, history: &History<G>, line: &[G::Move]) {
        let played = history.moves().len();
        let shortest =
            self.plan(played).is_some_and(|(plan, shortest)| shortest && plan.len() == line.len());
        self.keep(Proof::new(history, line, shortest));
        self.follow(history);
    }

    fn last_winnable(&self, history: &History<G>) -> Option<usize> {
        let shared = |proof: &Proof<G::Move>| {
            let same = proof
                .moves
                .iter()
                .zip(history.moves())
                .take_while(|(planned, made)| planned == made)
                .count();
            (same >= proof.from).then(|| same - same % turn_length(history.start()))
        };
        self.proofs.iter().filter_map(shared).max()
    }

    /// Call whenever the position has changed.
    pub(super) fn follow(&mut self, history: &History<G>) {
        let moves = history.moves();
        let on_line =
            |proof: &Proof<G::Move>| proof.from <= moves.len() && proof.moves.starts_with(moves);
        let best = self
            .proofs
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, proof)| on_line(proof))
            .min_by_key(|(_, proof)| (proof.moves.len(), proof.shortest_from.is_none()));
        let since_dead_end =
            self.dead_end.as_ref().and_then(|dead_end| moves.strip_prefix(dead_end.as_slice()));
        let still_dead = history.start().is_solitaire()
            && since_dead_end.is_some_and(|since| !since.iter().any(G::is_power));
        self.way_back_known &= still_dead;
        self.search = None;
        self.outlook = match best {
            Some((index, _)) => Outlook::Winnable(index),
            None if still_dead || history.position().status() == Status::Lost => Outlook::Lost,
            None => Outlook::NotAsked,
        };
    }

    /// The start is solved once, for a level that came without a solution. The position now is
    /// judged only if that `is_wanted`.
    pub(super) fn next_search(
        &mut self,
        board: &G::Board,
        history: &History<G>,
        is_wanted: bool,
    ) -> Option<SearchRequest<G>> {
        let (id, after) = (self.last_id + 1, |moves| PlayedGame { board: board.clone(), moves });
        if history.start().is_solitaire() && !std::mem::replace(&mut self.surveyed, true) {
            (self.last_id, self.survey) = (id, Some(id));
            return Some(SearchRequest { id, game: after(Vec::new()), task: Task::Survey });
        }
        let task = match self.outlook {
            _ if !is_wanted || self.search.is_some() => return None,
            Outlook::NotAsked => {
                self.outlook = Outlook::Searching;
                Task::Solve
            }
            Outlook::Lost if !self.way_back_known => Task::WayBack(self.last_winnable(history)),
            _ => return None,
        };
        (self.last_id, self.search) = (id, Some(id));
        Some(SearchRequest { id, game: after(history.moves().to_vec()), task })
    }

    pub(super) fn awaits(&self, id: u64) -> bool {
        [self.survey, self.search].contains(&Some(id))
    }

    pub(super) fn receive(&mut self, history: &History<G>, reply: SearchReply<G::Move>) {
        if self.survey.take_if(|id| *id == reply.id).is_some() {
            if let Found::Win(proof) = reply.found {
                self.proofs.insert(0, proof);
                self.follow(history);
            }
        } else if self.search.take_if(|id| *id == reply.id).is_some() {
            // In a dead end, the search was for the way back.
            self.way_back_known = self.outlook == Outlook::Lost;
            match reply.found {
                Found::Win(proof) if self.way_back_known => self.keep(proof),
                _ if self.way_back_known => {}
                Found::Win(proof) => {
                    self.keep(proof);
                    self.follow(history);
                }
                Found::Loss => {
                    self.outlook = Outlook::Lost;
                    self.dead_end = Some(history.moves().to_vec());
                }
                Found::Unknown => self.outlook = Outlook::Unknown,
            }
        }
    }

    fn keep(&mut self, proof: Proof<G::Move>) {
        // The first is the level's own solution, which is always worth having.
        if self.proofs.len() == PROOFS_KEPT {
            self.proofs.remove(1);
        }
        self.proofs.push(proof);
    }
}
