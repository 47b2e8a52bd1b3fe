//! Small random boards with gates and crates.

use rand::seq::SliceRandom;

use crate::game::design::compose::{Compose, has};
use crate::random::{Random, below};
use crate::tilt::{Board, Options, Square, Tilt};
use crate::{Game, Side};

impl Compose for Tilt {
    fn sketch(options: &Options, heat: usize, random: &mut Random) -> Option<Board> {
        let side = 4 + heat / 5;
        let (width, height) = options.size.unwrap_or((side + below(2, random), side));
        let colours = options.colours.map_or(1 + below(2 + heat / 5, random), usize::from);
        let blocks = colours + below(2 + heat / 3, random);
        let crates =
            if has(&options.pieces, "crates") { 1 + below(1 + heat / 5, random) } else { 0 };
        let stones = 1 + below(1 + width * height / 6, random);

        let mut squares: Vec<Square> =
            (0..blocks).map(|at| Square::Block(1 + (at % colours) as u8)).collect();
        squares.extend([Square::Crate].repeat(crates));
        squares.extend([Square::Stone].repeat(stones));
        squares.resize(width * height, Square::Empty);
        squares.shuffle(random);
        let rows = squares.chunks(width.max(1)).map(<[Square]>::to_vec).collect();
        let mut walls =
            [1, 2, 3, 4].map(|colour| Some(colour).filter(|_| usize::from(colour) <= colours));
        walls.shuffle(random);

        let mut board = Board { rows, walls, ..Board::default() };
        for side in Side::ALL
            .into_iter()
            .filter(|&side| has(&options.pieces, "gates") && walls[side as usize].is_some())
        {
            let lines = board.lines_at(side);
            let count = 1 + below(4, random) / 3;
            board.gates[side as usize] = (0..count).map(|_| below(lines, random)).collect();
        }
        // A gate behind a stone would only puzzle.
        let game = Tilt::start(&board).ok()?;
        let is_sealed = |side: Side| {
            board.gates[side as usize]
                .iter()
                .any(|&line| game.square(game.cell_on_line(side, line, 0)) == Square::Stone)
        };
        (!Side::ALL.into_iter().any(is_sealed)).then_some(board)
    }

    fn without(board: &Board, piece: &str) -> Board {
        let mut plain = board.clone();
        if piece == "gates" {
            plain.gates = Default::default();
        } else {
            plain
                .rows
                .iter_mut()
                .flatten()
                .filter(|it| **it == Square::Crate)
                .for_each(|it| *it = Square::Empty);
        }
        plain
    }
}
