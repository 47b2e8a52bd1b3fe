//! Where a lesson is in its recordings, and how the class has done with its questions.

use glassbox_core::lesson::{LessonStep, Question, Recording, Setup, View};

use super::diagram::{Diagram, Moment};
use crate::ui::board_view::{Clock, Grid};

/// In presses of Step.
const LONGEST_RACE: usize = 60;

/// One recording at one step.
pub(super) struct Lane {
    pub(super) recording: Recording,
    pub(super) view: View,
    pub(super) index: usize,
    pub(super) diagram: Diagram,
    /// Where its cells were last drawn, if its board is a grid.
    pub(super) grid: Option<Grid>,
}

impl Lane {
    pub(super) fn new(recording: Recording) -> Self {
        Self { recording, view: View::default(), index: 0, diagram: Diagram::default(), grid: None }
    }

    pub(super) fn seek(&mut self, index: usize) {
        self.index = index;
        self.view.seek(&self.recording.steps, index);
    }

    pub(super) fn step(&self) -> &LessonStep {
        &self.recording.steps[self.index]
    }

    pub(super) fn moment(&self) -> Moment<'_> {
        Moment { recording: &self.recording, index: self.index, view: &self.view }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.index + 1 == self.recording.steps.len()
    }

    /// The steps that really happened, without the one that says that the rest are missing.
    fn kept_steps(&self) -> &[LessonStep] {
        &self.recording.steps[..self.recording.steps.len() - usize::from(self.recording.capped)]
    }

    fn kept_work(&self) -> usize {
        self.kept_steps().last().map_or(0, |step| step.counts[0] as usize)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Quiz {
    Quiet,
    /// About the step after the one in view.
    Asking,
    /// About the step in view: what was chosen, unless it was just revealed.
    Answered(Option<usize>),
}

pub(super) struct Player {
    /// One, or two in a race.
    pub(super) lanes: Vec<Lane>,
    /// A step; or in a race, the work done by each.
    pub(super) position: usize,
    pub(super) last: usize,
    /// When the last step was taken, while it runs.
    pub(super) running: Option<f64>,
    pub(super) predicting: bool,
    pub(super) quiz: Quiz,
    /// Right answers, and all answers.
    pub(super) score: (usize, usize),
}

impl Player {
    pub(super) fn new(recordings: Vec<Recording>, setup: &Setup) -> Self {
        let mut lanes: Vec<Lane> = recordings.into_iter().map(Lane::new).collect();
        if let [one, other] = &mut lanes[..] {
            one.diagram.faded = one.recording.saved_by(&other.recording);
            other.diagram.faded = other.recording.saved_by(&one.recording);
        }
        let last = match &lanes[..] {
            [only] => only.recording.steps.len() - 1,
            // A race goes as far as both were recorded, and then shows the totals.
            _ => {
                let capped = lanes
                    .iter()
                    .filter(|lane| lane.recording.capped)
                    .map(|lane| lane.kept_work() + 1)
                    .min();
                capped.or(lanes.iter().map(Lane::kept_work).max()).unwrap_or(0)
            }
        };
        let mut player = Self {
            lanes,
            position: 0,
            last,
            running: None,
            predicting: false,
            quiz: Quiz::Quiet,
            score: (0, 0),
        };
        player.predicting = setup.predict && !player.is_race();
        player.seek(setup.step.saturating_sub(1));
        player
    }

    pub(super) fn is_race(&self) -> bool {
        self.lanes.len() > 1
    }

    fn seek(&mut self, position: usize) {
        let (is_race, position) = (self.is_race(), position.min(self.last));
        self.position = position;
        self.quiz = Quiz::Quiet;
        for lane in &mut self.lanes {
            let index = if position == self.last {
                lane.recording.steps.len() - 1
            } else if is_race {
                lane.kept_steps()
                    .partition_point(|step| step.counts[0] <= position as u64)
                    .saturating_sub(1)
            } else {
                position
            };
            lane.seek(index);
        }
    }

    /// Goes to a position, and stops there.
    pub(super) fn go(&mut self, position: usize) {
        self.running = None;
        self.seek(position);
    }

    pub(super) fn question_at(&self, position: usize) -> Option<(&LessonStep, &Question)> {
        let step = self.lanes[0].recording.steps.get(position).filter(|_| !self.is_race())?;
        Some((step, step.question.as_ref()?))
    }

    /// A race on a large grid would take half an hour, a node at a time.
    fn stride(&self) -> usize {
        let is_on_graph = self.lanes[0].recording.board.graph().is_some();
        if self.is_race() && is_on_graph { self.last.div_ceil(LONGEST_RACE).max(1) } else { 1 }
    }

    pub(super) fn forward(&mut self) {
        if self.quiz == Quiz::Asking {
            self.answer(None);
        } else if self.predicting && self.question_at(self.position + 1).is_some() {
            self.quiz = Quiz::Asking;
            self.running = None;
        } else {
            self.seek(self.position + self.stride());
        }
    }

    pub(super) fn back(&mut self) {
        self.go(self.position.saturating_sub(if self.quiz == Quiz::Asking {
            0
        } else {
            self.stride()
        }));
    }

    /// In a race, the key events are the finishes.
    pub(super) fn is_key(&self, position: usize) -> bool {
        match &self.lanes[..] {
            [only] => only.recording.steps[position].is_key,
            lanes => lanes.iter().any(|lane| lane.recording.counts[0] == position as u64),
        }
    }

    /// While the class is predicting, it stops at the next question, and does not give its answer.
    pub(super) fn next_key(&mut self) {
        let is_asked = |position| self.predicting && self.question_at(position).is_some();
        let mut onwards = self.position + 1..=self.last;
        match onwards.find(|&position| is_asked(position) || self.is_key(position)) {
            Some(position) if is_asked(position) => {
                self.go(position - 1);
                self.quiz = Quiz::Asking;
            }
            found => self.go(found.unwrap_or(self.last)),
        }
    }

    pub(super) fn previous_key(&mut self) {
        self.go((0..self.position).rfind(|&position| self.is_key(position)).unwrap_or(0));
    }

    /// Goes to the next question, or round to the first. False if there is none.
    pub(super) fn start_predicting(&mut self) -> bool {
        let mut onwards = (self.position + 1..=self.last).chain(1..=self.position);
        let Some(asked) = onwards.find(|&position| self.question_at(position).is_some()) else {
            return false;
        };
        self.go(asked - 1);
        self.predicting = true;
        self.quiz = Quiz::Asking;
        self.score = (0, 0);
        true
    }

    pub(super) fn stop_predicting(&mut self) {
        self.predicting = false;
        self.quiz = Quiz::Quiet;
    }

    /// Reveals the hidden step.
    pub(super) fn answer(&mut self, choice: Option<usize>) {
        let Some((_, question)) = self.question_at(self.position + 1) else { return };
        if self.quiz != Quiz::Asking
            || choice.is_some_and(|choice| choice >= question.choices.len())
        {
            return;
        }
        let is_right = choice == Some(question.right);
        self.go(self.position + 1);
        self.quiz = Quiz::Answered(choice);
        self.score =
            (self.score.0 + usize::from(is_right), self.score.1 + usize::from(choice.is_some()));
    }

    pub(super) fn toggle_running(&mut self, now: f64) {
        if self.running.take().is_none() {
            if self.position == self.last {
                self.seek(0);
            } else {
                self.forward();
            }
            self.running = (self.quiz != Quiz::Asking).then_some(now);
        }
    }

    /// Takes the steps that are due at `speed` steps a second.
    pub(super) fn advance(&mut self, clock: &Clock, speed: f32) {
        let pause = f64::from(speed).recip();
        // Time that the tab spent out of view is not made up for.
        self.running = self.running.map(|last| last.max(clock.now - pause - 0.25));
        while let Some(due) =
            self.running.map(|last| last + pause).filter(|&due| clock.reached(due))
        {
            self.running = Some(due);
            self.forward();
            self.running.take_if(|_| self.position == self.last);
        }
    }
}
