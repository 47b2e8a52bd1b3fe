//! `generate`: a pack of new levels, the same on every machine.

use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::value_parser;
use glassbox_core::garden::Garden;
use glassbox_core::tilt::Tilt;
use glassbox_core::triples::{self, Triples};
use glassbox_core::{Cancel, GAMES, Game, Level, Pack, Recipe, limits};

use crate::convert::deliver;
use crate::input::{Input, Selection};
use crate::output::{Failure, Outcome, Output, protect_inputs};

#[derive(clap::Args)]
pub struct Arguments {
    /// The game to make levels of
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(GAMES))]
    game: String,
    /// The same arguments give the same pack on every machine
    #[arg(long, value_name = "N")]
    seed: u64,
    /// Levels to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=limits::LEVELS as i64))]
    count: u32,
    /// From easiest to hardest
    #[arg(long, value_name = "1-5", default_value_t = 3, value_parser = value_parser!(u8).range(1..=5))]
    difficulty: u8,
    /// The board's width and height, in place of those that suit the difficulty
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<(usize, usize)>,
    /// Garden: water the trees, or every channel
    #[arg(long, ignore_case = true, value_parser = ["trees", "all"])]
    goal: Option<String>,
    /// Garden: the edges wrap around
    #[arg(long)]
    wrap: bool,
    /// Trees in Garden, colours in Tilt, kinds of fruit in Triples
    #[arg(long, value_name = "N")]
    kinds: Option<u8>,
    /// Triples: layers in the heap
    #[arg(long, value_name = "N", conflicts_with = "layout")]
    layers: Option<u8>,
    /// Triples: slots in the tray
    #[arg(long, value_name = "N")]
    tray: Option<u8>,
    /// Triples: deal fruit onto the first layout in this file
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    layout: Option<PathBuf>,
    /// Special pieces to build each level around. Garden: waters, cactus, bridge, bends. Tilt: gates, crates. Triples: orders, ice
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    pieces: Vec<String>,
    /// Write to this file instead of standard output
    #[arg(short, long)]
    out: Option<PathBuf>,
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
    side(width).zip(side(height)).ok_or("give a width and a height, such as 9x7")
}

pub fn run(arguments: &Arguments, output: &mut Output) -> Outcome {
    let game = arguments.game.to_ascii_lowercase();
    refuse_flags_of_other_games(arguments, &game)?;
    protect_inputs(arguments.out.as_deref(), &arguments.layout)?;
    let mut recipe = Recipe::new(arguments.seed, arguments.difficulty);
    recipe.size = arguments.size;
    recipe.goal_all = arguments.goal.as_ref().is_some_and(|goal| goal.eq_ignore_ascii_case("all"));
    recipe.wrap = arguments.wrap;
    recipe.kinds = arguments.kinds;
    recipe.layers = arguments.layers;
    recipe.tray = arguments.tray;
    recipe.pieces = arguments.pieces.iter().map(|name| name.trim().to_ascii_lowercase()).collect();
    recipe.layout = arguments.layout.as_deref().map(|path| layout(path, output)).transpose()?;

    output.begin("Generating", arguments.count as usize);
    let mut levels = Vec::new();
    for index in 0..u64::from(arguments.count) {
        // Far apart, so that the packs of seeds 1 and 2 share no levels.
        recipe.seed = arguments.seed.wrapping_add(index.wrapping_mul(0xd134_2543_de82_ef95));
        let level = glassbox_core::generate(&game, &recipe, &Cancel::default());
        levels.push(level.map_err(|fault| Failure::about(format!("level {}", index + 1), fault))?);
        output.advance();
    }
    warn_of_missed_difficulty(&levels, arguments.difficulty, output);
    let text = Pack::of(levels).to_file_text();
    let text = text.map_err(|fault| Failure::about("the pack could not be opened again", fault))?;
    deliver(&text, arguments.out.as_deref(), output)
}

/// A generator settles for the nearest level that it finds, since a size may not allow every band.
fn warn_of_missed_difficulty(levels: &[Level], wanted: u8, output: &Output) {
    for (level, number) in levels.iter().zip(1..) {
        let found = match level.difficulty {
            Some(difficulty) if difficulty == wanted => continue,
            Some(difficulty) => format!("has difficulty {difficulty}"),
            None => "has no measured difficulty".to_owned(),
        };
        output.warn(&format!("level {number} {found}, not the {wanted} that was asked for"));
    }
}

fn refuse_flags_of_other_games(arguments: &Arguments, game: &str) -> Outcome {
    let flags: [(&str, bool, &[&str]); 6] = [
        ("--goal", arguments.goal.is_some(), &[Garden::NAME]),
        ("--wrap", arguments.wrap, &[Garden::NAME]),
        ("--kinds", arguments.kinds.is_some(), &[Garden::NAME, Tilt::NAME, Triples::NAME]),
        ("--layers", arguments.layers.is_some(), &[Triples::NAME]),
        ("--tray", arguments.tray.is_some(), &[Triples::NAME]),
        ("--layout", arguments.layout.is_some(), &[Triples::NAME]),
    ];
    match flags.iter().find(|(_, given, games)| *given && !games.contains(&game)) {
        Some((flag, _, games)) => {
            Err(Failure::Message(format!("{flag} is for {}, not {game}", games.join(", "))))
        }
        None => Ok(()),
    }
}

fn layout(path: &Path, output: &Output) -> Outcome<triples::Board> {
    let input = Input::open(path, &Selection::default(), output)?;
    let found = input.pack.levels.iter().find_map(|level| Triples::board_in(&level.board));
    found.cloned().ok_or_else(|| Failure::about(&input.name, "it has no Triples layout"))
}
