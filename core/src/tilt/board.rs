//! A Tilt board as drawn and stored.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::fault::starts_won;
use crate::syntax::{Fields, wrong};
use crate::{Cell, Fault, Side, Spot, grid, limits};

const SYMBOLS: &str = ".1234#x";
const BUILT_IN_PALETTE: [[u8; 3]; 4] =
    [[0xf0, 0x6a, 0x5f], [0x4c, 0x8f, 0xe0], [0xf4, 0xbf, 0x3e], [0x4d, 0xb3, 0x80]];

/// What is in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Square {
    /// Nothing.
    #[default]
    Empty,
    /// A block of a colour from 1 to 4.
    Block(u8),
    /// It never moves, and stops the blocks behind it.
    Stone,
    /// It slides as a block does, and never vanishes.
    Crate,
}

impl Square {
    pub(super) fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Block(colour) => char::from_digit(u32::from(colour), 10).unwrap_or('?'),
            Self::Stone => '#',
            Self::Crate => 'x',
        }
    }
}

/// A Tilt board as drawn. It may break the rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    /// Rows from the top.
    pub rows: Vec<Vec<Square>>,
    /// The colour of each wall, indexed by `Side as usize`.
    pub walls: [Option<u8>; 4],
    /// For each wall, the only columns or rows in which it takes blocks. With none it takes them all along.
    pub gates: [BTreeSet<usize>; 4],
    /// Red, green and blue for colour 1 onwards. Colours past its end are the built-in ones.
    pub palette: Vec<[u8; 3]>,
    pub(crate) extra: Map<String, Value>,
    pub(crate) extra_walls: Map<String, Value>,
}

/// Reads `#rgb` or `#rrggbb`.
pub(super) fn parse_colour(text: &str) -> Option<[u8; 3]> {
    let digits = text
        .trim()
        .strip_prefix('#')?
        .chars()
        .map(|digit| digit.to_digit(16).map(|value| value as u8));
    match digits.collect::<Option<Vec<u8>>>()?[..] {
        [red, green, blue] => Some([red * 17, green * 17, blue * 17]),
        [r1, r0, g1, g0, b1, b0] => Some([r1 * 16 + r0, g1 * 16 + g0, b1 * 16 + b0]),
        _ => None,
    }
}

/// A misspelt wall is refused, since the level would be played without its gates.
fn read_gates(
    named: BTreeMap<String, Option<BTreeSet<usize>>>,
) -> Result<[BTreeSet<usize>; 4], Fault> {
    let mut gates: [BTreeSet<usize>; 4] = Default::default();
    for (name, lines) in named {
        let side = Side::ALL.into_iter().find(|side| side.name().eq_ignore_ascii_case(&name));
        gates[side.ok_or_else(|| wrong("gates", &name))? as usize]
            .extend(lines.into_iter().flatten());
    }
    Ok(gates)
}

fn unknown_colour(colour: u8) -> Fault {
    fault!("unknown-colour", "there is no colour {colour}; colours are 1 to 4", colour = colour)
}

impl Board {
    /// The width of the longest row, and the number of rows.
    pub fn size(&self) -> (usize, usize) {
        grid::extent(&self.rows)
    }

    /// Red, green and blue of a colour from 1 to 4.
    pub fn rgb(&self, colour: u8) -> [u8; 3] {
        let index = usize::from(colour.clamp(1, 4) - 1);
        self.palette.get(index).copied().unwrap_or(BUILT_IN_PALETTE[index])
    }

    /// Whether the wall at `side` takes its colour in this column or row.
    pub fn is_open(&self, side: Side, line: usize) -> bool {
        let gates = &self.gates[side as usize];
        self.walls[side as usize].is_some() && (gates.is_empty() || gates.contains(&line))
    }

    /// How many columns or rows end at the wall at `side`.
    pub fn lines_at(&self, side: Side) -> usize {
        if matches!(side, Side::Up | Side::Down) { self.size().0 } else { self.size().1 }
    }

    fn gate_problem(&self, side: Side) -> Option<Fault> {
        let &line = self.gates[side as usize].last()?;
        let fault = if self.walls[side as usize].is_none() {
            fault!(
                "gate-on-bare-wall",
                "the wall “{side}” has a gate but no colour",
                side = side.name()
            )
        } else if line >= self.lines_at(side) {
            fault!(
                "gate-off-board",
                "the wall “{side}” has a gate at {line}, which is off the board",
                side = side.name(),
                line = line
            )
        } else {
            return None;
        };
        Some(fault.marking([Spot::Wall(side)]))
    }

    pub(crate) fn read(mut fields: Fields) -> Result<Self, Fault> {
        let rows = fields.need_rows("rows", SYMBOLS, limits::TILT_SIDE, |code| match code {
            0 => Square::Empty,
            1..=4 => Square::Block(code),
            5 => Square::Stone,
            _ => Square::Crate,
        })?;
        let mut wall_fields = fields.need_object("walls")?;
        let mut walls = [None; 4];
        for side in Side::ALL {
            walls[side as usize] = wall_fields.take(side.name())?;
        }
        let palette =
            fields.take_list("palette", |text: String| parse_colour(&text))?.unwrap_or_default();
        Ok(Self {
            rows,
            walls,
            gates: read_gates(fields.take("gates")?.unwrap_or_default())?,
            palette,
            extra: fields.into_map(),
            extra_walls: wall_fields.into_map(),
        })
    }

    pub(crate) fn write(&self) -> Fields {
        let mut walls = Fields::default();
        for side in [Side::Up, Side::Down, Side::Left, Side::Right] {
            walls.put(side.name(), self.walls[side as usize]);
        }
        walls.put_extra(&self.extra_walls);
        let mut fields = Fields::default();
        fields.put_list(
            "palette",
            self.palette
                .iter()
                .map(|[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}")),
        );
        fields.put("walls", walls.into_map());
        let mut gates = Fields::default();
        for side in Side::ALL {
            gates.put_list(side.name(), self.gates[side as usize].iter().copied());
        }
        fields.put_some("gates", Some(gates.into_map()).filter(|gates| !gates.is_empty()));
        fields.put("rows", self.rows.iter().map(|row| row_text(row)).collect::<Vec<_>>());
        fields.put_extra(&self.extra);
        fields
    }

    pub(super) fn problems(&self) -> Vec<Fault> {
        let mut problems = limits::shape_problems(&self.rows, limits::TILT_SIDE);
        let mut blocks = BTreeMap::<u8, Vec<Spot>>::new();
        for (y, row) in self.rows.iter().enumerate() {
            for (x, square) in row.iter().enumerate() {
                if let Square::Block(colour) = square {
                    blocks.entry(*colour).or_default().push(Spot::Cell(Cell::new(x, y)));
                }
            }
        }
        if blocks.is_empty() && problems.is_empty() {
            problems.push(starts_won());
        }
        for side in Side::ALL {
            problems.extend(self.gate_problem(side));
            if let Some(colour @ (0 | 5..)) = self.walls[side as usize] {
                problems.push(unknown_colour(colour).marking([Spot::Wall(side)]));
            }
        }
        for (colour, spots) in blocks {
            if !(1..=4).contains(&colour) {
                problems.push(unknown_colour(colour).marking(spots));
            } else if !self.walls.contains(&Some(colour)) {
                problems.push(
                    fault!("colour-without-wall", "colour {colour} has no wall", colour = colour)
                        .marking(spots),
                );
            }
        }
        problems
    }
}

pub(super) fn row_text(row: &[Square]) -> String {
    row.iter().map(|square| square.symbol()).collect()
}
