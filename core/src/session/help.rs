//! Hints in three steps, Show me, and the reasons for a loss or a slow win.

use serde::{Deserialize, Serialize};

use super::{Change, Outlook, PlayedGame, Session};
use crate::{Assists, Catalogued, Status};

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStep {
    /// Where to look.
    Look,
    /// Why.
    Why,
    /// The move.
    Move,
}

/// What the next hint will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintButton {
    /// The step that it shows, or `None` if it makes the move.
    pub step: Option<HintStep>,
    /// In stars.
    pub cost: u8,
}

/// What is being explained to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    /// How to go on.
    Hint,
    /// Why the position is lost.
    Loss,
    /// Why the win was over par.
    Waste,
}

/// What a session asks its game to explain.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Question<G: Catalogued> {
    /// What is asked.
    pub topic: Topic,
    /// The game so far.
    pub game: PlayedGame<G>,
    /// For a hint, a win from here. For waste, the shortest win from the start that is known.
    pub line: Vec<G::Move>,
}

/// A point in the game at which another move was better.
#[derive(Clone, Debug, PartialEq)]
pub struct Fork<M> {
    /// The moves played before it.
    pub step: usize,
    /// The other move.
    pub better: M,
    /// The moves that the better one saves. `None` where it is the last one known to win.
    pub saves: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Help {
    None,
    Hint(HintStep),
    Showing,
}

/// The question that was asked about the position now.
pub(super) struct Explanation<M> {
    topic: Topic,
    /// Once it is answered, the answer's own winning line, which may be empty.
    line: Option<Vec<M>>,
}

impl<G: Catalogued> Session<G> {
    /// What is proven about the position now.
    pub fn outlook(&self) -> Outlook {
        self.solver.outlook()
    }

    /// Whether a win from the start is known.
    pub fn is_winnable(&self) -> bool {
        self.solver.solution().is_some()
    }

    /// The moves that win from here, and whether they are proven to be the fewest.
    pub fn plan(&self) -> Option<(&[G::Move], bool)> {
        self.solver.plan(self.moves().len())
    }

    /// Whether the player has asked for a hint, or to be shown.
    pub fn is_helping(&self) -> bool {
        self.help != Help::None
    }

    /// Whether the solution is being played out.
    pub fn is_showing(&self) -> bool {
        self.help == Help::Showing
    }

    /// The step of a hint that is being shown.
    pub fn step(&self) -> HintStep {
        if let Help::Hint(step) = self.help { step } else { HintStep::Move }
    }

    pub(super) fn wants_verdict(&self) -> bool {
        G::HAS_DEAD_ENDS && self.notices_dead_ends && !self.is_strict || self.is_helping()
    }

    /// Whether the position is proven lost, and the player is to be told.
    pub fn tells_of_loss(&self) -> bool {
        self.outlook() == Outlook::Lost && (self.wants_verdict() || !self.is_playing())
    }

    /// The moves that the player has asked about, once their reason is ready.
    pub fn shown_plan(&self) -> Option<&[G::Move]> {
        let is_explained = self.explanation.as_ref().is_some_and(|it| it.line.is_some());
        let plan = match self.help {
            Help::None => None,
            Help::Hint(_) if !is_explained => None,
            _ => self.line_about(Topic::Hint).or_else(|| Some(self.plan()?.0)),
        };
        plan.filter(|plan| !plan.is_empty() && self.is_players_turn())
    }

    /// How often a hint or Show me has been asked for since the session was started or resumed.
    pub fn hints_asked(&self) -> u32 {
        self.hints_asked
    }

    pub(super) fn next_hint(&mut self) -> Option<Change<G>> {
        self.help = Help::Hint(match self.help {
            Help::Hint(HintStep::Move) => return self.play_shown(),
            _ if !self.is_players_turn() => return None,
            Help::Hint(HintStep::Look) => HintStep::Why,
            Help::Hint(HintStep::Why) => HintStep::Move,
            Help::None | Help::Showing => HintStep::Look,
        });
        self.hints_asked += u32::from(self.step() == HintStep::Look);
        self.charge_for_help();
        Some(Change::Hinted)
    }

    pub(super) fn toggle_showing(&mut self) {
        if self.is_playing() {
            self.help = if self.is_showing() { Help::None } else { Help::Showing };
            self.hints_asked += u32::from(self.is_showing());
            self.charge_for_help();
        }
    }

    /// Makes the move that is being shown. During Show me the caller sets the pace.
    pub fn play_shown(&mut self) -> Option<Change<G>> {
        let next = self.shown_plan().filter(|_| self.step() == HintStep::Move)?[0].clone();
        let is_showing = self.is_showing();
        let change = self.make(next).ok()??;
        self.assists.watched |= is_showing || self.stars().is_some();
        Some(change)
    }

