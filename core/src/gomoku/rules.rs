//! Taking turns, and how a game ends.

use serde_json::{Map, Value};

use super::stones::{DIRECTIONS, Stones};
use super::{Board, Goal, Move, Point, Rule, Stone, point, renju};
use crate::fault::{game_over, off_board};
use crate::game::require_none;
use crate::{Assists, Fault, Game, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
enum Ending {
    Five(Stone, Vec<Point>),
    /// Black played a forbidden move.
    Foul,
    /// Under the goal of fours, the attacker made none.
    NoFour,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Puzzle {
    attacker: Stone,
    goal: Goal,
    moves_left: Option<u32>,
}

/// A game or puzzle of Gomoku in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gomoku {
    pub(super) stones: Stones,
    rule: Rule,
    to_move: Stone,
    puzzle: Option<Puzzle>,
    pub(super) just_passed: bool,
    ending: Option<Ending>,
}

impl Gomoku {
    /// Lines along each side.
    pub fn size(&self) -> u8 {
        self.stones.size
    }

    /// What wins.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    /// The stone on `point`, if any.
    pub fn stone(&self, point: Point) -> Option<Stone> {
        self.stones.get(point)
    }

    /// In a puzzle, the side that must win and the moves that it has left, which are
    /// `u32::MAX` if there is no limit. [`Game::moves_left`] gives the number to show.
    pub fn puzzle(&self) -> Option<(Stone, u32)> {
        self.puzzle.map(|puzzle| (puzzle.attacker, puzzle.moves_left.unwrap_or(u32::MAX)))
    }

    /// In a puzzle, how the win must come.
    pub fn goal(&self) -> Option<Goal> {
        self.puzzle.map(|puzzle| puzzle.goal)
    }

    /// Whether a puzzle was lost by a move that had to make a four, and made none.
    pub fn missed_four(&self) -> bool {
        self.ending == Some(Ending::NoFour)
    }

    /// The row that won the game, or nothing.
    pub fn five(&self) -> &[Point] {
        if let Some(Ending::Five(_, points)) = &self.ending { points } else { &[] }
    }

    /// The empty points on which Black may not play, in reading order. Only Renju has any.
    pub fn forbidden(&self) -> Vec<Point> {
        if self.rule != Rule::Renju {
            return Vec::new();
        }
        let mut scratch = self.stones.clone();
        self.empty_points().filter(|&point| renju::is_forbidden(&mut scratch, point)).collect()
    }

    /// The same position as an open game.
    pub(super) fn without_puzzle(&self) -> Self {
        Self { puzzle: None, ..self.clone() }
    }

    pub(super) fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.stones.points().filter(|&point| self.stone(point).is_none())
    }

    fn place(&mut self, point: Point) -> Result<(), Fault> {
        point.cell(self.size()).ok_or_else(|| off_board(&point))?;
        if self.stone(point).is_some() {
            return Err(fault!("occupied", "{point} already has a stone", point = point));
        }
        let mover = self.to_move;
        let foul = (self.rule, mover) == (Rule::Renju, Stone::Black)
            && renju::is_forbidden(&mut self.stones, point);
        self.stones.set(point, Some(mover));
        self.ending = match self.stones.five_through(point, mover, self.rule) {
            Some(five) => Some(Ending::Five(mover, five)),
            None if foul => Some(Ending::Foul),
            None => self.stones.is_full().then_some(Ending::Draw),
        };
        Ok(())
    }

    /// Whether `stone` on `point` is part of a line that one more stone makes five.
    fn is_in_four(&self, point: Point, stone: Stone) -> bool {
        DIRECTIONS.into_iter().any(|direction| {
            let (first, last) = self.stones.run(point, direction, stone);
            let ends =
                [first - 1, last + 1].map(|steps| self.stones.along(point, direction, steps));
            let mut gaps = ends.into_iter().flatten().filter(|&end| self.stone(end).is_none());
            gaps.any(|gap| self.rule.is_five(self.stones.run_length(gap, direction, stone), stone))
        })
    }
}

impl Game for Gomoku {
    const NAME: &'static str = "gomoku";
    type Board = Board;
    type Move = Move;
    /// The side that moved.
    type Effect = Stone;

    fn problems(board: &Board) -> Vec<Fault> {
        board.set_up().1
    }

    fn start(board: &Board) -> Result<Self, Fault> {
        let (stones, problems) = board.set_up();
        require_none(problems)?;
        Ok(Self {
            ending: stones.is_full().then_some(Ending::Draw),
            stones,
            rule: board.rule,
            to_move: board.to_move,
            puzzle: board.is_puzzle().then(|| Puzzle {
                attacker: board.to_move,
                goal: board.goal.unwrap_or(Goal::Win),
                moves_left: board.win_in,
            }),
            just_passed: false,
        })
    }

    fn status(&self) -> Status {
        let winner = self.ending.as_ref().map(|ending| match ending {
            Ending::Five(stone, _) => Some(*stone),
            Ending::Foul => Some(Stone::White),
            Ending::NoFour | Ending::Draw => None,
        });
        match (self.puzzle(), winner) {
            (Some((attacker, _)), Some(Some(winner))) if winner == attacker => Status::Won,
            (Some((_, 0)), _) | (Some(_), Some(_)) => Status::Lost,
            (_, None) => Status::Playing,
            (None, Some(Some(Stone::Black))) => Status::Black,
            (None, Some(Some(Stone::White))) => Status::White,
            (None, Some(None)) => Status::Draw,
        }
    }

    fn is_solitaire(&self) -> bool {
        false
    }

    fn moves_left(&self) -> Option<u32> {
        self.puzzle?.moves_left
    }

    fn needs_fours(&self) -> bool {
        self.goal() == Some(Goal::Fours)
    }

    fn has_goal(&self) -> bool {
        self.puzzle.is_some()
    }

    /// A forbidden move is among them: the rules accept it, and it loses.
    fn legal_moves(&self) -> Vec<Move> {
        if self.status() != Status::Playing {
            return Vec::new();
        }
        self.empty_points().map(Move::Place).chain([Move::Pass]).collect()
    }

    fn play(&mut self, chosen: &Move) -> Result<Option<Stone>, Fault> {
        if self.status() != Status::Playing {
            return Err(game_over(chosen));
        }
        match *chosen {
            Move::Place(point) => self.place(point)?,
            Move::Pass => self.ending = self.just_passed.then_some(Ending::Draw),
        }
        let mover = self.to_move;
        if let Some(puzzle) = self.puzzle.as_mut().filter(|puzzle| puzzle.attacker == mover) {
            puzzle.moves_left = puzzle.moves_left.map(|moves| moves - 1);
            if puzzle.goal == Goal::Fours
                && self.ending.is_none()
                && !matches!(*chosen, Move::Place(point) if self.is_in_four(point, mover))
            {
                self.ending = Some(Ending::NoFour);
            }
        }
        self.just_passed = *chosen == Move::Pass;
        self.to_move = mover.other();
        Ok(Some(mover))
    }

    fn stars(&self, _moves: usize, _par: Option<u32>, assists: Assists) -> u8 {
        assists.most_stars().min(3 - u8::from(assists.undo || assists.restart))
    }

    fn snapshot(&self) -> Map<String, Value> {
        Map::from_iter([(
            "forbidden".to_owned(),
            self.forbidden().iter().map(Point::to_string).collect(),
        )])
    }

    fn split_moves(text: &str) -> Vec<&str> {
        point::split_moves(text)
    }
}
