//! The engine's opinions and the prover's findings, gathered in the background.
//!
//! The chart, the marks and the live lines all read one table, so they cannot disagree.

use std::collections::HashMap;
use std::time::Duration;

use glassbox_core::gomoku::proof::{Finding, Method, find_win};
use glassbox_core::gomoku::training::{Assessment, Mistake, assess, mistakes};
use glassbox_core::gomoku::{Engine, Gomoku, Move, Stone, Thought};
use glassbox_core::{Budget, Game, Status};

use crate::games::gomoku::engines::new_engine;
use crate::platform::gomocup::Opinion;
use crate::platform::jobs::Job;
use crate::ui::services::Services;

pub(super) const LIVE_TIME: Duration = Duration::from_secs(6);
pub(super) const LINES_SHOWN: usize = 3;
const CHART_NODES: u64 = 30_000;
pub(super) const PROOF_SECONDS: u64 = 15;

/// The deep look at the position in view.
struct Live {
    after: Vec<Move>,
    mover: Stone,
    /// It reports each deeper thought, and ends with the deepest.
    job: Option<Job<Thought, Thought>>,
    latest: Option<Opinion>,
}

/// A question for the prover: the moves to a position, and what the attacker may play.
type ProofRequest = (Vec<Move>, Method);

/// Positions are named by the moves that lead to them.
#[derive(Default)]
pub(super) struct Evaluation {
    assessments: HashMap<Vec<Move>, Assessment>,
    charting: Option<Job<(Vec<Move>, Assessment)>>,
    live: Option<Live>,
    findings: Vec<(ProofRequest, Finding)>,
    proving: Option<Job<Finding>>,
    requested: Option<ProofRequest>,
}

impl Evaluation {
    /// Charts `line`, and looks deeply at the position after `live` of its moves.
    pub(super) fn update(
        &mut self,
        start: &Gomoku,
        line: &[Move],
        live: Option<usize>,
        services: &mut Services,
    ) {
        if let Some((moves, assessment)) = services.finished(&mut self.charting) {
            self.assessments.entry(moves).or_insert(assessment);
        }
        if self.charting.is_none() {
            // The position in view, and then from the end, where the mistakes usually are.
            let mut order =
                live.into_iter().chain((0..=line.len()).rev()).map(|played| &line[..played]);
            if let Some(moves) = order.find(|moves| !self.assessments.contains_key(*moves)) {
                let (position, moves) = (position_after(start, moves), moves.to_vec());
                self.charting = Some(services.start_job(move |cancel| {
                    let budget = Budget::of_nodes(CHART_NODES).stopped_by(cancel);
                    (moves, assess(&mut Engine::new(4 << 20, 1), &position, &budget))
                }));
            }
        }
        let wanted = live.map(|played| &line[..played]);
        if self.live.as_ref().map(|live| live.after.as_slice()) != wanted {
            self.live = wanted.map(|moves| {
                Live::start(position_after(start, moves), moves.to_vec(), &services.context)
            });
        }
        self.collect_thoughts(services);
    }

    fn collect_thoughts(&mut self, services: &mut Services) {
        let Some(live) = &mut self.live else { return };
        // Until the position is charted its thoughts wait, so that the two are shown together.
        let Some(assessment) = self.assessments.get_mut(&live.after) else { return };
        let reported = live.job.iter().flat_map(Job::reports).last();
        let Some(thought) = services.finished(&mut live.job).or(reported) else { return };
        if let Some(best) = thought.lines.first().filter(|_| assessment.win.is_none()) {
            assessment.black_chance = live.mover.convert_chance(best.chance);
            assessment.best = Some(best.first);
        }
        live.latest = Some(thought.into());
    }

    pub(super) fn opinion(&self) -> Option<&Opinion> {
        self.live.as_ref()?.latest.as_ref()
    }

    pub(super) fn assessment(&self, moves: &[Move]) -> Option<&Assessment> {
        self.assessments.get(moves)
    }

    pub(super) fn mistakes(&self, first: Stone, line: &[Move]) -> Vec<Mistake> {
        let known: Vec<_> =
            (0..=line.len()).map(|played| self.assessment(&line[..played])).collect();
        mistakes(first, line, &known)
    }

    /// What the prover found after `moves`, if it has been asked. A win that the chart came upon
    /// needs no new search.
    pub(super) fn finding(&self, moves: &[Move], method: Method) -> Option<Finding> {
        let asked =
            self.findings.iter().find(|(request, _)| request.0 == moves && request.1 == method);
        let charted = || self.assessment(moves)?.win.clone().filter(|_| method == Method::Threats);
        charted().map(Finding::Win).or_else(|| asked.map(|(_, finding)| finding.clone()))
    }

    /// Has the prover work on `wanted` and on nothing else. `position` is the one that it names.
    pub(super) fn prove(
        &mut self,
        wanted: Option<ProofRequest>,
        position: &Gomoku,
        services: &mut Services,
    ) {
        if let Some(finding) = services.finished(&mut self.proving)
            && let Some(request) = self.requested.take()
        {
            if let Finding::Win(proof) = &finding
                && self.assessment(&request.0).is_none_or(|known| known.win.is_none())
            {
                self.assessments.insert(request.0.clone(), Assessment::proven(proof.clone()));
            }
            self.findings.push((request, finding));
        }
        let wanted = wanted.filter(|(moves, method)| self.finding(moves, *method).is_none());
        if wanted != self.requested {
            self.proving = wanted.as_ref().map(|&(_, method)| {
                let position = position.clone();
                let budget = Budget::of_time(Duration::from_secs(PROOF_SECONDS)).on_every_core();
                services.start_job(move |cancel| {
                    find_win(&position, method, &budget.stopped_by(cancel))
                })
            });
            self.requested = wanted;
        }
    }
}

impl Live {
    fn start(position: Gomoku, after: Vec<Move>, context: &egui::Context) -> Self {
        let mover = position.to_move();
        let job = Job::start_reporting(context, move |cancel, report| {
            // A shallower look than the chart's would make the chart worse.
            let report_if_deep = |thought: &Thought| {
                if thought.nodes >= LINES_SHOWN as u64 * CHART_NODES {
                    report(thought.clone());
                }
            };
            let budget = Budget::of_time(LIVE_TIME).stopped_by(cancel);
            new_engine().think(&position, &budget, LINES_SHOWN, report_if_deep)
        });
        Self { after, mover, job: Some(job), latest: None }
    }
}

/// The position after as many of `moves` as come before the end of the game.
pub(super) fn position_after(start: &Gomoku, moves: &[Move]) -> Gomoku {
    let mut position = start.clone();
    for played in moves {
        if position.status() != Status::Playing || position.play(played).is_err() {
            break;
        }
    }
    position
}