    /// Help costs its stars as soon as there is something to see.
    pub(super) fn charge_for_help(&mut self) {
        if self.is_showing() && matches!(self.outlook(), Outlook::Lost | Outlook::Unknown) {
            self.help = Help::Hint(HintStep::Move);
        }
        if self.shown_plan().is_some() {
            self.set_assists(after_hint(self.assists, self.step()));
        }
    }

    fn set_assists(&mut self, assists: Assists) {
        self.revision += u64::from(std::mem::replace(&mut self.assists, assists) != assists);
    }

    /// The stars that a win could still earn, less those that it could after a hint's `step`.
    pub fn cost_of(&self, step: HintStep) -> u8 {
        let after = self.stars_with(after_hint(self.assists, step));
        if self.stars().is_some() { 0 } else { self.stars_with(self.assists) - after }
    }

    /// What the next hint will do, and cost.
    pub fn hint_button(&self) -> HintButton {
        let step = match self.step() {
            _ if self.shown_plan().is_none() || self.is_showing() => Some(HintStep::Look),
            HintStep::Look => Some(HintStep::Why),
            HintStep::Why => Some(HintStep::Move),
            HintStep::Move => None,
        };
        // A hint in a dead end tells only of that, which is free.
        let is_lost = self.topic() == Some(Topic::Loss) || !self.is_playing();
        HintButton { step, cost: step.filter(|_| !is_lost).map_or(0, |step| self.cost_of(step)) }
    }

    /// What the last question was about, while it still applies.
    pub fn topic(&self) -> Option<Topic> {
        self.explanation.as_ref().map(|it| it.topic)
    }

    /// A question that replaces any earlier one. Each is handed out once, and answered with
    /// [`explained`](Self::explained).
    pub fn next_question(&mut self) -> Option<Question<G>> {
        let is_over_par = self.par().is_some_and(|(par, _)| self.moves().len() > par as usize);
        let topic = match self.position().status() {
            Status::Won => is_over_par.then_some(Topic::Waste),
            _ if self.tells_of_loss() => Some(Topic::Loss),
            _ => self.plan().filter(|_| matches!(self.help, Help::Hint(_))).map(|_| Topic::Hint),
        };
        if topic == self.topic() {
            return None;
        }
        self.explanation = topic.map(|topic| Explanation { topic, line: None });
        let known = match topic? {
            Topic::Hint => self.plan(),
            Topic::Loss => None,
            Topic::Waste => self.solver.solution(),
        };
        let line = known.map(|(line, _)| line.to_vec()).unwrap_or_default();
        Some(Question { topic: topic?, game: self.played(), line })
    }

    /// The last question has its answer. `line` is the win that the answer is about, or empty if
    /// that is the question's own. After a loss it uses a power.
    pub fn explained(&mut self, line: &[G::Move]) {
        let Some(explanation) = &mut self.explanation else { return };
        explanation.line = Some(line.to_vec());
        if explanation.topic == Topic::Hint && !line.is_empty() {
            self.solver.adopt(&self.history, line);
        }
        self.charge_for_help();
    }

    fn line_about(&self, topic: Topic) -> Option<&[G::Move]> {
        let line = self.explanation.as_ref().filter(|it| it.topic == topic)?.line.as_deref();
        line.filter(|line| !line.is_empty())
    }

    /// In a dead end, how many moves to keep to stand in the last position proven winnable.
    pub fn way_back(&self) -> Option<usize> {
        self.solver.way_back(&self.history)
    }

    /// In a dead end that the player was told of, the last move that would have won.
    pub fn missed_win(&self) -> Option<Fork<G::Move>> {
        let (step, better) = self.solver.missed_win(&self.history)?;
        let is_offered = self.topic() == Some(Topic::Loss) && !self.is_strict;
        is_offered.then_some(Fork { step, better, saves: None })
    }

    /// The player is shown `fork`. Only a game that is already won has no use for its better move.
    pub fn compare(&mut self, fork: &Fork<G::Move>) {
        self.set_assists(Assists {
            hint: self.assists.hint || fork.saves.is_none(),
            ..self.assists
        });
    }

    /// Whether a power is known to win from this dead end.
    pub fn can_rescue(&self) -> bool {
        self.line_about(Topic::Loss).is_some() && !self.is_strict
    }

    /// Plays up to that power and uses it. Each move goes to `made` with the position that it leaves.
    pub fn rescue(&mut self, mut made: impl FnMut(Change<G>, &G)) {
        let line = self.line_about(Topic::Loss).unwrap_or_default().to_vec();
        let Some(power) = line.iter().position(G::is_power) else { return };
        self.assists.hint = true;
        for chosen in &line[..=power] {
            let Ok(Some(change)) = self.make(chosen.clone()) else { return };
            made(change, self.position());
        }
        self.solver.adopt(&self.history, &line[power + 1..]);
    }
}

fn after_hint(assists: Assists, step: HintStep) -> Assists {
    Assists { clue: true, hint: assists.hint || step == HintStep::Move, ..assists }
}
