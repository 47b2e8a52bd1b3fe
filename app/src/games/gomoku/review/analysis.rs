//! The engine's opinions of the game under review, gathered in the background.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use glassbox_core::gomoku::{Engine, Gomoku, Line, Move, Stone, Thought};
use glassbox_core::{Budget, Cancel, Game, Status};

use super::position_after;
use crate::games::gomoku::players::new_engine;
use crate::platform::jobs::Job;
use crate::ui::services::Services;

const LIVE_TIME: Duration = Duration::from_secs(6);
const LINES_SHOWN: usize = 3;
/// Each point of the chart gets the same work, so that points can be compared.
const CHART_NODES: u64 = 60_000;
/// The winning chance that a move must throw away to be a mistake, and to be a blunder.
const MISTAKE: f32 = 0.2;
const BLUNDER: f32 = 0.4;

#[derive(Clone, Copy)]
struct Opinion {
    blacks_chance: f32,
    best: Option<Move>,
}

/// The deep look at the position in view.
struct Live {
    after: Vec<Move>,
    job: Option<Job<()>>,
    thoughts: Receiver<Thought>,
    latest: Option<Thought>,
}

#[derive(Default)]
pub(super) struct EngineAnalysis {
    /// By the moves that lead to the position.
    opinions: HashMap<Vec<Move>, Opinion>,
    charting: Option<Job<(Vec<Move>, Opinion)>>,
    live: Option<Live>,
}

impl EngineAnalysis {
    /// Charts `line`, and looks deeply at the position after `live` of its moves.
    pub(super) fn update(
        &mut self,
        start: &Gomoku,
        line: &[Move],
        live: Option<usize>,
        services: &mut Services,
    ) {
        self.opinions.extend(services.finished(&mut self.charting));
        // From the end, where searches are short and the mistakes usually are.
        let missing = || {
            (0..=line.len())
                .rev()
                .map(|played| &line[..played])
                .find(|moves| !self.opinions.contains_key(*moves))
        };
        if let Some(moves) = self.charting.is_none().then(missing).flatten() {
            let (position, moves) = (position_after(start, moves), moves.to_vec());
            self.charting =
                Some(services.start_job(move |cancel| (moves, evaluate(&position, cancel))));
        }
        let wanted = live.map(|played| &line[..played]);
        if self.live.as_ref().map(|live| live.after.as_slice()) != wanted {
            self.live = wanted.map(|moves| {
                Live::start(position_after(start, moves), moves.to_vec(), &services.context)
            });
        }
        if let Some(live) = &mut self.live {
            services.finished(&mut live.job);
            live.latest = live.thoughts.try_iter().last().or(live.latest.take());
        }
    }

    pub(super) fn thought(&self) -> Option<&Thought> {
        self.live.as_ref()?.latest.as_ref()
    }

    pub(super) fn best_lines(&self) -> &[Line] {
        self.thought().map_or(&[], |thought| &thought.lines)
    }

    pub(super) fn blacks_chance(&self, moves: &[Move]) -> Option<f32> {
        self.opinions.get(moves).map(|opinion| opinion.blacks_chance)
    }

    /// The winning chance that the last of `moves` threw away, if that is a mistake, and the better move.
    pub(super) fn mistake(&self, start: &Gomoku, moves: &[Move]) -> Option<(f32, Move)> {
        let (made, earlier) = moves.split_last()?;
        let (before, after) = (self.opinions.get(earlier)?, self.opinions.get(moves)?);
        let by_black = (start.to_move() == Stone::Black) == earlier.len().is_multiple_of(2);
        let lost = (before.blacks_chance - after.blacks_chance) * if by_black { 1.0 } else { -1.0 };
        before.best.filter(|best| best != made && lost >= MISTAKE).map(|best| (lost, best))
    }

    /// `?` or `??` for the last of `moves`, or nothing.
    pub(super) fn mark(&self, start: &Gomoku, moves: &[Move]) -> &'static str {
        self.mistake(start, moves).map_or("", |(lost, _)| if lost >= BLUNDER { "??" } else { "?" })
    }

    pub(super) fn remark(&self, start: &Gomoku, line: &[Move], played: usize) -> Option<String> {
        let (lost, better) = self.mistake(start, &line[..played])?;
        Some(tr!(
            "review-mistake",
            made = line[played - 1].to_string(),
            better = better.to_string(),
            points = (lost * 100.0).round()
        ))
    }
}

impl Live {
    fn start(position: Gomoku, after: Vec<Move>, context: &egui::Context) -> Self {
        let (sender, thoughts) = channel();
        let window = context.clone();
        let job = Job::start(context, move |cancel| {
            let report = |thought: &Thought| {
                if sender.send(thought.clone()).is_ok() {
                    window.request_repaint();
                }
            };
            report(&new_engine().think(
                &position,
                &Budget::of_time(LIVE_TIME).stopped_by(cancel),
                LINES_SHOWN,
                report,
            ));
        });
        Self { after, job: Some(job), thoughts, latest: None }
    }
}

fn evaluate(position: &Gomoku, cancel: &Cancel) -> Opinion {
    let thought = Engine::new(4 << 20, 1).think(
        position,
        &Budget::of_nodes(CHART_NODES).stopped_by(cancel),
        1,
        |_| {},
    );
    let blacks_chance = match (position.status(), thought.lines.first()) {
        (Status::Black, _) => 1.0,
        (Status::White, _) => 0.0,
        (_, Some(best)) if position.to_move() == Stone::Black => best.chance,
        (_, Some(best)) => 1.0 - best.chance,
        (_, None) => 0.5,
    };
    Opinion { blacks_chance, best: thought.best() }
}
