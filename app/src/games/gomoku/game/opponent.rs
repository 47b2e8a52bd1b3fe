//! Getting the next step from whichever machine must act.

use std::time::Duration;

use glassbox_core::Cancel;
use glassbox_core::gomoku::Move;
use glassbox_core::gomoku::opening::{Stage, Step};
use glassbox_core::gomoku::play::{Clock, Series, computer};
use web_time::Instant;

use super::setup::Participant;
use crate::games::gomoku::engines::{START_TIME, TOLERANCE, new_engine};
use crate::platform::gomocup::{Engine, EngineFailure, EngineOptions};
use crate::platform::jobs::Job;
use crate::platform::random::fresh_seed;
use crate::ui::services::Services;

/// A program's time for a move in a game with no clock.
const MOVE_TIME: Duration = Duration::from_secs(2);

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
    program_thinking: Option<Job<Answer>>,
    /// The step of our own engine, and the time that it took.
    computer_thinking: Option<Job<(Step, Duration)>>,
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
        if self.program_thinking.is_none() && self.computer_thinking.is_none() {
            self.asked = Some(Instant::now());
            self.start(machine.clone(), series.clone(), services);
        }
        let computers = services.finished(&mut self.computer_thinking);
        let mut answer = match computers {
            Some((step, took)) => Answer { step: Ok(step), took, program: None },
            None => services.finished(&mut self.program_thinking)?,
        };
        self.asked = None;
        if let Some(program) = answer.program.take() {
            self.programs[series.actor()] = Some(program);
        }
        Some(answer)
    }

    /// A program that is thinking cannot be interrupted, so it is ended. One that waits is kept.
    pub(super) fn stop_thinking(&mut self) {
        (self.computer_thinking, self.asked) = (None, None);
        if self.program_thinking.is_some() {
            *self = Self::default();
        }
    }

    /// The seconds for which a machine has been thinking, which are not yet off its clock.
    pub(super) fn seconds_thought(&self) -> f64 {
        self.asked.map_or(0.0, |asked| asked.elapsed().as_secs_f64())
    }

    fn start(&mut self, machine: Participant, series: Series, services: &Services) {
        let strength = match machine {
            Participant::Program(command) if series.game.stage() == Stage::Play => {
                let (running, stop) =
                    (self.programs[series.actor()].take(), self.stop_programs.clone());
                let ask = move |_: &_| ask_program(command, running, &series, &stop);
                self.program_thinking = Some(services.start_job(ask));
                return;
            }
            Participant::Computer(strength) => strength,
            // The protocol has no commands for Renju's openings, so Glassbox opens for a program.
            _ => computer::QUICK_STRENGTH,
        };
        let request = (series, strength, fresh_seed());
        self.computer_thinking =
            Some(services.start_task(request, |(series, strength, seed), cancel| {
                let asked = Instant::now();
                (
                    computer::step(&mut new_engine(), &series, strength, seed, cancel),
                    asked.elapsed(),
                )
            }));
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
