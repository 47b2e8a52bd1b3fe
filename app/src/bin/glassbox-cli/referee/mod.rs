//! `match`: games between two engines that speak the Gomocup protocol.

mod engine;
mod game;
mod openings;
mod tally;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use glassbox_core::gomoku::{Board, Rule};
use glassbox_core::limits::{GOMOKU_SIDE, LEVELS};

use crate::convert::deliver;
use crate::input::seconds;
use crate::output::{Failure, Outcome, Output};
use engine::Entrant;
use game::{Played, Terms};
use openings::Openings;
use tally::Tally;

const DAY_IN_MS: u64 = 86_400_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The first engine: a program, or a quoted program and arguments. The score is this one's
    #[arg(value_name = "ENGINE")]
    first: String,
    /// The second engine
    #[arg(value_name = "ENGINE")]
    second: String,
    /// Games to play. Each opening is played twice, with the colours swapped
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

pub fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    let mut board = Board::default();
    (board.size, board.rule) = (arguments.size, arguments.rule);
    let openings = Openings::read(arguments.openings.as_deref(), &board)?;
    let second_time = arguments.second_move_time.unwrap_or(arguments.move_time);
    let terms = Terms {
        entrants: [
            Entrant::new(&arguments.first, Duration::from_millis(arguments.move_time)),
            Entrant::new(&arguments.second, Duration::from_millis(second_time)),
        ],
        board,
        openings,
        tolerance: Duration::from_millis(arguments.tolerance),
        start_time: arguments.start_time.min(Duration::from_millis(DAY_IN_MS)),
    };

    output.begin("Playing", arguments.games as usize);
    let file = arguments.out.as_deref().filter(|&path| path != "-");
    let (mut tally, mut records) = (Tally::default(), BTreeMap::new());
    let all = |records: &BTreeMap<u32, String>| records.values().cloned().collect::<String>();
    let outcome = play_all(&terms, arguments, |played| {
        let sgf = played.sgf(&terms.board)?;
        records.insert(played.number, sgf.clone());
        tally.add(&played);
        output.advance();
        let (mut object, line) = played.report();
        object["sgf"] = sgf.into();
        // Saved after every game, so that an interrupted match loses nothing.
        let saved = file.map_or(Ok(()), |file| deliver(&all(&records), Some(file), output));
        output.result(&object, &[line]).and(saved)
    });
    if !records.is_empty() {
        if file.is_none() && !output.is_json() {
            output.document(&all(&records))?;
        }
        let (object, lines) = tally.report();
        output.result(&object, &lines)?;
    }
    outcome
}

/// Plays the games on several threads, and hands each to `record` as it ends. After a failure no
/// new game starts, but those under way still count.
fn play_all(
    terms: &Terms,
    arguments: &Arguments,
    mut record: impl FnMut(Played) -> Outcome,
) -> Outcome {
    let (next, stop) = (AtomicU32::new(1), AtomicBool::new(false));
    let (sender, finished) = mpsc::channel();
    let work = |sender: mpsc::Sender<Outcome<Played>>| {
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if number > arguments.games || stop.load(Ordering::Relaxed) {
                break;
            }
            let mut played = game::play(terms, number);
            // An engine that has started before gets a second try.
            if played.is_err() && number > arguments.concurrency {
                played = game::play(terms, number);
            }
            stop.fetch_or(played.is_err(), Ordering::Relaxed);
            sender.send(played).ok();
        }
    };
    thread::scope(|scope| {
        let mut outcome = Ok(());
        for sender in std::iter::repeat_n(sender, arguments.concurrency as usize) {
            let started = thread::Builder::new().spawn_scoped(scope, || work(sender));
            outcome =
                outcome.and(started.map(drop).map_err(|error| Failure::about("thread", error)));
        }
        for played in finished {
            outcome = outcome.and(played.and_then(&mut record));
            stop.fetch_or(outcome.is_err(), Ordering::Relaxed);
        }
        outcome
    })
}
