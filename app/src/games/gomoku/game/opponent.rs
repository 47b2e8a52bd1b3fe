//! Getting the next step from whichever machine must act.

use std::time::{Duration, Instant};

use glassbox_core::Cancel;
use glassbox_core::gomoku::Move;
use glassbox_core::gomoku::opening::{Stage, Step};
use glassbox_core::gomoku::play::{Clock, Series, computer};

use super::setup::Participant;
use crate::games::gomoku::engines::new_engine;
use crate::platform::gomocup::{Engine, EngineFailure, EngineOptions};
use crate::platform::jobs::Job;
use crate::platform::random::fresh_seed;
use crate::ui::services::Services;

/// A program's time for a move in a game with no clock.
const MOVE_TIME: Duration = Duration::from_secs(2);
/// A program is taken to hang when it is this much later than it was told to be.
const TOLERANCE: Duration = Duration::from_secs(5);
const START_TIME: Duration = Duration::from_secs(15);

/// What a machine made of its turn.
pub(super) struct Answer {
    pub(super) step: Result<Step, EngineFailure>,
    /// The time that it thought for, however long the answer then waited for a frame.
    pub(super) took: Duration,
    program: Option<Engine>,
}

/// The machines of one game. Dropping it stops their thinking and ends their processes.
#[derive(Default)]
pub(super) struct Machines {
    programs: [Option<Engine>; 2],
    /// A job's own flag is raised when the job ends, but a program outlives its jobs.
    stop_programs: Cancel,
    thinking: Option<Job<Answer>>,
    asked: Option<Instant>,
}

impl Drop for Machines {
    fn drop(&mut self) {
        self.stop_programs.cancel();
        let programs = std::mem::take(&mut self.programs);
        if programs.iter().any(Option::is_some) {
            // Ending a process can take half a second.
            std::thread::spawn(move || drop(programs));
        }
    }
}

impl Machines {
    /// The answer of `machine`, which must act, once it has one.
    pub(super) fn poll(
        &mut self,
        machine: &Participant,
        series: &Series,
        services: &mut Services,
    ) -> Option<Answer> {
        if self.thinking.is_none() {
            self.asked = Some(Instant::now());
            self.thinking = Some(self.start(machine.clone(), series.clone(), services));
        }
        let mut answer = services.finished(&mut self.thinking)?;
        self.asked = None;
        self.programs[series.actor()] = answer.program.take();
        Some(answer)
    }

    /// A program that is thinking cannot be interrupted, so it is ended. One that waits is kept.
    pub(super) fn stop_thinking(&mut self) {
        if self.thinking.is_some() {
            *self = Self::default();
        }
    }

    /// The seconds for which a machine has been thinking, which are not yet off its clock.
    pub(super) fn seconds_thought(&self) -> f64 {
        self.asked.map_or(0.0, |asked| asked.elapsed().as_secs_f64())
    }

    fn start(&mut self, machine: Participant, series: Series, services: &Services) -> Job<Answer> {
        let program = self.programs[series.actor()].take();
        let stop = self.stop_programs.clone();
        services.start_job(move |cancel| {
            let strength = match machine {
                Participant::Program(command) if series.game.stage() == Stage::Play => {
                    return ask_program(command, program, &series, &stop);
                }
                Participant::Computer(strength) => strength,
                // The protocol has no commands for Renju's openings, so Glassbox opens for a program.
                _ => computer::QUICK_STRENGTH,
            };
            let asked = Instant::now();
            let step = computer::step(&mut new_engine(), &series, strength, fresh_seed(), cancel);
            Answer { step: Ok(step), took: asked.elapsed(), program }
        })
    }
}

/// Asks `running`, or a fresh process. Starting is off the clock.
fn ask_program(command: String, running: Option<Engine>, series: &Series, stop: &Cancel) -> Answer {
    let options = EngineOptions {
        command,
        move_time: series.clock.as_ref().map_or(MOVE_TIME, Clock::share),
        tolerance: TOLERANCE,
        match_time: series.clock.as_ref().map(Clock::allowance),
        start_time: START_TIME,
    };
    let failed = |failure, took| Answer { step: Err(failure), took, program: None };
    let mut engine =
        match running.map_or_else(|| Engine::start(&options, series.game.board(), stop), Ok) {
            Ok(engine) => engine,
            Err(failure) => return failed(failure, Duration::ZERO),
        };
    let left = series.clock.map(|clock| Duration::from_secs_f64(clock.left()[series.actor()]));
    match engine.choose(&series.game, left) {
        (Ok(point), took) => {
            Answer { step: Ok(Step::Move(Move::Place(point))), took, program: Some(engine) }
        }
        (Err(cause), took) => failed(engine.fail(cause), took),
    }
}
