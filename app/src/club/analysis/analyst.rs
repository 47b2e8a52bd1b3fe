//! One of the user's engines, giving its opinion in place of Glassbox's own.

use std::sync::mpsc::{Receiver, Sender, channel};

use glassbox_core::gomoku::opening::{OpeningRule, RuledGame, Step};
use glassbox_core::gomoku::{Board, Move};
use glassbox_core::{Cancel, Game, Status};

use super::evaluation::{LINES_SHOWN, LIVE_TIME};
use crate::games::gomoku::engines::{
    START_TIME, TOLERANCE, commands, describe_failure, program_name,
};
use crate::platform::gomocup::{Engine, EngineFailure, EngineOptions, Opinion};
use crate::platform::jobs::Job;
use crate::ui::services::Services;

const SETTING: &str = "gomoku/analyst";

/// A position by its board and its moves, or nothing if the engine should rest.
type Question = Option<(Board, Vec<Move>)>;

/// Dropping it ends the program.
pub(super) struct Analyst {
    pub(super) command: String,
    /// Each with a number, which its opinions bear.
    questions: Sender<(u64, Question)>,
    asked: (u64, Question),
    job: Option<Job<Result<(), EngineFailure>, (u64, Opinion)>>,
    pub(super) opinion: Option<Opinion>,
}

/// The program lives from one position to the next, since it may be slow to start.
fn serve(
    options: &EngineOptions,
    questions: &Receiver<(u64, Question)>,
    cancel: &Cancel,
    report: &dyn Fn((u64, Opinion)),
) -> Result<(), EngineFailure> {
    let (mut running, mut next): (Option<(Engine, Board)>, _) = (None, None);
    while let Some((number, question)) =
        questions.try_iter().last().or(next.take()).or_else(|| questions.recv().ok())
    {
        let Some((board, moves)) = question else { continue };
        let steps: Vec<Step> = moves.into_iter().map(Step::Move).collect();
        let game = RuledGame::replay(&board, OpeningRule::Free, &steps).ok();
        let Some(game) = game.filter(|game| game.position().status() == Status::Playing) else {
            continue;
        };
        let mut engine = match running.take().filter(|(_, known)| *known == board) {
            Some((engine, _)) => engine,
            None => Engine::start(options, &board, cancel)?,
        };
        let is_wanted = || {
            next = questions.try_iter().last().or(next.take());
            next.is_none()
        };
        match engine
            .analyse(&game, LINES_SHOWN, is_wanted, |opinion| report((number, opinion.clone())))
        {
            Ok(()) => running = Some((engine, board)),
            Err(cause) => return Err(engine.fail(cause)),
        }
    }
    Ok(())
}

impl Analyst {
    /// With no command it is Glassbox's own engine.
    pub(super) fn choose(command: Option<String>, services: &mut Services) {
        services.settings.set_game_option(SETTING, &command);
    }

    /// Call every frame. It keeps the chosen program at work on `position`, while Settings lists it.
    pub(super) fn follow_setting(
        slot: &mut Option<Self>,
        position: Option<(&Board, &[Move])>,
        services: &mut Services,
    ) {
        let chosen = services
            .settings
            .game_option::<String>(SETTING)
            .filter(|it| commands(&services.settings).contains(it));
        if slot.as_ref().map(|analyst| &analyst.command) != chosen.as_ref() {
            *slot = chosen.map(|command| Self::start(command, services));
        }
        if slot.take_if(|analyst| !analyst.update(position, services)).is_some() {
            Self::choose(None, services);
        }
    }

    fn start(command: String, services: &Services) -> Self {
        let options = EngineOptions {
            command: command.clone(),
            move_time: LIVE_TIME,
            tolerance: TOLERANCE,
            match_time: None,
            start_time: START_TIME,
        };
        let (questions, received) = channel();
        let job = Job::start_reporting(&services.context, move |cancel, report| {
            serve(&options, &received, cancel, report)
        });
        Self { command, questions, asked: (0, None), job: Some(job), opinion: None }
    }

    /// Says whether the program still runs, and tells the user if it has failed.
    fn update(&mut self, position: Option<(&Board, &[Move])>, services: &mut Services) -> bool {
        if self.asked.1.as_ref().map(|(board, moves)| (board, moves.as_slice())) != position {
            self.asked =
                (self.asked.0 + 1, position.map(|(board, moves)| (board.clone(), moves.to_vec())));
            self.questions.send(self.asked.clone()).ok();
            self.opinion = None;
        }
        let latest =
            self.job.iter().flat_map(Job::reports).filter(|report| report.0 == self.asked.0).last();
        self.opinion = latest.map(|report| report.1).or(self.opinion.take());
        if let Some(Err(failure)) = services.finished(&mut self.job) {
            let title = tr!("gomoku-engine-failed", name = program_name(&self.command));
            services.notices.alert(title, describe_failure(&failure, &tr!("analyst-replaced")));
        }
        self.job.is_some()
    }
}
