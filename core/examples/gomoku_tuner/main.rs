//! Makes the Gomoku engine's weights from its own games, and tests changes to it.

mod duel;
mod explore;
mod games;
mod guided;
mod gumbel;
mod model;
mod train;

use std::error::Error;

use glassbox_core::Pack;
use glassbox_core::gomoku::Engine;
use glassbox_core::gomoku::tuning::{self, Settings};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const USAGE: &str = "usage:
  gomoku_tuner start WEIGHTS                        write weights that know only runs of stones
  gomoku_tuner play PLAYER NODES SEED PAIRS         print games against itself, and better settings
  gomoku_tuner train OLD NEW EPOCHS GAMES_FILE...   fit weights further to those games
  gomoku_tuner guided SEED GAMES OPENINGS           play for the scripts in `distil`, through pipes
  gomoku_tuner duel PLAYER PLAYER NODES SEED PAIRS RULE [SIZE]
                                                    test whether the first player is the stronger
  gomoku_tuner puzzles RULE SEED GAMES              print a pack of the puzzles in some games
A PLAYER is `built-in`, or a list such as `weights=new.bin,futility=60`.";

fn player(description: &str) -> Outcome<(Engine, Settings)> {
    let (mut weights, mut settings) = (None, Settings::TUNED);
    for part in description.split(',').filter(|&part| part != "built-in") {
        match part.split_once('=').ok_or(USAGE)? {
            ("weights", file) => weights = Some(std::fs::read(file)?),
            (name, value) => {
                let named = settings.all().into_iter().find(|setting| setting.0 == name);
                *named.ok_or(format!("there is no setting {name}"))?.1 = value.parse()?;
            }
        }
    }
    let mut engine = tuning::engine(1 << 20, weights.as_deref());
    tuning::adjust(&mut engine, settings);
    Ok((engine, settings))
}

fn run(arguments: &[&str]) -> Outcome {
    match arguments {
        ["start", file] => Ok(std::fs::write(file, model::Model::naive().to_bytes())?),
        ["play", who, nodes, seed, pairs] => {
            let ((one, settings), (other, _)) = (player(who)?, player(who)?);
            explore::run([one, other], settings, nodes.parse()?, seed.parse()?, pairs.parse()?)
        }
        ["train", old, file, epochs, games @ ..] => {
            let old = tuning::Network::read(&std::fs::read(old)?);
            let model = train::train(&old, games::read(games)?, epochs.parse()?);
            Ok(std::fs::write(file, model.to_bytes())?)
        }
        ["guided", seed, games, openings] => {
            guided::run(seed.parse()?, games.parse()?, openings.parse()?)
        }
        ["duel", new, old, nodes, seed, pairs, rule, size @ ..] => duel::run(
            [player(new)?.0, player(old)?.0],
            &games::board(Some(rule), size.first().copied())?,
            nodes.parse()?,
            seed.parse()?,
            pairs.parse()?,
        ),
        ["puzzles", rule, seed, games] => {
            let (board, mut random) =
                (games::board(Some(rule), None)?, tuning::random(seed.parse()?));
            let games = (0..games.parse()?).map(|_: u32| tuning::puzzles(&board, &mut random));
            let puzzles = games.collect::<Result<Vec<_>, _>>()?.concat();
            print!("{}", Pack::of(puzzles.into_iter().map(Into::into).collect()).to_text());
            Ok(())
        }
        _ => Err(USAGE.into()),
    }
}

fn main() -> std::process::ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let outcome = run(&arguments.iter().map(String::as_str).collect::<Vec<_>>());
    u8::from(outcome.inspect_err(|error| eprintln!("{error}")).is_err()).into()
}
