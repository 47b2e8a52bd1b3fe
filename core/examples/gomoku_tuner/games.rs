//! Games of the engine against itself, and the lessons in them.
//!
//! A game is a line of words. A searched position is `played:best:chance`, with the mover's chance
//! in thousandths; a move of the opening stands alone.

use glassbox_core::gomoku::tuning::{self, Sight, Watcher};
use glassbox_core::gomoku::{Board, Engine, Gomoku, Move};
use glassbox_core::{Budget, Game, Status};
use rand::RngExt;

use crate::Outcome;

/// Games that last this long are nearly always drawn.
pub const LONGEST_GAME: usize = 130;
/// How often a plausible move replaces the best, since a search meets mostly worse play than its own.
const STRAY: f32 = 0.08;
/// The share of a position's target that comes from the positions after it.
const HINDSIGHT: f32 = 0.7;

pub fn play(mut engine: Engine, nodes: u64, seed: u64, games: usize) -> Outcome {
    let mut random = tuning::random(seed);
    for _ in 0..games {
        let (mut game, opening) =
            tuning::opening(&mut engine, &Board::default(), 0.2, &mut random)?;
        let mut words: Vec<_> = opening.iter().map(Move::to_string).collect();
        while game.status() == Status::Playing && words.len() < LONGEST_GAME {
            let thought = engine.think(&game, &Budget::of_nodes(nodes), 1, |_| {});
            let best = thought.lines.first().ok_or("the engine found no move")?;
            let strays = best.ends_in.is_none() && random.random::<f32>() < STRAY;
            let stray = strays.then(|| tuning::plausible_move(&engine, &game, &mut random));
            let played = stray.flatten().unwrap_or(best.first);
            words.push(format!("{played}:{}:{:.0}", best.first, best.chance * 1000.0));
            if best.ends_in.is_some_and(|moves| moves <= 5) {
                break;
            }
            game.play(&played)?;
        }
        println!("{}", words.join(" "));
    }
    Ok(())
}

/// A position and the mover's winning chance that the network should learn for it.
pub struct Lesson {
    pub sight: Sight,
    pub chance: f32,
}

struct Turn {
    played: Move,
    searched: Option<(Move, f32)>,
}

pub fn read(files: &[&str]) -> Outcome<Vec<Lesson>> {
    let (mut lessons, empty) = (Vec::new(), Gomoku::start(&Board::default())?);
    for file in files {
        for line in std::fs::read_to_string(file)?.lines() {
            let mut turns = line.split(' ').map(read_turn).collect::<Outcome<Vec<_>>>()?;
            add_hindsight(&mut turns);
            let mut watcher = Watcher::new(&empty);
            for turn in turns {
                if let Some((best, chance)) = turn.searched
                    && let Some(mut sight) = watcher.sight(best)
                {
                    // In a lost position the best move is only the slowest to lose.
                    sight.best = sight.best.filter(|_| chance > 0.0);
                    lessons.push(Lesson { sight, chance });
                }
                watcher.play(turn.played);
            }
        }
    }
    Ok(lessons)
}

fn read_turn(word: &str) -> Outcome<Turn> {
    Ok(match word.split(':').collect::<Vec<_>>()[..] {
        [played, best, chance] => Turn {
            played: played.parse()?,
            searched: Some((best.parse()?, chance.parse::<f32>()? / 1000.0)),
        },
        _ => Turn { played: word.parse()?, searched: None },
    })
}

/// Blends each chance with those that followed, as far as the best moves were played.
fn add_hindsight(turns: &mut [Turn]) {
    let mut next: Option<f32> = None;
    for turn in turns.iter_mut().rev() {
        let Some((best, chance)) = &mut turn.searched else { return };
        if let Some(next) = next.filter(|_| *best == turn.played && *chance > 0.0 && *chance < 1.0)
        {
            *chance += HINDSIGHT * (1.0 - next - *chance);
        }
        next = Some(*chance);
    }
}
