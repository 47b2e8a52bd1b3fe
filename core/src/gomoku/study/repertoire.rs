//! Drilling a study as the repertoire of one colour, and finding where a game left it.

use super::{Known, PositionQuery};
use crate::gomoku::proof::board_of;
use crate::gomoku::record::{Edit, GameRecord, TextField};
use crate::gomoku::symmetry::Symmetry;
use crate::gomoku::{Board, Gomoku, Move, Stone};
use crate::random::{Random, below, seeded};
use crate::{Fault, Game, Status};

/// The header that names the colours for which a study has been drilled.
const HEADER: &str = "REPERTOIRE";

/// The colours for which `study` is a repertoire.
pub fn repertoire_sides(study: &GameRecord) -> Vec<Stone> {
    [Stone::Black, Stone::White]
        .into_iter()
        .filter(|side| study.header(HEADER).contains(side.name()))
        .collect()
}

/// Makes `study` a repertoire for just these `sides`.
pub fn edit_drilling(study: &GameRecord, sides: &[Stone]) -> Vec<Edit> {
    let names: Vec<_> = sides.iter().map(|side| side.name()).collect();
    study.edit_text(TextField::Header(HEADER.to_owned()), &names.join(" / "))
}

fn next_moves(study: &GameRecord, position: &Gomoku) -> Vec<Move> {
    if position.status() == Status::Playing {
        Known::of(position, [study]).moves()
    } else {
        Vec::new()
    }
}

/// How a drill stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrillState {
    /// It waits for the player.
    Asking,
    /// The player has made every move of the line.
    Complete,
    /// The player has not made one of these moves, which the study has here.
    Missed(Vec<Move>),
}

/// One line of a repertoire, in which the other side's moves are chosen and turned at random.
#[derive(Debug)]
pub struct RepertoireDrill {
    /// It never has a wrong move on it.
    pub position: Gomoku,
    /// Both sides' moves so far.
    pub moves: Vec<Move>,
    /// How it stands.
    pub state: DrillState,
    random: Random,
}

impl RepertoireDrill {
    /// The line from `board`, turned or mirrored at random, in which the player has `side`.
    pub fn start(study: &GameRecord, board: &Board, side: Stone, seed: u64) -> Result<Self, Fault> {
        Gomoku::start(board)?;
        let mut random = seeded(seed);
        let turn = Symmetry::ALL[below(Symmetry::ALL.len(), &mut random)];
        let mut board = Board { win_in: None, goal: None, ..board.clone() };
        board
            .black
            .iter_mut()
            .chain(&mut board.white)
            .for_each(|point| *point = turn.apply(*point, board.size));
        let mut drill = Self {
            position: Gomoku::start(&board)?,
            moves: Vec::new(),
            state: DrillState::Asking,
            random,
        };
        if board.to_move != side {
            drill.reply(study);
        } else if next_moves(study, &drill.position).is_empty() {
            drill.state = DrillState::Complete;
        }
        Ok(drill)
    }

    /// Judges the player's move, and answers it if it is right. Says whether it could be played at all.
    pub fn play(&mut self, study: &GameRecord, played: Move) -> bool {
        if self.state != DrillState::Asking || self.position.clone().play(&played).is_err() {
            return false;
        }
        let answers = next_moves(study, &self.position);
        if PositionQuery::new(&self.position).alike(played).any(|it| answers.contains(&it)) {
            self.make(played);
            self.reply(study);
        } else {
            self.state = DrillState::Missed(answers);
        }
        true
    }

    /// Shows the study's moves, which counts as a miss.
    pub fn give_up(&mut self, study: &GameRecord) {
        if self.state == DrillState::Asking {
            self.state = DrillState::Missed(next_moves(study, &self.position));
        }
    }

    /// The position and its first answer as `study` has them, which is the same however the drill is turned.
    pub fn board_in(&self, study: &GameRecord) -> Option<(Board, Move)> {
        let &(node, _) = PositionQuery::new(&self.position).find_in_tree(study).first()?;
        let position = study.position(node).ok()?;
        Some((board_of(&position), *next_moves(study, &position).first()?))
    }

    /// Asks again after a miss.
    pub fn retry(&mut self) {
        if matches!(self.state, DrillState::Missed(_)) {
            self.state = DrillState::Asking;
        }
    }

    fn make(&mut self, played: Move) {
        self.moves.extend(self.position.play(&played).ok().map(|_| played));
    }

    /// Plays a move to which the study has an answer.
    fn reply(&mut self, study: &GameRecord) {
        let mut replies = next_moves(study, &self.position);
        replies.retain(|reply| {
            let mut next = self.position.clone();
            next.play(reply).is_ok() && !next_moves(study, &next).is_empty()
        });
        if replies.is_empty() {
            self.state = DrillState::Complete;
            return;
        }
        let reply = replies[below(replies.len(), &mut self.random)];
        let images: Vec<Move> = PositionQuery::new(&self.position).alike(reply).collect();
        let image = images[below(images.len(), &mut self.random)];
        self.make(image);
    }
}

/// Where a game left a repertoire for good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    /// The place in the game, from 0, of the move that left it.
    pub index: usize,
    /// Who made that move.
    pub side: Stone,
    /// The repertoire's moves in its place. There are none if its line had ended.
    pub expected: Vec<Move>,
}

impl Departure {
    /// The move after the last position of the game that `study` has. A game that never reaches
    /// one after its start, or that ends in one, has none.
    pub fn of(study: &GameRecord, board: &Board, moves: &[Move]) -> Option<Self> {
        let (mut position, mut last) = (Gomoku::start(board).ok()?, None);
        for index in 0..=moves.len() {
            if index > 0 && !PositionQuery::new(&position).find_in_tree(study).is_empty() {
                last = Some(Self {
                    index,
                    side: position.to_move(),
                    expected: next_moves(study, &position),
                });
            }
            if moves.get(index).is_none_or(|played| position.play(played).is_err()) {
                return last.filter(|it| it.index < index);
            }
        }
        None
    }
}
