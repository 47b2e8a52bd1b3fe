//! Games of the engine against itself, and the lessons in them.
//!
//! A game is a line of words: the rule, the size and the moves. A searched position is `played:best:chance`, with the mover's chance
//! in thousandths; a move of the opening stands alone.

use glassbox_core::gomoku::tuning::{Sight, Watcher};
use glassbox_core::gomoku::{Board, Engine, Gomoku, Move, Rule};
use glassbox_core::{Budget, Game};

use crate::Outcome;

/// Games that last this long are nearly always drawn.
pub const LONGEST_GAME: usize = 110;
/// The share of a position's target that comes from the positions after it.
pub const HINDSIGHT: f32 = 0.7;

/// Plays on from `game`, the player `first` beginning. Gives player 0's score and the game's words.
pub fn play(
    players: &mut [Engine; 2],
    mut game: Gomoku,
    first: usize,
    nodes: u64,
    mut stray: impl FnMut(&Engine, &Gomoku) -> Option<Move>,
) -> Outcome<(f32, String)> {
    players.iter_mut().for_each(Engine::forget);
    let mut words = Vec::new();
    for mover in (first..LONGEST_GAME).map(|turn| turn % 2) {
        let thought = players[mover].think(&game, &Budget::of_nodes(nodes), 1, |_| {});
        let Some(best) = thought.lines.first() else { break };
        let strayed = stray(&players[mover], &game).filter(|_| best.ends_in.is_none());
        let played = strayed.unwrap_or(best.first);
        words.push(format!("{played}:{}:{:.0}", best.first, best.chance * 1000.0));
        if best.ends_in.is_some_and(|moves| moves <= 5) {
            return Ok(((best.chance - mover as f32).abs(), words.join(" ")));
        }
        game.play(&played)?;
    }
    Ok((0.5, words.join(" ")))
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
    let mut lessons = Vec::new();
    for file in files {
        for line in std::fs::read_to_string(file)?.lines() {
            let mut words = line.split(' ');
            let empty = Gomoku::start(&board(words.next(), words.next())?)?;
            let mut turns = words.map(read_turn).collect::<Outcome<Vec<_>>>()?;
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

/// The empty board with a `rule` and a `size`.
pub fn board(rule: Option<&str>, size: Option<&str>) -> Outcome<Board> {
    let mut board = Board::default();
    board.rule =
        *Rule::ALL.iter().find(|known| Some(known.name()) == rule).ok_or("no such rule")?;
    board.size = size.map_or(Ok(board.size), str::parse)?;
    Ok(board)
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
