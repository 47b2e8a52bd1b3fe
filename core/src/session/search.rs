//! The searches behind hints. Requests and replies are plain values, so they can go to any thread
//! or worker.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::PlayedGame;
use crate::{Aim, Analysis, Budget, Cancel, Catalogued, Game, History, Verdict};

const SEARCH_TIME: Duration = Duration::from_secs(4);
/// For each earlier position that is tried on the way back from a dead end.
const REWIND_TIME: Duration = Duration::from_millis(600);

/// A winning line from the start of the level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Proof<M> {
    pub(super) moves: Vec<M>,
    /// The positions after this many of its moves, or more, are proven winnable.
    pub(super) from: usize,
    /// From this many moves on, the rest of the line is proven shortest.
    pub(super) shortest_from: Option<usize>,
}

impl<M: Clone> Proof<M> {
    /// The moves of `history` and then `line`, which wins from there.
    pub(super) fn new<G: Game<Move = M>>(history: &History<G>, line: &[M], shortest: bool) -> Self {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Task {
    /// Solve the start, as quickly as can be if the game has a par.
    Survey,
    /// Solve the position after the moves.
    Solve,
    /// Find the last position that could be won, which is no earlier than after this many moves.
    WayBack(Option<usize>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Found<M> {
    Win(Proof<M>),
    Loss,
    Unknown,
}

/// A search that a session needs done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct SearchRequest<G: Catalogued> {
    /// Tells it from the session's other requests.
    pub id: u64,
    pub(super) game: PlayedGame<G>,
    pub(super) task: Task,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchReply<M> {
    pub(super) id: u64,
    pub(super) found: Found<M>,
}

impl<M> SearchReply<M> {
    /// The reply to a request that could not be run.
    pub fn unknown(id: u64) -> Self {
        Self { id, found: Found::Unknown }
    }
}

impl<G: Catalogued> SearchRequest<G> {
    /// Does the search, which takes up to a few seconds.
    pub fn run(&self, cancel: &Cancel) -> SearchReply<G::Move> {
        let Some(history) = self.game.history() else { return SearchReply::unknown(self.id) };
        let found = match self.task {
            Task::Survey if G::HAS_PAR => solve(&history, Aim::Shortest, SEARCH_TIME / 2, cancel),
            Task::Survey => solve(&history, Aim::AnyWin, SEARCH_TIME / 2, cancel),
            Task::Solve => solve(&history, Aim::AnyWin, SEARCH_TIME, cancel),
            Task::WayBack(known) => last_win(&history, known, cancel),
        };
        SearchReply { id: self.id, found }
    }
}

/// Moves from one of the player's turns to the next.
pub(super) fn turn_length<G: Game>(start: &G) -> usize {
    if start.is_solitaire() { 1 } else { 2 }
}

fn solve<G: Analysis>(
    history: &History<G>,
    aim: Aim,
    time: Duration,
    cancel: &Cancel,
) -> Found<G::Move> {
    match history.position().solve(aim, &Budget::of_time(time).stopped_by(cancel)).verdict {
        Verdict::Win { moves, shortest } => Found::Win(Proof::new(history, &moves, shortest)),
        Verdict::Loss => Found::Loss,
        Verdict::Unknown => Found::Unknown,
    }
}

/// Bisects the turns after the `known` winnable one: once lost, a game stays lost.
fn last_win<G: Analysis>(
    history: &History<G>,
    known: Option<usize>,
    cancel: &Cancel,
) -> Found<G::Move> {
    let step = turn_length(history.start());
    let (mut low, mut high) =
        (known.map_or(0, |known| known / step + 1), history.moves().len().div_ceil(step));
    let mut last = Found::Unknown;
    while low < high && !cancel.is_cancelled() {
        let middle = low.midpoint(high);
        let mut earlier = history.clone();
        earlier.rewind(middle * step);
        match solve(&earlier, Aim::AnyWin, REWIND_TIME, cancel) {
            win @ Found::Win(_) => (last, low) = (win, middle + 1),
            _ => high = middle,
        }
    }
    last
}
