//! Getting the next step from whichever machine must act.

use std::time::Duration;

use glassbox_core::gomoku::opening::{RuledGame, Stage, Step, opening_step};
use glassbox_core::gomoku::{Gomoku, Move, Stone};
use glassbox_core::{Budget, Cancel};

use super::setup::Participant;
use super::state::GameState;
use crate::games::gomoku::engines::{ProgramFailure, ProgramRequest, new_engine};
use crate::platform::gomocup;
use crate::platform::jobs::Job;
use crate::platform::random::fresh_seed;
use crate::ui::services::Services;

/// The nodes for each position that is weighed in an opening, by strength.
const OPENING_NODES: [u64; 6] = [50, 200, 600, 1_500, 5_000, 15_000];
/// With less time than this, the top strength gives way to the next, which answers at once.
const TIME_TROUBLE: f64 = 20.0;
const PROGRAM_MOVE_TIME: Duration = Duration::from_secs(2);
const ADVICE_TIME: Duration = Duration::from_millis(1200);

type Answer = Result<(Option<gomocup::Engine>, Step), ProgramFailure>;

/// The machines of one game. Dropping it stops their thinking and ends their processes.
#[derive(Default)]
pub(super) struct Machines {
    programs: [Option<gomocup::Engine>; 2],
    /// A job's own flag is raised when the job ends, but a program outlives its jobs.
    stop_programs: Cancel,
    thinking: Option<Job<Answer>>,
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
    /// The step of the machine that must act, once it has one.
    pub(super) fn poll(
        &mut self,
        state: &GameState,
        services: &mut Services,
    ) -> Option<Result<Step, ProgramFailure>> {
        if self.thinking.is_none() {
            self.thinking = Some(self.start(state, services));
        }
        Some(services.finished(&mut self.thinking)?.map(|(program, step)| {
            self.programs[state.actor()] = program;
            step
        }))
    }

    fn start(&mut self, state: &GameState, services: &Services) -> Job<Answer> {
        let game = state.game.clone();
        let running = self.programs[state.actor()].take();
        let setup = &state.saved.setup;
        let strength = match state.acting() {
            Participant::Program(command) if game.stage() == Stage::Play => {
                // A program is told its time once, so it gets a share that lasts a long game.
                let share = f64::from(setup.minutes) + 0.8 * f64::from(setup.increment);
                let request = ProgramRequest {
                    command: command.clone(),
                    board: game.board().clone(),
                    moves: game.moves().to_vec(),
                    position: game.position().clone(),
                    move_time: if setup.minutes > 0 {
                        Duration::from_secs_f64(share)
                    } else {
                        PROGRAM_MOVE_TIME
                    },
                };
                let stop = self.stop_programs.clone();
                return services.start_job(move |_| {
                    request
                        .ask(running, &stop)
                        .map(|(program, played)| (Some(program), Step::Move(played)))
                });
            }
            Participant::Computer(strength) => *strength,
            // The protocol has no commands for Renju's openings, so Glassbox opens for a program.
            _ => 5,
        };
        let is_hurried =
            setup.minutes > 0 && state.saved.seconds_left[state.actor()] < TIME_TROUBLE;
        let strength = strength.clamp(1, if is_hurried { 5 } else { 6 });
        services.start_job(move |cancel| Ok((running, own_step(&game, strength, cancel))))
    }
}

fn own_step(game: &RuledGame, strength: u8, cancel: &Cancel) -> Step {
    let budget = Budget::of_nodes(OPENING_NODES[usize::from(strength) - 1]).stopped_by(cancel);
    opening_step(game, &budget, fresh_seed()).unwrap_or_else(|| {
        Step::Move(new_engine().choose(game.position(), strength, fresh_seed(), cancel))
    })
}

/// The engine's advice to a person.
pub(super) fn advice(game: &RuledGame, cancel: &Cancel) -> Step {
    if game.stage() != Stage::Play {
        return own_step(game, 5, cancel);
    }
    let budget = Budget::of_time(ADVICE_TIME).stopped_by(cancel);
    Step::Move(new_engine().think(game.position(), &budget, 1, |_| {}).best().unwrap_or(Move::Pass))
}

/// A machine takes a draw when it stands worse, or no better in a long game.
pub(super) fn accepts_draw(position: &Gomoku, side: Stone, moves: usize, cancel: &Cancel) -> bool {
    let budget = Budget::of_nodes(40_000).stopped_by(cancel);
    let thought = new_engine().think(position, &budget, 1, |_| {});
    let movers = thought.lines.first().map_or(0.5, |line| line.chance);
    let chance = if position.to_move() == side { movers } else { 1.0 - movers };
    chance < if moves >= 60 { 0.6 } else { 0.3 } && moves >= 10
}
