//! Small random gardens with special pieces, dug solved and then scrambled.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::game::design::compose::{Compose, has};
use crate::garden::{Board, Garden, Goal, Options, Tile};
use crate::random::{Random, below};
use crate::{Cell, Side};

/// Bends, straights and forks, for the tiles that no route uses.
const SPARES: [u8; 6] = [3, 3, 5, 5, 7, 7];

struct Digger<'a> {
    board: Board,
    options: &'a Options,
    /// The tiles that a route may branch from, for each water.
    dug: [Vec<Cell>; 2],
}

impl Digger<'_> {
    fn beside(&self, cell: Cell, side: Side) -> Option<Cell> {
        let ((width, height), (dx, dy)) = (self.board.size(), side.step());
        Some(Cell::new(cell.x.checked_add_signed(dx)?, cell.y.checked_add_signed(dy)?))
            .filter(|next| next.x < width && next.y < height)
    }

    fn is_bare(&self, cell: Cell) -> bool {
        !self.board.sources.contains(&cell) && !self.board.trees.contains(&cell)
    }

    fn is_empty(&self, cell: Cell) -> bool {
        self.board.tile(cell) == Tile::BLANK && self.is_bare(cell)
    }

    fn empty_cells(&self) -> Vec<Cell> {
        self.board.cells().map(|(cell, _)| cell).filter(|&cell| self.is_empty(cell)).collect()
    }

    fn open(&mut self, cell: Cell, side: Side) {
        self.board.tiles[cell.y][cell.x] = self.board.tile(cell).with(side, true);
    }

    /// The double tile that lets water in by `inlet` and past the channel in `cell`, and where it comes out.
    fn crossing(&self, cell: Cell, inlet: Side) -> Option<(Tile, Side)> {
        let tile = self.board.tile(cell);
        let double = [Tile::BRIDGE, Tile::BENDS[0], Tile::BENDS[1]]
            .into_iter()
            .find(|it| it.channels().contains(&tile))?;
        let outlet = Side::ALL.into_iter().find(|&side| side != inlet && !tile.has(side))?;
        let is_wanted =
            has(&self.options.pieces, if double == Tile::BRIDGE { "bridge" } else { "bends" });
        let is_free =
            !tile.has(inlet) && self.is_bare(cell) && self.is_empty(self.beside(cell, outlet)?);
        (is_wanted && is_free).then_some((double, outlet))
    }

    /// Digs on from `cell` to an empty tile, across another channel if it can.
    fn step(&mut self, cell: Cell, random: &mut Random) -> Option<Cell> {
        let weight = |&side: &Side| match self.beside(cell, side) {
            Some(next) if self.is_empty(next) => 1_u32,
            Some(next) if self.crossing(next, side.opposite()).is_some() => 8,
            _ => 0,
        };
        let mut side = *Side::ALL.choose_weighted(random, weight).ok()?;
        let mut next = self.beside(cell, side)?;
        self.open(cell, side);
        if let Some((double, outlet)) = self.crossing(next, side.opposite()) {
            self.board.tiles[next.y][next.x] = double;
            self.dug.iter_mut().for_each(|cells| cells.retain(|&it| it != next));
            (next, side) = (self.beside(next, outlet)?, outlet);
        }
        self.open(next, side.opposite());
        Some(next)
    }

    /// Digs a branch of up to `length` steps, and gives its end.
    fn branch(&mut self, water: usize, length: usize, random: &mut Random) -> Option<Cell> {
        let (mut cell, mut end) = (*self.dug[water].choose(random)?, None);
        for _ in 0..length {
            let Some(next) = self.step(cell, random) else { break };
            self.dug[water].push(next);
            (cell, end) = (next, Some(next));
        }
        end
    }

    /// Cacti, and spare tiles among which the routes hide.
    fn fill(&mut self, heat: usize, random: &mut Random) {
        let empty = self.empty_cells();
        let cacti =
            if has(&self.options.pieces, "cactus") { 1 + below(2 + heat / 3, random) } else { 0 };
        self.board.cacti = empty.sample(random, cacti).copied().collect();
        self.board.cacti.sort_unstable();
        for cell in empty
            .into_iter()
            .filter(|cell| !self.options.goal_all || self.board.cacti.contains(cell))
        {
            self.board.tiles[cell.y][cell.x] = match below(6, random) {
                0 if has(&self.options.pieces, "bends") && !self.board.cacti.contains(&cell) => {
                    Tile::BENDS[0]
                }
                _ => Tile(SPARES[below(SPARES.len(), random)]),
            };
        }
        // An arm that leads nowhere is what lets water stray.
        for cell in self.dug.concat().into_iter().filter(|_| !self.options.goal_all) {
            if self.board.tile(cell).sides().count() < 3 && below(3, random) == 0 {
                self.open(cell, Side::ALL[below(4, random)]);
            }
        }
    }
}

impl Compose for Garden {
    fn sketch(options: &Options, heat: usize, random: &mut Random) -> Option<Board> {
        let side = 3 + heat.div_ceil(3);
        let (width, height) = options.size.unwrap_or((side + below(2, random), side));
        let goal = if options.goal_all { Goal::All } else { Goal::Trees };
        let board = Board {
            tiles: vec![vec![Tile::BLANK; width]; height],
            wrap: options.wrap,
            goal,
            ..Board::default()
        };
        let mut digger = Digger { board, options, dug: Default::default() };
        let waters = 1 + usize::from(has(&options.pieces, "waters"));
        for water in 0..waters {
            let cell = *digger.empty_cells().choose(random)?;
            digger.dug[water].push(cell);
            digger.board.sources.push(cell);
            digger.board.second_water.extend((water == 1).then_some(cell));
        }
        let suited = waters.max(1 + heat / 3) + below(2, random);
        for water in (0..waters).cycle().take(options.trees.map_or(suited, usize::from)) {
            let length = 2 + below(width.max(height) + 1, random);
            let tree = (0..20).find_map(|_| digger.branch(water, length, random))?;
            digger.board.trees.push(tree);
            digger.board.second_water.extend((water == 1).then_some(tree));
        }
        digger.fill(heat, random);
        digger.board.trees.sort_unstable();
        digger.board.scrambled(random.random())
    }

    fn without(board: &Board, piece: &str) -> Board {
        let mut plain = board.clone();
        match piece {
            "waters" => plain.second_water.clear(),
            "cactus" => plain.cacti.clear(),
            _ => {
                let is_piece = |tile: &&mut Tile| {
                    tile.is_double() && (**tile == Tile::BRIDGE) == (piece == "bridge")
                };
                plain.tiles.iter_mut().flatten().filter(is_piece).for_each(|tile| *tile = Tile(15));
            }
        }
        plain
    }
}
