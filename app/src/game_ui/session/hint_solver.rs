//! What is proven about the game in play, kept up to date in the background.

use std::cell::RefCell;
use std::time::Duration;

use glassbox_core::{Aim, Analysis, Budget, Cancel, History, Status, Verdict};

use crate::platform::jobs::Job;
use crate::ui::services::Services;

const SEARCH_TIME: Duration = Duration::from_secs(4);
/// For each earlier position that is tried on the way back from a dead end.
const REWIND_TIME: Duration = Duration::from_millis(600);
const PROOFS_KEPT: usize = 16;

/// A winning line from the start of the level.
struct Proof<M> {
    moves: Vec<M>,
    /// The positions after this many of its moves, or more, are proven winnable.
    from: usize,
    /// From this many moves on, the rest of the line is proven shortest.
    shortest_from: Option<usize>,
}

impl<M: Clone> Proof<M> {
    /// The moves of `history` and then `line`, which wins from there.
    fn new<G: Analysis<Move = M>>(history: &History<G>, line: &[M], shortest: bool) -> Self {
        let played = history.moves().len();
        // Earlier positions can be won too, by playing the same way, unless that took a power or an opponent's slip.
        let after_power =
            history.moves().iter().rposition(G::is_power).map_or(0, |power| power + 1);
        Self {
            moves: [history.moves(), line].concat(),
            from: if history.start().is_solitaire() { after_power } else { played },
            shortest_from: shortest.then_some(played),
        }
    }
}

enum SearchResult<M> {
    Win(Proof<M>),
    Loss,
    Unknown,
    /// The last winnable position before a dead end, if one was found.
    WayBack(Option<Proof<M>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outlook {
    NotAsked,
    Searching,
    /// By the proof with this index.
    Winnable(usize),
    Lost,
    Unknown,
}

pub(super) struct HintSolver<G: Analysis> {
    proofs: Vec<Proof<G::Move>>,
    /// Moves that lead to a proven loss.
    dead_end: Option<Vec<G::Move>>,
    outlook: Outlook,
    /// About the position now. It is dropped with that position.
    search: Option<Job<SearchResult<G::Move>>>,
    /// About the start, whatever is played meanwhile.
    survey: Option<Job<SearchResult<G::Move>>>,
    surveyed: bool,
    way_back_known: bool,
    /// A solution's length and text. Writing 40,000 moves again for each save would cost a frame.
    written: RefCell<Option<(usize, String)>>,
}

impl<G: Analysis> HintSolver<G> {
    pub(super) fn new() -> Self {
        Self {
            proofs: Vec::new(),
            dead_end: None,
            outlook: Outlook::NotAsked,
            search: None,
            survey: None,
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

    /// Solves the start once, for a level that came without a solution.
    pub(super) fn survey(&mut self, history: &History<G>, aim: Aim, services: &Services) {
        if !std::mem::replace(&mut self.surveyed, true) {
            let copy = history.clone();
            self.survey = Some(
                services
                    .start_job(move |cancel| solve_after(&copy, 0, aim, SEARCH_TIME / 2, cancel)),
            );
        }
    }

    /// Starts whatever search is still needed to judge the position now.
    pub(super) fn ask(&mut self, history: &History<G>, services: &Services) {
        if self.outlook == Outlook::NotAsked {
            let (copy, played) = (history.clone(), history.moves().len());
            self.outlook = Outlook::Searching;
            self.search = Some(services.start_job(move |cancel| {
                solve_after(&copy, played, Aim::AnyWin, SEARCH_TIME, cancel)
            }));
        } else if self.outlook == Outlook::Lost && !self.way_back_known && self.search.is_none() {
            let (copy, known) = (history.clone(), self.last_winnable(history));
            self.search =
                Some(services.start_job(move |cancel| {
                    SearchResult::WayBack(last_win(&copy, known, cancel))
                }));
        }
    }

    /// Takes in what the searches have found.
    pub(super) fn poll(&mut self, history: &History<G>, services: &mut Services) {
        if let Some(SearchResult::Win(proof)) = services.finished(&mut self.survey) {
            self.proofs.insert(0, proof);
            self.follow(history);
        }
        match services.finished(&mut self.search) {
            Some(SearchResult::Win(proof)) => {
                self.keep(proof);
                self.follow(history);
            }
            Some(SearchResult::Loss) => {
                self.outlook = Outlook::Lost;
                self.dead_end = Some(history.moves().to_vec());
            }
            Some(SearchResult::WayBack(proof)) => {
                if let Some(proof) = proof {
                    self.keep(proof);
                }
                self.way_back_known = true;
            }
            Some(SearchResult::Unknown) | None
                if self.outlook == Outlook::Searching && self.search.is_none() =>
            {
                self.outlook = Outlook::Unknown
            }
            Some(SearchResult::Unknown) | None => {}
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

/// Moves from one of the player's turns to the next.
fn turn_length<G: Analysis>(start: &G) -> usize {
    if start.is_solitaire() { 1 } else { 2 }
}

/// Solves the position after the first `played` moves.
fn solve_after<G: Analysis>(
    history: &History<G>,
    played: usize,
    aim: Aim,
    time: Duration,
    cancel: &Cancel,
) -> SearchResult<G::Move> {
    let mut history = history.clone();
    history.rewind(played);
    match history.position().solve(aim, &Budget::of_time(time).stopped_by(cancel)).verdict {
        Verdict::Win { moves, shortest } => {
            SearchResult::Win(Proof::new(&history, &moves, shortest))
        }
        Verdict::Loss => SearchResult::Loss,
        Verdict::Unknown => SearchResult::Unknown,
    }
}

/// Bisects the turns after the `known` winnable one: once lost, a game stays lost.
fn last_win<G: Analysis>(
    history: &History<G>,
    known: Option<usize>,
    cancel: &Cancel,
) -> Option<Proof<G::Move>> {
    let step = turn_length(history.start());
    let (mut low, mut high) =
        (known.map_or(0, |known| known / step + 1), history.moves().len().div_ceil(step));
    let mut last = None;
    while low < high && !cancel.is_cancelled() {
        let middle = low.midpoint(high);
        match solve_after(history, middle * step, Aim::AnyWin, REWIND_TIME, cancel) {
            SearchResult::Win(proof) => (last, low) = (Some(proof), middle + 1),
            _ => high = middle,
        }
    }
    last
}
