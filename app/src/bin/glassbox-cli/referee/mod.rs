//! `match`: games between engines that speak the Gomocup protocol.

mod entrant;
mod game;
mod openings;
mod standings;
mod tally;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use game::{Fixture, NoGame, Played, Terms};
use glassbox::gomocup::{EngineOptions, command_words};
use glassbox_core::gomoku::{Board, Rule};
use glassbox_core::limits::{GOMOKU_SIDE, LEVELS};
use openings::Openings;
use standings::Standings;
use tally::Tally;

use crate::convert::deliver;
use crate::input::seconds;
use crate::output::{Failure, Outcome, Output, protect_inputs};

const DAY_IN_MS: u64 = 86_400_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// A program, a Python file, or a quoted program and arguments. With two, the score is the
    /// first one's; more play a round robin
    #[arg(value_name = "ENGINE", required = true, num_args = 1..)]
    engines: Vec<String>,
    /// Games for each pair. Each opening is played twice, with the colours swapped
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=LEVELS as i64))]
    games: u32,
    /// Milliseconds for each move
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(1..=DAY_IN_MS))]
    move_time: u64,
    /// Another time a move for the second engine
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(1..=DAY_IN_MS))]
    second_move_time: Option<u64>,
    /// How late a move may be before it loses on time
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = value_parser!(u64).range(..=DAY_IN_MS))]
    tolerance: u64,
    /// How long an engine may take to start
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    start_time: Duration,
    /// What wins
    #[arg(long, ignore_case = true, default_value = "freestyle", value_parser = rule_parser())]
    rule: Rule,
    /// Lines along each side of the board
    #[arg(long, value_name = "N", default_value_t = 15,
        value_parser = value_parser!(u8).range(i64::from(*GOMOKU_SIDE.start())..=i64::from(*GOMOKU_SIDE.end())))]
    size: u8,
    /// An opening a line, as x,y offsets from the centre or as a move string; or a file of records
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=256))]
    concurrency: u32,
    /// Write the games as SGF to this file instead of standard output
    #[arg(short, long, visible_alias = "sgf")]
    out: Option<PathBuf>,
}

fn rule_parser() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::ALL.iter().map(|rule| rule.name())).map(|name| {
        let named = Rule::ALL.iter().find(|rule| rule.name().eq_ignore_ascii_case(&name));
        named.copied().unwrap_or_default()
    })
}

impl Arguments {
    fn engine_options(&self) -> Vec<EngineOptions> {
        let options = |(index, command): (usize, &String)| {
            let own_time = self.second_move_time.filter(|_| index == 1);
            EngineOptions {
                command: command.clone(),
                move_time: Duration::from_millis(own_time.unwrap_or(self.move_time)),
                tolerance: Duration::from_millis(self.tolerance),
                match_time: None,
                start_time: self.start_time.min(Duration::from_millis(DAY_IN_MS)),
            }
        };
        self.engines.iter().enumerate().map(options).collect()
    }
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    let engines = arguments.engines.len();
    if engines < 2 {
        return Err(Failure::Message("a match needs at least two engines".to_owned()));
    }
    let games = engines * (engines - 1) / 2 * arguments.games as usize;
    if games > LEVELS {
        let cause = format!("that makes {games} games, and a file of games holds {LEVELS}");
        return Err(Failure::Message(cause));
    }
    let named = arguments.engines.iter().flat_map(|command| command_words(command)).map(Path::new);
    protect_inputs(arguments.out.as_deref(), named.chain(arguments.openings.as_deref()))?;
    let mut board = Board::default();
    board.size = arguments.size;
    board.rule = arguments.rule;
    let terms = Terms {
        openings: Openings::read(arguments.openings.as_deref(), &board)?,
        entrants: entrant::admit(arguments.engine_options(), &board, output),
        board,
    };
    let fixtures = fixtures(terms.entrants.len(), arguments.games as usize);

    output.begin("Playing", fixtures.len());
    let file = arguments.out.as_deref().filter(|&path| path != "-");
    let mut tally = Tally::default();
    let mut standings = Standings::new(terms.entrants.len());
    let mut records = BTreeMap::new();
    let all = |records: &BTreeMap<usize, String>| records.values().cloned().collect::<String>();
    let outcome = play_all(&terms, &fixtures, arguments.concurrency as usize, |result| {
        let played = match result {
            Ok(played) => played,
            Err(NoGame::Failure(failure)) => return Err(failure),
            Err(NoGame::FailedStart(command, failure)) => {
                entrant::report_failed_start(&command, &failure, output);
                return Err(Failure::Message("the match stopped early".to_owned()));
            }
        };
        let sgf = played.sgf(&terms.board)?;
        records.insert(played.number, sgf.clone());
        tally.add(&played);
        standings.add(&played);
        output.advance();
        let (mut object, lines) = played.report(&terms.entrants);
        object["sgf"] = sgf.into();
        // Saved after every game, so that an interrupted match loses nothing.
        let saved = file.map_or(Ok(()), |file| deliver(&all(&records), Some(file), output));
        output.result(&object, &lines).and(saved)
    });
    if !records.is_empty() {
        if file.is_none() && !output.is_json() {
            output.document(&all(&records))?;
        }
        let (object, lines) =
            if engines == 2 { tally.report() } else { standings.report(&terms.entrants) };
        output.result(&object, &lines)?;
    }
    outcome
}

/// Every pair plays once before any plays again, so that a match that stops early is still even.
fn fixtures(entrants: usize, rounds: usize) -> Vec<Fixture> {
    let mut fixtures = Vec::new();
    for round in 0..rounds {
        for first in 0..entrants {
            for second in first + 1..entrants {
                fixtures.push(Fixture { number: fixtures.len() + 1, round, pair: [first, second] });
            }
        }
    }
    fixtures
}

/// Plays the games on several threads, and hands each to `record` as it ends. After a failure no
/// new game starts, but those under way still count.
fn play_all(
    terms: &Terms,
    fixtures: &[Fixture],
    threads: usize,
    mut record: impl FnMut(Result<Played, NoGame>) -> Outcome,
) -> Outcome {
    let next = AtomicUsize::new(0);
    let stop = AtomicBool::new(false);
    let (sender, finished) = mpsc::channel();
    let work = |sender: mpsc::Sender<Result<Played, NoGame>>| {
        while !stop.load(Ordering::Relaxed) {
            let Some(fixture) = fixtures.get(next.fetch_add(1, Ordering::Relaxed)) else { break };
            // Every entrant has started before, so it gets a second try.
            let result = game::play(terms, fixture).or_else(|_| game::play(terms, fixture));
            stop.fetch_or(result.is_err(), Ordering::Relaxed);
            sender.send(result).ok();
        }
    };
    thread::scope(|scope| {
        let mut outcome = Ok(());
        for sender in std::iter::repeat_n(sender, threads) {
            let started = thread::Builder::new().spawn_scoped(scope, || work(sender));
            outcome =
                outcome.and(started.map(drop).map_err(|error| Failure::about("thread", error)));
        }
        for result in finished {
            outcome = outcome.and(record(result));
            stop.fetch_or(outcome.is_err(), Ordering::Relaxed);
        }
        outcome
    })
}
