//! The stones that a lesson tries moves on, and a simple evaluation of them.

use std::cmp::Reverse;

use crate::Fault;
use crate::gomoku::stones::{DIRECTIONS, Direction, Stones};
use crate::gomoku::{Gomoku, Point, Rule, Stone, renju};
use crate::recording::{Chip, Example, LessonStep, Piece, Recorder, Tone};

/// What five points in a line are worth to a side that has two, three or four stones there, and
/// its opponent none.
const WORTH: [i32; 3] = [1, 3, 9];
/// How much a stone there is wanted, by either side.
const URGENCY: [i32; 6] = [1, 4, 16, 80, 1_000, 0];

pub(super) struct Position {
    pub(super) stones: Stones,
    pub(super) rule: Rule,
    /// The moves being tried, in order.
    pub(super) line: Vec<Point>,
}

pub(super) fn name(point: Point) -> String {
    point.to_string().to_uppercase()
}

pub(super) fn chip(point: Point, stone: Option<Stone>, tone: Tone) -> Chip {
    Chip::new(name(point), tone).showing(stone)
}

impl Position {
    pub(super) fn open(
        example: &Example<'_>,
        recorder: &mut Recorder,
    ) -> Result<(Self, Gomoku), Fault> {
        let mut board = example.board::<Gomoku>()?.clone();
        let game: Gomoku = example.position()?;
        let of = |stone| {
            game.stones.points().filter(|&point| game.stone(point) == Some(stone)).collect()
        };
        (board.black, board.white, board.to_move) =
            (of(Stone::Black), of(Stone::White), game.to_move());
        recorder.board = Some(Box::new(board));
        Ok((Self { stones: game.stones.clone(), rule: game.rule(), line: Vec::new() }, game))
    }

    pub(super) fn part(&self, point: Point) -> usize {
        point.cell(self.stones.size).map_or(0, |cell| cell.index(self.stones.size.into()))
    }

    /// Shows the stones, with those being tried numbered.
    pub(super) fn show(&self, step: &mut LessonStep) {
        step.board(
            self.stones
                .points()
                .map(|point| Piece::from(self.stones.get(point)))
                .collect::<Vec<_>>(),
        );
        for (&point, number) in self.line.iter().zip(1..) {
            step.spot(self.part(point), Tone::Now, number);
        }
    }

    pub(super) fn place(&mut self, point: Point, stone: Stone) {
        self.stones.set(point, Some(stone));
        self.line.push(point);
    }

    pub(super) fn take_back(&mut self) {
        if let Some(point) = self.line.pop() {
            self.stones.set(point, None);
        }
    }

    pub(super) fn makes_five(&self, point: Point, stone: Stone) -> bool {
        self.stones.five_through(point, stone, self.rule).is_some()
    }

    /// The five that the latest move being tried has made, if any.
    pub(super) fn five(&self) -> Vec<Point> {
        let through = |&last| self.stones.five_through(last, self.stones.get(last)?, self.rule);
        self.line.last().and_then(through).unwrap_or_default()
    }

    pub(super) fn winner(&self) -> Option<Stone> {
        self.stones.get(*self.five().first()?)
    }

    pub(super) fn is_forbidden(&mut self, point: Point, stone: Stone) -> bool {
        (self.rule, stone) == (Rule::Renju, Stone::Black)
            && renju::is_forbidden(&mut self.stones, point)
    }

    pub(super) fn empty_points(&self) -> Vec<Point> {
        self.stones.points().filter(|&point| self.stones.get(point).is_none()).collect()
    }

    /// Every five points in a row.
    pub(super) fn lines(&self) -> Vec<[Point; 5]> {
        let line = |first, direction| {
            let at = |steps| self.stones.along(first, direction, steps);
            let last = at(4)?;
            Some([first, at(1)?, at(2)?, at(3)?, last])
        };
        self.stones
            .points()
            .flat_map(|first| {
                DIRECTIONS.into_iter().filter_map(move |direction| line(first, direction))
            })
            .collect()
    }

    /// The stones of `side` and of its opponent on the five points that start `from` steps along.
    fn window(
        &self,
        point: Point,
        direction: Direction,
        from: i8,
        side: Stone,
    ) -> Option<[usize; 2]> {
        (from..from + 5).try_fold([0, 0], |mut counts, steps| {
            if let Some(stone) = self.stones.get(self.stones.along(point, direction, steps)?) {
                counts[usize::from(stone != side)] += 1;
            }
            Some(counts)
        })
    }

    fn windows_through(&self, point: Point, side: Stone) -> impl Iterator<Item = [usize; 2]> {
        DIRECTIONS.into_iter().flat_map(move |direction| {
            (-4..=0).filter_map(move |from| self.window(point, direction, from, side))
        })
    }

    /// For each entry of [`WORTH`], how many such lines `side` has and how many its opponent has.
    fn open_lines(&self, side: Stone) -> [[i32; 2]; 3] {
        let mut lines = [[0; 2]; 3];
        for point in self.stones.points() {
            for direction in DIRECTIONS {
                match self.window(point, direction, 0, side) {
                    Some([own @ 2..=4, 0]) => lines[own - 2][0] += 1,
                    Some([0, other @ 2..=4]) => lines[other - 2][1] += 1,
                    _ => {}
                }
            }
        }
        lines
    }

    /// How much better the position looks for `side` than for its opponent.
    pub(super) fn score(&self, side: Stone) -> i32 {
        let lines = self.open_lines(side).into_iter().zip(WORTH);
        lines.map(|([own, other], worth)| worth * (own - other)).sum()
    }

    /// The same sum written out, such as `1×(5−3) + 3×(1−0) + 9×(0−0) = 5`.
    pub(super) fn score_written(&self, side: Stone) -> String {
        let lines = self.open_lines(side).into_iter().zip(WORTH);
        let terms: Vec<String> =
            lines.map(|([own, other], worth)| format!("{worth}×({own}−{other})")).collect();
        format!("{} = {}", terms.join(" + "), self.score(side))
    }

    /// The `count` most promising moves, best first. Ties go in reading order.
    pub(super) fn promising(&mut self, side: Stone, count: usize) -> Vec<Point> {
        let urgency = |counts: [usize; 2]| match counts {
            [own, 0] => URGENCY[own] * 3,
            [0, other] => URGENCY[other] * 2,
            _ => 0,
        };
        let mut points = self.empty_points();
        points.sort_by_cached_key(|&point| {
            Reverse((
                self.makes_five(point, side),
                self.windows_through(point, side).map(urgency).sum::<i32>(),
            ))
        });
        points.into_iter().filter(|&point| !self.is_forbidden(point, side)).take(count).collect()
    }
}

/// The searches need a move to make.
pub(super) fn require_playing(game: &Gomoku) -> Result<(), Fault> {
    match crate::Game::status(game) {
        crate::Status::Playing => Ok(()),
        _ => Err(fault!("lesson-game-over", "the game is over, so there is no move to search for")),
    }
}
