//! The stones on a board, and the lines that they make.

use super::{Point, Rule, Stone};

/// A step along one of the four lines through a point, as (columns, rows).
pub(super) type Direction = (i8, i8);

pub(super) const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stones {
    pub(super) size: u8,
    points: Vec<Option<Stone>>,
}

impl Stones {
    pub(super) fn empty(size: u8) -> Self {
        Self { size, points: vec![None; usize::from(size).pow(2)] }
    }

    fn index(&self, point: Point) -> Option<usize> {
        point.cell(self.size).map(|cell| cell.index(self.size.into()))
    }

    pub(super) fn get(&self, point: Point) -> Option<Stone> {
        self.points[self.index(point)?]
    }

    pub(super) fn set(&mut self, point: Point, stone: Option<Stone>) {
        if let Some(index) = self.index(point) {
            self.points[index] = stone;
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.points.iter().all(Option::is_some)
    }

    /// Every point, in reading order.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).rev().flat_map(move |row| (0..size).map(move |column| Point { column, row }))
    }

    /// The point `steps` along `direction`, if it is on the board.
    pub(super) fn along(
        &self,
        point: Point,
        (columns, rows): Direction,
        steps: i8,
    ) -> Option<Point> {
        let column = point
            .column
            .checked_add_signed(columns * steps)
            .filter(|&column| column < self.size)?;
        let row = point.row.checked_add_signed(rows * steps).filter(|&row| row < self.size)?;
        Some(Point { column, row })
    }

    /// The steps from `point` to each end of the unbroken run of `stone` through it, taking `point` as one.
    pub(super) fn run(&self, point: Point, direction: Direction, stone: Stone) -> (i8, i8) {
        let reach = |sign: i8| {
            let same = |&steps: &i8| {
                self.along(point, direction, sign * steps).and_then(|next| self.get(next))
                    == Some(stone)
            };
            (1..).take_while(same).count() as i8
        };
        (-reach(-1), reach(1))
    }

    pub(super) fn run_length(&self, point: Point, direction: Direction, stone: Stone) -> i8 {
        let (first, last) = self.run(point, direction, stone);
        last - first + 1
    }

    /// The winning row that `stone` at `point` is part of, or would be.
    pub(super) fn five_through(
        &self,
        point: Point,
        stone: Stone,
        rule: Rule,
    ) -> Option<Vec<Point>> {
        let wins =
            |&direction: &Direction| rule.is_five(self.run_length(point, direction, stone), stone);
        let direction = DIRECTIONS.into_iter().find(wins)?;
        let (first, last) = self.run(point, direction, stone);
        Some((first..=last).filter_map(|steps| self.along(point, direction, steps)).collect())
    }
}
