//! Many games at once, for a network that another program runs.
//!
//! In each round it writes a position for every game, and then the number of finished lessons as a
//! `u32` and those lessons. It reads back an opinion of each position. A position is what
//! `Walk::write` gives, an opinion is 226 numbers as `i16` in 256ths, and a lesson is one of each.

use std::io::{Read, Write};

use glassbox_core::gomoku::tuning::{self, POINTS, Walk, logistic};
use glassbox_core::gomoku::{Gomoku, Stone};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::Outcome;
use crate::games::{self, HINDSIGHT, LONGEST_GAME};
use crate::gumbel::{Choice, NEVER, Opinion, Search, odds, play_blocks};

const UNIT: f32 = 256.0;
/// How often any move at all replaces the chosen one, since a search meets much bad play.
const STRAY: f32 = 0.02;
const RULES: [&str; 6] = ["freestyle", "freestyle", "freestyle", "standard", "renju", "renju"];

struct Turn {
    position: Vec<u8>,
    mover: Stone,
    choice: Choice,
}

struct Game {
    walk: Walk,
    search: Search,
    turns: Vec<Turn>,
}

impl Game {
    fn new(opening: &Gomoku) -> Self {
        Self { walk: Walk::new(opening), search: Search::default(), turns: Vec::new() }
    }

    /// Goes on until another opinion is needed. At the end of the game, gives Black's score.
    fn hear(&mut self, opinion: &Opinion, random: &mut impl Rng) -> Option<f32> {
        self.search.hear(&mut self.walk, opinion, random);
        if self.search.needs_opinion(&mut self.walk) {
            return None;
        }
        let (mover, mut position) = (self.walk.mover(), Vec::new());
        let by_fours = self.walk.win_by_fours().map(|point| {
            let mut improved = [NEVER; POINTS + 1];
            (improved[usize::from(point)], improved[POINTS]) = (0.0, odds(1.0));
            Choice { point, is_best: true, improved }
        });
        let Some(mut choice) = by_fours.or(std::mem::take(&mut self.search).choice()) else {
            return Some(mover.convert_chance(0.0));
        };
        if random.random::<f32>() < STRAY
            && let Some(&point) = self.walk.moves().choose(random)
        {
            (choice.point, choice.is_best) = (point, false);
        }
        self.walk.write(&mut position);
        self.walk.play(choice.point);
        self.turns.push(Turn { position, mover, choice });
        let score = play_blocks(&mut self.walk).map(|winner| winner.convert_chance(1.0));
        score.or((self.walk.length() >= LONGEST_GAME).then_some(0.5))
    }

    /// Blends each chance with those that followed, as far as the best moves were played.
    fn write_lessons(self, mut black: f32, out: &mut Vec<u8>) {
        for Turn { position, mover, mut choice } in self.turns.into_iter().rev() {
            let mut chance = logistic(choice.improved[POINTS]);
            if choice.is_best {
                chance += HINDSIGHT * (mover.convert_chance(black) - chance);
            }
            (choice.improved[POINTS], black) = (odds(chance), mover.convert_chance(chance));
            out.extend(position);
            out.extend(
                choice.improved.iter().flat_map(|rank| ((rank * UNIT) as i16).to_le_bytes()),
            );
        }
    }
}

/// Keeps `count` games going from a stock of `openings`, until its input ends.
pub fn run(seed: u64, count: usize, openings: usize) -> Outcome {
    let (mut random, mut engine) = (tuning::random(seed), tuning::engine(1 << 16, None));
    let mut stock = Vec::new();
    for rule in RULES.into_iter().cycle().take(openings.max(1)) {
        let board = games::board(Some(rule), None)?;
        let (opening, _) = tuning::opening(&mut engine, &board, 0.15, &mut random)?;
        if matches!(Walk::new(&opening).outlook(), tuning::Outlook::Open) {
            stock.push(opening);
        }
    }
    let mut stock = stock.iter().cycle().map(Game::new);
    let mut games: Vec<_> = stock.by_ref().take(count).collect();
    let (mut lessons, mut finished) = (Vec::new(), 0_u32);
    let mut opinions = vec![[[0; 2]; POINTS + 1]; count];
    loop {
        let mut message = Vec::new();
        games.iter().for_each(|game| game.walk.write(&mut message));
        message.extend(std::mem::take(&mut finished).to_le_bytes());
        message.append(&mut lessons);
        let mut out = std::io::stdout();
        let answer = opinions.as_flattened_mut().as_flattened_mut();
        let sent = out.write_all(&message).and_then(|()| out.flush());
        if sent.and_then(|()| std::io::stdin().read_exact(answer)).is_err() {
            return Ok(());
        }
        for (game, bytes) in games.iter_mut().zip(&opinions) {
            let opinion = bytes.map(|bytes| f32::from(i16::from_le_bytes(bytes)) / UNIT);
            if let Some(score) = game.hear(&opinion, &mut random) {
                finished += game.turns.len() as u32;
                let next = stock.next().ok_or("no opening is playable")?;
                std::mem::replace(game, next).write_lessons(score, &mut lessons);
            }
        }
    }
}
